/** 741-749: counters, on objects and on players. A status is a counter of which there can be only one. */
import type { Game } from '../state/game.ts';
import type { Ability, Amount, Duration, EventType, KeywordDefinition } from '../abilities/index.ts';
import type { GameEvent, Id } from '../state/state.ts';
import { counterCount } from '../queries/relations.ts';
import { eventWith, newObject, scopeWith } from '../state/records.ts';
import { isPlayer, NOBODY } from '../state/state.ts';
import { alsoTo } from './events.ts';
import { controllerOf, objectOf, playerOf, playerScope, tick, withBinding } from '../state/game.ts';
import { changed } from '../state/cache.ts';
import { counterStat } from '../abilities/index.ts';
import { addLasting, addOngoing, changeEvents } from './lasting.ts';
import type { Action } from './action.ts';
export const isStatus = (game: Game, word: string): boolean =>
  game.index.keywords.get(word)?.sort === 'status';

/** As many as can be put on or taken off. */
export function possibleCounters(game: Game, type: EventType, id: Id, word: string, amount: number): number {
  const had = counterCount(game, id, word);
  if (type !== 'addCounters') return Math.min(amount, had);
  return Math.min(amount, (isStatus(game, word) ? 1 : MOST_COUNTERS) - had);
}

/** Far above any real game. It keeps runaway doubling within exact integers. */
const MOST_COUNTERS = 1_000_000;

/** Nothing, if it would change nothing. A player's own counters are an event of that player, with no subject. */
export function counterEvents(
  game: Game,
  template: GameEvent,
  id: Id,
  word: string,
  wanted: number,
): GameEvent[] {
  const amount = possibleCounters(game, template.type, id, word, wanted);
  if (amount <= 0) return [];
  return [
    eventWith(isPlayer(id) ? template : alsoTo(game, template, id), {
      word,
      amount,
      ...(isPlayer(id) && { player: id }),
    }),
  ];
}

export function setCounters(game: Game, id: Id, word: string, count: number): void {
  const holder = isPlayer(id) ? playerOf(game, id) : objectOf(game, id);
  const had = counterCount(game, id, word);
  const others = Object.entries(holder.counters).filter(([name]) => name !== word);
  holder.counters = Object.fromEntries(count > 0 ? [...others, [word, count]] : others);
  if (count <= 0) stopCounting(game, id, word);
  else if (had === 0) grantAbilities(game, id, word);
  changed(game);
}

/** None of those that it has is now due to be taken off. */
export function stopCounting({ state }: Game, id: Id, word: string): void {
  state.lasting = state.lasting.filter(
    ({ target, change }) => target !== id || change.kind !== 'counters' || change.word !== word,
  );
}

const grants = new WeakMap<KeywordDefinition, Ability>();

/** 744: the bearer has a counter's own abilities for as long as it has one. */
function grantAbilities(game: Game, id: Id, word: string): void {
  const definition = game.index.keywords.get(word);
  if (!definition?.abilities.length) return;
  const ability = grants.get(definition) ?? { id: NOBODY, kind: 'keyword', name: word };
  grants.set(definition, ability);
  const bearer = withBinding(playerScope(controllerOf(game, id)), 'bearer', [id]);
  const left: Amount = {
    kind: 'stat',
    stat: counterStat(word),
    of: { kind: 'bound', name: 'bearer' },
    over: 'total',
  };
  const duration: Duration = {
    kind: 'while',
    condition: { kind: 'compare', left, compare: '>', right: { kind: 'fixed', value: 0 } },
  };
  if (!isPlayer(id)) {
    const scope = scopeWith(bearer, { card: objectOf(game, id).face });
    for (const event of changeEvents(game, scope, NOBODY, id, [{ kind: 'grant', ability }], duration))
      addLasting(game, event);
    return;
  }
  // A player's abilities speak through an object of the word's name, which is in no zone.
  const speaker = newObject(game.state.objects.length, word, id, 'banishment', game.state.turn);
  speaker.gone = { next: NOBODY, root: NOBODY, known: null };
  game.state.objects.push(speaker);
  const scope = scopeWith(bearer, { self: speaker.id, card: word });
  for (const own of definition.abilities)
    addOngoing(game, scope, { id: own.id, kind: 'ongoing', ability: own, duration });
}

export const changeCounters: Action['apply'] = (game, event) => {
  const { type, subject, player, word = '', lasting } = event;
  const id = subject === NOBODY ? player : subject;
  event.amount = possibleCounters(game, type, id, word, event.amount);
  setCounters(
    game,
    id,
    word,
    counterCount(game, id, word) + (type === 'addCounters' ? event.amount : -event.amount),
  );
  if (lasting) game.state.lasting.push({ ...lasting, id: tick(game), value: event.amount });
  event.lasting = undefined;
};
