/** Reads one file or row into declarations. Nothing here depends on any other file, so it can be remembered. */
import {
  parseFile,
  type Block,
  type CardBlock,
  type DeckBlock,
  type KeywordBlock,
  type RewriteBlock,
  type ScenarioBlock,
} from '../../grammar/index.ts';
import type { KeywordHeader, Problem } from '../model/contract.ts';
import type { CardSet, SourceFile } from '../model/compilation.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { isCollectorNumber } from '../model/printing.ts';
import { checkName, checkRepeats, readCardHeader, type ReadHeader } from './card-header.ts';
import { allowedBy, readKeywordHeader } from './keyword-header.ts';
import { rowBlock } from './row-block.ts';
import { type Source } from './source.ts';
import { syntaxProblems } from './syntax-problems.ts';
import { error } from '../model/contract.ts';

export interface Declaration<B extends Block> {
  name: string;
  /** Names that differ only in letter case are the same name. */
  key: string;
  source: Source;
  block: B;
  /** What is wrong with the block, taken alone. */
  problems: Problem[];
}

export type CardDeclaration = Declaration<CardBlock> & ReadHeader & { set: CardSet | undefined };
export type KeywordDeclaration = Declaration<KeywordBlock> & { header: KeywordHeader; allow: string[] };
export type RewriteDeclaration = Declaration<RewriteBlock> & { hash: string | undefined };

export interface LoadedFile {
  source: Source;
  needsPool: boolean;
  tags: string[];
  cards: CardDeclaration[];
  keywords: KeywordDeclaration[];
  rewrites: RewriteDeclaration[];
  decks: Declaration<DeckBlock>[];
  scenarios: Declaration<ScenarioBlock>[];
  /** What is wrong outside any declaration. */
  problems: Problem[];
  /** The cards with nothing wrong, by their text, for the next version of the file. */
  sound: Map<string, CardDeclaration>;
}

export function isToken(card: CardDeclaration): boolean {
  return card.header.supertypes.includes('token');
}

export function nameKey(name: string): string {
  return name.toLowerCase();
}

/** Whether two lists hold the very same objects. */
export function areSame(these: readonly unknown[], those: readonly unknown[]): boolean {
  for (let index = 0; index < these.length; index++) if (these[index] !== those[index]) return false;
  return these.length === those.length;
}

function declare<B extends Block & { name: { value: string } }>(
  source: Source,
  block: B,
  problems: Problem[],
): Declaration<B> {
  const name = block.name.value;
  return {
    name,
    key: nameKey(name),
    source,
    block,
    problems: [...syntaxProblems(source, block), ...problems],
  };
}

function declareCard(source: Source, block: CardBlock, set: CardSet | undefined): CardDeclaration {
  const read = readCardHeader(block);
  return placed({ ...read, ...declare(source, block, read.problems) }, source, block, set);
}

/** Written out, so that all cards have one shape: a spread here takes a tenth of a keystroke's time. */
function placed(
  {
    name,
    key,
    problems,
    header,
    typed,
    draft,
    allow,
    notes,
    printing,
    remarks,
  }: Omit<CardDeclaration, 'source' | 'block' | 'set'>,
  source: Source,
  block: CardBlock,
  set: CardSet | undefined,
): CardDeclaration {
  return { name, key, source, block, problems, header, typed, draft, allow, notes, printing, remarks, set };
}

function declareRewrite(source: Source, block: RewriteBlock): RewriteDeclaration {
  const problems = checkRepeats(block.fields);
  const hash = block.fields[0]?.value.value.toLowerCase();
  if (!block.rules && !block.effect && block.errors.length === 0) {
    const label = 'write --- and the new text below it';
    problems.push(error('empty-rewrite', 'this rewrite has no text', block.head, { label }));
  }
  return { ...declare(source, block, problems), hash: hash && /^[\da-f]{8}$/.test(hash) ? hash : undefined };
}

/** A card whose text is as it was in `earlier` keeps its header object, by which its verdict is remembered. */
export function loadFile({ name, text }: SourceFile, earlier?: LoadedFile): LoadedFile {
  const source: Source = { file: name, text };
  const file: LoadedFile = {
    source,
    needsPool: false,
    tags: [],
    cards: [],
    keywords: [],
    rewrites: [],
    decks: [],
    scenarios: [],
    problems: [],
    sound: new Map(),
  };
  let set: CardSet | undefined;
  for (const block of parseFile(text, (written) => earlier?.sound.get(written)?.block).blocks) {
    switch (block.kind) {
      case 'card': {
        const written = text.slice(block.span.start, block.span.end);
        const same = block.errors.length === 0 ? earlier?.sound.get(written) : undefined;
        const card = same ? placed(same, source, block, set) : declareCard(source, block, set);
        if (card.problems.length === 0) file.sound.set(written, card);
        file.cards.push(card);
        continue;
      }
      case 'keyword': {
        const { header, problems } = readKeywordHeader(block);
        const allow = allowedBy(block).map(({ value }) => value.toLowerCase());
        file.keywords.push({ ...declare(source, block, problems), name: header.name, header, allow });
        continue;
      }
      case 'rewrite':
        file.rewrites.push(declareRewrite(source, block));
        continue;
      case 'deck':
        file.decks.push(declare(source, block, checkName(block.name, 'deck')));
        continue;
      case 'scenario':
        file.scenarios.push(declare(source, block, []));
        continue;
      case 'set':
        set = { name: block.name.value, code: block.code?.value ?? block.name.value };
        file.problems.push(...checkName(block.name, 'set'));
        break;
      case 'tags':
        for (const tag of block.tags) file.tags.push(tag.value);
        break;
      case 'needsPool':
        file.needsPool = true;
        break;
      case 'version':
      case 'sheet':
      case 'unreadable':
        break;
    }
    file.problems.push(...syntaxProblems(source, block));
  }
  return file;
}

export function loadRow(row: PoolRow, file: string, line: number): CardDeclaration {
  const { block, text } = rowBlock(row);
  const set = row.set ? { name: row.set, code: row.set } : undefined;
  const card = declareCard({ file, text, row: line }, block, set);
  if (isCollectorNumber(row.id)) card.printing.number = row.id;
  return card;
}
