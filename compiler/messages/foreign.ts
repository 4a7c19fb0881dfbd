/** Finds the habits of other games in a line that has gone wrong. */
import type { Span } from '../../grammar/span.ts';
import type { Problem } from '../model/contract.ts';
import { blankReminders } from '../model/text-hash.ts';
import { inCaseOf, isStrange, mends, opensSentence, overlaps, written, type Attempt } from './attempt.ts';
import { HABITS, patternOf, type Habit } from './habits.ts';

function problemFor(
  attempt: Attempt,
  { game, write, advice = '' }: Habit,
  groups: string[],
  span: Span,
): Problem {
  const words = written(attempt, span);
  if (write === undefined) {
    const message = `"${words}" comes from ${game}, and the rules of Riftbound have no such thing`;
    return { severity: 'error', code: 'foreign-rule', message, span, label: advice };
  }
  const house =
    typeof write === 'string'
      ? write.replace(/\$(\d)/g, (_, index: string) => groups[Number(index) - 1] ?? '')
      : write(groups);
  const fix = opensSentence(attempt, span.start) ? inCaseOf(words, house) : house;
  const message = `"${words}" is the wording of ${game}; Riftbound has its own`;
  return { severity: 'error', code: 'foreign-wording', message, span, label: `write "${fix}"`, fix };
}

/** Some habits are made of our own words, so one is blamed only if it is strange, at the fault, or the cure. */
export function foreignHabits(attempt: Attempt, fault: Span): Problem[] {
  const { line, names } = attempt;
  const text = blankReminders(written(attempt, line.span));
  const strange = line.words.filter(
    (word) => isStrange(word, names) || word.text === '/' || word.text === '~',
  );
  const declared = line.words.filter(
    (word) => word.name && word.class !== 'LABEL' && !isStrange(word, names),
  );
  // Part of an unknown keyword's name is no habit.
  const bracketed = strange.filter((word) => word.class === 'KEYWORD');
  // `matchAll` copies its pattern, which costs far more than a search.
  const found = HABITS.filter((habit) => text.search(patternOf(habit)) >= 0)
    .flatMap((habit) =>
      [...text.matchAll(patternOf(habit))].map((match) => {
        const start = line.span.start + match.index;
        const groups = match.slice(1).map((group: string | undefined) => group ?? '');
        return problemFor(attempt, habit, groups, { start, end: start + match[0].length });
      }),
    )
    .filter(({ span }) => !declared.some(({ start, end }) => start <= span.start && span.end <= end))
    .filter(({ span }) => !bracketed.some(({ start, end }) => start < span.start && span.end < end))
    .sort((a, b) => a.span.start - b.span.start || b.span.end - a.span.end);
  const apart: Problem[] = [];
  for (const each of found) if (!apart.some(({ span }) => overlaps(span, each.span))) apart.push(each);
  const blamed = apart.filter(
    ({ span }) => strange.some((word) => overlaps(word, span)) || ('unread' in line && overlaps(span, fault)),
  );
  if (blamed.length === apart.length || mends(attempt, blamed)) return blamed;
  return mends(attempt, apart) ? apart : blamed;
}
