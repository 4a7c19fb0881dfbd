/** The sets, their versions, their pictures and the pool in IndexedDB. Each record is read through its format. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { GenericSchema, InferOutput } from 'valibot';
import type { PoolRow } from '../../compiler/index.ts';
import { decode, PICTURE_BYTES, POOL, SET_VERSION, stamped, STORED_SET } from '../keep/formats.ts';
import { isSameWork, mergeWork } from './merge.ts';
import { workIn, type Picture, type Version, type Work } from './work.ts';

interface Schema extends DBSchema {
  sets: { key: string; value: Work & { id: string; revision: string } };
  versions: { key: [set: string, version: string]; value: Version };
  pictures: { key: string; value: { bytes: ArrayBuffer } };
  settings: { key: 'pool'; value: { rows: readonly PoolRow[] } };
}

/** A set as one tab last read or wrote it. One that has no revision has never been stored. */
export interface Held {
  work: Work;
  versions: readonly Version[];
  revision?: string | undefined;
}

export interface Listing {
  id: string;
  name: string;
  deleted: boolean;
}

class Unreadable extends Error {}

export function causeOf(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  const { name } = error instanceof DOMException ? error : { name: '' };
  if (name === 'VersionError') return FAULTS.newer;
  return `This browser's storage is ${name === 'QuotaExceededError' ? 'full' : 'blocked'}.`;
}

export const FAULTS = {
  newer: 'This browser holds work from a newer Riftscript, which this page leaves as it is.',
  damaged: 'Some work in this browser cannot be read, and is left as it is.',
};

function read<Format extends GenericSchema>(format: Format, record: unknown): InferOutput<Format> {
  const decoded = decode(format, record);
  if (!decoded.ok) throw new Unreadable(FAULTS[decoded.fault]);
  return decoded.value;
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void (opening = undefined);
  opening ??= openDB<Schema>('riftscript', 2, {
    upgrade(created, from) {
      if (from < 1) {
        created.createObjectStore('sets', { keyPath: 'id' });
        created.createObjectStore('versions');
        created.createObjectStore('settings');
      }
      if (from < 2) created.createObjectStore('pictures');
    },
    blocking: () => void opening?.then((open) => open.close()).then(forget),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

const versionsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

const byTime = (versions: Version[]): Version[] =>
  versions.toSorted((one, other) => (one.time ?? 0) - (other.time ?? 0) || one.id.localeCompare(other.id));

export async function listSets(): Promise<Listing[]> {
  const records = await (await database()).getAll('sets');
  return records.map(({ id, name, deleted = false }) => ({ id, name, deleted }));
}

export async function loadSet(id: string): Promise<Held | undefined> {
  const open = await database();
  const [record, versions] = await Promise.all([
    open.get('sets', id),
    open.getAll('versions', versionsOf(id)),
  ]);
  if (!record) return undefined;
  const stored = read(STORED_SET, record);
  const history = byTime(versions.map((each) => read(SET_VERSION, each)));
  return { work: workIn(stored), versions: history, revision: stored.revision };
}

export const areSameVersions = (these: readonly Version[], those: readonly Version[]): boolean =>
  these.length === those.length && these.every(({ id }, index) => id === those[index]?.id);

/**
 * Stores what `mine` has changed since `base`, with what other tabs have stored since then, in one transaction.
 * Gives the set as it then stands. `mine.revision` marks a write, if one is needed.
 */
export async function storeSet(id: string, base: Held, mine: Held): Promise<Held & { copies: string[] }> {
  const transaction = (await database()).transaction(['sets', 'versions'], 'readwrite');
  const [sets, history] = [transaction.objectStore('sets'), transaction.objectStore('versions')];
  const write = async (): Promise<Held & { copies: string[] }> => {
    const record = await sets.get(id);
    const theirs = record && record.revision !== base.revision ? read(STORED_SET, record) : undefined;
    const { work, copies } = theirs
      ? mergeWork(base.work, mine.work, theirs)
      : { work: mine.work, copies: [] };
    const versions = new Map(mine.versions.map((each) => [each.id, each]));
    const stored = new Set((await history.getAllKeys(versionsOf(id))).map(([, key]) => key));
    const known = new Set(record ? base.versions.map((each) => each.id) : []);
    for (const [key, version] of versions) {
      if (stored.has(key)) continue;
      if (known.has(key) && base.revision) versions.delete(key);
      else await history.put(stamped(version), [id, key]);
    }
    for (const key of stored) {
      if (versions.has(key)) continue;
      if (known.has(key)) await history.delete([id, key]);
      else versions.set(key, read(SET_VERSION, await history.get([id, key])));
    }
    const isStored = record && isSameWork(work, theirs ?? base.work);
    const revision = isStored ? record.revision : (mine.revision ?? '');
    if (!isStored) await sets.put(stamped({ ...workIn(work), id, revision }));
    return { work, versions: byTime([...versions.values()]), revision, copies };
  };
  // A write that fails takes the whole transaction with it, and that has the true cause.
  const [result] = await Promise.all([write(), transaction.done]).catch((error: unknown) => {
    throw transaction.error ?? error;
  });
  return result;
}

export async function eraseSet(id: string): Promise<void> {
  const record = await (await database()).get('sets', id);
  const transaction = (await database()).transaction(['sets', 'versions'], 'readwrite');
  await Promise.all([
    transaction.objectStore('sets').delete(id),
    transaction.objectStore('versions').delete(versionsOf(id)),
    transaction.done,
  ]);
  await erasePictures(record?.pictures ?? []);
}

export async function loadPictureBytes(key: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const record = await (await database()).get('pictures', key);
  return record && new Uint8Array(read(PICTURE_BYTES, record).bytes);
}

export async function storePictureBytes(key: string, bytes: Uint8Array): Promise<void> {
  await (await database()).put('pictures', stamped({ bytes: new Uint8Array(bytes).buffer }), key);
}

/** Those of them that no stored set has. */
export async function erasePictures(pictures: readonly Picture[]): Promise<void> {
  const transaction = (await database()).transaction(['sets', 'pictures'], 'readwrite');
  const sets = await transaction.objectStore('sets').getAll();
  const used = new Set(sets.flatMap((set) => set.pictures?.map(({ key }) => key) ?? []));
  const unused = pictures.filter(({ key }) => !used.has(key));
  await Promise.all([
    ...unused.map(({ key }) => transaction.objectStore('pictures').delete(key)),
    transaction.done,
  ]);
}

export async function loadPool(): Promise<PoolRow[] | undefined> {
  const record = await (await database()).get('settings', 'pool');
  return record && read(POOL, record).rows;
}

export async function storePool(rows: readonly PoolRow[]): Promise<void> {
  await (await database()).put('settings', stamped({ rows }), 'pool');
}
