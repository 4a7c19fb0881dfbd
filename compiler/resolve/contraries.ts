/** Two "if"s that are the two sides of one question, as in "if I'm buffed, ... If I'm not buffed, ...". */
import type * as T from '../../grammar/text/tree.ts';
import { nodesIn } from './rewriting.ts';
import { isSame, says, saysKind } from './search.ts';
import { marksOf } from './referents.ts';
import { overlap } from './context.ts';

export const isNone = (node: T.AnyNode): boolean =>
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
  const { subject, deeds } = condition.happening;
  return [subject.kind === 'described' ? marksOf(subject) : subject, deeds.map(({ verbs }) => verbs), nouns];
}

const isDenial = (condition: T.Condition): boolean => (condition.kind === 'not') !== says(condition, isNone);

const OPPOSITES = [
  ['friendly', 'enemy'],
  ['ready', 'exhausted'],
  ['attacking', 'defending'],
  ['unit', 'gear', 'spell'],
  ['<', '=', '>'],
  ['highest', 'lowest'],
  ['yours', 'theirs'],
];

/** The words by which a condition picks one of several cases. */
const casesOf = (qualifiers: T.Qualifier[]): string[] =>
  nodesIn(qualifiers, (node): node is T.AnyNode => Boolean(node), ['bound', 'place']).flatMap((node) => {
    if (node.kind === 'controlledBy') return node.by.kind === 'you' ? 'yours' : 'theirs';
    if (node.kind === 'stat' && 'bound' in node) return node.bound.compare;
    return node.kind === 'adjective'
      ? node.adjective
      : node.kind === 'noun'
        ? node.noun
        : node.kind === 'extreme'
          ? node.end
          : [];
  });

/** "If it's friendly" and "if it's an enemy" are two cases, of which the second could never follow on the first. */
function areExclusive(one: T.Condition, other: T.Condition): boolean {
  if (one.kind !== 'is' || other.kind !== 'is') return false;
  if (other.subject.kind !== 'it' && !isSame(one.subject, other.subject, 'span')) return false;
  const [these, those] = [casesOf(one.qualifiers), casesOf(other.qualifiers)];
  return OPPOSITES.some(
    (set) =>
      overlap(set, these) &&
      overlap(set, those) &&
      !set.some((word) => these.includes(word) && those.includes(word)),
  );
}

/** Whether a sentence opens with the contrary of the "if" that opens some steps. */
export function opensWithContrary(sentence: T.Step[] | undefined, steps: T.Step[]): boolean {
  const [one, other] = [steps[0]?.clause, sentence?.[0]?.clause];
  if (one?.kind !== 'if' || other?.kind !== 'if') return false;
  if (isDenial(one.condition) === isDenial(other.condition))
    return areExclusive(one.condition, other.condition);
  const topic = topicOf(one.condition);
  return topic !== undefined && isSame(topic, topicOf(other.condition), 'span');
}
