import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, inject, test } from 'vitest';
import { riftIn } from '../scripts/in-process.ts';

const bundle = inject('bundle');
let folder: string;

beforeEach(() => void (folder = fs.mkdtempSync(join(tmpdir(), 'rift-'))));
afterEach(() => fs.rmSync(folder, { recursive: true }));

const env = { ...process.env, RIFT_POOL: '', RIFT_DEBUG: '' };
const read = (name: string) => fs.readFileSync(join(folder, name), 'utf8');
const write = (name: string, text: string) => fs.writeFileSync(join(folder, name), text);

const rift = (...args: string[]) => riftIn(folder, args);
const asProcess = (...args: string[]) =>
  spawnSync(process.execPath, [join(bundle, 'rift.js'), ...args], { cwd: folder, env, encoding: 'utf8' });

async function json(...args: string[]) {
  const { status, stdout } = await rift(...args, '--json');
  return { status, ...JSON.parse(stdout) };
}

const spell = (name: string, text: string) =>
  `spell "${name}"\n  domain Fury\n  cost [1]\n  ---\n  ${text}\n`;
const SHEET = 'Name,Type,Domain,Energy,Might,Text,Rarity\nOx,Unit,Body,3,4,[Tank],Rare\n';

describe('usage', () => {
  const commands =
    'check test explain find approve build simulate replay playground fmt import export init'.split(' ');
  test.each(commands)('%s has help with an example', async (command) => {
    expect(await rift(command, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`\n  rift ${command} `),
    });
  });

  test.each([
    ['chek', "unknown command 'chek'"],
    ['check --bogus', "unknown option '--bogus'"],
    ['check missing.rift', 'cannot read missing.rift: there is no such file'],
    ['check .', 'holds no .rift files'],
    ['check --fix', 'needs the paths'],
    ['check --column colour=X', 'FIELD=HEADING'],
    ['simulate --games 0', 'whole number'],
    ['simulate nothing', 'neither a file nor the name of a deck'],
    ['export --out set.ods', 'or give --format'],
  ])('rift %s is one line and exit 2', async (line, message) => {
    const { status, stdout, stderr } = await rift(...line.split(' '));
    expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(message), '']]);
  });

  test('a process ends with the exit code of its command, and keeps results and remarks apart', () => {
    write('set.rift', spell('Bad', 'Drwa 1.'));
    expect([
      asProcess('init', 'set'),
      asProcess('test', 'set'),
      asProcess('check', 'set.rift'),
      asProcess('chek'),
    ]).toMatchObject([
      { status: 0, stderr: '' },
      { status: 0, stdout: expect.stringContaining('2 passed'), stderr: '' },
      { status: 1, stdout: expect.stringContaining('Drwa'), stderr: '' },
      { status: 2, stdout: '', stderr: expect.stringContaining('unknown command') },
    ]);
  });

  test('a closed pipe is quiet', async () => {
    write('set.csv', SHEET);
    const child = spawn(process.execPath, [join(bundle, 'rift.js'), 'check', 'set.csv'], {
      cwd: folder,
      env,
    });
    child.stdout.destroy();
    const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect([status, errors]).toEqual([0, []]);
  });
});

