/** 054: whether an event is forbidden. */
import type { EventType } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Instance } from '../state/derived.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { concerns } from './watchers.ts';
import { aboutItself, matchesAny, mayMatchAny, withEvents } from './patterns.ts';
import { isActive, noteUse, ownPassives } from './instances.ts';
import { PROBE } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import { listingOf } from './layers.ts';

const hasOwnProhibitions = (type: EventType): boolean =>
  type === 'play' || type === 'counter' || type === 'discard' || type === 'hide';

function forbids(
  game: Game,
  instance: Instance<'passive'>,
  event: GameEvent,
  isOwn: boolean,
): Scope | undefined {
  const { effect } = instance.ability;
  if (effect.kind !== 'forbid' || !concerns(effect.on, event.type)) return undefined;
  if (!mayMatchAny(game, effect.on, instance.scope, event) || !isActive(game, instance)) return undefined;
  const scope = withEvents(instance.scope, 'forbidden', [event]);
  if (!matchesAny(game, scope, isOwn ? effect.on.filter(aboutItself) : effect.on, event)) return undefined;
  noteUse(game, instance);
  return scope;
}

/** The text that forbids an event, if any does. */
export function forbiddenBy(game: Game, event: GameEvent): Scope | undefined {
  let scope: Scope | undefined;
  if (event.subject >= PROBE && hasOwnProhibitions(event.type))
    for (const instance of ownPassives(game, event.subject, STATIC.forbid))
      scope ??= forbids(game, instance, event, true);
  for (const instance of listingOf(game).prohibitions) scope ??= forbids(game, instance, event, false);
  return scope;
}

function anyConcerns(prohibitions: Instance<'passive'>[], type: EventType): boolean {
  for (const { ability } of prohibitions)
    if (ability.effect.kind === 'forbid' && concerns(ability.effect.on, type)) return true;
  return false;
}

/** A quick test that spares building an event which nothing forbids. */
export function mayBeForbidden(game: Game, type: EventType, subject: Id): boolean {
  const { prohibitions } = listingOf(game);
  if (prohibitions.length > 0 && anyConcerns(prohibitions, type)) return true;
  return subject >= PROBE && hasOwnProhibitions(type) && ownPassives(game, subject, STATIC.forbid).length > 0;
}

export const isForbidden = (game: Game, event: GameEvent): boolean => forbiddenBy(game, event) !== undefined;
