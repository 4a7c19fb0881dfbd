import { describe, expect, test } from 'vitest';
import { LIBRARY_FORMAT, type Card, type Library } from '../../runtime/abilities/index.ts';
import { compileScenario } from './index.ts';

const card = (name: string, type: Card['types'][number], supertypes: Card['supertypes'] = []): Card => ({
  name,
  types: [type],
  supertypes,
  domains: [],
  tags: [],
  abilities: [],
  effectAbilities: [],
});

const LIBRARY: Library = {
  formatVersion: LIBRARY_FORMAT,
  keywords: [],
  cards: [card('Lamp Bearer', 'unit'), card('Spark Dart', 'spell'), card('Mote', 'unit', ['token'])],
};
const OFFSET = 100;

function compiled(lines: string) {
  const body = lines.replaceAll('; ', '\n');
  const result = compileScenario(
    { title: 't', body, offset: OFFSET, span: { start: 0, end: 0 } },
    LIBRARY,
    [],
  );
  const errors = result.problems.map(({ span, message, fix }) => ({
    words: body.slice(span.start - OFFSET, span.end - OFFSET),
    message,
    fix,
  }));
  return { ...result, errors };
}

describe('a mistake is one error, at its words', () => {
  test.each([
    ['P1 base: "Lamp Baerer"', '"Lamp Baerer"', 'no card named', '"Lamp Bearer"'],
    ['P1 base: unit 1 as Guard; expect Gaurd is ready', 'Gaurd', 'nothing is called', '"Guard"'],
    ['P1 base: unit 1 [Tnak]', '[Tnak]', 'no keyword', '[Tank]'],
    ['P1 pases', 'pases', 'does not fit', 'pass'],
    ['expect event: kil', 'kil', 'no event', 'kill'],
    ['mode skirmsh', 'skirmsh', 'the modes are', 'skirmish'],
    ['P1 brings "Lost"', '"Lost"', 'no deck'],
    ['P3 passes', 'P3', 'has 2 players'],
    ['P1 hand: 100000000000 "Spark Dart"', '100000000000', 'from 0 to 999'],
    ['P1 at battlefield 0: "Mote"', '0', 'numbered from 1'],
    ['resolve; P1 hand: "Spark Dart"', 'P1 hand: "Spark Dart"', 'before the first step'],
    ['P1 base: "Spark Dart"', '"Spark Dart"', 'cannot be there'],
    ['P1 hand: "Mote"', '"Mote"', 'only on the board'],
    ['P1 hand: "Lamp Bearer" stunned', 'stunned', 'on the board'],
    ['P1 base: "Lamp Bearer" [Tank]', '[Tank]', 'only a blank card'],
    ['P1 base: "Mote" as A, "Mote" as A', 'as A', 'called A already'],
    ['P1 base: unit 1 as A, unit 2 as A', 'unit 2 as A', 'called A already'],
    ['P1 base: 2 "Mote", gear attached to "Mote"', '"Mote"', '2 objects are called'],
    ['P1 facedown at battlefield 1: "Spark Dart"', '"Spark Dart"', 'must control battlefield 1'],
    ['P1 at battlefield 1: "Mote"; P2 at battlefield 1: "Lamp Bearer"', '"Lamp Bearer"', 'say who defends'],
    ['new game; P1 has 2 points', 'P1 has 2 points', 'cannot be arranged'],
    ['turn 2; turn 3', 'turn 3', 'settled this already'],
    ['P1 base: unit as Guard; expect Guard is ready', 'as', 'expected a number'],
  ])('%s', (lines, words, message, fix?: string) => {
    const { scenario, errors } = compiled(lines);
    expect(scenario).toBeUndefined();
    expect(errors).toEqual([
      { words, message: expect.stringContaining(message), fix: fix ?? errors[0]?.fix },
    ]);
  });
});

test('a word of the language that is out of place is not mended as a misspelling', () => {
  expect(compiled('P1 base: unit 1 as Guard; expect Guard has might 5').errors).toEqual([
    { words: 'might', message: expect.stringContaining('expected a number'), fix: undefined },
  ]);
});

test('only quoted names count as missing cards', () => {
  expect(compiled('P1 hand: "Absent"; P1 plays "Absent" choosing Typo').missingCards).toEqual(['Absent']);
});

test('a scenario carries its rulings and the spans of its steps', () => {
  expect(compiled('ruling R1, R2; resolve').scenario).toMatchObject({
    rulings: ['R1', 'R2'],
    steps: [{ span: { start: 114, end: 121 } }],
  });
});
