/** `rift import --merge`: a sheet over the file that it was imported to before. */
import { isUtf8 } from 'node:buffer';
import {
  mergeImport,
  type Choice,
  type Conflict,
  type MergeResult,
  type SourceFile,
} from '../compiler/index.ts';
import { diagnosticsOf, type SheetFile } from './conversion.ts';
import { EXIT, Failure, type ExitCode } from './failure.ts';
import { readBytes } from './files.ts';
import type { JsonOption } from './options.ts';
import { isError, showDiagnostics } from './report.ts';
import { replaceSources } from './sources.ts';
import { counted, print, printJson } from './terminal.ts';

/** Each is "all", a card's name, or a conflict's id. */
export type MergeOptions = JsonOption & Partial<Record<Choice, string[]>>;

const SIDES = ['mine', 'theirs'] as const;

/** Nothing is written while a conflict is open, since the file would then forget it. */
export function mergeSheet(file: SourceFile, sheet: SheetFile, options: MergeOptions): ExitCode {
  if (!isUtf8(readBytes(file.name)))
    throw new Failure(`${file.name} is not UTF-8, so merging could garble it. Save it as UTF-8`);
  const listed = mergeImport(file, sheet);
  const { text, problems, ...report } =
    listed.conflicts.length === 0 ? listed : mergeImport(file, sheet, choicesOf(listed.conflicts, options));
  const diagnostics = diagnosticsOf(problems, [sheet]);
  const open = report.conflicts.filter(({ choice }) => choice === null);
  const written = open.length === 0 && !diagnostics.some(isError);
  if (written && text !== file.text) replaceSources([{ name: file.name, text }]);

  if (options.json) printJson({ file: file.name, written, ...report, diagnostics });
  else {
    showDiagnostics(diagnostics, process.stderr);
    for (const line of changeLines(report)) print(line);
    if (written) {
      const { added, changed, removed } = report;
      print(
        `Merged into ${file.name}: ${added.length} added, ${changed.length} changed, ${removed.length} removed.`,
      );
    } else print(`Nothing was written.${open[0] ? ` ${advice(open.length, open[0])}` : ''}`);
  }
  return written ? EXIT.fine : EXIT.faulty;
}

function advice(count: number, { id }: Conflict): string {
  return `Settle ${counted(count, 'conflict')} with --mine or --theirs, followed by ${JSON.stringify(id)}, a card's name, or all.`;
}

/** A choice for one field comes before one for its card, and that before one for all. */
function choicesOf(conflicts: Conflict[], options: MergeOptions): Record<string, Choice> {
  const sides = new Map<string, Choice>();
  const namesOf = ({ id, card }: Conflict): string[] => [id, card, 'all'].map((name) => name.toLowerCase());
  const known = new Set(conflicts.flatMap(namesOf));
  for (const side of SIDES) {
    for (const name of options[side] ?? []) {
      if (!known.has(name.toLowerCase())) throw new Failure(`--${side} "${name}" names no conflict`);
      if ((sides.get(name.toLowerCase()) ?? side) !== side)
        throw new Failure(`"${name}" is given to both --mine and --theirs`);
      sides.set(name.toLowerCase(), side);
    }
  }
  return Object.fromEntries(
    conflicts.flatMap((conflict) => {
      const side = namesOf(conflict)
        .map((name) => sides.get(name))
        .find(Boolean);
      return side ? [[conflict.id, side]] : [];
    }),
  );
}

function changeLines({
  added,
  changed,
  removed,
  conflicts,
}: Omit<MergeResult, 'text' | 'problems'>): string[] {
  const shown = (value: string | null): string =>
    value === null ? '(deleted)' : value.replaceAll('\n', `\n${' '.repeat(20)}`) || '(empty)';
  return [
    ...added.map((name) => `added     ${name}`),
    ...changed.map(({ card, fields }) => `changed   ${card}: ${fields.join(', ')}`),
    ...removed.map((name) => `removed   ${name}`),
    ...conflicts.flatMap(({ id, mine, theirs, choice }) => [
      `conflict  ${id}${choice ? `, settled as ${choice}` : ''}`,
      `            mine:   ${shown(mine)}`,
      `            theirs: ${shown(theirs)}`,
    ]),
  ];
}
