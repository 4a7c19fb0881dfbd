/** From a card's measured effect to what a designer is told. */
import type { Card } from '../game/index.ts';
import type { Estimate } from '../playtest/statistics.ts';
import type { Effect } from './effects.ts';
import { Z } from '../playtest/statistics.ts';
import { energyOf, isMain, type Entrant, type Kind } from './roster.ts';

export const VERDICTS = ['strong', 'fair', 'weak', 'unjudged'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The Energy cost, or else the Might, at which a card would be about typical. Null where there is none. */
export interface FairAt {
  energy: number | null;
  might: number | null;
}

export interface Judgement {
  verdict: Verdict;
  /** What it adds to the chance of winning, over a typical card like it. An unjudged card has none. */
  shift: Estimate | null;
  reason: string;
  /** For a strong or weak card that has a cost. */
  fairAt?: FairAt;
}

/** A bad card can be left in the hand, so an Energy too many costs less than an Energy too few gains. */
const ENERGY = { strong: 0.024, weak: 0.016 };

/** Within these a card is fair, however sure its shift. Most official cards lie within them. */
export function bandOf(kind: Kind): { strong: number; weak: number } {
  if (isMain(kind)) return { strong: 0.036, weak: 0.028 };
  return kind === 'legend' ? { strong: 0.1, weak: 0.1 } : { strong: 0.05, weak: 0.05 };
}

/** 103.3: a player has no more runes. */
const MOST_ENERGY = 12;

function fairAtOf(card: Card, shift: number): FairAt {
  const steps = Math.round(shift / ENERGY[shift > 0 ? 'strong' : 'weak']);
  const energy = energyOf(card) + steps;
  // Official units have about one Might for each Energy.
  const might = card.might === undefined ? 0 : card.might - steps;
  return { energy: energy >= 0 && energy <= MOST_ENERGY ? energy : null, might: might > 0 ? might : null };
}

function adviceOf(card: Card, { energy, might }: FairAt): string {
  const ways = [
    ...(energy === null ? [] : [`at ${energy} Energy (now ${energyOf(card)})`]),
    ...(might === null ? [] : [`with ${might} Might (now ${card.might})`]),
  ];
  return ways.length > 0
    ? `About fair ${ways.join(', or ')}.`
    : 'No Energy cost would make it fair: change its text.';
}

function peerOf({ kind, card }: Entrant): string {
  if (!isMain(kind)) return `a typical ${kind}`;
  return `a typical ${[...card.domains, kind].join(' ')} of its cost`;
}

export const unjudged = (reason: string): Judgement => ({ verdict: 'unjudged', shift: null, reason });

/** An outlier lies outside the band, with an interval that is clear of 0. */
export function judge(entrant: Entrant, { shift: value, error }: Effect): Judgement {
  const shift = { value, low: value - Z * error, high: value + Z * error };
  const band = bandOf(entrant.kind);
  const isOutside = value > band.strong || value < -band.weak;
  const peer = peerOf(entrant);
  const isClear = shift.low > 0 || shift.high < 0;
  if (!isOutside || !isClear) {
    const side = `${value > 0 ? 'stronger' : 'weaker'} than ${peer}`;
    const usual = isClear ? `It is ${side}, within the usual range.` : `It does about as well as ${peer}.`;
    return {
      verdict: 'fair',
      shift,
      reason: isOutside ? `It may be ${side}, but these games do not show it.` : usual,
    };
  }
  const verdict = value > 0 ? 'strong' : 'weak';
  const finding = `It wins ${Math.abs(100 * value).toFixed(1)} ${value > 0 ? 'more' : 'fewer'} games in 100 than ${peer}.`;
  if (!isMain(entrant.kind)) return { verdict, shift, reason: finding };
  const fairAt = fairAtOf(entrant.card, value);
  return { verdict, shift, reason: `${finding} ${adviceOf(entrant.card, fairAt)}`, fairAt };
}

/** Even a settled card stays in the decks, since the others are measured beside it. */
const LEAST_DEMAND = 0.25;

/** Highest for a card whose verdict more games could most easily change. */
export function demandOf({ kind }: Entrant, { shift, error }: Effect): number {
  const { strong, weak } = bandOf(kind);
  const distance = Math.min(Math.abs(shift - strong), Math.abs(shift + weak)) / error;
  return LEAST_DEMAND + (1 - LEAST_DEMAND) * Math.exp(-(distance ** 2) / 2);
}
