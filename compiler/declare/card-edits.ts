/** Changes to the text of a file that touch only the lines of a card which differ, and keep its comments. */
import type { CardBlock, Span } from '../../grammar/index.ts';
import { partOf, printParts, type CardPart } from './row-text.ts';
import type { PoolRow } from '../model/pool-row.ts';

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
  const parts = [...new Set([...after.keys(), ...before.keys()])].map((part) => {
    const lines = after.get(part) ?? [];
    return [part, before.get(part)?.join('\n') === lines.join('\n') ? undefined : lines] as const;
  });
  return partEdits(source, block, new Map(parts));
}

/** Gives each part its lines. One that has none given stays, and says where the next new one goes. */
export function partEdits(
  source: string,
  block: CardBlock,
  parts: Map<CardPart, string[] | undefined>,
): Edit[] {
  const indent = /\n[^\S\n]+(?=\S)/.exec(source.slice(block.span.start, block.span.end))?.[0] ?? '\n  ';
  const indented = (lines: string[]): string => lines.map((line) => indent + line).join('');
  const headerEnd = lineEnd(source, (block.fields.at(-1)?.span ?? block.head).end);
  const edits: Edit[] = [];

  // A new line goes after that of the part before it.
  let anchor = headerEnd;
  for (const [part, lines] of parts) {
    if (part === 'rules' || part === 'effect') continue;
    const fields = block.fields.filter((field) => part === partOf(field));
    const [first, ...others] = part === 'head' ? [block.head] : fields.map(({ span }) => span);
    if (first) anchor = lineEnd(source, first.end);
    if (!lines) continue;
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
    const lines = parts.get(part);
    if (!written?.separator) {
      if (lines) edits.push(insertion(anchor, indented(lines)));
      continue;
    }
    const start = lineEnd(source, written.separator.end);
    anchor = Math.max(start, written.offset + written.text.length);
    if (lines)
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
