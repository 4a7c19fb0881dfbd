import { describe, expect, test } from 'vitest';
import { compile } from '../index.ts';

const HEADERS = {
  unit: '  domain Fury\n  cost [2]\n  might 2\n',
  spell: '  domain Fury\n  cost [2]\n',
  gear: '  domain Fury\n  cost [2]\n',
  battlefield: '',
};

function bind(type, text) {
  const body = text.replace(/^/gm, '  ');
  const { cards, diagnostics } = compile({
    files: [{ name: 'a.rift', text: `${type} "Probe"\n${HEADERS[type]}  ---\n${body}\n` }],
  });
  return { card: cards[0].card, errors: diagnostics.filter(({ severity }) => severity === 'error') };
}

function abilityOf(type, text) {
  const { card, errors } = bind(type, text);
  expect(errors).toEqual([]);
  return card.abilities.at(-1);
}

const scriptOf = (ability) => ability.script ?? ability.then.script;
const meaningOf = (type, text) =>
  JSON.stringify(bind(type, text).card?.abilities, (key, value) => (key === 'id' ? undefined : value));

describe('text that is not understood is an error at its words, and emits nothing', () => {
  test.each([
    ['unit', 'When you play me, drwa 1.', 'drwa'],
    ['unit', 'Wehn you play me, draw 1.', 'Wehn'],
    ['unit', '[Asault 2]', 'Asault'],
    ['spell', 'Deal 3 to an enmy unit.', 'enmy'],
    ['spell', 'Draw 1. Then eat a sandwich.', 'eat'],
    ['spell', "Don't draw 2.", "Don't"],
    ['unit', 'When you play me, if the moon is full, draw 2.', 'moon'],
    ['spell', 'When I attack, draw 1.', 'When I attack'],
    ['spell', 'Draw 1 here.', 'here'],
    ['spell', 'Draw 1 this turn.', 'this turn'],
    ['spell', 'Kill a unit exhausted.', 'exhausted'],
    ['spell', 'Stun it.', 'it'],
    ['spell', "Each player chooses a unit they don't control. Kill the rest.", 'the rest'],
    [
      'spell',
      'Each player chooses a unit they control, then each player chooses a gear they control. Kill the rest.',
      'the rest',
    ],
    [
      'unit',
      'Your units and gear your opponents control enter exhausted.',
      'units and gear your opponents control',
    ],
    ['battlefield', 'Cards played from face down here cost [1] more.', 'here'],
    [
      'unit',
      'When a friendly unit attacks, if an enemy unit is alone there, give it +2 [M] this turn.',
      'it',
    ],
    [
      'spell',
      "Stun all enemy units. Deal 2 to each of them that's already stunned.",
      "each of them that's already stunned",
    ],
    ['unit', 'When you play a spell or a unit to a battlefield, gain 1 XP.', 'a battlefield'],
    ['unit', 'When I conquer, ready your legend and units here.', 'here'],
    ['unit', 'When I attack with an Equipment, draw 1.', 'an Equipment'],
    ['battlefield', 'When you hold here with a facedown card, gain 1 XP.', 'a facedown card'],
    [
      'unit',
      'When you play a spell, deal 1 to an enemy unit. If it costs [5] or more, deal 3 instead.',
      'it',
    ],
    [
      'spell',
      "Deal 2 to a unit. If it's stunned, deal 4 to it instead. Then deal that much to another unit.",
      'that much',
    ],
    [
      'spell',
      'Deal 4 damage split among any number of enemy units. If you control a gear, deal 6 instead.',
      'instead',
    ],
    ['spell', 'Ready up to 2 runes. If you control a gear, ready up to 4 instead.', 'instead'],
    ['spell', 'Deal 2 to two enemy units. If both die this turn, draw 2.', 'both'],
    ['spell', "Kill each unit that doesn't have the highest Might.", "that doesn't have the highest Might"],
    ['spell', 'A unit loses [Assault 1] this turn.', '[Assault 1]'],
    [
      'unit',
      'When a friendly unit with the lowest Might dies, draw 1.',
      'a friendly unit with the lowest Might',
    ],
    [
      'unit',
      'When you deal damage to an enemy unit, if it was already damaged, kill it.',
      'it was already damaged',
    ],
    ['unit', 'When I move, play a Recruit token for each opponent to their base.', 'their base'],
    ['battlefield', 'When you conquer here with a token, you may kill it to draw 2.', 'a token'],
    [
      'battlefield',
      'The first time a player conquers here, they gain 1 XP.',
      'The first time a player conquers here',
    ],
    [
      'gear',
      'If you would play a unit token, play it ready instead.',
      'If you would play a unit token, play it ready instead',
    ],
    ['spell', 'Draw 1 if you do. You may discard 1.', 'if you do'],
    ['spell', 'Kill a unit if it was killed this way.', 'if it was killed this way'],
    [
      'spell',
      "Banish the top card of your Main Deck. You may play it this turn. If you don't, draw 1.",
      "you don't",
    ],
    ['spell', 'A friendly unit deals 2 to an enemy unit. Stun it.', 'it'],
    ['unit', 'When a friendly unit deals combat damage to an enemy unit, buff it.', 'it'],
    ['unit', 'When I conquer, you each draw 1.', 'you'],
    [
      'spell',
      'The next time each friendly unit would be dealt damage this turn, prevent it.',
      'each friendly unit',
    ],
    ['spell', 'The next spell each player plays this turn costs [1] less.', 'each player'],
    ['spell', "At the start of each player's next turn, that player draws 1.", 'each player'],
    ['spell', 'Each opponent reveals their hand. Choose a card from each. They discard it.', 'from each'],
    ['unit', 'When I move with another unit, draw 1.', 'another unit'],
    ['unit', 'When I and another friendly unit attack, draw 1.', 'I and another friendly unit'],
    ['unit', 'Enemy spells cost [1] more. If they choose me, they cost [2] more instead.', 'they'],
    ['unit', 'The first time each player would draw each turn, they draw 2 instead.', 'each player'],
    ['battlefield', 'When a player plays a gear, they may draw 1. You gain 1 XP.', 'gain 1 XP'],
    ['spell', 'Stun another unit.', 'another unit'],
    ['spell', 'If you do, draw 1.', 'you do'],
    ['spell', 'Draw 1. Otherwise, draw 2.', 'Otherwise'],
    ['spell', "Return a unit to an opponent's hand.", "opponent's hand"],
    ['spell', "Opponents can't play spells.", "can't play spells"],
    ['spell', 'Banish a card.', 'a card'],
    ['spell', 'Counter a gear.', 'gear'],
    ['spell', "Choose a friendly unit. If it's ready, kill an enemy unit. Otherwise, stun it.", 'it'],
    [
      'spell',
      'Reveal the top card of your Main Deck. If it is a gear, stun a unit. Otherwise, recycle it.',
      'it',
    ],
    ['spell', 'If you control a gear, play a Gold gear token. Otherwise, ready it.', 'it'],
    [
      'spell',
      "If you don't have more points than any opponent, draw 1.",
      "you don't have more points than any opponent",
    ],
    ['unit', "When I hold, you may pay [1] to ready me. If you don't, draw 1.", "If you don't, draw 1"],
    ['unit', 'Spells cost [1] more here.', 'Spells'],
    ['unit', 'Draw 1.', 'Draw 1'],
    ['unit', 'I have +1 [M] instead.', 'instead'],
    ['unit', 'I have +1 [M] this turn.', 'this turn'],
    ['unit', 'If I would die, heal me.', 'would die'],
    ['unit', 'If I would be dealt damage, prevent it twice.', 'twice'],
    ['unit', 'When you play a unit, give your other units +1 [M] this turn.', 'other'],
    ['unit', '[Tank 2]', 'Tank 2'],
    ['gear', '[Equip]', 'Equip'],
  ])('%s: %s', (type, text, words) => {
    const { card, errors } = bind(type, text);
    expect(card).toBeUndefined();
    expect(errors).toHaveLength(1);
    expect(errors[0].excerpt).toContain(words);
    expect(errors[0].line).toBeGreaterThan(1);
  });

  test('one bad line does not hide the next', () => {
    expect(
      bind('unit', 'When I attack, drwa 1.\nWhen I hold, bfuf me.').errors.map(({ excerpt }) => excerpt),
    ).toEqual(['drwa', 'bfuf']);
  });
});

