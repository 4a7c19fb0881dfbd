/** 358.5: taking back a play that cannot be finished. */
import type { Game } from './game.ts';
import { emptyCache } from './cache.ts';
import { cloneState } from './clone.ts';
import { eventWith } from './copies.ts';
import { effectEvent } from './events.ts';
import { itemOf } from './game.ts';
import { NOBODY } from './state.ts';
import { reinstate, retire } from './zones.ts';

/** Returns to the state kept by `guard`. The objects made since stay on record, so the log can name them. */
function rollBack(game: Game): void {
  const { rollback, objects, clock } = game.state;
  if (!rollback) return;
  game.state = cloneState(rollback);
  game.state.clock = clock;
  for (const object of objects.slice(rollback.objects.length)) {
    game.state.objects.push({ ...object, gone: { next: NOBODY, root: NOBODY, known: null } });
  }
  game.cache = emptyCache();
}

/** Gives up the innermost play, payment or standard move. */
export function abandon(game: Game): void {
  const innermost = (): number =>
    game.state.frames.findLastIndex(({ kind }) => kind === 'finalize' || kind === 'pay' || kind === 'movers');
  const guarded = game.state.frames[innermost()];
  if (guarded && 'guarded' in guarded && guarded.guarded) rollBack(game);
  const { state } = game;
  const [frame] = state.frames.splice(innermost());
  if (frame?.kind !== 'finalize') return;
  state.scopes.length = frame.scope;
  const item = itemOf(game, frame.item);
  if (!item) return;
  game.log.push(
    eventWith(effectEvent(game, item.scope, item.scope.node, 'undo', item.object), { player: frame.payer }),
  );
  retire(game, item.object, item.cause, NOBODY, null);
  if (item.origin !== NOBODY) reinstate(game, item.origin);
  state.needsCleanup = true;
  if (item.discretionary && state.chain.length === 0) state.opener = null;
}
