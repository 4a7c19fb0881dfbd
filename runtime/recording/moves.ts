/** Answers in a form that outlives an edit of the cards: by what was picked, not by its place in a list. */
import {
  answer,
  concede,
  decisionOf,
  makeFreeMove,
  objectionTo,
  type Decision,
  type FreeMove,
  type Game,
  type Option,
} from '../game/index.ts';
import { describeFreeMove, freeKey, freeMoveIn, isFree } from './free-moves.ts';
import { isOpen, labelFor, nameOf } from './wording.ts';

export interface Move {
  player: number;
  key: string;
  /** As its own player would say it, so it may name a card that is hidden from the others. */
  label: string;
  /** What it answered: the card that asked, the newest chain item, or a showdown. It answers nothing else. */
  occasion?: string | undefined;
  /** Nobody clicked it: a bot made it, or it is a further pass of one "resolve". */
  automatic?: boolean | undefined;
}

export const PASS = 'action|pass';
export const END_TURN = 'action|end';

/** 650: it answers no question, and may come at any time. */
export const concessionOf = (player: number): Move => ({
  player,
  key: `concede|${player}`,
  label: 'Concede',
});

const isConcession = ({ key, player }: Move): boolean => key === concessionOf(player).key;

/** What is waiting for everybody to pass, the next to end last. */
function awaitingPasses({ state }: Game): string[] {
  const items = state.chain.map(({ object, kind }) => `${kind}|${state.objects[object]?.card}`);
  return state.showdown ? ['showdown', ...items] : items;
}

const occasionOf = (game: Game, { kind, card }: Decision): string =>
  (kind === 'action' ? awaitingPasses(game).at(-1) : card) ?? '';

const passKey = (game: Game): string => (isOpen(game) ? END_TURN : PASS);

/** An object is known by its card, and by how many of that card came into the game before it did. */
export function identities({ state }: Game): Map<number, string> {
  const known = new Map<number, string>();
  const counts = new Map<string, number>();
  state.objects.forEach(({ id, card, ability, gone }, index) => {
    if (id !== index) return;
    const name = ability ? `${card}*` : card;
    const count = counts.get(name) ?? 0;
    if (!known.has(id)) counts.set(name, count + 1);
    const identity = known.get(id) ?? `${name}#${count}`;
    known.set(id, identity);
    if (gone && gone.next > id) known.set(gone.next, identity);
  });
  return known;
}

function partsOf(option: Option, identify: (id: number) => string): (string | number | undefined)[] {
  switch (option.kind) {
    case 'play':
      return [identify(option.card), option.label];
    case 'activate':
      return [identify(option.source), option.index];
    case 'move':
      return [identify(option.to)];
    case 'hide':
      return [identify(option.card), identify(option.at)];
    case 'thing':
      return [identify(option.id)];
    case 'ability':
      return [identify(option.source), identify(option.subject), option.card, option.label];
    case 'number':
      return [option.value];
    case 'word':
      return [option.word];
    default:
      return [];
  }
}

function keysFor(game: Game, decision: Decision): string[] {
  const known = identities(game);
  const twins = new Map<string, number>();
  return decision.options.map((option) => {
    if (option.kind === 'pass') return passKey(game);
    const key = [decision.kind, option.kind, ...partsOf(option, (id) => known.get(id) ?? `${id}`)].join('|');
    const earlier = twins.get(key) ?? 0;
    twins.set(key, earlier + 1);
    return key + '+'.repeat(earlier);
  });
}

const moveOf = (game: Game, decision: Decision, option: Option, key = ''): Move => ({
  player: decision.player,
  key,
  label: labelFor(game, decision, option),
  occasion: occasionOf(game, decision),
});

/** One move for each option, in order. */
export function movesFor(game: Game, decision: Decision): Move[] {
  const keys = keysFor(game, decision);
  return decision.options.map((option, index) => moveOf(game, decision, option, keys[index]));
}

/** A loop is thousands of passes, so a pass is made and found without naming every other option. */
export function moveAt(game: Game, decision: Decision, index: number): Move | undefined {
  const option = decision.options[index];
  if (!option) return undefined;
  return moveOf(
    game,
    decision,
    option,
    option.kind === 'pass' ? passKey(game) : keysFor(game, decision)[index],
  );
}

