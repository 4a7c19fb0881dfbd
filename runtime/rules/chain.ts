/** 327-340, 359: items on the chain, and resolving them. */
import type { Cost, Script } from '../abilities/index.ts';
import type { Option } from './decision.ts';
import type { FrameOf } from './frames.ts';
import type { Game } from './game.ts';
import type { ChainItem, GameEvent, GameObject, Id, Scope } from './state.ts';
import { perform, performAs } from './actions.ts';
import { ASPECT } from './aspects.ts';
import { changed, forgetOwn } from './cache.ts';
import { recheck } from './choices.ts';
import { commit } from './commit.ts';
import { copyScope } from './copies.ts';
import { NO_TERMS, resourcesIn } from './costs.ts';
import { RULES, effectEvent, ruleEvent } from './events.ts';
import {
  ask,
  askedIn,
  enterScope,
  itemOf,
  NO_NAMES,
  objectOf,
  playerScope,
  pop,
  push,
  scopeAt,
  tick,
} from './game.ts';
import { applyingTo, noteUse } from './instances.ts';
import { addLasting, changeEvents } from './lasting.ts';
import { presumeAbility, traitsOf } from './layers.ts';
import { NONE, numeral, objectList } from './lists.ts';
import { contest } from './movement.ts';
import { isPermanent } from './permissions.ts';
import { KIND } from './signals.ts';
import { NOBODY, REPEATED_AT } from './state.ts';
import { STATIC } from './statics.ts';
import { changeZone, into, newObject, retire } from './zones.ts';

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
  object.ability = { kind, holder: scope.self, keyword, cost: resourcesIn(cost) };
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
      addLasting(game, change);
  }
  contest(game, permanent.id);
}

const ENTERING: Option[] = [
  { kind: 'word', word: 'ready' },
  { kind: 'word', word: 'exhausted' },
];

/** 143.4, 149.1, 369.3. Where abilities disagree its controller orders them (372), and the last has its way. Nothing while they are asked. */
function enteringState(game: Game, item: ChainItem): 'ready' | 'exhausted' | undefined {
  const statics = applyingTo(game, STATIC.enters, item.object);
  const [first] = statics;
  if (!first) return item.terms.enters ?? (traitsOf(game, item.object).gist.isUnit ? 'exhausted' : 'ready');
  for (const { instance } of statics) noteUse(game, instance);
  if (statics.every(({ effect }) => effect.state === first.effect.state)) return first.effect.state;
  const decision = askedIn(item.scope, 'entering', objectOf(game, item.object).controller, ENTERING);
  const option = ask(game, { ...decision, subject: item.object });
  return option && (option.kind === 'word' && option.word === 'exhausted' ? 'exhausted' : 'ready');
}

export function beginResolving(game: Game, item: ChainItem): void {
  game.state.streak.push(item.scope.card);
  push(game, { kind: 'resolve', item: item.object, execution: 0, step: 'execute' });
}

function execute(game: Game, frame: FrameOf<'resolve'>, item: ChainItem): void {
  const bindings = item.executions[frame.execution];
  const { controller } = objectOf(game, item.object);
  if (!bindings || (item.kind === 'card' && isPermanent(game, item.object))) {
    frame.step = 'leave';
    return;
  }
  if (frame.execution++ === 0) {
    const event = effectEvent(game, item.scope, item.scope.node, 'resolve', item.object, RULES.resolve);
    event.player = controller;
    game.log.push(event);
  }
  const scope = enterScope(game, item.scope);
  scopeAt(game, scope).bindings =
    frame.execution > 1 ? { ...bindings, [REPEATED_AT]: [game.state.clock] } : bindings;
  const { effects, slots } = item.script;
  push(game, { kind: 'run', scope, effects, index: 0 });
  if (slots.length > 0) recheck(game, scope, controller, slots);
}

function leave(game: Game, frame: FrameOf<'resolve'>, item: ChainItem): void {
  const { controller } = objectOf(game, item.object);
  const enters = item.kind === 'card' && isPermanent(game, item.object) && enteringState(game, item);
  if (enters === undefined) return;
  frame.step = 'played';
  if (item.kind !== 'card') {
    retire(game, item.object, item.scope.root, NOBODY, null);
    game.state.needsCleanup = true;
  } else if (enters) {
    const event = ruleEvent(game, 'enter', controller, item.object, RULES.enter);
    event.at = item.location;
    event.enters = enters;
    event.root = item.cause;
    performAs(game, [event], KIND.enter);
  } else {
    const event = ruleEvent(game, item.terms.afterwards ?? 'putInTrash', controller, item.object, '359.3.d');
    event.root = item.scope.root;
    perform(game, [event]);
  }
}

/** 419.4.a, 377.2.a: a card or activated ability has been played once it has resolved. */
function announcePlay(game: Game, id: Id): void {
  const object = objectOf(game, id);
  // An item whose leaving was forbidden or replaced must still not resolve again.
  if (!object.gone) changeZone(game, id, into('trash'));
  if (object.ability?.kind === 'triggered') return;
  const next = object.gone?.next ?? NOBODY;
  const entered = next !== NOBODY && objectOf(game, next).zone === 'board';
  const event = ruleEvent(game, 'play', object.controller, entered ? next : id, RULES.play);
  if (!entered) event.result = next;
  commit(game, [event], KIND.play);
}

export function stepResolve(game: Game, frame: FrameOf<'resolve'>): void {
  const { state } = game;
  const item = itemOf(game, frame.item);
  if (item && frame.step === 'execute') {
    execute(game, frame, item);
    if (frame.step === 'execute') return;
  }
  if (item && frame.step === 'leave') leave(game, frame, item);
  else {
    pop(game);
    announcePlay(game, frame.item);
    // An Add ability within a payment leaves what is going on around it as it was (429.3.a).
    if (state.frames.length > 0) return;
    if (state.shown.length > 0) state.shown = objectList();
    state.passes = 0;
    state.priority = state.resume;
    state.resume = NOBODY;
  }
}
