/** Whether an event is one that some words describe. */
import type { EventPattern, EventType, Filter, RuleStep, Zone } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { copyScope } from '../state/records.ts';
import { passes, testOf } from './filters.ts';
import { controllerOf, objectOf, teammateOf } from '../state/game.ts';
import { namesItself } from '../traits/gist.ts';
import { NONE, has, including } from '../state/lists.ts';
import { NOBODY, PROBE, REPEATED_AT } from '../state/state.ts';
import { destinationOf } from '../state/signals.ts';
import type { Reading } from '../state/aspects.ts';
import { historyOf, reads, READS_ALL, together } from '../state/aspects.ts';
import { compare, holds } from './conditions.ts';
import { onceEach, RULE } from '../abilities/index.ts';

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

function isOfKind(game: Game, kind: EventPattern['event'], hasSubject: boolean, event: GameEvent): boolean {
  if (kind === event.type) return hasSubject !== (event.subject === NOBODY) || !SHARED.has(kind);
  if (kind === 'toTrash') return destinationOf(event) === 'trash' && !objectOf(game, event.subject).ability;
  return (
    kind === 'leave' && destinationOf(event) !== undefined && objectOf(game, event.subject).zone === 'board'
  );
}

const SHARED_BY_TEAM = new Set<EventType>(['gainPoints', 'losePoints']);

/** 418.6.b.2.a, 429.5.d: what an ability does, its source does too. */
export function isSource(game: Game, scope: Scope, id: Id, filters: Filter[]): boolean {
  if (id < PROBE) return false;
  const holder = objectOf(game, id).ability?.holder ?? NOBODY;
  return passes(game, scope, id, filters) || (holder !== NOBODY && passes(game, scope, holder, filters));
}

function originOf(game: Game, event: GameEvent): Zone {
  const object = objectOf(game, event.subject);
  const isPlay =
    event.type === 'play' || event.type === 'finalize' || event.type === 'queue' || event.type === 'pay';
  return (isPlay ? object.played?.from : undefined) ?? object.zone;
}

export interface Matcher {
  fits: (game: Game, scope: Scope, event: GameEvent) => boolean;
  reading: Reading;
}

const plain = (fits: Matcher['fits']): Matcher => ({ fits, reading: reads(0) });

/** A test of the thing that plays one part in an event. */
const ofPart =
  (part: (game: Game, event: GameEvent) => Id | undefined) =>
  (filters: Filter[]): Matcher => {
    const { test, reading } = testOf(filters);
    const fits: Matcher['fits'] = (game, scope, event) => {
      const id = part(game, event) ?? NOBODY;
      return id !== NOBODY && test(game, scope, id);
    };
    return { fits, reading };
  };

const AFTER_COMBAT = [RULE.healAfterCombat, RULE.recallAttackers];

/** The rules by which each step acts. */
const STEPS: Record<RuleStep, string[]> = {
  cleanup: [RULE.cleanupRecall, RULE.lethalDamage, RULE.healAtEndOfTurn, ...AFTER_COMBAT],
  combatCleanup: AFTER_COMBAT,
  lethalDamage: [RULE.lethalDamage],
  standardMove: [RULE.standardMove],
};

type Fields = Required<EventPattern>;
type Makers = { [Field in keyof Fields]: ((value: Fields[Field]) => Matcher) | null };

