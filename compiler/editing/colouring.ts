/** The colours of a `.rift` file, a line at a time. It needs no compilation, so it holds for any broken text. */
import type { Span } from '../../grammar/span.ts';

export type Colour =
  'comment' | 'keyword' | 'separator' | 'symbol' | 'type' | 'string' | 'number' | 'control' | 'field';

/** What the lines above have opened. A file starts in a `header`. */
export type Region = 'header' | 'definition' | 'sheet' | 'text' | 'scenario';

export interface Coloured extends Span {
  colour: Colour;
}

type Rule = [pattern: RegExp, colour?: Colour, opens?: Region];

const SHARED: Rule[] = [
  [/^\s*\/\/.*/y, 'comment'],
  [/^scenario\b/iy, 'keyword', 'scenario'],
  [/^sheet\b/iy, 'keyword', 'sheet'],
  [/^(?:keyword|counter|status|resource|verb|term)\b/iy, 'keyword', 'definition'],
  [/^(?:(?:champion|signature|basic|token|unit) +)*[a-z]+/iy, 'keyword', 'header'],
  [/^\s+-{3,}.*/y, 'separator', 'text'],
  [/\[(?:\d+|\w|>+)\]/y, 'symbol'],
  [/\[[^\]]*\]/y, 'type'],
];

const WORDS: Rule[] = [[/[+-]?\d+/y, 'number'], [/[\w'\u00c0-\u024f]+/y]];

// An approval's stamp is one word, though it may start with digits.
const FIELDS: Rule[] = [
  [/[\da-f]{12}\b/y],
  [/"(?:[^"\\]|\\.)*"?/y, 'string'],
  [/\/\/.*/y, 'comment'],
  ...WORDS,
];

const PROSE: Rule[] = [
  [/^\s*by hand:/iy, 'keyword'],
  [/\([^)]*\)/y, 'comment'],
  [/(?:when|whenever|while|if|unless|instead|may|then|until)\b/iy, 'control'],
  ...WORDS,
];

/** The first that matches counts. */
const RULES: Record<Region, Rule[]> = {
  header: [...SHARED, [/^\s+[a-z]+/iy, 'field'], ...FIELDS],
  definition: [...SHARED, [/^\s+(?:reminder|rule|allow|forms)\b/iy, 'field'], [/".*"/y, 'string'], ...PROSE],
  // The rows are a record of the import, not the designer's to edit, so they are drawn quietly.
  sheet: [[/^\s+\/\/.*/y, 'comment'], [/^\s+.*/y, 'field'], ...SHARED, ...FIELDS],
  text: [...SHARED, ...PROSE],
  scenario: [
    ...SHARED,
    [/(?:expect|cannot|can)\b/iy, 'control'],
    [/(?:P[1-4]|resolve|finish|advance|ruling)\b/iy, 'field'],
    ...FIELDS,
  ],
};

/** The rest of a longer line is left plain. */
const LONGEST_LINE = 5000;

/** The coloured parts of a line in order, and the region that the next line is in. */
export function colourLine(whole: string, above: Region): { parts: Coloured[]; region: Region } {
  const line = whole.slice(0, LONGEST_LINE);
  const parts: Coloured[] = [];
  let region = above;
  for (let start = 0; start < line.length;) {
    const rule = RULES[region].find(([pattern]) => {
      pattern.lastIndex = start;
      return pattern.test(line);
    });
    const [pattern, colour, opens = region] = rule ?? [];
    const end = pattern?.lastIndex ?? start + 1;
    if (colour) parts.push({ start, end, colour });
    [start, region] = [end, opens];
  }
  return { parts, region };
}
