/** Writes plain JSON as a TypeScript literal: on one line where it fits, and indented where it does not. */
import type { CodeBlockWriter, WriterFunction } from 'ts-morph';
import { quote } from '../../grammar/file/spelling.ts';

const WIDTH = 100;

interface Member {
  prefix: string;
  value: unknown;
}

function membersOf(value: object): Member[] {
  if (Array.isArray(value)) return value.map((item: unknown) => ({ prefix: '', value: item }));
  return Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([key, member]: [string, unknown]) => ({
      prefix: `${/^[a-z]\w*$/i.test(key) ? key : `[${quote(key)}]`}: `,
      value: member,
    }));
}

function oneLine(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = membersOf(value)
    .map((member) => member.prefix + oneLine(member.value))
    .join(', ');
  if (Array.isArray(value)) return `[${members}]`;
  return members ? `{ ${members} }` : '{}';
}

function write(writer: CodeBlockWriter, { prefix, value }: Member): void {
  const line = prefix + oneLine(value);
  const fits = writer.getIndentationLevel() * 2 + line.length <= WIDTH;
  if (fits || typeof value !== 'object' || value === null) writer.write(line);
  else writeOpen(writer.write(prefix), value);
}

function writeOpen(writer: CodeBlockWriter, value: object): void {
  writer.write(Array.isArray(value) ? '[' : '{').newLine();
  writer.indent(() => {
    for (const member of membersOf(value)) {
      write(writer, member);
      writer.write(',').newLine();
    }
  });
  writer.write(Array.isArray(value) ? ']' : '}');
}

/** `value satisfies type`. */
export function satisfying(value: object, type: string): WriterFunction {
  return (writer) => {
    if (membersOf(value).length === 0) writer.write(oneLine(value));
    else writeOpen(writer, value);
    writer.write(` satisfies ${type}`);
  };
}
