/** Free moves and lines by hand, as the page makes and keeps them. */
import { expect, test } from 'vitest';
import { load, methods } from '../methods.ts';

const CARDS = `counter Doom
status Barrier, on unit
resource Rage
token unit "Frog"
  might 1
unit "Ox"
  cost [0]
  might 3
  ---
  [Tank]
unit "Secret"
  cost [9]
  might 1
spell "Odd"
  cost [0]
  ---
  by hand: Blorp three gnomes.
`;
const SETUP =
  'P1 hand: "Odd", "Ox"\nP1 runes: 2 Fury\nP1 trash: "Ox"\nP2 base: "Ox"\nP2 hand: "Secret"\nP2 deck: "Secret"';

const write = (text = CARDS) => load({ files: [{ name: 'set.rift', text }] });
const play = (moves, bots = [], onward = 'stay') =>
  methods.play(SETUP, moves, { bots, level: 'greedy' }, onward);
const logOf = ({ table }) => table.log.map(({ text }) => text);
const offers = (moves, subject, bots = [], amount = 2) =>
  methods.freeMoves(SETUP, moves, bots, { subject, amount, lasts: 'turn' }).flatMap((group) => group.offers);

function click(moves, ...labels) {
  return labels.reduce(
    (line, label) => [
      ...line,
      play(line).table.question.choices.find(({ move }) => move.label === label).move,
    ],
    moves,
  );
}

function free(moves, pick, words) {
  const subject = typeof pick === 'number' ? pick : pick(play(moves).table.seats).id;
  return [...moves, offers(moves, subject).find((offer) => offer.words === words).move];
}

const theirOx = (seats) => seats[1].base[0];
const atTheLine = () => click([], 'Play Odd', 'Pass', 'Pass');

test('a line by hand is shown, carried out and logged', () => {
  write();
  expect(play(atTheLine()).table.question).toMatchObject({
    kind: 'byHand',
    prompt: 'P1, carry out this line of Odd by hand.',
    line: 'Blorp three gnomes.',
  });
  const played = play(click(free(atTheLine(), theirOx, 'Deal 2 to it'), 'Done'));
  expect(theirOx(played.table.seats).damage).toBe(2);
  expect(logOf(played).join('\n')).toMatch(
    /Free move by P1: Deal 2 to Ox\n.*Ox.*\nP1 is done with a line by hand: Blorp three gnomes\./,
  );
  expect(logOf(played).join()).not.toContain('makes a free move');
});

test('a card is offered the words that are said of cards, and a player those of players', () => {
  write();
  const words = (subject) =>
    offers([], subject)
      .map((offer) => offer.words)
      .filter((each) => /Doom|Barrier|Rage/.test(each));
  expect(words(0)).toEqual(['Give P1 2 Rage']);
  expect(words(theirOx(play([]).table.seats).id)).toEqual(['Give it 2 Doom counters', 'Give it Barrier']);
});

test('the sum of Might names a free move that no card made', () => {
  write();
  const { terms } = theirOx(play(free([], theirOx, 'Give it +2 Might this turn')).table.seats);
  expect(terms.at(-1)).toMatchObject({ label: 'Free move, this turn', amount: 2 });
});

test('every free move on offer is made and replayed, and no two of one subject read alike', () => {
  write();
  const { seats, fields } = play([]).table;
  const pieces = [
    seats[0].hand.seen,
    seats[0].runes,
    seats[0].trash,
    seats[1].base,
    seats[1].hand.seen,
    fields[0].piece,
  ].flat();
  const kinds = new Set();
  for (const subject of [0, 1, ...pieces.map(({ id }) => id)]) {
    const all = offers([], subject);
    expect(new Set(all.map(({ words }) => words)).size).toBe(all.length);
    for (const { move } of all) {
      const { stopped, last } = play([move]);
      expect([stopped, last]).toEqual([undefined, `Free move by P${move.player + 1}: ${move.label}`]);
      kinds.add(/"kind":"(\w+)"/.exec(move.key)[1]);
    }
  }
  expect(kinds.size).toBe(11);
});

