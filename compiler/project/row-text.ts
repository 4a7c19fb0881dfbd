/** Converts between rows and `.rift` text, for import and export. What a row holds comes back unchanged. */
import { printItems, printNote, quote, separatorOf, tidyName, type TextPart } from '../../grammar/index.ts';
import { DOMAINS } from '../../runtime/abilities/index.ts';
import type { SourceFile } from '../compilation.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { PoolRow } from '../importers/pool-row.ts';
import { spelled } from './card-header.ts';
import { POWER_LETTERS } from './cost.ts';
import { loadFile, type CardDeclaration } from './load.ts';
import { allowedByNote, costSymbols, HEADER_NOTES, isDraftNote } from './row-block.ts';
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

function printText(separator: string, text: string | null): string[] {
  const lines = linesOf(text?.replaceAll('\0', '\ufffd') ?? '');
  return lines.length === 0
    ? []
    : [separator, ...lines.map((line) => (needsEscape(line) ? `\\${line}` : line))];
}

function printCost(row: PoolRow): string[] {
  // Without its Energy there is no cost to write, but the Power should not be lost.
  if (row.energy === null) return row.power ? [printNote('power', String(row.power))] : [];
  const domain = row.domains.length === 1 ? spelled(row.domains[0] ?? '', DOMAINS) : undefined;
  return [
    `cost ${costSymbols(row)
      .join('')
      .replaceAll('[C]', `[${POWER_LETTERS[domain ?? 'own']}]`)}`,
  ];
}

function printNotes(row: PoolRow): string[] {
  return Object.entries(row.notes ?? {}).flatMap(([key, value]) => {
    const allowed = allowedByNote(key, value);
    if (isDraftNote(key, value)) return ['draft'];
    if (allowed.length > 0) return [`allow ${allowed.join(', ')}`];
    return key === HEADER_NOTES.power ? [] : [printNote(key, value)];
  });
}

function printCard(row: PoolRow): string {
  const categories = [...row.supertypes, ...(row.types.length > 0 ? row.types : ['card'])];
  const list = (word: string, items: string[]): string[] =>
    items.length > 0 ? [`${word} ${printItems(items.map(tidyName))}`] : [];
  return [
    `${categories.map((word) => bare(word).toLowerCase() || 'card').join(' ')} ${quote(tidyName(row.name))}`,
    ...list('domain', row.domains),
    ...printCost(row),
    ...(row.might === null ? [] : [`might ${row.might}`]),
    ...(row.mightBonus === null ? [] : [`bonus ${row.mightBonus < 0 ? '' : '+'}${row.mightBonus}`]),
    ...list('tags', row.tags),
    ...(row.id ? [printNote('id', row.id)] : []),
    ...(row.errata ? [printNote('errata', 'true')] : []),
    ...printNotes(row),
    ...printText('---', row.text),
    ...printText('--- effect', row.effectText),
  ].join('\n  ');
}

/** Cards keep their order, except that those of no set come first: a `set` line holds until the next. */
export function rowsToRift(rows: readonly PoolRow[]): string {
  const blocks = ['riftscript 1'];
  let set = '';
  for (const row of [...rows.filter((each) => !each.set), ...rows.filter((each) => each.set)]) {
    if (row.set !== set)
      blocks.push(`set ${quote(row.set)}${bare(row.set) === row.set ? ` ${row.set}` : ''}`);
    set = row.set;
    blocks.push(printCard(row));
  }
  return `${blocks.join('\n\n')}\n`;
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function readText(part: TextPart | undefined): string {
  return linesOf(part?.text ?? '')
    .map((line) => (needsEscape(line) ? line.slice(1) : line))
    .join('\n');
}

function toRow({ header, block, set, draft, allow, notes: written }: CardDeclaration): PoolRow {
  const { id = '', errata, ...others } = written;
  const power = header.cost?.power ?? [];
  const notes = {
    ...others,
    ...(errata !== undefined && errata !== 'true' && { errata }),
    ...(draft && { [HEADER_NOTES.draft]: 'yes' }),
    ...(allow.length > 0 && { [HEADER_NOTES.allow]: allow.join(', ') }),
    ...(power.some((symbol) => symbol !== 'own') && {
      [HEADER_NOTES.power]: power.map((symbol) => `[${POWER_LETTERS[symbol]}]`).join(''),
    }),
  };
  return {
    id,
    name: header.name,
    set: set?.code ?? '',
    types: header.types.map(capitalised),
    supertypes: header.supertypes.map(capitalised),
    domains: header.domains,
    tags: header.tags,
    energy: header.cost?.energy ?? null,
    power: power.length || null,
    might: header.might ?? null,
    mightBonus: header.mightBonus ?? null,
    text: readText(block.rules),
    effectText: readText(block.effect) || null,
    ...(errata === 'true' && { errata: true }),
    ...(Object.keys(notes).length > 0 && { notes }),
  };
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
