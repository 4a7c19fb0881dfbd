/** The words after the verb of a happening: where, when, by whom and with whom. */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  EventPattern,
  EventRole,
  Filter,
  RuleStep,
  Selector,
} from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { overlap, refuse, stray, unsupported, wordsOf } from '../../resolve/context.ts';
import { bindCondition, boundOf } from '../things/conditions.ts';
import { describe } from '../things/descriptions.ts';
import { refuseSpread, spreadOfPlace } from '../../resolve/spreads.ts';
import { bindArea, placeSorts, pointsAtThing } from '../things/places.ts';
import { headOf } from '../../resolve/nouns.ts';
import { apartFrom, mention } from '../../resolve/referents.ts';
import { asFilters, asSet, mentionRelatives } from '../things/selectors.ts';
import {
  aboutSelf,
  both,
  compare,
  count,
  filtered,
  having,
  HERE,
  is,
  matches,
  not,
  ofType,
  related,
  YOU,
} from '../../resolve/shorthand.ts';
import { type Work, add, placeFilters, introduce } from './patterns.ts';
import { holdsPart, isSame, saysAdjective, saysKind, saysNoun } from '../../resolve/search.ts';
import { offerOne } from '../things/choices.ts';
import { thereAre } from '../things/presence.ts';
import { unkilled } from '../things/properties.ts';
import { setAgent, setSubject } from './subjects.ts';

function isCompany(b: Binder, { qualifiers }: T.Phrase & { kind: 'described' }): boolean {
  const head = headOf(b, qualifiers);
  const isEnemy = qualifiers.some((one) => one.kind === 'adjective' && one.adjective === 'enemy');
  return head !== undefined && head.sorts.includes('unit') && head.usual.join() === 'board' && !isEnemy;
}

/** In "conquer with three Dogs in your base" or "with no cards in hand", they take no part: it says how things stand. */
function isState(what: T.Phrase): boolean {
  if (what.kind !== 'described') return false;
  const isElsewhere = what.qualifiers.some(
    (one) => one.kind === 'place' && one.preposition === 'at' && one.place.kind === 'zone',
  );
  return isElsewhere || saysNoun(what.qualifiers, 'rune');
}

/** What was played has left its zone by now. */
function asOrigin(filter: Filter): Filter {
  if (filter.kind === 'any') return { kind: 'any', of: filter.of.map((all) => all.map(asOrigin)) };
  return filter.kind === 'zone' ? { kind: 'playedFrom', zones: filter.zones } : filter;
}

const isAtMost = (phrase: T.Phrase): phrase is T.Phrase & { kind: 'described' } =>
  phrase.kind === 'described' &&
  phrase.determiner.kind === 'bounded' &&
  phrase.determiner.bound.compare !== '>=';

/** "You conquer with exactly one unit" counts those that are there. */
function setNumber(work: Work, what: T.Phrase & { kind: 'described' }, name: string): void {
  const { b, pattern } = work;
  const part = (role: EventRole): Selector => ({ kind: 'event', name, role });
  const { selector } = asSet(b, { ...what, determiner: { kind: 'all' } }, { sorts: ['unit'] });
  const theirs = filtered(selector, [having('location', part('at')), having('controller', part('player'))]);
  const condition = compare(count(theirs), ...boundOf(b, what, what.determiner));
  pattern.while = both(pattern.while, condition);
  mention(b, what, {
    selector: theirs,
    sorts: ['unit'],
    plural: describe(b, what.qualifiers).plural,
    zones: [],
  });
}

/** "A player's hand" and "its owner's hand" say nothing about whose card it is. */
const isAnyOwner = (owner: T.Phrase): boolean =>
  (owner.kind === 'possessed' && owner.what === 'owner' && owner.by.kind === 'it') ||
  isJustA(owner, 'player');

const isJustA = (phrase: T.Phrase, noun: T.Noun): boolean =>
  phrase.kind === 'described' &&
  phrase.determiner.kind === 'one' &&
  phrase.qualifiers.length === 1 &&
  saysNoun(phrase, noun);

const isOther = (one: T.Qualifier): boolean => one.kind === 'adjective' && one.adjective === 'other';

