import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, inject, test, vi } from 'vitest';
import type {
  CodeAction,
  CompletionList,
  Range,
  SemanticTokens,
  TextEdit,
  WorkspaceEdit,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startEditor, type Editor } from '../../fixtures/lsp-client.ts';
import { TOKEN_TYPES } from './colours.ts';

const top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'rift-lsp-')));
const buffers = new Map<string, TextDocument>();
let editor: Editor;
let version = 0;

const uriOf = (name: string) => (name.includes(':') ? name : pathToFileURL(join(top, name)).href);
const unit = (name: string, text: string) =>
  `unit "${name}"\n  domain Fury\n  cost [2]\n  might 2\n  ---\n  ${text}\n`;
const RALLY = 'keyword Rally, on unit\n  reminder "When I attack, draw 1."\n  When I attack, draw 1.\n';
const POOL = 'Name,Type,Domain,Energy,Might,Text\nOx,Unit,Body,3,4,[Tank]\n';

function save(name: string, text: string | Buffer) {
  fs.mkdirSync(dirname(join(top, name)), { recursive: true });
  fs.writeFileSync(join(top, name), text);
}

async function type(name: string, text: string) {
  const textDocument = { uri: uriOf(name), version: ++version, languageId: 'rift', text };
  const [method, params] = buffers.has(name)
    ? ['didChange', { textDocument, contentChanges: [{ text }] }]
    : ['didOpen', { textDocument }];
  buffers.set(name, TextDocument.create(uriOf(name), 'rift', version, text));
  await editor.connection.sendNotification(`textDocument/${method}`, params);
  await editor.until(() => editor.reports.get(uriOf(name))?.version === version);
}

function close(name: string) {
  buffers.delete(name);
  return editor.connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
}

/** Asks with the cursor after the first letter of these words. */
function ask<Answer>(method: string, name: string, words = '', more = {}): Promise<Answer> {
  const buffer = buffers.get(name)!;
  const position = buffer.positionAt(buffer.getText().indexOf(words) + 1);
  const params = { textDocument: { uri: uriOf(name) }, position, range: { start: position, end: position } };
  return editor.connection.sendRequest(`textDocument/${method}`, {
    ...params,
    context: { diagnostics: [] },
    ...more,
  });
}

const messages = (name: string) => editor.reports.get(uriOf(name))?.diagnostics ?? [];
const codes = (name: string) => messages(name).map(({ code }) => code);
const wordsAt = (name: string, { range }: { range: Range }) => buffers.get(name)!.getText(range);
const edited = (name: string, edits: TextEdit[]) => TextDocument.applyEdits(buffers.get(name)!, edits);
const after = (name: string, edit: WorkspaceEdit | undefined) =>
  edited(name, edit?.changes?.[uriOf(name)] ?? []);
const soon = (check: () => void) => vi.waitFor(check, { timeout: 20_000 });

beforeAll(async () => {
  save('set/words.rift', RALLY);
  save('set/old/words.rift', RALLY);
  save('pool.csv', POOL);
  const command = [join(inject('bundle'), 'rift.js'), 'lsp', '--stdio', join(top, 'set/old')];
  editor = await startEditor(command, join(top, 'set'), join(top, 'pool.csv'));
});

afterAll(async () => {
  const status = await editor.quit();
  fs.rmSync(top, { recursive: true });
  expect(status).toBe(0);
});

const [CARDS, WORDS] = ['set/cards.rift', 'set/words.rift'];

