/** 327-340, 359: putting items on the chain, and a permanent's leaving it for the board. */
import type { Cost, Script } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { ChainItem, GameEvent, GameObject, Id, Scope } from '../state/state.ts';
import { ASPECT } from '../state/aspects.ts';
import { changed, forgetOwn } from '../state/cache.ts';
import { copyScope, eventWith, newObject } from '../state/records.ts';
import { itemOf, NO_NAMES, objectOf, playerScope, tick } from '../state/game.ts';
import { addLasting, changeEvents } from './lasting.ts';
import { presumeAbility, traitsOf } from '../queries/layers.ts';
import { NONE, numeral } from '../state/lists.ts';
import { contest } from './movement.ts';
import { NOBODY } from '../state/state.ts';
import { changeZone, into } from './zones.ts';
import { NO_TERMS, resourcesIn } from '../state/prices.ts';

function addItem(game: Game, object: Id, kind: ChainItem['kind'], scope: Scope, script: Script): ChainItem {
  const { state } = game;
  const item: ChainItem = {
    object,
    kind,
    pending: true,
    script,
    scope: copyScope(scope),
    executions: NONE,
    cost: NONE,
    costChanges: NONE,
    optional: false,
    perTurn: null,
    terms: NO_TERMS,
    origin: NOBODY,
    discretionary: false,
    allowed: null,
    location: NOBODY,
    changes: NONE,
    cause: scope.root,
    batch: 0,
    permission: 0,
  };
  item.scope.item = object;
  state.opener ??= 'other';
  state.chain.push(item);
  state.needsCleanup = true;
  changed(game, ASPECT.chain);
  return item;
}

export function abilityObject(
  game: Game,
  id: Id,
  kind: 'activated' | 'triggered',
  scope: Scope,
  cost: Cost,
  keyword: string | null,
): GameObject {
  const controller = scope.controller === NOBODY ? game.state.turnPlayer : scope.controller;
  const object = newObject(id, objectOf(game, scope.self).face, controller, 'chain', game.state.turn);
  object.ability = { kind, holder: scope.self, key: scope.key, keyword, cost: resourcesIn(cost) };
  return object;
}

export function addAbilityItem(
  game: Game,
  kind: 'activated' | 'triggered',
  scope: Scope,
  script: Script,
  cost: Cost,
  keyword: string | null,
): ChainItem {
  const object = abilityObject(game, game.state.objects.length, kind, scope, cost, keyword);
  game.state.objects.push(object);
  presumeAbility(game, object, scope.self);
  const item = addItem(game, object.id, kind, scope, script);
  item.cost = cost;
  return item;
}

/** The scope with which a card is played. */
export function speakingFor(game: Game, id: Id, player: Id): Scope {
  const { card, gist } = traitsOf(game, id);
  const scope = playerScope(player);
  scope.self = scope.grantor = scope.item = id;
  scope.card = card.name;
  scope.node = gist.node;
  scope.key = numeral(id);
  return scope;
}

/** Makes an object that has just come onto the chain a pending item. */
export function addCardItem(
  game: Game,
  object: GameObject,
  player: Id,
  from: GameObject | null,
  cause: number | null,
): ChainItem {
  const root = tick(game);
  const hiddenAt = from?.zone === 'facedown' ? from.at : NOBODY;
  object.controller = object.firstController = player;
  object.played = {
    from: from?.zone ?? 'chain',
    hiddenAt,
    paid: NONE,
    gains: NONE,
    bindings: NO_NAMES,
    spent: 0,
    root,
  };
  forgetOwn(game, object.id);
  changed(game, ASPECT.chain);
  const scope = speakingFor(game, object.id, player);
  scope.root = root;
  scope.hiddenAt = hiddenAt;
  const item = addItem(game, object.id, 'card', scope, traitsOf(game, object.id).gist.script);
  item.origin = from?.id ?? NOBODY;
  item.cause = cause ?? root;
  if (hiddenAt !== NOBODY) item.allowed = [hiddenAt]; // 811.1.d.1
  return item;
}

/** 354: moves a card to the chain. `cause` is the root of the effect that plays it, if one does. */
export function queueCard(game: Game, id: Id, player: Id, cause: number | null): ChainItem | undefined {
  const from = objectOf(game, id);
  const object = changeZone(game, id, into('chain', cause ?? NOBODY));
  return object ? addCardItem(game, object, player, from, cause) : undefined;
}

/** 359.2: commits an `enter` event. */
export function enterBoard(game: Game, event: GameEvent): void {
  const old = objectOf(game, event.subject);
  const item = itemOf(game, old.id);
  const permanent = changeZone(game, old.id, into('board', item?.cause ?? NOBODY, event.at));
  if (!permanent) return;
  event.result = permanent.id;
  permanent.controller = permanent.firstController = old.controller;
  permanent.played = old.played;
  permanent.named = old.named;
  permanent.exhausted = event.enters === 'exhausted';
  if (item?.changes.length) {
    const { scope, changes } = item;
    for (const change of changeEvents(game, scope, scope.node, permanent.id, changes, { kind: 'indefinite' }))
      addLasting(
        game,
        change.lasting && change.type === 'modify'
          ? eventWith(change, { lasting: { ...change.lasting, isPrinted: true } })
          : change,
      );
  }
  contest(game, permanent.id);
}

/** A copy of a spell or ability is a token that came from nowhere, and is never played. */
export const isCopyOnChain = ({ token, zone, link }: GameObject): boolean =>
  token && zone === 'chain' && link !== NOBODY;
