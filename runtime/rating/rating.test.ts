import { beforeAll, describe, expect, test } from 'vitest';
import { ownFiles, setFrom } from '../../bench/card-sets.ts';
import {
  cardIn,
  checkDeck,
  outcomeOf,
  playBatch,
  playReplay,
  rateCards,
  ratingLines,
  seeded,
  type Library,
  type RatingPlan,
  type RatingRun,
  type Schedule,
} from '../index.ts';
import { builderOf, tableOf } from './decks.ts';
import { weigh } from './findings.ts';
import { pricesOf } from './prices.ts';
import { dot, regress, regressWithoutEach } from './regression.ts';
import { behaviourOf, rosterOf, type Entrant } from './roster.ts';
import { demandOf, judge } from './verdicts.ts';

const unit = (name: string, energy: number, might: number, text = '', domain = 'Fury') =>
  `unit "${name}"\n  domain ${domain}\n  cost [${energy}]\n  might ${might}\n${text && `  ---\n  ${text}\n`}`;

const libraryOf = (...cards: string[]): Library =>
  setFrom([{ name: 'set.rift', text: cards.join('\n') }]).library;

const own = setFrom(ownFiles()).library;
const ownNames = own.cards.map(({ name }) => name);

function decksOf(library: Library, asked: string[], tables: number, demand = (_: Entrant) => 1) {
  const builder = builderOf(rosterOf(library, asked, asked));
  const decks = Array.from({ length: tables }, (_, seed) => tableOf(builder, seeded(seed), demand)).flat();
  return { builder, decks };
}

describe('the decks', () => {
  test('are legal, have early units and few dear cards, and between them hold every card', () => {
    const { builder, decks } = decksOf(own, ownNames, 40);
    expect(decks.flatMap((deck) => checkDeck(deck, own))).toEqual([]);
    for (const { main, champion } of decks) {
      const cards = [champion, ...main].flatMap((name) => cardIn(own, name) ?? []);
      const units = cards.filter(({ types }) => types.includes('unit'));
      expect(units.length).toBeGreaterThanOrEqual(23);
      expect(units.filter(({ cost }) => (cost?.energy ?? 0) <= 3).length).toBeGreaterThanOrEqual(8);
      expect(cards.filter(({ cost }) => (cost?.energy ?? 0) >= 6).length).toBeLessThanOrEqual(8);
    }
    const held = new Set(
      decks.flatMap(({ legend, main, battlefields }) => [legend, ...main, ...battlefields]),
    );
    expect([...builder.homes.keys()].filter(({ card }) => !held.has(card.name))).toEqual([]);
  });

  test('hold more of a card that is in demand', () => {
    const copies = (demand: number) =>
      decksOf(own, ownNames, 30, ({ card }) => (card.name === 'Soot Fox' ? demand : 0.25))
        .decks.flatMap(({ main }) => main)
        .filter((name) => name === 'Soot Fox').length;
    expect(copies(1)).toBeGreaterThan(1.2 * copies(0.25));
  });

  test('do without a legend only for a card that none allows', () => {
    const text = unit('Stray', 2, 2, '', 'Fury, Calm');
    const { library } = setFrom([...ownFiles(), { name: 'stray.rift', text }]);
    const { builder, decks } = decksOf(library, ['Stray'], 3);
    expect(builder.homeless).toEqual(['Stray']);
    for (const { legend, main, runes } of decks) {
      expect([legend, main.length, main.includes('Stray')]).toEqual(['', 40, true]);
      expect(new Set(runes)).toEqual(new Set(['Calm Rune', 'Fury Rune']));
    }
  });

  test('cannot be built without a battlefield', () => {
    expect(() => decksOf(libraryOf(unit('Ox', 2, 2)), ['Ox'], 1)).toThrow('has a battlefield');
  });
});

test('a behaviour follows what a card does, and not its name or wording', () => {
  const behaviour = (name: string, text: string, mote = 1) =>
    behaviourOf(name, libraryOf(`token unit "Mote"\n  might ${mote}\n`, unit(name, 2, 2, text)));
  const first = behaviour('Ox', 'When you play me, play 2 Mote unit tokens.');
  expect(behaviour('Yak', 'When you play me, play two Mote unit tokens.')).toBe(first);
  expect(behaviour('Ox', 'When you play me, play 3 Mote unit tokens.')).not.toBe(first);
  expect(behaviour('Ox', 'When you play me, play 2 Mote unit tokens.', 2)).not.toBe(first);
});

