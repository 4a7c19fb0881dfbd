/** The English for each kind of event. */
import type { EventPattern } from '../../../runtime/abilities/index.ts';

/** Verb phrases in which `_` is the event's subject and `#` its amount. */
export interface EventWords {
  /** What the responsible player does. With `_`, it has a passive too. */
  act?: string;
  /** What the subject does, or has done to it. */
  own?: string;
  /** The player does `own` too, in an event that has no subject. */
  isShared?: true;
  /** What does `own`, for an event that happens to nobody. */
  happening?: string;
  /** What `#` counts. */
  unit?: string;
  /** What `#` is when it is not counted, if not the bare unit. */
  some?: string;
}

export const EVENT_WORDS: Record<EventPattern['event'], EventWords> = {
  kill: { act: 'kill _', own: 'die' },
  banish: { act: 'banish _' },
  recycle: { act: 'recycle _' },
  discard: { act: 'discard _' },
  draw: { act: 'draw _' },
  returnToHand: { act: 'return _ to hand' },
  putInTrash: { act: 'put _ into a trash' },
  putOnTop: { act: 'put _ on top of a deck' },
  putOnBottom: { act: 'put _ on the bottom of a deck' },
  putInChampionZone: { act: 'put _ into a Champion Zone' },
  ready: { act: 'ready _' },
  exhaust: { act: 'exhaust _', own: 'become exhausted' },
  stun: { act: 'stun _' },
  buff: { act: 'buff _' },
  spendBuff: { act: 'spend a buff from _', own: 'have its buff spent' },
  removeBuffs: { act: 'remove all buffs from _', own: 'have its buffs removed' },
  heal: { act: 'heal _' },
  recall: { act: 'recall _' },
  counter: { act: 'counter _' },
  empower: { act: 'empower _' },
  disempower: { act: 'disempower _' },
  detach: { act: 'detach _' },
  reveal: { act: 'reveal _' },
  show: { act: 'show off _', own: 'be shown off' },
  look: { act: 'look at _' },
  swapBack: { act: 'swap _ back' },
  burn: { act: 'burn _' },
  channel: { act: 'channel _' },
  predict: { act: 'predict' },
  openDeck: { act: 'start to reveal cards from a deck' },
  gainPoints: { act: 'gain #', unit: 'points' },
  losePoints: { act: 'lose #', unit: 'points' },
  gainXp: { act: 'gain #', unit: 'XP' },
  spendXp: { act: 'spend #', unit: 'XP' },
  loseXp: { act: 'lose #', unit: 'XP' },
  extraTurn: { act: 'take an extra turn' },
  win: { act: 'win the game' },
  lose: { act: 'lose the game' },
  queue: { act: 'start to play _', own: 'start to be played' },
  finalize: { act: 'finalize _' },
  play: { act: 'play _' },
  resolve: { own: 'resolve' },
  undo: { act: 'undo the play of _', own: 'have its play undone' },
  enter: { own: 'enter the board' },
  create: { act: 'create _' },
  replace: { act: 'replace _' },
  hide: { act: 'hide _' },
  move: { act: 'move _', own: 'move' },
  deal: { act: 'deal # to _', own: 'take #', unit: 'damage' },
  choose: { act: 'choose _' },
  attach: { act: 'attach _' },
  add: { act: 'add #', unit: 'Energy', some: 'resources' },
  pay: { act: 'pay #', unit: 'Energy', some: 'a cost' },
  name: { act: 'name something' },
  giveMight: { act: 'give # to _', own: 'be given #', unit: 'Might' },
  modify: { act: 'modify _' },
  reduceMight: { act: 'take # away from _', own: 'lose #', unit: 'Might' },
  mightChange: { own: 'change in Might' },
  attack: { own: 'attack', isShared: true },
  defend: { own: 'defend', isShared: true },
  showdownStart: { happening: 'showdown', own: 'begin' },
  combatStart: { happening: 'combat', own: 'start' },
  combatEnd: { happening: 'combat', own: 'end' },
  tie: { happening: 'combat', own: 'be tied' },
  winCombat: { own: 'win a combat', isShared: true },
  loseCombat: { own: 'lose a combat', isShared: true },
  control: { act: 'gain control of _', own: 'change controller' },
  conquer: { own: 'conquer', isShared: true },
  hold: { own: 'hold', isShared: true },
  burnOut: { act: 'burn out' },
  phase: { happening: 'phase', own: 'start' },
  skipTurn: { act: 'lose a turn' },
  shuffle: { act: 'shuffle a deck' },
  addCounters: { act: 'give # to _', own: 'get #', unit: 'counters' },
  removeCounters: { act: 'take # from _', own: 'lose #', unit: 'counters' },
  spendCounters: { act: 'spend # from _', own: 'have # spent', unit: 'counters' },
  verb: { act: 'act on _' },
  transform: { act: 'transform _', own: 'transform' },
  freeMove: { act: 'make a free move' },
  roll: { act: 'roll a die' },
  flip: { act: 'flip a coin' },
  copy: { act: 'copy _' },
  conjure: { act: 'create _ from outside the deck' },
  leave: { own: 'leave the board' },
  toTrash: { own: 'go to a trash' },
};
