/** A Match as one line of moves, and the checkpoints from which a line is resumed. */
import { expect, test } from 'vitest';
import { ownFiles } from '../../../bench/card-sets.ts';
import { compile } from '../../../compiler/index.ts';
import { concessionOf, runScenario } from '../../../runtime/index.ts';
import { load, methods } from '../methods.ts';

const BOTS = { bots: [0, 1], level: 'random' };
const SETUP = 'mode match\nseed 3\nP1 brings "Quick"\nP2 brings "Quick"';
const cards = (text, field = 'Ford') => `battlefield "${field}"\nbattlefield "Moor"\nbattlefield "Peak"
legend "Sun"\n  domain Fury
champion unit "Giant"\n  cost [12]\n  might 9
spell "Triumph"\n  cost [0]\n  ---\n  ${text}
deck "Quick"\n  legend "Sun"\n  champion "Giant"\n  battlefields "${field}", "Moor", "Peak"\n  runes 12 Fury\n  12 "Triumph"\n`;
const filesOf = (text) => [{ name: 'set.rift', text }];
const WINNING = 'You score 8 points.';

function click(moves, ...labels) {
  const nobody = { ...BOTS, bots: [] };
  let played = methods.play(SETUP, moves, nobody, 'stay');
  for (const label of labels) {
    const choices = played.table.question?.choices.map(({ move }) => move) ?? [played.score.next];
    played = methods.play(
      SETUP,
      [...played.moves, choices.find((move) => move.label === label)],
      nobody,
      'stay',
    );
  }
  return played;
}

const WIN = ['Keep', 'Keep', 'Play Triumph', 'Pass', 'Pass'];
/** With this seed, P2 starts the second game. */
const WIN_SECOND = ['Keep', 'Keep', 'End turn', 'Play Triumph', 'Pass', 'Pass'];

test('a Match is saved as a scenario that passes, unless an earlier game no longer ends as it did', () => {
  load({ files: filesOf(cards(WINNING)) });
  const { moves, score } = click([], 'Ford', 'Moor', ...WIN, 'Next game', 'Peak', 'Ford', ...WIN_SECOND);
  expect(score).toMatchObject({ winner: 0, wins: [2, 0], next: undefined });
  const body = methods.transcribe(SETUP, moves).join('\n  ');
  const { scenarios, library } = compile({
    files: filesOf(`${cards(WINNING)}scenario "saved"\n  ${body}\n`),
  });
  expect(runScenario(scenarios[0].scenario, library).status).toBe('passed');

  load({ files: filesOf(cards('Draw 1.')) });
  expect(click(moves).score).toMatchObject({ game: 2, wins: [1, 0] });
  expect(() => methods.transcribe(SETUP, moves)).toThrow('Game 1 of this Match ends differently');
});

function savedStatus(setup, moves) {
  const body = methods.transcribe(setup, moves).join('\n  ');
  const { scenarios, library } = compile({
    files: filesOf(`${cards(WINNING)}scenario "saved"\n  ${body}\n`),
  });
  const { status, failure } = runScenario(scenarios[0].scenario, library);
  return failure?.message ?? status;
}

test('either seat may start the next game (115), and P1 does in a line that was stored without one', () => {
  load({ files: filesOf(cards(WINNING)) });
  const starters = [1, 2, 3, 4, 5, 6].map((seed) => {
    const setup = SETUP.replace('seed 3', `seed ${seed}`);
    const play = (moves) => methods.play(setup, moves, { ...BOTS, bots: [] }, 'stay');
    const { moves, score } = play([concessionOf(1)]);
    const { nextFirst, ...older } = score.next.result;
    expect(play([...moves, score.next]).table.turnPlayer).toBe(nextFirst);
    expect(play([...moves, { ...score.next, result: older }]).table.turnPlayer).toBe(0);
    expect(savedStatus(setup, [...moves, score.next, concessionOf(1)])).toBe('passed');
    return nextFirst;
  });
  expect(new Set(starters)).toEqual(new Set([0, 1]));
});

test('a concession at any question loses the game, and is saved in a scenario', () => {
  load({ files: filesOf(cards(WINNING)) });
  const labels = ['Ford', 'Moor', 'Triumph', 'Triumph', 'Keep', 'Play Triumph', 'Pass'];
  labels.forEach((_, count) => {
    const { moves, score, last } = click([
      ...click([], ...labels.slice(0, count + 1)).moves,
      concessionOf(0),
    ]);
    expect([score.wins, last]).toEqual([[0, 1], 'P1: Concede']);
    expect(savedStatus(SETUP, moves)).toBe('passed');
    expect(click([...moves, concessionOf(1)]).stopped).toContain('The game is over');
  });
});

test('a retired battlefield stays retired under a new name', () => {
  const [before, after] = [filesOf(cards(WINNING)), filesOf(cards(WINNING, 'Weir'))];
  load({ files: before });
  const won = click([], 'Ford', 'Moor', ...WIN, 'Next game', 'Peak', 'Ford').moves;
  const moves = [...won, concessionOf(0)];
  const sitting = {
    id: '',
    title: '',
    setup: SETUP,
    ...BOTS,
    branches: [moves],
    branch: 0,
    at: moves.length,
  };
  const rename = { kind: 'card', from: 'Ford', to: 'Weir' };
  const [line] = methods.renameInGames({ sitting, shelf: [] }, before, after, rename).sitting.branches;
  load({ files: after });
  const open = line.slice(0, -1);
  expect(click(open)).toMatchObject({ moves: open, score: { retired: [['Weir'], ['Moor']] } });
  expect(click(line).score.wins).toEqual([1, 1]);
});

test('a game that is resumed stands as one that is replayed, and every route on its table is legal', () => {
  const files = ownFiles();
  const setup = 'seed 5\nP1 brings "Kiln Guild"\nP2 brings "Glassmere Lanterns"';
  const nobody = { ...BOTS, bots: [] };
  load({ files });
  const { moves } = methods.play(setup, [], BOTS, 'bots');
  const places = [40, 41, 130, 129, 70, 30].map((at) => moves.slice(0, at));
  const resumed = places.map((line) => methods.play(setup, line, nobody, 'stay'));
  const lines = resumed.flatMap(({ routes, moves }) => routes.map((route) => [...moves, ...route.moves]));
  expect(lines.length).toBeGreaterThan(0);
  for (const line of lines) expect(methods.play(setup, line, nobody, 'stay').moves).toEqual(line);
  places.forEach((line, index) => {
    // A table for other viewers leaves no checkpoint that this one could use.
    methods.play(setup, [], BOTS, 'stay');
    expect(methods.play(setup, line, nobody, 'stay')).toEqual(resumed[index]);
  });
});
