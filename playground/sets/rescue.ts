/** A closing page cannot wait for the database, so what is unsaved goes to `localStorage` for the next one to take in. */
import { decode, encode, UNSAVED } from '../keep/formats.ts';
import { now } from '../shell/store.ts';
import { changeOpenSet, openSets } from '../shell/workspace.ts';
import { afterSaving, held, isUnsaved, save, TAB } from './autosave.ts';
import { mergeWork } from './merge.ts';
import { hasUnstoredPictures } from './pictures.ts';
import { adopt, load } from './switching.ts';
import { workIn } from './work.ts';

const PREFIX = 'riftscript.unsaved.';

/** The keys whose work this tab has in memory. */
const taken = new Set<string>();

function clearTaken(): void {
  for (const key of taken) localStorage.removeItem(key);
  taken.clear();
}

/** Whether all could be written. */
function leaveUnsaved(): boolean {
  const unsaved = openSets(now()).filter(isUnsaved);
  if (unsaved.length === 0) return true;
  try {
    const keys = unsaved.map(({ id, versions, ...work }) => {
      const base = held.get(id);
      const added = versions.filter((each) => !base?.versions.includes(each));
      const left = { id, tab: TAB, base: workIn(base?.work ?? work), work: workIn(work), versions: added };
      const key = `${PREFIX}${TAB}.${id}`;
      localStorage.setItem(key, encode(left));
      taken.delete(key);
      return key;
    });
    clearTaken();
    for (const key of keys) taken.add(key);
    afterSaving(clearTaken);
    return true;
  } catch {
    return false;
  }
}

async function takeIn(key: string): Promise<void> {
  const decoded = decode(UNSAVED, localStorage.getItem(key));
  if (!decoded.ok) return;
  const { id, tab, base, work, versions } = decoded.value;
  if (!(await load(id))) adopt(id, { work: base, versions: [] });
  // The last write of that tab may have gone through after all, and is then no other tab's change.
  const isOwnWrite = held.get(id)?.revision?.startsWith(`${tab} `);
  changeOpenSet(id, (current) => {
    const joined = mergeWork(isOwnWrite ? current : base, work, current).work;
    const added = versions.filter((each) => !current.versions.some((own) => own.id === each.id));
    return { ...joined, opened: joined.files, versions: [...current.versions, ...added] };
  });
  taken.add(key);
}

export async function startRescue(): Promise<void> {
  // Pictures are too large for `localStorage`, so the designer is asked to stay.
  addEventListener(
    'beforeunload',
    (event) => (leaveUnsaved() && !hasUnstoredPictures()) || event.preventDefault(),
  );
  addEventListener('pagehide', () => leaveUnsaved() && void save());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) await takeIn(key);
    afterSaving(clearTaken);
  } catch {
    // With no access to the storage there is nothing to take in, and what cannot be read stays where it is.
  }
}
