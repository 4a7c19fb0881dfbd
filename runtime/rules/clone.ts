/** Copies a state by hand. Whatever is replaced rather than changed is shared. */
import type { Game } from './game.ts';
import type { GameState, PlayerState } from './state.ts';
import { emptyCache } from './cache.ts';
import { copyItem, copyObject, copyScope } from './copies.ts';

function copyPlayer(player: PlayerState): PlayerState {
  return {
    team: player.team,
    points: player.points,
    xp: player.xp,
    turns: player.turns,
    removed: player.removed,
    chosenChampion: player.chosenChampion,
    pool: player.pool.slice(),
    deck: player.deck.slice(),
    runeDeck: player.runeDeck.slice(),
    hand: player.hand.slice(),
    trash: player.trash.slice(),
    banishment: player.banishment.slice(),
    champion: player.champion.slice(),
  };
}

export function cloneState(state: GameState): GameState {
  const { showdown } = state;
  return {
    mode: state.mode,
    random: state.random,
    clock: state.clock,
    players: state.players.map(copyPlayer),
    objects: state.objects.map((object) => (object.gone ? object : copyObject(object))),
    board: state.board.slice(),
    runes: state.runes.slice(),
    facedown: state.facedown.slice(),
    distant: state.distant,
    battlefields: state.battlefields.map(({ id, contestedBy, scored }) => ({ id, contestedBy, scored })),
    chain: state.chain.map(copyItem),
    lasting: state.lasting.slice(),
    ongoing: state.ongoing.map((ongoing) => ({ ...ongoing })),
    uses: { ...state.uses },
    history: state.history.slice(),
    mights: state.mights,
    shown: state.shown.slice(),
    turn: state.turn,
    firstPlayer: state.firstPlayer,
    turnPlayer: state.turnPlayer,
    regularPlayer: state.regularPlayer,
    extraTurns: state.extraTurns.slice(),
    phase: state.phase,
    step: state.step,
    showdown: showdown && { ...showdown, combat: showdown.combat && { ...showdown.combat } },
    priority: state.priority,
    resume: state.resume,
    passes: state.passes,
    opener: state.opener,
    needsCleanup: state.needsCleanup,
    settled: state.settled,
    chained: state.chained,
    undone: state.undone.slice(),
    streak: state.streak.slice(),
    frames: state.frames.map((frame) => ({ ...frame })),
    scopes: state.scopes.map(copyScope),
    decision: state.decision,
    answer: state.answer,
    rollback: state.rollback,
    outcome: state.outcome,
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
    // Traits that nothing modifies are never changed, so the two games can share them.
    cache: Object.assign(emptyCache(), { plain: game.cache.plain.slice() }),
  };
}