/** A move always ends at another place than it began, so "to another battlefield" says that it began at one. */
function onward({ b, pattern, doer }: Work, place: T.Phrase): T.Phrase {
  const isOwnOrigin =
    pattern.from !== undefined ||
    doer?.kind === 'self' ||
    !overlap(b.speaker, ['unit', 'gear', 'battlefield']);
  if (
    pattern.event !== 'move' ||
    place.kind !== 'described' ||
    !place.qualifiers.some(isOther) ||
    !isOwnOrigin
  )
    return place;
  const qualifiers = place.qualifiers.filter((one) => !isOther(one));
  if (saysNoun(qualifiers, 'battlefield')) pattern.from ??= [ofType('battlefield')];
  return { ...place, qualifiers };
}

export function setPlace(work: Work, preposition: T.Preposition, written: T.Phrase, leaving: boolean): void {
  const { b, pattern } = work;
  // Things that go together go to one place.
  const isOne =
    written.kind === 'described' &&
    written.determiner.kind === 'same' &&
    pattern.grouped &&
    pattern.event === 'move';
  const place: T.Phrase = isOne
    ? { ...written, determiner: { kind: 'one' } }
    : preposition === 'to'
      ? onward(work, written)
      : written;
  if (place.kind === 'anywhere') return;
  const least =
    place.kind === 'described' &&
    (work.purpose === 'history' || work.purpose === 'trigger') &&
    ['conquer', 'hold'].includes(pattern.event)
      ? leastOf(place.determiner)
      : undefined;
  // 472: a battlefield is scored once in a turn, so the times are the battlefields.
  if (least && place.kind === 'described') {
    if (work.purpose === 'history') work.result.times = least;
    else if (least > 1) pattern.nth = least;
    setPlace(work, preposition, { ...place, determiner: { kind: 'one' } }, leaving);
    return;
  }
  if (work.purpose === 'history') refuseSpread(b, spreadOfPlace(place));
  // Everything is at its own location, so "there" and "its battlefield" are about something else.
  const own =
    work.name && pointsAtThing(place)
      ? ({ kind: 'event', name: work.name, role: 'subject' } as const)
      : undefined;
  const { mentions } = b;
  // Nor is it at "another battlefield" than its own.
  const isElsewhere = place.kind === 'described' && place.qualifiers.some(isOther);
  if (isElsewhere)
    b.mentions = mentions.filter(
      ({ selector }) =>
        selector.kind !== 'event' || selector.name !== work.name || selector.role !== 'subject',
    );
  const area = apartFrom(b, own, () => bindArea(b, place));
  if (isElsewhere) b.mentions = mentions;
  if (own && area.places && holdsPart(area.places, related('location', own)) && written.kind === 'there')
    refuse(b, written, 'nothing-to-refer-to', '"there" has no place before it to refer to', {
      label: 'name the place',
    });
  if (area.places) {
    const isOrigin =
      pattern.event === 'play'
        ? pattern.fromZones?.join() === 'facedown' && preposition !== 'to'
        : (pattern.event === 'move' || pattern.event === 'recall') && (preposition === 'from' || leaving);
    const role = isOrigin ? 'from' : 'at';
    if (pattern.event === 'play' && !isOrigin && holdsPart(pattern.subject, ofType('spell')))
      refuse(
        b,
        place,
        'impossible-filter',
        'a spell is not played to any location, so this describes no spell',
        {
          label: 'for a hidden spell, write "from face down here"',
        },
      );
    pattern[role] = add(pattern[role], placeFilters(area.places));
    // What moves from here is not "there".
    if (role !== 'from' || !isSame(area.places, HERE) || work.doer?.kind === 'self')
      introduce(work, place, role, placeSorts(area.places));
    if (
      work.name &&
      place.kind === 'described' &&
      saysKind(place.qualifiers, 'controlledBy') &&
      pattern.event === 'move'
    )
      mentionRelatives(b, place, { kind: 'event', name: work.name, role });
  } else if (preposition === 'to') {
    const expected =
      pattern.event === 'returnToHand'
        ? 'hand'
        : pattern.event === 'recycle'
          ? 'deck'
          : pattern.event === 'toTrash'
            ? 'trash'
            : undefined;
    if (area.zones[0] !== expected && !(pattern.event === 'recycle' && area.zones[0] === 'runeDeck'))
      unsupported(b, place, 'is not where this action puts things');
    if (pattern.event === 'recycle')
      pattern.subject = add(pattern.subject, [
        ...area.filters,
        ofType(area.zones[0] === 'deck' ? 'card' : 'rune'),
      ]);
    else if (place.kind === 'zone' && place.owner && !isAnyOwner(place.owner)) {
      pattern.subject = add(pattern.subject, area.filters);
    }
    if (work.name && pattern.event !== 'recycle' && (place.kind !== 'zone' || place.owner?.kind !== 'you')) {
      const owner: Selector = {
        kind: 'related',
        relation: 'owner',
        of: { kind: 'event', name: work.name, role: 'subject' },
      };
      mention(b, place, { selector: owner, sorts: ['player'], plural: false, zones: [] });
    }
  } else {
    pattern.fromZones = area.zones;
    if (area.filters.length) pattern.subject = add(pattern.subject, area.filters.map(asOrigin));
  }
}

