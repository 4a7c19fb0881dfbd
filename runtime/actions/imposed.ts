/** 479.1-2: control and copying by a passive ability, which are kept on the object as those of an effect are. */
import type { Game } from '../state/game.ts';
import type { Instance } from '../state/derived.ts';
import { emptyCache } from '../state/cache.ts';
import type { GameEvent, GameObject, Id, Lasting } from '../state/state.ts';
import { objectOf } from '../state/game.ts';
import { listingOf } from '../queries/layers.ts';
import { isActive, noteUse } from '../queries/instances.ts';
import { objectsFor } from '../queries/selectors.ts';
import { NONE } from '../state/lists.ts';
import { ALTERS, isImposed } from '../traits/filing.ts';
import { addLasting, changeEvents, dropLasting } from './lasting.ts';

const imposes = ({ ability: { effect } }: Instance<'passive'>): boolean =>
  effect.kind === 'modify' && effect.changes.some(isImposed);

function eventsOf(game: Game, instance: Instance<'passive'>): GameEvent[] {
  const { ability, scope } = instance;
  if (ability.effect.kind !== 'modify' || !isActive(game, instance)) return [];
  const changes = ability.effect.changes.filter(isImposed);
  const ids = objectsFor(game, scope, ability.effect.of).filter((id) => objectOf(game, id).zone === 'board');
  if (ids.length > 0) noteUse(game, instance);
  return ids.flatMap((id) => changeEvents(game, scope, scope.node, id, changes, { kind: 'passive' }));
}

/**
 * 480.3: each ability applies once, the oldest first, starting from a board on which none has changed control. So
 * none sees what follows from its own effect, such as the Might that its units gain from their new side.
 */
function imposedEvents(game: Game): GameEvent[] {
  const { cache, state } = game;
  const actual = new Map<GameObject, Id>();
  const suppose = (id: Id, controller: Id): void => {
    const object = objectOf(game, id);
    if (object.controller === controller) return;
    if (!actual.has(object)) actual.set(object, object.controller);
    object.controller = controller;
    game.cache = emptyCache();
  };
  const controls = state.lasting.filter(({ change }) => change.kind === 'control');
  for (const { target, duration } of controls) {
    if (duration.kind !== 'passive') continue;
    const given = controls.findLast((one) => one.target === target && one.duration.kind !== 'passive');
    suppose(target, given?.value ?? objectOf(game, target).firstController);
  }
  const applied = new Set<string>();
  const next = (): Instance<'passive'> | undefined =>
    listingOf(game)
      .modifiers.filter((instance) => imposes(instance) && !applied.has(instance.scope.key))
      .sort((one, other) => one.scope.self - other.scope.self)[0];
  let events: GameEvent[] = [];
  for (let instance = next(); instance; instance = next()) {
    applied.add(instance.scope.key);
    for (const event of eventsOf(game, instance)) {
      const { lasting } = event;
      if (lasting?.change.kind === 'control') {
        events = events.filter(
          (one) => one.lasting?.change.kind !== 'control' || one.subject !== event.subject,
        );
        suppose(lasting.target, lasting.value);
      }
      events.push(event);
    }
  }
  for (const [object, controller] of actual) object.controller = controller;
  game.cache = cache;
  return events;
}

const isSameChange = (one: Lasting, other: Lasting): boolean =>
  one.scope.key === other.scope.key &&
  one.target === other.target &&
  one.value === other.value &&
  one.word === other.word;

export function settleImposed(game: Game): void {
  const { alters } = listingOf(game);
  const standing =
    game.state.lasting.length > 0
      ? game.state.lasting.filter(({ duration }) => duration.kind === 'passive')
      : NONE;
  if (!(alters & ALTERS.imposing) && standing.length === 0) return;
  const wanted = imposedEvents(game);
  // A card that has made itself a copy no longer has the ability, and stays one.
  const isOwnCopy = ({ change, target, scope }: Lasting): boolean =>
    change.kind === 'copy' && target === scope.self;
  dropLasting(
    game,
    (old) =>
      standing.includes(old) &&
      !isOwnCopy(old) &&
      !wanted.some(({ lasting }) => lasting && isSameChange(old, lasting)),
  );
  for (const event of wanted) {
    const { lasting } = event;
    if (lasting && !standing.some((old) => isSameChange(old, lasting))) addLasting(game, event);
  }
}
