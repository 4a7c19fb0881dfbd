/** Each verb's game action, its event, and the kinds of thing that it can be done to. */
import type { Verb } from '../../grammar/text/tree.ts';
import type { EventPattern, ObjectAction, Zone } from '../../runtime/abilities/index.ts';
import type { Sort } from './context.ts';
import type { Need } from './referents.ts';
import type * as T from '../../grammar/text/tree.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

const UNIT: Sort[] = ['unit'];
const PERMANENT: Sort[] = ['unit', 'gear'];
const ON_BOARD: Sort[] = ['unit', 'gear', 'rune', 'legend'];
export const PLAYABLE: Sort[] = ['unit', 'gear', 'spell'];
const MOVABLE_CARD: Sort[] = ['unit', 'gear', 'spell', 'rune'];
const ANY: Sort[] = [...MOVABLE_CARD, 'legend', 'battlefield', 'ability'];
const BOARD: Zone[] = ['board'];

export interface Act {
  action: ObjectAction;
  need: Need;
  /** Where its object ends up. */
  to?: Zone;
}

/** These are said with more than a verb and its object, as "return it to its owner's hand" is. */
type Phrasal =
  'returnToHand' | 'putInTrash' | 'putOnTop' | 'putOnBottom' | 'putInChampionZone' | 'spendBuff' | 'swapBack';

export const ACTS: Partial<Record<Verb, Act>> = {
  kill: {
    action: 'kill',
    to: 'trash',
    need: { sorts: [...PERMANENT, 'rune'], zones: BOARD, action: 'killed', rule: RULE.killable },
  },
  banish: {
    action: 'banish',
    to: 'banishment',
    need: { sorts: MOVABLE_CARD, action: 'banished', rule: RULE.banish },
  },
  recycle: {
    action: 'recycle',
    to: 'deck',
    need: { sorts: MOVABLE_CARD, action: 'recycled', rule: RULE.recycle },
  },
  discard: {
    action: 'discard',
    to: 'trash',
    need: { sorts: PLAYABLE, zones: ['hand'], home: 'hand', action: 'discarded', rule: RULE.discardable },
  },
  draw: {
    action: 'draw',
    to: 'hand',
    need: { sorts: PLAYABLE, zones: ['deck', 'trash', 'banishment'], action: 'drawn', rule: RULE.draw },
  },
  ready: {
    action: 'ready',
    need: { sorts: ON_BOARD, zones: BOARD, action: 'readied', rule: RULE.readiable },
  },
  exhaust: {
    action: 'exhaust',
    need: { sorts: [...ON_BOARD, 'battlefield'], zones: BOARD, action: 'exhausted', rule: RULE.exhaustable },
  },
  stun: { action: 'stun', need: { sorts: UNIT, zones: BOARD, action: 'stunned', rule: RULE.stunnable } },
  buff: { action: 'buff', need: { sorts: UNIT, zones: BOARD, action: 'buffed', rule: RULE.buffable } },
  removeBuffs: {
    action: 'removeBuffs',
    need: { sorts: UNIT, zones: BOARD, action: 'buffed', rule: RULE.buffable },
  },
  heal: { action: 'heal', need: { sorts: UNIT, zones: BOARD, action: 'healed', rule: RULE.heal } },
  recall: {
    action: 'recall',
    need: { sorts: PERMANENT, zones: BOARD, action: 'recalled', rule: RULE.recall },
  },
  counter: {
    action: 'counter',
    to: 'trash',
    need: { sorts: ['spell', 'ability'], zones: ['chain'], action: 'countered', rule: RULE.counterable },
  },
  empower: {
    action: 'empower',
    need: { sorts: [...ON_BOARD, 'battlefield'], zones: BOARD, action: 'empowered', rule: RULE.empower },
  },
  disempower: {
    action: 'disempower',
    need: {
      sorts: [...ON_BOARD, 'battlefield'],
      zones: BOARD,
      action: 'disempowered',
      rule: RULE.disempower,
    },
  },
  detach: {
    action: 'detach',
    need: { sorts: ['gear'], zones: BOARD, action: 'detached', rule: RULE.detach },
  },
  reveal: {
    action: 'reveal',
    need: {
      sorts: MOVABLE_CARD,
      zones: ['hand', 'deck', 'runeDeck', 'facedown'],
      home: 'hand',
      action: 'revealed',
      rule: RULE.revealable,
    },
  },
  look: {
    action: 'look',
    need: { sorts: MOVABLE_CARD, zones: ['hand', 'deck', 'runeDeck', 'facedown'], action: 'looked at' },
  },
} satisfies Record<Exclude<ObjectAction, Phrasal>, Act>;

