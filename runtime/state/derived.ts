/** The records of what is worked out from a state: traits, the abilities in force, and the tables that hold them. */
import type { Ability, Card, CardType, Change, Condition, Cost, Script, Timing } from '../abilities/index.ts';
import type { GameObject, Grant, Id, Ongoing, Scope } from './state.ts';
import type { Source, Supply } from './purses.ts';
import type { Charge, Owed } from './frames.ts';
import type { Reading } from './aspects.ts';

export type Runnable = Exclude<Ability, { kind: 'keyword' | 'dependent' }>;

/** An ability in the hands of its holder (394-398). It is active while all of its gates hold (727). */
export interface Instance<Kind extends Runnable['kind'] = Runnable['kind']> {
  ability: Runnable & { kind: Kind };
  gates: Condition[];
  /** The keyword that it is the meaning of. */
  keyword: string | null;
  scope: Scope;
  /** The id of the delayed ability that it is, or 0. */
  ongoing: Ongoing['id'];
  /** Whether it is an activated ability that Adds (430.2). */
  adds: boolean;
  filing: Filing;
  /** The record of use in which it has been noted. */
  notedIn: Set<string> | null;
}

/** The traits that do not say who has them, so that equal cards can share them. */
export interface Outline {
  card: Card;
  types: CardType[];
  tags: string[];
  /** May be negative (143.2.c). */
  might: number;
  baseMight: number;
  /** The active keywords, with their values. */
  keywords: Record<string, number>;
  /** Keywords in inactive text, which can still be asked about (722). */
  dormant: string[];
  repeats: Cost[];
  gist: Gist;
}

export interface TextLine {
  ability: Ability;
  /** The card that it comes from. */
  card: string;
  isBorrowed: boolean;
}

/** An object's abilities, in its own hands. */
export interface Held {
  /** All the active text: printed, lent and granted. */
  text: TextLine[];
  instances: Instance[];
  activated: Instance<'activated'>[];
  passives: Instance<'passive'>[];
  /** For a rune, what it offers a payment, once that is known never to change. */
  sources: Source[] | null;
}

export interface Traits extends Outline, Held {
  /** What they were built for. The holder of a card's shared traits is `NOBODY`. */
  holder: Id;
  face: string;
  controller: Id;
  played: GameObject['played'];
}

/** A change with its amounts worked out. */
export interface Applied {
  change: Change;
  value: number;
  word: string;
  grants: Grant[];
  /** Tells this change's abilities from equal ones. */
  origin: string;
}

export interface Gist {
  isUnit: boolean;
  isPermanent: boolean;
  timing: Timing | undefined;
  isHideable: boolean;
  /** What it does as a spell, and the node that says so. */
  script: Script;
  node: number;
  /** The kinds of passive ability that it has about itself. */
  selfStatics: number;
  /** The signals of the events of its own that it triggers on, replaces or forbids. */
  selfEvents: number;
  /** Whether it gives itself a keyword that matters before it is on the board. */
  grantsItself: boolean;
  /** The parts of the listing that it adds to while it is on the table. */
  parts: number;
  /** Whether it has an activated ability with a timing, and one that Adds. */
  hasQuickAbility: boolean;
  hasAddAbility: boolean;
  /** Its printed cost, as the one part of a bill. */
  charges: Charge[];
  /** What that comes to, unless its own text has a say in what it costs from hand. */
  price: Owed | null;
  /** Whether its own text has no other say in whether it can be played from hand. */
  isPlain: boolean;
}

export interface Filing {
  /** Which kind of passive ability it is, or 0. */
  kind: number;
  adds: boolean;
  /** The part of the listing that it belongs to, or 0. */
  part: number;
  /** Whether it works from a zone that it names, and so not from the table. */
  isDistant: boolean;
  /** Whether it is a modifier that can affect cards off the board, and runes. */
  reaches: boolean;
  reachesRunes: boolean;
  /** Whether it is a passive ability about its own card, wherever that is (366). */
  isOwn: boolean;
  /** What a permanent says about its own playing has no more to do once it is on the board. */
  isPast: boolean;
  alters: number;
  /** What a modifier depends on, once it has been listed. */
  reading: Reading | null;
  isDelayed: boolean;
  /** The part in a combat that a modifier's holder must have for it to apply, as with Assault. */
  role: GameObject['role'];

  /** The signals of the events that it triggers on, replaces, forbids or taxes. */
  hears: number;
  /** Whether it is a trigger that only an event of its holder's own can match. */
  isInward: boolean;
  /** Whether it looks at a play that is not yet made: an activated ability at itself, a discount at later choices. */
  isProbing: boolean;
  /** For an Add ability, what it offers, once that is known never to change. */
  supply: Supply | null;
}

export interface Listing {
  modifiers: Instance<'passive'>[];
  /** The modifiers that can affect cards off the board, and runes. */
  reaching: Instance<'passive'>[];
  /** Whether any of them can affect a rune. */
  reachesRunes: boolean;
  prohibitions: Instance<'passive'>[];
  /** The other passive abilities. */
  statics: Instance<'passive'>[];
  triggers: Instance<'triggered'>[];
  replacements: Instance<'replacement'>[];
  /** What is on the table and has an activated ability, in the table's order. */
  activators: Id[];
  /** Those of them that have one with a timing, and those that have an Add ability. */
  quickActivators: Id[];
  adders: Id[];
  /** These are the sums of the abilities' filings. */
  alters: number;
  reads: number;
  /** The kinds among `statics`. */
  kinds: number;
  /** The signals of `triggers`, of `prohibitions` and of `replacements`. */
  hears: number;
  forbids: number;
  replaces: number;
}

export interface Application extends Applied {
  target: Id;
  by: Instance;
}

/** The traits of everything on the board but runes, under one list of applications. */
export interface Table {
  applications: Application[];
  ids: Id[];
  traits: Traits[];
  /** Those of `ids` that are units. */
  units: Id[];
  listing: Listing;
}

export interface Printed {
  name: string;
  card: Card;
  isRune: boolean;
  isBattlefield: boolean;
  isLegend: boolean;
  isToken: boolean;
  /** Whether it has abilities that work from where the table does not look: a rune's, or one in the trash (385). */
  watchesFromAfar: boolean;
  /** As held by an object whose id is `NOBODY`. */
  traits: Traits;
  /** The traits of its abilities on the chain, one for each keyword that they come from. */
  abilities: { keyword: string | null; traits: Traits }[];
  /** For a basic rune, what it supplies for Energy and for Power, once that has been found. */
  basic: [energy: Source, power: Source] | null;
}

/** Traits that took building, with what they were built from beyond what they say themselves. */
export interface Built {
  id: Id;
  traits: Traits;
  host: Id;
  attachments: Id[];
  /** The faces that they had. */
  lenders: Printed[];
  changes: Applied[];
}

export interface LineOrigin {
  /** The index of the line that it comes from. */
  line: number;
  /** The keyword whose one expansion it is part of, where several lines may have added up to that. */
  stack: string | null;
}

export interface Entry extends LineOrigin {
  ability: Runnable;
  gates: Condition[];
  keyword: string | null;
  filing: Filing;
}

export interface Layout {
  entries: Entry[];
  keywords: Record<string, number>;
  repeats: Cost[];
  /** With the card's own types, once that has been asked. */
  gist: Gist | null;
}

/** The layouts met so far, by their card and then by each of their lines. */
export interface Layouts {
  layout: Layout | null;
  longer: WeakMap<Card | Ability, Layouts> | null;
}
