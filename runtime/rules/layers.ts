/**
 * 473-480: traits derived to a fixed point. Each round applies the passive abilities that hold under
 * the traits of the round before, starting from none, so that no ability can keep itself alive.
 */
import type { Change, EventType, Static } from '../abilities/index.ts';
import type { Cache } from './cache.ts';
import type { Game } from './game.ts';
import type { Listing } from './listing.ts';
import type { GameObject, Id } from './state.ts';
import type { Applied, Held, Instance, Outline, Traits } from './traits.ts';
import { ASPECT, GIFT } from './aspects.ts';
import { keep } from './cache.ts';
import { workOut } from './changes.ts';
import { ALTERS } from './filing.ts';
import { cardNamed, objectOf } from './game.ts';
import { playGrants } from './gist.ts';
import { isActive, noteUse, ruleValue } from './instances.ts';
import { buildListing } from './listing.ts';
import { NONE, adding, has, including } from './lists.ts';
import { plainTraits, quickTraits, sharedTraits } from './printed.ts';
import { isAmong, select } from './select.ts';
import { sifted } from './sifting.ts';
import { signalOf } from './signals.ts';
import { NOBODY } from './state.ts';
import { buildTraits, instanceOf, withMight } from './traits.ts';

interface Application extends Applied {
  target: Id;
  by: Instance;
}

/** The traits of everything on the board but runes, under one list of applications. */
export interface Table {
  applications: Application[];
  ids: Id[];
  traits: Traits[];
  /** Those of `ids` that are units. */
  units: Id[];
  listing: Listing;
}

/** Longer chains of dependent abilities than this do not occur; it bounds a runaway one. */
const MAX_ROUNDS = 12;
const COPYABLE = new Set<Change['kind']>(['baseMight', 'tag', 'namedTag', 'type']);

function lastingOn(game: Game, id: Id): Applied[] {
  let changes: Applied[] = NONE;
  for (const lasting of game.state.lasting) {
    if (lasting.target !== id) continue;
    const { change, value, word, grants } = lasting;
    // 480.3: a copy replaces the traits that were set before it.
    if (change.kind === 'copy') changes = changes.filter((earlier) => !COPYABLE.has(earlier.change.kind));
    changes = adding(changes, {
      change,
      value,
      word,
      grants,
      origin: grants.length ? `lasting${lasting.id}` : '',
    });
  }
  return changes;
}

function boardTraits(
  game: Game,
  object: GameObject,
  passive: Application[],
  hosts: Id[],
  ruled: boolean,
): Traits {
  let bonus =
    object.buffs && ruled ? object.buffs * ruleValue(game, 'buffMight', object.id, 1) : object.buffs;
  const lent = hosts.length > 0 && hosts.includes(object.id);
  if (lent) {
    for (const id of game.state.board) {
      const other = objectOf(game, id);
      if (other.host !== object.id) continue;
      const factor = ruled ? ruleValue(game, 'mightBonusFactor', id, 1) : 1;
      bonus += (cardNamed(game, other.face).mightBonus ?? 0) * factor;
    }
  }
  const lasting = lastingOn(game, object.id);
  if (lasting.length === 0) return quickTraits(game, object, passive, bonus, lent);
  const changes = passive.length ? [...lasting, ...standing(game, object.id, passive)] : lasting;
  return quickTraits(game, object, changes, bonus, lent);
}

/** 480.3: a Might that an effect has set stands against the passive abilities that were there before it. */
function standing(game: Game, id: Id, passive: Application[]): Application[] {
  const set = game.state.lasting.findLast(
    ({ target, change }) => target === id && change.kind === 'baseMight',
  );
  return set
    ? passive.filter(({ change, by }) => change.kind !== 'baseMight' || by.scope.self >= set.objects)
    : passive;
}

function hostsOf(game: Game): Id[] {
  let hosts: Id[] = NONE;
  for (const id of game.state.board) {
    const { host } = objectOf(game, id);
    if (host !== NOBODY) hosts = including(hosts, host);
  }
  return hosts;
}

function unitsAmong(traits: Traits[]): Id[] {
  const units: Id[] = [];
  for (const { holder, gist } of traits) if (gist.isUnit) units.push(holder);
  return units;
}

