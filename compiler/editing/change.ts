import type { Span } from '../../grammar/span.ts';

/** The one replacement that makes `text` of `old`. */
export function changeBetween(old: string, text: string): Span & { text: string } {
  const shortest = Math.min(old.length, text.length);
  let [start, tail] = [0, 0];
  while (start < shortest && old[start] === text[start]) start++;
  while (tail < shortest - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  // It never parts the two halves of a character.
  if (/[\ud800-\udbff]/.test(old.charAt(start - 1))) start--;
  if (/[\udc00-\udfff]/.test(old.charAt(old.length - tail))) tail--;
  return { start, end: old.length - tail, text: text.slice(start, text.length - tail) };
}
