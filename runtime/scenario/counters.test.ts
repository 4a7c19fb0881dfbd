/** Counters, statuses, resources, a designer's verbs and dice, as scenarios set them up, expect and record them. */
import { describe, expect, test } from 'vitest';
import { createCompiler } from '../../compiler/index.ts';
import { decisionOf, moveAt, takeOption, transcribe, type Move, type Option } from '../index.ts';
import { buildPosition, formatFailure, runScenario } from './index.ts';

const CARDS = `
counter Time

status Thick Skin, on unit
  I have +1 [M].

resource Rage

verb wind up THINGS, on unit
  Put a Time counter on it.

spell "Crank"
  cost [1]
  ---
  Wind up a unit. Gain 2 Rage.

spell "Brace"
  cost [1]
  ---
  Give a unit [Tank] this turn.

spell "Cull"
  cost [0]
  ---
  Each player kills one of their units.

spell "Throw"
  cost [0]
  ---
  Roll a die. Gain XP equal to the result.
`;

const compiler = createCompiler();

function compiled(lines: string, cards = CARDS) {
  const text = `${cards}\nscenario "t"\n  ${lines.replaceAll('; ', '\n  ')}\n`;
  const { scenarios, library, diagnostics } = compiler.compile({ files: [{ name: 't.rift', text }] });
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return { scenario: scenarios[0]?.scenario, library, errors };
}

function verdict(lines: string, cards = CARDS): string {
  const { scenario, library, errors } = compiled(lines, cards);
  if (!scenario) return errors.map(({ message, label }) => `${message} (${label})`).join('\n');
  const { failure } = runScenario(scenario, library);
  return failure ? formatFailure(failure) : 'passed';
}

const CRANK = 'P1 hand: "Crank"; P1 runes: 2 Fury; P1 base: unit 1 as Page; P1 plays "Crank"; resolve';

test.each([
  'P1 base: unit 1 with 2 Time counters Thick Skin as Page; expect Page has 2 might, Thick Skin and 2 Time counters',
  'P1 base: unit 1 as Page; expect Page has no Thick Skin and no Time counters; expect Page has 0 Time counters',
  'P1 has 3 Rage; P1 has 1 Time counter; expect P1 has 3 Rage and a Time counter; expect P2 has no Rage',
  `${CRANK}; expect events: put 1 Time counter on Page then wind up Page by P1 then gain 2 Rage by P1`,
  `${CRANK}; expect no event: remove Time counters; expect no event: put Thick Skin; expect event: put Rage on P1`,
  'rolls: 5, 1; P1 hand: 2 "Throw"; P1 plays "Throw"; resolve; P1 plays "Throw"; resolve; expect P1 has 6 XP; expect events: roll 5 then roll 1',
])('passes: %s', (lines) => expect(verdict(lines)).toBe('passed'));

test.each([
  ['P1 base: unit 1 with 2 Tme counters', 'there is no counter, status or resource called Tme (write Time)'],
  ['P1 has 3 Rag', 'called Rag (write Rage)'],
  ['expect P1 has 3 Rag', '(write Rage)'],
  ['P1 base: unit 1 with 2 Thick Skin', 'is a status'],
  ['P1 base: unit 1 with 2 Rage', 'write "P1 has 2 Rage"'],
  ['P1 base: unit 1 [Thick Skin]', 'is not a keyword'],
  ['P1 hand: unit 1 with Thick Skin', 'only something on the board'],
  ['expect event: kill Rage', 'the events of Rage are put, gain, remove, lose, spend'],
  ['expect event: spend', 'needs the name of a counter'],
  [
    'rolls: 7; P1 hand: "Throw"; P1 plays "Throw"; resolve; expect chain is empty',
    'the roll of 7 is never used',
  ],
  [`${CRANK}; expect Page has 2 Time counters`, 'actual:   1 Time counter'],
  [`${CRANK}; expect P1 has no Rage`, 'P1: 0 points, 0 XP, 2 Rage'],
  [`${CRANK}; expect P1 has no Rage`, '"Page" (1 might, 1 Time counter)'],
  [`${CRANK}; expect event: wind up by P2`, 'expected: wind up by P2'],
])('fails: %s', (lines, message) => expect(verdict(lines)).toContain(message));

test('a failure names runes only where it lists them', () => {
  const lines = verdict(`${CRANK}; advance to P1's turn; P1 plays "Crank"`).split('\n');
  expect(lines.filter((line) => line.includes('Rune')).map((line) => line.trim())).toEqual([
    'runes: 4 "Fury Rune"',
    'runes: 2 "Fury Rune"',
  ]);
});

describe('a recorded scenario', () => {
  /** Takes the first option of each kind in turn. */
  function record(setup: string, kinds: Option['kind'][]): string {
    const { scenario, library } = compiled(setup);
    if (!scenario) throw new Error(verdict(setup));
    const start = () => buildPosition(scenario.setup, library).game;
    const game = start();
    const moves = kinds.flatMap((kind): Move | [] => {
      const decision = decisionOf(game);
      const index = decision?.options.findIndex((option) => option.kind === kind) ?? -1;
      const move = decision && moveAt(game, decision, index);
      takeOption(game, index);
      return move ?? [];
    });
    return transcribe(start(), setup, moves).join('; ');
  }

  const board = 'P1 runes: 2 Fury; P1 base: unit 1 as Page, unit 2 as Scout';
  const aimed: Option['kind'][] = ['play', 'thing', 'pass', 'pass'];

  test.each([
    ['Brace', aimed, '[Tank]', '[Ganking]'],
    ['Brace', aimed, '"Brace"\n  cost [1]', '"Brace"\n  cost [2]'],
    ['Crank', aimed, 'a Time counter', 'two Time counters'],
    ['Crank', aimed, '2 Rage', '3 Rage'],
    ['Cull', ['play', 'pass', 'pass'], 'one of their units', 'one of their gear'],
    ['Cull', ['play', 'pass', 'pass'], 'one of their units', 'one of their units with 1 [M] or less'],
  ] satisfies [string, Option['kind'][], string, string][])(
    'of %s fails once its text changes (%#)',
    (card, kinds, old, edited) => {
      const lines = record(`P1 hand: "${card}"; ${board}`, kinds);
      expect(verdict(lines)).toBe('passed');
      expect(verdict(lines, CARDS.replace(old, edited))).toContain('the expectation does not hold');
    },
  );
});