export const LEAVING: Need = { sorts: MOVABLE_CARD, action: 'put in another zone' };
export const DAMAGED: Need = { sorts: UNIT, zones: BOARD, action: 'dealt damage', rule: RULE.damageable };
export const MOVED: Need = { sorts: PERMANENT, zones: BOARD, action: 'moved', rule: RULE.movable };

export interface EventVerb {
  events: EventPattern['event'][];
  /**
   * `transitive` is done to something. `subject` happens to the grammatical subject, `player` is done by
   * a player, and `either` is said of a player or of a unit.
   */
  role: 'transitive' | 'subject' | 'player' | 'either';
  sorts: Sort[];
  action: string;
}

const verb = (
  role: EventVerb['role'],
  sorts: Sort[],
  action: string,
  ...events: EventVerb['events']
): EventVerb => ({ events, role, sorts, action });
const byPlayer = (event: EventPattern['event']): EventVerb => verb('player', [], 'the one to do this', event);

export const EVENTS: Record<Exclude<Verb, T.DefinedVerb>, EventVerb> = {
  transform: verb('either', PERMANENT, 'transformed', 'transform'),
  copy: verb('transitive', ['spell', 'ability'], 'copied', 'copy'),
  shuffle: byPlayer('shuffle'),
  roll: byPlayer('roll'),
  flip: byPlayer('flip'),
  play: verb('transitive', [...PLAYABLE, 'ability'], 'played', 'play'),
  use: verb('transitive', ['ability'], 'used', 'play'),
  trigger: verb('either', ['ability'], 'triggered', 'finalize'),
  kill: verb('transitive', [...PERMANENT, 'rune'], 'killed', 'kill'),
  die: verb('subject', PERMANENT, 'killed', 'kill'),
  banish: verb('transitive', MOVABLE_CARD, 'banished', 'banish'),
  recycle: verb('transitive', MOVABLE_CARD, 'recycled', 'recycle'),
  discard: verb('transitive', PLAYABLE, 'discarded', 'discard'),
  draw: verb('transitive', PLAYABLE, 'drawn', 'draw'),
  burn: verb('transitive', PLAYABLE, 'burned', 'burn'),
  channel: verb('transitive', ['rune'], 'channeled', 'channel'),
  return: verb('transitive', MOVABLE_CARD, 'returned', 'returnToHand'),
  ready: verb('either', ON_BOARD, 'readied', 'ready'),
  exhaust: verb('transitive', ON_BOARD, 'exhausted', 'exhaust'),
  stun: verb('transitive', UNIT, 'stunned', 'stun'),
  buff: verb('transitive', UNIT, 'buffed', 'buff'),
  spend: verb('transitive', UNIT, 'spent', 'spendBuff'),
  removeBuffs: verb('transitive', UNIT, 'buffed', 'removeBuffs'),
  heal: verb('either', UNIT, 'healed', 'heal'),
  recall: verb('transitive', PERMANENT, 'recalled', 'recall'),
  counter: verb('transitive', ['spell', 'ability'], 'countered', 'counter'),
  empower: verb('transitive', [...ON_BOARD, 'battlefield'], 'empowered', 'empower'),
  disempower: verb('transitive', [...ON_BOARD, 'battlefield'], 'disempowered', 'disempower'),
  attach: verb('transitive', ['gear'], 'attached', 'attach'),
  equip: verb('transitive', UNIT, 'equipped', 'attach'),
  detach: verb('transitive', ['gear'], 'detached', 'detach'),
  reveal: verb('transitive', MOVABLE_CARD, 'revealed', 'reveal'),
  look: verb('transitive', MOVABLE_CARD, 'looked at', 'look'),
  show: verb('transitive', ANY, 'shown off', 'show'),
  hide: verb('transitive', PLAYABLE, 'hidden', 'hide'),
  move: verb('either', PERMANENT, 'moved', 'move'),
  choose: verb('transitive', ANY, 'chosen', 'choose'),
  predict: byPlayer('predict'),
  attack: verb('either', UNIT, 'an attacker', 'attack'),
  defend: verb('either', UNIT, 'a defender', 'defend'),
  conquer: verb('either', UNIT, 'part of conquering', 'conquer'),
  hold: verb('either', UNIT, 'part of holding', 'hold'),
  score: verb('either', UNIT, 'at a score', 'conquer', 'hold'),
  enter: verb('subject', PERMANENT, 'put on the board', 'enter'),
  leave: verb('subject', [...PERMANENT, 'rune'], 'taken off the board', 'leave'),
  putAway: verb(
    'transitive',
    PLAYABLE,
    'put away',
    'putOnTop',
    'putOnBottom',
    'putInTrash',
    'putInChampionZone',
    'burn',
    'hide',
  ),
  goToTrash: verb('subject', PLAYABLE, 'put in a trash', 'toTrash'),
  deal: verb('transitive', UNIT, 'dealt damage', 'deal'),
  takeDamage: verb('subject', UNIT, 'dealt damage', 'deal'),
  winCombat: verb('either', UNIT, 'in a combat', 'winCombat'),
  loseCombat: verb('either', UNIT, 'in a combat', 'loseCombat'),
  gainPoints: byPlayer('gainPoints'),
  losePoints: byPlayer('losePoints'),
  gainXp: byPlayer('gainXp'),
  spendXp: byPlayer('spendXp'),
  add: byPlayer('add'),
  burnOut: byPlayer('burnOut'),
  openDeck: byPlayer('openDeck'),
  winGame: byPlayer('win'),
  gainControl: verb('transitive', [...ON_BOARD, 'battlefield', 'spell'], 'controlled', 'control'),
  loseControl: verb('transitive', [...ON_BOARD, 'battlefield', 'spell'], 'controlled', 'control'),
  surviveCombat: verb('subject', UNIT, 'in a combat', 'combatEnd'),
  stopBeingMighty: verb('subject', UNIT, 'Mighty', 'mightChange'),
  resolve: verb('subject', ['spell'], 'resolved', 'play'),
  becomeMighty: verb('subject', UNIT, 'Mighty', 'mightChange'),
  reduceMight: verb('transitive', UNIT, 'given Might', 'reduceMight'),
  weaken: verb('transitive', UNIT, 'given Might', 'giveMight'),
  strengthen: verb('transitive', UNIT, 'given Might', 'giveMight'),
};

const TRIGGERS = {
  play: 'play',
  conquer: 'conquer',
  hold: 'hold',
  attack: 'attack',
  defend: 'defend',
  die: 'kill',
} as const;

export const triggerEvent = (verb: T.Verb): (typeof TRIGGERS)[keyof typeof TRIGGERS] =>
  Object.entries(TRIGGERS).find(([name]) => name === verb)?.[1] ?? 'play';

export const LOCATED = new Set<EventPattern['event']>([
  'kill',
  'finalize',
  'move',
  'attack',
  'defend',
  'conquer',
  'hold',
  'winCombat',
  'loseCombat',
  'deal',
  'stun',
  'buff',
  'hide',
  'verb',
  'addCounters',
  'removeCounters',
  'spendCounters',
]);
