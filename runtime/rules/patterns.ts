/** Whether an event is one that some words describe, and whether it is forbidden (054). */
import type { EventPattern, EventType, Filter, Zone } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { GameEvent, Id, Scope } from './state.ts';
import type { Instance } from './traits.ts';
import { copyScope } from './copies.ts';
import { passes } from './filters.ts';
import { objectOf } from './game.ts';
import { namesItself } from './gist.ts';
import { isActive, noteUse, ownPassives } from './instances.ts';
import { listingOf } from './layers.ts';
import { NONE, has, including } from './lists.ts';
import { compare, holds } from './measure.ts';
import { teammateOf } from './permissions.ts';
import { NOBODY, PROBE, REPEATED_AT } from './state.ts';
import { STATIC } from './statics.ts';

/** Where a zone-changing action sends its subject. A recycled rune's deck is settled on commit. */
export function zoneAfter(type: EventType): Zone | undefined {
  if (type === 'draw' || type === 'returnToHand') return 'hand';
  if (type === 'recycle' || type === 'putOnTop' || type === 'putOnBottom') return 'deck';
  if (type === 'kill' || type === 'putInTrash' || type === 'discard' || type === 'burn' || type === 'counter')
    return 'trash';
  return type === 'banish' ? 'banishment' : type === 'putInChampionZone' ? 'champion' : undefined;
}

/** These happen once for the player, with no subject, and once for each unit that takes part. */
const SHARED = new Set<EventPattern['event']>([
  'attack',
  'defend',
  'conquer',
  'hold',
  'winCombat',
  'loseCombat',
  'combatEnd',
]);

export function destinationOf(event: GameEvent): Zone | undefined {
  return zoneAfter(event.instead ?? event.type);
}

function isOfKind(game: Game, pattern: EventPattern, event: GameEvent): boolean {
  if (pattern.event === event.type)
    return !pattern.subject === (event.subject === NOBODY) || !SHARED.has(event.type);
  if (pattern.event === 'toTrash')
    return destinationOf(event) === 'trash' && !objectOf(game, event.subject).ability;
  return (
    pattern.event === 'leave' &&
    destinationOf(event) !== undefined &&
    objectOf(game, event.subject).zone === 'board'
  );
}

function fits(game: Game, scope: Scope, id: Id | undefined, filters: Filter[] | undefined): boolean {
  return !filters || (id !== undefined && id !== NOBODY && passes(game, scope, id, filters));
}

const SHARED_BY_TEAM = new Set<EventType>(['gainPoints', 'losePoints']);

/** 489.8.d.3: a team's points are gained and lost by both of its players. */
function fitsTeam(game: Game, scope: Scope, event: GameEvent, filters: Filter[] | undefined): boolean {
  return SHARED_BY_TEAM.has(event.type) && fits(game, scope, teammateOf(game, event.player), filters);
}

/** 417.6.b.2.a, 428.5.d: what an ability does, its source does too. */
export function isSource(game: Game, scope: Scope, id: Id, filters: Filter[]): boolean {
  if (id < PROBE) return false;
  return passes(game, scope, id, filters) || fits(game, scope, objectOf(game, id).ability?.holder, filters);
}

const hasSource = (game: Game, scope: Scope, event: GameEvent, filters: Filter[]): boolean =>
  (event.sources ?? [event.source]).some((id) => isSource(game, scope, id, filters));

function originOf(game: Game, event: GameEvent): Zone {
  const object = objectOf(game, event.subject);
  const isPlay =
    event.type === 'play' || event.type === 'finalize' || event.type === 'queue' || event.type === 'pay';
  return (isPlay ? object.played?.from : undefined) ?? object.zone;
}

