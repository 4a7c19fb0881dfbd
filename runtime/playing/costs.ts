/** 356: from the labelled parts of a cost to the Energy and Power that is owed. */
import type { ConditionalCostChange, Cost, CostChange, EventType, Resources } from '../abilities/index.ts';
import type { Charge, Owed } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { InForce } from '../queries/instances.ts';
import type { GameEvent, Id, Scope, Terms } from '../state/state.ts';
import { cardNamed, objectOf, withBinding } from '../state/game.ts';
import { applyingTo, hasStatics, inForce, noteUse } from '../queries/instances.ts';
import { listingOf } from '../queries/layers.ts';
import { NONE } from '../state/lists.ts';
import { matchesAny } from '../queries/patterns.ts';
import { NOBODY } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import { charges, narrowestFirst, NO_TERMS, NOTHING, owedFor, plus } from '../state/prices.ts';
import { concerns } from '../queries/watchers.ts';
import { amountOf } from '../queries/amounts.ts';
import { select } from '../queries/selectors.ts';
import { holds } from '../queries/conditions.ts';

interface Adjustment {
  direction: CostChange['direction'];
  by: Owed[];
  minimum: Resources | undefined;
  part: { keyword?: string } | undefined;
}

/** 356.4.e: a minimum holds only for its own discount. Each Power removed is the hardest one to pay. */
function discounted(owed: Owed, by: Owed, minimum: Resources | undefined): Owed {
  const energy = Math.min(owed.energy, Math.max(minimum?.energy ?? 0, owed.energy - by.energy));
  if (by.power.length === 0) return { energy, power: owed.power };
  const power = owed.power.length > 1 ? owed.power.toSorted(narrowestFirst) : owed.power.slice();
  for (const mask of by.power) {
    const index = power.findIndex((need) => need & mask);
    if (index >= 0 && power.length > (minimum?.power.length ?? 0)) power.splice(index, 1);
  }
  return { energy, power };
}

function adjusted(totals: Owed[], adjustments: Adjustment[]): Owed[] {
  // 356.4.d.1: the payer orders discounts, and pays least by taking the highest minimum first.
  const rank = ({ direction, minimum }: Adjustment): number =>
    direction === 'more' ? -1 : minimum ? 1 / (1 + minimum.energy + minimum.power.length) : 2;
  let results = totals;
  for (const { direction, by, minimum } of adjustments.length > 1
    ? adjustments.toSorted((one, other) => rank(one) - rank(other))
    : adjustments) {
    const next: Owed[] = [];
    for (const owed of results)
      for (const amount of by)
        next.push(direction === 'more' ? plus(owed, amount) : discounted(owed, amount, minimum));
    results = next.length > 1 ? bestOf(next) : next;
  }
  return results;
}

/** Drops the totals that are no cheaper than another in any way. */
function bestOf(totals: Owed[]): Owed[] {
  const within = (one: Owed, other: Owed): boolean =>
    one.energy <= other.energy && one.power.length <= other.power.length;
  return totals.filter(
    (owed, index) =>
      !totals.some(
        (other, at) => at !== index && within(other, owed) && (at < index || !within(owed, other)),
      ),
  );
}

function adjustmentFor(
  game: Game,
  scope: Scope,
  change: CostChange,
  item: Id,
  part?: { keyword?: string },
): Adjustment {
  const times = change.times ? (amountOf(game, scope, change.times) ?? 0) : 1;
  const by = change.by.map((resources) => owedFor(game, resources, item, times));
  return { direction: change.direction, by, minimum: change.minimum, part };
}

function owedByPart(game: Game, scope: Scope, { part, owed }: Charge): Owed {
  if (owed !== null) return owed;
  if (part.kind === 'resources') {
    return owedFor(
      game,
      part.resources,
      scope.self,
      part.times ? (amountOf(game, scope, part.times) ?? 0) : 1,
    );
  }
  if (part.kind === 'anyAmount' && part.resource !== 'xp') {
    const one: Resources =
      part.resource === 'energy' ? { energy: 1, power: [] } : { energy: 0, power: ['any'] };
    return owedFor(game, one, NOBODY, scope.bindings[part.name]?.[0] ?? 0);
  }
  if (part.kind !== 'printedCost') return NOTHING;
  const [id] = select(game, scope, part.of);
  const cost = id === undefined ? undefined : cardNamed(game, objectOf(game, id).face).cost;
  return id === undefined || !cost ? NOTHING : owedFor(game, cost, id);
}

export interface Pricing {
  /** The spell or ability being played, or `NOBODY`. */
  item: Id;
  charges: Charge[];
  terms: Terms;
  costChanges: ConditionalCostChange[];
  /** A keyword whose cost is paid without playing its ability, so that only changes that name it apply. */
  onlyFor?: string;
}

export function pricingOf(
  item: Id,
  parts: Charge[],
  terms: Terms = NO_TERMS,
  costChanges: ConditionalCostChange[] = NONE,
): Pricing {
  return { item, charges: parts, terms, costChanges };
}

const namesKeyword = ({ part, of }: InForce<'costChange'>['effect'], name: string): boolean =>
  part?.keyword === name || of.some((filter) => filter.kind === 'keyword' && filter.name === name);

