/** Recorded moves under edited cards. */
import { expect, test } from 'vitest';
import { load, methods } from '../methods.ts';

const NOBODY = { bots: [], level: 'greedy' };

function write(text, type = 'unit') {
  load({
    files: [
      {
        name: 'set.rift',
        text: `${type} "Herald"\n  domain Fury\n  cost [0]\n  might 2\n  ---\n  ${text}\n`,
      },
    ],
  });
}

function click(setup, ...labels) {
  let moves = [];
  for (const label of labels) {
    const { choices } = methods.play(setup, moves, NOBODY, 'stay').table.question;
    moves = [...moves, choices.find(({ move }) => move.label === label).move];
  }
  return moves;
}

const IN_HAND = 'P1 hand: "Herald"';
const IN_BASE = 'P1 base: "Herald"\nP2 at battlefield 1: unit 1 as Guard';

test('passes on a trigger that is edited away are dropped, and end no turn', () => {
  write('When you play me, draw 1.');
  const moves = click(IN_HAND, 'Play Herald', 'Pass', 'Pass');
  const { turn } = methods.play(IN_HAND, moves, NOBODY, 'stay').table;
  write('[Tank]');
  const { table, stopped, last } = methods.play(IN_HAND, moves, NOBODY, 'stay');
  expect([table.turn, table.turnPlayer, stopped, last]).toEqual([turn, 0, undefined, 'P1: Play Herald']);
  expect(methods.transcribe(IN_HAND, moves).filter((line) => !line.startsWith('expect'))).toEqual([
    IN_HAND,
    'P1 plays "Herald"',
  ]);
});

test('nor do they close the showdown in which they were made', () => {
  write('When I attack, draw 1.');
  const moves = click(IN_BASE, 'Move to Battlefield 1', 'Pass', 'Pass');
  write('[Tank]');
  expect(methods.play(IN_BASE, moves, NOBODY, 'stay').table.showdown).not.toBeNull();
});

test('the end of a turn does not become a pass on a trigger that is edited in', () => {
  write('[Tank]');
  const moves = click(IN_HAND, 'Play Herald', 'End turn', 'End turn');
  write('When you play me, draw 1.');
  const { table, stopped } = methods.play(IN_HAND, moves, NOBODY, 'stay');
  expect(table.chain).toHaveLength(1);
  expect(stopped).toBe('Step 2 (P1: End turn) is no longer legal with these cards. P1 may respond instead.');
  expect(methods.transcribe(IN_HAND, moves).filter((line) => /ends|passes|resolve/.test(line))).toEqual([]);
});

test('the order of triggers does not name a card that a bot recycled unseen', () => {
  const spell = (name, text) => `spell "${name}"\n  domain Fury\n  cost [0]\n  ---\n  ${text}\n`;
  const unit = (name, text) => `unit "${name}"\n  domain Fury\n  cost [0]\n  might 1\n  ---\n  ${text}\n`;
  const text = [
    spell('Secret', 'Draw 1.'),
    spell('Sift', 'Look at the top card of your Main Deck. Recycle it.'),
    unit('Herald', 'When you recycle a spell, draw 1.'),
    unit('Crier', 'When you recycle a spell, discard 1.'),
  ].join('\n');
  load({ files: [{ name: 'set.rift', text }] });
  const setup = 'P1 hand: "Sift"\nP1 base: "Herald", "Crier"\nP1 deck: "Secret"';
  const moves = click(setup, 'Play Sift', 'Pass', 'Pass', 'Herald for Secret');
  expect(methods.play(setup, moves, { ...NOBODY, bots: [0] }, 'stay').last).toBe(
    'P1: Herald for a hidden card',
  );
});

test("resolving stops at a bot's trigger only for a player who could respond to it", () => {
  const text = `unit "Herald"\n  cost [1]\n  might 2\n  ---\n  When an opponent plays a spell, draw 1.\n`;
  load({ files: [{ name: 'set.rift', text }] });
  const chainAfter = (hand) => {
    const setup = `P1 hand: spell as Spark, ${hand} as Spare\nP2 base: "Herald"`;
    const { table } = methods.play(setup, click(setup, 'Play Spark'), { ...NOBODY, bots: [1] }, 'resolve');
    return table.chain.map(({ card }) => card);
  };
  expect(chainAfter('spell [Reaction]')).toEqual(['Herald']);
  expect(chainAfter('spell')).toEqual([]);
});

test('several bots in a row stop as each turn begins, until a player is asked', () => {
  write('[Tank]');
  const setup = 'mode war';
  const bots = { ...NOBODY, bots: [1, 2, 3] };
  let played = methods.play(setup, click(setup, 'End turn'), bots, 'bots');
  const turns = [played.table.turnPlayer];
  while (played.isUnfinished) {
    played = methods.play(setup, played.moves, bots, 'resume');
    turns.push(played.table.turnPlayer);
  }
  expect(turns).toEqual([1, 2, 3, 0]);
});

test('a move into a showdown is drawn before the bot has its say there', () => {
  write('[Tank]');
  const bots = { ...NOBODY, bots: [1] };
  const drawn = methods.play(IN_BASE, click(IN_BASE, 'Move to Battlefield 1', 'Pass'), bots, 'bots');
  expect([drawn.isUnfinished, drawn.table.showdown?.focus]).toEqual([true, 1]);
  const after = methods.play(IN_BASE, drawn.moves, bots, 'resume');
  expect([after.isUnfinished, after.table.showdown]).toEqual([false, null]);
});
