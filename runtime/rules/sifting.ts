/** The things in some zones that fit a description. What it says of control and place is worked out once for them all. */
import type { Filter, Selector, Zone } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Id, Scope } from './state.ts';
import { passes } from './filters.ts';
import { objectOf, playerOf } from './game.ts';
import { tableOf } from './layers.ts';
import { NONE, has, including } from './lists.ts';
import { select } from './select.ts';
import { NOBODY, isBase } from './state.ts';

type Description = Selector & { kind: 'all' };

/** Whose things are meant, as bits. */
const WHOSE = { yours: 1, friendly: 2, enemy: 4 } as const;

/** A description, taken apart. */
export interface Sieve {
  /** Whether it is about the board alone, and no rune can fit it. */
  isOfTable: boolean;
  whose: number;
  isUnit: boolean;
  /** On the board: where they must be. */
  place: Selector | 'battlefield' | null;
  /** What each thing on the board must still pass, and each thing elsewhere. */
  onBoard: Filter[];
  offBoard: Filter[];
  /** "Something" takes in runes; a noun of another type spares the search. */
  mayBeRunes: boolean;
}

function whoseIn(filter: Filter): number {
  if (filter.kind === 'side' && filter.to.kind === 'you') return WHOSE[filter.side];
  return filter.kind === 'related' && filter.relation === 'controller' && filter.among.kind === 'you'
    ? WHOSE.yours
    : 0;
}

function placeIn(filter: Filter): Sieve['place'] {
  if (filter.kind !== 'related' || filter.relation !== 'location') return null;
  const { among } = filter;
  if (among.kind !== 'locations') return among.kind === 'related' ? among : null;
  const [only, other] = among.filters;
  return !other && only?.kind === 'type' && only.type === 'battlefield' ? 'battlefield' : null;
}

function takeApart({ zones, filters }: Description): Sieve {
  const mayBeRunes = !filters.some(
    (one) => one.kind === 'tag' || (one.kind === 'type' && one.type !== 'rune'),
  );
  const sieve: Sieve = {
    isOfTable: zones.length === 1 && zones[0] === 'board' && !mayBeRunes,
    whose: 0,
    isUnit: false,
    place: null,
    onBoard: [],
    offBoard: [],
    mayBeRunes,
  };
  for (const filter of filters) {
    sieve.whose |= whoseIn(filter);
    if (whoseIn(filter) !== 0) continue;
    sieve.offBoard.push(filter);
    if (filter.kind === 'type' && filter.type === 'unit') sieve.isUnit = true;
    else if (sieve.place === null && placeIn(filter) !== null) sieve.place = placeIn(filter);
    else sieve.onBoard.push(filter);
  }
  return sieve;
}

const sieves = new WeakMap<Description, Sieve>();

export function sieveOf(description: Description): Sieve {
  let sieve = sieves.get(description);
  if (sieve === undefined) sieves.set(description, (sieve = takeApart(description)));
  return sieve;
}

const ANYONE = -1;
const ALL = 1 << 29;

/** A controller as a bit. `NOBODY` has the lowest. */
const seatOf = (controller: Id): number => 1 << (controller + 1);

function seatsFor(game: Game, you: Id, whose: number): number {
  if (whose === 0) return ANYONE;
  if (you === NOBODY) return 0;
  if (whose === WHOSE.yours) return seatOf(you);
  const { team } = playerOf(game, you);
  let seats = 0;
  for (let other = 0; other < game.state.players.length; other++)
    if (!(whose & (playerOf(game, other).team === team ? WHOSE.enemy : WHOSE.friendly)))
      seats |= seatOf(other);
  return whose & WHOSE.yours ? seats & seatOf(you) : seats;
}

function siftedBoard(
  game: Game,
  scope: Scope,
  { whose, place, onBoard }: Sieve,
  ids: Id[],
  most: number,
): Id[] {
  const seats = seatsFor(game, scope.controller, whose);
  const places = place === null || place === 'battlefield' ? null : select(game, scope, place);
  let found: Id[] = NONE;
  for (const id of ids) {
    const { controller, at } = objectOf(game, id);
    if (!(seats & seatOf(controller))) continue;
    if (places !== null ? !has(places, at) : place !== null && (at === NOBODY || isBase(at))) continue;
    if (onBoard.length > 0 && !passes(game, scope, id, onBoard)) continue;
    found = including(found, id);
    if (found.length === most) break;
  }
  return found;
}

/** What fits on the board, runes aside. */
export function siftedTable(game: Game, scope: Scope, sieve: Sieve, most = ALL): Id[] {
  return siftedBoard(game, scope, sieve, sieve.isUnit ? tableOf(game).units : game.state.board, most);
}

function contentsOf({ state }: Game, zone: Exclude<Zone, 'board'>): Id[] {
  if (zone === 'facedown') return state.facedown;
  let ids: Id[] = NONE;
  if (zone === 'chain') {
    for (const item of state.chain) if (!item.pending) ids = including(ids, item.object);
  } else for (const player of state.players) for (const id of player[zone]) ids = including(ids, id);
  return ids;
}

const joined = (these: Id[], those: Id[]): Id[] =>
  these.length === 0 ? those : those.length === 0 ? these : these.concat(those);

function siftedZone(game: Game, scope: Scope, sieve: Sieve, zone: Zone, most: number): Id[] {
  if (zone === 'board') {
    const found = siftedTable(game, scope, sieve, most);
    return sieve.mayBeRunes ? joined(found, siftedBoard(game, scope, sieve, game.state.runes, most)) : found;
  }
  const seats = seatsFor(game, scope.controller, sieve.whose);
  let found: Id[] = NONE;
  for (const id of contentsOf(game, zone)) {
    if (!(seats & seatOf(objectOf(game, id).controller)) || !passes(game, scope, id, sieve.offBoard))
      continue;
    found = including(found, id);
    if (found.length === most) break;
  }
  return found;
}

/** The search may stop once it has `most`. The list that comes back may be shared, and must not be changed. */
export function sifted(game: Game, scope: Scope, description: Description, most = ALL): Id[] {
  const sieve = sieveOf(description);
  if (sieve.isOfTable) return siftedTable(game, scope, sieve, most);
  let found: Id[] = NONE;
  for (const zone of description.zones) found = joined(found, siftedZone(game, scope, sieve, zone, most));
  return found;
}
