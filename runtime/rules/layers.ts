/**
 * 473-480: traits derived to a fixed point. Each round applies the passive abilities that hold under
 * the traits of the round before, starting from none, so that no ability can keep itself alive.
 */
import type { Change, EventType, Selector } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Listing } from './instances.ts';
import type { GameObject, Id } from './state.ts';
import type { Applied, Instance, Traits } from './traits.ts';
import { workOut } from './changes.ts';
import { cardNamed, objectOf } from './game.ts';
import { isActive, listingOf, noteUse, ruleValue } from './instances.ts';
import { concernsPlay } from './keywords.ts';
import { isAmong, select } from './select.ts';
import { NOBODY } from './state.ts';
import { buildTraits, quickTraits, withMight } from './traits.ts';

interface Application extends Applied {
  target: Id;
  by: Instance;
}

/** The traits of everything on the board but runes, under one list of applications. */
export interface Table {
  applications: Application[];
  traits: Map<Id, Traits>;
  listing: Listing | null;
}

export interface Derived {
  version: number;
  structure: number;
  placement: number;
  /** One for each round, kept so that an unchanged round costs nothing to repeat. */
  rounds: Table[];
  table: Table;
  /** The traits of other objects, worked out when asked for. */
  others: Map<Id, Traits> | null;
}

/** Longer chains of dependent abilities than this do not occur; it bounds a runaway one. */
const MAX_ROUNDS = 12;
const NONE: never[] = [];
const COPYABLE = new Set<Change['kind']>(['baseMight', 'tag', 'namedTag', 'type']);

function lastingOn(game: Game, id: Id): Applied[] {
  let changes: Applied[] = NONE;
  for (const lasting of game.state.lasting) {
    if (lasting.target !== id) continue;
    const { change, value, word, grants } = lasting;
    // 480.3: a copy replaces the traits that were set before it.
    if (change.kind === 'copy') changes = changes.filter((earlier) => !COPYABLE.has(earlier.change.kind));
    changes = [
      ...changes,
      { change, value, word, grants, origin: grants.length ? `lasting${lasting.id}` : '' },
    ];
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
  const lent = hosts.includes(object.id);
  if (lent) {
    for (const id of game.state.board) {
      const other = objectOf(game, id);
      if (other.host !== object.id) continue;
      const factor = ruled ? ruleValue(game, 'mightBonusFactor', id, 1) : 1;
      bonus += (cardNamed(game, other.face).mightBonus ?? 0) * factor;
    }
  }
  const lasting = lastingOn(game, object.id);
  if (passive.length === 0) return quickTraits(game, object, lasting, bonus, lent);
  // 480.3: a Might that an effect has set stands against the passive abilities that were there before it.
  const set = game.state.lasting.findLast(
    ({ target, change }) => target === object.id && change.kind === 'baseMight',
  );
  const later = set
    ? passive.filter(({ change, by }) => change.kind !== 'baseMight' || by.scope.self >= set.objects)
    : passive;
  return quickTraits(game, object, [...lasting, ...later], bonus, lent);
}

function buildTable(game: Game, applications: Application[], first: Table | null, ruled: boolean): Table {
  const traits = new Map<Id, Traits>();
  const hosts: Id[] = [];
  for (const id of game.state.board) {
    const { host } = objectOf(game, id);
    if (host !== NOBODY) hosts.push(host);
  }
  for (const id of game.state.board) {
    const passive = applications.length
      ? applications.filter((application) => application.target === id)
      : NONE;
    const unchanged = passive.length || ruled ? undefined : first?.traits.get(id);
    traits.set(id, unchanged ?? boardTraits(game, objectOf(game, id), passive, hosts, ruled));
  }
  const sameText =
    first !== null &&
    applications.every(({ grants, change }) => !grants.length && change.kind !== 'loseKeyword');
  return { applications, traits, listing: sameText ? first.listing : null };
}

function applicationsNow(game: Game, table: Table): Application[] {
  const found: Application[] = [];
  for (const by of listingOf(game).modifiers) {
    const { effect } = by.ability;
    if (effect.kind !== 'modify' || !isActive(game, by)) continue;
    for (const target of select(game, by.scope, effect.of)) {
      if (!table.traits.has(target)) continue;
      for (const change of effect.changes) {
        const applied = workOut(game, by.scope, change, target, by.scope.key);
        if (!applied) continue;
        const { value, word, grants, origin } = applied;
        found.push({ change, value, word, grants, origin, target, by });
      }
    }
  }
  return found;
}

const isSame = (one: Application, other: Application): boolean =>
  one.target === other.target && one.change === other.change && one.origin === other.origin;

function areEqual(these: Application[], those: Application[]): boolean {
  return (
    these.length === those.length &&
    these.every((one, index) => {
      const other = those[index];
      return (
        other !== undefined && isSame(one, other) && one.value === other.value && one.word === other.word
      );
    })
  );
}

function derive(game: Game): Derived {
  const { cache } = game;
  const kept = cache.derived?.structure === cache.structure ? cache.derived.rounds : [];
  const first = kept[0] ?? buildTable(game, NONE, null, false);
  kept[0] = first;
  const derived: Derived = {
    version: cache.version,
    structure: cache.structure,
    placement: cache.placement,
    rounds: kept,
    table: first,
    others: null,
  };
  cache.derived = derived;
  const ruled = listingOf(game).altersBonuses;
  let removed: Application[] = NONE;
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const before = derived.table.applications;
    let now = applicationsNow(game, derived.table);
    // 476.3: an effect is applied once and removed once, which ends any oscillation.
    if (round > 1) {
      removed = [...removed, ...before.filter((old) => !now.some((one) => isSame(one, old)))];
      if (removed.length) now = now.filter((one) => !removed.some((old) => isSame(one, old)));
    }
    if (areEqual(now, before) && !(ruled && round === 1)) break;
    const known = kept[round];
    const table =
      known && !ruled && areEqual(known.applications, now) ? known : buildTable(game, now, first, ruled);
    kept[round] = table;
    derived.table = table;
    derived.others = null;
  }
  listingOf(game);
  if (game.used) for (const { by } of derived.table.applications) noteUse(game, by);
  return derived;
}

