/** The set's earlier games, any of which can go back on the table. */
import type { JSX } from 'preact';
import { keepVersion } from '../sets/history.ts';
import { counted, Menu } from '../shell/controls.tsx';
import { useStore } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';
import { resume } from './sitting.ts';

function clear(): void {
  keepVersion('Before the earlier games were cleared');
  changeSpace({ shelf: [] });
}

export function Shelf(): JSX.Element | null {
  const shelf = useStore((state) => state.space.shelf);
  if (shelf.length === 0) return null;
  const items = shelf.map((sitting): [string, () => unknown] => [
    `${sitting.title} (${counted(sitting.at, 'step')})`,
    () => resume(sitting),
  ]);
  return (
    <Menu label="Earlier games" icon="history" captioned items={[...items, ['Clear this list', clear]]} />
  );
}
