#!/usr/bin/env node
/** Runs the command. Whatever goes wrong ends as one line and an exit code. */
import { CommanderError } from 'commander';
import { reportFailure } from './ending.ts';
import { EXIT, systemCodeOf } from './failure.ts';
import { createProgram } from './program.ts';
import { remark } from './terminal.ts';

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
