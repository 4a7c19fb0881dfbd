import { describe, expect, test } from 'vitest';
import { DEFINITIONS, USERS } from '../../fixtures/sample-mechanics.ts';
import { differingParts } from '../../runtime/game/index.ts';
import { emitTypeScript } from '../emit/index.ts';
import { importCards } from '../importers/index.ts';
import { compile, exportCards, format, importedToRift, riftToRows, rowsToRift } from '../index.ts';
import { sampleRow } from './sample-project.ts';

const compiled = (text: string) => compile({ files: [{ name: 'a.rift', text }] });
const said = (text: string): string[] =>
  compiled(text).diagnostics.map(({ code, message }) => `${code}: ${message}`);
const spell = (text: string, name = 'Trial'): string =>
  `\nspell "${name}"\n  cost [1]\n  allow not-house-style\n  ---\n  ${text}\n`;

test('a set with every sort of definition has no message, and is formatted as it stands', () => {
  const text = `${DEFINITIONS}\n${USERS}`;
  expect(said(text)).toEqual([]);
  expect(format(text).text).toBe(text);
  expect(
    format('VERB bite  THINGS,on Unit\n\tForms bites,bit\n\tStun it.\nLIST Stars\n    “A”,B\n').text,
  ).toBe('verb bite THINGS, on unit\n  forms bites, bit\n  Stun it.\n\nlist Stars\n  "A", "B"\n');
});

test.each([
  ['verb spin\n  Spin.', ['circular-keyword: the verb "spin" is defined in terms of itself']],
  [
    'verb spin\n  Whirl.\nverb whirl\n  Spin.',
    [
      'circular-keyword: the verb "spin" is defined in terms of itself',
      'circular-keyword: the verb "whirl" is defined in terms of itself',
    ],
  ],
  [
    'term Deep\n  You are Deep.',
    ['circular-keyword: "Deep" is defined in terms of itself, or of a term that has an error'],
  ],
  ['keyword Rally\n  [Rally]', ['circular-keyword: [Rally] is defined in terms of itself']],
  ['verb spin', ['empty-keyword: the verb "spin" is empty']],
  ['term Deep', ['empty-keyword: the term "Deep" is empty']],
  ['list Stars', ['empty-keyword: the list "Stars" is empty']],
  [
    'verb spin THINGS\n  Draw 1.',
    ['bad-keyword: this verb takes THINGS, so its text must do something with "it"'],
  ],
  ['verb spin N\n  Draw 1.', ['bad-keyword: this verb takes N, so its text must use N']],
  ['verb spin N N\n  Draw N.', ['bad-keyword: a verb takes N only once']],
  [
    'keyword Devour SOME, on unit\n  When I attack, draw 1.',
    ['bad-keyword: this keyword takes SOME, so its text must choose them, as in "kill SOME"'],
  ],
  ['status Cursed on unit', ['bad-keyword: "on unit" would be part of this status\'s name']],
  ['counter Time, summed', ['bad-keyword: only a keyword can be summed']],
  [
    'verb stun THINGS\n  Kill it.',
    ['word-clash: "stun" already has a meaning in card text, so it cannot be a verb too'],
  ],
  ['tags Golem\nstatus Golem', ['word-clash: "Golem" could not be told from the tag Golem in card text']],
  [
    'token unit "Cinder"\n  might 1\nresource Cinder',
    ['word-clash: "Cinder" could not be told from the Cinder token in card text'],
  ],
  [
    `status Shield${spell('Give a unit [Shield] this turn.')}`,
    ['word-clash: "Shield" could not be told from the keyword [Shield] in card text'],
  ],
  [
    'keyword Scorched\n  [Tank]\nverb scorch THINGS\n  Kill it.',
    ['word-clash: "scorch" could not be told from the keyword [Scorched] in card text'],
  ],
  [
    'status Scorched\nverb scorch THINGS\n  Kill it.',
    [
      'word-clash: "Scorched" could not be told from the verb "scorch" in card text',
      'word-clash: "scorch" could not be told from the status "Scorched" in card text',
    ],
  ],
  ['counter Rage\nresource Rage', ['duplicate-name: there is already a counter named "Rage", at a.rift:1']],
  ['list Stars\n  "Nobody"', ['unknown-card: no card is named "Nobody"']],
])('a faulty definition is named by its sort: %j', (text, messages) => {
  expect(said(text)).toEqual(messages);
});

