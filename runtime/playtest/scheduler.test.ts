import { expect, test } from 'vitest';
import { ownFiles, setFrom } from '../../bench/card-sets.ts';
import { playBatch, playGame, playSeries, type GameResult, type Schedule, type Series } from '../index.ts';

const { library, decks } = setFrom(ownFiles());
const series: Series = { library, decks: decks.slice(0, 2), bots: ['random'], mode: 'duel', seed: 1 };
const GAMES = 16;
const digests = Array.from({ length: GAMES }, (_, index) => playGame(series, index + 1).digest);

/** Workers that seem fast, so that batches grow, and that answer out of order. */
function rig(fault: (numbers: number[]) => Promise<never> | undefined = () => undefined) {
  const seen = { results: [] as GameResult[], batches: [] as number[][], abandoned: 0, stops: 0 };
  const startWorkers: Schedule['startWorkers'] = (versions) => ({
    async play(numbers, abandon) {
      abandon.addEventListener('abort', () => seen.abandoned++);
      await new Promise((resolve) => setTimeout(resolve, seen.batches.push(numbers) % 3));
      return fault(numbers) ?? { ...playBatch(versions, numbers), milliseconds: 0 };
    },
    stop: () => {
      seen.stops++;
    },
  });
  const run = (schedule: Partial<Schedule> = {}, taken = () => {}) =>
    playSeries([series], { games: GAMES, workers: 2, startWorkers, ...schedule }, (results) => {
      seen.results.push(...results);
      taken();
    });
  return { seen, run };
}

const failuresIn = (results: GameResult[]) =>
  results.flatMap(({ number, error }) => (error ? [[number, error]] : []));

test.each([1, 3, 40])('%i workers give the same games in the order of their numbers', async (workers) => {
  const { seen, run } = rig();
  expect(await run({ workers })).toMatchObject({ interrupted: false });
  expect(seen.results.map(({ digest }) => digest)).toEqual(digests);
  expect(seen.stops).toBe(1);
});

test('of a batch, only the game that kills its worker is lost', async () => {
  const { seen, run } = rig((numbers) =>
    numbers.includes(5) ? Promise.reject(new Error('it died')) : undefined,
  );
  await run({ workers: 1 });
  expect(seen.batches.find((numbers) => numbers.includes(5))?.length).toBeGreaterThan(1);
  expect(failuresIn(seen.results)).toEqual([[5, 'it died']]);
  expect(seen.results).toHaveLength(GAMES);
});

test('a game that never ends is abandoned, and the rest are played', async () => {
  const { seen, run } = rig((numbers) => (numbers.includes(1) ? new Promise(() => {}) : undefined));
  await run({ games: 3, patience: 300 });
  expect(failuresIn(seen.results)).toEqual([[1, 'it took too long']]);
  expect([seen.results.length, seen.abandoned]).toEqual([3, 1]);
});

test('a run that is ended early has the first games', async () => {
  const { seen, run } = rig();
  const stopper = new AbortController();
  const ended = await run({ signal: stopper.signal }, () => {
    if (seen.results.length === 5) stopper.abort();
  });
  expect(ended.interrupted).toBe(true);
  expect(seen.results.map(({ digest }) => digest)).toEqual(digests.slice(0, 5));
});

test('a worker that cannot start fails the run, and no game', async () => {
  const { seen, run } = rig(() => Promise.reject(new Error('no such file')));
  await expect(run()).rejects.toThrow('no such file');
  expect(seen).toMatchObject({ results: [], stops: 1 });
});
