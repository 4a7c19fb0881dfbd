/** Plays the games of a series by their numbers. It holds the rules and the bots, and no compiler. */
import { playGame, type Series } from '../../runtime/index.ts';

let versions: Series[] = [];

/** The versions come first, and are answered with no results. Each number is then played in every version. */
self.onmessage = ({ data }: MessageEvent<Series[] | number>): void => {
  if (typeof data !== 'number') versions = data;
  self.postMessage(typeof data === 'number' ? versions.map((series) => playGame(series, data)) : []);
};
