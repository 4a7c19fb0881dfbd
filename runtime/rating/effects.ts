/** What each card adds to the chance of winning, over a typical card like it. docs/playtesting.md has the method. */
import { chancesIn, learnChances } from './chances.ts';
import { stepsOf, type GameRecord } from './records.ts';
import { dot, regress } from './regression.ts';
import { energyOf, isMain, type Entrant, type Roster } from './roster.ts';

export interface Effect {
  /** In shares of a game, with its standard error. */
  shift: number;
  error: number;
  /** For a legend or a battlefield, both are its games. */
  drawn: number;
  played: number;
}

const signOf = (seat: number): number => (seat === 0 ? 1 : -1);
const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** A game, as what the cards that stay on the table have to account for: seat 0's result less its expectation. */
interface Surprise {
  size: number;
  /** Entrants, each with its seat's sign. */
  present: [card: number, sign: number][];
}

const presentIn = (...lists: number[][]): Surprise['present'] =>
  lists.flatMap((list) =>
    list.flatMap((card, seat): Surprise['present'] => (card < 0 ? [] : [[card, signOf(seat)]])),
  );

/** How far legends, and battlefields, are taken to differ before any game is played. */
const SPREADS = { legend: 0.08, battlefield: 0.04 };
const RESULT_VARIANCE = 0.25;
const SWEEPS = 12;

/** A ridge regression of the surprises on who was present, solved one entrant at a time. */
function standingEffects(surprises: Surprise[], { distinct }: Roster): Effect[] {
  const seats = distinct.map((): { game: { left: number }; sign: number }[] => []);
  for (const { size, present } of surprises) {
    const game = { left: size };
    for (const [card, sign] of present)
      if (!present.some(([other, its]) => other === card && its !== sign)) seats[card]?.push({ game, sign });
  }
  const fits = seats.map((games, card) => {
    const spread = SPREADS[distinct[card]?.kind === 'legend' ? 'legend' : 'battlefield'];
    return { games, shift: 0, weight: games.length + RESULT_VARIANCE / spread ** 2 };
  });
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const fit of fits) {
      const pull = sumOf(fit.games.map(({ game, sign }) => game.left * sign + fit.shift));
      const change = pull / fit.weight - fit.shift;
      fit.shift += change;
      for (const { game, sign } of fit.games) game.left -= change * sign;
    }
  return fits.map(({ games: { length }, shift, weight }) => ({
    shift,
    error: Math.sqrt(RESULT_VARIANCE / weight),
    drawn: length,
    played: length,
  }));
}

/** Sums over a card's draws and plays. */
interface Measure {
  entrant: Entrant;
  drawn: number;
  played: number;
  /** How much better each game ended than it stood when the card was drawn. This is the whole effect, and noisy. */
  outcome: number;
  /** How much better the game stood just after each play. This is exact, and blind to what a card does later. */
  impact: number;
}

interface Course {
  record: GameRecord;
  chances: number[];
}

function measuresOf(courses: Course[], roster: Roster): { measures: Measure[]; variance: number } {
  // What the position does not show of how good a legend's decks are.
  const edges = standingEffects(
    courses.map(({ record, chances }) => {
      const odds = [...stepsOf(record.draws)].map(({ moment }) => chances[moment] ?? 0);
      return {
        size: 1 - record.winner - sumOf(odds) / (odds.length || 1),
        present: presentIn(record.legends),
      };
    }),
    roster,
  );
  const measures = roster.distinct.map((entrant) => ({
    entrant,
    drawn: 0,
    played: 0,
    outcome: 0,
    impact: 0,
  }));
  let [squares, draws] = [RESULT_VARIANCE, 1];
  for (const { record, chances } of courses) {
    const edge = sumOf(presentIn(record.legends).map(([card, sign]) => sign * (edges[card]?.shift ?? 0)));
    for (const { card, seat, moment } of stepsOf(record.draws)) {
      const [measure, chance = 0] = [measures[card], chances[moment]];
      if (!measure) continue;
      const gain = 1 - record.winner - chance - edge;
      measure.drawn++;
      measure.outcome += gain * signOf(seat);
      squares += gain ** 2;
      draws++;
    }
    const plays = [...stepsOf(record.plays)];
    for (const { card, seat, moment } of plays) {
      const [measure, after = 0, before = after] = [measures[card], chances[moment], chances[moment - 1]];
      if (!measure) continue;
      const together = plays.filter((other) => other.moment === moment && other.seat === seat).length;
      measure.played++;
      measure.impact += ((after - before) * signOf(seat)) / together;
    }
  }
  return { measures: measures.filter(({ drawn }) => drawn > 0), variance: squares / draws };
}

const DOMAINS = ['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order'] as const;
/** Dearer cards than this are too few to have a typical one of their own. */
const DEAREST = 10;

/** What makes two cards alike: type, cost and domain. */
function likenessOf({ kind, card }: Entrant): number[] {
  const energy = (Math.min(DEAREST, energyOf(card)) - 3) / 3;
  return [
    ...['unit', 'spell', 'gear'].map((each) => 3 * Number(kind === each)),
    energy,
    kind === 'unit' ? energy : 0,
    Math.min(4, card.cost?.power.length ?? 0),
    ...DOMAINS.map((domain) => Number(card.domains.includes(domain)) / 2),
  ];
}

