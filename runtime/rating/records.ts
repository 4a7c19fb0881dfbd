/** What is kept of a finished game: a few kilobytes of numbers. */
import type { Deck } from '../game/index.ts';
import type { Holdings, Moment, Trace } from '../playtest/trace.ts';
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
  /** Three numbers for each step: see `stepsOf`. */
  draws: Uint32Array;
  plays: Uint32Array;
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

export const FEATURES = 35;
/** More of anything says no more about who will win, and would swamp the other games. */
const MOST = 40;

function positionOf({ player, holdings }: Moment): number[] {
  const might = holdings.reduce((sum, side) => sum + side.mightAtHome + side.mightAfield, 0);
  const sides = player === 0 ? holdings : holdings.toReversed();
  const features = sides.flatMap((side) => featuresOf(side, Math.sqrt(1 + might / 4)));
  return [1, ...features.map((value) => Math.min(MOST, value))];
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

/** `decks` is by seat. */
export function recordOf(trace: Trace, winner: number, decks: Deck[], roster: Roster): GameRecord {
  const indexOf = (name = ''): number => roster.entrants.get(name)?.index ?? -1;
  return {
    winner,
    positions: Float32Array.from(trace.moments.flatMap(positionOf)),
    movers: Uint8Array.from(trace.moments, ({ player }) => player),
    draws: packed(trace, 'drawn', decks, roster),
    plays: packed(trace, 'played', decks, roster),
    legends: decks.map(({ legend }) => indexOf(legend)),
    champions: decks.map(({ champion }) => indexOf(champion)),
    battlefields: decks.map((_, seat) => indexOf(trace.battlefields[seat])),
  };
}
