/** What each card adds to the chance of winning, over a typical card like it. docs/playtesting.md has the method. */
import { gainsIn, learnChances } from './chances.ts';
import { stepsOf, type GameRecord } from './records.ts';
import { dot, regress, sumOf } from './regression.ts';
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
  /** How much better each game went on than it stood when the card was drawn. */
  outcome: number;
}

function measuresOf(records: GameRecord[], roster: Roster): { measures: Measure[]; variance: number } {
  const weights = learnChances(records);
  const courses = records.map((record) => {
    const gains = gainsIn(record, weights);
    const draws = [...stepsOf(record.draws)].map(({ card, seat, moment }) => ({
      card,
      seat,
      gain: gains[moment] ?? 0,
    }));
    return { record, draws };
  });
  // What the position does not show of how good a legend's decks are.
  const edges = standingEffects(
    courses.map(({ record, draws }) => ({
      size: sumOf(draws.map(({ gain }) => gain)) / (draws.length || 1),
      present: presentIn(record.legends),
    })),
    roster,
  );
  const measures = roster.distinct.map((entrant) => ({ entrant, drawn: 0, played: 0, outcome: 0 }));
  let [squares, count] = [RESULT_VARIANCE, 1];
  for (const { record, draws } of courses) {
    const edge = sumOf(presentIn(record.legends).map(([card, sign]) => sign * (edges[card]?.shift ?? 0)));
    for (const { card, seat, gain } of draws) {
      const measure = measures[card];
      if (!measure) continue;
      measure.drawn++;
      measure.outcome += (gain - edge) * signOf(seat);
      squares += (gain - edge) ** 2;
      count++;
    }
    for (const { card } of stepsOf(record.plays)) {
      const measure = measures[card];
      if (measure) measure.played++;
    }
  }
  return { measures: measures.filter(({ drawn }) => drawn > 0), variance: squares / count };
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

/** How far a card's effect usually lies from that of a typical one. */
const USUAL = 0.02;
/** The degrees of freedom of that distance. With so few, an outlier hardly moves what is typical. */
const TAILS = 4;
/** How large a coefficient is taken to be. */
const COEFFICIENT = 0.03;
const REFITS = 6;

interface Point {
  x: number[];
  y: number;
  /** The variance of its measurement. */
  noise: number;
}

/** A regression in which each point has its own noise, and a far one counts for less (Student's t). */
function fitOf<Each extends Point>(points: Each[]): (Each & { fitted: number; trust: number })[] {
  let fits = points.map((point) => ({ ...point, fitted: 0, trust: 0, spread: USUAL ** 2 }));
  for (let refit = 0; refit < REFITS; refit++) {
    const observations = fits.map(({ x, y, noise, spread }) => ({ x, y, weight: 1 / (noise + spread) }));
    const coefficients = regress(observations, points[0]?.x.length ?? 0, 1 / COEFFICIENT ** 2);
    fits = fits.map((fit) => {
      const fitted = dot(coefficients, fit.x);
      const trust = fit.spread / (fit.spread + fit.noise);
      const square = (trust * (fit.y - fitted)) ** 2 + trust * fit.noise;
      return { ...fit, fitted, trust, spread: (TAILS * USUAL ** 2 + square) / (TAILS + 1) };
    });
  }
  return fits;
}

/** `worth` is the likely effect beside any other card, and not beside a typical one. */
function drawnEffects(records: GameRecord[], roster: Roster): Map<number, Effect & { worth: number }> {
  const { measures, variance } = measuresOf(records, roster);
  const points = measures.map((measure) => ({
    ...measure,
    x: likenessOf(measure.entrant),
    y: measure.outcome / measure.drawn,
    noise: variance / measure.drawn,
  }));
  return new Map(
    fitOf(points).map(({ entrant, drawn, played, y, noise, fitted, trust }) => [
      entrant.index,
      { shift: y - fitted, error: Math.sqrt(noise), drawn, played, worth: fitted + trust * (y - fitted) },
    ]),
  );
}

/** By the entrants' `index`. */
export function effectsOf(records: GameRecord[], roster: Roster): Effect[] {
  const drawn = drawnEffects(records, roster);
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
