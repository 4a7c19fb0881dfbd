/** The counters, statuses and resources that a scenario sets up or expects. */
import type { Counters, Word } from '../../grammar/scenario/index.ts';
import type { Span } from '../../grammar/span.ts';
import type { KeywordDefinition, Library } from '../../runtime/abilities/index.ts';
import { refuse, unknownName, type Context } from './context.ts';

export const counterWords = ({ keywords }: Library): KeywordDefinition[] =>
  keywords.filter(({ sort }) => sort === 'counter' || sort === 'status' || sort === 'resource');

export function checkCounterName(context: Context, word: Word): void {
  const names = counterWords(context.library).map(({ name }) => name);
  if (names.includes(word.text)) return;
  const message = `there is no counter, status or resource called ${word.text}`;
  unknownName(context, 'unknown-name', message, word, names, (name) => name);
}

/** What an object or a player starts with. */
export function countersOf(
  context: Context,
  listed: (Counters & { span: Span })[],
  bearer: 'object' | 'player',
): Record<string, number> {
  const counts = new Map<string, number>();
  for (const { word, value = 1, span } of listed) {
    const sort = counterWords(context.library).find(({ name }) => name === word)?.sort;
    if (counts.has(word)) refuse(context, span, `${word} is set up already`);
    else if (sort === 'status' && value > 1)
      refuse(context, span, `${word} is a status, which is had once or not at all: leave out the number`);
    else if (sort === 'resource' && bearer === 'object')
      refuse(context, span, `${word} is a player's resource: write "P1 has ${value} ${word}"`);
    counts.set(word, value);
  }
  return Object.fromEntries(counts);
}
