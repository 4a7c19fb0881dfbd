/** Writes a row out as a card block, so that rows and files pass the same checks and get the same messages. */
import {
  quote,
  tidyName,
  type CardBlock,
  type CardField,
  type TextPart,
  type Word,
} from '../../grammar/index.ts';
import { HEADER_NOTES, isDraftNote } from '../importers/rows/drafts.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { LIMITS } from '../model/limits.ts';
import { marksFromNotes } from './hand-marks.ts';

export function rowBlock(given: PoolRow): { block: CardBlock; text: string } {
  const row = marksFromNotes(given);
  let text = '';
  const put = (value: string, after: string, written = value): Word => {
    const span = { start: text.length, end: text.length + written.length };
    text += written + after;
    return { value, span };
  };
  const fields: CardField[] = [];
  const line = <T>(word: string, write: () => T): [T, Word['span']] => {
    const { start } = put(word, ' ').span;
    const written = write();
    text = `${text.replace(/, $/, '')}\n`;
    return [written, { start, end: text.length - 1 }];
  };
  const list = (kind: 'domain' | 'tags', values: string[]): void => {
    if (values.length === 0) return;
    const [items, span] = line(kind, () => values.map((value) => put(tidyName(value), ', ')));
    fields.push({ kind, items, span });
  };
  const number = (kind: 'might' | 'bonus', value: number | null): void => {
    if (value === null) return;
    const [word, span] = line(kind, () => put(String(value), ''));
    fields.push({ kind, amount: { value, span: word.span }, span });
  };
  const part = (separator: string, value: string): TextPart => ({
    separator: put(separator, '\n').span,
    offset: put(value, '\n').span.start,
    text: value,
  });

  const categories = [...row.supertypes, ...row.types].map((word) => put(word, ' '));
  const name = put(tidyName(row.name), '\n', quote(tidyName(row.name)));
  const head = { start: 0, end: name.span.end };
  list('domain', row.domains);
  // Power with no Energy is a cost with a number missing, which the header check reports.
  if (row.energy !== null) {
    const [symbols, span] = line('cost', () => costSymbols(row).map((symbol) => put(symbol, '')));
    fields.push({ kind: 'cost', symbols, span });
  }
  number('might', row.might);
  number('bonus', row.mightBonus);
  list('tags', row.tags);
  for (const [key, value] of Object.entries(row.notes ?? {})) fields.push(...noteField(key, value, head));
  const rules = part('---', row.text);
  const effect = row.effectText ? { effect: part('--- effect', row.effectText) } : {};

  const span = { start: 0, end: text.length };
  return {
    block: { kind: 'card', categories, name, fields, rules, ...effect, span, head, errors: [] },
    text,
  };
}

export function allowedByNote(key: string, value: string): string[] {
  return key.toLowerCase() === HEADER_NOTES.allow ? (value.match(/[\w-]+/g) ?? []) : [];
}

function noteField(key: string, value: string, span: Word['span']): CardField[] {
  const allowed = allowedByNote(key, value);
  if (isDraftNote(key, value)) return [{ kind: 'draft', span }];
  if (allowed.length > 0)
    return [{ kind: 'allow', items: allowed.map((code) => ({ value: code, span })), span }];
  return key === HEADER_NOTES.power ? [] : [{ kind: 'note', key, value, span }];
}

/** The symbols of a row's cost. A count of Power that is no count stays visible, to be refused. */
export function costSymbols(row: PoolRow): string[] {
  const count = row.power ?? 0;
  const noted: string[] = row.notes?.[HEADER_NOTES.power]?.match(/\[[^[\]]*\]/g) ?? [];
  const listed = noted.filter((symbol) => symbol !== '[X]');
  const power =
    Number.isInteger(count) && count >= 0
      ? Array.from({ length: Math.min(count, LIMITS.power + 1) }, (_, index) => listed[index] ?? '[C]')
      : [`[${count} Power]`];
  const energy = `[${row.energy ?? 0}]`;
  if (!noted.includes('[X]')) return [energy, ...power];
  return ['[X]', ...(row.energy ? [energy] : []), ...power];
}
