/** What the name in an `art` line stands for. It is a path within the set, and can never lead out of it. */
import { tidyName, unquote } from '../../grammar/file/spelling.ts';

/** Equal for two spellings of one name, since computers differ on letter case, accents and slashes. */
export const pictureKey = (name: string): string =>
  tidyName(name)
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^(?:\.\/)+/, '');

/** Why no picture can have this name, if none can. It follows the name in a sentence. */
export function pictureNameFault(name: string): string | undefined {
  if (/^[a-z][a-z\d+.-]+:\/\//i.test(name))
    return 'is a web address, and nothing is fetched. Save the picture in the set';
  const steps = pictureKey(name).split('/');
  return /^[a-z]:/i.test(name) || steps.some((step) => step === '' || step === '..')
    ? "is not a name within the set's folder"
    : undefined;
}

/** Where a picture may be, nearest first: beside the file that names it, or in a folder above that within the set. */
export function picturePaths(file: string, name: string): string[] {
  const folders = file.replaceAll('\\', '/').split('/').slice(0, -1);
  return Array.from({ length: folders.length + 1 }, (_, up) =>
    pictureKey([...folders.slice(0, folders.length - up), pictureKey(name)].join('/')),
  );
}

const ART_LINE = /^[^\S\n]*art\b[^\S\n]*:?[^\S\n]*(["“](?:[^"“”\\\r\n]|\\.)*["”])/gim;

/** The names in a file's `art` lines, for where no compiler is at hand. */
export const artNamesIn = (text: string): string[] =>
  [...text.matchAll(ART_LINE)].map(([, quoted = '']) => unquote(quoted));
