/** The parts of an ability that only read the game: selectors, filters, amounts, conditions, patterns. */
import type {
  Comparison,
  Domain,
  EventType,
  Phase,
  RuleStep,
  Stat,
  Status,
  ThingType,
  Zone,
} from './terms.ts';

/** `holder` leads from an ability to its source, `host` from an attached card to the top-most one. */
export type Relation =
  'controller' | 'owner' | 'location' | 'base' | 'host' | 'attachments' | 'holder' | 'targets';

/** The parts that things play in an event. */
/** 170.11: an `empty` battlefield has a controller, and no units. */
export type Occupancy = 'open' | 'empty' | 'occupied';

export type EventRole = 'subject' | 'player' | 'source' | 'other' | 'at' | 'from' | 'previousController';

/** A set of objects, players or locations. It never asks anything: choices are bound to names first. */
export type Selector =
  | { kind: 'self' }
  /** The card whose text this is: differs from `self` in an Equipment's effect text (136.2.d). */
  | { kind: 'grantor' }
  /** The spell or ability being played or executed. */
  | { kind: 'item' }
  | { kind: 'you' }
  | { kind: 'role'; role: 'turnPlayer' | 'nextPlayer' | 'attacker' | 'defender' }
  /** With `by`, only what was bound in those players' rounds of an "each player" instruction. */
  | { kind: 'bound'; name: string; by?: Selector }
  /** Read when the event happened (359.3.f.3). */
  | { kind: 'event'; name: string; role: EventRole }
  | { kind: 'all'; zones: Zone[]; filters: Filter[] }
  | { kind: 'players'; filters: Filter[] }
  | { kind: 'locations'; filters: Filter[] }
  | { kind: 'related'; relation: Relation; of: Selector }
  | {
      kind: 'top';
      deck: 'deck' | 'runeDeck';
      count: Amount;
      of: Selector;
      /** Counted from the other end. */ bottom?: true;
    }
  | { kind: 'filtered'; of: Selector; filters: Filter[] }
  | { kind: 'extreme'; of: Selector; stat: Stat; end: 'highest' | 'lowest' }
  | { kind: 'union'; of: Selector[] }
  /** The cards that this card's abilities banished (398). */
  | { kind: 'linked' }
  /** The card that an ongoing "the next ... you play" effect is waiting for or has claimed. */
  | { kind: 'next' }
  | { kind: 'selectorParameter' };

export type Filter =
  | { kind: 'type'; type: ThingType }
  | { kind: 'tag'; tag: string }
  | { kind: 'domain'; domain: Domain }
  | { kind: 'status'; status: Status }
  | { kind: 'keyword'; name: string }
  | { kind: 'name'; name: string }
  | { kind: 'sameName'; as: Selector }
  /** A use of the very ability that asks, by the same object. */
  | { kind: 'sameAbility' }
  | { kind: 'shares'; what: 'tag' | 'domain' | 'type'; with: Selector }
  /** Has the name or tag that was named for this card. */
  | { kind: 'named'; what: 'name' | 'tag' | 'type' | 'domain' }
  /** A condition or description that a designer has named. It keeps its name, and has what that stands for. */
  | { kind: 'term'; word: string; filters: Filter[] }
  | { kind: 'side'; side: 'friendly' | 'enemy'; to: Selector }
  | { kind: 'stat'; stat: Stat; compare: Comparison; amount: Amount }
  | { kind: 'is'; among: Selector }
  | { kind: 'related'; relation: Relation; among: Selector }
  | { kind: 'zone'; zones: Zone[] }
  | { kind: 'playedFrom'; zones: Zone[] }
  | { kind: 'not'; filter: Filter }
  | { kind: 'any'; of: Filter[][] }
  | { kind: 'where'; name: string; condition: Condition };

