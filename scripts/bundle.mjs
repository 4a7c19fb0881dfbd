/** Bundles the command and the library entry points with rolldown. */
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
import { plainLoops } from './plain-loops.mjs';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** `import text from './file?raw'`, as vite has it. */
const rawText = {
  name: 'raw-text',
  resolveId: {
    filter: { id: /\?raw$/ },
    handler: (source, importer) => resolve(dirname(importer), source),
  },
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({
      code: `export default ${JSON.stringify(readFileSync(id.slice(0, -'?raw'.length), 'utf8'))};`,
      moduleType: 'js',
    }),
  },
};

/** Loading chevrotain file by file costs 400 ms, so the command holds all but its rarely used libraries. */
export async function bundleCommand(dir, options = {}) {
  await build({
    cwd: ROOT,
    input: { rift: 'cli/main.ts', 'simulate-worker': 'cli/simulate/worker.ts' },
    platform: 'node',
    external: ['ts-morph', /^read-excel-file/],
    plugins: [rawText, plainLoops],
    output: { dir, format: 'esm' },
    ...options,
  });
}

export async function bundleLibrary(dir) {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  await build({
    cwd: ROOT,
    input: {
      runtime: 'runtime/index.ts',
      compiler: 'compiler/index.ts',
      importers: 'compiler/importers/index.ts',
      emit: 'compiler/emit/index.ts',
    },
    platform: 'neutral',
    external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    plugins: [rawText, plainLoops],
    output: { dir, format: 'esm' },
  });
}
