/** 367-375: replacement effects, applied to a batch of proposed events one at a time. */
import type { Effect, Treatment, Zone } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { BatchFrame, Proposal, ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { bindOutcome } from '../actions/perform.ts';
import { canPay } from '../playing/affording.ts';
import { commit } from '../actions/commit.ts';
import { copyEvent, eventWith, scopeWith } from '../state/records.ts';
import { topOf } from '../actions/decks.ts';
import { isDoable } from './execute.ts';
import {
  ask,
  askedIn,
  bind,
  enterScope,
  itemOf,
  keepUses,
  must,
  objectOf,
  playerOf,
  pop,
  push,
  scopeAt,
  speakerOf,
  tick,
  turnOrder,
  yesOrNo,
} from '../state/game.ts';
import { isActive, noteUse } from '../queries/instances.ts';
import { endOngoing } from '../actions/lasting.ts';
import { matches, withEvents } from '../queries/patterns.ts';
import { pushPayment } from '../playing/payment.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { retire } from '../actions/zones.ts';
import type { Replacement } from '../queries/watchers.ts';
import { watchers } from '../queries/watchers.ts';
import { select } from '../queries/selectors.ts';
import { holds } from '../queries/conditions.ts';
import { NONE } from '../state/lists.ts';
import { isCauseOf } from '../actions/mights.ts';

/** The name under which a replacement's scope holds the places that the replaced token could go to. */
export const INHERITED_PLACES = 'inherited places';

interface Candidate {
  index: number;
  instance: Replacement;
}

/** 415.1.b: nor is "you may exhaust this instead" open once it is exhausted. */
function isOpen(game: Game, scope: Scope, effects: Effect[]): boolean {
  const [first] = effects;
  if (
    first?.kind === 'act' &&
    first.action === 'exhaust' &&
    (first.on.kind === 'self' || first.on.kind === 'grantor')
  )
    return select(game, scope, first.on).some((id) => !objectOf(game, id).exhausted);
  return isDoable(game, scope, effects);
}

export function replacementsFor(game: Game, event: GameEvent): Replacement[] {
  if (event.isVetted) return NONE;
  return watchers(game, event).filter((instance) => {
    const { ability } = instance;
    if (ability.asPlayed) return false;
    if (ability.perTurn && (game.state.uses[instance.scope.key] ?? 0) >= ability.perTurn) return false;
    const scope = withEvents(instance.scope, ability.event, [event]);
    return (
      isActive(game, instance) &&
      ability.on.some((pattern) => matches(game, scope, pattern, event)) &&
      (!ability.condition || holds(game, scope, ability.condition)) &&
      (!ability.cost || canPay(game, scope, payerOf(game, instance, scope), ability.cost)) &&
      // "You may discard 1 instead" is not open to a player with nothing to discard.
      (!ability.optionalFor ||
        !('effects' in ability.treatment) ||
        isOpen(game, scope, ability.treatment.effects))
    );
  });
}

function payerOf(game: Game, instance: Replacement, scope: Scope): Id {
  const { optionalFor } = instance.ability;
  return (optionalFor && select(game, scope, optionalFor)[0]) ?? speakerOf(game, scope);
}

/** 372: whoever controls what is acted on orders the replacements. */
function ordererOf(game: Game, event: GameEvent): Id {
  const player = event.subject >= PROBE ? objectOf(game, event.subject).controller : event.player;
  return player === NOBODY ? game.state.turnPlayer : player;
}

/** The amount left after a replacement that only changes a number. */
function altered(game: Game, instance: Replacement, amount: number): number {
  const { treatment } = instance.ability;
  if (treatment.kind === 'multiply') return Math.floor((amount * Math.round(treatment.factor * 100)) / 100);
  if (treatment.kind === 'increase')
    return amount < 0 ? amount + treatment.by : Math.max(0, amount + treatment.by);
  if (treatment.kind !== 'prevent') return amount;
  if (!treatment.amount) return 0;
  const store = game.state.ongoing.find((ongoing) => ongoing.id === instance.ongoing)?.store;
  return Math.max(0, amount - (store ?? (treatment.amount.kind === 'fixed' ? treatment.amount.value : 0)));
}

/** For each source of combat damage, whether a replacement is about its share. */
export function sharesUnder(game: Game, { ability, scope }: Replacement, event: GameEvent): boolean[] {
  return (event.sources ?? []).map((source) => {
    const own = eventWith(event, { source, sources: [source] });
    return ability.on.some((pattern) => matches(game, withEvents(scope, ability.event, [own]), pattern, own));
  });
}

/** An event after a replacement that changes its number. Of combat damage, it changes only the shares that it is about (418.6.c). */
export function alteredEvent(game: Game, instance: Replacement, event: GameEvent): GameEvent {
  const { shares, amount } = event;
  if (!shares) return eventWith(event, { amount: altered(game, instance, amount) });
  const isUnder = sharesUnder(game, instance, event);
  const before = Math.round(shares.reduce((sum, share, index) => sum + (isUnder[index] ? share : 0), 0));
  if (before === 0) return event;
  const after = altered(game, instance, before);
  return eventWith(event, {
    amount: amount - before + after,
    shares: shares.map((share, index) => (isUnder[index] ? (share * after) / before : share)),
  });
}

export function optionFor(instance: Replacement, subject: Id): Option {
  const { self, card, node, key } = instance.scope;
  return { kind: 'ability', source: self, subject, card, node, key };
}

const spendsItsSource = (treatment: Treatment): boolean =>
  'effects' in treatment &&
  treatment.effects.some(
    (effect) => effect.kind === 'act' && (effect.on.kind === 'self' || effect.on.kind === 'grantor'),
  );

/** The order is asked for only when it can make a difference. */
function orderMatters(game: Game, candidates: Candidate[], subjects: Id[]): boolean {
  if (new Set(candidates.map(({ index }) => index)).size < candidates.length) {
    // A share is rounded, so it does not commute as a whole factor does.
    const kinds = new Set(
      candidates.map(
        ({
          instance: {
            ability: { treatment },
          },
        }) =>
          treatment.kind === 'multiply' && !Number.isInteger(treatment.factor) ? 'share' : treatment.kind,
      ),
    );
    return (
      kinds.size > 1 ||
      !(kinds.has('multiply') || kinds.has('increase') || kinds.has('after') || kinds.has('before'))
    );
  }
  return candidates.some(({ instance }, position) => {
    const { ability } = instance;
    const shared = candidates.some(
      (other, at) => at !== position && other.instance.scope.key === instance.scope.key,
    );
    const ongoing = game.state.ongoing.find(({ id }) => id === instance.ongoing);
    const scarce =
      ability.cost ??
      ability.perTurn ??
      ongoing?.store ??
      (ongoing?.once || spendsItsSource(ability.treatment));
    // One replacement may save the source of another, and so move it (373.2).
    const savesAWatcher =
      ability.treatment.kind === 'instead' &&
      candidates.some(
        ({ instance: other }, at) =>
          at !== position && other.scope.self === subjects[position] && !other.ongoing,
      );
    return (shared && Boolean(scarce)) || savesAWatcher;
  });
}

const SECRET = new Set<Zone>(['hand', 'deck', 'runeDeck', 'facedown']);

/** 370.1.c.1: a card in a secret zone replaces its own event only as that happens, so after all that others do. */
function boardFirst(game: Game, { subject }: GameEvent, all: Replacement[]): Replacement[] {
  if (subject < PROBE || !SECRET.has(objectOf(game, subject).zone)) return all;
  const others = all.filter(({ scope }) => scope.self !== subject);
  return others.length > 0 ? others : all;
}

function chooseNext(game: Game, frame: BatchFrame): Candidate | 'waiting' | undefined {
  const all = frame.proposals.flatMap(({ event, seen }, index) =>
    boardFirst(
      game,
      event,
      replacementsFor(game, event).filter(
        ({ scope }) => !seen.includes(scope.key) && !frame.closed.includes(scope.key),
      ),
    ).map((instance) => ({ index, instance })),
  );
  const eventOf = ({ index }: Candidate): GameEvent => must(frame.proposals[index], 'such event').event;
  for (const player of turnOrder(game)) {
    const mine = all.filter((candidate) => ordererOf(game, eventOf(candidate)) === player);
    if (mine.length === 0) continue;
    for (const key of mine.flatMap((candidate) => eventOf(candidate).order ?? [])) {
      const settled = mine.find(
        (candidate) => candidate.instance.scope.key === key && eventOf(candidate).order?.includes(key),
      );
      if (settled) return settled;
    }
    if (
      !orderMatters(
        game,
        mine,
        mine.map((candidate) => eventOf(candidate).subject),
      )
    )
      return mine.find(({ instance }) => instance.scope.key === frame.open) ?? mine[0];
    const options = mine.map((candidate) => optionFor(candidate.instance, eventOf(candidate).subject));
    const option = ask(game, { kind: 'replacementOrder', player, options });
    if (option?.kind !== 'ability') return 'waiting';
    return mine.find(
      (candidate) =>
        candidate.instance.scope.key === option.key && eventOf(candidate).subject === option.subject,
    );
  }
  return undefined;
}

function update(frame: BatchFrame, index: number, proposal: Proposal | null): void {
  frame.proposals = proposal ? frame.proposals.with(index, proposal) : frame.proposals.toSpliced(index, 1);
}

function alter(game: Game, instance: Replacement, event: GameEvent): GameEvent | null {
  if (event.type === 'add' && event.resources) {
    return eventWith(event, {
      resources: { ...event.resources, energy: altered(game, instance, event.resources.energy) },
    });
  }
  const result = alteredEvent(game, instance, event);
  const { amount } = result;
  const ongoing = game.state.ongoing.find(({ id }) => id === instance.ongoing);
  if (ongoing && ongoing.store !== null) {
    ongoing.store -= event.amount - amount;
    if (ongoing.store <= 0) endOngoing(game, ongoing.id);
  }
  return amount === 0 ? null : result;
}

/** A token is no more, and leaves its terms to any that is played in its place (375). A card goes back to where it was. */
function cancelPlay(game: Game, index: ScopeIndex, id: Id): void {
  const item = itemOf(game, id);
  if (!item) return;
  if (!objectOf(game, id).token) {
    item.terms = { ...item.terms, isReplaced: true };
    return;
  }
  if (item.allowed) bind(scopeAt(game, index), INHERITED_PLACES, item.allowed);
  retire(game, id, NOBODY, NOBODY, null);
}

function apply(game: Game, frame: BatchFrame, index: number, instance: Replacement): void {
  const { state } = game;
  const { event, seen } = must(frame.proposals[index], 'such event');
  const { treatment } = instance.ability;
  const { key } = instance.scope;
  const scopeIndex = state.scopes.length - 1;
  noteUse(game, instance);
  state.uses[key] = (state.uses[key] ?? 0) + 1;
  keepUses(game, instance.ability, key);
  // 373.2: once another replacement has come between, the earlier one's sequence is over.
  if (treatment.kind === 'instead') {
    if (frame.open !== null && frame.open !== key) frame.closed = [...frame.closed, frame.open];
    frame.open = key;
  }
  if ('effects' in treatment) {
    if (treatment.kind === 'instead') {
      const replaced = scopeAt(game, scopeIndex).events[instance.ability.event] ?? [];
      frame.proposals = frame.proposals.filter(
        (one, at) => at !== index && !replaced.slice(1).some(({ subject }) => subject === one.event.subject),
      );
      if (event.type === 'mightChange')
        frame.proposals = frame.proposals.filter((one) => !isCauseOf(one.event, event));
      if (event.type === 'queue') for (const { subject } of replaced) cancelPlay(game, scopeIndex, subject);
    }
    if (treatment.kind === 'after')
      frame.after = [...frame.after, { scope: scopeIndex, effects: treatment.effects }];
    else push(game, { kind: 'run', scope: scopeIndex, effects: treatment.effects, index: 0 });
    if (treatment.enterAt) frame.current = { index, key, step: 'redirect', instance };
  } else {
    const result = alter(game, instance, event);
    update(frame, index, result && { event: result, seen });
  }
  if (state.ongoing.some((ongoing) => ongoing.id === instance.ongoing && ongoing.once))
    endOngoing(game, instance.ongoing);
}

function continueCurrent(game: Game, frame: BatchFrame, current: NonNullable<BatchFrame['current']>): void {
  const { index, instance, step } = current;
  const { ability } = instance;
  const scopeIndex = game.state.scopes.length - 1;
  const scope = scopeAt(game, scopeIndex);
  const proposal = must(frame.proposals[index], 'such event');
  if (step === 'confirm') {
    const player = payerOf(game, instance, scope);
    const { subject } = proposal.event;
    const option = ask(game, { ...askedIn(scope, 'may', player, yesOrNo()), subject }, true);
    if (!option) return;
    frame.current = option.kind === 'yes' ? { ...current, step: 'apply' } : null;
    if (option.kind === 'yes' && ability.cost)
      pushPayment(game, scopeIndex, player, ability.cost, 'replacementPaid');
    return;
  }
  frame.current = null;
  if (step === 'apply') {
    if (!ability.cost || scope.bindings['replacementPaid']) apply(game, frame, index, instance);
  } else if ('enterAt' in ability.treatment && ability.treatment.enterAt) {
    const [at] = select(game, scope, ability.treatment.enterAt);
    if (at !== undefined) update(frame, index, { ...proposal, event: eventWith(proposal.event, { at }) });
  }
}

/** A replacement for one card of a draw may have taken the next cards too. The rest of the draw is of those now on top. */
function fromTheTop(game: Game, events: GameEvent[]): GameEvent[] {
  const [first] = events;
  if (
    !first ||
    !['draw', 'burn', 'channel'].includes(first.type) ||
    !events.some(({ subject }) => subject > PROBE && objectOf(game, subject).gone)
  )
    return events;
  const { deck, runeDeck } = playerOf(game, objectOf(game, first.subject).owner);
  const cards = topOf(first.type === 'channel' ? runeDeck : deck, events.length);
  return cards.map((subject) => eventWith(first, { subject }));
}

/** A change of Might that was foreseen is no action: it happens with its cause, and is not offered for replacing again. */
function withoutForeseen(events: GameEvent[]): GameEvent[] {
  const foreseen = events.filter(({ type }) => type === 'mightChange');
  return events
    .filter((event) => !foreseen.includes(event))
    .map((event) =>
      foreseen.some((change) => isCauseOf(event, change)) ? eventWith(event, { isVetted: true }) : event,
    );
}

/** Nor is it still to come once its cause has been replaced. */
function dropUncaused(frame: BatchFrame): void {
  const { proposals } = frame;
  if (frame.isVetting || !proposals.some(({ event }) => event.type === 'mightChange')) return;
  frame.proposals = proposals.filter(
    ({ event }) => event.type !== 'mightChange' || proposals.some((one) => isCauseOf(one.event, event)),
  );
}

function finish(game: Game, frame: BatchFrame): void {
  const { state } = game;
  pop(game);
  const after = frame.after.map(({ scope, effects }) => ({ scope: scopeAt(game, scope), effects }));
  state.scopes.length = frame.depth;
  const events = frame.proposals.map((proposal) => copyEvent(proposal.event));
  const below = state.frames.at(-1);
  if (frame.isVetting && below && 'events' in below) below.events = events;
  else bindOutcome(game, frame.scope, frame.name, commit(game, fromTheTop(game, withoutForeseen(events))));
  for (const { scope, effects } of after.toReversed()) {
    push(game, { kind: 'run', scope: enterScope(game, scope), effects, index: 0 });
  }
}

export function stepBatch(game: Game, frame: BatchFrame): void {
  if (frame.current) {
    continueCurrent(game, frame, frame.current);
    return;
  }
  dropUncaused(frame);
  const next = chooseNext(game, frame);
  if (next === 'waiting') return;
  if (!next) {
    finish(game, frame);
    return;
  }
  const { index, instance } = next;
  const { ability } = instance;
  const { key } = instance.scope;
  const proposal = must(frame.proposals[index], 'such event');
  const seen = [...proposal.seen, key];
  update(frame, index, { ...proposal, seen });
  // "One or more" takes in all that are alike.
  const group = ability.on.some(({ grouped }) => grouped)
    ? frame.proposals.filter(
        ({ event }) =>
          event.player === proposal.event.player &&
          replacementsFor(game, event).some((other) => other.scope.key === key),
      )
    : [];
  frame.proposals = frame.proposals.map((one) =>
    group.includes(one) && !one.seen.includes(key) ? { ...one, seen: [...one.seen, key] } : one,
  );
  const events = group.length > 0 ? group.map(({ event }) => event) : [proposal.event];
  // The scope stays open until the batch is done. "As I enter" can follow its card onto the board.
  const root = proposal.event.type === 'enter' ? (proposal.event.root ?? tick(game)) : tick(game);
  game.state.scopes.push(
    scopeWith(withEvents(instance.scope, ability.event, events), { root, replaced: seen }),
  );
  frame.current = { index, key, instance, step: (ability.optionalFor ?? ability.cost) ? 'confirm' : 'apply' };
}
