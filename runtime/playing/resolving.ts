/** 340, 359: resolving the item that is newest on the chain. */
import type { Game } from '../state/game.ts';
import type { ChainItem, Id } from '../state/state.ts';
import { applyingTo, countUses, limitedAmong, noteUse } from '../queries/instances.ts';
import { STATIC } from '../state/statics.ts';
import { traitsOf } from '../queries/layers.ts';
import { ask, askedIn, enterScope, itemOf, objectOf, pop, push, scopeAt } from '../state/game.ts';
import type { FrameOf } from '../state/frames.ts';
import { isPermanent } from './permissions.ts';
import { effectEvent, ruleEvent } from '../actions/events.ts';
import { NOBODY, REPEATED_AT } from '../state/state.ts';
import { recheck } from './choices.ts';
import { changeZone, into, retire } from '../actions/zones.ts';
import { perform } from '../actions/perform.ts';
import { queueGivenPlayTriggers } from '../actions/triggers.ts';
import { commit } from '../actions/commit.ts';
import type { Option } from '../state/decision.ts';
import { RULE } from '../abilities/rule-numbers.ts';
import { isCopyOnChain } from '../actions/chain.ts';
import { occupancyOf } from '../actions/movement.ts';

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
  push(game, { kind: 'resolve', item: item.object, execution: 0, step: 'execute', at: NOBODY });
}

function execute(game: Game, frame: FrameOf<'resolve'>, item: ChainItem): void {
  const bindings = item.executions[frame.execution];
  const { controller } = objectOf(game, item.object);
  if (!bindings || (item.kind === 'card' && isPermanent(game, item.object))) {
    frame.step = 'leave';
    return;
  }
  if (frame.execution++ === 0) {
    const event = effectEvent(game, item.scope, item.scope.node, 'resolve', item.object);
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
    const event = ruleEvent(game, 'enter', controller, item.object);
    event.at = item.location;
    event.enters = enters;
    event.root = item.cause;
    frame.at = item.location;
    countUses(game, limitedAmong(applyingTo(game, STATIC.enters, item.object)));
    perform(game, [event]);
  } else {
    const spell = objectOf(game, item.object);
    if (spell.played && item.script.slots.length > 0)
      spell.played = { ...spell.played, executions: item.executions };
    if (!isCopyOnChain(spell)) queueGivenPlayTriggers(game, spell.id);
    const event = ruleEvent(
      game,
      item.terms.afterwards ?? 'putInTrash',
      controller,
      item.object,
      RULE.spellToTrash,
    );
    event.root = item.scope.root;
    perform(game, [event]);
  }
}

/** 420.4.a, 377.2.a: a card or activated ability has been played once it has resolved. */
function announcePlay(game: Game, id: Id, at: Id): void {
  const object = objectOf(game, id);
  // An item whose leaving was forbidden or replaced must still not resolve again.
  if (!object.gone) changeZone(game, id, into('trash'));
  if (object.ability?.kind === 'triggered' || isCopyOnChain(object)) return;
  const next = object.gone?.next ?? NOBODY;
  const entered = next !== NOBODY && objectOf(game, next).zone === 'board';
  const event = ruleEvent(game, 'play', object.controller, entered ? next : id);
  // It was played to the location that was chosen for it, though a replacement had it enter elsewhere.
  if (entered) event.at = at;
  else event.result = next;
  if (entered && at !== NOBODY) event.found = occupancyOf(game, at, next);
  commit(game, [event]);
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
    announcePlay(game, frame.item, frame.at);
    // An Add ability within a payment leaves what is going on around it as it was (430.2).
    if (state.frames.length > 0) return;
    if (state.shown.length > 0) state.shown = [];
    state.passes = 0;
    state.priority = state.resume;
    state.resume = NOBODY;
  }
}
