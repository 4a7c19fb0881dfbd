/** Keywords, costs and marks as players jot them down, and the symbols that say the same. */
import type { Span } from '../../grammar/span.ts';
import { VOCABULARY, parseText, type ParsedLine } from '../../grammar/text/index.ts';
import { NUMBERS } from '../../grammar/text/lexer.ts';
import { DOMAINS, type KeywordDefinition } from '../../runtime/abilities/index.ts';
import type { Problem } from '../model/contract.ts';
import { POWER_LETTERS } from '../model/cost.ts';
import { EXAMPLES } from './examples.ts';
import {
  edited,
  inCaseOf,
  mends,
  placeBefore,
  withoutOverlaps,
  written,
  type Attempt,
  type Reviewed,
} from './attempt.ts';

/** `isOpen` says that the words could also stand for something else. */
interface Jotting {
  span: Span;
  fix: string;
  isOpen: boolean;
}

type Rule = [pattern: RegExp, write: (groups: string[], words: string) => string, isOpen?: true];

const COUNT = `\\d{1,3}|an?|${NUMBERS.join('|')}`;
const DOMAIN = DOMAINS.join('|');
const ANY_POWER = 'power of any (?:domain|colou?r|type)|(?:any|rainbow|universal) power';
/** What can follow a cost, where a noun would show that the number counts something else. */
const AFTER_COST = '(?= *(?:$|[.,:+]|->|→|(?:to|more|less|and|or) |(?:more|less)\\b))';
const ARROW = ' *(?:->|=>|→)';

const countOf = (count: string): number =>
  /^\d/.test(count) ? Number(count) : Math.abs(NUMBERS.indexOf(count.toLowerCase()));

function power(count: string, domain: string): string {
  const named = DOMAINS.find((each) => each.toLowerCase() === domain.toLowerCase());
  return `[${POWER_LETTERS[named ?? 'any']}]`.repeat(countOf(count));
}

const rule = (source: string, write: Rule[1], flags = 'gim'): Rule => [new RegExp(source, flags), write];
const open = ([pattern, write]: Rule): Rule => [pattern, write, true];

/** Where two overlap, the earlier in this list wins. */
const RULES: Rule[] = [
  rule('\\((\\d{1,3})\\)|\\[(\\d{1,3}) energy\\]', ([one, other]) => `[${one}${other}]`),
  rule(`\\b(${COUNT}) (less|more) energy\\b`, ([count = '', way]) => `[${countOf(count)}] ${way}`),
  rule(`\\b(\\d{1,3}|${NUMBERS.join('|')}) energy\\b(?! cost)`, ([count = '']) => `[${countOf(count)}]`),
  rule(`\\b(${COUNT}) (?:(${DOMAIN}) power|${ANY_POWER})\\b(?! cost)`, ([count = '', domain = '']) =>
    power(count, domain),
  ),
  rule(
    `(?<=\\b(?:[Pp]ays?|[Aa]dds?) )[RGBOPY]{1,4}${AFTER_COST}`,
    (_, letters) => letters.replace(/./g, '[$&]'),
    'g',
  ),
  rule(`(?<=\\b(?:pays?|adds?) |^\\S+: )(${DOMAIN})(?: power)?${AFTER_COST}`, ([domain = '']) =>
    power('1', domain),
  ),
  // Each may be so much Power, or so much Energy and one Power.
  open(rule(`\\b(\\d) (${DOMAIN})${AFTER_COST}`, ([count = '', domain = '']) => power(count, domain))),
  open(
    rule(
      '\\[(\\d{1,2})([RGBOPYAC]{1,4})\\]|\\b(\\d{1,2})([RGBOPYAC]{1,4})\\b',
      (groups) => groups.join('').replace(/\d+|\D/g, '[$&]'),
      'g',
    ),
  ),
  rule(
    `(?:^|(?<=\\b(?:pays?|adds?) |^[^.:]*, ))(\\d{1,3})${AFTER_COST}(?<!^\\d+(?=\\.))`,
    ([count]) => `[${count}]`,
  ),
  rule(
    `(?<=^|[,+:\\]] |\\b(?:energy|power|\\d) and |\\] and )(?:exhaust|tap|t|e)(?= *(?:[:,+]|->|=>|→| [-–—] | and (?:pay |\\d|[[(])))`,
    () => '[E]',
  ),
  rule(
    '(?<=energy|power|[\\])\\d]) ?\\+ ?(?=[[(]?\\d+(?:[\\])]| energy| \\w+ power)|\\[[RGBOPYAC]\\])',
    () => '',
  ),
  rule('(?<=energy|power|exhaust|tap|[\\])]) \\+(?= )', () => ','),
  rule(
    `(?<=^(?:when|whenever|at|if|while|once) [^,.:\\n]*)(?::| [-–—]|${ARROW}) (?:([a-z]{2,})|(?=\\S))`,
    ([word = '']) =>
      `, ${EXAMPLES.has(word.toLowerCase()) || /^you$/i.test(word) ? word.toLowerCase() : word}`,
  ),
  rule(`(?<=^(?:[^.:]*, )?(?:exhaust|tap|t|\\[\\w+\\]))(?: [-–—](?= )|${ARROW})`, () => ':'),
  // It may also stand for "then".
  open(rule(ARROW, () => ':')),
  rule(
    '\\b(plus|minus) (\\d+)(?: might| ?m| \\[m\\])(?!\\w)',
    ([sign = '', size]) => `${/^p/i.test(sign) ? '+' : '-'}${size} [M]`,
  ),
  open(rule('(?<= )([+-]) (\\d+)(?: might| ?m| \\[m\\])(?!\\w)', ([sign, size]) => `${sign}${size} [M]`)),
  rule('\\bmight ([+-]\\d+)(?!\\w| \\[)', ([change]) => `${change} [M]`),
  rule(
    '\\bmight ?(<=|≤|>=|≥) ?(\\d+)',
    ([way = '', size]) => `${size} [M] or ${/[<≤]/.test(way) ? 'less' : 'more'}`,
  ),
  rule('([+-]?\\b\\d+)[ -]?(?:might|m)\\b', ([size]) => `${size} [M]`),
  // It may also be a doubling.
  open(rule('\\b([2-9])x(?= \\d| [A-Z])', ([count = '']) => NUMBERS[Number(count)] ?? count, 'g')),
  rule('(?<=\\n[ \\t]*)\\d[.)](?= )', () => '*'),
  rule('!+', () => '.'),
  rule('(?<= )&(?= )', () => 'and'),
  // A condition before it may have been meant to cover what follows.
  open(rule('; ([a-z]+)', ([word = '']) => `. ${inCaseOf('A', word)}`)),
];

