/** Diagnostics on the terminal. */
import { renderDiagnostic, type Diagnostic } from '../compiler/index.ts';
import { EXIT, type ExitCode } from './failure.ts';
import { counted } from './terminal.ts';

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

export function exitCodeOf(diagnostics: Diagnostic[]): ExitCode {
  return diagnostics.some(isError) ? EXIT.faulty : EXIT.fine;
}

export function showDiagnostics(diagnostics: Diagnostic[], stream: NodeJS.WriteStream): void {
  const color = stream.isTTY && stream.hasColors();
  stream.write(diagnostics.map((each) => `${renderDiagnostic(each, { color })}\n\n`).join(''));
}

/** "2 errors, 1 warning", or "no problems". */
export function tally(diagnostics: Diagnostic[]): string {
  const counts = ['error', 'warning', 'hint'].flatMap((severity) => {
    const { length } = diagnostics.filter((each) => each.severity === severity);
    return length > 0 ? [counted(length, severity)] : [];
  });
  return counts.join(', ') || 'no problems';
}
