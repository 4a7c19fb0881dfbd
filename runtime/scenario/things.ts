/** Finds what a scenario's descriptions stand for. */
import { cardNamed, itemOf, objectOf, playerOf, type Game } from '../state/game.ts';
import { abilitiesOf, traitsOf } from '../queries/layers.ts';
import { baseOf, isBase, NOBODY, PROBE, type GameObject, type Id } from '../state/state.ts';
import { hasStatus } from '../queries/statuses.ts';
import { attachmentsOf } from '../traits/traits.ts';
import type { Noun, Place, Thing } from './script/scenario.ts';
import { Mismatch, type Session } from './session.ts';
import { nameOf, wordThing } from './wording.ts';

export const isObject = (game: Game, id: Id): boolean => id > PROBE && id < game.state.objects.length;

export function battlefieldAt(game: Game, number: number): Id {
  const battlefield = game.state.battlefields[number - 1];
  if (!battlefield) throw new Mismatch('wrong', `there is no battlefield ${number}`);
  return battlefield.id;
}

/** An object and those that it has become by changing zones (124). */
export function lineage(game: Game, id: Id): Id[] {
  const ids: Id[] = [];
  for (let next = id; isObject(game, next); next = objectOf(game, next).gone?.next ?? NOBODY) ids.push(next);
  return ids;
}

export const liveObjects = (game: Game): Id[] =>
  game.state.objects.filter((object) => object.id > PROBE && !object.gone).map(({ id }) => id);

const printedAs = (game: Game, object: GameObject, ...types: string[]): boolean =>
  cardNamed(game, object.card).types.some((type) => types.includes(type));

export function isIn(game: Game, id: Id, { area, player, battlefield }: Place): boolean {
  const object = objectOf(game, id);
  if (battlefield !== undefined && object.at !== battlefieldAt(game, battlefield)) return false;
  const permanent = object.zone === 'board' && !printedAs(game, object, 'rune', 'legend', 'battlefield');
  if (area === 'base')
    return permanent && (player === undefined ? isBase(object.at) : object.at === baseOf(player));
  if (player !== undefined && object.controller !== player) return false;
  if (area === 'battlefield' || area === 'board') return permanent;
  if (area === 'runes') return object.zone === 'board' && printedAs(game, object, 'rune');
  if (area === 'legend') return object.zone === 'board' && printedAs(game, object, 'legend');
  return object.zone === area;
}

/** Decks and the chain are listed from the top down. */
export function contentsOf(game: Game, place: Place): Id[] {
  const { area, player } = place;
  if ((area === 'deck' || area === 'runeDeck') && player !== undefined)
    return playerOf(game, player)[area].toReversed();
  const ids = area === 'chain' ? game.state.chain.map((item) => item.object).toReversed() : liveObjects(game);
  return ids.filter((id) => isIn(game, id, place));
}

function isNoun({ game, aliases }: Session, noun: Noun, object: GameObject): boolean {
  if (noun.kind === 'name') {
    const first = aliases.get(noun.name);
    return first === undefined ? object.card === noun.name : lineage(game, first).includes(object.id);
  }
  if (noun.kind !== 'type') return false;
  if (noun.type === 'item') return object.zone === 'chain';
  if (noun.type === 'token') return object.token;
  if (noun.type === 'card') return !object.token && !object.ability;
  const { types, card } = traitsOf(game, object.id);
  return types.includes(noun.type) && (noun.domain === undefined || card.domains.includes(noun.domain));
}

/** Whether a player, a location or an object is the thing itself, leaving aside any mention of its ability. */
export function fits(session: Session, thing: Thing, id: Id): boolean {
  const { game } = session;
  const { noun, player, place } = thing;
  if (noun.kind === 'player') return id === noun.player;
  if (noun.kind === 'base') return player === undefined ? isBase(id) : id === baseOf(player);
  if (noun.kind === 'battlefield') return id === battlefieldAt(game, noun.number);
  if (!isObject(game, id)) return false;
  const object = objectOf(game, id);
  return (
    isNoun(session, noun, object) &&
    (player === undefined || object.controller === player) &&
    (place === undefined || isIn(game, id, place)) &&
    thing.marks.every((mark) => hasStatus(game, id, mark))
  );
}

/** An ability in the hands of its holder, and the text that it comes from. */
export interface Held {
  holder: Id;
  card: string | undefined;
  node: number | undefined;
  keyword: string | null | undefined;
}

/** An ability's place among its holder's abilities of the same kind, from 1. */
export function abilityNumber(game: Game, { holder, card, node }: Held): number {
  if (!isObject(game, holder)) return 0;
  const scopes = abilitiesOf(game, holder).instances.map(({ ability, scope }) => ({
    kind: ability.kind,
    ...scope,
  }));
  const own = scopes.find((scope) => scope.card === card && scope.node === node);
  const borrowed = (scope: { grantor: Id }): number => Number(scope.grantor !== holder);
  const siblings = scopes
    .filter(({ kind }) => kind === own?.kind)
    .toSorted((one, other) => borrowed(one) - borrowed(other) || one.node - other.node);
  return siblings.findIndex((scope) => scope === own) + 1;
}

