/** Decides what each name means: the files being compiled shadow the base, and the base shadows the pool. */
import type { Block } from '../../grammar/index.ts';
import type { Span } from '../../grammar/span.ts';
import type { Problem } from '../bind/contract.ts';
import type {
  CardDeclaration,
  Declaration,
  KeywordDeclaration,
  LoadedFile,
  RewriteDeclaration,
} from './load.ts';
import { cite, error } from './source.ts';

type Named = Declaration<Block & { name: { span: Span } }>;

export interface Layers {
  base: LoadedFile[];
  pool: CardDeclaration[];
  files: LoadedFile[];
  rows: CardDeclaration[];
}

export interface Scope {
  /** By name key. */
  cards: Map<string, CardDeclaration>;
  keywords: Map<string, KeywordDeclaration>;
  /** A card may have one rewrite for each of its printed wordings. The files' own come first. */
  rewrites: Map<string, RewriteDeclaration[]>;
  tags: Set<string>;
  /** The cards of the files and rows being compiled. */
  listed: CardDeclaration[];
  /** The base's basic runes, which hold the abilities of rule 164.2. */
  basicRunes: CardDeclaration[];
  /** Declarations whose name was already taken, and the error for each. */
  duplicates: Map<object, Problem>;
}

/** Keeps the first of each name, and records the others as duplicates. */
export function firstOfEach<D extends Named>(
  declarations: D[],
  what: string,
  duplicates: Map<object, Problem>,
  keyOf = (declaration: D): string => declaration.key,
): D[] {
  const firsts = new Map<string, D>();
  for (const declaration of declarations) {
    const first = firsts.get(keyOf(declaration));
    if (!first) {
      firsts.set(keyOf(declaration), declaration);
    } else if (declaration.name) {
      const message = `there is already a ${what} "${first.name}", at ${cite(first.source, first.block.head)}`;
      duplicates.set(declaration, error('duplicate-name', message, declaration.block.name.span));
    }
  }
  return [...firsts.values()];
}

function byKey<D extends Named>(...layers: D[][]): Map<string, D> {
  const named = new Map<string, D>();
  for (const layer of layers) for (const declaration of layer) named.set(declaration.key, declaration);
  return named;
}

export function buildScope({ base, pool, files, rows }: Layers): Scope {
  const duplicates = new Map<object, Problem>();
  const listed = [...files.flatMap((file) => file.cards), ...rows];
  const baseCards = base.flatMap((file) => file.cards);
  const cards = byKey(pool, baseCards, firstOfEach(listed, 'card named', duplicates));

  const ownKeywords = files.flatMap((file) => file.keywords);
  const keywords = byKey(
    base.flatMap((file) => file.keywords),
    firstOfEach(ownKeywords, 'keyword named', duplicates),
  );

  const rewrites = new Map<string, RewriteDeclaration[]>();
  const ownRewrites = files.flatMap((file) => file.rewrites);
  for (const rewrite of [
    ...firstOfEach(
      ownRewrites,
      'rewrite of this wording of',
      duplicates,
      (each) => `${each.hash} ${each.key}`,
    ),
    ...base.flatMap((file) => file.rewrites),
  ]) {
    const others = rewrites.get(rewrite.key);
    if (others) others.push(rewrite);
    else rewrites.set(rewrite.key, [rewrite]);
  }

  const tags = new Set([...base, ...files].flatMap((file) => file.tags));
  for (const layer of [baseCards, pool, listed]) {
    for (const { header } of layer) for (const tag of header.tags) tags.add(tag);
  }

  const basicRunes = baseCards.filter(({ header }) => header.supertypes.includes('basic'));
  return { cards, keywords, rewrites, tags, listed, basicRunes, duplicates };
}
