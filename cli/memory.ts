/** What a process has read and compiled. A file with the same bytes gives the same objects, which the compiler knows. */
import { createCompiler, riftToRows, type Compiler, type SourceFile } from '../compiler/index.ts';
import { isRift, readBytes } from './files.ts';
import type { TableOptions } from './options.ts';
import { readCardFile, sourceOf, type CardFile } from './sources.ts';

export interface Memory {
  compiler: Compiler;
  source: (path: string) => SourceFile;
  /** The options must be the same each time. */
  table: (path: string, options: TableOptions) => Promise<CardFile>;
  poolPart: (path: string) => Promise<Omit<CardFile, 'file'>>;
}

function remembering<Value, Rest extends unknown[]>(
  read: (path: string, bytes: Uint8Array, ...rest: Rest) => Value,
): (path: string, ...rest: Rest) => Value {
  const known = new Map<string, { bytes: Uint8Array; value: Value }>();
  return (path, ...rest) => {
    const [bytes, earlier] = [readBytes(path), known.get(path)];
    if (earlier && Buffer.compare(earlier.bytes, bytes) === 0) return earlier.value;
    const value = read(path, bytes, ...rest);
    known.set(path, { bytes, value });
    return value;
  };
}

export function createMemory(): Memory {
  const source = remembering(sourceOf);
  const poolPart = remembering(async (path, bytes) =>
    isRift(path) ? riftToRows(sourceOf(path, bytes)) : readCardFile(path, {}, bytes),
  );
  return {
    compiler: createCompiler(),
    source,
    table: remembering((path, bytes, options: TableOptions) => readCardFile(path, options, bytes)),
    poolPart,
  };
}
