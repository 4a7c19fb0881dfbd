/** Expectations about what has happened: events, triggers and payments. */
import { describeEvent } from '../game/describe.ts';
import { objectOf } from '../state/game.ts';
import { NOBODY, type GameEvent, type Id } from '../state/state.ts';
import type { Amounts, EventQuery, Expectation, Thing } from './script/scenario.ts';
import { Mismatch, unmet, type Session } from './session.ts';
import { denotes, heldBy, isObject } from './things.ts';
import { seat, wordAmounts, wordThing } from './wording.ts';

const remembered = ({ game, remembered: from }: Session): GameEvent[] => game.log.slice(from);

const COUNTER_VERBS: Partial<Record<GameEvent['type'], string>> = {
  addCounters: 'put',
  removeCounters: 'remove',
  spendCounters: 'spend',
};

/** An event of a player's own counters has no subject. */
const bearerOf = ({ type, subject, player }: GameEvent): Id =>
  subject === NOBODY && type in COUNTER_VERBS ? player : subject;

function isEvent(session: Session, query: EventQuery, event: GameEvent): boolean {
  const { subject, source } = query;
  const located = subject?.noun.kind === 'battlefield' || subject?.noun.kind === 'base';
  return (
    event.type === query.type &&
    (query.amount ?? event.amount) === event.amount &&
    (query.word ?? event.word) === event.word &&
    (query.rule ?? event.rule) === event.rule &&
    (query.player ?? event.player) === event.player &&
    (!subject ||
      denotes(session, subject, bearerOf(event)) ||
      (located && denotes(session, subject, event.at))) &&
    (!source || denotes(session, source, event.source))
  );
}

function wordQuery({ type, amount, word: name, subject, player, source, rule }: EventQuery): string {
  const by = player === undefined ? undefined : `by ${seat(player)}`;
  const deed = type === 'verb' ? [name, amount] : [COUNTER_VERBS[type] ?? type, amount, name];
  const words = [...deed, subject && wordThing(subject), by, source && `with ${wordThing(source)}`];
  return [...words, rule && `under "${rule}"`].filter((word) => word !== undefined).join(' ');
}

export function checkEvents(session: Session, { queries, times }: Expectation & { kind: 'events' }): void {
  const events = remembered(session);
  const expected = queries.map(wordQuery).join(' then ');
  const ofTheseTypes = (): string =>
    events
      .filter((event) => queries.some(({ type }) => type === event.type))
      .map((event) => describeEvent(session.game, event))
      .join('; ') || 'nothing of the kind';
  if (times !== undefined) {
    const count = events.filter((event) => queries.some((query) => isEvent(session, query, event))).length;
    if (count !== times) throw unmet(`${expected}, ${times} times`, `${count} times: ${ofTheseTypes()}`);
    return;
  }
  let next = 0;
  for (const event of events) {
    const query = queries[next];
    if (query && isEvent(session, query, event)) next++;
  }
  if (next < queries.length) throw unmet(expected, ofTheseTypes());
}

/** 383.3.a.3: a trigger that is never finalized counts as not having triggered. */
export function checkTriggered(
  session: Session,
  { thing, times }: Expectation & { kind: 'triggered' },
): void {
  const { game } = session;
  const isTrigger = (id: Id): boolean =>
    isObject(game, id) && objectOf(game, id).ability?.kind === 'triggered';
  const ability: Thing = { ...thing, ability: thing.ability ?? {} };
  const count = remembered(session).filter(
    ({ type, subject }) => type === 'finalize' && isTrigger(subject) && denotes(session, ability, subject),
  ).length;
  if (times === undefined ? count > 0 : count === times) return;
  throw unmet(
    `${wordThing(thing)} triggered${times === undefined ? '' : ` ${times} times`}`,
    `${count} times`,
  );
}

/** Power whose domain is left unsaid stands for any that the rest does not account for. */
export function checkAmounts(what: string, expected: Amounts, types: (keyof Amounts)[]): void {
  const actual: Amounts = {};
  for (const type of types) actual[type] = (actual[type] ?? 0) + 1;
  const total = (amounts: Amounts): number => Object.values(amounts).reduce((sum, count) => sum + count, 0);
  const named = Object.entries(expected).filter(([type]) => type !== 'power');
  const same =
    (expected.energy ?? 0) === (actual.energy ?? 0) &&
    total(expected) === total(actual) &&
    named.every(([type, count]) => types.filter((each) => each === type).length >= count);
  if (!same) throw unmet(`${what} ${wordAmounts(expected)}`, wordAmounts(actual));
}

function paymentsFor(session: Session, thing: Thing): GameEvent[] {
  const { log } = session.game;
  const items = log.filter(({ type, subject }) => type === 'finalize' && denotes(session, thing, subject));
  const latest = items.findLast(({ subject }) => !heldBy(session.game, subject)) ?? items.at(-1);
  if (!latest)
    throw new Mismatch('wrong', `${wordThing(thing)} has not been played, so nothing was paid for it`);
  return log.filter(({ subject }) => subject === latest.subject);
}

export function checkPaid(session: Session, expectation: Expectation & { kind: 'paid' }): void {
  const { player, amounts } = expectation;
  const since = Math.max(session.lastDeeds[player] ?? 0, session.remembered);
  const events = expectation.for ? paymentsFor(session, expectation.for) : session.game.log.slice(since);
  const types = events.flatMap(({ type, player: payer, resources }): (keyof Amounts)[] =>
    type === 'pay' && payer === player && resources
      ? [
          ...Array.from({ length: resources.energy }, () => 'energy' as const),
          ...resources.power.map((symbol) => (symbol === 'own' ? 'power' : symbol)),
        ]
      : [],
  );
  checkAmounts(`${seat(player)} paid`, amounts, types);
}
