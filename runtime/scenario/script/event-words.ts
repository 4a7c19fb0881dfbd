import { OBJECT_ACTIONS, type EventType } from '../../abilities/index.ts';

// prettier-ignore
const OTHER_EVENTS = [
  'burn', 'channel', 'predict', 'gainPoints', 'losePoints', 'gainXp', 'spendXp', 'loseXp', 'extraTurn', 'win', 'lose',
  'queue', 'finalize', 'play', 'resolve', 'undo', 'enter', 'create', 'replace', 'hide', 'move', 'deal', 'choose',
  'attach', 'add', 'pay', 'name', 'giveMight', 'modify', 'mightChange', 'reduceMight', 'show', 'attack', 'defend', 'showdownStart',
  'combatStart', 'combatEnd', 'tie', 'winCombat', 'loseCombat', 'control', 'conquer', 'hold', 'burnOut', 'phase',
  'transform', 'copy', 'conjure', 'shuffle', 'roll', 'flip', 'skipTurn',
] as const;

/** The events that a scenario can name. */
export const EVENT_WORDS: readonly EventType[] = [...OBJECT_ACTIONS, ...OTHER_EVENTS];
