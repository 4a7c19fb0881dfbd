/** The syntax tree of card text. It records what was written, and knows no game rule. */
import type { Span } from '../span.ts';

/** The parser gives every node the span of its words. */
export interface Node {
  span?: Span;
}

export type Comparison = '<' | '<=' | '=' | '>=' | '>';
export type StatWord =
  | 'might'
  | 'baseMight'
  | 'printedMight'
  | 'energy'
  | 'power'
  | 'damage'
  | 'buffs'
  | 'mightBonus'
  | 'points'
  | 'xp'
  | 'spent'
  | `${string} counters`;

export interface Symbols extends Node {
  energy: number;
  /** One letter for each Power symbol. */
  power: string[];
}

export type Quantity = Node &
  /** `spelt` is "two", and not "2". */
  (
    | { kind: 'number'; value: number; spelt?: true }
    | { kind: 'parameter' }
    | { kind: 'stat'; stat: StatWord; of: Phrase; over: 'one' | 'total' | 'highest' | 'lowest' }
    | { kind: 'count'; of: Phrase }
    | { kind: 'keywordValue'; keyword: Keyword; of: Phrase }
    | { kind: 'tagsAmong'; tags: Name[] | null; of: Phrase }
    | { kind: 'domainsAmong'; of: Phrase }
    | { kind: 'valuesAmong'; what: 'might' | 'energy' | 'name' | 'tag'; of: Phrase }
    | { kind: 'timesEmpowered'; of: Phrase }
    | { kind: 'history'; happening: Happening; measure: 'times' | 'amount' }
    /** "That damage" is the same damage, from the same source. */
    | { kind: 'thatMuch'; same?: true }
    | { kind: 'victoryScore' | 'prevented' }
    | { kind: 'sum' | 'product' | 'greatest' | 'least'; of: Quantity[] }
    /** "X", or an amount that is left for a later "equal to" to give. */
    | { kind: 'variable'; isX?: true }
    /** Of the last die or coin. */
    | { kind: 'rolled' }
    /** The number that SOME has at each use of a keyword. */
    | { kind: 'some' }
    /** "Mine" and "that unit's", in a comparison that has named the stat. */
    | { kind: 'theirs'; of: Phrase }
    /** Of the comparison before it, or of the damage beyond what was lethal. */
    | { kind: 'difference' | 'excess' }
    /** By how much a comparison holds, as in "each point an opponent has more than you". */
    | { kind: 'margin'; of: Condition }
    /** How much an action came to, as in "the damage healed this way" and "XP spent". */
    | { kind: 'outcome'; verb: Verb | 'loseXp' }
    | { kind: 'typesAmong'; of: Phrase }
    /** What a cost of "any amount" came to, or else what the trigger saw spent. */
    | { kind: 'amountPaid'; resource?: 'energy' | 'power' }
    /** "Each rune you couldn't channel". */
    | { kind: 'missed' }
    | { kind: 'quotient'; of: Quantity; by: number }
  );

export interface Bound extends Node {
  compare: Comparison;
  amount: Quantity;
}

export interface Name extends Node {
  name: string;
  plural: boolean;
}

export interface Keyword extends Node {
  name: string;
  value?: Quantity;
}

export type Noun =
  | 'unit'
  | 'gear'
  | 'spell'
  | 'rune'
  | 'legend'
  | 'battlefield'
  | 'card'
  | 'permanent'
  | 'ability'
  | 'activated'
  | 'triggered'
  | 'token'
  | 'champion'
  | 'thing'
  /** "One", or no word at all, in place of the noun before. */
  | 'one'
  | 'buff'
  | 'player'
  | 'opponent'
  | 'ally'
  | 'location'
  | 'base';

export type Adjective =
  | 'friendly'
  | 'enemy'
  | 'other'
  | 'ready'
  | 'exhausted'
  | 'stunned'
  | 'buffed'
  | 'damaged'
  | 'empowered'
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
  | 'contested'
  | 'uncontrolled'
  | 'facedown'
  | 'transformed'
  | 'tied';

export type Preposition = 'at' | 'from' | 'to';

