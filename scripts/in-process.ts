/** Runs the built command inside a test's own process, since starting one costs more than most commands do. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { inject, vi } from 'vitest';

// Required, so that Node loads the bundle itself, as it does for a user.
const load = createRequire(join(inject('bundle'), 'rift.js'));
const { runCommand }: typeof import('../cli/run.ts') = load('./run.js');
const { forgetListings }: typeof import('../cli/folders.ts') = load('./folders.js');

export interface Ran {
  status: number;
  stdout: string;
  stderr: string;
}

/** One at a time. Signals, pipes and commands that go on running need a process of their own. */
export async function riftIn(folder: string, args: string[], pool = ''): Promise<Ran> {
  const [home, { argv, exitCode }] = [process.cwd(), process];
  process.chdir(folder);
  const said = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      said[stream] += String(text);
      return true;
    }),
  );
  vi.stubEnv('RIFT_POOL', pool).stubEnv('RIFT_DEBUG', '');
  Object.assign(process, { argv: [process.execPath, 'rift', ...args], exitCode: 0 });
  try {
    await runCommand();
    return { status: Number(process.exitCode), ...said };
  } finally {
    forgetListings();
    Object.assign(process, { argv, exitCode });
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    process.chdir(home);
  }
}
