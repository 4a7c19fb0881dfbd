import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Compilation } from '../model/compilation.ts';
import { renderDiagnostic } from '../render.ts';
import { compileSample, sampleCompiler, sampleRow } from './sample-project.ts';
import { textHash } from '../model/text-hash.ts';

const unit = (name: string, text = '', fields = ''): string =>
  `unit "${name}"\n  cost [1]\n  might 1\n  ${fields}\n  ---\n  ${text}\n`;
const said = ({ diagnostics }: Compilation): string[] =>
  diagnostics.map(({ code, excerpt }) => `${code}: ${excerpt}`);
const statuses = ({ cards }: Compilation): string[] => cards.map(({ status }) => status);
const names = ({ library }: Compilation): string[] => library.cards.map(({ name }) => name);

describe('headers', () => {
  test('become traits, and Power of its own domain becomes [C]', () => {
    const text =
      'signature gear "Pin"\n  cost 2 [R]:rb_rune_calm:[A]\n  domain fury\n  bonus +2\n  tags equipment\n';
    expect(compileSample(`${text}  ---\n  [Equip]\n  --- effect\n  [Glow]`).cards[0]?.card).toEqual({
      name: 'Pin',
      types: ['gear'],
      supertypes: ['signature'],
      domains: ['Fury'],
      tags: ['Equipment'],
      cost: { energy: 2, power: ['own', 'Calm', 'any'] },
      mightBonus: 2,
      abilities: [{ id: 0, kind: 'keyword', name: 'Equip' }],
      effectAbilities: [{ id: 1, kind: 'keyword', name: 'Glow' }],
    });
  });

  test.each([
    ['spell "A"; cost [1]; might 2', 'surplus-field: might 2'],
    ['battlefield "A"; cost [1]', 'surplus-field: cost [1]'],
    ['gear "A"; cost [1]; bonus +1', 'surplus-field: bonus +1'],
    ['gear "A"; cost [1]; bonus +1; --- effect; [Glow]', 'surplus-field: --- effect'],
    ['unit "A"; cost [1]', 'missing-field: unit "A"'],
    ['unit "A"; cost [1]; migth 1', 'unknown-field: migth'],
    ['unti "A"; cost [1]; might 1', 'unknown-block: unti'],
    ['champion unti "A"; cost [1]', 'unknown-type: unti'],
    ['token "A"', 'missing-field: token "A"'],
    ['champion spell "A"; cost [1]', 'bad-type: champion'],
    ['unit spell "A"; cost [1]', 'bad-type: unit spell "A"'],
    ['spell "A"; cost [1]; domain Furry', 'unknown-domain: Furry'],
    ['spell "A"; cost [1]; cost [2]', 'repeated-field: cost [2]'],
    ['spell "A"; cost [1][E]', 'bad-cost: [E]'],
    ['spell "A"; cost [1000]', 'limit: [1000]'],
    ['spell ""; cost [1]', 'bad-name: ""'],
    ['unit "A"; cost [1]; might -1', 'bad-number: -1'],
    ['legend "A"', 'no-domain: legend "A"'],
    ['gear "A"; cost [1]; tags Equipment', 'no-equip: "A"'],
    ['spell "A"; cost [1]\nspell "a"; cost [1]', 'duplicate-name: "a"'],
    ['keyword Hum', 'empty-keyword: Hum'],
    ['keyword Hum, summed; Sing.', 'bad-keyword: summed'],
    ['keyword Hum on unit; Sing.', 'bad-keyword: Hum on unit'],
    ['keyword Hum, on unti; Sing.', 'unknown-type: unti'],
    ['keyword Hum; [Hum]', 'circular-keyword: Hum'],
    ['keyword Tank; Sing.', 'primitive-keyword: Tank'],
  ])('%s', (text, message) => {
    expect(said(compileSample(text.replaceAll('; ', '\n  ')))).toEqual([message]);
  });

  test.each([
    ['Hum', 'redundant'],
    ['Hum THINGS', 'redundant'],
    ['Hum N', 'summed'],
    ['Hum N ABILITY', 'separate'],
    ['Hum COST, redundant', 'redundant'],
  ])('keyword %s is %s', (head, stacking) => {
    expect(compileSample(`keyword ${head}\n  Sing.`).library.keywords.at(-1)).toMatchObject({
      name: 'Hum',
      stacking,
    });
  });
});

