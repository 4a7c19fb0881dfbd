/** Several tables as one, since a CSV file holds no more. */
import { labelsOf, type Field } from '../rows/columns.ts';
import { fieldsOf, plainHeadings, type Table } from '../sheets/table.ts';

/** The tables with their rows numbered through, so that a `line` names one row of them all. */
export function numberedThrough(tables: readonly Table[]): Table[] {
  let line = 0;
  return tables.map((table) => ({
    ...table,
    rows: table.rows.map(({ cells }) => ({ cells: [...cells], line: ++line })),
  }));
}

/** The first table's titles and columns, then the columns that only later ones have. Rows keep their `line`. */
export function joinTables(first: Table, others: Table[]): Table {
  const joined: Table = {
    ...first,
    headings: [...first.headings],
    columns: { ...first.columns },
    rows: [...first.rows],
  };
  const known = meaningsOf(first);
  for (const table of others) {
    const fields = fieldsOf(table);
    const places = meaningsOf(table).map((meaning, at) => {
      if (known.includes(meaning)) return known.indexOf(meaning);
      joined.headings.push(table.headings[at] ?? '');
      const field = fields[at];
      if (field && (table.columns[field] || joined.columns[field] === null)) mapLastColumn(joined, field);
      return known.push(meaning) - 1;
    });
    for (const { cells, line } of table.rows) {
      const moved = joined.headings.map(() => '');
      cells.forEach((cell, at) => (moved[places[at] ?? moved.length] = cell));
      joined.rows.push({ cells: moved, line });
    }
  }
  return joined;
}

export function mapLastColumn(table: Table, field: Field): void {
  table.columns[field] = labelsOf(plainHeadings(table.headings)).at(-1) ?? null;
}

/** Equal for the columns of two tables that hold the same thing. */
function meaningsOf(table: Table): string[] {
  const fields = fieldsOf(table);
  return labelsOf(plainHeadings(table.headings)).map((label, at) => {
    const field = fields[at];
    return field
      ? `${field} ${fields.slice(0, at).filter((each) => each === field).length}`
      : `note ${label.toLowerCase()}`;
  });
}
