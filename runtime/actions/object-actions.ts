/** 414-445: the actions whose only complement is the objects acted on. */
import type { Game } from '../state/game.ts';
import type { GameEvent, GameObject, Id } from '../state/state.ts';
import { isUnit, traitsOf } from '../queries/layers.ts';
import { hasWord, NONE } from '../state/lists.ts';
import { objectOf, playerOf, turnOrder } from '../state/game.ts';
import { baseOf, NOBODY } from '../state/state.ts';
import { leaveZone, relocate, retire, setHost } from './zones.ts';
import { forget, restructured } from '../state/cache.ts';
import type { Action, ActionOnObject } from './action.ts';
import { ANYTHING, onSubject } from './action.ts';
import type { ObjectAction } from '../abilities/index.ts';
import { RULE } from '../abilities/index.ts';
import { ASPECT } from '../state/aspects.ts';
import { ruleValue } from '../queries/instances.ts';

/** Legends and battlefields stay where they are (170.3, 174.3), and an ability is no card. */
function canChangeZones(game: Game, object: GameObject): boolean {
  const { types } = traitsOf(game, object.id);
  return !object.ability && !hasWord(types, 'legend') && !hasWord(types, 'battlefield');
}

function swapBack(game: Game, object: GameObject): void {
  const original = objectOf(game, object.link);
  object.link = NOBODY;
  if (original.gone) return;
  retire(game, original.id, NOBODY, NOBODY, null);
  object.card = object.face = original.card;
  object.token = false;
  forget(game, object.id);
  restructured(game, object);
}

const leave: Action['apply'] = (game, event, known) => leaveZone(game, event, known);

const isOnBoard = ({ zone }: GameObject): boolean => zone === 'board';

const changeBuffs = (by: number): Action['apply'] =>
  onSubject((object, _, game) => {
    object.buffs = Math.max(0, object.buffs + by);
    restructured(game, object);
  });

const show =
  (viewers: (game: Game, event: GameEvent) => Id[]): Action['apply'] =>
  (game, event) => {
    for (const to of viewers(game, event)) game.state.shown.push({ card: event.subject, to });
  };

