/** A grid of cells to pool rows. */
import { checkHeadings, matchHeadings, type ColumnMap } from './columns.ts';
import { addCell, isNothing, readEntries, type Entry } from './entry.ts';
import { unguardFormula } from './formula.ts';
import { checkLimit, IMPORT_LIMITS } from './limits.ts';
import { restoreLines } from './notation.ts';
import type { PoolRow } from './pool-row.ts';
import { cardId, cardName, missingEffects, withSupertypes } from './printings.ts';
import { Refusal, type ImportProblem, type Rows } from './problem.ts';
import { looseKey, plainLine } from './typography.ts';

export type Grid = string[][];

/** How far down the headings may be, under titles and remarks. */
export const HEADING_ROWS = 50;

/** The row that names the most fields, and how many. */
export function findHeadings(grid: Grid, mapped: ColumnMap): { index: number; score: number } {
  const scores = grid
    .slice(0, HEADING_ROWS)
    .map((row) => matchHeadings(row.slice(0, IMPORT_LIMITS.columns), mapped).filter(Boolean).length);
  const score = Math.max(0, ...scores);
  return { index: scores.indexOf(score), score };
}

/** Only the text column is compiled, so a card must not keep its rules in another. */
function textElsewhere({ name: card, types, text, notes = {}, line }: PoolRow): ImportProblem[] {
  const [heading, listed = ''] =
    Object.entries(notes).find(([key]) => /^keywords?$/.test(looseKey(key))) ?? [];
  const lacking = listed
    .split(/[,;\n]/)
    .find(
      (word) =>
        /\p{L}/u.test(word) &&
        !isNothing(word) &&
        !looseKey(text).includes(looseKey(word.replace(/\d/g, ''))),
    );
  const message =
    lacking !== undefined
      ? `"${plainLine(lacking)}" is in the column "${heading}" but not in the text, so the card does not have it`
      : types.includes('Spell') && text === '' && 'this spell has no text, so it does nothing';
  return message ? [{ severity: 'warning', code: 'missing-effect', message, line, card }] : [];
}

export function readTable(grid: Grid, mapped: ColumnMap): Rows {
  checkLimit(grid.length, IMPORT_LIMITS.rows, 'rows');
  const { index, score } = findHeadings(grid, mapped);
  if (score === 0) {
    const message =
      'no row has headings such as Name, Type and Text. Add them, or name yours with --column name=HEADING';
    throw new Refusal('missing-column', message);
  }
  const headings = (grid[index] ?? []).map((heading) => plainLine(unguardFormula(heading)));
  checkLimit(headings.length, IMPORT_LIMITS.columns, 'columns');
  checkHeadings(headings, mapped, index + 1);
  const fields = matchHeadings(headings, mapped);
  const noteNames = headings.map((heading, at) =>
    heading !== '' && headings.indexOf(heading) === at ? heading : `${heading || 'column'} ${at + 1}`,
  );

  const entries: Entry[] = [];
  const problems: ImportProblem[] = [];
  grid.slice(index + 1).forEach((cells, below) => {
    const line = index + below + 2;
    const filled = cells.filter((cell) => cell.trim() !== '');
    if (filled.length === 0 || headings.every((heading, at) => heading === plainLine(cells[at] ?? '')))
      return;
    if (filled.length === 1) {
      const excerpt = plainLine(filled.join().slice(0, 80));
      const message = `the row holds only "${excerpt}", so it is not read as a card`;
      problems.push({ severity: 'warning', code: 'skipped-row', message, line, excerpt });
    } else if (cells.slice(headings.length).some((cell) => cell.trim() !== '')) {
      const message = `the row has ${cells.length} cells for ${headings.length} headings. A cell that holds the separator needs quotes around it`;
      const card = plainLine(cells[fields.indexOf('name')] ?? '') || undefined;
      problems.push({ severity: 'error', code: 'bad-row', message, line, card });
    } else {
      const entry: Entry = { cells: {}, notes: [], line };
      noteNames.forEach((heading, at) => {
        const field = fields[at];
        const cell = unguardFormula(cells[at] ?? '');
        if (field) addCell(entry, field, cell);
        else entry.notes.push([heading, cell]);
      });
      entries.push(entry);
    }
  });

  const read = readEntries(entries);
  const hasLines = entries.some(({ cells }) => /\n|\\n|<br/i.test(String(cells.text)));
  let rows = read.rows.map((row) => ({
    ...row,
    id: cardId(row.id),
    name: cardName(row.name),
    text: hasLines ? row.text : restoreLines(row.text),
  }));
  problems.push(...read.problems, ...rows.flatMap(textElsewhere));
  if (!fields.includes('supertypes') && rows.every((row) => row.supertypes.length === 0)) {
    rows = withSupertypes(rows);
    const count = rows.filter((row) => row.supertypes.length > 0).length;
    const message = `no column holds supertypes, so ${count} of the rows got one from their name and tags`;
    if (count > 0) problems.push({ severity: 'hint', code: 'inferred-supertype', message, line: index + 1 });
  }
  if (!fields.includes('effectText') && !fields.includes('mightBonus'))
    problems.push(...missingEffects(rows));
  return { rows, problems };
}
