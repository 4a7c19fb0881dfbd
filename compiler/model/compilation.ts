/** What the compiler takes and gives. */
import type { Span } from '../../grammar/span.ts';
import type { Card, Deck, KeywordDefinition, Library, WordSort } from '../../runtime/abilities/index.ts';
import type { Scenario } from '../../runtime/scenario/index.ts';
import type { CardHeader, Cause, Reference, Vocabulary } from './contract.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { PoolRow } from './pool-row.ts';
import type { Printing, Remarks } from './printing.ts';

export interface SourceFile {
  name: string;
  text: string;
}

/** A card file in another format, already read. A compiler remembers rows, so replace one to change it. */
export interface RowFile {
  file: string;
  rows: readonly PoolRow[];
}

export interface CompileInput {
  /** The `.rift` files to compile. */
  files?: readonly SourceFile[];
  /** Card files to compile. */
  rows?: readonly RowFile[];
  /** Cards that are only loaded beside the others. */
  pool?: readonly PoolRow[] | undefined;
  /** What messages call the pool. */
  poolFile?: string | undefined;
  /** More pools, after `pool`. Of two cards of one name, that of the later pool counts. */
  pools?: readonly RowFile[] | undefined;
  /** Files that are loaded under all others: by default, the prelude and the rewrites. */
  base?: readonly SourceFile[];
}

/** Where something is written. For a row there are no offsets. */
export interface Place {
  file: string;
  line: number;
  /** The whole block. */
  span?: Span;
  nameSpan?: Span;
}

export interface CardSet {
  name: string;
  code: string;
}

/** The words behind compiled abilities. All spans index `text`. */
export interface TextMap {
  part: 'rules' | 'effect';
  /** The rewrite's file, for a rewritten text. */
  file: string;
  text: string;
  /** Where `text` starts in `file`. Absent for a row. */
  offset?: number;
  /** By node id. */
  spans: ReadonlyMap<number, Span>;
  references: readonly Reference[];
}

export type CardStatus = 'ok' | 'rewritten' | 'error';

export interface CompiledCard extends Place {
  name: string;
  status: CardStatus;
  /** A draft is checked, but is in no library and fails nothing. */
  draft: boolean;
  /** Undefined when the status is `error`. */
  card: Card | undefined;
  /** As much of the traits as could be read. */
  header: CardHeader;
  set: CardSet | undefined;
  notes: Record<string, string>;
  printing: Printing;
  remarks: Remarks;
  texts: TextMap[];
  /** The rewrite that `texts` come from, if any do. */
  rewrite?: Place;
  /** With a rewrite, the words on the card. */
  printed?: Pick<TextMap, 'part' | 'text'>[];
}

export interface CompiledKeyword extends Place {
  name: string;
  /** Absent for a keyword proper. */
  sort?: WordSort;
  /** Undefined when the definition has errors. */
  definition: KeywordDefinition | undefined;
  reminder: string | undefined;
  rule: string | undefined;
  text: TextMap;
}

interface ScenarioPlace extends Place {
  title: string;
}

export type ScenarioEntry = ScenarioPlace &
  (
    | { status: 'ready'; scenario: Scenario }
    | { status: 'skipped'; reason: string; rulings: string[] }
    /** The diagnostics say why. */
    | { status: 'error' }
  );

export type DeckEntry = Place & { name: string } & (
    | { status: 'ready'; deck: Deck }
    | { status: 'skipped'; reason: string }
    | { status: 'error'; waitsFor?: Cause }
  );

/** A name that the loaded files define, for "go to definition" and completion. */
export interface Definition extends Place {
  kind: 'card' | 'token' | 'keyword' | 'deck';
  /** For a `keyword` that is another sort of defined word. */
  sort?: WordSort;
  name: string;
}

export interface Compilation {
  /** Whether no diagnostic is an error. */
  ok: boolean;
  diagnostics: Diagnostic[];
  /** The cards that `files` and `rows` define, in order. */
  cards: CompiledCard[];
  /** Every keyword in force, the prelude's included. */
  keywords: CompiledKeyword[];
  /** The decks that can be played. */
  decks: Deck[];
  /** Every deck block, playable or not. */
  deckEntries: DeckEntry[];
  scenarios: ScenarioEntry[];
  /** The names that card text may use. */
  vocabulary: Vocabulary;
  /** Every good card and keyword that is loaded. The first read compiles the pool. */
  readonly library: Library;
  readonly definitions: Definition[];
  /** Any loaded card, the pool's and the prelude's too, with the messages about it. */
  findCard: (name: string) => { card: CompiledCard; diagnostics: Diagnostic[] } | undefined;
}

/** Remembers what it compiled, so that compiling again after a small edit is quick. */
export interface Compiler {
  compile: (input: CompileInput) => Compilation;
}
