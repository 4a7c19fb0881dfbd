/** Cuts card text into lines of words and symbols. Reminder text is dropped, and contractions are spelt out. */
import type { Span } from '../span.ts';
import { Lexer, createToken } from 'chevrotain';
import { pluralOf } from './inflection.ts';
import { VOCABULARY } from './engine/rules.ts';
import type { Form } from './tree.ts';

/** `PRICED` is a keyword that takes only a cost. `LABEL` is a common word with a capital. */
export type WordClass =
  'NUMBER' | 'ENERGY' | 'POWER' | 'KEYWORD' | 'PRICED' | 'NAME' | 'LABEL' | 'UNREAD' | DefinedClass;

/** A designer's `VERB` takes things, `ACT` nothing or a number, and `MEASURED` both. `VERBED` and `ACTED` are their past forms. */
export type DefinedClass =
  'COUNTER' | 'STATUS' | 'RESOURCE' | 'TERM' | 'LIST' | 'VERB' | 'MEASURED' | 'VERBED' | 'ACT' | 'ACTED';

/** One spelling of a word that a designer has defined. */
export interface Defined {
  class: DefinedClass;
  name: string;
  plural?: boolean;
  forms?: Form[];
}

/** One word may fit the grammar both as itself and as a member of a class. */
export interface Word extends Span {
  /** In lower case, with symbols in brackets. */
  text: string;
  class?: WordClass;
  /** A name or keyword as it is declared, or a Power symbol's letter. */
  name?: string;
  value?: number | 'N';
  plural?: boolean;
  /** Of a designer's verb. */ forms?: Form[] | undefined;
}

export interface Names {
  /** The other defined words, by each of their spellings in lower case. */
  defined: Map<string, Defined>;
  /** Tags, domains and tokens, by their lower-case spelling. */
  things: Map<string, string>;
  keywords: Map<string, string>;
  /** The keywords that take a cost and no effect or ability. */
  priced: Set<string>;
  /** The card's own name, which stands for "this" (053.4). */
  self: string;
  /** The parameters of the keyword being defined, such as "N" and "COST". */
  parameters: string[];
}

