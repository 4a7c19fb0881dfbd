/** Changes to the files, and to which files are on show. */
import type { SourceFile } from '../../compiler/index.ts';
import type { Passage } from '../engine/project.ts';
import { freeName } from '../keep/merge.ts';
import { NO_PLAYTEST, type Playtest, type Run } from '../playtest/state.ts';
import { language } from './engines.ts';
import { now, update, type Space, type State } from './store.ts';

export const ownSpace = ({ space, parked }: State): Space =>
  space.kind === 'own' ? space : (parked.own ?? space);

export const changeSpace = (change: Partial<Space>): void => update({ space: { ...now().space, ...change } });

export const changePlaytest = (change: Partial<Playtest>): void =>
  update({ playtest: { ...now().playtest, ...change } });

export function setOwnFiles(files: readonly SourceFile[]): void {
  const own = ownSpace(now());
  const active = files.some(({ name }) => name === own.active) ? own.active : (files[0]?.name ?? '');
  if (now().space.kind === 'own') changeSpace({ files, active });
  else update({ parked: { ...now().parked, own: { ...own, files, active } } });
}

/** The space that is left is kept as it is until the page closes. */
export function enter(space: Space): void {
  const { playtest } = now();
  const ended = <Kept extends Run>(run: Kept | undefined): Kept | undefined =>
    run && { ...run, cancel: undefined };
  const reports = { ...playtest, balance: ended(playtest.balance), comparison: ended(playtest.comparison) };
  const left = { ...now().space, playtest: reports };
  update({
    space,
    parked: { ...now().parked, [left.kind]: left, [space.kind]: undefined },
    analysis: { diagnostics: [], scenarios: [], of: [] },
    verdicts: [],
    walk: undefined,
    wide: false,
    deck: undefined,
    playtest: space.playtest ?? NO_PLAYTEST,
    pinned: undefined,
    spotlight: undefined,
  });
}

export function visit(kind: Space['kind'], files: readonly SourceFile[]): void {
  if (now().space.kind === kind) return;
  enter(
    now().parked[kind] ?? { kind, files, opened: files, active: files[0]?.name ?? '', sitting: undefined },
  );
}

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

export const EMPTY_FILE: SourceFile = { name: 'my-set.rift', text: 'riftscript 1\nset "My Set" SET\n' };

export function deleteFile(name: string): void {
  const [first = EMPTY_FILE, ...others] = now().space.files.filter((file) => file.name !== name);
  changeSpace({ files: [first, ...others], active: first.name });
}

export async function loadBaseFiles(): Promise<void> {
  if (now().base.length === 0) update({ base: await language('baseFiles') });
}

export async function show(passage: Passage, how: 'mark' | 'cursor'): Promise<void> {
  if (!now().space.files.some(({ name }) => name === passage.file)) await loadBaseFiles();
  update({ space: { ...now().space, active: passage.file }, spotlight: { ...passage, how } });
}
