/** What has happened this turn, in the past tense. */
import { eventWords } from './defined-words.ts';
import type { Amount, Condition, EventPattern, Filter } from '../../runtime/abilities/index.ts';
import { isSame } from '../resolve/search.ts';
import { constant } from './amounts.ts';
import { countIn } from './conditions.ts';
import { described, knownIn } from './descriptions.ts';
import { EVENT_WORDS } from './words/event-words.ts';
import { events, type Telling } from './events.ts';
import { PLAYER, THING, type Narrator } from './narrator.ts';
import { isBound, pointedAt, without, relationIn } from './nouns.ts';
import {
  COMPARISONS,
  EACH,
  MANY,
  NO,
  ONE,
  often,
  ordinal,
  phrase,
  type Determiner,
  type Noun,
} from './words/prose.ts';
import type { Topic } from './qualities.ts';
import { things } from './things.ts';

type History = Amount & { kind: 'history' };

const PERIODS = {
  turn: 'this turn',
  game: 'this game',
  lastTurn: 'last turn',
  ownLastTurn: 'on your last turn',
  sinceOwnTurn: 'since your last turn',
};

function past(n: Narrator, { of, before, since }: History, telling: Omit<Telling, 'tense'> = {}): string {
  const when = phrase(
    telling.when,
    !of[0]?.same && PERIODS[of[0]?.within ?? 'turn'],
    since !== undefined && `since ${n.names.get(since)?.words ?? 'this was set up'}`,
    before && `before ${things(n, before)}`,
  );
  return events(n, of, { ...telling, tense: 'past', when });
}

/** The description that all the events' subjects have, if they can be counted by it. */
function subjectOf(n: Narrator, { of }: History): Filter[] | undefined {
  const subject = of[0]?.subject;
  const isShared = subject && of.every((each) => isSame(each.subject, subject));
  return isShared && !knownIn(n, subject) ? subject : undefined;
}

/** What the events' amounts are amounts of, if they all have the same. */
function unitOf(n: Narrator, { of, measure }: History): string | undefined {
  const [unit, other] = new Set(of.map((pattern) => eventWords(n, pattern).unit));
  return other ? undefined : unit && measure === 'power' ? 'Power' : unit;
}

function subjects(n: Narrator, history: History, how: Determiner): string {
  const subject = subjectOf(n, history);
  if (!subject) return `${described(n, [], how, THING).words} involved when ${past(n, history)}`;
  return `${described(n, subject, how).words} that ${past(n, history, { subject: { ...how, words: '' } })}`;
}

export function historyAmount(n: Narrator, history: History): string {
  const { measure } = history;
  if (measure === 'times') return `the number of times that ${past(n, history)}`;
  if (measure === 'subjects') return `the number of ${subjects(n, history, MANY)}`;
  const unit = unitOf(n, history);
  if (!unit) {
    const what = { amount: 'total amount', power: 'total Power', largest: 'largest amount' }[measure];
    return `the ${what} involved when ${past(n, history)}`;
  }
  if (measure === 'largest')
    return `the most ${unit} that ${past(n, history, { amount: '', when: 'at once' })}`;
  return `the total ${unit} that ${past(n, history, { amount: '' })}`;
}

/** What follows "for", if the history counts things or times. */
export function eachInHistory(n: Narrator, history: History): string | undefined {
  if (history.measure === 'times') return `each time that ${past(n, history)}`;
  return history.measure === 'subjects' ? subjects(n, history, EACH) : undefined;
}

/** The events with the thing that `name` stands for taken out, and the word that then leads to them. */
function withGap(
  { of }: History,
  { name, noun, plural }: Topic & { name: string },
): { link: string; of: EventPattern[]; telling: Omit<Telling, 'tense'> } | undefined {
  const isIn = (role: 'subject' | 'became' | 'by' | 'at'): boolean =>
    of.every((each) => isBound(pointedAt(each[role]), name));
  const gap = { words: '', plural };
  const link = noun === PLAYER ? 'who' : 'that';
  if (isIn('subject')) return { link, of, telling: { subject: gap } };
  if (isIn('by') && of.every(({ event }) => EVENT_WORDS[event].act ?? EVENT_WORDS[event].isShared))
    return { link, of, telling: { by: gap } };
  if (isIn('at')) return { link: 'where', of: of.map(({ at: _, ...rest }) => rest), telling: {} };
  // A card is spoken of as what it was before it changed zones.
  if (isIn('became') && of.every(({ subject }) => !subject?.length))
    return { link, of: of.map(({ became: _, ...rest }) => rest), telling: { subject: gap } };
  return undefined;
}

/** A comparison of history with a number, as a clause, or as a relative clause about `topic`. */
export function historyOf(
  n: Narrator,
  test: Condition & { kind: 'compare' },
  isSo: boolean,
  topic?: Topic & { name: string },
): string | undefined {
  const { left, compare } = test;
  const value = constant(n, test.right);
  if (left.kind !== 'history' || value === undefined) return undefined;
  const gap = topic && withGap(left, topic);
  if (topic && !gap) return undefined;
  const say = (telling: Omit<Telling, 'tense'>): string =>
    phrase(gap?.link, past(n, { ...left, of: gap?.of ?? left.of }, { ...gap?.telling, ...telling }));
  const { how, holds } = countIn(n, test, isSo);
  if (left.measure === 'times' && (how === ONE || how === NO)) return say({ holds: how === ONE });
  // A bound is on all the events together, which a list of clauses would not show.
  if (!holds || left.of.length > 1) return undefined;
  if (left.measure === 'subjects') {
    const subject = !gap?.telling.subject && subjectOf(n, left);
    const counted = how === ONE ? { words: 'one or more', plural: true } : how;
    return subject ? say({ subject: described(n, subject, counted) }) : undefined;
  }
  if (!isSo) return undefined;
  if (left.measure === 'times') return say({ when: `${COMPARISONS[compare]} ${often(value)}` });
  const unit = unitOf(n, left);
  const when = left.measure === 'largest' ? 'at once' : 'in all';
  if (!unit || (left.measure === 'largest' && compare !== '>=' && compare !== '>')) return undefined;
  return say({ amount: `${COMPARISONS[compare]} ${value} ${unit}`, when });
}

/** "The first spell that you finalize this turn", if the filters count the like events before their thing's. */
export function placeInTurn(n: Narrator, filters: Filter[], standIn: Noun): string | undefined {
  const where = filters.find((each) => each.kind === 'where');
  if (where?.condition.kind !== 'compare') return undefined;
  const { left, compare, right } = where.condition;
  if (
    left.kind !== 'history' ||
    left.measure !== 'times' ||
    left.of.some(({ within }) => within) ||
    !isBound(left.before, where.name)
  )
    return undefined;
  const rest = without(filters, where);
  // Where it is played is said with the event.
  const counted = left.of.every(({ at }) => at) ? without(rest, relationIn(rest, 'location')) : rest;
  if (compare !== '=' || right.kind !== 'fixed' || !isSame(subjectOf(n, left), counted)) return undefined;
  n.names.set(where.name, { words: 'it', whose: 'its', plural: false, noun: standIn });
  const { words } = described(
    n,
    counted,
    { words: `the ${ordinal(right.value + 1)}`, plural: false },
    standIn,
  );
  const subject = { words: '', plural: false };
  return `${words} that ${events(n, left.of, { tense: 'present', subject, when: 'in a turn' })}`;
}
