/** Positions with a right play, made of cards that the bot was never trained on. */
import { describe, expect, test } from 'vitest';
import { fit, lossOf } from '../../../bench/expert/fitting.ts';
import { PRIORS } from '../../../bench/expert/priors.ts';
import { selfPlay } from '../../../bench/expert/self-play.ts';
import { compile } from '../../../compiler/index.ts';
import * as rules from '../../index.ts';
import { answer, createBot, decisionOf, describeOption, seeded, turnOf, type Game } from '../../index.ts';
import { bestBasket } from './spending.ts';
import { LOG_ODDS, TERMS } from './terms.ts';

const card = (type: string, name: string, cost: number, text: string, might?: number): string =>
  [
    `${type} "${name}"`,
    `cost [${cost}]`,
    ...(might ? [`might ${might}`] : []),
    ...(text ? ['---', text] : []),
  ].join('\n  ');

const CARDS = [
  ...[2, 3, 4, 8].map((size) => card('unit', `Size ${size}`, size, '', size)),
  card('unit', 'Runner', 2, '[Accelerate]', 2).replace('\n', '\n  domain Fury\n'),
  card('unit', 'Sentry', 4, '[Shield]', 3),
  card('spell', 'Sow', 2, 'Channel 1 rune exhausted.'),
  card('spell', 'Brace', 1, '[Reaction]\n  Give a unit +3 [M] this turn.'),
  card('spell', 'Bolt', 2, 'Deal 3 to a unit.'),
  card(
    'spell',
    'Pry',
    1,
    'Choose an opponent. They reveal their hand. Choose a card from it, and recycle that card.',
  ),
  card('spell', 'Rouse', 1, 'Ready a unit.'),
  card('spell', 'Encore', 4, 'Take an extra turn after this one.'),
  card('gear', 'Banner', 3, 'Your units have [Assault 3].'),
  card('gear', 'Shelf', 3, 'At the start of your Beginning Phase, draw 1.'),
  card('gear', 'Millstone', 1, 'At the start of your Beginning Phase, kill a friendly unit.'),
  'keyword Scholar N, summed, on unit\n  At the start of your Beginning Phase, draw N.',
  card('unit', 'Sage', 3, '[Scholar 1]', 3),
  'counter Rot\n  I have -1 [M] for each Rot counter on me.',
  card('spell', 'Blight', 1, 'Put 3 Rot counters on a unit.'),
].join('\n\n');

const { library } = compile({
  files: [{ name: 'a.rift', text: `${CARDS}\n\nlegend "L"\n\nbattlefield "B"` }],
});
const runes = Array<string>(12).fill('Fury Rune');
const deckOf = (main: string[]): rules.Deck => ({
  name: 'd',
  legend: 'L',
  champion: 'Size 4',
  main,
  runes,
  battlefields: ['B'],
});

const DECK = deckOf(Array<string[]>(8).fill(['Size 2', 'Size 4', 'Sage', 'Brace', 'Bolt']).flat());

function position(...lines: string[]): Game {
  const text = [CARDS, ['scenario "s"', 'turn 5', ...lines].join('\n  ')].join('\n\n');
  const { scenarios, library, diagnostics } = compile({ files: [{ name: 'a.rift', text }] });
  const [entry] = scenarios;
  if (entry?.status !== 'ready') throw new Error(JSON.stringify(diagnostics));
  return rules.buildPosition(entry.scenario.setup, library).game;
}

/** What P1 does in some turns, with the expert in its seat and `rival` in the other. */
function deeds(game: Game, turns = 1, rival = createBot('expert', 2)): string[] {
  const bots = [createBot('expert', 1), rival];
  const end = turnOf(game) + turns;
  const done: string[] = [];
  for (let decision; turnOf(game) < end && (decision = decisionOf(game));) {
    const index = bots[decision.player]?.(decision, game) ?? 0;
    const option = decision.options[index];
    if (decision.player === 0 && option && !['pass', 'pay', 'done'].includes(option.kind))
      done.push(describeOption(game, option));
    answer(game, index);
  }
  return done;
}

const plays = (...lines: string[]): string[] =>
  deeds(position(...lines))
    .flatMap((deed) => /^play (.*)/.exec(deed)?.[1] ?? [])
    .sort();

const pointsOf = (game: Game): number | undefined => rules.standingsOf(game)[0]?.points;

