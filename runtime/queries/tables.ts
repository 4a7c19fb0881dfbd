/** 475-482: the traits of the board under its lasting effects and a given list of passive abilities' changes. */
import type { Game } from '../state/game.ts';
import type { GameObject, Id, Lasting } from '../state/state.ts';
import { PART } from '../traits/filing.ts';
import { areEnemies, cardNamed, objectOf } from '../state/game.ts';
import { ruleValue } from './instances.ts';
import { buildListing } from './listing.ts';
import { NONE, adding, has } from '../state/lists.ts';
import { quickTraits } from '../traits/printed.ts';
import { NOBODY } from '../state/state.ts';
import { arithmetic, attachmentsOf, withMight } from '../traits/traits.ts';
import type { Application, Applied, Table, Traits } from '../state/derived.ts';

/** 479.1: the changes that count as an object's printed traits. A copy replaces those that came before it. */
export function printedChanges(game: Game, id: Id): Lasting[] {
  let found: Lasting[] = NONE;
  for (const lasting of game.state.lasting) {
    if (lasting.target !== id) continue;
    if (lasting.change.kind === 'copy') found = NONE;
    else if (lasting.isPrinted) found = adding(found, lasting);
  }
  return found;
}

/** Its lasting changes, with the copy layer under the rest whenever each was made (479). */
export function lastingOn(game: Game, id: Id): Applied[] {
  let all = printedChanges(game, id);
  for (const lasting of game.state.lasting)
    if (lasting.target === id && !lasting.isPrinted) all = adding(all, lasting);
  let changes: Applied[] = NONE;
  for (const lasting of all) {
    const { change, value, word, grants } = lasting;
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

export function isShruggedOff(game: Game, { change, value, target, by }: Application): boolean {
  if (change.kind !== 'might' || value >= 0) return false;
  const isHostile = areEnemies(game, by.scope.controller, objectOf(game, target).controller);
  return (
    ruleValue(game, 'keepsMight', target, 0) > 0 ||
    (isHostile && ruleValue(game, 'keepsMightFromEnemies', target, 0) > 0)
  );
}

export function boardTraits(game: Game, object: GameObject, passive: Application[], ruled: boolean): Traits {
  let bonus =
    object.buffs && ruled ? object.buffs * ruleValue(game, 'buffMight', object.id, 1) : object.buffs;
  const attachments = attachmentsOf(game, object.id);
  const lent = attachments.length > 0;
  for (const id of attachments) {
    const factor = ruled ? ruleValue(game, 'mightBonusFactor', id, 1) : 1;
    bonus += (cardNamed(game, objectOf(game, id).face).mightBonus ?? 0) * factor;
  }
  const lasting = lastingOn(game, object.id);

  const felt = ruled ? passive.filter((one) => !isShruggedOff(game, one)) : passive;
  const changes = lasting.length === 0 ? felt : [...lasting, ...standing(game, object.id, felt)];
  const traits = quickTraits(game, object, changes, bonus, lent);
  // What is no unit keeps the text of its Equipment, but has no Might from it.
  return bonus === 0 || traits.gist.isUnit ? traits : quickTraits(game, object, changes, 0, lent);
}

/** 482.3: a Might that an effect has set stands against the passive abilities that were there before it. */
function standing(game: Game, id: Id, passive: Application[]): Application[] {
  const set = game.state.lasting.findLast(
    ({ target, change, isPrinted }) => target === id && change.kind === 'baseMight' && !isPrinted,
  );
  return set
    ? passive.filter(({ change, by }) => change.kind !== 'baseMight' || by.scope.self >= set.objects)
    : passive;
}

function unitsAmong(traits: Traits[]): Id[] {
  const units: Id[] = [];
  for (const { holder, gist } of traits) if (gist.isUnit) units.push(holder);
  return units;
}

/** The parts of the listing that change when an object comes, goes or changes. */
function partsChanged(before: Traits | undefined, now: Traits | undefined): number {
  if (before !== undefined && before.instances === now?.instances) return 0;
  return (before?.gist.parts ?? 0) | (now?.gist.parts ?? 0);
}

/** The table on which no passive ability has acted. Most of it is taken from the last such table. */
export function firstTable(game: Game, old: Table): Table {
  const { cache } = game;
  const ids = game.state.board.slice();
  const traits: Traits[] = [];
  let parts: number = cache.isListingStale ? PART.all : 0;
  let isSameUnits = ids.length === old.ids.length;
  let at = 0;
  for (const id of ids) {
    // The board is in the order of its ids.
    for (; at < old.ids.length && (old.ids[at] ?? id) < id; at++)
      parts |= partsChanged(old.traits[at], undefined);
    const before = at < old.ids.length && old.ids[at] === id ? old.traits[at++] : undefined;
    if (before !== undefined && !has(cache.reshaped, id)) traits.push(before);
    else {
      const now = boardTraits(game, objectOf(game, id), NONE, false);
      parts |= partsChanged(before, now);
      isSameUnits &&= now.gist.isUnit === before?.gist.isUnit;
      traits.push(now);
    }
  }
  for (; at < old.ids.length; at++) parts |= partsChanged(old.traits[at], undefined);
  cache.reshaped = NONE;
  cache.isListingStale = false;
  const listing = buildListing(game, traits, old.listing, parts);
  return { applications: NONE, ids, traits, units: isSameUnits ? old.units : unitsAmong(traits), listing };
}

/** Whether some applications only add to a Might that no lasting effect has a say in. */
function onlyAddMight({ state }: Game, id: Id, passive: Application[]): boolean {
  for (const { change } of passive) if (change.kind !== 'might') return false;
  for (const { target } of state.lasting) if (target === id) return false;
  return true;
}

export function buildTable(game: Game, applications: Application[], first: Table, ruled: boolean): Table {
  const { ids } = first;
  const traits = first.traits.slice();
  let parts = 0;
  let isSameUnits = true;
  const byTarget = new Map<Id, Application[]>();
  for (const application of applications) {
    const others = byTarget.get(application.target);
    if (others) others.push(application);
    else byTarget.set(application.target, [application]);
  }
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index] ?? NOBODY;
    const passive = byTarget.get(id) ?? NONE;
    const before = traits[index];
    if (before === undefined || (passive.length === 0 && !ruled)) continue;
    const now =
      !ruled && onlyAddMight(game, id, passive)
        ? withMight(before, arithmetic(before.might, passive))
        : boardTraits(game, objectOf(game, id), passive, ruled);
    parts |= partsChanged(before, now);
    isSameUnits &&= now.gist.isUnit === before.gist.isUnit;
    traits[index] = now;
  }
  const units = isSameUnits ? first.units : unitsAmong(traits);
  return { applications, ids, traits, units, listing: buildListing(game, traits, first.listing, parts) };
}
