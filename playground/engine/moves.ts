/** Answers in a form that outlives an edit of the cards: by what was picked, not by its place in a list. */
import { answer, decisionOf, type Decision, type Game, type Option } from '../../runtime/index.ts';
import { labelFor } from './wording.ts';

export interface Move {
  player: number;
  key: string;
  label: string;
  /** Nobody clicked it: a bot made it, or it is a further pass of one "resolve". */
  automatic?: boolean | undefined;
}

export const PASS = 'action|pass';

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

/** One move for each option, in order. */
export function movesFor(game: Game, decision: Decision): Move[] {
  const known = identities(game);
  const twins = new Map<string, number>();
  return decision.options.map((option) => {
    const key = [decision.kind, option.kind, ...partsOf(option, (id) => known.get(id) ?? `${id}`)].join('|');
    const earlier = twins.get(key) ?? 0;
    twins.set(key, earlier + 1);
    return {
      player: decision.player,
      key: key + '+'.repeat(earlier),
      label: labelFor(game, decision, option),
    };
  });
}

/** A loop is thousands of passes, so a pass is made and found without naming every other option. */
export function moveAt(game: Game, decision: Decision, index: number): Move | undefined {
  const option = decision.options[index];
  if (option?.kind !== 'pass') return movesFor(game, decision)[index];
  return { player: decision.player, key: PASS, label: labelFor(game, decision, option) };
}

/** The index of a move among the pending options, or -1. */
export function indexOf(game: Game, move: Move): number {
  const decision = decisionOf(game);
  if (decision?.player !== move.player) return -1;
  if (move.key === PASS) return decision.options.findIndex(({ kind }) => kind === 'pass');
  return movesFor(game, decision).findIndex(({ key }) => key === move.key);
}

/** Whether a player's own play, move or hide is still being made. */
export const isUnderWay = ({ state }: Game): boolean =>
  state.chain.some((item) => item.pending && item.discretionary) ||
  state.frames.some((frame) => frame.kind === 'movers' || frame.kind === 'hide');

/** Answers, and then pays for whatever the player has just agreed to. */
export function take(game: Game, index: number): void {
  const agreed = decisionOf(game)?.options[index]?.kind === 'yes';
  answer(game, index);
  for (let first = true; ; first = false) {
    const payment = decisionOf(game)?.options.findIndex(({ kind }) => kind === 'pay') ?? -1;
    if (payment < 0 || !((agreed && first) || isUnderWay(game))) return;
    answer(game, payment);
  }
}

/** Whether a recorded pick was made by the game itself, because an edit has left no other to make. */
export function wasForced(game: Game, move: Move, since: number): boolean {
  const known = identities(game);
  return game.log
    .slice(since)
    .some(({ type, subject }) => type === 'choose' && move.key === `target|thing|${known.get(subject)}`);
}