describe('the expert', () => {
  test.each([
    [
      'spends all its runes on two units, not most on the best one',
      '"Size 4", "Size 3", "Size 2"',
      5,
      ['Size 2', 'Size 3'],
    ],
    ['ramps toward a card that it cannot afford', '"Sow", "Size 8"', 2, ['Sow']],
    ['plays a passive that pays off later', '"Shelf"', 3, ['Shelf']],
    ['prefers a unit with a new keyword that does it good', '"Size 3", "Sage"', 3, ['Sage']],
    ['takes an extra turn', '"Encore", "Size 4"', 4, ['Encore']],
    ['disrupts a hand with runes to spare', '"Pry"', 3, ['Pry']],
    ['wastes no trick, and no removal on its own unit', '"Brace", "Bolt"', 5, []],
    ['leaves a gear that only harms it', '"Millstone"', 3, []],
  ])('%s', (_, hand, count, expected) => {
    const board = ['P1 at battlefield 1: unit 3', 'P2 hand: "Size 4", "Size 3"'];
    expect(plays(`P1 hand: ${hand}`, `P1 runes: ${count} Fury`, ...board)).toEqual(expected);
  });

  test.each([
    ['an aura', 'Banner'],
    ['removal', 'Bolt'],
    ['a trick', 'Brace'],
    ["a designer's counters", 'Blight'],
  ])('uses %s to win an attack that it would lose', (_, name) => {
    const game = position(
      `P1 hand: "${name}"`,
      'P1 runes: 3 Fury',
      'P1 base: unit 2',
      'P1 at battlefield 2: unit 3',
      'P2 at battlefield 1: unit 3',
    );
    deeds(game);
    expect(pointsOf(game)).toBe(1);
  });

  test('readies the unit that is exhausted, to attack with it', () => {
    const game = position(
      'P1 hand: "Rouse"',
      'P1 runes: 1 Fury',
      'P1 base: unit 1, unit 1 empowered, unit 2, unit 3, unit 6 exhausted',
      'P1 at battlefield 2: unit 3',
      'P2 at battlefield 1: unit 9',
    );
    deeds(game);
    expect(pointsOf(game)).toBe(1);
  });

  test('readies a unit that it has just played, to take an empty battlefield', () => {
    const game = position('P1 hand: "Rouse", "Size 3"', 'P1 runes: 4 Fury');
    deeds(game);
    expect(pointsOf(game)).toBe(1);
  });

  test('pays for Accelerate to take an empty battlefield', () => {
    const game = position('P1 hand: "Runner"', 'P1 runes: 6 Fury');
    deeds(game);
    expect(pointsOf(game)).toBe(1);
  });

  test('splits its units to score both battlefields for the last point', () => {
    const game = position('P1 has 6 points', 'P1 base: unit 5, unit 1', 'P2 at battlefield 1: unit 4');
    deeds(game);
    expect(rules.outcomeOf(game)).toEqual({ kind: 'won', winners: [0] });
  });

  test('keeps a rune for a Reaction, and wins a defence with it', () => {
    const board = [
      'P1 runes: 4 Fury',
      'P1 at battlefield 1: unit 4 exhausted as Guard',
      'P2 at battlefield 2: unit 2',
      'P2 base: unit 7 as Ogre',
    ];
    expect(plays('P1 hand: "Size 3", "Sentry"', ...board)).toEqual(['Sentry']);
    const game = position('P1 hand: "Size 3", "Sentry", "Brace"', ...board);
    const attacker: rules.Bot = ({ options }) =>
      Math.max(
        0,
        options.findIndex(
          (option) => /move to .*1$|Ogre/.test(describeOption(game, option)) && option.kind !== 'play',
        ),
      );
    const played = deeds(game, 2, attacker).filter((deed) => deed.startsWith('play'));
    expect(played).toEqual(['play Size 3', 'play Brace']);
    const holders = rules.pendingIn(game).battlefields.map(({ id }) => rules.controllerOf(game, id));
    expect(holders).toEqual([0, 1]);
  });

  test('sends back the dear cards of an opening hand, and keeps the cheap units', () => {
    const deck = deckOf(['Size 8', 'Size 2', 'Size 8', 'Size 3']);
    const game = rules.createGame({ library, decks: [deck, deck], seed: 1, first: 0 });
    const bot = createBot('expert', 1);
    const sent: string[] = [];
    for (let decision; (decision = decisionOf(game))?.player === 0 && decision.kind === 'mulligan';) {
      const index = bot(decision, game);
      const option = decision.options[index];
      if (option?.kind === 'thing') sent.push(describeOption(game, option));
      answer(game, index);
    }
    expect(sent).toEqual(['Size 8', 'Size 8']);
  });

  test.each(rules.MODE_NAMES)('finishes a game of %s', (mode) => {
    const { error, winners } = rules.playGame({ library, decks: [DECK], bots: ['expert'], mode, seed: 1 }, 1);
    expect([error, winners.length]).toEqual([undefined, mode === '2v2' ? 2 : 1]);
  });

  test('spreads its units over nine battlefields, without trying every way to', () => {
    const game = position(`P1 base: ${Array(9).fill('unit 2').join(', ')}`, 'P2 at battlefield 9: unit 1');
    deeds(game);
    expect(pointsOf(game)).toBeGreaterThan(2);
  });
});

test('the best basket takes one way of each play, within the budget', () => {
  const [plain, hasty, other] = [
    { gain: 3, energy: 2 },
    { gain: 5, energy: 3 },
    { gain: 4, energy: 3 },
  ];
  const groups = [[plain, hasty], [other], [{ gain: -1, energy: 0 }]];
  expect([2, 3, 5, 9].map((budget) => bestBasket(groups, budget))).toEqual([
    [plain],
    [hasty],
    [plain, other],
    [hasty, other],
  ]);
});

describe('training', () => {
  test('plays the same game for one seed', () => {
    const [one, other] = [1, 1].map((seed) => selfPlay(library, [DECK, DECK], PRIORS, seeded(seed)));
    expect(one?.positions.length).toBeGreaterThan(8);
    expect(other).toEqual(one);
  });

  test('finds the weight that made its games, and leaves the others at their priors', () => {
    // A feature of 6 wins seven games in eight.
    const episodes = Array.from({ length: 1600 }, (_, number) => ({
      positions: [TERMS.map((term) => (term === 'fluidRace' ? 6 : 0))],
      isWon: number % 8 > 0,
    }));
    const weights = fit(PRIORS, episodes);
    expect(weights).toEqual({ ...PRIORS, fluidRace: expect.closeTo(Math.log(7) / 6 / LOG_ODDS, 0.5) });
    expect(lossOf(weights, episodes)).toBeLessThan(lossOf(PRIORS, episodes));
  });
});
