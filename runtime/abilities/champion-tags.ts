import type { Card } from './abilities.ts';

type Tagged = Pick<Card, 'name' | 'tags'> & Record<'types' | 'supertypes', readonly string[]>;

/**
 * 133.8.b: the tags that link a legend to its champion, and not those of a people or a place. They are the ones
 * that a champion is named by; failing that, those that no ordinary card has; failing that, all of them.
 */
export function championTags(
  { tags }: Pick<Card, 'tags'>,
  { cards }: { cards: readonly Tagged[] },
): string[] {
  if (tags.length < 2) return tags;
  const isNamed = (tag: string): boolean =>
    cards.some(({ name, supertypes }) => supertypes.includes('champion') && name.split(/,| - /)[0] === tag);
  const isOrdinary = ({ supertypes, types }: Tagged): boolean =>
    !supertypes.includes('champion') && !supertypes.includes('signature') && !types.includes('legend');
  const isReserved = (tag: string): boolean =>
    !cards.some((card) => isOrdinary(card) && card.tags.includes(tag));
  return [tags.filter(isNamed), tags.filter(isReserved)].find(({ length }) => length > 0) ?? tags;
}
