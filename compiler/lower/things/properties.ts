/** Conditions on what a thing is, has or was. */
import { isCounterStat } from '../../../runtime/abilities/index.ts';
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Amount,
  Condition,
  EventPattern,
  Filter,
  Selector,
  Stat,
} from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention, Sort } from '../../resolve/context.ts';
import {
  isLate,
  newName,
  OBJECT_SORTS,
  overlap,
  PLACE_SORTS,
  refuse,
  unsupported,
  wordsOf,
} from '../../resolve/context.ts';
import { causeOf } from './definite.ts';
import { describe } from './descriptions.ts';
import { refuseSpread, spreadOf } from '../../resolve/spreads.ts';
import { headOf, isAlready, isDefinite, isPlayerPhrase, sortsNamed } from '../../resolve/nouns.ts';
import {
  asItStood,
  beforeEvent,
  hasLeft,
  isSubjectOf,
  LEAVING_EVENTS,
  noteBefore,
  originOf,
  wasAnyChanged,
} from '../../resolve/past.ts';
import { placeSorts } from './places.ts';
import { ambiguous, apartFrom, marksOf, mention, refer, referToPast } from '../../resolve/referents.ts';
import { asFilters, asSet, mentionRelatives } from './selectors.ts';
import {
  aboutSelf,
  allOf,
  bound,
  compare,
  count,
  difference,
  filtered,
  fixed,
  having,
  is,
  matches,
  negate,
  not,
  related,
  SELF,
  substituted,
} from '../../resolve/shorthand.ts';
import { boundOf, ANYTHING } from './conditions.ts';
import { thereAre } from './presence.ts';
import { isSame, saysAdjective, saysKind, saysNoun } from '../../resolve/search.ts';
import type { Description } from '../../resolve/described.ts';
import { alikeTo } from './qualifiers.ts';
import { isMight } from '../../../runtime/abilities/index.ts';
import { isOfPlayers } from '../../resolve/defined-words.ts';
import { UNIT_ONLY } from './adjectives.ts';
import { LOCATED } from '../../resolve/verbs.ts';
import { isPlaces } from '../../resolve/described.ts';

/** "Ready a unit. If it was exhausted, ..." is about the unit as it was before the instructions reached it. Names those that fitted. */
function asItWas(
  b: Binder,
  node: T.Node,
  { selector, zones }: Meaning,
  filters: Filter[],
): string | undefined {
  // What has left the board is looked back on anyway.
  if (zones.length > 0 && !zones.includes('board')) return undefined;
  return noteBefore(b, node, selector, filtered(selector, filters));
}

/** After a card is played or shown and a unit is chosen, "if it costs [5] or more" could ask about either. */
function checkCostAsked(b: Binder, subject: T.Phrase, [only]: T.Qualifier[], singles: Mention[]): void {
  const nearest = singles.findLast(({ weak }) => !weak);
  if (
    only?.kind !== 'stat' ||
    isMight(only.stat) ||
    !nearest ||
    nearest.offBoard ||
    nearest.sorts.includes('spell')
  )
    return;
  const card = singles.findLast(
    (one) =>
      !one.weak && (one.offBoard || one.sorts.includes('spell')) && !isSame(one.selector, nearest.selector),
  );
  if (card) ambiguous(b, subject, card, nearest);
}