export type Qualifier = Node & { already?: true } & (
    | { kind: 'noun'; noun: Noun; plural: boolean }
    | { kind: 'name'; name: Name }
    | { kind: 'adjective'; adjective: Adjective; different?: true }
    | { kind: 'not'; qualifier: Qualifier }
    | { kind: 'any'; options: Qualifier[][] }
    /** What held of it before the instructions began. */
    | { kind: 'was'; qualifiers: Qualifier[] }
    /** `afterVerb` is "that is at a battlefield", which describes and singles out no place. */
    | { kind: 'place'; preposition: Preposition; place: Phrase; afterVerb?: true }
    | { kind: 'playedFrom' | 'playedTo'; place: Phrase }
    | { kind: 'wasControlled'; by: Phrase }
    | { kind: 'everywhere' | 'unrestricted' | 'named' | 'namedTag' | 'notYetChosen' | 'wasUncontrolled' }
    /** The ends of the move that an ability triggers on. */
    | { kind: 'endOfMove'; ends: ('at' | 'from')[]; by: Phrase }
    | { kind: 'parameter' | 'differentControllers' }
    | { kind: 'shares'; what: 'tag' | 'domain' | 'type'; by: Phrase }
    /** With nothing to compare with: each other, if there are several, or else what was named last. */
    | { kind: 'alike'; what: StatWord | 'name' | 'tag' | 'domain' | 'type'; different?: true }
    | { kind: 'term'; name: Name }
    | { kind: 'namedTrait'; what: 'type' | 'domain' }
    | { kind: 'random' | 'shown' }
    /** "That did" and "you don't", which leave out what was last said of something. */
    | { kind: 'ditto'; by?: Phrase; compare?: Comparison }
    | { kind: 'noKeywords' | 'neutral' }
    /** Before its noun, it also leaves out what has been singled out. */
    | { kind: 'remaining'; isOther?: true }
    /** `isPresent` is "still on the board", which needs no damage before it. */
    | { kind: 'survivor'; isPresent?: true }
    | { kind: 'controlledBy' | 'ownedBy' | 'playedBy' | 'attachedTo' | 'chosenBy' | 'fighting'; by: Phrase }
    | { kind: 'among'; by: Phrase; word?: 'among' }
    | { kind: 'otherThan' | 'sameName' | 'holder' | 'banishedWith' | 'friendlyTo'; by: Phrase }
    | { kind: 'chooses'; what: Phrase; andNo?: Phrase; only?: true }
    | { kind: 'keyword'; keyword: Keyword; beforeNoun?: true }
    /** "[Shield 2] or more". */
    | { kind: 'keywordBound'; keyword: Keyword; compare: Comparison }
    | { kind: 'wearing'; count: Determiner; name?: Name }
    | { kind: 'stat' | 'total'; stat: StatWord; bound: Bound }
    /** "The higher" is `strict`: in a tie there is none. */
    | { kind: 'extreme'; stat?: StatWord; end: 'highest' | 'lowest'; strict?: true }
    /** "killed this way", "you recycled", or the participle in "the killed unit". */
    | { kind: 'affected'; verb: Verb; actor?: Phrase; owner?: Phrase; thisWay?: true }
    /** "a battlefield you conquered this turn", "a unit that moved this turn". */
    | { kind: 'happened'; actor?: Phrase; deed: Deed }
    | { kind: 'where'; condition: Condition }
  );

export type Determiner = Node &
  /** `apart` is one of several who are counted each for themselves. */
  (
    | { kind: 'one'; any?: true; single?: true; apart?: true }
    /** "That" and "those" point back, where "the" may describe. */
    | { kind: 'the'; pointing?: true }
    | { kind: 'all' | 'each' | 'bare' | 'same' | 'next' | 'last' | 'anyNumber' | 'only' }
    /** `asMany` is a number that is worked out, or as many as there are. */
    | { kind: 'exactly' | 'upTo' | 'allBut' | 'asMany'; amount: Quantity }
    | { kind: 'bounded'; bound: Bound }
    | { kind: 'ordinal'; nth: number; yours?: true }
  );

export type ZoneWord =
  | 'hand'
  | 'trash'
  | 'deck'
  | 'runeDeck'
  | 'banishment'
  | 'champion'
  | 'facedown'
  | 'board'
  | 'base'
  | 'chain';

