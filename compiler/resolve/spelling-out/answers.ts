/** The two answers to one question, put side by side however they were joined. */
import type * as T from '../../../grammar/text/tree.ts';
import { opensWithContrary } from '../contraries.ts';
import { bareStep, rewritten } from '../rewriting.ts';
import { isSame, says, saysDeterminer, saysKind } from '../search.ts';

const isDenial = (condition: T.Condition): boolean =>
  condition.kind === 'contrary' || (condition.kind === 'not' && condition.condition.kind === 'did');

/** After "if they share a tag, draw 1", "if they don't" is about the sharing. */
function deniesState(condition: T.Condition, last: T.Step | undefined): boolean {
  if (condition.kind === 'contrary') return true;
  const asked = last?.clause.kind === 'if' ? last.clause : undefined;
  if (condition.kind !== 'not' || condition.condition.kind !== 'did' || !asked) return false;
  const { who } = condition.condition;
  const isOfYou = (node: T.AnyNode): boolean =>
    ('who' in node && node.who.kind === 'you') ||
    ((node.kind === 'ownedBy' || node.kind === 'controlledBy') && node.by.kind === 'you');
  const isState =
    ['is', 'has', 'fewer'].includes(asked.condition.kind) &&
    (who.kind === 'they' || says(asked.condition, isOfYou));
  return (
    isState &&
    asked.steps.every(
      ({ modal, actor, clause }) =>
        !modal && (who.kind === 'you' || !actor || actor.kind === 'you') && clause.kind !== 'payTo',
    )
  );
}

/** A fronted or closing "if" that denies the one before is its "otherwise". */
function asOtherwise(step: T.Step, before: T.Step | undefined): T.Step {
  const { clause } = step;
  const inner = before?.clause.kind === 'when' ? before.clause.steps.at(-1) : before;
  if (clause.kind === 'if' && deniesState(clause.condition, inner))
    return { ...step, clause: { kind: 'otherwise', steps: clause.steps, span: clause.span } };
  const test = step.modifiers.find((one) => one.kind === 'if');
  const isAsked =
    inner?.clause.kind === 'if' ? !step.joint : inner?.modifiers.some(({ kind }) => kind === 'if');
  if (!test || !isAsked || !deniesState(test.condition, inner)) return step;
  const steps = [{ ...step, modifiers: step.modifiers.filter((one) => one !== test) }];
  return { ...bareStep({ kind: 'otherwise', steps, span: step.span }), ...(step.joint && { joint: 'then' }) };
}

/** Two questions of one form about one subject, of which the second is not about what the first one's answer brings up. */
function areParallel(one: T.Condition, other: T.Condition, between: T.Step[]): boolean {
  if (one.kind === 'has' && other.kind === 'has')
    return isSame(one.who, other.who, 'span') && !saysKind(other, 'it', 'there', 'the');
  if (one.kind !== 'is' || other.kind !== 'is' || other.past) return false;
  return (
    isSame(one.subject, other.subject, 'span') &&
    !saysDeterminer(between, ['one', 'upTo', 'exactly']) &&
    !saysKind(other.qualifiers, 'name')
  );
}

/** In "if they do, draw 1, and if they don't, ...", the second "if" is no part of the first. */
function parted(step: T.Step): T.Step[] {
  const { clause } = step;
  const last = clause.kind === 'if' ? clause.steps.at(-1) : undefined;
  if (clause.kind !== 'if' || !last || clause.steps.length < 2) return [step];
  const first = { ...step, clause: { ...clause, steps: clause.steps.slice(0, -1) } };
  const asked = last.clause.kind === 'if' ? last.clause.condition : undefined;
  const isOffer = first.clause.steps.some(({ modal }) => modal);
  const answers =
    last.clause.kind === 'eitherWay' ||
    (last.comma === true &&
      asked !== undefined &&
      areParallel(clause.condition, asked, first.clause.steps)) ||
    (last.clause.kind === 'otherwise'
      ? !saysKind(first.clause.steps, 'if')
      : asked !== undefined &&
        (opensWithContrary([last], [step]) ||
          deniesState(asked, first) ||
          (!isOffer &&
            (clause.condition.kind === 'did'
              ? isDenial(asked)
              : isDenial(clause.condition) && asked.kind === 'did'))));
  return answers ? [first, { ...asOtherwise(last, first), joint: 'then' }] : [step];
}

/** What could not be done leaves nothing for "instead" to take back. */
function withoutInstead(step: T.Step): T.Step | undefined {
  const { actor, clause } = step;
  const bare = (one: T.Step): T.Step => ({
    ...one,
    modifiers: one.modifiers.filter(({ kind }) => kind !== 'instead'),
  });
  if (saysKind(actor, 'couldNot')) return bare(step);
  return clause.kind === 'if' &&
    clause.condition.kind === 'couldNot' &&
    clause.condition.count === undefined &&
    !saysKind(clause.steps, 'exactly')
    ? { ...step, clause: { ...clause, steps: clause.steps.map(bare) } }
    : undefined;
}

export const withAnswersAligned = (line: T.Line): T.Line =>
  rewritten(line, {
    step: withoutInstead,
    steps(steps) {
      const made = steps.flatMap((step, index) =>
        parted(step.joint && step.clause.kind === 'action' ? asOtherwise(step, steps[index - 1]) : step),
      );
      return made.some((step, index) => step !== steps[index]) ? made : undefined;
    },
    node: (node) =>
      'sentences' in node
        ? {
            ...node,
            sentences: node.sentences.map((steps, index, all) =>
              steps.map((step) =>
                steps.length === 1 || step.clause.kind === 'if'
                  ? asOtherwise(step, all[index - 1]?.at(-1))
                  : step,
              ),
            ),
          }
        : undefined,
  });
