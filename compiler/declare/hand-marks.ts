/** `by hand:` is no printed word. A row has its text without the mark, and a note that repeats the marked lines. */
import { BY_HAND } from '../../grammar/index.ts';
import type { PoolRow } from '../model/pool-row.ts';

const NOTES = [
  ['text', 'by hand'],
  ['effectText', 'effect by hand'],
] as const;
const BETWEEN = ' | ';

export const withoutMarks = (text: string): string => text.replace(BY_HAND, '');

const isMarked = (line: string): boolean => line.search(BY_HAND) >= 0 && withoutMarks(line).trim() !== '';

const wordsOf = (line: string): string[] => line.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [line.trim()];

/** From 0 to 1, and 2 for the very same line. */
function likeness(line: string, noted: string): number {
  if (line.trim() === noted) return 2;
  const [one, other] = [new Set(wordsOf(line)), new Set(wordsOf(noted))];
  return (2 * [...one].filter((word) => other.has(word)).length) / (one.size + other.size);
}

const LEAST_LIKENESS = 0.5;
/** More lines than any card has. It bounds the work that a strange sheet can ask for. */
const MOST_LINES = 100;

/** Takes the marks out of a row's texts, into its notes. */
export function marksToNotes(row: PoolRow): PoolRow {
  let result = row;
  for (const [field, label] of NOTES) {
    const lines = row[field]?.split('\n') ?? [];
    const marked = lines.filter(isMarked).map((line) => withoutMarks(line).replaceAll('|', '/'));
    if (marked.length === 0) continue;
    result = {
      ...result,
      [field]: lines.map((line) => (isMarked(line) ? withoutMarks(line) : line)).join('\n'),
      notes: { ...result.notes, [label]: [...marked, row.notes?.[label] ?? []].flat().join(BETWEEN) },
    };
  }
  return result;
}

/** Puts them back. A mark follows its line when that is moved or reworded, and what fits no line stays a note. */
export function marksFromNotes(row: PoolRow): PoolRow {
  let result = row;
  for (const [field, label] of row.notes ? NOTES : []) {
    const key = Object.keys(row.notes ?? {}).find((each) => each.toLowerCase() === label);
    if (key === undefined) continue;
    const { [key]: note = '', ...notes } = result.notes ?? {};
    const lines = row[field]?.split(/\r\n?|\n/) ?? [];
    const noted = note.split(BETWEEN).map((each) => each.trim());
    const pairs = noted
      .slice(0, MOST_LINES)
      .flatMap((words, nth) =>
        lines
          .slice(0, MOST_LINES)
          .map((line, at) => ({ nth, at, score: likeness(withoutMarks(line), words) })),
      )
      .filter(({ at, score }) => score >= LEAST_LIKENESS && lines[at]?.trim())
      .sort((one, other) => other.score - one.score);
    const [placed, marked] = [new Set<number>(), new Set<number>()];
    for (const { nth, at } of pairs) {
      if (placed.has(nth) || marked.has(at)) continue;
      placed.add(nth);
      marked.add(at);
    }
    if (placed.size === 0) continue;
    const rest = noted.filter((_, nth) => !placed.has(nth)).join(BETWEEN);
    result = {
      ...result,
      [field]: lines
        .map((line, at) => (marked.has(at) && !isMarked(line) ? `by hand: ${line.trim()}` : line))
        .join('\n'),
      notes: { ...notes, ...(rest && { [key]: rest }) },
    };
  }
  return result;
}
