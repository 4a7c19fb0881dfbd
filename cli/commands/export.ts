import { convert, convertToWorkbook, deliver, formatOf, readInput, type Input } from '../conversion.ts';
import { Failure, type ExitCode } from '../failure.ts';
import { distinctFiles, orOwnSet } from '../project.ts';
import type { ImageFormat, ImageOptions } from '../publish/options.ts';

interface Options extends ImageOptions {
  format?: 'csv' | 'tsv' | 'json' | 'xlsx' | ImageFormat;
}

export async function run(paths: string[], options: Options): Promise<ExitCode> {
  const { out } = options;
  const format = options.format ?? formatOf(options, ['csv', 'tsv', 'json', 'xlsx', 'pdf', 'html', 'zip']);
  const inputs = (): Promise<Input[]> =>
    Promise.all(distinctFiles(orOwnSet(paths)).map(async (file) => readInput(file, options)));
  if (format === 'csv' || format === 'tsv' || format === 'json')
    return deliver(convert(await inputs(), format, options), options);
  if (out === undefined) throw new Failure(`give --out, to say where the ${format} goes`);
  if (format === 'xlsx') return deliver(await convertToWorkbook(await inputs(), options), options);
  const { publish } = await import('../publish/command.ts');
  return publish(orOwnSet(paths), format === 'zip' ? 'png' : format, out, options);
}
