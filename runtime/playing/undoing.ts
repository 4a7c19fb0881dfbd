/** 358.5: taking back a play that cannot be finished. */
import type { Frame } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { emptyCache } from '../state/cache.ts';
import { cloneState } from '../state/clone.ts';
import { copyObject } from '../state/records.ts';
import { effectEvent } from '../actions/events.ts';
import { itemOf } from '../state/game.ts';
import { NOBODY } from '../state/state.ts';
import { reinstate, retire } from '../actions/zones.ts';
import { RULE } from '../abilities/rule-numbers.ts';

/** The rule of a play that is taken back because something else happened in its place. */
export const REPLACED = RULE.replaced;

/** Returns to the state kept by `guard`. The objects made since stay on record, so the log can name them. */
function rollBack(game: Game): void {
  const { rollback, objects, clock } = game.state;
  if (!rollback) return;
  game.state = cloneState(rollback);
  game.state.clock = clock;
  for (const object of objects.slice(rollback.objects.length)) {
    const record = copyObject(object);
    record.gone = { next: NOBODY, root: NOBODY, known: null };
    game.state.objects.push(record);
  }
  game.cache = emptyCache();
}

const canBeGivenUp = ({ kind }: Frame): boolean => kind === 'finalize' || kind === 'pay' || kind === 'movers';
const innermost = ({ state }: Game): number => state.frames.findLastIndex(canBeGivenUp);

/** Gives up the innermost play, payment or standard move. */
export function abandon(game: Game): void {
  const guarded = game.state.frames[innermost(game)];
  if ((guarded?.kind === 'finalize' || guarded?.kind === 'pay') && guarded.guarded) rollBack(game);
  const { state } = game;
  const depth = innermost(game);
  const frame = state.frames.at(depth);
  do state.frames.pop();
  while (depth >= 0 && state.frames.length > depth);
  if (frame?.kind !== 'finalize') return;
  while (state.scopes.length > frame.scope) state.scopes.pop();
  const item = itemOf(game, frame.item);
  if (!item) return;
  const event = effectEvent(game, item.scope, item.scope.node, 'undo', item.object);
  event.player = frame.payer;
  if (item.terms.isReplaced) event.rule = REPLACED;
  game.log.push(event);
  retire(game, item.object, item.cause, NOBODY, null);
  if (item.origin !== NOBODY) reinstate(game, item.origin);
  state.needsCleanup = true;
  if (item.discretionary && state.chain.length === 0) state.opener = null;
}
