import { convert, convertToWorkbook, deliver, formatOf, readInput } from '../conversion.ts';
import { Failure, type ExitCode } from '../failure.ts';
import type { OutOptions, ProjectOptions } from '../options.ts';
import { distinctFiles, orOwnSet } from '../project.ts';

interface Options extends ProjectOptions, OutOptions {
  format?: 'csv' | 'tsv' | 'json' | 'xlsx';
}

export async function run(paths: string[], options: Options): Promise<ExitCode> {
  const format = formatOf(options, ['csv', 'tsv', 'json', 'xlsx']);
  if (format === 'xlsx' && options.out === undefined) throw new Failure('give --out, to say where it goes');
  const inputs = await Promise.all(
    distinctFiles(orOwnSet(paths)).map(async (file) => readInput(file, options)),
  );
  return deliver(
    format === 'xlsx' ? await convertToWorkbook(inputs, options) : convert(inputs, format, options),
    options,
  );
}