test('a card is refused with the definition that it relies on', () => {
  expect(said(`status Cursed\n  I wobble.${spell('Give a unit Cursed.')}`).at(-1)).toBe(
    'broken-definition: the status "Cursed" cannot be used, because its definition at a.rift:1 has an error',
  );
  const list = `list Stars\n  "Dawn"${spell('Create a random Star in your hand.')}`;
  expect(said(list + spell('Wobble.', 'Dawn'))[0]).toBe(
    'broken-definition: the list "Stars" cannot be used, because its definition at a.rift:1 lists "Dawn", which has an error',
  );
  expect(said(`${list}${spell('Give a unit Cursed.', 'Dawn')}status Cursed\n  I wobble.`)[0]).toBe(
    'broken-definition: the list "Stars" cannot be used, because its definition at a.rift:1 lists a card that has an error',
  );
});

describe("a designer's own Deploy or Disarm", () => {
  const warning = (name: string): string =>
    `shadowed-name: "${name}" is also the name of a built-in keyword, and yours takes its place everywhere`;
  const unit = (text: string): string => `\nunit "Scout"\n  cost [1]\n  might 1\n  ---\n  ${text}\n`;
  const bomber = spell('Play a Bomb gear token to a battlefield.');
  const onUnits = 'keyword Deploy EFFECT, on unit\n  When you play me, EFFECT';

  test.each([
    ['Disarm', `keyword Disarm N, on unit\n  When I defend, draw N.${unit('[Disarm 2]')}`],
    ['Deploy', onUnits + unit('[Deploy][>] Draw 1.')],
    ['Deploy', `keyword Deploy, on gear\n  I can be played to a battlefield.${bomber}`],
  ])('compiles, with a warning: %s %#', (name, text) => {
    expect(said(text)).toEqual([warning(name)]);
    expect(compiled(text).cards.map(({ status }) => status)).toEqual(['ok']);
  });

  test('is blamed when the Bomb cannot have it', () => {
    expect(said(onUnits + bomber)).toEqual([
      warning('Deploy'),
      expect.stringMatching(
        /^broken-definition: the Bomb token .* needs the built-in \[Deploy\], which yours at a.rift:1 replaces$/,
      ),
    ]);
  });
});

test.each([
  ['Put a Charge counter on a unit.', 'define it with: counter Charge'],
  ['Kill a unit with a doom counter.', 'define it with: counter Doom'],
  ['Put a Doom Clock counter on a unit.', 'define it with: counter Doom Clock'],
  ['Put a counter on a unit.', 'define one, as in "counter Charge"'],
  ['Put a Bonty counter on a unit.', 'did you mean "Bounty counter"?'],
  ['Put a Shard counter on a unit.', 'as in "Gain 2 Shard."'],
  ['Give a unit 2 Bounty.', 'Bounty is a counter, as in "Put 2 Bounty counters on a unit."'],
  ['Gain 2 Valor.', 'define it with: resource Valor'],
  ['You may spend 3 Valor to draw 1.', 'define it with: resource Valor'],
  ['If you have 3 or more Valor, draw 1.', 'define it with: resource Valor'],
  ['Gain 2 Shrads.', 'did you mean "Shards"?'],
  ['Gain 3 life.', 'define it with: resource Life'],
  ['Petrify an enemy unit.', 'define it with: verb petrify THINGS'],
  ['Each opponent petrifies a unit.', 'define it with: verb petrify THINGS'],
  ['Excavate 2.', 'define it with: verb excavate N'],
  ['Frostbtie a unit.', 'did you mean "Frostbite"?'],
  ['Forage a unit.', 'forage is a verb, as in "Forage 2."'],
  ['Kill a petrified unit.', 'define it with: status Petrified'],
  ['Create a random Relic in your hand.', 'define it with: list Relics'],
  ['Create a random Dragon in your hand.', 'a name of its own'],
  ['Give a unit +1 [M] permanently.', 'for the rest of the game'],
])('%s is told: %s', (text, advice) => {
  expect(compiled(DEFINITIONS + spell(text)).diagnostics.map(({ label }) => label)).toEqual([
    expect.stringContaining(advice),
  ]);
});

