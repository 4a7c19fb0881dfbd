/** 383.3.d: which pending item is finalized next. */
import type { Option } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import type { ChainItem, Id, Scope } from '../state/state.ts';
import { ask, itemOf, objectOf } from '../state/game.ts';
import { NONE, adding } from '../state/lists.ts';
import { beginFinalizing } from './play.ts';
import { NOBODY } from '../state/state.ts';
import { adds } from '../traits/filing.ts';

/** What a trigger was set off by. */
function subjectIn({ events }: Scope): Id {
  let subject = NOBODY;
  for (const name in events) subject = events[name]?.[0]?.subject ?? NOBODY;
  return subject;
}

function triggerOption(game: Game, { object, scope }: ChainItem): Option & { kind: 'ability' } {
  const label = objectOf(game, object).ability?.keyword;
  const { self: source, card, node, key } = scope;
  const subject = subjectIn(scope);
  return label
    ? { kind: 'ability', source, subject, card, node, key, label }
    : { kind: 'ability', source, subject, card, node, key };
}

const areTwins = (one: ChainItem, other: ChainItem): boolean =>
  one.scope.key === other.scope.key && subjectIn(one.scope) === subjectIn(other.scope);

const isOptionFor = ({ scope }: ChainItem, option: Option): boolean =>
  option.kind === 'ability' && option.key === scope.key && option.subject === subjectIn(scope);

export function finalizeOldest(game: Game, oldest: ChainItem): void {
  const next = oldest.batch === 0 || game.state.chain.length === 1 ? oldest : nextOfBatch(game, oldest);
  if (!next) return;
  next.batch = 0;
  beginFinalizing(game, next);
}

/** 383.3.d: a player orders their simultaneous triggers. Exact twins need no ordering. */
function nextOfBatch(game: Game, oldest: ChainItem): ChainItem | undefined {
  const { state } = game;
  const { controller } = objectOf(game, oldest.object);
  let peers: ChainItem[] = NONE;
  for (const item of state.chain)
    if (item.pending && item.batch === oldest.batch && objectOf(game, item.object).controller === controller)
      peers = adding(peers, item);
  if (peers.length < 2) return oldest;
  const options: Option[] = [];
  for (const item of peers)
    if (!options.some((option) => isOptionFor(item, option)))
      options.push(triggerOption(game, peers.findLast((twin) => areTwins(item, twin)) ?? item));
  const option = ask(game, { kind: 'triggerOrder', player: controller, options });
  if (!option) return undefined;
  const next = peers.find((item) => isOptionFor(item, option)) ?? oldest;
  if (next === oldest) return next;
  const others = state.chain.filter((item) => item !== next);
  state.chain = others.toSpliced(others.indexOf(oldest), 0, next);
  return next;
}

const isAddTrigger = (item: ChainItem | undefined): boolean =>
  item?.kind === 'triggered' && adds(item.script.effects);

/** 430.2: a triggered Add ability waits for nothing but another. Whatever is under way pauses. */
export function finalizeAddTrigger(game: Game): boolean {
  const { chain, frames, needsCleanup, answer } = game.state;
  const item = needsCleanup && !answer ? chain.find((one) => one.pending && isAddTrigger(one)) : undefined;
  if (
    !item ||
    frames.some(
      (frame) =>
        (frame.kind === 'finalize' || frame.kind === 'resolve') && isAddTrigger(itemOf(game, frame.item)),
    )
  )
    return false;
  item.batch = 0;
  beginFinalizing(game, item);
  return true;
}
