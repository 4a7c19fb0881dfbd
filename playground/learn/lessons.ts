import { stepThrough } from '../scenarios/running.ts';
import { switchTo } from '../sets/switching.ts';
import { complain } from '../shell/store.ts';
import { TOUR } from './tour.ts';

/** A lesson's first comment is its title, a colon, and what it shows. */
export const LESSONS = TOUR.map(({ name, text }) => {
  const [, title = name, summary = ''] = /^\/\/ (.+?): (.+)$/m.exec(text) ?? [];
  return { file: name, title, summary };
});

export function begin(file: string): void {
  switchTo('tour').then(() => stepThrough({ file, index: 0 }), complain);
}