export type Phrase = Node & {
  /** "Each of them" and "both units" are the same things as "them" and "the units", but taken apart or together. */
  taken?: 'each' | 'both';
} & (
    | { kind: 'self'; word: 'me' | 'this' }
    /** `from` is the zone in "banish it from your trash". */
    | { kind: 'it'; reflexive?: true; from?: Phrase }
    /** The group that was named by these words. */
    | { kind: 'group'; words: Span | undefined }
    | { kind: 'rest'; single?: true }
    | { kind: 'former' | 'latter' | 'eachOther' }
    /** The subject of the clause, which "while attacking" leaves unsaid. */
    | { kind: 'subject' }
    | { kind: 'item' | 'you' | 'they' | 'we' | 'here' | 'there' | 'thisBattlefield' | 'parameter' }
    | { kind: 'anywhere' | 'attacker' | 'defender' | 'turnPlayer' | 'nextPlayer' }
    | {
        kind: 'described';
        determiner: Determiner;
        qualifiers: Qualifier[];
        possessor?: Phrase;
        thisTurn?: true;
        /** What is said of "the next" one holds only if it is also this. */
        provided?: Qualifier[];
      }
    /** A number of cards with no noun, as in "discard 2". */
    | { kind: 'cards'; determiner: Determiner; from?: Phrase; random?: true }
    | { kind: 'part'; determiner: Determiner; of: Phrase; random?: true }
    | {
        kind: 'possessed';
        what: 'controller' | 'owner' | 'location' | 'battlefield' | 'destination' | 'source';
        by: Phrase;
        past?: true;
      }
    | {
        kind: 'zone';
        zone: ZoneWord;
        owner?: Phrase;
        article?: 'a' | 'any' | 'all' | 'the';
        end?: 'top' | 'bottom' | 'either';
      }
    | { kind: 'top'; count: Quantity; deck: Phrase; bottom?: true }
    | { kind: 'except'; place: Phrase }
    /** The units that some Equipment is attached to. */
    | { kind: 'hosts'; of: Phrase; past?: boolean }
    | { kind: 'and'; of: Phrase[] }
    | { kind: 'or'; of: Phrase[]; inclusive?: true }
  );

/** The verbs of things that happen, whatever their tense. */
export type Verb =
  | 'play'
  | 'use'
  | 'kill'
  | 'die'
  | 'banish'
  | 'recycle'
  | 'discard'
  | 'draw'
  | 'burn'
  | 'channel'
  | 'return'
  | 'ready'
  | 'exhaust'
  | 'stun'
  | 'buff'
  | 'spend'
  | 'removeBuffs'
  | 'heal'
  | 'trigger'
  | 'recall'
  | 'counter'
  | 'empower'
  | 'disempower'
  | 'attach'
  | 'equip'
  | 'detach'
  | 'reveal'
  | 'look'
  | 'hide'
  | 'show'
  | 'move'
  | 'choose'
  | 'predict'
  | 'attack'
  | 'defend'
  | 'conquer'
  | 'hold'
  | 'score'
  | 'enter'
  | 'leave'
  | 'goToTrash'
  | 'putAway'
  | 'deal'
  | 'takeDamage'
  | 'winCombat'
  | 'loseCombat'
  | 'gainPoints'
  | 'losePoints'
  | 'gainXp'
  | 'spendXp'
  | 'add'
  | 'burnOut'
  | 'openDeck'
  | 'becomeMighty'
  | 'weaken'
  | 'reduceMight'
  | 'strengthen'
  | 'winGame'
  | 'gainControl'
  | 'loseControl'
  | 'surviveCombat'
  | 'stopBeingMighty'
  | 'resolve'
  | 'transform'
  | 'copy'
  | 'shuffle'
  | 'roll'
  | 'flip'
  | DefinedVerb;

/** A designer's verb, or what is done with a counter, status or resource, with its name. */
export type DefinedVerb = `${'do' | 'put' | 'remove' | 'spend'} ${string}`;

