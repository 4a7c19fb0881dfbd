import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import { writeFiles } from '../files.ts';
import type { JsonOption } from '../options.ts';
import { print, printJson } from '../terminal.ts';
import cards from './starter/cards.rift?raw';
import scenarios from './starter/scenarios.rift?raw';

export function run(folder: string, options: JsonOption & { name?: string }): ExitCode {
  const name =
    (options.name ?? basename(resolve(folder))).replace(/["“”\\\s\p{Cc}]+/gu, ' ').trim() || 'My Set';
  const code = name
    .toUpperCase()
    .replace(/[^A-Z]/g, '')
    .slice(0, 3)
    .padEnd(3, 'X');
  const files = [
    { path: join(folder, 'cards.rift'), text: cards.replace(/^set .*/m, () => `set "${name}" ${code}`) },
    { path: join(folder, 'scenarios.rift'), text: scenarios },
  ];
  const paths = files.map(({ path }) => path);
  const taken = paths.find((path) => existsSync(path));
  if (taken) throw new Failure(`${taken} exists already. Start the set in another folder`);
  writeFiles(files, () => false);

  const shown = /\s/.test(folder) ? `"${folder}"` : folder;
  if (options.json) printJson({ files: paths });
  else print(`Wrote ${paths.join(' and ')}. Try:\n  rift check ${shown}\n  rift test ${shown} --coverage`);
  return EXIT.fine;
}
