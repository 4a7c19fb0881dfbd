/** 105-124: where objects are, and how a card becomes a new object when it changes zones. */
import type { Zone } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { ChainItem, GameEvent, GameObject, Id, Lasting, LastKnown } from '../state/state.ts';
import { ASPECT } from '../state/aspects.ts';
import { changed, forget, keep, relisted, restructured, runeChanged } from '../state/cache.ts';
import { copyObject, newObject } from '../state/records.ts';
import { objectOf, playerOf } from '../state/game.ts';
import { mayReturn } from '../traits/gist.ts';
import { presume, traitsOf } from '../queries/layers.ts';
import { printedOf, printedOn } from '../traits/printed.ts';
import { NOBODY, baseOf } from '../state/state.ts';
import { isAlone } from '../queries/statuses.ts';
import { attachmentsOf } from '../traits/traits.ts';
import type { Printed } from '../state/derived.ts';
import { destinationOf } from '../state/signals.ts';

export const isRune = (game: Game, object: GameObject): boolean => printedOn(game, object).isRune;

/** The list that holds an object. The chain's objects are held by their items. */
function holderOf(game: Game, { zone, owner }: GameObject, printed: Printed): Id[] | undefined {
  const { state } = game;
  switch (zone) {
    case 'deck':
      return playerOf(game, owner).deck;
    case 'board':
      return printed.isRune ? state.runes : state.board;
    case 'runeDeck':
      return playerOf(game, owner).runeDeck;
    case 'hand':
      return playerOf(game, owner).hand;
    case 'chain':
      return undefined;
    case 'facedown':
      return state.facedown;
    default:
      return playerOf(game, owner)[zone];
  }
}

const without = (ids: Id[], id: Id): Id[] => ids.filter((other) => other !== id);

function noteArrivalOrExit(game: Game, object: GameObject, printed: Printed): void {
  const { zone, id } = object;
  const onTable = zone === 'board' && !printed.isRune;
  const distant = !onTable && zone !== 'deck' && printed.watchesFromAfar;
  if (distant)
    game.state.distant = object.gone
      ? without(game.state.distant, id)
      : [...without(game.state.distant, id), id];
  forget(game, id);
  if ((zone === 'trash' || zone === 'banishment') && mayReturn(printed.traits.gist))
    game.cache.revenants = null;
  if (zone === 'board' && printed.isRune) runeChanged(game, object.controller);
  if (onTable) restructured(game, object);
  else if (distant) relisted(game);
  else changed(game, zone === 'board' ? ASPECT.runes : zone === 'chain' ? ASPECT.chain : ASPECT.zones);
}

/** Makes an object in a zone: on top, in a deck. On the board it stands at `at`, or in its owner's base. */
export function place(game: Game, name: string, owner: Id, zone: Zone, at: Id = NOBODY): GameObject {
  return placePrinted(game, printedOf(game, name), owner, zone, at);
}

function placePrinted(game: Game, printed: Printed, owner: Id, zone: Zone, at: Id): GameObject {
  const { state } = game;
  const object = newObject(state.objects.length, printed.name, owner, zone, state.turn);
  object.token = printed.isToken;
  object.at = at;
  if (zone === 'board' && printed.isBattlefield) {
    object.at = object.id;
    object.controller = object.firstController = NOBODY;
    state.battlefields.push({ id: object.id, contestedBy: NOBODY, scored: [] });
  } else if (zone === 'board' && at === NOBODY && !printed.isLegend) object.at = baseOf(owner);
  state.objects.push(object);
  keep(game.cache.printed, object.id, printed);
  holderOf(game, object, printed)?.push(object.id);
  noteArrivalOrExit(game, object, printed);
  if (zone !== 'board' || printed.isRune) presume(game, object.id, printed.traits);
  return object;
}

/** Makes the objects of a deck, from the bottom up. */
export function stack(game: Game, names: string[], owner: Id, zone: 'deck' | 'runeDeck'): void {
  const { objects, turn } = game.state;
  const ids = playerOf(game, owner)[zone];
  for (const name of names) {
    const printed = printedOf(game, name);
    if (printed.watchesFromAfar || printed.isToken) placePrinted(game, printed, owner, zone, NOBODY);
    else {
      keep(game.cache.printed, objects.length, printed);
      ids.push(objects.length);
      objects.push(newObject(objects.length, printed.name, owner, zone, turn));
    }
  }
  changed(game, ASPECT.zones);
}

export function lastKnown(game: Game, id: Id): LastKnown | null {
  const object = objectOf(game, id);
  if (object.zone !== 'board' || isRune(game, object)) return null;
  const { might, baseMight, tags, keywords } = traitsOf(game, id);
  return { might, baseMight, tags, keywords, alone: isAlone(game, id), attachments: attachmentsOf(game, id) };
}

