import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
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

test('the sample in the guide to the command is what it prints', () => {
  const said = explain(
    'spell',
    'Deal 2 to a unit that was dealt damage this turn. Each opponent discards 1.',
  );
  const guide = readFileSync(new URL('../../docs/command.md', import.meta.url), 'utf8');
  expect(guide).toContain(said.replace('It costs 2 Energy.', '```text'));
});

test('an "up to" target need not exist', () => {
  const said = explain('spell', 'Stun up to two units.');
  expect(said).toContain('Targets: up to 2 units.');
  expect(said).not.toContain('cannot be played');
});

test.each<[Speaker, string, string]>([
  [
    'spell',
    'Discard 1.',
    'Choose a card in your hand.\n    Discard the chosen card.\nWhat is chosen while this resolves is not a target.',
  ],
  [
    'unit',
    'When I hold, you may pay [1][R] to draw 1.',
    'Cost, paid as it is put on the chain: pay 1 Energy and 1 Fury Power.',
  ],
  ['gear', 'Kill a friendly unit: Draw 1.', 'What a cost uses is picked as it is paid, and is not a target.'],
  ['unit', 'When I attack, stun an enemy unit here.', '"Here" is the location of this unit'],
  ['gear', 'When an enemy unit moves, stun it.', 'Stun the unit that moved.'],
  ['unit', '[Shield 3]', 'This unit has +3 Might.'],
  ['unit', '[Deathknell][>] Gain 2 XP.', 'Gain 2 XP.'],
  ['spell', 'Move a unit to its base.', 'Move the target to its base.'],
  ['spell', 'Kill a unit or gear you control.', 'Target: a unit or gear you control.'],
  ['spell', 'Gain 1 XP for each friendly gear.', 'Gain 1 XP for each friendly gear.'],
  [
    'spell',
    'Each opponent discards 1.',
    'For each opponent, in turn:\n      That player chooses a card in their hand.',
  ],
  ['spell', 'Play a 1 [M] Bird unit token.', 'The Bird token is a unit with 1 Might and [Deflect 1].'],
  ['spell', 'Take control of an enemy gear.', 'The target passes into your control, with no time limit.'],
  ['unit', 'When I hold, if you control a Mech, draw 1.', 'only if you control a Mech.'],
  ['gear', 'When you play a card from anywhere other than your hand, draw 1.', 'from anywhere but a hand'],
  ['spell', 'Kill a gear. If you do, draw 1.', 'If a gear was killed this way:'],
])('%s: %s', (type, text, line) => {
  expect(explain(type, text)).toContain(line);
});

const WORDINGS: Record<string, [Speaker, text: string, ...said: string[]][]> = {
  'history is in the past tense': [
    [
      'spell',
      'Deal 2 to each unit that was dealt damage this turn.',
      'Deal 2 damage to each unit that took damage this turn.',
    ],
    ['spell', 'Draw 1 if an enemy unit died this turn.', 'If an enemy unit died this turn:'],
    [
      'unit',
      "At the end of your turn, if I haven't moved this turn, gain 1 XP.",
      'only if this unit did not move this turn.',
    ],
    [
      'spell',
      "If you've gained 2 or more XP this turn, draw 1.",
      'If you gained at least 2 XP in all this turn:',
    ],
    [
      'gear',
      'The first gear you play each turn costs [2] less.',
      'The first gear you control that is finalized in a turn costs 2 Energy less.',
    ],
  ],
  'a condition on a thing is a relative clause': [
    [
      'spell',
      'Gain 2 XP for each opponent who controls a battlefield.',
      'Gain 2 XP for each opponent who controls a battlefield.',
    ],
    [
      'spell',
      'Choose a battlefield where you have units. Deal 1 to all enemy units there.',
      'Target: a battlefield where you control a unit.',
    ],
    [
      'spell',
      'Each opponent with more points than you discards 1.',
      'each opponent whose score is greater than your score',
    ],
  ],
  'what several conditions come to is said in one': [
    [
      'unit',
      'When I hold, take control of an enemy gear until I leave the board.',
      'for as long as this unit is on the board.',
    ],
    [
      'spell',
      'The player with the most points discards 1.',
      'whose score is the highest among players (ties count)',
    ],
    [
      'unit',
      "While I'm the only unit you control here, I have [Tank].",
      'while this unit is the only unit you control here:',
    ],
    ['unit', "I can't deal damage.", 'This unit cannot deal damage to anything.'],
  ],
  'an amount has its sign, and says what it is for': [
    ['unit', 'Enemy units here have -2 [M].', 'Each enemy unit here has -2 Might.'],
    [
      'spell',
      'Give a unit -1 [M] this turn for each rune you control.',
      'The target gets -1 Might for each rune you control,',
    ],
    ['spell', 'Play two 1 [M] Recruit unit tokens.', 'Play 2 Recruit tokens.'],
    [
      'spell',
      'Choose a unit. Gain XP equal to its Might minus 2.',
      "Gain XP equal to the target's Might minus 2.",
    ],
    ['spell', 'Do this twice: Gain 1 XP.', 'Do this twice:'],
  ],
  'things are called by their nouns, and numbered only if that is not enough': [
    ['spell', 'Each opponent draws 2.', 'Each opponent draws 2 cards.'],
    [
      'spell',
      'Each friendly gear deals 1 to an enemy unit.',
      'For each friendly gear, in turn:',
      'That gear deals 1 damage to the target.',
    ],
    ['spell', 'Kill all gear. Gain 1 XP for each gear killed this way.', 'the gear killed this way'],
    [
      'spell',
      'Discard 1. Draw 2. Discard 1.',
      'Discard the first chosen card.',
      'Discard the second chosen card.',
    ],
    [
      'gear',
      'If a friendly unit would die, banish it instead.',
      'when a friendly unit would die:',
      'Banish the unit that would die.',
    ],
  ],
  'a note is told as part of what reads it': [
    [
      'spell',
      'Reveal the top card of your Main Deck. If it is a gear, draw it.',
      'Reveal the top card of your Main Deck.\n    If the revealed card is a gear:',
    ],
    [
      'spell',
      'Exhaust a unit. If it was already exhausted, stun it instead.',
      'If the target is exhausted:\n      Stun the target.',
    ],
  ],
  'alternatives share their words': [
    ['unit', 'When I attack or defend, gain 1 XP.', 'when this unit attacks or defends:'],
    ['spell', 'Kill a unit that is stunned or exhausted.', 'Target: a stunned or exhausted unit.'],
    ['unit', "I can't be stunned or buffed.", 'This unit cannot be stunned or be buffed.'],
  ],
};

describe.each(Object.entries(WORDINGS))('%s', (_, rows) => {
  test.each(rows)('%s: %s', (type, text, ...said) => {
    const explanation = explain(type, text);
    for (const words of said) expect(explanation).toContain(words);
  });
});
