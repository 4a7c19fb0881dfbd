/** Which cards were used in a game, and which abilities took effect. */
import type { Card, EventType } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { nodeKey, objectOf } from '../state/game.ts';
import { hasWord } from '../state/lists.ts';

/** An ability that was only put on the chain or paid for has not taken effect. */
const isPreliminary = (type: EventType): boolean =>
  type === 'undo' || type === 'finalize' || type === 'pay' || type === 'choose';

/** From now on, notes each passive ability that makes a difference. */
export function watchPassives(game: Game): void {
  game.used = new Set();
}

/**
 * `card#node` for each part of a text that took effect, and `card#Name` for a keyword that is built into
 * the rules. Passive abilities are found only after `watchPassives`.
 */
export function usedNodes(game: Game, keys: Set<string> = new Set(game.used)): Set<string> {
  for (const { card, played } of game.state.objects) {
    if (played !== null && hasWord(played.paid, 'Repeat')) keys.add(`${card}#Repeat`);
  }
  let lastCard = '';
  let lastNode = 0;
  for (const { type, subject, card, node } of game.log) {
    if (type === 'hide') keys.add(`${objectOf(game, subject).card}#Hidden`);
    if (card === undefined || node === undefined || isPreliminary(type)) continue;
    if (node !== lastNode || card !== lastCard) keys.add(nodeKey(game, (lastCard = card), (lastNode = node)));
  }
  return keys;
}

function nodesIn(value: unknown): number[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = 'id' in value && typeof value.id === 'number' ? [value.id] : [];
  return [...own, ...Object.values(value).flatMap(nodesIn)];
}

export interface UnusedAbility {
  card: string;
  node: number;
  /** The keyword's name, or the kind of ability. */
  kind: string;
}

/** Keywords that only change what is legal, so that no event names them. */
const TRACELESS = new Set(['Action', 'Reaction', 'Tank', 'Backline', 'Unique']);

export function unusedAbilities(card: Card, used: ReadonlySet<string>): UnusedAbility[] {
  return [...card.abilities, ...card.effectAbilities]
    .filter((ability) => ability.kind !== 'keyword' || !TRACELESS.has(ability.name))
    .filter((ability) => ability.kind !== 'keyword' || !used.has(`${card.name}#${ability.name}`))
    .filter((ability) => !nodesIn(ability).some((node) => used.has(`${card.name}#${node}`)))
    .map((ability) => ({
      card: card.name,
      node: ability.id,
      kind: ability.kind === 'keyword' ? ability.name : ability.kind,
    }));
}

/** What became of one seat's copies of a card. */
export interface CardUse {
  /** How many times it came to hand or the Champion Zone. One that a mulligan sent back did not. */
  drawn: number;
  played: number;
  /** Counts every player's turns. */
  turnsInHand: number;
}

/** For each seat, by the name of the card. */
export function cardUses(game: Game): Map<string, CardUse>[] {
  const { players, objects, turn } = game.state;
  const uses = players.map(() => new Map<string, CardUse>());
  const useOf = (owner: Id, card: string): CardUse => {
    const known = uses[owner]?.get(card);
    const use = known ?? { drawn: 0, played: 0, turnsInHand: 0 };
    if (!known) uses[owner]?.set(card, use);
    return use;
  };
  for (const { zone, owner, card, since, gone } of objects) {
    if (zone !== 'hand' && zone !== 'champion') continue;
    const until = (gone && objects[gone.next]?.since) ?? turn;
    if (until === 0) continue;
    const use = useOf(owner, card);
    use.drawn++;
    use.turnsInHand += until - Math.max(1, since);
  }
  for (const { type, subject } of game.log) {
    if (type !== 'finalize') continue;
    const { owner, card, ability, token } = objectOf(game, subject);
    if (!ability && !token) useOf(owner, card).played++;
  }
  return uses;
}
