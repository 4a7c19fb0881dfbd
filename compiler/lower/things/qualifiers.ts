/** The qualifiers of a description, each as filters. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Filter, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import { counterIn, isCounterStat, ZONES, isMight, DOMAINS } from '../../../runtime/abilities/index.ts';
import { againstEach, bindAmount } from './amounts.ts';
import { newName, overlap, refuse, stray, unsupported, wordsOf } from '../../resolve/context.ts';
import { bindCondition, boundOf } from './conditions.ts';
import { describe } from './descriptions.ts';
import {
  checkNamed,
  headOf,
  isDefinite,
  keywordNamed,
  keywordNames,
  nameFilter,
  NOUNS,
} from '../../resolve/nouns.ts';
import { bindArea, currentEvent, playedFrom } from './places.ts';
import { mention, previousOf, refer, referToDone } from '../../resolve/referents.ts';
import { asFilters, asSet, join } from './selectors.ts';
import {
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
  union,
} from '../../resolve/shorthand.ts';
import { noOther, otherThan } from '../../resolve/others.ts';
import { isSame, says, saysKind } from '../../resolve/search.ts';
import type { Description, Reading } from '../../resolve/described.ts';
import { isPlaces } from '../../resolve/described.ts';
import { outcomeFor, shownThings } from './outcomes.ts';
import { hasLeft, LEAVING_EVENTS, noteAtStart, originOf } from '../../resolve/past.ts';
import { isDescribed, nodesIn } from '../../resolve/rewriting.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { checkBearer, isDefined, termFilter } from '../../resolve/defined-words.ts';
import { adjectiveFilters, viewpointOf } from './adjectives.ts';
import { earlierFilters, happenedFilter, takeFromEvent } from './participles.ts';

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
  mention(
    b,
    node,
    { selector: bound(name), sorts: into.sorts, plural: false, zones: [] },
    { sided: into.side !== undefined, ...(into.plural && { each: true }) },
  );
  const filter: Filter = { kind: 'where', name, condition: bindCondition(b, condition) };
  Object.assign(b, { where, mentions });
  if (!into.sorts.includes('player')) return [filter];
  // After "whoever revealed the card with the highest cost", that card is "it".
  const best = nodesIn(condition, isDescribed, ['qualifiers']).find((one) =>
    saysKind(one.qualifiers, 'extreme'),
  );
  if (best) mention(b, best, { ...asSet(b, best, {}), plural: false });
  // Only those who were asked did or didn't.
  const asked = saysKind(condition, 'did', 'couldNot') ? b.lastAttempt?.among : undefined;
  const isSaid = asked?.kind === 'players' && asked.filters.length === 0;
  return asked && !isSaid ? [is(asked), filter] : [filter];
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
  const apart =
    place.kind === 'described' &&
    place.determiner.kind === 'bare' &&
    says(place.qualifiers[0], (word) => 'different' in word);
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
  if (reading.played && place.kind === 'zone' && place.zone !== 'base') return playedFrom(b, place);
  const area = bindArea(b, place);
  if (area.places && !overlap(into.sorts, ['unit', 'gear', 'rune', 'battlefield'])) {
    refuse(
      b,
      qualifier,
      'impossible-filter',
      `only a permanent can be "${wordsOf(b, qualifier)}", so this describes nothing`,
    );
  }
  if (
    area.places &&
    into.sorts.includes('unit') &&
    into.sorts.length < 4 &&
    overlap(into.sorts, ['rune', 'legend'])
  )
    unsupported(
      b,
      qualifier,
      'cannot be said of all of this list: name each kind of thing with its own "your" or "a"',
    );
  if (area.places) {
    if (place.kind === 'zone') into.elsewhere = true;
    return [having('location', area.places)];
  }
  if (reading.played) return playedFrom(b, place);
  if (place.kind === 'zone' && place.end) {
    if (place.end !== 'top') unsupported(b, place, 'is not somewhere that a card can be taken from');
    if (reading.several) unsupported(b, place, 'is one card: write "the top 3 cards of"');
    into.among = asSet(
      b,
      { kind: 'top', count: { kind: 'number', value: 1 }, deck: place, span: place.span },
      {},
    );
  }
  into.zones = area.zones;
  return area.filters;
}

function relative(b: Binder, thing: T.Phrase, need: Need, { onOne }: Reading): Selector {
  const isOne = thing.kind === 'described' && thing.determiner.kind === 'one';
  return isOne && onOne ? onOne(thing, need) : asSet(b, thing, need).selector;
}

/** In "a gear or unit with 2 [M] or less", only the unit has Might to limit. */
function statFilters(
  b: Binder,
  { stat, bound: limit }: { stat: T.StatWord; bound: T.Bound },
  { isMixed, offBoard }: Description,
): Filter[] {
  // "A unit with less Might than its base Might" is compared with itself.
  const { amount } = limit;
  const isOwn = amount.kind === 'stat' && (amount.of.kind === 'it' || amount.of.kind === 'they') && !offBoard;
  if (isOwn && isMight(stat) && isMight(amount.stat) && amount.stat !== stat) {
    const name = newName(b, 'each');
    const own = (which: T.StatWord): Amount => ({ kind: 'stat', stat: which, of: bound(name), over: 'one' });
    return [{ kind: 'where', name, condition: compare(own(stat), limit.compare, own(amount.stat)) }];
  }
  const against = againstEach(limit);
  const filter: Filter = { kind: 'stat', stat, compare: limit.compare, amount: bindAmount(b, against) };
  const options = isMight(stat) && isMixed ? [[not(ofType('unit'))], [filter]] : [[filter]];
  // With no others, it has less than each of them.
  if (
    against !== amount &&
    filter.amount.kind === 'stat' &&
    filter.amount.over === 'lowest' &&
    limit.compare.startsWith('<')
  )
    options.push([
      { kind: 'where', name: newName(b, 'each'), condition: compare(count(filter.amount.of), '=', fixed(0)) },
    ]);
  return anyOf(options);
}

