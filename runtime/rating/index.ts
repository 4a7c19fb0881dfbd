/** Which cards of a set are too strong or too weak. See docs/playtesting.md. */
export { behaviourOf } from './roster.ts';
export type { Verdict } from './verdicts.ts';
export { VERDICTS } from './verdicts.ts';
