/** The English forms of a name. */
import pluralize from 'pluralize';

// A hard "ch", as in "Mechs" and "Techs".
pluralize.addPluralRule(/([^e]ech)$/i, '$1s');

/** "Wolves", "Clay Golems", "Eyes of Dawn". */
export function pluralOf(name: string): string {
  return name.replace(/\p{L}+(?= of |$)/iu, (noun) => pluralize.plural(noun));
}

/** By sound: "an Ember" and "an Heir", but "a Unicorn". */
export function articleFor(words: string): 'a' | 'an' {
  const vowel = /^(?!uni(?![mnd])|u[bkrst][aeiou]|eu|ewe|onc?e\b)[aeiou]|^(?:heir|hono|honest|hour)/i;
  return vowel.test(words.normalize('NFD')) ? 'an' : 'a';
}

export const singularOf = (name: string): string =>
  name.replace(/\p{L}+(?= of |$)/iu, (noun) => pluralize.singular(noun));
