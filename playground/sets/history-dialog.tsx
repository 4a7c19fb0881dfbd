import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, counted, Dialog, NamingDialog } from '../shell/controls.tsx';
import { now, tell, useStore } from '../shell/store.ts';
import { forgetVersion, keepNamedVersion, MOST_UNNAMED, restore } from './history.ts';
import { createSet } from './switching.ts';
import { workIn, type Version } from './work.ts';

const dateOf = (time: number): string =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

export const titleOf = ({ name, named, time = 0 }: Version): string =>
  named ? name : `${name}, ${dateOf(time)}`;

export function KeepDialog(props: { onKept?: (version: Version) => void; onClose: () => void }): JSX.Element {
  return (
    <NamingDialog
      title="Keep this version"
      action="Keep"
      label="Name of the version"
      name={dateOf(Date.now())}
      onName={(name) => {
        const version = keepNamedVersion(name);
        props.onKept?.(version);
      }}
      onClose={props.onClose}
    >
      <p>The set as it is now stays in its History, to go back to or to compare later edits with.</p>
    </NamingDialog>
  );
}

export function HistoryDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const versions = useStore((state) => state.space.versions);
  const [keeping, setKeeping] = useState(false);
  if (keeping) return <KeepDialog onClose={() => setKeeping(false)} />;
  const goBack = (version: Version): void => {
    restore(version);
    onClose();
    tell(`The set is back at "${version.name}". What it was a moment ago is in its History.`);
  };
  const openCopy = ({ name, files, sitting, shelf }: Version): void => {
    const work = workIn(now().space);
    onClose();
    createSet({ ...work, name: `${work.name}: ${name}`, files, sitting, shelf, cursor: 0 });
  };
  return (
    <Dialog
      title="History"
      action="Keep the present version…"
      onSubmit={() => setKeeping(true)}
      onClose={onClose}
    >
      <p class="hint">
        Anything that replaces your work leaves a version here first. The latest {MOST_UNNAMED} of those are
        kept, and all that you name.
      </p>
      {!now().persistent && (
        <p class="hint">This browser has not promised to keep its storage, so save a zip now and then.</p>
      )}
      {versions.length === 0 && <p>This set has no earlier version yet.</p>}
      <ul class="entries" aria-label="Versions">
        {versions.toReversed().map((version) => (
          <li key={version.id}>
            <span>
              {version.named ? <b>{version.name}</b> : version.name}
              <small>
                {[version.time && dateOf(version.time), counted(version.files.length, 'file')]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
            <Button onClick={() => goBack(version)}>Go back</Button>
            <Button onClick={() => openCopy(version)}>Open a copy</Button>
            <Button
              icon="close"
              label={`Forget ${version.name}`}
              look="quiet"
              onClick={() => confirm(`Forget "${version.name}" for good?`) && forgetVersion(version.id)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
