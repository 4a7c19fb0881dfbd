/** The log, as one player may read it. */
import type { EventType } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { describeEvent } from './describe.ts';
import { NOBODY } from '../state/state.ts';
import { seesSubject } from './view.ts';

export interface EventView {
  type: EventType;
  /** The player responsible, or -1. */
  player: Id;
  /** -1 when there is none, or when it is hidden from the viewer. */
  subject: Id;
  source: Id;
  at: Id;
  amount: number;
  rule: string;
  /** The card whose text caused it, and the node of that text. */
  card: string | null;
  node: number | null;
  text: string;
}

/** The events from index `since` on. Without a viewer nothing is hidden. */
export function eventsOf(game: Game, viewer?: Id, since = 0): EventView[] {
  return game.log.slice(since).map((event) => {
    const { type, player, source, at, amount, rule, card, node } = event;
    const subject = viewer === undefined || seesSubject(game, event, viewer) ? event.subject : NOBODY;
    return {
      type,
      player,
      subject,
      source,
      at,
      amount,
      rule,
      card: card ?? null,
      node: node ?? null,
      text: describeEvent(game, event, viewer),
    };
  });
}
