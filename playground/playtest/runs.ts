/** Starts a balance report or a comparison, and keeps the store up to date as its games come in. */
import {
  addGame,
  addPair,
  changedInNoDeck,
  comparisonNotes,
  emptyPairing,
  emptyTally,
  limitLines,
  playSeries,
  reportOf,
  shiftsOf,
  warningsOf,
  type GameResult,
  type Series,
} from '../../runtime/index.ts';
import type { Settings } from '../engine/series.ts';
import { tests } from '../shell/engines.ts';
import { messageOf, now, watch } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import type { FailedGame, Run, Snapshot } from './state.ts';
import { startWorkers } from './workers.ts';

/** Milliseconds between two drawings of the figures so far. */
export const PACE = 500;
const FAILURES_KEPT = 20;

interface Study<Result> {
  versions: Series[];
  add: (results: GameResult[]) => void;
  result: () => Result;
}

function failuresIn(results: GameResult[]): FailedGame[] {
  return results.flatMap(({ number, error, replay }, version) => {
    const which = results.length === 1 ? '' : version === 0 ? ' before' : ' after';
    return error === undefined ? [] : { title: `Game ${number}${which}`, message: error, replay };
  });
}

async function conduct<Result>(
  decks: string[],
  begin: (settings: Settings) => Promise<Study<Result>>,
  publish: (run: Run & { result?: Result }) => void,
): Promise<void> {
  const { space, playtest } = now();
  const { games, workers, bot, mode, seed } = playtest.plan;
  const settings = { decks, bot, mode, seed };
  const stopper = new AbortController();
  const cancel = (): void => stopper.abort();
  const failures: FailedGame[] = [];
  const stops: Pick<GameResult, 'limit'>[] = [];
  let [played, start, drawn] = [0, performance.now(), 0];
  let study: Study<Result> | undefined;
  const draw = (state: Pick<Run, 'cancel' | 'error'>): void => {
    drawn = performance.now();
    const progress = {
      wanted: games,
      played,
      seconds: (drawn - start) / 1000,
      failures: [...failures],
      failed: stops.length,
      limits: limitLines(stops),
    };
    const result = played > 0 ? study?.result() : undefined;
    // A run belongs to the files that it began with.
    if (now().space.id === space.id) publish({ settings, files: space.files, ...progress, ...state, result });
  };
  const unwatch = watch((state) => [state.space.id], cancel);
  draw({ cancel });
  try {
    const { versions, add } = (study = await begin(settings));
    start = performance.now();
    await playSeries(versions, { games, workers, startWorkers, signal: stopper.signal }, (results) => {
      add(results);
      played++;
      for (const { error, limit } of results) if (error !== undefined) stops.push({ limit });
      if (failures.length < FAILURES_KEPT) failures.push(...failuresIn(results));
      if (performance.now() - drawn > PACE) draw({ cancel });
    });
    draw({ cancel: undefined });
  } catch (error) {
    draw({ cancel: undefined, error: messageOf(error) });
  } finally {
    unwatch();
  }
}

export function runBalance(decks: string[]): Promise<void> {
  return conduct(
    decks,
    async (settings) => {
      const { series, set, words } = await tests('prepare', settings);
      const tally = emptyTally(series);
      return {
        versions: [series],
        add: (results) => results.forEach((result) => addGame(tally, result)),
        result: () => reportOf(tally, { set, textOf: (card, node) => words.get(card)?.get(node) }),
      };
    },
    (balance) => changePlaytest({ balance }),
  );
}

export function runComparison(decks: string[], before: Snapshot): Promise<void> {
  return conduct(
    decks,
    async (settings) => {
      const versions = await tests('preparePair', before.files, settings);
      const pairing = emptyPairing(versions[1]);
      const warnings = warningsOf(versions[1]);
      const inNoDeck = changedInNoDeck((await tests('changes', before.files)).cards, versions);
      return {
        versions,
        add: ([old, next]) => old && next && addPair(pairing, old, next),
        result: () => ({
          before,
          warnings,
          diverged: pairing.diverged,
          shifts: shiftsOf(pairing),
          notes: comparisonNotes(pairing, inNoDeck, versions),
        }),
      };
    },
    (comparison) => changePlaytest({ comparison }),
  );
}
