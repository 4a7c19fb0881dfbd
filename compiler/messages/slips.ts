/** Slips of the fingers: misspelt words, doubled words and brackets left open. */
import type { Span } from '../../grammar/span.ts';
import { VOCABULARY, parseText, type Names, type UnreadLine, type Word } from '../../grammar/text/index.ts';
import type { Problem } from '../model/contract.ts';
import { blankReminders } from '../model/text-hash.ts';
import {
  edited,
  inCaseOf,
  isStrange,
  mends,
  opensSentence,
  overlaps,
  reads,
  written,
  type Attempt,
} from './attempt.ts';
import { markCertain } from './certain-spelling.ts';
import { nearestWord } from '../model/spelling.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

/** Words that good English can have twice running. */
const REPEATABLE = new Set(['that', 'had']);

/** A quick test that rules out most texts. It leaves any with letters beyond ASCII to the full one. */
const MAY_DOUBLE = /\b([a-z\d]+(?: [a-z\d]+){0,2})\s+\1\b|(\[[ME]\]) ?\2|[^\s -~‐-‟]|_/i;

/** One word, or a run of up to three, that is written twice. */
export function doubledWords(text: string, { self, things, keywords }: Names): Problem[] {
  const rules = blankReminders(text);
  if (!MAY_DOUBLE.test(rules)) return [];
  const declared = (words: string): boolean =>
    [self.toLowerCase(), ...things.keys(), ...keywords.keys()].some((name) =>
      name.includes(words.toLowerCase()),
    );
  const doubles = rules.matchAll(
    /(?<![\p{L}\d'’+\-[{])([\p{L}\d]+(?: [\p{L}\d]+){0,2})[ \t\u00a0]+\1(?![\p{L}\d'’-])/giu,
  );
  const symbols = rules.matchAll(/(\[[ME]\]) ?\1/g);
  return [...doubles, ...symbols].flatMap((match): Problem[] => {
    const [both, once = ''] = match;
    const span = { start: match.index, end: match.index + both.length };
    const isCountThenMight = /^\d+$/.test(once) && /^\s*(\[|\{|:|might)/i.test(text.slice(span.end));
    if (
      REPEATABLE.has(once.toLowerCase()) ||
      isCountThenMight ||
      declared(both) ||
      text.slice(span.start, span.end) !== both
    )
      return [];
    return [
      {
        severity: 'error',
        code: 'doubled-word',
        message: `"${once}" is written twice`,
        span,
        label: 'remove one',
        fix: once,
      },
    ];
  });
}

export function strayBracket(attempt: Attempt): Problem[] {
  const stray = attempt.line.words.find(({ text }) => '()[]{}'.includes(text));
  if (!stray) return [];
  const isOpening = '([{'.includes(stray.text);
  const message = `this "${stray.text}" is never ${isOpening ? 'closed on its line' : 'opened'}`;
  return [
    { severity: 'error', code: 'unclosed-bracket', message, span: { start: stray.start, end: stray.end } },
  ];
}

/** The game terms that cards print in brackets, though they are not keywords. */
const BRACKETED = ['Add', 'Stun', 'Buff', 'Predict', 'Burn', 'Mighty'];

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six'];
const SPELLINGS = new Map(Object.entries({ xp: 'XP', might: 'Might', energy: 'Energy', power: 'Power' }));

/** The words that this may be a slip for: first those with its letters exchanged, then with one left out. */
function nearWords(slip: string, known: string[]): string[] {
  const lower = slip.toLowerCase();
  const letters = (word: string): string => word.toLowerCase().split('').sort().join('');
  const nearest = nearestWord(slip, known);
  const rank = (word: string): number => {
    if (letters(word) === letters(slip)) return 0;
    const shortened = word
      .toLowerCase()
      .split('')
      .map((_, at, all) => all.toSpliced(at, 1).join(''));
    return shortened.includes(lower) ? 1 : word === nearest ? 2 : 3;
  };
  return known
    .filter((each) => nearestWord(slip, [each]))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, 8);
}

/** What a strange word may have been meant for, and then the ways to cut it in two. */
function spellings(attempt: Attempt, word: Word): string[] {
  const { things, keywords, defined } = attempt.names;
  const original = written(attempt, word);
  if (word.class === 'KEYWORD') {
    const [, stem = word.name ?? '', digits] = /^(.*?) ?\+?(\d+)$/.exec(word.name ?? '') ?? [];
    const value = word.value ?? digits;
    // What follows a whole keyword was meant as its number, and is not to be dropped.
    if (keywords.has(stem.toLowerCase().replace(/ \w+$/, '')) && value === undefined) return [];
    const all = [...keywords.values(), ...BRACKETED];
    const longer = all.filter((name) => stem.length > 3 && name.toLowerCase().startsWith(stem.toLowerCase()));
    const near = [...new Set([...longer, ...nearWords(stem, all)])];
    return near.map((name) => `[${value === undefined ? name : `${name} ${value}`}]`);
  }
  const own = [...defined].map(([spelling, { name, forms }]) =>
    forms ? spelling : inCaseOf(name, spelling),
  );
  const known = [...VOCABULARY, ...COUNTS, ...keywords.values(), ...things.values(), ...own].filter((each) =>
    /^\p{L}/u.test(each),
  );
  const near = nearWords(original, known);
  for (let cut = 1; cut < Math.min(word.text.length, 20); cut++) {
    const halves = [word.text.slice(0, cut), word.text.slice(cut)];
    if (halves.every((half) => VOCABULARY.has(half))) near.push(halves.join(halves[0] === 'non' ? '-' : ' '));
  }
  const isFirst = opensSentence(attempt, word.start);
  return near
    .map((each) => SPELLINGS.get(each) ?? each)
    .map((each) =>
      keywords.get(each.toLowerCase()) === each ? `[${each}]` : isFirst ? inCaseOf(original, each) : each,
    );
}

function unknown(attempt: Attempt, word: Word): Problem {
  const span = { start: word.start, end: word.end };
  if (word.class === 'KEYWORD' && word.name?.length === 1) {
    const message = `"${written(attempt, word)}" is not a symbol`;
    const label = 'Energy is a number, and Power is [R], [G], [B], [O], [P], [Y], [C] or [A]';
    return { severity: 'error', code: 'unknown-keyword', message, span, label };
  }
  const inside = word.name?.toLowerCase() ?? '';
  const keyword =
    [...attempt.names.priced].find((name) => inside.startsWith(`${name.toLowerCase()} `)) ??
    attempt.names.keywords.get(inside.replace(/ \w+$/, ''));
  if (word.class === 'KEYWORD' && keyword) {
    const [message, label] = attempt.names.priced.has(keyword)
      ? ['only the name of this keyword goes in the brackets', `write what it takes after "[${keyword}]"`]
      : ["a keyword's number is written in digits", `as in "[${keyword} 2]"`];
    return { severity: 'error', code: 'keyword-argument', message, span, label };
  }
  return word.class === 'KEYWORD'
    ? { severity: 'error', code: 'unknown-keyword', message: `"${word.name}" is not a keyword`, span }
    : {
        severity: 'error',
        code: 'unknown-word',
        message: `"${written(attempt, word)}" is not a Riftbound word`,
        span,
      };
}

/** A name in lower case does not read at all, so the binder never sees that it stands for a token. */
function unknownToken({ line, text }: Attempt, word: Word): Problem | undefined {
  const type = /^\s+(unit|gear)\s+tokens?\b/.exec(text.slice(word.end, line.span.end))?.[1];
  if (!type || word.class) return undefined;
  const message = `"${word.text}" is not a token that has been defined`;
  const label = `define it with: token ${type} "${inCaseOf('A', word.text)}"`;
  return {
    severity: 'error',
    code: 'unknown-token',
    message,
    span: { start: word.start, end: word.end },
    label,
  };
}

/** Whether a fix only sets a keyword's number apart, as in "[Shield2]" or "[Shield +2]". */
function isNotation(attempt: Attempt, { span, fix = '' }: Problem): boolean {
  const spaced = written(attempt, span).replace(/(?<=\p{L}) ?\+?(?=\d+\]$)/u, ' ');
  return fix.startsWith('[') && spaced.toLowerCase() === fix.toLowerCase();
}

