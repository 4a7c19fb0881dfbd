/** Finds cards by what they do, or by name. */
import type { Card } from '../../runtime/abilities/index.ts';
import type { Compilation, CompiledCard } from '../model/compilation.ts';
import type { Vocabulary } from '../model/contract.ts';
import { BASE_FILES } from '../project/compile.ts';
import { factsOf } from './abilities.ts';
import { byKind, matchAmong, type Fact, type Match } from './facts.ts';
import { readQuery } from './query.ts';

export interface FoundCard {
  card: CompiledCard;
  by: 'behaviour' | 'name';
  /** How it does what was asked, if its own words do not say so: "[Hunt]", "the Gold token", "acting on itself". */
  through?: string;
}

export interface Search {
  /** Those that say so in their own words come first. */
  found: FoundCard[];
  /** Why the query is no card text, if it is not. Names are still searched. */
  unread?: string;
}

export interface Indexed {
  abilities: Fact[];
  byKind: Map<string, Fact[]>;
}

const indexes = new WeakMap<Card, Indexed & { vocabulary: Vocabulary }>();

export function indexOf(card: Card, vocabulary: Vocabulary): Indexed {
  const known = indexes.get(card);
  if (known?.vocabulary === vocabulary) return known;
  // In effect text, "me" is the unit that wears it.
  const wearer: Card = { ...card, types: ['unit'], supertypes: [], tags: [] };
  const abilities = [
    ...factsOf(card.abilities, vocabulary, card),
    ...factsOf(card.effectAbilities, vocabulary, wearer),
  ];
  const made = { abilities, byKind: byKind(abilities), vocabulary };
  indexes.set(card, made);
  return made;
}

/** Does ahead of time what the first search of these cards would have to. */
export function indexCards(cards: readonly CompiledCard[], vocabulary: Vocabulary): void {
  // A part of an instruction is matched with every card, and takes the paths that most queries do.
  for (const query of ['you draw', 'cost more']) findCards(query, cards, vocabulary);
}

/** Without letter case, accents, apostrophes or punctuation. */
export function looseName(name: string): string {
  const plain = /^[ -~]*$/.test(name) ? name : name.normalize('NFKD').replace(/\p{M}/gu, '');
  return plain
    .toLowerCase()
    .replace(/['‘’ʼ`´]/g, '')
    .replace(/[^\p{L}\p{N}[\]]+/gu, ' ')
    .trim();
}

const looseNames = new WeakMap<CompiledCard, string>();

function looseNameOf(card: CompiledCard): string {
  const known = looseNames.get(card) ?? looseName(card.name);
  looseNames.set(card, known);
  return known;
}

/** The cards of the files, and then the pool's. The prelude's runes and tokens stand in for those of a pool. */
export function loadedCards(compilation: Compilation): CompiledCard[] {
  const own = new Set(compilation.cards.map(({ name }) => name));
  const others = compilation.definitions.filter(
    ({ kind, name }) => (kind === 'card' || kind === 'token') && !own.has(name),
  );
  const hasPool = others.some(({ file }) => !BASE_FILES.some(({ name }) => name === file));
  return [
    ...compilation.cards,
    ...(hasPool ? others : []).flatMap(({ name }) => compilation.findCard(name)?.card ?? []),
  ];
}

function matchOf(readings: Fact[][], { byKind: facts }: Indexed): Match | undefined {
  let best: Match | undefined;
  for (const wanted of readings) {
    const matches = wanted.map((each) => matchAmong(each, facts.get(each.kind)));
    if (matches.includes(undefined)) continue;
    const indirect = matches.find((each) => each?.through !== undefined);
    if (!indirect) return {};
    best ??= indirect;
  }
  return best;
}

export function findCards(query: string, cards: readonly CompiledCard[], vocabulary: Vocabulary): Search {
  const read = readQuery(query, vocabulary);
  const readings = 'readings' in read ? read.readings : [];
  const name = looseName(query);
  // Where the query means something, a name must have its very words.
  const part = readings.length > 0 ? ` ${name} ` : name;
  const ranks: FoundCard[][] = [[], [], [], []];
  for (const card of cards) {
    const own = looseNameOf(card);
    const match =
      card.card && readings.length > 0 ? matchOf(readings, indexOf(card.card, vocabulary)) : undefined;
    if (own === name) ranks[0]?.push({ card, by: 'name' });
    else if (match) ranks[match.through === undefined ? 1 : 2]?.push({ card, by: 'behaviour', ...match });
    else if (name !== '' && ` ${own} `.includes(part)) ranks[3]?.push({ card, by: 'name' });
  }
  const found = ranks.flat();
  return { found, ...('refusal' in read && { unread: read.refusal(found.length === 0) }) };
}
