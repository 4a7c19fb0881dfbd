/** Chooses the texts that a card compiles from, and hands them to the binder. */
import type { TextPart } from '../../grammar/index.ts';
import type { BoundText, Problem } from '../model/contract.ts';
import type { TextMap } from '../model/compilation.ts';
import { LIMITS } from '../model/limits.ts';
import type { CardDeclaration, RewriteDeclaration } from '../declare/load.ts';
import type { Scope } from './scope.ts';
import { type Source } from '../declare/source.ts';
import { blankReminders, textHash } from '../model/text-hash.ts';
import { error } from '../model/contract.ts';

export interface ChosenText extends TextPart {
  part: 'rules' | 'effect';
  source: Source;
}

export interface BoundPart extends ChosenText {
  bound: BoundText;
}

export interface Wording {
  texts: ChosenText[];
  /** The rewrite that applies. */
  rewrite: RewriteDeclaration | undefined;
  /** A rewrite of this name for some other wording, when none applies. */
  stale: RewriteDeclaration | undefined;
}

const hashes = new WeakMap<CardDeclaration, string>();

export function printedHash(card: CardDeclaration): string {
  const cut = (part: TextPart | undefined): string => part?.text.slice(0, LIMITS.text + 1) ?? '';
  const hash = hashes.get(card) ?? textHash(cut(card.block.rules), cut(card.block.effect));
  hashes.set(card, hash);
  return hash;
}

export function chooseWording(card: CardDeclaration, scope: Scope): Wording {
  const candidates = scope.rewrites.get(card.key) ?? [];
  const rewrite = candidates.find(({ hash }) => hash === printedHash(card));
  const texts: ChosenText[] = [];
  for (const part of ['rules', 'effect'] as const) {
    const { source, block } = rewrite?.block[part] ? rewrite : card;
    const written = block[part];
    if (written?.text) texts.push({ text: written.text, offset: written.offset, part, source });
  }
  return {
    texts: withBasicRuneText(card, texts, scope),
    rewrite,
    stale: rewrite ? undefined : candidates[0],
  };
}

/** 164.2: a basic rune has its two abilities whether or not they are printed. */
function withBasicRuneText(card: CardDeclaration, texts: ChosenText[], scope: Scope): ChosenText[] {
  const { supertypes, types, domains } = card.header;
  if (!supertypes.includes('basic') || !types.includes('rune')) return texts;
  if (texts.some(({ text }) => text.length > LIMITS.text || blankReminders(text).trim())) return texts;
  const written = scope.basicRunes.filter(({ block }) => block.rules?.text);
  const model = written.find(({ header }) => header.domains[0] === domains[0]) ?? written[0];
  return model?.block.rules ? [{ ...model.block.rules, part: 'rules', source: model.source }] : texts;
}

function refused(problem: Problem, nextId: number): BoundText {
  return { abilities: [], problems: [problem], spans: new Map(), references: [], nextId };
}

/** Runs the binder within the limits. A fault in it fails one text, not the whole compilation. */
export function bindSafely(text: string, firstId: number, bind: () => BoundText): BoundText {
  const span = { start: 0, end: Math.min(text.length, 40) };
  if (!text) return { abilities: [], problems: [], spans: new Map(), references: [], nextId: firstId };
  if (text.length > LIMITS.text) {
    const message = `this text has ${text.length} characters, and the limit is ${LIMITS.text}`;
    return refused(error('limit', message, span), firstId);
  }
  try {
    return bind();
  } catch (thrown) {
    return refused(internalError(thrown, span), firstId);
  }
}

export function internalError(thrown: unknown, span: Problem['span']): Problem {
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  return error('internal', `the compiler failed on this (${cause})`, span, {
    label: 'this is a bug in Riftscript',
  });
}

export function textMap({ part, source, text, offset, bound }: BoundPart): TextMap {
  const { spans, references } = bound;
  return { part, file: source.file, text, ...(source.row === undefined && { offset }), spans, references };
}
