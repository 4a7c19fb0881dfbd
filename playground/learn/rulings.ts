/** Loaded only when the rulings are opened. */
import { filesIn } from './folders.ts';

export const RULINGS = filesIn(
  'rulings/',
  import.meta.glob('../../cards/rulings/**/*.rift', { query: '?raw', import: 'default', eager: true }),
);
