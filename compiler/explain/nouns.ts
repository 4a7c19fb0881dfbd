/** What sort of thing a selector gives, and whether it describes things or points at known ones. */
import { pluralOf } from '../../grammar/text/inflection.ts';
import type { Amount, Filter, Relation, Selector } from '../../runtime/abilities/index.ts';
import { NOUNS } from './words/glossary.ts';
import { CARD, LOCATION, PLAYER, THING, type Narrator } from './narrator.ts';
import type { Noun } from './words/prose.ts';

const RELATED: Record<Relation, Noun> = {
  controller: PLAYER,
  owner: PLAYER,
  location: LOCATION,
  base: NOUNS.base,
  host: NOUNS.unit,
  attachments: CARD,
  holder: THING,
  targets: THING,
};

export const tagNoun = (tag: string): Noun => [tag, tag === 'Equipment' ? tag : pluralOf(tag)];

export function nounIn(filters: Filter[]): Noun | undefined {
  const type = filters.find((each) => each.kind === 'type');
  const tag = filters.find((each) => each.kind === 'tag');
  if (tag && (!type || type.type === 'permanent')) return tagNoun(tag.tag);
  // Only a unit can be buffed (702).
  const isBuffed = filters.some((each) => each.kind === 'status' && each.status === 'buffed');
  return type ? NOUNS[type.type] : isBuffed ? NOUNS.unit : undefined;
}

export function nounOf(n: Narrator, selector: Selector): Noun {
  switch (selector.kind) {
    case 'self':
      return NOUNS[n.card.types[0] ?? 'card'];
    case 'you':
    case 'role':
    case 'players':
      return PLAYER;
    case 'bound':
      return n.names.get(selector.name)?.noun ?? THING;
    case 'event':
      return n.names.get(`${selector.name} ${selector.role}`)?.noun ?? THING;
    case 'all':
      return nounIn(selector.filters) ?? (selector.zones.includes('board') ? THING : CARD);
    case 'locations':
      return nounIn(selector.filters) ?? LOCATION;
    case 'related':
      return RELATED[selector.relation];
    case 'top':
      return selector.deck === 'deck' ? CARD : NOUNS.rune;
    case 'filtered':
      return nounIn(selector.filters) ?? nounOf(n, selector.of);
    case 'extreme':
      return nounOf(n, selector.of);
    case 'union': {
      const [first = THING, ...rest] = selector.of.map((each) => nounOf(n, each));
      return rest.every(([one]) => one === first[0]) ? first : THING;
    }
    case 'grantor':
    case 'linked':
    case 'next':
      return CARD;
    case 'item':
    case 'selectorParameter':
      return THING;
  }
}

export const isNumber = (amount: Amount | undefined, value: number): boolean =>
  amount?.kind === 'fixed' && amount.value === value;

/** Whether it points at one known thing at most. */
export function isSingle(n: Narrator, selector: Selector): boolean {
  switch (selector.kind) {
    case 'self':
    case 'grantor':
    case 'item':
    case 'you':
    case 'role':
    case 'next':
      return true;
    case 'event':
      return !n.names.get(`${selector.name} ${selector.role}`)?.plural;
    case 'bound': {
      const known = n.names.get(selector.name);
      return !((selector.by && known?.perRound) ?? known)?.plural;
    }
    case 'related':
      return (
        selector.relation !== 'attachments' && selector.relation !== 'targets' && isSingle(n, selector.of)
      );
    case 'top':
      return isNumber(selector.count, 1) && isSingle(n, selector.of);
    case 'filtered':
      return isSingle(n, selector.of);
    case 'all':
    case 'players':
    case 'locations':
    case 'extreme':
    case 'union':
    case 'linked':
    case 'selectorParameter':
      return false;
  }
}

/** Whether it takes a determiner, as "a unit" does and "the target" does not. */
export function isDescription(n: Narrator, selector: Selector): boolean {
  if (selector.kind === 'union') return selector.of.some((each) => isDescription(n, each));
  if (selector.kind === 'filtered' || selector.kind === 'related') return !isSingle(n, selector.of);
  return ['all', 'players', 'locations', 'extreme', 'selectorParameter'].includes(selector.kind);
}

export const isBound = (selector: Selector | undefined, name: string): boolean =>
  selector?.kind === 'bound' && selector.name === name && !selector.by;

/** The selector that some filters do no more than point at. */
export function pointedAt(filters: Filter[] | undefined): Selector | undefined {
  const [only, other] = filters ?? [];
  return only?.kind === 'is' && !other ? only.among : undefined;
}

export function relationIn(
  filters: Filter[],
  relation: Relation,
): (Filter & { kind: 'related' }) | undefined {
  return filters.filter((each) => each.kind === 'related').find((each) => each.relation === relation);
}

export const without = (filters: Filter[], ...dropped: (Filter | undefined)[]): Filter[] =>
  filters.filter((each) => !dropped.includes(each));
