/** Joins two tabs' versions of the files so that neither loses a word. */
import type { SourceFile } from '../../compiler/index.ts';

type Files = readonly SourceFile[];

/** The name with its extension, and with a number if one of the files has it already. */
export function freeName(wanted: string, files: Files): string {
  const stem = wanted.trim().replace(/\.rift$/i, '') || 'untitled';
  const taken = new Set(files.map(({ name }) => name.toLowerCase()));
  for (let number = 1; ; number++) {
    const name = number === 1 ? `${stem}.rift` : `${stem} ${number}.rift`;
    if (!taken.has(name.toLowerCase())) return name;
  }
}

export const areSame = (these: Files, those: Files): boolean =>
  these.length === those.length &&
  these.every(({ name, text }) => those.some((other) => other.name === name && other.text === text));

/** A file that both have changed since `base` is kept twice. `copies` names the second of each such pair. */
export function merge(base: Files, mine: Files, theirs: Files): { files: Files; copies: string[] } {
  const files: SourceFile[] = [];
  const copies: string[] = [];
  for (const name of new Set([...mine, ...theirs].map((file) => file.name))) {
    const [old, own, other] = [base, mine, theirs].map(
      (side) => side.find((file) => file.name === name)?.text,
    );
    const text = own === old ? other : other === old ? own : (own ?? other);
    if (text !== undefined) files.push({ name, text });
    if (other === undefined || other === old || other === text) continue;
    const copy = freeName(name.replace(/\.rift$/i, ' (other tab)'), [...mine, ...theirs, ...files]);
    files.push({ name: copy, text: other });
    copies.push(copy);
  }
  return { files, copies };
}
