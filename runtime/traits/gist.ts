/** What is asked most often about an object's text, answered once. */
import type { Ability, Change, Filter, Script, Static } from '../abilities/index.ts';
import type { Catalog } from '../state/game.ts';
import { concernsPlay } from './keywords.ts';
import { STATIC } from '../state/statics.ts';
import type { Gist, Traits } from '../state/derived.ts';
import { priceOf, printedCharges } from '../state/prices.ts';
import { asksPaid } from './dependence.ts';

export const NO_TEXT: Gist = {
  isUnit: false,
  isPermanent: false,
  timing: undefined,
  isHideable: false,
  script: { slots: [], effects: [] },
  node: 0,
  selfStatics: 0,
  selfEvents: 0,
  grantsItself: false,
  parts: 0,
  hasQuickAbility: false,
  hasAddAbility: false,
  charges: [],
  price: null,
  isPlain: false,
};

/** Whether its own text may let a card be played from a trash or banishment. */
export const mayReturn = ({ selfStatics, grantsItself }: Gist): boolean =>
  grantsItself || (selfStatics & STATIC.playFrom) !== 0;

export function namesItself(filters: Filter[] | undefined): boolean {
  if (filters)
    for (const filter of filters) if (filter.kind === 'is' && filter.among.kind === 'self') return true;
  return false;
}

export function speaksOfItself(effect: Static): boolean {
  if (effect.kind === 'bonusDamage') return namesItself(effect.source);
  if (effect.kind === 'forbid') return effect.on.some((pattern) => namesItself(pattern.subject));
  return 'of' in effect && Array.isArray(effect.of) && namesItself(effect.of);
}

/** A spell's own instructions and those of its keywords, in the order that they are printed. */
function joined(parts: { script: Script }[]): Script {
  const scripts = parts.map(({ script }) => script);
  const inOrder = scripts.toSorted((one, other) => (one.effects[0]?.id ?? 0) - (other.effects[0]?.id ?? 0));
  return { slots: inOrder.flatMap(({ slots }) => slots), effects: inOrder.flatMap(({ effects }) => effects) };
}

/** "I have [Reaction] if ..." and the like, which apply wherever the card is played from (366). */
export function playGrants(catalog: Catalog, effect: Static): Change[] {
  if (effect.kind !== 'modify' || effect.of.kind !== 'self') return [];
  return effect.changes.filter(
    (change) =>
      change.kind === 'grant' &&
      change.ability.kind === 'keyword' &&
      concernsPlay(catalog, change.ability.name),
  );
}

export const changesCost = (gains: Ability[]): boolean =>
  gains.some(
    (gain) =>
      gain.kind === 'passive' && (gain.effect.kind === 'costChange' || gain.effect.kind === 'ignoreCost'),
  );

function bearsOnPlay(effect: Static): boolean {
  if (effect.kind === 'additionalCost') return !effect.optional || changesCost(effect.gains);
  if (effect.kind === 'playFrom') return effect.permission.zones.some((zone) => zone !== 'trash');
  return ['costChange', 'ignoreCost', 'playTo', 'forbid'].includes(effect.kind);
}

export function gistOf(catalog: Catalog, { card, types, keywords, instances, activated }: Traits): Gist {
  const spells: { id: number; script: Script }[] = [];
  let selfStatics = 0;
  let selfEvents = 0;
  let grantsItself = false;
  let isPlain = true;
  let isPriced = true;
  let parts = 0;
  for (const { ability, filing } of instances) {
    parts |= filing.part;
    if (ability.kind === 'spell') spells.push(ability);
    else if (ability.kind === 'passive') {
      if (filing.isOwn) {
        selfStatics |= filing.kind;
        selfEvents |= filing.hears;
        isPlain &&= !bearsOnPlay(ability.effect);
        isPriced &&= !bearsOnPlay(ability.effect) || ability.effect.kind === 'playTo';
      }
      grantsItself ||= playGrants(catalog, ability.effect).length > 0;
    } else if (ability.kind !== 'activated' && !ability.zone) {
      for (const { subject } of ability.on) if (namesItself(subject)) selfEvents |= filing.hears;
    }
  }
  const isUnit = types.includes('unit');
  const script = spells.length > 1 ? joined(spells) : (spells[0]?.script ?? NO_TEXT.script);
  return {
    isUnit,
    isPermanent: isUnit || types.includes('gear'),
    timing: keywords['Reaction'] ? 'reaction' : keywords['Action'] ? 'action' : undefined,
    isHideable: Boolean(keywords['Hidden']),
    script,
    node: spells[0]?.id ?? 0,
    selfStatics,
    selfEvents,
    grantsItself,
    parts,
    hasQuickAbility: activated.some(({ ability }) => ability.timing !== undefined),
    hasAddAbility: activated.some(({ adds }) => adds),
    charges: printedCharges(card),
    price: isPriced && !asksPaid(script.slots) ? priceOf(card) : null,
    isPlain,
  };
}