/** Everything but `while` and `nth`, which depend on the moment and not on the event. */
export function matchesHistory(game: Game, scope: Scope, pattern: EventPattern, event: GameEvent): boolean {
  if (!isOfKind(game, pattern, event)) return false;
  if (pattern.phase && pattern.phase !== event.phase) return false;
  if (pattern.side && pattern.side !== event.side) return false;
  if (
    pattern.sinceCombat &&
    (event.batch ?? 0) <
      (game.state.history.findLast(({ type }) => type === 'combatStart')?.batch ?? Infinity)
  )
    return false;
  if (pattern.thisWay && (event.batch ?? Infinity) <= (scope.bindings[REPEATED_AT]?.[0] ?? 0)) return false;
  if (pattern.combat !== undefined && pattern.combat !== (event.combat === true)) return false;
  if (pattern.scoring && !(event.scoring && pattern.scoring.includes(event.scoring))) return false;
  if (pattern.amount && !compare(event.amount, pattern.amount.compare, pattern.amount.value)) return false;
  if (
    pattern.reaches !== undefined &&
    !((event.before ?? 0) < pattern.reaches && event.amount >= pattern.reaches)
  ) {
    return false;
  }
  if (pattern.falls !== undefined && !((event.before ?? 0) >= pattern.falls && event.amount < pattern.falls))
    return false;
  if (pattern.thisWay && (event.cause ?? event.root) !== scope.root) return false;
  if (
    pattern.chosen &&
    !(event.source >= PROBE && objectOf(game, event.source).targets.includes(event.subject))
  ) {
    return false;
  }
  if (pattern.fromZones && !(event.subject >= PROBE && pattern.fromZones.includes(originOf(game, event))))
    return false;
  if (pattern.became) {
    const next = event.subject < PROBE ? NOBODY : objectOf(game, event.subject).gone?.next;
    if (!fits(game, scope, next, pattern.became)) return false;
  }
  const { source } = pattern;
  return (
    (fits(game, scope, event.player, pattern.by) || fitsTeam(game, scope, event, pattern.by)) &&
    fits(game, scope, event.subject, pattern.subject) &&
    fits(game, scope, event.at, pattern.at) &&
    fits(game, scope, event.from, pattern.from) &&
    fits(game, scope, event.other, pattern.other) &&
    fits(game, scope, event.previousController, pattern.previousController) &&
    (!source || hasSource(game, scope, event, source))
  );
}

/** Which such event of the turn this is. Each player's are counted apart when the pattern names a player. */
function ordinalOf(
  game: Game,
  scope: Scope,
  pattern: EventPattern,
  event: GameEvent,
  all: EventPattern[],
): number {
  let batches: number[] = NONE;
  let count = 1;
  for (const earlier of game.state.history) {
    if (earlier === event) break;
    if (pattern.apart ? earlier.subject !== event.subject : pattern.by && earlier.player !== event.player)
      continue;
    let isAlike = false;
    for (const one of all)
      isAlike ||=
        one.nth === pattern.nth && isOfKind(game, one, earlier) && matchesHistory(game, scope, one, earlier);
    if (!isAlike) continue;
    const batch = earlier.batch ?? 0;
    if (pattern.grouped && (earlier.batch === event.batch || has(batches, batch))) continue;
    batches = including(batches, batch);
    count++;
  }
  return count;
}

/** A quick test that rules out most events before a scope is made for them. */
function mayMatch(pattern: EventPattern, scope: Scope, event: GameEvent): boolean {
  if (pattern.phase && pattern.phase !== event.phase) return false;
  const by = pattern.by?.[0];
  if (
    by?.kind === 'is' &&
    by.among.kind === 'you' &&
    event.player !== scope.controller &&
    !SHARED_BY_TEAM.has(event.type)
  )
    return false;
  const subject = pattern.subject?.[0];
  // Only a card's own play and entry know it under two ids.
  const settled = event.type !== 'enter' && event.type !== 'finalize';
  return !(
    settled &&
    subject?.kind === 'is' &&
    subject.among.kind === 'self' &&
    event.subject !== scope.self
  );
}

export function mayMatchAny(patterns: EventPattern[], scope: Scope, event: GameEvent): boolean {
  for (const pattern of patterns) if (mayMatch(pattern, scope, event)) return true;
  return false;
}

/** `all` are the patterns of the same ability: "the first time I move or am stunned" counts both. */
export function matches(
  game: Game,
  scope: Scope,
  pattern: EventPattern,
  event: GameEvent,
  all?: EventPattern[],
): boolean {
  return (
    matchesHistory(game, scope, pattern, event) &&
    (!pattern.while || holds(game, scope, pattern.while)) &&
    (!pattern.nth || ordinalOf(game, scope, pattern, event, all ?? [pattern]) === pattern.nth)
  );
}

