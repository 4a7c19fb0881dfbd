/** 370.1.a: a choice of target can be replaced, as it is made. */
import type { Game } from '../state/game.ts';
import type { ChainItem, Id } from '../state/state.ts';
import { listingOf } from '../queries/layers.ts';
import { SIGNAL } from '../state/signals.ts';
import { choosingEvents } from './play.ts';
import { filledSlots, targetsOf } from './choices.ts';
import { mayBeReplaced } from '../queries/watchers.ts';
import { vet } from '../actions/perform.ts';
import { scopeWith } from '../state/records.ts';
import { NONE } from '../state/lists.ts';
import { isAmong } from '../queries/selectors.ts';
import { bind, itemOf, pop } from '../state/game.ts';
import type { FrameOf } from '../state/frames.ts';
export function offerChoices(game: Game, item: ChainItem): void {
  if (item.script.slots.length === 0 || !(listingOf(game).replaces & SIGNAL.choose)) return;
  const events = choosingEvents(game, item, targetsOf(item)).filter((event) => mayBeReplaced(game, event));
  if (events.length > 0)
    vet(game, { kind: 'aiming', item: item.object, proposed: events.map(({ subject }) => subject), events });
}

/** Puts other things, or none, in the place of one of an item's targets, in each slot. Where none of the others fits, the choice stands. */
export function retarget(game: Game, item: ChainItem, old: Id, others: Id[]): void {
  for (const frame of game.state.frames)
    if (frame.kind === 'aiming' && frame.item === item.object)
      frame.proposed = frame.proposed.filter((id) => id !== old);
  item.executions = item.executions.map((bindings) => {
    const scope = scopeWith(item.scope, { bindings });
    for (const slot of filledSlots(item.script.slots, bindings)) {
      const chosen = bindings[slot.name] ?? NONE;
      if (slot.kind !== 'target' || !chosen.includes(old)) continue;
      const fitting = others.filter((id) => !chosen.includes(id) && isAmong(game, scope, id, slot.from));
      if (others.length > 0 && fitting.length === 0) continue;
      bind(
        scope,
        slot.name,
        chosen.flatMap((id) => (id === old ? fitting.slice(0, 1) : [id])),
      );
    }
    return scope.bindings;
  });
}

export function stepAiming(game: Game, { item: id, proposed, events }: FrameOf<'aiming'>): void {
  pop(game);
  const item = itemOf(game, id);
  for (const target of proposed)
    if (item && !events.some(({ subject }) => subject === target)) retarget(game, item, target, NONE);
}
