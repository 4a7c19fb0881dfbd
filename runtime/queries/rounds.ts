/**
 * 475-482: traits derived to a fixed point. Each round applies the passive abilities that hold under
 * the traits of the round before, starting from none, so that no ability can keep itself alive.
 */
import type { Change } from '../abilities/index.ts';
import type { Cache } from '../state/cache.ts';
import type { Game } from '../state/game.ts';
import { ASPECT, GIFT } from '../state/aspects.ts';
import { keep } from '../state/cache.ts';
import { readingOf, workOut } from './changes.ts';
import { ALTERS } from '../traits/filing.ts';
import { objectOf } from '../state/game.ts';
import { isActive, noteUse } from './instances.ts';
import { NONE, isAmongSorted } from '../state/lists.ts';
import { NOBODY } from '../state/state.ts';
import { buildTable, firstTable } from './tables.ts';
import type { Application, Instance, Table } from '../state/derived.ts';
import { select } from './selectors.ts';

function dropFleeting({ traits, fleeting }: Cache): void {
  while (fleeting.length > 0) traits[fleeting.pop() ?? 0] = undefined;
}

/** Makes a table the one that questions are answered from. */
function install(cache: Cache, table: Table): void {
  dropFleeting(cache);
  cache.reads |= table.listing.reads;
  if (cache.table === table) return;
  if (cache.trusting && table.listing.reaching.length > 0) {
    cache.traits.fill(undefined);
    cache.trusting = false;
  }
  cache.table = table;
  cache.listing = table.listing;
  const { ids, traits } = table;
  for (let index = 0; index < ids.length; index++) keep(cache.traits, ids[index] ?? NOBODY, traits[index]);
}

/** Whether a change comes out the same whenever it is worked out. */
function isConstant(change: Change): boolean {
  if (change.kind === 'might') return change.amount.kind === 'fixed';
  if (change.kind !== 'grant') return false;
  return change.ability.kind !== 'keyword' || !change.ability.value || change.ability.value.kind === 'fixed';
}

/** `likely` is an earlier answer, whose entries serve again where they can. */
function addApplications(
  game: Game,
  table: Table,
  by: Instance<'passive'>,
  likely: Application[],
  found: Application[],
): void {
  const { role } = by.filing;
  if (role !== null && !game.isReference && objectOf(game, by.scope.self).role !== role) return;
  const { effect } = by.ability;
  if (effect.kind !== 'modify' || !isActive(game, by)) return;
  for (const target of select(game, by.scope, effect.of)) {
    if (!isAmongSorted(table.ids, target)) continue;
    for (const change of effect.changes) {
      const known = found.length < likely.length ? likely[found.length] : undefined;
      if (known?.by === by && known.target === target && known.change === change && isConstant(change)) {
        found.push(known);
        continue;
      }
      const applied = workOut(game, by.scope, change, target, by.scope.key);
      if (!applied) continue;
      const { value, word, grants, origin } = applied;
      found.push({ change, value, word, grants, origin, target, by });
    }
  }
}

/** A modifier's applications stand together, and in the same place as before unless an earlier one has changed. */
function addKnown(by: Instance, known: Application[], found: Application[]): void {
  const isAt = (index: number): boolean => index >= 0 && index < known.length && known[index]?.by === by;
  const isInPlace = isAt(found.length) && !isAt(found.length - 1);
  for (let index = isInPlace ? found.length : 0; index < known.length; index++) {
    const application = known[index];
    if (application?.by === by) found.push(application);
    else if (isInPlace) return;
  }
}

/** The next round's applications. A modifier says what it said under `before`, unless it sees what has been given since. */
function applicationsNow(game: Game, before: Table | null, likely: Application[]): Application[] {
  const { table, gifts } = game.cache;
  if (table.listing.modifiers.length === 0) return NONE;
  const found: Application[] = [];
  for (const by of table.listing.modifiers) {
    if (gifts !== null && !(readingOf(by).gifts & gifts) && before?.listing.modifiers.includes(by))
      addKnown(by, table.applications, found);
    else addApplications(game, table, by, likely, found);
  }
  return found;
}

const isSame = (one: Application, other: Application): boolean =>
  one.target === other.target && one.change === other.change && one.origin === other.origin;

function areEqual(these: Application[], those: Application[]): boolean {
  if (these.length !== those.length) return false;
  for (let index = 0; index < these.length; index++) {
    const one = these[index];
    const other = those[index];
    if (one === other) continue;
    if (!one || !other || !isSame(one, other) || one.value !== other.value || one.word !== other.word)
      return false;
  }
  return true;
}

