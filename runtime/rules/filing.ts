/** Where an ability goes in the listing, and what it tells the listing. Worked out once for each ability of a card. */
import type { Change, Condition, Selector, Static } from '../abilities/index.ts';
import type { Runnable } from './traits.ts';
import { ASPECT, heardBy, readBy } from './aspects.ts';
import { speaksOfItself } from './gist.ts';
import { mentions } from './instances.ts';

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
  /** A trigger watches Might (709). */
  mights: 1 << 4,
} as const;

export interface Filing {
  /** Whether it is a modifier that can affect cards off the board, and runes. */
  reaches: boolean;
  /** What a permanent says about its own playing has no more to do once it is on the board. */
  isPast: boolean;
  alters: number;
  /** The aspects that a modifier depends on. */
  reads: number;
  /** The aspects that an event must touch for a trigger to match it. */
  hears: number;
}

const PRICING = new Set<Static['kind']>(['costChange', 'ignoreCost', 'additionalCost', 'playFrom']);
const PLAYING = new Set<Static['kind']>([...PRICING, 'playTo', 'enters']);

/** Whether a selector can name anything that the table does not hold. */
function reachesOffTable(selector: Selector): boolean {
  if (selector.kind === 'union') return selector.of.some(reachesOffTable);
  if (selector.kind === 'filtered') return reachesOffTable(selector.of);
  if (selector.kind !== 'all') return selector.kind === 'next';
  return selector.zones.some((zone) => zone !== 'board') || mentions(selector, 'rune');
}

/** Of a granted ability, only its number is worked out as it is given. */
function readToMake(change: Change): number {
  if (change.kind !== 'grant') return readBy(change);
  const { ability } = change;
  return ability.kind === 'keyword' && ability.value ? readBy(ability.value) : 0;
}

function filePassive(
  filing: Filing,
  ability: Runnable & { kind: 'passive' },
  gates: Condition[],
  isDelayed: boolean,
): void {
  const { effect, zone } = ability;
  filing.isPast = !isDelayed && !zone && PLAYING.has(effect.kind) && speaksOfItself(effect);
  if (effect.kind === 'modify') {
    filing.reaches = reachesOffTable(effect.of);
    filing.reads = readBy(effect.of) | (ability.condition ? readBy(ability.condition) : 0);
    for (const change of effect.changes) filing.reads |= readToMake(change);
    // What a delayed ability remembers can change zones.
    if (isDelayed) filing.reads |= ASPECT.places | ASPECT.zones | ASPECT.chain | ASPECT.runes;
    for (const gate of gates) filing.reads |= readBy(gate);
  } else if (effect.kind === 'rule') {
    const { parameter } = effect;
    if (parameter === 'victoryScore' || parameter === 'facedownLimit' || parameter === 'lethalDamage')
      filing.alters = ALTERS.limits;
    if (parameter === 'buffMight' || parameter === 'mightBonusFactor') {
      filing.alters = ALTERS.bonuses;
      filing.reads = ASPECT.all;
    }
  } else if (PRICING.has(effect.kind) && !filing.isPast) filing.alters = ALTERS.play;
}

export function filingOf(ability: Runnable, gates: Condition[], isDelayed: boolean, adds: boolean): Filing {
  const filing: Filing = { reaches: false, isPast: false, alters: 0, reads: 0, hears: 0 };
  if (ability.kind === 'passive') filePassive(filing, ability, gates, isDelayed);
  else if (ability.kind === 'triggered') {
    for (const { event } of ability.on) {
      filing.hears |= heardBy(event);
      if (event === 'mightChange') filing.alters = ALTERS.mights;
    }
  } else if (ability.kind === 'activated' && adds) {
    const { script, cost } = ability;
    const needsChoice =
      (!('kind' in script) && script.effects.length > 1) ||
      cost.some((part) => part.kind !== 'act' || part.on.kind !== 'self');
    if (needsChoice) filing.alters = ALTERS.adding;
  }
  return filing;
}
