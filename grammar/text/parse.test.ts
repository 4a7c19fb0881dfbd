import { describe, expect, test } from 'vitest';
import { MOST_WORDS, expectedAfter, parseText } from './index.ts';

const names = {
  things: new Map([
    ['poro', 'Poro'],
    ['ash warden', 'Ash Warden'],
  ]),
  keywords: new Map([['shield', 'Shield']]),
  defined: new Map(),
  priced: new Set(),
  self: 'Probe',
  parameters: [],
};
const lineOf = (text) => parseText(text, names)[0];
const wordsOf = (text) => lineOf(text).words.map((word) => word.name ?? word.text);
const stepsOf = (text) => lineOf(text).tree().sentences[0];

describe('words', () => {
  test.each([
    ["I can't (really) move", ['i', 'can', 'not', 'move']],
    ["two Ash Wardens' and a Poro's", ['two', 'Ash Warden', "'s", 'and', 'a', 'Poro', "'s"]],
    ['[Stun] a non-Poro unit', ['stun', 'a', 'non', 'Poro', 'unit']],
    ['a unit (here)', ['a', 'unit', 'here']],
    ['[Shield 2] - give –1', ['Shield', '—', 'give', '-', '1']],
  ])('%s', (text, words) => expect(wordsOf(text)).toEqual(words));

  test('a bullet continues its line', () => {
    expect(parseText('Choose one —\n* Draw 1.\n* Draw 2.\nDraw 3.', names)).toHaveLength(2);
  });
});

describe('what follows settles a word', () => {
  test('"to" is a purpose or a destination', () => {
    expect(stepsOf("Return a unit to its owner's hand to draw 1.")[0].clause.kind).toBe('payTo');
    expect(stepsOf('Move a unit to base.')[0].modifiers).toMatchObject([
      { kind: 'place', preposition: 'to' },
    ]);
  });

  test('"and" joins instructions or nouns', () => {
    expect(stepsOf('Buff me and ready units.')).toHaveLength(2);
    expect(stepsOf('Buff me and a Poro.')).toHaveLength(1);
  });
});

test('a node spans its words', () => {
  const text = 'Kill an enemy unit here.';
  const { start, end } = stepsOf(text)[0].clause.action.what.span;
  expect(text.slice(start, end)).toBe('an enemy unit here');
});

test('an error is at the first word that no reading can take', () => {
  const { words, at } = lineOf('When I attack, deal 2 to the the unit.').unread;
  expect(words.slice(at).map(({ text }) => text)).toEqual(['the', 'unit', '.']);
});

test('the words that can come next are known', () => {
  const { words } = expectedAfter('Deal 2 to an enemy', names);
  expect(words).toContain('unit');
  expect(words).not.toContain('draw');
});

test('an endless line is refused unread', () => {
  expect(lineOf(`Draw 1${' and draw 1'.repeat(MOST_WORDS)}.`).unread.at).toBe(-1);
});
