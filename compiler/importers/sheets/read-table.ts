/** A table to pool rows. */
import { addCell, isNothing, readEntries, type Entry } from '../rows/entry.ts';
import { restoreLines } from '../rows/notation.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { cardId, missingEffects, withSupertypes } from '../rows/printings.ts';
import { Refusal, type ImportProblem, type Rows } from '../rows/problem.ts';
import { looseKey, plainLine } from '../rows/typography.ts';
import { checkHeadings, hasOwnHeadings, labelsOf, columnOption, OWN_HEADINGS } from '../rows/columns.ts';
import { formulaFault, unguardFormula } from '../rows/formula.ts';
import { likelyColumns, type Candidates } from './likely-columns.ts';
import { fieldsOf, isFilled, plainHeadings, type Table } from './table.ts';

/** Whether the source may have lost its line breaks: no text has one, and we did not write the table. */
export function lacksLineBreaks(table: Table): boolean {
  const texts = fieldsOf(table).flatMap((field, at) => (field === 'text' ? [at] : []));
  const hasLines = table.rows.some(({ cells }) => {
    const filled = texts.map((at) => cells[at] ?? '').filter((cell) => !isNothing(cell));
    return filled.length > 1 || filled.some((cell) => /\n|\\n|<br/i.test(cell));
  });
  return !hasLines && !hasOwnHeadings(table.headings);
}

export function readTable(table: Table): Rows {
  const fields = fieldsOf(table);
  const line = table.titles.length + 1;
  const candidates = likelyColumns(table);
  if (table.headings.length === 0) throw new Refusal('missing-column', 'the sheet is empty');
  checkHeadings(plainHeadings(table.headings), table.columns, line, candidates);

  const { entries, problems } = entriesOf(table);
  const read = readEntries(entries);
  const guessesLines = lacksLineBreaks(table);
  const guessed: PoolRow[] = [];
  let rows = read.rows.map((row) => {
    const text = guessesLines ? restoreLines(row.text) : row.text;
    if (text !== row.text) guessed.push(row);
    return { ...row, id: cardId(row.id), text };
  });
  if (!fields.includes('supertypes') && rows.every((row) => row.supertypes.length === 0)) {
    rows = withSupertypes(rows);
    const count = rows.filter((row) => row.supertypes.length > 0).length;
    const message = `no column holds supertypes, so ${count} of the rows got one from their name and tags`;
    if (count > 0) problems.push({ severity: 'hint', code: 'inferred-supertype', message, line });
  }
  const whole = rows.filter((row) => !row.incomplete);
  return {
    rows,
    problems: [
      ...unmappedColumns(table, candidates, rows),
      ...problems,
      ...read.problems,
      ...guessedLines(guessed),
      ...whole.flatMap(textElsewhere),
      ...(fields.includes('effectText') || fields.includes('mightBonus') ? [] : missingEffects(whole)),
    ],
  };
}

function entriesOf(table: Table): { entries: Entry[]; problems: ImportProblem[] } {
  const headings = plainHeadings(table.headings);
  const fields = fieldsOf(table);
  const labels = labelsOf(headings);
  const entries: Entry[] = [];
  const problems: ImportProblem[] = [];
  for (const { cells, line } of table.rows) {
    const filled = cells.filter(isFilled);
    if (filled.length === 0 || headings.every((heading, at) => heading === plainLine(cells[at] ?? '')))
      continue;
    const entry: Entry = { cells: {}, notes: [], line };
    const card = plainLine((cells[fields.indexOf('name')] ?? '').slice(0, 200)) || undefined;
    if (filled.length === 1) {
      const excerpt = plainLine(filled.join().slice(0, 80));
      const isIdea = ['name', 'text'].includes(fields[cells.findIndex(isFilled)] ?? '');
      const message = `the row holds only "${excerpt}", so it is ${isIdea ? 'no card yet' : 'not read as a card'}`;
      const problem: ImportProblem = { severity: 'warning', code: 'skipped-row', message, line, excerpt };
      if (!isIdea) {
        problems.push(problem);
        continue;
      }
      entry.fault = problem;
    } else if (cells.slice(headings.length).some(isFilled)) {
      const message = `the row has ${cells.length} cells for ${headings.length} headings. A cell that holds the separator needs quotes around it`;
      entry.fault = { severity: 'error', code: 'bad-row', message, line, card };
    }
    cells.forEach((written, at) => {
      const [field, label = `column ${at + 1}`, cell] = [fields[at], labels[at], unguardFormula(written)];
      if (field) addCell(entry, field, cell);
      else entry.notes.push([label, cell]);
      const fault = (!field || field === 'id' || field === 'set') && formulaFault(cell);
      if (fault)
        problems.push({
          severity: 'warning',
          code: 'bad-cell',
          message: `the column "${label}" holds ${fault}`,
          line,
          card,
        });
    });
    entries.push(entry);
  }
  return { entries, problems };
}

/** A field that every card goes without, beside a column that looks like it. */
function unmappedColumns(table: Table, candidates: Candidates, rows: PoolRow[]): ImportProblem[] {
  const lacking = (['domains', 'energy', 'power', 'might', 'mightBonus', 'tags'] as const).filter(
    (field) =>
      candidates[field] &&
      table.columns[field] !== null &&
      rows.every((row) => [row[field] ?? []].flat().length === 0),
  );
  return lacking.map((field) => ({
    severity: 'warning',
    code: 'unmapped-column',
    message: `no column gives the cards' ${field === 'domains' ? 'domain' : OWN_HEADINGS[field]}. It may be "${candidates[field]?.slice(0, 4).join('" or "')}": write ${columnOption(field, candidates[field]?.[0])}, or --column ${field}= if there is none`,
    line: table.titles.length + 1,
  }));
}

function guessedLines(rows: PoolRow[]): ImportProblem[] {
  const lines =
    rows
      .slice(0, 10)
      .map(({ line }) => line)
      .join(', ') + (rows.length > 10 ? ` and ${rows.length - 10} more` : '');
  const message = `no text has a line break, so abilities were put on lines of their own in ${rows.length === 1 ? 'row' : 'rows'} ${lines}`;
  return rows.length > 0 ? [{ severity: 'hint', code: 'guessed-lines', message, line: rows[0]?.line }] : [];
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
