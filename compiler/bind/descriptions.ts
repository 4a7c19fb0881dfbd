/** A noun with its adjectives and qualifiers becomes filters, and the zones in which to look. */
import type * as T from '../../grammar/text/index.ts';
import type { Filter, GroupRule, Selector, Zone } from '../../runtime/abilities/index.ts';
import type { Binder, Meaning, Sort } from './binder.ts';
import { DOMAINS, ZONES } from '../../runtime/abilities/index.ts';
import { againstEach, bindAmount } from './amounts.ts';
import {
  OBJECT_SORTS,
  PLACE_SORTS,
  isSame,
  newName,
  overlap,
  refuse,
  spanOf,
  unsupported,
  wordsOf,
} from './binder.ts';
import { bindCondition } from './conditions.ts';
import { keywordNamed } from './keywords.ts';
import { bindPatterns } from './patterns.ts';
import { bindArea, currentEvent } from './places.ts';
import { mention, previousOf, refer, referToDone } from './referents.ts';
import { outcomeFor } from './rounds.ts';
import { asFilters, asSet } from './selectors.ts';
import {
  SELF,
  YOU,
  allOf,
  anyOf,
  bound,
  compare,
  count,
  filtered,
  fixed,
  having,
  is,
  matches,
  not,
  ofType,
  related,
} from './shorthand.ts';
import { suggestion } from './spelling.ts';

export interface Description {
  filters: Filter[];
  sorts: Sort[];
  /** The zones that its words name. */
  zones: Zone[];
  /** Where such things are when no zone is named (355.9.a). Empty for "a card". */
  usual: Zone[];
  plural: boolean;
  /** Whether its words put it in a zone off the board. */
  offBoard: boolean;
  side?: 'friendly' | 'enemy';
  group: GroupRule[];
  /** It is drawn from these and not from a zone. */
  among?: Meaning & { group?: { picks: string[]; revealed: boolean } };
  extreme?: { stat: T.StatWord; end: 'highest' | 'lowest' };
  /** It names a place that the thing is not at: 811.1.d.2 does not hold it to a battlefield. */
  elsewhere?: true;
}

export interface Reading {
  /** Binds "at a battlefield" in some other way than as a plain restriction. Gives nothing to leave it plain. */
  onPlace?: (qualifier: T.Qualifier & { kind: 'place' }, into: Description) => Filter[] | undefined;
  /** A zone means the one that the card is played from. */
  played?: boolean;
  /** It describes the subject of an event, which may go from one place to another. */
  ofEvent?: true;
  /** Several are picked, so "the same" ties them to each other. */
  several?: boolean;
  /** Whose friends and enemies are meant. */
  viewpoint?: Selector;
  /** The name that the choice will be bound to. */
  name?: string;
}

const MAIN: Sort[] = ['unit', 'gear', 'spell'];
const NOUNS: Record<T.Noun, { filters: Filter[]; sorts: Sort[]; usual: Zone[] }> = {
  unit: { filters: [ofType('unit')], sorts: ['unit'], usual: ['board'] },
  gear: { filters: [ofType('gear')], sorts: ['gear'], usual: ['board'] },
  spell: { filters: [ofType('spell')], sorts: ['spell'], usual: ['chain'] },
  rune: { filters: [ofType('rune')], sorts: ['rune'], usual: ['board'] },
  legend: { filters: [ofType('legend')], sorts: ['legend'], usual: ['board'] },
  battlefield: { filters: [ofType('battlefield')], sorts: ['battlefield'], usual: ['board'] },
  card: { filters: [ofType('card')], sorts: MAIN, usual: [] },
  permanent: { filters: [ofType('permanent')], sorts: ['unit', 'gear'], usual: ['board'] },
  ability: { filters: [ofType('ability')], sorts: ['ability'], usual: ['chain'] },
  activated: { filters: [ofType('activated')], sorts: ['ability'], usual: ['chain'] },
  triggered: { filters: [ofType('triggered')], sorts: ['ability'], usual: ['chain'] },
  token: { filters: [{ kind: 'status', status: 'token' }], sorts: ['unit', 'gear'], usual: ['board'] },
  champion: { filters: [{ kind: 'status', status: 'champion' }], sorts: ['unit'], usual: ['board'] },
  thing: { filters: [], sorts: OBJECT_SORTS, usual: ['board'] },
  buff: { filters: [{ kind: 'status', status: 'buffed' }], sorts: ['unit'], usual: ['board'] },
  player: { filters: [], sorts: ['player'], usual: [] },
  opponent: { filters: [{ kind: 'side', side: 'enemy', to: YOU }], sorts: ['player'], usual: [] },
  ally: {
    filters: [{ kind: 'side', side: 'friendly', to: YOU }, not(is(YOU))],
    sorts: ['player'],
    usual: [],
  },
  location: { filters: [], sorts: PLACE_SORTS, usual: [] },
  base: { filters: [ofType('base')], sorts: ['base'], usual: [] },
};