/** Some counters, a status, or some of a resource. With no amount, all that there are. */
export interface Counters extends Node {
  word: string;
  amount: Quantity | 'all' | 'any';
}

export type Form = 'base' | 'third' | 'past' | 'participle';

/** A verb phrase: what someone does, or what is done to something. */
export interface Deed extends Node {
  verbs: Verb[];
  passive: boolean;
  /** That of its first word. "Played" is both a past form and a participle. */
  forms?: Form[];
  object?: Phrase;
  bound?: Bound;
  combat?: true;
  /** "Your second point": it brings the turn's total to this. */
  total?: number;
  lethal?: true;
  /** It leaves none of the counters. */
  isLast?: true;
  modifiers: Modifier[];
}

export type PhaseWord = 'awaken' | 'beginning' | 'channel' | 'draw' | 'main' | 'ending';

export interface Time extends Node {
  phase?: PhaseWord;
  whose?: Phrase;
  which?: 'next' | 'first' | 'this';
  /** "The end of a turn", which names no phase. */
  endOfTurn?: boolean;
}

export type Happening = Node &
  (
    | { kind: 'deed'; subject: Phrase; deeds: Deed[]; nth?: number; perfect?: boolean; eachTurn?: boolean }
    | { kind: 'time'; time: Time }
    | { kind: 'begins'; what: 'showdown' | 'combat'; at?: Phrase }
    | { kind: 'combatEnds'; isNext?: true; of?: Phrase; at?: Phrase; side?: 'attacking' | 'defending' }
    | { kind: 'tie'; attacker?: Phrase }
    | { kind: 'reaches'; of: Phrase; value: number; isFall?: true }
  );

export type Condition = Node &
  (
    | { kind: 'exists'; what: Phrase; past?: true }
    | { kind: 'has'; who: Phrase; what: Phrase }
    | { kind: 'is'; subject: Phrase; qualifiers: Qualifier[]; past?: boolean }
    | { kind: 'survives'; subject: Phrase }
    | { kind: 'isOnly'; subject: Phrase; among: Phrase; past?: boolean }
    | { kind: 'isNth'; subject: Phrase; nth: Phrase }
    /** "It's the first card you've discarded this turn", of any verb but "play". */
    | { kind: 'isNthDone'; subject: Phrase; nth: number; happening: Happening & { kind: 'deed' } }
    | { kind: 'accompanied'; subject: Phrase; others: Phrase; stance?: 'attacking' | 'defending' }
    | { kind: 'canBeEmpowered'; subject: Phrase }
    | { kind: 'compare'; left: Quantity; bound: Bound }
    | { kind: 'fewer'; who: Phrase; what: Qualifier[]; compare: Comparison; than: Phrase }
    | { kind: 'happened'; happening: Happening }
    | { kind: 'spent'; who: Phrase; symbols: Symbols; on?: Phrase; thisTurn: boolean }
    | { kind: 'excess'; bound: Bound }
    /** `paying` is "if they pay". */
    | { kind: 'did'; who: Phrase; past?: boolean; paying?: true }
    | { kind: 'couldNot'; who: Phrase; count?: number; verb?: Verb }
    | { kind: 'paid'; cost: Node & { keyword?: Keyword; whose?: 'it' } }
    | { kind: 'time'; time: Time }
    | { kind: 'turnNumber'; who: Phrase; bound: Bound }
    | { kind: 'during'; what: 'showdown' | 'combat'; at?: Phrase }
    | { kind: 'empty' }
    | { kind: 'anyoneDid'; isOpponent?: true }
    | { kind: 'showed'; what?: Phrase }
    | { kind: 'guessedRight'; who: Phrase }

    /** "If it isn't", which is the condition before it the other way round. */
    | { kind: 'contrary' }
    /** "If both are", which is the condition before it with another subject. */
    | { kind: 'likewise'; subject: Phrase; compare?: Comparison }
    /** With no amount, it is that of the last such question. */
    | { kind: 'parity'; of?: Quantity; isOdd: boolean }
    /** "Who controls fewer", after "who controls more units than you". */
    | { kind: 'asBefore'; who: Phrase; compare: Comparison }
    | { kind: 'sameController'; of: Phrase }
    /** It holds together with the condition before it, if there is one. */
    | { kind: 'also'; condition: Condition }
    /** `of` is its subject, where the "not" comes after that: "an opponent has not ...". */
    | { kind: 'not'; condition: Condition; of?: Phrase }
    | { kind: 'and' | 'or'; of: Condition[] }
  );

