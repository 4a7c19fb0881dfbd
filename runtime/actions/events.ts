/** Builds events: who is responsible, what they are attributed to, and the rule behind them. */
import type { EventType } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { copyEvent } from '../state/records.ts';
import { objectOf, speakerOf } from '../state/game.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { actionOf } from './table.ts';

/** The battlefield where a card that is being played lay facedown. */
function hiddenAt(game: Game, id: Id): Id | undefined {
  if (id <= PROBE) return undefined;
  const { zone, at, played } = objectOf(game, id);
  return zone === 'facedown' ? at : played?.from === 'facedown' ? played.hiddenAt : undefined;
}

/** Something that the rules do, or that a player does by the rules. */
export function ruleEvent(
  game: Game,
  type: EventType,
  player: Id,
  subject: Id = NOBODY,
  rule?: string,
): GameEvent {
  const at = subject >= PROBE ? objectOf(game, subject).at : NOBODY;
  // Every field is there from the start: events of one shape are several times faster to copy and read.
  return {
    type,
    subject,
    amount: 1,
    card: undefined,
    node: undefined,
    player,
    source: NOBODY,
    at,
    rule: rule ?? actionOf(type).rule,
    phase: game.state.phase,
    root: undefined,
    cause: undefined,
    result: undefined,
    other: undefined,
    sources: undefined,
    shares: undefined,
    order: undefined,
    from:
      type === 'recall' ? at : type === 'play' || type === 'finalize' ? hiddenAt(game, subject) : undefined,
    previousController: undefined,
    found: undefined,
    before: undefined,
    side: undefined,
    combat: undefined,
    scoring: undefined,
    word: undefined,
    resources: undefined,
    only: undefined,
    enters: undefined,
    instead: undefined,
    zone: undefined,
    isVetted: undefined,
    lasting: undefined,
    batch: undefined,
  };
}

/** Something that happens to a player at a battlefield. */
export function eventAt(game: Game, type: EventType, player: Id, at: Id, rule?: string): GameEvent {
  const event = ruleEvent(game, type, player, NOBODY, rule);
  event.at = at;
  return event;
}

/** Something that an ability does. */
export function effectEvent(
  game: Game,
  scope: Scope,
  node: number,
  type: EventType,
  subject: Id = NOBODY,
  rule?: string,
): GameEvent {
  const event = ruleEvent(game, type, speakerOf(game, scope), subject, rule);
  if (scope.self === NOBODY) return event;
  event.source = scope.item === NOBODY ? scope.self : scope.item;
  event.card = scope.card;
  event.node = node;
  event.root = scope.root;
  return event;
}

/** The same action, done to another object. */
export function alsoTo(game: Game, event: GameEvent, subject: Id, type: EventType = event.type): GameEvent {
  const other = copyEvent(event);
  other.type = type;
  other.subject = subject;
  other.at = objectOf(game, subject).at;
  other.isVetted = undefined;
  if (type !== event.type) other.rule = actionOf(type).rule;
  return other;
}

/** 375: the event of some type that this scope's effects take the place of, whose terms they inherit. */
export const replacedEvent = (scope: Scope, wanted: EventType): GameEvent | undefined =>
  scope.replaced.length > 0
    ? Object.values(scope.events)
        .flat()
        .find(({ type }) => type === wanted)
    : undefined;