const LEAVING_EVENTS = new Set(['kill', 'banish', 'returnToHand', 'recycle', 'leave', 'discard']);
const UNIT_ONLY = new Set<T.Adjective>([
  'stunned',
  'buffed',
  'damaged',
  'attacking',
  'defending',
  'inCombat',
  'alone',
  'oneOnOne',
  'mighty',
  'equipped',
]);
const PLACE_ONLY = new Set<T.Adjective>(['occupied', 'open', 'uncontrolled']);

export const isPlaces = (sorts: Sort[]): boolean => sorts.every((sort) => PLACE_SORTS.includes(sort));

export function knownTag(b: Binder, name: T.Name): string {
  if (b.vocabulary.tags.has(name.name)) return name.name;
  const known = [...b.vocabulary.tags, ...b.vocabulary.tokens.keys(), ...DOMAINS];
  return refuse(b, name, 'unknown-name', `"${name.name}" is not a known tag, domain or token`, {
    label: `a new tag is declared with: tags ${name.name}`,
    ...suggestion(name.name, known),
  });
}

function nameFilter(b: Binder, name: T.Name): Filter {
  const domain = DOMAINS.find((candidate) => candidate === name.name);
  if (domain) return { kind: 'domain', domain };
  if (!b.vocabulary.tags.has(name.name) && b.vocabulary.tokens.has(name.name))
    return { kind: 'name', name: name.name };
  return { kind: 'tag', tag: knownTag(b, name) };
}

/** The kinds of thing that the nouns allow, before any qualifier is read. */
function headOf(
  b: Binder,
  qualifiers: T.Qualifier[],
): Pick<Description, 'sorts' | 'usual' | 'plural'> | undefined {
  const heads = qualifiers.flatMap((qualifier) => {
    if (qualifier.kind === 'noun')
      return [{ ...NOUNS[qualifier.noun], plural: qualifier.plural, named: false }];
    if (qualifier.kind === 'parameter') return [{ ...NOUNS.permanent, plural: true, named: false }];
    if (qualifier.kind === 'name') {
      const { name, plural } = qualifier.name;
      const sorts: Sort[] =
        b.vocabulary.tokens.get(name)?.types ?? (name === 'Equipment' ? ['gear'] : ['unit', 'gear']);
      return [{ sorts, usual: ['board'] satisfies Zone[], plural, named: true }];
    }
    if (qualifier.kind !== 'any') return [];
    const options = qualifier.options.flatMap((option) => headOf(b, option) ?? []);
    if (options.length < qualifier.options.length) return [];
    const named = qualifier.options.flat().every((one) => one.kind === 'name');
    const merged = {
      sorts: [...new Set(options.flatMap(({ sorts }) => sorts))],
      usual: [...new Set(options.flatMap(({ usual }) => usual))],
    };
    return [{ ...merged, plural: options.some(({ plural }) => plural), named }];
  });
  const nouns = heads.some(({ named }) => !named) ? heads.filter(({ named }) => !named) : heads;
  const [first] = nouns;
  if (!first) return undefined;
  const facedown = qualifiers.some((one) => one.kind === 'adjective' && one.adjective === 'facedown');
  const sorts = first.sorts.filter((sort) => nouns.every((noun) => noun.sorts.includes(sort)));
  const usual: Zone[] = facedown
    ? ['facedown']
    : nouns.some((noun) => noun.usual.length === 0)
      ? []
      : first.usual;
  return { sorts: sorts.length ? sorts : first.sorts, usual, plural: nouns.some(({ plural }) => plural) };
}