describe('355.10: what is a target', () => {
  test.each([
    ['Stun a unit at a battlefield.', 1],
    ['Stun all units at a battlefield.', 1],
    ['Stun all units at battlefields.', 0],
    ['Banish a gear from your trash.', 1],
    ['Recycle 2 from your trash.', 0],
    ['Discard a gear.', 0],
    ['Each player stuns one of their units.', 0],
    ['You must stun one of your units.', 0],
    ['Exhaust a friendly unit to stun an enemy unit.', 1],
    ['Ready your legend.', 0],
    ['Stun a unit. Then do this: Buff a unit.', 1],
    ['When a unit moves this turn, stun a unit.', 0],
  ])('%s has %i', (text, count) => {
    expect(scriptOf(abilityOf('spell', text)).slots.filter(({ kind }) => kind === 'target')).toHaveLength(
      count,
    );
  });

  test('a destination is chosen with the targets (355.4)', () => {
    expect(scriptOf(abilityOf('spell', 'Move a stunned unit.')).slots.map(({ kind }) => kind)).toEqual([
      'target',
      'destination',
    ]);
  });
});

describe('383: what is settled before a trigger resolves', () => {
  test('an opening "if", "may" and cost are', () => {
    const { then } = abilityOf('unit', "When I hold, if I'm buffed, you may discard 1 to ready me.");
    expect(then).toMatchObject({
      condition: { kind: 'matches' },
      optional: true,
      cost: [{ action: 'discard' }],
    });
    expect(then.script.effects).toMatchObject([{ action: 'ready' }]);
  });

  test('later ones are not', () => {
    const { then } = abilityOf('unit', "When I hold, ready me if I'm buffed. You may discard 1 to draw 1.");
    expect(Object.keys(then)).toEqual(['script']);
    expect(then.script.effects.map(({ kind }) => kind)).toEqual(['if', 'may']);
  });
});

