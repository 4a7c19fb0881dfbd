/** 382-389: which abilities an action triggers, and putting them on the chain as pending items. */
import type { Consequence, EventPattern, EventType } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { InForce } from '../queries/instances.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { addAbilityItem } from './chain.ts';
import { eventWith } from '../state/records.ts';
import { ruleEvent } from './events.ts';
import { passes } from '../queries/filters.ts';
import { keepUses, objectOf, speakerOf, tick, turnOrder } from '../state/game.ts';
import { givenOffBoard, inForce, noteUse } from '../queries/instances.ts';
import { endOngoing } from './lasting.ts';
import { abilitiesOf, listingOf, ownInstances } from '../queries/layers.ts';
import { NONE, adding } from '../state/lists.ts';
import { aboutItself, matches, matchesHistory, mayMatchAny, withEvents } from '../queries/patterns.ts';
import { SIGNAL, zoneAfter } from '../state/signals.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import { isInstanceOf } from '../traits/traits.ts';
import { plainTraits } from '../traits/printed.ts';
import { changed } from '../state/cache.ts';
import { ASPECT } from '../state/aspects.ts';
import type { Instance } from '../state/derived.ts';
import { concerns, watching } from '../queries/watchers.ts';
import { holds } from '../queries/conditions.ts';
import { select } from '../queries/selectors.ts';
import { asksEvent } from '../traits/dependence.ts';
import { signalsOfAll } from './table.ts';

type Trigger = Instance<'triggered'>;

export interface Fired {
  instance: Trigger;
  then: Consequence;
  scope: Scope;
}

/** The name under which a trigger's scope holds the events that it has yet to pick among. */
export const RIVALS = 'rivals';

/** How many times it triggers, once abilities that add to or suppress triggers have had their say. */
function timesFor(game: Game, instance: Trigger, event: GameEvent): number {
  let times = 1;
  for (const { effect, instance: by } of inForce(game, STATIC.triggers)) {
    const { which } = effect;
    if (
      instance.ongoing ||
      ('keyword' in which ? which.keyword !== instance.keyword : which.event !== event.type)
    )
      continue;
    if (!passes(game, by.scope, instance.scope.self, effect.of)) continue;
    if (effect.at && (event.at === NOBODY || !passes(game, by.scope, event.at, effect.at))) continue;
    noteUse(game, by);
    if (effect.extra === 'never') return 0;
    times += effect.extra;
  }
  return times;
}

function matching(
  game: Game,
  scope: Scope,
  patterns: EventPattern[],
  event: GameEvent,
): EventPattern | undefined {
  for (const pattern of patterns) if (matches(game, scope, pattern, event, patterns)) return pattern;
  return undefined;
}

/** Notes that a trigger's condition is met by the events that `scope` names. False if that was its last time. */
function fire(
  game: Game,
  instance: Trigger,
  then: Consequence,
  scope: Scope,
  first: GameEvent,
  into: Fired[],
): boolean {
  const { controller } = instance.ability;
  for (const gate of instance.gates) if (!holds(game, scope, gate)) return true;
  if (controller) scope.controller = select(game, scope, controller)[0] ?? NOBODY;
  if (then.condition && !holds(game, scope, then.condition)) return true;
  // 811.1.d.3: the play effect of a hidden permanent is held to where it was played.
  if (first.type === 'play' && first.subject === scope.self) {
    const { played, zone } = objectOf(game, scope.self);
    if (played?.from === 'facedown') scope.hiddenAt = zone === 'board' ? first.at : played.hiddenAt;
  }
  for (let times = timesFor(game, instance, first); times > 0; times--) into.push({ instance, then, scope });
  for (const { id, once } of game.state.ongoing) {
    if (id !== instance.ongoing || !once) continue;
    endOngoing(game, id);
    return false;
  }
  return true;
}

