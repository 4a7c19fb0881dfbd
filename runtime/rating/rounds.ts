/** Plays a rating in rounds. Each is steered by all the games before it, so neither cores nor clock change a game. */
import type { Replay } from '../game/index.ts';
import type { Deal } from '../playtest/series.ts';
import { playSeries, type Schedule, type SeriesRun, type Workers } from '../playtest/scheduler.ts';
import {
  addResult,
  dealOf,
  exampleOf,
  ratingOf,
  studyOf,
  type Demands,
  type Rating,
  type RatingPlan,
} from './study.ts';

/** Every game is kept until the end, at about 8 KB. */
export const MOST_RATING_GAMES = 30_000;
const [GAMES_A_CARD, LEAST_GAMES] = [36, 800];

export const gamesToRate = (cards: number): number =>
  Math.min(MOST_RATING_GAMES, Math.max(LEAST_GAMES, GAMES_A_CARD * cards));

/** The first is short, for an early answer. */
const [FIRST_ROUND, ROUNDS] = [100, 16];

export interface RatingRun extends SeriesRun {
  rating: Rating;
  /** A game that a card was in, and won. */
  replayOf: (card: string) => Replay | undefined;
}

/** Called after each game. At the end of each round but the last, it is given the rating so far. */
export type RatingProgress = (played: number, soFar?: Rating) => void;

/** A run that `signal` ends gives the rating of its games so far. It rejects if the cards make no deck. */
export async function rateCards(
  plan: RatingPlan,
  schedule: Omit<Schedule, 'games' | 'deal'>,
  report: RatingProgress = () => {},
): Promise<RatingRun> {
  const study = studyOf(plan);
  const games =
    study.builder.homes.size === 0 ? 0 : (plan.games ?? gamesToRate((plan.cards ?? plan.set).length));
  // The workers outlast a round, since a new one is slow for its first hundred games.
  let pool: Workers | undefined;
  const startWorkers: Schedule['startWorkers'] = (versions, count) => {
    pool ??= schedule.startWorkers(versions, count);
    return { play: pool.play, stop: () => {} };
  };
  let [played, seconds] = [0, 0];
  let demands: Demands = [];
  try {
    for (;;) {
      const [before, steering] = [played, demands];
      const size = Math.min(
        games - before,
        Math.max(FIRST_ROUND, Math.min(before, Math.ceil(games / ROUNDS))),
      );
      const deals: Deal[] = [];
      const deal = (number: number): Deal => (deals[number] ??= dealOf(study, before + number, steering));
      const round = await playSeries(
        [study.series],
        { ...schedule, startWorkers, games: size, deal },
        (results) => {
          for (const result of results) addResult(study, deal(result.number), result);
          report(++played);
        },
      );
      seconds += round.seconds;
      const found = ratingOf(study);
      if (round.interrupted || played === games) {
        const { interrupted } = round;
        return { rating: found.rating, seconds, interrupted, replayOf: (card) => exampleOf(study, card) };
      }
      demands = found.demands;
      report(played, found.rating);
    }
  } finally {
    await pool?.stop();
  }
}
