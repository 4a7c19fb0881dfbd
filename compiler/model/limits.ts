import { FILE_LIMITS } from '../../grammar/index.ts';

/** Sizes beyond which input is refused. Lengths are in characters, and all are far above real use. */
export const LIMITS = {
  ...FILE_LIMITS,
  /** One rules text, effect text or keyword text. */
  text: 5_000,
  scenario: 50_000,
  name: 200,
  /** Energy, Might and Might bonus. */
  number: 999,
  /** Power symbols in a card's cost. */
  power: 20,
  /** Keywords that one keyword expands to, at any depth. */
  /** Terms that are defined by one another, and the parts that one comes to. */
  termDepth: 8,
  termSize: 2000,
  expansion: 200,
  /** Lines in a card's header. */
  fields: 500,
  /** Cards in one deck. */
  deck: 1_000,
  /** Rows in one card file. */
  rows: 50_000,
} as const;
