import { describe, expect, test } from 'vitest';
import { fixAll } from '../index.ts';
import { card, check, type Speaker } from '../../fixtures/sample-mistakes.ts';

const fixed = (text: string) =>
  fixAll([{ name: 'set.rift', text }], ([file]) => check(file?.text ?? '')).files[0]?.text;
const scenario = (line: string) => `scenario "s"\n  ${line}\n  expect battlefield 1 is empty\n`;

describe('what is certain is applied', () => {
  test.each<[Speaker, string, string]>([
    ['unit', 'Wehn I atack, drwa 1.', 'When I attack, draw 1.'],
    ['spell', 'Kill a freindly untit.', 'Kill a friendly unit.'],
    ['spell', 'Recyle the top card of your Main Dekc.', 'Recycle the top card of your Main Deck.'],
    ['spell', 'Drwa 1, then destroy a gear.', 'Draw 1, then destroy a gear.'],
    ['unit', '[Assault +2], [Shield2]', '[Assault 2], [Shield 2]'],
    ['unit', 'When I attack draw 1.', 'When I attack, draw 1.'],
    ['spell', 'Kill a gear Draw 1.', 'Kill a gear. Draw 1.'],
  ])('%s: %s', (type, text, right) => expect(fixed(card(type, text))).toBe(card(type, right)));

  test.each([
    ['unti "A"\n  cost [1]\n  mihgt 1\n  domian Fuyr\n', 'unit "A"\n  cost [1]\n  might 1\n  domain Fury\n'],
    ['legend "A"\n  domain Fury/Calm\n', 'legend "A"\n  domain Fury, Calm\n'],
    [scenario('mode skirmsh'), scenario('mode skirmish')],
    [scenario('expect "recruit" is exhuasted'), scenario('expect "Recruit" is exhausted')],
    [scenario('P1 base: unit 1 [shield 2] as Guard'), scenario('P1 base: unit 1 [Shield 2] as Guard')],
  ])('%j', (text, right) => expect(fixed(text)).toBe(right));
});

describe('anything else is left, with its message', () => {
  const RIDDLE = 'rewrite "Sample"\n  hash none\n  ---\n  Draw 2.\n';
  test.each([
    ...[
      // Real words, and words made from them.
      'Seal an enemy unit.',
      'Reheal the top card of your Main Deck.',
      'Decycle a card from your trash.',
      'Kill a nontoken unit.',
      'Gain 2 HP.',
      'Kill tow units.',
      // Two candidates.
      'Kill nive units.',
      // Perhaps the designer's own names.
      'Give a unit [Sheild 2] this turn.',
      'Play a Recriut token.',
      'Kill a friendly Unti.',
      'Kill a Drgon.',
      // Wording.
      'Destroy target creature.',
      'Draw a card.',
      'Deal 3 a unit.',
      'Kill a friendly gear draw 1.',
      'Draw 1 draw 1.',
      "Opponents can't score points this turn.",
    ].map((text) => card('spell', text)),
    ...['Acelerate', 'Untis you control have +1 [M].', '[Tank 2]'].map((text) => card('unit', text)),
    card('spell', 'Kill a friendly unti.', 'Unti the Bold'),
    card('spell', 'Draw 1.') + RIDDLE,
    'legend "A"\n  domain Furry\n',
    'deck "A"\n  3 "Recriut"\n',
    scenario('P1 base: "Recriut"'),
    scenario('expect "Recruit" is unexhausted'),
    scenario('P1 paus'),
    scenario('mode dual'),
  ])('%j', (text) => {
    expect(check(text)).not.toEqual([]);
    expect(fixed(text)).toBe(text);
  });
});

test.each([
  card('spell', 'Unready an enemy unit.'),
  card('spell', 'Debuff an enemy unit.'),
  card('spell', 'Remove an enemy unit.'),
  card('spell', 'Kill an unfrendly unit.'),
  card('spell', 'Give a unit [Unshield] this turn.'),
  card('spell', 'Kill a Nonrecruit.'),
  card('spell', 'Unstun a unit.\n'.repeat(8)),
  scenario('expect "Recruit" is unexhausted'),
])('a word with a prefix is not offered the word without it: %j', (text) => {
  const found = check(text);
  expect(found).not.toEqual([]);
  expect(found.filter(({ fix, label = '' }) => fix !== undefined || label.includes('did you mean'))).toEqual(
    [],
  );
});

test("an offer in a scenario keeps a keyword's number", () => {
  expect(check(scenario('P1 base: unit 1 [Sheild 2] as Guard'))).toMatchObject([{ fix: '[Shield 2]' }]);
});

describe("an offer for another game's words says all that they say", () => {
  const taken = (text: string) =>
    check(text)
      .filter(({ severity }) => severity === 'error')
      .reduceRight(
        (all, { span, fix }) => (span && fix ? all.slice(0, span.start) + fix + all.slice(span.end) : all),
        text,
      );

  test.each<[Speaker, string, string]>([
    ['spell', 'Sacrifice a creature.', 'Kill a friendly unit.'],
    ['spell', 'Sacrifice an artifact.', 'Kill a friendly gear.'],
    ['spell', 'Sacrifice two tapped creatures.', 'Kill two friendly exhausted units.'],
    ['spell', 'Sacrifice a Recruit.', 'Kill a friendly Recruit.'],
    ['spell', 'Sacrifice a creature you control.', 'Kill a unit you control.'],
    ['spell', 'Tribute a monster.', 'Kill a friendly unit.'],
    ['spell', 'Each opponent sacrifices a creature.', 'Each opponent kills a unit they control.'],
    ['unit', 'When I attack, sacrifice another creature.', 'When I attack, kill another friendly unit.'],
    ['unit', 'When I attack, sacrifice me.', 'When I attack, kill me.'],
    ['unit', 'When you cast a creature spell, draw 1.', 'When you play a unit, draw 1.'],
    ['unit', 'When you cast an artifact spell, draw 1.', 'When you play a gear, draw 1.'],
    ['unit', 'When you cast a sorcery spell, draw 1.', 'When you play a spell, draw 1.'],
    ['unit', 'Your creature spells cost [1] less.', 'Your units cost [1] less.'],
    ['unit', 'At the beginning of the end step, draw 1.', 'At the end of each turn, draw 1.'],
    ['unit', '[Ward 2]', '[Deflect 2]'],
    ['spell', 'Mill a card.', 'Burn 1.'],
    ['spell', 'Kill a nonchampion unit.', 'Kill a non-champion unit.'],
  ])('%s: %s', (type, text, house) => {
    expect(taken(card(type, text))).toBe(card(type, house));
    expect(check(card(type, house)).filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test.each([
    'Give a unit +0/+3 this turn.',
    'Restore 2 health to a unit.',
    'Give a unit hexproof this turn.',
    'Each player may sacrifice a unit.',
    'Sacrifice a unit or a gear.',
  ])('"%s" has no wording that means the same, so it gets advice', (text) => {
    const found = check(card('spell', text));
    expect(found).toMatchObject([{ code: 'foreign-rule' }]);
    expect(found[0]?.fix).toBeUndefined();
  });
});
