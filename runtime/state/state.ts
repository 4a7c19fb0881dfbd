/** A game's whole state as plain data, half-finished work included. */
import type {
  Ability,
  Change,
  ConditionalCostChange,
  Cost,
  Domain,
  Duration,
  EventType,
  Filter,
  ObjectAction,
  Occupancy,
  Phase,
  PlayTerms,
  Resources,
  Script,
  Selector,
  SpendingLimit,
  Zone,
} from '../abilities/index.ts';
import type { Decision, Option } from './decision.ts';
import type { Frame } from './frames.ts';
import type { Limit } from './limits.ts';
import type { ModeName } from './modes.ts';

/** Players, bases and objects share one range of ids. A battlefield is both an object and a location. */
export type Id = number;
export const NOBODY = -1;
export const MAX_PLAYERS = 4;
/** Stands for an ability that is not on the chain yet, while its cost is worked out. */
export const PROBE = 2 * MAX_PLAYERS;

export const isPlayer = (id: Id): boolean => id >= 0 && id < MAX_PLAYERS;
export const isBase = (id: Id): boolean => id >= MAX_PLAYERS && id < PROBE;
export const baseOf = (player: Id): Id => player + MAX_PLAYERS;
export const playerOfBase = (base: Id): Id => base - MAX_PLAYERS;

/** By name. It is replaced and never changed, and holds no 0. */
export type Counters = Readonly<Record<string, number>>;
export const NO_COUNTERS: Counters = {};

export type Bindings = Record<string, Id[]>;

/** How a card was played. It stays with the permanent, for "if you paid the additional cost". */
export interface PlayRecord {
  from: Zone;
  hiddenAt: Id;
  paid: string[];
  gains: Grant[];
  bindings: Bindings;
  /** The choices of a spell that has resolved, for a copy of it. */
  executions?: Bindings[];
  spent: number;
  /** The root of the play, so that the card can look back at what it cost. */
  root: number;
}

/** An ability together with the card whose text it comes from. */
export interface Grant {
  ability: Ability;
  card: string;
  grantor: Id;
}

/** An object as it was when it left its zone (359.3.e.13). */
export interface LastKnown {
  might: number;
  baseMight: number;
  tags: string[];
  keywords: Record<string, number>;
  alone: boolean;
  attachments: Id[];
}

/** A card changing zones becomes a new object (124). The old one stays as it was, with `gone` set. */
export interface GameObject {
  id: Id;
  /** The printed card. */
  card: string;
  /** The card whose traits it has now: another one while it is a copy. */
  face: string;
  token: boolean;
  owner: Id;
  controller: Id;
  /** The controller when no effect says otherwise. */
  firstController: Id;
  zone: Zone;
  /** A base or a battlefield; for a facedown card, its battlefield; otherwise `NOBODY`. */
  at: Id;
  exhausted: boolean;
  stunned: boolean;
  damage: number;
  /** The deal events that marked its damage, latest last. */
  wounds: GameEvent[];
  buffs: number;
  empowered: number;
  counters: Counters;
  role: 'attacker' | 'defender' | null;
  host: Id;
  /** The turn on which it entered its zone. */
  since: number;
  /** For a banished card, the object that banished it (428.3); for a token, the card it replaced (439). */
  link: Id;
  named: string | null;
  played: PlayRecord | null;
  /** What it chooses, while it is on the chain. */
  targets: Id[];
  /** Set when this object is an ability on the chain. */
  ability: {
    kind: 'activated' | 'triggered';
    holder: Id;
    key: string;
    keyword: string | null;
    cost: Resources;
  } | null;
  /** With `isRecord`, it never was in play: it is how the object `next` looked when it was shown. */
  gone: { next: Id; root: number; known: LastKnown | null; isRecord?: true } | null;
}

/** Who is speaking, and what the names in an ability stand for. */
export interface Scope {
  controller: Id;
  self: Id;
  grantor: Id;
  item: Id;
  /** Shared by a spell or ability and all that it spawns. They may follow the cards that it moved. */
  root: number;
  /** The ability instance, for its use counts. */
  key: string;
  /** The card whose text this is, and the ability's node in it. */
  card: string;
  node: number;
  bindings: Bindings;
  events: Record<string, GameEvent[]>;
  /** 811.1.d: the battlefield that choices are held to. */
  hiddenAt: Id;
  /** 370.2: replacements that the events of this scope have been through already. */
  replaced: string[];
}