/** A quick test that rules out most texts. It leaves out what no line that compiles has. */
const MAY_JOT =
  /\(\d+\)|\b(?:energy|power)\b(?! cost)|\d[ -]?m|might [+-]|(?:pay|add)s? \d|\b(?:exhaust|tap|t)[:,]|[!&;→]|[-=]>|^\s*\d/im;

const keywordPatterns = new WeakMap<object, { any: RegExp; jotted: RegExp }>();

function patternsOf({ names }: Reviewed): { any: RegExp; jotted: RegExp } {
  let known = keywordPatterns.get(names.keywords);
  if (!known) {
    const all = [...names.keywords.keys()]
      .sort((a, b) => b.length - a.length)
      .map((name) => name.replace(/[^\w ]/g, (mark) => (mark.charCodeAt(0) < 128 ? `\\${mark}` : mark)))
      .join('|');
    known = {
      any: new RegExp(
        `(?<![\\w'’[{-])([[{(<]|\\*{1,2})?(${all})(?![a-z'’-])(?: ?\\+?(\\d+))?([\\]})>]|\\*{1,2})?`,
        'gi',
      ),
      jotted: new RegExp(
        `(?:^|[,(*<]|\\b(?:has|have|gains?|with|and|me|it|units?) ) *(?:${all})\\b|\\[(?:${all})\\] ?(?:[:\\d]|\\(\\d)`,
        'im',
      ),
    };
    keywordPatterns.set(names.keywords, known);
  }
  return known;
}

/** The keywords that say when a card or an ability can be played. */
const TIMINGS = ['Action', 'Reaction'];

