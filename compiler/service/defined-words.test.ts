import { expect, test } from 'vitest';
import { DEFINITIONS, USERS } from '../../fixtures/sample-mechanics.ts';
import { compile, createLanguageService } from '../index.ts';
import { withEdits } from './rename-edits.ts';

const service = createLanguageService();

function open(text = USERS): void {
  service.update({
    files: [
      { name: 'words.rift', text: DEFINITIONS },
      { name: 'cards.rift', text },
    ],
  });
}

test.each([
  ['Bounty counters', 'Bounty (counter, on unit)', 'counter Bounty'],
  ['Barrier]', 'Barrier (status, on unit)', 'status Barrier'],
  ['Shards', 'Shard (resource)', 'resource Shard'],
  ['frostbites', 'frostbite (verb, on unit)', 'verb frostbite'],
  ['frostbit a', 'frostbite (verb, on unit)', 'verb frostbite'],
  ['frostbitten', 'frostbite (verb, on unit)', 'verb frostbite'],
  ['foraged', 'forage (verb)', 'verb forage'],
  ['Giants', 'Giant (term)', 'term Giant'],
  ['Star in', 'Stars (list)', 'list Stars'],
])('"%s" has a hover, a definition and a colour', (words, title, head) => {
  open();
  const at = USERS.indexOf(words);
  expect(service.hover('cards.rift', at + 1)?.title).toBe(title);
  expect(service.definition('cards.rift', at + 1)?.span?.start).toBe(DEFINITIONS.indexOf(head));
  expect(service.definedWords('cards.rift').map(({ start }) => start)).toContain(at);
});

test('a hover gives the reminder and the meaning', () => {
  open();
  const paragraphsAt = (words: string) => service.hover('cards.rift', USERS.indexOf(words) + 1)?.paragraphs;
  expect(paragraphsAt('Frostbite')).toEqual([
    'A frostbitten unit is weaker.',
    'Short for: Give it -1 [M] this turn.',
    'Forms: frostbite, frostbites, frostbit, frostbitten.',
  ]);
  expect(paragraphsAt('Stars')).toEqual(['Holds: Dawn Star']);
});

test('the outline has each definition with its sort', () => {
  open();
  expect(
    service
      .outline('words.rift')
      .map(({ kind, sort }) => sort ?? kind)
      .join(),
  ).toBe('counter,status,resource,verb,verb,term,list,card');
});

function offered(ending: string): string[] {
  const text = `${USERS}\n${ending}`;
  open(text);
  return service.complete('cards.rift', text.length).items.map((item) => item.text);
}

const SPELL = 'spell "New"\n  cost [1]\n  ---\n  ';

test.each([
  [`${SPELL}Fr`, 'Frostbite'],
  [`${SPELL}Put a `, 'Bounty counter'],
  [`${SPELL}Put 2 `, 'Bounty counters'],
  [`${SPELL}Gain 2 `, 'Shard'],
  [`${SPELL}Give a unit Ba`, 'Barrier'],
  [`${SPELL}Kill a fro`, 'frostbitten'],
  [`${SPELL}Each opponent fo`, 'forages'],
  [`${SPELL}Create a random `, 'Star'],
  ['verb bite THINGS\n  Fr', 'Frostbite'],
  ['verb bite THINGS\n  form', 'forms'],
  ['term Rich\n  You have 3 or more Sh', 'Shard'],
  ['keyword Devour SOME\n  When I attack, kill SO', 'SOME'],
  ['scenario "new"\n  P1 has 3 ', 'Shard'],
])('after %j, %s is among the first', (ending, word) => {
  const typed = /\w*$/.exec(ending)?.[0].toLowerCase() ?? '';
  expect(
    offered(ending)
      .filter((text) => text.toLowerCase().startsWith(typed))
      .slice(0, 6),
  ).toContain(word);
});