test('a regression finds the plane through its points', () => {
  const points = [0, 1, 2, 5].flatMap((a) =>
    [1, 3].map((b) => ({ x: [1, a, b], y: 4 + 2 * a - b, weight: b })),
  );
  expect(regress(points, 3, 1e-9).map((value) => Number(value.toFixed(5)))).toEqual([4, 2, -1]);
});

test('a regression without each point is that of the others', () => {
  const points = [0, 1, 2, 5, 7].map((a) => ({ x: [1, a], y: a ** 2, weight: 1 + a }));
  const fits = regressWithoutEach(points, 2, 0.5);
  points.forEach(({ x }, place) =>
    expect(dot(fits[place]?.coefficients ?? [], x)).toBeCloseTo(
      dot(regress(points.toSpliced(place, 1), 2, 0.5), x),
    ),
  );
});

describe('a price', () => {
  const DRAWS = 'When you play me, draw 2.';
  const field = [1, 2, 3, 4, 5, 6, 7].flatMap((might) => [
    unit(`Plain ${might}`, might, might),
    unit(`Scribe ${might}`, might + 2, might, DRAWS),
  ]);
  function usualOf(...cards: string[]): number | undefined {
    const roster = rosterOf(libraryOf(...cards, ...field), ['Ox'], ['Ox']);
    return pricesOf([], roster).get(roster.entrants.get('Ox')?.index ?? -1)?.usual;
  }

  test('follows the Might and text of other cards, through a new keyword too', () => {
    expect(usualOf(unit('Ox', 1, 8))).toBeCloseTo(8, 0);
    const keyword = 'keyword Studious, on unit\n  When you play me, draw 2.\n';
    expect(usualOf(keyword, unit('Ox', 1, 8, '[Studious]'))).toBeGreaterThan(9);
  });

  test("is moved neither by the card's own cost nor by that of a copy", () => {
    expect(usualOf(unit('Ox', 1, 8), unit('Yak', 12, 8))).toBeCloseTo(usualOf(unit('Ox', 8, 8)) ?? 0, 1);
  });

  test('is not given where the field has no card of the type', () => {
    expect(usualOf('spell "Ox"\n  domain Fury\n  cost [2]\n  ---\n  Draw 1.\n')).toBeUndefined();
  });
});

describe('a verdict', () => {
  const [ox] = rosterOf(libraryOf(unit('Ox', 3, 5)), ['Ox'], ['Ox']).distinct;
  if (!ox) throw new Error('There is no Ox.');
  const effect = (shift: number, error: number) => ({ shift, error, drawn: 500, played: 500 });

  test.each([
    ['fair', 0.01, 0.001],
    ['fair', 0.05, 0.03],
    ['strong', 0.05, 0.01],
    ['weak', -0.05, 0.01],
  ])('is %s for a shift of %d with an error of %d', (verdict, shift, error) => {
    expect(judge(ox, effect(shift, error)).verdict).toBe(verdict);
  });

  const weighed = (usual: number, shift: number, error = 0.01) =>
    judge(ox, weigh(ox, 'unit', effect(shift, error), { usual, variance: 0.4, chance: 0 }));

  test.each([
    ['fair', 3, 0.02, 0.01],
    ['strong', 5, 0, 0.01],
    ['weak', 1, 0, 0.01],
    ['strong', 2, 0.1, 0.01],
    ['weak', 4, -0.15, 0.01],
    ['fair', 3, 0.1, 0.08],
    ['fair', 3, 0.19, 0.06],
  ])(
    'is %s at 3 Energy where %d is usual, and the games show %d, give or take %d',
    (verdict, ...evidence) => {
      expect(weighed(...evidence).verdict).toBe(verdict);
    },
  );

  test('keeps the doubt of its price, however many games are played', () => {
    const { shift } = weighed(3, 0, 1e-6);
    expect(shift?.high).toBeGreaterThan(0.01);
    const vague = weigh(ox, 'spell', effect(0.04, 1e-6), { usual: 5, variance: 8, chance: 0 });
    expect(judge(ox, vague).reason).toContain('It may be too strong: try it by hand.');
  });

  test('says when the games overrule the price', () => {
    expect(weighed(2, 0.1).reason).toContain('outweighs its price');
    expect(weighed(5, 0.02).reason).not.toContain('outweighs');
  });

  test('says what would be fair, or that no cost would', () => {
    expect(weighed(5, 0.04).fairAt).toEqual({ energy: 5, might: 3 });
    expect(weighed(1, -0.04).fairAt).toEqual({ energy: 1, might: 7 });
    expect(weighed(0, -0.06).fairAt).toEqual({ energy: 1, might: 8 });
    expect(weighed(3, 0.4).reason).toContain('No Energy cost would make it fair');
  });

  test('that is in doubt asks for more games than one that is not', () => {
    expect(demandOf(ox, effect(0.02, 0.01))).toBeGreaterThan(2 * demandOf(ox, effect(0.1, 0.01)));
  });
});

