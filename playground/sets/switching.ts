/** Opening, making and deleting sets. */
import { newId } from '../keep/formats.ts';
import { EXAMPLE } from '../learn/example.ts';
import { TOUR } from '../learn/tour.ts';
import { NO_PLAYTEST, type Run } from '../playtest/state.ts';
import { now, update, type Space, type State } from '../shell/store.ts';
import { changeOpenSet, openSets, withFiles } from '../shell/workspace.ts';
import { announce, fetchSet, held, refreshList, save } from './autosave.ts';
import { forgetRatings } from '../playtest/ratings.ts';
import { eraseSet, type Held, type Listing } from './database.ts';
import { areSame, areSameGames } from './merge.ts';
import { pictureNamed } from './pictures.ts';
import { cursorIn, leavePlace, viewOf } from './places.ts';
import { BUILT_IN, isBuiltIn, isLesson, unusedName, workFrom, workIn, type Work } from './work.ts';

export async function asShipped(id: keyof typeof BUILT_IN): Promise<Work> {
  if (id === 'example') return { ...workFrom(BUILT_IN.example, EXAMPLE.files), ...EXAMPLE };
  return workFrom(BUILT_IN[id], id === 'tour' ? TOUR : (await import('../learn/rulings.ts')).RULINGS);
}

/** The designer's sets and the example, by name: those that are stored, and those that only this page holds. */
export function listed(state: State): Listing[] {
  const open = openSets(state).map(({ id, name, deleted = false }) => ({ id, name, deleted }));
  const all = [{ id: 'example', name: BUILT_IN.example, deleted: false }, ...state.stored, ...open];
  return [...new Map(all.map((each) => [each.id, each])).values()]
    .filter(({ id }) => !isLesson(id))
    .toSorted(
      (one, other) =>
        Number(isBuiltIn(one.id)) - Number(isBuiltIn(other.id)) || one.name.localeCompare(other.name),
    );
}

export const freeSetName = (wanted: string, state: State): string =>
  unusedName(
    wanted.trim().slice(0, 100) || 'Untitled',
    listed(state).map(({ name }) => name),
  );

/** Makes a set one of those that this page holds, without showing it. */
export function adopt(id: string, set: Held): Space {
  const space = {
    ...set.work,
    ...cursorIn(id, set.work),
    id,
    versions: set.versions,
    opened: set.work.files,
  };
  held.set(id, set);
  update({ parked: [...now().parked, space] });
  return space;
}

const openSet = (id: string): Space | undefined => openSets(now()).find((each) => each.id === id);

export async function load(id: string): Promise<Space | undefined> {
  if (openSet(id)) return openSet(id);
  const set =
    (await fetchSet(id)) ?? (isBuiltIn(id) ? { work: await asShipped(id), versions: [] } : undefined);
  return openSet(id) ?? (set && adopt(id, set));
}

/** The set that is left stays as it is, with its reports. */
function enter(space: Space): void {
  const { playtest, cursor, parked, home, space: shown } = now();
  if (shown.id === space.id) return;
  const ended = <Kept extends Run>(run: Kept | undefined): Kept | undefined =>
    run && { ...run, cancel: undefined };
  const reports = {
    ...playtest,
    rating: undefined,
    balance: ended(playtest.balance),
    comparison: ended(playtest.comparison),
  };
  const left = shown.id ? [{ ...shown, cursor, playtest: reports }] : [];
  leavePlace(space.id);
  update({
    space,
    parked: [...parked.filter(({ id }) => id !== space.id), ...left],
    home: isLesson(space.id) ? home : space.id,
    cursor: space.cursor,
    analysis: { diagnostics: [], scenarios: [], of: [] },
    verdicts: [],
    ...viewOf(space, shown.id),
    playtest: space.playtest ?? NO_PLAYTEST,
    pinned: undefined,
    spotlight: { file: space.active, start: space.cursor, end: space.cursor, how: 'cursor' },
  });
}

/** A set that is gone gives way to the example. */
export async function switchTo(id: string): Promise<void> {
  const space = (await load(id)) ?? (await load('example'));
  if (space) enter(space);
}

export const goHome = (): Promise<void> => switchTo(now().home);

export function createSet(work: Work, arrival?: Space['arrival']): void {
  const named = {
    ...workIn(work),
    ...withFiles(work.files, work.active),
    name: freeSetName(work.name, now()),
    deleted: undefined,
  };
  enter({ ...adopt(newId(), { work: named, versions: [] }), arrival });
}

/** Opens what came from outside as a set of its own. To open the same again shows the set that it became, if unchanged. */
export async function receive(work: Work, source: string): Promise<void> {
  const arrival = { source, beside: now().home };
  for (const { id, name, deleted } of listed(now())) {
    if (deleted || isBuiltIn(id) || !name.startsWith(work.name)) continue;
    const twin = await load(id).catch(() => undefined);
    if (!twin || !areSame(twin.files, work.files) || !areSameGames(twin, work)) continue;
    const lacked =
      work.pictures?.filter(({ name, key }) => pictureNamed(twin.pictures, name)?.key !== key) ?? [];
    if (lacked.some(({ name }) => pictureNamed(twin.pictures, name))) continue;
    // It came by a link before, without its pictures.
    if (lacked.length > 0) changeOpenSet(id, ({ pictures = [] }) => ({ pictures: [...pictures, ...lacked] }));
    return enter(openSet(id) ?? twin);
  }
  createSet(work, arrival);
}

/** Into the bin, or out of it. */
export async function markDeleted(id: string, deleted: boolean): Promise<void> {
  await load(id);
  changeOpenSet(id, () => ({ deleted }));
  if (!deleted) return switchTo(id);
  if (now().space.id === id) await switchTo(listed(now()).find((each) => !each.deleted)?.id ?? 'example');
}

export async function erase(id: string): Promise<void> {
  await save();
  await eraseSet(id);
  forgetRatings(id);
  update({ parked: now().parked.filter((each) => each.id !== id) });
  held.delete(id);
  await refreshList();
  announce(id);
}