/** A limit that no new turn lifts: a bare "only once", or "once per game". */
export type Ever = 'object' | 'game';

/** What is said of a player, before it is known of whom. */
export type Fact = (who: Phrase) => Condition;

export type Duration = Node &
  /** `foreign` is "until end of turn", where Riftbound writes "this turn". */
  (
    | { kind: 'turn'; foreign?: true }
    /** `isPart` is "in that combat", and not only during it. */
    | { kind: 'combat'; isPart?: true }
    | { kind: 'game' | 'perpetual' }
    | { kind: 'while'; condition: Condition }
    | { kind: 'nextTurn'; of?: Phrase; until: 'start' | 'end' }
    | { kind: 'until'; happenings: Happening[] }
  );

/** What may follow a verb phrase, in any order. The binder refuses any that its verb has no use for. */
export type Modifier = Node &
  (
    | { kind: 'duration'; duration: Duration }
    | { kind: 'per'; amount: Quantity }
    /** "To a maximum of +4 [M]" limits a change, and not the Might that comes of it. */
    | { kind: 'cap'; sign: 1 | -1; most: number }
    | { kind: 'minimum' | 'maximum'; might?: number; symbols?: Symbols; count?: number }
    | { kind: 'place'; preposition: Preposition; place: Phrase }
    | { kind: 'enters'; state: 'ready' | 'exhausted' }
    | { kind: 'ignoring'; cost: 'base' | 'energy' | 'power' | 'all' }
    | { kind: 'reducing'; by: Symbols; times?: Quantity }
    /** `for` is in place of a card's own cost, and `paying` is besides it. */
    | { kind: 'for' | 'paying'; cost: Payment[] }
    /** `lasting` is "while" and "as long as". */
    | { kind: 'if'; condition: Condition; lasting?: boolean }
    | { kind: 'unlessDoes'; who: Phrase; steps: Step[] }
    | { kind: 'when'; happenings: Happening[]; next: boolean }
    | { kind: 'times'; times: number }
    | { kind: 'nth'; nth: number }
    | { kind: 'step'; step: 'cleanup' | 'combatCleanup' | 'lethalDamage' | 'standardMove' }
    | { kind: 'within'; period: 'game' | 'lastTurn' | 'ownLastTurn' | 'sinceOwnTurn' }
    | { kind: 'with' | 'by'; what: Phrase }
    | { kind: 'state'; adjective: Adjective }
    | { kind: 'scoring'; ways: Verb[]; at?: Phrase }
    /** It gives the clause's `variable` its value. */
    | { kind: 'equalTo'; amount: Quantity; isX?: true }
    | { kind: 'plus'; amount: Quantity }
    /** ", or 2 if it's damaged". */
    | { kind: 'orAmount'; amount: Quantity; condition: Condition; sign?: 1 | -1 }
    | { kind: 'asCopy'; of: Phrase }
    | { kind: 'timing'; timing: 'action' | 'reaction' }
    /** "After it resolves", or a bare "afterwards". */
    | { kind: 'afterwards'; isBare?: true; isResolved?: true }
    /** It belongs to a "half" further back. */
    | { kind: 'rounded'; up: boolean }
    | { kind: 'against'; what: Phrase }
    /** Said of the subject of a happening. */
    | { kind: 'controlled' | 'fighting'; by: Phrase }
    | {
        kind:
          | 'instead'
          | 'thisWay'
          | 'eachTurn'
          | 'inCombat'
          | 'outOfCombat'
          | 'atOnce'
          | 'survived'
          | 'underYourControl'
          | 'first';
      }
  );

export type Payment = Node &
  (
    | { kind: 'symbols'; options: Symbols[]; times?: Quantity; withX?: true }
    | { kind: 'exhaustSelf' | 'parameter' | 'itsCost' | 'x' }
    | { kind: 'anyAmount'; resource: 'energy' | 'power' | 'xp'; most?: number }
    | { kind: 'action'; action: Action }
    /** An instruction that has no form of its own as a cost. */
    | { kind: 'step'; step: Step }
    | { kind: 'either'; options: Payment[] }
  );