/** What is owed: more than one total when a discount gives the payer a choice. */
export function totalsFor(game: Game, scope: Scope, pricing: Pricing): Owed[] {
  const { item, terms, costChanges, onlyFor } = pricing;
  if (terms.ignore === 'all') return [NOTHING];
  if (item !== NOBODY) {
    const mayBeRepriced = hasStatics(game, STATIC.costChange | STATIC.ignoreCost, item);
    const all = mayBeRepriced ? applyingTo(game, STATIC.costChange, item) : NONE;
    const changes = onlyFor ? all.filter(({ effect }) => namesKeyword(effect, onlyFor)) : all;
    const waivers = mayBeRepriced && !onlyFor ? applyingTo(game, STATIC.ignoreCost, item) : NONE;
    if (changes.length + waivers.length + costChanges.length > 0 || terms.ignore || terms.discount)
      return alteredTotals(game, scope, pricing, changes, waivers);
  }
  let total = NOTHING;
  for (const charge of pricing.charges)
    if (item !== NOBODY || charge.label === null) total = plus(total, owedByPart(game, scope, charge));
  return [total];
}

function alteredTotals(
  game: Game,
  scope: Scope,
  { item, charges: parts, terms, costChanges }: Pricing,
  changes: InForce<'costChange'>[],
  waivers: InForce<'ignoreCost'>[],
): Owed[] {
  let base = NOTHING;
  const extras: { owed: Owed; charge: Charge }[] = [];
  for (const charge of parts) {
    const owed = owedByPart(game, scope, charge);
    if (charge.label === null) base = plus(base, owed);
    else if (owed !== NOTHING) extras.push({ owed, charge });
  }
  const ignored = waivers.map(({ effect, instance }) => {
    noteUse(game, instance);
    return effect.ignore;
  });
  for (const ignore of terms.ignore ? [terms.ignore, ...ignored] : ignored) {
    base = { energy: ignore === 'power' ? base.energy : 0, power: ignore === 'energy' ? base.power : [] };
  }
  const adjustments = changes.map(({ effect, instance }) => {
    noteUse(game, instance);
    const own = effect.change.times ? withBinding(instance.scope, 'affected', [item]) : instance.scope;
    return adjustmentFor(game, own, effect.change, item, effect.part);
  });
  for (const { condition, change } of costChanges) {
    if (!condition || holds(game, scope, condition))
      adjustments.push(adjustmentFor(game, scope, change, item));
  }
  if (terms.discount) {
    const { resources, times } = terms.discount;
    adjustments.push(
      adjustmentFor(game, scope, { direction: 'less', by: [resources], ...(times && { times }) }, item),
    );
  }
  if (adjustments.length === 0) return [extras.reduce((sum, { owed }) => plus(sum, owed), base)];
  const ownKeyword = objectOf(game, item).ability?.keyword ?? terms.keyword;
  // 356.4.c: a discount on one part comes first, and off that part alone.
  let totals = adjusted(
    [base],
    adjustments.filter(({ part }) => part?.keyword !== undefined && part.keyword === ownKeyword),
  );
  for (const { owed, charge } of extras) {
    const own = adjustments.filter(
      ({ part }) => part && (part.keyword ? part.keyword === charge.label : charge.optional),
    );
    totals = bestOf(adjusted([owed], own).flatMap((extra) => totals.map((total) => plus(total, extra))));
  }
  return adjusted(
    totals,
    adjustments.filter(({ part }) => !part),
  );
}

/** A quick test that spares building events on which there is no tax. */
export function isTaxable(game: Game, type: EventType): boolean {
  for (const { ability } of hasStatics(game, STATIC.tax, NOBODY) ? listingOf(game).statics : NONE)
    if (ability.effect.kind === 'tax' && concerns(ability.effect.on, type)) return true;
  return false;
}

function ignores(game: Game, item: Id, keyword: string | null): boolean {
  const ignoring = applyingTo(game, STATIC.ignoreKeyword, item).find(
    ({ effect }) => effect.while === 'paying' && effect.keyword === keyword,
  );
  if (ignoring) noteUse(game, ignoring.instance);
  return ignoring !== undefined;
}

/** 204.4, 809: the applied costs of some simultaneous events. `item` is the spell or ability that would cause them. */
export function taxesOn(game: Game, events: GameEvent[], item: Id): Charge[] {
  const taxes: Charge[] = [];
  for (const { effect, instance } of events.length ? inForce(game, STATIC.tax) : []) {
    let count = 0;
    for (const event of events) if (matchesAny(game, instance.scope, effect.on, event)) count++;
    if (effect.on.some(({ grouped }) => grouped)) count = Math.min(count, 1);
    const value =
      (count - (effect.free ?? 0)) * (effect.times ? (amountOf(game, instance.scope, effect.times) ?? 0) : 1);
    if (value <= 0 || (item !== NOBODY && ignores(game, item, instance.keyword))) continue;
    noteUse(game, instance);
    const part = { kind: 'resources', resources: effect.resources, times: { kind: 'fixed', value } } as const;
    taxes.push({
      part,
      label: item === NOBODY ? null : (instance.keyword ?? 'tax'),
      optional: false,
      owed: null,
    });
  }
  return taxes;
}

/** 445.1.b: whether a cost is [0], which is no payment and cannot be declined. */
export function isFree(game: Game, scope: Scope, cost: Cost): boolean {
  return charges(cost).every((charge) => {
    if (charge.part.kind !== 'resources') return false;
    const { energy, power } = owedByPart(game, scope, charge);
    return energy + power.length === 0;
  });
}
