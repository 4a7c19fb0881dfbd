/** Objects and descriptions in the scenario language's own words, so that a failure shows what to write. */
import type { Game } from '../state/game.ts';
import { isUnit, mightOf } from '../queries/layers.ts';
import {
  isBase,
  isPlayer,
  NOBODY,
  playerOfBase,
  PROBE,
  type Counters,
  type GameObject,
  type Id,
} from '../state/state.ts';
import type { Amounts, Noun, Place, Reply, Thing } from './script/scenario.ts';
import type { Session } from './session.ts';

export const seat = (player: Id): string => (player === NOBODY ? 'nobody' : `P${player + 1}`);

const AREA_WORDS: Partial<Record<Place['area'], string>> = {
  runeDeck: 'rune deck',
  champion: 'champion zone',
};
export const wordArea = (area: Place['area']): string => AREA_WORDS[area] ?? area;

export function wordPlace({ area, player, battlefield }: Place): string {
  if (area === 'battlefield') return `at battlefield ${battlefield}`;
  if (area === 'facedown') return battlefield === undefined ? area : `facedown at battlefield ${battlefield}`;
  if (area === 'chain' || area === 'board') return `on the ${area}`;
  return `in ${player === undefined ? '' : `${seat(player)}'s `}${wordArea(area)}`;
}

function wordNoun(noun: Noun): string {
  switch (noun.kind) {
    case 'name':
      return `"${noun.name}"`;
    case 'type':
      return noun.domain ?? noun.type;
    case 'player':
      return seat(noun.player);
    case 'battlefield':
      return `battlefield ${noun.number}`;
    case 'base':
      return 'base';
  }
}

const phrase = (...words: (string | number | false | null | undefined)[]): string =>
  words.filter((word) => word === 0 || Boolean(word)).join(' ');

export function wordThing({ count, which, player, marks, noun, place, ability }: Thing): string {
  const of = ability && (ability.keyword ? `[${ability.keyword}]` : phrase('ability', ability.number));
  const whose = player !== undefined && `${seat(player)}'s`;
  const thing = phrase(
    count === 0 ? 'no' : count,
    which,
    whose,
    ...marks,
    wordNoun(noun),
    place && wordPlace(place),
  );
  return of ? `${thing}'s ${of}` : thing;
}

export const wordThings = (things: Thing[]): string => things.map(wordThing).join(', ') || 'nothing';

export const wordCost = (label: string | undefined): string =>
  label === undefined || label === 'additional' ? 'extra' : `[${label}]`;

export function wordReply(reply: Reply): string {
  switch (reply.kind) {
    case 'thing':
      return `${reply.cost ? 'paying with ' : ''}${wordThing(reply.thing)}`;
    case 'mover':
    case 'assign':
    case 'apply':
      return wordThing(reply.thing);
    case 'to':
    case 'using':
      return `${reply.kind} ${wordThing(reply.thing)}`;
    case 'number':
      return String(reply.value);
    case 'mode':
      return `mode ${reply.value}`;
    case 'word':
      return `"${reply.word}"`;
    case 'cost':
      return `paying ${wordCost(reply.label)}`;
    case 'order':
      return reply.first.length > 0 ? `${wordThings(reply.first)} first` : 'any order';
    case 'noCosts':
      return 'without paying extra';
    case 'nothing':
    case 'then':
      return reply.kind;
    case 'accept':
    case 'decline':
    case 'cancel':
    case 'pay':
      return `${reply.kind}s`;
  }
}

export function wordAmounts(amounts: Amounts): string {
  const parts = Object.entries(amounts).filter(([, count]) => count > 0);
  return parts.map(([type, count]) => `${count} ${type}`).join(', ') || 'nothing';
}

export function battlefieldNumber(game: Game, id: Id): number {
  return game.state.battlefields.findIndex((battlefield) => battlefield.id === id) + 1;
}

function placeOf(game: Game, object: GameObject): Place {
  const battlefield = battlefieldNumber(game, object.at) || undefined;
  if (object.zone !== 'board') return { area: object.zone, battlefield };
  return { area: battlefield ? 'battlefield' : isBase(object.at) ? 'base' : 'board', battlefield };
}

function aliasOf({ game, aliases }: Session, id: Id): string | undefined {
  for (const [alias, first] of aliases) {
    for (let next: Id | undefined = first; next !== undefined; next = game.state.objects[next]?.gone?.next) {
      if (next === id) return alias;
    }
  }
  return undefined;
}

/** With the number left out, any number. */
export function wordCounters(game: Game, word: string, count?: number): string {
  const sort = game.index.keywords.get(word)?.sort;
  if (sort === 'status') return phrase(count !== 1 && count, word);
  return phrase(count, word, sort !== 'resource' && (count === 1 ? 'counter' : 'counters'));
}

export const countersOn = (game: Game, { counters }: { counters: Counters }): string[] =>
  Object.entries(counters).map(([word, count]) => wordCounters(game, word, count));

function conditionOf(session: Session, object: GameObject): string {
  const { game } = session;
  const notes = [
    object.face !== object.card && `named "${object.face}"`,
    object.zone === 'board' && isUnit(game, object.id) && `${mightOf(game, object.id)} might`,
    object.damage > 0 && `${object.damage} damage`,
    object.exhausted && 'exhausted',
    object.stunned && 'stunned',
    object.buffs > 0 && (object.buffs === 1 ? 'buffed' : `${object.buffs} buffs`),
    object.empowered > 0 && 'empowered',
    ...countersOn(game, object),
    object.role && (object.role === 'attacker' ? 'attacking' : 'defending'),
    object.host !== NOBODY && `attached to ${nameOf(session, object.host)}`,
    object.owner !== object.controller && !object.ability && `owned by ${seat(object.owner)}`,
    object.zone === 'chain' && object.targets.length > 0 && `targets ${namesOf(session, object.targets)}`,
  ].filter(Boolean);
  return notes.length > 0 ? `(${notes.join(', ')})` : '';
}

/** `full` adds an object's condition to its name, and `placed` its controller and place as well. */
export function nameOf(session: Session, id: Id, detail: 'bare' | 'full' | 'placed' = 'bare'): string {
  const { game } = session;
  if (isPlayer(id) || id === NOBODY) return seat(id);
  if (isBase(id)) return `${seat(playerOfBase(id))}'s base`;
  const object = id > PROBE ? game.state.objects[id] : undefined;
  if (!object) return 'something undone';
  if (battlefieldNumber(game, id) > 0) return `battlefield ${battlefieldNumber(game, id)}`;
  const { ability } = object;
  const own = aliasOf(session, ability?.holder ?? id) ?? `"${object.card}"`;
  const name = ability ? `${own}'s ${ability.keyword ? `[${ability.keyword}]` : 'ability'}` : own;
  if (detail === 'bare') return name;
  const whose = (detail === 'placed' || object.zone === 'chain') && `${seat(object.controller)}'s`;
  return phrase(
    whose,
    name,
    detail === 'placed' && wordPlace(placeOf(game, object)),
    conditionOf(session, object),
  );
}

/** Neighbours that read the same are counted. */
export function namesOf(session: Session, ids: Id[], detail: 'bare' | 'full' | 'placed' = 'bare'): string {
  const runs: { name: string; count: number }[] = [];
  for (const name of ids.map((id) => nameOf(session, id, detail))) {
    const last = runs.at(-1);
    if (last?.name === name) last.count++;
    else runs.push({ name, count: 1 });
  }
  return runs.map(({ name, count }) => (count > 1 ? `${count} ${name}` : name)).join(', ') || 'nothing';
}
