/** Spreadsheets run a cell that starts like a formula. An apostrophe before it makes it text. */

const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/;

export function guardFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
