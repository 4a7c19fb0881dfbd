import { convert, deliver, formatOf, readInput, type ConversionOptions } from '../conversion.ts';
import type { ExitCode } from '../failure.ts';
import { distinctFiles, orOwnSet } from '../project.ts';

export async function run(paths: string[], options: ConversionOptions): Promise<ExitCode> {
  const format = formatOf(options, ['csv', 'tsv', 'json']);
  const inputs = await Promise.all(
    distinctFiles(orOwnSet(paths)).map(async (file) => readInput(file, options)),
  );
  return deliver(convert(inputs, format, options), options);
}