export interface KeywordUse extends Node {
  keyword: Keyword;
  /** Several when each is an instance of its own, as in "[1] / [A]". */
  costs?: Payment[][];
  things?: Phrase;
}

export type Gift = Node &
  (
    | { kind: 'might'; sign: 1 | -1; amount: Quantity; additional?: boolean }
    | { kind: 'keyword'; use: KeywordUse; equalTo?: Quantity; ifLacking?: true }
    | { kind: 'quoted'; line: Line }
    | {
        kind: 'borrowed';
        what: 'keywords' | 'exhaustAbilities' | 'activatedAbilities' | 'text';
        from: Phrase;
      }
    | { kind: 'either'; options: Gift[]; labels: string[] }
    | { kind: 'counters'; sign: 1 | -1; counters: Counters }
    | { kind: 'namedTag' | 'parameter' }
  );

export interface Giving extends Node {
  /** Left out in "then an additional +1 [M]". */
  to?: Phrase;
  gifts: Gift[];
  /** It goes to what the giving before it does. */
  toSame?: true;
  /** The gifts come before the recipient in the text. */
  giftsFirst?: true;
  modifiers: Modifier[];
}

export interface Blow extends Node {
  amount: Quantity;
  to?: Phrase;
  amountLast?: true;
  /** It is the replaced damage in another amount, and so has its source. */
  isSame?: true;
  /** "2 more" goes to what was dealt damage before, if it names nothing. */
  more?: true;
  split?: true;
}

export interface TokenPhrase extends Node {
  count: Quantity;
  name: Name;
  state?: 'ready' | 'exhausted';
  might?: Quantity;
  type?: Noun;
  gifts: Gift[];
  region?: Name;
  /** "If it's not there already." */
  unique?: true;
}

export type Action = Node &
  /** Several verbs are a choice, unless `all` of them are to be done. */
  (
    | { kind: 'act'; verbs: Verb[]; what: Phrase; all?: true; from?: Phrase; amount?: Quantity }
    /** Without `on`, they are those of the player who acts, or of this card. */
    | { kind: 'counters'; how: 'put' | 'remove' | 'spend'; counters: Counters; on?: Phrase }
    | { kind: 'moveCounters'; counters: Counters; from: Phrase; to: Phrase }
    | { kind: 'transform'; what: Phrase; into?: Name }
    | { kind: 'copy'; what: Phrase; newChoices: boolean }
    | { kind: 'show' | 'retarget'; what: Phrase }
    | { kind: 'search'; zone: Phrase; what: Phrase }
    | { kind: 'shuffle'; deck?: Phrase; what?: Phrase }
    | { kind: 'roll'; sides: number }
    /** The whole of a line that is marked `by hand`. */
    | { kind: 'byHand'; text: string }
    /** With no source, it is one of the legends that the deck has chosen. */
    | { kind: 'conjure'; source?: Name | Phrase; count: Quantity; offer?: Quantity; to: Phrase }
    | { kind: 'put'; what: Phrase; from?: Phrase; to: Phrase }
    /** It is left where it is. */
    | { kind: 'leave'; what: Phrase }
    /** The verb of the instruction before, as in "and me as well" and "they may do the same". */
    | {
        kind: 'elided';
        what?: Phrase;
        to?: Phrase;
        gifts?: Gift[];
        amount?: Quantity;
        same?: true;
        again?: true;
      }
    | { kind: 'count'; verb: Verb | 'loseXp'; amount: Quantity; upTo?: true; nounless?: boolean }
    | { kind: 'deal'; source?: Phrase; blows: Blow[] }
    | { kind: 'fight' | 'swapPlaces' | 'swapMight'; between: Phrase }
    | { kind: 'swapControl'; between: Phrase }
    | { kind: 'move'; what: Phrase; toOrFromBase?: true }
    | { kind: 'attach' | 'detachFrom'; what: Phrase; from?: Phrase; to: Phrase }
    | { kind: 'play' | 'hide'; what: Phrase }
    | { kind: 'choose'; what: Phrase; pick?: true }
    | { kind: 'takeControl' | 'loseControl' | 'newChoices' | 'swapBack'; what: Phrase }
    /** `once` is one more in all, and not one more of each. */
    | { kind: 'duplicate'; token?: TokenPhrase; once?: true }
    | { kind: 'token'; how: 'play' | 'create'; tokens: TokenPhrase[]; either?: true }
    | { kind: 'replace'; what: Phrase; token: TokenPhrase }
    | { kind: 'add'; symbols: Symbols; times?: Quantity }
    | { kind: 'give'; givings: Giving[] }
    | { kind: 'double'; of: Phrase; keywords?: Keyword[] }
    | { kind: 'halve'; of: Phrase }
    | { kind: 'raise'; of: Phrase; to: Quantity }
    | { kind: 'pay'; cost: Payment[] }
    | { kind: 'name'; what: Noun | 'tag' | 'type' | 'domain'; among?: Name[] }
    | { kind: 'revealUntil'; deck: Phrase; what: Phrase }
    | { kind: 'activate'; which: Verb; of: Phrase }
    | { kind: 'scale'; factor: number | 'prevent' | { more: number }; amount?: Quantity }
    | { kind: 'counterTo'; what: Phrase; to: Phrase }
    | { kind: 'reorder' | 'skipTurn' | 'extraTurn' | 'win' | 'lose' | 'parameter' }
  );

