/** What a set is made of. */
import type { PoolRow, SourceFile } from '../../compiler/index.ts';
import type { Games } from '../table/timeline.ts';

/** A picture that `art` lines can name. The database has its bytes under `key`, for every set that shares them. */
export interface Picture {
  name: string;
  key: string;
  /** In bytes. */
  size: number;
}

export interface Work extends Games {
  name: string;
  files: readonly SourceFile[];
  /** Cards of its sender's pool that came with it, for a reader whose own pool lacks them. */
  borrowed: readonly PoolRow[];
  pictures?: readonly Picture[] | undefined;
  active: string;
  cursor: number;
  /** It is in the bin, from which it can come back. */
  deleted?: boolean | undefined;
}

/** A set's files and games as they were. */
export interface Version extends Games {
  id: string;
  name: string;
  /** Milliseconds since 1970. The first release did not record it. */
  time?: number | undefined;
  /** The designer kept it by name. The others were left by something that replaced their work. */
  named: boolean;
  files: readonly SourceFile[];
}

/** The sets that come with the page. Each is stored only once it is changed, so that a release can bring a better one. */
export const BUILT_IN = { example: 'Emberfall (the example)', tour: 'The tour', rulings: 'The rulings' };

export const isBuiltIn = (id: string): id is keyof typeof BUILT_IN => Object.hasOwn(BUILT_IN, id);

export const isLesson = (id: string): boolean => id === 'tour' || id === 'rulings';

export const workFrom = (name: string, files: readonly SourceFile[]): Work => ({
  name,
  files,
  borrowed: [],
  active: files[0]?.name ?? '',
  cursor: 0,
  sitting: undefined,
  shelf: [],
});

/** The same without what else a record or an open set holds. */
export function workIn({
  name,
  files,
  borrowed,
  active,
  cursor,
  sitting,
  shelf,
  deleted,
  pictures,
}: Work): Work {
  return {
    name,
    files,
    borrowed,
    active,
    cursor,
    sitting,
    shelf,
    ...(pictures?.length && { pictures }),
    ...(deleted && { deleted }),
  };
}

/** The names that the `set` lines of some files give. */
export const setNamesIn = (files: readonly SourceFile[]): string[] =>
  files.flatMap(({ text }) => /^set\s+["“](.+?)["”]/im.exec(text)?.[1] ?? []);

/** The name, with a number if it is taken. */
export function unusedName(wanted: string, taken: string[], ending = ''): string {
  const used = new Set(taken.map((name) => name.normalize().toLowerCase()));
  for (let number = 1; ; number++) {
    const name = `${wanted}${number === 1 ? '' : ` ${number}`}${ending}`;
    if (!used.has(name.normalize().toLowerCase())) return name;
  }
}

/** A file's name with its extension, and with a number if one of the files has it already. */
export const freeName = (wanted: string, files: readonly SourceFile[]): string =>
  unusedName(
    wanted.trim().replace(/\.rift$/i, '') || 'untitled',
    files.map(({ name }) => name),
    '.rift',
  );

export const freePictureName = (wanted: string, pictures: readonly Picture[]): string =>
  unusedName(
    wanted.replace(/\.\w+$/, ''),
    pictures.map(({ name }) => name),
    /\.\w+$/.exec(wanted)?.[0],
  );
