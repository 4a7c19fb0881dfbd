/** 414-445: instructions that become one batch of events. */
import type { Change, Effect, EventType } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { perform, vet } from '../actions/perform.ts';
import { eventWith } from '../state/records.ts';
import { taxesOn } from '../playing/costs.ts';
import { channelEvents, pushTake, topOf } from '../actions/decks.ts';
import { alsoTo, effectEvent, replacedEvent } from '../actions/events.ts';
import { actorOf } from './execute.ts';
import { passes } from '../queries/filters.ts';
import { ask, askedIn, bind, itemOf, objectOf, playerOf, push, scopeAt } from '../state/game.ts';
import { LIMITS, stopAt } from '../state/limits.ts';
import { changeEvents } from '../actions/lasting.ts';
import { isUnit, traitsOf } from '../queries/layers.ts';
import { moveEvent } from '../actions/movement.ts';
import { pushPayment } from '../playing/payment.ts';
import { withOwnDomain } from '../playing/resources.ts';
import { isPlayer, NOBODY } from '../state/state.ts';
import { zoneAfter } from '../state/signals.ts';
import { objectsFor, select } from '../queries/selectors.ts';
import { amountOf } from '../queries/amounts.ts';
import { canUndergo } from '../actions/table.ts';
import { counterEvents, isStatus, possibleCounters, stopCounting } from '../actions/counters.ts';
import { DOMAINS, RULE } from '../abilities/index.ts';
import { isForbidden } from '../queries/prohibitions.ts';
import { randomBelow } from '../state/random.ts';
import { commit } from '../actions/commit.ts';

type Of<Kind extends Effect['kind']> = Effect & { kind: Kind };

/** Bound once the applied cost of a move is paid. */
const TAXED = 'taxed';

/** Of "the revealed cards", one that the effect has since played is no longer among them. */
function isBeingPlayedBy(game: Game, { root }: Scope, id: Id): boolean {
  const item = itemOf(game, id);
  return item !== undefined && item.pending && item.kind === 'card' && item.cause === root;
}

export function act(game: Game, index: ScopeIndex, effect: Of<'act'>): void {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  if (player === NOBODY) return;
  const { action, instead, on } = effect;
  const [from, ...others] = on.kind === 'top' && on.deck === 'deck' ? select(game, scope, on.of) : [];
  // 432.1.b: taking more cards from a Main Deck than it has burns its owner out.
  if (
    on.kind === 'top' &&
    !on.bottom &&
    from !== undefined &&
    others.length === 0 &&
    zoneAfter(action) &&
    zoneAfter(action) !== 'deck'
  ) {
    const amount = amountOf(game, scope, on.count) ?? 0;
    const other = scope.grantor === NOBODY ? scope.self : scope.grantor;
    pushTake(
      game,
      eventWith(effectEvent(game, scope, effect.id, action), { player, amount, other }),
      index,
      effect.name ?? null,
      from,
    );
    return;
  }
  const most = effect.amount && (amountOf(game, scope, effect.amount) ?? 0);
  if (most !== undefined && most <= 0) return;
  const events = objectsFor(game, scope, effect.on)
    .filter((id) => canUndergo(game, action, id) && !(zoneAfter(action) && isBeingPlayedBy(game, scope, id)))
    .map((id): GameEvent => {
      const event = effectEvent(game, scope, effect.id, action, id);
      event.player = player;
      if (action === 'banish') event.other = scope.grantor === NOBODY ? scope.self : scope.grantor;
      // 417.1.c: each player recycles to their own deck, whoever is instructed to.
      if (action === 'recycle') event.player = objectOf(game, id).owner;
      if (instead) event.instead = instead;
      if (most) event.before = most;
      return event;
    });
  perform(game, events, index, effect.name ?? null);
}

export function playerAction(game: Game, index: ScopeIndex, effect: Of<'perform'>): void {
  const scope = scopeAt(game, index);
  // 190.6.d: the implied "you" of an uncontrolled battlefield is no one.
  const player = effect.by ? actorOf(game, scope, effect.by) : scope.controller;
  const amount = amountOf(game, scope, effect.amount) ?? 0;
  if (player === NOBODY || amount <= 0) return;
  const { action } = effect;
  const name = effect.name ?? null;
  const event = effectEvent(game, scope, effect.id, action);
  event.player = player;
  event.amount = amount;
  if (action === 'draw' || action === 'burn') pushTake(game, event, index, name);
  else if (action === 'predict') vet(game, { kind: 'predicting', scope: index, events: [event] }, index);
  else if (action === 'channel') {
    perform(
      game,
      channelEvents(
        game,
        eventWith(event, {
          enters: effect.exhausted ? 'exhausted' : (replacedEvent(scope, 'channel')?.enters ?? 'ready'),
        }),
      ),
      index,
      name,
    );
  } else {
    const { points, xp } = playerOf(game, player);
    if (action === 'losePoints') event.amount = Math.min(amount, points); // 194.4
    if (action === 'loseXp') event.amount = Math.min(amount, xp);
    if (event.amount > 0 && (action !== 'spendXp' || amount <= xp)) perform(game, [event], index, name);
  }
}

