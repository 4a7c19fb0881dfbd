import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { format, parseFile, type FileTree } from '../index.ts';
import { LineParser } from './line-parser.ts';

const FILE = `riftscript 1
needs pool
// A set.
set "Emberfall" EMB // trailing

tags Golem, Dr. Slate,
  "Salt, Sea"

keyword Quick-Step N COST, summed, on unit, gear
  reminder "Say \\"go\\"."
  rule 807.1
  Draw N.

champion unit gear "Isolde, Kindled"
  domain Fury, Chaos
  cost [3][R]
  might 2
  bonus -1
  draft
  allow one, two
  note art: https://example.com/a.png // the sketch
  ---
  First line.
  // Not text.
  Second line. // Text.
  --- effect
  Third line.

rewrite "Old Card"
  hash 00001234
  ---
  New words.

deck "Embers"
  legend "Queen"
  battlefields "A", "B"
  runes 6 Fury, 6 "Odd Rune"
  3 "Isolde, Kindled"

scenario "it works"
  step one
    step two
`;

/** The tree without positions or spacing. */
function meaning({ blocks }: FileTree): unknown {
  return JSON.parse(
    JSON.stringify(blocks, (key, value) => {
      if (['span', 'head', 'offset', 'separator'].includes(key)) return undefined;
      if (key === 'text') return value.trim().replace(/\s*[\r\n]\s*/g, '\n');
      return key === 'categories'
        ? JSON.stringify(value.map((word: { value: string }) => word.value.toLowerCase()))
        : value;
    }),
  );
}

describe('parseFile', () => {
  test('reads every kind of block', () => {
    const { blocks, errors, comments } = parseFile(FILE);
    expect(errors).toEqual([]);
    expect(comments.map(({ start, end }) => FILE.slice(start, end))).toEqual([
      '// A set.',
      '// trailing',
      '// the sketch',
      '// Not text.',
    ]);
    expect(blocks).toMatchObject([
      { kind: 'version' },
      { kind: 'needsPool' },
      { kind: 'set', code: { value: 'EMB' } },
      { tags: [{ value: 'Golem' }, { value: 'Dr. Slate' }, { value: 'Salt, Sea' }] },
      {
        name: { value: 'Quick-Step' },
        parameters: [{ value: 'N' }, { value: 'COST' }],
        types: [{ value: 'unit' }, { value: 'gear' }],
        fields: [{ value: { value: 'Say "go".' } }, { value: { value: '807.1' } }],
        body: { text: 'Draw N.', offset: FILE.indexOf('Draw N.') },
      },
      {
        fields: [
          {},
          {},
          {},
          { amount: { value: -1 } },
          {},
          {},
          { key: 'art', value: 'https://example.com/a.png' },
        ],
        rules: { text: `First line.\n${' '.repeat(14)}\n  Second line. // Text.` },
        effect: { text: 'Third line.' },
      },
      { fields: [{ value: { value: '00001234' } }] },
      { fields: [{}, {}, { runes: [{ by: 'domain' }, { by: 'name' }] }, { count: { value: 3 } }] },
      { body: { text: '  step one\n    step two', offset: FILE.indexOf('  step one') } },
    ]);
  });

  test.each<[string, (text: string) => string]>([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['tabs', (text) => text.replace(/^ {2}/gm, '\t')],
    [
      'non-breaking spaces',
      (text) => text.replace(/^ {2}/gm, '\u00a0').replaceAll('Isolde, ', 'Isolde,\u00a0'),
    ],
    ['curly quotes', (text) => text.replace(/"([\w, ]+)"/g, '“$1”')],
    ['capitals', (text) => text.replace(/^(?:deck|champion|set| {2}might)/gm, (word) => word.toUpperCase())],
    ['dashes', (text) => text.replaceAll('---', '—').replace('-1', '−1')],
  ])('reads the same with %s', (_, resave) => {
    expect(meaning(parseFile(resave(FILE)))).toEqual(meaning(parseFile(FILE)));
  });

  test.each([
    ['unti "A"\n  might 1', 'unknown-block', 'unti'],
    ['spell "A"\n\nkeywrod Glow\n  Shine.', 'unknown-block', 'keywrod'],
    ['unit A B\n  might 1', 'bad-line', 'unit A B'],
    ['unit "A\n  might 1', 'unclosed-quote', '"A'],
    ['unit "A"\n  migth 1', 'unknown-field', 'migth'],
    ['unit "A"\n  might two', 'bad-line', 'two'],
    ['unit "A"\n  might 1 2', 'bad-line', '2'],
    ['unit "A"\n  note rare', 'bad-line', 'note rare'],
    ['unit "A"\n  Draw 1.\n  Draw 2.', 'missing-separator', 'Draw 1.'],
    ['unit "A"\n  ---\n  x\n  ---\n  y', 'extra-separator', '---'],
    ['unit "A"\nmight 1\n---\nDraw 1.', 'indentation', 'might 1'],
    ['unit "A"\ntags Golem\n  ---\n  Draw 1.', 'indentation', 'tags Golem'],
    ['unit "A"\n  ---\n  Draw 1.\n\nDraw 2.', 'indentation', 'Draw 2.'],
    ['  unit "A"\n    might 1', 'indentation', 'unit "A"'],
    ['spell "A"\n\ntags Golem\n  ---\n  Draw 1.', 'indentation', '---'],
    ['set "A"\n  unit "B"', 'indentation', 'unit "B"'],
    ['unit "A"\n  might 1\n\n  unit "B"\n    might 2', 'indentation', 'unit "B"'],
    ['spell "A"\n  ---\n  Draw 1.\n\n  spell "B"\n  ---\n  Draw 2.', 'indentation', 'spell "B"'],
    ['keyword Glow N, sumed\n  Shine.', 'bad-line', 'sumed'],
    ['keyword Glow, summed, separate\n  Shine.', 'bad-line', 'separate'],
    ['deck "A"\n  3 Pebble', 'bad-line', 'Pebble'],
    ['set "A"\nriftscript 1', 'format-version', 'riftscript 1'],
  ])('%j is one error, and the next block is still read', (text, code, excerpt) => {
    const { errors, blocks } = parseFile(`${text}\n\nspell "Next"`);
    expect(errors.map((error) => [error.code, text.slice(error.span.start, error.span.end)])).toEqual([
      [code, excerpt],
    ]);
    expect(blocks.at(-1)).toMatchObject({ name: { value: 'Next' }, errors: [] });
  });

  test.each([
    ['a newer format', 'riftscript 2\nnovelty "A"', 'format-version'],
    ['UTF-16', 'u\0n\0i\0t\0', 'not-text'],
    ['a huge file', ' '.repeat(4_000_001), 'limit'],
    ['a huge line', `unit "${'a'.repeat(20_000)}"`, 'limit'],
  ])('%s is refused', (_, text, code) => {
    expect(parseFile(text).errors).toMatchObject([{ code }]);
  });

  test('stops after a flood of errors', () => {
    expect(parseFile('unit\n'.repeat(500_000)).errors).toHaveLength(502);
  });
});

