/** Plays the games of a series by their numbers. It holds the rules and the bots, and no compiler. */
import { playBatch, type Deal, type Series } from '../../runtime/index.ts';

/** The versions come first, and get no answer. */
export type GamesRequest = { versions: Series[] } | { numbers: number[]; deals: Deal[] | undefined };

let versions: Series[] = [];

self.onmessage = ({ data }: MessageEvent<GamesRequest>): void => {
  if ('versions' in data) versions = data.versions;
  else self.postMessage(playBatch(versions, data.numbers, data.deals));
};
