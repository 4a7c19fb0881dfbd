/**
 * Loads the bundled command, from V8's bytecode where the build has left some. That spares a short run the parsing
 * of its own source. Bytecode is used only by the kind of Node that made it; any other reads the source.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

const FOLDER = dirname(fileURLToPath(import.meta.url));
const requireLibrary = createRequire(import.meta.url);

const loaded = new Map<string, { script: Script; exports: unknown }>();

const bytecodePath = (file: string): string =>
  `${file}.${process.version}-${process.platform}-${process.arch}.bytecode`;

function bytecodeOf(file: string): Buffer | undefined {
  try {
    return readFileSync(bytecodePath(file));
  } catch {
    return undefined;
  }
}

type Compile = (source: string, filename: string) => Script;

let compile: Compile = (source, filename) =>
  new Script(source, { filename, cachedData: bytecodeOf(filename) });

/** For the build, which makes the bytecode. */
export function compileWith(other: Compile): void {
  compile = other;
}

/** `require`, for the chunks in this folder and the libraries that they leave out. */
export function load(name: string): unknown {
  if (!name.startsWith('./')) return requireLibrary(name);
  const filename = join(FOLDER, name);
  let chunk = loaded.get(filename);
  if (!chunk) {
    const source = `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    chunk = { script: compile(source, filename), exports: {} };
    loaded.set(filename, chunk);
    chunk.script.runInThisContext()(chunk, chunk.exports, load, filename, FOLDER);
  }
  return chunk.exports;
}

/** Keeps the bytecode of every function that has been compiled. */
export function saveBytecode(): void {
  for (const [file, { script }] of loaded) writeFileSync(bytecodePath(file), script.createCachedData());
}
