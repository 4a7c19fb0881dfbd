/** Conditions as clauses. */
import type { Condition, Selector, Zone } from '../../runtime/abilities/index.ts';
import { isSame } from '../resolve/search.ts';
import { amount, compared, constant } from './amounts.ts';
import { described } from './descriptions.ts';
import { ZONE_NAMES } from './words/glossary.ts';
import { historyOf } from './history.ts';
import { CARD, LOCATION, PLAYER, THING, pointingAt, type Narrator } from './narrator.ts';
import { isDescription, isSingle, nounOf, pointedAt, relationIn, without, isBound } from './nouns.ts';
import { MANY, NO, ONE, capital, howMany, owned, phrase, type Determiner } from './words/prose.ts';
import { predicate } from './qualities.ts';
import { inZones, ownerOf, phraseFor, place, things } from './things.ts';
import { conjugated } from './words/verbs.ts';
import { SHOWN } from '../../runtime/abilities/index.ts';

type Comparing = Condition & { kind: 'compare' };

const DEGREES = {
  '<': ['fewer', 'than'],
  '<=': ['no more', 'than'],
  '=': ['exactly as many', 'as'],
  '>=': ['at least as many', 'as'],
  '>': ['more', 'than'],
} as const;

const OPPOSITES = { '<': '>=', '<=': '>', '>=': '<', '>': '<=' } as const;

/** How many things a comparison asks for: "a", "no", "at least 2", or "more" and a "than" to follow. */
export function countIn(
  n: Narrator,
  test: Comparing,
  isSo: boolean,
): { how: Determiner; holds: boolean; than?: string } {
  const value = constant(n, test.right);
  if (test.compare === '>=' && value === 1) return { how: isSo ? ONE : NO, holds: true };
  const compare = isSo || test.compare === '=' ? test.compare : OPPOSITES[test.compare];
  const holds = isSo || test.compare !== '=';
  if (value === 0 && !holds) return { how: { words: 'at least one', plural: false }, holds: true };
  if (value !== undefined) return { how: howMany(compare, value), holds };
  const [words, than] = DEGREES[compare];
  return { how: { words, plural: true }, holds, than: `${than} ${standard(n, test)}` };
}

/** What a count is compared with. It is only "you do" if you have the same things counted. */
function standard(n: Narrator, { left, right }: Comparing): string {
  if (right.kind !== 'count' || !isDescription(n, right.of)) return amount(n, right);
  const [ours, theirs] = [left, right].map((side) => side.kind === 'count' && possession(n, side.of, MANY));
  if (!ours || !theirs || !isSame(ours.what, theirs.what)) return `there are ${things(n, right.of, MANY)}`;
  const { words, plural } = phraseFor(n, theirs.player);
  return `${words} ${conjugated('do', plural)}`;
}

/** Things that one known player has, as what is said of that player: "control a gear". */
export function possession(
  n: Narrator,
  selector: Selector,
  how: Determiner,
): { player: Selector; what: Selector; words: string } | undefined {
  if (selector.kind !== 'all' && selector.kind !== 'locations') return undefined;
  const { filters } = selector;
  const zones: Zone[] = selector.kind === 'all' ? selector.zones : ['board'];
  const [zone, other] = zones;
  if (!zone || other) return undefined;
  const theirs = ownerOf(zones, filters);
  if (theirs && isSingle(n, theirs.owner)) {
    const where = `in ${theirs.owner.kind === 'you' ? 'your' : 'their'} ${ZONE_NAMES[zone]}`;
    return {
      player: theirs.owner,
      what: { kind: 'all', zones, filters: theirs.rest },
      words: `have ${described(n, theirs.rest, how, CARD, where).words}`,
    };
  }
  const controller = relationIn(filters, 'controller');
  if (zone !== 'board' || !controller || !isSingle(n, controller.among)) return undefined;
  const rest = without(filters, controller);
  return {
    player: controller.among,
    what: { kind: 'all', zones, filters: rest },
    words: `control ${described(n, rest, how, selector.kind === 'all' ? THING : LOCATION).words}`,
  };
}

/** "There is a unit here", "you control no gear", "the target is stunned". */
export function existence(n: Narrator, selector: Selector, how: Determiner, holds = true): string {
  const has = possession(n, selector, how);
  if (has) {
    const { words, plural } = phraseFor(n, has.player);
    return `${words} ${conjugated(has.words, plural, 'present', holds)}`;
  }
  const known = selector.kind === 'all' && pointedAt(selector.filters);
  if (known && isSingle(n, known) && (how === ONE || how === NO))
    return `${things(n, known)} ${how === ONE ? 'is' : 'is not'} ${inZones(selector.zones)}`;
  const step = selector.kind === 'bound' && !selector.by ? n.names.get(selector.name) : undefined;
  if (step?.result) {
    const { words } = described(
      n,
      [],
      how === ONE ? { words: 'at least one', plural: false } : how,
      step.noun,
    );
    return `${words} ${conjugated(`be ${step.result}`, how.plural, 'past', holds)}`;
  }
  if (isSingle(n, selector) && (how === ONE || how === NO)) {
    if (selector.kind === 'filtered')
      return matching(n, { kind: 'matches', subject: selector.of, filters: selector.filters }, how === ONE);
    if (selector.kind === 'event' && selector.role === 'previousController')
      return `there was ${how.words} previous controller`;
    return `${things(n, selector)} ${conjugated('exist', selector.kind === 'you', 'present', how === ONE)}`;
  }
  if (how === ONE && !isDescription(n, selector)) return `there are any of ${things(n, selector, MANY)}`;
  return `there ${conjugated('be', how.plural, 'present', holds)} ${things(n, selector, how)}`;
}