export function wouldMove(game: Game, scope: Scope, effect: Of<'move'>, id: Id): boolean {
  const template = eventWith(effectEvent(game, scope, effect.id, 'move'), {
    player: actorOf(game, scope, effect.by),
  });
  return moveEvent(game, template, id, select(game, scope, effect.to)).some(
    (event) => !isForbidden(game, event),
  );
}

export function move(game: Game, index: ScopeIndex, effect: Of<'move'>): void {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  const places = select(game, scope, effect.to);
  if (player === NOBODY) return;
  const template = eventWith(effectEvent(game, scope, effect.id, 'move'), { player });
  const events: GameEvent[] = [];
  for (const id of objectsFor(game, scope, effect.what))
    events.push(...moveEvent(game, template, id, places, events));
  const taxes = scope.bindings[TAXED]?.length ? [] : taxesOn(game, events, NOBODY);
  bind(scope, TAXED, []);
  if (taxes.length) {
    // 204.4.b: the cost is paid as the move is made, and then the instruction is carried out afresh.
    const again: Effect = {
      id: effect.id,
      kind: 'if',
      condition: { kind: 'did', name: TAXED },
      then: [effect],
    };
    push(game, { kind: 'run', scope: index, effects: [again], index: 0 });
    pushPayment(
      game,
      index,
      player,
      taxes.map(({ part }) => part),
      TAXED,
    );
    return;
  }
  perform(game, events, index, effect.name ?? null);
}

export function swapPlaces(game: Game, index: ScopeIndex, effect: Of<'swapPlaces'>): void {
  const scope = scopeAt(game, index);
  const [one, other] = objectsFor(game, scope, effect.between).filter(
    (id) => objectOf(game, id).zone === 'board',
  );
  if (one === undefined || other === undefined) return;
  const template = effectEvent(game, scope, effect.id, 'move');
  const events = [
    ...moveEvent(game, template, one, [objectOf(game, other).at]),
    ...moveEvent(game, template, other, [objectOf(game, one).at]),
  ];
  perform(game, events, index, effect.name ?? null);
}

/** 434: the lower gets the difference, and the higher loses it. */
export function swapMight(game: Game, index: ScopeIndex, effect: Of<'swapMight'>): void {
  const scope = scopeAt(game, index);
  const [one, other] = objectsFor(game, scope, effect.between);
  if (one === undefined || other === undefined) return;
  const difference = traitsOf(game, other).might - traitsOf(game, one).might;
  const by = (value: number): Change[] => [{ kind: 'might', amount: { kind: 'fixed', value } }];
  perform(
    game,
    [
      ...changeEvents(game, scope, effect.id, one, by(difference), effect.duration),
      ...changeEvents(game, scope, effect.id, other, by(0 - difference), effect.duration),
    ],
    index,
  );
}

export function attach(game: Game, index: ScopeIndex, effect: Of<'attach'>): void {
  const scope = scopeAt(game, index);
  const onBoard = (id: number): boolean => objectOf(game, id).zone === 'board';
  const [other] = objectsFor(game, scope, effect.to).filter(onBoard);
  if (other === undefined) return;
  const events = objectsFor(game, scope, effect.what)
    .filter(
      (id) =>
        onBoard(id) &&
        !isUnit(game, id) && // 435.1.h
        id !== other &&
        objectOf(game, id).host !== other &&
        objectOf(game, other).host !== id,
    )
    .map((id) => eventWith(effectEvent(game, scope, effect.id, 'attach', id), { other }));
  perform(game, events, index, effect.name ?? null);
}

export function add(game: Game, index: ScopeIndex, effect: Of<'add'>): void {
  const scope = scopeAt(game, index);
  const player = effect.by ? actorOf(game, scope, effect.by) : scope.controller;
  const times = effect.times ? (amountOf(game, scope, effect.times) ?? 0) : 1;
  if (player === NOBODY || times <= 0) return;
  if (times > LIMITS.added) return stopAt(game, 'added');
  const { energy, power } = withOwnDomain(game, effect.resources, scope.self);
  const resources = {
    energy: energy * times,
    power: times === 1 ? power : Array.from({ length: times }, () => power).flat(),
  };
  const event = eventWith(effectEvent(game, scope, effect.id, 'add'), { player, resources });
  perform(game, [effect.only ? eventWith(event, { only: effect.only }) : event], index);
}

