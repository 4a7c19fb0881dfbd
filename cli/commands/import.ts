import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { ImportOptions } from '../../compiler/importers/index.ts';
import { compile, rememberedOptions } from '../../compiler/index.ts';
import {
  convert,
  deliver,
  formatOf,
  readSheetFile,
  type ConversionOptions,
  type Input,
} from '../conversion.ts';
import { Failure, type ExitCode } from '../failure.ts';
import { isFolder, isRift } from '../files.ts';
import { filesAt } from '../folders.ts';
import { mergeSheet, type MergeOptions } from '../merging.ts';
import { fetchRiftcodex, RIFTCODEX_URL } from '../riftcodex-api.ts';
import { readSource } from '../sources.ts';
import { remark, someOf } from '../terminal.ts';

interface Options extends ConversionOptions, MergeOptions {
  merge?: boolean;
  timeout: number;
  retries: number;
}

const FIRST_PAUSE_MS = 500;

export async function run(sources: string[], options: Options): Promise<ExitCode> {
  const { out, merge, force, column, sheet } = options;
  const format = formatOf(options, ['rift', 'json', 'csv']);
  if (merge && (out === undefined || format !== 'rift'))
    throw new Failure('--merge needs --out and the .rift file to merge into');
  if (!merge && (options.mine ?? options.theirs)) throw new Failure('--mine and --theirs go with --merge');
  const isRepeated = format === 'rift' && out !== undefined && existsSync(out) && !isFolder(out);
  if (isRepeated && !merge && !force)
    throw new Failure(`${out} exists already. Add --force to replace it, or --merge to update its cards`);
  const earlier = isRepeated ? [readSource(out)] : [];

  const inputs: Input[] = [];
  for (const source of sources) {
    const remembered = rememberedOptions(earlier, basename(source));
    inputs.push(
      ...(await read(source, { ...remembered, columns: column, sheet: sheet ?? remembered.sheet }, options)),
    );
  }
  if (merge && earlier[0]) {
    const [input, ...others] = inputs;
    if (!input || 'text' in input || others.length > 0)
      throw new Failure('--merge takes one spreadsheet or JSON file at a time');
    return mergeSheet(earlier[0], input, options);
  }
  const converted = convert(inputs, format, options);
  const exitCode = deliver(converted, options);

  // A card whose text does not compile is still imported, so that it can be mended in its new home.
  const { cards = [] } = options.json ? {} : compile({ rows: [{ file: '', rows: converted.cards }] });
  const drafts = cards.filter(({ draft }) => draft);
  const faulty = cards.filter(({ status, draft }) => status === 'error' && !draft);
  const listed = (some: typeof cards): string =>
    someOf(
      some.map(({ name, line }) => `"${name}" (row ${line})`),
      3,
    );
  if (drafts.length > 0) remark(`Drafts, which are in no game until they are finished: ${listed(drafts)}.`);
  if (faulty.length > 0)
    remark(`Errors remain in ${faulty.length} of them: ${listed(faulty)}. "rift check" says what they are.`);
  return exitCode;
}

async function read(source: string, reading: ImportOptions, { timeout, retries }: Options): Promise<Input[]> {
  const address = source === 'riftcodex' && !existsSync(source) ? RIFTCODEX_URL : source;
  if (!/^https?:\/\//i.test(address))
    return Promise.all(
      filesAt(source).map(async (file) => (isRift(file) ? readSource(file) : readSheetFile(file, reading))),
    );
  const patience = { timeoutMs: timeout * 1000, retries, pauseMs: FIRST_PAUSE_MS };
  return [await readSheetFile(address, reading, await fetchRiftcodex(address, patience))];
}
