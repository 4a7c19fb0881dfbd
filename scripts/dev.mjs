/** Runs `rift` from the current source. Each run has its own bundle, so several can run at once. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleCommand, ROOT } from './bundle.mjs';

// Inside the package, where the bundle finds its libraries and our own cards.
mkdirSync(join(ROOT, 'dist/tmp'), { recursive: true });
const folder = mkdtempSync(join(ROOT, 'dist/tmp/rift-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

try {
  await bundleCommand(folder, { shimMissingExports: true, logLevel: 'silent' });
} catch (error) {
  console.error(error.message);
  process.exit(2);
}
await import(pathToFileURL(join(folder, 'rift.js')).href);
