/**
 * Makes whole lines of a fragment, by putting fillers where the grammar asks for more. Each filler has several samples,
 * which differ in all that they say: what the lines then have in common is what the fragment said.
 */
import { isReadable, parseText, type Expected, type Names, type Word } from '../../grammar/text/index.ts';
import { lex } from '../../grammar/text/lexer.ts';

/** Samples that can stand in one another's place. The grammar is asked about the first. */
export type Filler = readonly [string, ...string[]];

/** The words of the query, and fillers. */
export type Line = (string | Filler)[];

const NUMBER: Filler = ['97', '98'];
const PRICE: Filler = ['[97]', '[A]'];
const THINGS: Filler = [
  'a friendly unit',
  'an enemy gear',
  'an enemy unit',
  'me',
  'a spell',
  'a card',
  'a Poro',
  'a gear',
];
const ARTICLE: Filler = ['a', 'another'];
const NOUN: Filler = ['unit', 'gear', 'card', 'spell'];
const PLACE: Filler = ['a battlefield', 'base', 'here'];
const EFFECT: Filler = ['draw 97', 'gain 98 XP'];
const WHILE: Filler = ['this turn', 'this combat'];
const worded = (before: string, [first, ...others]: Filler, after = ''): Filler => [
  `${before} ${first} ${after}`.trim(),
  ...others.map((sample) => `${before} ${sample} ${after}`.trim()),
];

/** Openings that only lead up to a description or an amount, with the fact and the role in which that ends up. */
export const MENTIONS = new Map<Filler, [kind: string, role: string]>([
  [['[E] : choose'], ['choose', 'on']],
  [['[E] : choose a'], ['choose', 'on']],
  [['[E] : choose a card'], ['choose', 'on']],
  [['[E] : choose a unit'], ['choose', 'on']],
  [['[E] : recycle'], ['recycle', 'on']],
  [['[E] : gain 97 XP'], ['gainXp', 'amount']],
  [['[E] : gain XP'], ['gainXp', 'amount']],
]);

const OFFER = worded('you may', ['exhaust your legend', 'pay [98]']);
const OUTCOMES: Filler[] = [
  worded(',', EFFECT),
  worded(',', EFFECT, 'instead'),
  EFFECT,
  worded(':', EFFECT),
  [', I have +97 [M]', ', I have [Tank]'],
];
const OCCASION: Filler = ['when I move ,', '[E] :'];

/** Fillers with a deed of their own. Unless two of their samples fit, that deed would be taken for the query's. */
export const DEEDS = new Set<string | Filler>([OFFER, OCCASION, ...OUTCOMES]);

const OPENINGS: Filler[] = [
  ['I', 'enemy units', 'your gear', 'enemy spells'],
  ['this', 'each enemy unit', 'each friendly gear', 'each enemy spell'],
  ['a friendly unit', 'an enemy unit'],
  ['you', 'opponents'],
  ['an', 'each'],
  ['if'],
  ['your [Deathknell] effects', 'your conquer effects'],
  ['an opponent', 'each player'],
  worded('give', THINGS),
  ...MENTIONS.keys(),
  worded('play', ['a unit from your trash', 'a gear from your hand'], ','),
  OCCASION,
  ['if I', 'if a friendly unit', 'if an enemy gear'],
  ['your spells deal', 'my abilities deal', 'enemy abilities deal'],
  OFFER,
  worded('give', THINGS, '-97 [M] this turn ,'),
];

const MIDDLES: Filler[] = [
  NUMBER,
  PRICE,
  THINGS,
  ARTICLE,
  ['all', 'the next 97'],
  ['[>]'],
  ['your', "its owner's"],
  ['Recruit', 'Gold', 'Mech'],
  worded('+', NUMBER),
];

const OBJECTS: Filler[] = [
  NUMBER,
  THINGS,
  PRICE,
  NOUN,
  worded('to', THINGS),
  worded('', NUMBER, 'to a unit'),
  ['97 to a friendly unit', '98 to an enemy unit', '98 to me'],
  worded('', NUMBER, 'runes'),
  worded('', NUMBER, 'points'),
  worded('', NUMBER, 'XP'),
  ['97 cards of your Main Deck', '98 cards of your Main Deck', 'card of your Main Deck'],
  worded('of', THINGS),
  PLACE,
  ["to its owner's hand", 'to your hand'],
  worded('that would be dealt to', THINGS),
  ['my Might this turn', "a unit's Might this combat"],
  ['to play me', 'to play a Poro'],
  WHILE,
];