export const sortsNamed = (b: Binder, qualifiers: T.Qualifier[]): Sort[] | undefined =>
  headOf(b, qualifiers)?.sorts;

function otherThan(b: Binder, node: T.Node, into: Description): Filter[] {
  if (into.sorts.includes('player')) return [not(is(b.writing.round ?? YOU))];
  const places = isPlaces(into.sorts);
  const previous = previousOf(
    b,
    places ? [...PLACE_SORTS, 'unit', 'gear'] : into.sorts,
    into.side,
    into.offBoard,
  );
  const couldBeSelf = !places && !b.keyword && overlap(b.speaker, into.sorts) && !b.speaker.includes('spell');
  if (couldBeSelf && previous?.selector.kind === 'event') {
    const { name } = previous.selector;
    const left = b.events.some(
      (event) => event.name === name && event.patterns.every(({ event: type }) => LEAVING_EVENTS.has(type)),
    );
    // What has just left the board cannot be among them anyway.
    if (left) return [not(is(SELF))];
    if (into.plural) {
      refuse(
        b,
        node,
        'ambiguous-reference',
        `"${wordsOf(b, node)}" could mean other than me, or other than "${wordsOf(b, previous)}"`,
        {
          label: 'write "units other than me" or "units other than it"',
          related: [previous.span],
        },
      );
    }
  }
  if (previous) b.references.push({ span: spanOf(b, node), referents: [previous.span] });
  const pending = previous?.pendingIn === b.writing.late;
  if (!pending) previous?.prepare?.();
  else if (!couldBeSelf) return [];
  if (places) {
    const isPlace = previous ? isPlaces(previous.sorts) : false;
    if (!previous && !overlap(b.speaker, ['unit', 'gear', 'battlefield'])) return noOther(b, node);
    return [
      not(is(previous && isPlace ? previous.selector : related('location', previous?.selector ?? SELF))),
    ];
  }
  // A token that has yet to enter cannot be among them either.
  if (previous && !(couldBeSelf && pending)) return [not(is(previous.selector))];
  if (b.isEffectText && !into.sorts.includes('unit')) return [not(is({ kind: 'grantor' }))];
  return overlap(b.speaker, into.sorts) || b.keyword ? [not(is(SELF))] : noOther(b, node);
}

function noOther(b: Binder, node: T.Node): never {
  return refuse(
    b,
    node,
    'nothing-to-refer-to',
    `"${wordsOf(b, node)}" means other than something, but nothing of its kind comes before it`,
  );
}

function adjectiveFilters(
  b: Binder,
  qualifier: T.Qualifier & { kind: 'adjective' },
  into: Description,
  reading: Reading,
): Filter[] {
  const { adjective } = qualifier;
  if (adjective === 'friendly' || adjective === 'enemy') {
    // 740.1: these are said of the card's own side, but "each player kills a friendly unit" is seldom meant so.
    if (b.writing.round && b.writing.actor && !reading.viewpoint) {
      refuse(
        b,
        qualifier,
        'ambiguous-reference',
        `"${wordsOf(b, qualifier)}" could be seen from your side or from each player's`,
        {
          label: 'write "you control", "they control" or "they don\'t control"',
          rule: '740.1',
        },
      );
    }
    return [{ kind: 'side', side: adjective, to: reading.viewpoint ?? YOU }];
  }
  if (adjective === 'other') return otherThan(b, qualifier, into);
  if (adjective === 'facedown') return [{ kind: 'zone', zones: ['facedown'] }];
  const wanted: Sort[] | null = UNIT_ONLY.has(adjective)
    ? ['unit']
    : PLACE_ONLY.has(adjective)
      ? PLACE_SORTS
      : null;
  if (wanted && !overlap(into.sorts, wanted)) {
    refuse(
      b,
      qualifier,
      'impossible-filter',
      `only a ${wanted[0]} can be "${wordsOf(b, qualifier)}", so this describes nothing`,
    );
  }
  return [{ kind: 'status', status: adjective }];
}

