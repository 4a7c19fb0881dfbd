#!/usr/bin/env node
/** Runs the command. Whatever goes wrong ends as one line and an exit code. */
import { CommanderError } from 'commander';
import { EXIT, Failure, messageOf, systemCodeOf } from './failure.ts';
import { createProgram } from './program.ts';
import { printJson, remark } from './terminal.ts';

function reportFailure(error: unknown): void {
  const isExpected = error instanceof Failure || error instanceof CommanderError;
  const message = isExpected
    ? messageOf(error).replace(/^error: /, '')
    : `a fault in rift itself: ${messageOf(error)} (RIFT_DEBUG=1 shows where)`;
  if (!(error instanceof CommanderError)) remark(`rift: ${message}`);
  if (process.env['RIFT_DEBUG'] && error instanceof Error) remark(error.stack ?? '');
  if (process.argv.includes('--json')) printJson({ error: message });
  process.exitCode = error instanceof Failure ? error.exitCode : isExpected ? EXIT.usage : EXIT.faulty;
}

// A reader that has seen enough, such as `head`, closes the pipe. The command goes on to its exit code.
process.stderr.on('error', () => {});
process.stdout.on('error', (error) => {
  if (systemCodeOf(error) === 'EPIPE') return;
  remark(`rift: cannot write the output: ${error.message}`);
  process.exit(EXIT.usage);
});

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof CommanderError && error.exitCode === 0)) reportFailure(error);
  });
