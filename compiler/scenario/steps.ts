/** Steps as the runner takes them: decks looked up, and the names of events checked. */
import type * as Syntax from '../../grammar/scenario/index.ts';
import { EVENT_WORDS } from '../../runtime/scenario/script/event-words.ts';
import type { EventQuery, Expectation, Step } from '../../runtime/scenario/script/scenario.ts';
import { deckNamed, unknownWord, type Context } from './context.ts';

function compileQuery(context: Context, query: Syntax.EventQuery): EventQuery[] {
  const type = EVENT_WORDS.find((word) => word.toLowerCase() === query.type.text.toLowerCase());
  if (type) return [{ ...query, type }];
  unknownWord(
    context,
    'unknown-event',
    `there is no event called "${query.type.text}"`,
    query.type,
    EVENT_WORDS,
  );
  return [];
}

function compileExpectation(context: Context, expectation: Syntax.Expectation): Expectation | undefined {
  if (expectation.kind === 'events') {
    return { ...expectation, queries: expectation.queries.flatMap((query) => compileQuery(context, query)) };
  }
  if (expectation.kind !== 'deck') return expectation;
  const deck = deckNamed(context, expectation.deck);
  return deck && { ...expectation, deck };
}

export function compileStep(context: Context, step: Syntax.Step): Step | undefined {
  if (step.kind !== 'expect') return step;
  const expectation = compileExpectation(context, step.expectation);
  return expectation && { kind: 'expect', expectation };
}
