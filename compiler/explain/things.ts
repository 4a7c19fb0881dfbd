/** Selectors and filters as noun phrases. */
import {
  ZONES,
  type Filter,
  type Relation,
  type Selector,
  type Zone,
} from '../../runtime/abilities/index.ts';
import { NOUNS, RELATION_NAMES, ROLE_NAMES, STATUS_NAMES, STAT_NAMES, ZONE_NAMES } from './glossary.ts';
import { amount, condition } from './measures.ts';
import { COMPARISONS, list, phrase, withArticle, type Narrator } from './prose.ts';

/** `one` reads "a unit", `all` "every unit" and `many` "units". */
export type Quantity = 'one' | 'all' | 'many';

const LINKS: Record<Relation, string> = {
  controller: 'controlled by',
  owner: 'owned by',
  location: 'at',
  base: 'whose base is',
  host: 'attached to',
  attachments: 'wearing',
  holder: 'of',
  targets: 'that targets',
};

function isYours(filter: Filter): filter is Filter & { kind: 'related' } {
  return filter.kind === 'related' && filter.among.kind === 'you';
}

export function zoneNames(zones: Zone[]): string {
  const others = ZONES.filter((zone) => !zones.includes(zone));
  if (others.length <= 2) return phrase('anywhere', others.length > 0 && `but ${zoneNames(others)}`);
  return list(
    zones.map((zone) => ZONE_NAMES[zone]),
    'or',
  );
}

function inZones(zones: Zone[]): string {
  if (zones.length >= ZONES.length - 2) return zoneNames(zones);
  return `${zones[0] === 'board' || zones[0] === 'chain' ? 'on' : 'in'} ${zoneNames(zones)}`;
}

/** The filter as a word before the noun, if it can be one. */
function adjective(filter: Filter): string | undefined {
  if (filter.kind === 'tag') return filter.tag;
  if (filter.kind === 'domain') return filter.domain;
  if (filter.kind === 'side' && filter.to.kind === 'you') return filter.side;
  if (filter.kind === 'status' && !/^(in |one |alone|able )/.test(STATUS_NAMES[filter.status]))
    return STATUS_NAMES[filter.status];
  if (filter.kind !== 'not') return undefined;
  const word = filter.filter.kind === 'type' ? NOUNS[filter.filter.type][0] : adjective(filter.filter);
  return word && `non-${word}`;
}

/** The filter as words that follow a noun or "is". */
export function quality(n: Narrator, filter: Filter): string {
  switch (filter.kind) {
    case 'type':
      return withArticle(NOUNS[filter.type][0]);
    case 'tag':
      return `tagged ${filter.tag}`;
    case 'domain':
      return `of the ${filter.domain} domain`;
    case 'status':
      return STATUS_NAMES[filter.status];
    case 'keyword':
      return `with [${filter.name}]`;
    case 'name':
      return `named ${filter.name}`;
    case 'sameName':
      return `with the same name as ${things(n, filter.as, 'one')}`;
    case 'shares':
      return `sharing a ${filter.what} with ${things(n, filter.with, 'one')}`;
    case 'named':
      return `with the ${filter.what} that was named`;
    case 'side':
      return `${filter.side === 'friendly' ? 'friendly to' : 'an enemy of'} ${things(n, filter.to, 'one')}`;
    case 'stat':
      return `with ${STAT_NAMES[filter.stat]} ${COMPARISONS[filter.compare]} ${amount(n, filter.amount)}`;
    case 'is':
      return filter.among.kind === 'you' ? 'you' : `among ${things(n, filter.among, 'many')}`;
    case 'related':
      return `${LINKS[filter.relation]} ${things(n, filter.among, 'one')}`.replace(/^at it$/, 'there');
    case 'zone':
      return `that is ${inZones(filter.zones)}`;
    case 'playedFrom':
      return `played from ${zoneNames(filter.zones)}`;
    case 'not':
      return filter.filter.kind === 'is'
        ? `other than ${things(n, filter.filter.among, 'many')}`
        : `not ${quality(n, filter.filter)}`.replace(/^not that targets/, 'that does not target');
    case 'any':
      return `either ${list(
        filter.of.map((each) => qualities(n, each)),
        'or',
      )}`;
    case 'where':
      n.names.set(filter.name, 'it');
      return `such that ${condition(n, filter.condition)}`;
  }
}