export function matchesAny(game: Game, scope: Scope, patterns: EventPattern[], event: GameEvent): boolean {
  for (const pattern of patterns) if (matches(game, scope, pattern, event)) return true;
  return false;
}

export function withEvents(scope: Scope, name: string, events: GameEvent[]): Scope {
  const all: Scope['events'] = {};
  for (const known in scope.events) all[known] = scope.events[known] ?? NONE;
  all[name] = events;
  const copy = copyScope(scope);
  copy.events = all;
  return copy;
}

function isAbout(patterns: EventPattern[], kind: EventPattern['event']): boolean {
  for (const { event } of patterns) if (event === kind) return true;
  return false;
}

/** Whether any pattern is about a type of event, or about a kind that takes it in. */
export function concerns(patterns: EventPattern[], type: EventType): boolean {
  for (const { event } of patterns) {
    if (event === type || ((event === 'leave' || event === 'toTrash') && zoneAfter(type))) return true;
  }
  return false;
}

/** Adds the instances that concern a type of event to those found, starting with the ones that name it. */
export function watching<Watcher extends Instance<'triggered' | 'replacement'>>(
  instances: Watcher[],
  type: EventType,
  found: Watcher[] = NONE,
): Watcher[] {
  const direct = withThoseAbout(instances, type, found);
  if (!zoneAfter(type)) return direct;
  return withThoseAbout(instances, 'toTrash', withThoseAbout(instances, 'leave', direct));
}

function withThoseAbout<Watcher extends Instance<'triggered' | 'replacement'>>(
  instances: Watcher[],
  kind: EventPattern['event'],
  found: Watcher[],
): Watcher[] {
  let all = found;
  for (const instance of instances) {
    if (!isAbout(instance.ability.on, kind)) continue;
    if (all === NONE) all = [instance];
    else if (!all.includes(instance)) all.push(instance);
  }
  return all;
}

const hasOwnProhibitions = (type: EventType): boolean =>
  type === 'play' || type === 'counter' || type === 'discard' || type === 'hide';

function forbids(
  game: Game,
  instance: Instance<'passive'>,
  event: GameEvent,
  isOwn: boolean,
): Scope | undefined {
  const { effect } = instance.ability;
  if (effect.kind !== 'forbid' || !concerns(effect.on, event.type)) return undefined;
  if (!mayMatchAny(effect.on, instance.scope, event) || !isActive(game, instance)) return undefined;
  const scope = withEvents(instance.scope, 'forbidden', [event]);
  if (!matchesAny(game, scope, isOwn ? effect.on.filter(aboutItself) : effect.on, event)) return undefined;
  noteUse(game, instance);
  return scope;
}

export const aboutItself = (pattern: EventPattern): boolean => namesItself(pattern.subject);

/** The text that forbids an event, if any does. */
export function forbiddenBy(game: Game, event: GameEvent): Scope | undefined {
  let scope: Scope | undefined;
  if (event.subject >= PROBE && hasOwnProhibitions(event.type))
    for (const instance of ownPassives(game, event.subject, STATIC.forbid))
      scope ??= forbids(game, instance, event, true);
  for (const instance of listingOf(game).prohibitions) scope ??= forbids(game, instance, event, false);
  return scope;
}

function anyConcerns(prohibitions: Instance<'passive'>[], type: EventType): boolean {
  for (const { ability } of prohibitions)
    if (ability.effect.kind === 'forbid' && concerns(ability.effect.on, type)) return true;
  return false;
}

/** A quick test that spares building an event which nothing forbids. */
export function mayBeForbidden(game: Game, type: EventType, subject: Id): boolean {
  const { prohibitions } = listingOf(game);
  if (prohibitions.length > 0 && anyConcerns(prohibitions, type)) return true;
  return subject >= PROBE && hasOwnProhibitions(type) && ownPassives(game, subject, STATIC.forbid).length > 0;
}

export const isForbidden = (game: Game, event: GameEvent): boolean => forbiddenBy(game, event) !== undefined;
