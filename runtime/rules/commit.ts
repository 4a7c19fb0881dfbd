/** 413-444: what each event does to the state. */
import type { Domain } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { EventKind } from './signals.ts';
import type { GameEvent, GameObject, Id, LastKnown, Resource } from './state.ts';
import { changed, forget, restructured, runeChanged } from './cache.ts';
import { enterBoard } from './chain.ts';
import { removePlayer } from './concession.ts';
import { eventWith } from './copies.ts';
import { alsoTo } from './events.ts';
import { objectOf, playerOf, tick, turnOrder } from './game.ts';
import { addLasting, expireConditional } from './lasting.ts';
import { NONE, adding, has, objectList } from './lists.ts';
import { noteMightChanges } from './mights.ts';
import { contest } from './movement.ts';
import { destinationOf, zoneAfter } from './patterns.ts';
import { shuffled } from './random.ts';
import { declareWinner } from './scoring.ts';
import { SIGNAL, kindOfAll } from './signals.ts';
import { NOBODY, PROBE, baseOf } from './state.ts';
import { attachmentsOf } from './traits.ts';
import { ownTriggers, queueTriggers, triggersFor } from './triggers.ts';
import { changeZone, lastKnown, place, relocate, retire } from './zones.ts';

function leaveZone(game: Game, event: GameEvent, known: LastKnown | null): void {
  const zone = destinationOf(event);
  if (!zone) return;
  const action = event.instead ?? event.type;
  const bottom = action === 'recycle' || action === 'putOnBottom';
  const object = changeZone(game, event.subject, {
    zone,
    at: NOBODY,
    bottom,
    root: event.root ?? event.cause ?? NOBODY,
    known,
  });
  event.result = object?.id ?? NOBODY;
  if (object && zone === 'banishment') object.link = event.other ?? NOBODY;
}

/** 489.8.d: a team shares its points. */
function addPoints(game: Game, player: Id, amount: number): void {
  const { team } = playerOf(game, player);
  for (const other of game.state.players)
    if (other.team === team) other.points = Math.max(0, other.points + amount);
}

/** 438: the token is the same object with a new face, and the card waits in Banishment. */
function replaceWithToken(game: Game, object: GameObject, token: string): void {
  if (!object.token) object.link = place(game, object.card, object.owner, 'banishment').id;
  object.card = object.face = token;
  object.token = true;
  forget(game, object.id);
  restructured(game, object);
}

function swapBack(game: Game, object: GameObject): void {
  const original = objectOf(game, object.link);
  object.link = NOBODY;
  if (original.gone) return;
  retire(game, original.id, NOBODY, NOBODY, null);
  object.card = object.face = original.card;
  object.token = false;
  forget(game, object.id);
  restructured(game, object);
}

const ENERGY: Resource = { type: 'energy' };

function addResources(game: Game, event: GameEvent): void {
  const { pool } = playerOf(game, event.player);
  const { only, resources } = event;
  if (!resources) return;
  for (let count = 0; count < resources.energy; count++) pool.push(only ? { type: 'energy', only } : ENERGY);
  for (const symbol of resources.power) {
    const type: Domain | 'any' = symbol === 'own' ? 'any' : symbol;
    pool.push(only ? { type, only } : { type });
  }
}

function applyToObject(game: Game, event: GameEvent, object: GameObject): void {
  const { type } = event;
  if (object.zone === 'board' && has(game.state.runes, object.id)) runeChanged(game, object.controller);
  if (type === 'ready' || type === 'exhaust') object.exhausted = type === 'exhaust';
  else if (type === 'stun') object.stunned = true;
  else if (type === 'empower' || type === 'disempower') object.empowered += type === 'empower' ? 1 : -1;
  else if (type === 'buff' || type === 'spendBuff') {
    object.buffs = Math.max(0, object.buffs + (type === 'buff' ? 1 : -1));
    restructured(game, object);
  } else if (type === 'deal') {
    object.damage += event.amount;
    object.wounds = [...object.wounds, event];
  } else if (type === 'heal') {
    event.amount = object.damage;
    object.damage = 0;
    object.wounds = NONE;
  } else if (type === 'move' || type === 'recall') {
    event.from = object.at;
    if (type === 'recall') event.at = baseOf(object.controller);
    relocate(game, object.id, event.at);
    contest(game, object.id);
  } else if (type === 'attach' || type === 'detach') {
    restructured(game, object);
    if (type === 'detach') event.other = object.host;
    object.host = type === 'attach' ? (event.other ?? NOBODY) : NOBODY;
    if (object.host !== NOBODY) relocate(game, object.id, objectOf(game, object.host).at);
    restructured(game, object);
  } else if (type === 'reveal' || type === 'look') {
    for (const to of type === 'look' ? [event.player] : turnOrder(game))
      game.state.shown.push({ card: object.id, to });
  } else if (type === 'channel' || type === 'hide') {
    const placed = changeZone(game, object.id, {
      zone: type === 'hide' ? 'facedown' : 'board',
      at: type === 'hide' ? event.at : baseOf(event.player),
      bottom: false,
      root: event.root ?? NOBODY,
      known: null,
    });
    if (placed) placed.exhausted = event.enters === 'exhausted';
    event.result = placed?.id ?? NOBODY;
  } else if (type === 'enter') enterBoard(game, event);
  else if (type === 'replace') replaceWithToken(game, object, event.word ?? object.card);
  else if (type === 'swapBack') swapBack(game, object);
  else if (type === 'name') object.named = event.word ?? null;
  else if (type === 'giveMight' || type === 'modify') addLasting(game, event);
}