/** How each field of a pattern tests an event. Those that are null are about the moment, or about several events. */
const FIELDS: Makers = {
  event: null,
  while: null,
  nth: null,
  apart: null,
  grouped: null,
  atLeast: null,
  atMost: null,
  within: null,
  word: (word) => plain((_game, _scope, event) => event.word === word),
  step: (step) => plain((_game, _scope, { card, rule }) => card === undefined && STEPS[step].includes(rule)),
  phase: (phase) => plain((_game, _scope, event) => event.phase === phase),
  side: (side) => plain((_game, _scope, event) => event.side === side),
  combat: (combat) => plain((_game, _scope, event) => combat === (event.combat === true)),
  scoring: (ways) => plain((_game, _scope, { scoring }) => scoring !== undefined && ways.includes(scoring)),
  amount: (bound) => plain((_game, _scope, { amount }) => compare(amount, bound.compare, bound.value)),
  reaches: (might) => plain((_game, _scope, { before = 0, amount }) => before < might && amount >= might),
  falls: (might) => plain((_game, _scope, { before = 0, amount }) => before >= might && amount < might),
  found: (ways) => plain((_game, _scope, { found }) => found !== undefined && ways.includes(found)),
  same: (name) =>
    plain(
      (_, { events }, { batch, subject }) =>
        events[name]?.some((own) => own.batch === batch && own.subject === subject) === true,
    ),
  sinceCombat: () => ({
    fits: ({ state }, _, { batch = 0 }) =>
      batch >= (state.history.findLast(({ type }) => type === 'combatStart')?.batch ?? Infinity),
    reading: reads(historyOf('combatStart')),
  }),
  thisWay: () =>
    plain(
      (_, scope, { cause, root, batch = Infinity }) =>
        (cause ?? root) === scope.root && batch > (scope.bindings[REPEATED_AT]?.[0] ?? 0),
    ),
  chosen: () =>
    plain(
      (game, _, { source, subject }) => source >= PROBE && objectOf(game, source).targets.includes(subject),
    ),
  fromZones: (zones) =>
    plain((game, _, event) => event.subject >= PROBE && zones.includes(originOf(game, event))),
  became: (filters) => ({
    ...ofPart((game, { subject }) => (subject < PROBE ? NOBODY : objectOf(game, subject).gone?.next))(
      filters,
    ),
    reading: READS_ALL,
  }),
  by: (filters) => {
    const [player, teammate] = [
      ofPart((_, event) => event.player)(filters),
      ofPart((game, event) => teammateOf(game, event.player))(filters),
    ];
    // 491.8.d.3: a team's points are gained and lost by both of its players.
    return {
      ...player,
      fits: (game, scope, event) =>
        player.fits(game, scope, event) ||
        (SHARED_BY_TEAM.has(event.type) && teammate.fits(game, scope, event)),
    };
  },
  subject: ofPart((_, event) => event.subject),
  at: ofPart((_, event) => event.at),
  from: ofPart((_, event) => event.from),
  other: ofPart((_, event) => event.other),
  previousController: ofPart((_, event) => event.previousController),
  source: (filters) => ({
    fits: (game, scope, { sources, source }) =>
      (sources ?? [source]).some((id) => isSource(game, scope, id, filters)),
    reading: testOf(filters).reading,
  }),
};

const FIELD_NAMES = Object.keys(FIELDS).filter((name): name is keyof Fields => name in FIELDS);

function fieldMatcher<Field extends keyof Fields>(pattern: Partial<Fields>, field: Field): Matcher[] {
  const value: Fields[Field] | undefined = pattern[field];
  const make: Makers[Field] = FIELDS[field];
  return value === undefined || !make ? [] : [make(value)];
}

/** Compiled once, for all that is true of an event itself whenever it is asked. */
export const matcherOf: (pattern: EventPattern) => Matcher = onceEach((pattern) => {
  const parts = FIELD_NAMES.flatMap((field) => fieldMatcher(pattern, field));
  const { event: kind } = pattern;
  const fits: Matcher['fits'] = (game, scope, event) => {
    if (!isOfKind(game, kind, hasSubject, event)) return false;
    for (const part of parts) if (!part.fits(game, scope, event)) return false;
    return true;
  };
  const hasSubject = pattern.subject !== undefined;
  return {
    fits,
    reading: together(
      kind === 'leave' || kind === 'toTrash' ? READS_ALL : reads(historyOf(kind)),
      ...parts.map(({ reading }) => reading),
    ),
  };
});

export const matchesHistory = (game: Game, scope: Scope, pattern: EventPattern, event: GameEvent): boolean =>
  matcherOf(pattern).fits(game, scope, event);

/** Whose count an event goes to. */
function counterOf(game: Game, { apart, by }: EventPattern, { subject, player }: GameEvent): Id {
  if (apart === 'controller') return subject === NOBODY ? player : controllerOf(game, subject);
  return apart ? subject : by ? player : NOBODY;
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
    if (counterOf(game, pattern, earlier) !== counterOf(game, pattern, event)) continue;
    let isAlike = false;
    for (const one of all) isAlike ||= one.nth === pattern.nth && matchesHistory(game, scope, one, earlier);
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

export function mayMatchAny(game: Game, patterns: EventPattern[], scope: Scope, event: GameEvent): boolean {
  if (game.isReference) return true;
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

export const aboutItself = (pattern: EventPattern): boolean => namesItself(pattern.subject);
