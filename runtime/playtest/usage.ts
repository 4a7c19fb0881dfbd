/** Which abilities took effect in a game. */
import type { Card, EventType } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import { nodeKey, objectOf } from '../state/game.ts';
import { hasWord } from '../state/lists.ts';

/** An ability that was only put on the chain or paid for has not taken effect. */
const isPreliminary = (type: EventType): boolean =>
  type === 'undo' || type === 'finalize' || type === 'pay' || type === 'choose';

/**
 * `card#node` for each part of a text that took effect, and `card#Name` for a keyword that is built into
 * the rules. Passive abilities are found only if `game.used` was set from the start.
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
