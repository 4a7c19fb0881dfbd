/** 414-445: the actions whose only complement is a number. A player's draw is that of each card. */
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { playerOf } from '../state/game.ts';
import type { Action } from './action.ts';
import type { ObjectAction, PlayerAction } from '../abilities/index.ts';
import { RULE } from '../abilities/index.ts';
import { ANYTHING, noChange } from './action.ts';
import { changeZone, into, leaveZone, putDown } from './zones.ts';
import { baseOf } from '../state/state.ts';
import { ASPECT } from '../state/aspects.ts';
import { declareWinner } from './victory.ts';
import { removePlayer } from './concession.ts';
import { shuffled } from '../state/random.ts';

/** 491.8.d: a team shares its points. */
function addPoints(game: Game, player: Id, amount: number): void {
  const { team } = playerOf(game, player);
  for (const other of game.state.players)
    if (other.team === team) other.points = Math.max(0, other.points + amount);
}

const changeXp =
  (sign: number): Action['apply'] =>
  (game, { player, amount }) =>
    void (playerOf(game, player).xp += sign * amount);

/** The cards become new objects, so that an id that was once seen says nothing of where its card is. */
const shuffle: Action['apply'] = (game, { player, root }) => {
  for (const id of shuffled(game.state, playerOf(game, player).deck))
    changeZone(game, id, into('deck', root));
};

export const OF_PLAYERS: Record<Exclude<PlayerAction, ObjectAction>, Action> = {
  burn: {
    rule: RULE.burn,
    tells: '{p} burns {s}',
    touches: ANYTHING,
    apply: (game, event, known) => leaveZone(game, event, known),
  },
  channel: {
    rule: RULE.channel,
    tells: '{p} channels {s}',
    touches: 0,
    apply: (game, event) => putDown(game, event, 'board', baseOf(event.player)),
  },
  predict: { rule: RULE.predict, tells: '{p} has predicted {n}', touches: ANYTHING, apply: noChange },
  openDeck: {
    rule: RULE.openDeck,
    tells: '{p} turns to the top of the deck',
    touches: ANYTHING,
    apply: noChange,
  },
  gainPoints: {
    rule: RULE.gainPoints,
    tells: '{p} gains {n} point(s)',
    touches: ASPECT.score,
    apply: (game, { player, amount }) => addPoints(game, player, amount),
  },
  losePoints: {
    rule: RULE.losePoints,
    tells: '{p} loses {n} point(s)',
    touches: ASPECT.score,
    apply: (game, { player, amount }) => addPoints(game, player, 0 - amount),
  },
  gainXp: { rule: RULE.gainXp, tells: '{p} gains {n} XP', touches: ASPECT.score, apply: changeXp(1) },
  spendXp: { rule: RULE.spendXp, tells: '{p} spends {n} XP', touches: ASPECT.score, apply: changeXp(-1) },
  loseXp: { rule: RULE.loseXp, tells: '{p} loses {n} XP', touches: ASPECT.score, apply: changeXp(-1) },
  // 738: the newest is taken first.
  extraTurn: {
    rule: RULE.extraTurn,
    tells: '{p} will take an additional turn',
    touches: 0,
    apply: ({ state }, { player }) => void state.extraTurns.unshift(player),
  },
  skipTurn: {
    rule: RULE.skip,
    tells: '{p} will skip a turn',
    touches: 0,
    apply: (game, { player, amount }) => void (playerOf(game, player).skips += amount),
  },
  shuffle: {
    rule: RULE.gameAction,
    tells: '{p} shuffles their Main Deck',
    touches: ANYTHING,
    apply: shuffle,
  },
  win: {
    rule: RULE.win,
    tells: '{p} wins the game',
    touches: ANYTHING,
    apply: (game, { player }) => declareWinner(game, player),
  },
  lose: {
    rule: RULE.lose,
    tells: '{p} leaves the game',
    touches: ANYTHING,
    apply: (game, { player }) => removePlayer(game, player),
  },
};
