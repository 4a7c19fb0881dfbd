import fc from 'fast-check';
import { expect, test } from 'vitest';
import { format } from '../../grammar/index.ts';
import { riftToRows, rowsToRift } from './row-text.ts';
import { compileSample, sampleRow } from '../project/sample-project.ts';

const FILE = `riftscript 1

set "EMB" EMB

signature gear "The \\"Pin\\""
  domain Fury
  cost [2][R][A]
  bonus +0
  tags Equipment, "Salt, Sea"
  number EMB-001
  rarity Rare
  artist "A. Painter"
  note flavor: Ouch.
  draft
  allow no-equip
  ---
  One.
  \\// Two.
  --- effect
  Three.
`;

test('a file comes back from its rows', () => {
  const { rows, diagnostics } = riftToRows({ name: 'a.rift', text: FILE });
  expect(diagnostics).toEqual([]);
  expect(rows).toMatchObject([
    { id: 'EMB-001', name: 'The "Pin"', energy: 2, power: 2, text: 'One.\n// Two.' },
  ]);
  expect(rowsToRift(rows)).toBe(FILE);
  expect(format(FILE).text).toBe(FILE);
  const fromRows = compileSample('', { rows: [{ file: 'a.json', rows }] }).cards[0];
  expect(fromRows).toMatchObject({ draft: true, card: compileSample(FILE).cards[0]?.card });
});

test('rows come back from their file, whatever their notes and text hold', () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    '"',
    '“',
    '\\',
    '//',
    ':',
    ',',
    '\n',
    '[',
    '---',
    '\u001b',
    'é',
    '{',
  );
  const awkward = fc.string({ unit: piece, maxLength: 6 });
  const property = fc.property(awkward, awkward, awkward, (key, value, raw) => {
    const lines = raw.split('\n').map((line) => line.trim());
    const rows = [sampleRow({ notes: { [key]: value }, text: lines.filter(Boolean).join('\n') })];
    expect(riftToRows({ name: 'a.rift', text: rowsToRift(rows) })).toEqual({ rows, diagnostics: [] });
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
