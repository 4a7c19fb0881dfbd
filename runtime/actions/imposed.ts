/** 479.1-2: control and copying by a passive ability, which are kept on the object as those of an effect are. */
import type { Game } from '../state/game.ts';
import type { Instance } from '../state/derived.ts';
import type { Selector } from '../abilities/index.ts';
import type { Id, Lasting } from '../state/state.ts';
import { objectOf } from '../state/game.ts';
import { listingOf, tableOf } from '../queries/layers.ts';
import { isActive, noteUse } from '../queries/instances.ts';
import { objectsFor } from '../queries/selectors.ts';
import { NONE } from '../state/lists.ts';
import { NOBODY } from '../state/state.ts';
import { ALTERS, isImposed } from '../traits/filing.ts';
import { addLasting, changeEvents, dropLasting } from './lasting.ts';
/** A passive ability does not see its own effect: "enemy units" are still those that it took. */
function affectedBy(game: Game, instance: Instance<'passive'>, of: Selector): Id[] {
  const taken = game.state.lasting
    .filter(
      ({ scope, change, duration }) =>
        duration.kind === 'passive' && change.kind === 'control' && scope.key === instance.scope.key,
    )
    .map(({ target }) => objectOf(game, target));
  const controllers = taken.map(({ controller }) => controller);
  tableOf(game);
  for (const object of taken) object.controller = object.firstController;
  const ids = isActive(game, instance) ? objectsFor(game, instance.scope, of) : NONE;
  taken.forEach((object, index) => (object.controller = controllers[index] ?? NOBODY));
  return ids.filter((id) => objectOf(game, id).zone === 'board');
}

const isSameChange = (one: Lasting, other: Lasting): boolean =>
  one.scope.key === other.scope.key &&
  one.target === other.target &&
  one.value === other.value &&
  one.word === other.word;

export function settleImposed(game: Game): void {
  const { alters, modifiers } = listingOf(game);
  const standing =
    game.state.lasting.length > 0
      ? game.state.lasting.filter(({ duration }) => duration.kind === 'passive')
      : NONE;
  if (!(alters & ALTERS.imposing) && standing.length === 0) return;
  const wanted = modifiers.flatMap((instance) => {
    const {
      ability: { effect },
      scope,
    } = instance;
    if (effect.kind !== 'modify' || !effect.changes.some(isImposed)) return [];
    const ids = affectedBy(game, instance, effect.of);
    if (ids.length > 0) noteUse(game, instance);
    return ids.flatMap((id) =>
      changeEvents(game, scope, scope.node, id, effect.changes.filter(isImposed), { kind: 'passive' }),
    );
  });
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
