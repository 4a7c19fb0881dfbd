import { describe, expect, test } from 'vitest';
import { ownFiles, poolSet, setFrom } from '../../bench/card-sets.ts';
import {
  MODES,
  MODE_NAMES,
  answer,
  cloneGame,
  concede,
  createGame,
  decisionOf,
  loadGame,
  outcomeOf,
  playGame,
  randomBot,
  saveGame,
  view,
  type Game,
  type ModeName,
} from '../index.ts';
import { audit, startAudit } from '../testing/audit.ts';
import { createFuzzer } from '../testing/fuzzer.ts';
import { checkInvariants } from '../testing/invariants.ts';
import { checkReference, checkTwins, twinsOf } from '../testing/properties.ts';

const own = setFrom(ownFiles());
const pool = await poolSet();

const optionsFor = (mode: ModeName, seed: number) => ({
  library: own.library,
  decks: own.decks.slice(0, MODES[mode].players),
  mode,
  seed,
});

function playUntil(game: Game, isDone: () => boolean = () => false): Game {
  const bot = randomBot(1);
  for (let decision; (decision = decisionOf(game)) && !isDone();) {
    answer(game, bot(decision));
    checkInvariants(game);
  }
  return game;
}

describe('invariants, illegal answers, clones, JSON, replays, secrecy and the reference mode', () => {
  test.each(MODE_NAMES)('hold throughout a random %s game', { timeout: 300_000 }, (mode) => {
    const game = startAudit(optionsFor(mode, 1));
    // Invariants are checked at each decision, whatever the stride.
    audit(game, randomBot(1), process.env.RIFT_FULL ? 1 : mode === 'duel' ? 3 : 7);
    expect(outcomeOf(game)?.kind).toBe('won');
  });

  describe.each([
    { name: 'our own set', set: own },
    { name: 'the pool', set: pool },
  ])('hold with random decks from $name', ({ set }) => {
    test.skipIf(!set).each(process.env.RIFT_FULL ? MODE_NAMES : ['duel', 'skirmish'])('in %s', (mode) => {
      const fuzzer = createFuzzer((set ?? own).library);
      const before = fuzzer.unused().length;
      for (const seed of [1, 2]) {
        const { game, choose } = fuzzer.deal(10 * MODE_NAMES.indexOf(mode) + seed, mode);
        audit(game, choose, seed === 1 ? 20 : 0);
        if (seed === 2) checkReference(game);
        fuzzer.learn(game);
        expect(outcomeOf(game)?.kind).toBe('won');
      }
      expect(fuzzer.unused().length).toBeLessThan(before);
    });
  });

  test.each([
    ['An object is in two zones', ({ state }: Game) => state.players[0]?.hand.push(...state.players[0].hand)],
    ['An object is in no zone', ({ state }: Game) => state.players[0]?.deck.pop()],
    ['A card has vanished', ({ state }: Game) => Object.assign(state.objects.at(-1) ?? {}, { token: true })],
    ['There is no legal answer', ({ state }: Game) => state.decision?.options.splice(0)],
  ])('are checked in earnest: %s', (message, damage) => {
    const game = createGame(optionsFor('duel', 1));
    damage(game);
    expect(() => checkInvariants(game)).toThrow(message);
  });

  test.each([
    ['a value', ({ state }: Game) => state.clock++],
    ['a list', ({ state }: Game) => state.players[0]?.deck.push(1)],
    ['a key', ({ state }: Game) => Object.assign(state.uses, { spare: 1 })],
  ])('tell twins apart by %s, whichever has it', (_, change) => {
    const game = createGame(optionsFor('duel', 1));
    for (const twin of Object.values(twinsOf(game))) {
      checkTwins(game, { twin });
      change(twin);
      expect(() => checkTwins(game, { twin })).toThrow('went on differently');
      expect(() => checkTwins(twin, { game })).toThrow('went on differently');
    }
  });
});

test.skipIf(!pool?.decks.length)('every decklist beside the pool plays', () => {
  const { library, decks } = pool ?? own;
  const errors = decks.map((deck, seed) => {
    const rival = decks[(seed + 1) % decks.length] ?? deck;
    return playGame({ library, decks: [deck, rival], bots: ['random'], mode: 'duel', seed }, 1).error;
  });
  expect(errors).toEqual(decks.map(() => undefined));
});