/** Few official cards have more impact than this, so the first guess is least sure beyond it. */
const USUAL_IMPACT = 0.1;

/** How far a card's effect is taken to lie from the first guess, which has less to go on without a Might. */
const spreadOf = ({ kind }: Entrant, impact = 0): number =>
  (kind === 'unit' ? 0.013 : 0.018) + Math.max(0, Math.abs(impact) - USUAL_IMPACT) / 2;

/** The degrees of freedom of that distance. With so few, a card that the guess misses by far is believed. */
const TAILS = 4;
/** How large a coefficient is taken to be. */
const COEFFICIENT = 0.03;
const REFITS = 6;

interface Point {
  x: number[];
  y: number;
  /** The variance of its measurement, and the usual distance of the truth from the fit. */
  noise: number;
  usual: number;
}

/** A regression in which each point has its own noise, and a far one counts for less (Student's t). */
function fitOf<Each extends Point>(points: Each[]): (Each & { fitted: number; trust: number })[] {
  let fits = points.map((point) => ({ ...point, fitted: 0, trust: 0, spread: point.usual ** 2 }));
  for (let refit = 0; refit < REFITS; refit++) {
    const observations = fits.map(({ x, y, noise, spread }) => ({ x, y, weight: 1 / (noise + spread) }));
    const coefficients = regress(observations, points[0]?.x.length ?? 0, 1 / COEFFICIENT ** 2);
    fits = fits.map((fit) => {
      const fitted = dot(coefficients, fit.x);
      const trust = fit.spread / (fit.spread + fit.noise);
      const square = (trust * (fit.y - fitted)) ** 2 + trust * fit.noise;
      return { ...fit, fitted, trust, spread: (TAILS * fit.usual ** 2 + square) / (TAILS + 1) };
    });
  }
  return fits;
}

/** The first guess at an effect, which the games then correct: a share of the impact, and this for each Might. */
const GUESS = { impact: 0.5, might: 0.014 };
const MOST_MIGHT = 12;
/** The variance of the impact of one draw, as a share of that of its outcome. */
const IMPACT_NOISE = 0.05;

/** `worth` is the effect beside any other card, and not beside a typical one. */
function drawnEffects(courses: Course[], roster: Roster): Map<number, Effect & { worth: number }> {
  const { measures, variance } = measuresOf(courses, roster);
  const estimates = fitOf(
    measures.map(({ entrant, drawn, played, outcome, impact: total }) => {
      const impact = total / (drawn + 1);
      const might = entrant.kind === 'unit' ? Math.min(MOST_MIGHT, entrant.card.might ?? 0) - 3 : 0;
      const guess = GUESS.impact * impact + GUESS.might * might;
      const x = [...likenessOf(entrant), 3 * impact, Math.min(1, played / drawn)];
      return {
        entrant,
        drawn,
        played,
        guess,
        x,
        y: outcome / drawn - guess,
        noise: variance / drawn,
        usual: spreadOf(entrant, impact),
      };
    }),
  ).map(({ entrant, drawn, played, guess, y, noise, fitted, trust }) => ({
    entrant,
    drawn,
    played,
    x: likenessOf(entrant),
    y: guess + fitted + trust * (y - fitted),
    noise: IMPACT_NOISE * noise,
    usual: spreadOf(entrant),
    error: Math.sqrt(noise * (trust + IMPACT_NOISE * ((1 - trust) * GUESS.impact) ** 2)),
  }));
  return new Map(
    fitOf(estimates).map(({ entrant, drawn, played, y: worth, error, fitted: typical }) => [
      entrant.index,
      { shift: worth - typical, error, drawn, played, worth },
    ]),
  );
}

/** By the entrants' `index`. */
export function effectsOf(records: GameRecord[], roster: Roster): Effect[] {
  const weights = learnChances(records);
  const courses = records.map((record) => ({ record, chances: chancesIn(record, weights) }));
  const drawn = drawnEffects(courses, roster);
  const all = [...drawn.values()];
  const usual =
    sumOf(all.map((each) => each.worth * each.drawn)) / (sumOf(all.map((each) => each.drawn)) || 1);
  const luckOf = (card: number, seat: number): number =>
    ((drawn.get(card)?.worth ?? usual) - usual) * signOf(seat);
  // Not the chance at the first moment, by which a legend or a battlefield may have done its work.
  const firstOf = ({ movers: [first = 0] }: GameRecord): number => signOf(first);
  const lead =
    sumOf(records.map((record) => (0.5 - record.winner) * firstOf(record))) / (records.length || 1);
  // A legend gets no credit for the cards that it was played with.
  const surprises = records.map((record) => {
    const luck = [...stepsOf(record.draws)].map(({ card, seat }) => luckOf(card, seat));
    return {
      size: 0.5 - record.winner - lead * firstOf(record) - sumOf(luck) - sumOf(record.champions.map(luckOf)),
      present: presentIn(record.legends, record.battlefields),
    };
  });
  return standingEffects(surprises, roster).map((standing, index) => {
    const kind = roster.distinct[index]?.kind;
    return (kind && isMain(kind) && drawn.get(index)) || standing;
  });
}
