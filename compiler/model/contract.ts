/** What the binder takes and gives. Every span is an offset into the text that it was handed. */
import type { Span } from '../../grammar/span.ts';
import type { ParsedLine } from '../../grammar/text/index.ts';
import type { Ability, Card, KeywordDefinition } from '../../runtime/abilities/index.ts';

/** A card's traits without its abilities. */
export type CardHeader = Omit<Card, 'abilities' | 'effectAbilities'>;

/** A keyword's declaration without its abilities. */
export type KeywordHeader = Omit<KeywordDefinition, 'abilities'>;

/** The names that a text may use. */
export interface Vocabulary {
  /** By name. A keyword's body need be known only for dependent keywords used on a spell's instructions. */
  keywords: Map<string, KeywordDefinition>;
  /** By name. `abilities` may be empty while the tokens themselves are being bound. */
  tokens: Map<string, Card>;
  tags: Set<string>;
}

/** One of several ways forward, for the designer to choose between. */
export interface Alternative {
  /** What it does, such as `write "the enemy unit"`. */
  title: string;
  /** They do not overlap, and are made together. Empty if the designer has to make the change. */
  edits: { span: Span; text: string }[];
}

/** A faulty definition, and where it is written. */
export interface Cause {
  /** Such as `[Rally]` or `the verb "scorch"`. */
  title: string;
  file: string;
  line: number;
  span?: Span;
}

export interface Problem {
  severity: 'error' | 'warning' | 'hint';
  code: string;
  message: string;
  span: Span;
  /** A short note for the underline, such as what to write. */
  label?: string;
  /** Text that can replace the span. A line break in it is a bare "\n". */
  fix?: string;
  /** The fix cannot change what was meant: it is notation, or the one reading of a misspelling. */
  certain?: true;
  /** Ways forward that differ in meaning, or that change more than the span. */
  alternatives?: Alternative[];
  /** A line of an Equipment's rules text that would be right in its effect text. */
  forEffectText?: Span;
  rule?: string;
  /** Other words involved, such as the two things that "it" could mean. */
  related?: Span[];
  /** Nothing is wrong here but that this definition is faulty. */
  waitsFor?: Cause;
  /** The words do not fit what they were taken with. */
  misfit?: true;
}

/** A pronoun or the like, and the words that it stands for. */
export interface Reference {
  span: Span;
  referents: Span[];
}

export interface BoundText {
  /** Empty when `problems` holds an error. */
  abilities: Ability[];
  problems: Problem[];
  /** The words behind each node id. */
  spans: Map<number, Span>;
  references: Reference[];
  /** The first id that this text did not use. */
  nextId: number;
}

export interface TextOptions {
  /** `effect` is an Equipment's effect text, which a unit will speak. */
  part: 'rules' | 'effect';
  /** Effect text continues the numbering of the rules text, so that ids are unique within a card. */
  firstId: number;
  /** The text's lines, if it is parsed already. */
  lines?: ParsedLine[] | undefined;
}

export function error(code: string, message: string, span: Span, details: Details = {}): Problem {
  return { severity: 'error', code, message, span, ...details };
}

export function warning(code: string, message: string, span: Span, details: Details = {}): Problem {
  return { severity: 'warning', code, message, span, ...details };
}

export type Details = Omit<Problem, 'severity' | 'code' | 'message' | 'span'>;
