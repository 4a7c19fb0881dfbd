/** Weighs what a card did in the games against what such cards cost. docs/playtesting.md has the method. */
import { Z } from '../playtest/statistics.ts';
import { effectsOf, type Effect } from './effects.ts';
import { pricesOf, type Price } from './prices.ts';
import type { GameRecord } from './records.ts';
import { sumOf, within } from './regression.ts';
import { energyOf, isMain, type Entrant, type MainKind, type Roster } from './roster.ts';

export interface Finding extends Effect {
  /** For a unit, spell or gear. */
  grounds?: Grounds;
}

interface Grounds {
  games: Effect;
  price: Price | undefined;
  /** Whether the games show so much that the price is set aside. */
  overrules: boolean;
  /** By how much Energy the two say that it is too cheap. */
  energy: number;
  /** The standard error of the shift, with what no number of games removes. `error` is their luck alone. */
  doubt: number;
}

/** What one Energy adds to a unit's chance of winning. Spells and gear are put on the same scale. */
export const ENERGY = 0.02;

// These are in Energy, or are variances of it.

/** How far the games put a fairly priced card from a typical one, however many are played. */
const SCATTER: Record<MainKind, number> = { unit: 1.7, spell: 4.5, gear: 2.2 };
/** How far costs are taken to be wrong, before any evidence. */
const PRIOR = 4;
/** Beside its price, the games speak for no more than this. */
const LOUDEST = 3;
/** Games that show more than this overrule the price. A bot may waste a good card, but cannot make a bad one win. */
const OVERRULING = { strong: 1.8, weak: 3.5 };
/** How far a card that the price misjudges is taken to be off. Few games cannot overrule. */
const MISJUDGED = 12;

/** In standard errors. Among 170 cards, luck takes one so far in about one run of twelve. */
const BEYOND_LUCK = 3.5;

export function weigh({ card }: Entrant, kind: MainKind, games: Effect, price: Price | undefined): Finding {
  const [shown, error] = [games.shift / ENERGY, games.error / ENERGY];
  const sources = [
    { says: within(-LOUDEST, LOUDEST, shown), variance: SCATTER[kind] + error ** 2, chance: error ** 2 },
    ...(price ? [{ ...price, says: price.usual - energyOf(card) }] : []),
  ];
  const precision = sumOf(sources.map(({ variance }) => 1 / variance));
  const energy = sumOf(sources.map(({ says, variance }) => says / variance)) / precision;
  const doubt = 1 / (precision + 1 / PRIOR);
  const lasting = 1 / (sumOf(sources.map(({ variance, chance }) => 1 / (variance - chance))) + 1 / PRIOR);
  const weighed = energy * precision * doubt;

  const side = Math.sign(shown);
  const trust = MISJUDGED / (MISJUDGED + error ** 2);
  const least = trust * Math.abs(shown) - OVERRULING[side > 0 ? 'strong' : 'weak'];
  const raised = least > 0 && Math.abs(shown) > BEYOND_LUCK * error ? Math.max(0, least - side * weighed) : 0;
  return {
    ...games,
    shift: ENERGY * (weighed + side * raised),
    // Games that overrule a price never make the verdict less sure than it was without them.
    error: ENERGY * Math.min(trust * error, Math.sqrt(doubt - lasting) + raised / Z),
    grounds: {
      games,
      price,
      overrules: raised > 0,
      energy: raised > 0 ? side * Math.max(least, side * energy) : energy,
      doubt: ENERGY * Math.sqrt(doubt),
    },
  };
}

/** By the entrants' `index`. */
export function findingsOf(records: GameRecord[], roster: Roster): Finding[] {
  const prices = pricesOf(records, roster);
  return effectsOf(records, roster).map((effect, index) => {
    const entrant = roster.distinct[index];
    return entrant && isMain(entrant.kind) ? weigh(entrant, entrant.kind, effect, prices.get(index)) : effect;
  });
}