describe('format', () => {
  test('leaves a tidy file alone', () => {
    expect(format(FILE).text).toBe(FILE);
  });

  test('tidies spacing, quotes and case, and keeps comments', () => {
    const text =
      '\n\n// one\nUNIT   “A”//two\n\n\tCost 2 [R]\n// three\n\t-----\n\t\tDraw  1.  \ndeck "B"\n\n\n// four';
    expect(format(text).text).toBe(
      '// one\nunit "A" //two\n  cost [2][R]\n  // three\n  ---\n  Draw  1.\n\ndeck "B"\n\n// four\n',
    );
  });

  test('leaves a file with errors alone', () => {
    expect(format('unit   A')).toMatchObject({ text: 'unit   A', errors: [{ code: 'bad-line' }] });
  });

  test('keeps the meaning of damaged files, and settles in one pass', () => {
    const insert = fc.constantFrom(
      '',
      ' ',
      '\t',
      '\n',
      '\n  ',
      '"',
      '“',
      ',',
      '//',
      '\\',
      '[',
      ':',
      '---',
      '9',
      'x',
    );
    const edit = fc.tuple(fc.nat(FILE.length), fc.nat(12), insert);
    const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), FILE);
      const once = format(text);
      if (once.errors.length > 0) return;
      expect(format(once.text)).toEqual(once);
      const folded = (source: string): string =>
        JSON.stringify(meaning(parseFile(source)))
          .replace(/[[\]]/g, '')
          .toLowerCase();
      expect(folded(once.text)).toBe(folded(text));
      expect(parseFile(once.text).comments).toHaveLength(parseFile(text).comments.length);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test("the grammar of a line passes chevrotain's checks, which a start leaves out", () => {
  expect(() => new LineParser({ skipValidations: false })).not.toThrow();
});
