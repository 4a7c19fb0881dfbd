/** The syntax tree of a `.rift` file. Card text and scenario bodies stay unread here. */
import type { Span } from '../span.ts';

/** The newest version of the file format that this grammar reads. */
export const FILE_FORMAT = 1;

export interface Located<T> {
  value: T;
  span: Span;
}

export const WORD_SORTS = ['counter', 'status', 'resource', 'verb', 'term', 'list'] as const;
export type WordSort = (typeof WORD_SORTS)[number];

export type Word = Located<string>;

/** Text for another grammar. Comment lines are blanked, so `offset` plus an index is a file offset. */
export interface TextPart {
  text: string;
  offset: number;
  /** The `---` line that opens it, if one does. */
  separator?: Span;
}

export interface Crop {
  /** In percent, from the left and from the top. */
  focus?: [Located<number>, Located<number>];
  zoom?: Located<number>;
}

export type CardField = { span: Span } & (
  | { kind: 'domain' | 'tags' | 'allow'; items: Word[] }
  | { kind: 'cost'; symbols: Word[] }
  | { kind: 'might' | 'bonus'; amount: Located<number> }
  | { kind: 'draft' }
  | { kind: 'rarity' | 'number' | 'artist'; value: Word }
  | ({ kind: 'art'; name: Word } & Crop)
  /** The stamp of an approval, or the text of a comment. */
  | { kind: 'approved' | 'comment'; value: Word; by?: Word }
  | { kind: 'note'; key: string; value: string }
);

export type KeywordField = { span: Span } & (
  | { kind: 'reminder' | 'rule'; value: Word }
  | { kind: 'allow' | 'forms'; items: Word[] }
  | { kind: 'names'; names: Word[] }
);

export type RewriteField = { span: Span; kind: 'hash'; value: Word };

/** Runes by domain (`6 Fury`) or by name (`2 "Ember Rune"`). */
export interface RuneCount {
  count: Located<number>;
  by: 'domain' | 'name';
  rune: Word;
}

export type DeckField = { span: Span } & (
  | { kind: 'legend' | 'champion'; name: Word }
  | { kind: 'battlefields' | 'legends'; names: Word[] }
  | { kind: 'runes'; runes: RuneCount[] }
  | { kind: 'copies'; count: Located<number>; name: Word }
);

export type Field = CardField | KeywordField | RewriteField | DeckField;

/** What the first line of a block says. */
export type Head =
  | { kind: 'version'; version: Located<number> }
  | { kind: 'needsPool' }
  | { kind: 'set'; name: Word; code?: Word }
  | { kind: 'tags'; tags: Word[] }
  | { kind: 'sheet'; file: Word }
  /** `categories` are the supertypes and types, as written. */
  | { kind: 'card'; categories: Word[]; name: Word }
  /** A keyword, or with a `sort` another defined word. */
  | { kind: 'keyword'; sort?: WordSort; name: Word; parameters: Word[]; stacking?: Word; types: Word[] }
  | { kind: 'rewrite' | 'deck' | 'scenario'; name: Word };

interface Extent {
  span: Span;
  /** The first line, without its comment. */
  head: Span;
  /** The mistakes in this block. A block with any holds only what could be read. */
  errors: FileError[];
}

type Opened<Kind extends Head['kind']> = Extent & Head & { kind: Kind };

export type SetBlock = Opened<'set'>;
export type CardBlock = Opened<'card'> & { fields: CardField[]; rules?: TextPart; effect?: TextPart };
export type KeywordBlock = Opened<'keyword'> & { fields: KeywordField[]; body: TextPart };
export type RewriteBlock = Opened<'rewrite'> & {
  fields: RewriteField[];
  rules?: TextPart;
  effect?: TextPart;
};
export type DeckBlock = Opened<'deck'> & { fields: DeckField[] };
/** `body` is whole lines, with their indentation and comments. */
export type ScenarioBlock = Opened<'scenario'> & { body: TextPart };

export const SHEET_WORDS = ['tab', 'only', 'separator', 'column', 'title', 'headings', 'row'] as const;

export interface SheetLine {
  word: (typeof SHEET_WORDS)[number];
  values: string[];
}

/** A spreadsheet as it was last imported. The compiler has no use for it. */
export type SheetBlock = Opened<'sheet'> & { lines: SheetLine[] };

export type Block =
  | SheetBlock
  | Opened<'version'>
  | Opened<'needsPool'>
  | Opened<'tags'>
  | SetBlock
  | CardBlock
  | KeywordBlock
  | RewriteBlock
  | DeckBlock
  | ScenarioBlock
  | (Extent & { kind: 'unreadable' });

export interface FileError {
  code: string;
  message: string;
  span: Span;
  /** A short note for the underline. */
  label?: string;
  /** Text that can replace the span. */
  fix?: string;
}

export interface FileTree {
  blocks: Block[];
  /** Whole-line and trailing comments, from `//` to the end of the line. */
  comments: Span[];
  /** The errors of every block, in order. */
  errors: FileError[];
}
