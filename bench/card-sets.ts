/** The cards that tests and measurements play with: our own set, and the pool that RIFT_POOL names. */
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { poolFiles } from '../cards/pools.ts';
import { packagePath } from '../cli/files.ts';
import { importCards, importDeck } from '../compiler/importers/index.ts';
import { compile, type SourceFile } from '../compiler/index.ts';
import type { Deck, Library } from '../runtime/index.ts';

export interface CardSet {
  library: Library;
  decks: Deck[];
}

function filesIn(folder: string, extension: string): SourceFile[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));
}

export const ownFiles = (): SourceFile[] => filesIn(packagePath('cards/emberfall'), '.rift');

export const mechanicsFiles = (): SourceFile[] => filesIn(packagePath('cards/mechanics'), '.rift');

export function setFrom(files: SourceFile[]): CardSet {
  const { library, decks, diagnostics } = compile({ files });
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error) throw new Error(`${error.file}:${error.line}: ${error.message}`);
  return { library, decks };
}

/** The folder that RIFT_DECKS names, or else `decks` beside the pool's folder. */
export function decksFolder(pool: string): string {
  return process.env['RIFT_DECKS'] ?? join(dirname(pool), '../decks');
}

export async function poolSet(files = poolFiles()): Promise<CardSet | undefined> {
  const [pool] = files;
  if (!pool) return undefined;
  const pools = await Promise.all(files.map((file) => importCards(readFileSync(file))));
  const rows = pools.flatMap((each) => each.rows);
  const { library } = compile({ pool: rows });
  const lists = existsSync(decksFolder(pool)) ? filesIn(decksFolder(pool), '.txt') : [];
  const decks = lists.map(({ name, text }) => {
    const { deck, problems } = importDeck(text, name, [...rows, ...library.cards]);
    if (!deck) throw new Error(`${name}: ${problems[0]?.message}`);
    return deck;
  });
  return { library, decks };
}
