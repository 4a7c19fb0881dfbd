/** One card as a row of a pool file. Every importer produces these, with text in our notation. */
export interface PoolRow {
  /** The collector's id, such as "EMB-001". Empty when the source has none. */
  id: string;
  name: string;
  /** The set's code. Empty when the source has none. */
  set: string;
  /** Capitalised, such as "Unit". A word that is no card type is kept for the compiler to report. */
  types: string[];
  supertypes: string[];
  domains: string[];
  tags: string[];
  energy: number | null;
  /** That many `[C]`. */
  power: number | null;
  might: number | null;
  mightBonus: number | null;
  /** Rules text, one ability a line. */
  text: string;
  /** What an Equipment gives the unit that it is attached to. */
  effectText: string | null;
  errata?: boolean;
  /** Columns that mean nothing to the compiler (rarity, art, comments), by their heading. */
  notes?: Record<string, string>;
  /** Where the card is in its source, from 1: a sheet's row, or a JSON file's line. */
  line?: number;
}
