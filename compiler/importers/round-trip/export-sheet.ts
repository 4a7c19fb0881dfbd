/** Cards to a spreadsheet or a pool file, with a list of what that cannot hold. */
import { WORD_SORTS, type WordSort } from '../../../grammar/file/tree.ts';
import { pluralOf } from '../../../grammar/text/inflection.ts';
import { parseFile, type CardField, type FileTree } from '../../../grammar/index.ts';
import type { SourceFile } from '../../model/compilation.ts';
import type { Diagnostic } from '../../model/diagnostic.ts';
import { riftToRows } from '../../declare/row-text.ts';
import { labelOf } from '../rows/card-values.ts';
import { exportJson, ownTable } from '../export-cards.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { printTable } from '../sheets/print-table.ts';
import { fieldsOf, isFilled, type Table } from '../sheets/table.ts';
import { asInFile } from './arrival.ts';
import { keptSheetsOf } from './kept-sheets.ts';
import { arrive, type ImportedFile } from './to-rift.ts';
import { misreadings, updatedTable, type Updated } from './update-table.ts';

export interface ExportOptions {
  format: 'csv' | 'tsv' | 'json';
  /** The one sheet of an imported workbook to write. JSON takes no notice of it. */
  sheet?: string | undefined;
}

export interface Loss {
  kind:
    | 'keyword'
    | WordSort
    | 'rewrite'
    | 'deck'
    | 'scenario'
    | 'tags'
    | 'comment'
    | 'review'
    | 'art'
    | 'set'
    | 'sheet'
    | 'value'
    | 'cell';
  /** The blocks, sheets or cards concerned. For comments, the files. */
  names: string[];
  /** A whole sentence. */
  message: string;
}

export interface Exported {
  text: string;
  cards: PoolRow[];
  losses: Loss[];
  /** About the layout and the headers of the `.rift` files, but for drafts. */
  diagnostics: Diagnostic[];
  /** Why nothing was exported. */
  refusal?: string;
}

export interface ExportedWorkbook extends Omit<Exported, 'text'> {
  bytes: Uint8Array<ArrayBuffer>;
}

type Files = readonly (SourceFile | ImportedFile)[];

/** Cards that came from a spreadsheet go back under its headings and in its order. */
export function exportCards(files: Files, { format, sheet }: ExportOptions): Exported {
  const { kept, ...all } = readAll(files);
  if (format === 'json') return { text: exportJson(all.cards), ...all };
  const { tables, ...exported } = tabulate(all, kept, sheet, 'joined');
  const [table] = tables;
  const separator = format === 'tsv' ? '\t' : table?.separator === ';' ? ';' : ',';
  return { text: table ? printTable({ ...table, separator }) : '', ...exported };
}

/** The same as an xlsx workbook, in which each imported sheet is a sheet again. New cards end the first. */
export async function exportWorkbook(
  files: Files,
  { sheet }: Pick<ExportOptions, 'sheet'> = {},
): Promise<ExportedWorkbook> {
  const { kept, ...all } = readAll(files);
  const { tables, ...exported } = tabulate(all, kept, sheet, 'apart');
  const { writeWorkbook } = await import('../workbook/write-workbook.ts');
  return { bytes: tables.length > 0 ? writeWorkbook(tables) : new Uint8Array(), ...exported };
}

type Account = Omit<Exported, 'text'>;

function readAll(files: Files): Account & { kept: Table[] } {
  const read = files.map((file) => ('text' in file ? readSource(file) : readImported(file)));
  return {
    cards: read.flatMap(({ rows }) => rows),
    kept: read.flatMap(({ tables }) => tables),
    losses: lostBlocks(read.flatMap(({ tree }, at) => (tree ? [{ name: files[at]?.name ?? '', tree }] : []))),
    diagnostics: read.flatMap((each) => each.diagnostics).filter(({ draft }) => !draft),
  };
}

function underOwnHeadings(cards: PoolRow[]): Updated {
  const table = ownTable(cards);
  const placed = cards.map((card, at) => ({ card, rows: table.rows.slice(at, at + 1) }));
  return { table, placed, corrected: [] };
}

