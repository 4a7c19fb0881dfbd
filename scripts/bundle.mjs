/** Bundles the command and the library entry points with rolldown. */

import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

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

/**
 * One character past ASCII makes Node decode a whole file, which takes four times as long. `String.raw` sees the escape
 * and not the character, so it may serve for patterns alone.
 */
const asciiOnly = {
  name: 'ascii-only',
  generateBundle(_, chunks) {
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const chunk of Object.values(chunks)) chunk.code = chunk.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

/** The decoder is imported late for the page's sake, and is at hand everywhere else. */
const checks = { ineffectiveDynamicImport: false };

const FOR_NODE = {
  checks,
  cwd: ROOT,
  platform: 'node',
  // Tinypool starts its threads from files of its own, and the canvas is native code.
  external: ['ts-morph', 'tinypool', '@napi-rs/canvas'],
  plugins: [rawText],
};

export async function bundleProgram(dir, input, options = {}) {
  await build({ ...FOR_NODE, input, output: { dir, format: 'esm' }, ...options });
}

export const COMMAND_ENTRIES = { rift: 'cli/main.ts', 'simulate-worker': 'cli/simulate/worker.ts' };

/** Loading chevrotain file by file costs 400 ms, so the command holds all but its rarely used libraries. */
export async function bundleCommand(dir, options = {}) {
  await build({
    ...FOR_NODE,
    input: COMMAND_ENTRIES,
    plugins: [...FOR_NODE.plugins, asciiOnly],
    // So that a command loads only the modules whose exports it uses.
    treeshake: { moduleSideEffects: [{ test: /[\\/](runtime|compiler)[\\/].*\.ts$/, sideEffects: false }] },
    output: { dir, format: 'esm', comments: { jsdoc: false } },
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
    checks,
    platform: 'neutral',
    external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    plugins: [rawText],
    output: { dir, format: 'esm' },
  });
}
