#!/usr/bin/env node
/** The command as a process. */
import { EXIT, systemCodeOf } from './failure.ts';
import { runCommand } from './run.ts';
import { remark } from './terminal.ts';

// A reader that has seen enough, such as `head`, closes the pipe. The command goes on to its exit code.
process.stderr.on('error', () => {});
process.stdout.on('error', (error) => {
  if (systemCodeOf(error) === 'EPIPE') return;
  remark(`rift: cannot write the output: ${error.message}`);
  process.exit(EXIT.usage);
});

void runCommand();
