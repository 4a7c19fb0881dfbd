/** A scenario's body to its syntax tree. Each line is parsed alone, so one bad line does not hide the next. */
import { EOF, type IRecognitionException, type IToken } from 'chevrotain';
import type { Span } from '../span.ts';
import { LineParser } from './parser.ts';
import { spanOf } from './phrases.ts';
import type { LineError, ScenarioSyntax } from './syntax.ts';
import { canBeAlias, classify, declaredIn, joinDefined, lexLine, Quoted, reservedToken } from './tokens.ts';

export type * from './syntax.ts';

let parser: LineParser | undefined;

const MOST_LISTED = 12;

function describeError({ token, message }: IRecognitionException, last: IToken): LineError {
  const expected = message.split('\n').filter((label) => label !== '' && label !== `"${token.image}"`);
  const listed =
    expected.slice(0, MOST_LISTED).join(', ') + (expected.length > MOST_LISTED ? ' or the like' : '');
  const hint = expected.length > 0 ? `expected ${listed}` : 'the line should end before it';
  if (token.tokenType === EOF)
    return { message: `the line ends too soon: ${hint}`, span: spanOf(last), expected: [] };
  const words = expected.filter((label) => label.startsWith('"')).map((label) => label.slice(1, -1));
  const found = token.tokenType === Quoted ? token.image : `"${token.image}"`;
  return {
    message: `${found} does not fit here: ${hint}`,
    span: spanOf(token),
    ...(!reservedToken(token.image) && { found: token.image }),
    expected: words,
  };
}

function strayError(character: string, span: Span): LineError {
  const message = /["“”[]/.test(character)
    ? `this ${character} is never closed, or holds nothing`
    : `"${character}" means nothing in a scenario`;
  return { message, span, expected: [] };
}

/** Spans count from `offset`, the place of the body in its file. `defined` are the designer's own words. */
export function parseScenario(body: string, offset = 0, defined: readonly string[] = []): ScenarioSyntax {
  parser ??= new LineParser();
  const lexed = [...body.matchAll(/[^\r\n]+/g)].map((line) => lexLine(line[0], offset + line.index));
  const declared = lexed.flatMap(({ tokens }) => declaredIn(tokens));
  const aliases = new Set(declared.map((token) => token.image).filter(canBeAlias));
  const syntax: ScenarioSyntax = { lines: [], errors: [], aliases: [...aliases] };
  for (const { tokens, stray } of lexed) {
    const [first, last] = [tokens[0], tokens.at(-1)];
    const reserved = declaredIn(tokens).find((token) => !aliases.has(token.image));
    if (stray !== undefined) {
      syntax.errors.push(strayError(body.charAt(stray - offset), { start: stray, end: stray + 1 }));
    } else if (reserved) {
      const message = `"${reserved.image}" is a word of the language, so it cannot be a name: choose another`;
      syntax.errors.push({ message, span: spanOf(reserved), expected: [] });
    } else if (first && last) {
      parser.input = classify(joinDefined(tokens, aliases, defined), aliases);
      parser.mentions = [];
      const statement = parser.line();
      const span = { start: first.startOffset, end: spanOf(last).end };
      const [error] = parser.errors;
      if (error) syntax.errors.push(describeError(error, last));
      else syntax.lines.push({ ...statement, span, mentions: parser.mentions });
    }
  }
  return syntax;
}
