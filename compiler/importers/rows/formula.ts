/** Spreadsheets run a cell that starts like a formula. An apostrophe before it makes it text. */

const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

export function guardFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Guards a cell as its author wrote it, unless it has its apostrophe already or is only a number or a dash. */
export function asText(cell: string): string {
  return /^(?:'|[+-]\d+(?:\.\d+)?$|-+$)/.test(cell) ? cell : guardFormula(cell);
}

const UNSAVED = '#NO VALUE: =';

/** What stands in a cell whose formula was never calculated. */
export function unsavedFormula(formula: string): string {
  return UNSAVED + formula;
}

/** Why a cell holds no value, if its formula gave none. */
export function formulaFault(cell: string): string | undefined {
  if (cell.startsWith(UNSAVED))
    return 'a formula with no saved value. Open the workbook in a spreadsheet program and save it again';
  const failure = /^#(?:(?:REF|DIV\/0|VALUE|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED)!|NAME\?|N\/A)$/m.exec(
    cell,
  );
  return failure ? `"${failure[0]}", from a formula that failed` : undefined;
}
