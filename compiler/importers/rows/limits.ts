import { Refusal } from './problem.ts';

export const MEGABYTE = 1024 * 1024;

/** Every printing of every official card is 1,500 rows and 2 MB. */
export const IMPORT_LIMITS = {
  fileBytes: 32 * MEGABYTE,
  unpackedBytes: 64 * MEGABYTE,
  rows: 50_000,
  columns: 256,
  cellLength: 10_000,
  nesting: 32,
  number: 9_999,
  deckCards: 1_000,
} as const;

export function checkLimit(amount: number, limit: number, what: string): void {
  if (amount > limit) throw new Refusal('file-too-large', `the file has more than ${limit} ${what}`);
}
