/** Options that several commands share, and the readers of option values. */
import { InvalidArgumentError, type Command } from 'commander';
import { FIELDS, type ColumnMap } from '../compiler/importers/index.ts';
import type { Memory } from './memory.ts';

export interface JsonOption {
  json?: boolean;
}

export interface TableOptions {
  column?: ColumnMap;
  sheet?: string;
}

export interface ProjectOptions extends TableOptions, JsonOption {
  pool?: string[] | undefined;
  cards?: string[];
  /** What earlier runs of a watch have read and compiled. */
  memory?: Memory;
}

export interface OutOptions {
  out?: string;
  force?: boolean;
}

export function withTableOptions(command: Command): Command {
  return command
    .option('--column <field=heading>', 'the heading of a field in a spreadsheet (repeatable)', addColumn)
    .option('--sheet <name>', 'the one sheet of a workbook to read');
}

export function withProjectOptions(command: Command): Command {
  return withTableOptions(
    command
      .option(
        '--pool <file>',
        'a card pool to load beside your cards (repeatable; default: RIFT_POOL)',
        addPath,
      )
      .option('--cards <path>', 'more cards to load without reporting on them (repeatable)', addPath),
  );
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function addPath(path: string, paths: string[] = []): string[] {
  return [...paths, path];
}

function addColumn(value: string, columns: ColumnMap = {}): ColumnMap {
  const [, name = '', heading] = /^([^=]+)=(.*)$/.exec(value) ?? [];
  const wanted = name.toLowerCase().replace(/[ _-]/g, '');
  const field = FIELDS.find((each) => [wanted, `${wanted}s`].includes(each.toLowerCase()));
  if (field) return { ...columns, [field]: heading || null };
  throw new InvalidArgumentError(`Write FIELD=HEADING, with one of these fields: ${FIELDS.join(', ')}.`);
}
