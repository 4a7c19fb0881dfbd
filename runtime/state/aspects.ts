/**
 * The aspects of a state, as bits. A change says which it touches and a passive ability which it reads, so that
 * traits are derived again only when they could come out differently.
 */
import type { EventType, Zone } from '../abilities/index.ts';

export const ASPECT = {
  /** Set by every change. */
  any: 1,
  /** Which abilities exist, who holds them, and what changes Might for good. */
  text: 1 << 1,
  /** Where units stand, and where a showdown is. */
  places: 1 << 2,
  readiness: 1 << 3,
  /** Damage, stuns, empowerment and names. */
  marks: 1 << 4,
  runes: 1 << 5,
  chain: 1 << 6,
  /** The other zones off the board. */
  zones: 1 << 7,
  score: 1 << 8,
  time: 1 << 9,
  /** Who attacks and who defends. */
  roles: 1 << 10,
  /** An event in the turn's history that has no bit of its own. */
  rare: 1 << 11,
  /** That, and the bits of the common events, which come after it. */
  history: (1 << 30) - (1 << 11),
  all: (1 << 30) - 1,
  allButText: (1 << 30) - 1 - (1 << 1),
} as const;

/** What passive abilities can give, as bits. */
export const GIFT = { might: 1, abilities: 2, all: 3 } as const;

/** The events that are common enough to deserve a bit of their own in the turn's history. */
const COMMON: EventType[] = [
  'ready',
  'exhaust',
  'phase',
  'add',
  'pay',
  'choose',
  'finalize',
  'play',
  'deal',
  'heal',
  'gainPoints',
  'conquer',
  'hold',
  'draw',
  'channel',
  'recycle',
  'putInTrash',
];

/** The aspect of the history that an event of some type adds to. */
export const historyOf = (type: EventType): number =>
  COMMON.includes(type) ? ASPECT.rare << (1 + COMMON.indexOf(type)) : ASPECT.rare;

export const aspectOfZone = (zone: Zone): number =>
  zone === 'board' ? ASPECT.text : zone === 'chain' ? ASPECT.chain : ASPECT.zones;

/** What a query depends on. Every one reads text. */
export interface Reading {
  aspects: number;
  /** The gifts of passive abilities that it can tell. */
  gifts: number;
  /** The names that it reads and does not bind itself. */
  names: string[];
}

export const reads = (aspects: number, gifts = 0, names: string[] = []): Reading => ({
  aspects,
  gifts,
  names,
});

/** For what goes through other passive abilities, or through many kinds of event. */
export const READS_ALL = reads(ASPECT.allButText, GIFT.all);

export function together(...readings: (Reading | undefined)[]): Reading {
  const all = reads(0);
  for (const one of readings) {
    all.aspects |= one?.aspects ?? 0;
    all.gifts |= one?.gifts ?? 0;
    all.names.push(...(one?.names ?? []));
  }
  return all;
}

export const binding = (name: string, inner: Reading): Reading => ({
  ...inner,
  names: inner.names.filter((other) => other !== name),
});
