/** 649-652: a player who concedes or loses is removed from the game. */
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { emptyCache } from '../state/cache.ts';
import { BLANK_BATTLEFIELD, areFriends, nextPlayer, objectOf, playerOf, turnOrder } from '../state/game.ts';
import { NOBODY } from '../state/state.ts';
import { changeZone, into, retire } from './zones.ts';

function removeObjects(game: Game, player: Id): void {
  const { state } = game;
  const remove = (id: Id): void => retire(game, id, NOBODY, NOBODY, null);
  for (const id of [
    ...state.board,
    ...state.runes,
    ...state.facedown,
    ...state.chain.map((item) => item.object),
  ]) {
    const object = objectOf(game, id);
    if (object.at === id) {
      if (object.controller === player) object.controller = NOBODY;
      if (object.owner !== player) continue;
      Object.assign(object, { card: BLANK_BATTLEFIELD.name, face: BLANK_BATTLEFIELD.name, token: true });
    } else if (object.owner === player) remove(id);
    else if (object.controller === player) {
      changeZone(game, id, into(object.zone === 'chain' ? 'trash' : 'banishment'));
    }
  }
  const { deck, runeDeck, hand, trash, banishment, champion } = playerOf(game, player);
  for (const id of [...deck, ...runeDeck, ...hand, ...trash, ...banishment, ...champion]) remove(id);
  state.ongoing = state.ongoing.filter(({ scope }) => scope.controller !== player);
  state.lasting = state.lasting.filter(({ change, value }) => change.kind !== 'control' || value !== player);
}

export function removePlayer(game: Game, loser: Id): void {
  const { state } = game;
  const leaving = turnOrder(game, 0).filter((player) => areFriends(game, player, loser)); // 651.4
  // 652.5.b-c: the passes of those who leave no longer count.
  const passed = (holder: Id, passes: number): number =>
    passes === 0
      ? 0
      : turnOrder(game, holder)
          .slice(-passes)
          .filter((player) => !leaving.includes(player)).length;
  if (state.priority !== NOBODY) state.passes = passed(state.priority, state.passes);
  if (state.showdown) state.showdown.passes = passed(state.showdown.focus, state.showdown.passes);
  for (const player of leaving) playerOf(game, player).removed = true;
  const left = turnOrder(game, 0);
  if (left.every((player) => areFriends(game, player, left[0] ?? NOBODY))) {
    state.outcome ??= { kind: 'won', winners: left };
    return;
  }
  for (const player of leaving) removeObjects(game, player);
  game.cache = emptyCache();
  state.needsCleanup = true;
  if (leaving.includes(state.priority)) state.priority = nextPlayer(game, state.priority);
  if (state.showdown && leaving.includes(state.showdown.focus)) {
    state.showdown.focus = nextPlayer(game, state.showdown.focus);
    // Focus has passed already, and does not pass again as their chain empties.
    state.opener &&= 'other';
  }
  if (leaving.includes(state.turnPlayer) && state.step !== 'nextTurn') state.step = 'expiration';
}
