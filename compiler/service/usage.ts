/** How cards are usually worded: which words and phrases have followed some words, and how often. */
import type { CardType } from '../../runtime/abilities/index.ts';

/** The text of one card, or of what an Equipment gives its wearer. */
export interface Sample {
  text: string;
  type: string;
}

/** Each has a share of what follows, from 0 to 1. */
export interface Continuations {
  /** By `keyOf`. */
  words: Map<string, number>;
  /** Runs of words that have ended a clause, likeliest first. */
  phrases: { tokens: string[]; share: number }[];
}

/** One for each different word, so that counting needs no look-up. */
interface Tally {
  key: string;
  isWanted: boolean;
  /** By the number of words of context that its places share. */
  counts: number[];
}

interface Wording {
  tokens: string[];
  /** The tokens as they are compared, in which all numbers are alike. */
  shapes: string[];
  tallies: Tally[];
}

/** It stands for the start of every line and sentence. */
const OPENING = '.';
const LONGEST_CONTEXT = 4;
const LONGEST_PHRASE = 7;
/** How much more a wording counts for each word more that it shares with what is being written. */
const CLOSENESS = 4;
/** How much a card of another type counts. */
const OTHER_TYPE = 0.1;
/** A phrase is looked for after shorter and shorter contexts, until it has this many places to come from. */
const ENOUGH_PLACES = 30;
const MOST_PLACES = 400;

const TOKEN = /\[[^[\]\n]*\]|[+-]?[\p{L}\d]+(?:['’-]\p{L}+)*|[.,:\n—]/gu;
const REMINDER = /\([^()\n]*\)/g;
const OPENERS = new Set(['.', ':', '\n', '—', '[>]']);
/** Words that only suit some types of card. */
const OF_THE_SPEAKER = new Set(['i', 'me', 'my', 'here']);

/** A word in lower case, without what is contracted to it, or a keyword without its number. */
export const keyOf = (token: string): string => token.toLowerCase().replace(/['’].*| \d+(?=\]$)/, '');

function wordingOf(text: string, tallies: Map<string, Tally>): Wording {
  const written = text.replace(REMINDER, '').match(TOKEN) ?? [];
  const tokens = [OPENING, ...written.map((token) => (OPENERS.has(token) ? OPENING : token))];
  return {
    tokens,
    shapes: tokens.map((token) => token.toLowerCase().replace(/\d+/, '#')),
    tallies: tokens.map(keyOf).map((key) => {
      const tally = tallies.get(key) ?? { key, isWanted: false, counts: [] };
      tallies.set(key, tally);
      return tally;
    }),
  };
}

interface Place {
  wording: Wording;
  at: number;
  isOwnType: boolean;
  /** How many words of context it shares. */
  shared: number;
}

interface Level {
  total: number;
  places: Place[];
}

/** How many words before a place are those of the context, which runs backwards. It ends with its sentence. */
function sharedContext(shapes: string[], at: number, context: string[]): number {
  let shared = 0;
  while (shared < context.length && shapes[at - 1 - shared] === context[shared])
    if (context[shared++] === OPENING) break;
  return shared;
}

/** The phrases that start at some places and run to the end of a clause on more than one card. */
function phrasesAt(places: Place[], isOpening: boolean): Continuations['phrases'] {
  const runs = new Map<string, { tokens: string[]; count: number; commas: number; weight: number }>();
  let total = 0;
  for (const { wording, at, isOwnType, shared } of places) {
    const weight = CLOSENESS ** shared * (isOwnType ? 1 : OTHER_TYPE);
    total += weight;
    const ahead = wording.tokens.slice(at, at + LONGEST_PHRASE + 1);
    const length = ahead.findIndex((token) => token === OPENING || token === ',');
    if (length < 2) continue;
    const words = wording.tallies.slice(at, at + length);
    if (!isOwnType && (isOpening || words.some(({ key }) => OF_THE_SPEAKER.has(key)))) continue;
    const tokens = ahead.slice(0, length);
    const id = tokens.join(' ').toLowerCase();
    const run = runs.get(id) ?? { tokens, count: 0, commas: 0, weight: 0 };
    runs.set(id, run);
    run.count++;
    run.weight += weight;
    if (ahead[length] === ',') run.commas++;
  }
  return [...runs.values()]
    .filter(({ count }) => count > 1)
    .map(({ tokens, count, commas, weight }) => ({
      tokens: 2 * commas > count ? [...tokens, ','] : tokens,
      share: weight / total,
    }))
    .toSorted((one, other) => other.share - one.share);
}

export interface Usage {
  /** What follows `before` in the samples. The phrases are those that start with `typed`. */
  after: (before: string, typed: string, type: CardType | undefined, samples: Sample[]) => Continuations;
}

/** It keeps the words of each text for as long as that text is among the samples. */
export function createUsage(): Usage {
  const known = new Map<string, Wording>();
  const tallies = new Map<string, Tally>();
  return {
    after(before, typed, type, samples) {
      if (known.size > 2 * samples.length) for (const memory of [known, tallies]) memory.clear();
      const context = wordingOf(before, new Map()).shapes.slice(-LONGEST_CONTEXT).toReversed();
      const start = typed.toLowerCase();
      const wordings = samples.map((sample) => {
        const wording = known.get(sample.text) ?? wordingOf(sample.text, tallies);
        known.set(sample.text, wording);
        return { wording, isOwnType: type === undefined || sample.type === type };
      });
      // By the number of words of context that they share.
      const levels = Array.from({ length: LONGEST_CONTEXT + 1 }, (): Level => ({ total: 0, places: [] }));
      for (const tally of tallies.values()) {
        tally.isWanted = tally.key.startsWith(start);
        tally.counts = levels.map(() => 0);
      }
      for (const { wording, isOwnType } of wordings) {
        const weight = isOwnType ? 1 : OTHER_TYPE;
        for (let at = 1; at < wording.tallies.length; at++) {
          const tally = wording.tallies[at];
          if (!tally?.isWanted) continue;
          const shared = sharedContext(wording.shapes, at, context);
          const level = levels[shared];
          if (!level) continue;
          tally.counts[shared] = (tally.counts[shared] ?? 0) + weight;
          level.total += weight;
          if (level.places.length < MOST_PLACES && (shared > 0 || start !== ''))
            level.places.push({ wording, at, isOwnType, shared });
        }
      }

      // A longer context is trusted more, unless it has hardly been seen.
      const worth = levels.map(({ total }, shared) => CLOSENESS ** shared / (total + 1));
      const weighed = (counts: number[]): number =>
        counts.reduce((sum, count, shared) => sum + count * (worth[shared] ?? 0), 0);
      const whole = weighed(levels.map(({ total }) => total)) || 1;
      const words = new Map([...tallies.values()].map(({ key, counts }) => [key, weighed(counts) / whole]));

      const places: Place[] = [];
      for (const level of levels.toReversed())
        if (places.length < ENOUGH_PLACES) places.push(...level.places);
      return { words, phrases: phrasesAt(places, context[0] === OPENING) };
    },
  };
}
