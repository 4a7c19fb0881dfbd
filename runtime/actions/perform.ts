/** One game action is one batch of events: proposed, replaced, committed, and then triggers. */
import type { ObjectAction } from '../abilities/index.ts';
import type { FrameOf, ScopeIndex, VettedFrame } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { commit } from './commit.ts';
import { copyEvent, eventWith } from '../state/records.ts';
import { effectEvent } from './events.ts';
import { NO_SCOPE } from '../state/frames.ts';
import { bind, itemOf, objectOf, pop, push, scopeAt } from '../state/game.ts';
import { listingOf, traitsOf } from '../queries/layers.ts';
import { SIGNAL, zoneAfter } from '../state/signals.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { mayBeReplaced } from '../queries/watchers.ts';
import { canUndergo, signalsOfAll } from './table.ts';
import { NONE } from '../state/lists.ts';
import { forkGame } from '../state/clone.ts';
import { isCauseOf } from './mights.ts';

/** Whether a text's action would do something to an object, and is not forbidden. */
export function mayUndergo(game: Game, scope: Scope, node: number, action: ObjectAction, id: Id): boolean {
  if (!canUndergo(game, action, id)) return false;
  return !mayBeForbidden(game, action, id) || !isForbidden(game, effectEvent(game, scope, node, action, id));
}

/** 391.3.a: a spell played with "then banish it" goes there however another effect removes it. */
function diverted(game: Game, event: GameEvent): GameEvent {
  if (event.subject < PROBE || game.state.chain.length === 0 || !zoneAfter(event.type)) return event;
  const item = itemOf(game, event.subject);
  const afterwards = item?.terms.afterwards;
  if (!item || !afterwards || item.terms.onlyResolved || item.pending || event.root === item.scope.root)
    return event;
  return event.type === 'counter'
    ? eventWith(event, { instead: afterwards })
    : eventWith(event, { type: afterwards });
}

/** Adds the subjects of committed events to a name. An event with no subject stands for its player. */
export function bindOutcome(game: Game, scope: ScopeIndex, name: string | null, events: GameEvent[]): void {
  if (name === null || scope === NO_SCOPE) return;
  const target = scopeAt(game, scope);
  const affected = events.map((event) => (event.subject === NOBODY ? event.player : event.subject));
  bind(target, name, [...(target.bindings[name] ?? []), ...affected]);
}

/** A quick test that most actions fail: whether anything might forbid, divert or replace one of the events. */
function mayBeStopped(game: Game, events: GameEvent[], signals: number): boolean {
  const { forbids, replaces } = listingOf(game);
  if (signals & (forbids | replaces | SIGNAL.attaching) || replaces & SIGNAL.mightChange) return true;
  for (const { subject } of events) {
    if (subject < PROBE) continue;
    const { zone } = objectOf(game, subject);
    if (zone === 'board') continue;
    if (traitsOf(game, subject).gist.selfEvents & signals) return true;
    if (zone === 'chain' && itemOf(game, subject)?.terms.afterwards) return true;
  }
  return false;
}

/**
 * Carries out one game action. It may finish at once or leave a frame, so call it last in a step.
 * The events become the record, so one that a frame holds must be copied first: clones share it.
 */
export function perform(
  game: Game,
  proposed: GameEvent[],
  scope: ScopeIndex = NO_SCOPE,
  name: string | null = null,
): void {
  if (proposed.length === 0) return;
  if (mayBeStopped(game, proposed, signalsOfAll(proposed))) performWarily(game, proposed, scope, name);
  else bindOutcome(game, scope, name, commit(game, proposed));
}

/** The changes of Might that an action would make to what it is done to, found by trying it on a copy of the game. */
function foreseenMights(game: Game, events: GameEvent[]): GameEvent[] {
  if (!(listingOf(game).replaces & SIGNAL.mightChange)) return NONE;
  const trial = forkGame(game);
  trial.state.becoming = [];
  commit(trial, events.map(copyEvent));
  return trial.state.becoming.filter((change) => events.some((event) => isCauseOf(event, change)));
}

function performWarily(game: Game, proposed: GameEvent[], scope: ScopeIndex, name: string | null): void {
  let events = proposed;
  let isReplaceable = false;
  for (const event of proposed) {
    if (!isForbidden(game, event) && diverted(game, event) === event) continue;
    events = permitted(game, proposed);
    break;
  }
  const foreseen = foreseenMights(game, events);
  if (foreseen.length > 0) events = [...events, ...foreseen];
  for (const event of events) isReplaceable ||= mayBeReplaced(game, event);
  if (isReplaceable) propose(game, events, scope, name);
  else if (events.length > 0) bindOutcome(game, scope, name, commit(game, events));
}

const permitted = (game: Game, events: GameEvent[]): GameEvent[] =>
  events.filter((event) => !isForbidden(game, event)).map((event) => diverted(game, event));

function propose(
  game: Game,
  events: GameEvent[],
  scope: ScopeIndex,
  name: string | null,
  isVetting = false,
): void {
  const seen = scope === NO_SCOPE ? [] : scopeAt(game, scope).replaced;
  push(game, {
    kind: 'batch',
    scope,
    name,
    proposals: events.map((event) => ({ event, seen })),
    current: null,
    closed: [],
    open: null,
    isVetting,
    after: [],
    depth: game.state.scopes.length,
  });
}

/** Leaves an action to be carried out once the frames pushed after it are done. */
export function performLater(
  game: Game,
  events: GameEvent[],
  scope: ScopeIndex = NO_SCOPE,
  name: string | null = null,
): void {
  if (events.length) push(game, { kind: 'perform', scope, name, events });
}

/** Carries out actions one after another. Like `perform`, it comes last in a step. */
export function performEach(game: Game, actions: GameEvent[][]): void {
  const { frames } = game.state;
  const depth = frames.length;
  for (const events of actions) {
    if (frames.length === depth && !game.state.outcome) perform(game, events);
    else if (events.length > 0)
      frames.splice(depth, 0, { kind: 'perform', scope: NO_SCOPE, name: null, events });
  }
}

export function stepPerform(game: Game, frame: FrameOf<'perform'>): void {
  pop(game);
  perform(game, frame.events.map(copyEvent), frame.scope, frame.name);
}

/** Leaves a frame to be stepped with those of its events that are neither forbidden nor replaced. */
export function vet(game: Game, frame: VettedFrame, scope: ScopeIndex = NO_SCOPE): void {
  const events = permitted(game, frame.events);
  push(game, { ...frame, events });
  if (events.some((event) => mayBeReplaced(game, event))) propose(game, events, scope, null, true);
}
