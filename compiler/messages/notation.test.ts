import { describe, expect, test } from 'vitest';
import { fixAll } from '../index.ts';
import { card, check, withFixes, type Speaker } from '../../fixtures/sample-mistakes.ts';

const fixed = (text: string) =>
  fixAll([{ name: 'set.rift', text }], ([file]) => check(file?.text ?? '')).files[0]?.text;

describe('notation is mended for certain', () => {
  test.each<[Speaker, string, string]>([
    ['spell', 'Action: Deal 2 to a unit.', '[Action]\nDeal 2 to a unit.'],
    ['spell', 'Reaction - Draw 1.', '[Reaction]\nDraw 1.'],
    ['spell', 'Action, draw 1.', '[Action]\ndraw 1.'],
    ['spell', 'Hidden, Action: Draw 1.', '[Hidden], [Action]\nDraw 1.'],
    [
      'spell',
      'Action: (Also playable in a showdown, on any turn.) Draw 1.',
      '[Action] (Also playable in a showdown, on any turn.)\nDraw 1.',
    ],
    [
      'spell',
      'Action: Choose one:\n* Draw 1.\n* Gain 1 XP.',
      '[Action]\nChoose one:\n* Draw 1.\n* Gain 1 XP.',
    ],
    ['spell', 'Choose one:\n1. Draw 1.\n2. Gain 1 XP.', 'Choose one:\n* Draw 1.\n* Gain 1 XP.'],
    ['spell', 'Repeat: 2 energy\nDraw 1.', '[Repeat] [2]\nDraw 1.'],
    ['unit', 'Deathknell: Draw 1.', '[Deathknell][>] Draw 1.'],
    ['unit', '[Deathknell] Draw 1.', '[Deathknell][>] Draw 1.'],
    ['unit', 'Legion: When you play me, draw 1.', '[Legion][>] When you play me, draw 1.'],
    ['unit', 'Level 3: I have +1 might.', '[Level 3][>] I have +1 [M].'],
    ['unit', 'shield 2, ganking', '[Shield 2], [Ganking]'],
    ['unit', 'Tank / Ganking', '[Tank], [Ganking]'],
    ['unit', '**Tank**', '[Tank]'],
    ['unit', 'Assault +2', '[Assault 2]'],
    ['unit', 'Tank', '[Tank]'],
    ['unit', 'I cost (1) less for each gear you control.', 'I cost [1] less for each gear you control.'],
    ['unit', 'When I attack: You may pay 1 to draw 1.', 'When I attack, you may pay [1] to draw 1.'],
    ['equipment', 'Equip 1', '[Equip] [1]'],
    ['equipment', 'Equip (2)', '[Equip] [2]'],
    ['equipment', 'Equip - 1 Fury power', '[Equip] [R]'],
    ['gear', 'Exhaust: Add 1 energy', '[E]: Add [1]'],
    ['gear', 'Tap: Add two Calm power.', '[E]: Add [G][G].'],
    ['gear', '2 energy, exhaust: Draw 1.', '[2], [E]: Draw 1.'],
    ['gear', '(1), Exhaust -> Drwa 1.', '[1], [E]: Draw 1.'],
    ['gear', '1 energy + 1 Mind power: Draw 1.', '[1][B]: Draw 1.'],
    ['gear', 'Reaction, exhaust: Add 1 power of any domain.', '[Reaction][>] [E]: Add [A].'],
    ['gear', 'Exhaust: Empower me.', '[E]: Empower me.'],
    ['spell', 'Give a unit +1 might this turn.', 'Give a unit +1 [M] this turn.'],
    ['spell', 'Give a unit +2M and assault 2 this turn!', 'Give a unit +2 [M] and [Assault 2] this turn.'],
    ['spell', 'Kill a unit with might <= 3.', 'Kill a unit with 3 [M] or less.'],
  ])('%s: %j', (type, text, right) => {
    expect(fixed(card(type, text))).toBe(card(type, right));
    expect(check(card(type, right))).toEqual([]);
  });

  test('a new line has the line end and the indentation of its file', () => {
    const file = (text: string) => card('spell', text).replaceAll('\n  ', '\n\t').replaceAll('\n', '\r\n');
    expect(fixed(file('Action: Draw 1.'))).toBe(file('[Action]\nDraw 1.'));
  });
});

describe('what could stand for two things is only offered', () => {
  test.each<[Speaker, string, string]>([
    ['equipment', 'Equip: 1 Fury', '[Equip] [R]'],
    ['gear', '2R: Draw 1.', '[2][R]: Draw 1.'],
    ['unit', 'Reaction: When I attack, draw 1.', '[Reaction]\nWhen I attack, draw 1.'],
    ['unit', "[Assault] I have +1 [M] while I'm attacking.", "[Assault]\nI have +1 [M] while I'm attacking."],
    // These compile, without what is in the parentheses.
    ['unit', '[Shield] (2)', '[Shield 2]'],
    ['unit', '(Tank)', '[Tank]'],
    ['spell', '(Action) Draw 1.', '[Action]\nDraw 1.'],
  ])('%s: %j', (type, text, offered) => {
    const file = card(type, text);
    expect(fixed(file)).toBe(file);
    expect(withFixes(file, check(file))).toBe(card(type, offered));
  });
});

test.each<[Speaker, string]>([
  ['unit', 'Tank: I must be dealt damage first.'],
  ['unit', '[Reaction] spells are purple.'],
  ['unit', '[Legion] units are purple.'],
  ['spell', 'Deal 2x damage to a unit.'],
  ['spell', 'Shield a unit.'],
  ['spell', 'Add 1 power.'],
])('%s: %j is no matter of notation', (type, text) => {
  const found = check(card(type, text));
  expect(found).not.toEqual([]);
  expect(found.filter(({ code, fix }) => code === 'notation' || fix !== undefined)).toEqual([]);
});

test.each<[Speaker, string, string]>([
  ['unit', 'At the start of your turn, draw 1.', 'At the start of your Beginning Phase'],
  ['spell', 'Give a unit +2 [M] until the end of the turn.', 'this turn'],
])('%s: %j compiles, and its habit of another game is a hint with a fix', (type, text, fix) => {
  expect(check(card(type, text))).toMatchObject([{ severity: 'hint', code: 'house-wording', fix }]);
});