const CLOSINGS: Filler[] = [
  ...OUTCOMES,
  WHILE,
  worded('to', THINGS),
  ["to its owner's hand", 'to your hand'],
];

/** By their number of fillers. */
const ENDINGS: Filler[][][] = [
  [[]],
  [...new Set([...OBJECTS, ...CLOSINGS])].map((filler) => [filler]),
  OBJECTS.flatMap((object) => CLOSINGS.map((closing) => [object, closing])),
];

const MOST_FILLERS = 3;
/** Of one round, so that a query that means nothing is soon refused. */
const MOST_STARTS = 10;

export const spelt = (line: Line): string =>
  line.map((part) => (typeof part === 'string' ? part : part[0])).join(' ');

/** The start of a line, and how far the grammar can follow it. */
interface Start {
  line: Line;
  /** The part that cannot be read, or the line's length. */
  stop: number;
  /** Fillers go in from left to right, so that each line is made once. */
  from: number;
  /** What can follow, unless the line is whole already. */
  expected?: () => Expected;
}

function startOf(line: Line, from: number, names: Names): Start {
  const [parsed] = parseText(spelt(line), names);
  if (!parsed || !('unread' in parsed)) return { line, from, stop: line.length };
  const { at, expected } = parsed.unread;
  const word = parsed.words[at];
  const stop = word
    ? line.findIndex((_, index) => spelt(line.slice(0, index + 1)).length > word.start)
    : line.length;
  return { line, from, stop, expected };
}

/** The whole lines that the grammar reads, in rounds, from the fewest fillers to the most. */
export function* completions(words: readonly string[], names: Names): Generator<Line[]> {
  const lexed = new Map<string, Word[]>();
  const wordsOf = (text: string): Word[] => {
    const found = lexed.get(text) ?? lex(text, names).flat();
    lexed.set(text, found);
    return found;
  };
  const fits = ([sample]: Filler, expected: Start['expected']): boolean => {
    const [first] = wordsOf(sample);
    return (
      !expected ||
      expected().words.includes(first?.text ?? '') ||
      expected().classes.some((each) => each === first?.class)
    );
  };
  /** With one more filler just before one of the last words that can be read, or before the first that cannot. */
  const bridged = ({ line, stop, from, expected }: Start): Start[] =>
    line.flatMap((_, at) => {
      if (at < from || at > stop || (at < stop - 1 && stop < line.length)) return [];
      const fillers = MIDDLES.filter((filler) => at < stop || fits(filler, expected));
      const longer = fillers.map((filler) => startOf(line.toSpliced(at, 0, filler), at + 2, names));
      return longer.filter((each) => each.stop > Math.max(stop, at + 1));
    });
  const ended = ({ line, expected }: Start, endings: Filler[][]): Line[] =>
    endings
      .filter(([first]) => !first || fits(first, expected))
      .filter((ending) => isReadable([spelt(line), ...ending.map(([sample]) => sample)].flatMap(wordsOf)))
      .map((ending) => [...line, ...ending]);

  const lacks = ({ line, stop }: Start): number => line.length - stop;
  const starts: Start[][] = [[startOf([...words], 1, names)]];
  // The shortest endings come first, since a long one seldom mends a line.
  const wholeLines = (fillers: number, among: Start[][]): Line[] =>
    among
      .map((some, used) =>
        some.flatMap((start) => (lacks(start) > 0 ? [] : ended(start, ENDINGS[fillers - used] ?? []))),
      )
      .reverse()
      .flat();
  for (let fillers = 0; fillers <= MOST_FILLERS; fillers++) {
    if (fillers > 0 && fillers < MOST_FILLERS) {
      const longer = (starts.at(-1) ?? []).flatMap(bridged);
      starts.push(longer.toSorted((a, b) => lacks(a) - lacks(b)).slice(0, MOST_STARTS));
    }
    yield wholeLines(fillers, starts);
    if (fillers !== 1) continue;
    // Words that can open a line are taken to, so the openings have a round of their own.
    const opened = OPENINGS.map((opening) => startOf([opening, ...words], 1, names));
    yield wholeLines(1, [[], opened]);
    starts[1]?.push(...opened);
  }
}
