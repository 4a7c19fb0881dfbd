/** The English for the game's terms. */
import type {
  CounterStat,
  EventRole,
  ObjectAction,
  Relation,
  RuleParameter,
  Stat,
  Status,
  ThingType,
  Zone,
} from '../../../runtime/abilities/index.ts';
import type { Noun, Phrase } from './prose.ts';
import { filled } from './verbs.ts';

export const NOUNS: Record<ThingType, Noun> = {
  unit: ['unit', 'units'],
  gear: ['gear', 'gear'],
  spell: ['spell', 'spells'],
  rune: ['rune', 'runes'],
  legend: ['legend', 'legends'],
  battlefield: ['battlefield', 'battlefields'],
  card: ['card', 'cards'],
  permanent: ['permanent', 'permanents'],
  ability: ['ability', 'abilities'],
  activated: ['activated ability', 'activated abilities'],
  triggered: ['triggered ability', 'triggered abilities'],
  base: ['base', 'bases'],
};

export const ZONE_NAMES: Record<Zone, string> = {
  board: 'board',
  chain: 'chain',
  hand: 'hand',
  deck: 'Main Deck',
  runeDeck: 'Rune Deck',
  trash: 'trash',
  banishment: 'banishment',
  champion: 'Champion Zone',
  facedown: 'Facedown Zone',
};

/** `before` goes before a noun. `after` follows a noun or "is", where the other will not. */
export const STATUS_NAMES: Record<Status, { before?: string; after?: string }> = {
  ready: { before: 'ready' },
  exhausted: { before: 'exhausted' },
  stunned: { before: 'stunned' },
  buffed: { before: 'buffed' },
  damaged: { before: 'damaged' },
  empowered: { before: 'empowered' },
  empowerable: { after: 'able to be empowered' },
  attacking: { before: 'attacking' },
  defending: { before: 'defending' },
  inCombat: { after: 'in combat' },
  inShowdown: { after: 'in a showdown' },
  alone: { after: 'alone' },
  oneOnOne: { after: 'one on one' },
  mighty: { before: 'Mighty' },
  equipped: { before: 'equipped' },
  attached: { before: 'attached' },
  token: { before: 'token', after: 'a token' },
  champion: { before: 'champion', after: 'a champion' },
  signature: { before: 'signature', after: 'a signature card' },
  chosenChampion: { before: 'Chosen Champion', after: 'a Chosen Champion' },
  occupied: { before: 'occupied' },
  open: { before: 'open' },
  uncontrolled: { before: 'uncontrolled' },
  transformed: { before: 'transformed' },
};

export const STAT_NAMES: Record<Exclude<Stat, CounterStat>, string> = {
  might: 'Might',
  baseMight: 'base Might',
  printedMight: 'printed Might',
  energy: 'Energy cost',
  power: 'Power cost',
  damage: 'damage',
  buffs: 'number of buffs',
  empowerments: 'number of empowerments',
  mightBonus: 'Might bonus',
  spent: 'Energy spent',
  points: 'score',
  xp: 'XP',
  turns: 'turn count',
};

/** The stats that are counts, as what follows "for each". */
export const STAT_UNITS: Partial<Record<Stat, string>> = {
  buffs: 'buff on',
  empowerments: 'empowerment of',
};

export const RELATION_NAMES: Record<Relation, string> = {
  controller: 'controller',
  owner: 'owner',
  location: 'location',
  base: 'base',
  host: 'wearer',
  attachments: 'attachments',
  holder: 'source',
  targets: 'targets',
};

export const ROLE_NAMES: Record<EventRole, string> = {
  subject: 'the affected object',
  player: 'the acting player',
  source: 'what caused it',
  other: 'the other card involved',
  at: 'the location where it happened',
  from: 'the location that was left',
  previousController: 'the previous controller',
};

export const RULE_NAMES: Record<RuleParameter, string> = {
  victoryScore: 'the Victory Score',
  channelCount: 'the number of runes channeled each turn',
  facedownLimit: 'the limit on facedown cards',
  buffLimit: 'the limit on buffs',
  buffMight: 'the Might that a buff gives',
  empowerLimit: 'the limit on empowerments',
  mightBonusFactor: 'the multiplier of Might bonuses',
  lethalDamage: 'the amount of your damage that is lethal',
  keepsMight: 'the proof against passive abilities that lower Might',
  keepsMightFromEnemies: "the proof against enemies' passive abilities that lower Might",
  deckCopies: 'the number of copies allowed in a deck',
  deckLegends: 'the number of extra legends allowed in your deck',
  visibility: 'your permission to look',
  strikesFirst: 'before the other units',
  strikesLast: 'after the other units',
  strikesTwice: 'both before the other units and with them',
};

/** `_` stands for the objects. */
export const ACTION_PHRASES: Record<ObjectAction, string> = {
  kill: 'kill _',
  banish: 'banish _',
  recycle: 'recycle _',
  discard: 'discard _',
  draw: 'draw _',
  returnToHand: "return _ to its owner's hand",
  putInTrash: "put _ into its owner's trash",
  putOnTop: "put _ on top of its owner's deck",
  putOnBottom: "put _ on the bottom of its owner's deck",
  putInChampionZone: "put _ into its owner's Champion Zone",
  ready: 'ready _',
  exhaust: 'exhaust _',
  stun: 'stun _',
  buff: 'buff _',
  spendBuff: 'spend a buff from _',
  removeBuffs: 'remove all buffs from _',
  heal: 'heal _',
  recall: 'recall _',
  counter: 'counter _',
  empower: 'empower _',
  disempower: 'disempower _',
  detach: 'detach _',
  reveal: 'reveal _',
  look: 'look at _',
  swapBack: 'swap _ back',
};

/** An action on some objects. Several go each to their own owner. */
export function acting(action: ObjectAction, { words, plural }: Phrase): string {
  return filled(
    plural ? ACTION_PHRASES[action].replace("its owner's", "their owner's") : ACTION_PHRASES[action],
    words,
  );
}

/** What is said of a thing that an action was done to, where its phrase gives no participle. */
export const ACTION_RESULTS: Partial<Record<ObjectAction, string>> = {
  returnToHand: 'returned',
  putInTrash: 'trashed',
  putOnTop: 'put on top',
  putOnBottom: 'put on the bottom',
  putInChampionZone: 'put in a Champion Zone',
  spendBuff: 'stripped of a buff',
  removeBuffs: 'stripped of all buffs',
};
