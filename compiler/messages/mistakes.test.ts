/** Cards with one mistake each. The words to underline stand between « and ». */
import { describe, expect, test } from 'vitest';
import { card, check, type Speaker } from '../../fixtures/sample-mistakes.ts';

const MISTAKES: Record<string, `${Speaker} ${string}`[]> = {
  'unknown-word': [
    'unit When I conquer, «chanel» 1 rune exhausted.',
    'spell Move a unit «form» a battlefield to its base.',
    'spell Deal 2 «ot» a unit.',
    'unit When I «dye», draw 1.',
  ],
  'unknown-keyword': ['unit «[Death Knell]»[>] Draw 1.', 'spell Pay «[Z]» to draw 1.'],
  'unknown-token': ['spell Play a 2 [M] «wolf» unit token.', 'spell Play a «Glod» gear token.'],
  'keyword-argument': ['unit «[Shield X]»', 'unit «[Level]»[>] I have +1 [M].', 'unit «[Ganking 2]»'],
  'missing-word': ['spell Give a unit «2 [M]» this turn.', 'gear «[E] Draw» 1.', 'spell Deal «X» to a unit.'],
  'undefined-word': ['spell Put a «charge counter» on a gear.'],
  'foreign-rule': [
    'spell Deal 3 to «the enemy Nexus».',
    'spell Return a unit from your trash «to the battlefield».',
    'spell A friendly unit «fights» an enemy unit.',
    'gear [E]: Draw 1. «Activate only as a sorcery».',
  ],
  'house-wording': ['spell Kill «a units».', 'unit When «I attacks», draw 1.', 'spell Kill «a enemy» gear.'],
  'keyword-on-wrong-type': ['gear «[Shield 2]»', 'legend «[Accelerate]»', 'unit Your spells have «[Tank]».'],
  'trigger-never-fires': ['spell «When I attack», draw 1.', 'legend «When I move», draw 1.'],
  'wrong-type': [
    'spell Deal 3 to «an opponent».',
    'unit When I attack, deal 1 to «the defending player».',
    'spell Deal 2 to «a battlefield».',
    'spell Kill «a battlefield».',
    'spell Heal «you».',
    'unit When you play «a battlefield», draw 1.',
    'spell Counter a «unit».',
    'spell Heal a friendly «gear».',
  ],
  'impossible-filter': [
    'spell Kill «a friendly unit an opponent controls».',
    'spell Kill «an attacking unit in a base».',
    'spell Kill «a unit with 2 [M] or less and 5 [M] or more».',
    'spell Kill «a [Mighty] unit with 3 [M] or less».',
    'spell Counter «an exhausted spell».',
    'spell Counter «a spell with [Tank]».',
    'spell Return «a token from your trash» to your hand.',
    'spell Return «a stunned unit from your trash» to your hand.',
    'spell Ready «a rune at a battlefield».',
  ],
  'nothing-to-refer-to': [
    'spell Kill a gear. Stun «that unit».',
    'spell Draw 1. Give «it» +2 [M] this turn.',
    'gear [E]: Ready a unit with «the named tag».',
    'legend [E]: Deal 1 to a unit «here».',
    'spell Draw 1. «Otherwise», discard 1.',
    'spell Recycle «the rest».',
    'unit When I die, recall me «instead».',
  ],
  'too-few-modes': [
    'unit When I hold, «choose one» —\n* Draw 1.',
    'spell «Choose three» —\n* Draw 1.\n* Gain 1 XP.',
    'spell «Choose one —»',
  ],
};

const isSpeaker = (word: string): word is Speaker => ['spell', 'unit', 'gear', 'legend'].includes(word);

describe.each(Object.entries(MISTAKES))('%s', (code, samples) => {
  test.each(samples)('%s', (sample) => {
    const [, type = '', text = ''] = /^(\w+) (.*)$/s.exec(sample) ?? [];
    const found = isSpeaker(type) ? check(card(type, text.replace(/[«»]/g, ''))) : [];
    expect(found).toMatchObject([{ code, excerpt: /«(.*)»/.exec(text)?.[1] }]);
  });
});

test.each([
  'Kill a [Mighty] unit with 6 [M] or less.',
  'Kill a unit with 2 [M] or more and 2 [M] or less.',
  'Kill an attacking unit at a battlefield.',
  'Counter a spell with [Reaction].',
  "Ready a friendly unit you don't control.",
])('"%s" is possible', (text) => {
  expect(check(card('spell', text))).toEqual([]);
});

test('a token that lacks its Might is one mistake, not one on each card that plays it', () => {
  const file = `token unit "Cinder"\n${card('spell', 'Play a 1 [M] Cinder unit token.')}`;
  expect(check(file).map(({ code }) => code)).toEqual(['missing-field', 'broken-definition']);
});

test('a spelling that leaves the line unread is not applied', () => {
  const [first] = check(card('spell', 'Send a unit to the trash of.'));
  expect([first?.excerpt, first?.fix]).toEqual(['Send', undefined]);
});
