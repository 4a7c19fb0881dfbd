/** Chooses the earlier version of a comparison, and keeps the present one for later. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { choose } from '../keep/files.ts';
import { KeepDialog, titleOf } from '../sets/history-dialog.tsx';
import { areSame } from '../sets/merge.ts';
import { Menu, Select } from '../shell/controls.tsx';
import { now, useStore } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import { asOpened, atLastReport, openSnapshot } from './snapshots.ts';
import type { Snapshot } from './state.ts';

export function VersionPicker({ before }: { before: Snapshot }): JSX.Element {
  const balance = useStore((state) => state.playtest.balance);
  const kept = useStore((state) => state.space.versions)
    .map((each) => ({ name: titleOf(each), files: each.files }))
    .toReversed();
  const [keeping, setKeeping] = useState(false);
  const known = [asOpened(now().space), ...(balance?.result ? [atLastReport(balance)] : []), ...kept];
  const isChosen = ({ name, files }: Snapshot): boolean =>
    name === before.name && areSame(files, before.files);
  // A later report has taken the name of the one that is chosen.
  const stray = known.some(({ name }) => name === before.name) ? `${before.name} (older)` : before.name;
  const options = known.map(({ name }, index): [string, string] => [`${index}`, name]);
  const open = (): void =>
    choose(true, async (chosen) => changePlaytest({ before: await openSnapshot(chosen, now().space.files) }));
  const items: [string, () => unknown][] = [
    ['Keep the present version…', () => setKeeping(true)],
    ['Open older files…', open],
  ];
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
          onKept={(version) => changePlaytest({ before: version })}
          onClose={() => setKeeping(false)}
        />
      )}
    </div>
  );
}
