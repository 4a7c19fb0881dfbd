/** 203.3: whether a cost could be paid. */
import type { Cost, CostPart, Slot } from '../abilities/index.ts';
import type { Pricing } from './costs.ts';
import type { Bill, Charge } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Id, Scope } from '../state/state.ts';
import { mayUndergo } from '../actions/perform.ts';
import { addAbilityOptions } from './activations.ts';
import { canChoose, candidatesFor, canFill, minimumOf, SPENT } from './choices.ts';
import { pricingOf, totalsFor } from './costs.ts';
import { effectEvent } from '../actions/events.ts';
import { ALTERS } from '../traits/filing.ts';
import { REMOVALS } from '../state/frames.ts';
import { controllerOf, objectOf, playerOf, scopeAt, withBinding } from '../state/game.ts';
import { listingOf } from '../queries/layers.ts';
import { NONE } from '../state/lists.ts';
import { canCover } from './resources.ts';
import { NOBODY } from '../state/state.ts';
import { isForbidden } from '../queries/prohibitions.ts';
import { charges } from '../state/prices.ts';
import { amountOf } from '../queries/amounts.ts';
import { objectsFor, select } from '../queries/selectors.ts';
import { eventWith } from '../state/records.ts';
import { counterEvents, possibleCounters } from '../actions/counters.ts';
import { canDoVerb, isPossible } from './verbs.ts';
import { LIMITS } from '../state/limits.ts';

/** What is yet to be picked is picked from those that will do. */
function canChangeCounters(
  game: Game,
  scope: Scope,
  payer: Id,
  part: CostPart & { kind: 'counters' },
): boolean {
  const { id: node, action, word, on } = part;
  const amount = amountOf(game, scope, part.amount) ?? 0;
  const bearers = select(game, scope, on);
  const template = eventWith(effectEvent(game, scope, node, action), { player: payer });
  const canChange = (id: Id): boolean =>
    possibleCounters(game, action, id, word, amount) === amount &&
    (action !== 'spendCounters' || controllerOf(game, id) === payer) && // 745.2
    !counterEvents(game, template, id, word, amount).some((event) => isForbidden(game, event));
  return bearers.length > 0 ? bearers.every(canChange) : on.kind === 'bound';
}

function canDo(game: Game, scope: Scope, payer: Id, part: CostPart): boolean {
  if (part.kind === 'perform') {
    // A number that the payer has yet to choose may be 0.
    const amount = part.amount.kind === 'number' ? 0 : amountOf(game, scope, part.amount);
    return amount !== null && !isForbidden(game, effectEvent(game, scope, part.id, part.action));
  }
  if (part.kind === 'pick') return canChoose(game, scope, part.choice);
  if (part.kind === 'verb') return canDoVerb(game, scope, payer, part);
  if (part.kind === 'do') return part.effects.every((effect) => isPossible(game, scope, effect));
  if (part.kind === 'counters') return canChangeCounters(game, scope, payer, part);
  if (part.kind !== 'act') return true;
  if (part.choice)
    return candidatesFor(game, scope, part.choice, part.action).length >= minimumOf(game, scope, part.choice);
  const ids = objectsFor(game, scope, part.on);
  for (const id of ids) {
    if (!mayUndergo(game, scope, part.id, part.action, id)) return false;
    if (part.action === 'spendBuff' && objectOf(game, id).controller !== payer) return false; // 702.2.b.2
  }
  return ids.length > 0 || part.on.kind === 'all';
}

/** What a part of a cost takes for certain: the objects that it names, or those already chosen for it. */
export function takenBy(game: Game, scope: Scope, part: CostPart): Id[] {
  if (part.kind !== 'act') return [];
  return part.choice ? (scope.bindings[part.choice.name] ?? []) : objectsFor(game, scope, part.on);
}

/** 203.3: two parts of a cost cannot both exhaust one object, or both remove it. */
export function compete(one: CostPart, other: CostPart): boolean {
  if (one.kind !== 'act' || other.kind !== 'act' || one.action === 'reveal') return false;
  return one.action === other.action || (REMOVALS.has(one.action) && REMOVALS.has(other.action));
}

/** Whether there are enough objects for a part and those that compete with it. */
function isEnoughFor(game: Game, scope: Scope, part: CostPart & { kind: 'act' }, parts: Charge[]): boolean {
  const available = new Set<Id>();
  let needed = 0;
  for (const { part: rival } of parts) {
    if (rival.kind !== 'act' || !compete(part, rival)) continue;
    const ids = rival.choice
      ? candidatesFor(game, scope, rival.choice, rival.action)
      : takenBy(game, scope, rival);
    for (const id of ids) available.add(id);
    needed += rival.choice ? minimumOf(game, scope, rival.choice) : ids.length;
  }
  for (const id of available) needed -= part.action === 'spendBuff' ? objectOf(game, id).buffs : 1;
  return needed <= 0;
}

/** Whether there is enough XP, points and objects for all the parts at once. */
function canDoTogether(game: Game, scope: Scope, payer: Id, parts: Charge[]): boolean {
  let { xp, points } = playerOf(game, payer);
  for (const { part } of parts) {
    if (part.kind === 'perform') {
      const amount = amountOf(game, scope, part.amount) ?? 0;
      if (part.action === 'spendXp') xp -= amount;
      if (part.action === 'losePoints') points -= amount;
    }
    if (part.kind !== 'act' || parts.length === 1) continue;
    let rivals = 0;
    for (const other of parts) if (compete(part, other.part)) rivals++;
    if (rivals > 1 && !isEnoughFor(game, scope, part, parts)) return false;
  }
  return xp >= 0 && points >= 0;
}

