/** The cards that take part in a rating: those in question, and the field that fills their decks. */
import {
  cardIn,
  cardsWithinReach,
  fingerprintsOf,
  linesByHand,
  type Card,
  type Library,
} from '../game/index.ts';

export const MAIN_KINDS = ['unit', 'spell', 'gear'] as const;
export type MainKind = (typeof MAIN_KINDS)[number];
export type Kind = MainKind | 'legend' | 'battlefield';
const KINDS: readonly Kind[] = ['legend', 'battlefield', 'unit', 'gear', 'spell'];

/** What a card is compared with. Runes and tokens have no kind, and are not rated. */
export function kindOf({ types, supertypes }: Card): Kind | undefined {
  return supertypes.includes('token') ? undefined : KINDS.find((kind) => types.includes(kind));
}

export const isMain = (kind: Kind): kind is MainKind => kind !== 'legend' && kind !== 'battlefield';

export const energyOf = ({ cost }: Card): number => cost?.energy ?? 0;

/** Equal for cards that differ in name or wording alone. It changes with any token or keyword that the card relies on. */
export function behaviourOf(name: string, library: Library): string {
  const { cards, keywords } = fingerprintsOf([name], library);
  const others = Object.entries(cards).flatMap(([other, print]) => (other === name ? [] : print));
  return [cards[name], ...others, ...Object.values(keywords)].join('');
}

export interface Entrant {
  card: Card;
  kind: Kind;
  /** Its place among the distinct behaviours. Cards that share one are measured as one. */
  index: number;
  /** Whether it is to be rated. */
  isAsked: boolean;
  /** Whether it is of the designer's set, and so likely to suit the cards that are rated. */
  isOwn: boolean;
}

export interface Roster {
  library: Library;
  /** By name. */
  entrants: Map<string, Entrant>;
  /** One entrant for each `index`. */
  distinct: Entrant[];
}

function needsHand({ name }: Card, library: Library): boolean {
  const alone = { name, legend: name, champion: '', main: [], runes: [], battlefields: [] };
  return [...cardsWithinReach([alone], library)].some((reached) => {
    const card = cardIn(library, reached);
    return card !== undefined && linesByHand(card, library.keywords).length > 0;
  });
}

/** Every other card that bots can play as written is the field. The order is by name, so that the order of files changes nothing. */
export function rosterOf(library: Library, set: readonly string[], asked: readonly string[]): Roster {
  const roster: Roster = { library, entrants: new Map(), distinct: [] };
  const [own, wanted] = [new Set(set), new Set(asked)];
  const indexes = new Map<string, number>();
  for (const card of library.cards.toSorted((one, other) => (one.name < other.name ? -1 : 1))) {
    const kind = kindOf(card);
    if (!kind || needsHand(card, library)) continue;
    const isAsked = wanted.has(card.name);
    const behaviour = behaviourOf(card.name, library);
    const entrant = {
      card,
      kind,
      isAsked,
      isOwn: own.has(card.name),
      index: indexes.get(behaviour) ?? indexes.size,
    };
    indexes.set(behaviour, entrant.index);
    roster.entrants.set(card.name, entrant);
    if (!roster.distinct[entrant.index]?.isAsked) roster.distinct[entrant.index] = entrant;
  }
  return roster;
}