/** What "it" or "they" in a condition is: one that the question could be asked of, if there is such a one. */
function askedOf(b: Binder, { subject, qualifiers, past }: T.Condition & { kind: 'is' }): Meaning {
  const asked =
    (qualifiers.some(({ kind }) => kind === 'attachedTo')
      ? (['gear'] satisfies Sort[])
      : sortsNamed(b, qualifiers)) ??
    (qualifiers.some((one) => one.kind === 'adjective' && UNIT_ONLY.has(one.adjective)) &&
    b.mentions.at(-1)?.sorts.includes('unit') === false
      ? (['unit'] satisfies Sort[])
      : undefined);
  const singles = b.mentions.filter((one) => !one.speaker && !one.plural && !one.sorts.includes('player'));
  const isPointed =
    subject.kind === 'described' &&
    subject.determiner.kind === 'the' &&
    subject.qualifiers.length === 1 &&
    headOf(b, subject.qualifiers)?.plural === false;
  if (subject.kind !== 'it')
    return (
      (past &&
        isPointed &&
        referToPast(b, subject, { sorts: sortsNamed(b, subject.qualifiers) }, qualifiers)) ||
      asSet(
        b,
        subject,
        isOfPlayers(b, qualifiers) || saysKind(qualifiers, 'attacker', 'defender')
          ? { sorts: ['player'] }
          : ANYTHING,
      )
    );
  const gone = past && referToPast(b, subject, { sorts: asked ?? OBJECT_SORTS }, qualifiers);
  if (gone) return gone;
  // Nobody asks whether a unit is a unit.
  const isOpen = ({ sorts, weak }: Mention): boolean =>
    !weak && asked !== undefined && overlap(sorts, asked) && sorts.some((sort) => !asked.includes(sort));
  const isTypeAlone = saysKind(qualifiers, 'noun') && qualifiers.length === 1;
  if (isTypeAlone && singles.some(isOpen)) return refer(b, subject, ANYTHING, isOpen);
  checkCostAsked(b, subject, qualifiers, singles);
  if (asked && singles.some((one) => overlap(one.sorts, asked))) return asSet(b, subject, { sorts: asked });
  const aboutTheBoard = qualifiers.some(
    (one) => one.kind === 'adjective' || (one.kind === 'place' && one.place.kind !== 'zone'),
  );
  const isPermanent = (one: Mention): boolean =>
    !one.offBoard && !one.plural && overlap(one.sorts, ['unit', 'gear']);
  return aboutTheBoard && singles.some((one) => one.offBoard) && singles.some(isPermanent)
    ? refer(b, subject, ANYTHING, isPermanent)
    : asSet(b, subject, ANYTHING);
}

/** "They are at the same location" and "they have the same controller" compare them with each other. */
function areAlike(b: Binder, things: Selector, [only, ...more]: T.Qualifier[]): Condition | undefined {
  if (only?.kind === 'alike' && more.length === 0) {
    const one = newName(b, 'each');
    const differs = not(allOf(alikeTo(only, bound(one))));
    const hasOdd = matches(things, [
      { kind: 'where', name: one, condition: matches(things, [not(is(bound(one))), differs]) },
    ]);
    return { kind: 'and', of: [compare(count(things), '>', fixed(1)), negate(hasOdd)] };
  }
  const shared = only?.kind === 'place' ? only.place : only?.kind === 'controlledBy' ? only.by : undefined;
  if (shared?.kind !== 'described' || shared.determiner.kind !== 'same') return undefined;
  if (more.length > 0) unsupported(b, only, 'must be a condition of its own');
  const values = related(only?.kind === 'place' ? 'location' : 'controller', things);
  const such = only?.kind === 'place' ? describe(b, shared.qualifiers).filters : [];
  return {
    kind: 'and',
    of: [compare(count(values), '=', fixed(1)), compare(count(things), '>', fixed(1)), matches(values, such)],
  };
}

/** Nothing is compared with itself. After "if it has more Might than the enemy unit", "that unit" is the second. */
function comparedWith(
  b: Binder,
  subject: T.Phrase,
  meaning: Meaning,
  qualifiers: T.Qualifier[],
): Description {
  const only = qualifiers
    .flatMap((one) => (one.kind === 'any' && one.options.length === 1 ? one.options.flat() : [one]))
    .find(({ kind }) => kind !== 'noun' && kind !== 'name');
  const amount = only?.kind === 'stat' ? only.bound.amount : undefined;
  const isOther =
    amount?.kind === 'stat' &&
    (amount.of.kind === 'described'
      ? isDefinite(amount.of)
      : amount.of.kind === 'it' &&
        (!amount.of.span || (only?.kind === 'stat' && only.stat === amount.stat && subject.kind !== 'self')));
  const other = isOther ? amount.of : undefined;
  const read = (): Description => describe(b, qualifiers, {}, meaning.sorts);
  if (!other || meaning.plural) return read();
  const [description, rival] = apartFrom(
    b,
    meaning.selector,
    () => [read(), asSet(b, other, ANYTHING)] as const,
  );
  b.references.pop();
  b.clause++;
  if (subject.kind !== 'self') mention(b, subject, meaning, { subject: true });
  mention(b, other, rival);
  return description;
}

