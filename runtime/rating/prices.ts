/** What each card would usually cost, by a regression over the other cards of its type. docs/playtesting.md has the method. */
import { featuresOf, type Features } from './features.ts';
import { deedsOf, type Deed, type GameRecord } from './records.ts';
import { dot, regressWithoutEach, sumOf, within } from './regression.ts';
import { energyOf, MAIN_KINDS, type Entrant, type MainKind, type Roster } from './roster.ts';

export interface Price {
  /** In Energy, beside the Power that the card has. */
  usual: number;
  /** How far a fair card's cost lies from it, as a variance. */
  variance: number;
  /** The part of that which more games would remove. */
  chance: number;
}

/** What one Power stands for in a price. */
const POWER = 0.3;
/** The variance of official prices about the fit, at a price of `MIDDLE`. It grows with the price. */
const SCATTER = { unit: 0.3, spell: 1.05, gear: 0.8 };
const [MIDDLE, DEAREST] = [3.5, 9];
const scatterAt = (kind: MainKind, price: number): number =>
  (SCATTER[kind] * (1 + within(0.5, DEAREST, price))) / (1 + MIDDLE);

/** The degrees of freedom of that scatter. With so few, a wrongly priced card hardly moves the others' prices. */
const TAILS = 4;
const REFITS = 3;

/** What its plays did is a feature too, on this scale. */
const SHOWN = ['now', 'outlook'] as const;
const SHOWN_SCALE = 0.04;
/** About what one Might adds to the value of a position. */
const BODY = 1.5;
/** Every card starts with this many plays of the average card. */
const PRIOR_PLAYS = 3;

/** For each entrant, the features that its plays give, each with the variance that chance leaves in it. */
function shownBy(entrants: Entrant[], deeds: Deed[][]): { value: number; variance: number }[][] {
  const columns = SHOWN.map((what) => {
    const samples = entrants.map(({ index, card }) =>
      (deeds[index] ?? []).map((deed) => SHOWN_SCALE * (deed[what] - BODY * (card.might ?? 0))),
    );
    const all = samples.flat();
    const mean = sumOf(all) / (all.length || 1);
    const variance = sumOf(all.map((value) => (value - mean) ** 2)) / (all.length || 1);
    return samples.map((own) => ({
      value: (sumOf(own) - mean * own.length) / (own.length + PRIOR_PLAYS),
      variance: variance / (own.length + PRIOR_PLAYS),
    }));
  });
  return entrants.map((_, place) => columns.flatMap((column) => column[place] ?? []));
}

/** The commonest are kept, so that the time grows no faster than the set. */
const MOST_LABELS = 200;

function labelsOf(all: Features[]): string[] {
  const counts = new Map<string, number>();
  for (const features of all)
    for (const [label, value] of features) if (value !== 0) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts]
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_LABELS)
    .map(([label]) => label);
}

const priceOf = ({ card }: Entrant): number => energyOf(card) + POWER * (card.cost?.power.length ?? 0);
const meanOf = (values: number[]): number => sumOf(values) / values.length;

function pricesAmong(kind: MainKind, { distinct, library }: Roster, deeds: Deed[][]): [number, Price][] {
  const entrants = distinct.filter((entrant) => entrant.kind === kind && !entrant.card.cost?.variable);
  const features = entrants.map(({ card }) => featuresOf(card, kind, library));
  const labels = labelsOf(features);
  const shown = shownBy(entrants, deeds);
  // Cards that read alike are one observation, so that none is priced by a copy of itself.
  const alike = new Map<string, { entrant: Entrant; x: number[]; doubts: number[] }[]>();
  entrants.forEach((entrant, place) => {
    const [read, played = []] = [labels.map((label) => features[place]?.get(label) ?? 0), shown[place]];
    const group = alike.get(read.join()) ?? [];
    alike.set(read.join(), group);
    const x = [...played.map(({ value }) => value), ...read];
    group.push({ entrant, x, doubts: played.map(({ variance }) => variance) });
  });
  const size = SHOWN.length + labels.length;
  let groups = [...alike.values()].map((members) => {
    const y = meanOf(members.map(({ entrant }) => priceOf(entrant)));
    const x = Array.from({ length: size }, (_, index) => meanOf(members.map((each) => each.x[index] ?? 0)));
    return { members, x, y, weight: 1 / scatterAt(kind, y) };
  });
  let fits = regressWithoutEach(groups, size, 1);
  for (let refit = 1; refit < REFITS; refit++) {
    const known = fits;
    groups = groups.map((group, place) => {
      const { coefficients = [], variance = 0 } = known[place] ?? {};
      const fitted = dot(coefficients, group.x);
      const scatter = scatterAt(kind, fitted);
      const square = (group.y - fitted) ** 2 / (scatter + variance);
      return { ...group, weight: (TAILS + 1) / (TAILS + square) / scatter };
    });
    fits = regressWithoutEach(groups, size, 1);
  }
  return groups.flatMap(({ members }, place) => {
    const { coefficients = [], variance = 0 } = fits[place] ?? {};
    return members.map(({ entrant, x, doubts }): [number, Price] => {
      const [fitted, actual] = [dot(coefficients, x), priceOf(entrant)];
      const usual = Math.max(0, fitted - actual + energyOf(entrant.card));
      const chance = sumOf(doubts.map((doubt, index) => doubt * (coefficients[index] ?? 0) ** 2));
      return [entrant.index, { usual, variance: scatterAt(kind, fitted) + variance + chance, chance }];
    });
  });
}

/** A price with more variance than this says nothing: the field has too few cards like it. */
const VAGUEST = 9;

/** By `index`, for the units, spells and gear that the field can price, and whose cost has no X. */
export function pricesOf(records: GameRecord[], roster: Roster): Map<number, Price> {
  const deeds = roster.distinct.map((): Deed[] => []);
  for (const record of records) for (const deed of deedsOf(record.deeds)) deeds[deed.card]?.push(deed);
  const prices = MAIN_KINDS.flatMap((kind) => pricesAmong(kind, roster, deeds));
  return new Map(prices.filter(([, { variance }]) => variance <= VAGUEST));
}