export interface GameEvent {
  type: EventType;
  /** The player responsible (412). */
  player: Id;
  subject: Id;
  /** The spell, ability or unit that it is attributed to. */
  source: Id;
  at: Id;
  amount: number;
  rule: string;
  /** The card text and ability node that caused it. */
  card?: string;
  node?: number;
  root?: number;
  /** For a death by damage, the root of the spell or ability that dealt it (429.5.c). */
  cause?: number;
  /** The object that the subject became, when it changed zones. */
  result?: Id;
  /** What the subject is attached to, or the card that banishes it. */
  other?: Id;
  /** Combat damage has all of a side's units as its source (418.6.c). */
  sources?: Id[];
  /** How much of the amount comes from each of them. */
  shares?: number[];
  /** The order of replacements that was settled when combat damage was assigned (467.2.c.5). */
  order?: string[];
  from?: Id;
  previousController?: Id;
  /** How the battlefield that a move or a play goes to stood before it. */
  found?: Occupancy | undefined;
  /** At a combat's end, the part that the player had in it. */
  side?: 'attacking' | 'defending';
  /** The Might before a `mightChange`, or the most damage that a `heal` may clear. */
  before?: number;
  phase?: Phase;
  combat?: true;
  scoring?: 'conquer' | 'hold';
  /** A token's name, or what was named. */
  word?: string;
  resources?: Resources;
  only?: SpendingLimit;
  enters?: 'ready' | 'exhausted';
  /** Where a countered card goes instead of the trash. */
  instead?: ObjectAction;
  /** Where a card is created. */
  zone?: Zone;
  /** What a created card may be, to a player who does not see it. Without this, it is a copy of a hidden card. */
  among?: readonly string[] | undefined;
  /** Replacements had their chance before the action began. */
  isVetted?: true | undefined;
  /** The change that a proposed `giveMight` or `modify` would make. */
  lasting?: Lasting;
  /** Numbers the game action, so that simultaneous events can be told from successive ones. */
  batch?: number;
}

/** A change to one object made by a resolved effect, with its amounts snapshotted (479.4.b). */
export interface Lasting {
  id: number;
  /** How many objects had been made by then, which dates it against their passive abilities (482). */
  objects: number;
  target: Id;
  change: Change;
  /** The snapshot: an amount of Might or a player. */
  value: number;
  /** The snapshot: a copied card's name or a tag. */
  word: string;
  grants: Grant[];
  /** It is one of the traits that a token was created with, which count as printed (479.1.b.1). */
  isPrinted?: true;
  duration: Duration;
  scope: Scope;
}

/** A delayed ability (390), with the bindings that it captured. */
export interface Ongoing {
  id: number;
  ability: Ability;
  duration: Duration;
  once: boolean;
  next: Filter[] | null;
  /** What is left of a prevention (438.3). */
  store: number | null;
  scope: Scope;
}

/** `keyword` is the one whose cost the card is played for, as with Flow; `counted`, the permission whose use it is. */
export type Terms = PlayTerms & {
  keyword?: string | null;
  counted?: string;
  isReplaced?: true;
  /** Where an effect has it played, in the words of that effect's controller (420.3.b.1). */
  places?: { to: Selector; controller: Id };
};

export interface ChainItem {
  object: Id;
  kind: 'card' | 'activated' | 'triggered';
  pending: boolean;
  script: Script;
  scope: Scope;
  /** The choices made for each execution: more than one with Repeat (820.2). */
  executions: Bindings[];
  /** An ability's base cost. */
  cost: Cost;
  costChanges: ConditionalCostChange[];
  optional: boolean;
  perTurn: number | null;
  terms: Terms;
  /** The object that the card was, to which an undone play returns it (358.5). */
  origin: Id;
  /** Played by its controller's own decision, so that timing applies and it can be cancelled. */
  discretionary: boolean;
  /** The locations that an effect allows, or null for the usual ones. */
  allowed: Id[] | null;
  location: Id;
  /** The delayed ability that allows this play, which it may use up; or 0. */
  permission: number;
  /** Changes that a token enters with. */
  changes: Change[];
  /** The root of the effect that played it. */
  cause: number;
  /** Triggers of one batch are ordered by their controller (383.3.d). 0 once ordered. */
  batch: number;
}

/** One resource in a rune pool. */
export interface Resource {
  type: 'energy' | 'any' | Domain;
  only?: SpendingLimit;
}

