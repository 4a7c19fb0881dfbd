/** Installs the dependencies unless each is there in the version that package.json names. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const manifest = (folder) => JSON.parse(readFileSync(new URL('package.json', folder), 'utf8'));

function isInstalled([name, version]) {
  const folder = new URL(`node_modules/${name}/`, root);
  return existsSync(new URL('package.json', folder)) && manifest(folder).version === version;
}

const { dependencies, devDependencies } = manifest(root);
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing dependencies...');
  const { status } = spawnSync('npm install --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}
