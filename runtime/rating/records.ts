/** What is kept of a finished game: a few kilobytes of numbers. */
import type { Deck } from '../game/index.ts';
import type { Holdings, Moment, Trace } from '../playtest/trace.ts';
import { within } from './regression.ts';
import type { Roster } from './roster.ts';

/** A card was drawn or played by a seat, between the moment before and this one. */
export interface Step {
  /** An entrant's `index`. */
  card: number;
  seat: number;
  moment: number;
}

export interface GameRecord {
  winner: number;
  /** `FEATURES` numbers for each moment, which describe it as the turn's player has it. */
  positions: Float32Array;
  /** The turn's player at each moment. */
  movers: Uint8Array;
  /** The turn of each moment. */
  turns: Uint16Array;
  /** Three numbers for each step: see `stepsOf`. */
  draws: Uint32Array;
  plays: Uint32Array;
  /** Three numbers for each play that can be told from the others: see `deedsOf`. */
  deeds: Float32Array;
  /** For each seat, the `index` of each, or -1. */
  legends: number[];
  champions: number[];
  battlefields: number[];
}

const VICTORY = 8;

/** The last two weigh a unit by how empty the board is. */
function featuresOf(side: Holdings, crowd: number): number[] {
  const { points, battlefields, units, mightAtHome, mightAfield } = side;
  return [
    ...Object.values(side),
    points ** 2 / VICTORY,
    Number(points + battlefields >= VICTORY),
    (points * battlefields) / VICTORY,
    units / crowd,
    (mightAtHome + mightAfield) / crowd,
  ];
}

export const FEATURES = 37;
/** More of anything says no more about who will win, and would swamp the other games. */
const MOST = 40;

function positionOf({ player, values, holdings }: Moment): number[] {
  const might = holdings.reduce((sum, side) => sum + side.mightAtHome + side.mightAfield, 0);
  const sides = player === 0 ? holdings : holdings.toReversed();
  const features = sides.flatMap((side) => featuresOf(side, Math.sqrt(1 + might / 4)));
  return [1, ...features, ...values.map((value) => value / 4)].map((value) => within(-MOST, MOST, value));
}

export function* stepsOf(packed: Uint32Array): Generator<Step> {
  for (let at = 0; at < packed.length; at += 3)
    yield { card: packed[at] ?? 0, seat: packed[at + 1] ?? 0, moment: packed[at + 2] ?? 0 };
}

/**
 * A card counts only as often as the shuffle could have dealt it. So the Chosen Champion does not count, nor a card
 * that keeps coming back to hand: those depend on the deck and the game, and not on luck.
 */
function packed(
  { moments }: Trace,
  what: 'drawn' | 'played',
  decks: Deck[],
  { entrants }: Roster,
): Uint32Array {
  const steps: number[] = [];
  decks.forEach(({ main, champion }, seat) => {
    const seen = new Map([[champion, -1]]);
    moments.forEach((each, moment) => {
      for (const name of each[what][seat] ?? []) {
        const count = (seen.get(name) ?? 0) + 1;
        seen.set(name, count);
        const copies = main.filter((other) => other === name).length;
        const card = entrants.get(name)?.index;
        if (card !== undefined && count > 0 && copies > 0 && (what === 'played' || count <= copies))
          steps.push(card, seat, moment);
      }
    });
  });
  return Uint32Array.from(steps);
}

/** What one play did for its player. */
export interface Deed {
  card: number;
  /** The changes in the two `values` of a moment. */
  now: number;
  outlook: number;
}

export function* deedsOf(packed: Float32Array): Generator<Deed> {
  for (let at = 0; at < packed.length; at += 3) {
    const [card = 0, now = 0, outlook = 0] = packed.subarray(at, at + 3);
    yield { card, now, outlook };
  }
}

/** A play that decides a game would swamp a card's other plays. */
const DEED = { least: -15, most: 30 };

/** Only a seat's lone play between two moments of one turn. The last moment has no values. */
function packedDeeds({ moments }: Trace, { entrants }: Roster): Float32Array {
  const deeds = moments.slice(1, -1).flatMap((after, index) => {
    const before = moments[index];
    return after.played.flatMap(([name = '', ...others], seat) => {
      const entrant = entrants.get(name);
      if (!entrant || others.length > 0 || before?.turn !== after.turn) return [];
      const changes = after.values.map((value, which) =>
        within(
          DEED.least,
          DEED.most,
          (value - (before.values[which] ?? 0)) * (seat === after.player ? 1 : -1),
        ),
      );
      return [entrant.index, ...changes];
    });
  });
  return Float32Array.from(deeds);
}

/** `decks` is by seat. */
export function recordOf(trace: Trace, winner: number, decks: Deck[], roster: Roster): GameRecord {
  const indexOf = (name = ''): number => roster.entrants.get(name)?.index ?? -1;
  return {
    winner,
    positions: Float32Array.from(trace.moments.flatMap(positionOf)),
    movers: Uint8Array.from(trace.moments, ({ player }) => player),
    turns: Uint16Array.from(trace.moments, ({ turn }) => turn),
    draws: packed(trace, 'drawn', decks, roster),
    plays: packed(trace, 'played', decks, roster),
    deeds: packedDeeds(trace, roster),
    legends: decks.map(({ legend }) => indexOf(legend)),
    champions: decks.map(({ champion }) => indexOf(champion)),
    battlefields: decks.map((_, seat) => indexOf(trace.battlefields[seat])),
  };
}
