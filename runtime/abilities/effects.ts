/** The parts of an ability that change the game: choices, costs and instructions. */
import type { Ability } from './abilities.ts';
import type { Amount, Condition, EventPattern, Filter, Selector } from './queries.ts';
import type { CardType, ObjectAction, PlayerAction, Resources, Stat, Zone } from './terms.ts';

/** Some things picked one at a time and bound to `name`. Without `max`, any number. */
export interface Choice {
  name: string;
  from: Selector;
  min: Amount;
  max?: Amount;
  /** What the picks must satisfy as a group (355.11). */
  group?: GroupRule[];
  /** The game picks, by chance. */
  random?: true;
}

export type GroupRule =
  | {
      kind: 'same' | 'different';
      relation: 'location' | 'controller' | 'name' | 'might' | 'energy' | 'power';
    }
  /** One that all of them have, or none that two have. */
  | { kind: 'shared' | 'unshared'; trait: 'tag' | 'domain' | 'type' }
  | { kind: 'total'; stat: Stat; atMost: Amount }
  | { kind: 'reaching'; stat: Stat; atLeast: Amount }
  /** Each pick fits a description of its own. */
  | { kind: 'oneOfEach'; of: Filter[][] };

/** A choice made while an item is finalized (355), and checked again when it resolves. */
export type Slot =
  /** A target that belongs to one side of an "instead" is chosen only `when` that side applies. */
  | ({ kind: 'target'; id: number; anywhere?: true; split?: true; when?: Condition } & Choice)
  | { kind: 'destination'; id: number; name: string; from: Selector; mover: Selector }
  /** `count` different modes, or one, and up to `most` if that is given. They are carried out in the order that they are written. */
  | {
      kind: 'mode';
      id: number;
      name: string;
      options: Slot[][];
      count?: number;
      most?: Amount;
      /** Another count, which applies `when` its condition holds. */
      raised?: { when: Condition; count: number; optional?: true };
      fresh?: 'thisTurn' | 'thisItem' | 'ever';
    };

export interface Script {
  slots: Slot[];
  effects: Effect[];
}

export type CostPart =
  | { kind: 'resources'; resources: Resources; times?: Amount }
  | { kind: 'printedCost'; of: Selector }
  /** For XP it only has the number chosen, which a later part spends. */
  | { kind: 'anyAmount'; resource: 'energy' | 'power' | 'xp'; name: string }
  | { kind: 'act'; id: number; action: ObjectAction; on: Selector; choice?: Choice; name?: string }
  | { kind: 'perform'; id: number; action: 'spendXp' | 'burn' | 'losePoints'; amount: Amount }
  /** Things or a number that the payer picks, for a later part. */
  | { kind: 'pick'; id: number; choice: Choice }
  | { kind: 'anyNumber'; name: string; most: Amount }
  | {
      kind: 'counters';
      id: number;
      action: 'addCounters' | 'removeCounters' | 'spendCounters';
      word: string;
      amount: Amount;
      on: Selector;
    }
  | { kind: 'verb'; id: number; word: string; amount: Amount; on?: Selector }
  /** Any other instructions, which must be possible in full (203.3). */
  | { kind: 'do'; effects: Effect[] }
  /** Reveals those that are in a hand, and adds all of them to the name `shown`, as they are now (832.1.d.1). */
  | {
      kind: 'show';
      id: number;
      what: Selector;
      /** Set in play: the card whose text asks for it. */ source?: string;
    }
  | { kind: 'either'; options: Cost[] }
  | { kind: 'costParameter' };
export type Cost = CostPart[];

/** `resolution` lasts through the cleanup that follows the item's resolution. */
export type Duration =
  | { kind: 'turn' | 'combat' | 'resolution' | 'indefinite' }
  /** `perpetual` follows a card from zone to zone. `passive` is for as long as a passive ability says so. */
  | { kind: 'perpetual' | 'passive' }
  | { kind: 'while'; condition: Condition }
  /** With no player, it is whichever turn comes next. */
  | { kind: 'nextTurn'; of?: Selector; until: 'start' | 'end' }
  | { kind: 'until'; on: EventPattern[] };

