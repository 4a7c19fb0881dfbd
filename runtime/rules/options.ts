/** 410.1: the discretionary actions open to the player with priority. */
import type { Timing } from '../abilities/index.ts';
import type { Option } from './decision.ts';
import type { Game } from './game.ts';
import type { Way } from './permissions.ts';
import type { Id } from './state.ts';
import type { Instance } from './traits.ts';
import { scopeWith } from './copies.ts';
import { abilityObject, textOf } from './chain.ts';
import { canFill } from './choices.ts';
import { charges } from './costs.ts';
import { objectOf, playerOf } from './game.ts';
import { hideOptions } from './hiding.ts';
import { inForce, listingOf, mentions } from './instances.ts';
import { traitsOf } from './layers.ts';
import { moveOptions } from './movement.ts';
import { isForbidden } from './patterns.ts';
import { canAct, canAfford, mightBeCovered } from './payment.ts';
import {
  allows,
  isPermanent,
  locationsFor,
  mayActivate,
  playEvent,
  teammateOf,
  timingNeeded,
  timingOf,
  waysToPlay,
} from './permissions.ts';
import { baseCharges, extrasOf, mayBeCheapened } from './play.ts';
import { adds, sourcesOf } from './resources.ts';
import { NOBODY, PROBE } from './state.ts';

/** Why a card cannot be played in one way, or nothing if it can be begun. Later choices may still undo it. */
export function obstacleTo(
  game: Game,
  player: Id,
  id: Id,
  way: Way,
  needed: Timing | null,
): 'timing' | 'forbidden' | 'location' | 'cost' | 'targets' | undefined {
  const object = objectOf(game, id);
  const permanent = isPermanent(game, id);
  const timely = allows(timingOf(game, id), needed);
  if (!timely && !(permanent && inForce(game, 'playTo', id).some(({ effect }) => effect.timing)))
    return 'timing';
  const hiddenAt = object.zone === 'facedown' ? object.at : NOBODY;
  const extras = extrasOf(game, id);
  const required = extras.filter((extra) => !extra.optional);
  if (permanent) {
    const places = locationsFor(game, id, player, hiddenAt === NOBODY ? null : [hiddenAt], needed);
    // What is paid may open a location, so that is left to the play itself.
    const mayOpen =
      required.length > 0 &&
      traitsOf(game, id).instances.some(
        ({ ability }) => ability.kind === 'passive' && ability.effect.kind === 'playTo',
      );
    if (places.length === 0 && !mayOpen) return timely ? 'location' : 'timing';
  } else if (isForbidden(game, playEvent(game, player, id, NOBODY))) return 'forbidden';
  const { scope, script } = textOf(game, id, player);
  scope.hiddenAt = hiddenAt;
  const more = required.flatMap((extra) => charges(extra.cost, extra.label));
  const pricing = { item: id, charges: [...baseCharges(game, id, way.terms), ...more], terms: way.terms };
  if (canAfford(game, scope, player, pricing, script.slots)) return undefined;
  // A target's description may widen once an optional cost is paid.
  const widened =
    extras.some((extra) => extra.optional && extra.label !== 'Repeat') && mentions(script.slots, 'paid');
  if (!widened && !canFill(game, scope, script.slots) && more.length === 0) return 'targets';
  if (mightBeCovered(game, scope, player, pricing.charges)) return undefined;
  const payable = extras.filter(
    (extra) => extra.optional && canAct(game, scope, player, charges(extra.cost)),
  );
  const cheapened = mayBeCheapened(game, id, [...required, ...payable]) && canAct(game, scope, player, more);
  return cheapened || (widened && payable.length > 0) ? undefined : 'cost';
}

function addPlays(game: Game, player: Id, ids: Id[], needed: Timing | null, options: Option[]): void {
  for (const card of ids) {
    const object = objectOf(game, card);
    if (object.controller !== player && object.zone === 'facedown') continue;
    waysToPlay(game, card).forEach((way, index) => {
      if ((way.player ?? object.controller) !== player) return;
      // 489.8.a: an invitation is to play spells and use abilities. A permanent needs a timing of its own.
      const uninvited = needed === null && player !== game.state.turnPlayer && isPermanent(game, card);
      if (obstacleTo(game, player, card, way, uninvited ? 'reaction' : needed)) return;
      const label = way.by?.keyword;
      options.push({ kind: 'play', card, from: object.zone, way: index, ...(label && { label }) });
    });
  }
}

