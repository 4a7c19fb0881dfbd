/** Properties that compare a game with a twin. Each throws if it does not hold. */
import type { Game } from '../rules/game.ts';
import type { Seeded } from '../rules/random.ts';
import type { Id } from '../rules/state.ts';
import { guessGame, unknownTo } from '../bots/hidden.ts';
import { eventsOf } from '../events.ts';
import { loadGame, saveGame } from '../replay.ts';
import { cloneGame } from '../rules/clone.ts';
import { emptyCache } from '../rules/game.ts';
import { answer, concede, run } from '../rules/loop.ts';
import { view } from '../view.ts';
import { Broken } from './invariants.ts';

function expectSameText(rule: string, one: string, other: string): void {
  if (one === other) return;
  let at = 0;
  while (one[at] === other[at]) at++;
  const around = (text: string): string => text.slice(Math.max(0, at - 160), at + 120);
  throw new Broken(rule, `\n  ${around(one)}\n  ${around(other)}`);
}

function expectSame(rule: string, one: unknown, other: unknown): void {
  expectSameText(rule, JSON.stringify(one), JSON.stringify(other));
}

/** An answer as a replay records it. */
export function take(game: Game, index: number): void {
  const result = index < 0 ? concede(game, -1 - index) : answer(game, index);
  if (!result.ok) throw new Broken('A legal answer was refused', result.reason);
}

export function checkIllegalAnswers(game: Game): void {
  const snapshot = (): string => JSON.stringify([game.state, game.log.length, game.answers.length]);
  const before = snapshot();
  const results = [
    ...[-1, 0.5, Number.NaN, game.state.decision?.options.length ?? 0].map((index) => answer(game, index)),
    ...[-1, game.state.players.length].map((player) => concede(game, player)),
  ];
  if (results.some(({ ok }) => ok)) throw new Broken('An illegal answer was accepted');
  expectSameText('An illegal answer changed the game', before, snapshot());
}

/** Copies that are left alone while the game goes on, so that anything shared by mistake shows. */
export function twinsOf(game: Game): Record<string, Game> {
  const restored = { ...cloneGame(game), state: JSON.parse(JSON.stringify(game.state)) };
  return { 'A clone': cloneGame(game), 'A state restored from JSON': restored };
}

export function checkTwins(game: Game, twins: Record<string, Game>): void {
  for (const [name, twin] of Object.entries(twins)) {
    const since = twin.log.length;
    for (const index of game.answers.slice(twin.answers.length)) take(twin, index);
    const essence = ({ state, log }: Game): unknown => [log.slice(since), state.decision, state];
    expectSame(`${name} went on differently`, essence(game), essence(twin));
  }
}

export function checkReplay(game: Game): void {
  const loaded = loadGame(saveGame(game), game.index.library);
  if (!loaded.ok) throw new Broken('A replay was refused', loaded.reason);
  expectSame('A replay went differently', [game.log, game.state], [loaded.game.log, loaded.game.state]);
}

/** Works the pending question out again, from nothing but the state. */
function askAgain(game: Game): Game {
  game.state.decision = null;
  game.cache = emptyCache();
  run(game);
  return game;
}

/** `since` is the first event to compare. */
export function checkSecrecy(game: Game, viewer: Id, source: Seeded, since = 0): void {
  const swapped = askAgain({ ...guessGame(game, unknownTo(game, viewer), source), log: game.log.slice() });
  const known = (each: Game): unknown => [view(each, viewer), eventsOf(each, viewer, since)];
  expectSame('Swapping hidden cards changed what a player knows', known(game), known(swapped));
}
