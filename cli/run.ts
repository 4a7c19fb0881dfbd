/** Runs the command that the process's arguments name. Whatever goes wrong ends as one line and an exit code. */
import { CommanderError } from 'commander';
import { reportFailure } from './ending.ts';
import { createProgram } from './program.ts';

export async function runCommand(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError && error.exitCode === 0)) reportFailure(error);
  }
}
