/** "During their next turn" is "as their next turn begins, ... this turn", which uses no chain. */
import type * as T from '../../../grammar/text/tree.ts';
import { bareStep, nodesIn, rewritten } from '../rewriting.ts';
import { isEach } from '../spreads.ts';
import { says } from '../search.ts';

const isNextTurn = (one: T.AnyNode): one is T.Modifier & { kind: 'if'; condition: { kind: 'time' } } =>
  one.kind === 'if' &&
  one.condition.kind === 'time' &&
  one.condition.time.which === 'next' &&
  !one.condition.time.phase;

const THIS_TURN: T.Modifier = { kind: 'duration', duration: { kind: 'turn' } };

/** "During their next turn, ..." is the same at either end of its sentence. */
function withTimeLast(clause: T.Clause): T.Clause {
  if (clause.kind !== 'if') return clause;
  const word: T.Modifier = { kind: 'if', condition: clause.condition, span: clause.condition.span };
  const [{ clause: inner } = { clause }, other] = clause.steps;
  if (!isNextTurn(word) || other || inner.kind !== 'statement') return clause;
  const predications = inner.predications.map((one, index, all) =>
    index < all.length - 1 ? one : { ...one, modifiers: [...one.modifiers, word] },
  );
  return { ...inner, predications };
}

function delayed(step: T.Step): T.Step | undefined {
  const clause = withTimeLast(step.clause);
  const [word] = clause.kind === 'statement' ? nodesIn(clause.predications, isNextTurn) : [];
  if (clause.kind !== 'statement' || !word) return undefined;
  const { time } = word.condition;
  const { subject } = clause;
  const isSeveral =
    time.whose?.kind === 'they' &&
    subject?.kind === 'described' &&
    ['each', 'all', 'bare'].includes(subject.determiner.kind);
  const inner = rewritten(
    { ...clause, subject: isSeveral ? ({ kind: 'they' } as const) : subject },
    { node: (node) => (node === word ? THIS_TURN : undefined) },
  );
  const each = isEach(time.whose) ? time.whose : isSeveral ? subject : undefined;
  const happening: T.Happening = {
    kind: 'time',
    time: { ...time, phase: 'awaken', ...(each && { whose: { kind: 'they' } }) },
    span: word.span,
  };
  const waiting = bareStep({
    kind: 'as',
    happening,
    next: true,
    steps: [bareStep(inner)],
    span: step.span,
  });
  return {
    ...step,
    clause: each
      ? { kind: 'forEach', amount: { kind: 'count', of: each }, steps: [waiting], span: step.span }
      : waiting.clause,
  };
}

/** In "they don't ready during their controllers' next Awaken Phase", each waits for its own. */
function eachOwnersTurn(step: T.Step): T.Step | undefined {
  const { clause, span } = step;
  const isTheirs = (whose: T.Phrase | undefined): boolean =>
    whose?.kind === 'possessed' && whose.by.kind === 'they';
  const waits = says(
    clause,
    (node) =>
      (node.kind === 'time' && node.time.which === 'next' && isTheirs(node.time.whose)) ||
      (node.kind === 'nextTurn' && isTheirs(node.of)),
  );
  const of = clause.kind === 'statement' ? clause.subject : null;
  if (
    !waits ||
    !of ||
    !(of.kind === 'they' || (of.kind === 'described' && ['each', 'all', 'bare'].includes(of.determiner.kind)))
  )
    return undefined;
  const inner = rewritten(clause, {
    node: (node) => (node === of || node.kind === 'they' ? { kind: 'it', span: node.span } : undefined),
  });
  return {
    ...step,
    clause: { kind: 'forEach', amount: { kind: 'count', of }, steps: [bareStep(inner)], span },
  };
}

export const withNextTurnsAwaited = (line: T.Line): T.Line =>
  rewritten(line, { step: (step) => delayed(step) ?? eachOwnersTurn(step) });
