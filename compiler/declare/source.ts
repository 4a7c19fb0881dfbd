/** Turns offsets into positions, and problems into diagnostics. */
import type { Span } from '../../grammar/span.ts';
import type { Alternative, Details, Problem } from '../model/contract.ts';
import type { Place } from '../model/compilation.ts';
import type { Diagnostic, Quotation } from '../model/diagnostic.ts';
import { respelling } from '../model/spelling.ts';

/** A text that spans point into: a file, or one row written out as a card. */
export interface Source {
  file: string;
  text: string;
  /** Set for a row: every position in it is reported on this line. */
  row?: number;
  lineStarts?: number[];
}

function findLineStarts(text: string): number[] {
  const starts = [text.startsWith('\ufeff') ? 1 : 0];
  if (!text.includes('\r')) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
    return starts;
  }
  const breaks = /\r\n?|\n/g;
  while (breaks.test(text)) starts.push(breaks.lastIndex);
  return starts;
}

function lineAt(source: Source, offset: number): { index: number; start: number; end: number } {
  const starts = (source.lineStarts ??= findLineStarts(source.text));
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { index: low, start: starts[low] ?? 0, end: starts[low + 1] ?? source.text.length };
}

export function placeOf(source: Source, span: Span, nameSpan: Span): Place {
  if (source.row !== undefined) return { file: source.file, line: source.row };
  return { file: source.file, line: lineAt(source, span.start).index + 1, span, nameSpan };
}

/** `file:line`, for a message that points somewhere else. */
export function cite(source: Source, span: Span): string {
  return `${source.file}:${placeOf(source, span, span).line}`;
}

/** Longer quotations are cut, so that a huge line is not repeated in every message. */
const LONGEST_QUOTATION = 10_000;

function quotation(source: Source, span: Span): Quotation {
  const line = lineAt(source, span.start);
  return {
    line: source.row ?? line.index + 1,
    column: Math.max(0, span.start - line.start) + 1,
    excerpt: source.text.slice(span.start, Math.min(span.end, span.start + LONGEST_QUOTATION)),
    sourceLine: source.text.slice(line.start, Math.min(line.end, line.start + LONGEST_QUOTATION)).trimEnd(),
    ...(source.row === undefined && { span }),
  };
}

/** Gives the line breaks of a replacement the line end and the indentation of the line that it goes into. */
function laidOut(source: Source, { start }: Span, replacement: string): string {
  if (!replacement.includes('\n')) return replacement;
  const line = lineAt(source, start);
  const indentation = /^[ \t]*/.exec(source.text.slice(line.start, line.end))?.[0] ?? '';
  return replacement.replaceAll('\n', (/\r\n?|\n/.exec(source.text)?.[0] ?? '\n') + indentation);
}

export function diagnose(source: Source, problem: Problem, card: string | null = null): Diagnostic {
  const { span, related, alternatives, misfit: _misfit, forEffectText: _line, ...said } = problem;
  const inFile = ({ title, edits }: Alternative): Alternative => ({
    title,
    edits: (source.row === undefined ? edits : []).map((edit) => ({
      span: edit.span,
      text: laidOut(source, edit.span, edit.text),
    })),
  });
  return {
    ...said,
    ...(said.fix && { fix: laidOut(source, span, said.fix) }),
    file: source.file,
    card,
    ...quotation(source, span),
    ...(related && { related: related.map((each) => quotation(source, each)) }),
    ...(alternatives && { alternatives: alternatives.map(inFile) }),
  };
}

/** Moves a problem from a text to the source that holds the text at `offset`. */
export function shift(problem: Problem, offset: number): Problem {
  const move = ({ start, end }: Span): Span => ({ start: start + offset, end: end + offset });
  return {
    ...problem,
    span: move(problem.span),
    ...(problem.related && { related: problem.related.map(move) }),
    ...(problem.forEffectText && { forEffectText: move(problem.forEffectText) }),
    ...(problem.alternatives && {
      alternatives: problem.alternatives.map(({ title, edits }) => ({
        title,
        edits: edits.map(({ span, text }) => ({ span: move(span), text })),
      })),
    }),
  };
}

export function isError(problem: { severity: Problem['severity'] }): boolean {
  return problem.severity === 'error';
}

/** The label and fix for a word that should have been one of `known`, which are words of the language. */
export function suggest(
  written: string,
  known: readonly string[],
  otherwise = `write one of: ${known.join(', ')}`,
): Details {
  const found = respelling(written, known);
  return { label: found.fix === undefined ? otherwise : `write "${found.fix}"`, ...found };
}

/** Nothing about a draft is an error. */
export function aboutDraft(diagnostic: Diagnostic): Diagnostic {
  return { ...diagnostic, severity: isError(diagnostic) ? 'warning' : diagnostic.severity, draft: true };
}
