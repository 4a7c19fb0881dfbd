/** 473-480: the traits of the board under its lasting effects and a given list of passive abilities' changes. */
import type { Change } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Listing } from './listing.ts';
import type { GameObject, Id } from './state.ts';
import type { Applied, Instance, Traits } from './traits.ts';
import { cardNamed, objectOf } from './game.ts';
import { ruleValue } from './instances.ts';
import { buildListing } from './listing.ts';
import { NONE, adding, including } from './lists.ts';
import { plainTraits, quickTraits } from './printed.ts';
import { NOBODY } from './state.ts';

export interface Application extends Applied {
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

const COPYABLE = new Set<Change['kind']>(['baseMight', 'tag', 'namedTag', 'type']);

export function lastingOn(game: Game, id: Id): Applied[] {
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
export function firstTable(game: Game): Table {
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

export function buildTable(game: Game, applications: Application[], first: Table, ruled: boolean): Table {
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
