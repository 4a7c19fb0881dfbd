/** Brings back what the browser holds, and opens the set that was last on show. */
import { OPEN } from '../keep/formats.ts';
import { recall, remember } from '../keep/preferences.ts';
import { now, tell, update, watch } from '../shell/store.ts';
import { changeOpenSet, withFiles } from '../shell/workspace.ts';
import { refreshList, startAutosave } from './autosave.ts';
import { causeOf, loadPool } from './database.ts';
import { upgradeStorage } from './first-format.ts';
import { keepOpenedVersions } from './history.ts';
import { keepPlaces } from './places.ts';
import { startRescue } from './rescue.ts';
import { load, switchTo } from './switching.ts';

function notePlace(): void {
  const { space, home, cursor } = now();
  remember('open', { id: space.id, home, active: space.active, cursor });
}

export async function startSets(): Promise<void> {
  const report = (error: unknown): void => tell(causeOf(error), 'problem');
  await refreshList().then(
    async () => update({ pool: (await loadPool().catch(report)) ?? [] }),
    (error: unknown) => update({ saving: { failure: causeOf(error) } }),
  );
  const upgraded = await upgradeStorage().catch(() => undefined);
  await startRescue();
  const place = recall('open', OPEN);
  const id = upgraded ?? place?.id ?? now().stored.find(({ deleted }) => !deleted)?.id ?? 'example';
  const found = await load(id).catch(report);
  if (found && place?.id === id)
    changeOpenSet(id, ({ files }) => ({ ...withFiles(files, place.active), cursor: place.cursor }));
  update({ home: place?.home ?? 'example' });
  await switchTo(found && !found.deleted ? id : 'example').catch(report);
  if (!now().space.id) {
    update({ stored: now().stored.filter((each) => each.id !== 'example') });
    await switchTo('example');
  }
  watch(({ space }) => [space.id, space.active], notePlace);
  addEventListener('pagehide', notePlace);
  notePlace();
  keepPlaces();
  keepOpenedVersions();
  startAutosave();
}
