/**
 * What the evaluation counts. It is linear in these weights, which are in units of about one Might on the board.
 * A term marked "early" is scaled by the share of the game that is left, and those that count battlefields by how near its end is.
 */

/** What text can yield. An ability is worth its goods, times the uses that it can expect. */
export const GOODS = [
  'cards',
  'runes',
  'energy',
  'points',
  'experience',
  'bodies',
  'removal',
  'damage',
  /** Might for a turn. */
  'boost',
  /** Might for good. */
  'growth',
  /** What a passive ability will give to permanents that are still to come. */
  'aura',
  /** Readying, moving and stunning. */
  'tempo',
  'shelter',
  'hindrance',
  'other',
] as const;
export type Good = (typeof GOODS)[number];

export const TERMS = [
  ...GOODS,
  // The race, for the side whose turn is ending.
  'turnEnded',
  'lead',
  /** Its odds in the two races of `evaluation.ts`. */
  'steadyRace',
  'fluidRace',
  /** Its share of all the Might on the board. */
  'balance',
  'balanceEarly',
  /** Battlefields that it controls, and those that the other side holds. */
  'held',
  'ceded',
  /** How many the other side can expect to take next turn, and how many it can expect to take after that. */
  'lost',
  'retaken',
  /** Its chance to take theirs in the longer run, and their chance to take its own. */
  'siege',
  'besieged',
  /** The Might that is free to attack. */
  'reserve',
  /** The Might that it stands to lose at battlefields, and that the attackers would lose for it. */
  'exposed',
  'avenged',
  /** The other side wins by its next hold. */
  'doom',
  'extraTurn',
  // Permanents.
  'unit',
  'unitEarly',
  'might',
  'mightEarly',
  /** Might beyond 5 in one unit. */
  'bulk',
  'assault',
  'shield',
  'ganking',
  /** A permanent that dies before its controller's next hold. */
  'fleeting',
  /** For each Energy and Power of a permanent's cost: it stands for what the goods miss. */
  'unitCost',
  'gear',
  'gearCost',
  /** The bonus of Equipment that nobody wears. */
  'unworn',
  'empowered',
  // Players.
  'card',
  'cardEarly',
  /** The first two cards of a hand, and those beyond five. */
  'cardFew',
  'cardMany',
  'facedown',
  /** The runes of the next turn, and the first seven and five of them. */
  'rune',
  'runeEarly',
  'runeFew',
  'runeScarce',
  /** Those that a hand of its size can use. */
  'runeWanted',
  'xp',
  /** A designer's resources, and counters that an ability can spend. */
  'resource',
  // The bot's own hand, which it alone can see.
  'spellInHand',
  'spellCost',
  'gearInHand',
  /** A card that could have been played for turns, and was not. */
  'stale',
  /** The runes that its cards need beyond those of the next turn. */
  'unaffordable',
  /** Ending a turn with a card to answer with, and the ready runes for it. */
  'answer',
] as const;
export type Term = (typeof TERMS)[number];

export type Weights = Readonly<Record<Term, number>>;

/** The log-odds of winning that one unit of value stands for. */
export const LOG_ODDS = 0.08;
