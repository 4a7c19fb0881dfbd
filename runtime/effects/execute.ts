/** 158, 359.3: carrying out instructions, one each step. */
import * as instructions from './instructions.ts';
import * as copies from './copies.ts';
import * as plays from './plays.ts';
import type { Effect, Selector } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { FrameOf, ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Bindings, Id, Scope } from '../state/state.ts';
import { canPay } from '../playing/affording.ts';
import { canFill, candidatesFor, minimumOf, pushPick } from '../playing/choices.ts';
import { scopeWith } from '../state/records.ts';
import { deal, fight } from './damage.ts';
import {
  ask,
  askedIn,
  bind,
  enterScope,
  itemOf,
  nextPlayer,
  nodeKey,
  objectOf,
  pop,
  push,
  scopeAt,
  speakerOf,
  turnOrder,
  withBinding,
  yesOrNo,
} from '../state/game.ts';
import { addOngoing } from '../actions/lasting.ts';
import { pushPayment } from '../playing/payment.ts';
import { NOBODY, isPlayer } from '../state/state.ts';
import { activateTriggers, addTrigger } from '../actions/triggers.ts';
import { forget, restructured } from '../state/cache.ts';
import { objectsFor, select } from '../queries/selectors.ts';
import { follow } from '../queries/following.ts';
import { amountOf } from '../queries/amounts.ts';
import { holds } from '../queries/conditions.ts';
import { beginVerb, canDoVerb } from '../playing/verbs.ts';
import { randomBelow } from '../state/random.ts';
import { isFree } from '../playing/costs.ts';
import { hideByEffect } from '../playing/hiding.ts';

function run(game: Game, scope: ScopeIndex, effects: Effect[] | undefined): void {
  if (effects?.length) push(game, { kind: 'run', scope, effects, index: 0 });
}

/** Who carries an instruction out. Nobody, when they were to be found from something that is gone. */
export function actorOf(game: Game, scope: Scope, by: Selector | undefined): Id {
  return by ? (select(game, scope, by)[0] ?? NOBODY) : speakerOf(game, scope);
}

/** Whether an optional instruction could be begun at all. One that could not is not offered. */
export function isDoable(game: Game, scope: Scope, effects: Effect[]): boolean {
  const [first] = effects;
  if (!first) return true;
  if (first.kind === 'pay') return canPay(game, scope, actorOf(game, scope, first.by), first.cost);
  if (first.kind === 'choose') {
    if (candidatesFor(game, scope, first.choice).length > 0) return true;
    const isOneOfSeveral = effects[1]?.kind === 'choose' && minimumOf(game, scope, first.choice) === 0;
    return isOneOfSeveral && isDoable(game, scope, effects.slice(1));
  }
  if (first.kind === 'verb') return canDoVerb(game, scope, actorOf(game, scope, first.by), first);
  if (first.kind === 'act') return first.on.kind === 'all' || objectsFor(game, scope, first.on).length > 0;
  if (first.kind === 'move' || first.kind === 'play' || first.kind === 'attach') {
    return objectsFor(game, scope, first.what).length > 0;
  }
  if (first.kind !== 'newChoices') return true;
  return objectsFor(game, scope, first.for).some((id) => {
    const item = itemOf(game, id);
    return item !== undefined && item.script.slots.length > 0 && canFill(game, item.scope, item.script.slots); // 753.2
  });
}

function offer(game: Game, index: ScopeIndex, effect: Effect & { kind: 'may' }): boolean {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  if (player === NOBODY) return true;
  const [only, ...more] = effect.effects;
  // 445.1.b: a price of [0] that another's card asks cannot be declined.
  const isPaid = effect.by && only?.kind === 'pay' && more.length === 0 && isFree(game, scope, only.cost);
  const options: Option[] = isPaid
    ? [{ kind: 'yes' }]
    : isDoable(game, scope, effect.effects)
      ? yesOrNo()
      : [{ kind: 'no' }];
  const first = effect.effects[0]?.kind;
  const option = ask(
    game,
    askedIn(scope, 'may', player, options, effect.id),
    !isPaid && (first === 'choose' || first === 'pay'),
  );
  if (option?.kind === 'yes') {
    if (effect.name) bind(scope, effect.name, [player]);
    run(game, index, effect.effects);
  }
  return option !== undefined;
}

const isUnpayable = (game: Game, scope: Scope, effect: Effect | undefined): boolean =>
  effect?.kind === 'pay' &&
  effect.cost.every(({ kind }) => kind === 'resources') &&
  !isDoable(game, scope, [effect]);

