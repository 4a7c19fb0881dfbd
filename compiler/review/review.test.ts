import { describe, expect, test } from 'vitest';
import {
  approvalOf,
  approve,
  compile,
  createLanguageService,
  facetsOf,
  hintsAbout,
  precedentsFor,
  reviewRows,
  shapeOf,
  sortRows,
} from '../index.ts';
import { withEdits } from '../service/rename-edits.ts';

const filesOf = (...texts: string[]) => texts.map((text, at) => ({ name: `${at}.rift`, text }));

describe('an approval', () => {
  const WORDS = `keyword Rally N, on unit
  reminder "Louder."
  When I attack, play N Cinder unit tokens.
token unit "Cinder"
  might 1
keyword Unused
  When I move, draw 1.
term Deep
  You have 3 or more XP.
`;
  const CARD = `unit "Piper"
  domain Fury
  cost [3][R]
  might 2
  tags Noxus, Elite
  ---
  [Rally 1], [Tank]
  When you play me, stun a ready enemy unit. Draw 1.
  While you are Deep, I have +1 [M].
`;
  const files = filesOf(WORDS + CARD);
  const before = compile({ files });
  const signed = approve(files, before.cards.slice(1), before, 'QA')[0]?.text ?? '';
  const statusIn = (...texts: string[]) => {
    const compilation = compile({ files: filesOf(...texts) });
    expect(compilation.diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    return compilation.cards
      .filter(({ remarks }) => remarks.approval)
      .map((card) => approvalOf(card, compilation))
      .join();
  };
  const changed = (from: string, to: string): string => {
    expect(signed).toContain(from);
    return statusIn(signed.replace(from, to));
  };

  test.each([
    ['Draw 1.\n  While', 'Draw a card.\n  While'],
    ['When you play me', 'Whenever you play me'],
    ['a ready enemy unit', 'an enemy unit that is ready'],
    ['stun a ready enemy unit.', 'choose a ready enemy unit. Stun it.'],
    ['[Rally 1], [Tank]', '[Tank] (I go first.)\n  [Rally 1]'],
    ['"Louder."', '"Much louder."'],
    ['"Piper"', '"Drummer"'],
    ['Noxus, Elite', 'Elite, Noxus\n  rarity Epic\n  comment "Good."'],
    ['When I move, draw 1', 'When I move, draw 2'],
  ])('outlasts %j becoming %j', (from, to) => expect(changed(from, to)).toBe('approved'));

  test.each([
    ['might 2', 'might 3'],
    ['[3][R]', '[3]'],
    ['Fury', 'Fury, Calm'],
    ['Noxus, Elite', 'Noxus'],
    ['[Rally 1]', '[Rally 2]'],
    ['stun a ready enemy unit. Draw 1.', 'draw 1. Stun a ready enemy unit.'],
    ['When I attack', 'When I defend'],
    ['might 1', 'might 4'],
    ['3 or more XP', '4 or more XP'],
  ])('lapses when %j becomes %j', (from, to) => expect(changed(from, to)).toBe('lapsed'));

  test('outlasts a move to another file', () => {
    expect(statusIn(signed.slice(WORDS.length), WORDS)).toBe('approved');
  });

  test('lapses with a card on a list that it uses', () => {
    const listing = filesOf(
      'list Gifts\n  "Pebble"\nspell "Pebble"\n  cost [1]\n  ---\n  Draw 1.\nspell "Giver"\n  cost [1]\n  ---\n  Create a random Gift in your hand.\n',
    );
    const compilation = compile({ files: listing });
    const text = approve(listing, compilation.cards.slice(1), compilation)[0]?.text ?? '';
    expect([statusIn(text), statusIn(text.replace('Draw 1', 'Draw 2'))]).toEqual(['approved', 'lapsed']);
  });

  test.each(['Rally', 'Cinder'])('outlasts the renaming of %s', (word) => {
    const service = createLanguageService();
    service.update({ files: filesOf(signed) });
    const renaming = service.rename(
      '0.rift',
      signed.indexOf(word === 'Rally' ? word : '"Cinder"') + 1,
      'Muster',
    );
    const renamed = withEdits({ text: signed, offset: 0 }, renaming.ok ? renaming.edits : []);
    expect([renamed.includes(word), statusIn(renamed)]).toEqual([false, 'approved']);
  });
});

const sample = (name: string, written: string): string => {
  const [stats = '', ...lines] = written.split(' / ');
  const [cost, might] = stats.split(' ');
  return [
    `${might ? 'unit' : 'spell'} "${name}"`,
    `cost ${cost}`,
    ...(might ? [`might ${might}`] : []),
    '---',
    ...lines,
  ].join('\n  ');
};

test.each([
  [
    '2 2 / [Tank] / When you play me, draw a card.',
    '2 2 / When you play me, draw 1. / [Tank]',
    'This is Old under another name.',
  ],
  ['2 3 / [Tank]', '2 2 / [Tank]', 'This is strictly better than Old at the same cost.'],
  ['2 2 / [Shield 2], [Ganking]', '2 2 / [Shield]', 'This is strictly better than Old at the same cost.'],
  ['2 / Deal 3 to a unit.', '2 / Deal 2 to a unit.', 'This is strictly better than Old at the same cost.'],
  [
    '2 / [Reaction] / Stun a unit. Draw 1.',
    '2 / [Action] / Stun a unit.',
    'This is strictly better than Old at the same cost.',
  ],
  ['1 / Draw 1.', '2 / Draw 1.', 'This is strictly better than Old, and costs less.'],
  ['2 / Draw 1.', '2 / Draw 2.', 'This is strictly worse than Old at the same cost.'],
  ['3 / Deal 3 to a unit.', '2 / Deal 2 to a unit.', ''],
  ['2 / Deal 3 to all units.', '2 / Deal 2 to all units.', ''],
  ['2 / Deal 3 to a friendly unit.', '2 / Deal 2 to a friendly unit.', ''],
  ['2 2 / [Temporary]', '2 2', ''],
  ['2 3 / When you play me, discard 1.', '2 2', ''],
  ['2 / Each opponent draws 2.', '2 / Each opponent draws 1.', ''],
])('%s beside %s', (mine, old, hint) => {
  const { cards, vocabulary, ok } = compile({ files: filesOf(sample('New', mine), sample('Old', old)) });
  expect(ok).toBe(true);
  expect(
    cards
      .slice(0, 1)
      .flatMap((card) => hintsAbout(card, precedentsFor(card, cards, vocabulary)))
      .join(),
  ).toBe(hint);
});

test('the nearest cards do the same things', () => {
  const texts = [
    '2 / Stun an enemy unit. Draw 1.',
    '2 / Draw 3.',
    '2 / Kill a gear.',
    '5 / Stun an enemy unit at a battlefield. Draw 1.',
    '2 2 / When I attack, stun a unit.',
  ];
  const { cards, vocabulary } = compile({
    files: filesOf(...texts.map((text, at) => sample(`${at}`, text))),
  });
  const [nearest, ...rest] = cards
    .slice(0, 1)
    .flatMap((card) => precedentsFor(card, cards, vocabulary))
    .map(({ card }) => card.name);
  expect([nearest, rest.toSorted()]).toEqual(['3', ['1', '4']]);
});

describe('a set', () => {
  const compilation = compile({
    files: filesOf(
      'unit "A"\n  domain Fury, Calm\n  cost [9]\n  might 1\n  number 10\n  rarity Epic\n  ---\n  [Tank], [Shield]',
      'spell "B"\n  domain Fury\n  cost [1]\n  number 9\n  note rarity: common\n  ---\n  Give a unit [Tank] this turn.',
      'battlefield "C"\ntoken unit "D"\n  might 1',
    ),
  });

  test('has a shape, in which tokens do not count', () => {
    const told = Object.values(shapeOf(compilation.cards.map(facetsOf))).map((bars) =>
      bars.flatMap(({ label, count }) => (count > 0 ? `${label} ${count}` : [])).join(', '),
    );
    expect(told).toEqual([
      'Fury 2, Calm 1, None 1',
      'Common 1, Epic 1, None 1',
      'Unit 1, Spell 1, Battlefield 1',
      '1 1, 7+ 1',
      'Tank 2, Shield 1',
    ]);
  });

  test('is sorted with the cards that lack a value last', () => {
    const rows = reviewRows(compilation.cards, compilation);
    const orders = [sortRows(rows, 'number'), sortRows(rows, 'rarity'), sortRows(rows, 'cost', true)];
    expect(orders.map((order) => order.map(({ name }) => name).join(''))).toEqual(['BACD', 'BACD', 'ABCD']);
  });
});
