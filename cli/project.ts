/** From paths and options to a compilation. */
import { delimiter, isAbsolute, relative } from 'node:path';
import {
  compile,
  riftToRows,
  type Compilation,
  type CompiledCard,
  type Diagnostic,
  type PoolRow,
  type RowFile,
  type SourceFile,
} from '../compiler/index.ts';
import { identityOf, isRift, packagePath } from './files.ts';
import { filesAt } from './folders.ts';
import type { ProjectOptions } from './options.ts';
import { isError } from './report.ts';
import { readCardFile, readSource, type CardFile } from './sources.ts';
import { counted, remark } from './terminal.ts';

export interface Project {
  compilation: Compilation;
  /** The `.rift` files that the paths name. */
  sources: SourceFile[];
  /** The cards that the paths define. */
  cards: CompiledCard[];
  /** The names on rows that could not be read as cards. */
  unread: string[];
  /** Every message but those about the files of `--cards`. */
  diagnostics: Diagnostic[];
  /** Every row that is loaded, for the ids that only rows have. */
  rows: PoolRow[];
  isReported: (place: { file: string }) => boolean;
  /** The compiler's messages, were `sources` these instead. */
  recheck: (sources: readonly SourceFile[]) => Diagnostic[];
}

export function ownSet(): string {
  const folder = packagePath('cards/emberfall');
  const near = relative('.', folder);
  return near.startsWith('..') || isAbsolute(near) ? folder : near || '.';
}

/** The files at the paths, each once, and none that `seen` already holds. */
export function distinctFiles(paths: string[], seen = new Set<string>()): string[] {
  return paths.flatMap(filesAt).filter((file) => !seen.has(identityOf(file)) && seen.add(identityOf(file)));
}

export function orOwnSet(paths: string[]): string[] {
  return paths.length > 0 ? paths : [ownSet()];
}

export async function loadProject(paths: string[], options: ProjectOptions): Promise<Project> {
  const seen = new Set<string>();
  const named = distinctFiles(paths, seen);
  const beside = new Set(distinctFiles(options.cards ?? [], seen));
  const isReported = ({ file }: { file: string }): boolean => !beside.has(file);

  // Of two cards of one name the first counts, so those of the paths come first.
  const all = [...named, ...beside];
  const files = all.filter(isRift).map(readSource);
  const tables: CardFile[] = [];
  for (const file of all.filter((each) => !isRift(each))) tables.push(await readCardFile(file, options));
  const pools: RowFile[] = [];
  for (const path of poolPaths(options.pool)) pools.push(await readPool(path));

  const input = { files, rows: tables, pools };
  const compilation = compile(input);
  const aboutRows = tables.flatMap((table) => table.diagnostics).filter(isReported);
  const order = new Map(all.map((file, index) => [file, index]));
  const rank = ({ file }: Diagnostic): number => order.get(file) ?? all.length;
  return {
    compilation,
    sources: files.filter(({ name }) => !beside.has(name)),
    cards: compilation.cards.filter(isReported),
    unread: aboutRows
      .filter(isError)
      .flatMap(({ card }) => card ?? [])
      .filter(isFirst),
    diagnostics: [...aboutRows, ...compilation.diagnostics.filter(isReported)].sort(
      (a, b) => rank(a) - rank(b) || byName(a.file, b.file) || a.line - b.line,
    ),
    rows: [...pools, ...tables].flatMap(({ rows }) => rows),
    isReported,
    recheck: (sources) =>
      compile({ ...input, files: [...sources, ...files.filter(({ name }) => beside.has(name))] }).diagnostics,
  };
}

/** The first comparison by locale takes several milliseconds. */
function byName(one: string, other: string): number {
  return one === other ? 0 : one.localeCompare(other);
}

function isFirst(name: string, index: number, names: string[]): boolean {
  return names[index - 1] !== name;
}

/** Those that were given, or else those that RIFT_POOL lists. */
function poolPaths(given = process.env['RIFT_POOL']?.split(delimiter) ?? []): string[] {
  return given.filter((path) => path !== '');
}

async function readPool(path: string): Promise<RowFile> {
  const parts = await Promise.all(
    filesAt(path).map(async (file) => (isRift(file) ? riftToRows(readSource(file)) : readCardFile(file, {}))),
  );
  const errors = parts.flatMap(({ diagnostics }) => diagnostics).filter(isError).length;
  if (errors > 0) remark(`The pool has ${counted(errors, 'error')}; "rift check ${path}" lists them.`);
  return { file: path, rows: parts.flatMap(({ rows }) => rows) };
}
