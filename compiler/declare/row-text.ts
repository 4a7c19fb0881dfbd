/** Converts between rows and `.rift` text, for import and export. What a row holds comes back unchanged. */
import {
  isCardWord,
  UNTYPED,
  printItems,
  printNote,
  printValue,
  quote,
  separatorOf,
  tidyName,
  type CardField,
  type TextPart,
} from '../../grammar/index.ts';
import { DOMAINS, SUPERTYPES } from '../../runtime/abilities/index.ts';
import type { SourceFile } from '../model/compilation.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { HEADER_NOTES, isDraftNote, unreadNote } from '../importers/rows/drafts.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { fieldOfNote, isCollectorNumber, NOTED_FIELDS } from '../model/printing.ts';
import { spelled } from './card-header.ts';
import { POWER_LETTERS } from '../model/cost.ts';
import { marksFromNotes, marksToNotes } from './hand-marks.ts';
import { loadFile, type CardDeclaration } from './load.ts';
import { allowedByNote, costSymbols } from './row-block.ts';
import { aboutDraft, diagnose } from './source.ts';

/** One word that lexes as one word. */
function bare(text: string): string {
  return text.trim().replace(/[^\p{L}\p{N}_.-]+/gu, '-');
}

/** A line of text that would read as a comment or a separator gets a backslash. */
function needsEscape(line: string): boolean {
  const unescaped = line.replace(/^\\+/, '');
  return unescaped.startsWith('//') || separatorOf(unescaped) !== undefined;
}

function linesOf(text: string): string[] {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
}

export function printText(separator: string, text: string | null): string[] {
  const lines = linesOf(text?.replaceAll('\0', '\ufffd') ?? '');
  return lines.length === 0
    ? []
    : [separator, ...lines.map((line) => (needsEscape(line) ? `\\${line}` : line))];
}

function printCost(row: PoolRow): string[] {
  // Without its Energy there is no cost to write, but the Power should not be lost.
  if (row.energy === null) return row.power ? [printNote(unreadNote('power'), String(row.power))] : [];
  const domain = row.domains.length === 1 ? spelled(row.domains[0] ?? '', DOMAINS) : undefined;
  return [
    `cost ${costSymbols(row)
      .join('')
      .replaceAll('[C]', `[${POWER_LETTERS[domain ?? 'own']}]`)}`,
  ];
}

function printNotes(row: PoolRow): [CardPart, string[]][] {
  return Object.entries(row.notes ?? {}).flatMap(([key, value]): [CardPart, string[]][] => {
    const allowed = allowedByNote(key, value);
    if (isDraftNote(key, value)) return [['draft', ['draft']]];
    if (allowed.length > 0) return [['allow', [`allow ${allowed.join(', ')}`]]];
    return key === HEADER_NOTES.power && row.energy !== null
      ? []
      : [[partOfNote(key), [printNoted(key, value)]]];
  });
}

/** A note is written as the field that it stands for, if reading that gives the very same note back. */
function printNoted(label: string, value: string): string {
  const field = fieldOfNote(label);
  const fits = field === 'number' ? isCollectorNumber(value) : value !== '' && value === tidyName(value);
  return field && label === NOTED_FIELDS[field] && fits ? printValue(field, value) : printNote(label, value);
}

function partOfNote(label: string): CardPart {
  return fieldOfNote(label) ?? `note ${label}`;
}

export function partOf(field: CardField): CardPart {
  return field.kind === 'note' ? partOfNote(field.key) : field.kind;
}

/** What can be rewritten in a card without touching the rest. */
export type CardPart = 'head' | Exclude<CardField['kind'], 'note'> | `note ${string}` | 'rules' | 'effect';

/** The lines of each part of a card, in order and without indentation. */
export function printParts(given: PoolRow): Map<CardPart, string[]> {
  const row = marksFromNotes(given);
  const words = [...row.supertypes, ...row.types].map((word) => bare(word).toLowerCase()).filter(Boolean);
  const categories = isCardWord(words[0] ?? '') ? words : [UNTYPED, ...words];
  const list = (word: string, items: string[]): string[] =>
    items.length > 0 ? [`${word} ${printItems(items.map(tidyName))}`] : [];
  const parts: [CardPart, string[]][] = [
    ['head', [`${categories.join(' ')} ${quote(tidyName(row.name))}`]],
    ['domain', list('domain', row.domains)],
    [row.energy === null ? `note ${unreadNote('power')}` : 'cost', printCost(row)],
    ['might', row.might === null ? [] : [`might ${row.might}`]],
    ['bonus', row.mightBonus === null ? [] : [`bonus ${row.mightBonus < 0 ? '' : '+'}${row.mightBonus}`]],
    ['tags', list('tags', row.tags)],
    ['number', row.id ? [printNoted(NOTED_FIELDS.number, row.id)] : []],
    ['note errata', row.errata ? [printNote('errata', 'true')] : []],
    ...printNotes(row),
    ['rules', printText('---', row.text)],
    ['effect', printText('--- effect', row.effectText)],
  ];
  const printed = new Map<CardPart, string[]>();
  for (const [part, lines] of parts)
    if (lines.length > 0) printed.set(part, [...(printed.get(part) ?? []), ...lines]);
  return printed;
}

