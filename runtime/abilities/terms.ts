/** The game's own glossary, as constant lists and the unions derived from them. */

export const DOMAINS = ['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order'] as const;
export type Domain = (typeof DOMAINS)[number];

export const CARD_TYPES = ['unit', 'gear', 'spell', 'rune', 'legend', 'battlefield'] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const SUPERTYPES = ['champion', 'signature', 'token', 'basic'] as const;
export type Supertype = (typeof SUPERTYPES)[number];

/** What a noun can name. `card` is a Main Deck card (052), which a token is not (185). */
export type ThingType = CardType | 'card' | 'permanent' | 'ability' | 'activated' | 'triggered' | 'base';

export const ZONES = [
  'board',
  'chain',
  'hand',
  'deck',
  'runeDeck',
  'trash',
  'banishment',
  'champion',
  'facedown',
] as const;
export type Zone = (typeof ZONES)[number];

/** `any` is [A]; `own` is [C], a domain of the card that is paid for (135.2.e). */
export type PowerSymbol = Domain | 'any' | 'own';

export interface Resources {
  energy: number;
  power: PowerSymbol[];
  /** A card's cost has an [X]: any amount of Energy more. */
  variable?: boolean;
}

export type Status =
  | 'ready'
  | 'exhausted'
  | 'stunned'
  | 'buffed'
  | 'damaged'
  | 'empowered'
  /** Not yet empowered as often as it can be. */
  | 'empowerable'
  | 'attacking'
  | 'defending'
  | 'inCombat'
  | 'inShowdown'
  | 'alone'
  | 'oneOnOne'
  | 'mighty'
  | 'equipped'
  | 'attached'
  | 'token'
  | 'champion'
  | 'signature'
  | 'chosenChampion'
  | 'occupied'
  | 'open'
  | 'uncontrolled'
  | 'transformed';

/** `baseMight` is before any arithmetic (143.2.a); `spent` is the Energy paid to play a card; `turns` is how many turns a player has begun. */
export type Stat =
  | 'might'
  | 'baseMight'
  | 'printedMight'
  | 'energy'
  | 'power'
  | 'damage'
  | 'buffs'
  | 'empowerments'
  | 'mightBonus'
  | 'spent'
  | 'points'
  | 'xp'
  | 'turns'
  | CounterStat;

/** How many counters of one name an object or a player has. A status and a resource are kept as counters. */
export type CounterStat = `${string} counters`;
export const counterStat = (name: string): CounterStat => `${name} counters`;
export const isCounterStat = (stat: string): stat is CounterStat => stat.endsWith(' counters');
export const counterIn = (stat: CounterStat): string => stat.slice(0, -' counters'.length);

/** The numbers that only a unit has. */
export const isMight = (stat: string): boolean =>
  stat === 'might' || stat === 'baseMight' || stat === 'printedMight';

export type Comparison = '<' | '<=' | '=' | '>=' | '>';

export const PHASES = ['awaken', 'beginning', 'channel', 'draw', 'main', 'ending'] as const;
export type Phase = (typeof PHASES)[number];

/** Game actions whose only complement is the objects acted on. */
export const OBJECT_ACTIONS = [
  'kill',
  'banish',
  'recycle',
  'discard',
  'draw',
  'returnToHand',
  'putInTrash',
  'putOnTop',
  'putOnBottom',
  'putInChampionZone',
  'ready',
  'exhaust',
  'stun',
  'buff',
  'spendBuff',
  'removeBuffs',
  'heal',
  'recall',
  'counter',
  'empower',
  'disempower',
  'detach',
  'reveal',
  'look',
  'swapBack',
] as const;
export type ObjectAction = (typeof OBJECT_ACTIONS)[number];

/** Game actions whose only complement is a number. */
export type PlayerAction =
  | 'draw'
  | 'burn'
  | 'channel'
  | 'predict'
  /** About to reveal cards from a deck, before it is known which. */
  | 'openDeck'
  | 'gainPoints'
  | 'losePoints'
  | 'gainXp'
  | 'spendXp'
  | 'loseXp'
  | 'extraTurn'
  | 'skipTurn'
  | 'shuffle'
  | 'win'
  | 'lose';

/**
 * Everything that can happen. `finalize` and `play` differ (420.4), and `queue` is a token about to
 * be put on the chain. `giveMight` is an effect's +[M] or -[M]; `mightChange` compares settled states (709).
 */
export type EventType =
  | ObjectAction
  | PlayerAction
  | 'queue'
  | 'finalize'
  | 'play'
  | 'resolve'
  | 'undo'
  | 'enter'
  | 'create'
  | 'replace'
  | 'hide'
  | 'show'
  | 'move'
  | 'deal'
  | 'choose'
  | 'attach'
  | 'add'
  | 'pay'
  | 'name'
  | 'giveMight'
  | 'modify'
  | 'mightChange'
  | 'reduceMight'
  | 'attack'
  | 'defend'
  | 'showdownStart'
  | 'combatStart'
  | 'combatEnd'
  | 'tie'
  | 'winCombat'
  | 'loseCombat'
  | 'control'
  | 'conquer'
  | 'hold'
  | 'burnOut'
  | 'phase'
  | 'addCounters'
  | 'removeCounters'
  | 'spendCounters'
  | 'verb'
  | 'transform'
  | 'roll'
  | 'flip'
  | 'copy'
  | 'conjure'
  | 'freeMove';

/** The steps of the rules that a card can name, to escape them or to wait for them. */
export type RuleStep = 'cleanup' | 'combatCleanup' | 'lethalDamage' | 'standardMove';

/** Keywords that the runtime implements itself. Every other one is defined in the language. */
export const PRIMITIVE_KEYWORDS = [
  'Action',
  'Reaction',
  'Hidden',
  'Repeat',
  'Tank',
  'Backline',
  'Weaponmaster',
  'Unique',
] as const;