export const ON_OBJECTS: Record<ObjectAction, ActionOnObject> = {
  kill: {
    rule: RULE.kill,
    tells: '{s} dies',
    touches: ANYTHING,
    can: (game, object) => isOnBoard(object) && canChangeZones(game, object),
    apply: leave,
  },
  banish: {
    rule: RULE.banish,
    tells: '{s} is banished',
    touches: ANYTHING,
    can: (game, object) => object.zone !== 'banishment' && canChangeZones(game, object),
    apply: leave,
  },
  recycle: { rule: RULE.recycle, tells: '{s} is recycled', touches: 0, can: canChangeZones, apply: leave },
  discard: {
    rule: RULE.discard,
    tells: '{p} discards {s}',
    touches: ANYTHING,
    can: (_, { zone }) => zone === 'hand',
    apply: leave,
  },
  draw: {
    rule: RULE.draw,
    tells: '{p} draws {s}',
    touches: 0,
    can: (game, object) => object.zone !== 'hand' && canChangeZones(game, object),
    apply: leave,
  },
  returnToHand: {
    rule: RULE.returnToHand,
    tells: '{s} returns to hand',
    touches: ANYTHING,
    can: (game, object) => object.zone !== 'hand' && canChangeZones(game, object),
    apply: leave,
  },
  putInTrash: {
    rule: RULE.putInTrash,
    tells: '{s} goes to the trash',
    touches: 0,
    can: (game, object) => object.zone !== 'trash' && canChangeZones(game, object),
    apply: leave,
  },
  putOnTop: {
    rule: RULE.putOnTop,
    tells: '{s} is put on top of its deck',
    touches: ANYTHING,
    can: canChangeZones,
    apply: leave,
  },
  putOnBottom: {
    rule: RULE.putOnBottom,
    tells: '{s} is put under its deck',
    touches: ANYTHING,
    can: canChangeZones,
    apply: leave,
  },
  putInChampionZone: {
    rule: RULE.putInChampionZone,
    tells: '{s} returns to the Champion Zone',
    touches: ANYTHING,
    can: (game, object) => playerOf(game, object.owner).champion.length === 0 && canChangeZones(game, object),
    apply: leave,
  },
  counter: {
    rule: RULE.counter,
    tells: '{s} is countered',
    touches: ANYTHING,
    can: (_, { zone }) => zone === 'chain',
    apply: leave,
  },
  ready: {
    rule: RULE.ready,
    tells: '{s} is readied',
    touches: ASPECT.readiness,
    can: (_, object) => isOnBoard(object) && object.exhausted,
    apply: onSubject((object) => (object.exhausted = false)),
  },
  exhaust: {
    rule: RULE.exhaust,
    tells: '{s} is exhausted',
    touches: ASPECT.readiness,
    can: (_, object) => isOnBoard(object) && !object.exhausted,
    apply: onSubject((object) => (object.exhausted = true)),
  },
  stun: {
    rule: RULE.stun,
    tells: '{s} is stunned',
    touches: ASPECT.marks,
    can: (game, object) => isOnBoard(object) && !object.stunned && isUnit(game, object.id),
    apply: onSubject((object) => (object.stunned = true)),
  },
  buff: {
    rule: RULE.buff,
    tells: '{s} is buffed',
    touches: ANYTHING,
    can: (game, object) =>
      isOnBoard(object) &&
      isUnit(game, object.id) &&
      object.buffs < ruleValue(game, 'buffLimit', object.id, 1),
    apply: changeBuffs(1),
  },
  spendBuff: {
    rule: RULE.spendBuff,
    tells: '{p} spends the buff of {s}',
    touches: ANYTHING,
    can: (_, { buffs }) => buffs > 0,
    apply: changeBuffs(-1),
  },
  removeBuffs: {
    rule: RULE.spendBuff,
    tells: '{s} loses its buffs',
    touches: ANYTHING,
    can: (_, { buffs }) => buffs > 0,
    apply: changeBuffs(-Infinity),
  },
  heal: {
    rule: RULE.heal,
    tells: '{s} is healed',
    touches: ASPECT.marks,
    can: (_, { damage }) => damage > 0,
    apply: onSubject((object, event) => {
      event.amount = Math.min(object.damage, event.before ?? object.damage);
      object.damage -= event.amount;
      if (object.damage === 0) object.wounds = NONE;
    }),
  },
  recall: {
    rule: RULE.recall,
    tells: '{s} is recalled',
    touches: ANYTHING,
    can: (game, object) =>
      isOnBoard(object) &&
      object.at !== baseOf(object.controller) &&
      object.host === NOBODY &&
      canChangeZones(game, object),
    apply: onSubject((object, event, game) => {
      event.from = object.at;
      event.at = baseOf(object.controller);
      relocate(game, object.id, event.at);
    }),
  },
  empower: {
    rule: RULE.empower,
    tells: '{s} is empowered',
    touches: ASPECT.marks,
    can: (game, object) =>
      isOnBoard(object) && object.empowered < ruleValue(game, 'empowerLimit', object.id, 1),
    apply: onSubject((object) => object.empowered++),
  },
  disempower: {
    rule: RULE.disempower,
    tells: '{s} is disempowered',
    touches: ASPECT.marks,
    can: (_, { empowered }) => empowered > 0,
    apply: onSubject((object) => object.empowered--),
  },
  detach: {
    rule: RULE.detach,
    tells: '{s} is detached',
    touches: ANYTHING,
    can: (_, { host }) => host !== NOBODY,
    apply: onSubject((object, event, game) => {
      event.other = object.host;
      setHost(game, object, NOBODY);
    }),
  },
  reveal: {
    rule: RULE.reveal,
    tells: '{p} reveals {s}',
    touches: ANYTHING,
    can: () => true,
    apply: show((game) => turnOrder(game)),
  },
  look: {
    rule: RULE.look,
    tells: '{p} looks at {s}',
    touches: ANYTHING,
    can: () => true,
    apply: show((_, { player }) => [player]),
  },
  swapBack: {
    rule: RULE.swapBack,
    tells: '{s} is swapped back',
    touches: ANYTHING,
    can: (_, object) => isOnBoard(object) && object.link !== NOBODY,
    apply: onSubject((object, _, game) => swapBack(game, object)),
  },
};
