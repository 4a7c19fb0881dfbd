/** The things in a zone that fit a description. What it says of control and place is worked out once for them all. */
import type { Filter, Zone } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Id, Scope } from './state.ts';
import { passesOne } from './filters.ts';
import { objectOf, playerOf } from './game.ts';
import { tableOf } from './layers.ts';
import { NONE, including } from './lists.ts';
import { select } from './select.ts';
import { NOBODY } from './state.ts';

const ANYONE = -1;

/** A controller as a bit. `NOBODY` has the lowest. */
const seatOf = (controller: Id): number => 1 << (controller + 1);

function seatsOnSide(game: Game, player: Id, isFriendly: boolean): number {
  if (player === NOBODY) return 0;
  const { team } = playerOf(game, player);
  let seats = 0;
  for (let other = 0; other < game.state.players.length; other++)
    if ((playerOf(game, other).team === team) === isFriendly) seats |= seatOf(other);
  return seats;
}

/** "Something" takes in runes; a noun of another type spares the search. */
function mayBeRunes({ index }: Game, filters: Filter[]): boolean {
  for (const filter of filters) {
    if (filter.kind === 'tag' || (filter.kind === 'type' && filter.type !== 'rune')) return false;
    if (filter.kind === 'name' && !index.cards.get(filter.name)?.types.includes('rune')) return false;
  }
  return true;
}

function contentsOf(game: Game, zone: Zone, filters: Filter[], seats: number): Id[] {
  const { state } = game;
  if (zone === 'board') return mayBeRunes(game, filters) ? state.board.concat(state.runes) : state.board;
  if (zone === 'facedown') return state.facedown;
  let ids: Id[] = NONE;
  if (zone === 'chain') {
    for (const item of state.chain) if (!item.pending) ids = including(ids, item.object);
  } else {
    for (const player of state.players)
      for (const id of player[zone])
        if (seats & seatOf(objectOf(game, id).controller)) ids = including(ids, id);
  }
  return ids;
}

function passesThese(game: Game, scope: Scope, id: Id, filters: Filter[], which: number): boolean {
  for (let index = 0; index < filters.length; index++) {
    const filter = filters[index];
    if (filter && which & (1 << index) && !passesOne(game, scope, id, filter)) return false;
  }
  return true;
}

/** The list that comes back may be shared, and must not be changed. */
export function sifted(game: Game, scope: Scope, zone: Zone, filters: Filter[]): Id[] {
  const isBoard = zone === 'board';
  let units: Id[] | null = null;
  let seats = ANYONE;
  let places: Id[] | null = null;
  /** The filters that each thing must be put to, as bits by index. */
  let others = 0;
  for (let index = 0; index < filters.length; index++) {
    const filter = filters[index];
    if (filter?.kind === 'type' && filter.type === 'unit' && isBoard) units = tableOf(game).units;
    else if (filter?.kind === 'side' && filter.to.kind === 'you')
      seats &= seatsOnSide(game, scope.controller, filter.side === 'friendly');
    else if (filter?.kind !== 'related') others |= 1 << index;
    else if (filter.relation === 'controller' && filter.among.kind === 'you')
      seats &= scope.controller === NOBODY ? 0 : seatOf(scope.controller);
    else if (filter.relation === 'location' && filter.among.kind === 'related' && isBoard && !places)
      places = select(game, scope, filter.among);
    else others |= 1 << index;
  }
  let found: Id[] = NONE;
  for (const id of units ?? contentsOf(game, zone, filters, seats)) {
    const { controller, at } = objectOf(game, id);
    if (!(seats & seatOf(controller))) continue;
    if (places && (places.length === 1 ? places[0] !== at : !places.includes(at))) continue;
    if (others === 0 || passesThese(game, scope, id, filters, others)) found = including(found, id);
  }
  return found;
}