const ACTIVATED = /^(?!when|at |if )[^."]*(?::|->|→)/i;

/** Where a keyword stands. */
interface Setting {
  /** The line up to it. */
  before: string;
  rest: string;
  /** Only other keywords come before it. */
  opensLine: boolean;
  isSpell: boolean;
}

/** What follows a keyword and belongs to its notation, and what to write for that. */
function joint(
  { name, parameters }: KeywordDefinition,
  { before, rest, opensLine, isSpell }: Setting,
): [taken: string, fix: string] {
  const taken = (pattern: RegExp): string | undefined => pattern.exec(rest)?.[0];
  // With no mark between them, the keyword may describe the next word, as in "[Reaction] spells".
  const [, space, next = ''] = /^( +)([A-Z][a-z]*)/.exec(rest) ?? [];
  const bare = next === 'I' || next === 'You' || EXAMPLES.has(next.toLowerCase()) ? space : undefined;
  if (parameters.includes('effect') || parameters.includes('ability')) {
    const mark = taken(/^ *(?::|->|=>|→|>|,) *(?=\S)/) ?? bare;
    return mark !== undefined && (opensLine || /[:,] *$/.test(before)) ? [mark, '[>] '] : ['', ''];
  }
  if (parameters.includes('cost')) {
    const [all = '', energy] = /^ *[:–—-]? *(?:(\d+)(?= *(?:$|[.,(]))|(?=[\d(]))|^ *: */.exec(rest) ?? [];
    return all ? [all, energy === undefined ? ' ' : ` [${energy}]`] : ['', ''];
  }
  if (TIMINGS.includes(name)) {
    const pause = taken(/^ *(?:->|=>|→|[:.,–—-]) *(?=\S)/) ?? bare;
    const isGoverning = pause !== undefined && !isSpell && ACTIVATED.test(rest.slice(pause.length));
    if (opensLine && isGoverning) return [pause, '[>] '];
    if (
      opensLine &&
      pause !== undefined &&
      (!pause.includes(',') || EXAMPLES.has(/^\w*/.exec(rest.slice(pause.length))?.[0] ?? ''))
    )
      return [pause, '\n'];
    if (pause?.includes(':') && /: *$/.test(before)) return [pause, ' — '];
  }
  if (!opensLine) return ['', ''];
  const [stop, separator] = [taken(/^\. +(?=\S)/) ?? bare, taken(/^ *[;/|] *(?=\S)/)];
  if (stop !== undefined) return [stop, '\n'];
  return separator === undefined ? [rest === ':' ? rest : '', ''] : [separator, ', '];
}

function keywordsIn(attempt: Attempt, line: string): Jotting[] {
  const { names, vocabulary, card } = attempt;
  const isSpell = card?.types.includes('spell') === true;
  const found: Jotting[] = [];
  let listEnd = 0;
  for (const match of line.matchAll(patternsOf(attempt).any)) {
    const [, opening = '', word = '', digits, closing = ''] = match;
    const keyword = vocabulary.keywords.get(names.keywords.get(word.toLowerCase()) ?? '');
    if (!keyword || (opening === '') !== (closing === '')) continue;
    const isCounted = keyword.parameters.includes('number');
    if (digits !== undefined && !isCounted && !keyword.parameters.includes('cost')) continue;
    let end = match.index + (opening === '' && !isCounted ? word.length : match[0].length);
    const late =
      isCounted && digits === undefined ? /^(?::? *\+?(\d+)\b| *\((\d+)\))/.exec(line.slice(end)) : null;
    end += late?.[0].length ?? 0;
    const rest = line.slice(end);
    const opensLine = /^[\s,]*$/.test(line.slice(listEnd, match.index));
    const [taken, mark] = joint(keyword, { before: line.slice(0, match.index), rest, opensLine, isSpell });
    // "Empower me" and "shield a unit" have a verb, and "hidden cards" an adjective.
    if (opening === '' && /^ (?:an?|me|it|each|all)\b/.test(rest)) continue;
    if (
      opening === '' &&
      VOCABULARY.has(word.toLowerCase()) &&
      (!opensLine || (mark === '' && /^ +\w/.test(rest)))
    )
      continue;
    const span = { start: match.index, end: end + taken.length };
    if (opensLine && mark !== '[>] ') listEnd = span.end;
    const number = isCounted ? (digits ?? late?.[1] ?? late?.[2]) : undefined;
    const symbol = `[${keyword.name}${number === undefined ? '' : ` ${number}`}]`;
    const price = opening !== '' && digits !== undefined && !isCounted ? ` [${digits}]` : '';
    const reminder =
      mark === '\n'
        ? /\(.*\)/.exec(written(attempt, attempt.line.span).slice(end, span.end))?.[0]
        : undefined;
    // A comma may list keywords. On a permanent, what follows may be the keyword's reminder, or what it is meant of.
    const isOpen = mark === '\n' ? !isSpell : taken.includes(',') && !TIMINGS.includes(keyword.name);
    found.push({ span, fix: `${symbol}${price}${reminder ? ` ${reminder}` : ''}${mark}`, isOpen });
  }
  return found;
}

/** Whether a text that compiles may have notation to remark on. */
export function hasNotation(reviewed: Reviewed): boolean {
  const text = withoutReminders(reviewed.text);
  return MAY_JOT.test(text) || patternsOf(reviewed).jotted.test(text);
}

/** Parentheses around a number, or around one word and its number, may have been meant for brackets. */
function withoutReminders(text: string): string {
  if (!text.includes('(')) return text;
  return text.replace(/\((?![\w-]+(?: \d+)?\))(?:[^()\n]|\([^()\n]*\))*\)/g, (reminder) =>
    ' '.repeat(reminder.length),
  );
}

/** Neighbours make one cost, or a keyword and its cost, and so one message. */
function joined(line: string, jottings: Jotting[]): Jotting[] {
  const runs: Jotting[] = [];
  for (const each of jottings) {
    const last = runs.at(-1);
    const gap = last ? line.slice(last.span.end, each.span.start) : '';
    if (!last || !/^,? ?$/.test(gap)) runs.push(each);
    else {
      const span = { start: last.span.start, end: each.span.end };
      runs[runs.length - 1] = { span, fix: last.fix + gap + each.fix, isOpen: last.isOpen || each.isOpen };
    }
  }
  return runs;
}

/** The lines of a text, each with any parentheses at its ends that may be notation, and a choice with its numbered modes. */
export function linesAsWritten({ text, names }: Reviewed): ParsedLine[] {
  const lines: ParsedLine[] = [];
  for (const line of parseText(text, names)) {
    const { start, end } = line.span;
    const lead = /\([\w -]{1,20}\) *$/.exec(text.slice(Math.max(0, start - 30), start))?.[0] ?? '';
    const tail = /^ *\(\d+\)/.exec(text.slice(end, end + 30))?.[0] ?? '';
    const last = lines.at(-1);
    const isMode =
      /^\d[.)] /.test(text.slice(start, start + 3)) && last?.words.some((word) => word.text === 'choose');
    if (last && isMode) lines[lines.length - 1] = { ...last, span: { start: last.span.start, end } };
    else lines.push({ ...line, span: { start: start - lead.length, end: end + tail.length } });
  }
  // The lexer finds no line in one that is all in parentheses.
  for (const { 1: aside = '', 0: all, index } of text.matchAll(/^ *(\([\w -]{1,20}\))(?= *$)/gm)) {
    const span = { start: index + all.length - aside.length, end: index + all.length };
    lines.push({
      span,
      words: [],
      unread: { words: [], at: 0, expected: () => ({ words: [], classes: [] }) },
    });
  }
  return lines;
}

/** Every piece of notation in the line, whether or not the line would do without its fix. */
export function notationIn(attempt: Attempt): Problem[] {
  const { start } = attempt.line.span;
  const line = withoutReminders(written(attempt, attempt.line.span));
  const marks = RULES.filter(([pattern]) => line.search(pattern) >= 0).flatMap(
    ([pattern, write, isOpen = false]) =>
      [...line.matchAll(pattern)].map((match) => ({
        span: { start: match.index, end: match.index + match[0].length },
        fix: write(
          match.slice(1).map((group: string | undefined) => group ?? ''),
          match[0],
        ),
        isOpen,
      })),
  );
  const changes = [...keywordsIn(attempt, line), ...marks].filter(
    ({ span, fix }) => line.slice(span.start, span.end) !== fix,
  );
  return joined(
    line,
    withoutOverlaps(changes).sort((a, b) => a.span.start - b.span.start),
  ).flatMap(({ span, fix, isOpen }): Problem[] => {
    const place = { start: start + span.start, end: start + span.end };
    const words = written(attempt, place);
    // A reminder between its parts would be lost.
    if (words !== line.slice(span.start, span.end) && !fix.includes('(')) return [];
    const how = `write "${fix.trim().replaceAll('\n', ' ↵ ')}"${fix.endsWith('\n') ? ' on a line of its own' : ''}`;
    const label = isOpen ? `${how}, if that is what you mean` : how;
    const message = /^\(\w+\)$/.test(words)
      ? `"${words}" is reminder text, so it is not read`
      : fix.endsWith('\n')
        ? 'a keyword does not share its line with other text'
        : `"${words.trim()}" is not the notation of cards`;
    return [
      {
        severity: 'error',
        code: 'notation',
        message,
        span: place,
        label,
        fix,
        ...(!isOpen && { certain: true }),
      },
    ];
  });
}

/** How far the line gets with these edits: to a place in it, past its end if it reads, or further if it compiles. */
function reach(attempt: Attempt, edits: Problem[]): number {
  const { start, end } = attempt.line.span;
  for (const line of parseText(edited(attempt, edits), attempt.names)) {
    if (!('unread' in line)) continue;
    return placeBefore(edits, start + (line.words[line.unread.at]?.start ?? line.span.end), 'start');
  }
  return end + (mends(attempt, edits) ? 2 : 1);
}

/** Pieces of notation in one line, beyond which the rest wait for these to be mended. */
const MOST_PIECES = 8;

/** The notation without which a line that has gone wrong would get less far. */
export function faultyNotation(attempt: Attempt): Problem[] {
  let needed = notationIn(attempt).slice(0, MOST_PIECES);
  if (needed.length === 0) return needed;
  let furthest = reach(attempt, needed);
  for (const each of needed.toReversed()) {
    const others = needed.filter((other) => other !== each);
    const without = reach(attempt, others);
    if (without >= furthest) [needed, furthest] = [others, without];
  }
  return needed.every(({ span }) => span.end <= furthest) ? needed : [];
}