/** "Stun a unit. If it's already stunned" asks about the time before, unless it replaces that instruction. */
const saysAlready = (b: Binder, { qualifiers }: T.Condition & { kind: 'is' }): boolean =>
  isAlready(qualifiers) && !saysKind(b.sentence, 'instead');

/** "Here" goes wherever I do, so "I'm still here" is about where the trigger's event was. */
function whereItHappened(b: Binder, node: T.Node): Selector {
  const isLocated = ({ event }: EventPattern): boolean =>
    LOCATED.has(event) || ['combatStart', 'showdownStart', 'combatEnd'].includes(event);
  const [outer] = b.events;
  return outer && outer.patterns.length > 0 && outer.patterns.every(isLocated)
    ? { kind: 'event', name: outer.name, role: 'at' }
    : unsupported(b, node, 'is always true, since "here" is wherever I am: name the place');
}

export function being(b: Binder, condition: T.Condition & { kind: 'is' }): Condition {
  const { subject, qualifiers } = condition;
  const past = condition.past === true || saysAlready(b, condition);
  // There may be any number of your Chosen Champion on the board, or none.
  if (subject.kind === 'described' && saysAdjective(subject.qualifiers, 'chosenChampion') && !past)
    return thereAre(
      b,
      { ...subject, determiner: { kind: 'one' }, qualifiers: [...subject.qualifiers, ...qualifiers] },
      [],
    );
  const indefinite =
    (subject.kind === 'described' &&
      !isDefinite(subject) &&
      !['all', 'each', 'ordinal'].includes(subject.determiner.kind)) ||
    subject.kind === 'part';
  const spread = spreadOf({ kind: 'described', determiner: { kind: 'one' }, qualifiers });
  if (indefinite && spread && subject.kind === 'described')
    return thereAre(b, { ...subject, qualifiers: [...subject.qualifiers, ...qualifiers] }, []);
  refuseSpread(b, spread);
  if (indefinite) {
    const isOfPlayer =
      qualifiers.some((one) => one.kind === 'stat' && isCounterStat(one.stat)) && isPlayerPhrase(b, subject);
    if (subject.kind === 'described' && saysKind(qualifiers, 'banishedWith'))
      return thereAre(b, { ...subject, qualifiers: [...subject.qualifiers, ...qualifiers] }, []);
    const { filters } = describe(
      b,
      qualifiers,
      {},
      isOfPlayer ? ['player'] : ['unit', 'gear', ...PLACE_SORTS],
    );
    // After "stun each attacker", "none were stunned" asks what came of it.
    const [word] = qualifiers;
    const done =
      past && !isAlready(qualifiers) && qualifiers.length === 1 && word?.kind === 'adjective'
        ? b.done.findLast(({ verb }) => verb === causeOf(word.adjective))
        : undefined;
    if (done && subject.kind === 'part')
      return compare(count(done.outcome()), ...boundOf(b, subject, subject.determiner));
    const before =
      past && subject.kind === 'part' && asItWas(b, condition, asSet(b, subject.of, ANYTHING), filters);
    return before
      ? compare(count(bound(before)), ...boundOf(b, subject, subject.determiner))
      : past && subject.kind === 'described' && !isAlready(qualifiers) && wasAnyChanged(b, qualifiers)
        ? asItStood(b, condition, thereAre(b, subject, filters))
        : thereAre(b, subject, filters);
  }
  const [where] = qualifiers;
  if (
    subject.kind === 'self' &&
    where?.kind === 'place' &&
    where.place.kind === 'here' &&
    qualifiers.length === 1
  )
    return matches(SELF, [having('location', whereItHappened(b, condition))]);
  const meaning = askedOf(b, condition);
  const kinds = sortsNamed(b, qualifiers);
  if (kinds && isPlaces(meaning.sorts) && !overlap(kinds, meaning.sorts))
    refuse(
      b,
      subject,
      'nothing-to-refer-to',
      `"${wordsOf(b, subject)}" has only a place before it to refer to`,
      { label: 'name what you mean' },
    );
  // After "if the friendly unit is stunned", "it" is that one of the two.
  if (
    subject.kind === 'described' &&
    (!meaning.plural || (subject.possessor && headOf(b, subject.qualifiers)?.plural === false))
  ) {
    b.clause++;
    mention(
      b,
      subject,
      { ...meaning, plural: false },
      {
        ...(meaning.plural ? { weak: true } : { subject: true }),
        tested: marksOf({ ...subject, qualifiers }),
      },
    );
  }
  // After "if it's a gear", "it" goes on about that, whatever has been named in between.
  const referent =
    subject.kind === 'it' ? b.mentions.findLast(({ selector }) => selector === meaning.selector) : undefined;
  if (
    referent &&
    !referent.weak &&
    b.mentions.slice(b.mentions.indexOf(referent) + 1).some(({ pendingIn }) => pendingIn) &&
    !referent.pendingIn &&
    !past &&
    referent.offBoard
  ) {
    b.clause++;
    mention(b, subject, meaning);
  }
  if (
    subject.kind === 'former' ||
    subject.kind === 'latter' ||
    (subject.kind === 'possessed' && subject.what === 'source')
  ) {
    b.clause++;
    mention(b, subject, meaning);
  }
  const own = subject.kind === 'self' ? b.mentions.at(-1) : undefined;
  if (own) own.tested = marksOf({ kind: 'described', determiner: { kind: 'one' }, qualifiers });
  const alike = meaning.plural && areAlike(b, meaning.selector, qualifiers);
  if (alike) return alike;
  const { filters, zones, extreme, among } = comparedWith(b, subject, meaning, qualifiers);
  if (extreme) unsupported(b, qualifiers[0], 'cannot be tested here');
  if (!past && filters.some((one) => isSame(one, having('location', related('location', meaning.selector)))))
    unsupported(
      b,
      qualifiers[0],
      'has no place before it but its own, so this is always true: name the place',
    );
  if (among) filters.push(is(among.selector));
  const measured = filters.find((one) => one.kind === 'stat');
  if (measured)
    b.lastDifference = (): Amount =>
      difference({ kind: 'stat', stat: measured.stat, of: meaning.selector, over: 'one' }, measured.amount);
  const all: Filter[] = zones.length ? [...filters, { kind: 'zone', zones }] : filters;
  // 385.2: "if I'm in your trash" says where the ability works.
  if (subject.kind === 'self' && zones.length === 1 && !past) b.selfZone = zones[0] ?? null;
  const before = past && !hasLeft(b, meaning) ? asItWas(b, condition, meaning, all) : undefined;
  const untilEvent = past && !before ? beforeEvent(b, condition, meaning, all) : undefined;
  if (untilEvent) return untilEvent;
  if (!meaning.plural)
    mentionRelatives(
      b,
      {
        qualifiers: qualifiers
          .flatMap((one) => (one.kind === 'any' && one.options.length === 1 ? one.options.flat() : [one]))
          .filter(({ kind }) => kind === 'attachedTo' || kind === 'holder' || kind === 'chosenBy'),
      },
      meaning.selector,
    );
  const [whose] = qualifiers;
  if (whose?.kind === 'controlledBy' && whose.by.kind === 'described' && !meaning.plural)
    mention(
      b,
      whose.by,
      { selector: related('controller', meaning.selector), sorts: ['player'], plural: false, zones: [] },
      { weak: true },
    );
  if (before && qualifiers.some(({ kind }) => kind === 'place')) {
    const origin = mention(
      b,
      condition,
      {
        selector: related('location', meaning.selector),
        sorts: placeSorts(filters),
        plural: false,
        zones: [],
      },
      { weak: true },
    );
    origin.prepare = (): void => {
      if (origin.selector.kind === 'related') origin.selector = originOf(b, condition, meaning.selector);
    };
  }
  if (before)
    return meaning.plural
      ? compare(count(bound(before)), '=', count(meaning.selector))
      : { kind: 'did', name: before };
  const [only] = qualifiers;
  if (only?.kind === 'place' && zones.length === 0) {
    mention(b, only, {
      selector: related('location', meaning.selector),
      sorts: placeSorts(filters).join() === 'base' ? ['base'] : PLACE_SORTS,
      plural: false,
      zones: [],
    });
  } // "Until I leave the board" must fail for an object that can still be looked back at.
  if (zones[0] === 'board' && past && hasLeft(b, meaning)) return matches(meaning.selector, all);
  if (zones[0] === 'board' && meaning.plural && subject.kind !== 'or') {
    const still = (of: Selector): Selector => ({ kind: 'all', zones, filters: [is(of), ...filters] });
    if (meaning.selector.kind === 'union' && subject.kind === 'we')
      return { kind: 'and', of: meaning.selector.of.map((part) => matches(still(part), [])) };
    const left = count(still(meaning.selector));
    return {
      kind: 'and',
      of: [
        compare(left, '>=', fixed(subject.taken === 'both' ? 2 : 1)),
        compare(left, '=', count(meaning.selector)),
      ],
    };
  }
  if (
    zones[0] === 'board' ||
    (zones.length > 0 && !past && !meaning.plural && meaning.selector.kind === 'bound')
  )
    return matches({ kind: 'all', zones, filters: [is(meaning.selector)] }, filters);
  if (!meaning.plural || subject.kind === 'or') return matches(meaning.selector, all);
  const every = compare(count(filtered(meaning.selector, all)), '=', count(meaning.selector));
  // Nothing is said of "them" if none were picked.
  const isOpen =
    subject.kind === 'they' &&
    b.writing.slots?.some(
      (slot) =>
        slot.kind === 'target' && isSame(bound(slot.name), meaning.selector) && isSame(slot.min, fixed(0)),
    );
  const isCounted = subject.taken === 'both' && meaning.selector.kind !== 'union';
  if (isCounted) return { kind: 'and', of: [compare(count(meaning.selector), '>=', fixed(2)), every] };
  return isOpen || isLate(b, meaning.selector)
    ? { kind: 'and', of: [matches(meaning.selector, []), every] }
    : every;
}