/** An alteration of an object's traits (479). Its amounts may read the object as the name `affected`. */
export type Change =
  | { kind: 'might'; amount: Amount; minimum?: number; maximum?: number }
  | { kind: 'raiseMight'; to: Amount }
  | { kind: 'baseMight'; amount: Amount }
  | { kind: 'grant'; ability: Ability }
  /** Adds no second instance. */
  | { kind: 'grantIfLacking'; ability: Ability & { kind: 'keyword' } }
  | { kind: 'loseKeyword'; name: string }
  | { kind: 'loseAbilities' }
  | { kind: 'borrow'; from: Selector; what: 'keywords' | 'exhaustAbilities' | 'activatedAbilities' | 'text' }
  | { kind: 'tag'; tag: string }
  | { kind: 'namedTag' }
  | { kind: 'type'; type: CardType }
  | { kind: 'control'; by: Selector }
  | { kind: 'endControl' }
  | { kind: 'copy'; of: Selector }
  /** Has the traits of a token, or with none its own again. */
  | { kind: 'face'; token?: string }
  /** Puts counters on an object or a player, or with a negative amount removes them. */
  | { kind: 'counters'; word: string; amount: Amount }
  /** The object ceases to exist when this ends (440.3.b). */
  | { kind: 'created' };

/** How an effect or permission alters the steps of play (420.3.b). */
export interface PlayTerms {
  ignore?: 'base' | 'energy' | 'power' | 'all';
  instead?: Cost;
  /** An additional cost of playing it in this way. */
  besides?: Cost;
  discount?: { resources: Resources; times?: Amount };
  /** 391.3.a: where a spell goes when it leaves the chain. */
  afterwards?: 'banish' | 'recycle';
  /** It goes there only by resolving. */
  onlyResolved?: true;
  enters?: 'ready' | 'exhausted';
}

/** What added resources may be spent on. */
export interface SpendingLimit {
  on?: Filter[];
  when?: Condition;
}

/**
 * One instruction. `by` is the player who carries it out, the controller by default. `name` binds
 * what the instruction did affect, for "if you do" and "this way".
 */
