import type { SourceFile } from '../../compiler/index.ts';

/** The texts that a glob gave, named by their paths below `folder`, with those in subfolders last. */
export function filesIn(folder: string, texts: Record<string, string>): SourceFile[] {
  return Object.entries(texts)
    .map(([path, text]) => ({
      name: path.slice(path.indexOf(folder) + folder.length),
      text: text.replaceAll('\r', ''),
    }))
    .toSorted((one, other) => Number(one.name.includes('/')) - Number(other.name.includes('/')));
}
