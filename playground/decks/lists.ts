/** Where a card goes in a deck, and a deck as other tools write it. */
import type { DeckPart } from '../../compiler/index.ts';
import { championTags, type Deck } from '../../runtime/index.ts';
import type { Face } from '../engine/faces.ts';

export function partOf({ types }: Face): DeckPart | 'legend' {
  if (types.includes('legend')) return 'legend';
  return types.includes('rune') ? 'runes' : types.includes('battlefield') ? 'battlefields' : 'main';
}

/** Gives the test for the legend's champion tag, which depends on all the cards (133.8.b). */
function sharingTagWith(legend: Face | undefined, cards: Face[]): (card: Face) => boolean {
  const own = legend ? championTags(legend, { cards }) : [];
  return ({ tags }) => tags.some((tag) => own.includes(tag));
}

/** Gives the test of 103.2.b, and for a Signature card of 103.3.d.2. */
export function fitting(legend: Face, cards: Face[]): (card: Face) => boolean {
  const sharesTag = sharingTagWith(legend, cards);
  return (card) =>
    card.domains.every((domain) => legend.domains.includes(domain)) &&
    (!card.supertypes.includes('signature') || sharesTag(card));
}

const isChampion = (card: Face): boolean => card.supertypes.includes('champion') && partOf(card) === 'main';

/** Those with the legend's champion tag (103.3.a.2) come first. */
export function championsFor(legend: Face | undefined, cards: Face[]): Face[] {
  const sharesTag = sharingTagWith(legend, cards);
  return cards.filter(isChampion).toSorted((one, other) => Number(sharesTag(other)) - Number(sharesTag(one)));
}

export function countsOf(names: string[]): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts];
}

const RUNES = 12;
const BATTLEFIELDS = 3;

/** All but the Main Deck, from the cards that fit the legend. */
export function starterDeck(name: string, legend: Face, cards: Face[]): Deck {
  const usable = cards.filter(fitting(legend, cards)).filter(({ status }) => status === 'ok');
  const ofPart = (part: DeckPart): Face[] => usable.filter((card) => partOf(card) === part);
  const runes = ofPart('runes').filter(({ supertypes }) => supertypes.includes('basic'));
  return {
    name,
    legend: legend.name,
    champion: usable.filter(isChampion).find(sharingTagWith(legend, cards))?.name ?? '',
    main: [],
    runes: Array.from({ length: RUNES }, (_, index) => runes[index % runes.length]?.name ?? []).flat(),
    battlefields: ofPart('battlefields')
      .slice(0, BATTLEFIELDS)
      .map((card) => card.name),
  };
}

/** In sections, which `importDeck` and deck builders read. */
export function decklistOf({ legend, champion, main, battlefields, runes, legends = [] }: Deck): string {
  const sections = {
    Legend: [legend],
    Champion: [champion],
    MainDeck: main,
    Battlefields: battlefields,
    Runes: runes,
    ...(legends.length > 0 && { 'Additional Legends': legends }),
  };
  return Object.entries(sections)
    .map(([heading, names]) => [
      `${heading}:`,
      ...countsOf(names.filter(Boolean)).map(([name, count]) => `${count} ${name}`),
      '',
    ])
    .flat()
    .join('\n');
}
