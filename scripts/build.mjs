/** Builds dist/: the command, the library with its types, and the playground. */
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bundleCommand, bundleLibrary, ROOT } from './bundle.mjs';

function emptied(name) {
  const folder = join(ROOT, 'dist', name);
  rmSync(folder, { recursive: true, force: true });
  return folder;
}

await bundleCommand(emptied('cli'));

chmodSync(join(ROOT, 'dist/cli/rift.js'), 0o755);

await bundleLibrary(emptied('lib'));

const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json', '--outDir', emptied('types')], {
  cwd: ROOT,
  stdio: 'inherit',
});

if (existsSync(join(ROOT, 'playground/index.html'))) {
  const vite = await import('vite');
  await vite.build({
    root: join(ROOT, 'playground'),
    base: './',
    logLevel: 'error',
    build: { outDir: join(ROOT, 'dist/playground'), emptyOutDir: true, reportCompressedSize: false },
  });
}
