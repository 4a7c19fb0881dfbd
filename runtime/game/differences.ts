/** How two versions of a card differ in play. */
import { titleOf, type Card, type Library } from '../abilities/index.ts';
import { catalogOf } from '../state/game.ts';
import { TRAITS, abilitiesOf, meaningOf, reliancesOf } from './meaning.ts';

/** The meaning of each definition, token and listed card that a card relies on. */
function reliances(card: Card, library: Library): Map<string, string> {
  const catalog = catalogOf(library);
  const { tokens, keywords } = reliancesOf(card, library);
  return new Map([
    ...[...keywords].map((name) => {
      const definition = catalog.keywords.get(name);
      return [titleOf(definition ?? { name }), meaningOf({ ...definition, forms: undefined })] as const;
    }),
    ...[...tokens].map((name) => {
      const made = catalog.cards.get(name);
      const isListed = made?.supertypes.includes('token') === false;
      return [isListed ? `the listed card "${name}"` : `the ${name} token`, meaningOf(made)] as const;
    }),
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
