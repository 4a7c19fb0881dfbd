import { describe, expect, test } from 'vitest';
import { EXAMPLES } from './examples.ts';
import { card, check, type Speaker } from '../../fixtures/sample-mistakes.ts';

const said = (type: Speaker, text: string) => check(card(type, text));
const errors = (type: Speaker, text: string) =>
  said(type, text).filter(({ severity }) => severity === 'error');

/** The text once every offer is taken. */
function fixed(type: Speaker, text: string): string {
  const source = card(type, text);
  const result = errors(type, text).reduceRight(
    (all, { span, fix }) =>
      span && fix !== undefined ? all.slice(0, span.start) + fix + all.slice(span.end) : all,
    source,
  );
  return result.slice(result.indexOf('---') + 3).trim();
}

describe('the fixes give the house wording, which compiles', () => {
  test.each<[Speaker, string, string]>([
    ['spell', 'Destroy target creature.', 'Kill a unit.'],
    ['spell', 'Destroy target artifact or enchantment.', 'Kill a gear.'],
    ['spell', 'Tap target creature an opponent controls.', 'Exhaust an enemy unit.'],
    ['spell', 'Untap up to two target lands.', 'Ready up to two runes.'],
    ['gear', '[E]: Exile another target tapped artifact.', '[E]: Banish another exhausted gear.'],
    ['spell', 'Give a unit +2/+2 this round.', 'Give a unit +2 [M] this turn.'],
    [
      'spell',
      'Return target creature card from your graveyard to your hand.',
      'Return a unit from your trash to your hand.',
    ],
    ['spell', 'Put a +1/+1 counter on a friendly unit.', 'Buff a friendly unit.'],
    ['spell', 'Scry 2, then mill 3 cards.', 'Predict 2, then burn 3.'],
    ['spell', 'Freeze an enemy minion.', 'Stun an enemy unit.'],
    ['spell', 'Summon a 3/3 Mech unit token.', 'Play a 3 [M] Mech unit token.'],
    ['unit', 'Battlecry: Draw 1.', 'When you play me, Draw 1.'],
    ['unit', 'Deathrattle: Draw 1.', '[Deathknell][>] Draw 1.'],
    ['unit', '[Taunt], Haste', '[Tank], [Accelerate]'],
    ['unit', 'When this creature enters the battlefield, draw 1.', 'When you play me, draw 1.'],
    ['unit', 'At the beginning of your upkeep, draw 1.', 'At the start of your Beginning Phase, draw 1.'],
    ['gear', 'Tap: Add one mana of any color.', '[E]: Add [A].'],
    ['unit', 'Wehn I atack, drwa 1.', 'When I attack, draw 1.'],
    ['spell', '[Brun 3], then [Buf] a unit.', '[Burn 3], then [Buff] a unit.'],
    ['unit', 'Wen I attack, draw 1.', 'When I attack, draw 1.'],
    ['unit', 'Acelerate', '[Accelerate]'],
    ['spell', 'Kill a friendly Unti.', 'Kill a friendly unit.'],
    ['spell', 'Killa unit.', 'Kill a unit.'],
    ['spell', 'Kill a friendly friendly unit.', 'Kill a friendly unit.'],
    ['spell', 'Deal 2 to a to a unit.', 'Deal 2 to a unit.'],
    ['spell', 'Deal 3 a unit.', 'Deal 3 to a unit.'],
    ['spell', 'Give a unit +2 this turn.', 'Give a unit +2 [M] this turn.'],
    ['spell', 'Kill a gear Draw 1.', 'Kill a gear. Draw 1.'],
    ['spell', 'Give a unit +2 [M] [M] this turn.', 'Give a unit +2 [M] this turn.'],
    ['spell', 'Kill target [Mighty] unit.', 'Kill a [Mighty] unit.'],
    ['spell', 'Remove a gear from the game.', 'Banish a gear.'],
    ['spell', 'Deal 1 to all enemies.', 'Deal 1 to all enemy units.'],
    ['spell', 'Grant an ally +1 [M] this round.', 'Give a friendly unit +1 [M] this turn.'],
    ['spell', 'Gain 2 EXP.', 'Gain 2 XP.'],
    ['spell', 'Kill tow units.', 'Kill two units.'],
    ['unit', "I can't be targeted by enemy spells.", "I can't be chosen by enemy spells."],
    ['unit', 'On attack: draw 1.', 'When I attack, draw 1.'],
    ['unit', '[Weapon Master]', '[Weaponmaster]'],
    ['unit', '[Assault +2]', '[Assault 2]'],
    ['unit', 'When I attack draw 1.', 'When I attack, draw 1.'],
  ])('%s: %s', (type, text, house) => {
    expect(fixed(type, text)).toBe(house);
    expect(errors(type, house)).toEqual([]);
  });
});

