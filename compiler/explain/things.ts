/** Selectors and filters as noun phrases. */
import type { Filter, Relation, Selector, Zone } from '../../runtime/abilities/index.ts';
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

export function zoneNames(zones: Zone[]): string {
  return list(
    zones.map((zone) => ZONE_NAMES[zone]),
    'or',
  );
}

function inZones(zones: Zone[]): string {
  return `${zones[0] === 'board' || zones[0] === 'chain' ? 'on' : 'in'} ${zoneNames(zones)}`;
}

/** The filter as a word before the noun, if it can be one. */
function adjective(filter: Filter): string | undefined {
  if (filter.kind === 'tag') return filter.tag;
  if (filter.kind === 'domain') return filter.domain;
  if (filter.kind === 'side' && filter.to.kind === 'you') return filter.side;
  if (filter.kind === 'status' && !/^(in |one |alone)/.test(STATUS_NAMES[filter.status]))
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
    case 'named':
      return `with the ${filter.what} that was named`;
    case 'side':
      return `${filter.side === 'friendly' ? 'friendly to' : 'an enemy of'} ${things(n, filter.to, 'one')}`;
    case 'stat':
      return `with ${STAT_NAMES[filter.stat]} ${COMPARISONS[filter.compare]} ${amount(n, filter.amount)}`;
    case 'is':
      return `among ${things(n, filter.among, 'many')}`;
    case 'related':
      return `${LINKS[filter.relation]} ${things(n, filter.among, 'one')}`;
    case 'zone':
      return inZones(filter.zones);
    case 'playedFrom':
      return `played from ${zoneNames(filter.zones)}`;
    case 'not':
      return filter.filter.kind === 'is'
        ? `other than ${things(n, filter.filter.among, 'many')}`
        : `not ${quality(n, filter.filter)}`;
    case 'any':
      return `either ${list(
        filter.of.map((each) => qualities(n, each)),
        'or',
      )}`;
    case 'where':
      n.names.set(filter.name, 'it');
      return `for which ${condition(n, filter.condition)}`;
  }
}

export function qualities(n: Narrator, filters: Filter[]): string {
  if (filters.some(({ kind }) => kind === 'type')) return described(n, filters, 'one');
  return (
    list(
      filters.map((filter) => quality(n, filter)),
      'and',
    ) || 'there'
  );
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
  const form = quantity === 'many' ? 1 : 0;
  const before: string[] = [];
  const nouns: string[] = [];
  const after: string[] = [];
  for (const filter of filters) {
    const word = adjective(filter);
    if (filter.kind === 'type') nouns.push(NOUNS[filter.type][form]);
    else if (word) before.push(word);
    else if (filter.kind === 'any') after.push(`that ${form ? 'are' : 'is'} ${quality(n, filter)}`);
    else after.push(quality(n, filter));
  }
  const head = phrase(...before, nouns.join(' ') || (form ? `${noun}s` : noun), place, after.join(', '));
  return quantity === 'one' ? withArticle(head) : quantity === 'all' ? `every ${head}` : head;
}

function zoned(n: Narrator, { zones, filters }: Selector & { kind: 'all' }, quantity: Quantity): string {
  const [zone] = zones;
  if (zone === 'board' && zones.length === 1) return described(n, filters, quantity);
  const yours = filters.find(
    (each) => each.kind === 'related' && each.relation === 'owner' && each.among.kind === 'you',
  );
  if (!yours || zones.includes('board') || zones.includes('chain'))
    return described(n, filters, quantity, 'card', inZones(zones));
  const others = filters.filter((each) => each !== yours);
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
      return n.names.get(selector.name) ?? 'what was picked earlier';
    case 'event':
      n.remarks.add('Whatever is taken from an event is fixed when that event happens (359.3.f.3).');
      return n.names.get(`${selector.name} ${selector.role}`) ?? ROLE_NAMES[selector.role];
    case 'all':
      return zoned(n, selector, quantity);
    case 'players':
      return described(n, selector.filters, quantity, 'player').replace('enemy player', 'opponent');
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
      return `${described(n, selector.filters, quantity)} among ${things(n, selector.of, 'many')}`;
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