function chooseBetween(game: Game, index: ScopeIndex, effect: Effect & { kind: 'either' }): boolean {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  if (player === NOBODY) return true;
  if (effect.random) {
    run(game, index, effect.options[randomBelow(game.state, effect.options.length)]);
    return true;
  }
  // Options that are labelled from 0 are how many to draw or channel.
  const first = effect.labels?.[0] === '0' ? 0 : 1;
  const options = effect.options.map((_, at): Option => {
    const word = first ? effect.labels?.[at] : undefined;
    return word === undefined ? { kind: 'number', value: at + first } : { kind: 'word', word };
  });
  // 055: a player who must do one of several things cannot pick a price that they cannot pay.
  const open = options.filter((_, at) => !isUnpayable(game, scope, effect.options[at]?.[0]));
  const option = ask(
    game,
    askedIn(scope, first ? 'mode' : 'amount', player, open.length > 0 ? open : options, effect.id),
  );
  if (option?.kind === 'number') run(game, index, effect.options[option.value - first]);
  if (option?.kind === 'word')
    run(game, index, effect.options[effect.labels?.indexOf(option.word) ?? NOBODY]);
  return option !== undefined;
}

function beginEach(game: Game, index: ScopeIndex, effect: Effect & { kind: 'each' }): void {
  const ids = select(game, scopeAt(game, index), effect.over);
  // 303.2.a: players act in turn order.
  const usual = effect.startWithYou ? speakerOf(game, scopeAt(game, index)) : game.state.turnPlayer;
  const first = effect.startWithNext ? nextPlayer(game, usual) : usual;
  const left = ids.every(isPlayer) ? turnOrder(game, first).filter((id) => ids.includes(id)) : ids;
  push(game, { kind: 'each', scope: index, effect, left, gathered: null });
}

export function stepEach(game: Game, frame: FrameOf<'each'>): void {
  const scope = scopeAt(game, frame.scope);
  const { effect } = frame;
  const gathered: Bindings = {};
  for (const name of effect.collect ?? []) {
    gathered[name] = frame.gathered ? [...(frame.gathered[name] ?? []), ...(scope.bindings[name] ?? [])] : [];
    const [member = NOBODY] = scope.bindings[effect.name] ?? [];
    if (frame.gathered && isPlayer(member)) bind(scope, `${name}@${member}`, scope.bindings[name] ?? []);
    bind(scope, name, []);
    bind(scope, `${name}.so far`, gathered[name]);
  }
  frame.gathered = gathered;
  const [next, ...rest] = frame.left;
  if (next === undefined) {
    scope.bindings = { ...scope.bindings, ...gathered };
    pop(game);
    return;
  }
  frame.left = rest;
  bind(scope, effect.name, [next]);
  run(game, frame.scope, effect.effects);
}

export function stepTimes(game: Game, frame: FrameOf<'times'>): void {
  if (frame.left-- > 0) run(game, frame.scope, frame.effects);
  else pop(game);
}

function choose(
  game: Game,
  index: ScopeIndex,
  effect: Effect & { kind: 'choose' },
  next: Effect | undefined,
): void {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  bind(scope, effect.choice.name, []);
  if (player === NOBODY) return;
  const candidates = candidatesFor(game, scope, effect.choice).map((id) => follow(game, scope, id));
  // A player who is told to move a unit must take one that can move, if there is any.
  const isToMove =
    next?.kind === 'move' && next.what.kind === 'bound' && next.what.name === effect.choice.name;
  const movable = isToMove
    ? candidates.filter((id) =>
        instructions.wouldMove(game, withBinding(scope, effect.choice.name, [id]), next, id),
      )
    : [];
  pushPick(
    game,
    'choose',
    { scope: index, player, node: effect.id },
    effect.choice,
    movable.length > 0 ? movable : candidates,
  );
}

function noted(game: Game, scope: Scope, { of, stat }: Effect & { kind: 'note' }): Id[] {
  if (!stat) return select(game, scope, of);
  const value = amountOf(game, scope, { kind: 'stat', stat, of, over: 'one' });
  return value === null ? [] : [value];
}

function remember(game: Game, scope: Scope, name: string): void {
  for (const id of objectsFor(game, scope, { kind: 'self' })) {
    const object = objectOf(game, id);
    const played = object.played ?? {
      from: 'board',
      hiddenAt: NOBODY,
      paid: [],
      gains: [],
      bindings: {},
      spent: 0,
      root: 0,
    };
    object.played = { ...played, bindings: { ...played.bindings, [name]: scope.bindings[name] ?? [] } };
    forget(game, id);
    restructured(game, object);
  }
}

