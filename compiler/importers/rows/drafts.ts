/** How a card that is not finished keeps what its source says. */
import type { PoolRow } from '../../model/pool-row.ts';
import type { Field } from './columns.ts';

/** A row has no place for some of a header, so these notes stand in. */
export const HEADER_NOTES = { draft: 'draft', allow: 'allow', power: 'power symbols' } as const;

export function isDraftNote(key: string, value: string): boolean {
  return key.toLowerCase() === HEADER_NOTES.draft && /^(?:yes|true|x|1|draft)$/i.test(value.trim());
}

export function isDraft({ notes = {} }: PoolRow): boolean {
  return Object.entries(notes).some(([key, value]) => isDraftNote(key, value));
}

export function asDraft<Row extends PoolRow>(row: Row): Row {
  return isDraft(row) ? row : { ...row, notes: { ...row.notes, [HEADER_NOTES.draft]: 'yes' } };
}

/** The note that keeps a cell which its field cannot hold. */
export function unreadNote(field: Field): string {
  return `unread ${field}`;
}

export function isUnreadNote(key: string): boolean {
  return /^unread (?:name|types|supertypes|domains|tags|energy|power|might|mightBonus|text|effectText)$/.test(
    key,
  );
}

/** A card needs a name to stand in a file. */
export function standInName(count: number): string {
  return `Unnamed ${count}`;
}

export function isStandInName(name: string): boolean {
  return /^Unnamed \d+$/.test(name);
}