describe.each([
  ['a plain file', (text: string) => text],
  ['CRLF and a byte order mark', (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('with %s', (_, saved) => {
  const end = saved('\n').replace('\uFEFF', '');
  const card = (text: string) => saved(unit('Zoë 🐉', `(Ça va 🐉.) ${text}`));

  test('a message underlines its words, and its fix replaces them', async () => {
    await type(CARDS, card('When I hold, drwa 1.'));
    expect(messages(CARDS).map((each) => wordsAt(CARDS, each))).toEqual(['drwa']);
    const actions = await ask<CodeAction[]>('codeAction', CARDS, 'drwa');
    const result = (title: string) =>
      after(CARDS, actions.find((each) => each.title.startsWith(title))?.edit);
    expect(result('Write "draw"')).toBe(card('When I hold, draw 1.'));
    expect(result('Fix all')).toBe(card('When I hold, draw 1.'));
    expect(result('Play this line by hand')).toBe(
      saved(unit('Zoë 🐉', 'by hand: (Ça va 🐉.) When I hold, drwa 1.')),
    );
    expect(result('Say it another way')).toContain(`${end}${end}rewrite "Zoë 🐉"${end}`);
  });

  test('completion replaces the word that is being typed', async () => {
    await type(CARDS, card('When I hold, dr'));
    const { items } = await ask<CompletionList>('completion', CARDS, 'dr', {
      position: buffers.get(CARDS)!.positionAt(card('When I hold, dr').length - end.length),
    });
    const draw = items.find(({ label }) => label === 'draw')?.textEdit as TextEdit;
    expect(edited(CARDS, [draw])).toBe(card('When I hold, draw'));
  });

  test('the outline, the referents and the colours lie on their words', async () => {
    await type(CARDS, card('When I hold, stun a unit. Buff it.') + '\ncounter Chill, on unit\n');
    const symbols = await ask<{ selectionRange: Range }[]>('documentSymbol', CARDS);
    expect(symbols.map((each) => wordsAt(CARDS, { range: each.selectionRange }))).toEqual([
      '"Zoë 🐉"',
      'Chill',
    ]);
    const referents = await ask<{ range: Range }[]>('documentHighlight', CARDS, `it.${end}`);
    expect(referents.map((each) => wordsAt(CARDS, each))).toEqual(['it', 'a unit']);

    const { data } = await ask<SemanticTokens>('semanticTokens/full', CARDS);
    const coloured: string[] = [];
    for (let [at, line, character] = [0, 0, 0]; at < data.length; at += 5) {
      const [down = 0, along = 0, length = 0, kind = 0] = data.slice(at, at + 5);
      [line, character] = [line + down, (down > 0 ? 0 : character) + along];
      const range = { start: { line, character }, end: { line, character: character + length } };
      coloured.push(`${TOKEN_TYPES[kind]} ${wordsAt(CARDS, { range }).trim()}`);
    }
    expect(coloured).toEqual(
      expect.arrayContaining([
        'keyword unit',
        'string "Zoë 🐉"',
        'property cost',
        'comment (Ça va 🐉.)',
        'keyword When',
        'function Chill',
      ]),
    );
  });

  test('formatting keeps the line ends', async () => {
    await type(CARDS, saved(unit('Zoë', 'When I hold, draw 1.').replaceAll('\n  ', '\n\t')));
    expect(edited(CARDS, await ask('formatting', CARDS))).toBe(saved(unit('Zoë', 'When I hold, draw 1.')));
  });
});

describe('across files', () => {
  test('hover and definition reach a saved file, and the prelude', async () => {
    await type(CARDS, unit('Piper', '[Rally], [Tank]'));
    expect(codes(CARDS)).toEqual([]);
    expect(await ask('hover', CARDS, 'Rally')).toMatchObject({
      contents: { value: expect.stringContaining('draw 1') },
    });
    expect(await ask('definition', CARDS, 'Rally')).toEqual({
      uri: uriOf(WORDS),
      range: { start: { line: 0, character: 8 }, end: { line: 0, character: 13 } },
    });
    const { uri, range } = await ask<{ uri: string; range: Range }>('definition', CARDS, 'Tank');
    expect(TextDocument.create(uri, 'rift', 0, fs.readFileSync(new URL(uri), 'utf8')).getText(range)).toBe(
      'Tank',
    );
  });

  test('an unsaved buffer counts in place of its file, until it is closed', async () => {
    await type(WORDS, '');
    await soon(() => expect(codes(CARDS)).toHaveLength(1));
    await close(WORDS);
    await soon(() => expect(codes(CARDS)).toEqual([]));
  });

  test('a file that is not open is reported on from when it is made until it is deleted', async () => {
    save('set/new/twin.rift', unit('Twin', 'When I hold, drwa 1.'));
    await soon(() => expect(codes('set/new/twin.rift')).toEqual(['unknown-word']));
    fs.rmSync(join(top, 'set/new'), { recursive: true });
    await soon(() => expect(codes('set/new/twin.rift')).toEqual([]));
  });

  test('a rename edits the files of its own set, or says why it cannot', async () => {
    expect(await ask('prepareRename', CARDS, 'Rally')).toMatchObject({ placeholder: 'Rally' });
    const edit = await ask<WorkspaceEdit>('rename', CARDS, 'Rally', { newName: 'Muster' });
    expect(Object.keys(edit.changes ?? {}).toSorted()).toEqual([uriOf(CARDS), uriOf(WORDS)]);
    expect(after(CARDS, edit)).toBe(unit('Piper', '[Muster], [Tank]'));
    await expect(ask('rename', CARDS, 'Rally', { newName: 'Tank' })).rejects.toThrow('named Tank already');
    save(WORDS, Buffer.from(`// Déjà vu\n${RALLY}`, 'latin1'));
    await expect(ask('rename', CARDS, 'Rally', { newName: 'Muster' })).rejects.toThrow(
      'Open words.rift first',
    );
  });

  test('the pool is loaded, and read again when it changes', async () => {
    await type(CARDS, 'list Beasts\n  "Ox", "Yak"\n');
    expect(messages(CARDS).map((each) => wordsAt(CARDS, each))).toEqual(['"Yak"']);
    save('pool.csv', `${POOL}Yak,Unit,Body,3,4,[Tank]\n`);
    await soon(() => expect(codes(CARDS)).toEqual([]));
    fs.rmSync(join(top, 'pool.csv'));
    await soon(() =>
      expect(editor.warnings).toContainEqual(expect.stringContaining('pool.csv: there is no such file')),
    );
  });

  test('a file outside the workspace goes with its folder, and a buffer that is no file stands alone', async () => {
    save('other/words.rift', RALLY.replace('Rally', 'Brace'));
    for (const name of ['other/cards.rift', 'untitled:1', 'missing/cards.rift'])
      await type(name, unit('Piper', '[Brace]'));
    expect(
      ['other/cards.rift', 'untitled:1', 'missing/cards.rift'].map((name) => codes(name).length),
    ).toEqual([0, 1, 1]);
    await close('untitled:1');
    await soon(() => expect(codes('untitled:1')).toEqual([]));
  });
});

test('bad input ends nothing', async () => {
  editor.server.stdin.write('Content-Length: 5\r\n\r\n{oops');
  await editor.connection.sendNotification('textDocument/didChange', {});
  await expect(editor.connection.sendRequest('textDocument/hover', {})).rejects.toThrow('failed');
  expect(
    await editor.connection.sendRequest('textDocument/hover', { textDocument: { uri: '%' } }),
  ).toBeNull();

  await type(CARDS, `unit "\0\ud800\n ---\n ${'[('.repeat(50_000)}\nkeyword\ndeck ""\n`);
  expect(codes(CARDS)).not.toEqual([]);
  const far = { position: { line: 999, character: 999 } };
  for (const method of [
    'completion',
    'hover',
    'definition',
    'codeAction',
    'documentSymbol',
    'semanticTokens/full',
  ])
    await expect(ask(method, CARDS, '', far)).resolves.toBeDefined();
  expect(await ask('formatting', CARDS)).toEqual([]);
  await type(CARDS, unit('Piper', '[Tank]'));
  expect(codes(CARDS)).toEqual([]);
});

test("no other command loads the server's libraries or the watcher's", () => {
  const read = (name: string) => fs.readFileSync(join(inject('bundle'), name), 'utf8');
  const loaded = new Set([
    'rift.js',
    ...fs.readdirSync(inject('bundle')).filter((name) => /^(check|test)-/.test(name)),
  ]);
  for (const name of loaded)
    for (const [, other = ''] of read(name).matchAll(/^import (?:.* from )?"\.\/(.+)";$/gm))
      loaded.add(other);
  expect(loaded.size).toBeGreaterThan(3);
  expect([...loaded].filter((name) => /node_modules\/(vscode-|chokidar)/.test(read(name)))).toEqual([]);
});
