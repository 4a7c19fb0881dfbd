/** 142, 712: Bonus Damage, and how much damage is lethal. */
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { PROBE } from '../state/state.ts';
import { inForce, noteUse } from './instances.ts';
import { STATIC } from '../state/statics.ts';
import { isSource } from './patterns.ts';
import { passes } from './filters.ts';
import { objectOf } from '../state/game.ts';
import { mightOf } from './layers.ts';
import { amountOf } from './amounts.ts';
import type { InForce } from './instances.ts';

/** The abilities that give Bonus Damage to a spell or ability that deals to some of these units. */
export function bonusesFor(game: Game, source: Id, units: Id[]): InForce<'bonusDamage'>[] {
  if (source < PROBE) return [];
  return inForce(game, STATIC.bonusDamage, source).filter(
    ({ effect: { source: from, to }, instance: { scope } }) =>
      isSource(game, scope, source, from) && (!to || units.some((id) => passes(game, scope, id, to))),
  );
}

/** 714: what they add up to. */
export function bonusDamage(game: Game, source: Id, units: Id[]): number {
  let bonus = 0;
  for (const { effect, instance } of bonusesFor(game, source, units)) {
    noteUse(game, instance);
    bonus += amountOf(game, instance.scope, effect.amount) ?? 0;
  }
  return Math.max(0, bonus);
}

/** How much more damage from one player would be lethal to a unit: 0 if it has that already (142.4). */
export function damageToKill(game: Game, id: Id, player: Id): number {
  const object = objectOf(game, id);
  let needed = Math.max(1, mightOf(game, id)) - object.damage;
  for (const { effect, instance } of inForce(game, STATIC.rule)) {
    const { controller } = instance.scope;
    if (effect.parameter !== 'lethalDamage' || !passes(game, instance.scope, id, effect.of)) continue;
    const marked = object.wounds.reduce(
      (sum, wound) => sum + (wound.player === controller ? wound.amount : 0),
      0,
    );
    const left = (effect.set ?? 1) - marked;
    if (left >= needed || (left > 0 && controller !== player)) continue;
    noteUse(game, instance);
    needed = left;
  }
  return Math.max(0, needed);
}