test('a word of another game is no habit once it is defined', () => {
  const text = `counter Charge\nstatus Ward\nresource Life\nverb scry N\n  Predict N.\nverb freeze THINGS, on unit\n  Stun it.`;
  expect(
    said(text + spell('Scry 2. Gain 3 Life.\n  Freeze a unit with a Charge counter. Give it Ward.')),
  ).toEqual([]);
});

test('a build holds the pool cards that a list names', () => {
  const pool = [sampleRow({ name: 'Far Star' }), sampleRow({ name: 'Unlisted' })];
  const modules = emitTypeScript(
    compile({ files: [{ name: 'a.rift', text: 'list Stars\n  "Far Star"' }], pool }),
  );
  const support = modules.find(({ name }) => name === 'support.ts')?.text;
  expect(support).toContain('Far Star');
  expect(support).not.toContain('Unlisted');
});

test.each([
  ['Give it -1', 'Give it -2', 'Cold Wind', ['the verb "frostbite"']],
  ['I have +1', 'I have +2', 'Hunter', ['the counter "Bounty"']],
  ['might 2', 'might 3', 'Wish', ['the listed card "Dawn Star"']],
  ['A frostbitten unit is weaker.', 'Cold.', 'Cold Wind', []],
])('a change from "%s" to "%s" is traced to %s', (from, to, name, parts) => {
  const [old, now] = [DEFINITIONS, DEFINITIONS.replace(from, to)].map((text) => compiled(text + USERS));
  expect(
    differingParts(old.findCard(name).card.card, now.findCard(name).card.card, old.library, now.library),
  ).toEqual(parts);
});

test.each(['[X]', '[X][2]', '[X][R]', '[X][1][R][A]'])(
  'a cost of %s comes back from rows and from a sheet',
  async (cost) => {
    const text = `riftscript 1\n\nspell "Flare"\n  domain Fury\n  cost ${cost}\n  ---\n  Deal X to a unit.\n`;
    const files = [{ name: 'a.rift', text }];
    expect(rowsToRift(riftToRows(files[0]).rows)).toBe(text);
    const sheet = exportCards(files, { format: 'csv' }).text;
    expect(rowsToRift((await importCards(sheet)).rows)).toBe(text);
  },
);

test.each([
  ['X', '[X]', '[X][4]'],
  ['X+1', '[X][1]', '[X][4]'],
  ['[X][2][R]', '[X][2][R]', '[X][4][R]'],
])('the cell %s is a cost of %s, and takes an edit', async (cell, cost, edited) => {
  const sheet = (energy: string): string =>
    `Name,Type,Domain,Cost,Text\nFlare,Spell,Fury,${energy},Deal X to a unit.`;
  const text = importedToRift([{ name: 'a.csv', imported: await importCards(sheet(cell)) }]).text;
  expect(text).toContain(`cost ${cost}\n`);
  const exported = (now: string): string =>
    exportCards([{ name: 'a.rift', text: text.replace(`cost ${cost}`, `cost ${now}`) }], { format: 'csv' })
      .text.trim()
      .replaceAll('\r', '');
  expect(exported(cost)).toBe(sheet(cell));
  expect(exported(edited)).toBe(sheet(edited));
  expect(exported('[3]')).toBe(sheet('3'));
});

test('an export names the definitions that a sheet cannot hold', () => {
  const { losses } = exportCards([{ name: 'a.rift', text: DEFINITIONS }], { format: 'csv' });
  expect(losses.map(({ message }) => message)).toContain('Not exported: 2 verbs ("frostbite", "forage").');
});
