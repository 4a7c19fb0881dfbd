/** Games under a rename. */
import { expect, test } from 'vitest';
import { ownFiles } from '../../bench/card-sets.ts';
import { load, methods } from './methods.ts';

const NOBODY = { bots: [], level: 'greedy' };

/** Loads the renamed files, and gives the game as it is with them. */
function renamed(files, from, to, setup, moves, title = 'A game') {
  load({ files });
  const pattern = new RegExp(`(?<=^(?:keyword |[a-z ]+ "))${from}(?=[" ,\\n])`, 'm');
  const home = files.find(({ text }) => pattern.test(text));
  const { edits, reason, ...rename } = methods.rename(home.name, home.text.search(pattern) + 1, to);
  expect(reason).toBeUndefined();
  const after = files.map(({ name, text }) => ({
    name,
    text: edits
      .filter(({ file }) => file === name)
      .toSorted((one, other) => other.span.start - one.span.start)
      .reduce((whole, { span, text: put }) => whole.slice(0, span.start) + put + whole.slice(span.end), text),
  }));
  const game = { id: 'a', title, setup, ...NOBODY, branches: [moves], branch: 0, at: moves.length };
  const { sitting } = methods.renameInGames({ sitting: game, shelf: [] }, files, after, rename);
  load({ files: after });
  return { ...sitting, moves: sitting.branches[0], files: after };
}

function click(setup, ...labels) {
  let moves = [];
  for (const label of labels) {
    const { choices } = methods.play(setup, moves, NOBODY, 'stay').table.question;
    moves = [...moves, choices.find(({ move }) => move.label === label).move];
  }
  return moves;
}

test('a whole game stands where it stood when its token, a card, a keyword or a deck is renamed', () => {
  const files = ownFiles();
  load({ files });
  const { deck } = methods.decks().find((each) => JSON.stringify(each.deck).includes('Ashwind Piper'));
  const setup = `mode duel\nseed 3\nP1 brings "${deck.name}"\nP2 brings "${deck.name}"`;
  const { moves, table } = methods.play(setup, [], { bots: [0, 1], level: 'random' }, 'bots');
  const card = moves.flatMap(({ key }) => /^action\|play\|(.+)#/.exec(key)?.[1] ?? []).at(-1);
  expect(moves.some(({ key }) => key.includes('|Cinder#'))).toBe(true);
  for (const from of ['Cinder', card, 'Rally', deck.name]) {
    const game = renamed(files, from, 'Wolf', setup, moves, `Duel: ${deck.name}, ${deck.name}`);
    const played = methods.play(game.setup, game.moves, NOBODY, 'stay');
    expect([played.stopped, played.moves.length]).toEqual([undefined, moves.length]);
    const logOf = ({ log }) => JSON.stringify(log).replaceAll('Wolf', from);
    expect(logOf(played.table)).toBe(logOf(table));
    expect(JSON.stringify(game.moves).replaceAll('Wolf', from)).toBe(JSON.stringify(moves));
    expect(game.title).toBe(from === deck.name ? 'Duel: Wolf, Wolf' : `Duel: ${deck.name}, ${deck.name}`);
  }
}, 120_000);

const set = (text) => [
  {
    name: 'set.rift',
    text: `token unit "Mote"\n  might 1\n  tags Mote\nunit "Mote Keeper"\n  domain Fury\n  cost [0]\n  might 2\nspell "Call"\n  domain Fury\n  cost [0]\n  ---\n  ${text}\n`,
  },
];

const BOARD = 'P1 hand: "Call"\nP1 base: "Mote", "Mote Keeper"';

test('a name that was chosen from a sorted list is still the one chosen', () => {
  const files = set('Name a tag. Kill all units with that tag.');
  load({ files });
  const game = renamed(files, 'Mote', 'Ash', BOARD, click(BOARD, 'Play Call', 'Pass', 'Pass', 'Mote'));
  expect(game.moves.at(-1).label).toBe('Ash');
  expect(methods.play(game.setup, game.moves, NOBODY, 'stay').stopped).toBeUndefined();
});

test('moves that an edit has stopped take the name too, and play again when it is taken back', () => {
  const files = set('Buff a unit.');
  load({ files });
  const moves = click(BOARD, 'Play Call', 'Mote', 'Pass', 'Pass');
  for (const slip of ['Buff a gear.', 'Buff a untit.']) {
    const game = renamed(set(slip), 'Mote', 'Ash', BOARD, moves);
    expect(game.moves.map(({ label }) => label)).toEqual(['Play Call', 'Ash', 'Pass', 'Pass']);
    load({ files: game.files.map(({ name, text }) => ({ name, text: text.replace(slip, 'Buff a unit.') })) });
    expect(methods.play(game.setup, game.moves, NOBODY, 'stay').moves).toHaveLength(moves.length);
  }
});

test('a name that a position gives to something of its own is refused', () => {
  const setup = 'P1 base: "Mote", "Mote Keeper", unit 3 as Guard';
  for (const from of ['Mote', 'Mote Keeper'])
    expect(() => renamed(set('Buff a unit.'), from, 'Guard', setup, [])).toThrow(
      `${from} cannot be called Guard, because of the game "A game".`,
    );
});