const Break = createToken({ name: 'Break', pattern: /\r\n?|\n/, line_breaks: true });
const Space = createToken({
  name: 'Space',
  pattern: /[ \t\u00a0\u2000-\u200d\u202f\u3000\ufeff]+/,
  group: Lexer.SKIPPED,
});
const Aside = createToken({ name: 'Aside', pattern: /\((?:[^()\r\n]|\([^()\r\n]*\))*\)/ });
const Bracket = createToken({
  name: 'Bracket',
  pattern: /\[[^[\]\r\n]*\]|\{[A-Za-z0-9]{1,9}\}|:rb_[a-z0-9_]+:/,
});
const Digits = createToken({ name: 'Digits', pattern: /\d+/ });
const Letters = createToken({
  name: 'Letters',
  pattern: /and\/or|[A-Za-z\u00c0-\u024f]+(?:['\u2019][A-Za-z]+)*/,
});
const Mark = createToken({ name: 'Mark', pattern: /--|[^]/, line_breaks: false });

let lexer: Lexer | undefined;

const CONTRACTIONS: Record<string, string[]> = {
  "i'm": ['i', 'am'],
  "i've": ['i', 'have'],
  "it's": ['it', 'is'],
  "that's": ['that', 'is'],
  "there's": ['there', 'is'],
  "you've": ['you', 'have'],
  "you're": ['you', 'are'],
  "we're": ['we', 'are'],
  "who's": ['who', 'is'],
  "they've": ['they', 'have'],
  "they're": ['they', 'are'],
  "can't": ['can', 'not'],
  cannot: ['can', 'not'],
  "won't": ['will', 'not'],
};
export const NUMBERS = [
  'zero',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
  'eleven',
  'twelve',
];
const MARKS: Record<string, string> = {
  '--': '—',
  ';': '.',
  '\u2013': '—',
  '\u2015': '—',
  '\u2212': '-',
  '\u2010': '-',
  '\u2011': '-',
  '\u201c': '"',
  '\u201d': '"',
  '\u2019': "'s",
  "'": "'s",
  '\u2022': '*',
};
const POWER: Record<string, string> = {
  ...Object.fromEntries(
    ['r', 'g', 'b', 'o', 'p', 'y', 'a', 'c'].map((letter) => [letter, letter.toUpperCase()]),
  ),
  fury: 'R',
  calm: 'G',
  mind: 'B',
  body: 'O',
  chaos: 'P',
  order: 'Y',
  rainbow: 'A',
  universal: 'A',
  rune: 'A',
};
const SYMBOLS: Record<string, string> = {
  m: '[m]',
  s: '[m]',
  might: '[m]',
  e: '[e]',
  t: '[e]',
  tap: '[e]',
  exhaust: '[e]',
  '>': '[>]',
  '>>': '[>>]',
};
/** Game actions and terms that newer cards print in brackets. They are not keywords. */
const HIGHLIGHTED = new Set(['add', 'stun', 'buff', 'predict', 'burn', 'mighty']);

const lookUp = <T>(table: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** Words are made here alone, so that all have one shape. */
function wordAt(
  { start, end }: Span,
  text: string,
  wordClass?: WordClass,
  name?: string,
  value?: Word['value'],
): Word {
  return { start, end, text, class: wordClass, name, value, plural: undefined };
}

function nameWord(span: Span, text: string, wordClass: WordClass, name: string, plural: boolean): Word {
  const word = wordAt(span, text, wordClass, name);
  word.plural = plural;
  return word;
}

const classOfKeyword = (name: string, { priced }: Names): WordClass =>
  priced.has(name) ? 'PRICED' : 'KEYWORD';

function definedWord(
  span: Span,
  text: string,
  { class: wordClass, name, plural = false, forms }: Defined,
): Word {
  // A counter may have the name of a common word, which it then is not.
  return { ...nameWord(span, `<${text}>`, wordClass, name, plural), forms };
}

const MOST_WORDS_A_NAME = 4;
const RUN_OF_WORDS = /\p{L}[\p{L}-]*(?: \p{L}[\p{L}-]*){0,4}/uy;

/** The longest defined word that starts here. A counter is known by the "counter" that follows it. */
function definedAt(text: string, start: number, image: string, names: Names): Word | undefined {
  RUN_OF_WORDS.lastIndex = start;
  const words = RUN_OF_WORDS.exec(text)?.[0].toLowerCase().split(' ') ?? [];
  for (let length = Math.min(words.length, MOST_WORDS_A_NAME); length > 0; length--) {
    const written = words.slice(0, length).join(' ');
    const found = names.defined.get(written);
    if (!found || (found.class === 'COUNTER' && !/^counters?$/.test(words[length] ?? ''))) continue;
    const end = start + written.length;
    return (nameAt(text, start, image, names)?.end ?? 0) > end
      ? undefined
      : definedWord({ start, end }, written, found);
  }
  return undefined;
}

function bracketed(image: string, span: Span, names: Names): Word[] {
  let inner = image.slice(1, -1);
  if (/[^A-Za-z\d]/.test(inner))
    inner = inner
      .replace(/^rb_(?:energy_|rune_)?/, '')
      .replace(/[\u2010-\u2015]/g, '-')
      .replace(/\s+/g, ' ')
      .trim();
  const lower = inner.toLowerCase();
  if (/^\d+$/.test(lower)) return [wordAt(span, image, 'ENERGY', undefined, Number(lower))];
  const power = lookUp(POWER, lower);
  if (power) return [wordAt(span, `[${power.toLowerCase()}]`, 'POWER', power)];
  const symbol = lookUp(SYMBOLS, lower);
  if (symbol) return [wordAt(span, symbol)];
  if (inner === 'X') return [wordAt(span, 'x')];
  if (inner === 'N' && names.parameters.includes('N')) return [wordAt(span, '[n]')];
  const [, written = inner, argument] = /^(.*?) (\d+|N)$/.exec(inner) ?? [];
  const value: Word['value'] = argument === undefined ? undefined : argument === 'N' ? 'N' : Number(argument);
  const text = written.toLowerCase();
  const own = names.defined.get(text);
  const defined =
    own?.class === 'COUNTER' && (names.keywords.has(text) || HIGHLIGHTED.has(text)) ? undefined : own;
  if (defined || (HIGHLIGHTED.has(text) && !names.keywords.has(text))) {
    const term = defined ? definedWord(span, text, defined) : wordAt(span, text);
    return value === undefined ? [term] : [term, wordAt(span, `${value}`, 'NUMBER', undefined, value)];
  }
  const name = names.keywords.get(text) ?? written;
  return [wordAt(span, value === undefined ? `[${text}]` : image, classOfKeyword(name, names), name, value)];
}

function isLetter(character = ' '): boolean {
  return (character >= 'a' && character <= 'z') || (character !== ' ' && /[\p{L}\d]/u.test(character));
}

function plain(text: string): string {
  const lower = text.toLowerCase();
  return /[\s\u2019]/.test(lower) ? lower.replace(/\u2019/g, "'").replace(/\s+/g, ' ') : lower;
}

const beginnings = new WeakMap<Names['things'], Set<string>>();

const firstWordOf = (text: string): string => /^[\p{L}\d]*/u.exec(text)?.[0] ?? '';

const singularsOf = (word: string): string[] =>
  word.endsWith('s')
    ? [word, word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y'), word.replace(/ves$/, 'f')]
    : [word];

const plurals = new WeakMap<Names['things'], Map<string, string>>();

/** The declared names by their plurals in lower case, for those such as "Mice" that no ending gives away. */
function pluralsOf({ things }: Names): Map<string, string> {
  const known = plurals.get(things) ?? new Map([...things].map(([key, name]) => [pluralOf(key), name]));
  plurals.set(things, known);
  return known;
}

/** A quick test that rules out most words. */
function mayStartName(word: string, { things, keywords, self }: Names): boolean {
  let known = beginnings.get(things);
  if (!known) {
    known = new Set([...things.keys(), ...keywords.keys()].map(firstWordOf));
    beginnings.set(things, known);
  }
  if (!VOCABULARY.has(word)) return true;
  for (const form of singularsOf(word)) if (known.has(form)) return true;
  return self.toLowerCase().startsWith(word);
}

const WORD_END = /[.,]?(?:\s|$)/y;

/** A name that starts with a known word in lower case is one word long. */
function endsWord(text: string, end: number): boolean {
  WORD_END.lastIndex = end;
  return text[end] === ' ' || WORD_END.test(text);
}

/** The longest declared name that starts here, singular or plural. */
function nameAt(text: string, start: number, image: string, names: Names): Word | undefined {
  const first = plain(image);
  const isLower = first === image;
  if (isLower && VOCABULARY.has(first) && endsWord(text, start + image.length)) return undefined;
  if (!isLower && !isLetter(text[start + image.length]) && !mayStartName(first, names)) return undefined;
  const ahead = /^[\p{L}\d'\u2019.,!\- \u00a0]{1,60}/u.exec(text.slice(start, start + 60))?.[0] ?? '';
  const capital = /^\p{Lu}/u.test(ahead);
  const self = capital ? plain(names.self) : '';
  for (let length = capital ? ahead.length : (/^\S*/.exec(ahead)?.[0].length ?? 0); length > 0; length--) {
    if (isLetter(text[start + length]) && isLetter(text[start + length - 1])) continue;
    if (text[start + length - 1] === ' ') continue;
    const written = plain(ahead.slice(0, length));
    const span = { start, end: start + length };
    if (!capital && VOCABULARY.has(written)) return undefined;
    for (const form of singularsOf(written)) {
      const name = names.things.get(form);
      if (name !== undefined) return nameWord(span, written, 'NAME', name, form !== written);
    }
    if (VOCABULARY.has(written)) continue;
    // "That gear" is not the name of a card called That Gear.
    const isCommonPhrase =
      ahead.slice(0, length) !== names.self && written.split(' ').every((word) => VOCABULARY.has(word));
    if (capital && written === self && !isCommonPhrase) return wordAt(span, 'this');
    const keyword = names.keywords.get(written);
    if (capital && keyword) return wordAt(span, `[${written}]`, classOfKeyword(keyword, names), keyword);
    const singular = pluralsOf(names).get(written);
    if (singular !== undefined) return nameWord(span, written, 'NAME', singular, true);
  }
  return undefined;
}

function spelt(image: string, span: Span, names: Names, opensSentence: boolean): Word[] {
  if (image === 'X') return [wordAt(span, 'x')];
  if (names.parameters.includes(image))
    return [image === 'N' ? wordAt(span, 'N', 'NUMBER', undefined, 'N') : wordAt(span, image)];
  const text = plain(image);
  const parts = lookUp(CONTRACTIONS, text) ?? (text.endsWith("n't") ? [text.slice(0, -3), 'not'] : undefined);
  if (parts) return parts.map((part) => wordAt(span, part));
  if (text.endsWith("'s")) {
    const stem = { start: span.start, end: span.end - 2 };
    return [
      ...spelt(image.slice(0, -2), stem, names, opensSentence),
      wordAt({ start: stem.end, end: span.end }, "'s"),
    ];
  }
  if (NUMBERS.includes(text)) return [wordAt(span, text, 'NUMBER', undefined, NUMBERS.indexOf(text))];
  if (text === image || opensSentence || !/^\p{Lu}/u.test(image)) return [wordAt(span, text)];
  // A capitalised word within a sentence is a name, though perhaps not one that is declared.
  return [nameWord(span, text, VOCABULARY.has(text) ? 'LABEL' : 'NAME', image, false)];
}

/** A hyphen is a dash between spaces, a joint within a word, and otherwise a minus; so is a dash before a number. */
function marked(text: string, span: Span, opensLine: boolean): string | undefined {
  const image = text.slice(span.start, span.end);
  const mark = lookUp(MARKS, image) ?? image;
  if (mark !== '-' && mark !== '—') return mark;
  const before = text[span.start - 1];
  const after = text.slice(span.end, span.end + 3);
  if (/^(\d|\[[Mm]\]|[NX]\b)/.test(after) && (mark === '-' || /\s/.test(before ?? ' '))) return '-';
  if (
    mark === '-' &&
    isLetter(before) &&
    (isLetter(after[0]) || text.slice(span.start - 3, span.start).toLowerCase() === 'non')
  )
    return undefined;
  return opensLine ? '*' : '—';
}

const OPENING_MARKS = new Set(['.', ':', '—', '*', '[>]', '"']);

const isUndeclared = (word: Word | undefined, { things }: Names): boolean =>
  word?.class === 'NAME' && !things.has(plain(word.name ?? ''));

let common: Set<string> | undefined;

/** Most words are known, in lower case, and stand for nothing but themselves. */
function isCommon(image: string): boolean {
  common ??= new Set(
    [...VOCABULARY].filter(
      (word) => /^[a-z]+$/.test(word) && !lookUp(CONTRACTIONS, word) && !NUMBERS.includes(word),
    ),
  );
  return common.has(image);
}

/** Adds the words of a run of letters. A name may go on past it, and then its end is returned. */
function addLetters(words: Word[], text: string, span: Span, names: Names): number {
  const image = text.slice(span.start, span.end);
  const last = words.at(-1);
  const name = names.parameters.includes(image) ? undefined : nameAt(text, span.start, image, names);
  const found = name ? [name] : spelt(image, span, names, !last || OPENING_MARKS.has(last.text));
  for (const word of found) {
    if (last && word === found[0] && isUndeclared(last, names) && isUndeclared(word, names)) {
      last.end = word.end;
      last.name = text.slice(last.start, word.end);
    } else words.push(word);
  }
  if (name && name.end < span.end)
    words.push(wordAt({ start: name.end, end: span.end }, plain(text.slice(name.end, span.end))));
  return name?.end ?? 0;
}

/** A line that starts with a bullet continues the line before it. */
export function lex(text: string, names: Names): Word[][] {
  // The commonest are tried first.
  lexer ??= new Lexer([Letters, Space, Bracket, Digits, Aside, Break, Mark], {
    positionTracking: 'onlyOffset',
    safeMode: true,
    skipValidations: true,
  });
  const lines: Word[][] = [];
  let words: Word[] = [];
  let skipTo = 0;
  for (const token of [...lexer.tokenize(text).tokens, undefined]) {
    if (!token || token.tokenType === Break) {
      const previous = lines.at(-1);
      if (previous && words[0]?.text === '*') previous.push(...words);
      else if (words.length) lines.push(words);
      words = [];
      continue;
    }
    const { image, tokenType } = token;
    const span = { start: Math.max(token.startOffset, skipTo), end: token.startOffset + image.length };
    const last = words[words.length - 1];
    if (span.start >= span.end) continue;
    const defined =
      tokenType === Letters && names.defined.size > 0 && !names.parameters.includes(image)
        ? definedAt(text, span.start, image, names)
        : undefined;
    if (span.start > token.startOffset) words.push(wordAt(span, plain(text.slice(span.start, span.end))));
    else if (defined) {
      words.push(defined);
      skipTo = defined.end;
    } else if (/^d\d/i.test(text.slice(span.start, span.start + 2))) words.push(wordAt(span, '[die]'));
    else if (isCommon(image) && endsWord(text, span.end)) words.push(wordAt(span, image));
    else if (tokenType === Aside) {
      // The one aside that is rules text.
      if (image.toLowerCase() === '(here)') words.push(wordAt(span, 'here'));
    } else if (tokenType === Bracket) words.push(...bracketed(image, span, names));
    else if (tokenType === Digits) {
      if (last?.class === 'KEYWORD' && last.value === undefined && text[last.end - 1] !== ']') {
        Object.assign(last, { end: span.end, value: Number(image) });
      } else words.push(wordAt(span, image, 'NUMBER', undefined, Number(image)));
    } else if (tokenType === Letters) skipTo = addLetters(words, text, span, names);
    else {
      const mark = marked(text, span, !last);
      if (mark !== undefined) words.push(wordAt(span, mark));
    }
  }
  // A term is defined by a condition or a description, which is no line of a card.
  for (const line of names.parameters.includes('TERM') ? lines : [])
    line.unshift(wordAt({ start: line[0]?.start ?? 0, end: line[0]?.start ?? 0 }, 'MEANING'));
  return lines;
}
