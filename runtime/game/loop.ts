/** 332-340: handle outstanding tasks, then finalize, execute, pass and resolve, until someone must decide. */
import type { Option } from '../state/decision.ts';
import type { Frame } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ChainItem, Id } from '../state/state.ts';
import { stepPerform, vet } from '../actions/perform.ts';
import { stepCombatDamage } from '../turn/assignment.ts';
import { stepPick, stepSlots } from '../playing/choices.ts';
import { beginCleanup, stepCleanup } from '../turn/cleanup.ts';
import { advanceCombat, closeShowdown, stepTie } from '../turn/combat.ts';
import { commit } from '../actions/commit.ts';
import { stepSplit } from '../effects/damage.ts';
import { isInvitation, isSameOption } from '../state/decision.ts';
import { stepBurningOut, stepPredict, stepPredicting, stepReorder, stepTake } from '../actions/decks.ts';
import { ruleEvent } from '../actions/events.ts';
import { stepEach, stepRun, stepTimes } from '../effects/execute.ts';
import { nextPlayer, objectOf, pop, takeAnswer, teammateOf } from '../state/game.ts';
import { beginHiding, stepHide } from '../playing/hiding.ts';
import { limitPassed, stopAt } from '../state/limits.ts';
import { actionsFor } from '../playing/options.ts';
import { finalizeAddTrigger, finalizeOldest } from '../playing/ordering.ts';
import { stepPay } from '../playing/payment.ts';
import { beginActivation, beginPlay, stepFinalize } from '../playing/play.ts';
import { stepNewChoices } from '../effects/plays.ts';
import { stepBatch } from '../effects/replacements.ts';
import { stepBattlefields, stepMulligan } from '../turn/setup.ts';
import { NOBODY } from '../state/state.ts';
import { advanceTurn } from '../turn/turn.ts';
import { abandon } from '../playing/undoing.ts';
import { beginResolving, stepResolve } from '../playing/resolving.ts';
import { beginMove, stepMovers } from '../playing/standard-move.ts';
import { changed } from '../state/cache.ts';
import { RULE } from '../abilities/rule-numbers.ts';
import { stepVerb } from '../playing/verbs.ts';
import { stepAiming } from '../playing/aiming.ts';
import { stepScoring } from '../turn/scoring.ts';
import { stepBecoming, takeBecoming } from '../actions/mights.ts';

function step(game: Game, frame: Frame): void {
  switch (frame.kind) {
    case 'run':
      return stepRun(game, frame);
    case 'leave':
      game.state.scopes.pop();
      return pop(game);
    case 'each':
      return stepEach(game, frame);
    case 'times':
      return stepTimes(game, frame);
    case 'perform':
      return stepPerform(game, frame);
    case 'batch':
      return stepBatch(game, frame);
    case 'pick':
      return stepPick(game, frame);
    case 'slots':
      return stepSlots(game, frame);
    case 'newChoices':
      return stepNewChoices(game, frame);
    case 'finalize':
      return stepFinalize(game, frame);
    case 'pay':
      return stepPay(game, frame);
    case 'resolve':
      return stepResolve(game, frame);
    case 'take':
      return stepTake(game, frame);
    case 'predict':
      return stepPredict(game, frame);
    case 'reorder':
      return stepReorder(game, frame);
    case 'split':
      return stepSplit(game, frame);
    case 'movers':
      return stepMovers(game, frame);
    case 'hide':
      return stepHide(game, frame);
    case 'cleanup':
      return stepCleanup(game, frame);
    case 'combatDamage':
      return stepCombatDamage(game, frame);
    case 'verb':
      return stepVerb(game, frame);
    case 'aiming':
      return stepAiming(game, frame);
    case 'predicting':
      return stepPredicting(game, frame);
    case 'scoring':
      return stepScoring(game, frame);
    case 'becoming':
      return stepBecoming(game, frame);
    case 'burningOut':
      return stepBurningOut(game, frame);
    case 'tie':
      return stepTie(game, frame);
    case 'battlefields':
      return stepBattlefields(game, frame);
    case 'mulligan':
      return stepMulligan(game, frame);
  }
}

function pass(game: Game, player: Id): void {
  const { state } = game;
  const { showdown } = state;
  if (state.chain.length > 0) {
    state.priority = nextPlayer(game, player);
    state.passes++;
  } else if (showdown) {
    showdown.focus = nextPlayer(game, player);
    showdown.passes++;
  } else if (player !== state.turnPlayer) {
    state.priority = state.turnPlayer;
    return;
  } else state.step = 'ending';
  if (state.undone.length > 0) state.undone = [];
}

function takeAction(game: Game, player: Id, option: Option): void {
  const { state } = game;
  if (option.kind === 'pass') {
    pass(game, player);
    return;
  }
  // It is noted as undone until it succeeds.
  state.undone.push(option);
  if (option.kind === 'play') beginPlay(game, player, option.card, option.way);
  else if (option.kind === 'activate') beginActivation(game, player, option.source, option.index, true);
  else if (option.kind === 'move') beginMove(game, player, option.to);
  else if (option.kind === 'hide') beginHiding(game, player, option.card, option.at);
  else if (option.kind === 'invite') state.priority = teammateOf(game, player);
}

