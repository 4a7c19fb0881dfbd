/** Where an ability goes in the listing, and what it tells the listing. Worked out once for each ability of a card. */
import type { Change, Condition, EventPattern, Selector, Static } from '../abilities/index.ts';
import type { Sieve } from './sifting.ts';
import type { Supply } from './sources.ts';
import type { GameObject } from './state.ts';
import type { Runnable } from './traits.ts';
import { ASPECT, readBy } from './aspects.ts';
import { speaksOfItself } from './gist.ts';
import { mentions } from './instances.ts';
import { sieveOf } from './sifting.ts';
import { signalsIn } from './signals.ts';
import { STATIC } from './statics.ts';

/** What the presence of an ability rules out taking for granted, as bits. */
export const ALTERS = {
  /** The Might of buffs and attached cards. */
  bonuses: 1,
  /** A number that a cleanup compares with: the Victory Score, lethal damage, the room for facedown cards. */
  limits: 1 << 1,
  /** What a play costs, or from where it is made. */
  play: 1 << 2,
  /** An Add ability has a cost or effect that needs a choice. */
  adding: 1 << 3,
} as const;

/** The parts of a listing, as bits. Each is built again only when an ability of its own comes or goes. */
export const PART = { passive: 1, watching: 2, activated: 4, all: 7 } as const;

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
  /** The aspects that a modifier depends on. */
  reads: number;
  /** For a modifier that describes things on the board, that description. */
  sieve: Sieve | null;
  /** The part in a combat that a modifier's holder must have for it to apply, as with Assault. */
  role: GameObject['role'];
  /** The gifts of other modifiers that it depends on. */
  sees: number;
  /** The signals of the events that it triggers on, replaces, forbids or taxes. */
  hears: number;
  /** Whether it is a trigger that only an event of its holder's own can match. */
  isInward: boolean;
  /** Whether it looks at a play that is not yet made: an activated ability at itself, a discount at later choices. */
  isProbing: boolean;
  /** For an Add ability, what it offers, once that is known never to change. */
  supply: Supply | null;
}

const PRICING = new Set<Static['kind']>(['costChange', 'ignoreCost', 'additionalCost', 'playFrom']);
const PLAYING = new Set<Static['kind']>([...PRICING, 'playTo', 'enters']);

/** Whether a selector can name anything that the table does not hold. */
function reachesOffTable(selector: Selector): boolean {
  if (selector.kind === 'union') return selector.of.some(reachesOffTable);
  if (selector.kind === 'filtered' || selector.kind === 'extreme') return reachesOffTable(selector.of);
  if (selector.kind !== 'all') return ['next', 'top', 'linked'].includes(selector.kind);
  return selector.zones.some((zone) => zone !== 'board') || mentions(selector, 'rune');
}

/** No spell or ability is a rune, and a rune matters only on the board. */
function mayNameRunes(selector: Selector): boolean {
  if (selector.kind !== 'all') return true;
  const isOfOtherType = selector.filters.some(
    (filter) => filter.kind === 'type' && (filter.type === 'spell' || filter.type === 'ability'),
  );
  return selector.zones.includes('board') && !isOfOtherType;
}

function noteReading(filing: Filing, part: object | undefined): void {
  if (!part) return;
  const { aspects, gifts } = readBy(part);
  filing.reads |= aspects;
  filing.sees |= gifts;
}

/** What is worked out to make a change. Of a granted ability, that is only its number. */
function workedOutIn(change: Change): object | undefined {
  if (change.kind !== 'grant') return change;
  return change.ability.kind === 'keyword' ? change.ability.value : undefined;
}

function roleIn(condition: Condition | undefined): Filing['role'] {
  const filter =
    condition?.kind === 'matches' && condition.subject.kind === 'self' ? condition.filters[0] : undefined;
  if (filter?.kind !== 'status') return null;
  return filter.status === 'attacking' ? 'attacker' : filter.status === 'defending' ? 'defender' : null;
}

function filePassive(
  filing: Filing,
  ability: Runnable & { kind: 'passive' },
  gates: Condition[],
  isDelayed: boolean,
): void {
  const { effect, zone } = ability;
  filing.kind = STATIC[effect.kind];
  filing.isOwn = !zone && speaksOfItself(effect);
  filing.isPast = !isDelayed && filing.isOwn && PLAYING.has(effect.kind);
  if (effect.kind === 'costChange')
    filing.isProbing =
      mentions(ability, 'targets') || (effect.change.direction === 'less' && mentions(effect.of, 'location'));
  if (effect.kind === 'modify') {
    if (effect.of.kind === 'all' && effect.of.zones.includes('board')) filing.sieve = sieveOf(effect.of);
    if (!isDelayed) filing.role = roleIn(ability.condition);
    filing.reaches = reachesOffTable(effect.of);
    filing.reachesRunes = filing.reaches && mayNameRunes(effect.of);
    noteReading(filing, effect.of);
    noteReading(filing, ability.condition);
    for (const change of effect.changes) noteReading(filing, workedOutIn(change));
    // What a delayed ability remembers can change zones.
    if (isDelayed) filing.reads |= ASPECT.places | ASPECT.zones | ASPECT.chain | ASPECT.runes;
    for (const gate of gates) noteReading(filing, gate);
  } else if (effect.kind === 'rule') {
    const { parameter } = effect;
    if (parameter === 'victoryScore' || parameter === 'facedownLimit' || parameter === 'lethalDamage')
      filing.alters = ALTERS.limits;
    if (parameter === 'buffMight' || parameter === 'mightBonusFactor') {
      filing.alters = ALTERS.bonuses;
      filing.reads = ASPECT.all;
    }
  } else if (effect.kind === 'forbid' || effect.kind === 'tax') filing.hears = signalsIn(effect.on);
  else if (PRICING.has(effect.kind) && !filing.isPast) filing.alters = ALTERS.play;
}

/** A card's own entry and finalizing know it under two ids. */
function isInward({ event, subject }: EventPattern): boolean {
  const first = subject?.[0];
  return event !== 'enter' && event !== 'finalize' && first?.kind === 'is' && first.among.kind === 'self';
}

export function filingOf(ability: Runnable, gates: Condition[], isDelayed: boolean, adds: boolean): Filing {
  const filing: Filing = {
    kind: 0,
    adds,
    part: 0,
    isDistant: ability.zone !== undefined,
    isProbing: false,
    reaches: false,
    reachesRunes: false,
    isOwn: false,
    isPast: false,
    alters: 0,
    reads: 0,
    sieve: null,
    role: null,
    sees: 0,
    hears: 0,
    isInward: false,
    supply: null,
  };
  if (ability.kind === 'passive') filePassive(filing, ability, gates, isDelayed);
  else if (ability.kind === 'replacement') filing.hears = signalsIn(ability.on);
  else if (ability.kind === 'triggered') {
    filing.hears = signalsIn(ability.on);
    filing.isInward = ability.on.every(isInward);
  } else if (ability.kind === 'activated' && adds) {
    const { script, cost } = ability;
    const needsChoice =
      (!('kind' in script) && script.effects.length > 1) ||
      cost.some((part) => part.kind !== 'act' || part.on.kind !== 'self');
    if (needsChoice) filing.alters = ALTERS.adding;
  }
  if (ability.kind === 'activated')
    filing.isProbing = !('kind' in ability.script) && mentions(ability.script.slots, 'item');
  if (ability.kind === 'passive') filing.part = filing.isPast ? 0 : PART.passive;
  else if (ability.kind !== 'spell')
    filing.part = ability.kind === 'activated' ? PART.activated : PART.watching;
  return filing;
}
