/** Which word a misspelling may stand for, and when that is beyond doubt. */
import { closest } from '../../grammar/index.ts';
import type { Problem } from './contract.ts';
import realWords from './real-words.txt?raw';

/** Each makes another word of the one that it stands before, and often its opposite. */
export const PREFIXES = 'un de non re dis mis in im ir anti counter pre over under out sub ex co'.split(' ');

function stemsOf(word: string, other: string): string[] {
  return PREFIXES.filter((prefix) => word.startsWith(prefix) && !other.startsWith(prefix)).map((prefix) =>
    word.slice(prefix.length).replace(/^-/, ''),
  );
}

/** Whether a prefix sets the two apart, as with "unready" and "ready", or "decrease" and "increase". */
function differByPrefix(written: string, known: string): boolean {
  const [one, other] = [written.toLowerCase(), known.toLowerCase()];
  const [stems, otherStems] = [stemsOf(one, other), stemsOf(other, one)];
  return (
    otherStems.includes(one) ||
    stems.some(
      (stem) => otherStems.includes(stem) || (stem.length > 1 && closest(stem, [other]) !== undefined),
    )
  );
}

/** The known word that is most likely meant. */
export function nearestWord(written: string, known: Iterable<string>): string | undefined {
  const near = [...known].filter((each) => closest(written, [each]) && !differByPrefix(written, each));
  return closest(written, near);
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** All that one slip of the fingers makes of a word: a character added, dropped or changed, or two exchanged. */
export function oneSlipFrom(word: string, characters = LETTERS): Set<string> {
  const found = new Set<string>();
  for (let at = 0; at <= word.length; at++) {
    const [before, rest] = [word.slice(0, at), word.slice(at)];
    found.add(before + rest.slice(1)).add(before + rest.charAt(1) + rest.charAt(0) + rest.slice(2));
    for (const character of characters)
      found.add(before + character + rest).add(before + character + rest.slice(1));
  }
  found.delete(word);
  return found;
}

/** As `oneSlipFrom`, where the slip may also have lost a space or an apostrophe. */
export function mayHaveMeant(word: string): Set<string> {
  return oneSlipFrom(word, `${LETTERS} '`);
}

/**
 * Whether something one slip from a word of the language cannot have been written on purpose: it is no real word,
 * and does not look like an abbreviation.
 */
export function isNoWord(written: string): boolean {
  return /^[A-Za-z][a-z-]{2,39}$/.test(written) && !realWords.includes(`\n${written.toLowerCase()}\n`);
}

/** The fix for a word in a place that takes only some words of the language, and never a name. */
export function respelling(written: string, known: readonly string[]): Pick<Problem, 'fix' | 'certain'> {
  const fix = nearestWord(written, known);
  if (fix === undefined) return {};
  const slips = isNoWord(written) ? oneSlipFrom(written.toLowerCase()) : undefined;
  const candidates = new Set(known.filter((each) => slips?.has(each.toLowerCase())));
  return candidates.size === 1 && candidates.has(fix) ? { fix, certain: true } : { fix };
}

export function suggestion(
  written: string,
  known: Iterable<string>,
  wrap = (word: string): string => word,
): Pick<Problem, 'label' | 'fix'> {
  const near = nearestWord(written, known);
  return near === undefined ? {} : { label: `did you mean "${wrap(near)}"?`, fix: wrap(near) };
}
