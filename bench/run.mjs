/** Bundles one of the programs in this folder from the current source, and runs it: `node bench/run.mjs fuzz`. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleCommand, bundleLibrary, bundleProgram, ROOT } from '../scripts/bundle.mjs';

const [program] = process.argv.splice(2, 1);
mkdirSync(join(ROOT, 'dist/tmp'), { recursive: true });
const folder = mkdtempSync(join(ROOT, 'dist/tmp/bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

try {
  // The command and the library are measured as they are shipped, so each has a bundle of its own.
  if (['figures', 'images', 'rating'].includes(program)) await bundleCommand(join(folder, 'cli'));
  if (program === 'figures') {
    await bundleLibrary(join(folder, 'lib'));
    await bundleProgram(folder, { client: 'bench/figures/client.ts' });
  }
  await bundleProgram(folder, { [program]: `bench/${program}.ts` }, { logLevel: 'silent' });
  await import(pathToFileURL(join(folder, `${program}.js`)).href);
} catch (error) {
  console.error(process.env.RIFT_DEBUG ? error : error.message);
  process.exit(2);
}
