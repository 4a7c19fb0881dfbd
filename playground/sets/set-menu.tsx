/** The name of the set on show, the way to the others, and what can be done to a set. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../runtime/index.ts';
import { Button, Dialog, Menu, NamingDialog } from '../shell/controls.tsx';
import { lazyDialog } from '../shell/lazy.tsx';
import { complain, now, tell, useStore } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';
import { HistoryDialog } from './history-dialog.tsx';
import { replaceFiles } from './history.ts';
import { MergeDialog } from './merge-dialog.tsx';
import { asShipped, createSet, erase, freeSetName, listed, markDeleted, switchTo } from './switching.ts';
import { isBuiltIn, workFrom, workIn, type BUILT_IN } from './work.ts';

type Task = 'new' | 'copy' | 'rename' | 'history' | 'pictures' | 'merge' | 'bin';

const PicturesDialog = lazyDialog(() => import('../art/pictures-dialog.tsx'));

function startSet(name: string): void {
  const text = `riftscript 1\nset ${quoted(name.trim() || 'Untitled')}\n`;
  createSet({ ...workFrom(name, [{ name: 'cards.rift', text }]), cursor: text.length });
}

function renameSet(name: string): void {
  if (name.trim() !== now().space.name) changeSpace({ name: freeSetName(name, now()) });
}

async function reset(id: keyof typeof BUILT_IN): Promise<void> {
  const { files, active } = await asShipped(id);
  replaceFiles(files, 'it was reset', active);
  tell('It is as it came again. Your edits are in its History.');
}

async function remove(): Promise<void> {
  const { id, name } = now().space;
  await markDeleted(id, true);
  tell(`${name} is now under "Deleted sets", from where it can come back.`);
}

function BinDialog({ onClose }: { onClose: () => void }): JSX.Element {
  useStore((state) => state.stored);
  const deleted = listed(now()).filter((each) => each.deleted);
  return (
    <Dialog title="Deleted sets" onClose={onClose}>
      {deleted.length === 0 && <p>There is none.</p>}
      <ul class="entries" aria-label="Deleted sets">
        {deleted.map(({ id, name }) => (
          <li key={id}>
            <span>{name}</span>
            <Button onClick={() => markDeleted(id, false).then(onClose, complain)}>Bring back</Button>
            <Button
              onClick={() => confirm(`Erase ${name} and its history for good?`) && erase(id).catch(complain)}
            >
              Erase for good
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function SetMenu(): JSX.Element {
  const id = useStore((state) => state.space.id);
  const name = useStore((state) => state.space.name);
  useStore((state) => state.stored);
  useStore((state) => state.parked);
  const [task, setTask] = useState<Task>();
  const onClose = (): void => setTask(undefined);
  const all = listed(now());
  const others = all.filter((each) => each.id !== id && !each.deleted);
  const item = (words: string, next: Task): [string, () => void] => [words, () => setTask(next)];
  const own: [string, () => unknown][] = isBuiltIn(id)
    ? [['Reset it to how it came', () => reset(id).catch(complain)]]
    : [item('Rename this set…', 'rename'), ['Delete this set', () => remove().catch(complain)]];
  const naming = { label: 'Name of the set', onClose };
  return (
    <div class="set-menu">
      <Menu
        label="Set"
        icon="set"
        captioned={name}
        items={[
          ...others.map((each): [string, () => unknown] => [
            each.name,
            () => switchTo(each.id).catch(complain),
          ]),
          item('New set…', 'new'),
          null,
          item('History…', 'history'),
          item('Pictures…', 'pictures'),
          item('Make a copy…', 'copy'),
          ...(others.length > 0 ? [item('Merge into another set…', 'merge')] : []),
          ...own,
          ...(all.some(({ deleted }) => deleted) ? [null, item('Deleted sets…', 'bin')] : []),
        ]}
      />
      {task === 'new' && (
        <NamingDialog {...naming} title="New set" action="Create" name="" onName={startSet} />
      )}
      {task === 'copy' && (
        <NamingDialog
          {...naming}
          title="Make a copy"
          action="Copy"
          name={freeSetName(name, now())}
          onName={(copy) => createSet({ ...workIn(now().space), name: copy, cursor: now().cursor })}
        />
      )}
      {task === 'rename' && (
        <NamingDialog {...naming} title="Rename this set" action="Rename" name={name} onName={renameSet} />
      )}
      {task === 'history' && <HistoryDialog onClose={onClose} />}
      {task === 'pictures' && <PicturesDialog onClose={onClose} />}
      {task === 'merge' && <MergeDialog into={others[0]?.id ?? ''} onClose={onClose} />}
      {task === 'bin' && <BinDialog onClose={onClose} />}
    </div>
  );
}
