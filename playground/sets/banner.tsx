/** Says so when the set on show has just arrived or is a lesson, and offers the way into the designer's own work. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../shell/controls.tsx';
import { complain, now, useStore } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';
import { MergeDialog } from './merge-dialog.tsx';
import { listed, switchTo } from './switching.ts';
import { isBuiltIn, isLesson } from './work.ts';

export function SetBanner(): JSX.Element | null {
  const id = useStore((state) => state.space.id);
  const arrival = useStore((state) => state.space.arrival);
  const [merging, setMerging] = useState(false);
  if (!arrival && !isLesson(id)) return null;
  const { space, home } = now();
  const other = listed(now()).find((each) => each.id === (arrival?.beside ?? home) && !each.deleted);
  const mine = other && !isBuiltIn(other.id) ? other : undefined;
  return (
    <div class="banner">
      <span>
        <b>You are looking at {arrival?.source ?? space.name.toLowerCase()}.</b>{' '}
        <span class="caption">
          It is a set of its own: your edits to it are kept, and your other sets are untouched.
        </span>
      </span>
      {mine && (
        <Button onClick={() => setMerging(true)}>
          {arrival ? `Merge into ${mine.name}…` : 'Copy this file into my work…'}
        </Button>
      )}
      {(mine || !arrival) && (
        <Button icon="back" onClick={() => switchTo(other?.id ?? 'example').catch(complain)}>
          Back to my work
        </Button>
      )}
      {arrival && (
        <Button
          icon="close"
          label="Hide this"
          look="quiet"
          onClick={() => changeSpace({ arrival: undefined })}
        />
      )}
      {merging && mine && (
        <MergeDialog
          into={mine.id}
          only={arrival ? undefined : space.active}
          onClose={() => setMerging(false)}
        />
      )}
    </div>
  );
}
