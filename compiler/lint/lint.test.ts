import { describe, expect, test } from 'vitest';
import { card, check, type Speaker } from '../../fixtures/sample-mistakes.ts';

const codes = (file: string) => check(file).map(({ code }) => code);

describe('a fault is a warning, and its correction is not', () => {
  test.each<[string, Speaker, string, string]>([
    [
      'played-from-deck',
      'spell',
      'Reveal the top 3 cards of your Main Deck. You may play a gear from among them.',
      'Reveal the top 3 cards of your Main Deck. You may banish a gear from among them, then play it.',
    ],
    [
      'needs-chain-step',
      'spell',
      'Play a 3 [M] Mech unit token. Buff it.',
      'Play a 3 [M] Mech unit token. Then do this: Buff it.',
    ],
    [
      'needs-chain-step',
      'spell',
      'Play a unit from your trash. Ready it.',
      'Play a unit from your trash. Then do this: Ready it.',
    ],
    [
      'needs-chain-step',
      'spell',
      'Play a 3 [M] Mech unit token. Give a unit +1 [M] this turn for each Mech you control.',
      'Play a 3 [M] Mech unit token. Then do this: Give a unit +1 [M] this turn for each Mech you control.',
    ],
    [
      'needs-chain-step',
      'unit',
      'When I hold, banish another friendly unit.\n  When I die, play the unit banished with me and buff it.',
      'When I hold, banish another friendly unit.\n  When I die, play the unit banished with me. Then do this: Buff it.',
    ],
    [
      'unclear-scope',
      'spell',
      'Recall each exhausted unit at a battlefield. Its controller gains 1 XP.',
      "Recall each exhausted unit at a battlefield. That battlefield's controller gains 1 XP.",
    ],
    [
      'unclear-scope',
      'spell',
      'Each opponent exhausts a rune.',
      'Each opponent exhausts a rune they control.',
    ],
    [
      'unclear-scope',
      'unit',
      'When I attack, stun an enemy unit here. Deal 1 to other units here.',
      'When I attack, stun an enemy unit here. Deal 1 to other enemy units here.',
    ],
    [
      'needs-chain-step',
      'spell',
      'Move a friendly unit. Then stun an enemy unit at its destination.',
      'Move a friendly unit. Then do this: Stun an enemy unit at its destination.',
    ],
    [
      'needs-chain-step',
      'spell',
      'Draw 1. You may play this from your trash for [3].',
      'Draw 1. Then do this: You may play this from your trash for [3].',
    ],
    [
      'needs-chain-step',
      'spell',
      'Play a 3 [M] Mech unit token. Buff your Mechs.',
      'Buff your Mechs. Play a 3 [M] Mech unit token.',
    ],
    [
      'trigger-never-fires',
      'battlefield',
      'When you win a combat here, gain 1 XP.',
      'When a player wins a combat here, they gain 1 XP.',
    ],
    [
      'needs-chain-step',
      'spell',
      'Deal 1 to a Mech. If this kills it, gain 1 XP.',
      'Deal 1 to a Mech. If this kills it, do this: Gain 1 XP.',
    ],
    ['compulsory-target', 'spell', 'Gain 1 XP. Ready two gear.', 'Gain 1 XP. Ready up to two gear.'],
    [
      'compulsory-target',
      'spell',
      "Kill a gear. If you can't, gain 1 XP.",
      "Kill up to one gear. If you don't, gain 1 XP.",
    ],
    [
      'compulsory-target',
      'unit',
      "When I move, if I'm buffed, stun an enemy unit here. Otherwise, gain 1 XP.",
      "When I move, if I'm buffed, stun up to one enemy unit here. Otherwise, gain 1 XP.",
    ],
    [
      'too-broad',
      'unit',
      'As an additional cost to play me, recycle 2 runes.',
      'As an additional cost to play me, recycle 2 of your runes.',
    ],
    [
      'compulsory-target',
      'unit',
      'When I hold, gain 1 XP, then recycle a gear from your trash.',
      'When I hold, gain 1 XP, then recycle up to one gear from your trash.',
    ],
    [
      'compulsory-target',
      'unit',
      'When I hold, draw 2, then kill one of your gear.',
      'When I hold, draw 2, then you must kill one of your gear.',
    ],
    [
      'played-from-deck',
      'spell',
      'Play the top card of your Main Deck.',
      'Banish the top card of your Main Deck, then play it.',
    ],
    [
      'targets-itself',
      'unit',
      '[E]: Choose a friendly unit. Move me to its location.',
      '[E]: Choose another friendly unit. Move me to its location.',
    ],
    [
      'targets-itself',
      'unit',
      '[E]: Give a unit here +[M] equal to my Might this turn.',
      '[E]: Give another unit here +[M] equal to my Might this turn.',
    ],
    [
      'targets-itself',
      'spell',
      'Swap the Might of a friendly unit and a unit this turn.',
      'Swap the Might of a friendly unit and another unit this turn.',
    ],
    [
      'too-broad',
      'spell',
      'Reveal the top 4 cards of your Main Deck. Gain 1 XP for each gear.',
      'Reveal the top 4 cards of your Main Deck. Gain 1 XP for each gear revealed this way.',
    ],
    [
      'too-narrow',
      'unit',
      'Mechs in your hand have [Accelerate].',
      'Your Mechs everywhere have [Accelerate].',
    ],
    [
      'too-narrow',
      'unit',
      '[Ambush]\nI can be played to an open battlefield.',
      '[Ambush]\nI can [Ambush] to an open battlefield.',
    ],
    [
      'outdated-wording',
      'spell',
      "Opponents can't score points this turn.",
      "Opponents can't gain points this turn.",
    ],
    [
      'outdated-wording',
      'unit',
      'When I would die, banish me instead.',
      'If I would die, banish me instead.',
    ],
    [
      'outdated-wording',
      'spell',
      'The next time a Mech dies this turn, banish it instead.',
      'The next time a Mech would die this turn, banish it instead.',
    ],
    [
      'compulsory-target',
      'unit',
      "When I hold, move an enemy unit to its base. If you can't, draw 1.",
      "When I hold, move up to one enemy unit to its base. If you can't, draw 1.",
    ],
    ['free-ability', 'gear', '[A]: Play two Gold gear tokens.', '[A]: Play two Gold gear tokens exhausted.'],
    ['late-targets', 'spell', 'Do this twice: Stun a unit.', 'Stun a unit. Stun a unit.'],
    ['missing-duration', 'spell', 'Give a unit [Tank].', 'Give a unit [Temporary].'],
    [
      'missing-duration',
      'gear',
      '[E]: The next unit you play enters ready.',
      '[E]: The next unit you play this turn enters ready.',
    ],
    [
      'death-without-healing',
      'unit',
      'If I would die, recall me instead.',
      'If I would die, heal me and recall me instead.',
    ],
    [
      'death-without-healing',
      'unit',
      'If I would die, draw 1 instead.',
      'If I would die, banish me instead.',
    ],
    ['death-as-trigger', 'unit', '[Deathknell][>] Recall me.', '[Deathknell][>] Recall a friendly unit.'],
    ['death-as-trigger', 'gear', 'When a friendly unit dies, heal it.', 'When a friendly unit dies, draw 1.'],
    ['compulsory-target', 'unit', 'When I hold, ready 3 gear.', 'When I hold, ready up to 3 gear.'],
    ['compulsory-target', 'spell', 'Draw 2. You may stun a unit.', 'Draw 2. You may stun up to one unit.'],
    [
      'compulsory-target',
      'unit',
      'When I hold, exhaust one of your runes.',
      'When I hold, you must exhaust one of your runes.',
    ],
    [
      'compulsory-target',
      'unit',
      'When I move, draw 1, then stun an enemy unit here.',
      'When I move, draw 1, then stun up to one enemy unit here.',
    ],
    [
      'targets-itself',
      'unit',
      'When I hold, give a unit my keywords this turn.',
      'When I hold, give another unit my keywords this turn.',
    ],
    ['whose-base', 'spell', 'Move a friendly unit to your base.', 'Move a unit you control to your base.'],
    [
      'cost-as-effect',
      'unit',
      'When I hold, you may pay [2]. If you do, draw 1.',
      'When I hold, you may pay [2] to draw 1.',
    ],
    [
      'effect-as-cost',
      'spell',
      'Kill a friendly gear to draw 2.',
      'Kill a friendly gear. If you do, draw 2.',
    ],
    [
      'no-longer-true',
      'unit',
      'When I conquer an open battlefield, draw 1.',
      'When I conquer a battlefield that was uncontrolled, draw 1.',
    ],
    [
      'no-longer-true',
      'unit',
      'When I conquer an enemy battlefield, draw 1.',
      'When I conquer a battlefield an opponent controlled, draw 1.',
    ],
    ['no-longer-true', 'unit', 'When you ready an exhausted unit, draw 1.', 'When you ready a unit, draw 1.'],
    [
      'no-longer-true',
      'unit',
      'When a damaged enemy unit is dealt damage, kill it.',
      'When a stunned enemy unit is dealt damage, kill it.',
    ],
    ['free-ability', 'gear', '[1]: [Add] [3].', '[1], [E]: [Add] [3].'],
    [
      'declined-trigger',
      'unit',
      "When I hold, you may pay [1]. If you don't, stun me.",
      'When I hold, stun me unless you pay [1].',
    ],
    [
      'declined-trigger',
      'unit',
      'When I hold, you may discard 1. If you do, draw 2. Otherwise, draw 1.',
      'When I hold, draw 1. You may discard 1. If you do, draw 1.',
    ],
    ['too-broad', 'gear', 'Kill a unit, [E]: Draw 1.', 'Kill a friendly unit, [E]: Draw 1.'],
    ['free-ability', 'gear', '[0]: Draw 1.', '[0]: Draw 1. Use only once each turn.'],
    ['free-ability', 'gear', '[E]: Gain 1 XP and ready this.', '[1], [E]: Gain 1 XP and ready this.'],
    [
      'endless-triggers',
      'gear',
      'When you play a unit, play a 3 [M] Mech unit token.',
      'When you play a spell, play a 3 [M] Mech unit token.',
    ],
    ['endless-triggers', 'gear', 'When you gain XP, gain 1 XP.', 'When you gain XP, you may gain 1 XP.'],
    [
      'wrong-reminder',
      'unit',
      "[Assault 2] (+1 [M] while I'm an attacker.)",
      "[Assault 2] (+2 :rb_might: while I'm an attacker.)",
    ],
    ['wrong-reminder', 'unit', '[Tank] (Combat damage goes to me last.)', '[Tank] (Hit me first.)'],
    [
      'wrong-reminder',
      'unit',
      '[Deflect 2] (They must pay [A] to choose me.)',
      '[Deflect 2] (They must pay [A][A] to choose me.)',
    ],
    [
      'wrong-reminder',
      'unit',
      '[Empower] [2][R] ([3][R]: Empower me.)',
      '[Empower] [2][R] ([2][C]: Empower me.)',
    ],
    [
      'wrong-reminder',
      'spell',
      'Give a unit [Shield 3] this turn. (+2 [M] when defending.)',
      'Give a unit [Shield 3] this turn. (+3 [M] when defending.)',
    ],
    [
      'compulsory-target',
      'unit',
      'When I hold, stun two enemy units.',
      'When I hold, stun up to two enemy units.',
    ],
    [
      'compulsory-target',
      'unit',
      'When I hold, give two units +1 [M] this turn.',
      'When I hold, swap the Might of two units this turn.',
    ],
    [
      'cost-as-effect',
      'unit',
      'When I hold, you may discard 1. If you do, gain 2 XP.',
      'When I hold, you may discard 1 to gain 2 XP.',
    ],
    [
      'cost-as-effect',
      'gear',
      'When you hold, you may exhaust this. If you do, draw 1.',
      'When you hold, you may kill a gear. If you do, draw 1.',
    ],
    [
      'effect-as-cost',
      'spell',
      'Draw 1. Exhaust a friendly unit to gain 2 XP.',
      'Draw 1. Spend a buff to gain 2 XP.',
    ],
    [
      'missing-duration',
      'spell',
      'Choose a unit. When it dies, draw 1.',
      'Choose a unit. When it dies this turn, draw 1.',
    ],
    [
      'played-from-deck',
      'unit',
      'When you reveal me from the top of your deck, you may play me for [1].',
      'When you reveal me from the top of your deck, you may banish me, then play me for [1].',
    ],
    [
      'needs-chain-step',
      'spell',
      'Play a unit from your hand. It deals 2 to an enemy unit.',
      'Play a unit from your hand. Deal 2 to an enemy unit.',
    ],
    ['death-as-trigger', 'unit', 'When I die, ready me.', 'When I die, ready a friendly unit.'],
    ['whose-base', 'spell', 'Move an enemy unit to your base.', 'Move an enemy unit to its base.'],
    [
      'targets-itself',
      'unit',
      'When I hold, I become a copy of a unit.',
      'When I hold, I become a copy of another unit.',
    ],
    [
      'too-broad',
      'unit',
      'When I hold, play a card from your hand here.',
      'When I hold, play a unit from your hand here.',
    ],
    ['free-ability', 'gear', '[1]: Ready 2 runes.', '[3]: Ready 2 runes.'],
    ['no-effect', 'spell', 'Deal 0 to a unit.', 'Deal 1 to a unit.'],
    ['no-effect', 'unit', '[Tank], [Tank]', '[Shield], [Shield]'],
    ['no-effect', 'spell', '[Action]\n[Reaction]\nDraw 1.', '[Reaction]\nDraw 1.'],
    [
      'no-effect',
      'spell',
      'Choose one —\n* Kill a gear.\n* Kill a gear.',
      'Choose one —\n* Kill a gear.\n* Kill a unit.',
    ],
    [
      'token-mismatch',
      'spell',
      'Play a 1 [M] Bird unit token with [Tank].',
      'Play a 1 [M] Bird unit token with [Deflect].',
    ],
    ['keyword-on-wrong-type', 'gear', '[Equip] [1]', '[Empower] [1]'],
    [
      'trigger-never-fires',
      'unit',
      'When you play me from face down, draw 1.',
      '[Hidden]\nWhen you play me from face down, draw 1.',
    ],
    ['foreign-wording', 'spell', 'Create a 3 [M] Mech unit token.', 'Play a 3 [M] Mech unit token.'],
    ['wrong-reminder', 'unit', '[Shield 2] (+2 [M] while attacking.)', '[Shield 2] (+2 [M] in defence.)'],
    [
      'wrong-reminder',
      'unit',
      '[Temporary] (I die when your turn ends.)',
      '[Temporary] (I die when your turn starts.)',
    ],
    [
      'wrong-reminder',
      'unit',
      '[Deflect] (They must pay [2] to choose me.)',
      '[Deflect] (They must pay [A] to choose me.)',
    ],
    [
      'wrong-reminder',
      'spell',
      'Buff a unit. (It gets a +2 [M] buff.)',
      'Buff a unit. (It gets a +1 [M] buff.)',
    ],
    [
      'wrong-reminder',
      'spell',
      'Kill a [Mighty] unit. (Mighty means 4+ [M].)',
      'Kill a [Mighty] unit. (Mighty means 5+ [M].)',
    ],
  ])('%s on a %s: %s', (code, type, faulty, corrected) => {
    expect(check(card(type, faulty))).toMatchObject([{ severity: 'warning', code }]);
    expect(codes(card(type, faulty, 'Sample', `  allow ${code}\n`))).toEqual([]);
    expect(codes(card(type, corrected))).toEqual([]);
  });
});