/** An ability goes by the name of its holder, or by that of the card that lends or grants it. */
export function fitsAbility(session: Session, thing: Thing, held: Held, controller?: Id): boolean {
  const { noun, ability, player, place } = thing;
  const holder = { ...thing, place: place?.area === 'chain' ? undefined : place };
  if (controller !== undefined) holder.player = undefined;
  const lent = noun.kind === 'name' && noun.name === held.card && !holder.place && thing.marks.length === 0;
  return (
    (lent || fits(session, holder, held.holder)) &&
    (controller === undefined || player === undefined || player === controller) &&
    (ability?.keyword === undefined || ability.keyword === held.keyword) &&
    (ability?.number === undefined || ability.number === abilityNumber(session.game, held))
  );
}

/** What an ability that is or was on the chain is. */
export function heldBy(game: Game, id: Id): Held | undefined {
  const ability = isObject(game, id) ? objectOf(game, id).ability : null;
  if (!ability) return undefined;
  const text =
    itemOf(game, id)?.scope ??
    game.log.findLast(({ type, subject }) => type === 'finalize' && subject === id);
  return { holder: ability.holder, keyword: ability.keyword, card: text?.card, node: text?.node };
}

/** Like `fits`, but an ability on the chain also answers to its source's name. */
export function denotes(session: Session, thing: Thing, id: Id): boolean {
  const held = heldBy(session.game, id);
  if (!held) return !thing.ability && fits(session, thing, id);
  if (thing.noun.kind === 'type' && !thing.ability) return fits(session, thing, id);
  return fitsAbility(session, thing, held, objectOf(session.game, id).controller);
}

/** The matches among `ids`. A name means the card itself before it means its ability. */
export function matching(session: Session, thing: Thing, ids: Id[]): Id[] {
  const all = ids.filter((id) => denotes(session, thing, id));
  const cards = thing.noun.kind === 'name' ? all.filter((id) => !heldBy(session.game, id)) : all;
  const found = cards.length > 0 ? cards : all;
  if (found.length === 0 || (thing.which !== 'newest' && thing.which !== 'oldest')) return found;
  return [thing.which === 'newest' ? Math.max(...found) : Math.min(...found)];
}

export function everything(game: Game): Id[] {
  const players = game.state.players.map((_, player) => player);
  return [...players, ...players.map(baseOf), ...liveObjects(game)];
}

/** What a description stands for now, which must be something. */
export function existing(session: Session, thing: Thing): Id[] {
  const found = matching(session, thing, everything(session.game));
  if (found.length > 0) return found;
  const { noun } = thing;
  const namesakes =
    noun.kind === 'name' ? matching(session, { noun, marks: [] }, liveObjects(session.game)) : [];
  const only = [...new Set(namesakes.map((id) => nameOf(session, id, 'placed')))].join('; ');
  throw new Mismatch('wrong', `there is no ${wordThing(thing)}${only === '' ? '' : `, only ${only}`}`);
}

/** Equal for objects that it makes no difference to choose between. */
export function likeness(session: Session, id: Id): string {
  const { game } = session;
  if (!isObject(game, id)) return String(id);
  const object = objectOf(game, id);
  const aliased = [...session.aliases.values()].some((first) => lineage(game, first).includes(id));
  if (aliased || object.zone === 'chain' || object.at === id) return String(id);
  const { might, keywords, tags } = traitsOf(game, id);
  const {
    card,
    face,
    owner,
    controller,
    zone,
    at,
    exhausted,
    stunned,
    damage,
    buffs,
    empowered,
    role,
    host,
  } = object;
  return JSON.stringify([
    [card, face, owner, controller, zone, at, exhausted, stunned, damage, buffs, empowered, role, host],
    [
      might,
      keywords,
      tags,
      object.named,
      object.counters,
      attachmentsOf(game, id),
      zone === 'facedown' && object.since,
    ],
    game.state.chain
      .filter((item) => objectOf(game, item.object).targets.includes(id))
      .map((item) => item.object),
  ]);
}

/** Gives each thing an id of its own, if that can be done. */
export function pairUp(session: Session, things: Thing[], ids: Id[]): boolean {
  const candidates = things.map((thing) =>
    ids.flatMap((id, index) => (denotes(session, thing, id) ? [index] : [])),
  );
  const takers = new Map<number, number>();
  const seat = (taker: number, tried: Set<number>): boolean =>
    (candidates[taker] ?? []).some((index) => {
      if (tried.has(index)) return false;
      tried.add(index);
      const other = takers.get(index);
      if (other !== undefined && !seat(other, tried)) return false;
      takers.set(index, taker);
      return true;
    });
  return things.length <= ids.length && things.every((_, taker) => seat(taker, new Set()));
}

/** `3 "X"` as three things, each another than those before it. */
export function oneByOne(thing: Thing): Thing[] {
  return Array.from({ length: thing.count ?? 1 }, (_, index) => ({
    ...thing,
    count: undefined,
    which: index === 0 ? thing.which : 'another',
  }));
}