export interface PlayerState {
  team: number;
  points: number;
  xp: number;
  turns: number;
  counters: Counters;
  /** How many of their next turns they skip (444). */
  skips: number;
  removed: boolean;
  chosenChampion: string;
  /** The legends chosen in deck building besides the deck's own (103.1). Each is secret until it is created. */
  legends: string[];
  pool: Resource[];
  /** The top of a deck is its last element. */
  deck: Id[];
  runeDeck: Id[];
  hand: Id[];
  trash: Id[];
  banishment: Id[];
  champion: Id[];
}

export interface Battlefield {
  id: Id;
  /** The player who applied Contested (190.3), or `NOBODY`. */
  contestedBy: Id;
  /** The players who have scored it this turn, or may not (472, 491.8.b.1). */
  scored: Id[];
}

export interface Showdown {
  at: Id;
  focus: Id;
  passes: number;
  /** `open` while players may act; the rest are the steps of 467 and 468. */
  step: 'open' | 'damage' | 'result' | 'control' | 'end';
  /** `seen` holds the id of each unit that has attacked, and the negated id of each that has defended. */
  combat: { attacker: Id; defender: Id; seen: Id[]; recalled: boolean; excess: number[] } | null;
}

/** The next thing that the turn will do (314-317). */
export type Step =
  | 'awaken'
  | 'readying'
  | 'beginning'
  | 'scoring'
  | 'channel'
  | 'channeling'
  | 'draw'
  | 'drawing'
  | 'mainStart'
  | 'main'
  | 'ending'
  | 'expiration'
  | 'nextTurn';

export type Outcome =
  | { kind: 'won'; winners: Id[] }
  /** Stopped at a limit, as a loop is that no player stops. `cards` were at work then. */
  | { kind: 'loop'; limit: Limit; cards: string[] };

export interface GameState {
  mode: ModeName;
  random: number;
  /** Numbers batches, roots and lasting effects. */
  clock: number;
  players: PlayerState[];
  /** Indexed by id; the entries for players and bases are placeholders. */
  objects: GameObject[];
  /** Permanents, legends and battlefields. */
  board: Id[];
  runes: Id[];
  facedown: Id[];
  /** The runes and the cards off the board whose abilities watch the game (385). */
  distant: Id[];
  battlefields: Battlefield[];
  chain: ChainItem[];
  lasting: Lasting[];
  ongoing: Ongoing[];
  /** How often each ability instance has been used this turn. */
  uses: Record<string, number>;
  history: GameEvent[];
  /** The histories of the turns before, which are never changed. */
  past: { player: Id; events: GameEvent[] }[];
  /** What the next dice show, where a scenario has fixed that. It is replaced and never changed. */
  rolls: readonly number[];
  /** The Might of each unit when last settled (709). */
  mights: { units: Id[]; mights: number[] } | null;
  /** The effects that were then taking Might from a unit, each with that unit. */
  reductions: string[];
  /** Changes of Might that have not yet been offered to the replacements that wait for one. */
  becoming: GameEvent[];
  /** Who may see which hidden card, until the chain item that showed it has resolved (425.1.a.3). */
  shown: { card: Id; to: Id }[];
  turn: number;
  firstPlayer: Id;
  turnPlayer: Id;
  /** Whose regular turn it last was; additional turns leave the order alone (737). */
  regularPlayer: Id;
  extraTurns: Id[];
  phase: Phase;
  step: Step;
  showdown: Showdown | null;
  priority: Id;
  /** Who gets priority back once an Add ability has resolved (430.2.a). */
  resume: Id;
  passes: number;
  /** What opened the chain, which decides whether focus passes when it empties (346.1). */
  opener: 'play' | 'other' | null;
  needsCleanup: boolean;
  /** The clock at the last cleanup's deaths: damage dealt since then is to blame for the next (429.5.c). */
  settled: number;
  /** Whether any item has been on the chain since the Expiration Step began (317.2.f). */
  chained: boolean;
  /** Actions that were tried and undone since anything last happened. */
  undone: Option[];
  /** The cards of the items that have resolved, and an attacker of each combat, since a player last acted. */
  streak: string[];
  frames: Frame[];
  scopes: Scope[];
  decision: Decision | null;
  answer: Option | null;
  /** The state to return to if the play under way is undone after it has changed something. */
  rollback: GameState | null;
  outcome: Outcome | null;
}

/** The name under which a repeated execution holds the moment that it began, since "this way" is about it alone. */
export const REPEATED_AT = 'repeated at';
