/** 353-359, 399-407: finalizing a pending item. It is a transaction, undone if any step fails (358.5). */
import type { PlayTerms } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { Charge, FinalizeFrame, Owed } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Bindings, ChainItem, GameEvent, Id, PlayRecord } from '../state/state.ts';
import { canAfford, canPay, isPayable } from './affording.ts';
import { ASPECT } from '../state/aspects.ts';
import { changed, forget, forgetOwn } from '../state/cache.ts';
import { addAbilityItem, queueCard } from '../actions/chain.ts';
import { canFill, filledSlots, modeKey, SPENT, targetsOf } from './choices.ts';
import { commit } from '../actions/commit.ts';
import { copyScope, scopeWith } from '../state/records.ts';
import { isFree, isTaxable, pricingOf, taxesOn, totalsFor } from './costs.ts';
import { isInvitation } from '../state/decision.ts';
import { effectEvent, ruleEvent } from '../actions/events.ts';
import { offerExtra } from './extras.ts';
import {
  ask,
  askedIn,
  bind,
  enterScope,
  itemOf,
  keepUses,
  merged,
  must,
  NO,
  NO_NAMES,
  objectOf,
  playerScope,
  pop,
  push,
  scopeAt,
  takeAnswer,
  things,
  tick,
  YES,
  yesOrNo,
} from '../state/game.ts';
import { applyingTo, countUses, isActive, limitedAmong, noteKeyword, noteUse } from '../queries/instances.ts';
import { claimNext, endOngoing } from '../actions/lasting.ts';
import { abilitiesOf, ownInstances, traitsOf } from '../queries/layers.ts';
import { NONE, adding } from '../state/lists.ts';
import { guard, prepare, settle, spentBy } from './payment.ts';
import {
  allows,
  isPermanent,
  isPlayForbidden,
  locationsFor,
  timingNeeded,
  timingOf,
  waysToPlay,
} from './permissions.ts';
import { planFor } from './resources.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { writeResources } from '../state/symbols.ts';
import { RIVALS } from '../actions/triggers.ts';
import { abandon } from './undoing.ts';
import { perform } from '../actions/perform.ts';
import { asResources, charges, resourcesIn } from '../state/prices.ts';
import { adds } from '../traits/filing.ts';
import { beginResolving } from './resolving.ts';
import { mayBeReplaced } from '../queries/watchers.ts';
import { offerChoices } from './aiming.ts';
import { select } from '../queries/selectors.ts';
import { STATIC } from '../state/statics.ts';

/** 356.1: a card's base cost, or what it is played for instead. */
export function baseCharges(game: Game, id: Id, terms: PlayTerms): Charge[] {
  if (terms.ignore === 'all') return NONE;
  const base = terms.instead ? charges(terms.instead) : traitsOf(game, id).gist.charges;
  return terms.besides ? [...base, ...charges(terms.besides, 'permission', false)] : base;
}

export function beginFinalizing(game: Game, item: ChainItem): void {
  const { state } = game;
  const { controller } = objectOf(game, item.object);
  // 356.1.a: a keyword's cost counts as paid when it is the card's whole price too.
  if (item.terms.instead && item.terms.keyword) record(game, item, { paid: [item.terms.keyword] });
  const base = item.kind === 'card' ? baseCharges(game, item.object, item.terms) : charges(item.cost);
  const scope = state.scopes.push(copyScope(item.scope)) - 1;
  state.chained = true;
  push(game, {
    kind: 'finalize',
    step: 'confirm',
    extra: 0,
    repeats: 0,
    shared: NO_NAMES,
    limited: NONE,
    firstNew: state.objects.length,
    // Written out, and not spread from `newBill`, to keep this frame to one shape.
    payer: controller,
    scope,
    item: item.object,
    charges: base,
    cursor: 0,
    owed: null,
    billing: 'asking',
    added: 0,
    guarded: false,
  });
}

