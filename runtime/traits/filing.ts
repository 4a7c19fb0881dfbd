/** Where an ability goes in the listing, and what it tells the listing. Worked out once for each ability of a card. */
import type { Change, Condition, Effect, EventPattern, Selector, Static } from '../abilities/index.ts';
import { speaksOfItself } from './gist.ts';
import { signalsIn } from '../state/signals.ts';
import { STATIC } from '../state/statics.ts';
import type { Filing, Runnable } from '../state/derived.ts';
import { asksItem, asksLocation, asksRunes, asksTargets, asksShown } from './dependence.ts';

/** What the presence of an ability rules out taking for granted, as bits. */
export const ALTERS = {
  /** The Might of buffs and attached cards, or whether passive abilities can take any away. */
  bonuses: 1,
  /** A number that a cleanup compares with: the Victory Score, lethal damage, the room for facedown cards. */
  limits: 1 << 1,
  /** What a play costs, or from where it is made. */
  play: 1 << 2,
  /** An Add ability has a cost or effect that needs a choice. */
  adding: 1 << 3,
  /** Control or copying, which are kept on the object. */
  imposing: 1 << 4,
} as const;

/** The parts of a listing, as bits. Each is built again only when an ability of its own comes or goes. */
export const PART = { passive: 1, watching: 2, activated: 4, all: 7 } as const;

const PRICING = new Set<Static['kind']>(['costChange', 'ignoreCost', 'additionalCost', 'playFrom']);
const PLAYING = new Set<Static['kind']>([...PRICING, 'playTo', 'enters']);

/** Whether a selector can name anything that the table does not hold. */
function reachesOffTable(selector: Selector): boolean {
  if (selector.kind === 'union') return selector.of.some(reachesOffTable);
  if (selector.kind === 'filtered' || selector.kind === 'extreme') return reachesOffTable(selector.of);
  if (selector.kind !== 'all') return ['next', 'top', 'linked'].includes(selector.kind);
  return selector.zones.some((zone) => zone !== 'board') || asksRunes(selector);
}

/** No spell or ability is a rune, and a rune matters only on the board. */
function mayNameRunes(selector: Selector): boolean {
  if (selector.kind !== 'all') return true;
  const isOfOtherType = selector.filters.some(
    (filter) => filter.kind === 'type' && (filter.type === 'spell' || filter.type === 'ability'),
  );
  return selector.zones.includes('board') && !isOfOtherType;
}

function roleIn(condition: Condition | undefined): Filing['role'] {
  const filter =
    condition?.kind === 'matches' && condition.subject.kind === 'self' ? condition.filters[0] : undefined;
  if (filter?.kind !== 'status') return null;
  return filter.status === 'attacking' ? 'attacker' : filter.status === 'defending' ? 'defender' : null;
}

export const isImposed = ({ kind }: Change): boolean => kind === 'control' || kind === 'copy';

function filePassive(filing: Filing, ability: Runnable & { kind: 'passive' }, isDelayed: boolean): void {
  const { effect, zone } = ability;
  filing.kind = STATIC[effect.kind];
  filing.isOwn = !zone && speaksOfItself(effect);
  filing.isPast = !isDelayed && filing.isOwn && PLAYING.has(effect.kind);
  if (effect.kind === 'costChange')
    filing.isProbing =
      asksTargets(ability) ||
      asksShown(ability) ||
      (effect.change.direction === 'less' && asksLocation(effect.of));
  if (effect.kind === 'modify') {
    if (!isDelayed) filing.role = roleIn(ability.condition);
    if (effect.changes.some(isImposed)) filing.alters = ALTERS.imposing;
    filing.reaches = reachesOffTable(effect.of);
    filing.reachesRunes = filing.reaches && mayNameRunes(effect.of);
  } else if (effect.kind === 'rule') {
    const { parameter } = effect;
    if (parameter === 'victoryScore' || parameter === 'facedownLimit' || parameter === 'lethalDamage')
      filing.alters = ALTERS.limits;
    if (
      parameter === 'buffMight' ||
      parameter === 'mightBonusFactor' ||
      parameter === 'keepsMight' ||
      parameter === 'keepsMightFromEnemies'
    )
      filing.alters = ALTERS.bonuses;
  } else if (effect.kind === 'forbid' || effect.kind === 'tax') filing.hears = signalsIn(effect.on);
  else if (PRICING.has(effect.kind) && !filing.isPast) filing.alters = ALTERS.play;
}

/** A card's own entry and finalizing know it under two ids. */
function isInward({ event, subject }: EventPattern): boolean {
  const first = subject?.[0];
  return event !== 'enter' && event !== 'finalize' && first?.kind === 'is' && first.among.kind === 'self';
}

export function filingOf(ability: Runnable, isDelayed: boolean, adds: boolean): Filing {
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
    reading: null,
    isDelayed,
    role: null,
    hears: 0,
    isInward: false,
    supply: null,
  };
  if (ability.kind === 'passive') filePassive(filing, ability, isDelayed);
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
    filing.isProbing = !('kind' in ability.script) && asksItem(ability.script.slots);
  if (ability.kind === 'passive') filing.part = filing.isPast ? 0 : PART.passive;
  else if (ability.kind !== 'spell')
    filing.part = ability.kind === 'activated' ? PART.activated : PART.watching;
  return filing;
}

const isAdding = new WeakMap<Effect[], boolean>();

/** 430.2: an ability that Adds resolves at once. A delayed Add makes only the delayed ability one. */
export function adds(effects: Effect[]): boolean {
  let result = isAdding.get(effects);
  if (result === undefined) {
    result = effects.some(
      (effect) =>
        effect.kind === 'add' ||
        (effect.kind === 'if' && (adds(effect.then) || adds(effect.otherwise ?? []))) ||
        ((effect.kind === 'may' || effect.kind === 'each') && adds(effect.effects)) ||
        (effect.kind === 'either' && effect.options.some(adds)),
    );
    isAdding.set(effects, result);
  }
  return result;
}