describe('one mistake gets one message, and no fix that would be a guess', () => {
  test.each([
    ["Don't draw 2.", 'unsupported-wording', "Don't"],
    ['Never draw 2.', 'unsupported-wording', 'Never'],
    ['Draw 1. Then eat a sandwich.', 'unknown-word', 'eat'],
    ['Draw 1 if the moon is full.', 'unknown-word', 'moon'],
    ['You gain 3 life.', 'foreign-rule', 'gain 3 life'],
    ['Gain 3 life.', 'foreign-rule', 'Gain 3 life'],
    ['Draw.', 'missing-word', 'Draw'],
    ['Kill a unit at.', 'unsupported-wording', 'at'],
    ['Kill [a unit.', 'unclosed-bracket', '['],
    ['Kill a unit enemy.', 'unsupported-wording', 'unit enemy'],
  ])('%s', (text, code, excerpt) => {
    const found = said('spell', text);
    expect(found).toMatchObject([{ severity: 'error', code, excerpt }]);
    expect(found[0]?.fix).toBeUndefined();
  });
});

test.each([
  ['Kill a unit enemy.', 'Kill an enemy unit.'],
  ['A unit kill.', 'Kill a unit.'],
  ['Chose a unit. Kill it.', 'Choose a unit. Kill it.'],
  ['Play a [3] [M] Mech unit token.', 'Play a 3 [M] Mech unit token.'],
])('"%s" is shown the nearest wording', (text, nearest) => {
  expect(said('spell', text)).toMatchObject([{ label: expect.stringContaining(`"${nearest}"`) }]);
});

test('legal wording that is not ours is only a hint', () => {
  expect(said('spell', 'Deal 3 damage to a unit. Draw a card.')).toMatchObject([
    { severity: 'hint', code: 'house-wording', fix: 'Deal 3' },
    { severity: 'hint', code: 'house-wording', fix: 'Draw 1' },
  ]);
  expect(said('unit', 'When you draw a card, buff me.')).toEqual([]);
});

test('a count before an equal Might is not a doubled word, nor is a reminder', () => {
  expect(said('spell', 'Play 3 3 [M] Mech unit tokens. (Very very big.)')).toEqual([]);
});

test("a designer's own keyword is not taken for another game's", () => {
  const file = `keyword Flying\n  [Ganking]\n${card('unit', 'When I attack, drwa 1 and give me [Flying] this turn.')}`;
  expect(check(file)).toMatchObject([{ code: 'unknown-word', excerpt: 'drwa' }]);
});

test.each([...EXAMPLES.values()])('the example "%s" compiles', (example) => {
  const type = /^(When|At|While|Other|Your) /.test(example) ? 'unit' : 'spell';
  expect(said(type, example)).toEqual([]);
});

test.each([
  ['Kill a unit and than draw 1.', 'than', 'then'],
  ["Kill a unit. It's controller draws 1.", "It's", 'Its'],
  ['Give a unit [Gank] this turn.', '[Gank]', '[Ganking]'],
  ['Sacrifice a gear.', 'Sacrifice a gear', 'Kill a friendly gear'],
  [
    'Play a spell from your trash. Banish it after you play it.',
    'Banish it after you play it',
    'Then banish it',
  ],
])('"%s" gets a fix that keeps its meaning', (text, excerpt, fix) => {
  expect(said('spell', text)).toMatchObject([{ excerpt, fix }]);
});
