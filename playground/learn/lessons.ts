import { stepThrough } from '../scenarios/running.ts';
import { visit } from '../shell/workspace.ts';
import { filesIn } from './folders.ts';

const TOUR = filesIn(
  'tour/',
  import.meta.glob('./tour/*.rift', { query: '?raw', import: 'default', eager: true }),
);

/** A lesson's first comment is its title, a colon, and what it shows. */
export const LESSONS = TOUR.map(({ name, text }) => {
  const [, title = name, summary = ''] = /^\/\/ (.+?): (.+)$/m.exec(text) ?? [];
  return { file: name, title, summary };
});

export function begin(file: string): void {
  visit('tour', TOUR);
  stepThrough({ file, index: 0 });
}
