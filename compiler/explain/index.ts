/** Says in plain English what a card will do. It reads the abilities and never the text. */
import type { Card, Library } from '../../runtime/abilities/index.ts';
import { ability } from './abilities.ts';
import { resources } from './costs.ts';
import { sentence, under, type Narrator } from './prose.ts';

/** One line for each fact, indented by two spaces under the line that it belongs to. */
export function explainCard(card: Card, library: Library): string[] {
  const n: Narrator = {
    library,
    self: `this ${card.types[0] ?? 'card'}`,
    names: new Map(),
    counts: new Map(),
    keywords: [],
    remarks: new Set(),
  };
  const lines = card.cost ? [sentence('it costs', resources(n, card.cost))] : [];
  lines.push(...card.abilities.flatMap((each) => ability(n, each)));
  const wearer = { ...n, self: 'the wearer' };
  const lent = card.effectAbilities.flatMap((each) => ability(wearer, each));
  if (card.mightBonus) lent.unshift(`${card.mightBonus < 0 ? '' : '+'}${card.mightBonus} Might.`);
  if (lent.length > 0) lines.push(...under('while it is attached, its wearer has', lent));
  if (card.abilities.length + lent.length === 0) lines.push('It has no abilities.');
  return [...lines, ...n.remarks];
}