function check(
  game: Game,
  instance: Trigger,
  events: GameEvent[],
  patterns: EventPattern[],
  into: Fired[],
): void {
  const { ability } = instance;
  const { then } = ability;
  if ('kind' in then) return;
  if (ability.perTurn && (game.state.uses[instance.scope.key] ?? 0) >= ability.perTurn) return;
  const [event] = events;
  if (events.length > 1) checkTogether(game, instance, then, events, patterns, into);
  else if (event && mayMatchAny(game, patterns, instance.scope, event)) {
    const scope = withEvents(instance.scope, ability.event, [event]);
    const pattern = matching(game, scope, patterns, event);
    if (pattern && !(pattern.grouped && (pattern.atLeast ?? 1) > 1))
      fire(game, instance, then, scope, event, into);
  }
}

function checkTogether(
  game: Game,
  instance: Trigger,
  then: Consequence,
  events: GameEvent[],
  patterns: EventPattern[],
  into: Fired[],
): void {
  const { ability } = instance;
  let groups: GameEvent[][] = NONE;
  let joint: GameEvent[][] = NONE;
  let atLeast = 1;
  let atMost = Infinity;
  let rivals: GameEvent[] = NONE;
  // In "one or more cards with nine other cards in hand", none of those drawn is another.
  const asksOfAll = patterns.every((pattern) => pattern.grouped && pattern.while);
  for (const event of events) {
    if (
      !(concerns(patterns, event.type) || event.instead) ||
      !mayMatchAny(game, patterns, instance.scope, event)
    )
      continue;
    const scope = withEvents(instance.scope, ability.event, asksOfAll ? doneWith(event, events) : [event]);
    const pattern = matching(game, scope, patterns, event);
    if (!pattern) continue;
    atLeast = pattern.atLeast ?? atLeast;
    atMost = pattern.atMost ?? atMost;
    if (pattern.nth && !pattern.grouped && !pattern.apart)
      rivals = rivalsOf(game, scope, pattern, event, events);
    const together = pattern.grouped ? groupFor(joint, event) : undefined;
    if (together) together.push(event);
    else {
      const group = [event];
      groups = adding(groups, group);
      if (pattern.grouped) joint = adding(joint, group);
    }
  }
  for (const group of groups) {
    const [first] = group;
    if (!first || ((group.length < atLeast || group.length > atMost) && joint.includes(group))) continue;
    const scope = withEvents(instance.scope, ability.event, group);
    // 383.1.b: its controller picks which of several at once was the nth, if the effect can tell them apart.
    if (rivals.length > 1 && asksEvent(then)) scope.events = { [RIVALS]: rivals, ...scope.events };
    if (!fire(game, instance, then, scope, first, into)) return;
  }
}

const doneWith = ({ type, player, at }: GameEvent, events: GameEvent[]): GameEvent[] =>
  events.filter((other) => other.type === type && other.player === player && other.at === at);

const rivalsOf = (
  game: Game,
  scope: Scope,
  pattern: EventPattern,
  event: GameEvent,
  events: GameEvent[],
): GameEvent[] =>
  events.filter((other) => other.player === event.player && matchesHistory(game, scope, pattern, other));

/** 473.2: each battlefield is held by itself. */
const groupFor = (groups: GameEvent[][], { type, at }: GameEvent): GameEvent[] | undefined =>
  groups.find(([first]) => type !== 'hold' || first?.at === at);

export interface OwnTrigger {
  instance: Trigger;
  event: GameEvent;
}

/** The triggers of objects that are about to lose their text by leaving a zone (429.1.a.1.b) or attaching (725.1). */
export function ownTriggers(game: Game, events: GameEvent[]): OwnTrigger[] {
  let found: OwnTrigger[] = NONE;
  for (const event of events) {
    if (event.subject < PROBE || (!zoneAfter(event.type) && event.type !== 'attach')) continue;
    for (const instance of ownInstances(game, event.subject, event.type))
      if (isInstanceOf(instance, 'triggered') && !instance.ability.zone)
        found = adding(found, { instance, event });
  }
  return found;
}

