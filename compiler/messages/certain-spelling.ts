/** Decides which spellings in a line of card text are certain enough to be applied unasked. */
import type { Word } from '../../grammar/text/index.ts';
import { lex } from '../../grammar/text/lexer.ts';
import type { Problem } from '../model/contract.ts';
import { inCaseOf, isStrange, opensSentence, reads, written, type Attempt, type Edit } from './attempt.ts';
import { isNoWord, mayHaveMeant } from '../model/spelling.ts';

/** Ways to spell one line, beyond which none is certain. */
const MOST_READINGS = 200;

/** Everything one slip away that the lexer knows: words, names, contractions, and two words run together. */
function candidates(attempt: Attempt, word: Word): Edit[] {
  const { names } = attempt;
  const original = written(attempt, word);
  const isKnown = (text: string): boolean =>
    lex(text, names).every((words) => !words.some((each) => isStrange(each, names)));
  return [...mayHaveMeant(original.toLowerCase())]
    .filter((each) => /^[a-z].*[a-z]$|^[a-z]$/.test(each))
    .map((each) => inCaseOf(original, each))
    .filter(isKnown)
    .map((fix) => ({ span: word, fix }));
}

/** Whether the line would read if the word were declared, as it may be in a file that is not loaded. */
function mayBeName(attempt: Attempt, word: Word, others: Edit[]): boolean {
  const { names, line } = attempt;
  const original = written(attempt, word);
  const key = original.toLowerCase();
  const declared = [names.self.toLowerCase(), ...names.things.keys(), ...names.keywords.keys()];
  if (declared.some((name) => name.split(/[^\p{L}]+/u).includes(key))) return true;
  if (key === original) return false;
  const readsAs = (kind: 'things' | 'keywords', name: string): boolean =>
    reads({ ...attempt, names: { ...names, [kind]: new Map(names[kind]).set(name, original) } }, others);
  // A line of keywords has no full stop, which tells "Drwa 1." from a keyword and its number.
  const isSentence = opensSentence(attempt, word.start) && line.words.at(-1)?.text === '.';
  return (
    readsAs('things', key) ||
    readsAs('things', key.replace(/s$/, '')) ||
    reads({ ...attempt, names: { ...names, self: original } }, others) ||
    (!isSentence && readsAs('keywords', key))
  );
}

/** One word of the language, where a name or two words would be a guess. */
function isPlainWord({ names }: Attempt, fix: string): boolean {
  return /^[a-z]+$/i.test(fix) && lex(fix, names)[0]?.[0]?.name === undefined;
}

/**
 * Marks the spellings that are certain: the word is no real one and no name, and of all the words that are one slip
 * from it, only the one that is offered lets the line be read. `settled` are the other repairs of the line.
 */
export function markCertain(attempt: Attempt, settled: Problem[], spellings: Problem[]): Problem[] {
  const words = attempt.line.words.filter(
    (word) => word.class !== 'KEYWORD' && spellings.some(({ span }) => span.start === word.start),
  );
  const isSlip = (word: Word): boolean =>
    isNoWord(written(attempt, word)) &&
    !/[-‐‑'’\d]/.test(attempt.text.charAt(word.start - 1) + attempt.text.charAt(word.end));
  if (!words.some(isSlip)) return spellings;

  let ways: Edit[][] = [[]];
  for (const word of words) {
    const options = candidates(attempt, word);
    ways = ways.flatMap((way) => options.map((option) => [...way, option]));
    if (ways.length > MOST_READINGS) return spellings;
  }
  const [reading, rival] = ways.filter((way) => reads(attempt, [...settled, ...way]));
  if (!reading || rival) return spellings;

  return spellings.map((problem) => {
    const { span, fix = '' } = problem;
    const at = words.findIndex(({ start }) => start === span.start);
    const word = words[at];
    const isCertain =
      word !== undefined &&
      reading[at]?.fix?.toLowerCase() === fix.toLowerCase() &&
      isSlip(word) &&
      isPlainWord(attempt, fix) &&
      !mayBeName(attempt, word, [...settled, ...reading.toSpliced(at, 1)]);
    if (!isCertain) return problem;
    const cased = inCaseOf(written(attempt, span), fix);
    return { ...problem, label: `did you mean "${cased}"?`, fix: cased, certain: true };
  });
}