function remove(ids: Id[], id: Id): void {
  let index = ids.length - 1;
  while (index > 0 && ids[index] !== id) index--;
  for (; index < ids.length - 1; index++) ids[index] = ids[index + 1] ?? NOBODY;
  ids.pop();
}

function chainWithout(chain: ChainItem[], id: Id): ChainItem[] {
  const others: ChainItem[] = [];
  for (const item of chain) if (item.object !== id) others.push(item);
  return others;
}

/** Takes an object out of its zone and marks it as gone. `root` says whose effect did it. */
export function retire(game: Game, id: Id, root: number, next: Id, known: LastKnown | null): void {
  const object = objectOf(game, id);
  retirePrinted(game, object, printedOn(game, object), { next, root, known });
}

function retirePrinted(game: Game, object: GameObject, printed: Printed, gone: GameObject['gone']): void {
  const { state } = game;
  const { id } = object;
  const holder = holderOf(game, object, printed);
  if (holder) remove(holder, id);
  else state.chain = chainWithout(state.chain, id);
  object.gone = gone;
  if (object.zone === 'board' && holder === state.board) {
    for (const attached of attachmentsOf(game, id)) {
      objectOf(game, attached).host = NOBODY; // 719.5
      restructured(game, objectOf(game, attached));
    }
  }
  noteArrivalOrExit(game, object, printed);
}

export interface Passage {
  zone: Zone;
  at: Id;
  bottom: boolean;
  root: number;
  known: LastKnown | null;
}

/** A plain passage, made by the effect whose root is given. */
export const into = (zone: Zone, root: number = NOBODY, at: Id = NOBODY): Passage => ({
  zone,
  at,
  bottom: false,
  root,
  known: null,
});

/** The changes that say so go with a card to its new zone. */
function carryOver(game: Game, from: Id, to: Id): void {
  const follows = ({ target, duration }: Lasting): boolean =>
    target === from && duration.kind === 'perpetual';
  if (!game.state.lasting.some(follows)) return;
  game.state.lasting = game.state.lasting.map((one) => (follows(one) ? { ...one, target: to } : one));
  forget(game, to);
  restructured(game, objectOf(game, to));
}

/** 124: moves a card, which makes a new object. A token that leaves the board and chain is no more (186.1). */
export function changeZone(game: Game, id: Id, passage: Passage): GameObject | null {
  const old = objectOf(game, id);
  const { zone, root, known } = passage;
  const lasts = !old.ability && (!old.token || zone === 'board' || zone === 'chain');
  const printed = printedOn(game, old);
  retirePrinted(game, old, printed, { next: lasts ? game.state.objects.length : NOBODY, root, known });
  if (!lasts) return null;
  const destination = zone === 'deck' && printed.isRune ? 'runeDeck' : zone;
  const object = placePrinted(game, printed, old.owner, destination, passage.at);
  object.token = old.token;
  if (game.state.lasting.length > 0) carryOver(game, id, object.id);
  if (passage.bottom) {
    const holder = holderOf(game, object, printed) ?? [];
    for (let index = holder.length - 1; index > 0; index--) holder[index] = holder[index - 1] ?? NOBODY;
    holder[0] = object.id;
  }
  return object;
}

/** 358.5: puts a card back as the very object that it was. */
export function reinstate(game: Game, id: Id): void {
  const object = copyObject(objectOf(game, id));
  object.gone = null;
  game.state.objects[id] = object;
  const printed = printedOn(game, object);
  const holder = holderOf(game, object, printed);
  holder?.push(id);
  if (object.zone !== 'deck') holder?.sort((one, other) => one - other);
  noteArrivalOrExit(game, object, printed);
}

/** Changes an object's location, and that of the cards attached to it (719.3.a). */
export function relocate(game: Game, id: Id, to: Id): void {
  objectOf(game, id).at = to;
  for (const attached of attachmentsOf(game, id)) objectOf(game, attached).at = to;
  changed(game, ASPECT.places);
}

export function leaveZone(game: Game, event: GameEvent, known: LastKnown | null): void {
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

/** Attaches an object, or with `NOBODY` detaches it. Both its old and its new host change with it. */
export function setHost(game: Game, object: GameObject, host: Id): void {
  restructured(game, object);
  object.host = host;
  if (host !== NOBODY) relocate(game, object.id, objectOf(game, host).at);
  restructured(game, object);
}

/** Commits the channeling of a rune or the hiding of a card. */
export function putDown(game: Game, event: GameEvent, zone: 'board' | 'facedown', at: Id): void {
  const placed = changeZone(game, event.subject, into(zone, event.root, at));
  if (placed) placed.exhausted = event.enters === 'exhausted';
  event.result = placed?.id ?? NOBODY;
}
