import { expect, test } from 'vitest';
import { ownFiles, setFrom } from '../../bench/card-sets.ts';
import { compile } from '../../compiler/index.ts';
import { place } from '../actions/zones.ts';
import { guessGame, unknownTo } from './guessing.ts';
import { buildPosition, checkDeck, createGame, loadGame, saveGame, view, type Card } from '../index.ts';
import { seeded } from '../state/random.ts';
import { checkInvariants } from '../testing/invariants.ts';

const own = setFrom(ownFiles());
const [plain = expect.unreachable(), rival = expect.unreachable()] = own.decks;
const NAMES = ['A', 'B', 'C', 'D', 'E'];
const LEGENDS = NAMES.map((name) => `legend "${name}"\n  domain Fury, Calm\n`).join('\n');

const allowing = (name: string, set: number): Card => ({
  name,
  types: ['unit'],
  supertypes: [],
  domains: [],
  tags: [],
  abilities: [{ kind: 'passive', id: 1, effect: { kind: 'rule', parameter: 'deckLegends', of: [], set } }],
  effectAbilities: [],
});

const { library: base } = setFrom([...ownFiles(), { name: 'legends.rift', text: LEGENDS }]);
const library = { ...base, cards: [...base.cards, allowing('Mimic', 2), allowing('Understudy', 1)] };
const deckWith = (legends: string[], ...cards: string[]) => ({
  ...plain,
  main: [...plain.main, ...cards],
  legends,
});
const deal = (legends: string[]) =>
  createGame({ library, decks: [deckWith(legends, 'Mimic'), rival], seed: 1 });

test.each([
  [['A', 'B'], ['Mimic'], ''],
  [[], ['Mimic'], ''],
  [['A'], [], 'The deck has 1 extra legend, and no card in it allows any.'],
  [['A', 'B', 'C'], ['Mimic', 'Mimic', 'Understudy'], 'The deck has 3 extra legends, and may have 2.'],
  [['A', 'A'], ['Mimic'], 'The extra legend "A" is there 2 times, and may be only once.'],
  [[plain.legend], ['Mimic'], `"${plain.legend}" is the deck's legend, so it cannot be an extra legend too.`],
  [['Mimic'], ['Mimic'], '"Mimic" is a unit, so it cannot be an extra legend.'],
  [['Nobody'], ['Mimic'], '"Nobody" is not a known card.'],
])('the extra legends %j beside %j: %s', (legends, cards, reasons) => {
  const problems = checkDeck(deckWith(legends, ...cards), library);
  expect(problems.map(({ message }) => message).join(' ')).toBe(reasons);
});

test('an extra legend is secret until it is created', () => {
  const game = deal(['B', 'A']);
  expect(view(game, 0).players[0]?.legends).toEqual({ count: 2, seen: ['A', 'B'] });
  expect(view(game, 1)).toEqual(view(deal(['C', 'D']), 1));
  place(game, 'B', 0, 'board');
  checkInvariants(game);
  expect(view(game, 1).players[0]?.legends).toEqual({ count: 2, seen: ['B'] });
});

test('a guess keeps the extra legends that were seen, and does not depend on the others', () => {
  const guesses = (legends: string[], viewer: number): string[] => {
    const game = deal(legends);
    place(game, 'B', 0, 'board');
    const guess = (seed: number) => guessGame(game, unknownTo(game, viewer), seeded(seed)).state.players[0];
    return [...new Set(Array.from({ length: 60 }, (_, seed) => guess(seed)?.legends.join() ?? ''))];
  };
  expect(guesses(['A', 'B'], 0)).toEqual(['A,B']);
  expect(guesses(['A', 'B'], 1)).toEqual(guesses(['B', 'C'], 1));
  expect(guesses(['A', 'B'], 1)).toEqual(expect.arrayContaining(['B,A', 'B,C']));
  for (const taken of ['B', plain.legend]) expect(guesses(['A', 'B'], 1)).not.toContain(`B,${taken}`);
});

test('a save keeps the extra legends, and notices a change to them', () => {
  const save = saveGame(deal(['A', 'B']));
  const loaded = loadGame(save, library);
  expect(loaded.ok && loaded.game.state.players[0]?.legends).toEqual(['A', 'B']);
  expect(loadGame(save.replace('["A","B"]', '["A","C"]'), library)).toMatchObject({
    reason: expect.stringContaining('checksum'),
  });
  const without = { ...library, cards: library.cards.filter(({ name }) => name !== 'B') };
  expect(loadGame(save, without)).toMatchObject({ ok: false, reason: expect.stringContaining('B') });
});

const compiled = (text: string) =>
  compile({ files: [...ownFiles(), { name: 'mine.rift', text: `${LEGENDS}\n${text}\n` }] });

test.each([
  `deck "Mine"\n  legend "C"\n  legends "a", "B"\n  champion "${plain.champion}"\n  battlefields "${plain.battlefields[0]}"\n  runes 12 Fury\n\nscenario "mine"\n  P1 brings "Mine"\n  expect P1 has 0 points`,
  'scenario "mine"\n  P1 extra legends: "A", "B"\n  expect P1 has 0 points',
])('a scenario has the extra legends of %j', (text) => {
  const { scenarios, library: cards } = compiled(text);
  const { setup } = scenarios.find(({ title }) => title === 'mine')?.scenario ?? expect.unreachable();
  expect(view(buildPosition(setup, cards).game, 0).players[0]?.legends.seen).toEqual(['A', 'B']);
});

test.each([
  ['scenario "mine"\n  P1 extra legends: "A", "A"', 'list "A" once'],
  ['scenario "mine"\n  P1 extra legends: "Fury Rune"', '"Fury Rune" is not the name of a legend'],
  ['scenario "mine"\n  P1 extra legends: "Nobody"', 'no card named "Nobody"'],
  ['deck "Mine"\n  legends "Fury Rune"', 'this line takes a legend'],
])('%j is refused', (text, message) => {
  expect(
    compiled(text)
      .diagnostics.map((each) => each.message)
      .join(),
  ).toContain(message);
});