/** As filters alone, though it would otherwise say where to look. */
function asTest(b: Binder, qualifier: T.Qualifier, into: Description): Filter[] {
  const own: Description = { ...into, among: undefined, zones: [], group: [] };
  const filters = filtersOf(b, qualifier, own, {});
  if (own.group.length > 0 || own.extreme !== into.extreme)
    unsupported(b, qualifier, 'cannot be said the other way round');
  return [
    ...filters,
    ...(own.among ? [is(own.among.selector)] : []),
    ...(own.zones.length > 0 ? [{ kind: 'zone', zones: own.zones } as const] : []),
  ];
}

export function alikeTo({ what, different }: T.Qualifier & { kind: 'alike' }, other: Selector): Filter[] {
  const same: Filter =
    what === 'name'
      ? { kind: 'sameName', as: other }
      : what === 'tag' || what === 'domain' || what === 'type'
        ? { kind: 'shares', what, with: other }
        : {
            kind: 'stat',
            stat: what,
            compare: '=',
            amount: { kind: 'stat', stat: what, of: other, over: 'one' },
          };
  return [different ? not(same) : same];
}

function alikeFilters(
  b: Binder,
  qualifier: T.Qualifier & { kind: 'alike' },
  into: Description,
  { several }: Reading,
): Filter[] {
  const { what, different, span } = qualifier;
  if (!several) return alikeTo(qualifier, asSet(b, { kind: 'it', span }, {}).selector);
  if (what === 'tag' || what === 'domain' || what === 'type')
    into.group.push({ kind: different ? 'unshared' : 'shared', trait: what });
  else if (what === 'name' || what === 'might' || what === 'energy' || what === 'power')
    into.group.push({ kind: different ? 'different' : 'same', relation: what });
  else
    unsupported(
      b,
      qualifier,
      'can be said of several only for a name, a Might, a cost, a tag, a domain or a type',
    );
  return [];
}