function isUndone({ state }: Game, option: Option): boolean {
  for (const one of state.undone) if (isSameOption(one, option)) return true;
  return false;
}

/** Priority is always put as a question, since skipping it would show that a hand holds nothing playable. */
function offerPriority(game: Game, player: Id): void {
  const { state } = game;
  state.priority = player;
  const option = takeAnswer(game);
  if (option) {
    takeAction(game, player, option);
    return;
  }
  const options = actionsFor(game, player);
  state.decision = { kind: 'action', player, options };
  if (state.undone.length === 0) return;
  state.decision.undone = [];
  for (let index = 0; index < options.length; index++) {
    const candidate = options[index];
    if (candidate && isUndone(game, candidate)) state.decision.undone.push(index);
  }
}

function playersLeft(game: Game): number {
  let count = 0;
  for (const { removed } of game.state.players) if (!removed) count++;
  return count;
}

const isPending = (item: ChainItem): boolean => item.pending;

function advance(game: Game): void {
  const { state } = game;
  const { showdown } = state;
  const newest = state.chain.length > 0 ? state.chain[state.chain.length - 1] : undefined;
  const pending = newest && state.chain.find(isPending);
  if (!newest && state.opener) {
    // 346: focus passes as the chain empties, before the cleanup that may open or convert a showdown.
    if (state.opener === 'play' && showdown?.step === 'open')
      showdown.focus = nextPlayer(game, showdown.focus);
    state.opener = null;
    state.passes = 0;
  } else if (state.needsCleanup) beginCleanup(game, null);
  else if (pending) finalizeOldest(game, pending);
  else if (newest && state.passes >= playersLeft(game))
    beginResolving(game, newest); // 339.1
  else if (newest) {
    offerPriority(
      game,
      state.priority === NOBODY ? objectOf(game, newest.object).controller : state.priority,
    );
  } else if (showdown?.step === 'open' && showdown.passes >= playersLeft(game))
    closeShowdown(game, showdown); // 347.2.a
  else if (showdown?.step === 'open') offerPriority(game, showdown.focus);
  else if (showdown) advanceCombat(game, showdown);
  else if (state.step === 'main' && state.phase === 'main') {
    const invited = state.undone.some(isInvitation) && state.priority !== NOBODY;
    offerPriority(game, invited ? state.priority : state.turnPlayer);
  } else advanceTurn(game);
}

/** Plays on until a player must decide or the game is over. */
export function run(game: Game): void {
  for (let steps = 0; game.state.decision === null && game.state.outcome === null; steps++) {
    const { frames } = game.state;
    const frame = frames.length > 0 ? frames[frames.length - 1] : undefined;
    if (game.isReference) changed(game);
    const limit = limitPassed(game, steps);
    if (limit) stopAt(game, limit);
    else if (finalizeAddTrigger(game)) continue;
    else if (game.state.becoming.length > 0 && !game.state.answer)
      vet(game, { kind: 'becoming', events: takeBecoming(game) });
    else if (frame !== undefined) step(game, frame);
    else advance(game);
  }
}

export type AnswerResult = { ok: true } | { ok: false; reason: string };

const OK: AnswerResult = { ok: true };

/** Takes one of the pending decision's options, by its index. An illegal answer changes nothing. */
export function answer(game: Game, index: number): AnswerResult {
  const { state } = game;
  if (!state.decision || state.outcome) return { ok: false, reason: 'The game is over.' };
  const option = Number.isInteger(index) ? state.decision.options[index] : undefined;
  if (!option) {
    return {
      ok: false,
      reason: `The answer must be a whole number from 0 to ${state.decision.options.length - 1}.`,
    };
  }
  game.answers.push(index);
  state.decision = null;
  if (option.kind === 'cancel') abandon(game);
  else state.answer = option;
  run(game);
  return OK;
}

/** 650: a player may concede at any time. The replay records it as the answer `-1 - player`. */
export function concede(game: Game, player: Id): AnswerResult {
  const { state } = game;
  if (state.outcome) return { ok: false, reason: 'The game is over.' };
  if (state.players[player]?.removed !== false)
    return { ok: false, reason: 'That player is not in the game.' };
  game.answers.push(-1 - player);
  // A play that is only half made is taken back first, so that no earlier state holds the player.
  while (game.state.rollback) abandon(game);
  game.state.decision = null;
  const [resolving] = game.state.frames;
  const countered = resolving?.kind === 'resolve' && objectOf(game, resolving.item).controller === player;
  commit(game, [ruleEvent(game, 'lose', player, NOBODY, RULE.concede)]);
  // 652.4: what they were resolving is countered where it stands.
  if (countered)
    Object.assign(game.state, { frames: [], scopes: [], shown: [], passes: 0, priority: NOBODY });
  run(game);
  return OK;
}