const TIMINGS = ['Action', 'Reaction'];

export function beginPlay(game: Game, player: Id, card: Id, way: number): void {
  const { terms, by } = must(waysToPlay(game, card)[way], 'such way to play');
  const item = must(queueCard(game, card, player, null), 'card to play');
  if (by) noteUse(game, by);
  item.permission = by?.ongoing ?? 0;
  if (objectOf(game, card).zone === 'facedown') noteKeyword(game, item.object, 'Hidden');
  else if (timingNeeded(game, item.object)) for (const name of TIMINGS) noteKeyword(game, item.object, name);
  item.terms = terms;

  item.discretionary = true;
  beginFinalizing(game, item);
  offerPlays(game, [ruleEvent(game, 'queue', player, item.object)]);
}

export function beginActivation(
  game: Game,
  player: Id,
  source: Id,
  index: number,
  discretionary: boolean,
): void {
  const { ability, scope, keyword } = must(abilitiesOf(game, source).activated[index], 'such ability');
  if ('kind' in ability.script) return;
  const item = addAbilityItem(
    game,
    'activated',
    scopeWith(scope, { controller: player }),
    ability.script,
    ability.cost,
    keyword,
  );
  item.cause = item.scope.root = tick(game);
  item.costChanges = ability.costChanges ?? NONE;
  item.perTurn = ability.perTurn ?? null;
  keepUses(game, ability, scope.key);
  item.discretionary = discretionary;
  beginFinalizing(game, item);
}

export function record(game: Game, item: ChainItem, changes: Partial<PlayRecord>): void {
  const object = objectOf(game, item.object);
  const { played } = object;
  if (!played) return;
  const {
    paid = played.paid,
    gains = played.gains,
    bindings = played.bindings,
    spent = played.spent,
  } = changes;
  object.played = {
    from: played.from,
    hiddenAt: played.hiddenAt,
    paid,
    gains,
    bindings,
    spent,
    root: played.root,
  };
  if (gains === played.gains) forgetOwn(game, item.object);
  else forget(game, item.object);
  changed(game, ASPECT.chain);
}

/** 383.1.b: which of some simultaneous events set the trigger off. */
function pickEvent(game: Game, frame: FinalizeFrame, item: ChainItem, rivals: GameEvent[]): void {
  const scope = scopeAt(game, frame.scope);
  const options = things([...new Set(rivals.map(({ subject }) => subject))]);
  const option = ask(game, askedIn(scope, 'choose', frame.payer, options));
  if (option?.kind !== 'thing') return;
  const { [RIVALS]: _, ...events } = scope.events;
  const picked = rivals.filter(({ subject }) => subject === option.id).slice(0, 1);
  scope.events = { ...events, [Object.keys(events).at(-1) ?? '']: picked };
  item.scope = scopeWith(item.scope, { events: scope.events });
}

/** 383.3.a, 403.4, 405.2: a trigger leaves the chain if it has no legal choices or its controller declines it. */
function confirm(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  const scope = scopeAt(game, frame.scope);
  if (item.terms.isReplaced) return abandon(game);
  if (scope.events[RIVALS]) {
    pickEvent(game, frame, item, scope.events[RIVALS]);
    return;
  }
  if (item.kind === 'triggered') {
    const spent = item.perTurn !== null && (game.state.uses[scope.key] ?? 0) >= item.perTurn;
    const possible = item.cost.length
      ? canAfford(game, scope, frame.payer, pricingOf(frame.item, frame.charges), item.script.slots) ||
        (canPay(game, scope, frame.payer, item.cost) && canFill(game, scope, item.script.slots))
      : canFill(game, scope, item.script.slots);
    const asks = item.optional || !isFree(game, scope, item.cost);
    // Whether a card of some kind can be discarded is private, so the question is put regardless.
    const secret = !spent && item.cost.some((part) => part.kind === 'act' && part.action === 'discard');
    const isOpen = possible && !spent;
    const option =
      secret || (isOpen && asks)
        ? ask(game, askedIn(scope, 'may', frame.payer, isOpen ? yesOrNo() : [NO]), secret)
        : (takeAnswer(game) ?? (isOpen ? YES : NO));
    if (!option) return;
    if (option.kind === 'no') {
      abandon(game);
      return;
    }
  }
  frame.step = 'extras';
  if (item.kind === 'card') actAsPlayed(game, frame, item);
}

