export { formatFailure } from './result.ts';
export type { Failure, RunOptions, ScenarioResult, Snapshot } from './result.ts';
export { runScenario } from './run.ts';
export type { Scenario, Setup } from './scenario.ts';
export { buildPosition, type Position } from './setup.ts';
