/** Short stand-ins for the stats and behaviour of a game's cards, by which a replay notices that they changed. */
import type { Card, Library } from '../abilities/index.ts';
import { TRAITS, abilitiesOf, meaningOf, reachOf } from './meaning.ts';
import { catalogOf } from '../state/game.ts';

/** By name. Tokens are among the cards. */
export interface Fingerprints {
  cards: Record<string, string>;
  keywords: Record<string, string>;
}

/** FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

const known = new WeakMap<Card, string>();

function ofCard(name: string, library: Library): string {
  const card = catalogOf(library).cards.get(name);
  if (!card) return '';
  const fingerprint =
    known.get(card) ??
    hashOf(TRAITS.map((trait) => meaningOf({ [trait]: card[trait] })).join() + abilitiesOf(card));
  known.set(card, fingerprint);
  return fingerprint;
}

const ofKeyword = (name: string, library: Library): string =>
  hashOf(meaningOf(catalogOf(library).keywords.get(name)));

/** Of the named cards, and of the tokens and keywords that they rely on. */
export function fingerprintsOf(names: string[], library: Library): Fingerprints {
  const { cards, keywords } = reachOf(names, library);
  return {
    cards: Object.fromEntries([...cards].sort().map((name) => [name, ofCard(name, library)])),
    keywords: Object.fromEntries([...keywords].sort().map((name) => [name, ofKeyword(name, library)])),
  };
}

/** What the library now lacks, and what it has otherwise. A keyword is named in brackets. */
export function changesSince(
  { cards, keywords }: Fingerprints,
  library: Library,
): { missing: string[]; changed: string[] } {
  const differing = Object.keys(cards).filter((name) => cards[name] !== ofCard(name, library));
  const isThere = (name: string): boolean => catalogOf(library).cards.has(name);
  return {
    missing: differing.filter((name) => !isThere(name)),
    changed: [
      ...differing.filter(isThere),
      ...Object.keys(keywords).flatMap((name) =>
        keywords[name] === ofKeyword(name, library) ? [] : `[${name}]`,
      ),
    ],
  };
}
