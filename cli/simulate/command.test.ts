import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';

const folder = fs.mkdtempSync(join(tmpdir(), 'rift-'));
const options = { cwd: folder, env: { ...process.env, RIFT_POOL: '', RIFT_DEBUG: '' } };
const bundle = inject('bundle');

const unit = (name: string, text: string) =>
  `unit "${name}"\n  domain Fury\n  cost [1]\n  might 2\n  ---\n  ${text}\n`;
const decklist = (card: string) => `1 Last Ember\n1 Mara, Kindler\n20 ${card}\n12 Fury Rune\n1 Pit\n`;

const SET = [
  'legend "Last Ember"\n  domain Fury, Body\n  tags Mara\n',
  'champion unit "Mara, Kindler"\n  domain Fury\n  cost [1]\n  might 1\n  tags Mara\n',
  'battlefield "Pit"\n',
  unit('Ox', '[Tank]'),
  unit('Herald', 'When you play me, draw 1.'),
  unit('Wheel', 'When I become ready, exhaust me.\n  When I become exhausted, ready me.'),
  'scenario "a herald scores nothing"\n  P1 hand: "Herald"\n  P1 runes: 1 Fury\n  P1 plays "Herald"\n  resolve\n  expect P1 has 0 points\n',
].join('\n');

beforeAll(() => {
  for (const card of ['Ox', 'Herald', 'Wheel']) fs.writeFileSync(join(folder, `${card}.txt`), decklist(card));
  fs.writeFileSync(join(folder, 'old.rift'), SET);
  fs.writeFileSync(
    join(folder, 'new.rift'),
    SET.replace('draw 1', 'you gain 3 points').replace('[Tank]', '[Tank] (Hit me first.)'),
  );
  fs.writeFileSync(join(folder, 'broken.rift'), SET.replace('draw 1', 'juggle 1'));
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

const argsOf = (line: string) => [join(bundle, 'rift.js'), ...line.split(' ')];
const rift = (line: string) => spawnSync(process.execPath, argsOf(line), { ...options, encoding: 'utf8' });

function json(line: string) {
  const { status, stdout } = rift(`${line} --json`);
  return { status, ...JSON.parse(stdout), seconds: 0 };
}

describe('simulate', () => {
  const DUEL = 'simulate Ox.txt Herald.txt --cards old.rift';

  test('gives each seat its bot, and the same report on any number of threads', () => {
    const report = json(`${DUEL} --games 8 --bot greedy --bot random --threads 1`);
    expect(report).toMatchObject({
      status: 0,
      finished: 8,
      interrupted: false,
      byBot: [{ name: 'greedy' }, { name: 'random' }],
    });
    expect(json(`${DUEL} --games 8 --bot greedy,random --threads 3`)).toEqual(report);
  });

  test('plays with the expert bot on every core unless told otherwise', () => {
    expect(json(`${DUEL} --games 2`)).toEqual(json(`${DUEL} --games 2 --bot expert`));
    expect(rift('simulate --help').stdout.replace(/\s+/g, ' ')).toContain('(default: one for each core)');
  });

  test('names the limit that stopped a game, in its report and on its page', () => {
    const { stdout } = rift(`${DUEL} Wheel.txt --games 3 --bot random --html limits.html`);
    const sentence = '2 games were stopped at the limit of 1,000 resolutions in a row';
    expect(stdout).toContain(sentence);
    expect(fs.readFileSync(join(folder, 'limits.html'), 'utf8')).toContain(sentence);
  });

  test('counts a game that loops, and saves a replay that loops too', () => {
    const report = json(`${DUEL} Wheel.txt --games 3 --bot random`);
    expect(report).toMatchObject({
      status: 1,
      games: 3,
      finished: 1,
      errors: 2,
      decks: ['Ox', 'Herald', 'Wheel'],
      failures: [{ limit: 'resolutions' }, { limit: 'resolutions' }],
    });
    expect(json(`replay ${report.failures[0].replay} --cards old.rift --last 1`)).toMatchObject({
      status: 1,
      outcome: { kind: 'loop', limit: 'resolutions', cards: ['Wheel'] },
    });
  });

  test('gives the same report when games are sent in batches, and loses only the game that stops its thread', () => {
    const line = `${DUEL} --bot random --games 300 --threads 2 --replays stopped`;
    expect(json(line)).toEqual(json(`${DUEL} --bot random --games 300 --threads 1`));
    const fault = join(folder, 'fault.cjs');
    fs.writeFileSync(
      fault,
      `const { prototype } = require('node:worker_threads').MessagePort;
      const { postMessage } = prototype;
      prototype.postMessage = function (message, ...rest) {
        if (message?.result?.results?.some(([{ number }]) => number === 200)) throw new Error('no memory');
        return postMessage.call(this, message, ...rest);
      };`,
    );
    const args = ['--require', fault, ...argsOf(`${line} --json`)];
    const { stdout } = spawnSync(process.execPath, args, { ...options, encoding: 'utf8' });
    expect(JSON.parse(stdout)).toMatchObject({
      games: 300,
      finished: 299,
      failures: [{ game: 200, message: 'its thread stopped: no memory' }],
    });
  });

  test('gives up on a game that never ends, and plays the rest', () => {
    const fault = join(folder, 'hang.cjs');
    // The thread hangs at game 1, and the three minutes pass in ten seconds.
    fs.writeFileSync(
      fault,
      `const { prototype } = require('node:worker_threads').MessagePort;
      const { postMessage } = prototype;
      prototype.postMessage = function (message, ...rest) {
        if (message?.result?.results?.some(([{ number }]) => number === 1))
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
        return postMessage.call(this, message, ...rest);
      };
      const every = setInterval;
      globalThis.setInterval = (callback, milliseconds) => every(callback, milliseconds / 18);`,
    );
    const line = `${DUEL} --bot random --games 3 --threads 1 --replays stuck --json`;
    const args = ['--require', fault, ...argsOf(line)];
    const { stdout } = spawnSync(process.execPath, args, { ...options, encoding: 'utf8' });
    expect(JSON.parse(stdout)).toMatchObject({
      games: 3,
      finished: 2,
      failures: [{ game: 1, message: 'it took too long' }],
    });
  });

  test('replaces an earlier report, and no other file', () => {
    for (const _ of [1, 2]) expect(rift(`${DUEL} --games 1 --html report.html`).status).toBe(0);
    expect(fs.readFileSync(join(folder, 'report.html'), 'utf8')).toContain('Balance report: Ox, Herald');
    expect(json(`${DUEL} --html new.rift`)).toMatchObject({
      status: 2,
      error: expect.stringContaining('--force'),
    });
  });

  test.skipIf(process.platform === 'win32')('reports the games so far on Ctrl-C', async () => {
    const child = spawn(
      process.execPath,
      argsOf(`${DUEL} --games 1000000 --threads 2 --save-all --replays kept --json`),
      options,
    );
    const [output, closing] = [child.stdout.toArray(), once(child, 'close')];
    while (child.exitCode === null && !fs.existsSync(join(folder, 'kept'))) await pause(20);
    child.kill('SIGINT');
    await closing;
    const { games, interrupted, wins } = JSON.parse((await output).join(''));
    expect(interrupted).toBe(true);
    expect([wins[0] + wins[1], fs.readdirSync(join(folder, 'kept')).length]).toEqual([games, games]);
  });
});

test('diff gives the changes to cards, scenarios and win rates', () => {
  expect(json('diff old.rift new.rift Herald.txt Ox.txt --games 24 --bot random')).toMatchObject({
    status: 0,
    cards: [
      { name: 'Ox', change: 'wording' },
      { name: 'Herald', change: 'behaviour', parts: ['abilities'] },
    ],
    scenarios: [{ title: 'a herald scores nothing', before: 'passed', after: 'failed' }],
    games: { pairs: 24, shifts: [{ deck: 'Herald', verdict: 'stronger' }, { verdict: 'weaker' }] },
  });
});

describe('diff says what it did not measure', () => {
  const NOTES = ['No game differed', 'in no deck that was played, and so not measured: "Herald".'];

  test('when no game differed, and a changed card was in no deck', () => {
    const line = 'diff old.rift new.rift Ox.txt --games 2 --bot random';
    expect(json(line).games).toMatchObject({
      diverged: 0,
      inNoDeck: ['Herald'],
      notes: NOTES.map((note) => expect.stringContaining(note)),
    });
    const { stdout } = rift(line);
    for (const note of NOTES) expect(stdout).toContain(note);
  });

  test('but not of a token that a card of a deck makes', () => {
    const withToken = (might: number) =>
      `${SET.replace('draw 1', 'play a Mote token')}\ntoken unit "Mote"\n  might ${might}\n`;
    for (const might of [1, 9]) fs.writeFileSync(join(folder, `mote-${might}.rift`), withToken(might));
    const gamesOf = (deck: string) =>
      json(`diff mote-1.rift mote-9.rift ${deck} --games 4 --bot random`).games;
    expect(gamesOf('Herald.txt')).toMatchObject({ inNoDeck: [], notes: [] });
    expect(gamesOf('Ox.txt').inNoDeck).toEqual(expect.arrayContaining(['Herald', 'Mote']));
  });

  test('when every game was stopped at a limit', () => {
    const { status, stdout } = rift('diff old.rift new.rift Wheel.txt --games 1 --bot random');
    expect(status).toBe(1);
    expect(stdout).toContain('2 games were stopped at the limit of 1,000 resolutions');
    expect(stdout).toContain('No pair of games was finished');
  });
});

test.each([
  ['simulate --bot clever', 2, 'random, greedy, search, expert'],
  ['simulate --bot random,random,random', 2, 'at most 2 bots'],
  ['diff old.rift', 2, 'two versions'],
  ['diff old.rift broken.rift', 1, 'broken.rift has cards with errors'],
  ['diff old.rift new.rift Nobody', 2, 'neither a file nor the name of a deck'],
  ['diff old.rift new.rift new.rift', 2, 'by its name'],
])('%s is refused', (line, status, message) => {
  expect(json(line)).toMatchObject({ status, error: expect.stringContaining(message) });
});
