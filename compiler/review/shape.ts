/** How a set's cards are spread over domains, rarities, types, costs and mechanics. */
import { CARD_TYPES, DOMAINS } from '../../runtime/abilities/index.ts';
import { RARITIES } from '../model/printing.ts';

export const FACETS = ['domain', 'rarity', 'type', 'cost', 'mechanic'] as const;
export type Facet = (typeof FACETS)[number];

/** Where one card counts. It can have two domains or types, and any number of mechanics. */
export type Facets = Record<Facet, string[]>;

export type Shape = Record<Facet, { label: string; count: number }[]>;

const HIGHEST_COST = 7;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
export const costLabel = (energy: number): string =>
  energy < HIGHEST_COST ? `${energy}` : `${HIGHEST_COST}+`;

/** These are shown even at 0, since a gap is worth seeing. Others follow, the commonest first. */
const USUAL: Record<Facet, readonly string[]> = {
  domain: DOMAINS,
  rarity: RARITIES,
  type: CARD_TYPES.map(capitalised),
  cost: Array.from({ length: HIGHEST_COST + 1 }, (_, energy) => costLabel(energy)),
  mechanic: [],
};

export function shapeOf(cards: readonly Facets[]): Shape {
  const tally = (facet: Facet): Shape[Facet] => {
    const counts = new Map(USUAL[facet].map((label) => [label, 0]));
    for (const card of cards)
      for (const label of card[facet]) counts.set(label, (counts.get(label) ?? 0) + 1);
    const all = [...counts].map(([label, count]) => ({ label, count }));
    const others = all.splice(USUAL[facet].length);
    return [...all, ...others.sort((a, b) => b.count - a.count || a.label.localeCompare(b.label))];
  };
  return {
    domain: tally('domain'),
    rarity: tally('rarity'),
    type: tally('type'),
    cost: tally('cost'),
    mechanic: tally('mechanic'),
  };
}
