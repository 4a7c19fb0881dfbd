/** Chooses the earlier version of a comparison, and keeps the present one for later. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { choose } from '../keep/files.ts';
import { areSame } from '../keep/merge.ts';
import { Callout, Dialog, Menu, Select } from '../shell/controls.tsx';
import { complain, messageOf, now, tell, useStore } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import {
  asOpened,
  atLastReport,
  forgetSnapshot,
  keepSnapshot,
  keptSnapshots,
  openSnapshot,
} from './snapshots.ts';
import type { Snapshot } from './state.ts';

function KeepDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [name, setName] = useState(
    new Date().toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
  );
  const [error, setError] = useState('');
  const keep = (): void => {
    const before = { name: name.trim() || 'Unnamed', files: now().space.files };
    try {
      keepSnapshot(before);
    } catch (failure) {
      return setError(messageOf(failure));
    }
    changePlaytest({ before });
    onClose();
  };
  return (
    <Dialog title="Keep this version" action="Keep" onSubmit={keep} onClose={onClose}>
      <p>A copy of your files as they are now stays in this browser, to compare later edits with.</p>
      <label class="field">
        <span>Name of the version</span>
        <input required maxLength={80} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      {error && <Callout tone="problem">{error}</Callout>}
    </Dialog>
  );
}

export function VersionPicker({ before }: { before: Snapshot }): JSX.Element {
  const balance = useStore((state) => state.playtest.balance);
  const [kept, setKept] = useState(keptSnapshots);
  const [keeping, setKeeping] = useState(false);
  const known = [asOpened(now().space), ...(balance?.result ? [atLastReport(balance)] : []), ...kept];
  const isChosen = ({ name, files }: Snapshot): boolean =>
    name === before.name && areSame(files, before.files);
  // A later report has taken the name of the one that is chosen.
  const stray = known.some(({ name }) => name === before.name) ? `${before.name} (older)` : before.name;
  const options = known.map(({ name }, index): [string, string] => [`${index}`, name]);
  const open = (): void =>
    choose(true, async (chosen) => changePlaytest({ before: await openSnapshot(chosen, now().space.files) }));
  const forget = (): void => {
    try {
      forgetSnapshot(before.name);
    } catch (failure) {
      return complain(failure);
    }
    setKept(keptSnapshots());
    tell(`"${before.name}" is no longer kept. It stays on show until you choose another version.`);
  };
  const items: [string, () => unknown][] = [
    ['Keep the present version…', () => setKeeping(true)],
    ['Open older files…', open],
  ];
  if (kept.some(isChosen)) items.push([`Forget "${before.name}"`, forget]);
  return (
    <div class="row">
      <Select
        captioned
        label="Compare your files with"
        value={`${known.findIndex(isChosen)}`}
        options={known.some(isChosen) ? options : [...options, ['-1', stray]]}
        onChange={(index) => changePlaytest({ before: known[Number(index)] ?? before })}
      />
      <Menu label="Versions" icon="open" captioned items={items} />
      {keeping && (
        <KeepDialog
          onClose={() => {
            setKeeping(false);
            setKept(keptSnapshots());
          }}
        />
      )}
    </div>
  );
}
