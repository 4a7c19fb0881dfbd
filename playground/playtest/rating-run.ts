/** Starts a rating of the open set or of one card, and keeps what each round shows. */
import { gamesToRate, rateCards, type Rating } from '../../runtime/index.ts';
import { EXAMPLE } from '../learn/example.ts';
import { tests } from '../shell/engines.ts';
import { messageOf, now, watch } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import { isRated, keepRatings } from './ratings.ts';
import { PACE } from './runs.ts';
import type { RatingState } from './state.ts';
import { startWorkers } from './workers.ts';

let latest = Promise.resolve();

/** Without `card`, the whole set. It stops the rating of another single card, and leaves any other to go on. */
export async function rate(card?: string): Promise<void> {
  const run = now().playtest.rating;
  if (run?.card !== undefined && run.card !== card) {
    run.cancel?.();
    await latest;
  }
  if (!now().playtest.rating?.cancel) await (latest = conduct(card));
}

async function conduct(card: string | undefined): Promise<void> {
  const { space, playtest } = now();
  const { workers, bot, seed } = playtest.plan;
  const stopper = new AbortController();
  const cancel = (): void => stopper.abort();
  let state: RatingState = { card, wanted: 0, played: 0, seconds: 0, cancel };
  let [start, drawn] = [performance.now(), 0];
  const draw = (change: Partial<RatingState>): void => {
    drawn = performance.now();
    state = { ...state, seconds: (drawn - start) / 1000, ...change };
    changeRating(space.id, state);
  };
  const unwatch = watch((each) => [each.space.id], cancel);
  draw({});
  try {
    const cards = card === undefined ? undefined : [card];
    const { library, behaviours, words } = await tests('prepareRating', EXAMPLE.files, cards ?? []);
    const set = [...behaviours.keys()];
    const keep = (result: Rating): void => {
      const kept = result.cards.map(({ name, verdict, shift, reason }) => ({
        name,
        verdict,
        shift,
        reason,
        games: result.games,
        behaviour: behaviours.get(name) ?? '',
      }));
      keepRatings(space.id, kept);
    };
    const games = playtest.ratingGames ?? gamesToRate((cards ?? set).length);
    start = performance.now();
    draw({ wanted: games });
    const { rating, interrupted, replayOf } = await rateCards(
      { library, set, cards, bot, seed, games, textOf: (name, node) => words.get(name)?.get(node) },
      { workers, startWorkers, signal: stopper.signal },
      (played, soFar) => {
        if (soFar) keep(soFar);
        if (soFar || performance.now() - drawn > PACE) draw({ played, ...(soFar && { result: soFar }) });
      },
    );
    if (rating.games > 0 || !interrupted) keep(rating);
    draw({ played: rating.games, result: rating, interrupted, replayOf, cancel: undefined });
  } catch (error) {
    draw({ cancel: undefined, error: messageOf(error) });
  } finally {
    unwatch();
  }
}

/** A run belongs to the set that it began with. */
function changeRating(id: string, rating: RatingState): void {
  if (now().space.id === id) changePlaytest({ rating });
}

/** Rates the card, unless its latest rating still holds. */
export async function answerFor(card: string): Promise<void> {
  if (!(await isRated(card))) await rate(card);
}