describe('check and build', () => {
  beforeEach(() => write('set.rift', `${spell('Good', 'Draw 1.')}\n${spell('Bad', 'Drwa 1.')}`));

  test('an error has a place, and its card is not built', async () => {
    expect(await json('check', 'set.rift')).toMatchObject({
      status: 1,
      cards: [
        { name: 'Good', status: 'ok' },
        { name: 'Bad', status: 'error' },
      ],
      diagnostics: [
        { severity: 'error', file: 'set.rift', line: 11, column: 3, card: 'Bad', excerpt: 'Drwa' },
      ],
    });
    expect(await json('build', 'set.rift')).toMatchObject({
      status: 1,
      formatVersion: 1,
      cards: [{ name: 'Good' }],
    });
  });

  test('a faulty definition is told once, and its users are listed', async () => {
    const users = ['A', 'B'].map((name) => spell(name, 'Scorch a unit.')).join('');
    write('words.rift', 'verb scorch THINGS, on unit\n  Dael 1 to it.\n');
    write('set.rift', `${users}scenario "s"\n  P1 hand: "A"\n  expect P1 has 0 points\n`);
    const { status, stdout } = await rift('check', '.');
    expect([status, stdout.match(/^error.*/gm)]).toEqual([1, [expect.stringContaining('"Dael"')]]);
    expect(stdout).toContain(
      '(words.rift:1) is mended:\n  2 cards: "A", "B"\n  1 line elsewhere: set.rift:12\n',
    );
    expect(stdout).toContain('Checked 2 cards (2 waiting for a definition): 1 error.');
    // Its own error is not reported now, so the first use tells of it.
    expect((await rift('check', 'set.rift', '--cards', '.')).stdout.match(/^error.*/gm)).toEqual([
      expect.stringContaining('words.rift:1 has an error'),
    ]);
  });

  test('--fix mends a misspelling and keeps the line ends', async () => {
    write('set.rift', read('set.rift').replaceAll('\n', '\r\n'));
    const mended = read('set.rift').replace('Drwa', 'Draw');
    expect((await rift('check', 'set.rift', '--fix')).status).toBe(0);
    expect(read('set.rift')).toBe(mended);
  });

  test('--cards loads files without reporting on them, and the paths shadow them', async () => {
    write('mine.rift', spell('Good', 'Draw 2.'));
    expect(await json('check', 'mine.rift', '--cards', '.')).toEqual({
      status: 0,
      cards: [{ name: 'Good', status: 'ok' }],
      diagnostics: [],
    });
  });

  test('a spreadsheet is reported by row', async () => {
    write('set.csv', `${SHEET}Yak,Unit,Body,three,4,,\nElk,Unit,Body,3,,,\n`);
    expect((await json('check', 'set.csv')).diagnostics).toMatchObject([
      { card: 'Yak', line: 3, code: 'bad-cell' },
      { card: 'Elk', line: 4, severity: 'error' },
    ]);
  });

  test('--deny-warnings fails on a warning', async () => {
    write('set.csv', `${SHEET}Spells\n`);
    expect([
      (await rift('check', 'set.csv')).status,
      (await rift('check', 'set.csv', '--deny-warnings')).status,
    ]).toEqual([0, 1]);
  });

  test.each([
    ['ts', 'index.ts'],
    ['json', 'library.json'],
  ])('a %s build replaces its own files only', async (format, file) => {
    write('good.rift', spell('Good', 'Draw 1.'));
    const build = async () => (await rift('build', 'good.rift', '--out', 'out', '--format', format)).status;
    expect([await build(), await build()]).toEqual([0, 0]);
    write(`out/${file}`, 'mine');
    expect([await build(), read(`out/${file}`)]).toEqual([2, 'mine']);
  });
});

describe('a new set', () => {
  beforeEach(async () => {
    await rift('init', 'set');
  });

  test('is formatted, free of warnings and covered by its scenarios', async () => {
    expect((await rift('fmt', 'set', '--check')).status).toBe(0);
    expect(await json('check', 'set')).toMatchObject({ status: 0, diagnostics: [] });
    expect(await json('test', 'set', '--coverage')).toMatchObject({
      status: 0,
      scenarios: [
        { status: 'passed', cards: ['Calm Rune', 'Lantern Scout'], rulings: [] },
        { status: 'passed' },
      ],
      coverage: { uncovered: [] },
    });
  });

  test('is not started twice', async () => {
    write('set/cards.rift', 'mine');
    expect([(await rift('init', 'set')).status, read('set/cards.rift')]).toEqual([2, 'mine']);
  });

  test('fails when an expectation is changed', async () => {
    write('set/scenarios.rift', read('set/scenarios.rift').replace('expect P2 trash', 'expect P2 base'));
    expect(await rift('test', 'set')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('scenarios.rift:16'),
    });
  });

  test('--filter leaves abilities uncovered', async () => {
    const { scenarios, coverage } = await json('test', 'set', '--filter', 'SPARK', '--coverage');
    expect(scenarios).toHaveLength(1);
    expect(coverage.uncovered).toMatchObject([{ card: 'Lantern Scout' }]);
  });

  test('explains a card', async () => {
    expect(await json('explain', 'lantern scout', 'set')).toMatchObject({
      name: 'Lantern Scout',
      status: 'ok',
    });
  });
});

