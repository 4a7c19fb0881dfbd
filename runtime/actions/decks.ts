/** Actions on decks: drawing and burning (414, 441), burning out (432), channeling (431), predicting (437). */
import type { FrameOf, ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id } from '../state/state.ts';
import { perform, performLater, vet } from './perform.ts';
import { commit } from './commit.ts';
import { copyEvent, eventWith } from '../state/records.ts';
import { alsoTo, ruleEvent } from './events.ts';
import { areEnemies, ask, objectOf, playerOf, pop, push, things, turnOrder } from '../state/game.ts';
import { NONE, adding, including } from '../state/lists.ts';
import { NOBODY } from '../state/state.ts';
import { checkVictory } from './victory.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { RULE } from '../abilities/rule-numbers.ts';
import { mayBeReplaced } from '../queries/watchers.ts';

export function topOf(deck: Id[], count: number): Id[] {
  let top: Id[] = NONE;
  for (let index = deck.length - 1; index >= 0 && top.length < count; index--)
    top = including(top, deck[index] ?? NOBODY);
  return top;
}

/** Takes `event.amount` cards from the top of one player's Main Deck. */
export function pushTake(
  game: Game,
  event: GameEvent,
  scope: ScopeIndex,
  name: string | null,
  from: Id = event.player,
): void {
  const one = copyEvent(event);
  one.amount = 1;
  push(game, { kind: 'take', scope, name, from, event: one, left: event.amount, burnOuts: 0 });
}

/** Where the burn out has been replaced and the deck is still empty, there is nothing more to take. */
export function stepBurningOut(game: Game, { events }: FrameOf<'burningOut'>): void {
  pop(game);
  const taking = game.state.frames.at(-1);
  if (taking?.kind !== 'take') return;
  if (events.length > 0) taking.isVetted = true;
  else if (playerOf(game, taking.from).deck.length === 0) pop(game);
}

function burnOut(game: Game, frame: FrameOf<'take'>): void {
  const player = frame.from;
  const event = ruleEvent(game, 'burnOut', player);
  if (!frame.isVetted && mayBeReplaced(game, event))
    return vet(game, { kind: 'burningOut', events: [event] }, frame.scope);
  const opponents = turnOrder(game).filter((other) => areEnemies(game, other, player));
  // In teams, either opponent's point is the same point.
  const distinct = opponents.filter((other, index) =>
    opponents.slice(0, index).every((earlier) => areEnemies(game, earlier, other)),
  );
  const option = ask(game, { kind: 'burnOut', player, options: things(distinct) });
  if (option?.kind !== 'thing') return;
  const point = ruleEvent(game, 'gainPoints', option.id, undefined, RULE.burnOutPoint);
  if (frame.isVetted) frame.isVetted = false;
  commit(game, [event]);
  if (frame.burnOuts++ === 0) performLater(game, [point]);
  else {
    // 432.3.b-c: later points cannot be stopped, and win without a cleanup.
    commit(game, [point]);
    checkVictory(game);
  }
  perform(
    game,
    playerOf(game, player).trash.map((id) => ruleEvent(game, 'recycle', player, id, RULE.burnOutRecycle)),
  );
}

export function stepTake(game: Game, frame: FrameOf<'take'>): void {
  const { deck, trash, hand, removed } = playerOf(game, frame.from);
  if (frame.left <= 0 || removed) pop(game);
  else if (deck.length === 0) {
    // 054: what is forbidden is not attempted. Any of their cards stands in for the one that is not there.
    const [card] = [...trash, ...hand];
    if (isForbidden(game, card === undefined ? frame.event : alsoTo(game, frame.event, card))) pop(game);
    else burnOut(game, frame);
  } else {
    // A limit on drawing is met one card at a time.
    const cards = topOf(deck, mayBeForbidden(game, frame.event.type, NOBODY) ? 1 : frame.left);
    frame.left -= cards.length;
    let events: GameEvent[] = NONE;
    for (const id of cards) events = adding(events, alsoTo(game, frame.event, id));
    perform(game, events, frame.scope, frame.name);
  }
}

export function channelEvents(game: Game, event: GameEvent): GameEvent[] {
  let events: GameEvent[] = NONE;
  for (const id of topOf(playerOf(game, event.player).runeDeck, event.amount)) {
    const one = alsoTo(game, event, id);
    one.amount = 1;
    events = adding(events, one);
  }
  return events;
}

function beginPredict(game: Game, event: GameEvent, scope: ScopeIndex): void {
  const cards = topOf(playerOf(game, event.player).deck, event.amount);
  performLater(game, [event], scope);
  push(game, { kind: 'predict', scope, event, cards, picked: [] });
  perform(
    game,
    cards.map((id) => alsoTo(game, event, id, 'look')),
    scope,
  );
}

export function stepPredict(game: Game, frame: FrameOf<'predict'>): void {
  const { event, picked } = frame;
  const left = frame.cards.filter((id) => !picked.includes(id) && !objectOf(game, id).gone);
  const asked = event.card === undefined ? {} : { card: event.card, node: event.node ?? 0 };
  const option = ask(game, {
    kind: 'predict',
    player: event.player,
    options: [...things(left), { kind: 'done' }],
    picked,
    ...asked,
  });
  if (option?.kind === 'thing') frame.picked = [...picked, option.id];
  else if (option) {
    pop(game);
    push(game, { kind: 'reorder', player: event.player, cards: left, placed: [] });
    perform(
      game,
      picked.map((id) => alsoTo(game, event, id, 'recycle')),
      frame.scope,
    );
  }
}

/** Puts cards that are on top of a deck back in the order that a player gives. */
export function stepReorder(game: Game, frame: FrameOf<'reorder'>): void {
  const left = frame.cards.filter((id) => !frame.placed.includes(id));
  const [first] = frame.placed;
  if (left.length > 0) {
    const option = ask(game, {
      kind: 'cardOrder',
      player: frame.player,
      options: things(left),
      picked: frame.placed,
    });
    if (option?.kind === 'thing') frame.placed = [...frame.placed, option.id];
    return;
  }
  pop(game);
  if (first === undefined) return;
  const owner = playerOf(game, objectOf(game, first).owner);
  owner.deck = [...owner.deck.filter((id) => !frame.placed.includes(id)), ...frame.placed.toReversed()];
}

export function stepPredicting(game: Game, { events: [event], scope }: FrameOf<'predicting'>): void {
  pop(game);
  if (event) beginPredict(game, eventWith(event, { isVetted: true }), scope);
}