/** A free move belongs to the line by hand that it carried out, if it was made for one. */
const freeOccasion = (decision: Decision | null): string =>
  (decision?.kind === 'byHand' && decision.card) || '';

export const recordFreeMove = (game: Game, free: FreeMove): Move => ({
  player: free.by,
  key: freeKey(free, identities(game)),
  label: describeFreeMove(game, free, (id) => nameOf(game, id)),
  occasion: freeOccasion(decisionOf(game)),
});

/** The free move that was recorded, if it can be made now. */
export function freeMoveOf(game: Game, move: Move): FreeMove | undefined {
  if (!isFree(move) || (move.occasion ?? '') !== freeOccasion(decisionOf(game))) return undefined;
  const free = freeMoveIn(move.key, identities(game));
  return free?.by === move.player && objectionTo(game, free) === undefined ? free : undefined;
}

/** The index of a move among the options, or -1. */
function indexOf(game: Game, decision: Decision, move: Move): number {
  const occasion = occasionOf(game, decision);
  if (decision.player !== move.player || (move.occasion ?? occasion) !== occasion) return -1;
  if (move.key === passKey(game)) return decision.options.findIndex(({ kind }) => kind === 'pass');
  return keysFor(game, decision).indexOf(move.key);
}

/** Whether a player's own play, move or hide is still being made. */
export const isUnderWay = ({ state }: Game): boolean =>
  state.chain.some((item) => item.pending && item.discretionary) ||
  state.frames.some((frame) => frame.kind === 'movers' || frame.kind === 'hide');

/** Answers, and then pays for whatever the player has just agreed to. */
export function takeOption(game: Game, index: number): void {
  const agreed = decisionOf(game)?.options[index]?.kind === 'yes';
  answer(game, index);
  for (let first = true; ; first = false) {
    const payment = decisionOf(game)?.options.findIndex(({ kind }) => kind === 'pay') ?? -1;
    if (payment < 0 || !((agreed && first) || isUnderWay(game))) return;
    answer(game, payment);
  }
}

/** Whether a recorded pick was made by the game itself, because an edit has left no other to make. */
function wasForced(game: Game, move: Move, since: number): boolean {
  const known = identities(game);
  return game.log
    .slice(since)
    .some(({ type, subject }) => type === 'choose' && move.key === `target|thing|${known.get(subject)}`);
}

/** Whether a pass was for something that an edit has taken away. */
function isMoot(game: Game, { key, occasion }: Move): boolean {
  if (key !== PASS || decisionOf(game)?.kind !== 'action') return false;
  const waiting = awaitingPasses(game);
  return occasion === undefined ? waiting.length === 0 : !waiting.includes(occasion);
}

export interface Followed {
  made: Move[];
  /** The index of the first move that is not legal, if there is one. */
  refused: number | undefined;
}

/**
 * Makes recorded moves, each only as an answer to what it answered then. `make` gives the game its answer,
 * `makeFree` a free move, and `giveUp` a concession.
 */
export function followMoves(
  game: Game,
  moves: Move[],
  make: (decision: Decision, index: number, count: number) => void = (_, index) => takeOption(game, index),
  makeFree: (free: FreeMove, count: number) => void = (free) => void makeFreeMove(game, free),
  giveUp: (player: number, count: number) => void = (player) => void concede(game, player),
): Followed {
  const made: Move[] = [];
  let since = 0;
  for (const [count, move] of moves.entries()) {
    if (isConcession(move)) {
      if (game.state.outcome || game.state.players[move.player]?.removed !== false)
        return { made, refused: count };
      since = game.log.length;
      made.push(move);
      giveUp(move.player, count);
      continue;
    }
    if (isFree(move)) {
      const free = freeMoveOf(game, move);
      if (!free) return { made, refused: count };
      since = game.log.length;
      made.push(move);
      makeFree(free, count);
      continue;
    }
    const decision = decisionOf(game);
    const index = decision ? indexOf(game, decision, move) : -1;
    if (!decision || index < 0) {
      if (isMoot(game, move) || wasForced(game, move, since)) continue;
      return { made, refused: count };
    }
    since = game.log.length;
    made.push(move);
    make(decision, index, count);
  }
  return { made, refused: undefined };
}
