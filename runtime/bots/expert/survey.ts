/** Draws a sketch of a game as one player sees it: the board, the counts, and that player's own cards. */
import {
  areEnemies,
  boardOf,
  facedownOf,
  holdingsOf,
  instancesOf,
  NOBODY,
  objectOf,
  pendingIn,
  runesOf,
  standingsOf,
  traitsOf,
  turnPlayerOf,
  victoryScore,
  type Game,
  type Id,
} from '../../game/index.ts';
import {
  UNIT_LIFE,
  fighterOf,
  textOf,
  worthInHand,
  worthOfPermanent,
  worthOfReading,
  worthOfStanding,
  type Judge,
} from './appraisal.ts';
import { ACTING, BASE, WAITING, type Side, type Sketch, type Team } from './sketch.ts';

const emptySide = (): Side => ({
  needs: Infinity,
  cards: 0,
  runes: 0,
  readyRunes: 0,
  turns: 0,
  stock: 0,
  share: 1,
});

export function sketchOf(game: Game, judge: Judge): Sketch {
  const { player, weights } = judge;
  const turnPlayer = turnPlayerOf(game);
  const own = areEnemies(game, player, turnPlayer) ? WAITING : ACTING;
  const other = own === ACTING ? WAITING : ACTING;
  const standings = standingsOf(game);
  const teams = standings.map((_, id): Team => (areEnemies(game, player, id) ? other : own));
  const teamOf = (id: Id): Team => teams[id] ?? other;
  const sides: Sketch['sides'] = [emptySide(), emptySide()];
  const present = standings.filter(({ removed }) => !removed);
  if (present.length > 2)
    sides[other].share = 1 / Math.max(1, new Set(present.map(({ team }) => team)).size - 1);
  const add = (id: Id, worth: number): void => {
    if (id !== NOBODY) sides[teamOf(id)].stock += worth * sides[teamOf(id)].share;
  };
  const { changes, delayed, extraTurns, battlefields } = pendingIn(game);

  const runes = standings.map(() => 0);
  for (const id of runesOf(game)) {
    const { controller, exhausted } = objectOf(game, id);
    runes[controller] = (runes[controller] ?? 0) + 1;
    if (!exhausted) sides[teamOf(controller)].readyRunes++;
  }
  const needs = standings.map(({ points }, id) => Math.max(1, victoryScore(game, id) - points));
  standings.forEach((standing, id) => {
    if (standing.removed) return;
    const side = sides[teamOf(id)];
    // Of a side with several players, the cards and runes are those of an average one.
    const members = standings.filter(({ removed }, each) => !removed && teamOf(each) === teamOf(id)).length;
    side.needs = Math.min(side.needs, needs[id] ?? Infinity);
    side.cards += (standing.hand + standing.champion) / members;
    side.runes += (runes[id] ?? 0) / members;
    side.turns -= standing.skips;
    add(id, worthOfStanding(game, judge, standing));
  });
  for (const id of extraTurns) sides[teamOf(id)].turns++;
  for (const id of facedownOf(game)) add(objectOf(game, id).controller, weights.facedown);
  for (const { ability, duration, scope } of delayed) {
    const isBrief = duration.kind === 'turn' || duration.kind === 'combat' || duration.kind === 'resolution';
    const reading = judge.read(ability);
    add(
      scope.controller,
      worthOfReading(judge, isBrief ? { ...reading, when: 'death' } : reading, UNIT_LIFE),
    );
  }
  const { hand, champion } = holdingsOf(game, player);
  for (const id of [...hand, ...champion]) add(player, worthInHand(game, judge, id, runes[player] ?? 0));

  const sketch: Sketch = { stage: judge, own, sides, sites: [], fighters: [], stirs: delayed.length > 0 };
  for (const { id, scored } of battlefields) {
    const { controller } = objectOf(game, id);
    const holder = controller === NOBODY ? undefined : teamOf(controller);
    const text = textOf(game, judge, id, UNIT_LIFE / 2);
    sketch.sites.push({
      id,
      holder,
      isScored: scored.some((each) => teamOf(each) === ACTING),
      isOpen: holder !== ACTING || controller === turnPlayer,
      share: holder === undefined || needs[controller] === sides[holder].needs ? 1 : sides[holder].share,
      worth: text.worth + text.posted,
      facedown: facedownOf(game).filter((card) => objectOf(game, card).at === id).length,
      stirs: text.stirs,
    });
  }
  for (const id of boardOf(game)) {
    const { controller, at, host } = objectOf(game, id);
    if (at === id) continue;
    if (host === NOBODY && traitsOf(game, id).types.includes('unit')) {
      const fighter = fighterOf(game, judge, id, teamOf(controller), changes);
      fighter.at = battlefields.findIndex((battlefield) => battlefield.id === at);
      sketch.fighters.push(fighter);
      add(controller, fighter.legacy);
    } else {
      const text = textOf(game, judge, id, 1);
      sketch.stirs ||= text.stirs;
      add(controller, worthOfPermanent(game, judge, id, text));
    }
  }
  return sketch;
}

/** The Energy that a player can still spend this turn. */
export function energyOf(game: Game, { player, read }: Judge): number {
  let energy = 0;
  for (const { type } of holdingsOf(game, player).pool) if (type === 'energy') energy++;
  for (const id of runesOf(game)) {
    const { controller, exhausted } = objectOf(game, id);
    if (controller === player && !exhausted) energy++;
  }
  for (const id of boardOf(game)) {
    const { controller, exhausted } = objectOf(game, id);
    if (controller === player && !exhausted)
      for (const { ability } of instancesOf(game, id)) energy += read(ability).adds;
  }
  return energy;
}

/** The bot's cheapest card that can be played on an opponent's turn, if it has a unit for that to matter to. */
export function cheapestAnswer(
  game: Game,
  { player, read }: Judge,
  { fighters, own }: Sketch,
): { id: Id; energy: number } | undefined {
  if (!fighters.some(({ team, at }) => team === own && at !== BASE)) return undefined;
  let cheapest: { id: Id; energy: number } | undefined;
  for (const id of holdingsOf(game, player).hand) {
    const { card, keywords } = traitsOf(game, id);
    const energy = card.cost?.energy ?? 0;
    if (cheapest && cheapest.energy <= energy) continue;
    const isQuick = 'Reaction' in keywords || 'Action' in keywords;
    if (isQuick || instancesOf(game, id).some(({ ability }) => read(ability).isQuick))
      cheapest = { id, energy };
  }
  return cheapest;
}