export type Amount =
  | { kind: 'fixed'; value: number }
  | { kind: 'count'; of: Selector }
  /** `one` has no value when its object is gone (359.3.e.12); the others are 0 over nothing. */
  | { kind: 'stat'; stat: Stat; of: Selector; over: 'one' | 'total' | 'highest' | 'lowest' }
  | { kind: 'keywordValue'; name: string; of: Selector }
  | { kind: 'tagsAmong'; tags: string[]; of: Selector }
  | { kind: 'domainsAmong'; of: Selector }
  /** How many different ones there are. */
  | { kind: 'valuesAmong'; what: 'might' | 'energy' | 'name' | 'tag'; of: Selector }
  | { kind: 'victoryScore' }
  | { kind: 'number'; name: string }
  | { kind: 'eventAmount'; name: string }
  /** What has happened this turn: how often, to how many things, or how much in all. It counts up to the first event about `before`. */
  | {
      kind: 'history';
      of: EventPattern[];
      measure: 'times' | 'subjects' | 'amount' | 'power' | 'largest';
      before?: Selector;
      /** Only what has happened since the moment that this name holds. */ since?: string;
    }
  /** The most that `amount` comes to with `name` standing for each of some things in turn, or 0 if there are none. */
  | { kind: 'greatestAmong'; name: string; of: Selector; amount: Amount }
  /** The damage assigned beyond lethal in the combat under way. */
  | { kind: 'excessDamage' }
  | { kind: 'depending'; condition: Condition; then: Amount; otherwise: Amount }
  | { kind: 'sum'; of: Amount[] }
  | { kind: 'product'; of: Amount[] }
  | { kind: 'least'; of: Amount[] }
  | { kind: 'greatest'; of: Amount[] }
  /** Rounded down. */
  | { kind: 'quotient'; of: Amount; by: number }
  | { kind: 'amountParameter' }
  /** In a keyword's definition, how many things SOME asks for. */
  | { kind: 'countParameter' };

export type Condition =
  | { kind: 'compare'; left: Amount; compare: Comparison; right: Amount }
  /** At least one selected thing passes. */
  | { kind: 'matches'; subject: Selector; filters: Filter[] }
  /** The instruction that bound `name` was performed, not merely executed (359.3.e.14.b). */
  | { kind: 'did'; name: string; by?: Selector }
  /** An optional additional cost was chosen: the card's own, or the one of the keyword `label`. It is this card's, or that `of` another. */
  | { kind: 'paid'; label: string; of?: Selector }
  | { kind: 'time'; of?: Selector; phase?: Phase }
  | { kind: 'during'; what: 'showdown' | 'combat'; at?: Selector }
  | { kind: 'not'; condition: Condition }
  | { kind: 'and'; of: Condition[] }
  | { kind: 'or'; of: Condition[] };

/** One description of events serves triggers, history, prohibitions, taxes and replacements. */
export interface EventPattern {
  /** `leave` is any change of zone from the board; `toTrash` is any into the trash. */
  event: EventType | 'leave' | 'toTrash';
  subject?: Filter[];
  /** The object that the subject became in its new zone. */
  became?: Filter[];
  /** The responsible player (412). */
  by?: Filter[];
  /** The spell, ability or unit that it is attributed to. */
  source?: Filter[];
  /** The card that the subject is attached to. */
  other?: Filter[];
  at?: Filter[];
  from?: Filter[];
  fromZones?: Zone[];
  phase?: Phase;
  /** Damage or death that is, or is not, by combat. */
  combat?: boolean;
  /** Only points gained in these ways. */
  scoring?: ('conquer' | 'hold')[];
  amount?: { compare: Comparison; value: number };
  /** A Might that was below this and no longer is (709). */
  reaches?: number;
  /** A Might that was at least this and no longer is. */
  falls?: number;
  /** Who controlled the subject before. */
  previousController?: Filter[];
  /** The part that the subject had in a combat that has ended. */
  side?: 'attacking' | 'defending';
  /** How the battlefield that was moved or played to stood just before. */
  found?: Occupancy[];
  /** The very event that the trigger of this name is about. */
  same?: string;
  /** Only what has happened since the latest combat began. */
  sinceCombat?: boolean;
  /** The source has chosen the subject. */
  chosen?: boolean;
  /** Caused by the spell or ability that made this one. */
  thisWay?: boolean;
  /** Only the nth such event of the turn. */
  nth?: number;
  /** Each subject's events are counted apart, or those of each player's things. */
  apart?: boolean | 'controller';
  /** Simultaneous events count as one. */
  grouped?: boolean;
  /** How many simultaneous events it takes, when they are grouped. */
  atLeast?: number;
  /** The most that there may be. */
  atMost?: number;
  while?: Condition;
  /** The name of the counter or of the designer's verb. */
  word?: string;
  /** Only what the rules do in this step. */
  step?: RuleStep;
  /** For history, which is otherwise that of this turn. `ownLastTurn` is its controller's. */
  within?: 'game' | 'lastTurn' | 'ownLastTurn' | 'sinceOwnTurn';
}