/** To be "their only unit here" is to be alone, which is remembered of a unit that has left. */
const isOfOneSidesUnitsThere = (among: T.Phrase): boolean =>
  among.kind === 'described' &&
  among.qualifiers.length === 3 &&
  saysNoun(among, 'unit') &&
  saysKind(among, 'here', 'there') &&
  (saysKind(among, 'controlledBy') || saysAdjective(among, 'friendly'));

export function beingOnly(b: Binder, condition: T.Condition & { kind: 'isOnly' }): Condition {
  const thing = asSet(b, condition.subject, {});
  const subject = thing.selector;
  const isOwnDeath =
    subject.kind === 'self' &&
    b.events.some(
      ({ patterns }) =>
        patterns.length > 0 && patterns.every((one) => one.event === 'kill' && aboutSelf(one.subject)),
    );
  const hasGone = isOwnDeath || isSubjectOf(b, thing, LEAVING_EVENTS);
  if (hasGone && isOfOneSidesUnitsThere(condition.among))
    return matches(subject, [
      ...asFilters(b, condition.among, {}).filters,
      { kind: 'status', status: 'alone' },
    ]);
  if (hasGone)
    refuse(
      b,
      condition,
      'unsupported-wording',
      'what has left the board can no longer be counted with the others',
      { label: 'write "was alone"' },
    );
  const all = asSet(b, condition.among, {}).selector;
  // Before it was moved, "there" was where it stood.
  const before =
    condition.past &&
    noteBefore(
      b,
      condition,
      subject,
      b.origins.reduce((set, { noted, early }) => substituted(set, noted, early), all),
    );
  const those = before ? bound(before) : all;
  const others: Meaning = {
    selector: filtered(those, [not(is(subject))]),
    sorts: thing.sorts,
    plural: true,
    zones: [],
  };
  mention(b, condition.among, others, { weak: true, isRemote: true, isRest: true });
  return { kind: 'and', of: [matches(those, [is(subject)]), compare(count(those), '=', fixed(1))] };
}

/** Of a unit that has just been dealt damage, before the cleanup that would kill it. */
export function unkilled(b: Binder): Filter {
  const name = newName(b, 'each');
  const stat = (word: Stat): Amount => ({ kind: 'stat', stat: word, of: bound(name), over: 'one' });
  return { kind: 'where', name, condition: compare(stat('damage'), '<', stat('might')) };
}