describe('referents', () => {
  test('"it" prefers the previous subject to the most recent noun', () => {
    const { slots, effects } = scriptOf(
      abilityOf('spell', 'Choose a Poro. It deals 1 to a Dragon. Ready it.'),
    );
    expect(effects.at(-1).on).toEqual({ kind: 'bound', name: slots[0].name });
  });

  test('"it" passes over a cost', () => {
    const { then, event } = abilityOf('gear', 'When you stun a unit, you may kill a gear to buff it.');
    expect(then.script.effects[0].on).toEqual({ kind: 'event', name: event, role: 'subject' });
  });

  test('a tie names both', () => {
    const [error] = bind('spell', 'Choose a Poro and a Dragon. Stun it.').errors;
    expect(error).toMatchObject({
      code: 'ambiguous-reference',
      message: expect.stringMatching(/a Poro.*a Dragon/),
    });
  });
});

describe('spellings of one meaning', () => {
  test.each([
    ['unit', '[Deathknell] — Draw 1.', '[Deathknell][>] Draw 1.'],
    ['gear', '[E]: [Reaction] — [Add] [1].', '[Reaction][>] [T]: Add {1}.'],
    ['spell', 'Give a unit -2 [M] this turn.', 'This turn, give a unit −2 :rb_might:.'],
    ['unit', "I can't be stunned.", 'I cannot be stunned. (Reminder text has no effect.)'],
    ['unit', "While I'm buffed, I have [Tank].", 'I have [Tank] while I’m buffed.'],
    ['gear', '[E], Kill Probe: Draw 1.', '[E], Kill this: Draw 1.'],
  ])('%s: %s', (type, one, other) => {
    expect(meaningOf(type, one)).toBeDefined();
    expect(meaningOf(type, other)).toBe(meaningOf(type, one));
  });
});

test("a keyword that is an instruction cannot come between two of a spell's own", () => {
  const errorsOf = (...lines) => {
    const text = `keyword Cantrip, on spell\n  Draw 1.\nspell "Probe"\n${HEADERS.spell}  ---\n  ${lines.join('\n  ')}\n`;
    return compile({ files: [{ name: 'a.rift', text }] }).diagnostics.map(({ excerpt }) => excerpt);
  };
  expect(errorsOf('Gain 1 XP.', '[Cantrip]', 'Discard 1.')).toEqual(['[Cantrip]']);
  expect(errorsOf('[Cantrip]', 'Gain 1 XP.', 'Discard 1.')).toEqual([]);
});
