/** Tokens of one structural line: a block's first line, or a field. Every character lexes. */
import { createToken, Lexer, type IToken, type TokenType } from 'chevrotain';
import type { Span } from '../span.ts';

function category(name: string, label: string): TokenType {
  return createToken({ name, label, pattern: Lexer.NA });
}

export const Anything = category('Anything', 'some text');
/** What an unquoted name is made of. */
export const Bare = category('Bare', 'a word');
/** A word that may be part of a keyword's name. */
export const NameWord = category('NameWord', 'a name');
export const CostPart = category('CostPart', 'a cost symbol');

const Space = createToken({ name: 'Space', pattern: /\s+/, group: Lexer.SKIPPED });
const Comment = createToken({ name: 'Comment', pattern: /\/\/[^]*/ });

/** Curly quotes are ordinary characters between straight ones, and quotes anywhere else. */
export const Quoted = createToken({
  name: 'Quoted',
  label: 'a name in quotes',
  pattern: /"(?:[^"\\]|\\[^])*"|["“”„](?:[^"“”\\]|\\[^])*["“”]/,
  categories: Anything,
});
export const Unclosed = createToken({ name: 'Unclosed', pattern: /["“”„][^]*/, categories: Anything });
export const Comma = createToken({ name: 'Comma', label: 'a comma', pattern: /,/, categories: Anything });
const Glyph = createToken({
  name: 'Glyph',
  pattern: /\[[^[\]]{0,40}\]|\{[^{}]{0,40}\}|:rb_\w+:/,
  categories: [Anything, CostPart],
});
const Plain = createToken({
  name: 'Plain',
  pattern: /[^\s,"“”„[{]+/,
  categories: [Anything, Bare, NameWord],
});
const Stray = createToken({ name: 'Stray', pattern: /[[{]/, categories: Anything });

function word(name: string, label: string, ...categories: TokenType[]): TokenType {
  return createToken({ name, label, pattern: Lexer.NA, categories: [Anything, Bare, ...categories] });
}

export const Integer = word('Integer', 'a whole number', CostPart);
export const Parameter = word('Parameter', 'N, COST, THINGS, SOME, EFFECT or ABILITY');
export const Stacking = word('Stacking', '"summed", "redundant" or "separate"', NameWord);
export const On = word('On', '"on"', NameWord);
export const Pool = word('Pool', '"pool"', NameWord);
export const By = word('By', '"by"', NameWord);
export const Focus = word('Focus', '"focus"', NameWord);
export const Zoom = word('Zoom', '"zoom"', NameWord);
export const Percent = word('Percent', 'a percentage', NameWord);
export const Decimal = word('Decimal', 'a number', NameWord);

export const PARAMETER_WORDS = ['N', 'COST', 'THINGS', 'SOME', 'EFFECT', 'ABILITY'] as const;
export const STACKING_WORDS = ['summed', 'redundant', 'separate'] as const;

const WORDS = new Map<string, TokenType>([
  ...STACKING_WORDS.map((name): [string, TokenType] => [name, Stacking]),
  ['on', On],
  ['pool', Pool],
  ['by', By],
  ['focus', Focus],
  ['zoom', Zoom],
]);

const LEXED = [Space, Comment, Quoted, Unclosed, Comma, Glyph, Plain, Stray];
const CLASSIFIED = [Integer, Parameter, Stacking, On, Pool, By, Focus, Zoom, Percent, Decimal];
export const TOKENS = [...LEXED, Anything, Bare, NameWord, CostPart, ...CLASSIFIED];

const lexer = new Lexer(TOKENS, { positionTracking: 'onlyOffset', safeMode: true, skipValidations: true });

/** Parameters are capitals, so that a keyword may be named "Side Effect". */
function classify(image: string): TokenType {
  if (/^[+\-‐-―−]?\d+$/.test(image)) return Integer;
  if (/^\d+(?:\.\d+)?%$/.test(image)) return Percent;
  if (/^\d+\.\d+$/.test(image)) return Decimal;
  if (PARAMETER_WORDS.some((parameter) => parameter === image)) return Parameter;
  return WORDS.get(image.toLowerCase()) ?? Plain;
}

export function spanOf(first: IToken, last: IToken = first): Span {
  return { start: first.startOffset, end: last.startOffset + last.image.length };
}

/** Lexes a line that stands at `offset` in its file. */
export function lexLine(text: string, offset: number): { tokens: IToken[]; comment: Span | undefined } {
  const { tokens } = lexer.tokenize(text);
  for (const token of tokens) {
    token.startOffset += offset;
    if (token.tokenType !== Plain) continue;
    token.tokenType = classify(token.image);
    token.tokenTypeIdx = token.tokenType.tokenTypeIdx ?? token.tokenTypeIdx;
  }
  const comment = tokens.at(-1)?.tokenType === Comment ? tokens.pop() : undefined;
  return { tokens, comment: comment && spanOf(comment) };
}
