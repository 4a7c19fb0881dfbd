import { expect, test } from 'vitest';
import { compile } from '../index.ts';

const unit = (text: string, name = 'User') => `unit "${name}"\n  cost [1]\n  might 1\n  ---\n  ${text}\n`;
const errorsIn = (text: string) =>
  compile({ files: [{ name: 'a.rift', text }] }).diagnostics.filter(({ severity }) => severity === 'error');
const waits = (text: string) => errorsIn(text).map(({ waitsFor }) => waitsFor?.line ?? 'own');

test.each([
  ['keyword Rally N\n  When I attack, drwa N.', '[Rally 1]\n  When I hold, give a unit [Rally 2] this turn.'],
  ['keyword Rally X\n  When I attack, draw X.', '[Rally 1]\n  When I hold, give a unit [Rally 2] this turn.'],
  ['counter Chill, on uint', 'When I hold, put a Chill counter on a unit.'],
  ['status Cursed\n  I hvae -1 [M].', 'When I hold, kill a Cursed unit.'],
  ['verb scorch THINGS, on unit\n  Dael 1 to it.', 'When I hold, scorch a unit.'],
  ['verb scorch, on unit\n  Deal 1 to it.', 'When I hold, scorch a unit.\n  When you scorch a unit, draw 1.'],
  ['verb scorch THING\n  Deal 1 to it.', 'When I hold, scorch a unit.\n  When a unit is scorched, draw 1.'],
  [
    'term Desperate\n  You hvae no cards in hand.',
    'While you are Desperate, I have +1 [M].\n  When I hold, if you are Desperate, draw 1.',
  ],
  ['token unit "Cinder"', 'When I hold, play a 1 [M] Cinder unit token.'],
])('the user of %j only waits for it', (definition, text) => {
  const errors = errorsIn(`${definition}\n${unit(text)}`);
  expect(errors.filter(({ card }) => card === 'User')).toMatchObject([
    { waitsFor: { file: 'a.rift', line: 1 } },
  ]);
  expect(errors[0]?.waitsFor).toBeUndefined();
});

const BROKEN = 'status Cursed\n  I wobble.\n';

test('what waits at any remove names the first cause', () => {
  const keyword = 'keyword Hex\n  When I hold, kill a Cursed unit.\n';
  const scenario = 'scenario "s"\n  P1 base: "User"\n  P1 base: unit 1 as Ox\n  expect Ox has 1 Cursed\n';
  expect(waits(BROKEN + keyword + unit('[Hex]') + scenario)).toEqual(['own', 1, 1, 1, 1]);
});

test("a card's own mistake on another line is still told, and is what its scenarios are refused for", () => {
  const card = unit('When I hold, kill a Cursed unit.\n  When I attack, drwa 1.');
  expect(waits(`${BROKEN}${card}scenario "s"\n  P1 base: "User"\n  expect P1 has 0 points\n`)).toEqual([
    'own',
    1,
    'own',
    'own',
  ]);
});

test('two faulty definitions that use each other keep their own errors', () => {
  const errors = errorsIn(
    'keyword Aa\n  When I hold, give me [Bb] wobble.\nkeyword Bb\n  When I hold, give me [Aa] wobble.\n',
  );
  expect(errors.filter(({ waitsFor }) => !waitsFor).map(({ line }) => line)).toEqual([2, 4]);
});