/** The filters as what is said of a subject: "is stunned", "has [Tank]". */
export function predicate(n: Narrator, filters: Filter[], holds = true): string {
  const said = qualities(n, filters);
  if (filters.length === 1 && said.startsWith('with '))
    return said.replace('with', holds ? 'has' : 'does not have');
  return `${holds ? 'is' : 'is not'} ${said}`;
}

function qualities(n: Narrator, filters: Filter[]): string {
  if (filters.some(({ kind }) => kind === 'type')) return described(n, filters, 'one');
  return (
    list(
      filters.map((filter) => quality(n, filter).replace(/^that is /, '')),
      'and',
    ) || 'there'
  );
}

/** The word for each alternative, if each is one word: "unit or gear", "Cat or Dog". */
function alternatives(filter: Filter, word: (each: Filter) => string | undefined): string | undefined {
  if (filter.kind !== 'any') return word(filter);
  const words = filter.of.flatMap(([only, other]) => (only && !other && word(only)) || []);
  return words.length === filter.of.length ? list(words, 'or') : undefined;
}

/** One known thing that must also pass some filters: "this unit (if it is attacking)". */
function narrowed(n: Narrator, filters: Filter[]): string | undefined {
  const known = filters.find((each) => each.kind === 'is');
  const among = known?.among;
  const isPlace = among?.kind === 'related' && among.relation === 'location';
  if (!among || !(isPlace || among.kind === 'self' || among.kind === 'next')) return undefined;
  const tests = filters.filter(
    (each) => each !== known && (isPlace || (each.kind !== 'type' && !isYours(each))),
  );
  return phrase(things(n, among, 'one'), tests.length > 0 && `(if it ${predicate(n, tests)})`);
}

/** The noun for filters that name no type. */
function standIn(filters: Filter[], noun: string, isPlural: boolean): string {
  const has = (test: (each: Filter) => boolean): boolean => noun === 'object' && filters.some(test);
  if (has((each) => each.kind === 'tag' && (!isPlural || each.tag === 'Equipment'))) return '';
  const word = has((each) => each.kind === 'status' && each.status === 'buffed')
    ? 'unit'
    : has((each) => each.kind === 'zone' && !each.zones.includes('board'))
      ? 'card'
      : noun;
  return isPlural ? `${word}s` : word;
}

/** Qualities run on, as in "at a base with [Tank]", unless one would seem to continue the last. */
function joined(all: string[]): string {
  return [...new Set(all)]
    .map((each, index) =>
      index > 0 && /^(?:that|controlled|owned|friendly) /.test(each) ? `and ${each}` : each,
    )
    .join(' ');
}

/** Whatever passes the filters. `noun` stands in when they name no type. */
export function described(
  n: Narrator,
  filters: Filter[],
  quantity: Quantity,
  noun = 'object',
  place = '',
): string {
  const [only] = filters;
  if (only?.kind === 'is' && filters.length === 1 && !place) return things(n, only.among, quantity);
  const known = !place && narrowed(n, filters);
  if (known) return known;
  const form = quantity === 'many' ? 1 : 0;
  const nounOf = (each: Filter): string | undefined =>
    each.kind === 'type' ? NOUNS[each.type][form] : undefined;
  const before: string[] = [];
  const nouns: string[] = [];
  const after: string[] = [];
  let yours = '';
  for (const filter of filters) {
    const [type, word] = [alternatives(filter, nounOf), alternatives(filter, adjective)];
    if (type) nouns.push(type);
    else if (word) before.push(word);
    else if (isYours(filter) && filter.relation === 'controller') yours = 'you control';
    else if (filter.kind === 'any') after.push(`that ${form ? 'are' : 'is'} ${quality(n, filter)}`);
    else after.push(quality(n, filter));
  }
  // "Activated ability" says all that "ability" does.
  const head = [...new Set(nouns)].filter((each) => !nouns.some((other) => other.endsWith(` ${each}`)));
  const name = head.join(' ') || standIn(filters, noun, form === 1);
  const whole = phrase(...before, name, yours, place, joined(after));
  return quantity === 'one' ? withArticle(whole) : quantity === 'all' ? `every ${whole}` : whole;
}

