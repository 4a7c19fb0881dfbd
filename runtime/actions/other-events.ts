/** The actions that have roles of their own, and the moments of playing, of combat and of the turn. */
import type { Game } from '../state/game.ts';
import type { GameEvent, GameObject, Resource } from '../state/state.ts';
import { place, putDown, relocate, setHost } from './zones.ts';
import { forget, restructured } from '../state/cache.ts';
import { playerOf } from '../state/game.ts';
import type { Domain, EventType, ObjectAction, PlayerAction } from '../abilities/index.ts';
import { contest } from './movement.ts';
import { ASPECT } from '../state/aspects.ts';
import type { Action } from './action.ts';
import { RULE } from '../abilities/index.ts';
import { ANYTHING, noChange, onSubject } from './action.ts';
import { enterBoard } from './chain.ts';
import { NOBODY } from '../state/state.ts';
import { addLasting } from './lasting.ts';
import { eventWith } from '../state/records.ts';
import { changeCounters } from './counters.ts';

/** 439: the token is the same object with a new face, and the card waits in Banishment. */
function replaceWithToken(game: Game, object: GameObject, token: string): void {
  if (!object.token) object.link = place(game, object.card, object.owner, 'banishment').id;
  object.card = object.face = token;
  object.token = true;
  forget(game, object.id);
  restructured(game, object);
}

const ENERGY: Resource = { type: 'energy' };

function addResources(game: Game, event: GameEvent): void {
  const { pool } = playerOf(game, event.player);
  const { only, resources } = event;
  if (!resources) return;
  for (let count = 0; count < resources.energy; count++) pool.push(only ? { type: 'energy', only } : ENERGY);
  for (const symbol of resources.power) {
    const type: Domain | 'any' = symbol === 'own' ? 'any' : symbol;
    pool.push(only ? { type, only } : { type });
  }
}

function create(game: Game, event: GameEvent): void {
  const token = place(game, event.word ?? '', event.player, 'board', event.at);
  token.exhausted = event.enters === 'exhausted';
  event.subject = token.id;
  event.at = token.at;
  contest(game, token.id);
}

/** The name is left out of the record, since the card may be hidden. */
function conjure(game: Game, event: GameEvent): void {
  event.subject = place(game, event.word ?? '', event.player, event.zone ?? 'hand').id;
  event.word = undefined;
  if (event.lasting)
    addLasting(game, eventWith(event, { lasting: { ...event.lasting, target: event.subject } }));
  event.lasting = undefined;
}

const MOMENT = ASPECT.places | ASPECT.time;