function applyToPlayer(game: Game, event: GameEvent): void {
  const { state } = game;
  const { type, player, amount } = event;
  if (type === 'gainPoints' || type === 'losePoints')
    addPoints(game, player, type === 'gainPoints' ? amount : 0 - amount);
  else if (type === 'gainXp') playerOf(game, player).xp += amount;
  else if (type === 'spendXp' || type === 'loseXp') playerOf(game, player).xp -= amount;
  else if (type === 'add') addResources(game, event);
  else if (type === 'extraTurn')
    state.extraTurns.unshift(player); // 738
  else if (type === 'phase') state.phase = event.phase ?? state.phase;
  else if (type === 'lose') removePlayer(game, player);
  else if (type === 'win') declareWinner(game, player);
  else if (type === 'create') {
    const token = place(game, event.word ?? '', player, 'board', event.at);
    token.exhausted = event.enters === 'exhausted';
    event.subject = token.id;
    event.at = token.at;
    contest(game, token.id);
  }
}

/** What comes with an object's leaving or attaching, and is no action of its own: detaching (434.1.f, 719.5), and being turned up (421.4). */
function incidentalTo(game: Game, event: GameEvent): GameEvent[] {
  const leaves = zoneAfter(event.type) !== undefined;
  if (event.subject < PROBE || (!leaves && event.type !== 'attach')) return NONE;
  const { id, zone, host, owner } = objectOf(game, event.subject);
  if (zone === 'facedown')
    return [eventWith(alsoTo(game, event, id, 'reveal'), { player: owner, rule: '421.4' })];
  if (zone !== 'board') return NONE;
  const events: GameEvent[] = [];
  for (const one of leaves ? attachmentsOf(game, id) : host === NOBODY ? [] : [id])
    events.push(eventWith(alsoTo(game, event, one, 'detach'), { other: objectOf(game, one).host }));
  return events;
}

function incidentalToAll(game: Game, events: GameEvent[]): GameEvent[] {
  let found: GameEvent[] = NONE;
  for (const event of events) for (const other of incidentalTo(game, event)) found = adding(found, other);
  return found;
}

function apply(game: Game, event: GameEvent): void {
  if (event.subject < PROBE) applyToPlayer(game, event);
  else if (!objectOf(game, event.subject).gone) applyToObject(game, event, objectOf(game, event.subject));
}

/** All are noted as they were before any of them leaves. */
function applyLeaving(game: Game, events: GameEvent[]): void {
  const [only] = events;
  if (events.length === 1 && only && only.subject >= PROBE && zoneAfter(only.type)) {
    leaveZone(game, only, lastKnown(game, only.subject));
    return;
  }
  const known: (LastKnown | null)[] = objectList();
  for (const { subject } of events) known.push(subject < PROBE ? null : lastKnown(game, subject));
  // 416.5: cards recycled together go under the deck in a random order.
  const order = events.length > 1 && events[0]?.type === 'recycle' ? shuffled(game.state, events) : events;
  for (const event of order) {
    if (event.subject < PROBE || !zoneAfter(event.type)) apply(game, event);
    else if (!objectOf(game, event.subject).gone)
      leaveZone(game, event, known[events.indexOf(event)] ?? null);
  }
}

const actsOnGone = (game: Game, { type, subject }: GameEvent): boolean =>
  subject >= PROBE &&
  objectOf(game, subject).gone !== null &&
  type !== 'play' &&
  type !== 'resolve' &&
  type !== 'undo';

const stillPossible = (game: Game, events: GameEvent[]): GameEvent[] =>
  events.filter((event) => !actsOnGone(game, event));

/** Makes the events happen, all at once, and queues what they trigger. Returns those that did happen. */
export function commit(
  game: Game,
  proposed: GameEvent[],
  kind: EventKind = kindOfAll(proposed),
): GameEvent[] {
  const { state } = game;
  const batch = tick(game);
  let events = proposed;
  for (const event of proposed) {
    event.batch = batch;
    if (actsOnGone(game, event)) events = stillPossible(game, proposed);
  }
  const leaving = (kind.signal & (SIGNAL.leaving | SIGNAL.attaching)) !== 0;
  const incidental = leaving ? incidentalToAll(game, events) : NONE;
  const all = incidental.length ? [...incidental, ...events] : events;
  const { signal, touches } = all === proposed ? kind : kindOfAll(all);
  game.cache.happened |= signal;
  for (const event of all) {
    state.history.push(event);
    game.log.push(event);
  }
  // 808.1.d.2: an object's triggers on its own leaving are noted while it is still there.
  const isOnBoard = ({ subject }: GameEvent): boolean =>
    subject >= PROBE && objectOf(game, subject).zone === 'board';
  const noted = leaving ? ownTriggers(game, events.filter(isOnBoard)) : NONE;
  if (leaving) applyLeaving(game, events);
  else for (const event of events) apply(game, event);
  changed(game, touches);
  // 383.2.c: those of a card that leaves any other zone look at the game afterwards, as triggers usually do.
  const own = leaving
    ? [
        ...noted,
        ...ownTriggers(
          game,
          events.filter((event) => !isOnBoard(event)),
        ),
      ]
    : NONE;
  state.needsCleanup = true;
  if (state.ongoing.length > 0 || state.lasting.length > 0) expireConditional(game);
  const others = triggersFor(game, all, signal);
  if (own.length > 0 || others.length > 0)
    queueTriggers(game, own.length ? [...own, ...others] : others, events);
  noteMightChanges(game);
  return events;
}
