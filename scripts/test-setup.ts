/** Builds the command once for all the tests that run it. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { bundleCommand, COMMAND_ENTRIES, ROOT } from './bundle.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder that holds `rift.js`. */
    bundle: string;
  }
}

export default async function setup(project: TestProject): Promise<() => void> {
  // Inside the package, where the bundle finds its libraries and our own cards.
  mkdirSync(join(ROOT, 'dist/tmp'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'dist/tmp/test-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const build = async (): Promise<void> => {
    remove();
    // The other two are for `in-process.ts`.
    await bundleCommand(folder, {
      input: { ...COMMAND_ENTRIES, run: 'cli/run.ts', folders: 'cli/folders.ts' },
    });
  };
  await build();
  project.onTestsRerun(build);
  project.provide('bundle', folder);
  return remove;
}
