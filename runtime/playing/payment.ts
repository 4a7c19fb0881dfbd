/** 357, 445: one procedure serves every payment: a card's, an ability's, and one within an effect. */
import { VARIABLE, type Choice, type Cost, type CostPart } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { Bill, Charge, Owed, PayFrame, ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Plan } from './resources.ts';
import type { GameEvent, Id, Resource, Scope } from '../state/state.ts';
import { perform, performEach } from '../actions/perform.ts';
import { addAbilityOptions } from './activations.ts';
import { canAfford, canPay, compete, hasCostlyAdd, isPayable, takenBy } from './affording.ts';
import { ASPECT } from '../state/aspects.ts';
import { changed } from '../state/cache.ts';
import { candidatesFor, pushPick } from './choices.ts';
import { cloneState } from '../state/clone.ts';
import { commit } from '../actions/commit.ts';
import { eventWith } from '../state/records.ts';
import { pricingOf, totalsFor, type Pricing } from './costs.ts';
import { pushTake } from '../actions/decks.ts';
import { effectEvent, ruleEvent } from '../actions/events.ts';
import { REMOVALS } from '../state/frames.ts';
import {
  ask,
  askedIn,
  bind,
  itemOf,
  playerOf,
  pop,
  push,
  scopeAt,
  takeAnswer,
  withBinding,
} from '../state/game.ts';
import { LIMITS } from '../state/limits.ts';
import { listingOf } from '../queries/layers.ts';
import { NONE, adding, including } from '../state/lists.ts';
import { beginActivation } from './play.ts';
import { canCover, planFor } from './resources.ts';
import { NOBODY } from '../state/state.ts';
import { writeResources } from '../state/symbols.ts';
import { abandon } from './undoing.ts';
import { asResources, charges } from '../state/prices.ts';
import type { Source } from '../state/purses.ts';
import { isSameOption } from '../state/decision.ts';
import { objectsFor, select } from '../queries/selectors.ts';
import { signalOf } from '../state/signals.ts';
import { amountOf } from '../queries/amounts.ts';
import { RULE } from '../abilities/rule-numbers.ts';
import { recordShown, showingEvents } from './showing.ts';
import { beginVerb } from './verbs.ts';
import { counterEvents } from '../actions/counters.ts';

/** A payment that has used more Add abilities than a full board holds is going round in circles. */
const MOST_ADDS = LIMITS.board;

export function newBill(payer: Id, scope: ScopeIndex, item: Id, parts: Charge[]): Bill {
  return {
    payer,
    scope,
    item,
    charges: parts,
    cursor: 0,
    owed: null,
    billing: 'asking',
    added: 0,
    guarded: false,
  };
}

/** An X is priced with the rest of the resources that its play costs, and with the discounts on them. */
function pricingWith(game: Game, bill: Bill, part: CostPart & { kind: 'anyAmount' }): Pricing {
  const item = part.name === VARIABLE ? itemOf(game, bill.item) : undefined;
  if (!item) return pricingOf(NOBODY, charges([part]));
  const priced = bill.charges.filter(
    (one) => one.part === part || one.part.kind === 'resources' || one.part.kind === 'printedCost',
  );
  return pricingOf(item.object, priced, item.terms, item.costChanges);
}

function chooseAmount(game: Game, bill: Bill, part: CostPart & { kind: 'anyAmount' }): boolean {
  const scope = scopeAt(game, bill.scope);
  const options: Option[] = [];
  const pricing = pricingWith(game, bill, part);
  for (let value = 0; value === options.length && value <= LIMITS.board + LIMITS.added; value++) {
    const trial = withBinding(scope, part.name, [value]);
    if (
      part.resource === 'xp'
        ? value <= playerOf(game, bill.payer).xp
        : value === 0 || canAfford(game, trial, bill.payer, pricing)
    )
      options.push({ kind: 'number', value });
  }
  const option = ask(game, askedIn(scope, 'amount', bill.payer, options));
  if (option?.kind === 'number') bind(scope, part.name, [option.value]);
  return option !== undefined;
}

function chooseNumber(game: Game, bill: Bill, part: CostPart & { kind: 'anyNumber' }): boolean {
  const scope = scopeAt(game, bill.scope);
  const length = 1 + Math.min(LIMITS.added, amountOf(game, scope, part.most) ?? 0);
  const options = Array.from({ length }, (_, value): Option => ({ kind: 'number', value }));
  const option = ask(game, askedIn(scope, 'amount', bill.payer, options));
  if (option?.kind === 'number') bind(scope, part.name, [option.value]);
  return option !== undefined;
}

