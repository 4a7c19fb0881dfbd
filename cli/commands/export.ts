import { convert, formatOf, readRows, type ConversionOptions } from '../conversion.ts';
import type { ExitCode } from '../failure.ts';
import { distinctFiles, orOwnSet } from '../project.ts';

export async function run(paths: string[], options: ConversionOptions): Promise<ExitCode> {
  const format = formatOf(options, ['csv', 'json']);
  const files = await Promise.all(
    distinctFiles(orOwnSet(paths)).map(async (file) => readRows(file, options)),
  );
  return convert(files, format, options);
}
