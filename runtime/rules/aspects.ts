/**
 * The aspects of a state, as bits. A change says which it touches and a passive ability which it reads, so that
 * traits are derived again only when they could come out differently.
 */
import type { EventType } from '../abilities/index.ts';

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

/** The events that are common enough to deserve a bit in the turn's history, with what else each changes. */
const COMMON: [EventType, number][] = [
  ['ready', ASPECT.readiness],
  ['exhaust', ASPECT.readiness],
  ['phase', ASPECT.time],
  ['add', 0],
  ['pay', 0],
  ['choose', 0],
  ['finalize', ASPECT.chain],
  ['play', ASPECT.chain],
  ['deal', ASPECT.marks],
  ['heal', ASPECT.marks],
  ['gainPoints', ASPECT.score],
  ['conquer', 0],
  ['hold', 0],
  // A change of zone notes its own aspects.
  ['draw', 0],
  ['channel', 0],
  ['recycle', 0],
  ['putInTrash', 0],
];

const historyBit = (index: number): number => 1 << (12 + index);
/** These only mark a moment of a showdown. */
const MOMENTS: EventType[] = [
  'showdownStart',
  'combatStart',
  'attack',
  'defend',
  'winCombat',
  'loseCombat',
  'combatEnd',
];

const TOUCHED = new Map<EventType, number>([
  ...COMMON.map(([type, aspects], index) => [type, aspects | historyBit(index)] as const),
  ...MOMENTS.map((type) => [type, ASPECT.rare | ASPECT.places | ASPECT.time] as const),
  ['move', ASPECT.rare | ASPECT.places],
]);

export const touchedBy = (type: EventType): number => TOUCHED.get(type) ?? ASPECT.allButText - ASPECT.roles;

/** An aspect that every event of a kind touches. */
function heardBy(kind: string): number {
  if (kind === 'leave' || kind === 'toTrash') return ASPECT.all;
  const index = COMMON.findIndex(([common]) => common === kind);
  return index < 0 ? ASPECT.rare : historyBit(index);
}

/** These go through other passive abilities, or through many kinds of event. */
const INDIRECT = /"(victoryScore|empowerable|excessDamage|became|leave|toTrash)"/;

/** What the words of an ability's JSON read. Text is read by all of them. */
const READERS: [RegExp, number][] = [
  [/"(location|alone|oneOnOne|occupied|open|role|during|inShowdown)"/, ASPECT.places],
  [/"(attacking|defending|inCombat)"/, ASPECT.roles],
  [/"(ready|exhausted)"/, ASPECT.readiness],
  [/"(stunned|damaged|damage|empowered|empowerments|named|namedTag)"/, ASPECT.marks],
  [/"rune"/, ASPECT.runes],
  [/"(chain|targets|paid|spent|playedFrom|next|history)"/, ASPECT.chain],
  [/"(hand|deck|runeDeck|trash|banishment|champion|facedown|top|linked)"/, ASPECT.zones],
  [/"(points|xp)"/, ASPECT.score],
  [/"(time|turns|role|during|inShowdown)"/, ASPECT.time],
  [/"bound"/, ASPECT.zones | ASPECT.chain | ASPECT.runes],
  [INDIRECT, ASPECT.allButText],
];

/** What passive abilities can give, as bits. */
export const GIFT = { might: 1, abilities: 2, all: 3 } as const;

const SEERS: [RegExp, number][] = [
  [/"stat":"might"|"mighty"/, GIFT.might],
  [/"(keyword|keywordValue|borrow)"/, GIFT.abilities],
  [INDIRECT, GIFT.all],
];

export interface Reading {
  aspects: number;
  /** The gifts of passive abilities that it can tell. */
  gifts: number;
}

const known = new WeakMap<object, Reading>();

/** A name that is bound within the text stands for what is being looked at, and not for a remembered card. */
function withoutOwnNames(text: string): string {
  const names = [...text.matchAll(/"kind":"where","name":("[^"]*")/g)].map(([, name]) => name);
  return names.reduce<string>((rest, name) => rest.replaceAll(`{"kind":"bound","name":${name}}`, '{}'), text);
}

export function readBy(part: object): Reading {
  let reading = known.get(part);
  if (!reading) {
    const text = withoutOwnNames(JSON.stringify(part));
    reading = { aspects: ASPECT.text, gifts: 0 };
    for (const [words, read] of READERS) if (words.test(text)) reading.aspects |= read;
    for (const [words, seen] of SEERS) if (words.test(text)) reading.gifts |= seen;
    for (const [, type = ''] of text.matchAll(/"event":"(\w+)"/g)) reading.aspects |= heardBy(type);
    known.set(part, reading);
  }
  return reading;
}
