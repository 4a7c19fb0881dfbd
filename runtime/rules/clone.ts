/** Copies a state by hand. Whatever is replaced rather than changed is shared. */
import type { Game } from './game.ts';
import type { GameState } from './state.ts';
import { emptyCache } from './game.ts';

export function cloneState(state: GameState): GameState {
  const { showdown } = state;
  return {
    ...state,
    players: state.players.map((player) => ({
      ...player,
      pool: player.pool.slice(),
      deck: player.deck.slice(),
      runeDeck: player.runeDeck.slice(),
      hand: player.hand.slice(),
      trash: player.trash.slice(),
      banishment: player.banishment.slice(),
      champion: player.champion.slice(),
    })),
    objects: state.objects.map((object) => (object.gone ? object : { ...object })),
    board: state.board.slice(),
    runes: state.runes.slice(),
    facedown: state.facedown.slice(),
    battlefields: state.battlefields.map((battlefield) => ({ ...battlefield })),
    chain: state.chain.map((item) => ({ ...item })),
    lasting: state.lasting.slice(),
    ongoing: state.ongoing.map((ongoing) => ({ ...ongoing })),
    uses: { ...state.uses },
    history: state.history.slice(),
    shown: state.shown.slice(),
    extraTurns: state.extraTurns.slice(),
    showdown: showdown && { ...showdown, combat: showdown.combat && { ...showdown.combat } },
    undone: state.undone.slice(),
    streak: state.streak.slice(),
    frames: state.frames.map((frame) => ({ ...frame })),
    scopes: state.scopes.map((scope) => ({ ...scope })),
  };
}

/** An independent game that continues exactly as this one would. */
export function cloneGame(game: Game): Game {
  return {
    state: cloneState(game.state),
    index: game.index,
    log: game.log.slice(),
    setup: game.setup,
    answers: game.answers.slice(),
    cache: emptyCache(),
  };
}
