/** Guesses at the cards that one player cannot see (128). A player is taken to know every decklist, but for its extra legends, and not which cards were created. */
import type { Card } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Seeded } from '../state/random.ts';
import { PROBE, type GameState, type Id, type Lasting } from '../state/state.ts';
import { cloneState } from '../state/clone.ts';
import { emptyCache } from '../state/cache.ts';
import { cardNamed, objectOf, playerOf } from '../state/game.ts';
import { printedOf } from '../traits/printed.ts';
import { randomBelow, shuffled } from '../state/random.ts';
import { canSee, isOpenTo, legendsSeen } from './view.ts';

/** Places whose cards a player cannot tell apart, and those cards in an order that says nothing. */
export interface Unknown {
  ids: Id[];
  names: string[];
  /** For each created card in these places, what it could be. It is not one of `names`. */
  created?: (readonly string[])[];
  /** Set when the places are in a player's list of extra legends. `names` are then all that they could be. */
  legends?: { owner: Id; seen: string[]; secret: number };
}

/** The cards that a player has been shown, and which have stayed where they were. */
function remembered({ log }: Game, viewer: Id): Set<Id> {
  const ids = new Set<Id>();
  for (const { type, player, subject } of log) {
    if (type === 'reveal' || (type === 'look' && player === viewer)) ids.add(subject);
  }
  return ids;
}

function unknownLegends(game: Game, owner: Id, viewer: Id): Unknown[] {
  const seen = legendsSeen(game, owner, viewer);
  const secret = playerOf(game, owner).legends.length - seen.length;
  if (secret === 0) return [];
  const met = game.state.objects.filter((object) => object.owner === owner).map(({ card }) => card);
  const names = game.index.library.cards
    .filter(
      ({ name, types, supertypes }) =>
        types.includes('legend') && !supertypes.includes('token') && !met.includes(name),
    )
    .map(({ name }) => name);
  return [{ ids: [], names: names.sort(), legends: { owner, seen, secret } }];
}

/** The object that a created card is now, unless the viewer has seen it on its way there. */
function unseenSince(game: Game, id: Id, viewer: Id, known: Set<Id>): Id | undefined {
  if (id < PROBE || known.has(id) || isOpenTo(objectOf(game, id), viewer)) return undefined;
  const { gone } = objectOf(game, id);
  return gone ? unseenSince(game, gone.next, viewer, known) : id;
}

function unknownAmong(game: Game, ids: Id[], viewer: Id, known: Set<Id>): Unknown {
  const names = ids.map((id) => objectOf(game, id).card).sort();
  const creations = game.log.filter(({ type }) => type === 'conjure');
  const sources = creations.flatMap(({ subject, among }) => {
    const id = unseenSince(game, subject, viewer, known);
    if (id === undefined || !ids.includes(id)) return [];
    const { card } = objectOf(game, id);
    // A guess has dealt the card to some other place.
    const index = names.indexOf(
      among?.includes(card) === false ? (names.find((name) => among.includes(name)) ?? card) : card,
    );
    if (index >= 0) names.splice(index, 1);
    return [among];
  });
  return { ids, names, ...(sources.length > 0 && { created: sources.map((among) => among ?? names) }) };
}

export function unknownTo(game: Game, viewer: Id): Unknown[] {
  const known = remembered(game, viewer);
  return game.state.players.flatMap(({ hand, deck, runeDeck }, owner) => {
    const facedown = game.state.facedown.filter((id) => objectOf(game, id).owner === owner);
    const zones = [[...facedown, ...hand, ...deck], runeDeck].map((places) => {
      const ids = places.filter((id) => !known.has(id) && !canSee(game, id, viewer));
      return unknownAmong(game, ids, viewer, known);
    });
    return [...zones, ...unknownLegends(game, owner, viewer)];
  });
}

const isHideable = (game: Game, name: string): boolean =>
  cardNamed(game, name).abilities.some((ability) => ability.kind === 'keyword' && ability.name === 'Hidden');

function deal(state: GameState, id: Id, card: Card, watches: boolean): void {
  const object = state.objects[id];
  if (object && !object.gone) {
    object.card = object.face = card.name;
    if (state.distant.includes(id)) state.distant = state.distant.filter((other) => other !== id);
    if (object.zone !== 'deck' && watches) state.distant = [...state.distant, id];
  }
  if (state.rollback) deal(state.rollback, id, card, watches);
}

function dealLegends(state: GameState, owner: Id, legends: string[]): void {
  const player = state.players[owner];
  if (player) player.legends = legends;
  if (state.rollback) dealLegends(state.rollback, owner, legends);
}

/** A perpetual change goes with its card, or it would show where that card really is. */
function dealChanges(game: Game, state: GameState, ids: Id[]): void {
  const isCarried = ({ duration, target }: Lasting): boolean =>
    duration.kind === 'perpetual' && ids.includes(target);
  const changed = [...new Set(state.lasting.filter(isCarried).map(({ target }) => target))];
  if (changed.length === 0) return;
  const free = new Set(ids);
  const places = new Map<Id, Id>();
  for (const id of changed) {
    const place = [...free].find((other) => state.objects[other]?.card === objectOf(game, id).card);
    if (place !== undefined && free.delete(place)) places.set(id, place);
  }
  for (let each: GameState | null = state; each; each = each.rollback) {
    each.lasting = each.lasting.flatMap((one) => {
      const target = isCarried(one) ? places.get(one.target) : one.target;
      return target === undefined ? [] : target === one.target ? one : { ...one, target };
    });
  }
}

/** A copy of the game with the unknown cards dealt anew and the dice recast. It keeps no log and no replay. */
export function guessGame(game: Game, unknown: Unknown[], source: Seeded): Game {
  const state = cloneState(game.state);
  state.random = randomBelow(source, 2 ** 31);
  state.rolls = [];
  state.rollback &&= { ...cloneState(state.rollback), random: state.random, rolls: [] };
  for (const { ids, names, created = [], legends } of unknown) {
    const picked = created.flatMap((among) => among[randomBelow(source, among.length)] ?? []);
    const left = shuffled(source, [...names, ...picked]);
    if (legends) dealLegends(state, legends.owner, [...legends.seen, ...left.slice(0, legends.secret)]);
    for (const id of ids) {
      const isFacedown = objectOf(game, id).zone === 'facedown';
      const index = isFacedown ? left.findIndex((name) => isHideable(game, name)) : -1;
      const name = index < 0 ? left.pop() : left.splice(index, 1)[0];
      const { card, watchesFromAfar } = printedOf(game, name ?? '');
      deal(state, id, card, watchesFromAfar);
    }
    dealChanges(game, state, ids);
  }
  return {
    state,
    index: game.index,
    log: [],
    setup: null,
    answers: [],
    cache: emptyCache(),
    isReference: game.isReference,
    used: undefined,
  };
}
