/** From a card's measurements to what a designer is told. */
export const VERDICTS = ['strong', 'fair', 'weak', 'unjudged'] as const;
export type Verdict = (typeof VERDICTS)[number];