export type Predicate = Node &
  /** `isState` is "have", which says how things are, where "get" and "gain" say what happens to them. */
  (
    | { kind: 'have'; gifts: Gift[]; isState?: true }
    | { kind: 'lose'; keywords: Keyword[] | null }
    | { kind: 'loseAbilities' }
    /** "Deal 1 less damage" and "take double damage". */
    | {
        kind: 'alterDamage';
        side: 'source' | 'subject';
        by: number | { factor: number };
        combat?: true;
        other?: Phrase;
      }
    | { kind: 'are'; qualifiers: Qualifier[] }
    | { kind: 'copy'; of: Phrase }
    | { kind: 'baseMight' | 'raiseMight' | 'increaseMight'; amount: Quantity }
    | { kind: 'control'; what: Phrase }
    | {
        kind: 'cost';
        direction: 'less' | 'more';
        by: Symbols[];
        times?: Quantity;
        payer?: Phrase;
        part?: { keyword?: Keyword };
      }
    | { kind: 'ignoreCost'; cost: 'base' | 'energy' | 'power' }
    | { kind: 'costs'; symbols: Symbols }
    | { kind: 'enter'; state?: 'ready' | 'exhausted' | 'buff' | 'stun' | 'empower'; counters?: Counters }
    | { kind: 'strikes'; when: 'First' | 'Last' | 'Twice' }
    | { kind: 'cannot'; deeds: Deed[] }
    | { kind: 'only'; deed: Deed }
    | { kind: 'tax'; payment: Payment; deed: Deed; beyondFirst?: true }
    | { kind: 'playable'; asReactionTo?: Phrase }
    | { kind: 'movable' }
    | { kind: 'hideFor'; cost: Payment[] }
    | { kind: 'bonusDamage'; amount: Quantity; to?: Phrase }
    | { kind: 'ignoreKeyword'; keyword: Keyword; paying?: Phrase }
    | { kind: 'limit'; of: 'buffs' | 'empowerments' | 'copies' | 'legends' | 'channel'; value: number | null }
    | { kind: 'more'; of: 'victoryScore' | 'facedown' | 'buffMight' | 'added' | 'channel'; by: number }
    | { kind: 'doubleBonus' | 'anyDamageKills' | 'visible' }
    | { kind: 'keepMight'; by?: Phrase }
    | { kind: 'assigned'; when: 'first' | 'last' }
    | { kind: 'triggers'; which: Verb | Keyword; at?: Phrase; extra: number | 'never' }
    | { kind: 'triggersAlso'; written: Verb; also: Verb; both: boolean }
    | { kind: 'prevent'; amount: Quantity | null; source?: Phrase; combat?: true; factor?: number }
    | { kind: 'skip'; time: Time }
  );

