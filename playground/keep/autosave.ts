/** Keeps the designer's own files in the browser, in step with other tabs, and says so when it cannot. */
import type { SourceFile } from '../../compiler/index.ts';
import { now, tell, update, watch } from '../shell/store.ts';
import { changeSpace, ownSpace, setOwnFiles } from '../shell/workspace.ts';
import { decode, encode, PLACE, WORK } from './formats.ts';
import { areSame, merge } from './merge.ts';
import { recall, remember } from './preferences.ts';

const KEY = 'riftscript.work';
const DELAY = 300;
const SAVES_LISTED = 50;

interface Work {
  files: readonly SourceFile[];
  saves: string[];
}

class Unsavable extends Error {}

/** What this tab last read or wrote, and what that write replaced. */
let synced: Work = { files: [], saves: [] };
let replaced: Work | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function read(): Work | undefined {
  const text = localStorage.getItem(KEY);
  if (text === null) return undefined;
  const decoded = decode(WORK, text);
  if (decoded.ok) return decoded.value;
  if (decoded.fault === 'newer')
    throw new Unsavable(
      'This browser holds work from a newer Riftscript, which this page will not overwrite.',
    );
  const aside = `${KEY}.damaged.${Date.now()}`;
  localStorage.setItem(aside, text);
  localStorage.removeItem(KEY);
  tell(
    `The saved work could not be read. It has been set aside in this browser's storage as ${aside}.`,
    'problem',
  );
  return undefined;
}

/** Another tab that saved at the same moment as this one has not seen this one's last save. */
function ancestorOf(stored: Work): Work {
  const missed = stored.saves.length < SAVES_LISTED || stored.saves.includes(replaced?.saves.at(-1) ?? '');
  return replaced && missed && !stored.saves.includes(synced.saves.at(-1) ?? '') ? replaced : synced;
}

function synchronise(): void {
  const mine = ownSpace(now()).files;
  const stored = read();
  const { files, copies } = stored
    ? merge(ancestorOf(stored).files, mine, stored.files)
    : { files: mine, copies: [] };
  if (stored && stored.saves.at(-1) !== synced.saves.at(-1)) [synced, replaced] = [stored, undefined];
  if (!areSame(files, mine) && files.length > 0) setOwnFiles(files);
  for (const copy of copies)
    tell(`Another tab changed the same file. Its version is kept as ${copy}.`, 'problem');
  // An untouched example is not stored, so that a later release can bring a better one.
  if (areSame(files, synced.files) && (stored || synced.saves.length === 0)) return;
  const work = { files, saves: [...synced.saves, Math.random().toString(36).slice(2)].slice(-SAVES_LISTED) };
  localStorage.setItem(KEY, encode(work));
  [synced, replaced] = [work, synced];
}

function explain(error: unknown): string {
  if (error instanceof Unsavable) return error.message;
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return isFull ? "This browser's storage is full." : "This browser's storage is blocked.";
}

function save(): void {
  clearTimeout(timer);
  try {
    synchronise();
    update({ saving: 'saved' });
  } catch (error) {
    update({ saving: { failure: explain(error) } });
  }
}

function savePlace(): void {
  const { active, sitting } = ownSpace(now());
  remember('place', { active, sitting, cursor: now().space.kind === 'own' ? now().cursor : 0 });
}

export function startAutosave(example: {
  files: readonly SourceFile[];
  active: string;
  cursor: number;
}): void {
  synced = { files: example.files, saves: [] };
  changeSpace({ files: example.files, active: example.active });
  save();
  const { files } = now().space;
  const place = recall('place', PLACE);
  const { active = now().space.active, cursor = 0 } =
    [place, example].find((each) => files.some(({ name }) => name === each?.active)) ?? {};
  update({ space: { kind: 'own', files, opened: files, active, sitting: place?.sitting }, cursor });

  watch(
    (state) => [ownSpace(state).files],
    () => {
      clearTimeout(timer);
      timer = setTimeout(save, DELAY);
      if (now().saving === 'saved') update({ saving: 'pending' });
    },
  );
  watch((state) => [ownSpace(state).sitting, ownSpace(state).active], savePlace);
  addEventListener('storage', ({ key }) => (key === KEY || key === null) && save());
  document.addEventListener('visibilitychange', save);
  addEventListener('beforeunload', (event) => {
    save();
    savePlace();
    if (!areSame(ownSpace(now()).files, synced.files)) event.preventDefault();
  });
}
