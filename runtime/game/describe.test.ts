import { expect, test } from 'vitest';
import { compile } from '../../compiler/index.ts';
import { answer, buildPosition, describeOption } from '../index.ts';

const TEXT = `
spell "Pry"
  cost [0]
  ---
  Return a facedown card to its owner's hand.
spell "Own Trap"
  cost [1]
  ---
  [Hidden]
  Draw 1.
spell "Their Trap"
  cost [1]
  ---
  [Hidden]
  Draw 2.
scenario "s"
  battlefield 2: "Far Field"
  P1 hand: "Pry"
  P1 at battlefield 1: unit 1
  P2 at battlefield 2: unit 1
  P1 facedown at battlefield 1: "Own Trap"
  P2 facedown at battlefield 2: "Their Trap"
battlefield "Far Field"
`;

test('a facedown card is offered by name only to a player who may read it (107.3.f)', () => {
  const { scenarios, library } = compile({ files: [{ name: 'a.rift', text: TEXT }] });
  const { game } = buildPosition(scenarios[0].scenario.setup, library);
  const offered = () => game.state.decision.options.map((option) => describeOption(game, option));
  answer(game, offered().indexOf('play Pry'));
  expect(offered().filter((words) => words !== 'cancel')).toEqual([
    'Own Trap',
    'a facedown card at Far Field',
  ]);
});
