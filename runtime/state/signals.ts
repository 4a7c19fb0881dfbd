/**
 * The types of event, as bits. An ability notes which it is about, so that an action passes by those that cannot
 * concern it. Rare types share a bit, so a bit in common is a reason to look, and no more.
 */
import type { EventPattern, EventType, Zone } from '../abilities/index.ts';
import type { GameEvent } from './state.ts';

const GROUPS: EventType[][] = [
  ['draw'],
  ['recycle'],
  ['kill'],
  ['putInTrash'],
  ['returnToHand', 'putOnTop', 'putOnBottom', 'discard', 'burn', 'counter', 'banish', 'putInChampionZone'],
  ['attach', 'detach'],
  ['play'],
  ['choose'],
  ['reveal', 'look', 'show'],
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
  ['mightChange', 'reduceMight'],
];

const SIGNALS = new Map(GROUPS.flatMap((types, index) => types.map((type) => [type, 1 << index] as const)));

export const signalOf = (type: EventType): number => SIGNALS.get(type) ?? 1 << GROUPS.length;

const signalsOf = (...types: EventType[]): number => types.reduce((all, type) => all | signalOf(type), 0);

export const SIGNAL = {
  /** Every action for which `zoneAfter` has an answer. */
  leaving: signalsOf('draw', 'recycle', 'kill', 'putInTrash', 'banish'),
  attaching: signalOf('attach'),
  /** What a card can trigger on while it is off the board. */
  offBoard: signalsOf('play', 'choose', 'reveal', 'verb'),
  play: signalOf('play'),
  choose: signalOf('choose'),
  mightChange: signalOf('mightChange'),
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

/** Where a zone-changing action sends its subject. A recycled rune's deck is settled on commit. */
export function zoneAfter(type: EventType): Zone | undefined {
  if (type === 'draw' || type === 'returnToHand') return 'hand';
  if (type === 'recycle' || type === 'putOnTop' || type === 'putOnBottom') return 'deck';
  if (type === 'kill' || type === 'putInTrash' || type === 'discard' || type === 'burn' || type === 'counter')
    return 'trash';
  return type === 'banish' ? 'banishment' : type === 'putInChampionZone' ? 'champion' : undefined;
}

export function destinationOf(event: GameEvent): Zone | undefined {
  return zoneAfter(event.instead ?? event.type);
}