/** Those of them that are on the board, or those that are not, and whose conditions are met now. */
export function firedAmong(game: Game, own: OwnTrigger[], onBoard: boolean): Fired[] {
  const fired: Fired[] = [];
  for (const { instance, event } of own)
    if ((objectOf(game, event.subject).zone === 'board') === onBoard)
      check(game, instance, [event], instance.ability.on.filter(aboutItself), fired);
  return fired;
}

/** "Hold effects are also conquer effects" and the like. */
function checkRetyped(
  game: Game,
  retypers: InForce<'triggersAlso'>[],
  events: GameEvent[],
  watchers: Trigger[],
  fired: Fired[],
): void {
  for (const { effect, instance: by } of retypers) {
    const { triggers } = listingOf(game);
    const retyped = events.filter((event) => event.type === effect.also);
    for (const instance of retyped.length ? watching(triggers, effect.written) : NONE) {
      if (!passes(game, by.scope, instance.scope.self, effect.of) || watchers.includes(instance)) continue;
      noteUse(game, by);
      const patterns = instance.ability.on.filter((pattern) => pattern.event === effect.written);
      check(
        game,
        instance,
        retyped,
        patterns.map((pattern) => ({ ...pattern, event: effect.also })),
        fired,
      );
    }
  }
}

/** The listed triggers that may match one of some events, in the order in which they are checked. */
function likelyTriggers(game: Game, triggers: Trigger[], events: GameEvent[], signals: number): Trigger[] {
  if (game.isReference) return watchingAny(triggers, events);
  let likely: Trigger[] = NONE;
  for (const instance of triggers) {
    const { filing, scope } = instance;
    if (!(filing.hears & signals)) continue;
    for (const event of events) {
      if (filing.isInward && event.subject !== scope.self) continue;
      if (!mayMatchAny(game, instance.ability.on, scope, event)) continue;
      if (likely === NONE) likely = [instance];
      else likely.push(instance);
      break;
    }
  }
  return likely.length > 1 ? watchingAny(likely, events) : likely;
}

function watchingAny(triggers: Trigger[], events: GameEvent[]): Trigger[] {
  let watchers: Trigger[] = NONE;
  for (const { type } of events)
    watchers = watching(triggers, type, watchers.length > 0 ? watchers : undefined);
  return watchers;
}

const OFF_BOARD = new Set<EventType>(['reveal', 'look', 'show', 'choose', 'play', 'verb']);

/** A card off the board triggers on being shown, chosen on the chain, or played. */
function checkOffBoard(game: Game, events: GameEvent[], fired: Fired[]): void {
  for (const event of events) {
    if (!OFF_BOARD.has(event.type)) continue;
    if (event.subject < PROBE) continue;
    const { zone, gone } = objectOf(game, event.subject);
    // A designer's verb has happened only once its instructions have, which may have taken the card off the board.
    if (zone === 'board' && !(gone && event.type === 'verb')) continue;
    for (const instance of ownInstances(game, event.subject, event.type)) {
      if (!isInstanceOf(instance, 'triggered') || instance.ability.zone) continue;
      if (event.type === 'choose' && objectOf(game, event.subject).zone !== 'chain') continue;
      check(game, instance, [event], instance.ability.on.filter(aboutItself), fired);
    }
  }
}

/** A spell loses what it was given as it leaves the chain, so such a trigger on its own play is noted just before. */
export function queueGivenPlayTriggers(game: Game, id: Id): void {
  const instances = ownInstances(game, id, 'play');
  if (instances.length === 0) return;
  const spell = objectOf(game, id);
  const printed = plainTraits(game, spell).instances.map(({ ability, keyword }) => keyword ?? ability);
  // With a result, the trigger can look back at the spell once it has gone.
  const events = [eventWith(ruleEvent(game, 'play', spell.controller, id), { result: NOBODY })];
  const fired: Fired[] = [];
  for (const instance of instances) {
    if (!isInstanceOf(instance, 'triggered') || instance.ability.zone) continue;
    if (printed.includes(instance.keyword ?? instance.ability)) continue;
    check(game, instance, events, instance.ability.on.filter(aboutItself), fired);
  }
  queueTriggers(game, fired, events);
}