/** Starts one instruction. False while it waits for an answer. */
function begin(game: Game, index: ScopeIndex, effect: Effect, next: Effect | undefined): boolean {
  const scope = scopeAt(game, index);
  if ('name' in effect && effect.name !== undefined && effect.kind !== 'modes' && effect.kind !== 'note') {
    bind(scope, effect.name, []);
  }
  switch (effect.kind) {
    case 'may':
      return offer(game, index, effect);
    case 'either':
      return chooseBetween(game, index, effect);
    case 'name':
      return instructions.name(game, index, effect);
    case 'byHand':
      game.used?.add(nodeKey(game, scope.card, scope.node));
      return (
        ask(
          game,
          {
            ...askedIn(scope, 'byHand', speakerOf(game, scope), [{ kind: 'done' }], effect.id),
            label: effect.text,
          },
          true,
        ) !== undefined
      );
    case 'conjure':
      return copies.conjure(game, index, effect);
    case 'copy':
      copies.copy(game, index, effect);
      break;
    case 'retarget':
      copies.redirect(game, index, effect);
      break;
    case 'roll':
      instructions.roll(game, index, effect);
      break;
    case 'moveCounters':
      instructions.moveCounters(game, index, effect);
      break;
    case 'verb': {
      const player = actorOf(game, scope, effect.by);
      if (player !== NOBODY) beginVerb(game, index, player, effect, effect.name ?? null);
      break;
    }
    case 'act':
      instructions.act(game, index, effect);
      break;
    case 'perform':
      instructions.playerAction(game, index, effect);
      break;
    case 'deal':
      deal(game, index, effect);
      break;
    case 'fight':
      fight(game, index, effect);
      break;
    case 'move':
      instructions.move(game, index, effect);
      break;
    case 'hide':
      hideByEffect(game, index, actorOf(game, scopeAt(game, index), effect.by), effect);
      break;
    case 'swapPlaces':
      instructions.swapPlaces(game, index, effect);
      break;
    case 'swapMight':
      instructions.swapMight(game, index, effect);
      break;
    case 'attach':
      instructions.attach(game, index, effect);
      break;
    case 'add':
      instructions.add(game, index, effect);
      break;
    case 'apply':
      instructions.apply(game, index, effect);
      break;
    case 'replace':
      instructions.replace(game, index, effect);
      break;
    case 'revealUntil':
      instructions.revealUntil(game, index, effect);
      break;
    case 'equip':
      plays.equip(game, index, effect);
      break;
    case 'play':
      plays.play(game, index, effect);
      break;
    case 'token':
      plays.token(game, index, effect);
      break;
    case 'duplicate':
      plays.duplicate(game, index, effect);
      break;
    case 'newChoices':
      for (const item of objectsFor(game, scope, effect.for)) {
        const controller = actorOf(game, scope, effect.by);
        if (controller === NOBODY) continue;
        const chooser = effect.by ? enterScope(game, scopeWith(scope, { controller })) : index;
        push(game, { kind: 'newChoices', item, execution: 0, step: 'choose', scope: chooser, chosen: [] });
      }
      break;
    case 'choose':
      choose(game, index, effect, next);
      break;
    case 'note':
      bind(scope, effect.name, noted(game, scope, effect));
      break;
    case 'remember':
      remember(game, scope, effect.what);
      break;
    case 'pay': {
      const payer = actorOf(game, scope, effect.by);
      if (payer !== NOBODY) pushPayment(game, index, payer, effect.cost, effect.name);
      break;
    }
    case 'reorder': {
      const cards = objectsFor(game, scope, effect.cards).filter((id) => objectOf(game, id).zone === 'deck');
      push(game, { kind: 'reorder', player: actorOf(game, scope, effect.by), cards, placed: [] });
      break;
    }
    case 'activateTriggers':
      activateTriggers(game, select(game, scope, effect.of), effect.event);
      break;
    case 'if':
      if (effect.about && select(game, scope, effect.about).length === 0) break;
      if (!holds(game, scope, effect.condition)) run(game, index, effect.otherwise);
      else {
        game.used?.add(nodeKey(game, scope.card, effect.id));
        run(game, index, effect.then);
      }
      break;
    case 'modes':
      run(
        game,
        index,
        scope.bindings[effect.name]?.flatMap((mode) => effect.options[mode] ?? []),
      );
      break;
    case 'each':
      beginEach(game, index, effect);
      break;
    case 'times': {
      const left = amountOf(game, scope, effect.times) ?? 0;
      push(game, { kind: 'times', scope: index, effects: effect.effects, left });
      break;
    }
    case 'effectParameter':
      break;
    case 'reflexive':
      addTrigger(game, scopeWith(scope, { replaced: [] }), effect.then, null);
      break;
    case 'ongoing':
      addOngoing(game, scope, effect);
      game.used?.add(nodeKey(game, scope.card, scope.node));
      break;
  }
  return true;
}

export function stepRun(game: Game, frame: FrameOf<'run'>): void {
  const effect = frame.effects[frame.index];
  const { item } = scopeAt(game, frame.scope);
  // 359.3.e.15: an item that has left the chain executes no further.
  if (!effect || (item !== NOBODY && objectOf(game, item).gone)) pop(game);
  else if (begin(game, frame.scope, effect, frame.effects[frame.index + 1])) frame.index++;
}
