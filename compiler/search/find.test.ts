import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compile, findCards, loadedCards } from '../index.ts';

const card = (head: string, text: string): string =>
  `${head}\n  cost [2]\n${head.startsWith('unit') ? '  might 2\n' : ''}  ---\n  ${text.replaceAll('\n', '\n  ')}\n`;

const SET = [
  'keyword Loot N, on unit\n  When I conquer, discard N, then draw N.\n',
  'verb shelve THINGS, on gear\n  Recall THINGS.\n',
  card('spell "Tidy"', 'Choose a gear. Recall it.'),
  card('spell "Stow"', 'Shelve an enemy gear.'),
  card('gear "Boomerang"', '[E]: Recall this.'),
  card('gear "Tether"', '[Equip] [1]\n--- effect\nWhen I hold, recall me.').replace(
    '---',
    'tags Equipment\n  ---',
  ),
  card('spell "Fall Back"', 'Recall a unit.'),
  card('unit "Magpie"', '[Loot 2]'),
  card('unit "Mourner"', 'Whenever you discard a card, buff me.'),
  card('gear "Shredder"', 'Discard 1, [E]: Gain 1 XP.'),
  card('unit "Wall"', '[Tank]'),
  card('spell "Brace"', 'Give a friendly unit [Tank] this turn.'),
  card('unit "Bargain"', 'I cost [1] less for each gear you control.'),
  card('unit "Toll"', 'Enemy spells cost [1] more.'),
  card('spell "Fork"', 'Choose one —\n* Deal 3 to an enemy unit.\n* Play a Gold gear token.'),
  card('spell "Exhume"', 'Return a unit from your trash to your hand.'),
  card('spell "Rain"', 'Deal 1 to all units.'),
  card('spell "Wither"', 'Give a unit -2 [M] this turn.'),
  card('spell "Teach"', 'Give a unit "When I attack, draw 1." this turn.'),
  card('unit "Zoë’s Échelle"', "I can't be stunned."),
  card('unit "Martyr"', '[Deathknell][>] Stun a unit.'),
].join('\n');

const compilation = compile({ files: [{ name: 'set.rift', text: SET }] });
const search = (query: string) => findCards(query, compilation.cards, compilation.vocabulary);
const names = (query: string): string =>
  search(query)
    .found.map(({ card: { name }, through }) => (through ? `${name} (${through})` : name))
    .join(', ');

test('the sample set compiles', () => expect(compilation.ok).toBe(true));

test.each([
  ['recall a gear', 'Tidy, Stow (the verb "shelve"), Boomerang (acting on itself)'],
  ['what else recalls gear?', 'Tidy, Stow (the verb "shelve"), Boomerang (acting on itself)'],
  ['recall an enemy gear', 'Stow (the verb "shelve")'],
  ['when you discard', 'Mourner'],
  ['discard', 'Shredder, Magpie ([Loot])'],
  ['discard 2', 'Magpie ([Loot])'],
  ['discard a card: gain XP', 'Shredder'],
  ['when I conquer, draw', 'Magpie ([Loot])'],
  ['when I attack, discard', ''],
  ['when I attack, draw a card', 'Teach'],
  ['when I die, stun a unit', 'Martyr ([Deathknell])'],
  ['[Tank]', 'Wall, Brace'],
  ['tank', 'Wall, Brace'],
  ['give a unit [Tank]', 'Brace'],
  ['costs less', 'Bargain'],
  ['spells cost more', 'Toll'],
  ['deal damage', 'Fork, Rain'],
  ['deal 3 to a unit', 'Fork'],
  ['deal N to all units', 'Rain'],
  ['choose one', 'Fork'],
  ['add [A]', 'Fork (the Gold token)'],
  ['-[M]', 'Wither'],
  ['+2 [M]', ''],
  ['stun', 'Martyr'],
  ['buff', 'Mourner'],
  ['from your trash', 'Exhume'],
  ["can't be stunned", "Zoë's Échelle"],
  ['ZOE‘S echelle', "Zoë's Échelle"],
  ['boomer', 'Boomerang'],
])('%s', (query, wanted) => expect(names(query)).toBe(wanted));

test.each([
  ['destroy a unit', 'write "kill"'],
  ['juggle a unit', '"juggle"'],
  ['', 'no words'],
  ['draw '.repeat(100), 'at most 300 characters'],
])('a query that cannot be read says why: %.20s', (query, reason) => {
  expect(search(query)).toEqual({ found: [], unread: expect.stringContaining(reason) });
});

const { RIFT_POOL } = process.env;

describe.skipIf(!RIFT_POOL)('in the official pool', () => {
  // Model-labelled from the cards' texts, before the search was written.
  test('fifty queries miss no card, and add few', () => {
    const pooled = compile({ pool: JSON.parse(readFileSync(RIFT_POOL ?? '', 'utf8')) });
    const cards = loadedCards(pooled);
    const labelled = ['twenty', 'more'].flatMap((file): [string, string[]][] =>
      Object.entries(
        JSON.parse(readFileSync(join(import.meta.dirname, `../../fixtures/precedents/${file}.json`), 'utf8')),
      ),
    );
    let others = 0;
    for (const [query, wanted] of labelled) {
      const { found } = findCards(query, cards, pooled.vocabulary);
      expect(
        wanted.filter((name) => !found.some((each) => each.card.name === name)),
        query,
      ).toEqual([]);
      others += found.filter(({ card: { name }, through }) => !through && !wanted.includes(name)).length;
    }
    expect(others).toBeLessThan(labelled.flatMap(([, wanted]) => wanted).length / 8);
  });
});
