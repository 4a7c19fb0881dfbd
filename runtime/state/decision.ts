/** The questions that a game asks. Large choices are sequences of these small ones. */
import type { Resources, Zone } from '../abilities/index.ts';
import type { Id } from './state.ts';

export type DecisionKind =
  /** Priority or focus: `pass`, `play`, `activate`, `move`, `hide`, `invite`. A pass in a Neutral Open state ends the turn. */
  | 'action'
  /** Match: which battlefield to present. `word` options. */
  | 'battlefield'
  /** Cards to set aside, one at a time, then `done`. */
  | 'mulligan'
  /** Units that join a standard move, one at a time, then `done`. */
  | 'movers'
  /** Where a permanent is played. */
  | 'location'
  /** A target, one at a time; `done` once there are enough. */
  | 'target'
  /** Where an effect will move something. */
  | 'destination'
  /** Bulleted modes, "A or B" instructions and "A or B" costs: `number` options from 1, or `word` options. */
  | 'mode'
  /** Things picked for a cost or on resolution, one at a time; `done` once there are enough. */
  | 'choose'
  /** "You may": `yes` or `no`. */
  | 'may'
  /** An optional additional cost, with `label` its keyword or "additional": `yes` or `no`. */
  | 'optionalCost'
  /** `pay` settles `owed` from the pool and the obvious sources; `activate` uses one Add ability; `cancel` declines. */
  | 'pay'
  /** How much of "any amount" to pay, or how much split damage `subject` takes: `number` options. */
  | 'amount'
  /** Which simultaneous trigger goes on the chain next, and so resolves later: `ability` options. */
  | 'triggerOrder'
  /** Which replacement applies next, and to which `subject`: `ability` options. */
  | 'replacementOrder'
  /** Whether `subject` enters ready or exhausted, where abilities disagree: `word` options. */
  | 'entering'
  /** Which cards to recycle while predicting, then `done`. */
  | 'predict'
  /** Which card goes back next, from the top down. */
  | 'cardOrder'
  /** Which unit is assigned combat damage next. */
  | 'assign'
  /** Where the next showdown or combat begins. */
  | 'showdown'
  /** Which opponent gains the point of a burn out. */
  | 'burnOut'
  /** A line that is carried out by hand, with `label` its text: any free moves, then `done`. */
  | 'byHand'
  /** A tag or a card: `word` options. */
  | 'name';

export type Option =
  | { kind: 'pass' }
  /** `way` tells apart several permissions to play one card; `label` is the keyword that gives it. */
  | { kind: 'play'; card: Id; from: Zone; way: number; label?: string }
  /** `index` counts the source's activated abilities from 0. `adds` marks an Add ability. */
  | { kind: 'activate'; source: Id; index: number; adds: boolean; label?: string }
  | { kind: 'move'; to: Id }
  | { kind: 'hide'; card: Id; at: Id }
  /** 2v2: hands priority to the teammate (491.8.a). */
  | { kind: 'invite' }
  | { kind: 'thing'; id: Id }
  /** `card` and `node` are the text that it comes from. */
  | { kind: 'ability'; source: Id; subject: Id; card: string; node: number; key: string; label?: string }
  | { kind: 'number'; value: number }
  | { kind: 'word'; word: string }
  | { kind: 'yes' }
  | { kind: 'no' }
  | { kind: 'done' }
  | { kind: 'pay' }
  /** Abandons the play or payment under way. */
  | { kind: 'cancel' };

export interface Decision {
  kind: DecisionKind;
  player: Id;
  options: Option[];
  /** The object that asks, and the card text and node that it asks for. */
  source?: Id;
  card?: string;
  node?: number;
  subject?: Id;
  label?: string;
  /** What has been picked so far. */
  picked?: Id[];
  owed?: Resources;
  /** Damage left to assign. */
  amount?: number;
  /** The indexes of actions that were just tried and undone. A bot leaves these alone. */
  undone?: number[];
}

export const isInvitation = ({ kind }: Option): boolean => kind === 'invite';

export function isSameOption(one: Option, other: Option): boolean {
  const fields: Partial<Record<string, unknown>> = other;
  return one.kind === other.kind && Object.entries(one).every(([key, value]) => fields[key] === value);
}
