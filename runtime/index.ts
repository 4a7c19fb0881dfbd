/** `riftscript/runtime`: the rules, with no parser. See docs/runtime.md. */
export type { Bot, BotName } from './bots/index.ts';
export { createBot } from './bots/index.ts';
export { BOT_NAMES, DEFAULT_BOT, DEFAULT_ITERATIONS } from './bots/names.ts';
export { randomBot } from './bots/random.ts';
export * from './game/index.ts';
export { backgroundOf, type Background, type Matter, type Speaker } from './insight/background.ts';
export { mightTerms, type MightTerm } from './insight/might.ts';
export { prospectOf, type Prospect } from './insight/prospects.ts';
export { deadEnds } from './insight/dead-ends.ts';
export { whyNot, type Refusal } from './insight/refusals.ts';
export * from './playtest/index.ts';
export * from './rating/index.ts';
export * from './recording/index.ts';
export type { Failure, Scenario, ScenarioResult, Setup, Snapshot } from './scenario/index.ts';
export { buildPosition, formatFailure, gameAtSnapshot, runScenario } from './scenario/index.ts';
