/** A set's earlier versions. Whatever replaces a designer's work leaves one first. */
import { newId } from '../keep/formats.ts';
import { now, update, watch, type Space } from '../shell/store.ts';
import { changeSpace, withFiles } from '../shell/workspace.ts';
import { seated } from '../table/timeline.ts';
import { areSame } from './merge.ts';
import type { Version } from './work.ts';

/** Of the versions that the designer did not name, only so many of the latest are kept. */
export const MOST_UNNAMED = 200;

function keep({ files, sitting, shelf }: Space, name: string, named: boolean): Version {
  const { versions } = now().space;
  // Times order the history, so no two are equal.
  const time = Math.max(Date.now(), (versions.at(-1)?.time ?? 0) + 1);
  const version = { id: newId(), name, time, named, files, sitting, shelf };
  const all = [...versions, version];
  const surplus = all.filter((each) => !each.named).slice(0, -MOST_UNNAMED);
  changeSpace({ versions: all.filter((each) => !surplus.includes(each)) });
  return version;
}

export const keepVersion = (name: string): Version => keep(now().space, name, false);

export function keepNamedVersion(wanted: string): Version {
  const name = wanted.trim() || 'Unnamed';
  if (now().space.versions.some((each) => each.named && each.name === name))
    throw new Error(`A version named "${name}" is kept already.`);
  return keep(now().space, name, true);
}

export const forgetVersion = (id: string): void =>
  changeSpace({ versions: now().space.versions.filter((each) => each.id !== id) });

/** Gives the set other files. `deed` completes "Before". */
export function replaceFiles(files: Space['files'], deed: string, active = now().space.active): void {
  keepVersion(`Before ${deed}`);
  changeSpace(withFiles(files, active));
}

/** Its games come back beside the present ones, unless those have gone on from them. */
export function restore({ name, files, sitting, shelf }: Version): void {
  replaceFiles(files, `going back to "${name}"`);
  const { space } = now();
  const lost = shelf.filter(
    ({ id }) => id !== space.sitting?.id && !space.shelf.some((each) => each.id === id),
  );
  const games = { sitting: space.sitting, shelf: [...space.shelf, ...lost] };
  update({ space: { ...space, ...(sitting ? seated(games, sitting) : games) }, walk: undefined });
}

/** Typing replaces work too, so the first edit of a set after it is opened leaves a version. */
export function keepOpenedVersions(): void {
  const edited = new Set<string>();
  watch(
    ({ space }) => [space.files],
    () => {
      const { space } = now();
      if (space.files === space.opened || edited.has(space.id)) return;
      edited.add(space.id);
      if (!space.versions.some(({ files }) => areSame(files, space.opened)))
        keep({ ...space, files: space.opened }, 'As it was opened', false);
    },
  );
}
