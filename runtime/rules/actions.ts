/** One game action is one batch of events: proposed, replaced, committed, and then triggers. */
import type { ObjectAction } from '../abilities/index.ts';
import type { FrameOf, ScopeIndex } from './frames.ts';
import type { Game } from './game.ts';
import type { EventKind } from './signals.ts';
import type { GameEvent, GameObject, Id, Scope } from './state.ts';
import { commit } from './commit.ts';
import { copyEvent, eventWith } from './copies.ts';
import { effectEvent } from './events.ts';
import { NO_SCOPE } from './frames.ts';
import { bind, itemOf, objectOf, playerOf, pop, push, scopeAt } from './game.ts';
import { ruleValue } from './instances.ts';
import { isUnit, listingOf, traitsOf } from './layers.ts';
import { hasWord } from './lists.ts';
import { isForbidden, mayBeForbidden, zoneAfter } from './patterns.ts';
import { mayBeReplaced } from './replacements.ts';
import { SIGNAL, kindOfAll } from './signals.ts';
import { NOBODY, PROBE, baseOf } from './state.ts';

/** Legends and battlefields stay where they are (170.3, 174.3), and an ability is no card. */
function canChangeZones(game: Game, object: GameObject): boolean {
  const { types } = traitsOf(game, object.id);
  return !object.ability && !hasWord(types, 'legend') && !hasWord(types, 'battlefield');
}

/** Whether an action would do anything to an object. One that would not is negated, and pays no cost. */
export function canUndergo(game: Game, action: ObjectAction, id: Id): boolean {
  const object = objectOf(game, id);
  if (object.gone) return false;
  const onBoard = object.zone === 'board';
  switch (action) {
    case 'kill':
      return onBoard && canChangeZones(game, object);
    case 'discard':
      return object.zone === 'hand';
    case 'banish':
    case 'draw':
    case 'returnToHand':
    case 'putInTrash':
      return object.zone !== zoneAfter(action) && canChangeZones(game, object);
    case 'recycle':
    case 'putOnTop':
    case 'putOnBottom':
      return canChangeZones(game, object);
    case 'putInChampionZone':
      return playerOf(game, object.owner).champion.length === 0 && canChangeZones(game, object);
    case 'ready':
      return onBoard && object.exhausted;
    case 'exhaust':
      return onBoard && !object.exhausted;
    case 'stun':
      return onBoard && !object.stunned && isUnit(game, id);
    case 'buff':
      return onBoard && isUnit(game, id) && object.buffs < ruleValue(game, 'buffLimit', id, 1);
    case 'spendBuff':
      return object.buffs > 0;
    case 'heal':
      return object.damage > 0;
    case 'recall':
      return (
        onBoard &&
        object.at !== baseOf(object.controller) &&
        object.host === NOBODY &&
        canChangeZones(game, object)
      );
    case 'counter':
      return object.zone === 'chain';
    case 'empower':
      return onBoard && object.empowered < ruleValue(game, 'empowerLimit', id, 1);
    case 'disempower':
      return object.empowered > 0;
    case 'detach':
      return object.host !== NOBODY;
    case 'swapBack':
      return onBoard && object.link !== NOBODY;
    case 'reveal':
    case 'look':
      return true;
  }
}

/** Whether a text's action would do something to an object, and is not forbidden. */
export function mayUndergo(game: Game, scope: Scope, node: number, action: ObjectAction, id: Id): boolean {
  if (!canUndergo(game, action, id)) return false;
  return !mayBeForbidden(game, action, id) || !isForbidden(game, effectEvent(game, scope, node, action, id));
}

/** 390.3.a: a spell played with "then banish it" goes there however another effect removes it. */
function diverted(game: Game, event: GameEvent): GameEvent {
  if (event.subject < PROBE || game.state.chain.length === 0 || !zoneAfter(event.type)) return event;
  const item = itemOf(game, event.subject);
  const afterwards = item?.terms.afterwards;
  if (!item || !afterwards || item.pending || event.root === item.scope.root) return event;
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
  if (signals & (forbids | replaces | SIGNAL.attaching)) return true;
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
  const kind = kindOfAll(proposed);
  if (mayBeStopped(game, proposed, kind.signal)) performWarily(game, proposed, scope, name);
  else bindOutcome(game, scope, name, commit(game, proposed, kind));
}

/** `perform`, for an action of the rules whose events are all of a known kind. */
export function performAs(game: Game, proposed: GameEvent[], kind: EventKind): void {
  if (proposed.length === 0) return;
  if (mayBeStopped(game, proposed, kind.signal)) performWarily(game, proposed, NO_SCOPE, null);
  else commit(game, proposed, kind);
}

function performWarily(game: Game, proposed: GameEvent[], scope: ScopeIndex, name: string | null): void {
  let events = proposed;
  let isReplaceable = false;
  for (const event of proposed) {
    if (!isForbidden(game, event) && diverted(game, event) === event) continue;
    events = permitted(game, proposed);
    break;
  }
  for (const event of events) isReplaceable ||= mayBeReplaced(game, event);
  if (isReplaceable) propose(game, events, scope, name);
  else if (events.length > 0) bindOutcome(game, scope, name, commit(game, events));
}

const permitted = (game: Game, events: GameEvent[]): GameEvent[] =>
  events.filter((event) => !isForbidden(game, event)).map((event) => diverted(game, event));

function propose(game: Game, events: GameEvent[], scope: ScopeIndex, name: string | null): void {
  const seen = scope === NO_SCOPE ? [] : scopeAt(game, scope).replaced;
  push(game, {
    kind: 'batch',
    scope,
    name,
    proposals: events.map((event) => ({ event, seen })),
    current: null,
    closed: [],
    open: null,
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
