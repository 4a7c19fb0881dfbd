/** What a new visitor sees: our own set, open at a card with keywords and a trigger. */
import { filesIn } from './folders.ts';

const files = filesIn(
  'emberfall/',
  import.meta.glob('../../cards/emberfall/**/*.rift', { query: '?raw', import: 'default', eager: true }),
);

const OPENING = 'unit "Ashwind Piper"';
const first = files.find(({ text }) => text.includes(OPENING)) ?? files[0];

export const EXAMPLE = {
  files,
  active: first?.name ?? '',
  cursor: Math.max(0, first?.text.indexOf(OPENING) ?? 0),
};
