/** Whatever goes wrong in a run ends as one line and an exit code. */
import { CommanderError } from 'commander';
import { EXIT, Failure, messageOf } from './failure.ts';
import { printJson, remark } from './terminal.ts';

const isExpected = (error: unknown): boolean => error instanceof Failure || error instanceof CommanderError;

export function describeFailure(error: unknown): string {
  return isExpected(error)
    ? messageOf(error).replace(/^error: /, '')
    : `a fault in rift itself: ${messageOf(error)} (RIFT_DEBUG=1 shows where)`;
}

export function reportFailure(error: unknown): void {
  const message = describeFailure(error);
  if (!(error instanceof CommanderError)) remark(`rift: ${message}`);
  if (process.env['RIFT_DEBUG'] && error instanceof Error) remark(error.stack ?? '');
  if (process.argv.includes('--json')) printJson({ error: message });
  process.exitCode = error instanceof Failure ? error.exitCode : isExpected(error) ? EXIT.usage : EXIT.faulty;
}
