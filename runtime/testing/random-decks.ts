/** Random legal decks (103). */
import type { Card, CardType, Deck, Library } from '../abilities/index.ts';
import type { ModeName } from '../state/modes.ts';
import type { Seeded } from '../state/random.ts';
import { championTags } from '../abilities/index.ts';
import { checkDeck, checkTeam, extraLegendsAllowed } from '../game/legality.ts';
import { MODES } from '../state/modes.ts';
import { randomBelow, shuffled } from '../state/random.ts';

export function pickWeighted<T>(source: Seeded, items: T[], weightOf: (item: T) => number): T | undefined {
  const weights = items.map(weightOf);
  let left = randomBelow(
    source,
    weights.reduce((sum, weight) => sum + weight, 0),
  );
  return items[weights.findIndex((weight) => (left -= weight) < 0)];
}

type Weigh = (card: Card) => number;

function attemptDeck(library: Library, source: Seeded, weigh: Weigh): Deck | undefined {
  const ofType = (...types: CardType[]): Card[] =>
    library.cards.filter(
      (card) => !card.supertypes.includes('token') && card.types.some((type) => types.includes(type)),
    );
  const legend = pickWeighted(source, ofType('legend'), weigh);
  if (!legend) return undefined;
  const tags = championTags(legend, library);
  const sharesTag = (card: Card): boolean => card.tags.some((tag) => tags.includes(tag));
  const isSignature = (card: Card): boolean => card.supertypes.includes('signature');
  const fits = (card: Card): boolean =>
    card.domains.every((domain) => legend.domains.includes(domain)) &&
    (!isSignature(card) || sharesTag(card));
  const champions = ofType('unit').filter((card) => card.supertypes.includes('champion') && sharesTag(card));
  const champion = pickWeighted(source, champions.filter(fits), weigh);
  if (!champion) return undefined;

  const draw = (cards: Card[], count: number, copiesOf: (card: Card) => number): string[] => {
    const names: string[] = [];
    for (let left = cards.filter(fits); names.length < count;) {
      const card = pickWeighted(source, left, weigh);
      if (!card) break;
      left = left.filter((other) => other !== card && !(isSignature(card) && isSignature(other)));
      names.push(...Array<string>(copiesOf(card)).fill(card.name));
    }
    return names.slice(0, count);
  };
  const playables = ofType('unit', 'gear', 'spell').filter((card) => card !== champion);
  const fewest = playables.filter(fits).length < 40 ? 3 : 1;
  const isUnique = (card: Card): boolean =>
    card.abilities.some((ability) => ability.kind === 'keyword' && ability.name === 'Unique');
  const deck: Deck = {
    name: legend.name,
    legend: legend.name,
    champion: champion.name,
    main: draw(playables, 39, (card) => (isUnique(card) ? 1 : fewest + randomBelow(source, 4 - fewest))),
    runes: draw(ofType('rune'), 12, () => 12 / Math.min(2, legend.domains.length)),
    battlefields: draw(ofType('battlefield'), 3, () => 1),
  };
  const allowed = extraLegendsAllowed(deck, library);
  if (allowed === 0) return deck;
  const others = ofType('legend').flatMap(({ name }) => (name === legend.name ? [] : name));
  return { ...deck, legends: shuffled(source, others).slice(0, allowed) };
}

const ATTEMPTS = 500;

/** One deck a seat. `weigh` gives each card a whole number: its chance of being picked. */
export function randomDecks(
  library: Library,
  mode: ModeName,
  source: Seeded,
  weigh: Weigh = () => 1,
): Deck[] {
  const { players, teams } = MODES[mode];
  const decks: Deck[] = [];
  for (let attempt = 0; decks.length < players; attempt++) {
    if (attempt > ATTEMPTS) throw new Error(`These cards make no legal decks for ${mode}.`);
    const deck = attemptDeck(library, source, weigh);
    const teammate = teams ? decks.at(-2) : undefined;
    if (!deck || checkDeck(deck, library).length > 0) continue;
    if (!teammate || checkTeam(teammate, deck).length === 0) decks.push(deck);
  }
  return decks;
}
