import type { Word } from '../../grammar/scenario/index.ts';
import type { Span } from '../../grammar/span.ts';
import { namesInDeck, type Card, type Deck, type Library } from '../../runtime/abilities/index.ts';
import type { Problem } from '../model/contract.ts';
import { nearestWord, respelling } from '../model/spelling.ts';
import { cardIndexOf } from './card-index.ts';

/** What the passes over one scenario share. */
export interface Context {
  library: Library;
  decks: Deck[];
  /** The cards that the scenario makes up, by name. */
  blanks: Map<string, Card>;
  /** The names given to particular objects. */
  aliases: Set<string>;
  problems: Problem[];
  missingCards: Set<string>;
}

export function cardNamed(context: Context, name: string): Card | undefined {
  return context.blanks.get(name) ?? cardIndexOf(context.library).byName.get(name);
}

export function refuse(context: Context, span: Span, message: string): void {
  context.problems.push({ severity: 'error', code: 'invalid-scenario', message, span });
}

/** An error about a word that should have been one of the language's. */
export function unknownWord(
  context: Context,
  code: string,
  message: string,
  { text, span }: Word,
  known: readonly string[],
): void {
  const found = respelling(text, known);
  const label = found.fix && { label: `write ${found.fix}` };
  context.problems.push({ severity: 'error', code, message, span, ...label, ...found });
}

/** An error about a name. Another file may define it, so the nearest is certain only if just its capitals differ. */
export function unknownName(
  context: Context,
  code: string,
  message: string,
  word: Word,
  known: string[],
  write: (name: string) => string,
): void {
  const nearest = nearestWord(word.text, known);
  const isSame = new Set(known.filter((name) => name.toLowerCase() === word.text.toLowerCase())).size === 1;
  const suggestion = nearest === undefined ? {} : { label: `write ${write(nearest)}`, fix: write(nearest) };
  context.problems.push({
    severity: 'error',
    code,
    message,
    span: word.span,
    ...suggestion,
    ...(isSame && { certain: true }),
  });
}

export const quoted = (name: string): string => `"${name}"`;

export function deckNamed(context: Context, word: Word): Deck | undefined {
  const deck = context.decks.find(({ name }) => name === word.text);
  if (!deck) {
    const names = context.decks.map(({ name }) => name);
    unknownName(context, 'unknown-deck', `there is no deck named "${word.text}"`, word, names, quoted);
    return undefined;
  }
  const missing = [...new Set(namesInDeck(deck))].filter((name) => !cardNamed(context, name));
  if (missing.length === 0) return deck;
  for (const name of missing) context.missingCards.add(name);
  const message = `deck "${deck.name}" holds cards that are not known: ${missing.map(quoted).join(', ')}`;
  context.problems.push({ severity: 'error', code: 'unknown-card', message, span: word.span });
  return undefined;
}
