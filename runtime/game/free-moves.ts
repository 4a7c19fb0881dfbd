/** Free moves: what players do to a game by hand. Each is carried out as an effect is, so other cards answer it. */
import * as v from 'valibot';
import type { Amount, Change, Effect, Selector } from '../abilities/index.ts';
import type { Answer, FreeMove } from '../state/free-move.ts';
import type { Game } from '../state/game.ts';
import type { Bindings, Id } from '../state/state.ts';
import { isBase, NOBODY, PROBE } from '../state/state.ts';
import { canSee } from './view.ts';
import { traitsOf } from '../queries/layers.ts';
import { battlefieldOf, enterScope, itemOf, playerScope, push, scopeAt, tick } from '../state/game.ts';
import { canUndergo } from '../actions/table.ts';
import { canGoTo } from '../actions/movement.ts';
import { FREE_MOVE } from '../state/free-move.ts';
import type { AnswerResult } from './loop.ts';
import { scopeWith } from '../state/records.ts';
import { isInvitation } from '../state/decision.ts';
import { commit } from '../actions/commit.ts';
import { ruleEvent } from '../actions/events.ts';
import { answer, concede, run } from './loop.ts';

const OBJECT: Selector = { kind: 'bound', name: 'object' };
const PLAYER: Selector = { kind: 'bound', name: 'player' };
const PLACE: Selector = { kind: 'bound', name: 'place' };

function effectOf(move: FreeMove, id: number): Effect {
  const amount: Amount = { kind: 'fixed', value: 'amount' in move ? move.amount : 1 };
  const applying = (change: Change): Effect => ({
    id,
    kind: 'apply',
    to: OBJECT,
    changes: [change],
    duration: { kind: 'lasts' in move ? move.lasts : 'indefinite' },
  });
  switch (move.kind) {
    case 'act':
      return { id, kind: 'act', action: move.action, on: OBJECT };
    case 'move':
      return { id, kind: 'move', what: OBJECT, to: PLACE };
    case 'damage':
      return { id, kind: 'deal', amount, to: OBJECT };
    case 'might':
      return applying({ kind: 'might', amount });
    case 'keyword':
      return applying({ kind: 'grant', ability: { id, kind: 'keyword', name: move.name, value: amount } });
    case 'counters':
      return applying({ kind: 'counters', word: move.word, amount });
    case 'control':
      return applying({ kind: 'control', by: PLAYER });
    case 'play':
      return { id, kind: 'play', what: OBJECT, by: PLAYER, terms: { ignore: 'base' } };
    case 'token':
      return { id, kind: 'token', token: move.name, count: amount, how: 'play', by: PLAYER };
    case 'energy':
      return { id, kind: 'add', resources: { energy: move.amount, power: [] }, by: PLAYER };
    case 'perform':
      return { id, kind: 'perform', action: move.action, amount, by: PLAYER };
  }
}

function objectionToObject(game: Game, move: FreeMove & { object: Id }): string | undefined {
  const { object: id, kind, by } = move;
  if (kind === 'counters' && game.state.players[id]?.removed === false) return undefined;
  const object = id > PROBE ? game.state.objects[id] : undefined;
  // A hidden card gets the answer of one that is not there, so that trying ids tells nothing.
  if (!object || object.gone || !canSee(game, id, by)) return 'There is no such card for that player to see.';
  if (itemOf(game, id)?.pending) return 'That is still being played.';
  if (kind === 'act') return canUndergo(game, move.action, id) ? undefined : 'That cannot be done to it now.';
  const { isUnit, isPermanent, script } = traitsOf(game, id).gist;
  if (kind === 'play')
    return object.zone !== 'board' && object.zone !== 'chain' && (isPermanent || script.effects.length > 0)
      ? undefined
      : 'That cannot be played.';
  if (object.zone !== 'board') return 'That is not on the board.';
  if (kind === 'damage' || kind === 'might') return isUnit ? undefined : 'That is not a unit.';
  if (kind !== 'move' && kind !== 'control') return undefined;
  if (!isPermanent) return 'That is not a unit or a gear.';
  if (kind === 'control') return undefined;
  const isPlace = isBase(move.to) || battlefieldOf(game, move.to) !== undefined;
  return isPlace && move.to !== object.at && canGoTo(game, id, move.to) ? undefined : 'It cannot go there.';
}

/** Data from outside, if it has the shape of a free move. */
export function asFreeMove(data: unknown): FreeMove | undefined {
  const { success, output } = v.safeParse(FREE_MOVE, data);
  return success ? output : undefined;
}

/** Why a free move cannot be made now, if it cannot. */
export function objectionTo(game: Game, given: FreeMove): string | undefined {
  const { decision, outcome, players } = game.state;
  const move = asFreeMove(given);
  if (!move) return 'This is not a free move.';
  if (!decision || outcome) return 'The game is over.';
  if (decision.kind !== 'action' && decision.kind !== 'byHand')
    return 'The open question must be answered first.';
  if ([move.by, 'player' in move ? move.player : move.by].some((seat) => players[seat]?.removed !== false))
    return 'That player is not in the game.';
  if (
    move.kind === 'token' &&
    !game.index.cards.get(move.name)?.types.some((type) => type === 'unit' || type === 'gear')
  )
    return `There is no unit or gear named "${move.name}".`;
  const keyword = move.kind === 'keyword' ? game.index.keywords.get(move.name) : undefined;
  if (
    move.kind === 'keyword' &&
    (!keyword || keyword.sort || keyword.parameters.some((one) => one !== 'number'))
  )
    return `[${move.name}] is not a keyword that can be given by hand.`;
  const sort = move.kind === 'counters' ? game.index.keywords.get(move.word)?.sort : undefined;
  if (move.kind === 'counters' && sort !== 'counter' && sort !== 'status' && sort !== 'resource')
    return `No counter, status or resource is called "${move.word}".`;
  return 'object' in move ? objectionToObject(game, move) : undefined;
}

/** It can be made while a player has priority, or while a line by hand is being carried out, whose card is then its source. */
export function makeFreeMove(game: Game, given: FreeMove): AnswerResult {
  const reason = objectionTo(game, given);
  if (reason !== undefined) return { ok: false, reason };
  const move = v.parse(FREE_MOVE, given);
  const { state } = game;
  const top = state.frames.at(-1);
  const speaker =
    top?.kind === 'run' ? scopeAt(game, top.scope) : scopeWith(playerScope(move.by), { root: tick(game) });
  const bindings: Bindings = {
    object: 'object' in move ? [move.object] : [],
    player: 'player' in move ? [move.player] : [],
    place: 'to' in move ? [move.to] : [],
  };
  game.answers.push(move);
  state.decision = null;
  // Everybody gets to answer what has changed.
  state.passes = 0;
  state.undone = state.undone.filter(isInvitation);
  if (state.showdown) state.showdown.passes = 0;
  commit(game, [ruleEvent(game, 'freeMove', move.by)]);
  const scope = enterScope(game, scopeWith(speaker, { controller: move.by, bindings, hiddenAt: NOBODY }));
  push(game, { kind: 'run', scope, effects: [effectOf(move, speaker.node)], index: 0 });
  run(game);
  return { ok: true };
}

/** Takes one step of a replay. */
export function giveAnswer(game: Game, given: Answer): AnswerResult {
  if (typeof given !== 'number') return makeFreeMove(game, given);
  return given < 0 ? concede(game, -1 - given) : answer(game, given);
}
