/** Two "if"s that are the two sides of one question, as in "if I'm buffed, ... If I'm not buffed, ...". */
import type * as T from '../../grammar/text/tree.ts';
import { nodesIn } from './rewriting.ts';
import { isSame, says, saysKind } from './search.ts';

const isNone = (node: T.AnyNode): boolean =>
  node.kind === 'described' &&
  node.determiner.kind === 'bounded' &&
  node.determiner.bound.amount.kind === 'number' &&
  node.determiner.bound.amount.value === 0;

/** Whom or what a condition is about, and what it asks of them, whichever the answer. */
function topicOf(condition: T.Condition): unknown {
  if (condition.kind === 'not') return topicOf(condition.condition);
  const nouns = nodesIn(condition, (node) => node.kind === 'noun').map(({ noun }) => noun);
  if (condition.kind === 'is')
    return [condition.subject, saysKind(condition.qualifiers, 'place') ? 'where' : condition.qualifiers];
  if (condition.kind === 'has') return [condition.who, nouns];
  if (condition.kind !== 'happened' || condition.happening.kind !== 'deed') return undefined;
  return [condition.happening.subject, condition.happening.deeds.map(({ verbs }) => verbs), nouns];
}

const isDenial = (condition: T.Condition): boolean => (condition.kind === 'not') !== says(condition, isNone);

/** Whether a sentence opens with the contrary of the "if" that opens some steps. */
export function opensWithContrary(sentence: T.Step[] | undefined, steps: T.Step[]): boolean {
  const [one, other] = [steps[0]?.clause, sentence?.[0]?.clause];
  if (one?.kind !== 'if' || other?.kind !== 'if' || isDenial(one.condition) === isDenial(other.condition))
    return false;
  const topic = topicOf(one.condition);
  return topic !== undefined && isSame(topic, topicOf(other.condition), 'span');
}
