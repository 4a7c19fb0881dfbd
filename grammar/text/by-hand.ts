/** A line that is marked `by hand:` is not read, but for a trigger or a cost that opens it. */
import type { Word } from './lexer.ts';
import type { Line, Step } from './tree.ts';

const MARK = ['by', 'hand', ':'];
const OPENERS = new Set([',', ':', '[>]', '—']);

/** Finds the mark at the start of each line of a text. */
export const BY_HAND = /(?<=^[ \t]*)by hand:[ \t]*/gim;

export const isByHand = (words: Word[]): boolean =>
  words.length > MARK.length && MARK.every((text, index) => words[index]?.text === text);

/** What the line could be read as, with one word for all that is left unread: the longest opening first, and last none. */
export function openingsOf(text: string, marked: Word[]): Word[][] {
  const words = marked.slice(MARK.length);
  const [start, end] = [words[0]?.start ?? 0, words.at(-1)?.end ?? 0];
  const name = text.slice(start, end).replace(/\s*\n\s*/g, '\n');
  const rest = (from: number): Word => ({
    start: words[from]?.start ?? end,
    end,
    text: '<unread>',
    class: 'UNREAD',
    name,
  });
  const lengths = words.slice(0, 40).flatMap((word, index) => (OPENERS.has(word.text) ? index + 1 : []));
  return [...lengths.toReversed(), 0].map((length) => [...words.slice(0, length), rest(length)]);
}

const isUnread = ([step, ...rest]: Step[]): boolean =>
  rest.length === 0 && step?.clause.kind === 'action' && step.clause.action.kind === 'byHand';

/** Whether all that was read is when the line happens, and none of what it does. */
export function readsOnlyOpening(line: Line): boolean {
  if (line.kind === 'governed') return readsOnlyOpening(line.line);
  const [steps = [], ...more] = line.kind === 'paragraph' || line.kind === 'activated' ? line.sentences : [];
  const [first] = steps;
  return (
    more.length === 0 &&
    (isUnread(steps) || (steps.length === 1 && first?.clause.kind === 'when' && isUnread(first.clause.steps)))
  );
}
