/** A card as named values in text, which can be compared, shown, written to cells and taken from another card. */
import { isUnreadNote, unreadNote, isStandInName } from './drafts.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { FIELDS, type Field } from './columns.ts';

export type ValueKey = Field | `note ${string}`;

export function isField(key: ValueKey): key is Field {
  return !key.startsWith('note ');
}

/** The field's name, or the note's label. */
export function labelOf(key: ValueKey): string {
  return isField(key) ? key : key.slice('note '.length);
}

function ownValue(card: PoolRow, field: Field): string {
  if (field === 'errata') return card.errata ? 'yes' : '';
  if (field === 'name' && isStandInName(card.name)) return '';
  return [card[field] ?? []].flat().join(', ');
}

/** A field that has no value stands for the cell that could not be read, if there was one. */
export function valueOf(card: PoolRow, key: ValueKey): string {
  const { notes = {} } = card;
  const note = (label: string): string => (Object.hasOwn(notes, label) ? (notes[label] ?? '') : '');
  return isField(key) ? ownValue(card, key) || note(unreadNote(key)) : note(labelOf(key));
}

export function noteKeys(cards: readonly PoolRow[]): ValueKey[] {
  const labels = new Set(cards.flatMap(({ notes = {} }) => Object.keys(notes)));
  return [...labels].filter((label) => !isUnreadNote(label)).map((label): ValueKey => `note ${label}`);
}

export function differences(one: PoolRow, other: PoolRow): ValueKey[] {
  return [...FIELDS, ...noteKeys([one, other])].filter((key) => valueOf(one, key) !== valueOf(other, key));
}

/** `card`, with one value as `donor` has it. */
export function withValueOf(donor: PoolRow, key: ValueKey, card: PoolRow): PoolRow {
  const label = isField(key) ? unreadNote(key) : labelOf(key);
  const notes = new Map(Object.entries(card.notes ?? {}));
  const note = valueOf(donor, `note ${label}`);
  if (note === '') notes.delete(label);
  else notes.set(label, note);
  return { ...card, ...(isField(key) && { [key]: donor[key] }), notes: Object.fromEntries(notes) };
}
