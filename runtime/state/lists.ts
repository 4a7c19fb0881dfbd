/** Short lists, made with little waste: pushing onto an empty array makes room for seventeen. */
import type { Id } from './state.ts';
import { NOBODY } from './state.ts';

/** Shared, and never changed. */
export const NONE: never[] = [];

/** Lists of one id are asked for so often that they are shared. */
const SINGLES: Id[][] = Array.from({ length: 1024 }, (_, id) => [id]);

export const some = (id: Id | undefined): Id[] =>
  id === undefined || id === NOBODY ? NONE : id < SINGLES.length ? (SINGLES[id] ?? NONE) : [id];

const NUMERALS = SINGLES.map(String);

/** An id as text. */
export const numeral = (id: Id): string => (id < NUMERALS.length ? NUMERALS[id] : undefined) ?? `${id}`;

/** Adds to a list of ids that starts as `NONE`. It is a shared one until it has two, so nothing else may change it. */
export function including(ids: Id[], id: Id): Id[] {
  if (ids.length === 0) return some(id);
  if (ids.length === 1) return [ids[0] ?? NOBODY, id];
  ids.push(id);
  return ids;
}

/** The same, for a list of objects. */
export function adding<Item extends object>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  const first = list[0];
  if (list.length === 1 && first) return [first, item];
  list.push(item);
  return list;
}

/** `includes`, which is a call out of the compiled code. */
export function has(ids: Id[], id: Id): boolean {
  for (const other of ids) if (other === id) return true;
  return false;
}

/** The same, for ids in rising order, as those of the board are. */
export function isAmongSorted(ids: Id[], id: Id): boolean {
  let low = 0;
  for (let high = ids.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((ids[middle] ?? id) < id) low = middle + 1;
    else high = middle;
  }
  return low < ids.length && ids[low] === id;
}

/** The same for words, apart so that each meets one kind of list. */
export function hasWord<Word extends string>(words: readonly Word[], word: Word): boolean {
  for (const other of words) if (other === word) return true;
  return false;
}
