/** The builds that are measured: this one, and another to put beside it. */
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packagePath } from '../../cli/files.ts';

/** A folder that holds the command in `cli/` and the library in `lib/`. */
export type Build = string;

/** bench/run.mjs bundles both beside this program. */
export const CURRENT: Build = fileURLToPath(new URL('.', import.meta.url));

const isBuilt = (build: Build): boolean =>
  existsSync(join(build, 'cli/rift.js')) && existsSync(join(build, 'lib/runtime.js'));

const git = (...args: string[]): Buffer =>
  execFileSync('git', args, { cwd: packagePath('.'), maxBuffer: 2 ** 30, stdio: 'pipe' });

function commitOf(ref: string): string {
  try {
    return git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).toString().trim();
  } catch {
    throw new Error(`"${ref}" is neither a folder nor a commit.`);
  }
}

/** A commit is installed and built once, under `dist/beside`. A folder must have been built already. */
export function buildOf(refOrFolder: string): Build {
  if (existsSync(refOrFolder)) {
    const build = resolve(refOrFolder, 'dist');
    if (!isBuilt(build)) throw new Error(`${refOrFolder} is not built. Run "npm ci" there first.`);
    return build;
  }
  const commit = commitOf(refOrFolder);
  const folder = packagePath(`dist/beside/${commit}`);
  if (!isBuilt(join(folder, 'dist'))) {
    console.error(`Building ${refOrFolder}.`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    execFileSync('tar', ['-x'], { cwd: folder, input: git('archive', commit) });
    execSync('npm ci --no-audit --no-fund', { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return join(folder, 'dist');
}