/** 355.1: what a card says to do as it is played, and is no cost, is done before its choices. */
function actAsPlayed(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  for (const instance of ownInstances(game, item.object, 'enter').toReversed()) {
    const { ability, scope } = instance;
    if (
      ability.kind !== 'replacement' ||
      !ability.asPlayed ||
      !('effects' in ability.treatment) ||
      !isActive(game, instance)
    )
      continue;
    guard(game, frame);
    noteUse(game, instance);
    const { effects } = ability.treatment;
    push(game, {
      kind: 'run',
      scope: enterScope(game, scopeWith(scope, { root: item.scope.root })),
      effects,
      index: 0,
    });
  }
}

function validLocations(game: Game, frame: FinalizeFrame, item: ChainItem): Id[] {
  const needed = item.discretionary ? timingNeeded(game, item.object) : null;
  const { places } = item.terms;
  const allowed = places ? select(game, playerScope(places.controller), places.to) : item.allowed;
  return locationsFor(game, item.object, frame.payer, allowed, needed);
}

function chooseLocation(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  const scope = scopeAt(game, frame.scope);
  if (item.kind === 'card' && isPermanent(game, item.object)) {
    const options = things(validLocations(game, frame, item));
    if (options.length === 0) {
      abandon(game);
      return;
    }
    const decision = askedIn(scope, 'location', frame.payer, options);
    decision.subject = item.object;
    const option = ask(game, decision);
    if (option?.kind !== 'thing') return;
    item.location = option.id;
    changed(game, ASPECT.chain);
  } else if (item.kind !== 'triggered') {
    const timely =
      item.kind !== 'card' ||
      !item.discretionary ||
      allows(timingOf(game, item.object), timingNeeded(game, item.object));
    if (!timely || isPlayForbidden(game, frame.payer, item.object, NOBODY)) {
      abandon(game);
      return;
    }
  }
  frame.step = 'choices';
}

function makeChoices(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  const scope = scopeAt(game, frame.scope);
  const { slots } = item.script;
  scope.bindings = frame.shared;
  if (item.executions.length > frame.repeats) frame.step = 'aim';
  else if (slots.length === 0) {
    item.executions = item.executions.length === 0 ? [frame.shared] : [...item.executions, frame.shared];
    if (item.executions.length > frame.repeats) frame.step = 'aim';
  } else if (canFill(game, scope, slots)) {
    frame.step = 'record';
    push(game, { kind: 'slots', scope: frame.scope, player: frame.payer, slots });
  } else abandon(game);
}

export function choosingEvents(
  game: Game,
  item: ChainItem,
  targets: Id[],
  events: GameEvent[] = [],
): GameEvent[] {
  for (const id of targets)
    if (id > PROBE) events.push(effectEvent(game, item.scope, item.scope.node, 'choose', id));
  return events;
}

/** Nothing while the payer is asked which of several discounts to take. */
function chooseTotal(game: Game, frame: FinalizeFrame, totals: Owed[]): Owed | null | undefined {
  const payable = totals.filter((owed) => planFor(game, frame.payer, owed, frame.item));
  if (payable.length < 2) return payable[0] ?? totals[0] ?? null;
  const words = payable.map((owed) => writeResources(asResources(owed)));
  const options = words.map((word): Option => ({ kind: 'word', word }));
  const option = ask(game, askedIn(scopeAt(game, frame.scope), 'mode', frame.payer, options));
  return option && (payable[option.kind === 'word' ? words.indexOf(option.word) : 0] ?? null);
}

