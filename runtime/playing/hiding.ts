/** 422, 811: hiding a card facedown. */
import type { Cost, Effect } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { FrameOf, ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id } from '../state/state.ts';
import { perform } from '../actions/perform.ts';
import { canAfford, canPay } from './affording.ts';
import { pricingOf } from './costs.ts';
import { effectEvent, ruleEvent } from '../actions/events.ts';
import {
  enterScope,
  objectOf,
  playerOf,
  playerScope,
  pop,
  push,
  scopeAt,
  withBinding,
} from '../state/game.ts';
import { inForce, noteKeyword, noteUse, ruleValue } from '../queries/instances.ts';
import { traitsOf } from '../queries/layers.ts';
import { NONE, including } from '../state/lists.ts';
import { pushPayment } from './payment.ts';
import { NOBODY } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import { charges, resourcesIn } from '../state/prices.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { writeResources } from '../state/symbols.ts';
import { objectsFor, select } from '../queries/selectors.ts';
import { eventWith } from '../state/records.ts';

const USUAL: Cost = [{ kind: 'resources', resources: { energy: 0, power: ['any'] } }];

export function costToHide(game: Game, player: Id): Cost {
  const others = inForce(game, STATIC.hideCost).filter(
    ({ instance }) => instance.scope.controller === player,
  );
  if (others.length === 0) return USUAL;
  for (const { instance } of others) noteUse(game, instance);
  if (others.some(({ effect }) => effect.cost.length === 0)) return [];
  const options = [USUAL, ...others.map(({ effect }) => effect.cost)];
  const distinct = new Map(
    options.map((cost) => [`${writeResources(resourcesIn(cost))} in ${cost.length}`, cost]),
  );
  return distinct.size > 1 ? [{ kind: 'either', options: [...distinct.values()] }] : USUAL;
}

export const hiddenAt = (game: Game, battlefield: Id): Id[] =>
  game.state.facedown.filter((id) => objectOf(game, id).at === battlefield);

export const facedownLimit = (game: Game, battlefield: Id): number =>
  ruleValue(game, 'facedownLimit', battlefield, 1);

/** 107.3.b.2: when there is no longer room for them all, their controller picks which go. */
export function discardExcess(game: Game, battlefield: Id): void {
  const cards = hiddenAt(game, battlefield);
  const value = cards.length && cards.length - facedownLimit(game, battlefield);
  if (value <= 0) return;
  const count = { kind: 'fixed', value } as const;
  const effects: Effect[] = [
    {
      id: 0,
      kind: 'choose',
      choice: { name: 'excess', from: { kind: 'bound', name: 'cards' }, min: count, max: count },
    },
    { id: 0, kind: 'act', action: 'putInTrash', on: { kind: 'bound', name: 'excess' } },
  ];
  const scope = withBinding(playerScope(objectOf(game, battlefield).controller), 'cards', cards);
  push(game, { kind: 'run', scope: enterScope(game, scope), effects, index: 0 });
}

function hideEvent(game: Game, player: Id, card: Id, at: Id): GameEvent {
  const event = ruleEvent(game, 'hide', player, card);
  event.at = at;
  return event;
}

function placesToHide(game: Game, player: Id): Id[] {
  let places: Id[] = NONE;
  for (const { id } of game.state.battlefields)
    if (objectOf(game, id).controller === player && hiddenAt(game, id).length < facedownLimit(game, id))
      places = including(places, id);
  return places;
}

export function addHides(game: Game, player: Id, options: Option[]): void {
  const { hand, champion } = playerOf(game, player);
  let cards: Id[] = NONE;
  for (const id of hand) if (traitsOf(game, id).gist.isHideable) cards = including(cards, id);
  for (const id of champion) if (traitsOf(game, id).gist.isHideable) cards = including(cards, id);
  const places = cards.length > 0 ? placesToHide(game, player) : NONE;
  if (places.length === 0) return;
  const pricing = pricingOf(NOBODY, charges(costToHide(game, player)));
  if (!canAfford(game, playerScope(player), player, pricing)) return;
  for (const card of cards) {
    for (const at of places)
      if (!mayBeForbidden(game, 'hide', card) || !isForbidden(game, hideEvent(game, player, card, at)))
        options.push({ kind: 'hide', card, at });
  }
}

export function beginHiding(game: Game, player: Id, card: Id, at: Id): void {
  const scope = enterScope(game, playerScope(player));
  push(game, { kind: 'hide', player, card, at, scope });
  pushPayment(game, scope, player, costToHide(game, player), 'paid');
}

export function stepHide(game: Game, frame: FrameOf<'hide'>): void {
  pop(game);
  if (!scopeAt(game, frame.scope).bindings['paid']) return;
  game.state.undone = [];
  noteKeyword(game, frame.card, 'Hidden');
  perform(game, [hideEvent(game, frame.player, frame.card, frame.at)]);
}

/** An instruction to hide. What it binds is the card, once that is facedown. */
export function hideByEffect(
  game: Game,
  index: ScopeIndex,
  player: Id,
  effect: Effect & { kind: 'hide' },
): void {
  const scope = scopeAt(game, index);
  const open = placesToHide(game, player);
  const at = select(game, scope, effect.at).find((id) => open.includes(id));
  const [card] = objectsFor(game, scope, effect.what).filter((id) => traitsOf(game, id).gist.isHideable);
  if (at === undefined || card === undefined || isForbidden(game, hideEvent(game, player, card, at))) return;
  if (effect.free) {
    perform(
      game,
      [eventWith(effectEvent(game, scope, effect.id, 'hide', card), { player, at })],
      index,
      effect.name ?? null,
    );
    return;
  }
  const cost = costToHide(game, player);
  if (!canPay(game, scope, player, cost)) return;
  const then: Effect[] = [{ ...effect, free: true }];
  push(game, {
    kind: 'run',
    scope: index,
    effects: [{ id: effect.id, kind: 'if', condition: { kind: 'did', name: PAID }, then }],
    index: 0,
  });
  pushPayment(game, index, player, cost, PAID);
}

const PAID = 'paid to hide';
