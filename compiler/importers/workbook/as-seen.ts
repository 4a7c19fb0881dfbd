/** A worksheet to the table that its author sees, with a word on whatever only its looks say. */
import { IMPORT_LIMITS } from '../rows/limits.ts';
import type { ImportProblem } from '../rows/problem.ts';
import { isList, labelsOf, matchHeadings, type Field } from '../rows/columns.ts';
import {
  fieldsOf,
  isFilled,
  plainHeadings,
  tableOf,
  type ColumnOptions,
  type Grid,
  type Table,
  type TableRow,
} from '../sheets/table.ts';
import { plainLine } from '../rows/typography.ts';
import type { Cell } from './cells.ts';
import type { Worksheet } from './worksheet.ts';

type Count = (characters: number) => void;

const NUMBERS: (Field | undefined)[] = ['energy', 'power', 'might', 'mightBonus'];

const shortened = (text: string): string => plainLine(text.slice(0, 80));

export function tableAsSeen(
  name: string,
  sheet: Worksheet,
  options: ColumnOptions,
  count: Count,
): { table: Table; problems: ImportProblem[] } {
  fillMerges(sheet, count);
  const table = tableOf(gridOf(sheet, count), options, name);
  nameMergedHeadings(table, sheet);
  const problems = preferVisibleColumns(table, sheet);
  const fields = fieldsOf(table);
  const labels = labelsOf(plainHeadings(table.headings));
  const nameColumn = fields.indexOf('name');
  const cut = new Set<number>();

  for (const [index, cells] of sheet.rows) {
    const line = index + 1;
    const struckName = cells.get(nameColumn)?.text === '' ? cells.get(nameColumn)?.struck : undefined;
    const struck = [...cells].filter(([, cell]) => cell.struck !== '');
    const card = shortened(struckName ?? cells.get(nameColumn)?.text ?? '') || undefined;
    const warn = (code: 'struck-text' | 'hidden-cells', message: string): void =>
      void problems.push({ severity: 'warning', code, message, line, card });
    if (index < table.titles.length) continue;
    if (struckName || (struck.length > 0 && ![...cells.values()].some(({ text }) => isFilled(text)))) {
      warn('struck-text', `${card ? `"${card}"` : 'the row'} is struck through, so it is left out`);
      cut.add(line);
      continue;
    }
    for (const [at, cell] of struck)
      warn(
        'struck-text',
        `"${shortened(cell.struck)}" in the column "${labels[at] ?? at + 1}" is struck through, so it is left out`,
      );
    const row = table.rows[index - table.titles.length - 1];
    if (!row) continue;
    if (sheet.hiddenRows.has(index))
      warn(
        'hidden-cells',
        `row ${line}${card ? `, "${card}",` : ''} is hidden, and is read all the same. Strike it through to leave it out`,
      );
    for (const [at, { text, number, aside }] of cells) {
      // A format may dress a number up, as in "3 pts", or show a zero as a dash.
      if (number !== undefined && NUMBERS.includes(fields[at]) && !/^[+-]?\d+$/.test(text))
        row.cells[at] = number;
      if (aside === undefined || (fields[at] !== 'text' && fields[at] !== 'effectText')) continue;
      const message = `"${shortened(aside)}" is set apart by italics alone, but reminder text needs parentheses. Put them around it, move flavour text to a column of its own, or take the italics off rules text`;
      problems.push({
        severity: 'error',
        code: 'italic-reminder',
        message,
        line,
        card: plainLine(row.cells[nameColumn] ?? ''),
        excerpt: shortened(aside),
      });
    }
  }
  table.rows = joinMergedCards(table, sheet).filter(({ line }) => !cut.has(line));
  for (const range of sheet.struckByRule) {
    const message = `a conditional format may strike through ${shortened(range)}. Such cells are read all the same: strike out by hand what is cut`;
    problems.push({ severity: 'warning', code: 'struck-text', message });
  }
  return { table, problems };
}