test('a view names no hidden card, and holds no seed', () => {
  const game = createGame(optionsFor('duel', 987_654_321));
  const text = JSON.stringify(view(game, 0));
  expect(own.decks[1]?.main.filter((name) => text.includes(`"${name}"`))).toEqual([]);
  expect(text).not.toMatch(new RegExp(`987654321|${game.state.random}`));
  expect(view(game, 0).players.map(({ hand }) => [hand.count, hand.seen.length])).toEqual([
    [4, 4],
    [4, 0],
  ]);
});

describe('conceding (650-652)', () => {
  const midGame = (mode: ModeName, answers: number) => {
    const game = createGame(optionsFor(mode, 3));
    return playUntil(game, () => game.answers.length >= answers);
  };

  test.each([
    ['duel', [1]],
    ['match', [1]],
    ['2v2', [1, 3]],
  ] as const)('ends a %s game at once', (mode, winners) => {
    for (const answers of [0, 40]) {
      const game = midGame(mode, answers);
      expect(concede(game, 0)).toEqual({ ok: true });
      expect(outcomeOf(game)).toEqual({ kind: 'won', winners });
      expect(concede(game, 1)).toEqual({ ok: false, reason: 'The game is over.' });
    }
  });

  test.each(['skirmish', 'war'] as const)('lets the others play on in %s, whatever was under way', (mode) => {
    const bot = randomBot(3);
    const game = createGame(optionsFor(mode, 3));
    const asked = new Set<string>();
    for (let decision; (decision = decisionOf(game)); answer(game, bot(decision))) {
      const situation = `${decision.kind} ${game.state.chain.length > 0} ${game.state.showdown !== null}`;
      if (asked.has(situation)) continue;
      asked.add(situation);
      for (const quitter of new Set([decision.player, game.state.turnPlayer])) {
        const rest = cloneGame(game);
        expect(concede(rest, quitter), situation).toEqual({ ok: true });
        expect(concede(rest, quitter).ok).toBe(false);
        checkInvariants(rest);
        playUntil(rest, () => rest.state.turn > game.state.turn + 1);
        expect(view(rest, 0).board.filter(({ owner }) => owner === quitter)).toEqual([]);
      }
    }
    expect(asked.size).toBeGreaterThan(8);
  });

  test.each(['skirmish', 'war'] as const)(
    'leaves the last player of %s the winner, in the replay too',
    (mode) => {
      const game = midGame(mode, 60);
      for (let player = 1; player < MODES[mode].players; player++) concede(game, player);
      const loaded = loadGame(saveGame(game), own.library);
      expect(loaded.ok && outcomeOf(loaded.game)).toEqual({ kind: 'won', winners: [0] });
    },
  );
});

test('a loop that no player can stop ends with a report of its cards', () => {
  const text = `unit "Restless Wheel"
  domain Fury
  cost [0]
  might 1
  ---
  When I become ready, exhaust me.
  When I become exhausted, ready me.
`;
  const { library, decks } = setFrom([...ownFiles(), { name: 'wheel.rift', text }]);
  const looping = decks
    .slice(0, 1)
    .map((deck) => ({ ...deck, main: Array<string>(20).fill('Restless Wheel') }));
  const { error, replay } = playGame({ library, decks: looping, bots: ['random'], mode: 'duel', seed: 1 }, 1);
  expect(error).toBe(
    'The game was stopped at the limit of 1,000 resolutions in a row with no action by a player. Look for a loop or a runaway count in: Restless Wheel.',
  );
  const loaded = loadGame(JSON.stringify(replay), library);
  expect(loaded.ok && outcomeOf(loaded.game)).toEqual({
    kind: 'loop',
    limit: 'resolutions',
    cards: ['Restless Wheel'],
  });
});

test.each([
  [{ decks: own.decks.slice(0, 3) }, 'takes 2 decks, not 3'],
  [{ seed: 0.5 }, 'whole number'],
  [{ first: 2 }, 'one of the seats'],
  [{ library: { ...own.library, cards: [] } }, 'no card named'],
])('a game that cannot be set up says why (%#)', (change, message) => {
  expect(() => createGame({ ...optionsFor('duel', 1), ...change })).toThrow(message);
});