test('a free move finds its card after an edit that makes other objects first, and in another zone', () => {
  write();
  const played = click([], 'Play Ox');
  const moves = free(
    free(played, (seats) => seats[0].base[0], 'Kill it'),
    theirOx,
    'Stun it',
  );
  const back = free(
    moves,
    (seats) => seats[0].trash.find(({ id }) => id !== play([]).table.seats[0].trash[0].id),
    'Return it to hand',
  );
  write(CARDS.replace('[Tank]', 'As you play me, play a Frog unit token.'));
  const { table, stopped } = play(back);
  expect([stopped, theirOx(table.seats).stunned]).toEqual([undefined, true]);
  expect(table.seats[0].base.map(({ name }) => name)).toEqual(['Frog']);
  expect(table.seats[0].hand.seen.map(({ name }) => name)).toEqual(['Odd', 'Ox']);
});

test('a free move for a line is not made on top of the line once that compiles', () => {
  write();
  const moves = free(atTheLine(), 0, 'P1 gains 2 XP');
  write(CARDS.replace('by hand: Blorp three gnomes', 'Gain 2 XP'));
  const { table, stopped } = play(moves);
  expect(table.seats[0].xp).toBe(2);
  expect(stopped).toContain('Step 4 (P1: P1 gains 2 XP) is no longer legal');
});

test.each([
  'free|',
  'free|[]',
  'free|{"kind":"damage","by":0,"object":"Ox#9","amount":1}',
  'free|{"kind":"energy","by":1,"player":0,"amount":1}',
])('the damaged step %s stops a replay', (key) => {
  write();
  expect(play([{ player: 0, key, label: 'Odd' }]).stopped).toContain('Step 1');
});

test("nothing is offered for a bot's hidden card, and the log names none", () => {
  write();
  const secret = play([]).table.seats[1].hand.seen[0].id;
  expect(offers([], secret, [1])).toEqual([]);
  const moves = free(
    free([], () => ({ id: secret }), 'Put it on top of the deck'),
    1,
    'P2 draws 2',
  );
  const { last, table } = play(moves, [1]);
  expect(table.log[0].text).toBe('Free move by P2: Put a hidden card on top of the deck');
  expect(JSON.stringify([last, table.log])).not.toContain('Secret');
});

test('a bot passes over a line, and the log says so', () => {
  write();
  const { moves } = play(atTheLine(), [0], 'bots');
  for (const bots of [[0], []])
    expect(logOf(play(moves, bots))).toContain(
      'P1 is a bot, and passes over a line by hand: Blorp three gnomes.',
    );
  expect(offers(atTheLine(), 0, [0])).toEqual([]);
});

test('a game is saved as a scenario that passes, until it has a free move', () => {
  write();
  const lines = methods.transcribe(SETUP, click(atTheLine(), 'Done'));
  expect(() => methods.transcribe(SETUP, free(atTheLine(), 0, 'P1 draws 2'))).toThrow('has a free move');
  write(`${CARDS}scenario "saved"\n  ${lines.join('\n  ')}\n`);
  expect(lines).toContain('resolve');
  expect(methods.runScenarios().map(({ status }) => status)).toEqual(['passed']);
});

test.each([
  ['card', 'Ox', 'Yak', 'Give Yak 2 Doom counters'],
  ['token', 'Frog', 'Toad', 'P1 plays 2 Toad tokens'],
  ['keyword', 'Doom', 'Fate', 'Give Ox 2 Fate counters'],
])('free moves follow the rename of a %s', (kind, from, to, label) => {
  write();
  const moves = free(free([], theirOx, 'Give it 2 Doom counters'), 0, 'P1 plays 2 Frog tokens');
  const sitting = {
    id: 'a',
    title: 'A',
    setup: SETUP,
    bots: [],
    level: 'greedy',
    branches: [moves],
    branch: 0,
    at: 2,
  };
  const files = (text) => [{ name: 'set.rift', text }];
  const renamed = CARDS.replace(from, to);
  const { setup, branches } = methods.renameInGames({ sitting, shelf: [] }, files(CARDS), files(renamed), {
    kind,
    from,
    to,
  }).sitting;
  write(renamed);
  expect(branches[0].map((move) => move.label)).toContain(label);
  expect(methods.play(setup, branches[0], sitting, 'stay').stopped).toBeUndefined();
});
