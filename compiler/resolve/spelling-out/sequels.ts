/** A sentence that goes on about the subject of the statement before it, made to stand by itself. */
import type * as T from '../../../grammar/text/tree.ts';
import { bareStep, rewritten } from '../rewriting.ts';
import { copyWith, saysKind, saysNoun } from '../search.ts';
import { inNumber } from './elided-words.ts';

type Described = T.Phrase & { kind: 'described' };
type Statement = T.Clause & { kind: 'statement'; subject: Described };

const isStatement = (clause: T.Clause | undefined): clause is Statement =>
  clause?.kind === 'statement' && clause.subject?.kind === 'described';

const THIS_TURN: T.Modifier = { kind: 'duration', duration: { kind: 'turn' } };

function isItsPlay([waited]: T.Happening[]): boolean {
  if (waited?.kind !== 'deed') return false;
  const [deed] = waited.deeds;
  return (
    deed?.verbs.join() === 'play' &&
    deed.modifiers.length === 0 &&
    (deed.object ?? waited.subject).kind === 'it'
  );
}

const unawaited = (step: T.Step): T.Step => ({
  ...step,
  modifiers: step.modifiers.filter((one) => one.kind !== 'when' || !isItsPlay(one.happenings)),
});

/** After "the next unit you play this turn enters ready", "it" is a card that has yet to be played. */
function aboutNext(next: Described, step: T.Step): T.Step | undefined {
  const { clause, span } = step;
  const isPlay = clause.kind === 'when' && isItsPlay(clause.happenings);
  const asked =
    clause.kind === 'if' && clause.condition.kind === 'is' && clause.condition.subject.kind === 'it'
      ? clause.condition
      : undefined;
  const by = next.qualifiers.find((one) => one.kind === 'playedBy');
  if (!('steps' in clause) || !(isPlay || asked) || by?.kind !== 'playedBy' || !next.thisTurn)
    return undefined;
  const [{ clause: inner } = step, other] = clause.steps;
  if (asked && !other && inner.kind === 'statement' && inner.subject?.kind === 'it')
    return { ...step, clause: { ...inner, subject: { ...copyWith(next), provided: asked.qualifiers } } };
  const object: T.Phrase = {
    kind: 'described',
    determiner: { kind: 'one' },
    qualifiers: copyWith(next.qualifiers.filter((one) => one !== by)),
    span: next.span,
  };
  const happening: T.Happening = {
    kind: 'deed',
    subject: by.by,
    deeds: [{ verbs: ['play'], passive: false, object, modifiers: [THIS_TURN] }],
    span: next.span,
  };
  // The wait ends with that card, whatever the answer.
  const steps = asked
    ? [bareStep({ kind: 'have', steps: [rewritten(step, { step: unawaited })], span })]
    : clause.steps;
  return bareStep({ kind: 'when', happenings: [happening], next: true, steps, span });
}

/** In "your units have +1 [M]. Buffed ones have +2 [M] instead", the first is about all the others. */
function excepted(rule: Statement, exception: Statement): [T.Clause, T.Clause] | undefined {
  const words = exception.predications.flatMap(({ modifiers }) => modifiers);
  if (!words.some(({ kind }) => kind === 'instead') || saysKind(words, 'if')) return undefined;
  const { subject } = exception;
  const part: Described = saysNoun(subject, 'one')
    ? {
        ...rule.subject,
        qualifiers: [
          ...subject.qualifiers.filter((one) => !saysNoun(one, 'one')),
          ...copyWith(rule.subject.qualifiers).map((one) => inNumber(one, true)),
        ],
        span: subject.span,
      }
    : subject;
  const predications = exception.predications.map((one) => ({
    ...one,
    modifiers: one.modifiers.filter(({ kind }) => kind !== 'instead'),
  }));
  const qualifiers: T.Qualifier[] = [...rule.subject.qualifiers, { kind: 'otherThan', by: copyWith(part) }];
  return [
    { ...rule, subject: { ...rule.subject, qualifiers } },
    { ...exception, subject: part, predications },
  ];
}

function joined(sentences: T.Step[][]): T.Step[][] {
  const made = [...sentences];
  for (let index = 1; index < made.length; index++) {
    const [[before, more] = [], [step, other] = []] = [made[index - 1], made[index]];
    if (!before || !step || more || other || !isStatement(before.clause)) continue;
    const { subject } = before.clause;
    if (subject.determiner.kind === 'next') made[index] = [aboutNext(subject, step) ?? step];
    else if (isStatement(step.clause) && ['all', 'each', 'bare'].includes(subject.determiner.kind)) {
      const [first, second] = excepted(before.clause, step.clause) ?? [before.clause, step.clause];
      made.splice(index - 1, 2, [{ ...before, clause: first }], [{ ...step, clause: second }]);
    }
  }
  return made;
}

export const withSequelsJoined = (line: T.Line): T.Line =>
  rewritten(line, {
    node: (node) =>
      'sentences' in node && node.sentences.length > 1
        ? { ...node, sentences: joined(node.sentences) }
        : undefined,
  });
