/** Builds the game that a scenario starts from. */
import { DOMAINS, type Library } from '../abilities/index.ts';
import { createGame } from '../game/creating.ts';
import { touch } from '../state/cache.ts';
import { must, playerOf, withCards, type Game } from '../state/game.ts';
import { run } from '../game/loop.ts';
import { blankGame } from '../turn/setup.ts';
import { baseOf, NOBODY, type GameObject, type Id, type Resource } from '../state/state.ts';
import { place } from '../actions/zones.ts';
import { setCounters } from '../actions/counters.ts';
import { settleImposed } from '../actions/imposed.ts';
import type { Amounts, Arrangement, Placement, Setup } from './script/scenario.ts';
import { cloneGame } from '../state/clone.ts';
import type { Snapshot } from './script/result.ts';

export interface Position {
  game: Game;
  /** The objects that the set-up named with "as". */
  aliases: Map<string, Id>;
}

function poolOf(amounts: Amounts): Resource[] {
  return (['energy', 'any', 'power', ...DOMAINS] as const).flatMap((type) =>
    Array.from({ length: amounts[type] ?? 0 }, (): Resource => ({ type: type === 'power' ? 'any' : type })),
  );
}

function setClock({ state }: Game, { turn, turnPlayer, phase }: Arrangement): void {
  const count = state.players.length;
  state.turn = turn;
  state.turnPlayer = state.regularPlayer = turnPlayer;
  state.firstPlayer = (((turnPlayer - turn + 1) % count) + count) % count;
  state.phase = state.step = phase;
  state.players.forEach((player, id) => {
    const sinceFirstTurn = turn - ((id - state.firstPlayer + count) % count);
    player.turns = Math.ceil(sinceFirstTurn / count);
  });
}

function put(game: Game, placement: Placement, battlefields: Id[]): GameObject {
  const { card, controller, zone, battlefield } = placement;
  const at = battlefield === undefined ? NOBODY : must(battlefields[battlefield - 1], 'such battlefield');
  const object = place(game, card, placement.owner ?? controller, zone, at);
  if (object.at === baseOf(object.owner)) object.at = baseOf(controller);
  object.controller = object.firstController = controller;
  object.since = placement.fresh ? game.state.turn : game.state.turn - 1;
  object.exhausted = placement.exhausted ?? false;
  object.stunned = placement.stunned ?? false;
  object.damage = placement.damage ?? 0;
  object.buffs = placement.buffs ?? 0;
  object.empowered = placement.empowered ?? 0;
  object.named = placement.named ?? null;
  return object;
}

function addCounters(game: Game, id: Id, counters: Record<string, number>): void {
  for (const [word, count] of Object.entries(counters)) setCounters(game, id, word, count);
}

function arrange(game: Game, arrangement: Arrangement): Map<string, Id> {
  const { state } = game;
  setClock(game, arrangement);
  state.rolls = arrangement.rolls;
  const battlefields = arrangement.battlefields.map(({ card, controller, contestedBy, scored }, index) => {
    const object = place(game, card, index % state.players.length, 'board');
    object.controller = object.firstController = controller ?? NOBODY;
    Object.assign(must(state.battlefields[index], 'such battlefield'), {
      contestedBy: contestedBy ?? NOBODY,
      scored: [...scored],
    });
    return object.id;
  });
  const objects = arrangement.objects.map((placement) => put(game, placement, battlefields));
  const aliases = new Map<string, Id>();
  arrangement.objects.forEach(({ alias, host, banishedBy, counters = {} }, index) => {
    const object = must(objects[index], 'such object');
    const carrier = host === undefined ? undefined : objects[host];
    if (alias !== undefined) aliases.set(alias, object.id);
    addCounters(game, object.id, counters);
    if (carrier) [object.host, object.at] = [carrier.id, carrier.at];
    if (banishedBy !== undefined) object.link = objects[banishedBy]?.id ?? NOBODY;
  });
  arrangement.players.forEach(({ pool, counters, ...scores }, id) => {
    addCounters(game, id, counters);
    const player = Object.assign(playerOf(game, id), scores, { pool: poolOf(pool) });
    player.deck.reverse();
    player.runeDeck.reverse();
    // 491.5: a team's points are shared.
    const mates = arrangement.players.filter((_, other) => playerOf(game, other).team === player.team);
    player.points = Math.max(...mates.map(({ points }) => points));
  });
  return aliases;
}

/** The game at its first decision. Its library is a copy that holds the set-up's blank cards too. */
export function buildPosition(setup: Setup, cards: Library): Position {
  const { mode, seed, start } = setup;
  const library = withCards(cards, setup.blanks);
  if (start.kind === 'dealt')
    return {
      game: createGame({ library, decks: start.decks, seed, mode, first: start.first ?? 0 }),
      aliases: new Map(),
    };
  const game = blankGame(library, mode, seed);
  game.used = new Set();
  const aliases = arrange(game, start);
  touch(game);
  settleImposed(game);
  run(game);
  return { game, aliases };
}

/** The game as it stood at a snapshot, given the position in which its scenario began. */
export const gameAtSnapshot = (start: Game, { state, log }: Snapshot): Game =>
  cloneGame({ ...start, state, log });
