/** Where a card goes in a deck, and a deck as other tools write it. */
import type { DeckPart } from '../../compiler/index.ts';
import type { Deck } from '../../runtime/index.ts';
import type { Face } from '../engine/faces.ts';

export function partOf({ types }: Face): DeckPart | 'legend' {
  if (types.includes('legend')) return 'legend';
  return types.includes('rune') ? 'runes' : types.includes('battlefield') ? 'battlefields' : 'main';
}

/** 103.2.b, and for a Signature card 103.3.d.2. */
export const fits = ({ domains, supertypes, tags }: Face, legend: Face): boolean =>
  domains.every((domain) => legend.domains.includes(domain)) &&
  (!supertypes.includes('signature') || tags.some((tag) => legend.tags.includes(tag)));

/** Those with the legend's tag (103.3.a.2) come first. */
export function championsFor(legend: Face | undefined, cards: Face[]): Face[] {
  const rank = ({ tags }: Face): number => Number(!tags.some((tag) => legend?.tags.includes(tag)));
  return cards
    .filter((card) => card.supertypes.includes('champion') && partOf(card) === 'main')
    .toSorted((one, other) => rank(one) - rank(other));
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
  const fitting = cards.filter((card) => card.status === 'ok' && fits(card, legend));
  const ofPart = (part: DeckPart): Face[] => fitting.filter((card) => partOf(card) === part);
  const runes = ofPart('runes').filter(({ supertypes }) => supertypes.includes('basic'));
  return {
    name,
    legend: legend.name,
    champion: championsFor(legend, fitting)[0]?.name ?? '',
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