export function derivedOf(game: Game): Derived {
  const { derived, version } = game.cache;
  if (derived?.version === version) return derived;
  const { structure, placement } = game.cache;
  if (derived?.structure !== structure || derived.placement !== placement || !derived.table.listing?.steady)
    return derive(game);
  derived.version = version;
  derived.others = null;
  return derived;
}

/** Whether a selector can name anything that the table does not hold. */
export function reachesOffTable(selector: Selector): boolean {
  if (selector.kind === 'union') return selector.of.some(reachesOffTable);
  if (selector.kind === 'filtered') return reachesOffTable(selector.of);
  if (selector.kind !== 'all') return selector.kind === 'next';
  return (
    selector.zones.some((zone) => zone !== 'board') || JSON.stringify(selector.filters).includes('"rune"')
  );
}

/** The card's own "I have [Reaction] if ..." and the like, which apply wherever it is played from (366). */
function ownGrants(game: Game, traits: Traits): Instance<'passive'>[] {
  let found: Instance<'passive'>[] = NONE;
  for (const instance of traits.passives) {
    const { effect } = instance.ability;
    if (effect.kind !== 'modify' || effect.of.kind !== 'self') continue;
    const changes = effect.changes.filter(
      (change) =>
        change.kind === 'grant' &&
        change.ability.kind === 'keyword' &&
        concernsPlay(game.index, change.ability.name),
    );
    if (changes.length)
      found = [...found, { ...instance, ability: { ...instance.ability, effect: { ...effect, changes } } }];
  }
  return found;
}

function offTableTraits(game: Game, object: GameObject, derived: Derived): Traits {
  const lasting = lastingOn(game, object.id);
  const base = quickTraits(game, object, lasting, 0, false);
  const { reaching } = listingOf(game);
  const own = object.zone === 'board' || base.passives.length === 0 ? NONE : ownGrants(game, base);
  if (reaching.length === 0 && own.length === 0) return base;
  const others = (derived.others ??= new Map<Id, Traits>());
  others.set(object.id, base);
  const passive: Applied[] = [];
  for (const by of [...reaching, ...own]) {
    const { effect } = by.ability;
    if (effect.kind !== 'modify' || !isAmong(game, by.scope, object.id, effect.of) || !isActive(game, by))
      continue;
    noteUse(game, by);
    effect.changes.forEach((change, index) => {
      const applied = workOut(game, by.scope, change, object.id, `${by.scope.key}/${index}`);
      if (applied) passive.push(applied);
    });
  }
  const traits = passive.length ? buildTraits(game, object, [...lasting, ...passive], 0) : base;
  others.set(object.id, traits);
  return traits;
}

/** An object's traits now, or as they last were if it is gone. */
export function traitsOf(game: Game, id: Id): Traits {
  const derived = derivedOf(game);
  const known = derived.table.traits.get(id) ?? derived.others?.get(id);
  if (known) return known;
  const object = objectOf(game, id);
  if (!object.gone) return offTableTraits(game, object, derived);
  const printed = quickTraits(game, object, NONE, 0, false);
  const last = object.gone.known;
  return last
    ? Object.assign(withMight(printed, last.might), { tags: last.tags, keywords: last.keywords })
    : printed;
}

/** An object's abilities for an event of its own. 725.1-2: an attached card's text applies to its attaching and detaching. */
export function ownInstances(game: Game, id: Id, type: EventType): Instance[] {
  const object = objectOf(game, id);
  const lifted = object.host !== NOBODY && (type === 'attach' || type === 'detach');
  return (lifted ? buildTraits(game, { ...object, host: NOBODY }, NONE, 0) : traitsOf(game, id)).instances;
}

export const mightOf = (game: Game, id: Id): number => Math.max(0, traitsOf(game, id).might);
export const isUnit = (game: Game, id: Id): boolean => traitsOf(game, id).types.includes('unit');

export function unitsAt(game: Game, location: Id): Id[] {
  const units: Id[] = [];
  for (const id of game.state.board) {
    if (objectOf(game, id).at === location && id !== location && isUnit(game, id)) units.push(id);
  }
  return units;
}
