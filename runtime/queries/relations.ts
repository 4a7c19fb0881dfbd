/** What a thing is tied to, and its numbers. */
import type { Game } from '../state/game.ts';
import type { Counters, Id } from '../state/state.ts';
import { baseOf, isBase, isPlayer, NO_COUNTERS, NOBODY, PROBE } from '../state/state.ts';
import { controllerOf, itemOf, objectOf, playerOf } from '../state/game.ts';
import type { CounterStat, Relation, Stat } from '../abilities/index.ts';
import { NONE, some } from '../state/lists.ts';
import { attachmentsOf } from '../traits/traits.ts';
import { mightOf, traitsOf } from './layers.ts';
import { ruleValue } from './instances.ts';
import { MODES } from '../state/modes.ts';
import { ASPECT, GIFT, reads } from '../state/aspects.ts';
import type { Reading } from '../state/aspects.ts';
import { counterIn, isCounterStat } from '../abilities/index.ts';

/** 359.3.e.9.a: a target that has left the board is no longer counted. */
const stillThere = (game: Game, ids: Id[]): Id[] =>
  ids.filter((id) => id < PROBE || !objectOf(game, id).gone);

export function related(game: Game, id: Id, relation: Relation): Id[] {
  if (relation === 'controller') return some(controllerOf(game, id));
  if (relation === 'base')
    return controllerOf(game, id) === NOBODY ? NONE : some(baseOf(controllerOf(game, id)));
  if (id < PROBE) return relation === 'location' && isBase(id) ? some(id) : NONE;
  const object = objectOf(game, id);
  switch (relation) {
    case 'owner':
      return some(object.owner);
    case 'location':
      // 355.2: a permanent that is being played has a location from the moment that it is chosen.
      return some(object.zone === 'chain' ? itemOf(game, id)?.location : object.at);
    case 'host':
      return some(object.host);
    case 'attachments':
      return object.gone?.known?.attachments ?? attachmentsOf(game, id);
    case 'holder':
      return some(object.ability?.holder);
    case 'targets':
      return object.gone ? object.targets : stillThere(game, object.targets);
  }
}

export const countersOn = (game: Game, id: Id): Counters =>
  isPlayer(id) ? playerOf(game, id).counters : id < PROBE ? NO_COUNTERS : objectOf(game, id).counters;

export function counterCount(game: Game, id: Id, word: string): number {
  const counters = countersOn(game, id);
  return Object.hasOwn(counters, word) ? (counters[word] ?? 0) : 0;
}

export function statOf(game: Game, id: Id, stat: Stat): number {
  if (isCounterStat(stat)) return counterCount(game, id, counterIn(stat));
  if (stat === 'points' || stat === 'xp' || stat === 'turns') {
    if (!isPlayer(id)) return 0;
    const { points, xp, turns } = playerOf(game, id);
    return stat === 'xp' ? xp : stat === 'points' ? points : turns;
  }
  if (id < PROBE) return 0;
  const object = objectOf(game, id);
  // 206: a cost is always the printed one, or an ability's base cost.
  const cost = object.ability ? object.ability.cost : traitsOf(game, id).card.cost;
  switch (stat) {
    case 'might':
      return mightOf(game, id);
    case 'baseMight':
      return traitsOf(game, id).baseMight;
    case 'printedMight':
      return traitsOf(game, id).card.might ?? 0;
    case 'energy':
      return cost?.energy ?? 0;
    case 'power':
      return cost?.power.length ?? 0;
    case 'damage':
      return object.damage;
    case 'buffs':
      return object.buffs;
    case 'empowerments':
      return object.empowered;
    case 'mightBonus':
      return traitsOf(game, id).card.mightBonus ?? 0;
    case 'spent':
      return object.played?.spent ?? 0;
  }
}

export function victoryScore(game: Game, player: Id): number {
  return ruleValue(game, 'victoryScore', player, MODES[game.state.mode].victoryScore);
}

/** The aspects of the state that each relation and number reads, besides text. */
export const RELATION_READS: Record<Relation, number> = {
  controller: 0,
  owner: 0,
  base: 0,
  host: 0,
  attachments: 0,
  holder: 0,
  location: ASPECT.places | ASPECT.chain,
  targets: ASPECT.chain,
};

const STAT_READS: Record<Exclude<Stat, CounterStat>, Reading> = {
  might: reads(0, GIFT.might),
  baseMight: reads(0, GIFT.might),
  printedMight: reads(0),
  energy: reads(0),
  power: reads(0),
  buffs: reads(0),
  mightBonus: reads(0),
  damage: reads(ASPECT.marks),
  empowerments: reads(ASPECT.marks),
  spent: reads(ASPECT.chain),
  points: reads(ASPECT.score),
  xp: reads(ASPECT.score),
  turns: reads(ASPECT.time),
};

export const readingOfStat = (stat: Stat): Reading =>
  isCounterStat(stat) ? reads(ASPECT.marks) : STAT_READS[stat];
