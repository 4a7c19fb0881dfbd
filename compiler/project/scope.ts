/** Decides what each name means: the files being compiled shadow the base, and the base shadows the pool. */
import type { Block } from '../../grammar/index.ts';
import type { Span } from '../../grammar/span.ts';
import type { Problem } from '../model/contract.ts';
import type {
  CardDeclaration,
  Declaration,
  KeywordDeclaration,
  LoadedFile,
  RewriteDeclaration,
} from '../declare/load.ts';
import { areSame, isToken } from '../declare/load.ts';
import { cite } from '../declare/source.ts';
import { error } from '../model/contract.ts';

type Named = Declaration<Block & { name: { span: Span } }>;

export interface Layers {
  base: LoadedFile[];
  pool: CardDeclaration[];
  files: LoadedFile[];
  rows: CardDeclaration[];
}

export interface Cards {
  get: (key: string) => CardDeclaration | undefined;
  values: () => CardDeclaration[];
}

export interface Scope {
  /** By name key. */
  cards: Cards;
  /** The cards of the base and then of the pool that a listed card of this name key takes the place of. */
  shadowed: (key: string) => CardDeclaration[];
  keywords: Map<string, KeywordDeclaration>;
  /** The name keys of the base's own. */
  builtInKeywords: Set<string>;
  /** A card may have one rewrite for each of its printed wordings. The files' own come first. */
  rewrites: Map<string, RewriteDeclaration[]>;
  tags: Set<string>;
  /** The cards of the files and rows being compiled. */
  listed: CardDeclaration[];
  /** Those of `cards` that are tokens, and those that are basic. */
  tokens: CardDeclaration[];
  basics: CardDeclaration[];
  /** The base's basic runes, which hold the abilities of rule 164.2. */
  basicRunes: CardDeclaration[];
  /** Declarations whose name was already taken, and the error for each. */
  duplicates: Map<object, Problem>;
}

/** Keeps the first of each name, and records the others as duplicates. */
export function firstOfEach<D extends Named>(
  declarations: D[],
  what: string | ((first: D) => string),
  duplicates: Map<object, Problem>,
  keyOf = (declaration: D): string => declaration.key,
): D[] {
  const firsts = new Map<string, D>();
  for (const declaration of declarations) {
    const first = firsts.get(keyOf(declaration));
    if (!first) {
      firsts.set(keyOf(declaration), declaration);
    } else if (declaration.name) {
      const message = `there is already a ${typeof what === 'string' ? what : what(first)} "${first.name}", at ${cite(first.source, first.block.head)}`;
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

const isBasic = ({ header }: CardDeclaration): boolean => header.supertypes.includes('basic');

/** The pool and the base, which are large and seldom change. */
export interface Foundation extends Pick<Layers, 'base' | 'pool'> {
  cards: Map<string, CardDeclaration>;
  /** The pool's cards, even those that the base shadows. */
  official: Map<string, CardDeclaration>;
  /** The tags that its cards carry. */
  tags: Set<string>;
  /** Its tokens and basic cards. */
  special: CardDeclaration[];
}

export function foundationOf({ base, pool }: Layers, last: Foundation | undefined): Foundation {
  if (last?.pool === pool && areSame(last.base, base)) return last;
  const baseCards = base.flatMap((file) => file.cards);
  const cards = byKey(pool, baseCards);
  const tags = new Set([...baseCards, ...pool].flatMap(({ header }) => header.tags));
  const special = [...cards.values()].filter((card) => isToken(card) || isBasic(card));
  return { base, pool, cards, official: byKey(pool), tags, special };
}

export function buildScope({ base, files, rows }: Layers, foundation: Foundation): Scope {
  const duplicates = new Map<object, Problem>();
  const listed = [...files.flatMap((file) => file.cards), ...rows];
  const own = firstOfEach(listed, 'card named', duplicates);
  const ownByKey = byKey(own);
  const cards: Cards = {
    get: (key) => ownByKey.get(key) ?? foundation.cards.get(key),
    values: () => [...new Map([...foundation.cards, ...ownByKey]).values()],
  };
  const candidates = [...foundation.special, ...own.filter((card) => isToken(card) || isBasic(card))];
  const special = [...new Set(candidates.flatMap(({ key }) => cards.get(key) ?? []))];

  const ownKeywords = files.flatMap((file) => file.keywords);
  const builtInKeywords = new Set(
    base.flatMap((file) => file.keywords.flatMap(({ key, header }) => (header.sort ? [] : key))),
  );
  const keywords = byKey(
    base.flatMap((file) => file.keywords),
    // Only a keyword takes a built-in one's place. Any other sort is refused, and the cards that use it stay good.
    firstOfEach(ownKeywords, ({ header }) => `${header.sort ?? 'keyword'} named`, duplicates).filter(
      ({ key, header }) => !header.sort || !builtInKeywords.has(key),
    ),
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
  for (const tag of foundation.tags) tags.add(tag);
  for (const { header } of listed) for (const tag of header.tags) tags.add(tag);

  const basicRunes = base.flatMap((file) => file.cards).filter(isBasic);
  const [tokens, basics] = [special.filter(isToken), special.filter(isBasic)];
  const shadowed = (key: string): CardDeclaration[] => {
    const [first, official] = [foundation.cards.get(key), foundation.official.get(key)];
    return first ? [...new Set([first, official ?? first])] : [];
  };
  return {
    cards,
    shadowed,
    keywords,
    builtInKeywords,
    rewrites,
    tags,
    listed,
    tokens,
    basics,
    basicRunes,
    duplicates,
  };
}