/** What has died is looked back on as it was, so the board itself is asked. */
function stillOnBoard(b: Binder): Filter {
  const name = newName(b, 'each');
  return {
    kind: 'where',
    name,
    condition: matches({ kind: 'all', zones: ['board'], filters: [is(bound(name))] }, []),
  };
}

export function filtersOf(b: Binder, qualifier: T.Qualifier, into: Description, reading: Reading): Filter[] {
  switch (qualifier.kind) {
    case 'noun':
      return qualifier.noun === 'opponent'
        ? [{ kind: 'side', side: 'enemy', to: viewpointOf(b, qualifier) }]
        : NOUNS[qualifier.noun].filters;
    case 'name':
      return [nameFilter(b, qualifier.name)];
    case 'adjective':
      return adjectiveFilters(b, qualifier, into, reading);
    case 'not':
      if (qualifier.qualifier.kind === 'extreme')
        unsupported(b, qualifier, 'cannot be said the other way round: compare with "less Might than"');
      return [not(allOf(asTest(b, qualifier.qualifier, into)))];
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
    case 'playedTo':
      if (!reading.played && !reading.ofEvent)
        unsupported(
          b,
          qualifier,
          'can be said only of what a card costs or how it enters: it may have moved since',
        );
      return placeFilters(b, { ...qualifier, kind: 'place', preposition: 'at' }, into, reading);
    case 'playedFrom':
      into.zones = ['chain', 'board'];
      return playedFrom(b, qualifier.place);
    case 'everywhere':
      into.zones = [...ZONES];
      return [];
    case 'unrestricted':
      return [];
    case 'term':
      return [termFilter(b, qualifier.name, into.sorts)];
    case 'random':
      return reading.name ? [] : unsupported(b, qualifier, 'can be said only of something that is picked');
    case 'shown':
      into.among = shownThings(b, qualifier, into.sorts);
      return [];
    case 'namedTrait':
      if (!b.hasNaming)
        refuse(b, qualifier, 'nothing-to-refer-to', `no ${qualifier.what} has been named`, {
          label: `add "Name a ${qualifier.what}."`,
        });
      return [{ kind: 'named', what: qualifier.what }];
    case 'named':
    case 'namedTag':
      // With nothing named, "that name" is that of the last thing spoken of.
      if (!b.hasNaming && qualifier.kind === 'named')
        return [{ kind: 'sameName', as: asSet(b, { kind: 'it', span: qualifier.span }, {}).selector }];
      checkNamed(b, qualifier);
      return [{ kind: 'named', what: qualifier.kind === 'named' ? 'name' : 'tag' }];
    case 'endOfMove': {
      if (b.done.some(({ verb }) => verb === 'move' || verb === 'recall') && qualifier.ends.join() === 'from')
        return [is(originOf(b, qualifier, asSet(b, qualifier.by, { sorts: ['unit', 'gear'] }).selector))];
      const leaving = b.events.findLast(
        ({ patterns }) =>
          patterns.length > 0 && patterns.every(({ event }) => LEAVING_EVENTS.includes(event)),
      );
      if (leaving && qualifier.ends.join() === 'from')
        return [is(related('location', asSet(b, qualifier.by, { sorts: ['unit', 'gear'] }).selector))];
      const name = currentEvent(b, qualifier, 'move');
      return [is({ kind: 'union', of: qualifier.ends.map((role) => ({ kind: 'event', name, role })) })];
    }
    case 'wasControlled':
    case 'wasUncontrolled': {
      const previous: Selector = {
        kind: 'event',
        name: currentEvent(b, qualifier, 'conquer'),
        role: 'previousController',
      };
      if (into.sorts.includes('player')) return [is(previous)];
      const condition =
        qualifier.kind === 'wasControlled'
          ? matches(previous, asFilters(b, qualifier.by, { sorts: ['player'] }).filters)
          : compare(count(previous), '=', fixed(0));
      if (qualifier.kind === 'wasControlled' && qualifier.by.kind === 'described')
        mention(
          b,
          qualifier.by,
          { selector: previous, sorts: ['player'], plural: false, zones: [] },
          { weak: true, isRemote: true },
        );
      return [{ kind: 'where', name: newName(b, 'place'), condition }];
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
      return [having('host', relative(b, qualifier.by, { sorts: ['unit'] }, reading))];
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
      const { what, andNo, only } = qualifier;
      if (
        what.kind === 'described' &&
        what.determiner.kind !== 'one' &&
        ['exactly', 'bounded'].includes(what.determiner.kind) &&
        !only
      ) {
        const name = newName(b, 'each');
        const targets = filtered(
          related('targets', bound(name)),
          asFilters(b, { ...what, determiner: { kind: 'one' } }, {}).filters,
        );
        const [comparison, amount] = boundOf(b, what, what.determiner);
        if (!isSame([comparison, amount], ['>=', fixed(1)]))
          return [{ kind: 'where', name, condition: compare(count(targets), comparison, amount) }];
      }
      // A spell has resolved by the time that it has been played, and what it chose may have changed or moved.
      if (
        reading.settled &&
        !andNo &&
        what.kind === 'described' &&
        what.determiner.kind === 'one' &&
        what.qualifiers.some(({ kind }) => kind === 'place')
      ) {
        const modifiers: T.Modifier[] = [{ kind: 'duration', duration: { kind: 'turn' } }];
        const deed: T.Deed = { verbs: ['choose'], passive: false, object: what, modifiers };
        return happenedFilter(b, { kind: 'happened', deed, span: qualifier.span }, into);
      }
      // On a battlefield, "spells that choose an enemy unit" are seen from each spell's side.
      const { mentions } = b;
      b.mentions = [...mentions];
      if (b.speaker.join() === 'battlefield' && !into.side)
        mention(b, qualifier, { selector: bound('candidate'), sorts: ['spell'], plural: false, zones: [] });
      const chosen = having(
        'targets',
        asSet(b, what, { sorts: ['unit', 'gear', 'rune', 'legend', 'battlefield', 'spell', 'ability'] })
          .selector,
      );
      b.mentions = mentions;
      if (only && chosen.kind === 'related') {
        const name = newName(b, 'each');
        return [
          chosen,
          not({
            kind: 'where',
            name,
            condition: matches(related('targets', bound(name)), [not(is(chosen.among))]),
          }),
        ];
      }
      return andNo ? [chosen, not(having('targets', asSet(b, andNo, {}).selector))] : [chosen];
    }
    case 'fighting': {
      const inCombat: Filter = { kind: 'status', status: 'inCombat' };
      const name = newName(b, 'each');
      const opposed: Filter = { kind: 'side', side: 'enemy', to: bound(name) };
      const { by } = qualifier;
      if (by.kind === 'described' && (by.determiner.kind === 'exactly' || by.determiner.kind === 'bounded')) {
        const foes = filtered(asSet(b, { ...by, determiner: { kind: 'all' } }, {}).selector, [
          inCombat,
          opposed,
        ]);
        return [
          inCombat,
          { kind: 'where', name, condition: compare(count(foes), ...boundOf(b, by, by.determiner)) },
        ];
      }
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
      return [{ kind: 'sameName', as: relative(b, qualifier.by, {}, reading) }];
    case 'among': {
      const { by } = qualifier;
      const isPronoun = by.kind === 'it' || by.kind === 'they';
      if (by.kind === 'they' && by.taken === 'each')
        unsupported(b, qualifier, 'cannot be taken one by one here: start with "For each opponent,"');
      const among =
        isPronoun && b.mentions.some((one) => one.plural || one.group)
          ? refer(b, by, {}, (one) => one.plural || one.group !== undefined)
          : asSet(b, by, {});
      if (reading.ofEvent && by.kind === 'described' && !isDefinite(by) && among.zones.join() === 'chain')
        stray(b, qualifier);
      if (among.zones.includes('board')) into.offBoard = false;
      if (into.extreme && qualifier.word === 'among' && !isPronoun) into.amongAll = true;
      if (overlap(among.sorts, into.sorts)) into.among = among;
      else if (among.sorts.includes('unit') && into.sorts.includes('gear'))
        return [having('host', among.selector)];
      else refuse(b, qualifier, 'impossible-filter', `no such thing is "${wordsOf(b, qualifier)}"`);
      return [];
    }
    case 'banishedWith':
      if (
        qualifier.by.kind !== 'self' &&
        !(qualifier.by.kind === 'it' && b.mentions.some(({ selector }) => selector.kind === 'self'))
      )
        unsupported(b, qualifier, 'can refer only to this card: write "banished with this"');
      into.among = { selector: { kind: 'linked' }, sorts: into.sorts, plural: true, zones: ['banishment'] };
      return [];
    case 'affected': {
      if (qualifier.verb === 'banish' && b.hasBanishing && !b.done.some(({ verb }) => verb === 'banish'))
        return filtersOf(b, { kind: 'banishedWith', by: { kind: 'self', word: 'this' } }, into, reading);
      // With no such instruction, "the moved unit" is the one that the trigger is about.
      const isDone = [...b.remembered, ...b.done].some(({ verb }) => verb === qualifier.verb);
      if (!isDone && !qualifier.thisWay && takeFromEvent(b, qualifier.verb, into)) return [];
      // "A frostbitten unit" is one that has been this turn.
      if (!isDone && !qualifier.thisWay && isDefined(qualifier.verb))
        return happenedFilter(
          b,
          {
            kind: 'happened',
            deed: {
              verbs: [qualifier.verb],
              passive: true,
              modifiers: [{ kind: 'duration', duration: { kind: 'turn' } }],
            },
            span: qualifier.span,
          },
          into,
        );
      const done = referToDone(b, qualifier, qualifier.verb, qualifier.verb === 'choose' ? into.sorts : []);
      // "Killed this way" takes in every instruction that kills.
      const isAll = !qualifier.actor && qualifier.thisWay;
      const all = isAll
        ? b.done.filter(({ verb, script }) => verb === done.verb && script === done.script)
        : [done];
      const outcomes = all.map((one) => ({ ...one.meaning, selector: outcomeFor(b, one, qualifier.actor) }));
      into.among = join(outcomes);
      // "The killed unit" is a target already, when it is asked about for choosing another.
      if (all.length === 1 && !done.meaning.plural)
        b.origins.push({ noted: into.among.selector, early: done.meaning.selector });
      return qualifier.owner
        ? [having('owner', asSet(b, qualifier.owner, { sorts: ['player'] }).selector)]
        : [];
    }
    case 'keyword':
      if (qualifier.keyword.value)
        unsupported(
          b,
          qualifier.keyword,
          'cannot have its number here: a description asks only whether the keyword is there, unless it says "or more"',
        );
      // 811.5.a: a facedown card is no "card with [Hidden]", but it is what "a [Hidden] card" calls to mind.
      if (qualifier.beforeNoun && qualifier.keyword.name === 'Hidden')
        return [
          {
            kind: 'any',
            of: [[{ kind: 'keyword', name: 'Hidden' }], [{ kind: 'zone', zones: ['facedown'] }]],
          },
        ];
      return [{ kind: 'keyword', name: keywordNamed(b, qualifier.keyword).name }];
    case 'stat':
      if (isCounterStat(qualifier.stat)) checkBearer(b, qualifier, counterIn(qualifier.stat), into.sorts);
      if (isMight(qualifier.stat) && !into.sorts.includes('unit')) {
        refuse(b, qualifier, 'impossible-filter', 'only a unit has Might, so this describes nothing', {
          rule: RULE.might,
        });
      }
      return statFilters(b, qualifier, into);
    case 'wearing': {
      const name = newName(b, 'each');
      const worn = filtered(
        related('attachments', bound(name)),
        qualifier.name ? [nameFilter(b, qualifier.name)] : [],
      );
      const condition = compare(count(worn), ...boundOf(b, qualifier, qualifier.count));
      return [{ kind: 'where', name, condition }];
    }
    case 'keywordBound': {
      const { keyword, compare: comparison } = qualifier;
      const { name, parameters } = keywordNamed(b, keyword);
      if (!keyword.value || !parameters.includes('number'))
        return refuse(b, keyword, 'keyword-argument', `[${name}] has no number here to compare with`);
      const each = newName(b, 'each');
      const condition = compare(
        { kind: 'keywordValue', name, of: bound(each) },
        comparison,
        bindAmount(b, keyword.value),
      );
      return [
        { kind: 'keyword', name },
        { kind: 'where', name: each, condition },
      ];
    }
    case 'neutral':
      return [not({ kind: 'any', of: DOMAINS.map((domain) => [{ kind: 'domain', domain }]) })];
    case 'total':
      if (reading.several && reading.isCounted && qualifier.bound.compare === '>=') {
        into.group.push({
          kind: 'reaching',
          stat: qualifier.stat,
          atLeast: bindAmount(b, qualifier.bound.amount),
        });
        return [];
      }
      if (!reading.several || qualifier.bound.compare !== '<=')
        unsupported(b, qualifier, 'can limit only several things that are chosen, as "or less"');
      into.group.push({ kind: 'total', stat: qualifier.stat, atMost: bindAmount(b, qualifier.bound.amount) });
      return [];
    case 'extreme':
      into.extreme = { stat: qualifier.stat ?? 'might', end: qualifier.end };
      into.isStrict = qualifier.strict;
      return [];
    case 'alike':
      return alikeFilters(b, qualifier, into, reading);
    case 'was': {
      const then: Selector = {
        kind: 'all',
        zones: ['board'],
        filters: qualifier.qualifiers.flatMap((one) => asTest(b, one, into)),
      };
      const noted = noteAtStart(b, qualifier, then);
      return noted === then && !b.writing.slots
        ? unsupported(b, qualifier, 'looks back, but nothing has happened before it')
        : [is(noted)];
    }
    case 'remaining':
      if (qualifier.isOther && b.done.at(-1)?.verb === 'deal')
        unsupported(
          b,
          qualifier,
          'could be the others or those that survive: write "other" or "that survives"',
        );
      return qualifier.isOther && !b.mentions.some((one) => hasLeft(b, one))
        ? otherThan(b, qualifier, into, reading)
        : [];
    case 'ditto':
      return unsupported(b, qualifier, 'leaves out words that nothing before it supplies: write them out');
    case 'survivor': {
      const combat = b.events.findLast(
        ({ patterns }) =>
          patterns.length > 0 &&
          patterns.every(({ event }) => ['combatEnd', 'winCombat', 'loseCombat'].includes(event)),
      );
      if (combat && !b.done.some(({ verb }) => verb === 'deal'))
        return [having('location', { kind: 'event', name: combat.name, role: 'at' })];
      if (qualifier.isPresent && !b.done.some(({ verb }) => verb === 'deal')) return [stillOnBoard(b)];
      const dealt = referToDone(b, qualifier, 'deal');
      if (dealt.script === b.writing.late)
        unsupported(
          b,
          qualifier,
          'is known only once this has resolved: start its sentence with "Then do this:"',
        );
      // One whose damage was prevented has survived too.
      return [is(union([dealt.outcome(), dealt.meaning.selector])), stillOnBoard(b)];
    }
    case 'noKeywords':
      return [
        not({
          kind: 'any',
          of: keywordNames(b).map((name) => [{ kind: 'keyword', name }]),
        }),
      ];
    case 'happened': {
      // A spell "that chose a unit" is one that chooses it.
      const { deed, actor, span } = qualifier;
      if (
        !actor &&
        deed.object &&
        deed.verbs.join() === 'choose' &&
        deed.modifiers.length === 0 &&
        overlap(into.sorts, ['spell', 'ability'])
      )
        return filtersOf(b, { kind: 'chooses', what: deed.object, span }, into, reading);
      return earlierFilters(b, qualifier, into, reading) ?? happenedFilter(b, qualifier, into);
    }
    case 'where':
      return whereFilter(b, qualifier, qualifier.condition, into);
  }
}