/** A merged cell is in each of its rows that holds anything else, and in the first of its columns. */
function fillMerges({ rows, merges }: Worksheet, count: Count): void {
  for (const { top, left, bottom, right } of merges) {
    const cell = rows.get(top)?.get(left);
    for (let index = top; index <= Math.min(bottom, IMPORT_LIMITS.rows); index++) {
      const cells = rows.get(index);
      count(1 + (cells ? cells.size + (cell?.text.length ?? 0) : 0));
      // Some programs keep the values that a merge covers.
      for (const at of cells?.keys() ?? []) if (at >= left && at <= right) cells?.delete(at);
      if (cell) cells?.set(left, cell);
    }
  }
}

function gridOf({ rows }: Worksheet, count: Count): Grid {
  let [height, width] = [0, 0];
  for (const [index, cells] of rows)
    [height, width] = [
      Math.max(height, index + 1),
      Math.max(width, ...[...cells.keys()].map((at) => at + 1)),
    ];
  count(height + rows.size * width);
  const textsOf = (cells: Map<number, Cell>): string[] =>
    Array.from({ length: width }, (_, at) => cells.get(at)?.text ?? '');
  return Array.from({ length: height }, (_, index) => rows.get(index)).map((cells) =>
    cells ? textsOf(cells) : [],
  );
}

/** One heading over several columns numbers them: "Domain", "Domain 2". */
function nameMergedHeadings({ titles, headings }: Table, { merges }: Worksheet): void {
  for (const { top, left, bottom, right } of merges) {
    if (top > titles.length || bottom < titles.length || !headings[left]) continue;
    for (let at = left + 1; at <= Math.min(right, headings.length - 1); at++)
      headings[at] = `${headings[left]} ${at - left + 1}`;
  }
}

/** A hidden column gives a field only when no visible one does. */
function preferVisibleColumns(table: Table, { hiddenColumns }: Worksheet): ImportProblem[] {
  const headings = plainHeadings(table.headings);
  const labels = labelsOf(headings);
  const visible = matchHeadings(
    headings.map((heading, at) => (hiddenColumns.has(at) ? '' : heading)),
    table.columns,
  );
  const all = fieldsOf(table);
  visible.forEach((field, at) => {
    if (
      field &&
      table.columns[field] === undefined &&
      hiddenColumns.has(all.indexOf(field)) &&
      visible.indexOf(field) === at
    )
      table.columns[field] = labels[at] ?? null;
  });
  return fieldsOf(table).flatMap((field, at): ImportProblem[] => {
    const message = `the column "${labels[at]}" is hidden, and is read all the same. Write --column ${field}= to leave it out`;
    const isUnasked = field && hiddenColumns.has(at) && table.columns[field] === undefined;
    return isUnasked
      ? [{ severity: 'warning', code: 'hidden-cells', message, line: table.titles.length + 1 }]
      : [];
  });
}

/** Rows under one merged name are one card, an ability a row, unless they disagree on a value that a card has once. */
function joinMergedCards(table: Table, { merges }: Worksheet): TableRow[] {
  const fields = fieldsOf(table);
  const first = table.titles.length + 1;
  const joined = new Set<TableRow>();
  for (const { top, left, bottom } of merges) {
    if (fields[left] !== 'name' || top < first) continue;
    const [card, ...others] = table.rows.slice(top - first, bottom - first + 1);
    if (!card || others.length === 0) continue;
    const values = fields.map((_, at) => [
      ...new Set([card, ...others].map(({ cells }) => cells[at] ?? '').filter(isFilled)),
    ]);
    if (
      fields.some(
        (field, at) => field && field !== 'effectText' && !isList(field) && (values[at]?.length ?? 0) > 1,
      )
    )
      continue;
    card.cells = values.map((lines) => lines.join('\n'));
    for (const row of others) joined.add(row);
  }
  return table.rows.filter((row) => !joined.has(row));
}
