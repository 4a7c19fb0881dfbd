/**
 * Half-finished work. The top frame is stepped until it removes itself or asks a question.
 * A frame's arrays are replaced, never changed, so a shallow copy clones it.
 */
import type { Choice, CostPart, Effect, ObjectAction, Slot } from '../abilities/index.ts';
import type { DecisionKind } from './decision.ts';
import type { Bindings, GameEvent, Id } from './state.ts';
import type { Instance } from './derived.ts';

/** An index into the state's scopes, or `NO_SCOPE` when the rules themselves act. */
export type ScopeIndex = number;
export const NO_SCOPE = -1;

/** Energy, and one set of acceptable domains (a bit mask) for each Power. */
export interface Owed {
  energy: number;
  power: number[];
}

/** One labelled part of a total cost (356). */
export interface Charge {
  part: CostPart;
  /** The keyword that it comes from, or "additional". Null for a base cost. */
  label: string | null;
  optional: boolean;
  /** What a card's own printed cost comes to. */
  owed: Owed | null;
}

/** The fields of any frame that takes a payment. */
export interface Bill {
  payer: Id;
  scope: ScopeIndex;
  /** The spell or ability being played, or `NOBODY` for a payment within an effect. */
  item: Id;
  charges: Charge[];
  cursor: number;
  owed: Owed | null;
  billing: 'asking' | 'adding' | 'acting';
  /** Add abilities used so far, which bounds the automatic payment. */
  added: number;
  /** Whether the state's rollback is this frame's. */
  guarded: boolean;
}

export interface FinalizeFrame extends Bill {
  kind: 'finalize';
  step:
    'confirm' | 'extras' | 'prepare' | 'location' | 'choices' | 'record' | 'aim' | 'total' | 'pay' | 'check';
  /** The next additional cost to offer. */
  extra: number;
  repeats: number;
  /** The bindings before any execution's choices. */
  shared: Bindings;
  /** The passive abilities with a limit that have had a say in its cost (386.3). */
  limited: string[];
  /** The id of the first object made since it began. */
  firstNew: Id;
}

export interface PayFrame extends Bill {
  kind: 'pay';
  step: 'prepare' | 'pay';
  /** Bound once the cost is paid. */
  name: string;
}

export interface PickFrame {
  kind: 'pick';
  decision: DecisionKind;
  player: Id;
  scope: ScopeIndex;
  node: number;
  choice: Choice;
  candidates: Id[];
  min: number;
  max: number;
  picked: Id[];
  /** It ends only when nothing more can be added, and each pick is the player's own. */
  isMaximal: boolean;
}

/** An event on its way to being committed. */
export interface Proposal {
  event: GameEvent;
  /** The replacements that have had their chance (370.2). */
  seen: string[];
}

export interface BatchFrame {
  kind: 'batch';
  scope: ScopeIndex;
  name: string | null;
  proposals: Proposal[];
  /** The replacement being applied, and how far that has got. */
  current: {
    index: number;
    key: string;
    instance: Instance<'replacement'>;
    step: 'confirm' | 'apply' | 'redirect';
  } | null;
  /** Replacements that have finished their one sequence (373.2), and the one whose sequence is open. */
  closed: string[];
  open: string | null;
  /** Its events are not committed, but handed to the frame below it. */
  isVetting: boolean;
  /** "As" effects to run once the batch is committed. */
  after: { scope: ScopeIndex; effects: Effect[] }[];
  /** How many scopes there were when the batch began. */
  depth: number;
}

export interface DamageFrame {
  kind: 'combatDamage';
  /** Who deals damage now: all, unless some deal theirs first or last. */
  round: 'first' | 'usual' | 'last';
  /** 0 while the attacker assigns, 1 while the defender does. */
  side: number;
  /** What each of that side's units has yet to assign. */
  left: Record<Id, number> | null;
  assigned: GameEvent[];
  orders: Record<Id, string[]>;
}

/** An action of several steps, which begins once its `events` have been through prohibitions and replacements. */
export type VettedFrame = { events: GameEvent[] } & (
  | { kind: 'verb'; scope: ScopeIndex; name: string | null; isDone: boolean }
  | { kind: 'scoring' }
  | { kind: 'becoming' }
  | { kind: 'burningOut' }
  | { kind: 'predicting'; scope: ScopeIndex }
  | { kind: 'aiming'; item: Id; proposed: Id[] }
);

export type Frame =
  | { kind: 'run'; scope: ScopeIndex; effects: Effect[]; index: number }
  | { kind: 'leave' }
  | {
      kind: 'each';
      scope: ScopeIndex;
      effect: Effect & { kind: 'each' };
      left: Id[];
      gathered: Bindings | null;
    }
  | { kind: 'times'; scope: ScopeIndex; effects: Effect[]; left: number }
  | { kind: 'perform'; scope: ScopeIndex; name: string | null; events: GameEvent[] }
  | BatchFrame
  | VettedFrame
  | PickFrame
  | { kind: 'slots'; scope: ScopeIndex; player: Id; slots: Slot[] }
  | {
      kind: 'newChoices';
      item: Id;
      execution: number;
      step: 'choose' | 'record';
      scope: ScopeIndex;
      chosen: Id[];
    }
  | FinalizeFrame
  | PayFrame
  | { kind: 'resolve'; item: Id; execution: number; step: 'execute' | 'leave' | 'played'; at: Id }
  /** Taking cards from the top of a Main Deck, burning out when it runs dry (432). */
  | {
      kind: 'take';
      scope: ScopeIndex;
      name: string | null;
      from: Id;
      event: GameEvent;
      left: number;
      burnOuts: number;
      /** The next burn out has met its replacements, and stands. */
      isVetted?: boolean;
    }
  | { kind: 'predict'; scope: ScopeIndex; event: GameEvent; cards: Id[]; picked: Id[] }
  | { kind: 'reorder'; player: Id; cards: Id[]; placed: Id[] }
  | { kind: 'split'; scope: ScopeIndex; name: string | null; event: GameEvent; to: Id[]; dealt: GameEvent[] }
  | { kind: 'movers'; player: Id; to: Id; picked: Id[]; step: 'pick' | 'move'; scope: ScopeIndex }
  | { kind: 'hide'; player: Id; card: Id; at: Id; scope: ScopeIndex }
  | { kind: 'cleanup'; special: 'combat' | 'ending' | null; step: number }
  | DamageFrame
  /** Recalls the attackers, if a tie was committed after this point in the turn's history. */
  | { kind: 'tie'; at: Id; history: number }
  | { kind: 'battlefields'; offers: { player: Id; names: string[] }[]; chosen: string[] }
  | { kind: 'mulligan'; players: Id[]; picked: Id[] };

export type FrameOf<Kind extends Frame['kind']> = Extract<Frame, { kind: Kind }>;

/** The actions that take an object off the board, which a target must not be spent on (357.3). */
export const REMOVALS: ReadonlySet<ObjectAction> = new Set([
  'kill',
  'banish',
  'recycle',
  'discard',
  'returnToHand',
  'putInTrash',
]);
