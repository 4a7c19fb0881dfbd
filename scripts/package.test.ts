/** Packs a copy of the source, so that this checkout's dist/ is left alone, and installs it elsewhere. */
import { execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { subset } from 'semver';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from './bundle.mjs';

const folder = fs.mkdtempSync(join(tmpdir(), 'rift-package-'));
const [source, app] = [join(folder, 'source'), join(folder, 'app')];

function run(command: string, cwd = app): string {
  try {
    return execSync(command, {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
      env: { ...process.env, RIFT_POOL: '' },
    });
  } catch (error) {
    throw new Error(`${String(error)}\n${(error as { stdout: string }).stdout}`, { cause: error });
  }
}

const rift = (args: string) => JSON.parse(run(`npx --no-install rift ${args} --json`));

const CLIENT = `
import { answer, createGame, decisionOf, outcomeOf, randomBot } from 'riftscript/runtime';
import { decks, library } from './generated/index.js';

const game = createGame({ library, decks: decks.slice(0, 2), seed: 1 });
const bot = randomBot(1);
for (let decision = decisionOf(game); decision; decision = decisionOf(game)) answer(game, bot(decision));
console.log(outcomeOf(game)?.kind);
`;

const TOOL = `
import { compile } from 'riftscript/compiler';
import { emitTypeScript } from 'riftscript/emit';
import { importCards } from 'riftscript/importers';

const { rows } = await importCards('Name,Type,Domain,Cost,Text\\nSpark,Spell,Fury,1,Draw 1.');
const compilation = compile({ rows: [{ file: 'set.csv', rows }] });
console.log(compilation.ok, emitTypeScript(compilation).length > 0);
`;

function compileAndRun(name: string, program: string): string {
  fs.writeFileSync(join(app, `${name}.ts`), program);
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  run(`node "${tsc}" --strict --module nodenext --target es2022 --rootDir . --outDir out ${name}.ts`);
  return run(`node out/${name}.js`).trim();
}

beforeAll(() => {
  const copied = fs.readdirSync(ROOT).filter((name) => !['.git', 'dist', 'node_modules'].includes(name));
  for (const name of copied) fs.cpSync(join(ROOT, name), join(source, name), { recursive: true });
  fs.symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
  fs.mkdirSync(app);
  run(`npm pack --silent --pack-destination "${app}"`, source);
  const [tarball] = fs.readdirSync(app);
  fs.writeFileSync(join(app, 'package.json'), '{ "type": "module" }');
  run(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`);
});

afterAll(() => fs.rmSync(folder, { recursive: true }));

test('of our cards, only the prelude, the rewrites and Emberfall are shipped', () => {
  const shipped = fs.readdirSync(join(app, 'node_modules/riftscript/cards'));
  expect(shipped.toSorted()).toEqual(['emberfall', 'prelude.rift', 'rewrites.rift']);
});

test('check, test and simulate work on our own set', () => {
  expect(rift('check').cards).not.toEqual([]);
  expect(rift('test').scenarios).not.toEqual([]);
  expect(rift('simulate --games 2 --threads 2')).toMatchObject({ finished: 2 });
});

test('cards are drawn with the canvas and the fonts that are installed with it', () => {
  fs.writeFileSync(join(app, 'ford.rift'), 'battlefield "Ford"\n');
  expect(rift('export ford.rift --out ford.pdf --dpi 72')).toMatchObject({ cards: ['Ford'], flaws: [] });
});

test('a client type-checks the emitted cards and plays a game with the runtime alone', () => {
  rift('build --format ts --out generated');
  expect(compileAndRun('client', CLIENT)).toBe('won');
});

test('the compiler, the importers and the emitter come with their types', () => {
  expect(compileAndRun('tool', TOOL)).toBe('true true');
});

test.skipIf(!fs.existsSync(join(ROOT, 'playground/index.html')))('the playground is served', async () => {
  const bin = join(app, 'node_modules/riftscript/dist/cli/rift.js');
  const server = spawn(process.execPath, [bin, 'playground', '--port', '0', '--json']);
  try {
    const { url } = JSON.parse(String(await once(server.stdout, 'data')));
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
    expect((await fetch(new URL(script ?? 'none', url))).status).toBe(200);
  } finally {
    server.kill();
  }
});

test('every package that is installed with ours runs on each Node that `engines` names', () => {
  const read = (name: string) => JSON.parse(fs.readFileSync(join(ROOT, name), 'utf8'));
  const packages = Object.entries<{ engines?: { node?: string }; optional?: true }>(
    read('package-lock.json').packages,
  );
  const ours = read('package.json').engines.node;
  expect(
    packages.filter(([, { engines, optional }]) => !optional && !subset(ours, engines?.node ?? '*')),
  ).toEqual([]);
});

const hasNeovim = spawnSync('nvim', ['--version']).status === 0;

test.skipIf(!hasNeovim)(
  'Neovim, set up as the docs say, gets messages, completion, hover, rename and a fix',
  () => {
    const set = join(folder, 'my set');
    const keyword = 'keyword Rally, on unit\n  reminder "When I attack, draw 1."\n  When I attack, draw 1.\n';
    const card = (name: string, verb: string) =>
      `\uFEFFunit "Zoë 🐉"\r\n  domain Fury\r\n  cost [2]\r\n  might 2\r\n  ---\r\n  [${name}]\r\n  (Ça va 🐉.) When I hold, ${verb} 1.\r\n`;
    fs.mkdirSync(join(set, 'words'), { recursive: true });
    fs.writeFileSync(join(set, 'words/rally.rift'), keyword);
    fs.writeFileSync(join(set, 'cards.rift'), card('Rally', 'drwa'));
    const lines = /```lua\n(.*?)```/s.exec(fs.readFileSync(join(ROOT, 'docs/editors.md'), 'utf8'))?.[1];
    fs.writeFileSync(join(folder, 'init.lua'), lines ?? '');

    const session = join(ROOT, 'fixtures/neovim-session.lua');
    const homes = ['CONFIG', 'DATA', 'CACHE', 'STATE'].map((kind) => [
      `XDG_${kind}_HOME`,
      join(folder, 'home'),
    ]);
    const PATH = join(app, 'node_modules/.bin') + delimiter + process.env['PATH'];
    const seen = execFileSync(
      'nvim',
      ['--headless', '-n', '-u', '../init.lua', 'cards.rift', '-S', session],
      {
        cwd: set,
        env: { ...process.env, ...Object.fromEntries(homes), PATH, RIFT_POOL: '' },
        encoding: 'utf8',
        stdio: ['ignore', 'pipe', 'pipe'],
        timeout: 50_000,
      },
    );
    expect(JSON.parse(seen)).toEqual({
      underlined: ['drwa'],
      completions: expect.arrayContaining(['draw']),
      hover: expect.stringContaining('When I attack, draw 1.'),
    });
    expect(fs.readFileSync(join(set, 'cards.rift'), 'utf8')).toBe(card('Muster', 'draw'));
    expect(fs.readFileSync(join(set, 'words/rally.rift'), 'utf8')).toBe(keyword.replace('Rally', 'Muster'));
  },
);