test('a defined word is explained, built with its listed cards, and compared', async () => {
  const set = (amount: number) =>
    `verb zap THINGS, on unit\n  Deal ${amount} to it.\nlist Herds\n  "Ox"\n${spell('Jolt', 'Zap a unit.')}`;
  write('old.rift', set(1));
  write('new.rift', set(2));
  write('pool.csv', SHEET);
  expect((await rift('explain', 'Zap', 'old.rift')).stdout).toContain(
    'zap (verb, on unit), at old.rift:1\n  Short for: Deal 1 to it.',
  );
  expect((await rift('build', 'old.rift', '--pool', 'pool.csv')).stdout).toContain('"name": "Ox"');
  expect((await rift('diff', 'old.rift', 'new.rift', '--pool', 'pool.csv')).stdout).toContain(
    'Jolt: the verb "zap"',
  );
});

test('unknown columns survive import and export, and nothing is overwritten unasked', async () => {
  write('set.csv', SHEET);
  expect((await rift('import', 'set.csv', '--out', 'set.rift')).status).toBe(0);
  expect([(await rift('export', 'set.rift', '--out', 'set.csv')).status, read('set.csv')]).toEqual([
    2,
    SHEET,
  ]);
  expect((await rift('export', 'set.rift', '--out', 'set.csv', '--force')).status).toBe(0);
  expect(read('set.csv')).toBe(`\uFEFF${SHEET.replaceAll('\n', '\r\n')}`);
  expect(fs.readdirSync(folder)).toEqual(['set.csv', 'set.rift']);
});

describe('simulate', () => {
  test('our own decks give the same games on any number of threads', async () => {
    const play = async (...args: string[]) => ({
      ...(await json('simulate', '--games', '6', ...args)),
      seconds: 0,
    });
    const first = await play();
    expect(first).toMatchObject({ status: 0, games: 6, finished: 6, errors: 0, warnings: [] });
    expect(await play('--threads', '3')).toEqual(first);
    expect((await play('--seed', '2')).digest).not.toBe(first.digest);
  });

  describe('with a decklist that is too short', () => {
    const args = ['deck.txt', '--cards', 'set.csv', '--games', '1'];
    beforeEach(() => {
      const fields = ['Pit', 'Ford', 'Kiln'];
      write(
        'set.csv',
        `Name,Type,Domain,Tags,Energy,Might,Text\nLast Ember,Legend,Fury/Body,Mara,,,\n` +
          `"Mara, Kindler",Champion Unit,Fury,Mara,1,2,\nOx,Unit,Fury,,1,1,\n` +
          fields.map((name) => `${name},Battlefield,,,,,\n`).join(''),
      );
      write(
        'deck.txt',
        `1 Mara - Last Ember\n1 Mara - Kindler\n20 Ox\n12 Fury Rune\n1 ${fields.join('\n1 ')}`,
      );
    });

    test('plays it, with the reasons as warnings', async () => {
      const warnings = expect.arrayContaining([expect.stringContaining('"deck" is not legal')]);
      expect(await json('simulate', ...args)).toMatchObject({ status: 0, finished: 1, wins: [1], warnings });
    });

    test('saves replays under free names, and plays them again', async () => {
      for (const _ of [1, 2]) await rift('simulate', ...args, '--save-all', '--replays', 'saved');
      expect(fs.readdirSync(join(folder, 'saved'))).toEqual(['seed-1-game-1-2.json', 'seed-1-game-1.json']);
      expect(await json('replay', 'saved/seed-1-game-1.json', '--cards', 'set.csv')).toMatchObject({
        status: 0,
        outcome: { kind: 'won' },
      });
    });
  });
});
