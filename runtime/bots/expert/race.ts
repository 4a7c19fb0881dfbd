/** The chance of winning the race for points, were every battlefield to change hands by a throw of dice. */

/** The chances, in one turn, of taking an empty battlefield, a first one from the opponent, and a further one. */
export interface Odds {
  empty: number;
  first: number;
  further: number;
}

/** For a player whose turn is about to begin: the points that each side lacks, and the battlefields that each controls. */
export type Race = (needs: number, theirNeeds: number, held: number, theirs: number) => number;

/** Needs beyond this count as this. */
const MOST_NEEDS = 12;
/** A race over more battlefields is scaled down to this many, since the work doubles with each. */
const MOST_SITES = 5;
/** Enough for the chances to settle. */
const ROUNDS = 6;

function solve(sites: number, odds: Odds): Race {
  const size = sites + 1;
  const table = new Float64Array((MOST_NEEDS + 1) ** 2 * size * size).fill(0.5);
  const clamped = (needs: number): number => Math.min(MOST_NEEDS, Math.ceil(needs));
  const indexOf: Race = (needs, theirNeeds, held, theirs) =>
    ((clamped(needs) * (MOST_NEEDS + 1) + clamped(theirNeeds)) * size + held) * size + theirs;
  const race: Race = (needs, theirNeeds, held, theirs) =>
    needs <= held ? 1 : (table[indexOf(needs, theirNeeds, held, theirs)] ?? 0.5);

  /** The player tries for each of `left` battlefields in turn, the empty ones first. */
  function attack(
    needs: number,
    theirNeeds: number,
    held: number,
    theirs: number,
    left: number,
    spared: number,
  ): number {
    if (left === 0) return 1 - race(theirNeeds, needs, theirs, held);
    const isEmpty = left > theirs - spared;
    const chance = isEmpty ? odds.empty : held === 0 ? odds.first : odds.further;
    const after = needsAfterConquest(needs, held + 1 === sites);
    const taken =
      after === 0 ? 1 : attack(after, theirNeeds, held + 1, theirs - Number(!isEmpty), left - 1, spared);
    const missed = attack(needs, theirNeeds, held, theirs, left - 1, spared + Number(!isEmpty));
    return chance * taken + (1 - chance) * missed;
  }

  for (let needs = 1; needs <= MOST_NEEDS; needs++)
    for (let theirNeeds = 1; theirNeeds <= needs; theirNeeds++)
      // A turn in which nobody scores leads back to the same needs, so those are settled together.
      for (let round = 0; round < ROUNDS; round++)
        for (const [one, other] of [
          [needs, theirNeeds],
          [theirNeeds, needs],
        ] as const)
          for (let held = 0; held <= sites && held < one; held++)
            for (let theirs = 0; held + theirs <= sites; theirs++)
              table[indexOf(one, other, held, theirs)] = attack(
                one - held,
                other,
                held,
                theirs,
                sites - held,
                0,
              );
  return race;
}

/** 471.1: a conquest gives the last point only to a player who has scored every battlefield this turn. */
export const needsAfterConquest = (needs: number, isEverywhere: boolean): number =>
  needs > 1 || isEverywhere ? needs - 1 : needs;

/** By the number of battlefields. Each is worked out when it is first needed. */
export function racesWith(odds: Odds): (sites: number) => Race {
  const known: Race[] = [];
  const raceFor = (sites: number): Race => {
    if (sites <= MOST_SITES) return (known[sites] ??= solve(sites, odds));
    const share = (count: number): number => Math.floor((count * MOST_SITES) / sites);
    return (needs, theirNeeds, held, theirs) =>
      needs <= held ? 1 : raceFor(MOST_SITES)(needs, theirNeeds, share(held), share(theirs));
  };
  return raceFor;
}