/** How many words are left unread. */
function unreadCount(attempt: Attempt, edits: Problem[]): number {
  const [line] = parseText(edited(attempt, edits), attempt.names);
  return line && 'unread' in line ? line.words.length - line.unread.at : 0;
}

/**
 * The strange words of a line, with `settled` already put right. A suggestion must fit its place. The first
 * word that has none ends the search, since the rest of that phrase is usually the same mistake.
 */
export function misspellings(attempt: Attempt, settled: Problem[], fault: Span): Problem[] {
  const { line, names } = attempt;
  const strange = line.words.filter(
    (word) => isStrange(word, names) && !settled.some(({ span }) => overlaps(span, word)),
  );
  const found: Problem[] = [];
  for (const word of strange.slice(0, 4)) {
    const problem = unknown(attempt, word);
    const tries = spellings(attempt, word).map((fix) => ({
      ...problem,
      label: `did you mean "${fix}"?`,
      fix,
    }));
    const following = line.words.filter(({ start }) => start >= word.end);
    // Reading has to get past the next word, unless that is misspelt too.
    const mostUnread = following.length - (strange.some((each) => each === following[0]) ? 0 : 1);
    const fits = (each: Problem): boolean =>
      word.class !== 'NAME' &&
      word.text.length > 3 &&
      unreadCount(attempt, [...settled, ...found, each]) <= Math.max(0, mostUnread) &&
      'unread' in line;
    const notation = tries.find((each) => isNotation(attempt, each));
    const best =
      notation ?? tries.find((each) => mends(attempt, [...settled, ...found, each])) ?? tries.find(fits);
    const token = unknownToken(attempt, word);
    if (best) found.push(notation ? { ...best, certain: true } : best);
    else if (token) return [...found, token];
    else if (
      !word.class ||
      problem.code === 'keyword-argument' ||
      ('unread' in line && overlaps(word, fault))
    )
      return [...found, problem];
  }
  if (found.length === 0) return found;
  if (reads(attempt, [...settled, ...found])) return markCertain(attempt, settled, found);
  // The line still does not read, so these words may not be the ones that were meant.
  return found.map(({ fix: _, certain: _certain, ...doubtful }) => doubtful);
}

