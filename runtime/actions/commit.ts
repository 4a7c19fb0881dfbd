/** Making a batch of events happen. */
import type { Game } from '../state/game.ts';
import type { GameEvent } from '../state/state.ts';
import { changed } from '../state/cache.ts';
import { eventWith } from '../state/records.ts';
import { alsoTo, ruleEvent } from './events.ts';
import { objectOf, tick } from '../state/game.ts';
import { expireConditional } from './lasting.ts';
import { NONE, adding } from '../state/lists.ts';
import { noteMightChanges } from './mights.ts';
import { shuffled } from '../state/random.ts';
import { SIGNAL, zoneAfter } from '../state/signals.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { attachmentsOf } from '../traits/traits.ts';
import { firedAmong, ownTriggers, queueTriggers, triggersFor } from './triggers.ts';
import { lastKnown } from './zones.ts';
import { actionOf, signalsOfAll } from './table.ts';
import { RULE } from '../abilities/rule-numbers.ts';
import { settleImposed } from './imposed.ts';
import { tableOf } from '../queries/layers.ts';

/** What comes with an object's leaving or attaching, and is no action of its own: detaching (435.1.f, 719.5), and being turned up (422.4). */
function incidentalTo(game: Game, event: GameEvent): GameEvent[] {
  const leaves = zoneAfter(event.type) !== undefined;
  if (event.subject < PROBE || (!leaves && event.type !== 'attach')) return NONE;
  const { id, zone, host, owner } = objectOf(game, event.subject);
  if (zone === 'facedown')
    return [eventWith(alsoTo(game, event, id, 'reveal'), { player: owner, rule: RULE.revealHidden })];
  if (zone !== 'board') return NONE;
  const events: GameEvent[] = [];
  for (const one of leaves ? attachmentsOf(game, id) : host === NOBODY ? [] : [id])
    events.push(eventWith(alsoTo(game, event, one, 'detach'), { other: objectOf(game, one).host }));
  return events;
}

function incidentalToAll(game: Game, events: GameEvent[]): GameEvent[] {
  let found: GameEvent[] = NONE;
  for (const event of events) for (const other of incidentalTo(game, event)) found = adding(found, other);
  return found;
}

/** All that leave a zone are noted as they were before any of them does. */
function applyAll(game: Game, events: GameEvent[], isLeaving: boolean): void {
  const known = isLeaving
    ? events.map(({ subject }) => (subject < PROBE ? null : lastKnown(game, subject)))
    : NONE;
  // 417.5: cards recycled together go under the deck in a random order.
  for (const event of events.length > 1 && events[0]?.type === 'recycle'
    ? shuffled(game.state, events)
    : events)
    if (event.subject < PROBE || !objectOf(game, event.subject).gone)
      actionOf(event.type).apply(game, event, isLeaving ? (known[events.indexOf(event)] ?? null) : null);
}

const actsOnGone = (game: Game, { type, subject }: GameEvent): boolean =>
  subject >= PROBE &&
  objectOf(game, subject).gone !== null &&
  type !== 'play' &&
  type !== 'resolve' &&
  type !== 'undo' &&
  type !== 'verb';

const stillPossible = (game: Game, events: GameEvent[]): GameEvent[] =>
  events.filter((event) => !actsOnGone(game, event));

/** Makes the events happen, all at once, and queues what they trigger. Returns those that did happen. */
export function commit(game: Game, proposed: GameEvent[]): GameEvent[] {
  const { state } = game;
  const batch = tick(game);
  let events = proposed;
  for (const event of proposed) {
    event.batch = batch;
    if (actsOnGone(game, event)) events = stillPossible(game, proposed);
  }
  const leaving = (signalsOfAll(events) & (SIGNAL.leaving | SIGNAL.attaching)) !== 0;
  const incidental = leaving ? incidentalToAll(game, events) : NONE;
  const all = incidental.length ? [...incidental, ...events] : events;
  let signal = 0;
  let touches = 0;
  for (const event of all) {
    const action = actionOf(event.type);
    signal |= action.signal;
    touches |= action.touches;
    state.history.push(event);
    game.log.push(event);
  }
  game.cache.happened |= signal;
  // 808.1.d.2: an object's triggers on its own leaving are noted while it is still there.
  const held = leaving ? ownTriggers(game, events) : NONE;
  const noted = held.length > 0 ? firedAmong(game, held, true) : NONE;
  applyAll(game, events, leaving);
  changed(game, touches);
  // 383.2.c: those of a card that leaves any other zone look at the game afterwards, as triggers usually do.
  const own = held.length > 0 ? [...noted, ...firedAmong(game, held, false)] : NONE;
  state.needsCleanup = true;
  if (state.ongoing.length > 0 || state.lasting.length > 0) expireConditional(game);
  settleImposed(game);
  const others = triggersFor(game, all, signal);
  if (own.length > 0 || others.length > 0)
    queueTriggers(game, own.length ? [...own, ...others] : others, events);
  noteMightChanges(game, events);
  detachUnits(game);
  return events;
}

/** 718.6: an attached card that has become a unit is detached at once. */
function detachUnits(game: Game): void {
  let events: GameEvent[] = NONE;
  for (const id of tableOf(game).units)
    if (objectOf(game, id).host !== NOBODY) events = adding(events, ruleEvent(game, 'detach', NOBODY, id));
  if (events.length > 0) commit(game, events);
}
