/** 356.2: the additional costs of a play. */
import type { Ability, Cost } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { FinalizeFrame } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ChainItem, Grant, Id, Scope } from '../state/state.ts';
import { canAct, canAfford, mightBeCovered } from './affording.ts';
import { pricingOf, totalsFor } from './costs.ts';
import { ask, askedIn, objectOf, scopeAt, yesOrNo, bind } from '../state/game.ts';
import { changesCost } from '../traits/gist.ts';
import { applyingTo, hasStatics, noteKeyword, noteUse, staticsOf } from '../queries/instances.ts';
import { traitsOf } from '../queries/layers.ts';
import { NONE } from '../state/lists.ts';
import { record } from './play.ts';
import { NOBODY } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import type { Instance } from '../state/derived.ts';
import { asResources, charges } from '../state/prices.ts';
import { shownFor } from '../abilities/index.ts';

export interface Extra {
  cost: Cost;
  optional: boolean;
  label: string;
  gains: Ability[];
  by: Instance | null;
  isChoice?: true | undefined;
}

const imposerName = (id: Id): string => `imposer ${id}`;

/** A cost is paid in the scope of the card being played, but its "me" is the card that asks for it. */
function asImposed(cost: Cost, { self, card }: Scope, played: Id): Cost {
  return cost.map((part) => {
    if (part.kind === 'show') return { ...part, source: card };
    const isOnImposer = self !== played && 'on' in part && part.on?.kind === 'self';
    return isOnImposer ? { ...part, on: { kind: 'bound', name: imposerName(self) } } : part;
  });
}

/** Binds the names by which some additional costs know the cards that ask for them. */
export function introduce(scope: Scope, extras: Extra[]): void {
  for (const { by, isChoice } of extras) {
    if (!by) continue;
    const { self, card } = by.scope;
    if (self !== scope.self) bind(scope, imposerName(self), [self]);
    if (isChoice) bind(scope, shownFor(card), scope.bindings[shownFor(card)] ?? []);
  }
}

/** 356.2: the additional costs of a card or ability, Repeat among them. */
export function extrasOf(game: Game, id: Id): Extra[] {
  if (!hasStatics(game, STATIC.additionalCost, id) && traitsOf(game, id).repeats.length === 0) return NONE;
  const extras: Extra[] = [];
  for (const { effect, instance } of applyingTo(game, STATIC.additionalCost, id)) {
    const { optional, label, gains, isChoice } = effect;
    const cost = asImposed(effect.cost, instance.scope, id);
    extras.push({ cost, optional, label, gains, by: instance, isChoice });
  }
  for (const cost of traitsOf(game, id).repeats)
    extras.push({ cost, optional: true, label: 'Repeat', gains: [], by: null });
  return extras;
}

/** Whether paying something more, or a later choice, can make the whole cheaper. */
export function mayBeCheapened(game: Game, id: Id, extras: Extra[]): boolean {
  for (const { gains } of extras) if (changesCost(gains)) return true;
  for (const { filing } of staticsOf(game, STATIC.costChange, id)) if (filing.isProbing) return true;
  return false;
}

export function offerExtra(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  const scope = scopeAt(game, frame.scope);
  const extra = extrasOf(game, item.object)[frame.extra];
  const isIgnored = item.terms.ignore === 'all' && !extra?.isChoice;
  if (!extra || (isIgnored && !extra.optional)) {
    if (extra) frame.extra++;
    else frame.step = 'prepare';
    return;
  }
  introduce(scope, [extra]);
  const parts = isIgnored ? [] : charges(extra.cost, extra.label, extra.optional && !extra.isChoice);
  if (extra.optional) {
    const pricing = pricingOf(item.object, [...frame.charges, ...parts], item.terms, item.costChanges);
    const affordable =
      canAfford(game, scope, frame.payer, pricing) ||
      // What is paid or chosen later may yet bring the total down (356.4.f).
      (mayBeCheapened(game, item.object, extrasOf(game, item.object)) &&
        canAct(game, scope, frame.payer, parts)) ||
      mightBeCovered(game, scope, frame.payer, parts);
    const options: Option[] = affordable ? yesOrNo() : [{ kind: 'no' }];
    const decision = askedIn(extra.by?.scope ?? scope, 'optionalCost', frame.payer, options);
    decision.label = extra.label;
    const [only] = totalsFor(game, scope, pricingOf(NOBODY, charges(extra.cost)));
    if (only) decision.owed = asResources(only);
    // Whether a hand has something to show is private.
    const option = ask(game, decision, extra.isChoice);
    if (!option) return;
    if (option.kind === 'no') {
      frame.extra++;
      return;
    }
  }
  frame.extra++;
  frame.charges = [...frame.charges, ...parts];
  if (extra.label === 'Repeat') {
    frame.repeats++;
    noteKeyword(game, item.object, 'Repeat');
  }
  if (extra.by) noteUse(game, extra.by);
  const { played } = objectOf(game, item.object);
  const gains = extra.gains.map((ability): Grant => ({
    ability,
    card: extra.by?.scope.card ?? scope.card,
    grantor: extra.by?.scope.self ?? scope.self,
  }));
  if (played) record(game, item, { paid: [...played.paid, extra.label], gains: [...played.gains, ...gains] });
}
