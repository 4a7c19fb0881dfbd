import { format } from '../../compiler/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import { isRift } from '../files.ts';
import type { JsonOption } from '../options.ts';
import { distinctFiles } from '../project.ts';
import { encodingRefusal, readSource, replaceSources, showRefusals } from '../sources.ts';
import { counted, print, printJson } from '../terminal.ts';

export function run(paths: string[], options: JsonOption & { check?: boolean }): ExitCode {
  const files = distinctFiles(paths);
  const other = files.find((file) => !isRift(file));
  if (other !== undefined) throw new Failure(`${other} is not a .rift file`);

  const undecoded = files.flatMap((file) => encodingRefusal(file) ?? []);
  const results = files
    .filter((name) => !undecoded.some(({ file }) => file === name))
    .map(readSource)
    .map(({ name, text }) => ({ name, before: text, ...format(text) }));
  const changed = results.filter(({ before, text }) => text !== before);
  const unread = results.flatMap(({ name, before, errors: [error] }) =>
    error
      ? [{ file: name, line: before.slice(0, error.span.start).split('\n').length, message: error.message }]
      : [],
  );
  const refused = [...undecoded, ...unread];
  if (!options.check) replaceSources(changed);

  if (options.json) printJson({ changed: changed.map(({ name }) => name), refused });
  else {
    showRefusals(refused);
    const verb = options.check ? 'would change' : 'changed';
    for (const { name } of changed) print(`${verb}: ${name}`);
    print(`${changed.length} of ${counted(files.length, 'file')} ${verb}.`);
  }
  return refused.length > 0 || (options.check && changed.length > 0) ? EXIT.faulty : EXIT.fine;
}