function setWhile(work: Work, modifier: T.Modifier & { kind: 'if' }): void {
  const { b, pattern, purpose, result } = work;
  let written = modifier.condition;
  // "During its controller's next Awaken Phase" is in that phase, for as long as it takes to come.
  if (
    purpose === 'forbid' &&
    written.kind === 'time' &&
    written.time.which === 'next' &&
    written.time.whose
  ) {
    const { which: _, ...time } = written.time;
    if (time.phase && time.phase !== 'main' && time.phase !== 'ending') {
      result.duration = { kind: 'nextTurn', of: written.time.whose, until: 'end' };
      written = { ...written, time };
    }
  }
  const condition = bindCondition(b, written);
  if (condition.kind === 'time' && condition.phase) pattern.phase = condition.phase;
  if (
    purpose === 'trigger' &&
    condition.kind === 'time' &&
    condition.of?.kind === 'players' &&
    !b.mentions.some(({ sorts }) => sorts.includes('player'))
  )
    mention(
      b,
      modifier,
      { selector: { kind: 'role', role: 'turnPlayer' }, sorts: ['player'], plural: false, zones: [] },
      { weak: true },
    );
  if (purpose !== 'history') pattern.while = both(pattern.while, condition) ?? condition;
  else if (condition.kind !== 'time')
    unsupported(b, modifier, "is not something that the turn's history records");
  else if (condition.of) result.condition = { kind: 'time', of: condition.of };
}

/** "I attack with a Dragon" is about who else is there, and "a unit dies with a buff" about the unit. */
function setCompany(work: Work, what: T.Phrase, doer: T.Phrase, isShared: boolean): void {
  const { b, pattern, purpose } = work;
  if (isJustA(what, 'buff')) {
    pattern.subject = add(pattern.subject, [{ kind: 'status', status: 'buffed' }]);
    return;
  }
  if (
    !isShared ||
    purpose !== 'trigger' ||
    pattern.grouped ||
    what.kind !== 'described' ||
    !isCompany(b, what)
  )
    unsupported(
      b,
      what,
      'cannot follow "with" here: only a unit that attacks, defends, conquers or holds has company',
    );
  const friendly: T.Qualifier = { kind: 'adjective', adjective: 'friendly' };
  const subject: T.Phrase = doer.kind === 'self' ? doer : { kind: 'it', span: doer.span };
  const isEnemy = saysAdjective(doer, 'enemy');
  const side: T.Qualifier = isEnemy ? { kind: 'adjective', adjective: 'enemy' } : friendly;
  const { mentions } = b;
  b.mentions = [...mentions];
  const condition = bindCondition(b, {
    kind: 'accompanied',
    subject,
    others: { ...what, qualifiers: [side, ...what.qualifiers] },
  });
  b.mentions = [...mentions, ...b.mentions.filter((one) => one.counted && !mentions.includes(one))];
  pattern.while = both(pattern.while, condition) ?? condition;
}

/** "I defend against two or more units" counts the enemies that are there. */
function setOpponents({ b, pattern }: Work, what: T.Phrase, name: string): void {
  const there = [
    having('location', { kind: 'event', name, role: 'at' }),
    { kind: 'side', side: 'enemy', to: { kind: 'event', name, role: 'player' } } satisfies Filter,
  ];
  pattern.while = both(pattern.while, thereAre(b, what, there));
}

