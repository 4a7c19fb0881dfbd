/** Moves the work of storage format 1, which was one heap in `localStorage`, into a set. */
import type { GenericSchema, InferOutput } from 'valibot';
import { decode, FIRST, POOL } from '../keep/formats.ts';
import { EXAMPLE } from '../learn/example.ts';
import { now, tell, update } from '../shell/store.ts';
import { changeOpenSet } from '../shell/workspace.ts';
import { afterSaving } from './autosave.ts';
import { FAULTS, storePool } from './database.ts';
import { adopt, freeSetName, load } from './switching.ts';
import { setNamesIn, workFrom } from './work.ts';

/** Gives the set to open, if there was such work. Each key is removed once the database holds what it did. */
export async function upgradeStorage(): Promise<string | undefined> {
  const read: string[] = [];
  function recall<Format extends GenericSchema>(
    key: string,
    format: Format,
  ): InferOutput<Format> | undefined {
    const text = localStorage.getItem(`riftscript.${key}`);
    if (text === null) return undefined;
    const decoded = decode(format, text);
    if (decoded.ok) read.push(key);
    else tell(`${FAULTS[decoded.fault]} Its key is riftscript.${key}.`, 'problem');
    return decoded.ok ? decoded.value : undefined;
  }
  const forget = (...keys: string[]): void =>
    keys.forEach((key) => localStorage.removeItem(`riftscript.${key}`));

  const [heap, place, kept] = [
    recall('work', FIRST.work),
    recall('place', FIRST.place),
    recall('versions', FIRST.versions),
  ];
  const moved = [...read];
  afterSaving(() => forget(...moved));
  const pool = recall('pool', POOL);
  if (pool) {
    update({ pool: pool.rows });
    await storePool(pool.rows).then(
      () => forget('pool'),
      () => undefined,
    );
  }
  if (!heap && !place?.sitting && !kept) return undefined;

  // Two tabs that upgrade at once make the same set.
  const id = `first ${heap?.saves.at(-1) ?? ''}`;
  if (await load(id)) return id;
  const files = heap?.files ?? EXAMPLE.files;
  const [example] = setNamesIn(EXAMPLE.files);
  const name = setNamesIn(files).find((each) => each !== example) ?? 'My work';
  const isThere = files.some((file) => file.name === place?.active);
  const work = {
    ...workFrom(freeSetName(name, now()), files),
    ...(isThere && place),
    sitting: place?.sitting,
  };
  adopt(id, { work, versions: [] });
  const versions = (kept?.versions ?? []).map((version, index) => ({
    ...version,
    id: `first ${String(index).padStart(4, '0')}`,
    named: true,
    shelf: [],
  }));
  changeOpenSet(id, () => ({ versions }));
  return id;
}
