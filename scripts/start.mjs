/** `npm start`: installs what is missing, builds, checks and tests our own set, and serves the playground. */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

function run(script, ...args) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const { status } = spawnSync(process.execPath, [path, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

const RIFT = '../dist/cli/rift.js';

run('install-missing.mjs');
run('build.mjs');
run(RIFT, 'check');
run(RIFT, 'test');

// In this process, so that stopping `npm start` stops the server.
process.argv.splice(2, 0, 'playground');
await import(RIFT);
