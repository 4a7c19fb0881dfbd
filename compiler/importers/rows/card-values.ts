/** A card as named values in text, which can be compared, shown, written to cells and taken from another card. */
import { isUnreadNote, unreadNote, isStandInName } from './drafts.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { fieldOfNote } from '../../model/printing.ts';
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

/** "Rarity" and "rarity" are one note, since a file's `rarity` line stands for either. */
export function isSameNote(one: string, other: string): boolean {
  return one === other || (fieldOfNote(one) !== undefined && fieldOfNote(one) === fieldOfNote(other));
}

function labelIn(notes: Record<string, string>, wanted: string): string {
  if (!fieldOfNote(wanted) || Object.hasOwn(notes, wanted)) return wanted;
  return Object.keys(notes).find((label) => isSameNote(label, wanted)) ?? wanted;
}

/** A field that has no value stands for the cell that could not be read, if there was one. */
export function valueOf(card: PoolRow, key: ValueKey): string {
  const { notes = {} } = card;
  const note = (wanted: string): string => {
    const label = labelIn(notes, wanted);
    return Object.hasOwn(notes, label) ? (notes[label] ?? '') : '';
  };
  return isField(key) ? ownValue(card, key) || note(unreadNote(key)) : note(labelOf(key));
}

export function noteKeys(cards: readonly PoolRow[]): ValueKey[] {
  const labels = new Set(cards.flatMap(({ notes = {} }) => Object.keys(notes)));
  const isTwin = (label: string, at: number, all: string[]): boolean => {
    const first = fieldOfNote(label) && all.slice(0, at).find((each) => isSameNote(each, label));
    return !!first && !cards.some(({ notes = {} }) => first in notes && label in notes);
  };
  return [...labels]
    .filter((label, at, all) => !isUnreadNote(label) && !isTwin(label, at, all))
    .map((label): ValueKey => `note ${label}`);
}

export function differences(one: PoolRow, other: PoolRow): ValueKey[] {
  return [...FIELDS, ...noteKeys([one, other])].filter((key) => valueOf(one, key) !== valueOf(other, key));
}

/** `card`, with one value as `donor` has it. */
export function withValueOf(donor: PoolRow, key: ValueKey, card: PoolRow): PoolRow {
  const label = isField(key) ? unreadNote(key) : labelIn(card.notes ?? {}, labelOf(key));
  const notes = new Map(Object.entries(card.notes ?? {}));
  const note = valueOf(donor, `note ${label}`);
  if (note === '') notes.delete(label);
  else notes.set(label, note);
  return { ...card, ...(isField(key) && { [key]: donor[key] }), notes: Object.fromEntries(notes) };
}