function sameController(b: Binder, qualifier: T.Qualifier, into: Description, reading: Reading): Filter[] {
  if (reading.several) {
    into.group.push({ kind: 'same', relation: 'controller' });
    return [];
  }
  const previous = previousOf(b, ['unit', 'gear'], undefined) ?? noOther(b, qualifier);
  return [having('controller', related('controller', previous.selector))];
}

function whereFilter(b: Binder, node: T.Node, condition: T.Condition, into: Description): Filter[] {
  const name = newName(b, 'place');
  const { where, mentions } = b;
  b.where = isPlaces(into.sorts) ? bound(name) : null;
  b.mentions = [...mentions];
  mention(b, node, { selector: bound(name), sorts: into.sorts, plural: false, zones: [] });
  const filter: Filter = { kind: 'where', name, condition: bindCondition(b, condition) };
  Object.assign(b, { where, mentions });
  return [filter];
}

function happenedFilter(
  b: Binder,
  qualifier: T.Qualifier & { kind: 'happened' },
  into: Description,
): Filter[] {
  const name = newName(b, 'each');
  const it: T.Phrase = { kind: 'it' };
  const { actor, deed } = qualifier;
  const places = isPlaces(into.sorts);
  const { mentions } = b;
  b.mentions = [...mentions];
  b.clause++;
  mention(b, qualifier, { selector: bound(name), sorts: into.sorts, plural: false, zones: [] });
  const whole: T.Deed = !actor
    ? deed
    : places
      ? {
          ...deed,
          modifiers: [{ kind: 'place', preposition: 'at', place: { kind: 'there' } }, ...deed.modifiers],
        }
      : { ...deed, object: it };
  const found = bindPatterns(b, { kind: 'deed', subject: actor ?? it, deeds: [whole] }, 'history');
  b.mentions = mentions;
  if (!found.duration)
    unsupported(b, qualifier, 'needs "this turn": the game remembers only the present turn');
  // 124: a card that is now in a trash or a hand is the object that the event's subject became.
  const isIt = (filter: Filter): boolean => isSame(filter, is(bound(name)));
  const patterns = found.patterns.map((pattern) =>
    into.offBoard && pattern.subject?.some(isIt)
      ? { ...pattern, subject: pattern.subject.filter((one) => !isIt(one)), became: [is(bound(name))] }
      : pattern,
  );
  const history = compare({ kind: 'history', of: patterns, measure: 'times' }, '>=', fixed(found.times ?? 1));
  return [{ kind: 'where', name, condition: history }];
}