test('block words and listed cards are offered, and no defined word in brackets', () => {
  expect(offered('')).toEqual(
    expect.arrayContaining(['counter', 'status', 'resource', 'verb', 'term', 'list']),
  );
  expect(offered('list Moons\n  "')).toContain('"Dawn Star"');
  expect(offered('list Moons\n  "')).not.toContain('"Recruit"');
  expect(offered(`${SPELL}Give a unit [`).filter((text) => /Barrier|Bounty/.test(text))).toEqual([]);
});

const SCENARIO = `scenario "cold"
  P1 has 2 Shard
  P1 hand: "Cold Wind"
  P2 base: unit 3 with Barrier with 2 Bounty counters as Guard
  P1 plays "Cold Wind" choosing Guard
  resolve
  expect event: frostbite Guard by P1
  expect Guard has 2 Bounty counters
`;

function renamed(from: string, to: string): string {
  const text = [DEFINITIONS, USERS, SCENARIO].join('\n');
  const old = service
    .update({ files: [{ name: 'a.rift', text }] })
    .definitions.find(({ name }) => name === from);
  const renaming = service.rename('a.rift', old.nameSpan.start + 1, to);
  return renaming.ok ? withEdits({ text, offset: 0 }, renaming.edits) : renaming.reason;
}

test.each([
  ['Bounty', 'Old Debt', ['two Old Debt counters', '"Each Old Debt counter is', 'has 2 Old Debt counters']],
  ['Barrier', 'Aegis', ['[Aegis]', 'I lose Aegis', 'with Aegis']],
  ['Shard', 'Ember', ['gain an Ember.', 'gain 2 Embers.', 'P1 has 2 Ember\n']],
  [
    'frostbite',
    'ice',
    [
      'on unit\n  reminder "An iced unit',
      'opponent ices',
      'Ice a unit',
      'Kill an iced',
      'you iced',
      'event: ice',
    ],
  ],
  [
    'frostbite',
    'freeze, freezes, froze, frozen',
    ['forms freezes, froze, frozen', 'a frozen unit', 'you froze a'],
  ],
  [
    'forage',
    'seek, seeks, sought',
    ['verb seek N\n  forms seeks, sought\n  reminder', "you've sought", 'Seek 2.'],
  ],
  ['Giant', 'Colossus', ['Your Colossuses', 'a Colossus this']],
  ['Stars', 'Omens', ['a random Omen in', 'two random Omens in']],
  ['Dawn Star', 'Dusk Star', ['list Stars\n  "Dusk Star"']],
])('%s is renamed to %s in every spelling', (from, to, passages) => {
  const text = renamed(from, to);
  for (const passage of passages) expect(text).toContain(passage);
  expect(text.toLowerCase()).not.toContain(from.toLowerCase());
  expect(compile({ files: [{ name: 'a.rift', text }] }).diagnostics).toEqual([]);
});

test.each([
  ['Barrier', 'Bounty', 'There is a counter named Bounty already.'],
  ['frostbite', 'stun', '"stun" already has a meaning in card text'],
  ['Barrier', 'Guard', 'The scenario "cold" calls something else Guard.'],
])('%s cannot become %s', (from, to, reason) => {
  expect(renamed(from, to)).toContain(reason);
});

test("a position's set-up follows a rename", () => {
  const rename = { kind: 'keyword', sort: 'resource', from: 'Shard', to: 'Ember' } as const;
  expect(service.renameInScenario('P1 has 2 Shard', rename)).toBe('P1 has 2 Ember');
});

test.each([
  ['Hunter', ['Barrier', 'Bounty', 'Giant', 'Shard', 'forage', 'frostbite']],
  ['Wish', ['Dawn Star', 'Stars']],
])('%s is shared with what it needs', (card, needed) => {
  open();
  const { files, added } = service.excerpt({ card });
  expect(added.toSorted()).toEqual(needed);
  expect(compile({ files }).diagnostics).toEqual([]);
});