/** Whether some way of paying also leaves legal choices for `slots`, which may depend on what was paid. */
export function canAfford(
  game: Game,
  scope: Scope,
  payer: Id,
  pricing: Pricing,
  slots: Slot[] = [],
): boolean {
  if (!areResources(pricing.charges)) return canAffordActions(game, scope, payer, pricing, slots);
  return isCovered(game, scope, payer, pricing) && canFill(game, scope, slots);
}

function areResources(parts: Charge[]): boolean {
  for (const { part } of parts) if (part.kind !== 'resources') return false;
  return true;
}

function isCovered(game: Game, scope: Scope, payer: Id, pricing: Pricing): boolean {
  for (const owed of totalsFor(game, scope, pricing))
    if (canCover(game, payer, owed, pricing.item)) return true;
  return false;
}

/** Past so many ways of picking several things for a cost, the play is offered, and undone if it fails. */
const MOST_TRIES = 200;

function canAffordActions(game: Game, scope: Scope, payer: Id, pricing: Pricing, slots: Slot[]): boolean {
  let chosen: (CostPart & { kind: 'act' }) | undefined;
  for (const charge of pricing.charges) {
    const { part } = charge;
    if (part.kind === 'either')
      return canAffordEither(game, scope, payer, pricing, slots, charge, part.options);
    if (part.kind === 'act' && part.choice) chosen ??= part;
  }
  if (!canAct(game, scope, payer, pricing.charges) || !isCovered(game, scope, payer, pricing)) return false;
  if (slots.length === 0) return true;
  // A target may depend on a number that is yet to be chosen, which must then be paid.
  for (const { part } of pricing.charges) {
    if (
      (part.kind !== 'anyAmount' && part.kind !== 'anyNumber') ||
      scope.bindings[part.name] ||
      canFill(game, scope, slots)
    )
      continue;
    for (
      let value = 0;
      value <= (part.kind === 'anyNumber' ? (amountOf(game, scope, part.most) ?? 0) : LIMITS.added);
      value++
    ) {
      const trial = withBinding(scope, part.name, [value]);
      if (!isCovered(game, trial, payer, pricing)) return false;
      if (canFill(game, trial, slots)) return true;
    }
  }
  if (!chosen?.choice) return canFill(game, scope, slots);
  const { choice, action } = chosen;
  const least = minimumOf(game, scope, choice);
  if (least !== 1 && canFill(game, scope, slots)) return true;
  const most = choice.max ? (amountOf(game, scope, choice.max) ?? 0) : Infinity;
  const candidates = candidatesFor(game, scope, choice, action);
  let tries = 0;
  const leavesChoices = (picked: Id[], next: number): boolean => {
    if (picked.length >= Math.max(1, least)) {
      if (picked.length > 1 && ++tries > MOST_TRIES) return true;
      const spent = REMOVALS.has(action) ? picked : NONE;
      if (canFill(game, withBinding(withBinding(scope, choice.name, picked), SPENT, spent), slots))
        return true;
    }
    return (
      picked.length < most &&
      candidates.some((id, index) => index >= next && leavesChoices([...picked, id], index + 1))
    );
  };
  return leavesChoices(NONE, 0);
}

function canAffordEither(
  game: Game,
  scope: Scope,
  payer: Id,
  { item, charges: parts, terms, costChanges }: Pricing,
  slots: Slot[],
  open: Charge,
  options: Cost[],
): boolean {
  return options.some((option) => {
    const chosen = parts.toSpliced(parts.indexOf(open), 1, ...charges(option, open.label, open.optional));
    return canAfford(game, scope, payer, pricingOf(item, chosen, terms, costChanges), slots);
  });
}

/** Whether a cost within an effect is worth offering: an Add ability with a cost of its own may yet cover it. */
export function canPay(game: Game, scope: Scope, payer: Id, cost: Cost): boolean {
  if (canAfford(game, scope, payer, pricingOf(NOBODY, charges(cost)))) return true;
  return mightBeCovered(game, scope, payer, charges(cost));
}

/** 430.3: only resources are lacking, and the payer has an Add ability that a payment does not use unasked. */
export function mightBeCovered(game: Game, scope: Scope, payer: Id, parts: Charge[]): boolean {
  return hasCostlyAdd(game, payer) && canAct(game, scope, payer, parts);
}

/** Whether the parts of a cost that are not resources can be paid. */
export function canAct(game: Game, scope: Scope, payer: Id, parts: Charge[]): boolean {
  for (const { part } of parts) if (!canDo(game, scope, payer, part)) return false;
  return canDoTogether(game, scope, payer, parts);
}

export function hasCostlyAdd(game: Game, payer: Id): boolean {
  return (listingOf(game).alters & ALTERS.adding) !== 0 && addAbilityOptions(game, payer, true).length > 0;
}

/** Whether the choices made for a cost leave it payable (203.3). */
export function isPayable(game: Game, bill: Bill): boolean {
  if (areResources(bill.charges)) return true;
  const scope = scopeAt(game, bill.scope);
  return (
    canDoTogether(game, scope, bill.payer, bill.charges) &&
    bill.charges.every(({ part }) =>
      (part.kind === 'act' || part.kind === 'pick') && part.choice
        ? (scope.bindings[part.choice.name]?.length ?? 0) >= minimumOf(game, scope, part.choice)
        : canDo(game, scope, bill.payer, part),
    )
  );
}