function placeFilters(
  b: Binder,
  qualifier: T.Qualifier & { kind: 'place' },
  into: Description,
  reading: Reading,
): Filter[] {
  const special = reading.onPlace?.(qualifier, into);
  if (special) return special;
  const { place } = qualifier;
  const apart = /^different /i.test(wordsOf(b, place));
  if (place.kind === 'described' && (place.determiner.kind === 'same' || apart) && reading.several) {
    into.group.push({ kind: apart ? 'different' : 'same', relation: 'location' });
    const { filters } = describe(b, place.qualifiers.slice(apart ? 1 : 0));
    return [having('location', { kind: 'locations', filters })];
  }
  if (apart) unsupported(b, place, 'can be said only of several things that are chosen');
  if (
    place.kind === 'described' &&
    place.qualifiers.some((one) => one.kind === 'adjective' && one.adjective === 'other')
  ) {
    into.elsewhere = true;
  }
  const area = bindArea(b, place);
  if (area.places && !overlap(into.sorts, ['unit', 'gear', 'rune', 'battlefield'])) {
    refuse(
      b,
      qualifier,
      'impossible-filter',
      `only a permanent can be "${wordsOf(b, qualifier)}", so this describes nothing`,
    );
  }
  if (area.places) {
    if (place.kind === 'zone') into.elsewhere = true;
    return [having('location', area.places)];
  }
  if (reading.played) return [{ kind: 'playedFrom', zones: area.zones }];
  into.zones = area.zones;
  return area.filters;
}

