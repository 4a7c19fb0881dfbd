import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseScenario } from './index.ts';
import { LineParser } from './parser.ts';

const errorsOf = (body: string) =>
  parseScenario(body).errors.map(({ message, span }) => [body.slice(span.start, span.end), message]);

const LINES = `
ruling R001, R002
mode 2v2
P2's turn
start of P1's turn
ending phase
turn 3
seed 7
triggers in any order
new game
P1 brings "Deck"
P1 has 3 XP
P1 pool: 2 energy, 1 Fury power, and 1 any
P1 runes: 2 Order, 1 exhausted Calm rune, Mind exhausted
P1 has plenty of runes
P1 rune deck: exactly 2 Calm
P1 deck: nothing
P1 champion zone: unit 3 champion Order costing 2 energy, 1 Order tag "Scout" as Hero, gear
P1 base: "A" as first owned by P2 new named "Scout" with 3 buffs, "B" attached to first, 3 unit 1 as Grunt
P1 banishment: "A" banished by P2's "B"
battlefield 1: "Name"
battlefield 1 is uncontrolled
battlefield 1 was scored by P1
P1 plays "A" from trash with [Flow] way 2 to base choosing mode 2, 3, 2 "B" then nothing paying [Repeat], extra using "C"
P1 plays "A" from facedown at battlefield 1 without paying extra
P1 uses "A"'s ability 2 choosing P2, battlefield 1, P2's base, P1's legend, another "A"
P1 activates "A"'s [Empower]
P1 equips "A" to first
P1 recycles Order
P1 moves 2 "A", exhausted "B" at battlefield 2 to base
P1 hides "A" at battlefield 1
P1 hides "A" from hand at battlefield 1 choosing mode 2
P1 ends the turn
cannot P2 passes
resolve one
finish the combat
advance to next turn
advance to P1's next turn
advance to P1's beginning phase
P1 pays 3
P1 pays
P1 pays [Accelerate] to battlefield 1
P1 pays using "A"
P1 chooses mode "Runes"
P1 names "Scout"
P1 assigns 3 damage to "A", 1 to "B"
P1 assigns to "A", "B"
P1 resolves first then "B"'s [Vision] first
P1 applies "A" to "B"
any order
forget events
expect P1 deck ends with "A", "B" in any order
expect P1 hand has no "A" or "B"
expect P1 facedown at battlefield 1: "A"
expect P1 runes: 1 Fury ready, 2 Order exhausted
expect chain has 2 items
expect battlefield 1 has "A" and is contested by P1
expect first is ready, at battlefield 1 and has -1 might, no [Tank], no damage
expect 2 "A" are not attached
expect "A" is a token and named "B"
expect P1 has no priority
expect P1 is not offered "A", mode 2, 3, [Accelerate], nothing
expect P1 paid nothing for "A"'s ability
expect P1 pool is empty
expect P2 is out
expect P2's turn
expect P2's "A"'s trigger 2 did not trigger
expect "A" triggered 3 times
expect no event: deal 2 to "A" by P1 with "B"
expect deck "D" is illegal because "signature", "103.3"
expect no combat at battlefield 2 // a comment
expect beginning phase`
  .trim()
  .split('\n');

describe('a scenario line', () => {
  test.each(LINES)('%s', (line) => {
    expect(errorsOf(line)).toEqual([]);
  });

  test('a bad line does not hide the next', () => {
    const { lines, errors } = parseScenario('P1 dances\nresolve\nP1 plays "A\nexpect\nresolve');
    expect([lines.length, errors.length]).toEqual([2, 3]);
  });

  test.each([
    ['P1 base: unit 3 as hand', 'hand', 'word of the language'],
    ['P1 plays "A" quickly', 'quickly', 'should end before it'],
    ['P1 moves "A"', '"A"', 'ends too soon: expected "to"'],
    ['P1 plays "A', '"', 'never closed'],
    ['expect "A" is not stunned and exhausted', 'exhausted', 'does not fit'],
  ])('%s is refused', (line, words, message) => {
    expect(errorsOf(line)).toEqual([[words, expect.stringContaining(message)]]);
  });

  test('any jumble of words gives a line or an error', () => {
    const words = [...new Set(LINES.join(' ').split(' '))].filter((word) => word !== '//');
    fc.assert(
      fc.property(
        fc.constantFrom(...LINES),
        fc.nat(8),
        fc.array(fc.constantFrom(...words), { minLength: 1 }),
        (line, kept, tail) => {
          const { lines, errors } = parseScenario([...line.split(' ').slice(0, kept), ...tail].join(' '));
          expect(lines.length + errors.length).toBe(1);
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test("the grammar passes chevrotain's checks, which a start leaves out", () => {
  expect(() => new LineParser({ skipValidations: false })).not.toThrow();
});
