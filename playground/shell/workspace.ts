/** Changes to the set on show. */
import type { SourceFile } from '../../compiler/index.ts';
import type { Passage } from '../engine/project.ts';
import type { Playtest } from '../playtest/state.ts';
import { freeName } from '../sets/work.ts';
import { language } from './engines.ts';
import { now, update, type Space, type State } from './store.ts';

/** The set on show, with its cursor, and the others that this page holds. */
export const openSets = ({ space, parked, cursor }: State): Space[] =>
  space.id ? [{ ...space, cursor }, ...parked] : [...parked];

export const changeSpace = (change: Partial<Space>): void => update({ space: { ...now().space, ...change } });

export const changePlaytest = (change: Partial<Playtest>): void =>
  update({ playtest: { ...now().playtest, ...change } });

export function changeOpenSet(id: string, change: (space: Space) => Partial<Space>): void {
  const { space, parked } = now();
  if (space.id === id) changeSpace(change(space));
  else update({ parked: parked.map((each) => (each.id === id ? { ...each, ...change(each) } : each)) });
}

/** Some files, open at the one that is wanted if that is among them. */
export const withFiles = (files: readonly SourceFile[], wanted: string): Pick<Space, 'files' | 'active'> => ({
  files,
  active: files.some(({ name }) => name === wanted) ? wanted : (files[0]?.name ?? ''),
});

export function setText(name: string, text: string): void {
  const { files } = now().space;
  if (files.some((file) => file.name === name && file.text !== text))
    changeSpace({ files: files.map((file) => (file.name === name ? { name, text } : file)) });
}

/** Never replaces a file: a name that is taken gets a number. Gives the name that was used. */
export function addFile(wanted: string, text: string): string {
  const { files } = now().space;
  const name = freeName(wanted, files);
  changeSpace({ files: [...files, { name, text }], active: name });
  return name;
}

export function renameFile(old: string, wanted: string): void {
  const { files } = now().space;
  const name = freeName(
    wanted,
    files.filter((file) => file.name !== old),
  );
  changeSpace({ files: files.map((file) => (file.name === old ? { ...file, name } : file)), active: name });
}

export async function loadBaseFiles(): Promise<void> {
  if (now().base.length === 0) update({ base: await language('baseFiles') });
}

export async function show(passage: Passage, how: 'mark' | 'cursor'): Promise<void> {
  if (!now().space.files.some(({ name }) => name === passage.file)) await loadBaseFiles();
  update({ space: { ...now().space, active: passage.file }, spotlight: { ...passage, how } });
}
