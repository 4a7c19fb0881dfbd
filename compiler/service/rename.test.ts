import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runScenario } from '../../runtime/index.ts';
import { compile, createLanguageService, type CompileInput, type SourceFile } from '../index.ts';
import { card } from '../../fixtures/sample-mistakes.ts';
import { sampleRow } from '../project/sample-project.ts';
import { textHash } from '../model/text-hash.ts';
import { withEdits } from './rename-edits.ts';

const service = createLanguageService();

function rename(files: SourceFile[], from: string, to: string, rest: CompileInput = {}) {
  const old = service.update({ files, ...rest }).definitions.find(({ name }) => name === from);
  const renaming = service.rename(old.file, old.nameSpan.start + 1, to);
  const edits = renaming.ok ? renaming.edits : [];
  const edited = files.map(({ name, text }) => ({
    name,
    text: withEdits(
      { text, offset: 0 },
      edits.filter(({ file }) => file === name),
    ),
  }));
  return { renaming, files: edited };
}

/** The file after the rename, or the reason for refusing it. */
function renamed(text: string, from: string, to: string, rest?: CompileInput): string {
  const { renaming, files } = rename([{ name: 'a.rift', text }], from, to, rest);
  return renaming.ok ? files[0].text : renaming.reason;
}

describe('Emberfall', () => {
  const root = join(import.meta.dirname, '../../cards/emberfall');
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.rift'))
    .map((name) => ({ name, text: readFileSync(join(root, name), 'utf8') }));
  const before = compile({ files });
  const own = before.definitions.filter(({ file }) => files.some(({ name }) => name === file));
  const sample = own.filter(({ kind }, at) =>
    kind === 'card' ? at % 16 === 0 : kind !== 'deck' || at % 2 === 0,
  );

  test.each([
    ...sample.map(({ name }) => [name, 'Ash Imp']),
    ...['Wolf', 'Mouse', 'Sheep', 'Eye of Dawn'].map((name) => ['Cinder', name]),
  ])('%s as %s compiles alike and passes its scenarios', (from, to) => {
    const { renaming, files: edited } = rename(files, from, to);
    expect(renaming).toMatchObject({ ok: true, from, to });
    const after = compile({ files: edited });
    expect(after.diagnostics).toEqual([]);
    const compiled = ({ cards, decks }: typeof after) =>
      JSON.stringify([cards.map((each) => each.card), decks]);
    expect(compiled(after)).toBe(compiled(before).replaceAll(`"${from}"`, `"${to}"`));
    const failed = after.scenarios.filter(
      (entry) =>
        entry.status !== 'ready' ||
        (JSON.stringify(entry.scenario).includes(to) &&
          runScenario(entry.scenario, after.library).status !== 'passed'),
    );
    expect(failed).toEqual([]);
  });

  test.each([
    ['Cinder', 'Enemy', 'already means something'],
    ['Cinder', 'Two', 'already means something'],
    ['Cinder', 'Golem', 'is a tag or a domain already'],
    ['Cinder', 'Fury', 'is a tag or a domain already'],
    ['Cinder', 'Imp (Red)', 'would have an error'],
    ['Rally', 'Stun', 'already means something'],
    ['Cinder', 'Scout', 'calls something else Scout'],
  ])('%s as %s is refused', (from, to, reason) => {
    expect(rename(files, from, to).renaming).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });
});

test.each([
  ['a Wolf', 'Wolves'],
  ['an Ox', 'Oxen'],
  ['a Unicorn', 'Unicorns'],
  ['an Heir', 'Heirs'],
  ['a Wild Goose', 'Wild Geese'],
])('a token becomes %s in tags, reminders, keywords, rewrites and scenarios', (single, many) => {
  const file = (one: string, plural: string) => {
    const name = one.replace(/^an? /, '');
    return [
      `tags Kiln, ${name}`,
      `token unit "${name}"\n  might 1\n  tags ${name}`,
      `keyword Swarm\n  reminder "Play ${one}, not a Mote Keeper."\n  When I attack, play ${one} token.`,
      card('unit', `Your ${plural} have +1 [M]. (Even ${one} of mine. ${plural} stack.)`, 'Mote Keeper'),
      card('spell', `Begone, ${plural}!`, 'Riddle'),
      `rewrite "Riddle"\n  hash ${textHash(`Begone, ${plural}!`)}\n  ---\n  Kill all ${plural}.`,
      `scenario "Mote"\n  P1 base: "${name}", unit 1 tag "${name}" as Kin\n  expect Kin has tag "${name}"\n`,
    ].join('\n');
  };
  expect(renamed(file('a Mote', 'Motes'), 'Mote', single.replace(/^an? /, ''))).toBe(file(single, many));
});

test('a keyword is renamed in reminders and other keywords, but not where it is a plain word', () => {
  const file = (name: string, article: string) =>
    `keyword ${name} N\n  reminder "${name} N: rally them."\n  When I attack, draw N.\nkeyword Lead\n  [${name} 1]\n` +
    card('spell', `Kill ${article} [${name}] unit. (Any [${name}] will do.)`);
  expect(renamed(file('Rally', 'a'), 'Rally', 'Onset')).toBe(file('Onset', 'an'));
});

test('a tag that official cards share stays when the token is renamed', () => {
  const file = (name: string) =>
    `token unit "${name}"\n  might 1\n  tags Spirit\n${card('spell', `Ready your Spirit units. Play a ${name} token.`)}`;
  expect(renamed(file('Spirit'), 'Spirit', 'Wisp')).toBe(file('Wisp'));
  // Alone, the word has stood for the token's type as well as for the tag.
  expect(renamed(file('Spirit').replace('Spirit units', 'Spirits'), 'Spirit', 'Wisp')).toContain(
    'is also a tag',
  );
});

test("a scenario's own blank card keeps its name", () => {
  const file = (name: string) =>
    `${card('spell', 'Draw 1.', name)}scenario "s"\n  P1 base: unit 1 as Dart\n  expect "Dart" is ready\n`;
  expect(renamed(file('Dart'), 'Dart', 'Bolt')).toBe(file('Bolt'));
});

test.each(['Mote', 'Recruit'])('%s is not renamed away from a sheet that uses it', (name) => {
  const rows = [{ file: 'set.csv', rows: [sampleRow({ text: `When I die, play a ${name} token.` })] }];
  expect(renamed(`token unit "${name}"\n  might 2\n`, name, 'Wisp', { rows })).toMatch(/: Pebble would /);
});

test('the same rename reaches the set-up of a position', () => {
  const text = 'token unit "Mote"\n  might 1\n  tags Mote\nkeyword Glow N\n  I have +N [M].\ndeck "Embers"\n';
  const position = 'P1 brings "Embers"\nP1 base: 2 Mote, unit 1 [Glow 2] tag Mote as Kin, "Mote Keeper"';
  const after = (from: string) => {
    const { renaming } = rename([{ name: 'a.rift', text }], from, 'Ash');
    return renaming.ok && service.renameInScenario(position, renaming);
  };
  expect(after('Mote')).toBe(
    'P1 brings "Embers"\nP1 base: 2 "Ash", unit 1 [Glow 2] tag "Ash" as Kin, "Mote Keeper"',
  );
  expect(after('Glow')).toBe(position.replace('Glow', 'Ash'));
  expect(after('Embers')).toBe(position.replace('Embers', 'Ash'));
});