export function apply(game: Game, index: ScopeIndex, effect: Of<'apply'>): void {
  const scope = scopeAt(game, index);
  const counters = effect.changes.filter((change) => change.kind === 'counters');
  const targets = [
    ...(counters.length > 0 ? select(game, scope, effect.to).filter(isPlayer) : []),
    ...objectsFor(game, scope, effect.to),
  ];
  // A status that was to end now does not.
  for (const { word, amount } of effect.duration.kind === 'indefinite' ? counters : [])
    if (isStatus(game, word) && (amountOf(game, scope, amount) ?? 0) > 0)
      for (const id of targets) stopCounting(game, id, word);
  const events = targets.flatMap((id) =>
    changeEvents(game, scope, effect.id, id, isPlayer(id) ? counters : effect.changes, effect.duration),
  );
  perform(game, events, index, effect.name ?? null);
}

/** 746: they leave the one and come to the other at once. */
export function moveCounters(game: Game, index: ScopeIndex, effect: Of<'moveCounters'>): void {
  const scope = scopeAt(game, index);
  const [to] = objectsFor(game, scope, effect.to);
  if (to === undefined) return;
  const template = (type: EventType): GameEvent =>
    effectEvent(game, scope, effect.id, type, NOBODY, RULE.moveCounters);
  const wanted = possibleCounters(
    game,
    'addCounters',
    to,
    effect.word,
    amountOf(game, scope, effect.amount) ?? 0,
  );
  const removals = objectsFor(game, scope, effect.from)
    .filter((id) => id !== to)
    .flatMap((id) => counterEvents(game, template('removeCounters'), id, effect.word, wanted));
  const arrivals = counterEvents(
    game,
    template('addCounters'),
    to,
    effect.word,
    removals.reduce((all, { amount }) => all + amount, 0),
  );
  const events = [...removals, ...arrivals];
  if (!events.some((event) => isForbidden(game, event))) perform(game, events, index, effect.name ?? null);
}

export function roll(game: Game, index: ScopeIndex, effect: Of<'roll'>): void {
  const scope = scopeAt(game, index);
  const [fixed = Infinity, ...later] = game.state.rolls;
  if (fixed <= effect.sides) game.state.rolls = later;
  const amount = fixed <= effect.sides ? fixed : 1 + randomBelow(game.state, effect.sides);
  bind(scope, effect.name, [amount]);
  const word = effect.sides > 2 ? `${amount}` : amount === 2 ? 'heads' : 'tails';
  commit(game, [
    eventWith(effectEvent(game, scope, effect.id, effect.sides > 2 ? 'roll' : 'flip'), {
      player: actorOf(game, scope, effect.by),
      amount,
      word,
    }),
  ]);
}

export function replace(game: Game, index: ScopeIndex, effect: Of<'replace'>): void {
  const scope = scopeAt(game, index);
  const events = objectsFor(game, scope, effect.what)
    .filter((id) => objectOf(game, id).zone === 'board')
    .map((id) => eventWith(effectEvent(game, scope, effect.id, 'replace', id), { word: effect.token }));
  perform(game, events, index, effect.name ?? null);
}

export function revealUntil(game: Game, index: ScopeIndex, effect: Of<'revealUntil'>): void {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  if (player === NOBODY) return;
  const { deck } = playerOf(game, player);
  const cards = topOf(deck, deck.length);
  const found = cards.findIndex((id) => passes(game, scope, id, effect.filters));
  const revealed = found < 0 ? cards : cards.slice(0, found + 1);
  bind(scope, effect.name, revealed);
  bind(scope, effect.found, found < 0 ? [] : revealed.slice(-1));
  const template = eventWith(effectEvent(game, scope, effect.id, 'reveal'), { player });
  perform(
    game,
    revealed.map((id) => alsoTo(game, template, id)),
    index,
  );
}

/** 762, 763: only a card or tag that exists can be named, and never a token. */
function namesFor(game: Game, effect: Of<'name'>): string[] {
  const { what, among } = effect;
  const { cards, tags = [] } = game.index.library;
  if (among) return among;
  if (what === 'type') return ['unit', 'gear', 'spell'];
  if (what === 'domain') return [...DOMAINS];
  if (what === 'tag') return [...new Set([...tags, ...cards.flatMap((card) => card.tags)])].toSorted();
  return cards
    .filter(
      (card) =>
        !card.supertypes.includes('token') &&
        (what === 'card' ? card.cost !== undefined : card.types.includes(what)),
    )
    .map((card) => card.name)
    .toSorted();
}

export function name(game: Game, index: ScopeIndex, effect: Of<'name'>): boolean {
  const scope = scopeAt(game, index);
  const [self] = objectsFor(game, scope, { kind: 'self' });
  const options = namesFor(game, effect).map((word): Option => ({ kind: 'word', word }));
  if (self === undefined || options.length === 0) return true;
  const player = actorOf(game, scope, effect.by);
  if (player === NOBODY) return true;
  const option = ask(game, askedIn(scope, 'name', player, options, effect.id));
  if (option?.kind === 'word')
    perform(
      game,
      [eventWith(effectEvent(game, scope, effect.id, 'name', self), { word: option.word, player })],
      index,
    );
  return option !== undefined;
}
