/** Whether a counter, status or resource is good to have, as far as its abilities tell. */
import {
  libraryOf,
  type Ability,
  type Game,
  type KeywordDefinition,
  type ObjectStatus,
} from '../game/index.ts';

/** In units of one Might on the board. */
const WORTH = { resource: 0.6, ability: 1.8, further: 0.5 };

/** Beyond this many, more add nothing: a hoard is worth less than what it buys. */
const MOST_COUNTED = 6;

const HARMFUL_ACTIONS = new Set<unknown>(['kill', 'stun', 'banish', 'discard', 'burn', 'losePoints', 'lose']);

const hasFields = (value: unknown): value is Partial<Record<string, unknown>> =>
  typeof value === 'object' && value !== null;

/** It weakens or restricts its bearer, or lets the player who set it off act. */
function isBurden(part: unknown): boolean {
  if (!hasFields(part)) return false;
  const { kind, action, amount, by, to } = part;
  return (
    kind === 'forbid' ||
    HARMFUL_ACTIONS.has(action) ||
    (kind === 'deal' && hasFields(to) && to['kind'] === 'self') ||
    (kind === 'might' && hasFields(amount) && Number(amount['value']) < 0) ||
    (kind !== undefined && hasFields(by) && by['kind'] === 'event') ||
    Object.values(part).some(isBurden)
  );
}

const signs = new WeakMap<Ability[], number>();

function worthOf({ sort, abilities }: KeywordDefinition, count: number): number {
  if (sort === 'resource') return WORTH.resource * count;
  if (abilities.length === 0) return 0;
  const sign = signs.get(abilities) ?? (isBurden(abilities) ? -1 : 1);
  signs.set(abilities, sign);
  return sign * (WORTH.ability + WORTH.further * (count - 1));
}

/** To their bearer's side. */
export function worthOfCounters(game: Game, counters: ObjectStatus['counters']): number {
  let total = 0;
  for (const word in counters) {
    const definition = libraryOf(game).keywords.find(({ name }) => name === word);
    if (definition) total += worthOf(definition, Math.min(MOST_COUNTED, counters[word] ?? 0));
  }
  return total;
}