/** The table on which no passive ability has acted. */
function firstTable(game: Game): Table {
  const ids = game.state.board.slice();
  const hosts = hostsOf(game);
  const isUntouched = hosts.length === 0 && game.state.lasting.length === 0;
  const traits: Traits[] = [];
  for (const id of ids) {
    const object = objectOf(game, id);
    traits.push(
      isUntouched && object.buffs === 0
        ? plainTraits(game, object)
        : boardTraits(game, object, NONE, hosts, false),
    );
  }
  return { applications: NONE, ids, traits, units: unitsAmong(traits), listing: buildListing(game, traits) };
}

function buildTable(game: Game, applications: Application[], first: Table, ruled: boolean): Table {
  const { ids } = first;
  const hosts = hostsOf(game);
  const traits = first.traits.slice();
  let isSameText = true;
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index] ?? NOBODY;
    let passive: Application[] = NONE;
    for (const application of applications)
      if (application.target === id) passive = adding(passive, application);
    if (passive.length === 0 && !ruled) continue;
    const before = traits[index];
    const now = boardTraits(game, objectOf(game, id), passive, hosts, ruled);
    isSameText &&= now.instances === before?.instances && now.gist === before.gist;
    traits[index] = now;
  }
  if (isSameText) return { applications, ids, traits, units: first.units, listing: first.listing };
  return { applications, ids, traits, units: unitsAmong(traits), listing: buildListing(game, traits) };
}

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
  for (const traits of table.traits) keep(cache.traits, traits.holder, traits);
}

/** Whether a change comes out the same whenever it is worked out. */
function isConstant(change: Change): boolean {
  if (change.kind === 'might') return change.amount.kind === 'fixed';
  if (change.kind !== 'grant') return false;
  return change.ability.kind !== 'keyword' || !change.ability.value || change.ability.value.kind === 'fixed';
}

