export { formatFailure } from './script/result.ts';
export type { Failure, RunOptions, ScenarioResult, Snapshot } from './script/result.ts';
export { runScenario } from './run.ts';
export type { Scenario, Setup } from './script/scenario.ts';
export { buildPosition, gameAtSnapshot, type Position } from './setup.ts';
