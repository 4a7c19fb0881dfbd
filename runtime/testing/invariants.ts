/** What is true of every game whenever it waits for a player. Each check throws if it is not. */
import type { Zone } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { describeOption } from '../game/describe.ts';
import { cardNamed, objectOf, playerOf } from '../state/game.ts';
import { NOBODY, PROBE, isBase } from '../state/state.ts';
import { canSee } from '../game/view.ts';

export class Broken extends Error {
  /** `rule` is the same for every breach of one invariant. */
  readonly rule: string;

  constructor(rule: string, detail = '') {
    super(detail ? `${rule}: ${detail}` : rule);
    this.rule = rule;
  }
}

const PLAYER_ZONES = ['deck', 'runeDeck', 'hand', 'trash', 'banishment', 'champion'] as const;

function checkZones(game: Game): void {
  const { state } = game;
  const listed = new Uint8Array(state.objects.length);
  const visit = (ids: Id[], zone: Zone, owner?: Id): void => {
    for (const id of ids) {
      const object = objectOf(game, id);
      if (listed[id]) throw new Broken('An object is in two zones', object.card);
      if (object.gone) throw new Broken('A zone holds an object that has left it', `${object.card}, ${zone}`);
      if (object.zone !== zone || (owner ?? object.owner) !== object.owner)
        throw new Broken('An object is in the wrong zone', `${object.card}, ${zone}`);
      listed[id] = 1;
    }
  };
  visit(state.board, 'board');
  visit(state.runes, 'board');
  visit(state.facedown, 'facedown');
  visit(
    state.chain.map(({ object }) => object),
    'chain',
  );
  state.players.forEach((player, owner) => PLAYER_ZONES.forEach((zone) => visit(player[zone], zone, owner)));
  const lost = state.objects.find(({ id, gone }) => id > PROBE && !gone && !listed[id]);
  if (lost) throw new Broken('An object is in no zone', `${lost.card}, ${lost.zone}`);
}

/** Battlefields aside, a player owns the cards of their deck from first to last. An extra legend exists at most once (440.3.c). */
function checkCards(game: Game): void {
  const counts = (game.setup?.decks ?? []).map(({ legend, champion, main, runes }) => {
    const count = new Map<string, number>();
    for (const name of [legend, champion, ...main, ...runes]) count.set(name, (count.get(name) ?? 0) + 1);
    return count;
  });
  for (const { type, subject, player } of game.log) {
    const made = type === 'conjure' ? objectOf(game, subject) : undefined;
    // One that was made on the board may since have ceased to exist.
    if (made && !(made.zone === 'board' && made.gone))
      counts[player]?.set(made.card, (counts[player].get(made.card) ?? 0) + 1);
  }
  for (const { id, card, owner, gone, token, ability } of game.state.objects) {
    if (id <= PROBE || gone || token || ability || cardNamed(game, card).types[0] === 'battlefield') continue;
    counts[owner]?.set(card, (counts[owner].get(card) ?? 0) - 1);
  }
  counts.forEach((count, owner) => {
    if (playerOf(game, owner).removed) return;
    for (const [name, missing] of count) {
      if (missing === -1 && playerOf(game, owner).legends.includes(name)) continue;
      if (missing !== 0) throw new Broken(missing > 0 ? 'A card has vanished' : 'A card has doubled', name);
    }
  });
}

function checkBoard(game: Game): void {
  const { board, battlefields, players } = game.state;
  const isLocation = (at: Id): boolean => isBase(at) || battlefields.some(({ id }) => id === at);
  for (const id of board) {
    const { card, at, host, damage, buffs, controller } = objectOf(game, id);
    if (!isLocation(at) && !cardNamed(game, card).types.includes('legend'))
      throw new Broken('A permanent is at no location', card);
    if (host !== NOBODY && (!board.includes(host) || objectOf(game, host).at !== at))
      throw new Broken('An attached card is apart from its host', card);
    if (![damage, buffs].every(isCount)) throw new Broken('Damage or buffs are not a count', card);
    if (players[controller]?.removed) throw new Broken('A player who has left controls a permanent', card);
  }
  if (!players.every(({ points, xp }) => isCount(points) && isCount(xp)))
    throw new Broken('Points or XP are not a count');
}

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

function isEmpty(counters: object): boolean {
  for (const _ in counters) return false;
  return true;
}

function checkCounters({ state, index }: Game): void {
  const objects = state.objects.filter(({ id, gone, counters }) => id > PROBE && !gone && !isEmpty(counters));
  for (const bearer of [...state.players, ...objects]) {
    for (const [word, count] of Object.entries(bearer.counters)) {
      if (!isCount(count) || count === 0) throw new Broken('Counters are not a count', word);
      if (count > 1 && index.keywords.get(word)?.sort === 'status')
        throw new Broken('A status is had twice', word);
      if ('zone' in bearer && bearer.zone !== 'board')
        throw new Broken('A card off the board has counters', word);
    }
  }
}

function checkDecision(game: Game): void {
  const { decision } = game.state;
  if (!decision) throw new Broken('The game has neither a decision nor an outcome');
  const { kind, player, options, undone = [], card = '' } = decision;
  if (game.state.players[player]?.removed !== false)
    throw new Broken('The decision is for a player who is not in the game', `${kind} ${card}`);
  if (options.length <= undone.length) throw new Broken('There is no legal answer', `${kind} ${card}`);
  for (const option of options) {
    if (option.kind !== 'thing' || option.id <= PROBE || canSee(game, option.id, player)) continue;
    // 355.10.a.1: a Facedown Zone is public, so its card can be chosen, but not by name.
    const { zone, face } = objectOf(game, option.id);
    if (zone !== 'facedown' || describeOption(game, option) === face)
      throw new Broken('An option is a card that its player cannot see', `${kind} ${card}`);
  }
}

/** A card that has vanished or doubled stays so, and the count of them is costly, so a long game need not take it at every decision. */
export function checkInvariants(game: Game, withCount = true): void {
  checkZones(game);
  if (withCount) checkCards(game);
  if (game.state.outcome) return;
  checkBoard(game);
  checkCounters(game);
  checkDecision(game);
}
