import { existsSync } from 'node:fs';
import { compile } from '../../compiler/index.ts';
import { convert, formatOf, readRows, type ConversionOptions } from '../conversion.ts';
import type { ExitCode } from '../failure.ts';
import { filesAt } from '../files.ts';
import { fetchRiftcodex, RIFTCODEX_URL } from '../riftcodex-api.ts';
import { readCardFile, type CardFile } from '../sources.ts';
import { remark, someOf } from '../terminal.ts';

interface Options extends ConversionOptions {
  timeout: number;
  retries: number;
}

const FIRST_PAUSE_MS = 500;

export async function run(sources: string[], options: Options): Promise<ExitCode> {
  const format = formatOf(options, ['rift', 'json', 'csv']);
  const files: CardFile[] = [];
  for (const source of sources) files.push(...(await read(source, options)));
  const exitCode = convert(files, format, options);

  // A card that does not compile is still imported, so that it can be mended in its new home.
  const faulty = options.json
    ? []
    : compile({ rows: files }).cards.filter(({ status }) => status === 'error');
  if (faulty.length > 0) {
    const names = someOf(
      faulty.map(({ name, line }) => `"${name}" (row ${line})`),
      3,
    );
    remark(`Errors remain in ${faulty.length} of them: ${names}. "rift check" says what they are.`);
  }
  return exitCode;
}

async function read(source: string, options: Options): Promise<CardFile[]> {
  const address = source === 'riftcodex' && !existsSync(source) ? RIFTCODEX_URL : source;
  if (!/^https?:\/\//i.test(address))
    return Promise.all(filesAt(source).map(async (file) => readRows(file, options)));
  const patience = { timeoutMs: options.timeout * 1000, retries: options.retries, pauseMs: FIRST_PAUSE_MS };
  return [await readCardFile(address, options, await fetchRiftcodex(address, patience))];
}