export const OTHER_EVENTS: Record<Exclude<EventType, ObjectAction | PlayerAction>, Action> = {
  queue: { rule: RULE.queue, tells: '{p} begins to play {s}', touches: ANYTHING, apply: noChange },
  finalize: {
    rule: RULE.finalize,
    tells: '{p} puts {s} on the chain',
    touches: ASPECT.chain,
    apply: noChange,
  },
  play: { rule: RULE.play, tells: '{p} has played {s}', touches: ASPECT.chain, apply: noChange },
  resolve: { rule: RULE.resolve, tells: '{s} resolves', touches: ANYTHING, apply: noChange },
  undo: { rule: RULE.undo, tells: '{s} leaves the chain unplayed', touches: ANYTHING, apply: noChange },
  choose: { rule: RULE.choose, tells: '{p} chooses {s}', touches: 0, apply: noChange },
  show: { rule: RULE.showing, tells: '{p} shows off {s}', touches: 0, apply: noChange },
  pay: { rule: RULE.pay, tells: '{p} pays {resources}', touches: 0, apply: noChange },
  enter: {
    rule: RULE.enter,
    tells: '{s} enters at {at}',
    touches: ANYTHING,
    apply: (game, event) => enterBoard(game, event),
  },
  create: { rule: RULE.create, tells: '{s} is created', touches: ANYTHING, apply: create },
  replace: {
    rule: RULE.replace,
    tells: 'a battlefield is replaced with {word}',
    touches: ANYTHING,
    apply: onSubject((object, { word = object.card }, game) => replaceWithToken(game, object, word)),
  },
  hide: {
    rule: RULE.hide,
    tells: '{p} hides {s} at {at}',
    touches: ANYTHING,
    apply: (game, event) => putDown(game, event, 'facedown', event.at),
  },
  move: {
    rule: RULE.move,
    tells: '{s} moves from {from} to {at}',
    touches: ASPECT.places,
    apply: onSubject((object, event, game) => {
      event.from = object.at;
      relocate(game, object.id, event.at);
      contest(game, object.id);
    }),
  },
  deal: {
    rule: RULE.deal,
    tells: '{s} is dealt {n}',
    touches: ASPECT.marks,
    apply: onSubject((object, event) => {
      object.damage += event.amount;
      object.wounds = [...object.wounds, event];
    }),
  },
  attach: {
    rule: RULE.attach,
    tells: '{s} is attached to {other}',
    touches: ANYTHING,
    apply: onSubject((object, { other = NOBODY }, game) => setHost(game, object, other)),
  },
  add: { rule: RULE.add, tells: '{p} adds {resources}', touches: 0, apply: addResources },
  name: {
    rule: RULE.name,
    tells: '{p} names {word}',
    touches: ANYTHING,
    apply: onSubject((object, { word }) => (object.named = word ?? null)),
  },
  giveMight: {
    rule: RULE.giveMight,
    tells: '{s} gets {signed} [M]',
    touches: ANYTHING,
    apply: onSubject((_, event, game) => addLasting(game, event)),
  },
  modify: {
    rule: RULE.modify,
    tells: '{s} {change}',
    touches: ANYTHING,
    apply: onSubject((_, event, game) => addLasting(game, event)),
  },
  addCounters: {
    rule: RULE.counters,
    tells: '{w} gets {counters}',
    touches: ANYTHING,
    apply: (game, event) => changeCounters(game, event, null),
  },
  removeCounters: {
    rule: RULE.counters,
    tells: '{w} loses {counters}',
    touches: ANYTHING,
    apply: (game, event) => changeCounters(game, event, null),
  },
  spendCounters: {
    rule: RULE.spendCounters,
    tells: '{p} spends {counters}{of}',
    touches: ANYTHING,
    apply: (game, event) => changeCounters(game, event, null),
  },
  verb: { rule: RULE.gameAction, tells: '{p} {verb}', touches: ANYTHING, apply: noChange },
  transform: {
    rule: RULE.copy,
    tells: '{card} turns into {word}',
    touches: ANYTHING,
    apply: onSubject((_, event, game) => addLasting(game, event)),
  },
  freeMove: { rule: RULE.gameAction, tells: '{p} makes a free move', touches: 0, apply: noChange },
  roll: { rule: RULE.gameAction, tells: '{p} rolls {n}', touches: ANYTHING, apply: noChange },
  flip: { rule: RULE.gameAction, tells: '{p} flips {word}', touches: ANYTHING, apply: noChange },
  copy: { rule: RULE.copy, tells: '{p} copies {s}', touches: ANYTHING, apply: noChange },
  conjure: { rule: RULE.create, tells: '{p} creates {s}', touches: ANYTHING, apply: conjure },
  reduceMight: { rule: RULE.giveMight, tells: 'the Might of {s} is reduced', touches: 0, apply: noChange },
  mightChange: { rule: RULE.mightChange, tells: '{s} now has {n} [M]', touches: 0, apply: noChange },
  control: { rule: RULE.control, tells: '{p} now controls {s}', touches: ANYTHING, apply: noChange },
  showdownStart: {
    rule: RULE.showdownStart,
    tells: 'a showdown begins at {at}',
    touches: MOMENT,
    apply: noChange,
  },
  combatStart: { rule: RULE.combatStart, tells: 'combat begins at {at}', touches: MOMENT, apply: noChange },
  attack: { rule: RULE.attack, tells: '{w} attacks at {at}', touches: MOMENT, apply: noChange },
  defend: { rule: RULE.defend, tells: '{w} defends at {at}', touches: MOMENT, apply: noChange },
  winCombat: { rule: RULE.winCombat, tells: '{w} wins the combat', touches: MOMENT, apply: noChange },
  loseCombat: { rule: RULE.loseCombat, tells: '{w} loses the combat', touches: MOMENT, apply: noChange },
  combatEnd: { rule: RULE.combatEnd, tells: 'combat ends for {w}', touches: MOMENT, apply: noChange },
  tie: { rule: RULE.tie, tells: 'the combat at {at} is a tie', touches: ANYTHING, apply: noChange },
  conquer: { rule: RULE.conquer, tells: '{w} conquers {at}', touches: 0, apply: noChange },
  hold: { rule: RULE.hold, tells: '{w} holds {at}', touches: 0, apply: noChange },
  burnOut: { rule: RULE.burnOut, tells: '{p} burns out', touches: ANYTHING, apply: noChange },
  phase: {
    rule: RULE.phase,
    tells: "{p}'s {phase} phase begins",
    touches: ASPECT.time,
    apply: ({ state }, { phase = state.phase }) => void (state.phase = phase),
  },
};
