import { expect, test } from 'vitest';
import { compile, explainCard } from '../index.ts';
import { card, type Speaker } from '../../fixtures/sample-mistakes.ts';

function explain(type: Speaker, text: string): string {
  const { cards, library } = compile({ files: [{ name: 'set.rift', text: card(type, text) }] });
  const compiled = cards[0]?.card;
  return compiled ? explainCard(compiled, library).join('\n') : 'it does not compile';
}

test('a spell names its targets, what it needs, and what each pronoun is', () => {
  expect(explain('spell', 'Choose a friendly unit and an enemy gear. Buff that unit. Kill that gear.')).toBe(
    [
      'It costs 2 Energy.',
      'Spell:',
      '  Chosen as it is played, before anyone can react (355):',
      '    Target 1: a friendly unit.',
      '    Target 2: an enemy gear.',
      '  It cannot be played unless target 1 and target 2 can be chosen (355.8).',
      '  When it resolves:',
      '    Buff target 1.',
      '    Kill target 2.',
    ].join('\n'),
  );
});

test('an "up to" target need not exist', () => {
  const said = explain('spell', 'Stun up to two units.');
  expect(said).toContain('Target 1: up to 2 units.');
  expect(said).not.toContain('cannot be played');
});

test.each<[Speaker, string, string]>([
  ['spell', 'Discard 1.', 'Choose a card in your hand (choice 1, made only now and not a target).'],
  [
    'unit',
    'When I hold, you may pay [1][R] to draw 1.',
    'Cost, paid as it is put on the chain: pay 1 Energy and 1 Fury Power.',
  ],
  ['gear', 'Kill a friendly unit: Draw 1.', 'picked as it is paid and not a target'],
  ['unit', 'When I attack, stun an enemy unit here.', '"Here" is the location of this unit'],
  ['gear', 'When an enemy unit moves, stun it.', 'Stun the unit in the event.'],
  ['unit', '[Shield 3]', 'This unit has +3 Might.'],
  ['unit', '[Deathknell][>] Gain 2 XP.', 'Gain 2 XP.'],
  ['spell', 'Move a unit to its base.', 'Move target 1 to its base.'],
  ['spell', 'Kill a unit or gear you control.', 'Target 1: a unit or gear you control.'],
  ['spell', 'Gain 1 XP for each friendly gear.', 'Gain XP equal to the number of friendly gear.'],
  ['spell', 'Each opponent discards 1.', 'For each opponent in turn:\n      That player must choose'],
  ['spell', 'Play a 1 [M] Bird unit token.', 'The Bird token is a unit with 1 Might and [Deflect 1].'],
  ['spell', 'Take control of an enemy gear.', 'Control of target 1 passes to you, with no time limit.'],
  ['unit', 'When I hold, if you control a Mech, draw 1.', 'only if there is a Mech you control.'],
  ['gear', 'When you play a card from anywhere other than your hand, draw 1.', 'from anywhere but a hand'],
  ['spell', 'Kill a gear. If you do, draw 1.', 'If step 1 was really carried out:'],
])('%s: %s', (type, text, line) => {
  expect(explain(type, text)).toContain(line);
});