/** Words that sound alike, each with what is likely to have been meant. */
const SOUNDALIKES = new Map([
  ["it's", 'its'],
  ["you're", 'your'],
  ["they're", 'their'],
  ['there', 'their'],
  ['than', 'then'],
  ['then', 'than'],
]);

/** Mistakes in which every word is real, and whose cure is known. */
export function commonSlip(attempt: Attempt, { words, at }: UnreadLine): Problem | undefined {
  const [first] = words;
  if (first?.text === '*') {
    const [message, label] = [
      'these modes have no choice to belong to',
      'put "Choose one —" on the line above them',
    ];
    return {
      severity: 'error',
      code: 'missing-word',
      message,
      span: { start: first.start, end: first.end },
      label,
    };
  }
  const [keyword, colon] = [words[at - 1], words[at]];
  const takes = attempt.vocabulary.keywords.get(keyword?.name ?? '')?.parameters;
  if (at === 1 && keyword && colon?.text === ':' && takes?.every((each) => each === 'number'))
    return {
      severity: 'error',
      code: 'keyword-argument',
      message: `[${keyword.name}] takes no text after it`,
      span: { start: keyword.start, end: colon.end },
      label: 'put a reminder in parentheses, and any other ability on a line of its own',
    };
  for (const word of words.slice(Math.max(0, at - 2), at + 1).toReversed()) {
    const span = { start: word.start, end: word.end };
    const original = written(attempt, span);
    const meant = SOUNDALIKES.get(original.toLowerCase().replace('’', "'"));
    const fix = meant && inCaseOf(original, meant);
    if (!fix || !mends(attempt, [{ span, fix }])) continue;
    const message = `"${original}" is not the word that is meant here`;
    return { severity: 'error', code: 'unsupported-wording', message, span, label: `write "${fix}"`, fix };
  }
  const old = /\b(\w+) (?:it|that (?:spell|card)) after (?:you play it|it resolves)/i.exec(
    written(attempt, attempt.line.span),
  );
  if (!old) return undefined;
  const start = attempt.line.span.start + old.index;
  const span = { start, end: start + old[0].length };
  const fix = `${inCaseOf(old[0], 'then')} ${old[1]?.toLowerCase()} it`;
  const message = 'this is an older way to say where a spell goes once it has been played';
  return {
    severity: 'error',
    code: 'outdated-wording',
    message,
    span,
    label: `write "${fix}"`,
    fix,
    rule: RULE.nextTime,
  };
}
