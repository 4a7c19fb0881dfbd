import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, inject, test, vi } from 'vitest';
import { createMemory } from '../memory.ts';
import { loadProject } from '../project.ts';

const bin = join(inject('bundle'), 'rift.js');
const env = { ...process.env, RIFT_POOL: '' };
let folder: string;
let child: ChildProcess | undefined;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'rift-watch-'));
  fs.mkdirSync(join(folder, 'set'));
});
afterEach(() => {
  child?.kill();
  fs.rmSync(folder, { recursive: true });
});

const spell = (name: string, text: string) =>
  `spell "${name}"\n  domain Fury\n  cost [0]\n  ---\n  ${text}\n`;
const write = (name: string, text: string) => fs.writeFileSync(join(folder, name), text);
const move = (from: string, to: string) => fs.renameSync(join(folder, from), join(folder, to));
const remove = (name: string) => fs.rmSync(join(folder, name), { recursive: true });

/** Gives a way to wait for words that have not been waited for yet. */
function watch(...args: string[]) {
  let output = '';
  child = spawn(process.execPath, [bin, ...args, '--watch'], { cwd: folder, env });
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => (output += chunk));
  return async (words: string) => {
    await vi.waitFor(() => expect(output).toContain(words), { timeout: 20_000 });
    output = '';
  };
}

test('check follows saves by renaming, new and deleted files, and outlasts an error', async () => {
  write('set/a.rift', spell('Spark', 'Draw 1.'));
  const sees = watch('check', 'set');
  await sees('Checked 1 card: no problems.');

  write('set/.a.tmp', spell('Spark', 'Drwa 1.'));
  move('set/.a.tmp', 'set/a.rift');
  await sees('Checked 1 card (1 with errors)');

  fs.mkdirSync(join(folder, 'set/more'));
  write('set/more/b.rift', spell('Flare', 'Draw 2.'));
  await sees('Checked 2 cards (1 with errors)');

  remove('set/a.rift');
  await sees('Checked 1 card: no problems.');

  remove('set');
  await sees('rift: cannot read set: there is no such file');
  fs.mkdirSync(join(folder, 'set'));
  write('set/c.rift', spell('Spark', 'Draw 1.') + spell('Flare', 'Draw 2.'));
  await sees('Checked 2 cards: no problems.');
});

test('test follows a file that is named, and those of --cards', async () => {
  const scenario = (xp: number) =>
    `scenario "it teaches"\n  P1 hand: "Lesson"\n  P1 plays "Lesson"\n  resolve\n  expect P1 has ${xp} XP\n`;
  write('set/a.rift', spell('Lesson', 'Gain 1 XP.'));
  write('lesson.rift', scenario(1));
  const sees = watch('test', 'lesson.rift', '--cards', 'set');
  await sees('1 scenario: 1 passed.');

  write('set/a.rift', spell('Lesson', 'Gain 2 XP.'));
  await sees('1 scenario: 1 failed.');

  for (const [xp, result] of [
    [2, 'passed'],
    [3, 'failed'],
  ] as const) {
    move('lesson.rift', 'lesson.rift~');
    write('lesson.rift', scenario(xp));
    await sees(`1 scenario: 1 ${result}.`);
  }
});

test.each([
  ['missing', 'there is no such file'],
  ['set --fix', "cannot be used with option '--fix'"],
])('check --watch %s is refused', (line, message) => {
  const args = [bin, 'check', '--watch', ...line.split(' ')];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a later run compiles only the cards that changed', async () => {
  write('a.rift', spell('Spark', 'Draw 1.'));
  write('b.csv', 'Name,Type,Domain,Energy,Might,Text\nOx,Unit,Body,3,4,[Tank]\n');
  const options = { pool: [], memory: createMemory() };
  const load = async () =>
    (await loadProject([join(folder, 'a.rift'), join(folder, 'b.csv')], options)).cards;
  const before = await load();
  write('a.rift', spell('Spark', 'Draw 2.'));
  expect((await load()).map((card, index) => card === before[index])).toEqual([false, true]);
});
