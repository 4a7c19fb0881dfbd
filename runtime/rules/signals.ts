/**
 * The types of event, as bits. An ability notes which it is about, so that an action passes by those that cannot
 * concern it. Rare types share a bit, so a bit in common is a reason to look, and no more.
 */
import type { EventPattern, EventType } from '../abilities/index.ts';
import type { GameEvent } from './state.ts';
import { touchedBy } from './aspects.ts';

const GROUPS: EventType[][] = [
  ['draw'],
  ['recycle'],
  ['kill'],
  ['putInTrash'],
  ['returnToHand', 'putOnTop', 'putOnBottom', 'discard', 'burn', 'counter', 'banish', 'putInChampionZone'],
  ['attach', 'detach'],
  ['play'],
  ['choose'],
  ['reveal', 'look'],
  ['move'],
  ['phase'],
  ['exhaust'],
  ['ready'],
  ['add'],
  ['pay'],
  ['finalize'],
  ['enter'],
  ['channel'],
  ['hold'],
  ['conquer'],
  ['gainPoints'],
  ['deal'],
  ['attack'],
  ['defend'],
  ['showdownStart', 'combatStart'],
  ['winCombat', 'loseCombat'],
  ['combatEnd'],
  ['mightChange'],
];

export interface EventKind {
  signal: number;
  /** The aspects that it changes. */
  touches: number;
}

const NO_KIND: EventKind = { signal: 0, touches: 0 };
const kinds = new Map<EventType, EventKind>();

function learn(type: EventType): EventKind {
  const group = GROUPS.findIndex((types) => types.includes(type));
  const kind = { signal: 1 << (group < 0 ? GROUPS.length : group), touches: touchedBy(type) };
  kinds.set(type, kind);
  return kind;
}

const kindOf = (type: EventType): EventKind => kinds.get(type) ?? learn(type);
export const signalOf = (type: EventType): number => kindOf(type).signal;

/** The sum of the kinds of some events. */
export function kindOfAll(events: GameEvent[]): EventKind {
  let all = NO_KIND;
  let type: EventType | undefined;
  for (const event of events) {
    if (type !== undefined && event.type === type) continue;
    const kind = kindOf((type = event.type));
    all = all === NO_KIND ? kind : { signal: all.signal | kind.signal, touches: all.touches | kind.touches };
  }
  return all;
}

const signalsOf = (...types: EventType[]): number => types.reduce((all, type) => all | signalOf(type), 0);

/** The kinds of the commonest actions, to spare looking them up. */
export const KIND = {
  phase: kindOf('phase'),
  ready: kindOf('ready'),
  exhaust: kindOf('exhaust'),
  channel: kindOf('channel'),
  enter: kindOf('enter'),
  add: kindOf('add'),
  pay: kindOf('pay'),
  play: kindOf('play'),
  finalize: kindOf('finalize'),
} as const;

export const SIGNAL = {
  /** Every action for which `zoneAfter` has an answer. */
  leaving: signalsOf('draw', 'recycle', 'kill', 'putInTrash', 'banish'),
  attaching: signalOf('attach'),
  /** What a card can trigger on while it is off the board. */
  offBoard: signalsOf('play', 'choose', 'reveal'),
  play: signalOf('play'),
  choose: signalOf('choose'),
  /** What using an ability takes, if it costs only resources and exhausting its source. */
  activating: signalsOf('play', 'exhaust'),
  /** What using a rune takes. */
  runeCosts: signalsOf('exhaust', 'recycle'),
} as const;

export function signalsIn(patterns: EventPattern[]): number {
  let signals = 0;
  for (const { event } of patterns)
    signals |= event === 'leave' || event === 'toTrash' ? SIGNAL.leaving : signalOf(event);
  return signals;
}
