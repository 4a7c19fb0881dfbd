/** The cards of `cards/mechanics` in whole games, and what chance, shuffling, searching and created cards keep secret. */
import { describe, expect, test } from 'vitest';
import { mechanicsFiles, setFrom } from '../../bench/card-sets.ts';
import { compileScenario } from '../../compiler/scenario/index.ts';
import { createBot } from '../bots/index.ts';
import { describeEvent } from '../game/describe.ts';
import { guessGame, seeded, unknownTo } from '../game/index.ts';
import { MODE_NAMES, createGame, eventsOf, outcomeOf, view, type Game } from '../index.ts';
import { buildPosition, gameAtSnapshot, runScenario } from '../scenario/index.ts';
import { audit } from './audit.ts';
import { createFuzzer } from './fuzzer.ts';
import { checkReference } from './properties.ts';

const { library, decks } = setFrom(mechanicsFiles());

test.each(MODE_NAMES)(
  'invariants, secrecy and the reference mode hold in %s',
  { timeout: 300_000 },
  (mode) => {
    const { game, choose } = createFuzzer(library).deal(1 + MODE_NAMES.indexOf(mode), mode);
    audit(game, choose, 20);
    checkReference(game);
    expect(outcomeOf(game)?.kind).toBe('won');
  },
);

test('bots finish games in which they use the mechanics', { timeout: 300_000 }, () => {
  const types = [1, 2, 3, 4].flatMap((seed) => {
    const game = createGame({ library, decks, seed });
    const bots = [createBot(seed === 1 ? 'search' : 'greedy', seed, 4), createBot('greedy', seed, 4)];
    audit(game, (decision) => bots[decision.player]?.(decision, game), 0);
    expect(outcomeOf(game)?.kind).toBe('won');
    return game.log.map(({ type }) => type);
  });
  expect(types).toEqual(
    expect.arrayContaining(['addCounters', 'spendCounters', 'verb', 'conjure', 'transform']),
  );
});

test("the log tells a designer's verb in its own forms", () => {
  const told = (word: string, isOnUnit: boolean): string => {
    const game = after('P2 base: unit 3 as Ogre');
    const subject = isOnUnit ? game.state.objects.findIndex(({ card }) => card === 'Ogre') : -1;
    return describeEvent(game, { type: 'verb', word, player: 0, subject, amount: 2, rule: '1' });
  };
  expect(told('frostbite', true)).toBe('P1 frostbites Ogre (rule 1)');
  expect(told('forage', false)).toBe('P1 forages 2 (rule 1)');
  expect(told('scry', false)).toBe('P1 scries (rule 1)');
  expect(told('branch out', false)).toBe('P1 branches out (rule 1)');
});

/** The game after some lines of a scenario, in which P1 has runes. */
function after(lines: string, seed = 1): Game {
  const body = `seed ${seed}; P1 has plenty of runes; ${lines}; expect no winner`.replaceAll('; ', '\n');
  const block = { title: 't', body, offset: 0, span: { start: 0, end: 0 } };
  const { scenario, problems } = compileScenario(block, library, decks);
  if (!scenario) throw new Error(problems[0]?.message);
  const { failure, snapshots } = runScenario(scenario, library, { snapshots: true });
  const last = snapshots.at(-1);
  if (failure || !last) throw new Error(failure?.message);
  return gameAtSnapshot(buildPosition(scenario.setup, library).game, last);
}

/** All that a player is told, ids included, and what a bot in that seat makes of the rest. */
function knowledge(game: Game, viewer: number): unknown {
  const { state } = guessGame(game, unknownTo(game, viewer), seeded(5));
  const guessed = state.players.map(({ hand, deck }) =>
    [...hand, ...deck].map((id) => [
      state.objects[id]?.card,
      state.lasting.some(({ target }) => target === id),
    ]),
  );
  return { view: view(game, viewer), events: eventsOf(game, viewer), guessed, dice: state.random };
}

const hiddenCards = ({ state }: Game): string =>
  state.players.flatMap(({ hand, deck }) => [...hand, ...deck].map((id) => state.objects[id]?.card)).join();

const cast = (name: string, rest = ''): string => `P1 hand: "${name}"; ${rest}P1 plays "${name}"; resolve`;
const DECK = 'P1 deck: "Glass Squire", "Sand Clock", "Silt Crawler"; ';

describe('games that differ only in what is hidden look alike', () => {
  const bySeed = (lines: string): Game[] => [1, 2, 3, 4].map((seed) => after(lines, seed));
  const byPick = (lines: string, picks: string[]): Game[] =>
    picks.map((pick) => after(`${lines}; P1 chooses "${pick}"`));
  const lurking = (deck: string): Game =>
    after(
      `P1 deck: ${deck}; P1 base: "Reef Snapper"; P2 at battlefield 1: unit 1; P1 moves unit to battlefield 1; finish combat`,
    );

  test.each<[string, () => Game[], number[]]>([
    ['a shuffle', () => bySeed(cast('Turn the Soil', `${DECK}P1 trash: "Glean"; `)), [0, 1]],
    ['a unit shuffled away', () => bySeed(cast('Lost in the Stacks', 'P1 base: "Banner Page"; ')), [0, 1]],
    [
      'the deck after a search',
      () => bySeed(`${cast('Muster Roll', DECK)}; P1 chooses "Glass Squire"`),
      [0, 1],
    ],
    [
      'the card that a search takes',
      () => byPick(cast('Private Errand', DECK), ['Glass Squire', 'Sand Clock']),
      [1],
    ],
    ['a card picked from a list', () => byPick(cast('Name the Star'), ['The Serpent', 'The Charger']), [1]],
    ['an invoked card', () => bySeed(`${cast('Ask the Sky')}; P1 chooses card`), [1]],
    ['random cards created in a deck', () => bySeed(cast('Sow the Heavens')), [0, 1]],
    ['a random card created on top', () => bySeed(cast('Morning Star')), [0, 1]],
    [
      'where a changed card lies',
      () => ['"Silt Crawler", "Glean"', '"Glean", "Silt Crawler"'].map(lurking),
      [0, 1],
    ],
  ])('%s', (_, play, viewers) => {
    const [first, ...others] = play();
    if (!first) throw new Error('no game');
    expect(others.map(hiddenCards).some((cards) => cards !== hiddenCards(first))).toBe(true);
    for (const viewer of viewers)
      for (const other of others) expect(knowledge(other, viewer)).toEqual(knowledge(first, viewer));
  });

  test('a die that is yet to be rolled', () => {
    const lines = 'P1 hand: "Long Odds"; P1 plays "Long Odds"';
    const fixed = after(lines);
    fixed.state.rolls = [20];
    const games = [after(lines), after(lines, 2), fixed];
    const guesses = games.map((game) => guessGame(game, unknownTo(game, 0), seeded(5)).state);
    expect(new Set(games.map((game) => JSON.stringify(knowledge(game, 0)))).size).toBe(1);
    expect(new Set(guesses.map((state) => JSON.stringify(state))).size).toBe(1);
  });
});

test('a guess at a created card is any card of its list', () => {
  const game = after(`P1 deck: nothing; ${cast('Name the Star')}; P1 chooses "The Serpent"`);
  const guesses = Array.from({ length: 40 }, (_, seed) => {
    const { state } = guessGame(game, unknownTo(game, 1), seeded(seed));
    return state.objects[state.players[0]?.hand[0] ?? 0]?.card;
  });
  expect(new Set(guesses)).toEqual(new Set(library.keywords.find(({ sort }) => sort === 'list')?.cards));
});
