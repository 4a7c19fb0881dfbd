/** The page's colours as semantic tokens, of the types that every theme knows. */
import { SemanticTokensBuilder, type SemanticTokens } from 'vscode-languageserver/node';
import { colourLine, type Colour, type Region, type Span } from '../../compiler/index.ts';
import type { Page } from './page.ts';

const TYPES: Record<Colour | 'defined', string> = {
  comment: 'comment',
  keyword: 'keyword',
  control: 'keyword',
  separator: 'operator',
  symbol: 'enumMember',
  type: 'type',
  string: 'string',
  number: 'number',
  field: 'property',
  defined: 'function',
};

export const TOKEN_TYPES = [...new Set(Object.values(TYPES))];

/** Tokens may not overlap, so a defined word takes the place of any that it touches. */
export function coloursOf(page: Page, definedWords: Span[]): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  const words = definedWords.toSorted((one, other) => other.start - one.start);
  let [region, margin]: [Region, number] = ['header', 0];
  for (const line of page.text.split('\n')) {
    const coloured = colourLine(line, region);
    const own: Span[] = [];
    for (let word = words.at(-1); word && word.start <= margin + line.length; word = words.at(-1)) {
      own.push({ start: word.start - margin, end: Math.min(word.end - margin, line.length) });
      words.pop();
    }
    const parts = [
      ...own.map((span) => ({ ...span, colour: 'defined' as const })),
      ...coloured.parts.filter((part) => !own.some(({ start, end }) => start < part.end && part.start < end)),
    ];
    for (const { start, end, colour } of parts.sort((one, other) => one.start - other.start)) {
      const place = page.rangeOf({ start: margin + start, end: margin + end }).start;
      builder.push(place.line, place.character, end - start, TOKEN_TYPES.indexOf(TYPES[colour]), 0);
    }
    [region, margin] = [coloured.region, margin + line.length + 1];
  }
  return { data: builder.build().data };
}
