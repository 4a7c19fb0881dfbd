/** A file as the compiler reads it, and the way between its offsets and an editor's positions. */
import type { Position, Range, TextEdit } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { changeBetween, type SourceFile, type Span } from '../../compiler/index.ts';

export interface Page extends SourceFile {
  uri: string;
  /** Absent for a file that the editor does not have open. */
  version: number | undefined;
  offsetAt: (position: Position) => number;
  rangeOf: (span: Span) => Range;
  edit: (span: Span, text: string) => TextEdit;
  /** The edits that leave it with this text. */
  editsTo: (text: string) => TextEdit[];
}

/** The page's `text` has no byte order mark and ends its lines in "\n", whatever `written` has. */
export function pageOf(uri: string, name: string, written: string, version?: number): Page {
  const marks = /^\uFEFF*/.exec(written)?.[0].length ?? 0;
  const lineEnd = /\r\n?|\n/.exec(written)?.[0] ?? '\n';
  const text = written.slice(marks).replace(/\r\n?/g, '\n');
  const plain = TextDocument.create(uri, 'rift', 0, text);
  const shifted = ({ line, character }: Position, by: number): Position => ({
    line,
    character: line === 0 ? Math.max(0, character + by) : character,
  });
  const rangeOf = ({ start, end }: Span): Range => ({
    start: shifted(plain.positionAt(start), marks),
    end: shifted(plain.positionAt(end), marks),
  });
  const edit = (span: Span, words: string): TextEdit => ({
    range: rangeOf(span),
    newText: words.replaceAll('\n', lineEnd),
  });
  return {
    uri,
    name,
    text,
    version,
    offsetAt: (position) => plain.offsetAt(shifted(position, -marks)),
    rangeOf,
    edit,
    editsTo(wanted) {
      if (wanted === text) return [];
      const change = changeBetween(text, wanted);
      return [edit(change, change.text)];
    },
  };
}
