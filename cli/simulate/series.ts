/** From options and decks to a series that can be played, and its replays to files. */
import { join } from 'node:path';
import type { Compilation } from '../../compiler/index.ts';
import {
  DEFAULT_BOT,
  MODES,
  warningsOf,
  type Deck,
  type GameResult,
  type Library,
  type Series,
  type TextOf,
} from '../../runtime/index.ts';
import { EXIT, Failure, messageOf } from '../failure.ts';
import { writeUnderFreeName } from '../files.ts';
import { remark } from '../terminal.ts';
import type { SeriesOptions } from './options.ts';

const MOST_DECKS = 32;

/** An illegal deck is played all the same, with warnings, if a game can be set up with it. */
export function seriesOf(library: Library, decks: Deck[], options: SeriesOptions): Series {
  const { mode, seed, iterations, bot: bots = [DEFAULT_BOT], saveAll = false } = options;
  const { players } = MODES[mode];
  if (bots.length > players)
    throw new Failure(`${mode} has ${players} seats, so give at most ${players} bots`);
  if (decks.length > MOST_DECKS)
    throw new Failure(`a round robin takes at most ${MOST_DECKS} decks, not ${decks.length}`);
  const series = { library, decks, bots, iterations, mode, seed, saveAll };
  for (const warning of warningsOf(series)) remark(`warning: ${warning}`);
  const homeless = decks.find(({ battlefields }) => battlefields.length === 0);
  if (homeless)
    throw new Failure(`no game can be set up with "${homeless.name}": it has no battlefield`, EXIT.faulty);
  return series;
}

export function textsOf({ findCard }: Compilation): TextOf {
  return (card, node) => {
    const part = findCard(card)?.card.texts.find(({ spans }) => spans.has(node));
    const span = part?.spans.get(node);
    return span && part?.text.slice(span.start, span.end).replace(/\s+/g, ' ');
  };
}

/** Returns where it went. A replay that cannot be written does not stop the series. */
export function saveReplay(
  { number, replay }: GameResult,
  { replays, seed }: SeriesOptions,
  suffix = '',
): string | undefined {
  if (!replay) return undefined;
  try {
    return writeUnderFreeName(
      join(replays, `seed-${seed}-game-${number}${suffix}.json`),
      `${JSON.stringify(replay)}\n`,
    );
  } catch (error) {
    remark(`warning: ${messageOf(error)}`);
    return undefined;
  }
}
