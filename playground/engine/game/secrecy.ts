/** What those at the page may know: every hand but a bot's. Where bots play alone, everything is open. */
import { canSee, labelFor, nameOf, standingsOf, type Decision, type Game } from '../../../runtime/index.ts';

export function viewersOf(game: Game, bots: number[]): number[] {
  const everyone = standingsOf(game).map((_, player) => player);
  const humans = everyone.filter((player) => !bots.includes(player));
  return humans.length > 0 ? humans : everyone;
}

const isSeen = (game: Game, id: number, viewers: number[]): boolean =>
  viewers.some((viewer) => canSee(game, id, viewer));

/** An answer that is about to be given, without the name of any card that stays hidden from the viewers. */
export function openLabelFor(game: Game, decision: Decision, index: number, viewers: number[]): string {
  const option = decision.options[index];
  if (!option) return '';
  if (!viewers.includes(decision.player)) {
    if (decision.kind === 'battlefield') return 'A battlefield';
    if (option.kind === 'hide' && !isSeen(game, option.card, viewers))
      return `Hide a card at ${nameOf(game, option.at)}`;
    if (option.kind === 'thing' && !isSeen(game, option.id, viewers)) return 'A hidden card';
  }
  return labelFor(game, decision, option, viewers);
}

/** A bot's question as the viewers hear it: with no options, and without its card while that is hidden. */
export function overheard(game: Game, decision: Decision, viewers: number[]): Decision {
  const { source = -1, picked = [] } = decision;
  return {
    ...decision,
    options: [],
    picked: picked.filter((id) => isSeen(game, id, viewers)),
    ...(source >= 0 &&
      !isSeen(game, source, viewers) && {
        card: undefined,
        node: undefined,
        ...(decision.kind === 'byHand' && { label: undefined }),
      }),
  };
}
