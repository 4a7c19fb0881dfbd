/** Applies the fixes that are certain. The others are offers, for the designer to take one at a time. */
import type { SourceFile } from '../model/compilation.ts';
import type { Diagnostic } from '../model/diagnostic.ts';

export interface Fixed {
  files: readonly SourceFile[];
  applied: Diagnostic[];
}

/** A fix can uncover the next mistake on its line. */
const ROUNDS = 10;

/** Of fixes that overlap, the first is applied. Drafts are left as they are. */
function fixFile({ name, text }: SourceFile, diagnostics: Diagnostic[], applied: Diagnostic[]): SourceFile {
  let [result, done] = ['', 0];
  for (const diagnostic of diagnostics) {
    const { file, span, fix, certain, draft } = diagnostic;
    if (file !== name || !span || fix === undefined || !certain || draft || span.start < done) continue;
    if (text.slice(span.start, span.end) === fix) continue;
    result += text.slice(done, span.start) + fix;
    done = span.end;
    applied.push(diagnostic);
  }
  return { name, text: result + text.slice(done) };
}

export function fixAll(
  given: readonly SourceFile[],
  check: (files: readonly SourceFile[]) => Diagnostic[],
): Fixed {
  const applied: Diagnostic[] = [];
  let files = given;
  for (let round = 0, count = -1; round < ROUNDS && count < applied.length; round++) {
    count = applied.length;
    const diagnostics = check(files);
    files = files.map((file) => fixFile(file, diagnostics, applied));
  }
  return { files, applied };
}
