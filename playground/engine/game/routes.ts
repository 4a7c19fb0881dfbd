/** Where each card can be put down, and the answers that putting it there gives. */
import {
  baseOf,
  deadEnds,
  decisionOf,
  eventsOf,
  forkGame,
  movesFor,
  objectOf,
  takeOption,
  traitsOf,
  view,
  type Decision,
  type Game,
  type Move,
  type Option,
} from '../../../runtime/index.ts';

export interface Route {
  piece: number;
  /** A base, a battlefield, or the first target of a spell. */
  to: number;
  label: string;
  /** All but the first are automatic, so that one Undo takes them back. */
  moves: Move[];
}

/** The things that a question offers, each with the move that picks it. */
function picksOf(game: Game, decision: Decision): { id: number; move: Move }[] {
  const moves = movesFor(game, decision);
  return decision.options.flatMap((option, index) => {
    const move = moves[index];
    return move && option.kind === 'thing' ? { id: option.id, move } : [];
  });
}

const following = (move: Move): Move => ({ ...move, automatic: true });

/** The question of who else moves is left open, since units that arrive together fight together. */
function moveRoutes(game: Game, after: Game, to: number, move: Move): Route[] {
  const next = decisionOf(after);
  const route = (piece: number, ...more: Move[]): Route => ({
    piece,
    to,
    label: 'Move here',
    moves: [move, ...more],
  });
  if (next?.kind === 'movers' && !next.picked?.length)
    return picksOf(after, next).map((pick) => route(pick.id, following(pick.move)));
  // The only unit that can go is not asked for.
  const only = eventsOf(after, move.player, game.log.length).find(({ type }) => type === 'move');
  return only ? [route(only.subject)] : [];
}

/** It looks only as far as the card's own location or first target, so it tells nothing of what is hidden. */
function playRoutes(game: Game, after: Game, option: Option & { kind: 'play' }, move: Move): Route[] {
  const next = decisionOf(after);
  const label = option.label ? `Play here [${option.label}]` : 'Play here';
  const route = (to: number, ...more: Move[]): Route => ({
    piece: option.card,
    to,
    label,
    moves: [move, ...more],
  });
  const isSpell = traitsOf(game, option.card).types.includes('spell');
  const { face, zone, at } = objectOf(game, option.card);
  const isOwn = next?.player === move.player && next.card === face;
  if (isOwn && next.kind === (isSpell ? 'target' : 'location'))
    return picksOf(after, next).map((pick) => route(pick.id, following(pick.move)));
  const base = baseOf(move.player);
  if (!isSpell) {
    const entry = eventsOf(after, move.player, game.log.length).find(({ type }) => type === 'enter');
    return [route(entry && entry.at >= 0 ? entry.at : zone === 'facedown' ? at : base)];
  }
  const { chain, battlefields } = view(after, move.player);
  const targets = chain.findLast(({ kind, name }) => kind === 'card' && name === face)?.targets ?? [];
  const places = targets.length > 0 ? targets : [base, ...battlefields.map(({ id }) => id)];
  return [...new Set(places)].map((to) => route(to));
}

export function routesOf(game: Game, decision: Decision): Route[] {
  const { kind, subject: to = -1, options } = decision;
  if (kind === 'movers')
    return picksOf(game, decision).map(({ id, move }) => ({
      piece: id,
      to,
      label: 'Move here',
      moves: [move],
    }));
  if (kind !== 'action') return [];
  const moves = movesFor(game, decision);
  return options.flatMap((option, index): Route[] => {
    const move = moves[index];
    if (!move || deadEnds(game).includes(index)) return [];
    if (option.kind === 'hide')
      return [{ piece: option.card, to: option.at, label: 'Hide here', moves: [move] }];
    if (option.kind !== 'play' && option.kind !== 'move') return [];
    const after = forkGame(game);
    takeOption(after, index);
    return option.kind === 'play'
      ? playRoutes(game, after, option, move)
      : moveRoutes(game, after, option.to, move);
  });
}
