/** Keeps the open sets in the browser, in step with other tabs, and says so when it cannot. */
import { newId } from '../keep/formats.ts';
import { now, tell, update, watch, type Space } from '../shell/store.ts';
import { changeOpenSet, openSets } from '../shell/workspace.ts';
import { areSameVersions, causeOf, listSets, loadSet, storeSet, type Held } from './database.ts';
import { isSameWork, mergeWork } from './merge.ts';
import { hasUnstoredPictures, storePictures } from './pictures.ts';
import { isBuiltIn, workIn } from './work.ts';

const DELAY = 250;

export const TAB = newId();

/** Each open set as this tab last read or wrote it. */
export const held = new Map<string, Held>();

const tabs = new BroadcastChannel('riftscript');
/** The sets that another tab has stored since this one read them. */
const outdated = new Set<string>();
const whenSaved: (() => void)[] = [];
let writes = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let queue = Promise.resolve();

export function isUnsaved(space: Space): boolean {
  const base = held.get(space.id);
  if (!base || (base.revision === undefined && !isBuiltIn(space.id))) return true;
  return !isSameWork(space, base.work) || !areSameVersions(space.versions, base.versions);
}

async function synchronise(space: Space): Promise<void> {
  const { id, versions } = space;
  const work = workIn(space);
  const base = held.get(id) ?? { work, versions: [] };
  const isChanged = isUnsaved(space);
  const stored = await storeSet(id, base, { work, versions, revision: `${TAB} ${++writes}` });
  held.set(id, stored);
  if (isChanged) tabs.postMessage(id);
  const copies = [...stored.copies];
  // The designer may have gone on while the transaction did.
  changeOpenSet(id, (current) => {
    const joined = stored.work === work ? undefined : mergeWork(work, current, stored.work);
    copies.push(...(joined?.copies ?? []));
    const added = current.versions.filter((each) => !versions.includes(each));
    const left = stored.versions.filter(
      (each) => current.versions.includes(each) || !versions.includes(each),
    );
    const history = [...left, ...added];
    return { ...joined?.work, ...(!areSameVersions(history, current.versions) && { versions: history }) };
  });
  for (const copy of copies)
    tell(`Another tab changed the same thing. Its version is kept as ${copy}.`, 'problem');
  if (stored.work.name !== base.work.name || stored.work.deleted !== base.work.deleted || !base.revision)
    await refreshList();
}

export const refreshList = async (): Promise<void> => update({ stored: await listSets() });

/** Without this a browser that is short of room may clear the storage. */
async function askToPersist(): Promise<void> {
  if (!now().persistent) update({ persistent: (await navigator.storage?.persist?.()) ?? false });
}

async function saveAll(): Promise<void> {
  const failures: string[] = [];
  const isFirst = writes === 0;
  await storePictures().catch((error: unknown) => failures.push(causeOf(error)));
  for (const { id } of openSets(now())) {
    const space = openSets(now()).find((each) => each.id === id);
    if (!space || !(outdated.delete(id) || isUnsaved(space))) continue;
    await synchronise(space).catch((error: unknown) => failures.push(causeOf(error)));
  }
  const [failure] = failures;
  if (failure) return update({ saving: { failure } });
  if (isFirst && writes > 0) void askToPersist().catch(() => undefined);
  if (openSets(now()).some(isUnsaved) || hasUnstoredPictures()) return saveSoon();
  if (writes > 0 || typeof now().saving === 'string') update({ saving: 'saved' });
  for (const act of whenSaved.splice(0)) act();
}

export function save(): Promise<void> {
  clearTimeout(timer);
  return (queue = queue.then(saveAll));
}

function saveSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(save, DELAY);
  if (now().saving === 'saved') update({ saving: 'pending' });
}

/** For clearing away another copy of the work, once the database has it. */
export const afterSaving = (act: () => void): void => void whenSaved.push(act);

/** A set as it is stored, if it is. Where the storage is out of reach, the banner says so and none is. */
export async function fetchSet(id: string): Promise<Held | undefined> {
  return now().stored.some((each) => each.id === id) ? loadSet(id) : undefined;
}

export function announce(id: string): void {
  tabs.postMessage(id);
}

export function startAutosave(): void {
  watch(
    ({ space, parked }) => [
      space.files,
      space.sitting,
      space.shelf,
      space.name,
      space.versions,
      space.pictures,
      parked,
    ],
    () => openSets(now()).some(isUnsaved) && saveSoon(),
  );
  tabs.onmessage = ({ data: id }: MessageEvent<string>): void => {
    void refreshList().then(
      () => {
        if (now().stored.some((each) => each.id === id)) outdated.add(id);
        // It was erased there. While it is open here, it is kept.
        else if (id === now().space.id) held.delete(id);
        return save();
      },
      () => undefined,
    );
  };
  document.addEventListener('visibilitychange', save);
  saveSoon();
}
