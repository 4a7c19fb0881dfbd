export * from './abilities.ts';
export type * from './effects.ts';
export type * from './queries.ts';
export * from './terms.ts';
