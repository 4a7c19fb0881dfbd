/** Puts what the grammar allows next in the order of likelihood, with whole phrases among the words. */
import { VOCABULARY, expectedAfter, type Names } from '../../grammar/text/index.ts';
import type { Completion } from './completion.ts';
import { keyOf, type Continuations } from './usage.ts';

const MOST_PHRASES = 5;
/** Each try reads the line again, so this bounds the time of a keystroke. */
const MOST_TRIES = 7;
/** A designer's own word is likelier than its few uses suggest: it was defined to be used. */
const HEAD_START = 0.04;

/** The grammar takes any capitalised word for a name, so one from another set has to be turned away here. */
function isDeclared(token: string, { things, keywords, defined }: Names): boolean {
  const key = keyOf(token);
  if (key.startsWith('[')) return /^\[(?:\d+|.)\]$/.test(key) || keywords.has(key.slice(1, -1));
  return (
    !/^\p{Lu}/u.test(token) ||
    VOCABULARY.has(key) ||
    things.has(key) ||
    defined.has(key) ||
    things.has(key.replace(/s$/, ''))
  );
}

/** Whether the grammar reads the phrase there, and can end the clause after it. */
function fits(before: string, phrase: string, names: Names): boolean {
  const ending = phrase.endsWith(',') ? ',' : '.';
  return expectedAfter(`${before}${phrase.replace(/,$/, '')}`, names).words.includes(ending);
}

/** Those that start with what is typed come first. A phrase never comes before its own first word. */
export function ranked(
  items: Completion[],
  { words, phrases }: Continuations,
  { before, typed, names }: { before: string; typed: string; names: Names },
): Completion[] {
  const start = typed.toLowerCase();
  const scored = items.map((item) => ({
    item,
    score:
      (words.get(keyOf(item.kind === 'defined' ? item.text.replace(/ .*/, '') : item.text)) ?? 0) +
      (item.kind === 'defined' ? HEAD_START : 0) +
      Number(item.text.toLowerCase().startsWith(start)),
  }));
  const firsts = new Map(scored.map((each) => [keyOf(each.item.text), each]));
  const tried = phrases
    .filter(
      ({ tokens }) => firsts.has(keyOf(tokens[0] ?? '')) && tokens.every((token) => isDeclared(token, names)),
    )
    .slice(0, MOST_TRIES);
  let room = MOST_PHRASES;
  for (const { tokens, share } of tried) {
    const [word = '', ...rest] = tokens;
    const first = firsts.get(keyOf(word));
    if (!first || room === 0) continue;
    // The word as it is offered has the capital that suits this place.
    const opening = word.length === first.item.text.length ? first.item.text : word;
    const text = [opening, ...rest]
      .join(' ')
      .replace(' ,', ',')
      .replace(/(?<=\[\w{1,2}\]) (?=\[\w\])/g, '');
    if (!fits(before, text, names)) continue;
    room--;
    // A phrase saves more typing than a word, so it is worth its place at a lower share.
    scored.push({ item: { text, kind: 'phrase' }, score: Math.min(first.score, 1 + share * tokens.length) });
  }
  return scored.toSorted((one, other) => other.score - one.score).map(({ item }) => item);
}
