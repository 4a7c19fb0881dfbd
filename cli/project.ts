/** From paths and options to a compilation. */
import { delimiter, isAbsolute, relative } from 'node:path';
import {
  type Compilation,
  type CompiledCard,
  type Diagnostic,
  type PoolRow,
  type RowFile,
  type SourceFile,
} from '../compiler/index.ts';
import { identityOf, isRift, packagePath } from './files.ts';
import { filesAt } from './folders.ts';
import { createMemory, type Memory } from './memory.ts';
import type { ProjectOptions } from './options.ts';
import { isError } from './report.ts';
import type { CardFile } from './sources.ts';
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

export interface Input {
  files: SourceFile[];
  rows: CardFile[];
  pools: RowFile[];
}

/** These files, and the pools. */
export async function readInput(files: string[], options: ProjectOptions, memory: Memory): Promise<Input> {
  const input: Input = { files: files.filter(isRift).map(memory.source), rows: [], pools: [] };
  for (const file of files.filter((each) => !isRift(each)))
    input.rows.push(await memory.table(file, options));
  for (const path of poolPaths(options.pool)) input.pools.push(await readPool(path, memory));
  return input;
}

export async function loadProject(paths: string[], options: ProjectOptions): Promise<Project> {
  const memory = options.memory ?? createMemory();
  const { compile } = memory.compiler;
  const seen = new Set<string>();
  const named = distinctFiles(paths, seen);
  const beside = new Set(distinctFiles(options.cards ?? [], seen));
  const isReported = ({ file }: { file: string }): boolean => !beside.has(file);

  // Of two cards of one name the first counts, so those of the paths come first.
  const all = [...named, ...beside];
  const input = await readInput(all, options, memory);
  const { files, rows: tables, pools } = input;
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
export function poolPaths(given = process.env['RIFT_POOL']?.split(delimiter) ?? []): string[] {
  return given.filter((path) => path !== '');
}

async function readPool(path: string, memory: Memory): Promise<RowFile> {
  const parts = await Promise.all(filesAt(path).map(memory.poolPart));
  const errors = parts.flatMap(({ diagnostics }) => diagnostics).filter(isError).length;
  if (errors > 0) remark(`The pool has ${counted(errors, 'error')}; "rift check ${path}" lists them.`);
  return { file: path, rows: parts.flatMap(({ rows }) => rows) };
}
