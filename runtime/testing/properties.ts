/** Properties that compare a game with a twin. Each throws if it does not hold. */
import type { Game } from '../state/game.ts';
import type { Seeded } from '../state/random.ts';
import type { Id } from '../state/state.ts';
import { guessGame, unknownTo } from '../game/index.ts';
import type { Unknown } from '../game/guessing.ts';
import { eventsOf } from '../game/log.ts';
import { loadGame, saveGame } from '../game/replay.ts';
import { cloneGame, forkGame } from '../state/clone.ts';
import { emptyCache } from '../state/cache.ts';
import { forReference, must, objectOf } from '../state/game.ts';
import { answer, concede, run } from '../game/loop.ts';
import { canSee, legendsSeen, view } from '../game/view.ts';
import { Broken } from './invariants.ts';
import { createGame } from '../game/creating.ts';
import type { Answer } from '../state/free-move.ts';
import { giveAnswer } from '../game/free-moves.ts';

function expectSameText(rule: string, one: string, other: string): void {
  if (one === other) return;
  let at = 0;
  while (one[at] === other[at]) at++;
  const around = (text: string): string => text.slice(Math.max(0, at - 160), at + 120);
  throw new Broken(rule, `\n  ${around(one)}\n  ${around(other)}`);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Quicker than comparing JSON, since a game's copies share most of their parts. A missing key is an undefined one. */
function areAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((each, index) => areAlike(each, other[index]));
  if (!isContainer(one) || !isContainer(other) || Array.isArray(one) || Array.isArray(other)) return false;
  for (const key in one) if (!areAlike(one[key], other[key])) return false;
  for (const key in other) if (!(key in one) && other[key] !== undefined) return false;
  return true;
}

function expectSame(rule: string, one: unknown, other: unknown): void {
  if (areAlike(one, other)) return;
  expectSameText(rule, JSON.stringify(one, withSortedKeys), JSON.stringify(other, withSortedKeys));
}

/** An answer as a replay records it. */
export function take(game: Game, given: Answer): void {
  const result = giveAnswer(game, given);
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
  return { 'A clone': forkGame(game), 'A state restored from JSON': restored };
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

/** Gives the same answers in the reference mode, which must ask the same questions and log the same events. */
export function checkReference(game: Game): void {
  if (!game.setup) return;
  const twins = [game.index.library, forReference(game.index.library)].map((library) =>
    createGame({ ...must(game.setup ?? undefined, 'set-up'), library }),
  );
  let since = 0;
  const compare = (): void => {
    const [quick, reference] = twins.map(({ log, state }) => [
      log.slice(since),
      state.decision,
      state.outcome,
    ]);
    expectSame('The reference mode went differently', quick, reference);
    since = twins[0]?.log.length ?? 0;
  };
  compare();
  for (const index of game.answers) {
    for (const twin of twins) take(twin, index);
    compare();
  }
}

/** Works the pending question out again, from nothing but the state. */
function askAgain(game: Game): Game {
  game.state.decision = null;
  game.cache = emptyCache();
  run(game);
  return game;
}

/**
 * Swaps the cards that a player cannot see, and compares what they know: now, from event `since` on,
 * and after the answer `next`, unless that brings one of the cards to light.
 */
export function checkSecrecy(game: Game, viewer: Id, source: Seeded, since: number, next: Answer): void {
  const unknown = unknownTo(game, viewer);
  const swapped = askAgain({ ...guessGame(game, unknown, source), log: game.log.slice() });
  const known = (each: Game): unknown => [view(each, viewer), eventsOf(each, viewer, since)];
  expectSame('Swapping hidden cards changed what a player knows', known(game), known(swapped));

  const { decision } = game.state;
  if (typeof next !== 'number' || (decision?.player !== viewer && decision?.options[next]?.kind !== 'pass'))
    return;
  const original = cloneGame(game);
  swapped.state.random = original.state.random;
  if (swapped.state.rollback) swapped.state.rollback.random = original.state.rollback?.random ?? 0;
  const hidden = new Set(unknown.flatMap(({ ids }) => ids));
  for (const each of [original, swapped]) {
    take(each, next);
    const shown = eventsOf(each, viewer, game.log.length).flatMap((event) => [event.subject, event.source]);
    const isExposed = (id: Id): boolean => !objectOf(each, id).gone && canSee(each, id, viewer);
    // A card that triggers in a hand shows itself.
    shown.push(...each.state.chain.map(({ scope }) => scope.self));
    if (shown.some((id) => hidden.has(id)) || [...hidden].some(isExposed)) return;
    const showsLegend = ({ legends }: Unknown): boolean =>
      legends !== undefined && legendsSeen(each, legends.owner, viewer).length > legends.seen.length;
    if (unknown.some(showsLegend)) return;
  }
  expectSame('Swapping hidden cards changed what a player learns next', known(original), known(swapped));
}
