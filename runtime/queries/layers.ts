/** 475-482: the traits that an object has now, on the board or off it, with every effect on it applied. */
import type { EventType, Static } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { GameObject, Id } from '../state/state.ts';
import { keep } from '../state/cache.ts';
import { workOut } from './changes.ts';
import { copyObject } from '../state/records.ts';
import { objectOf } from '../state/game.ts';
import { playGrants } from '../traits/gist.ts';
import { isActive, noteUse } from './instances.ts';
import { NONE, including } from '../state/lists.ts';
import { plainTraits, printedOn, quickTraits, sharedTraits } from '../traits/printed.ts';
import { refresh } from './rounds.ts';
import { signalOf } from '../state/signals.ts';
import { NOBODY } from '../state/state.ts';
import { lastingOn } from './tables.ts';
import { buildTraits, instanceOf, withMight } from '../traits/traits.ts';
import type { Applied, Held, Instance, Listing, Outline, Table, TextLine, Traits } from '../state/derived.ts';
import { isAmong } from './selectors.ts';

/** Spares the look-up of an object that has just been made off the table, if its card's traits will do. */
export function presume(game: Game, id: Id, traits: Traits): void {
  const { cache } = game;
  if (traits.gist.grantsItself || cache.listing.reaching.length > 0) return;
  keep(cache.traits, id, traits);
  cache.trusting = true;
}

/** The same, for an ability of `holder` on the chain. */
export function presumeAbility(game: Game, object: GameObject, holder: Id): void {
  const source = objectOf(game, holder);
  if (source.face === source.card) keep(game.cache.printed, object.id, printedOn(game, source));
  presume(game, object.id, sharedTraits(game, object));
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
  traits.baseMight = last.baseMight;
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

/** Its active text, which is the same in any hands. */
export const textOf = (game: Game, id: Id): TextLine[] => lookUp(game, id).text;

/** An object's abilities for an event of its own. 725.1-2: an attached card's text applies to its attaching and detaching. */
export function ownInstances(game: Game, id: Id, type: EventType): Instance[] {
  const object = objectOf(game, id);
  if (object.host !== NOBODY && (type === 'attach' || type === 'detach')) {
    const loose = copyObject(object);
    loose.host = NOBODY;
    return plainTraits(game, loose).instances;
  }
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
