/** Prints a diagnostic for a terminal. */
import type { Diagnostic, Quotation } from './model/diagnostic.ts';

export interface RenderOptions {
  /** Whether to use ANSI colours. */
  color?: boolean;
}

const COLORS = { error: '1;31', warning: '1;33', hint: '1;36', margin: '2', message: '1' };

/** How much of a long line is shown, and how much of that comes before the underline. */
const WINDOW = { width: 160, before: 60 };

/** Replaces what could move a terminal's cursor or reorder its text. Keeps the length. */
export function harmless(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}

const WIDE = /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/u;

/** Terminal columns. */
function width(text: string): number {
  let columns = 0;
  for (const character of text)
    columns += /[\p{M}\p{Cf}]/u.test(character) ? 0 : WIDE.test(character) ? 2 : 1;
  return columns;
}

function clip(text: string): string {
  return text.length > 500 ? `${text.slice(0, 500)}…` : text;
}

function snippet({ sourceLine, column, excerpt }: Quotation): {
  shown: string;
  indent: number;
  length: number;
} {
  const start = column - 1;
  const from = sourceLine.length > WINDOW.width ? Math.max(0, start - WINDOW.before) : 0;
  const to = from + WINDOW.width;
  const line = harmless(sourceLine);
  const lead = from > 0 ? '…' : '';
  return {
    shown: lead + line.slice(from, to) + (line.length > to ? '…' : ''),
    indent: width(lead + line.slice(from, start)),
    length: Math.max(1, width(line.slice(start, Math.min(start + excerpt.length, to)))),
  };
}

export function renderDiagnostic(diagnostic: Diagnostic, { color = false }: RenderOptions = {}): string {
  const { severity, code, message, file, line, column, card, label, rule, note, related = [] } = diagnostic;
  const paint = (style: keyof typeof COLORS, text: string): string =>
    color ? `\u001b[${COLORS[style]}m${text}\u001b[0m` : text;
  const safe = (text: string): string => harmless(clip(text));
  const blank = ' '.repeat(String(Math.max(line, ...related.map((each) => each.line))).length);

  function quote(quotation: Quotation, mark: string, style: keyof typeof COLORS, remark = ''): string[] {
    if (!quotation.sourceLine.trim())
      return remark ? [`${paint('margin', `${blank} =`)} ${safe(remark)}`] : [];
    const { shown, indent, length } = snippet(quotation);
    const underline = `${mark.repeat(length)} ${safe(remark)}`.trimEnd();
    return [
      `${paint('margin', `${String(quotation.line).padStart(blank.length)} |`)} ${shown}`,
      `${paint('margin', `${blank} |`)} ${' '.repeat(indent)}${paint(style, underline)}`,
    ];
  }

  // A label may list short alternatives itself.
  const ways = (diagnostic.alternatives ?? [])
    .map(({ title }) => title)
    .filter((title) => !label?.includes(title.replace(/^write /, '')));
  const within = card === null ? '' : ` in "${safe(card)}"${diagnostic.draft ? ' (draft)' : ''}`;
  return [
    `${paint(severity, `${severity}[${code}]`)}: ${paint('message', safe(message))}`,
    `  ${safe(file)}:${line}:${column}${within}`,
    ...quote(diagnostic, '^', severity, label),
    ...related.flatMap((each) => quote(each, '-', 'hint')),
    ...[...ways, rule && `see rule ${rule}`, note].flatMap((each) =>
      each ? [`${paint('margin', `${blank} =`)} ${safe(each)}`] : [],
    ),
  ].join('\n');
}
