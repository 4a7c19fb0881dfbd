/** Energy and Power as they are owed, each Power as a set of domains (135.2.e). */
import { DOMAINS } from '../abilities/index.ts';
import type { Card, Cost, CostPart, Domain, Resources } from '../abilities/index.ts';
import type { Charge, Owed } from './frames.ts';
import { LIMITS } from './limits.ts';
import { adding, hasWord, including, NONE } from './lists.ts';
import type { Game } from './game.ts';
import type { Id, Terms } from './state.ts';
import { NOBODY } from './state.ts';
import { cardNamed, objectOf } from './game.ts';

export const ANY_DOMAIN = (1 << DOMAINS.length) - 1;

export function maskOf(domain: Domain): number {
  let index = 0;
  while (index < DOMAINS.length && DOMAINS[index] !== domain) index++;
  return 1 << index;
}

/** How many domains a mask holds. */
const breadth = (mask: number): number => (mask === 0 ? 0 : (mask & 1) + breadth(mask >> 1));

export const narrowestFirst = (one: number, other: number): number => breadth(one) - breadth(other);

export const NOTHING: Owed = { energy: 0, power: [] };

/** More than a full board and pool could pay, so a greater multiple is as unpayable without its huge list. */
const MOST_POWER = LIMITS.board + LIMITS.added + 1;

export function charges(cost: Cost, label: string | null = null, optional = false): Charge[] {
  let parts: Charge[] = NONE;
  for (const part of cost) parts = adding(parts, { part, label, optional, owed: null });
  return parts;
}

/** 135.2.e.6: [C] is any of the card's own domains, or [A] when it has none. */
function ownMask(card: Card | null): number {
  let mask = 0;
  for (const domain of card?.domains ?? []) mask |= maskOf(domain);
  return mask || ANY_DOMAIN;
}

function priced(resources: Resources, card: Card | null, times: number): Owed {
  if (resources.power.length === 0) return { energy: resources.energy * Math.max(0, times), power: NONE };
  const rounds = Math.min(MOST_POWER, times);
  let power: number[] = NONE;
  for (let round = 0; round < rounds; round++) {
    for (const symbol of resources.power)
      power = including(
        power,
        symbol === 'any' ? ANY_DOMAIN : symbol === 'own' ? ownMask(card) : maskOf(symbol),
      );
  }
  return { energy: resources.energy * Math.max(0, times), power };
}

export const priceOf = (card: Card): Owed => (card.cost ? priced(card.cost, card, 1) : NOTHING);

export function printedCharges(card: Card): Charge[] {
  if (!card.cost) return NONE;
  const part: CostPart = { kind: 'resources', resources: card.cost };
  return [{ part, label: null, optional: false, owed: priceOf(card) }];
}

export function owedFor(game: Game, resources: Resources, of: Id, times = 1): Owed {
  const needsCard = of !== NOBODY && hasWord(resources.power, 'own');
  return priced(resources, needsCard ? cardNamed(game, objectOf(game, of).face) : null, times);
}

export const plus = (one: Owed, other: Owed): Owed =>
  one === NOTHING
    ? other
    : other === NOTHING
      ? one
      : { energy: one.energy + other.energy, power: [...one.power, ...other.power] };

/** For display: a Power that several domains could pay shows as [C]. */
export function asResources(owed: Owed): Resources {
  const power: Resources['power'] = [];
  for (const mask of owed.power) {
    const only = mask & (mask - 1) ? undefined : DOMAINS[31 - Math.clz32(mask)];
    power.push(mask === ANY_DOMAIN ? 'any' : (only ?? 'own'));
  }
  return { energy: owed.energy, power };
}

/** The Energy and Power in a cost as written (206.1). */
export function resourcesIn(cost: Cost): Resources {
  const total: Resources = { energy: 0, power: [] };
  for (const part of cost) {
    if (part.kind !== 'resources') continue;
    total.energy += part.resources.energy;
    for (const symbol of part.resources.power) total.power.push(symbol);
  }
  return total;
}

export const NO_TERMS: Terms = {};
