/** Selectors as noun phrases. */
import { statName } from './defined-words.ts';
import {
  type Filter,
  type Relation,
  type Selector,
  SHOWN,
  type Zone,
  ZONES,
} from '../../runtime/abilities/index.ts';
import { isSame } from '../resolve/search.ts';
import { amount } from './amounts.ts';
import { described, factored, narrowed, someOf } from './descriptions.ts';
import { RELATION_NAMES, ROLE_NAMES, ZONE_NAMES } from './words/glossary.ts';
import { CARD, LOCATION, PLAYER, THING, outside, type Narrator } from './narrator.ts';
import { isDescription, isNumber, isSingle, nounOf, pointedAt, relationIn, without } from './nouns.ts';
import {
  EACH,
  MANY,
  NO,
  ONE,
  list,
  owned,
  phrase,
  short,
  type Determiner,
  type Phrase,
} from './words/prose.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

const isShared = (zone: Zone): zone is 'board' | 'chain' => zone === 'board' || zone === 'chain';

export function zoneNames(zones: Zone[], owner?: Phrase): string {
  const others = ZONES.filter((zone) => !zones.includes(zone));
  if (others.length <= 2) return phrase('anywhere', others.length > 0 && `but ${zoneNames(others)}`);
  const names = zones.map((zone) =>
    owner ? ZONE_NAMES[zone] : `${isShared(zone) ? 'the' : 'a'} ${ZONE_NAMES[zone]}`,
  );
  return owner ? owned(owner, list(names, 'or')) : list(names, 'or');
}

export function inZones(zones: Zone[], owner?: Phrase): string {
  if (zones.length === ZONES.length) return 'in any zone';
  if (zones.length >= ZONES.length - 2) return zoneNames(zones);
  const [shared, own] = [zones.filter(isShared), zones.filter((zone) => !isShared(zone))];
  return phrase(
    own.length > 0 && `in ${zoneNames(own, owner)}`,
    own.length > 0 && shared.length > 0 && 'or',
    shared.length > 0 && `on ${zoneNames(shared)}`,
  );
}

/** Whose zones some cards are in, and the filters that this leaves. There a card's owner controls it. */
export function ownerOf(zones: Zone[], filters: Filter[]): { owner: Selector; rest: Filter[] } | undefined {
  const [owner, controller] = [relationIn(filters, 'owner'), relationIn(filters, 'controller')];
  const player = (owner ?? controller)?.among;
  if (!player || zones.some((zone) => isShared(zone) || zone === 'facedown')) return undefined;
  return {
    owner: player,
    rest: without(filters, owner, isSame(player, controller?.among) ? controller : undefined),
  };
}

function zoned(n: Narrator, { zones, filters: all }: Selector & { kind: 'all' }, how: Determiner): Phrase {
  const filters = all.flatMap(factored).filter((each) => each.kind !== 'zone' || !isSame(each.zones, zones));
  const pointed = pointedAt(filters);
  if (pointed && isSingle(n, pointed)) return narrowed(n, pointed, [{ kind: 'zone', zones }]);
  if (isSame(zones, ['board']) && !pointed) return described(n, filters, how);
  const known = filters.filter((each) => each.kind === 'is').find(({ among }) => !isDescription(n, among));
  if (known && !isSingle(n, known.among))
    return someOf(n, known.among, [...without(filters, known), { kind: 'zone', zones }], how);
  const theirs = ownerOf(zones, filters);
  if (theirs) return described(n, theirs.rest, how, CARD, inZones(zones, phraseFor(n, theirs.owner, ONE)));
  return described(n, filters, how, CARD, inZones(zones));
}

export const isHere = (selector: Selector): boolean =>
  selector.kind === 'related' && selector.relation === 'location' && selector.of.kind === 'self';

/** A place after its preposition: "at a base", "here", "from here". */
export function place(n: Narrator, preposition: 'at' | 'to' | 'from', where: Selector): string {
  if (!isHere(where)) return `${preposition} ${things(n, where, ONE)}`;
  n.remarks.add(
    `"Here" is the location of ${n.self}, read at the moment that it is needed (${RULE.referents}).`,
  );
  return preposition === 'from' ? 'from here' : 'here';
}

const AMONG: Record<Relation, string> = {
  controller: 'controlling',
  owner: 'owning',
  location: 'holding',
  base: 'of',
  host: 'wearing',
  attachments: 'attached to',
  holder: 'behind',
  targets: 'targeted by',
};

function known(n: Narrator, key: string, otherwise: string): Phrase {
  return n.names.get(key) ?? { words: otherwise, plural: false };
}

