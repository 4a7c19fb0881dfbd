/** All that the page shows of a game. RIFT_FULL=1 plays many more games, skips no table, and tries every card. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ownFiles, poolSet } from '../../../bench/card-sets.ts';
import { compile, createCompiler } from '../../../compiler/index.ts';
import {
  buildPosition,
  createBot,
  createGame,
  decisionOf,
  eventsOf,
  MODE_NAMES,
  MODES,
  takeOption,
  view,
} from '../../../runtime/index.ts';
import { openLabelFor } from './secrecy.ts';
import { tableOf } from './table.ts';
import { trialFor } from './trial.ts';

const isFull = Boolean(process.env.RIFT_FULL);
const pool = process.env.RIFT_POOL && JSON.parse(readFileSync(process.env.RIFT_POOL, 'utf8'));
const own = compile({ files: ownFiles() });
const real = await poolSet();

/** A move's key is not shown, and a card's own words may name anything. */
const UNSHOWN = new Set(['key', 'occasion', 'lines', 'flavor', 'tags']);

function wordsIn(value, found = new Set<string>()) {
  if (typeof value === 'string') found.add(value);
  else if (value instanceof Map) for (const each of value.values()) wordsIn(each, found);
  else if (Array.isArray(value)) for (const each of value) wordsIn(each, found);
  else if (typeof value === 'object')
    for (const key in value) if (!UNSHOWN.has(key)) wordsIn(value[key], found);
  return found;
}

/**
 * Plays on with bots, and gives what any seat was shown of a card that the runtime has never shown it. A seat's table
 * is built at every `stride`th decision and at the end, and its log is read from where the last one stopped.
 */
function leaksOf(game, compilation, seed, level, { decisions = Infinity, first, stride = 1 } = {}) {
  const seats = game.state.players.map((_, seat) => seat);
  const bots = seats.map((seat) => createBot(level, seed + seat));
  const unseen = seats.map(() => new Set(game.state.objects.map(({ card }) => card).filter(Boolean)));
  const known = seats.map(() => new Set());
  const unread = seats.map(() => 0);
  // Fewer cards are unseen as a game goes on, so words that told nothing once never will.
  const read = seats.map(() => new Set());
  const leaks = [];

  function shownTo(seat, decision) {
    const others = seats.filter((other) => other !== seat);
    const table = tableOf(game, compilation, others);
    const log = table.log.slice(-unread[seat] - 1);
    unread[seat] = 0;
    // To name a card, or to present a battlefield, is to choose among names.
    const isNaming = decision?.options[0].kind === 'word' && decision.player === seat;
    return { ...table, log, question: isNaming ? undefined : table.question };
  }

  let labels = seats.map(() => '');
  for (let count = 0, since = 0; count <= decisions; count++) {
    const decision = decisionOf(game);
    for (const seat of seats) {
      const events = eventsOf(game, seat, since);
      const seen = wordsIn(view(game, seat));
      for (const { subject } of events) seen.add(game.state.objects[subject]?.card);
      for (const name of seen) if (unseen[seat].delete(name)) known[seat].add(name);
      unread[seat] += events.length;
      const shown = !decision || (count + seat) % stride === 0 ? shownTo(seat, decision) : undefined;
      for (const words of wordsIn([shown, labels[seat]])) {
        if (read[seat].has(words)) continue;
        read[seat].add(words);
        for (const name of unseen[seat]) {
          const isPartOfAnother = () =>
            [...known[seat]].some((other) => other.includes(name) && words.includes(other));
          if (words.includes(name) && !isPartOfAnother() && !game.log.some(({ word }) => word === name))
            leaks.push(`P${seat + 1} reads "${words}" at decision ${count}`);
        }
      }
    }
    if (!decision || leaks.length > 0) break;
    const wanted = count === 0 && first ? decision.options.findIndex(first) : -1;
    const index = wanted < 0 ? bots[decision.player](decision, game) : wanted;
    labels = seats.map((seat) =>
      seat === decision.player ? '' : openLabelFor(game, decision, index, [seat]),
    );
    since = game.log.length;
    takeOption(game, index);
  }
  return leaks;
}

describe.each([
  { name: 'our decks', compilation: own, decks: own.decks },
  { name: 'the real decks', compilation: pool && compile({ pool }), decks: real?.decks ?? [] },
])('nothing throws and no seat reads a hidden card, with $name', ({ compilation, decks }) => {
  test.skipIf(decks.length === 0).each(isFull ? MODE_NAMES : ['duel', '2v2'])(
    'in %s',
    { timeout: 3_000_000 },
    (mode) => {
      const { players } = MODES[mode];
      const stride = isFull ? 1 : players === 2 ? 3 : 7;
      for (let round = 0; round < (isFull ? 32 / players : 1); round++) {
        const seed = 1 + MODE_NAMES.indexOf(mode) * 2 + round;
        const brought = Array.from({ length: players }, (_, seat) => decks[(seed + 5 * seat) % decks.length]);
        const game = createGame({ library: compilation.library, decks: brought, mode, seed });
        expect(leaksOf(game, compilation, seed, round % 4 === 3 ? 'greedy' : 'random', { stride })).toEqual(
          [],
        );
        expect(decisionOf(game)).toBeNull();
      }
    },
  );
});

test.skipIf(!pool)('each card of the pool can be tried', { timeout: 3_000_000 }, () => {
  const compiler = createCompiler();
  const names = pool.map(({ name }) => name).filter((_, index) => isFull || index % 24 === 0);
  const bare = compiler.compile({ pool });
  const text = names
    .map((name, index) => `scenario "${index}"\n${trialFor(bare, name).replace(/^/gm, '  ')}`)
    .join('\n');
  const compilation = compiler.compile({ pool, files: [{ name: 'trials', text }] });
  expect(compilation.diagnostics).toEqual([]);
  const leaks = names.flatMap((name, index) => {
    const { game } = buildPosition(compilation.scenarios[index].scenario.setup, compilation.library);
    const first = ({ kind, card, source }) =>
      kind !== 'hide' && game.state.objects[card ?? source]?.card === name;
    return leaksOf(game, compilation, index, 'random', { decisions: 25, first }).map(
      (leak) => `${name}: ${leak}`,
    );
  });
  expect(leaks).toEqual([]);
});