function filtersOf(b: Binder, qualifier: T.Qualifier, into: Description, reading: Reading): Filter[] {
  switch (qualifier.kind) {
    case 'noun':
      return NOUNS[qualifier.noun].filters;
    case 'name':
      return [nameFilter(b, qualifier.name)];
    case 'adjective':
      return adjectiveFilters(b, qualifier, into, reading);
    case 'not':
      return [not(allOf(filtersOf(b, qualifier.qualifier, { ...into }, {})))];
    case 'any':
      return anyOf(
        qualifier.options.map((option) => {
          // A place that is only one of several possibilities is a plain restriction.
          const plain = qualifier.options.length > 1 ? { ...reading, onPlace: undefined } : reading;
          const filters = option.flatMap((one) => filtersOf(b, one, into, plain));
          // In "a gear, unit, or facedown card", each is looked for in its own zone.
          const usual = into.usual.length > 1 ? headOf(b, option)?.usual : undefined;
          return usual?.includes('board') && into.usual.includes('facedown')
            ? [...filters, { kind: 'zone', zones: usual }]
            : filters;
        }),
      );
    case 'place':
      return placeFilters(b, qualifier, into, reading);
    case 'playedFrom':
      into.zones = ['chain', 'board'];
      return [{ kind: 'playedFrom', zones: bindArea(b, qualifier.place).zones }];
    case 'everywhere':
      if (wordsOf(b, qualifier).toLowerCase() === 'everywhere') into.zones = [...ZONES];
      return [];
    case 'named':
    case 'namedTag':
      return [{ kind: 'named', what: qualifier.kind === 'named' ? 'name' : 'tag' }];
    case 'movedToOrFrom': {
      const name = currentEvent(b, qualifier, 'move');
      return [
        is({
          kind: 'union',
          of: [
            { kind: 'event', name, role: 'at' },
            { kind: 'event', name, role: 'from' },
          ],
        }),
      ];
    }
    case 'wasUncontrolled': {
      const previous: Selector = {
        kind: 'event',
        name: currentEvent(b, qualifier, 'conquer'),
        role: 'previousController',
      };
      return [
        { kind: 'where', name: newName(b, 'place'), condition: compare(count(previous), '=', fixed(0)) },
      ];
    }
    case 'notYetChosen':
      return reading.name
        ? [not(is(bound(`${reading.name}.so far`)))]
        : unsupported(b, qualifier, 'belongs on something that is chosen');
    case 'controlledBy':
    case 'playedBy':
      if (qualifier.by.kind === 'described' && qualifier.by.determiner.kind === 'same')
        return sameController(b, qualifier, into, reading);
      return [having('controller', asSet(b, qualifier.by, { sorts: ['player'] }).selector)];
    case 'ownedBy':
      return [having('owner', asSet(b, qualifier.by, { sorts: ['player'] }).selector)];
    case 'attachedTo':
      return [having('host', asSet(b, qualifier.by, { sorts: ['unit'] }).selector)];
    case 'holder':
      return [
        having(
          'holder',
          filtered({ kind: 'all', zones: [...ZONES], filters: [] }, asFilters(b, qualifier.by, {}).filters),
        ),
      ];
    case 'chosenBy':
      return [is(related('targets', asSet(b, qualifier.by, {}).selector))];
    case 'chooses': {
      const { what, andNo } = qualifier;
      const chosen = having(
        'targets',
        asSet(b, what, { sorts: ['unit', 'gear', 'rune', 'legend', 'battlefield', 'spell', 'ability'] })
          .selector,
      );
      return andNo ? [chosen, not(having('targets', asSet(b, andNo, {}).selector))] : [chosen];
    }
    case 'fighting': {
      const inCombat: Filter = { kind: 'status', status: 'inCombat' };
      const name = newName(b, 'each');
      const opposed: Filter = { kind: 'side', side: 'enemy', to: bound(name) };
      return [
        inCombat,
        { kind: 'where', name, condition: matches(asSet(b, qualifier.by, {}).selector, [inCombat, opposed]) },
      ];
    }
    case 'friendlyTo':
      // "A spell that chooses units friendly to it" is said only of the spell being paid for.
      return [
        {
          kind: 'side',
          side: 'friendly',
          to: qualifier.by.kind === 'it' ? bound('candidate') : asSet(b, qualifier.by, {}).selector,
        },
      ];
    case 'otherThan':
      return [not(is(asSet(b, qualifier.by, {}).selector))];
    case 'parameter':
      return [is({ kind: 'selectorParameter' })];
    case 'shares':
      return [{ kind: 'shares', what: qualifier.what, with: asSet(b, qualifier.by, {}).selector }];
    case 'differentControllers':
      if (!reading.several) unsupported(b, qualifier, 'can be said only of several things that are chosen');
      into.group.push({ kind: 'different', relation: 'controller' });
      return [];
    case 'sameName':
      return [{ kind: 'sameName', as: asSet(b, qualifier.by, {}).selector }];
    case 'among': {
      const { by } = qualifier;
      const isPronoun = by.kind === 'it' || by.kind === 'they';
      const among = isPronoun
        ? refer(b, by, {}, (one) => one.plural || one.group !== undefined)
        : asSet(b, by, {});
      if (overlap(among.sorts, into.sorts)) into.among = among;
      else if (among.sorts.includes('unit') && into.sorts.includes('gear'))
        return [having('host', among.selector)];
      else refuse(b, qualifier, 'impossible-filter', `no such thing is "${wordsOf(b, qualifier)}"`);
      return [];
    }
    case 'banishedWith':
      if (qualifier.by.kind !== 'self')
        unsupported(b, qualifier, 'can refer only to this card: write "banished with this"');
      into.among = { selector: { kind: 'linked' }, sorts: into.sorts, plural: true, zones: ['banishment'] };
      return [];
    case 'affected': {
      const done = referToDone(b, qualifier, qualifier.verb);
      into.among = { ...done.meaning, selector: outcomeFor(b, done, qualifier.actor) };
      return [];
    }
    case 'keyword':
      if (qualifier.keyword.value)
        unsupported(
          b,
          qualifier.keyword,
          'cannot have its number here: a description asks only whether the keyword is there',
        );
      return [{ kind: 'keyword', name: keywordNamed(b, qualifier.keyword).name }];
    case 'stat':
      if (qualifier.stat === 'might' && !into.sorts.includes('unit')) {
        refuse(b, qualifier, 'impossible-filter', 'only a unit has Might, so this describes nothing', {
          rule: '143.2',
        });
      }
      return [
        {
          kind: 'stat',
          stat: qualifier.stat,
          compare: qualifier.bound.compare,
          amount: bindAmount(b, againstEach(qualifier.bound)),
        },
      ];
    case 'total':
      if (!reading.several || qualifier.bound.compare !== '<=')
        unsupported(b, qualifier, 'can limit only several things that are chosen, as "or less"');
      into.group.push({ kind: 'total', stat: qualifier.stat, atMost: bindAmount(b, qualifier.bound.amount) });
      return [];
    case 'extreme':
      into.extreme = { stat: qualifier.stat, end: qualifier.end };
      return [];
    case 'happened':
      return happenedFilter(b, qualifier, into);
    case 'where':
      return whereFilter(b, qualifier, qualifier.condition, into);
  }
}