describe('cards', () => {
  test('one with an error emits nothing, and spoils no other', () => {
    const result = compileSample(unit('A', '[Glow]\n  oops') + unit('B', 'boom') + unit('C'));
    expect(statuses(result)).toEqual(['error', 'error', 'ok']);
    expect(names(result)).toEqual(['Mote', 'Red Stone', 'C']);
    expect(result.diagnostics).toMatchObject([
      { file: 'a.rift', line: 7, column: 3, card: 'A', excerpt: 'oops' },
      { code: 'internal' },
    ]);
  });

  test('an error in a keyword or token reaches all that use it', () => {
    const definitions =
      'keyword Aa\n  <Imp>\ntoken unit "Imp"\n  might 1\n  ---\n  [Bb] <Imp>\nkeyword Bb\n  oops\n';
    const result = compileSample(definitions + unit('A', '[Aa]') + unit('B', '<Mote>'));
    expect(said(result)).toEqual([
      'broken-definition: <Imp>',
      'broken-definition: [Bb]',
      'unknown-word: oops',
      'broken-definition: [Aa]',
    ]);
    expect(names(result)).toEqual(['Mote', 'Red Stone', 'B']);
    expect(result.library.keywords.map(({ name }) => name)).toEqual(['Tank', 'Equip', 'Glow']);
  });

  test('keywords that double at every level are refused', () => {
    const name = (level: number): string => `K${'a'.repeat(level + 1)}`;
    const levels = Array.from(
      { length: 40 },
      (_, n) => `keyword ${name(n + 1)}\n  [${name(n)}] [${name(n)}]\n`,
    );
    expect(said(compileSample(`keyword ${name(0)}\n  Sing.\n${levels.join('')}`))[0]).toMatch(/^limit/);
  });

  test('a draft is checked, but fails nothing and is in no game', () => {
    const result = compileSample(unit('A', 'oops', 'draft') + unit('B', '', 'draft'));
    expect(result).toMatchObject({ ok: true, diagnostics: [{ severity: 'warning', draft: true }] });
    expect(names(result)).toEqual(['Mote', 'Red Stone']);
  });

  test('allow silences a warning, but never an error', () => {
    expect(said(compileSample(unit('A', 'hmm oops', 'allow missing-duration, unknown-word')))).toEqual([
      'unknown-word: oops',
    ]);
  });

  test('files shadow the base, and the base shadows the pool', () => {
    const pool = [
      sampleRow({ name: 'A', might: 9 }),
      sampleRow({ name: 'Mote', might: 9 }),
      sampleRow({ tags: ['Rock'] }),
    ];
    const result = compileSample(`keyword Glow N\n  Blaze.\n${unit('A')}`, { pool });
    expect(result.cards).toHaveLength(1);
    expect(['A', 'Mote'].map((name) => result.findCard(name)?.card.card?.might)).toEqual([1, 1]);
    expect(result.vocabulary.keywords.get('Glow')?.parameters).toEqual(['number']);
    expect(result.vocabulary.tags).toContain('Rock');
  });

  test('rows are reported by row, and a basic rune needs no text', () => {
    const rune = { types: ['Rune'], supertypes: ['Basic'], domains: ['Calm'], energy: null, might: null };
    const rows = [
      sampleRow(rune),
      sampleRow({ name: 'B', text: 'x\ny oops' }),
      sampleRow({ name: 'C', types: ['Ally'], line: 9 }),
    ];
    const result = compileSample('', { rows: [{ file: 'a.csv', rows }] });
    expect(result.cards[0]?.card?.abilities).toMatchObject([{ name: 'Glow' }]);
    expect(result.diagnostics).toMatchObject([
      { file: 'a.csv', line: 2, column: 3, excerpt: 'oops' },
      { line: 9, code: 'unknown-type', excerpt: 'Ally' },
    ]);
  });

  test('only changed texts are bound again, and the pool only on demand', () => {
    const bound: string[] = [];
    const compiler = sampleCompiler(bound);
    const pool = [sampleRow({ text: 'pooled' })];
    const compile = (text: string): Compilation =>
      compiler.compile({ files: [{ name: 'a.rift', text: text + unit('B', 'same') }], pool });
    compile(unit('A', 'one'));
    const second = compile(unit('A', 'two'));
    expect(bound).toEqual(['one', 'same', 'two']);
    expect(names(second)).toContain('Pebble');
    expect(said(compile(unit('A', '[Hum]')))).toEqual(['unknown-word: [Hum]']);
    expect(said(compile(`keyword Hum\n  Sing.\n${unit('A', '[Hum]')}`))).toEqual([]);
  });
});

