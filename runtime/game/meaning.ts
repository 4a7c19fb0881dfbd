/** What a card does, apart from how it is worded or numbered, so that two versions of it can be compared. */
import { namesInDeck, type Ability, type Card, type Deck, type Library } from '../abilities/index.ts';
import { catalogOf } from '../state/game.ts';
import { expand } from '../traits/keywords.ts';
import { wordUsedBy } from '../abilities/index.ts';

/** The names that the compiler makes up for what an ability chooses and does, such as `chosen2`. */
const BINDING = /^[a-z]+E?\d+(?=$|\.)/;

/** Equal for two values that differ only in how they are numbered, or in the order of fields or filters. */
export function meaningOf(value: unknown): string {
  const bindings: string[] = [];
  const numberOf = (name: string): string =>
    `@${bindings.includes(name) ? bindings.indexOf(name) : bindings.push(name) - 1}`;
  const write = (part: unknown, key = ''): string => {
    if (typeof part === 'string') return JSON.stringify(part.replace(BINDING, numberOf));
    if (typeof part !== 'object' || part === null) return JSON.stringify(part ?? null);
    if (Array.isArray(part)) {
      const items = part.map((item) => write(item));
      return `[${(UNORDERED.has(key) ? items.sort() : items).join()}]`;
    }
    const fields = Object.entries(part).filter(([name, inner]) => name !== 'id' && inner !== undefined);
    fields.sort(([one], [other]) => (one < other ? -1 : 1));
    return `{${fields.map(([name, inner]) => `${name}:${write(inner, name)}`).join()}}`;
  };
  return write(value);
}

const UNORDERED = new Set(['filters', 'tags', 'domains', 'types', 'supertypes', 'power']);
export const TRAITS = ['types', 'supertypes', 'domains', 'tags', 'cost', 'might', 'mightBonus'] as const;

export const abilitiesOf = (card: Card): string => meaningOf([card.abilities, card.effectAbilities]);

/** The abilities that a keyword is short for, with `value` as its number. */
export const shortFor = (library: Library, use: Ability & { kind: 'keyword' }, value: number): Ability[] =>
  expand(catalogOf(library), use, value);

/** Names. */
export interface Reliances {
  tokens: Set<string>;
  keywords: Set<string>;
}

/** The tokens and keywords that a value relies on, through any others. */
export function reliancesOf(root: unknown, library: Library): Reliances {
  const catalog = catalogOf(library);
  const [tokens, keywords] = [new Set<string>(), new Set<string>()];
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    if ('token' in value && typeof value.token === 'string' && !tokens.has(value.token)) {
      tokens.add(value.token);
      visit(catalog.cards.get(value.token));
    }
    const word = wordUsedBy(value);
    if (word !== undefined && !keywords.has(word)) {
      keywords.add(word);
      const definition = catalog.keywords.get(word);
      visit([definition, definition?.cards?.map((token) => ({ token }))]);
    }
    Object.values(value).forEach(visit);
  };
  visit(root);
  return { tokens, keywords };
}

/** The named cards, with all that they can bring into a game. */
export function reachOf(names: string[], library: Library): { cards: Set<string>; keywords: Set<string> } {
  const { cards } = catalogOf(library);
  const { tokens, keywords } = reliancesOf(
    [...new Set(names)].map((name) => cards.get(name)),
    library,
  );
  return { cards: new Set([...names, ...tokens]), keywords };
}

/** The names of the cards and tokens that a game between these decks can meet. */
export const cardsWithinReach = (decks: Deck[], library: Library): ReadonlySet<string> =>
  reachOf(decks.flatMap(namesInDeck), library).cards;
