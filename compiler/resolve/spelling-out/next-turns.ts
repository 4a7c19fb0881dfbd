/** "During their next turn" is "as their next turn begins, ... this turn", which uses no chain. */
import type * as T from '../../../grammar/text/tree.ts';
import { bareStep, nodesIn, rewritten } from '../rewriting.ts';

const isNextTurn = (one: T.AnyNode): one is T.Modifier & { kind: 'if'; condition: { kind: 'time' } } =>
  one.kind === 'if' &&
  one.condition.kind === 'time' &&
  one.condition.time.which === 'next' &&
  !one.condition.time.phase;

const THIS_TURN: T.Modifier = { kind: 'duration', duration: { kind: 'turn' } };

function delayed(step: T.Step): T.Step | undefined {
  const { clause } = step;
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
  const happening: T.Happening = { kind: 'time', time: { ...time, phase: 'awaken' }, span: word.span };
  const waiting = bareStep({
    kind: 'as',
    happening,
    next: true,
    steps: [bareStep(inner)],
    span: step.span,
  });
  return {
    ...step,
    clause: isSeveral
      ? { kind: 'forEach', amount: { kind: 'count', of: subject }, steps: [waiting], span: step.span }
      : waiting.clause,
  };
}

export const withNextTurnsAwaited = (line: T.Line): T.Line => rewritten(line, { step: delayed });
