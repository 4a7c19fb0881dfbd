/** A decision in whole sentences, made from the abilities that ask it. */
import { playerName, promptFor, type Decision, type Game } from '../../../runtime/index.ts';
import { wordingOf } from './abilities.ts';
import { hearingOf, sentences } from './hearing.ts';
import { offerOf, type Offer } from './offers.ts';

export type { Offer };

export interface Worded {
  prompt: string;
  /** Why it is asked, and what follows from it. */
  detail: string;
  /** The card that asks, or that may be responded to. */
  card: string | undefined;
  /** One for each option, in order. */
  offers: Offer[];
}

export function wordQuestion(game: Game, decision: Decision): Worded {
  // A question that is only overheard has no options, and what lies behind it may be secret.
  if (decision.options.length === 0)
    return { prompt: `${promptFor(game, decision)}.`, detail: '', card: decision.card, offers: [] };
  const hearing = hearingOf(game, decision);
  const { asked, detail, card = hearing.card } = wordingOf(hearing);
  const isBarred =
    decision.options.some(({ kind }) => kind === 'no') &&
    !decision.options.some(({ kind }) => kind === 'yes');
  return {
    prompt: `${playerName(decision.player)}, ${asked}`,
    detail: sentences(detail, isBarred && 'You cannot do this now.'),
    card,
    offers: decision.options.map((option) => offerOf(hearing, option)),
  };
}