const without = (these: Application[], those: Application[]): Application[] =>
  these.filter((one) => !those.some((other) => isSame(one, other)));

/** Adds to `gifts` what some applications give. Null if one does anything else. */
function withGiftsOf(applications: Application[], gifts: number | null): number | null {
  let all = gifts;
  for (const { change } of applications) {
    if (all === null) break;
    const { kind } = change;
    if (kind === 'might' || kind === 'raiseMight' || kind === 'baseMight') all |= GIFT.might;
    else all = kind === 'grant' ? all | GIFT.abilities : null;
  }
  return all;
}

/** The modifiers that say something else than they did a round before. */
function restlessIn(now: Application[], before: Application[]): Set<Instance> {
  const saying = (all: Application[], by: Instance): Application[] => all.filter((each) => each.by === by);
  const all = new Set([...now, ...before].map(({ by }) => by));
  return new Set([...all].filter((by) => !areEqual(saying(now, by), saying(before, by))));
}

/** 481.1, 482: modifiers that keep changing each other depend on none, so each applies once, the oldest first. */
function applyInTurn(game: Game, first: Table, circle: Set<Instance>, ruled: boolean): void {
  const { cache } = game;
  const { applications, listing } = cache.table;
  let all = applications.filter(({ by }) => !circle.has(by));
  cache.gifts = null;
  install(cache, buildTable(game, all, first, ruled));
  for (const by of listing.modifiers.filter((each) => circle.has(each))) {
    all = [...all];
    addApplications(game, cache.table, by, NONE, all);
    install(cache, buildTable(game, all, first, ruled));
  }
}

/** Nearly every board settles within these, so no circle is looked for until then. */
const PLAIN_ROUNDS = 4;

function derive(game: Game, restructured: boolean): void {
  const { cache } = game;
  const last = cache.table;
  const old = cache.rounds[0] ?? last;
  const first = restructured ? firstTable(game, old) : old;
  if (restructured) cache.rounds = [first];
  const kept = cache.rounds;
  cache.reads = 0;
  install(cache, first);
  const ruled = (first.listing.alters & ALTERS.bonuses) !== 0;
  cache.gifts = ruled ? null : 0;
  let removed: Application[] = NONE;
  let earlier: Table | null = null;
  const restless: Set<Instance>[] = [];
  for (let round = 1; ; round++) {
    const before = cache.table.applications;
    let now = applicationsNow(game, earlier, last.applications);
    // 478.4: an effect is applied once and removed once, which ends any oscillation.
    if (round > 1 && !areEqual(now, before)) {
      removed = [...removed, ...without(before, now)];
      now = without(now, removed);
    }
    if (removed.length > 0) cache.gifts = null;
    if (areEqual(now, before) && !(ruled && round === 1)) break;
    if (round > PLAIN_ROUNDS) {
      // Along a chain of dependence the restless modifiers move on. Only in a circle do the same ones come again.
      const these = restlessIn(now, before);
      const since = restless.findIndex((those) => [...those].every((by) => these.has(by)));
      if (since >= 0) {
        const circle = new Set([these, ...restless.slice(since)].flatMap((each) => [...each]));
        applyInTurn(game, first, circle, ruled);
        break;
      }
      restless.push(these);
    }
    const known = round < kept.length ? kept[round] : undefined;
    const table =
      known && !ruled && areEqual(known.applications, now) ? known : buildTable(game, now, first, ruled);
    kept[round] = table;
    earlier = cache.table;
    cache.gifts = withGiftsOf(now, cache.gifts);
    install(cache, table);
  }
  if (cache.table === last) return;
  cache.staleForCleanup |= ASPECT.text;
  cache.staleForPurses |= ASPECT.text;
  if (game.used) for (const { by } of cache.table.applications) noteUse(game, by);
}

/** The table is checked as it stands, by the modifiers that read what has changed, unless they see what it gives. */
function stillHolds(game: Game, stale: number): boolean {
  const { table, gifts } = game.cache;
  if (gifts === null) return false;
  const found: Application[] = [];
  for (const by of table.listing.modifiers) {
    const { aspects, gifts: sees } = readingOf(by);
    if (!(aspects & stale)) addKnown(by, table.applications, found);
    else if (sees & gifts) return false;
    else addApplications(game, table, by, table.applications, found);
  }
  return areEqual(found, table.applications);
}

/** Brings the cache up to date with the state. */
export function refresh(game: Game): void {
  const { cache } = game;
  const { stale } = cache;
  cache.stale = 0;
  dropFleeting(cache);
  if (stale & ASPECT.text) derive(game, true);
  else if (stale & cache.reads && !stillHolds(game, stale)) derive(game, false);
}
