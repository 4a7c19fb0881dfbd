/** Finds the habits of other games: as the cause of a line's going wrong, or in a line that compiles. */
import type { Span } from '../../grammar/span.ts';
import type { Problem } from '../model/contract.ts';
import { blankReminders } from '../model/text-hash.ts';
import {
  inCaseOf,
  isStrange,
  mends,
  opensSentence,
  overlaps,
  withoutOverlaps,
  written,
  type Attempt,
} from './attempt.ts';
import { EXAMPLES } from './examples.ts';
import { HABITS, patternOf, type Habit } from './habits.ts';

function problemFor(
  attempt: Attempt,
  { game, write, advice = '' }: Habit,
  groups: string[],
  span: Span,
): Problem {
  const words = written(attempt, span);
  if (game === 'definable')
    return {
      severity: 'error',
      code: 'undefined-word',
      message: `"${words}" has no meaning until your set defines it`,
      span,
      label: advice,
    };
  if (game === 'unworded')
    return {
      severity: 'error',
      code: 'unknown-word',
      message: `"${words}" is not a Riftbound word`,
      span,
      label: advice,
    };
  if (write === undefined) {
    const message = `"${words}" comes from ${game}, and the rules of Riftbound have no such thing`;
    return { severity: 'error', code: 'foreign-rule', message, span, label: advice };
  }
  const house =
    typeof write === 'string'
      ? write.replace(/\$(\d)/g, (_, index: string, at: number) => {
          const group = groups[Number(index) - 1] ?? '';
          // A word that opened the sentence may no longer.
          return at > 0 && words.startsWith(group) ? group.toLowerCase() : group;
        })
      : write(groups);
  const fix = opensSentence(attempt, span.start) ? inCaseOf(words, house) : house;
  const message =
    game === 'shorthand'
      ? `"${words}" is shorthand, which cards do not use`
      : `"${words}" is the wording of ${game}; Riftbound has its own`;
  return { severity: 'error', code: 'foreign-wording', message, span, label: `write "${fix}"`, fix };
}

/** Where the habits are in a line, in order. Longer ones come before those that start at the same word. */
export function habitsIn(attempt: Attempt, habits: Habit[]): Problem[] {
  const { span } = attempt.line;
  const text = blankReminders(written(attempt, span));
  // `matchAll` copies its pattern, which costs far more than a search.
  return habits
    .filter((habit) => text.search(patternOf(habit)) >= 0)
    .flatMap((habit) =>
      [...text.matchAll(patternOf(habit))].map((match) => {
        const start = span.start + match.index;
        const groups = match.slice(1).map((group: string | undefined) => group ?? '');
        return problemFor(attempt, habit, groups, { start, end: start + match[0].length });
      }),
    )
    .sort((a, b) => a.span.start - b.span.start || b.span.end - a.span.end);
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]{3,}/g) ?? [];

let cues: Map<string, Habit[]> | undefined;

/** The habits that have a house wording, by their words that no house wording uses. */
function habitsByCue(): Map<string, Habit[]> {
  const translated = HABITS.filter(({ write }) => write !== undefined);
  const house = HABITS.map(({ write }) => (typeof write === 'string' ? write : ''));
  const ours = new Set(wordsIn([...house, ...EXAMPLES.values()].join(' ')));
  const found = new Map<string, Habit[]>();
  for (const habit of translated) {
    const words = wordsIn(habit.source);
    const own = words.filter((word) => !ours.has(word));
    for (const cue of new Set(own.length > 0 ? own : words.slice(0, 1)))
      for (const form of [cue, `${cue}s`]) found.set(form, [...(found.get(form) ?? []), habit]);
  }
  return found;
}

/** The habits with a house wording that a text may have. Every text is asked, so few patterns may be tried. */
export function likelyHabits(rules: string): Habit[] {
  const known = (cues ??= habitsByCue());
  const cued = new Set<Habit>();
  for (const word of wordsIn(rules)) for (const habit of known.get(word) ?? []) cued.add(habit);
  return [...cued].filter((habit) => rules.search(patternOf(habit)) >= 0);
}

/** Some habits are made of our own words, so one is blamed only if it is strange, at the fault, or the cure. */
export function foreignHabits(attempt: Attempt, fault: Span): Problem[] {
  const { line, names } = attempt;
  const strange = line.words.filter(
    (word) => isStrange(word, names) || word.text === '/' || word.text === '~',
  );
  const declared = line.words.filter(
    (word) => word.name && word.class !== 'LABEL' && !isStrange(word, names),
  );
  // Part of an unknown keyword's name is no habit.
  const bracketed = strange.filter((word) => word.class === 'KEYWORD');
  const apart = withoutOverlaps(
    habitsIn(attempt, HABITS)
      .filter(({ span }) => !line.words.some((word) => word.class === 'COUNTER' && overlaps(word, span)))
      .filter(({ span }) => !declared.some(({ start, end }) => start <= span.start && span.end <= end))
      .filter(({ span }) => !bracketed.some(({ start, end }) => start < span.start && span.end < end)),
  );
  const blamed = apart.filter(
    ({ span }) => strange.some((word) => overlaps(word, span)) || ('unread' in line && overlaps(span, fault)),
  );
  if (blamed.length === apart.length || mends(attempt, blamed)) return blamed;
  return mends(attempt, apart) ? apart : blamed;
}
