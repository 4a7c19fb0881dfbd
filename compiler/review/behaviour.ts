/** A card's behaviour in one spelling, which neither its wording, its name nor the order of its lines can change. */
import { wordUsedBy, type Ability, type Card } from '../../runtime/abilities/index.ts';
import { textHash } from '../model/text-hash.ts';
import { notate } from './notation.ts';

/** Lists whose order means nothing. */
const UNORDERED = new Set([
  'abilities',
  'gains',
  'cost',
  'tags',
  'next',
  'power',
  'zones',
  'fromZones',
  'group',
  'filters',
  'of',
  'on',
  'subject',
  'became',
  'by',
  'source',
  'other',
  'at',
  'from',
  'to',
]);

/** The printed words of a choice. */
const WORDING = 'labels';

const inOrder = (items: unknown[]): unknown[] =>
  items.length < 2
    ? items
    : items
        .map((item) => ({ item, key: notate([item], 'nameless') }))
        .toSorted((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
        .map(({ item }) => item);

const isGift = (change: unknown): boolean =>
  typeof change === 'object' && change !== null && 'ability' in change;

function settled(value: unknown, self: string, key: string): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map((item: unknown) => settled(item, self, key));
    // Of an effect's changes only the gifts are in no order: a minimum applies to the Might so far.
    if (key === 'changes')
      return [...items.filter((item) => !isGift(item)), ...inOrder(items.filter(isGift))];
    return UNORDERED.has(key) ? inOrder(items) : items;
  }
  if ('kind' in value && value.kind === 'name' && 'name' in value && value.name === self)
    return { kind: 'sameName', as: { kind: 'self' } };
  if ('kind' in value && value.kind === 'byHand' && 'text' in value)
    return { kind: 'byHand', text: textHash(String(value.text)) };
  return Object.fromEntries(
    Object.entries(value).flatMap(([field, part]) =>
      field === WORDING ? [] : [[field, settled(part, self, field)]],
    ),
  );
}

/** `self` is the name of the card that has them. */
export const behaviourOf = (abilities: readonly Ability[], self = ''): string =>
  notate(inOrder(abilities.map((ability) => settled(ability, self, ''))));

const texts = new WeakMap<Card, string>();

/** Of its rules text and its effect text. */
export function abilitiesOf(card: Card): string {
  const text =
    texts.get(card) ??
    [card.abilities, card.effectAbilities].map((each) => behaviourOf(each, card.name)).join(' | ');
  texts.set(card, text);
  return text;
}

interface Named {
  words: Set<string>;
  tokens: Set<string>;
}

/** The defined words and tokens that some abilities name. */
export function namedIn(value: unknown, found: Named = { words: new Set(), tokens: new Set() }): Named {
  if (typeof value !== 'object' || value === null) return found;
  const word = wordUsedBy(value);
  if (word !== undefined) found.words.add(word);
  if ('token' in value && typeof value.token === 'string') found.tokens.add(value.token);
  for (const part of Object.values(value)) namedIn(part, found);
  return found;
}
