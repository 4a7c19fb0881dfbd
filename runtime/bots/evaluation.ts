/** How good a position is. It reads traits and counts, so it knows no card by name. */
import {
  areEnemies,
  boardOf,
  facedownOf,
  isBase,
  isUnit,
  lastingMightOf,
  NOBODY,
  objectOf,
  outcomeOf,
  runesOf,
  standingsOf,
  traitsOf,
  type Game,
  type Id,
  type ObjectStatus,
} from '../game/index.ts';
import { worthOfCounters } from './counters.ts';

/** In units of one Might on the board. */
const WORTH = {
  victory: 200,
  point: 7,
  battlefield: 3,
  /** Added for a battlefield, in the measure that its defenders outweigh the units that could attack it. */
  safety: 4,
  permanent: 1.5,
  /** For each Energy that a permanent cost: it stands for the text, which is not read. */
  energy: 0.3,
  gearEnergy: 0.6,
  ready: 0.05,
  damage: -0.05,
  empowered: 1.5,
  card: 1.5,
  facedown: 2.5,
  rune: 0.7,
  xp: 0.4,
  skippedTurn: -12,
};

/** From 0 to 1. */
function safetyOf(game: Game, battlefield: Id): number {
  const holder = objectOf(game, battlefield).controller;
  let [guard, threat] = [0.5, 0];
  for (const id of boardOf(game)) {
    const { at, controller } = objectOf(game, id);
    const threatens = isBase(at) && areEnemies(game, holder, controller);
    if ((!threatens && at !== battlefield) || !isUnit(game, id)) continue;
    const might = lastingMightOf(game, id);
    if (threatens) threat += might;
    else guard += might;
  }
  return guard / (guard + threat);
}

function worthOf(game: Game, { id, at, exhausted, damage, empowered }: ObjectStatus): number {
  if (at === id) return WORTH.battlefield + WORTH.safety * safetyOf(game, id);
  const { types, card } = traitsOf(game, id);
  const energy = card.cost?.energy ?? 0;
  const common = WORTH.permanent + (exhausted ? 0 : WORTH.ready) + Math.min(1, empowered) * WORTH.empowered;
  if (!types.includes('unit')) return common + energy * WORTH.gearEnergy;
  return common + energy * WORTH.energy + lastingMightOf(game, id) + damage * WORTH.damage;
}

/** The player's side less the average opposing side. */
export function evaluate(game: Game, player: Id): number {
  const outcome = outcomeOf(game);
  if (outcome?.kind === 'loop') return -WORTH.victory / 2;
  if (outcome) return outcome.winners.includes(player) ? WORTH.victory : -WORTH.victory;
  const players = standingsOf(game);
  if (players[player]?.removed) return -WORTH.victory;
  const standing = players.filter(({ removed }) => !removed);
  const opponents = new Set(standing.map(({ team }) => team)).size - 1;
  const sign = (other: Id): number => {
    if (other === NOBODY) return 0;
    return areEnemies(game, player, other) ? -1 / opponents : 1;
  };
  let total = 0;
  players.forEach(({ team, points, xp, counters, skips, hand, champion, removed }, id) => {
    if (removed) return;
    const teammates = standing.filter((other) => other.team === team).length;
    const cards = hand + champion;
    total += sign(id) * ((points * WORTH.point) / teammates + xp * WORTH.xp + cards * WORTH.card);
    total += sign(id) * (worthOfCounters(game, counters) + skips * WORTH.skippedTurn);
  });
  for (const id of boardOf(game)) {
    const object = objectOf(game, id);
    total += sign(object.controller) * (worthOf(game, object) + worthOfCounters(game, object.counters));
  }
  for (const id of facedownOf(game)) total += sign(objectOf(game, id).controller) * WORTH.facedown;
  for (const id of runesOf(game)) {
    const { controller, exhausted } = objectOf(game, id);
    total += sign(controller) * (WORTH.rune + (exhausted ? 0 : WORTH.ready));
  }
  return total;
}