function addApplications(
  game: Game,
  table: Table,
  by: Instance<'passive'>,
  likely: Application[],
  found: Application[],
): void {
  const { effect } = by.ability;
  if (effect.kind !== 'modify' || !isActive(game, by)) return;
  const { of } = effect;
  const isOnBoard = of.kind === 'all' && of.zones.includes('board');
  for (const target of isOnBoard ? sifted(game, by.scope, 'board', of.filters) : select(game, by.scope, of)) {
    if (!has(table.ids, target)) continue;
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

/** `likely` is an earlier answer. Its entries serve again where they can, and where no `stale` aspect is read. */
function addKnown(by: Instance, known: Application[], found: Application[]): void {
  for (const application of known) if (application.by === by) found.push(application);
}

/** The next round's applications. A modifier says what it said under `before`, unless it sees what has been given since. */
function applicationsNow(game: Game, before: Table | null, likely: Application[]): Application[] {
  const { table, gifts } = game.cache;
  if (table.listing.modifiers.length === 0) return NONE;
  const found: Application[] = [];
  for (const by of table.listing.modifiers) {
    if (gifts !== null && !(by.filing.sees & gifts) && before?.listing.modifiers.includes(by))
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

function derive(game: Game, restructured: boolean): void {
  const { cache } = game;
  const last = cache.table;
  const first = (restructured ? undefined : cache.rounds[0]) ?? firstTable(game);
  if (first !== cache.rounds[0]) cache.rounds = [first];
  const kept = cache.rounds;
  cache.reads = 0;
  install(cache, first);
  const ruled = (first.listing.alters & ALTERS.bonuses) !== 0;
  cache.gifts = ruled ? null : 0;
  let removed: Application[] = NONE;
  let earlier: Table | null = null;
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const before = cache.table.applications;
    let now = applicationsNow(game, earlier, last.applications);
    // 476.3: an effect is applied once and removed once, which ends any oscillation.
    if (round > 1 && !areEqual(now, before)) {
      removed = [...removed, ...without(before, now)];
      now = without(now, removed);
    }
    if (removed.length > 0 || round === MAX_ROUNDS) cache.gifts = null;
    if (areEqual(now, before) && !(ruled && round === 1)) break;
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
    const { reads, sees } = by.filing;
    if (!(reads & stale)) addKnown(by, table.applications, found);
    else if (sees & gifts) return false;
    else addApplications(game, table, by, table.applications, found);
  }
  return areEqual(found, table.applications);
}

function refresh(game: Game): void {
  const { cache } = game;
  const { stale } = cache;
  cache.stale = 0;
  dropFleeting(cache);
  if (stale & ASPECT.text) derive(game, true);
  else if (stale & cache.reads && !stillHolds(game, stale)) derive(game, false);
}

/** Spares the look-up of an object that has just been made off the table, if its card's traits will do. */
export function presume(game: Game, id: Id, traits: Traits): void {
  const { cache } = game;
  if (traits.gist.grantsItself || cache.listing.reaching.length > 0) return;
  keep(cache.traits, id, traits);
  cache.trusting = true;
}

export function listingOf(game: Game): Listing {
  if (game.cache.stale !== 0) refresh(game);
  return game.cache.listing;
}

export function tableOf(game: Game): Table {
  if (game.cache.stale !== 0) refresh(game);
  return game.cache.table;
}

function ownGrants(game: Game, traits: Traits): Instance<'passive'>[] {
  const found: Instance<'passive'>[] = [];
  for (const { ability, gates, keyword, scope, filing } of traits.passives) {
    const changes = playGrants(game.index, ability.effect);
    if (changes.length === 0) continue;
    const effect: Static = { kind: 'modify', of: { kind: 'self' }, changes };
    found.push(instanceOf({ ...ability, effect }, gates, keyword, scope, filing));
  }
  return found;
}

function offTableTraits(game: Game, object: GameObject): Traits {
  const { cache } = game;
  const lasting = game.state.lasting.length > 0 ? lastingOn(game, object.id) : NONE;
  const base = lasting.length > 0 ? quickTraits(game, object, lasting, 0, false) : sharedTraits(game, object);
  const { reaching } = cache.listing;
  const own = base.gist.grantsItself && object.zone !== 'board' ? ownGrants(game, base) : NONE;
  // It stands in while the passive abilities ask about the object.
  keep(cache.traits, object.id, base);
  if (reaching.length === 0 && own.length === 0) {
    cache.trusting = true;
    return base;
  }
  cache.fleeting.push(object.id);
  const passive: Applied[] = [];
  for (const by of own.length ? [...reaching, ...own] : reaching) {
    const { effect } = by.ability;
    if (effect.kind !== 'modify' || !isAmong(game, by.scope, object.id, effect.of) || !isActive(game, by))
      continue;
    noteUse(game, by);
    for (const [index, change] of effect.changes.entries()) {
      const applied = workOut(game, by.scope, change, object.id, `${by.scope.key}/${index}`);
      if (applied) passive.push(applied);
    }
  }
  return passive.length ? buildTraits(game, object, [...lasting, ...passive], 0) : base;
}

function lastTraits(game: Game, object: GameObject): Traits {
  const printed = sharedTraits(game, object);
  const last = object.gone?.known;
  if (!last) return printed;
  const traits = withMight(printed, last.might);
  traits.tags = last.tags;
  traits.keywords = last.keywords;
  return traits;
}

function findTraits(game: Game, id: Id): Traits {
  const object = objectOf(game, id);
  const traits = object.gone ? lastTraits(game, object) : offTableTraits(game, object);
  keep(game.cache.traits, id, traits);
  return traits;
}

function lookUp(game: Game, id: Id): Traits {
  const { cache } = game;
  if (cache.stale !== 0) refresh(game);
  return (id < cache.traits.length ? cache.traits[id] : undefined) ?? findTraits(game, id);
}

/** An object's traits now, or as they last were if it is gone. */
export const traitsOf: (game: Game, id: Id) => Outline = lookUp;

/** Its abilities. Off the table they are put in its hands only when they are asked for. */
export function abilitiesOf(game: Game, id: Id): Held {
  const traits = lookUp(game, id);
  if (traits.holder === id) return traits;
  const object = objectOf(game, id);
  const own = plainTraits(game, object);
  if (!object.gone) keep(game.cache.traits, id, own);
  return own;
}

/** An object's abilities for an event of its own. 725.1-2: an attached card's text applies to its attaching and detaching. */
export function ownInstances(game: Game, id: Id, type: EventType): Instance[] {
  const object = objectOf(game, id);
  if (object.host !== NOBODY && (type === 'attach' || type === 'detach'))
    return buildTraits(game, { ...object, host: NOBODY }, NONE, 0).instances;
  const { selfEvents } = traitsOf(game, id).gist;
  return selfEvents !== 0 && selfEvents & signalOf(type) ? abilitiesOf(game, id).instances : NONE;
}

export const mightOf = (game: Game, id: Id): number => Math.max(0, traitsOf(game, id).might);
export const isUnit = (game: Game, id: Id): boolean => traitsOf(game, id).gist.isUnit;

export function unitsAt(game: Game, location: Id): Id[] {
  let units: Id[] = NONE;
  for (const id of tableOf(game).units)
    if (objectOf(game, id).at === location && id !== location) units = including(units, id);
  return units;
}
