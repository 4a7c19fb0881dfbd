/** Scenarios run by themselves, a moment after each edit. */
import type { ScenarioListing } from '../engine/scenarios.ts';
import { latestOnly, tests } from '../shell/engines.ts';
import { complain, now, update, watch } from '../shell/store.ts';

const PAUSE = 500;

const schedule = latestOnly();

function runScenarios(): void {
  schedule(async () => {
    const { id } = now().space;
    const verdicts = await tests('runScenarios').catch(complain);
    if (verdicts && now().space.id === id) update({ verdicts });
  });
}

export function keepTesting(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  watch(
    (state) => [state.analysis],
    () => {
      clearTimeout(timer);
      timer = setTimeout(runScenarios, now().verdicts.length > 0 ? PAUSE : 0);
    },
  );
}

/** A scenario that fails opens at its failure, and any other at its start. */
export function stepThrough({ file, index }: Pick<ScenarioListing, 'file' | 'index'>): void {
  const verdict = now().verdicts.find((each) => each.file === file && each.index === index);
  update({ tab: 'play', walk: { file, index, at: verdict?.status === 'failed' ? Infinity : 0 } });
}
