/** Copies a state by hand. Whatever is replaced rather than changed is shared. */
import type { Cache } from './cache.ts';
import type { Game } from './game.ts';
import type { GameState, PlayerState } from './state.ts';
import { copyCache, emptyCache } from './cache.ts';
import { copyItem, copyObject, copyOngoing, copyScope } from './records.ts';

function copyPlayer(player: PlayerState): PlayerState {
  return {
    team: player.team,
    points: player.points,
    xp: player.xp,
    turns: player.turns,
    counters: player.counters,
    skips: player.skips,
    removed: player.removed,
    chosenChampion: player.chosenChampion,
    legends: player.legends,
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
    ongoing: state.ongoing.map(copyOngoing),
    uses: { ...state.uses },
    history: state.history.slice(),
    past: state.past,
    rolls: state.rolls,
    mights: state.mights,
    reductions: state.reductions,
    becoming: state.becoming,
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

function copyGame(game: Game, cache: Cache): Game {
  const { state, index, log, setup, answers } = game;
  return {
    state: cloneState(state),
    index,
    log: log.slice(),
    setup,
    answers: answers.slice(),
    cache,
    isReference: game.isReference,
    used: undefined,
  };
}

/** An independent game that continues exactly as this one would. */
export const cloneGame = (game: Game): Game => copyGame(game, emptyCache());

/** A clone that keeps what has been worked out, so its state must change only by being played. */
export const forkGame = (game: Game): Game => copyGame(game, copyCache(game.cache));
