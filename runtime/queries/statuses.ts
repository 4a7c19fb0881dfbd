/** The adjectives of card text (124.2, 170.11, 740.2). */
import type { Status } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { areEnemies, areFriends, objectOf, playerOf } from '../state/game.ts';
import { ruleValue } from './instances.ts';
import { isUnit, traitsOf, unitsAt } from './layers.ts';
import { NOBODY, isBase } from '../state/state.ts';
import { related } from './relations.ts';
import { ASPECT, GIFT, reads, READS_ALL } from '../state/aspects.ts';
import type { Reading } from '../state/aspects.ts';

const MIGHTY = 5;

export function isAlone(game: Game, id: Id): boolean {
  const object = objectOf(game, id);
  if (object.gone) return object.gone.known?.alone === true;
  for (const other of unitsAt(game, object.at))
    if (other !== id && areFriends(game, objectOf(game, other).controller, object.controller)) return false;
  return true;
}

export function hasStatus(game: Game, id: Id, status: Status): boolean {
  if (isBase(id)) return status === 'occupied' && unitsAt(game, id).length > 0;
  const object = objectOf(game, id);
  switch (status) {
    case 'ready':
      return object.zone === 'board' && !object.exhausted;
    case 'exhausted':
      return object.exhausted;
    case 'stunned':
      return object.stunned;
    case 'buffed':
      return object.buffs > 0;
    case 'damaged':
      return object.damage > 0;
    case 'empowered':
      return object.empowered > 0;
    case 'empowerable':
      // One that can be empowered several times may always try (Vendetta FAQ).
      return object.empowered === 0 || ruleValue(game, 'empowerLimit', id, 1) > 1;
    case 'attacking':
      return object.role === 'attacker';
    case 'defending':
      return object.role === 'defender';
    case 'inCombat':
      return object.role !== null;
    case 'inShowdown':
      return game.state.showdown?.at === object.at;
    case 'alone':
      return isAlone(game, id);
    case 'oneOnOne': {
      let enemies = 0;
      for (const other of unitsAt(game, object.at))
        if (areEnemies(game, objectOf(game, other).controller, object.controller)) enemies++;
      return enemies === 1 && isAlone(game, id);
    }
    case 'mighty':
      return isUnit(game, id) && traitsOf(game, id).might >= MIGHTY;
    case 'equipped':
      for (const other of related(game, id, 'attachments'))
        if (traitsOf(game, other).tags.includes('Equipment')) return true;
      return false;
    case 'attached':
      return object.host !== NOBODY;
    case 'token':
      return object.token;
    case 'champion':
    case 'signature':
      return traitsOf(game, id).card.supertypes.includes(status);
    case 'chosenChampion':
      return object.face === playerOf(game, object.owner).chosenChampion;
    case 'occupied':
      return unitsAt(game, id).length > 0;
    case 'transformed':
      return (
        game.state.lasting.findLast(({ target, change }) => target === id && change.kind === 'face')?.word ===
          object.face && object.face !== object.card
      );
    case 'uncontrolled':
      return object.controller === NOBODY;
    case 'open':
      return object.controller === NOBODY && unitsAt(game, id).length === 0;
  }
}

const [PLACES, ROLES, MARKS, TEXT] = [
  reads(ASPECT.places),
  reads(ASPECT.roles),
  reads(ASPECT.marks),
  reads(0),
];

export const STATUS_READS: Record<Status, Reading> = {
  ready: reads(ASPECT.readiness),
  exhausted: reads(ASPECT.readiness),
  stunned: MARKS,
  damaged: MARKS,
  empowered: MARKS,
  empowerable: READS_ALL,
  attacking: ROLES,
  defending: ROLES,
  inCombat: ROLES,
  inShowdown: reads(ASPECT.places | ASPECT.time),
  alone: PLACES,
  oneOnOne: PLACES,
  occupied: PLACES,
  open: PLACES,
  mighty: reads(0, GIFT.might),
  buffed: TEXT,
  equipped: TEXT,
  attached: TEXT,
  token: TEXT,
  champion: TEXT,
  signature: TEXT,
  chosenChampion: TEXT,
  uncontrolled: TEXT,
  transformed: TEXT,
};
