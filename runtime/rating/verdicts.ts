/** From a card's measured effect to what a designer is told. */
import type { Card } from '../game/index.ts';
import { Z, type Estimate } from '../playtest/statistics.ts';
import { ENERGY, type Finding } from './findings.ts';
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
  /** How much stronger it is than a typical card like it, as a share of games. An unjudged card has none. */
  shift: Estimate | null;
  reason: string;
  /** What the shift of a unit, spell or gear rests on: the games alone, and what such cards cost. */
  inGames?: Estimate;
  usualEnergy?: number;
  /** For a strong or weak card that has a cost. */
  fairAt?: FairAt;
}

/** Within this, either way, a card is fair however sure its shift. Most official cards lie within it. */
function bandOf(kind: Kind): number {
  if (isMain(kind)) return ENERGY;
  return kind === 'legend' ? 0.1 : 0.05;
}

/** 103.3: a player has no more runes. */
const MOST_ENERGY = 12;

function fairAtOf(card: Card, tooCheap: number): FairAt {
  const steps = Math.round(tooCheap);
  // A card that would have to be free is not mended by its cost. An estimate of 0 is within its error of 1.
  const energy = energyOf(card) + steps || 1;
  const isCost = energy > 0 && energy <= MOST_ENERGY && energy !== energyOf(card);
  // Official units have about one Might for each Energy.
  const might = card.might === undefined ? 0 : card.might - steps;
  return { energy: isCost ? energy : null, might: might > 0 ? might : null };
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

/** Prices are too rough for 95%: such an interval would cover most spells that are 2 Energy off. This gives 80%. */
const PRICE_Z = 1.28;

const leastMarginOf = ({ grounds }: Finding): number => PRICE_Z * (grounds?.doubt ?? 0);

function estimateOf(finding: Finding): Estimate {
  const { shift: value, error } = finding;
  const margin = Math.max(Z * error, leastMarginOf(finding));
  return { value, low: value - margin, high: value + margin };
}

/** The evidence, a sentence for each source. */
function evidenceOf(entrant: Entrant, finding: Finding): string {
  const { games = finding, price, overrules } = finding.grounds ?? {};
  const { value, low, high } = estimateOf(games);
  const points = `${Math.abs(100 * value).toFixed(1)} ${value > 0 ? 'more' : 'fewer'}`;
  const wins = `It wins ${points} games in 100 than ${peerOf(entrant)}${low > 0 || high < 0 ? '' : ', which may be luck'}.`;
  if (!price) return wins;
  const range = `${price.usual.toFixed(1)} Energy, give or take ${Math.sqrt(price.variance).toFixed(1)}`;
  return `Cards like it cost ${range}. ${wins}${overrules ? ' That outweighs its price.' : ''}`;
}

/** An outlier lies outside the band, with an interval that is clear of 0. */
export function judge(entrant: Entrant, finding: Finding): Judgement {
  const { grounds } = finding;
  const shift = estimateOf(finding);
  const figures = {
    shift,
    ...(grounds && { inGames: estimateOf(grounds.games) }),
    ...(grounds?.price && { usualEnergy: grounds.price.usual }),
  };
  const evidence = evidenceOf(entrant, finding);
  const isOutside = Math.abs(shift.value) > bandOf(entrant.kind);
  const verdict = shift.value > 0 ? 'strong' : 'weak';
  if (!isOutside) return { verdict: 'fair', ...figures, reason: `It is within the usual range. ${evidence}` };
  if (shift.low <= 0 && shift.high >= 0) {
    const remedy = Z * finding.error > leastMarginOf(finding) ? 'more games would tell' : 'try it by hand';
    return { verdict: 'fair', ...figures, reason: `It may be too ${verdict}: ${remedy}. ${evidence}` };
  }
  if (!grounds) return { verdict, ...figures, reason: evidence };
  const fairAt = fairAtOf(entrant.card, grounds.energy);
  return { verdict, ...figures, reason: `${evidence} ${adviceOf(entrant.card, fairAt)}`, fairAt };
}

/** Even a settled card stays in the decks, since the others are measured beside it. */
const LEAST_DEMAND = 0.25;
/** That of a card that has yet to be played enough, or to use an ability. */
export const UNJUDGED_DEMAND = 2;

/** Highest for a card whose verdict more games could most easily change. */
export function demandOf({ kind }: Entrant, finding: Finding): number {
  const edge = Math.max(bandOf(kind), leastMarginOf(finding));
  const distance = (Math.abs(finding.shift) - edge) / finding.error;
  return LEAST_DEMAND + (1 - LEAST_DEMAND) * Math.exp(-(distance ** 2) / 2);
}
