/** Writes what is done in the review table into the set's files. */
import type { CardChange, SourceFile } from '../../compiler/index.ts';
import { language } from '../shell/engines.ts';
import { complain, now } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';

let earlier: Promise<unknown> = Promise.resolve();

/** One at a time, each to the files as the last left them. Gives whether it was made. */
function make(ask: () => Promise<SourceFile[]>): Promise<boolean> {
  const { id } = now().space;
  const attempt = async (): Promise<boolean> => {
    if (now().space.id !== id) return false;
    const { files } = now().space;
    const changed = await ask();
    if (now().space.files !== files) return attempt();
    if (changed.length > 0)
      changeSpace({ files: files.map((file) => changed.find(({ name }) => name === file.name) ?? file) });
    return true;
  };
  const made = earlier.then(attempt).catch((error: unknown) => (complain(error), false));
  earlier = made;
  return made;
}

export const changeCard = (name: string, change: CardChange): Promise<boolean> =>
  make(() => language('changeCard', name, change));

export const approveCards = (names: string[], by: string): Promise<boolean> =>
  make(() => language('approveCards', names, by));
