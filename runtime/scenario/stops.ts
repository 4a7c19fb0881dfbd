/** A game that is stopped at a limit fails its scenario, unless the scenario expects that. */
import { describeOutcome } from '../game/describe.ts';
import type { Game } from '../state/game.ts';
import { LIMIT_NAMES } from '../state/limits.ts';
import type { Step } from './script/scenario.ts';
import { Mismatch, unmet } from './session.ts';

/** For each game of a scenario, whether one of its lines is "expect loop". */
export function expectedStops(steps: Step[]): boolean[] {
  const games = [false];
  for (const step of steps) {
    if (step.kind === 'nextGame') games.push(false);
    if (step.kind === 'expect' && step.expectation.kind === 'loop') games[games.length - 1] = true;
  }
  return games;
}

export function checkStopped({ state: { outcome } }: Game, limit: string | undefined): void {
  if (limit !== undefined && !LIMIT_NAMES.some((name) => name === limit))
    throw new Mismatch(
      'wrong',
      `there is no limit called "${limit}". The limits are ${LIMIT_NAMES.join(', ')}`,
    );
  if (outcome?.kind === 'loop' && (limit ?? outcome.limit) === outcome.limit) return;
  throw unmet(
    `a game stopped at ${limit === undefined ? 'a limit' : `the limit "${limit}"`}`,
    outcome ? describeOutcome(outcome) : 'a game under way',
  );
}

export function stopOf({ state: { outcome } }: Game): Mismatch | undefined {
  if (outcome?.kind !== 'loop') return undefined;
  return new Mismatch(
    'wrong',
    `the game did not end by the rules. ${describeOutcome(outcome)} If that is meant, write: expect loop at "${outcome.limit}"`,
  );
}
