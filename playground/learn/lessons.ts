import { switchTo } from '../sets/switching.ts';
import { complain, now, update } from '../shell/store.ts';
import { changeSpace, show } from '../shell/workspace.ts';
import { TOUR } from './tour.ts';

/** A lesson's first comment is its title, a colon, and what it shows. The comments under it say what to do. */
export const LESSONS = TOUR.map(({ name, text }) => {
  const [, title = name, summary = ''] = /^\/\/ (.+?): (.+)$/m.exec(text) ?? [];
  const comments = /^(?:\/\/.*\n)+/m.exec(text)?.[0].split('\n') ?? [];
  const task = comments.slice(1).map((line) => line.slice(2).trim());
  return { file: name, title, summary, task: task.join(' ').trim() };
});

async function open(file: string): Promise<void> {
  await switchTo('tour');
  // The tour is kept as it was edited, so it may lack this lesson.
  const { files } = now().space;
  const missing = TOUR.filter(({ name }) => name === file && !files.some((each) => each.name === file));
  if (missing.length > 0) changeSpace({ files: [...files, ...missing] });
  await show({ file, start: 0, end: 0 }, 'cursor');
  update({ tab: 'play', walk: { file, index: 0, at: 0 } });
}

export const begin = (file: string): void => void open(file).catch(complain);