export function printCard(row: PoolRow): string {
  return [...printParts(row).values()].flat().join('\n  ');
}

export function printSet(set: string): string {
  return `set ${quote(set)}${bare(set) === set ? ` ${set}` : ''}`;
}

/** Cards keep their order, except that those of no set come first: a `set` line holds until the next. */
export function rowsToRift(rows: readonly PoolRow[]): string {
  const blocks = ['riftscript 1'];
  let set = '';
  for (const row of [...rows.filter((each) => !each.set), ...rows.filter((each) => each.set)]) {
    if (row.set !== set) blocks.push(printSet(row.set));
    set = row.set;
    blocks.push(printCard(row));
  }
  return `${blocks.join('\n\n')}\n`;
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function readText(part: TextPart | undefined): string {
  return linesOf(part?.text ?? '')
    .map((line) => (needsEscape(line) ? line.slice(1) : line))
    .join('\n');
}

/** A word that is no type or domain stays in the row, for the compiler to report there too. */
export function toRow({ header, block, set, draft, allow, notes: written }: CardDeclaration): PoolRow {
  const { id = '', errata, ...others } = written;
  const power = header.cost?.power ?? [];
  const powerAlone = !header.cost && /^\d+$/.exec(others[unreadNote('power')] ?? '')?.[0];
  if (powerAlone) delete others[unreadNote('power')];
  const categories = [...new Set(block.categories.map(({ value }) => value.toLowerCase()))].filter(
    (word) => word !== UNTYPED,
  );
  const domains = block.fields.flatMap((field) => (field.kind === 'domain' ? field.items : []));
  const amount = (kind: 'might' | 'bonus'): number | null =>
    block.fields.flatMap((field) => (field.kind === kind ? [field.amount.value] : [])).at(-1) ?? null;
  const symbols = [
    ...(header.cost?.variable ? ['X'] : []),
    ...(power.some((symbol) => symbol !== 'own') ? power.map((symbol) => POWER_LETTERS[symbol]) : []),
  ];
  const notes = {
    ...others,
    ...(errata !== undefined && errata !== 'true' && { errata }),
    ...(draft && { [HEADER_NOTES.draft]: 'yes' }),
    ...(allow.length > 0 && { [HEADER_NOTES.allow]: allow.join(', ') }),
    ...(symbols.length > 0 && { [HEADER_NOTES.power]: symbols.map((letter) => `[${letter}]`).join('') }),
  };
  return marksToNotes({
    id,
    name: header.name,
    set: set?.code ?? '',
    types: categories.filter((word) => !spelled(word, SUPERTYPES)).map(capitalised),
    supertypes: categories.filter((word) => spelled(word, SUPERTYPES)).map(capitalised),
    domains: [...new Set(domains.map(({ value }) => spelled(value, DOMAINS) ?? value))],
    tags: header.tags,
    energy: header.cost?.energy ?? null,
    power: power.length || Number(powerAlone) || null,
    might: amount('might'),
    mightBonus: amount('bonus'),
    text: readText(block.rules),
    effectText: readText(block.effect) || null,
    ...(errata === 'true' && { errata: true }),
    ...(Object.keys(notes).length > 0 && { notes }),
  });
}

/** The cards of a file as rows. Text is not compiled; the diagnostics are about the layout and the headers. */
export function riftToRows(file: SourceFile): { rows: PoolRow[]; diagnostics: Diagnostic[] } {
  const { source, cards, problems } = loadFile(file);
  const diagnostics = [
    ...problems.map((problem) => diagnose(source, problem)),
    ...cards.flatMap((card) =>
      card.problems
        .map((problem) => diagnose(source, problem, card.name))
        .map((each) => (card.draft ? aboutDraft(each) : each)),
    ),
  ];
  return { rows: cards.map(toRow), diagnostics: diagnostics.sort((a, b) => a.line - b.line) };
}