/** 383.2.c: every other trigger looks at the game after the action. */
export function triggersFor(game: Game, events: GameEvent[], signals: number): Fired[] {
  const { triggers, kinds, hears } = listingOf(game);
  const given = givenOffBoard(game);
  if (!(signals & (hears | SIGNAL.offBoard)) && !(kinds & STATIC.triggersAlso) && given.length === 0)
    return NONE;
  const fired: Fired[] = [];
  for (const instance of given) check(game, instance, events, instance.ability.on, fired);
  for (const instance of hears & signals ? likelyTriggers(game, triggers, events, signals) : NONE)
    check(game, instance, events, instance.ability.on, fired);
  if (signals & SIGNAL.offBoard) checkOffBoard(game, events, fired);
  if (kinds & STATIC.triggersAlso)
    checkRetyped(game, inForce(game, STATIC.triggersAlso), events, watchingAny(triggers, events), fired);
  return fired;
}

/** 383.4.g: checks some objects' triggers as if the named part of their condition had been met. */
export function activateTriggers(game: Game, holders: Id[], type: EventType): void {
  const fired: Fired[] = [];
  for (const id of holders) {
    const object = objectOf(game, id);
    for (const instance of abilitiesOf(game, id).instances) {
      if (!isInstanceOf(instance, 'triggered')) continue;
      const patterns = instance.ability.on.filter(
        (pattern) =>
          pattern.event === type && (aboutItself(pattern) || (!pattern.subject && type !== 'play')),
      );
      const event = eventWith(ruleEvent(game, type, object.controller, patterns[0]?.subject ? id : NOBODY), {
        at: object.at,
      });
      check(game, instance, [event], patterns, fired);
    }
  }
  // 383.4.g.2: the event does not happen, so what doubles its triggers does not apply.
  const once = fired.filter(({ instance }, index) => fired[index - 1]?.instance !== instance);
  queueTriggers(game, once, NONE);
}

/** 383.3.d.1: in turn order; when combat opens, the attacker first and the defender last (466.2.d.1). */
function placingOrder(game: Game, events: GameEvent[]): Id[] {
  const combat = game.state.showdown?.combat;
  if (!combat || !events.some((event) => event.type === 'attack' || event.type === 'defend'))
    return turnOrder(game);
  return [
    ...turnOrder(game, combat.attacker).filter((player) => player !== combat.defender),
    combat.defender,
  ];
}

export function queueTriggers(game: Game, fired: Fired[], events: GameEvent[]): void {
  if (fired.length === 0) return;
  const batch = tick(game);
  for (const player of placingOrder(game, events)) {
    for (const { instance, then, scope } of fired) {
      if (speakerOf(game, scope) !== player) continue;
      const item = addTrigger(game, scope, then, instance.keyword);
      if (!instance.ongoing) item.cause = item.scope.root = tick(game);
      item.batch = batch;
      item.perTurn = instance.ability.perTurn ?? null;
      keepUses(game, instance.ability, scope.key);
    }
  }
}

export function addTrigger(
  game: Game,
  scope: Scope,
  then: Consequence,
  keyword: string | null,
): ReturnType<typeof addAbilityItem> {
  const item = addAbilityItem(game, 'triggered', scope, then.script, then.cost ?? NONE, keyword);
  item.optional = then.optional === true;
  return item;
}

/** Records what follows from an action without being one, such as a change of Might or control, and queues what it triggers. */
export function noteConsequences(game: Game, events: GameEvent[]): void {
  const signal = signalsOfAll(events);
  for (const event of events) {
    event.batch = game.state.clock;
    game.state.history.push(event);
  }
  game.cache.happened |= signal;
  changed(game, ASPECT.rare);
  queueTriggers(game, triggersFor(game, events, signal), events);
}
