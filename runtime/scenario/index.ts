import type { Library } from '../abilities/index.ts';
import type { RunOptions, ScenarioResult } from './result.ts';
import type { Scenario } from './scenario.ts';

export * from './result.ts';
export type { Scenario, Setup } from './scenario.ts';

export function runScenario(
  scenario: Scenario,
  _library: Library,
  _options: RunOptions = {},
): ScenarioResult {
  const failure = {
    span: scenario.span,
    message: 'scenarios cannot run yet',
    possible: [],
    board: [],
    events: [],
  };
  return { status: 'failed', failure, cards: [], nodes: [], snapshots: [] };
}
