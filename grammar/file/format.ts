/** Lays a file out in the house style. Card text, scenario steps and comments keep their words. */
import type { Span } from '../span.ts';
import { isComment, isIndented, splitLines, type Line } from './outline.ts';
import { parseFile } from './parse.ts';
import { printField, printHead } from './print.ts';
import type { Block, FileError, TextPart } from './tree.ts';

export interface Formatted {
  /** The text as it was given, when there are errors. */
  text: string;
  errors: FileError[];
}

const INDENT = '  ';

export function format(source: string): Formatted {
  const { blocks, errors } = parseFile(source);
  if (errors.length > 0) return { text: source, errors };

  const lines = splitLines(source);
  const output: string[] = [];
  let next = 0;
  const linesBefore = (offset: number): Line[] => {
    const from = next;
    while ((lines[next]?.start ?? Infinity) < offset) next++;
    return lines.slice(from, next);
  };
  let afterBody = false;
  const write = (line: Line, text: string, apart = false): void => {
    if (output.length > 0 && (line.afterBlank || afterBody || apart)) output.push('');
    output.push(text);
    afterBody = false;
  };

  for (const block of blocks) {
    const comments = linesBefore(block.span.start);
    const [head, ...body] = linesBefore(block.span.end);
    if (!head) continue;
    const printed = printedLines(block);
    const reprint = (line: Line): string | undefined => {
      const entry = printed.get(line.start);
      return entry && `${entry.text} ${source.slice(entry.end, line.end).trim()}`.trimEnd();
    };

    for (const [index, comment] of comments.entries())
      write(comment, comment.text, index === 0 && body.length > 0);
    write(head, reprint(head) ?? head.text, comments.length === 0 && body.length > 0);

    const depth = (line: Line): number =>
      source.slice(line.margin, line.start).replaceAll('\t', INDENT).length;
    const steps = block.kind === 'scenario' ? body.filter((line) => !isComment(line)) : [];
    const shallowest = steps.reduce((least, line) => Math.min(least, depth(line)), Infinity);
    for (const [index, line] of body.entries()) {
      const structural = reprint(line);
      const deeper = isIndented(line) ? Math.max(0, depth(line) - shallowest) : 0;
      const text = INDENT + ' '.repeat(deeper) + (structural ?? line.text);
      write({ ...line, afterBlank: line.afterBlank && index > 0 }, text);
    }
    afterBody = body.length > 0;
  }
  for (const comment of linesBefore(Infinity)) write(comment, comment.text);

  const lineEnd = /\r\n|\n/.exec(source)?.[0] ?? '\n';
  return { text: output.map((line) => line + lineEnd).join(''), errors };
}

/** The house spelling of each structural line of a block, by where the line starts. */
function printedLines(block: Block): Map<number, { text: string; end: number }> {
  const printed = new Map<number, { text: string; end: number }>();
  const set = (span: Span | undefined, text: string): void => {
    if (span) printed.set(span.start, { text, end: span.end });
  };
  const separate = (part: TextPart | undefined, text: string): void => set(part?.separator, text);

  // A long list of tags keeps the lines that its author gave it.
  const wrapped = block.kind === 'tags' && block.span.end > block.head.end;
  if (block.kind !== 'unreadable' && !wrapped) set(block.head, printHead(block));
  if ('fields' in block) for (const field of block.fields) set(field.span, printField(field));
  if (block.kind === 'keyword') separate(block.body, '---');
  if (block.kind === 'card' || block.kind === 'rewrite') {
    separate(block.rules, '---');
    separate(block.effect, '--- effect');
  }
  return printed;
}
