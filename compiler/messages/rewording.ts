/** Real words that do not make a line: looks for the smallest change that does. */
import type { DefinedClass } from '../../grammar/text/index.ts';
import type { Span } from '../../grammar/span.ts';
import type { UnreadLine, Word, WordClass } from '../../grammar/text/index.ts';
import { expectedAfter } from '../../grammar/text/index.ts';
import type { Ability } from '../../runtime/abilities/index.ts';
import type { Problem } from '../model/contract.ts';
import {
  alternative,
  edited,
  inCaseOf,
  mended,
  mends,
  opensSentence,
  reads,
  written,
  type Attempt,
  type Edit,
} from './attempt.ts';
import { isAlike } from '../resolve/search.ts';
import { NO_WORDING } from './advice.ts';
import { EXAMPLES } from './examples.ts';
import { nearestWord } from '../model/spelling.ts';

/** The little words that get dropped, likeliest first. */
const LITTLE = [
  ',',
  'a',
  'an',
  'to',
  'the',
  'of',
  'from',
  'at',
  'in',
  'on',
  'your',
  'you',
  'with',
  'for',
  'and',
  'this',
  'its',
  'than',
  'is',
  '.',
  ':',
];
/** Words whose loss is clear from what stands around them. */
const FILLERS = ['[m]', 'turn', 'token'];
/** Words that are often left out, but that say something: the designer may have meant another. */
const GUESSES = ['unit', 'units', 'each', 'hand', 'me', 'i', 'xp', 'control', 'less'];
/** Words that say nothing of their own, so that a line may be shown without one. */
const EMPTY = new Set(['a', 'an', 'the', 'of', 'to', 'that', 'is', 'are']);
/** What is moved across one of these goes to another clause. */
const JOINTS = new Set([',', ':', '.', '—', '[>]', '"', 'and', 'or', 'then', 'but', 'when', 'while']);
/** Words that are taken for one another. */
const KIN = [
  ['to', 'at', 'from', 'in', 'on', 'of', 'into', 'with', 'for', 'by'],
  ['a', 'the', 'this', 'that'],
  ['you', 'your'],
  ['i', 'me', 'my'],
  ['it', 'its'],
  ['then', 'than'],
  ['there', 'their', 'they'],
  ['and', '&'],
  [',', '.', ':', ';', '!'],
];
/** No repair may drop or move these: the line would read, and mean something else. */
const WEIGHTY = new Set(['not', 'no', 'never', 'unless', 'only', 'may', 'if', 'instead', 'except', 'non']);

const CLASSES: Record<Exclude<WordClass, DefinedClass | 'UNREAD'>, string> &
  Partial<Record<WordClass, string>> = {
  NUMBER: 'a number',
  ENERGY: 'a cost',
  POWER: 'a cost',
  KEYWORD: 'a keyword',
  PRICED: 'a keyword',
  NAME: 'a tag',
  LABEL: 'a name',
};

const MARKS = new Map([
  [',', 'a comma'],
  ['.', 'a full stop'],
  [':', 'a colon'],
]);

