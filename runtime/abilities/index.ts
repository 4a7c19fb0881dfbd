export * from './abilities.ts';
export * from './champion-tags.ts';
export * from './effects.ts';
export type * from './queries.ts';
export * from './terms.ts';

export * from './parts.ts';

export * from './rule-numbers.ts';
