import { filesIn } from './folders.ts';

export const TOUR = filesIn(
  'tour/',
  import.meta.glob('./tour/*.rift', { query: '?raw', import: 'default', eager: true }),
);