function union(n: Narrator, parts: Selector[], how: Determiner): Phrase {
  const isAll = how === EACH || how === MANY;
  const isCounted = !isAll && how !== ONE;
  const said = parts.map((each, index) => {
    if (!isCounted) return things(n, each, how);
    return isDescription(n, each)
      ? things(n, each, index > 0 ? { ...how, words: '' } : how)
      : things(n, each);
  });
  return { words: list(said, isAll ? 'and' : 'or') || 'nothing', plural: isAll || how.plural };
}

function whole(n: Narrator, selector: Selector, how: Determiner): Phrase {
  const plural = !isSingle(n, selector);
  switch (selector.kind) {
    case 'self':
      return short(n.self);
    case 'grantor':
      return { words: 'the card that gives this ability', plural };
    case 'item':
      return { words: 'this spell or ability', plural };
    case 'you':
      return { words: 'you', plural: true, whose: 'your' };
    case 'role':
      if (selector.role === 'nextPlayer') return short('the next player');
      return short(selector.role === 'turnPlayer' ? 'the turn player' : `the ${selector.role}`);
    case 'bound': {
      const all = known(
        n,
        selector.name,
        selector.name === SHOWN ? 'what was shown' : 'what was picked earlier',
      );
      if (!selector.by) return all;
      const { words } = n.names.get(selector.name)?.perRound ?? all;
      return { words: `${words} by ${things(n, selector.by, ONE)}`, plural };
    }
    case 'event':
      n.remarks.add(
        `Whatever is taken from an event is fixed when that event happens (${RULE.eventReferents}).`,
      );
      return known(n, `${selector.name} ${selector.role}`, ROLE_NAMES[selector.role]);
    case 'all':
      return zoned(n, selector, how);
    case 'players':
      return described(n, selector.filters, how, PLAYER);
    case 'locations':
      return described(n, selector.filters, how, LOCATION);
    case 'related': {
      if (isDescription(n, selector))
        return described(
          n,
          [],
          how,
          nounOf(n, selector),
          `${AMONG[selector.relation]} ${things(n, selector.of, ONE)}`,
        );
      const owner = phraseFor(n, selector.of);
      const words = owned(owner, RELATION_NAMES[selector.relation]);
      const isSeveral = selector.relation === 'attachments' || selector.relation === 'targets';
      return owner.whose && !isSeveral ? short(words) : { words, plural: isSeveral };
    }
    case 'top': {
      const [one, many] = nounOf(n, selector);
      const deck = owned(phraseFor(n, selector.of), ZONE_NAMES[selector.deck]);
      const end = selector.bottom ? 'bottom' : 'top';
      if (isNumber(selector.count, 1)) return { words: `the ${end} ${one} of ${deck}`, plural };
      const count = amount(n, selector.count);
      if (selector.count.kind === 'fixed') return { words: `the ${end} ${count} ${many} of ${deck}`, plural };
      return { words: `as many ${many} from the ${end} of ${deck} as ${count}`, plural };
    }
    case 'filtered':
      if (!plural) return narrowed(n, selector.of, selector.filters);
      if ('filters' in selector.of)
        return whole(n, { ...selector.of, filters: [...selector.of.filters, ...selector.filters] }, how);
      return someOf(n, selector.of, selector.filters, how);
    case 'extreme': {
      const among = `with the ${selector.end} ${statName(n, selector.stat)} among ${things(n, selector.of, MANY)}`;
      return described(n, [], how, nounOf(n, selector.of), among);
    }
    case 'union':
      return union(n, selector.of, how);
    case 'linked':
      return { words: 'the cards banished with this card', plural };
    case 'next':
      return { words: 'that next card', plural };
    case 'selectorParameter': {
      const given = n.keywords.at(-1)?.selector;
      return given ? phraseFor(outside(n), given, how) : described(n, [], how, THING, 'given');
    }
  }
}

/** Known things take a determiner with "of": "one of the targets", "none of the revealed cards". */
export function phraseFor(n: Narrator, selector: Selector, how: Determiner = EACH): Phrase {
  if (n.doer && isSame(n.doer, selector) && isSingle(n, selector))
    return { ...whole(n, selector, how), whose: 'their' };
  if (how === EACH || how === MANY || isDescription(n, selector)) return whole(n, selector, how);
  if (how !== ONE)
    return {
      words: `${how === NO ? 'none' : how.words} of ${whole(n, selector, MANY).words}`,
      plural: how.plural,
    };
  const said = whole(n, selector, how);
  return said.plural && selector.kind !== 'you' ? { words: `one of ${said.words}`, plural: false } : said;
}

export const things = (n: Narrator, selector: Selector, how?: Determiner): string =>
  phraseFor(n, selector, how).words;