test.each<[Speaker, string, string]>([
  ['spell', 'Move a friendly unit to your base.', 'Move a friendly unit to your base'],
  ['spell', 'Draw 1, then give a unit +2 [M].', 'give a unit +2 [M]'],
  ['unit', 'When I hold, you may pay [2]. If you do, draw 1.', 'pay [2]. If you do'],
])('the underline on a %s takes in the words to change: %s', (type, text, excerpt) => {
  expect(check(card(type, text))).toMatchObject([{ excerpt }]);
});

test('effect text cannot speak of being played', () => {
  const equipment = (effect: string) =>
    card('gear', `[Equip] [1]\n--- effect\n${effect}`, 'Sample', '  bonus +1\n  tags Equipment\n');
  expect(codes(equipment('When you play me, draw 1.'))).toEqual(['no-effect']);
  expect(codes(equipment('When I hold, draw 1.'))).toEqual([]);
});

test('a loop of two cards is reported once, and either can allow it', () => {
  const first = card('gear', 'When you gain XP, draw 1.');
  const second = (fields: string) => card('gear', 'When you draw a card, gain 1 XP.', 'Echo', fields);
  expect(check(first + second(''))).toMatchObject([
    { code: 'endless-triggers', card: 'Sample', message: expect.stringContaining('"Echo"') },
  ]);
  expect(codes(first + second('  allow endless-triggers\n'))).toEqual([]);
});

test('a loop that runs out is no loop', () => {
  expect(codes(card('unit', 'When you buff me, buff me.'))).toEqual([]);
});

test("a designer's keyword is held to its own reminder", () => {
  const keyword = 'keyword Rally N\n  reminder "Draw N (or so) when I attack."\n  When I attack, draw N.\n';
  expect(codes(keyword + card('unit', '[Rally 2] (Draw 3 (or so) when I attack.)'))).toEqual([
    'wrong-reminder',
  ]);
  expect(codes(keyword + card('unit', '[Rally 3] (Draw 3 (or so) when I attack.)'))).toEqual([]);
});
