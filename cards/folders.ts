/** The folders of cards, as the tests load them. Each is one project. */
import fs from 'node:fs';
import { join } from 'node:path';
import { type Compilation, compile, type PoolRow } from '../compiler/index.ts';
import { poolFiles } from './pools.ts';

export const [poolFile] = poolFiles();
export const pool: PoolRow[] | undefined = poolFile
  ? poolFiles().flatMap((file): PoolRow[] => JSON.parse(fs.readFileSync(file, 'utf8')))
  : undefined;

export const folders = fs
  .readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== '__snapshots__')
  .map((entry) => entry.name);

const compiled = new Map<string, Compilation>();

/** Only `official` sees the pool. */
export function compileFolder(folder: string): Compilation {
  const known = compiled.get(folder);
  if (known) return known;
  const root = join(import.meta.dirname, folder);
  const files = fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.rift'))
    .toSorted()
    .map((name) => ({ name, text: fs.readFileSync(join(root, name), 'utf8') }));
  const compilation = compile({ files, pool: folder === 'official' ? pool : undefined });
  compiled.set(folder, compilation);
  return compilation;
}
