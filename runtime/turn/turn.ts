/** 314-317: the phases of the turn. Each call takes one step, and the chain empties between steps. */
import type { Phase } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Step } from '../state/state.ts';
import { ASPECT } from '../state/aspects.ts';
import { changed } from '../state/cache.ts';
import { beginCleanup } from './cleanup.ts';
import { channelEvents, pushTake } from '../actions/decks.ts';
import { ruleEvent } from '../actions/events.ts';
import { NO_SCOPE } from '../state/frames.ts';
import { emptyPools, nextPlayer, objectOf, playerOf, usesKept } from '../state/game.ts';
import { ruleValue } from '../queries/instances.ts';
import { NONE } from '../state/lists.ts';
import { MODES } from '../state/modes.ts';
import { holdBattlefields } from './scoring.ts';
import { NOBODY } from '../state/state.ts';
import { perform } from '../actions/perform.ts';
import { RULE } from '../abilities/rule-numbers.ts';

/** A phase begins with an event, so it can be skipped (444). Its tasks are done only if it did begin. */
function beginPhase(game: Game, phase: Phase, rule: string, next: Step): void {
  game.state.step = next;
  const event = ruleEvent(game, 'phase', game.state.turnPlayer, NOBODY, rule);
  event.phase = phase;
  perform(game, [event]);
}

function addReadying(game: Game, ids: Id[], events: GameEvent[]): void {
  const { turnPlayer } = game.state;
  for (const id of ids) {
    const { exhausted, controller } = objectOf(game, id);
    if (exhausted && controller === turnPlayer)
      events.push(ruleEvent(game, 'ready', turnPlayer, id, RULE.awakenPhase));
  }
}

function readyAll(game: Game): void {
  const { board, runes } = game.state;
  const events: GameEvent[] = [];
  addReadying(game, board, events);
  addReadying(game, runes, events);
  perform(game, events);
}

/** 487.7: the last player channels one more on their first turn. */
function channel(game: Game): void {
  const { turnPlayer, firstPlayer, players } = game.state;
  const last = (turnPlayer + 1) % players.length === firstPlayer;
  const usual = last && playerOf(game, turnPlayer).turns === 1 ? 3 : 2;
  const event = ruleEvent(game, 'channel', turnPlayer, NOBODY, RULE.channelPhase);
  event.amount = ruleValue(game, 'channelCount', turnPlayer, usual);
  perform(game, channelEvents(game, event));
}

function draw(game: Game): void {
  const { turn, turnPlayer, mode } = game.state;
  if (turn > 1 || MODES[mode].starterDraws)
    pushTake(game, ruleEvent(game, 'draw', turnPlayer, NOBODY, RULE.drawPhase), NO_SCOPE, null);
}

function beginTurn(game: Game): void {
  const { state } = game;
  if (state.extraTurns.length > 0)
    state.extraTurns = state.extraTurns.filter((player) => !playerOf(game, player).removed);
  const extra = state.extraTurns.length > 0 ? state.extraTurns.shift() : undefined;
  const passes = state.turn > 0 || playerOf(game, state.regularPlayer).removed;
  if (extra === undefined && passes) state.regularPlayer = nextPlayer(game, state.regularPlayer);
  const next = playerOf(game, extra ?? state.regularPlayer);
  // 444.2: the turn is replaced with nothing, and the step that begins one comes round again.
  if (next.skips > 0) {
    next.skips--;
    return;
  }
  if (state.turn > 0) state.past = [...state.past, { player: state.turnPlayer, events: state.history }];
  state.turnPlayer = extra ?? state.regularPlayer;
  state.turn++;
  playerOf(game, state.turnPlayer).turns++;
  state.history = [];
  game.cache.happened = 0;
  state.uses = usesKept(state);
  if (state.streak.length > 0) state.streak = [];
  state.priority = NOBODY;
  for (const battlefield of state.battlefields) battlefield.scored = NONE;
  state.step = 'awaken';
  changed(game, ASPECT.time | ASPECT.history);
}

function task(game: Game, phase: Phase, action: (game: Game) => void, next: Step): void {
  game.state.step = next;
  if (game.state.phase === phase) action(game);
}

export function advanceTurn(game: Game): void {
  const { state } = game;
  switch (state.step) {
    case 'awaken':
      return beginPhase(game, 'awaken', RULE.awakenPhase, 'readying');
    case 'readying':
      return task(game, 'awaken', readyAll, 'beginning');
    case 'beginning':
      return beginPhase(game, 'beginning', RULE.beginningPhase, 'scoring');
    case 'scoring':
      return task(game, 'beginning', holdBattlefields, 'channel');
    case 'channel':
      return beginPhase(game, 'channel', RULE.channelPhase, 'channeling');
    case 'channeling':
      return task(game, 'channel', channel, 'draw');
    case 'draw':
      return beginPhase(game, 'draw', RULE.drawPhase, 'drawing');
    case 'drawing':
      return task(game, 'draw', draw, 'mainStart');
    case 'mainStart':
      emptyPools(game); // 316.3
      return beginPhase(game, 'main', RULE.mainPhase, 'main');
    case 'main':
    case 'ending':
      return beginPhase(game, 'ending', RULE.endingPhase, 'expiration');
    case 'expiration':
      state.step = 'nextTurn';
      state.chained = false;
      return beginCleanup(game, 'ending');
    case 'nextTurn':
      if (!state.chained) return beginTurn(game);
      state.step = 'expiration'; // 317.2.f
      return undefined;
  }
}