function zoned(n: Narrator, selector: Selector & { kind: 'all' }, quantity: Quantity): string {
  const { zones } = selector;
  const filters = selector.filters.filter(
    (each) => each.kind !== 'zone' || each.zones.join() !== zones.join(),
  );
  if (zones.join() === 'board') return described(n, filters, quantity);
  if (zones.length === ZONES.length) return described(n, filters, quantity, 'card', 'in any zone');
  const isOwned = filters.some((each) => isYours(each) && each.relation === 'owner');
  if (!isOwned || zones.includes('board') || zones.includes('chain'))
    return described(n, filters, quantity, 'card', inZones(zones));
  const others = filters.filter((each) => !isYours(each));
  return described(n, others, quantity, 'card', inZones(zones).replaceAll(/\ba /g, 'your '));
}

function related(n: Narrator, { relation, of }: Selector & { kind: 'related' }, quantity: Quantity): string {
  if (of.kind === 'you') return `your ${RELATION_NAMES[relation]}`;
  if (relation === 'location' && of.kind === 'self')
    n.remarks.add(`"Here" is the location of ${n.self}, read at the moment that it is needed (359.3.f.2).`);
  return `the ${RELATION_NAMES[relation]} of ${things(n, of, quantity)}`;
}

export function things(n: Narrator, selector: Selector, quantity: Quantity = 'all'): string {
  switch (selector.kind) {
    case 'self':
      return n.self;
    case 'grantor':
      return 'the card that gives this ability';
    case 'item':
      return 'this spell or ability';
    case 'you':
      return 'you';
    case 'role':
      return selector.role === 'turnPlayer' ? 'the turn player' : `the ${selector.role}`;
    case 'bound':
      return phrase(
        n.names.get(selector.name) ?? 'what was picked earlier',
        selector.by && `for ${things(n, selector.by, 'many')}`,
      );
    case 'event':
      n.remarks.add('Whatever is taken from an event is fixed when that event happens (359.3.f.3).');
      return n.names.get(`${selector.name} ${selector.role}`) ?? ROLE_NAMES[selector.role];
    case 'all':
      return zoned(n, selector, quantity);
    case 'players':
      return described(n, selector.filters, quantity, 'player')
        .replace('enemy player', 'opponent')
        .replace(/friendly player(s?) other than you/, 'teammate$1');
    case 'locations':
      return described(n, selector.filters, quantity, 'location');
    case 'related':
      return related(n, selector, quantity);
    case 'top': {
      const deck = selector.deck === 'deck' ? 'Main Deck' : 'Rune Deck';
      const count = amount(n, selector.count);
      const whose = selector.of.kind === 'you' ? `your ${deck}` : `the ${deck} of ${things(n, selector.of)}`;
      return `the top ${count === '1' ? 'card' : `${count} cards`} of ${whose}`;
    }
    case 'filtered':
      if (selector.of.kind === 'related' && selector.of.relation === 'location')
        return described(n, [{ kind: 'is', among: selector.of }, ...selector.filters], quantity);
      return described(n, selector.filters, quantity, 'object', `from ${things(n, selector.of, 'many')}`);
    case 'extreme':
      return `whichever has the ${selector.end} ${STAT_NAMES[selector.stat]} among ${things(n, selector.of, 'many')}`;
    case 'union':
      return (
        list(
          selector.of.map((each) => things(n, each, quantity)),
          quantity === 'one' ? 'or' : 'and',
        ) || 'nothing'
      );
    case 'linked':
      return 'the cards banished with this card';
    case 'next':
      return 'that next card';
    case 'selectorParameter': {
      const given = n.keywords.at(-1)?.selector;
      return given
        ? things({ ...n, keywords: n.keywords.slice(0, -1) }, given, quantity)
        : 'the things given';
    }
  }
}