function chooseWay(game: Game, bill: Bill, charge: Charge, part: CostPart & { kind: 'either' }): void {
  const scope = scopeAt(game, bill.scope);
  const written = part.options.map((option, index): Option => {
    const [only] = option;
    return only?.kind === 'resources' && option.length === 1
      ? { kind: 'word', word: writeResources(only.resources) }
      : { kind: 'number', value: index + 1 };
  });
  const payable = written.filter((_, index) => canPay(game, scope, bill.payer, part.options[index] ?? []));
  const options = payable.length ? payable : written.slice(0, 1);
  const option = ask(game, askedIn(scope, 'mode', bill.payer, options));
  if (!option) return;
  const chosen = part.options[written.findIndex((one) => isSameOption(one, option))] ?? [];
  bill.charges = bill.charges.toSpliced(bill.cursor, 1, ...charges(chosen, charge.label, charge.optional));
}

function chooseThings(game: Game, bill: Bill, part: CostPart & { kind: 'act' }, choice: Choice): void {
  const scope = scopeAt(game, bill.scope);
  const candidates = candidatesFor(game, scope, choice, part.action);
  bill.charges.forEach(({ part: other }, index) => {
    const isSettled = index < bill.cursor || (other.kind === 'act' && !other.choice);
    for (const id of isSettled && compete(part, other) ? takenBy(game, scope, other) : [])
      if (candidates.includes(id)) candidates.splice(candidates.indexOf(id), 1);
  });
  bill.cursor++;
  pushPick(game, 'choose', { scope: bill.scope, player: bill.payer, node: part.id }, choice, candidates);
}

/** Makes the choices within a cost, one each step. True once all are made. */
export function prepare(game: Game, bill: Bill): boolean {
  for (; bill.cursor < bill.charges.length; bill.cursor++) {
    const charge = bill.charges[bill.cursor];
    const part = charge?.part;
    if (charge && part?.kind === 'either') {
      chooseWay(game, bill, charge, part);
      return false;
    }
    if (part?.kind === 'anyAmount') {
      if (chooseAmount(game, bill, part)) bill.cursor++;
      return false;
    }
    if (part?.kind === 'anyNumber') {
      if (chooseNumber(game, bill, part)) bill.cursor++;
      return false;
    }
    if (part?.kind === 'show') recordShown(game, scopeAt(game, bill.scope), part);
    if (part?.kind === 'pick') {
      bill.cursor++;
      pushPick(
        game,
        'choose',
        { scope: bill.scope, player: bill.payer, node: part.id },
        part.choice,
        candidatesFor(game, scopeAt(game, bill.scope), part.choice),
      );
      return false;
    }
    if (part?.kind === 'act' && part.choice) {
      chooseThings(game, bill, part, part.choice);
      return false;
    }
  }
  return true;
}

/** The objects that paying will remove. */
export function spentBy(game: Game, scope: Scope, parts: Charge[]): Id[] {
  let ids: Id[] = NONE;
  for (const { part } of parts)
    if (part.kind === 'act' && REMOVALS.has(part.action))
      for (const id of objectsFor(game, scope, part.on)) ids = including(ids, id);
  return ids;
}

/** Keeps the state, so that a payment that has begun can still be undone (358.5). */
export function guard(game: Game, bill: Bill): void {
  if (game.state.rollback) return;
  bill.guarded = true;
  game.state.rollback = cloneState(game.state);
}

function useRunes(game: Game, payer: Id, sources: Source[]): void {
  let exhausts: GameEvent[] = NONE;
  let others: GameEvent[] = NONE;
  let additions: GameEvent[] = NONE;
  for (const { id, supply } of sources) {
    const { actions, card, node, resources, only } = supply;
    for (const action of actions) {
      const event = ruleEvent(game, action, payer, id, RULE.runeAbilities);
      if (action === 'exhaust') exhausts = adding(exhausts, event);
      else others = adding(others, event);
    }
    const addition = ruleEvent(game, 'add', payer, NOBODY);
    addition.source = id;
    addition.card = card;
    addition.node = node;
    addition.root = 0;
    addition.resources = resources;
    addition.only = only;
    additions = adding(additions, addition);
  }
  const { forbids, replaces } = listingOf(game);
  if (others.length > 0 || (forbids | replaces) & signalOf('exhaust'))
    performEach(game, [exhausts, others, additions]);
  else {
    commit(game, exhausts);
    perform(game, additions);
  }
}

const isExhaust = ({ part }: Charge): boolean => part.kind === 'act' && part.action === 'exhaust';
const isNoExhaust = (charge: Charge): boolean => !isExhaust(charge);

function spend(game: Game, bill: Bill, owed: Owed, plan: Plan): void {
  const player = playerOf(game, bill.payer);
  const left: Resource[] = [];
  for (let index = 0; plan.spend && index < player.pool.length; index++) {
    const resource = player.pool[index];
    if (resource && !plan.spend.includes(index)) left.push(resource);
  }
  player.pool = left;
  changed(game, ASPECT.any);
  bill.billing = 'acting';
  // Exhausting comes first, so that "Kill this, [E]" can do both.
  if (bill.charges.length > 1 && bill.charges.some(isExhaust))
    bill.charges = [...bill.charges.filter(isExhaust), ...bill.charges.filter(isNoExhaust)];
  bill.cursor = 0;
  if (owed.energy === 0 && owed.power.length === 0) return;
  const scope = scopeAt(game, bill.scope);
  const event = effectEvent(game, scope, scope.node, 'pay', bill.item);
  event.player = bill.payer;
  event.amount = owed.energy;
  event.resources = asResources(owed);
  commit(game, [event]);
}

