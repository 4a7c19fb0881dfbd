/** The `sheet` blocks of a file: each imported table as it was, which export and the next import start from. */
import {
  parseFile,
  printSheetLine,
  quote,
  type Block,
  type SheetBlock,
  type SheetLine,
  type Span,
} from '../../../grammar/index.ts';
import type { SourceFile } from '../../model/compilation.ts';
import type { ImportOptions } from '../open-file.ts';
import { FIELDS, type ColumnMap } from '../rows/columns.ts';
import type { Table } from '../sheets/table.ts';

export interface KeptSheet {
  /** The name of the file that it came from. */
  file: string;
  /** Whether it was asked for alone, out of a workbook. */
  only: boolean;
  table: Table;
}

const NOTICE = '// As last imported. Export and the next import read this: edit the cards, not these rows.';

export function printKeptSheet({ file, only, table }: KeptSheet): string {
  const line = (word: SheetLine['word'], values: string[]): string => printSheetLine({ word, values });
  return [
    `sheet ${quote(file)}`,
    NOTICE,
    ...(table.name === '' ? [] : [line('tab', [table.name])]),
    ...(only ? [line('only', [])] : []),
    ...(table.separator === ',' ? [] : [line('separator', [table.separator])]),
    ...Object.entries(table.columns).map(([field, label]) =>
      line('column', label ? [field, label] : [field]),
    ),
    ...table.titles.map((cells) => line('title', cells)),
    line('headings', table.headings),
    ...table.rows.map(({ cells }) => line('row', cells)),
  ].join('\n  ');
}

export function keptSheetsOf(blocks: Block[]): (KeptSheet & { block: SheetBlock })[] {
  return blocks.flatMap((block) => {
    if (block.kind !== 'sheet') return [];
    const all = (word: SheetLine['word']): string[][] =>
      block.lines.filter((line) => line.word === word).map(({ values }) => values);
    const columns: ColumnMap = {};
    for (const [name, label = null] of all('column')) {
      const field = FIELDS.find((each) => each === name);
      if (field) columns[field] = label;
    }
    const titles = all('title');
    const table: Table = {
      name: all('tab')[0]?.[0] ?? '',
      separator: /^[;\t|]$/.exec(all('separator')[0]?.[0] ?? '')?.[0] ?? ',',
      columns,
      titles,
      headings: all('headings')[0] ?? [],
      rows: all('row').map((cells, at) => ({ cells, line: titles.length + at + 2 })),
    };
    return [{ file: block.file.value, only: all('only').length > 0, table, block }];
  });
}

export const keptSheetsIn = (files: readonly SourceFile[]): (KeptSheet & { span: Span })[] =>
  files.flatMap(({ text }) =>
    keptSheetsOf(parseFile(text).blocks).map(({ block, ...kept }) => ({ ...kept, span: block.span })),
  );

/** The choices of columns and sheet that earlier imports into `files` made, for importing the file `name`. */
export function rememberedOptions(files: readonly SourceFile[], name: string): ImportOptions {
  const kept = keptSheetsIn(files);
  const own = kept.filter(({ file }) => file === name);
  const remembered: ColumnMap = {};
  for (const { table } of own.length > 0 ? own : kept) Object.assign(remembered, table.columns);
  const [only] = own;
  return { remembered, ...(own.length === 1 && only?.only && { sheet: only.table.name }) };
}