const takesAn = (word: string): boolean => /^(?!unit)[aeiou]/i.test(word);
const spanOf = (first: Span, last = first): Span => ({ start: first.start, end: last.end });
const shown = (word: string): string => word.replace(/^\[.|^(i|xp)$/, (start) => start.toUpperCase());

/** The sentence around the word at `at`, as indexes. It leaves out the full stop. */
function sentenceAt({ words, at }: UnreadLine): [number, number] {
  const isStop = ({ text }: Word): boolean => ['.', ':', '*', '[>]', '—'].includes(text);
  const first =
    words.findLastIndex((word, index) => index < Math.min(at, words.length - 1) && isStop(word)) + 1;
  const end = words.findIndex((word, index) => index >= at && word.text === '.');
  return [first, end < 0 ? words.length : end];
}

export function negatedInstruction(attempt: Attempt, unread: UnreadLine): Problem | undefined {
  const { words, at } = unread;
  const index = words.findIndex(
    ({ text }, place) => Math.abs(place - at) <= 1 && (text === 'not' || text === 'never'),
  );
  const [before, not, verb] = [words[index - 1], words[index], words[index + 1]];
  if (!not || (not.text === 'not' && before?.text !== 'do') || !EXAMPLES.has(verb?.text ?? ''))
    return undefined;
  const span = spanOf(before?.text === 'do' ? before : not, not);
  return {
    severity: 'error',
    code: 'unsupported-wording',
    message: `"${written(attempt, span)}" cannot turn an instruction around`,
    span,
    label: 'leave the instruction out, or forbid something, as in "Opponents can\'t play cards this turn."',
  };
}

/** Punctuation cannot change the meaning when nothing else would do in its place, and it would do in no other. */
function isOnlyMark(attempt: Attempt, mark: string, cures: number, before: Word): boolean {
  const fitsAfter = ({ end }: Word): boolean => reads(attempt, [{ span: { start: end, end }, fix: mark }]);
  return (
    (mark === ',' || mark === '.') &&
    cures === 1 &&
    !attempt.line.words.some((word) => word.end !== before.end && fitsAfter(word))
  );
}

/** The words that could come at a place in the line. To ask once is much quicker than to try each. */
function expectedBefore(attempt: Attempt, end: number): string[] {
  return expectedAfter(written(attempt, { start: attempt.line.span.start, end }), attempt.names).words;
}

function isGuess(word: string, before: Word, after: Word | undefined): boolean {
  if (word === 'token') return !['unit', 'gear'].includes(before.text);
  if (word === 'this') return !['turn', 'combat', 'way'].includes(after?.text ?? '');
  return GUESSES.includes(word.toLowerCase());
}

const MOST_CHOICES = 3;

/** The words that mend the line, and how many were found. Of those that play alike, the first stands for all. */
function curesAmong(
  attempt: Attempt,
  words: string[],
  edit: (word: string) => Edit,
): { meanings: string[]; count: number } {
  const found = new Map<string, Ability[]>();
  let count = 0;
  for (const word of words) {
    const abilities = mended(attempt, [edit(word)])?.abilities;
    if (!abilities) continue;
    count++;
    if (![...found.values()].some((other) => isAlike(other, abilities))) found.set(word, abilities);
    if (found.size === MOST_CHOICES) break;
  }
  return { meanings: [...found.keys()], count };
}

function missingWord(attempt: Attempt, { words, at, expected }: UnreadLine): Problem | undefined {
  for (const place of [at, at - 1]) {
    const [before, after] = [words[place - 1], words[place]];
    if (!before || before.end > (after?.start ?? Infinity)) continue;
    const span = spanOf(before, after && after.text !== '.' ? after : before);
    const withWord = (word: string): Edit => ({
      span,
      fix: `${written(attempt, before)}${/^[,.:]$/.test(word) ? '' : ' '}${word}${attempt.text.slice(before.end, span.end)}`,
    });
    const article = takesAn(after?.text ?? '') ? 'a' : 'an';
    // A capital shows that a new sentence was meant.
    const isNewSentence = after?.class === 'LABEL' && EXAMPLES.has(after.text);
    const possible = place === at ? expected().words : expectedBefore(attempt, before.end);
    const tried = (isNewSentence ? ['.', ':'] : [...LITTLE, ...FILLERS, ...GUESSES])
      .filter((word) => word !== article && possible.includes(word))
      // A noun or pronoun there would start a clause that the designer never wrote.
      .filter((word) => !JOINTS.has(before.text) || !(word === 'you' || isGuess(word, before, after)))
      .map(shown);
    const { meanings, count } = curesAmong(attempt, tried, withWord);
    const [best] = meanings;
    const lacksNumber =
      place === at && expected().classes.includes('NUMBER') && mends(attempt, [withWord('2')]);
    if (best === undefined && !lacksNumber) continue;
    const isWord = best !== undefined && (!lacksNumber || [',', '.', 'a', 'an', 'to'].includes(best));
    const { fix = '' } = withWord(isWord ? best : '2');
    const isSure = isWord && meanings.length === 1 && !isGuess(best, before, after);
    const isCertain = isSure && isOnlyMark(attempt, best, count, before);
    const alternatives = meanings
      .filter((word) => word === best || word !== '.')
      .map((word) => alternative(span, withWord(word).fix ?? ''));
    const what = isWord ? (isSure ? (MARKS.get(best) ?? `"${best}"`) : 'a word') : 'a number';
    const message = `${what} is missing after "${written(attempt, before)}"`;
    return {
      severity: 'error',
      code: 'missing-word',
      message,
      span,
      ...(isSure
        ? { label: `write "${fix}"`, fix }
        : { label: `put in the one that you mean, as in "${fix}"`, ...(isWord && { alternatives }) }),
      ...(isCertain && { certain: true }),
    };
  }
  return undefined;
}

/** "Give a unit 2 [M]" does not say which way. */
function missingSign(attempt: Attempt, { words, at }: UnreadLine): Problem | undefined {
  const index = words.findLastIndex(({ text }, place) => text === '[m]' && place <= at);
  const [number, might] = [words[index - 1], words[index]];
  if (number?.class !== 'NUMBER' || !might) return undefined;
  const span = spanOf(number, might);
  const signed = written(attempt, span);
  if (!mends(attempt, [{ span, fix: `+${signed}` }])) return undefined;
  const [message, label] = ['a change of Might needs a sign', `write "+${signed}" or "-${signed}"`];
  const alternatives = ['+', '-']
    .filter((sign) => mends(attempt, [{ span, fix: sign + signed }]))
    .map((sign) => alternative(span, sign + signed));
  return { severity: 'error', code: 'missing-word', message, span, label, alternatives };
}

/** Each way to exchange a little word, or to drop a word, at the fault. */
function* replacements(attempt: Attempt, { words, at, expected }: UnreadLine): Generator<Edit> {
  for (const word of [words[at], words[at - 1]]) {
    if (!word || WEIGHTY.has(word.text)) continue;
    const bare = written(attempt, word);
    if (word.class === 'ENERGY') yield { span: spanOf(word), fix: String(word.value) };
    if (word.class === 'NUMBER' || attempt.names.keywords.has(word.text))
      yield { span: spanOf(word), fix: `[${attempt.names.keywords.get(word.text) ?? bare}]` };
    const before = words[words.indexOf(word) - 1];
    if (word.class === 'NUMBER' && before?.class === 'KEYWORD')
      yield { span: spanOf(before, word), fix: `[${before.name} ${bare}]` };
    if (word.class) continue;
    if (word.text.endsWith('s')) yield { span: spanOf(word), fix: `${bare.slice(0, -1)}'s` };
    const kin = KIN.find((group) => group.includes(word.text)) ?? [];
    const possible = word === words[at] ? expected().words : expectedBefore(attempt, word.start);
    const others = possible.filter((each) => each !== word.text);
    const near = word.text.length > 2 ? others.filter((each) => nearestWord(word.text, [each])) : [];
    for (const form of [`${word.text}s`, word.text.replace(/s$/, ''), ...kin, ...near]) {
      if (others.includes(form)) yield { span: spanOf(word), fix: inCaseOf(written(attempt, word), form) };
    }
  }
}

function* removals(attempt: Attempt, { words, at }: UnreadLine): Generator<Edit> {
  if ((words[at]?.text ?? '.') === '.') return;
  for (const place of [at, at - 1]) {
    const [before, word] = [words[place - 1], words[place]];
    if (
      before &&
      word &&
      before.end < word.start &&
      /^[\s.,]?$/.test(attempt.text.charAt(word.end)) &&
      EMPTY.has(word.text)
    )
      yield { span: spanOf(before, word), fix: written(attempt, before) };
  }
}

/** Each way to exchange two neighbouring runs of words at the fault, shortest first. */
function* reorderings(attempt: Attempt, unread: UnreadLine): Generator<Edit> {
  const { words, at } = unread;
  const [first, end] = sentenceAt(unread);
  for (let length = 2; length <= Math.min(end - first, 12); length++) {
    for (let from = Math.max(first, at - length); from <= Math.min(at, end - length); from++) {
      // Beyond a few words, only a phrase that belongs at one end of its sentence is looked for.
      if (length > 4 && from !== first && from + length !== end) continue;
      const run = words.slice(from, from + length);
      if (run.some(({ text }) => WEIGHTY.has(text) || JOINTS.has(text))) continue;
      for (let cut = 1; cut < length; cut++) {
        const [a, b, c, d] = [run[0], run[cut - 1], run[cut], run.at(-1)];
        if (!a || !b || !c || !d || b.end > c.start) continue;
        // A keyword that opens a line is the card's own, and anywhere else it describes something.
        if (from === 0 && a.class === 'KEYWORD') continue;
        const [left, right] = [written(attempt, spanOf(a, b)), written(attempt, spanOf(c, d))];
        const isCapital = opensSentence(attempt, a.start) && !a.class && a.text !== 'i';
        const moved = isCapital ? left.charAt(0).toLowerCase() + left.slice(1) : left;
        yield {
          span: spanOf(a, d),
          fix: `${opensSentence(attempt, a.start) ? inCaseOf('A', right) : right} ${moved}`,
        };
      }
    }
  }
}

/** Words of a line times repairs tried, beyond which the search gives up. */
const EFFORT = 4_000;

/** What reads may not be what was meant, so it is never a fix, and its label says what was changed. */
function nearestWording(
  attempt: Attempt,
  unread: UnreadLine,
  edits: Iterable<Edit>,
  say: (words: string, others: string) => [message: string, change: string],
): Problem | undefined {
  let left = EFFORT / unread.words.length;
  for (const { span, fix = '' } of edits) {
    if (left-- < 0) break;
    if (!mends(attempt, [{ span, fix }])) continue;
    const line = edited(attempt, [{ span, fix }]).replace(
      /\b(a)n? (?=(\w+))/gi,
      (_, a: string, next: string) => (takesAn(next) ? `${a}n ` : `${a} `),
    );
    const [message, change] = say(written(attempt, span), fix);
    const isShort = line.length <= 90 && !line.includes('\n');
    const words = isShort ? line : fix;
    return {
      severity: 'error',
      code: 'unsupported-wording',
      message,
      span,
      label: `${change} it compiles, but may mean something else: "${words}"`,
      alternatives: [alternative(isShort ? attempt.line.span : span, words)],
    };
  }
  return undefined;
}

/** An example shows how a clause starts, and is no help to one that has gone on for more words than this. */
const NEAR_OPENER = 3;

/** What could have come next, or else an example of the clause that reading stopped in. */
function guidance(unread: UnreadLine): string {
  const { words, at, expected } = unread;
  const next = [
    ...new Set([
      ...expected().words.map((word) => `"${shown(word)}"`),
      ...expected().classes.map((each) => CLASSES[each]),
    ]),
  ];
  if (next.length > 0 && next.length <= 5 && !expected().words.includes("'s"))
    return `what can come here is ${next.join(' or ')}`;
  const [first] = sentenceAt(unread);
  const opener = words.slice(first, at + 1).findLast(({ text }, index, clause) => {
    const before = clause[index - 1]?.text ?? ',';
    return (
      EXAMPLES.has(text) && (['have', 'cost'].includes(text) || [',', 'then', 'and', 'may'].includes(before))
    );
  });
  const isJoined = words.slice(first, at).some(({ text }) => text === 'and' || text === 'or');
  if (!opener || isJoined || at - words.indexOf(opener) > NEAR_OPENER) return NO_WORDING;
  return `no wording of this was found; another card, as an example, says "${EXAMPLES.get(opener.text)}"`;
}

function deadEnd(attempt: Attempt, unread: UnreadLine): Problem | undefined {
  const { words, at, expected } = unread;
  const [first] = sentenceAt(unread);
  const [from, before, word] = [words[Math.max(first, at - 3)], words[at - 1], words[at]];
  const lead = from && before && at > first ? written(attempt, spanOf(from, before)) : undefined;
  const label = guidance(unread);
  const modes = words.findLast(({ text }) => text === 'choose');
  if (modes && before && !word && expected().words.join() === '*') {
    const [message, advice] = ['this choice has no modes', 'add each on a line that starts with "*"'];
    return { severity: 'error', code: 'too-few-modes', message, span: spanOf(modes, before), label: advice };
  }
  if (modes && word && expected().words.join() === '*') {
    const [message, advice] = [
      'modes cannot share a line with their choice',
      'put each on a line of its own that starts with "*"',
    ];
    return { severity: 'error', code: 'unsupported-wording', message, span: spanOf(word), label: advice };
  }
  const problem = { severity: 'error' as const, code: 'unsupported-wording', label };
  if (before && (!word || (word.text === '.' && lead)))
    return {
      ...problem,
      message: `the sentence stops short after "${lead ?? written(attempt, before)}"`,
      span: spanOf(before),
    };
  if (!word) return undefined;
  const opener = words[first];
  if (opener && at - first === 1 && !EXAMPLES.has(opener.text)) {
    const start = spanOf(opener, word);
    const message = `Riftscript cannot read a sentence that starts with "${written(attempt, start)}"`;
    return { ...problem, message, span: start };
  }
  const said = `"${written(attempt, word)}"`;
  const message = lead
    ? `Riftscript cannot read ${said} after "${lead}"`
    : `Riftscript cannot read a sentence that starts with ${said}`;
  return { ...problem, message, span: spanOf(word) };
}

/** Longer than any printed line. */
const LONGEST_SEARCHED = 100;

export function rewording(attempt: Attempt, unread: UnreadLine): Problem | undefined {
  if (unread.words.length > LONGEST_SEARCHED) return deadEnd(attempt, unread);
  return (
    missingSign(attempt, unread) ??
    missingWord(attempt, unread) ??
    nearestWording(attempt, unread, replacements(attempt, unread), (words, others) => [
      `"${words}" is not the word that Riftscript reads here`,
      `with "${others}"`,
    ]) ??
    nearestWording(attempt, unread, reorderings(attempt, unread), (words) => [
      `Riftscript does not read "${words}" in this order`,
      'in another order',
    ]) ??
    nearestWording(attempt, unread, removals(attempt, unread), (words, others) => [
      `Riftscript cannot read "${words}" together`,
      `without "${words.slice(others.length).trim()}"`,
    ]) ??
    deadEnd(attempt, unread)
  );
}