export type Effect = { id: number } &
  /** `amount` is the most damage that a heal clears. */
  (
    | {
        kind: 'act';
        action: ObjectAction;
        on: Selector;
        by?: Selector;
        name?: string;
        instead?: ObjectAction;
        amount?: Amount;
      }
    | {
        kind: 'perform';
        action: PlayerAction;
        amount: Amount;
        by?: Selector;
        name?: string;
        exhausted?: true;
      }
    | {
        kind: 'deal';
        amount: Amount;
        to: Selector;
        source?: Selector;
        split?: true;
        by?: Selector;
        name?: string;
      }
    | { kind: 'fight'; between: Selector; name?: string }
    | { kind: 'move'; what: Selector; to: Selector; by?: Selector; name?: string }
    | { kind: 'swapPlaces'; between: Selector; name?: string }
    /** 422: only where its player could hide it, and for the usual cost unless it is `free`. */
    | { kind: 'hide'; what: Selector; at: Selector; free?: true; by?: Selector; name?: string }
    | { kind: 'swapMight'; between: Selector; duration: Duration }
    | { kind: 'attach'; what: Selector; to: Selector; name?: string }
    /** Pays an Equipment's Equip cost, less a discount, to attach it (821). */
    | { kind: 'equip'; what: Selector; to: Selector; discount: Resources }
    | { kind: 'play'; what: Selector; to?: Selector; by?: Selector; terms: PlayTerms; name?: string }
    | {
        kind: 'token';
        token: string;
        count: Amount;
        how: 'play' | 'create';
        to?: Selector;
        by?: Selector;
        enters?: 'ready' | 'exhausted';
        changes?: Change[];
        name?: string;
      }
    /** Plays one more of a token that is being played, or another `token`, on the same terms (375). */
    | { kind: 'duplicate'; what: Selector; token?: string; once?: true }
    | { kind: 'replace'; what: Selector; token: string; name?: string }
    | { kind: 'add'; resources: Resources; times?: Amount; by?: Selector; only?: SpendingLimit }
    | { kind: 'apply'; to: Selector; changes: Change[]; duration: Duration; name?: string }
    | { kind: 'choose'; choice: Choice; by?: Selector }
    /** Binds a selector's present value, or with `stat` that number of it, so that later instructions are not misled by changes. */
    | { kind: 'note'; name: string; of: Selector; stat?: Stat }
    /** Has its source keep a name for its other abilities, as long as it stays on the board (394). */
    | { kind: 'remember'; what: string }
    | { kind: 'name'; what: 'tag' | 'card' | 'type' | 'domain' | CardType; among?: string[]; by?: Selector }
    /** A designer's verb, done to some things or with a number. */
    | { kind: 'verb'; word: string; amount: Amount; on?: Selector; by?: Selector; name?: string }
    | { kind: 'moveCounters'; word: string; amount: Amount; from: Selector; to: Selector; name?: string }
    /** Binds a number from 1 to `sides`. A coin has two, of which heads is 2. */
    | { kind: 'roll'; sides: number; by?: Selector; name: string }
    /** Puts a copy of a spell or ability on the chain, with the same choices. It is not played. */
    | { kind: 'copy'; what: Selector; by?: Selector; name?: string }
    /** In a replacement of a choice, has the spell or ability choose something else. */
    | { kind: 'retarget'; to: Selector }
    /** Creates a card from outside the deck. Its player picks it: from `offer` random ones, if that is given. */
    | {
        kind: 'conjure';
        from: CardSource;
        offer?: Amount;
        zone: 'hand' | 'deck' | 'trash' | 'banishment' | 'board';
        duration?: Duration;
        by?: Selector;
        name?: string;
      }
    | { kind: 'pay'; cost: Cost; by?: Selector; name: string }
    | { kind: 'revealUntil'; filters: Filter[]; by?: Selector; name: string; found: string }
    | { kind: 'reorder'; cards: Selector; by?: Selector }
    | { kind: 'newChoices'; for: Selector; by?: Selector }
    /** A line that the compiler does not read. Its player carries it out with free moves. */
    | { kind: 'byHand'; text: string }
    | {
        kind: 'activateTriggers';
        of: Selector;
        event: 'play' | 'conquer' | 'hold' | 'attack' | 'defend' | 'kill';
      }
    /** `about` is the target that it asks about. With that gone, neither branch is taken (359.3.e.12). */
    | { kind: 'if'; condition: Condition; then: Effect[]; otherwise?: Effect[]; about?: Selector }
    | { kind: 'may'; by?: Selector; effects: Effect[]; name?: string }
    /** A choice of instructions made on resolution (355.18). */
    | { kind: 'either'; by?: Selector; options: Effect[][]; labels?: string[]; random?: true }
    | { kind: 'modes'; name: string; options: Effect[][] }
    /** The names in `collect` gather what every round bound to them. */
    | {
        kind: 'each';
        over: Selector;
        name: string;
        effects: Effect[];
        collect?: string[];
        startWithNext?: true;
        startWithYou?: true;
      }
    | { kind: 'times'; times: Amount; effects: Effect[] }
    | { kind: 'reflexive'; then: Consequence }
    /** In a keyword's definition, the effect that follows the keyword on a card. */
    | { kind: 'effectParameter' }
    /** A delayed ability (390). `once` ends it at its first use; `next` ties it to one card's play. */
    | { kind: 'ongoing'; ability: Ability; duration: Duration; once?: true; next?: Filter[] }
  );

/** What a trigger does. Its condition, its "may" and its cost are all settled before it resolves (383). */
export interface Consequence {
  condition?: Condition;
  optional?: true;
  cost?: Cost;
  script: Script;
}

/** The zones from which a permission lets a card be played, and on what terms. */
export interface PlayPermission extends PlayTerms {
  zones: Zone[];
  /** It is the permission's controller who may play the card, whoever owns it. */
  anyOwner?: true;
  /** How many cards it allows each turn. */
  perTurn?: number;
}

/** Where a created card comes from: a named list, the legends that a deck has chosen (103.1), or a card to copy. */
export type CardSource =
  { kind: 'list'; word: string } | { kind: 'deckLegends' } | { kind: 'copyOf'; of: Selector };

/** The names under which a card keeps what was shown as it was played, and the value of its X. */
export const SHOWN = 'shown';
/** 832.2.a: what was shown for one card's text, which that text reads in preference. */
export const shownFor = (card: string): string => `${SHOWN} for ${card}`;
export const VARIABLE = 'X';
