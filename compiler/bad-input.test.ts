/** Files as people save them, input past the limits, and a seeded fuzz of the whole compiler. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { VOCABULARY } from '../grammar/text/index.ts';
import { decodeText, importCards } from './importers/index.ts';
import {
  CODES,
  LIMITS,
  createCompiler,
  explainCard,
  renderDiagnostic,
  riftToRows,
  type CompileInput,
} from './index.ts';
import { card, check, type Speaker } from '../fixtures/sample-mistakes.ts';

const compiler = createCompiler();

const CLEAN = `unit "Café Brawler"
  domain Fury
  cost [3][R]
  might 2
  ---
  [Legion] — I can't be chosen by enemy spells and abilities.
  When I attack, give an enemy unit here -1 [M] this turn.
  Other friendly units have "When I hold, draw 1."
`;

describe('a .rift file as people save it compiles like a clean one', () => {
  const cardsOf = (text: string) =>
    compiler.compile({ files: [{ name: 'set.rift', text }] }).cards.map((each) => each.card);
  test.each<[string, Uint8Array | string]>([
    ['a byte order mark', Buffer.from(`\uFEFF${CLEAN}`)],
    ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
    ['Windows-1252', Buffer.from(CLEAN.replace('—', '\x97').replace("'", '\x92'), 'latin1')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['tabs', CLEAN.replaceAll('  ', '\t')],
    ['non-breaking spaces', CLEAN.replaceAll(' ', '\u00A0')],
    ['curly quotes', CLEAN.replace(/"(.*)"/g, '“$1”').replace("'", '’')],
    ['a hyphen for the dash, and a minus sign', CLEAN.replace('-1', '−1').replace('—', '-')],
    ['en dashes', CLEAN.replace('-1', '–1').replace('—', '–')],
    [
      'letter case',
      CLEAN.replace('unit', 'UNIT')
        .replace('Fury', 'fury')
        .replace('[Legion]', '[LEGION]')
        .replace('[M]', '[m]'),
    ],
    ['decomposed accents', CLEAN.normalize('NFD')],
    ['empty lines', CLEAN.replaceAll('\n', '\n\n')],
  ])('%s', (_, file) => {
    const [clean] = cardsOf(CLEAN);
    expect(clean).toBeDefined();
    expect(cardsOf(decodeText(file))).toEqual([clean]);
  });
});

/** Far above what any of these takes, even on a busy machine. */
const PATIENCE = 10_000;

describe('input past a limit is refused', () => {
  test.each([
    ['a file', 'x'.repeat(4_000_001), 'limit'],
    ['a text', card('spell', 'Draw 1.\n'.repeat(LIMITS.text)), 'limit'],
    ['a line', card('spell', `Kill a ${'ready '.repeat(300)}unit.`), 'too-long'],
    ['a number', card('spell', `Draw ${'9'.repeat(400)}.`), 'number-too-large'],
    ['nesting', card('spell', `${'If you control a unit, '.repeat(200)}draw 1.`), 'too-long'],
    ['brackets', card('spell', '('.repeat(4_000)), 'too-long'],
  ])('%s', (_, file, code) => {
    const start = performance.now();
    expect(check(file).map((each) => each.code)).toContain(code);
    expect(performance.now() - start).toBeLessThan(PATIENCE);
  });

  test.each([
    ['clauses', `Kill a unit${' with a unit at a battlefield'.repeat(39)} unit.`],
    ['lists', `Kill a unit${', a gear and a rune'.repeat(39)} kill.`],
    ['conditions', `${'If you control a unit, '.repeat(39)}draw draw.`],
  ])('the search for a repair ends on long lines of %s', (_, line) => {
    const start = performance.now();
    expect(check(card('spell', `${line}\n`.repeat(4)))).not.toEqual([]);
    expect(performance.now() - start).toBeLessThan(PATIENCE);
  });
});

describe('a seeded fuzz finds no exception, internal error or hang', () => {
  const folder = join(import.meta.dirname, '../cards/emberfall');
  const files = readdirSync(folder).filter((name) => name.endsWith('.rift'));
  const rows = files.flatMap(
    (name) => riftToRows({ name, text: readFileSync(join(folder, name), 'utf8') }).rows,
  );
  const lines = rows.flatMap(({ text }) => text.split('\n')).filter(Boolean);
  const numRuns = Number(process.env['RIFT_FUZZ_RUNS'] ?? 120);

  function survives(input: CompileInput): void {
    const start = performance.now();
    const { diagnostics, cards, library } = compiler.compile(input);
    for (const each of diagnostics) {
      expect(each.code, renderDiagnostic(each)).not.toBe('internal');
      expect(CODES).toContain(each.code);
    }
    for (const each of cards) if (each.card) expect(explainCard(each.card, library)).not.toEqual([]);
    expect(performance.now() - start).toBeLessThan(PATIENCE);
  }

  const speaker = fc.constantFrom<Speaker>('spell', 'unit', 'gear', 'legend');
  const line = fc.constantFrom(...lines).map((each) => each.split(' '));
  const word = fc.oneof(
    fc.constantFrom(...VOCABULARY),
    fc.constantFrom(...lines.flatMap((each) => each.split(' '))),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const asCard = (type: Speaker, words: string[]) => ({
    files: [{ name: 'set.rift', text: card(type, words.join(' ')) }],
  });

  test('words changed in real lines', () => {
    const edits = fc.array(fc.tuple(fc.nat(30), fc.nat(2), fc.array(word, { maxLength: 2 })), {
      minLength: 1,
      maxLength: 2,
    });
    const property = fc.property(speaker, line, edits, (type, words, all) => {
      survives(
        asCard(
          type,
          all.reduce((some, [at, cut, put]) => some.toSpliced(at % (some.length + 1), cut, ...put), words),
        ),
      );
    });
    fc.assert(property, { seed: 1, numRuns });
  });

  test('the start of one line joined to the end of another', () => {
    const property = fc.property(speaker, line, line, fc.nat(), fc.nat(), (type, a, b, end, start) => {
      survives(asCard(type, [...a.slice(0, 1 + (end % a.length)), ...b.slice(start % b.length)]));
    });
    fc.assert(property, { seed: 2, numRuns });
  });

  test('damaged spreadsheets, imported and then compiled', async () => {
    const cell = fc.oneof(
      fc.constantFrom('', 'Unit', 'Spell', 'Token Gear', 'Fury', '2', '-1', '[2][R]', '=1', '"'),
      word,
    );
    const row = fc.tuple(fc.array(cell, { minLength: 5, maxLength: 5 }), line);
    const property = fc.asyncProperty(
      fc.constantFrom('Unit', 'Spell', 'Gear'),
      row,
      async (type, [cells, words]) => {
        const text = `"${words.join(' ').replaceAll('"', '""')}"`;
        const csv = `Name,Type,Domain,Cost,Might,Text\n${cells.join()},${text}\n${cells[0]}x,${type},Fury,1,${type === 'Unit' ? 1 : ''},${text}`;
        survives({ rows: [{ file: 'set.csv', rows: (await importCards(csv)).rows }] });
      },
    );
    await fc.assert(property, { seed: 3, numRuns });
  });
});
