/** Which of the things that a turn's Energy could buy are worth most together. */

export interface Purchase {
  gain: number;
  energy: number;
}

/** At most one purchase from each group, within the budget. */
export function bestBasket<Item extends Purchase>(groups: Item[][], budget: number): Item[] {
  interface Basket extends Purchase {
    items: Item[];
  }
  // Dearer baskets gain more: any other is dropped.
  let baskets: Basket[] = [{ gain: 0, energy: 0, items: [] }];
  for (const group of groups) {
    const grown = baskets.flatMap(({ gain, energy, items }) =>
      group
        .filter((item) => item.gain > 0 && energy + item.energy <= budget)
        .map((item) => ({ gain: gain + item.gain, energy: energy + item.energy, items: [...items, item] })),
    );
    let most = -1;
    baskets = [...baskets, ...grown]
      .sort((one, other) => one.energy - other.energy || other.gain - one.gain)
      .filter(({ gain }) => gain > most && (most = gain) >= 0);
  }
  return baskets.at(-1)?.items ?? [];
}