export interface Predication extends Node {
  predicate: Predicate;
  modifiers: Modifier[];
}

export interface Mode extends Node {
  label?: Qualifier | Symbols;
  sentences: Step[][];
}

export type Clause = Node &
  (
    | { kind: 'action'; action: Action }
    | { kind: 'statement'; subject: Phrase | null; predications: Predication[] }
    | { kind: 'if'; condition: Condition; steps: Step[]; lasting?: boolean }
    | { kind: 'otherwise' | 'startingWithNext' | 'startingWithYou' | 'eitherWay'; steps: Step[] }
    /** "Have that player discard 1". */
    | { kind: 'have'; steps: Step[] }
    /** A role that comes before the verb. */
    | { kind: 'fronted'; qualifier: Qualifier; steps: Step[] }
    | { kind: 'frontedModifier'; modifier: Modifier; steps: Step[] }
    | { kind: 'during'; duration: Duration; steps: Step[] }
    | { kind: 'forEach'; amount: Quantity; steps: Step[] }
    | { kind: 'forEachWhoChose'; word: string; steps: Step[] }
    | { kind: 'forEachWhoDid'; opponents: boolean; steps: Step[] }
    | { kind: 'vote'; words: string[] }
    /** The sentence before, said again of each of some keywords. */
    | { kind: 'sameFor'; keywords: Keyword[] }
    /** About a superlative before it. With no steps nothing happens in a tie, unless a player `chooses`. */
    | { kind: 'ifTied'; steps: Step[]; chooses?: 'you' | 'they' | 'whoever acts' }
    | { kind: 'payTo'; cost: Payment[]; steps: Step[] }
    | { kind: 'either'; options: Step[]; comma?: boolean }
    | { kind: 'doThis'; times: number; steps: Step[] }
    /** `times` is that of "the next three times", and `nth` that of a bare "the second time". */
    | { kind: 'when'; happenings: Happening[]; next: boolean; times?: number; nth?: number; steps: Step[] }
    | { kind: 'would' | 'as'; happening: Happening; next: boolean; steps: Step[] }
    /** `next` is "the next two spells" and "the next two times". */
    | { kind: 'perTurn'; times: number; next?: true; ever?: Ever; steps: Step[] }
    | {
        kind: 'modes';
        count: number;
        most?: number;
        modes: Mode[];
        fresh?: 'thisTurn' | 'thisItem' | 'ever';
        random?: true;
        raised?: { condition: Condition; count: number; optional?: true };
      }
    | { kind: 'basedOn'; of: Phrase; modes: Mode[] }
    | { kind: 'additionalCost'; cost: Payment[]; for?: Phrase; optional?: true; reward?: Step[] }
    | {
        kind: 'useOnly';
        conditions: Condition[];
        perTurn?: number;
        ever?: Ever;
        all?: true;
        anyPlayer?: true;
      }
    | { kind: 'spendOnly'; on?: Phrase[]; when?: Condition }
  );

export interface Step extends Node {
  /** How it is joined to the step before. */
  joint?: 'and' | 'then';
  /** A comma comes before its "and". */
  comma?: true;
  /** "Draws" goes on about a player, where "draw" is a new instruction to you. */
  form?: 'base' | 'third' | undefined;
  actor?: Phrase;
  modal?: 'may' | 'must';
  clause: Clause;
  modifiers: Modifier[];
}

export type Line = Node &
  (
    | { kind: 'keywords'; uses: KeywordUse[]; sentences: Step[][] }
    | { kind: 'governed'; use: KeywordUse; line: Line }
    | { kind: 'activated'; cost: Payment[]; keywords: Keyword[]; sentences: Step[][] }
    | { kind: 'paragraph'; sentences: Step[][] }
    /** What a term stands for. */
    | { kind: 'meaning'; condition?: Condition; description?: Qualifier[] }
  );

export type AnyNode =
  | Quantity
  | Qualifier
  | Determiner
  | Phrase
  | Happening
  | Condition
  | Duration
  | Modifier
  | Payment
  | Gift
  | Action
  | Predicate
  | Clause
  | Line;