describe('a rating', () => {
  const WINS = 'When you play me, you score 4 points.';
  const library = libraryOf(
    ...['Queen', 'Duke'].map(
      (name, index) => `legend "${name}"\n  domain Fury, ${index ? 'Calm' : 'Mind'}\n  tags Heir\n`,
    ),
    'legend "Tyrant"\n  domain Fury, Body\n  tags Heir\n  ---\n  At the start of your Beginning Phase, you score 2 points.\n',
    `champion ${unit('Heir, Apparent', 3, 3)}  tags Heir\n`,
    ...['Moor', 'Ford', 'Fell'].map((name) => `battlefield "${name}"\n`),
    ...Array.from(
      { length: 15 },
      (_, index) => `${unit(`Grunt ${index}`, 2, 2)}  tags Clan${'abcdefghijklmno'[index]}\n`,
    ),
    unit('Ace', 2, 2, WINS),
    unit('Deuce', 2, 2, WINS),
    unit('Traitor', 2, 2, 'When you play me, each opponent scores 4 points.'),
    unit('Whale', 30, 2),
    unit('Hermit', 2, 2, 'When you discard me, draw 1.'),
    unit('Oracle', 2, 2, 'by hand: When you play me, foretell.'),
  );
  const set = [
    'Ace',
    'Deuce',
    'Traitor',
    'Whale',
    'Hermit',
    'Oracle',
    'Tyrant',
    'Grunt 0',
    'Unwritten',
    'Fury Rune',
  ];
  const plan: RatingPlan = { library, set, bot: 'random', seed: 1, games: 200 };

  /** Workers whose batches come back out of order. */
  const inProcess = (workers: number): Omit<Schedule, 'games'> => ({
    workers,
    startWorkers: (versions) => ({
      play: async (numbers, _, deals) => {
        if ((numbers[0] ?? 0) % 3 === 0) await new Promise((resolve) => setTimeout(resolve));
        return playBatch(versions, numbers, deals);
      },
      stop: () => {},
    }),
  });

  let run: RatingRun;
  const card = (wanted: string) => run.rating.cards.find(({ name }) => name === wanted);
  beforeAll(async () => {
    run = await rateCards(plan, inProcess(1));
  }, 120_000);

  test('finds the cards and the legend that were planted, and passes a plain card', () => {
    const verdicts = ['Ace', 'Traitor', 'Tyrant', 'Grunt 0'].map((name) => card(name)?.verdict);
    expect(verdicts).toEqual(['strong', 'weak', 'strong', 'fair']);
  });

  test('gives two cards that differ only in name the same figures', () => {
    expect({ ...card('Deuce'), name: 'Ace' }).toEqual(card('Ace'));
  });

  test.each([
    ['Whale', 'never played'],
    ['Hermit', 'never took effect'],
    ['Oracle', 'by hand'],
    ['Unwritten', 'has an error'],
  ])('gives %s no figure, and the reason', (name, reason) => {
    expect(card(name)).toMatchObject({
      verdict: 'unjudged',
      shift: null,
      reason: expect.stringContaining(reason),
    });
    expect(ratingLines(run.rating).filter((line) => line.includes(name))).toEqual([
      `  ${name}: ${card(name)?.reason}`,
    ]);
  });

  test('has a replay in which an outlier is played, and wins', () => {
    const replay = run.replayOf('Ace');
    const loaded = playReplay(replay, library);
    const outcome = loaded.ok ? outcomeOf(loaded.game) : null;
    const winner = outcome?.kind === 'won' ? outcome.winners[0] : undefined;
    expect(replay?.log.join('\n')).toMatch(new RegExp(`P${(winner ?? -1) + 1} has played Ace`));
  });

  test('that is stopped gives what the games so far show, on any number of workers', async () => {
    const stoppedAt = async (games: number, workers: number) => {
      const stopper = new AbortController();
      const schedule = { ...inProcess(workers), signal: stopper.signal };
      return rateCards(plan, schedule, (played) => played === games && stopper.abort());
    };
    const [one, three] = [await stoppedAt(110, 1), await stoppedAt(110, 3)];
    expect(one).toMatchObject({ interrupted: true, rating: { games: 110 } });
    expect(three.rating).toEqual(one.rating);
  });
});