export function setModifier(work: Work, modifier: T.Modifier, deed: T.Deed): void {
  const { b, pattern, result } = work;
  b.understood.add(modifier);
  if (
    modifier.kind === 'duration' &&
    result.duration &&
    result.duration !== modifier.duration &&
    deed.modifiers.filter(({ kind }) => kind === 'duration').length > 1
  ) {
    unsupported(b, modifier, 'is a second duration');
  }
  const shared = ['conquer', 'hold', 'attack', 'defend', 'winCombat', 'loseCombat'].includes(pattern.event);
  if (
    modifier.kind === 'place' &&
    (modifier.preposition === 'to'
      ? pattern.event === 'attach' || pattern.event === 'deal'
      : modifier.preposition === 'from' && pattern.event === 'detach')
  ) {
    if (pattern.event === 'deal') setSubject(work, modifier.place, ['unit'], 'dealt damage', false);
    else {
      pattern.other = asFilters(b, modifier.place, {}).filters;
      if (modifier.place.kind === 'described') introduce(work, modifier.place, 'other', ['unit']);
    }
  } else if (
    modifier.kind === 'place' &&
    modifier.preposition === 'from' &&
    modifier.place.kind === 'described' &&
    ((pattern.event === 'deal' && (deed.passive || deed.verbs.includes('takeDamage'))) ||
      headOf(b, modifier.place.qualifiers)?.usual.join() === 'chain')
  )
    setAgent(work, modifier.place);
  else if (modifier.kind === 'place') setPlace(work, modifier.preposition, modifier.place, false);
  else if (modifier.kind === 'with' && work.purpose !== 'history' && isState(modifier.what)) {
    const who: T.Phrase = work.agent ?? { kind: 'you' };
    const owner: T.Phrase = who.kind === 'described' ? { kind: 'they' } : who;
    pattern.while = both(pattern.while, bindCondition(b, { kind: 'has', who: owner, what: modifier.what }));
  } else if (modifier.kind === 'with' && work.doer && !deed.passive)
    setCompany(work, modifier.what, work.doer, shared);
  else if (
    modifier.kind === 'with' &&
    shared &&
    work.name &&
    work.purpose === 'trigger' &&
    isAtMost(modifier.what)
  )
    setNumber(work, modifier.what, work.name);
  else if (modifier.kind === 'with' && shared) {
    if (modifier.what.kind === 'described' && !isCompany(b, modifier.what))
      unsupported(b, modifier.what, 'is not a unit that takes part: write "if you control"');
    setSubject(work, modifier.what, ['unit'], 'part of this', false);
    const made = b.mentions.findLast(
      ({ selector }) =>
        selector.kind === 'event' && selector.name === work.name && selector.role === 'subject',
    );
    if (made && !made.plural) offerOne(b, made);
    pattern.grouped = true;
  } else if (modifier.kind === 'by' && modifier.what.kind === 'it' && !deed.passive) pattern.chosen = true;
  else if (modifier.kind === 'with' || (modifier.kind === 'by' && deed.passive))
    setAgent(work, modifier.what);
  else if (modifier.kind === 'state') {
    const { filters } = describe(b, [{ kind: 'adjective', adjective: modifier.adjective }], {}, ['unit']);
    if (pattern.subject) pattern.subject = add(pattern.subject, filters);
    else if ((modifier.adjective === 'attacking' || modifier.adjective === 'defending') && pattern.by)
      pattern.while = matches(
        { kind: 'role', role: modifier.adjective === 'attacking' ? 'attacker' : 'defender' },
        pattern.by,
      );
    else unsupported(b, modifier, 'can be said only of a unit');
  } else if (modifier.kind === 'controlled' && pattern.subject)
    pattern.subject = add(pattern.subject, [
      having('controller', asSet(b, modifier.by, { sorts: ['player'] }).selector),
    ]);
  else if (modifier.kind === 'fighting' && pattern.subject && work.purpose !== 'history')
    pattern.subject = add(
      pattern.subject,
      describe(b, [{ kind: 'fighting', by: modifier.by, span: modifier.span }], {}, ['unit']).filters,
    );
  else if (modifier.kind === 'if') setWhile(work, modifier);
  else if (
    (modifier.kind === 'inCombat' || modifier.kind === 'outOfCombat') &&
    (pattern.event === 'kill' || pattern.event === 'deal') &&
    (modifier.kind === 'inCombat' || !pattern.subject)
  )
    pattern.combat = modifier.kind === 'inCombat';
  else if (modifier.kind === 'outOfCombat') {
    if (pattern.subject)
      pattern.subject = add(pattern.subject, [not({ kind: 'status', status: 'inCombat' })]);
    else
      setWhile(work, {
        kind: 'if',
        condition: { kind: 'not', condition: { kind: 'during', what: 'combat' } },
      });
  } else if (modifier.kind === 'survived' && pattern.event === 'deal' && work.purpose === 'trigger')
    pattern.subject = add(pattern.subject, [unkilled(b)]);
  else if (
    modifier.kind === 'atOnce' &&
    (work.purpose === 'trigger' || work.purpose === 'replace') &&
    (pattern.grouped ?? pattern.amount)
  )
    b.understood.add(modifier);
  else if (modifier.kind === 'against' && shared && work.name && work.purpose === 'trigger')
    setOpponents(work, modifier.what, work.name);
  else if (
    modifier.kind === 'scoring' &&
    !modifier.at &&
    (pattern.event === 'conquer' || pattern.event === 'hold')
  )
    result.patterns = result.patterns.filter(
      (one) => one !== pattern || modifier.ways.some((way) => way === one.event),
    );
  else if (modifier.kind === 'scoring' && pattern.event === 'gainPoints') {
    pattern.scoring = modifier.ways.map((way) => (way === 'hold' ? 'hold' : 'conquer'));
    if (modifier.at) setPlace(work, 'at', modifier.at, false);
  } else if (modifier.kind === 'nth' && work.purpose !== 'history') pattern.nth = modifier.nth;
  else if (
    modifier.kind === 'duration' &&
    modifier.duration.kind === 'combat' &&
    work.purpose === 'history'
  ) {
    if (
      (pattern.event === 'winCombat' || pattern.event === 'loseCombat') &&
      !b.events.some(({ patterns }) =>
        patterns.some(({ event }) => ['winCombat', 'loseCombat', 'combatEnd', 'conquer'].includes(event)),
      )
    )
      refuse(b, modifier, 'nothing-to-refer-to', 'nobody has won or lost the combat yet', {
        label: 'wait for it, as in "When a player wins a combat here,"',
      });
    pattern.sinceCombat = true;
    if (modifier.duration.isPart && pattern.event === 'kill')
      pattern.subject = add(pattern.subject, [{ kind: 'status', status: 'inCombat' }]);
    result.duration = { kind: 'turn' };
  } else if (modifier.kind === 'duration') result.duration = modifier.duration;
  else if (modifier.kind === 'thisWay') pattern.thisWay = true;
  else if (modifier.kind === 'step') {
    checkStep(b, modifier, pattern);
    pattern.step = modifier.step;
  } else if (modifier.kind === 'within' && work.purpose === 'history') {
    // Only the turn player holds.
    pattern.within =
      modifier.period === 'lastTurn' &&
      pattern.event === 'hold' &&
      (isSame(pattern.by, [is(YOU)]) || aboutSelf(pattern.subject))
        ? 'ownLastTurn'
        : modifier.period;
    result.duration = { kind: 'turn' };
  } else if (modifier.kind === 'times' && work.purpose === 'history') result.times = modifier.times;
  else if (modifier.kind !== 'eachTurn' || (pattern.nth ?? work.beyond ?? deed.total) === undefined)
    stray(b, modifier);
}

function leastOf(determiner: T.Determiner): number | undefined {
  const amount =
    determiner.kind === 'exactly'
      ? determiner.amount
      : determiner.kind === 'bounded' && determiner.bound.compare === '>='
        ? determiner.bound.amount
        : undefined;
  return amount?.kind === 'number' ? amount.value : undefined;
}

const DONE_IN: Record<RuleStep, EventPattern['event'][]> = {
  cleanup: ['kill', 'heal', 'recall', 'putInTrash', 'toTrash', 'leave'],
  combatCleanup: ['heal', 'recall'],
  lethalDamage: ['kill'],
  standardMove: ['move'],
};

function checkStep(b: Binder, modifier: T.Modifier & { kind: 'step' }, { event }: EventPattern): void {
  if (!DONE_IN[modifier.step].includes(event))
    refuse(
      b,
      modifier,
      'unsupported-wording',
      `"${wordsOf(b, modifier)}" names a step of the rules in which this is never done`,
      { misfit: true },
    );
}
