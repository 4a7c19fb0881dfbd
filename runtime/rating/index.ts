/** Which cards of a set are too strong or too weak. See docs/playtesting.md. */
export { describeVerdicts, ratingLines, roughLines } from './lines.ts';
export { behaviourOf } from './roster.ts';
export type { RatingProgress, RatingRun } from './rounds.ts';
export { gamesToRate, MOST_RATING_GAMES, rateCards } from './rounds.ts';
export type { CardRating, Rating, RatingPlan } from './study.ts';
export type { Verdict } from './verdicts.ts';
export { VERDICTS } from './verdicts.ts';
