/** When games between bots say nothing about a card. No report gives such a card a win rate. */
import { unusedAbilities, type Ability, type Card } from '../game/index.ts';

export const BY_HAND = 'It has a line that is resolved by hand, which bots pass over.';

/** A card that was played less often than once in this many draws was seldom played. */
const SELDOM = 20;

const times = (count: number): string => (count === 1 ? 'once' : `${count.toLocaleString('en')} times`);

/** `least` is how many plays it takes to say anything. */
export function whySeldom(
  { drawn, played }: { drawn: number; played: number },
  least = 1,
): string | undefined {
  if (played >= least && played * SELDOM >= drawn) return undefined;
  if (drawn === 0) return 'It was never drawn.';
  if (played === 0) return `It was drawn ${times(drawn)}, and never played.`;
  return `It was seldom played: ${times(played)}, though drawn ${times(drawn)}.`;
}

/** The words of an ability, which the runtime does not have. */
export type TextOf = (card: string, node: number) => string | undefined;

/** A rule of deck building has done its work before the game. */
const actsInPlay = (ability: Ability): boolean =>
  ability.kind !== 'passive' ||
  ability.effect.kind !== 'rule' ||
  !['deckCopies', 'deckLegends'].includes(ability.effect.parameter);

/** `used` is that of the games' results. */
export function whyIdle(card: Card, used: ReadonlySet<string>, textOf?: TextOf): string | undefined {
  const [idle] = unusedAbilities({ ...card, abilities: card.abilities.filter(actsInPlay) }, used);
  if (!idle) return undefined;
  const words = textOf?.(card.name, idle.node);
  return words ? `An ability never took effect: "${words}"` : `Its ${idle.kind} ability never took effect.`;
}