/** Whether an ability could be activated, timing aside. */
export function canActivate(game: Game, player: Id, instance: Instance<'activated'>): boolean {
  const { ability, scope, keyword } = instance;
  if ('kind' in ability.script || !mayActivate(game, instance)) return false;
  game.state.objects[PROBE] = abilityObject(game, PROBE, 'activated', scope, ability.cost, keyword);
  game.cache.derived?.others?.delete(PROBE);
  const costChanges = ability.costChanges ?? [];
  const speaking = scopeWith(scope, { item: PROBE });
  const pricing = { item: PROBE, charges: charges(ability.cost), costChanges };
  const possible =
    !isForbidden(game, playEvent(game, player, PROBE, NOBODY)) &&
    (canAfford(game, speaking, player, pricing, ability.script.slots) ||
      (!adds(ability.script.effects) &&
        mightBeCovered(game, speaking, player, pricing.charges) &&
        canFill(game, speaking, ability.script.slots)) ||
      // A cost that depends on the target is known only once that is chosen.
      (costChanges.length > 0 &&
        mentions(costChanges, 'targets') &&
        canFill(game, speaking, ability.script.slots)));
  game.state.objects[PROBE] = game.state.objects[0] ?? objectOf(game, PROBE);
  return possible;
}

function addActivations(
  game: Game,
  player: Id,
  wanted: (instance: Instance<'activated'>, adding: boolean) => boolean,
  options: Option[],
): void {
  // The simple sources come in this same order.
  const simple = sourcesOf(game, player);
  let next = 0;
  const afar = game.state.distant.filter((id) => objectOf(game, id).zone !== 'board');
  for (const ids of [game.state.board, game.state.runes, afar]) {
    for (const source of ids) {
      if (objectOf(game, source).controller !== player) continue;
      const { activated } = traitsOf(game, source);
      for (let index = 0; index < activated.length; index++) {
        const instance = activated[index];
        if (!instance || 'kind' in instance.ability.script) continue;
        const adding = adds(instance.ability.script.effects);
        const known = simple[next]?.id === source && simple[next]?.index === index;
        if (known) next++;
        if (!wanted(instance, adding)) continue;
        if (!known && ((ids === game.state.runes && adding) || !canActivate(game, player, instance)))
          continue;
        options.push(
          instance.keyword
            ? { kind: 'activate', source, index, adds: adding, label: instance.keyword }
            : { kind: 'activate', source, index, adds: adding },
        );
      }
    }
  }
}

/** 429.3: the Add abilities usable within a payment. `costly` keeps those that a payment does not use unasked. */
export function addAbilityOptions(game: Game, player: Id, costly: boolean): Option[] {
  const options: Option[] = [];
  const simple = sourcesOf(game, player);
  const underWay = (instance: Instance): boolean =>
    game.state.chain.some((item) => item.scope.key === instance.scope.key);
  addActivations(
    game,
    player,
    (instance, adding) =>
      adding &&
      instance.ability.timing === 'reaction' &&
      !underWay(instance) &&
      !(costly && simple.some((source) => source.instance.scope.key === instance.scope.key)),
    options,
  );
  return options;
}

function mayPlayFromAfar(game: Game, id: Id): boolean {
  return (
    listingOf(game).statics.has('playFrom') ||
    traitsOf(game, id).passives.some(({ ability }) => ability.effect.kind === 'playFrom')
  );
}

export function actionsFor(game: Game, player: Id): Option[] {
  const { state } = game;
  const options: Option[] = [{ kind: 'pass' }];
  const needed = timingNeeded(game);
  const { hand, champion } = playerOf(game, player);
  const owners = listingOf(game).statics.has('playFrom') ? state.players : [playerOf(game, player)];
  const [trash, banishment] = [owners.flatMap((one) => one.trash), owners.flatMap((one) => one.banishment)];
  addPlays(game, player, hand, needed, options);
  addPlays(game, player, champion, needed, options);
  addPlays(game, player, state.facedown, needed, options);
  addPlays(
    game,
    player,
    trash.filter((id) => mayPlayFromAfar(game, id)),
    needed,
    options,
  );
  addPlays(
    game,
    player,
    banishment.filter((id) => mayPlayFromAfar(game, id)),
    needed,
    options,
  );
  addActivations(game, player, (instance) => allows(instance.ability.timing, needed), options);
  if (player !== state.turnPlayer) return options;
  if (state.chain.length === 0) options.push(...hideOptions(game, player)); // 811.1.b
  if (needed === null) {
    options.push(...moveOptions(game, player));
    if (teammateOf(game, player) !== NOBODY) options.push({ kind: 'invite' });
  }
  return options;
}
