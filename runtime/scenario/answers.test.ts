/** Answers that fit more than one question, or one that the game has settled unasked. */
import { describe, expect, test } from 'vitest';
import { createCompiler } from '../../compiler/index.ts';
import { formatFailure, runScenario } from './index.ts';

const CARDS = `
gear "Sack"
  cost [0]
  ---
  [E]: Return another friendly gear or unit to its owner's hand.

gear "Fang"
  cost [0]
  bonus +1
  tags Equipment
  ---
  [Equip] Kill a friendly unit

unit "Usher"
  cost [0]
  might 1
  ---
  When you play me, you may move an enemy unit.

unit "Mate"
  cost [0]
  might 1
  ---
  When I move, ready another unit.

spell "Dig"
  cost [0]
  ---
  Look at the top 2 cards of your Main Deck. You may banish a unit from among them and play it. Recycle the rest.

spell "Trade"
  cost [0]
  ---
  As an additional cost to play this, kill a friendly unit.
  Buff a unit.

spell "Fork"
  cost [0]
  ---
  [Repeat] [1]
  Choose one you haven't already chosen —
  - Draw 1.
  - Gain 1 XP.
`;

const compiler = createCompiler();

function verdict(lines: string): string {
  const text = `${CARDS}\nscenario "t"\n  ${lines.replaceAll('; ', '\n  ')}\n`;
  const { scenarios, library, diagnostics } = compiler.compile({ files: [{ name: 't.rift', text }] });
  const scenario = scenarios[0]?.scenario;
  if (!scenario) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  const { failure } = runScenario(scenario, library);
  return failure ? formatFailure(failure) : 'passed';
}

describe('an answer goes to the question that it is meant for', () => {
  test.each([
    'P1 base: "Sack", unit 1 as Page; P1 cannot activate "Sack" choosing "Sack"',
    'P1 base: "Fang", unit 1 as Ally, unit 1 as Pal; P1 equips "Fang" to Ally choosing Pal; expect P1 trash: Pal',
    'P1 hand: "Usher"; P2 at battlefield 1: unit 1 as Foe; P1 cannot play "Usher" to battlefield 1',
    'P1 hand: "Usher"; P2 at battlefield 1: unit 1 as Foe; P1 plays "Usher"; P1 accepts choosing Foe to base; resolve; expect Foe is in base',
    'P1 base: "Mate", unit 1 as Page; P1 moves "Mate", Page to battlefield 1 choosing Page; resolve; expect Page is ready',
    'P1 hand: "Dig"; P1 deck: unit 1 as Find; P1 at battlefield 1: unit 1 as Page; P1 plays "Dig"; resolve; P1 accepts choosing Find; P1 chooses battlefield 1; expect Find is at battlefield 1',
    'P1 hand: "Dig"; P1 deck: "Usher"; P2 base: unit 1 as Foe; P1 plays "Dig"; resolve one; P1 accepts; P1 accepts to battlefield 1; expect "Usher" targets Foe',
    'P1 hand: "Fork"; P1 runes: 1 Fury; P1 can play "Fork" paying [Repeat] choosing mode 1 then mode 2; P1 cannot play "Fork" paying [Repeat] choosing mode 1 then mode 1',
  ])('%s', (lines) => expect(verdict(lines)).toBe('passed'));
});

describe('a pick says yes to a "you may"', () => {
  const foes = 'P1 hand: "Usher"; P2 at battlefield 1: unit 1 as Foe';
  test.each([
    `${foes}, unit 2 as Brute; P1 plays "Usher"; P1 chooses Foe to base; resolve; expect Foe is in base`,
    `${foes}; P1 plays "Usher" choosing Foe; P1 chooses P2's base; resolve; expect Foe is in base`,
    'P1 hand: "Dig"; P1 deck: unit 1 as Find, unit 2; P1 plays "Dig"; resolve; P1 chooses Find; expect Find is in base',
  ])('%s', (lines) => expect(verdict(lines)).toBe('passed'));
});

describe('a target may come before the pick of a cost', () => {
  const setup = 'P1 hand: "Trade"; P1 base: unit 1 as Ally, unit 1 as Pal; P2 base: unit 1 as Foe';
  test.each([
    ['Foe', 'choosing Foe, Pal'],
    ['Foe', 'choosing Foe then Pal'],
    ['Foe', 'choosing Foe; P1 chooses Pal'],
    ['Ally', 'choosing Ally paying with Pal'],
    ['Ally', 'choosing Ally; P1 pays with Pal'],
  ])('%s: %s', (target, picks) =>
    expect(
      verdict(
        `${setup}; P1 plays "Trade" ${picks}; resolve; expect ${target} is buffed; expect Pal is in trash`,
      ),
    ).toBe('passed'),
  );
});

test('a dealt game, and the next of a Match, may name who goes first', () => {
  const picks = 'P1 chooses "P1 Field 1"; P2 chooses "P2 Field 1"';
  expect(verdict('new game with P2 first; P2 keeps; P1 keeps; expect P2 has 2 runes')).toBe('passed');
  expect(
    verdict(
      `mode match; new game; P1 concedes; next game with P2 first; ${picks}; P2 keeps; P1 keeps; expect P2 has 2 runes`,
    ),
  ).toBe('passed');
  expect(() => verdict('new game with P3 first; expect no winner')).toThrow('this mode has 2 players');
});

describe('what is refused', () => {
  const picks = 'mode match; new game; P1 chooses "P1 Field 1"; P2 chooses "P2 Field 1"';
  test.each([
    ['P1 concedes; next game; expect no winner', 'has a next game'],
    [`${picks}; P1 keeps; P2 keeps; next game; expect no winner`, 'this game is not over'],
    [`${picks}; P2 concedes; expect P1 wins the match`, 'nobody has won the match'],
    ['P2 concedes; expect no match winner', 'does not hold'],
    ['start of P1\'s turn; expect event: draw under "323.4"', 'does not hold'],
  ])('%s', (lines, message) => expect(verdict(lines)).toContain(message));
});