describe('rewrites', () => {
  const rows = [{ file: 'pool.json', rows: [sampleRow({ text: 'Odd oops.' })] }];
  const hash = textHash('Odd oops.');
  const rewrite = (hashLine: string, text = '[Glow]'): Compilation =>
    compileSample(`rewrite "Pebble"\n  ${hashLine}\n  ---\n  ${text}`, { rows });

  test('apply while the hash matches', () => {
    expect(rewrite(`hash ${hash}`)).toMatchObject({ cards: [{ status: 'rewritten' }], diagnostics: [] });
    expect(rewrite(`hash ${hash}`, 'oops').diagnostics).toMatchObject([
      { file: 'a.rift', line: 4, card: 'Pebble' },
    ]);
  });

  test('are mentioned when stale', () => {
    expect(rewrite('hash 00000000').diagnostics).toMatchObject([
      { code: 'stale-rewrite' },
      { code: 'unknown-word', note: expect.stringContaining(hash) },
    ]);
  });

  test('are told their hash', () => {
    expect(rewrite('').diagnostics[0]).toMatchObject({ code: 'missing-hash', label: `write "hash ${hash}"` });
  });

  test.each([
    [
      '[2][R], [E]: Give me +1 [M]. (Why not.)',
      ':rb_energy_2::rb_rune_fury:, [Tap]:  give me +1 :rb_might:.',
      true,
    ],
    ['Pay [2][R] for -1 [M].', 'Pay 2 energy and 1 fury rune for −1 Might.', true],
    ['[Hum][>] Sing.', '[Hum] — Sing.', true],
    ['Give me +1 [M].', 'Give me -1 [M].', false],
    ['Sing (here).', 'Sing.', false],
    ['Pay [1][2].', 'Pay [12].', false],
  ])('%s and %s hash alike: %s', (one, other, alike) => {
    expect(textHash(one) === textHash(other)).toBe(alike);
  });

  test('the hash never changes', () => {
    expect(textHash('Sing 2.', '[Hum]')).toMatchInlineSnapshot(`"e4b88ea0"`);
  });
});

describe('decks and scenarios', () => {
  const cards = `legend "Queen"\n  domain Fury\nchampion ${unit('Heir')}battlefield "Ford"\n`;
  const deck = (line: string): string =>
    `deck "D"\n  legend "queen"\n  champion "Heir"\n  battlefields "Ford"\n  runes 2 Fury\n  ${line}\n`;
  const scenario = 'scenario "s"\n  P1 base: "Pebble"\n  expect P1 base: "Pebble"\n';

  test('a deck lists cards by their own names', () => {
    expect(compileSample(cards + deck('2 "Heir"')).decks).toEqual([
      {
        name: 'D',
        legend: 'Queen',
        champion: 'Heir',
        main: ['Heir', 'Heir'],
        runes: ['Red Stone', 'Red Stone'],
        battlefields: ['Ford'],
      },
    ]);
  });

  test.each([
    ['1 "Hier"', 'unknown-card: "Hier"'],
    ['1 "Ford"', 'wrong-card-type: "Ford"'],
    ['1 "Mote"', 'wrong-card-type: "Mote"'],
    ['0 "Heir"', 'bad-number: 0'],
    ['99999999999 "Heir"', 'limit: 99999999999'],
    ['runes 1 Furry', 'unknown-domain: Furry'],
  ])('%s', (line, message) => {
    const result = compileSample(cards + deck(line));
    expect([said(result), result.decks]).toEqual([[message], []]);
  });

  test('errors in the pool are reported only for cards in use', () => {
    const pool = [sampleRow({ text: 'oops' })];
    const expected = ['broken-card: "Pebble"', 'unknown-word: oops'];
    expect(said(compileSample(cards, { pool }))).toEqual([]);
    expect(said(compileSample(cards + deck('1 "Pebble"'), { pool }))).toEqual(expected);
    expect([...new Set(said(compileSample(scenario, { pool })))]).toEqual(expected);
  });

  test('"needs pool" skips what lacks its cards, unless there is a pool', () => {
    const text = `needs pool\n${cards}${deck('1 "Pebble"')}${scenario}`;
    const outcome = ({ deckEntries, scenarios }: Compilation): string[] =>
      [...deckEntries, ...scenarios].map(({ status }) => status);
    expect(compileSample(text).diagnostics).toEqual([]);
    expect(outcome(compileSample(text))).toEqual(['skipped', 'skipped']);
    expect(outcome(compileSample(text, { pool: [sampleRow({})] }))).toEqual(['ready', 'ready']);
    expect(outcome(compileSample(text, { pool: [sampleRow({ name: 'Other' })] }))).toEqual([
      'error',
      'error',
    ]);
  });

  test('no damage to a file throws', () => {
    const file = `keyword Hum N\n  [Glow]\n${cards}${deck('1 "Heir"')}rewrite "Heir"\n  hash 00000000\n  ---\n  x\n`;
    const edit = fc.tuple(fc.nat(file.length), fc.nat(20), fc.string({ unit: 'binary', maxLength: 3 }));
    const property = fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), file);
      for (const diagnostic of compileSample(text).diagnostics)
        expect(renderDiagnostic(diagnostic)).toContain(':');
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
