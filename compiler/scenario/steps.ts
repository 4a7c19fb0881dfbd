/** Steps as the runner takes them: decks looked up, and the names of events checked. */
import type * as Syntax from '../../grammar/scenario/index.ts';
import type { EventType, Library } from '../../runtime/abilities/index.ts';
import { EVENT_WORDS } from '../../runtime/scenario/script/event-words.ts';
import type { EventQuery, Expectation, Scenario, Step } from '../../runtime/scenario/script/scenario.ts';
import { deckNamed, refuse, unknownWord, type Context } from './context.ts';

export const verbsOf = ({ keywords }: Library): string[] =>
  keywords.filter(({ sort }) => sort === 'verb').map(({ name }) => name);

const COUNTER_EVENTS = new Map<string, EventType>([
  ['put', 'addCounters'],
  ['gain', 'addCounters'],
  ['remove', 'removeCounters'],
  ['lose', 'removeCounters'],
  ['spend', 'spendCounters'],
]);

function compileQuery(context: Context, query: Syntax.EventQuery): EventQuery[] {
  const written = query.type.text.toLowerCase();
  const ofCounters = COUNTER_EVENTS.get(written);
  if (query.word !== undefined) {
    if (ofCounters) return [{ ...query, type: ofCounters }];
    refuse(
      context,
      query.type.span,
      `the events of ${query.word} are ${[...COUNTER_EVENTS.keys()].join(', ')}`,
    );
    return [];
  }
  const verbs = verbsOf(context.library);
  const verb = verbs.find((word) => word.toLowerCase() === written);
  if (verb) return [{ ...query, type: 'verb', word: verb }];
  const type = EVENT_WORDS.find((word) => word.toLowerCase() === written);
  if (type) return [{ ...query, type }];
  if (ofCounters) {
    refuse(context, query.type.span, `"${written}" needs the name of a counter, status or resource after it`);
    return [];
  }
  unknownWord(context, 'unknown-event', `there is no event called "${query.type.text}"`, query.type, [
    ...EVENT_WORDS,
    ...verbs,
  ]);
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

/** The game asks what pays a cost before it asks for targets, so a line of "pays with" joins the action before it. */
export function joinPayments(steps: Scenario['steps']): Scenario['steps'] {
  const joined: Scenario['steps'] = [];
  for (const step of steps) {
    const last = joined.at(-1);
    if (
      step.kind === 'act' &&
      last?.kind === 'act' &&
      step.act.player === last.act.player &&
      step.act.deed.kind === 'answer' &&
      step.act.replies.some((reply) => reply.kind === 'thing' && reply.cost)
    ) {
      const act = { ...last.act, replies: [...last.act.replies, ...step.act.replies] };
      joined.splice(-1, 1, { kind: 'act', act, span: { start: last.span.start, end: step.span.end } });
    } else joined.push(step);
  }
  return joined;
}