const OPPOSED: [string, string][] = [
  ['"side":"enemy","to":{"kind":"you"}', '"side":"friendly","to":{"kind":"you"}'],
  ['"side":"enemy","to":{"kind":"you"}', '{"kind":"related","relation":"controller","among":{"kind":"you"}}'],
  ['"status":"ready"', '"status":"exhausted"'],
  ['"status":"attacking"', '"status":"defending"'],
  ['"status":"open"', '"status":"occupied"'],
];

/** Refuses a description that nothing could ever fit. */
export function checkPossible(b: Binder, node: T.Node, { filters, sorts }: Description): void {
  const plain = filters
    .filter(({ kind }) => kind === 'side' || kind === 'status' || kind === 'related')
    .map((filter) => JSON.stringify(filter));
  const has = (part: string): boolean =>
    plain.some((filter) =>
      part.startsWith('{') ? filter === part : filter.includes(part) && !filter.includes('"related"'),
    );
  const all = filters.map((filter) => JSON.stringify(filter));
  const denied = filters.some(
    (filter) => filter.kind === 'not' && all.includes(JSON.stringify(filter.filter)),
  );
  if (denied || (!sorts.includes('player') && OPPOSED.some(([one, other]) => has(one) && has(other)))) {
    refuse(
      b,
      node,
      'impossible-filter',
      `nothing can be "${wordsOf(b, node)}": its parts rule each other out`,
    );
  }
}

function sideOf(qualifiers: T.Qualifier[]): Description['side'] {
  for (const one of qualifiers) {
    if (one.kind === 'adjective' && (one.adjective === 'friendly' || one.adjective === 'enemy'))
      return one.adjective;
    if (one.kind === 'controlledBy' && one.by.kind === 'you') return 'friendly';
  }
  return undefined;
}

/** `of` gives the sorts for qualifiers that have no noun of their own, as in "if it is stunned". */
export function describe(
  b: Binder,
  qualifiers: T.Qualifier[],
  reading: Reading = {},
  of?: Sort[],
): Description {
  const head = headOf(b, qualifiers);
  const side = sideOf(qualifiers);
  const into: Description = {
    filters: [],
    zones: [],
    group: [],
    sorts: of ?? OBJECT_SORTS,
    usual: [],
    plural: false,
    offBoard: qualifiers.some(
      (one) =>
        one.kind === 'among' ||
        (one.kind === 'place' &&
          one.place.kind === 'or' &&
          one.place.of.every(({ kind }) => kind === 'zone')) ||
        (one.kind === 'place' &&
          one.place.kind === 'zone' &&
          one.place.zone !== 'base' &&
          one.place.zone !== 'board'),
    ),
    ...head,
    ...(side && { side }),
  };
  const [, second] = qualifiers.filter(({ kind }) => kind === 'place');
  if (second && !reading.played && !reading.ofEvent)
    refuse(b, second, 'impossible-filter', 'nothing is in two places at once');
  into.filters = qualifiers.flatMap((qualifier) => filtersOf(b, qualifier, into, reading));
  const tagOnly =
    head && !/"kind":"(noun","noun|parameter)"/.test(JSON.stringify(qualifiers)) && into.sorts.length > 1;
  // Legends and signature spells carry tags too, but "a Poro" is a permanent.
  if (tagOnly && !of) into.filters.push(ofType('permanent'));
  if (JSON.stringify(into.filters).includes('"name":"candidate"') && !into.sorts.includes('unit')) {
    into.filters = [
      { kind: 'where', name: 'candidate', condition: matches(bound('candidate'), into.filters) },
    ];
  }
  return into;
}
