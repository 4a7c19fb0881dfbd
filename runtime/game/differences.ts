/** How two versions of a card differ in play. */
import type { Card, Library } from '../abilities/index.ts';
import { catalogOf } from '../state/game.ts';
import { TRAITS, abilitiesOf, meaningOf, reliancesOf } from './meaning.ts';

/** The meaning of each keyword and token that a card relies on. */
function reliances(card: Card, library: Library): Map<string, string> {
  const catalog = catalogOf(library);
  const { tokens, keywords } = reliancesOf(card, library);
  return new Map([
    ...[...keywords].map((name) => [`[${name}]`, meaningOf(catalog.keywords.get(name))] as const),
    ...[...tokens].map((name) => [`the ${name} token`, meaningOf(catalog.cards.get(name))] as const),
  ]);
}

/** The traits, `abilities`, and the keywords and tokens that differ. Wording makes no difference. */
export function differingParts(before: Card, after: Card, old: Library, now: Library): string[] {
  const earlier = reliances(before, old);
  return [
    ...TRAITS.filter(
      (trait) => meaningOf({ [trait]: before[trait] }) !== meaningOf({ [trait]: after[trait] }),
    ),
    ...(abilitiesOf(before) === abilitiesOf(after) ? [] : ['abilities']),
    ...[...reliances(after, now)].flatMap(([label, meaning]) =>
      (earlier.get(label) ?? meaning) === meaning ? [] : label,
    ),
  ];
}
