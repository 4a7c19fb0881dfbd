/** Remarks on wording that compiles, but that the printed cards put another way. */
import type { BoundText, Problem } from '../model/contract.ts';
import { isAlike } from '../resolve/search.ts';
import { blankReminders } from '../model/text-hash.ts';
import { inCaseOf, mended, overlaps, withoutOverlaps, type Attempt, type Reviewed } from './attempt.ts';
import { habitsIn, likelyHabits } from './foreign.ts';
import { hasNotation, linesAsWritten, notationIn } from './notation.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six'];
const NOUN = '(?:(?:other|friendly|enemy) )*(?:unit|rune|spell|card)';

function digits(count: string): string {
  return count === 'a' ? '1' : String(COUNTS.indexOf(count) + 1 || count);
}

const STYLES: [RegExp, (words: string[]) => string][] = [
  [
    /([Dd]raw|[Dd]iscard)(?<=(?:^\s*|[.,:\]*—] |(?:[Tt]hen|and|to|may) )(?:[Dd]raw|[Dd]iscard)) (a|one|two|three|four|five|six|\d+) cards?(?=[.,:]|$| for each| and )/gm,
    ([verb, count = '']): string => `${verb} ${digits(count)}`,
  ],
  [/\b([Dd]eal \d+) damage(?= to )/g, ([words]): string => `${words}`],
  [/\b([Ww]hen)ever\b/g, ([word]): string => `${word}`],
  [/(?<![Ff]or )\b([Aa])s long as(?= I| you)/g, ([first = '']): string => inCaseOf(first, 'while')],
  [/\b([Aa]t the) beginning of\b/g, ([words]): string => `${words} start of`],
  [new RegExp(`\\b(an? ${NOUN})s(?=[ .,])`, 'g'), ([words]): string => `${words}`],
  [
    new RegExp(`\\b((?:two|three|four) ${NOUN})(?=[.,]| to | at | here)`, 'g'),
    ([words]): string => `${words}s`,
  ],
  [/\b(I (?:attack|defend|die|move|conquer|hold|enter|cost|get))s\b/g, ([words]): string => `${words}`],
  [/\ba (enemy|exhausted|attacking|opponent|Equipment)\b/g, ([word]): string => `an ${word}`],
  [/\ban (unit|gear|spell|friendly|card)\b/g, ([word]): string => `a ${word}`],
  [/\b([Ww]hen) me\b/g, ([word]): string => `${word} I`],
];

/** Wording that compiles to something else than a designer is likely to mean by it. */
const TRAPS: [RegExp, (words: string) => Omit<Problem, 'severity' | 'span'>][] = [
  [
    /\b[Cc]reates?(?= [^.\n]{0,60}\b(?:unit|gear) tokens?\b)/g,
    (words) => {
      const fix = inCaseOf(words, words.endsWith('s') ? 'plays' : 'play');
      const message = `"${words}" is the wording of Magic; a token made this way is not played, so nothing triggers on its play`;
      return { code: 'foreign-wording', message, label: `write "${fix}"`, fix };
    },
  ],
  [
    /(?<=\bcan['’]?(?:t|not) )score(?= points\b)/g,
    () => ({
      code: 'outdated-wording',
      message: 'to score is to conquer or hold, and points can be gained in other ways too',
      label: 'write "gain"',
      fix: 'gain',
      rule: RULE.scoring,
    }),
  ],
  [
    /\b[Ww]hen(?= [^.,\n]{1,60} would )/g,
    (words) => {
      const fix = inCaseOf(words, 'if');
      const message = `"${words}" starts a trigger, and this replaces what would happen`;
      return {
        code: 'outdated-wording',
        message,
        label: `write "${fix}"`,
        fix,
        rule: RULE.replacementWording,
      };
    },
  ],
  [
    /\[Level\](?=\s*(?:\[>\]|—))/gi,
    () => ({
      code: 'keyword-argument',
      message: '[Level] has no number, so it counts as [Level 1]',
      label: 'write the XP that it needs, as in "[Level 3]"',
    }),
  ],
];

const PATTERNS = [...STYLES, ...TRAPS].map(([pattern]) => pattern);

function styleRemarks(rules: string): Problem[] {
  // Searching is much quicker than starting to list.
  if (!PATTERNS.some((pattern) => rules.search(pattern) >= 0)) return [];
  const matchesOf = (pattern: RegExp): RegExpExecArray[] => [...rules.matchAll(pattern)];
  const spanOf = (match: RegExpExecArray): Problem['span'] => ({
    start: match.index,
    end: match.index + match[0].length,
  });
  const hints = STYLES.flatMap(([pattern, write]) =>
    matchesOf(pattern).map((match): Problem => {
      const fix = write(match.slice(1));
      const message = `"${match[0]}" is understood, but is not the house wording`;
      const label = `write "${fix}"`;
      return { severity: 'hint', code: 'house-wording', message, span: spanOf(match), label, fix };
    }),
  );
  const warnings = TRAPS.flatMap(([pattern, say]) =>
    matchesOf(pattern).map((match): Problem => ({
      severity: 'warning',
      span: spanOf(match),
      ...say(match[0]),
    })),
  );
  return [...warnings, ...hints];
}

/** Rewordings of one text that are compiled to see whether they mean the same. */
const MOST_TRIALS = 8;

/** Notation and the habits of other games, where the house wording compiles to the same abilities. */
function sameMeanings(reviewed: Reviewed, rules: string, { abilities }: BoundText): Problem[] {
  const habits = likelyHabits(rules);
  if (habits.length === 0 && !hasNotation(reviewed)) return [];
  const found = linesAsWritten(reviewed).flatMap((line) => {
    const attempt: Attempt = { ...reviewed, line };
    return [...notationIn(attempt), ...habitsIn(attempt, habits)].map((problem) => ({ attempt, problem }));
  });
  return found.slice(0, MOST_TRIALS).flatMap(({ attempt, problem }): Problem[] => {
    const other = mended(attempt, [problem]);
    if (!other) return [];
    const { start, end } = problem.span;
    const words = reviewed.text.slice(start, end);
    if (isAlike(other.abilities, abilities)) {
      if (problem.code === 'notation' && !problem.certain) return [];
      const message = `"${words}" is understood, but is not the house wording`;
      return [{ ...problem, severity: 'hint', code: 'house-wording', message }];
    }
    const [aside] = /\(.*\)/.exec(words) ?? [];
    if (aside === undefined) return [];
    const { certain: _, ...offer } = problem;
    return [{ ...offer, severity: 'warning', message: `"${aside}" is reminder text, so it does nothing` }];
  });
}

export function houseStyle(reviewed: Reviewed, bound: BoundText): Problem[] {
  const rules = blankReminders(reviewed.text);
  const remarks = styleRemarks(rules);
  const others = sameMeanings(reviewed, rules, bound).filter(
    ({ span }) => !remarks.some((remark) => overlaps(span, remark.span)),
  );
  return [...remarks, ...withoutOverlaps(others)];
}
