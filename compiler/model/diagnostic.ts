import type { Span } from '../../grammar/span.ts';
import type { Alternative, Cause, Problem } from './contract.ts';

/** Lines and columns count from 1. For a card from a row, `line` is the row's and `column` is within the text's line. */
export interface Position {
  line: number;
  column: number;
}

/** Some words of a source, with the line that they start on. */
export interface Quotation extends Position {
  /** The words themselves. */
  excerpt: string;
  /** The line that they start on. `column` indexes it. */
  sourceLine: string;
  /** Offsets into the file. Absent for a row, whose file is not text that the compiler read. */
  span?: Span;
}

/** One message about one mistake. Plain JSON. */
export interface Diagnostic extends Quotation {
  severity: Problem['severity'];
  code: string;
  message: string;
  file: string;
  /** The name of the card that it is about, or null. */
  card: string | null;
  /** A short note for the underline, such as what to write. */
  label?: string;
  /** Text that can replace the excerpt. It is an offer, for the designer to judge, unless it is `certain`. */
  fix?: string;
  /** The fix cannot change what was meant, so `fixAll` applies it. */
  certain?: true;
  /** Ways forward that differ in meaning, or that change more than the excerpt. For a row they have no edits. */
  alternatives?: Alternative[];
  rule?: string;
  /** Other words involved, in the same file. */
  related?: Quotation[];
  /** Background, such as a rewrite that no longer applies. */
  note?: string;
  /** Nothing is wrong here but that this definition is faulty. */
  waitsFor?: Cause;
  /** It is about a draft, so it is never an error and should fail nothing. */
  draft?: true;
}
