import { stepThrough } from '../scenarios/running.ts';
import { switchTo } from '../sets/switching.ts';
import { complain, now } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';
import { TOUR } from './tour.ts';

/** A lesson's first comment is its title, a colon, and what it shows. */
export const LESSONS = TOUR.map(({ name, text }) => {
  const [, title = name, summary = ''] = /^\/\/ (.+?): (.+)$/m.exec(text) ?? [];
  return { file: name, title, summary };
});

export function begin(file: string): void {
  switchTo('tour').then(() => {
    // The tour is kept as it was edited, so it may lack this lesson.
    const { files } = now().space;
    const missing = TOUR.filter(({ name }) => name === file && !files.some((each) => each.name === file));
    if (missing.length > 0) changeSpace({ files: [...files, ...missing] });
    stepThrough({ file, index: 0 });
  }, complain);
}