function determineTotal(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  const scope = scopeAt(game, frame.scope);
  const object = objectOf(game, item.object);
  if (item.script.slots.length > 0) object.targets = targetsOf(item);
  if (object.targets.length) changed(game, ASPECT.chain);
  const taxes = isTaxable(game, 'choose')
    ? taxesOn(game, choosingEvents(game, item, object.targets), item.object)
    : NONE;
  const totals = totalsFor(
    game,
    scope,
    pricingOf(
      item.object,
      taxes.length > 0 ? [...frame.charges, ...taxes] : frame.charges,
      item.terms,
      item.costChanges,
    ),
  );
  const owed = totals.length > 1 ? chooseTotal(game, frame, totals) : (totals[0] ?? null);
  if (owed === undefined) return;
  frame.owed = owed;
  for (const statics of [
    applyingTo(game, STATIC.costChange, item.object),
    applyingTo(game, STATIC.ignoreCost, item.object),
  ])
    if (statics.length > 0) frame.limited = [...frame.limited, ...limitedAmong(statics)];
  frame.step = 'pay';
  if (!isPayable(game, frame)) abandon(game);
  // Paying with units can take away the very permission that the location needed (822.3).
  else if (item.location !== NOBODY && spentBy(game, scope, frame.charges).length) guard(game, frame);
}

const isAction = ({ part }: Charge): boolean => part.kind !== 'resources' && part.kind !== 'printedCost';

function withPayment({ executions, script }: ChainItem, paid: Bindings): Bindings[] {
  let all: Bindings[] = NONE;
  for (const own of executions) {
    const bindings = script.slots.length === 0 ? paid : merged(paid, own);
    if (bindings !== paid) bindings[SPENT] = NONE;
    all = adding(all, bindings);
  }
  return all;
}

/** For modes that may each be chosen once, or once a turn. */
function noteModes({ state }: Game, { executions, script }: ChainItem, key: string): void {
  for (const bindings of executions) {
    for (const slot of filledSlots(script.slots, bindings)) {
      if (slot.kind !== 'mode' || !slot.fresh || slot.fresh === 'thisItem') continue;
      for (const mode of bindings[slot.name] ?? NONE) state.uses[modeKey(slot, key, mode)] = 1;
    }
  }
}

/** 383.4.b.2: triggers on being chosen date from the choice, so they go before those that paying set off. */
function commitChoosing(
  game: Game,
  frame: FinalizeFrame,
  item: ChainItem,
  targets: Id[],
  finalized: GameEvent,
): void {
  const { state } = game;
  const paid = state.chain.filter(({ object }) => object >= frame.firstNew);
  commit(game, choosingEvents(game, item, targets, [finalized]));
  if (paid.length > 0) state.chain = [...state.chain.filter((one) => !paid.includes(one)), ...paid];
}

