/** Suggestions for a word that is nearly one we know. */
import type { Problem } from './contract.ts';
import { nearestWord } from '../messages/spelling.ts';

export function suggestion(
  written: string,
  known: Iterable<string>,
  wrap = (word: string): string => word,
): Pick<Problem, 'label' | 'fix'> {
  const near = nearestWord(written, known);
  return near === undefined ? {} : { label: `did you mean "${wrap(near)}"?`, fix: wrap(near) };
}
