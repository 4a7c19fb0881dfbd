/** Changes to the text of a file that touch only the lines of a card which differ, and keep its comments. */
import type { CardBlock, Span } from '../../../grammar/index.ts';
import { printParts, type CardPart } from '../../declare/row-text.ts';
import type { PoolRow } from '../../model/pool-row.ts';

export interface Edit extends Span {
  text: string;
}

export function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** Edits at one place keep their order. */
export function applyEdits(source: string, edits: Edit[]): string {
  let [text, done] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    text += source.slice(done, Math.max(done, edit.start)) + edit.text;
    done = Math.max(done, edit.end);
  }
  return text + source.slice(done);
}

function lineEnd(source: string, at: number): number {
  const end = source.indexOf('\n', at);
  return end < 0 ? source.length : end;
}

/** Takes the blank lines above a block with it. */
export function blockRemoval(source: string, { start, end }: Span): Edit {
  let from = start;
  while (source[from - 1] === '\n') from--;
  return { start: from, end, text: '' };
}

export function cardEdits(source: string, block: CardBlock, old: PoolRow, card: PoolRow): Edit[] {
  const [before, after] = [printParts(old), printParts(card)];
  const indent = /\n[^\S\n]+(?=\S)/.exec(source.slice(block.span.start, block.span.end))?.[0] ?? '\n  ';
  const indented = (lines: string[]): string => lines.map((line) => indent + line).join('');
  const headerEnd = lineEnd(source, (block.fields.at(-1)?.span ?? block.head).end);
  const isChanged = (part: CardPart): boolean => before.get(part)?.join('\n') !== after.get(part)?.join('\n');
  const edits: Edit[] = [];

  // A new line goes after that of the part before it.
  let anchor = lineEnd(source, block.head.end);
  for (const part of new Set([...after.keys(), ...before.keys()])) {
    if (part === 'rules' || part === 'effect') continue;
    const fields = block.fields.filter(
      (field) => part === (field.kind === 'note' ? `note ${field.key}` : field.kind),
    );
    const [first, ...others] = part === 'head' ? [block.head] : fields.map(({ span }) => span);
    const lines = after.get(part) ?? [];
    if (first) anchor = lineEnd(source, first.end);
    if (!isChanged(part)) continue;
    if (!first) edits.push(insertion(anchor, indented(lines)));
    else if (lines.length > 0) edits.push({ ...first, text: lines.join(indent) });
    for (const span of first && lines.length === 0 ? [first, ...others] : others) {
      const isCommented = source.slice(span.end, lineEnd(source, span.end)).trim() !== '';
      edits.push({
        start: isCommented ? span.start : source.lastIndexOf('\n', span.start),
        end: span.end,
        text: '',
      });
    }
  }

  anchor = headerEnd;
  for (const part of ['rules', 'effect'] as const) {
    const written = block[part];
    const lines = after.get(part) ?? [];
    if (!written?.separator) {
      edits.push(insertion(anchor, indented(lines)));
      continue;
    }
    const start = lineEnd(source, written.separator.end);
    anchor = Math.max(start, written.offset + written.text.length);
    if (isChanged(part))
      edits.push({
        start,
        end: anchor,
        text: indented(withComments(source.slice(start, anchor), lines.slice(1))),
      });
  }
  return edits;
}

/** Each comment stays above the line of text that has the same place. */
function withComments(written: string, lines: string[]): string[] {
  let next = 0;
  const kept = written
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .flatMap((line) => (line.startsWith('//') ? line : (lines[next++] ?? [])));
  return [...kept, ...lines.slice(next)];
}
