/** Says in plain English what a card will do. It reads the abilities and never the text. */
import type { Card, Library } from '../../runtime/abilities/index.ts';
import { ability } from './abilities.ts';
import { resources } from './costs.ts';
import { THING, readsIn, type Narrator } from './narrator.ts';
import { sentence, under } from './words/prose.ts';

function told(n: Narrator): string[] {
  const { card } = n;
  const lines = card.cost ? [sentence('it costs', resources(n, card.cost))] : [];
  lines.push(...card.abilities.flatMap((each, section) => ability({ ...n, section }, each)));
  const lent = card.effectAbilities.flatMap((each, index) =>
    ability({ ...n, self: 'the wearer', section: card.abilities.length + index }, each),
  );
  if (card.mightBonus) lent.unshift(`${card.mightBonus < 0 ? '' : '+'}${card.mightBonus} Might.`);
  if (lent.length > 0) lines.push(...under('while it is attached, its wearer has', lent));
  if (card.abilities.length + lent.length === 0) lines.push('It has no abilities.');
  return [...lines, ...n.remarks];
}

/** One line for each fact, indented by two spaces under the line that it belongs to. */
export function explainCard(card: Card, library: Library): string[] {
  const narrator = (repeated: string[]): Narrator => ({
    library,
    card,
    self: `this ${card.types[0] ?? 'card'}`,
    names: new Map([['affected', { words: 'itself', whose: 'its own', plural: false, noun: THING }]]),
    reads: readsIn(card),
    counts: new Map(),
    repeated: new Set(repeated),
    section: 0,
    taken: [],
    keywords: [],
    next: [],
    remarks: new Set(),
  });
  // A draft shows which labels fit several things, and so need numbers.
  const first = narrator([]);
  const draft = told(first);
  const repeated = [...first.counts].flatMap(([label, count]) => (count > 1 ? [label] : []));
  return repeated.length > 0 ? told(narrator(repeated)) : draft;
}