function tabulate(
  { cards, diagnostics, losses: earlier }: Account,
  kept: Table[],
  sheet: string | undefined,
  manner: 'joined' | 'apart',
): Account & { tables: Table[] } {
  const wanted = kept.flatMap(({ name }, at) =>
    sheet === undefined || name.toLowerCase() === sheet.toLowerCase() ? [at] : [],
  );
  if (wanted.length === 0 && sheet !== undefined) {
    const names = kept.map(({ name }) => name).filter(Boolean);
    const refusal = `no sheet "${sheet}" was imported${names.length > 0 ? `, only ${listed(names)}` : ''}`;
    return { tables: [], cards: [], losses: [], diagnostics, refusal };
  }
  const updated = (manner === 'joined' ? [wanted] : wanted.map((at) => [at])).flatMap(
    (group, nth) =>
      updatedTable(kept, cards, (at) => group.includes(at), sheet === undefined && nth === 0) ?? [],
  );
  const sheets = updated.length > 0 ? updated : [underOwnHeadings(cards)];
  const written = new Set(sheets.flatMap(({ placed }) => placed.map(({ card }) => card)));
  const hasSets = (table: Table): boolean => fieldsOf(table).includes('set');
  const setless = sheets.flatMap(({ table, placed }) => (hasSets(table) ? [] : placed));
  const misread = sheets.flatMap(({ table, placed }) =>
    misreadings(table, placed).flatMap(({ entry, keys }) =>
      keys
        .filter((key) => key !== 'set' || hasSets(table))
        .map((key) => `${entry.card.name}: ${labelOf(key)}`),
    ),
  );
  const isJoined = manner === 'joined' && sheet === undefined && kept.length > 1;
  const hasTitles = kept.slice(1).some(({ titles }) => titles.flat().some(isFilled));
  const losses = [
    ...earlier,
    ...loss(
      'sheet',
      isJoined ? kept.map(({ name }, at) => name || `sheet ${at + 1}`) : [],
      (names) =>
        `The file holds one table, so ${names} are joined${hasTitles ? ', without the later titles' : ''}.`,
    ),
    ...loss(
      'sheet',
      cards.filter((card) => !written.has(card)).map(({ name }) => name),
      (names) => `Not exported, since they are not from that sheet: ${names}.`,
    ),
    ...loss(
      'set',
      [...new Set(setless.map(({ card }) => card.set).filter(Boolean))],
      (names) => `The sheet has no column for the set ${names}.`,
    ),
    ...loss(
      'cell',
      sheets.flatMap(({ corrected }) => corrected.map(({ card }) => card.name)),
      (names) => `So that they are read back rightly, cells are spelt out for ${names}.`,
    ),
    ...loss(
      'value',
      misread,
      (names) => `A cell cannot hold these as they are, so they would be read back otherwise: ${names}.`,
    ),
  ];
  return { tables: sheets.map(({ table }) => table), cards: [...written], losses, diagnostics };
}

interface Read {
  rows: PoolRow[];
  tables: Table[];
  diagnostics: Diagnostic[];
  tree?: FileTree;
}

function readSource(file: SourceFile): Read {
  const tree = parseFile(file.text);
  return { ...riftToRows(file), tables: keptSheetsOf(tree.blocks).map(({ table }) => table), tree };
}

function readImported(file: ImportedFile): Read {
  const { tables } = file.imported;
  const { cards } = arrive(file);
  return { rows: tables.length > 0 ? cards.map(asInFile) : cards, tables, diagnostics: [] };
}

function listed(names: string[]): string {
  const shown = names
    .slice(0, 5)
    .map((name) => `"${name}"`)
    .join(', ');
  return names.length > 5 ? `${shown} and ${names.length - 5} more` : shown;
}

function loss(kind: Loss['kind'], names: string[], say: (names: string) => string): Loss[] {
  return names.length > 0 ? [{ kind, names, message: say(listed(names)) }] : [];
}

function lostBlocks(files: { name: string; tree: FileTree }[]): Loss[] {
  const blocks = files.flatMap(({ tree }) => tree.blocks);
  const named = (['keyword', ...WORD_SORTS, 'rewrite', 'deck', 'scenario'] as const).flatMap((kind) => {
    const names = blocks.flatMap((block) =>
      'name' in block && ((block.kind === 'keyword' && block.sort) || block.kind) === kind
        ? [block.name.value]
        : [],
    );
    return loss(
      kind,
      names,
      (all) => `Not exported: ${names.length} ${names.length === 1 ? kind : pluralOf(kind)} (${all}).`,
    );
  });
  const tags = blocks.flatMap((block) => (block.kind === 'tags' ? block.tags.map(({ value }) => value) : []));
  const sets = blocks.flatMap((block) =>
    block.kind === 'set' && block.code && block.code.value !== block.name.value ? [block.name.value] : [],
  );
  const commented = files.filter(({ tree }) => {
    const sheets = tree.blocks.filter(({ kind }) => kind === 'sheet');
    return tree.comments.some(
      ({ start }) => !sheets.some(({ span }) => span.start <= start && start < span.end),
    );
  });
  const cardsWith = (...kinds: CardField['kind'][]): string[] =>
    blocks.flatMap((block) =>
      block.kind === 'card' && block.fields.some(({ kind }) => kinds.includes(kind))
        ? [block.name.value]
        : [],
    );
  return [
    ...named,
    ...loss(
      'review',
      cardsWith('approved', 'comment'),
      (all) => `Not exported: the approvals and comments of ${all}.`,
    ),
    ...loss('art', cardsWith('art'), (all) => `Not exported: the art of ${all}.`),
    ...loss('tags', tags, (all) => `Not exported: the declared tags ${all}.`),
    ...loss(
      'comment',
      commented.map(({ name }) => name),
      (all) => `Not exported: the comments in ${all}.`,
    ),
    ...loss('set', [...new Set(sets)], (all) => `Not exported: the full name of the set ${all}.`),
  ];
}