function finish(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  const { state } = game;
  const scope = scopeAt(game, frame.scope);
  if (
    frame.guarded &&
    item.location !== NOBODY &&
    !validLocations(game, frame, item).includes(item.location)
  ) {
    abandon(game);
    return;
  }
  if (frame.guarded) state.rollback = null;
  pop(game);
  while (state.scopes.length > frame.scope) state.scopes.pop();
  item.pending = false;
  // What paying bound is known to every execution.
  if (scope.bindings[SPENT]) bind(scope, SPENT, []);
  if (frame.charges.some(isAction)) item.executions = withPayment(item, scope.bindings);
  if (item.kind === 'card') record(game, item, { spent: frame.owed?.energy ?? 0, bindings: scope.bindings });
  if (item.perTurn !== null) state.uses[scope.key] = (state.uses[scope.key] ?? 0) + 1;
  countUses(game, frame.limited);
  const { counted } = item.terms;
  if (counted) state.uses[counted] = (state.uses[counted] ?? 0) + 1;
  if (item.script.slots.length > 0) noteModes(game, item, scope.key);
  const isAdd = item.kind !== 'card' && adds(item.script.effects);
  if (state.frames.length === 0) {
    if (item.discretionary && state.chain[0] === item) state.opener = isAdd ? 'other' : 'play';
    if (item.discretionary && state.streak.length > 0) state.streak = [];
    // An invitation outlasts an Add ability, as priority does.
    if (state.undone.length > 0) state.undone = isAdd ? state.undone.filter(isInvitation) : [];
    state.passes = 0;
    // 430.2.a: an Add ability leaves priority where it was.
    state.resume = isAdd ? state.priority : NOBODY;
    state.priority = NOBODY;
    if (state.showdown) state.showdown.passes = 0;
  }
  if (item.kind !== 'triggered') claimNext(game, item.object);
  for (const { id, once } of state.ongoing) if (id === item.permission && once) endOngoing(game, id);
  const finalized = effectEvent(game, item.scope, scope.node, 'finalize', item.object);
  finalized.player = frame.payer;
  finalized.at = item.location;
  finalized.amount = frame.owed?.energy ?? 0;
  const { targets } = objectOf(game, item.object);
  if (targets.length === 0) commit(game, [finalized]);
  else commitChoosing(game, frame, item, targets, finalized);
  if (isAdd || (item.kind === 'card' && isPermanent(game, item.object))) beginResolving(game, item); // 337.2
}

/** 204.1.b: of an ability's alternative costs, the one that is taken is its base cost. */
function noteBaseCost(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  const object = objectOf(game, item.object);
  if (!object.ability || !item.cost.some(({ kind }) => kind === 'either')) return;
  const cost = resourcesIn(frame.charges.filter(({ label }) => label === null).map(({ part }) => part));
  object.ability = { ...object.ability, cost };
  changed(game, ASPECT.chain);
}

function takeStep(game: Game, frame: FinalizeFrame, item: ChainItem): void {
  const scope = scopeAt(game, frame.scope);
  switch (frame.step) {
    case 'confirm':
      return confirm(game, frame, item);
    case 'extras':
      return offerExtra(game, frame, item);
    case 'prepare':
      if (!prepare(game, frame)) return undefined;
      if (frame.charges.some(isAction)) {
        bind(scope, SPENT, spentBy(game, scope, frame.charges));
        record(game, item, { bindings: scope.bindings });
      }
      noteBaseCost(game, frame, item);
      frame.shared = scope.bindings;
      frame.step = 'location';
      return undefined;
    case 'location':
      return chooseLocation(game, frame, item);
    case 'choices':
      return makeChoices(game, frame, item);
    case 'record':
      item.executions = [...item.executions, scope.bindings];
      frame.step = 'choices';
      return undefined;
    case 'aim':
      frame.step = 'total';
      return offerChoices(game, item);
    case 'total':
      return determineTotal(game, frame, item);
    case 'pay':
      if (frame.owed && settle(game, frame, frame.owed)) frame.step = 'check';
      return undefined;
    case 'check':
      return finish(game, frame, item);
  }
}

/** A step that names the next one has neither asked nor done anything, so that one follows at once. */
export function stepFinalize(game: Game, frame: FinalizeFrame): void {
  const item = itemOf(game, frame.item);
  if (!item) {
    abandon(game);
    return;
  }
  const { frames } = game.state;
  const depth = frames.length;
  for (let step; step !== frame.step && frames === game.state.frames && frames.length === depth;) {
    step = frame.step;
    takeStep(game, frame, item);
  }
}

/** Gives replacements their chance at cards that have just been put on the chain. */
export function offerPlays(game: Game, events: GameEvent[]): void {
  perform(
    game,
    events.filter((event) => mayBeReplaced(game, event)),
  );
}