const isNoRune = ({ supply }: Source): boolean => !supply.rune;

function payResources(game: Game, bill: Bill, owed: Owed): void {
  const { payer } = bill;
  let option = takeAnswer(game);
  if (bill.billing === 'asking' && (owed.energy > 0 || owed.power.length > 0)) {
    if (!option) {
      const covered = canCover(game, payer, owed, bill.item);
      const hopeless = !covered && (bill.added >= MOST_ADDS || !hasCostlyAdd(game, payer));
      const options: Option[] = covered ? [{ kind: 'pay' }] : [];
      if (!hopeless && bill.added < MOST_ADDS) addAbilityOptions(game, payer, false, options);
      options.push({ kind: 'cancel' });
      const decision = askedIn(scopeAt(game, bill.scope), 'pay', payer, options);
      decision.owed = asResources(owed);
      option = ask(game, decision);
    }
    if (option?.kind === 'cancel') abandon(game);
    else if (option?.kind === 'pay') bill.billing = 'adding';
    else if (option?.kind === 'activate') {
      guard(game, bill);
      bill.added++;
      beginActivation(game, payer, option.source, option.index, true);
    }
    return;
  }
  const plan = planFor(game, payer, owed, bill.item);
  const other = plan?.use.find(isNoRune);
  if (!plan || bill.added++ > MOST_ADDS) abandon(game);
  else if (other) beginActivation(game, payer, other.id, other.index, false);
  else if (plan.use.length) useRunes(game, payer, plan.use);
  else spend(game, bill, owed, plan);
}

/** Pays resources and then performs the actions, one each step. True once all is paid. */
export function settle(game: Game, bill: Bill, owed: Owed): boolean {
  if (bill.billing !== 'acting') {
    payResources(game, bill, owed);
    return false;
  }
  const scope = scopeAt(game, bill.scope);
  while (bill.cursor < bill.charges.length) {
    const part = bill.charges[bill.cursor++]?.part;
    if (part?.kind === 'act') {
      const link = scope.grantor === NOBODY ? scope.self : scope.grantor;
      const ids =
        part.action === 'spendBuff' && part.choice
          ? (scope.bindings[part.choice.name] ?? [])
          : objectsFor(game, scope, part.on);
      const events: GameEvent[] = [];
      for (const id of ids) {
        const event = effectEvent(game, scope, part.id, part.action, id);
        event.player = bill.payer;
        event.other = link;
        events.push(event);
      }
      if (!part.choice && part.name) bind(scope, part.name, ids);
      perform(game, events, bill.scope);
      return false;
    }
    if (part?.kind === 'verb') {
      beginVerb(game, bill.scope, bill.payer, part, null);
      return false;
    }
    if (part?.kind === 'do') {
      push(game, { kind: 'run', scope: bill.scope, effects: part.effects, index: 0 });
      return false;
    }
    if (part?.kind === 'show') {
      perform(game, showingEvents(game, scope, part), bill.scope);
      return false;
    }
    if (part?.kind === 'counters') {
      const template = eventWith(effectEvent(game, scope, part.id, part.action), { player: bill.payer });
      const amount = amountOf(game, scope, part.amount) ?? 0;
      perform(
        game,
        select(game, scope, part.on).flatMap((id) => counterEvents(game, template, id, part.word, amount)),
        bill.scope,
      );
      return false;
    }
    if (part?.kind === 'perform') {
      const amount = amountOf(game, scope, part.amount) ?? 0;
      const event = eventWith(effectEvent(game, scope, part.id, part.action), { player: bill.payer, amount });
      if (part.action === 'burn') pushTake(game, event, bill.scope, null);
      else if (amount > 0) perform(game, [event], bill.scope);
      return false;
    }
  }
  return true;
}

/** A payment within an effect. `name` is bound if it is made. */
export function pushPayment(game: Game, scope: ScopeIndex, payer: Id, cost: Cost, name: string): void {
  push(game, { kind: 'pay', step: 'prepare', name, ...newBill(payer, scope, NOBODY, charges(cost)) });
}

export function stepPay(game: Game, frame: PayFrame): void {
  const scope = scopeAt(game, frame.scope);
  if (frame.step === 'prepare') {
    if (!prepare(game, frame)) return;
    frame.step = 'pay';
    frame.owed ??= totalsFor(game, scope, pricingOf(frame.item, frame.charges))[0] ?? null;
    if (!isPayable(game, frame)) abandon(game);
  } else if (frame.owed && settle(game, frame, frame.owed)) {
    if (frame.guarded) game.state.rollback = null;
    bind(scope, frame.name, [frame.payer]);
    pop(game);
  }
}