function comparison(n: Narrator, test: Comparing, holds: boolean): string {
  const { left, compare, right } = test;
  const past = left.kind === 'history' && historyOf(n, test, holds);
  if (past) return past;
  if (left.kind === 'count' && (isDescription(n, left.of) || constant(n, right) !== undefined)) {
    const counted = countIn(n, test, holds);
    return phrase(existence(n, left.of, counted.how, counted.holds), counted.than);
  }
  return `${amount(n, left)} ${holds ? 'is' : 'is not'} ${compared(n, compare, right)}`;
}

function matching(
  n: Narrator,
  { subject, filters }: Condition & { kind: 'matches' },
  holds: boolean,
): string {
  const [only, other] = filters;
  const noun = nounOf(n, subject);
  if (isBound(subject, SHOWN) && !filters.some(({ kind }) => kind === 'where'))
    return `${only ? described(n, filters, holds ? ONE : NO).words : holds ? 'something' : 'nothing'} was shown`;
  if (!only)
    return subject.kind === 'self'
      ? `${n.self} ${holds ? 'is still' : 'is no longer'} there`
      : existence(n, subject, holds ? ONE : NO);
  if (isSingle(n, subject)) {
    const said = phraseFor(n, subject);
    if (only.kind !== 'where' || other)
      return `${said.words} ${predicate(n, filters, { noun, plural: said.plural }, holds)}`;
    n.names.set(only.name, { ...said, noun });
    return condition(n, only.condition, holds);
  }
  if (only.kind === 'not' && only.filter.kind === 'where' && !other && !holds) {
    const each = phrase(!isDescription(n, subject) && 'each of', things(n, subject));
    return `, for ${each}, ${condition(pointingAt(n, only.filter.name, noun), only.filter.condition)}`;
  }
  const known = pointedAt(filters);
  if (known && isSingle(n, known)) {
    const { words, plural } = phraseFor(n, known);
    return `${words} ${conjugated('be', plural, 'present', holds)} ${things(n, subject, ONE)}`;
  }
  const control =
    only.kind === 'where' && !other && only.condition.kind === 'matches' ? only.condition : undefined;
  const [test, more] = control?.filters ?? [];
  if (
    control &&
    only.kind === 'where' &&
    !more &&
    test?.kind === 'related' &&
    test.relation === 'controller' &&
    isBound(test.among, only.name) &&
    isSingle(n, control.subject)
  )
    return `${things(n, control.subject)} ${holds ? 'is' : 'is not'} controlled by ${things(n, subject, ONE)}`;
  if (only.kind === 'where' && subject.kind === 'players')
    return `there is ${described(n, [...subject.filters, ...filters], holds ? ONE : NO, PLAYER).words}`;
  return `${things(n, subject, holds ? ONE : NO)} ${predicate(n, filters, { noun, plural: false })}`;
}

/** That a known thing is among some things, and that there is one of them: "this unit is the only unit here". */
function onlyOne(n: Narrator, test: Condition, holds: boolean): string | undefined {
  const [among, count, more] = test.kind === 'and' ? test.of : [];
  if (among?.kind !== 'matches' || more || !isDescription(n, among.subject)) return undefined;
  const known = pointedAt(among.filters);
  const one: Condition = {
    kind: 'compare',
    left: { kind: 'count', of: among.subject },
    compare: '=',
    right: { kind: 'fixed', value: 1 },
  };
  if (!known || !isSingle(n, known) || !isSame(count, one)) return undefined;
  const { words, plural } = phraseFor(n, known);
  return `${words} ${conjugated('be', plural, 'present', holds)} ${things(n, among.subject, { words: 'the only', plural: false })}`;
}

export function condition(n: Narrator, test: Condition, holds = true): string {
  const is = holds ? 'is' : 'is not';
  switch (test.kind) {
    case 'compare':
      return comparison(n, test, holds);
    case 'matches':
      return matching(n, test, holds);
    case 'did': {
      const by = test.by && phraseFor(n, test.by, ONE);
      const known = n.names.get(test.name);
      if (known?.done) return known.done(holds, by);
      return existence(n, { ...test, kind: 'bound' }, holds ? ONE : NO);
    }
    case 'paid': {
      const cost = `${test.label === 'additional' ? 'additional' : `[${test.label}]`} cost`;
      return `${test.of ? owned(phraseFor(n, test.of, ONE), cost) : `the ${cost}`} ${holds ? 'was' : 'was not'} paid`;
    }
    case 'time': {
      const period = test.phase ? `${capital(test.phase)} Phase` : 'turn';
      return `it ${is} ${test.of ? owned(phraseFor(n, test.of, ONE), period) : `the ${period}`}`;
    }
    case 'during':
      return phrase(`${holds ? 'a' : 'no'} ${test.what} is under way`, test.at && place(n, 'at', test.at));
    case 'not':
      return condition(n, test.condition, !holds);
    case 'and':
    case 'or': {
      const alone = onlyOne(n, test, holds);
      if (alone) return alone;
      const parts = test.of.map((each) => {
        const clause = condition(n, each, holds);
        return each.kind === 'and' || each.kind === 'or' ? `(${clause})` : clause;
      });
      return parts.join((test.kind === 'and') === holds ? ' and ' : ' or ');
    }
  }
}
