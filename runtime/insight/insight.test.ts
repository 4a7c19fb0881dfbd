import { expect, test } from 'vitest';
import { compile } from '../../compiler/index.ts';
import {
  buildPosition,
  cloneGame,
  deadEnds,
  describeOption,
  mightTerms,
  runScenario,
  whyNot,
  type Game,
} from '../index.ts';

const CARDS = `
spell "Wither"
  cost [1]
  ---
  Give a unit at a battlefield -9 [M] this turn, to a minimum of 1 [M].
spell "Pluck"
  cost [1]
  ---
  Kill an enemy unit with 2 [M] or less.
spell "Tribute"
  cost [4]
  ---
  This costs [2] less if it chooses a [Mighty] unit.
  Kill a unit.
unit "Captain"
  cost [5]
  might 4
  ---
  Other friendly units have +2 [M].
`;

/** The game after some lines, and the id of a card in it. */
function after(...lines: string[]): [Game, (name: string) => number] {
  const text = CARDS + ['scenario "s"', ...lines].join('\n  ');
  const { scenarios, library, diagnostics } = compile({ files: [{ name: 'a.rift', text }] });
  const [entry] = scenarios;
  if (entry?.status !== 'ready') throw new Error(JSON.stringify(diagnostics));
  const { game } = buildPosition(entry.scenario.setup, library);
  const { state = game.state } =
    runScenario(entry.scenario, library, { snapshots: true }).snapshots.at(-1) ?? {};
  return [cloneGame({ ...game, state }), (name) => state.objects.findLastIndex(({ card }) => card === name)];
}

test('the terms of Might add up, and a minimum is charged to the change that has it', () => {
  const [game, id] = after(
    'P1 base: "Captain"',
    'P1 at battlefield 1: unit 3 buffed as Guard',
    'P1 hand: "Wither"',
    'P1 runes: 1 Fury',
    'P1 plays "Wither"',
    'resolve',
  );
  expect(mightTerms(game, id('Guard')).map(({ label, amount }) => `${label} ${amount}`)).toEqual([
    'Printed 3',
    'Buffed 1',
    'Captain 2',
    'Wither, this turn -5',
  ]);
});

test('a play says what it lacks', () => {
  const [game, id] = after(
    'P1 hand: "Captain", "Wither", spell as Free',
    'P1 runes: 1 Fury',
    'P2 hand: "Pluck"',
  );
  expect(['Captain', 'Wither', 'Pluck', 'Free'].map((name) => whyNot(game, id(name))?.reason)).toEqual([
    'Its cost cannot be paid. The printed cost is [5].',
    'It has no legal target.',
    "P1 has priority, and this is P2's.",
    undefined,
  ]);
});

test('a target says which word it does not fit', () => {
  const [game, id] = after(
    'P1 hand: "Pluck"',
    'P1 runes: 1 Fury',
    'P1 base: unit 1 as Page',
    'P2 base: unit 1 as Imp, unit 2 as Scout, unit 3 as Guard',
    'P1 plays "Pluck"',
  );
  expect(['Page', 'Guard', 'Scout'].map((name) => whyNot(game, id(name))?.reason)).toEqual([
    'It is not an enemy.',
    'It is not one whose might is at most 2.',
    undefined,
  ]);
});

test('a play is a dead end only if no choice lets it be paid for', () => {
  const reasons = (...lines) => {
    const [game, id] = after('P1 hand: "Tribute"', 'P1 runes: 2 Fury', ...lines, 'expect P1 hand: "Tribute"');
    const dead = deadEnds(game).map((index) => describeOption(game, game.state.decision.options[index]));
    return [dead, whyNot(game, id('Tribute'))?.reason];
  };
  expect(reasons('P2 base: unit 2 as Imp, unit 3 as Guard')).toEqual([
    ['play Tribute'],
    'With any of its legal choices, its whole cost cannot be paid.',
  ]);
  expect(reasons('P2 base: unit 2 as Imp, unit 5 as Ogre')).toEqual([[], undefined]);
});
