/** The abilities that wait for a type of event. */
import type { Instance } from '../state/derived.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent } from '../state/state.ts';
import { listingOf, ownInstances } from './layers.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { objectOf } from '../state/game.ts';
import { isInstanceOf } from '../traits/traits.ts';
import { aboutItself } from './patterns.ts';
import type { EventPattern, EventType } from '../abilities/index.ts';
import { zoneAfter } from '../state/signals.ts';
import { NONE } from '../state/lists.ts';

export type Replacement = Instance<'replacement'>;

/** Besides those on the board, a card's replacements about itself apply wherever it is (369.3). */
export function watchers(game: Game, event: GameEvent): Replacement[] {
  const { replacements } = listingOf(game);
  const general = replacements.length > 0 ? watching(replacements, event.type) : replacements;
  if (event.subject < PROBE) return general;
  const { zone, host } = objectOf(game, event.subject);
  if (zone === 'board' && (host === NOBODY || (event.type !== 'attach' && event.type !== 'detach')))
    return general;
  let all = general;
  for (const instance of ownInstances(game, event.subject, event.type)) {
    if (!isInstanceOf(instance, 'replacement') || instance.ability.zone) continue;
    if (isAboutOwn(instance, event)) all = [...all, instance];
  }
  return all;
}

const isAboutOwn = ({ ability }: Replacement, { type }: GameEvent): boolean =>
  ability.on.some((pattern) => pattern.event === type && aboutItself(pattern));

export const mayBeReplaced = (game: Game, event: GameEvent): boolean => watchers(game, event).length > 0;

function isAbout(patterns: EventPattern[], kind: EventPattern['event']): boolean {
  for (const { event } of patterns) if (event === kind) return true;
  return false;
}

/** Whether any pattern is about a type of event, or about a kind that takes it in. */
export function concerns(patterns: EventPattern[], type: EventType): boolean {
  for (const { event } of patterns) {
    if (event === type || ((event === 'leave' || event === 'toTrash') && zoneAfter(type))) return true;
  }
  return false;
}

/** Adds the instances that concern a type of event to those found, starting with the ones that name it. */
export function watching<Watcher extends Instance<'triggered' | 'replacement'>>(
  instances: Watcher[],
  type: EventType,
  found: Watcher[] = NONE,
): Watcher[] {
  const direct = withThoseAbout(instances, type, found);
  if (!zoneAfter(type)) return direct;
  return withThoseAbout(instances, 'toTrash', withThoseAbout(instances, 'leave', direct));
}

function withThoseAbout<Watcher extends Instance<'triggered' | 'replacement'>>(
  instances: Watcher[],
  kind: EventPattern['event'],
  found: Watcher[],
): Watcher[] {
  let all = found;
  for (const instance of instances) {
    if (!isAbout(instance.ability.on, kind)) continue;
    if (all === NONE) all = [instance];
    else if (!all.includes(instance)) all.push(instance);
  }
  return all;
}
