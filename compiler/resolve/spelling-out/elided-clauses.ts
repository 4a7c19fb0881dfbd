/** Verbs and conditions that a clause leaves to be understood, filled in from the clause before it. */
import type * as T from '../../../grammar/text/tree.ts';
import { refuse, unsupported, wordsOf, type Binder } from '../context.ts';
import { bareStep, rewritten } from '../rewriting.ts';
import { copyWith, saysDeterminer, saysKind } from '../search.ts';
import { isEach } from '../spreads.ts';
import { isNone } from '../contraries.ts';
import { isDefinite } from '../nouns.ts';

type Elided = T.Action & { kind: 'elided' };

function doneAgain(b: Binder, action: T.Action, words: Elided): T.Action {
  const { what, to, gifts, span } = words;
  if (gifts) {
    const [only, other] = action.kind === 'give' ? action.givings : [];
    const isOne = only?.to?.kind === 'described' && only.to.determiner.kind === 'one';
    if (!only?.to || other || !(isOne || isDefinite(only.to)))
      return unsupported(b, words, 'cannot share the verb before it: give it a verb of its own');
    return {
      kind: 'give',
      givings: [
        {
          to: isOne ? { kind: 'it' } : only.to,
          gifts,
          modifiers: only.modifiers.filter(({ kind }) => kind === 'duration'),
        },
      ],
      span,
    };
  }
  const { amount } = words;
  if (amount && action.kind === 'count') return { ...action, amount, span };
  if (amount && action.kind === 'deal') return { ...action, blows: [{ amount, more: true }], span };
  if (amount && !(amount.kind === 'number' && amount.value === 1))
    return unsupported(b, words, 'cannot share the verb before it: give it a verb of its own');
  if (!what) return { ...action, span };
  if (action.kind === 'put') return { ...action, what, to: to ?? action.to, span };
  if (action.kind === 'move' || action.kind === 'play' || (action.kind === 'act' && !to))
    return { ...action, what, span };
  if (action.kind === 'give' && !to)
    return { ...action, givings: action.givings.slice(-1).map((one) => ({ ...one, to: what })), span };
  if (action.kind === 'deal' && !to)
    return { ...action, blows: action.blows.slice(-1).map((one) => ({ ...one, to: what })), span };
  if (action.kind === 'attach' && to) return { ...action, what, to, span };
  return unsupported(b, words, 'cannot share the verb before it: give it a verb of its own');
}

/** What one player does with "your units", another does with their own. */
const asTheirs = (action: T.Action): T.Action =>
  rewritten(action, { node: ({ kind }) => (kind === 'you' ? { kind: 'they' } : undefined) });

function filledStep(b: Binder, step: T.Step, words: Elided, last: T.Step | undefined): T.Step {
  if (last?.clause.kind !== 'action')
    refuse(
      b,
      step,
      'nothing-to-refer-to',
      `"${wordsOf(b, step)}" has no instruction before it to take its verb from`,
      { label: 'write the verb' },
    );
  const model = copyWith(last.clause.action);
  const action = doneAgain(
    b,
    words.same && step.actor && step.actor.kind !== 'you' ? asTheirs(model) : model,
    { ...words, span: step.span },
  );
  const isMoved = words.to && (action.kind === 'move' || action.kind === 'play');
  const place: T.Modifier[] =
    words.to && isMoved ? [{ kind: 'place', preposition: 'to', place: words.to }] : [];
  const own = step.modifiers.filter(
    ({ kind }) => !(words.gifts && kind === 'duration' && saysKind(action, 'duration')),
  );
  const kept = copyWith(last.modifiers).filter(
    ({ kind }) => kind !== 'if' && kind !== 'when' && kind !== 'instead' && (kind !== 'place' || !words.to),
  );
  // Its own condition is not that of the instruction which it repeats.
  const joint = step.joint && saysKind(step.modifiers, 'if') ? 'then' : step.joint;
  return {
    ...step,
    ...(joint && { joint }),
    form: step.actor ? step.form : last.form,
    clause: { ...step.clause, kind: 'action', action },
    modifiers: [...place, ...kept, ...own],
  };
}

/** In "it deals 2 to a unit and can't move this turn", the second verb has the subject of the first. */
function subjectOf(b: Binder, step: T.Step, last: T.Step | undefined): T.Phrase {
  const action = last?.clause.kind === 'action' ? last.clause.action : undefined;
  const subject = last?.actor ?? (action?.kind === 'deal' ? action.source : undefined);
  if (!subject)
    return refuse(b, step, 'missing-word', `"${wordsOf(b, step)}" does not say of what`, {
      label: 'add "it" or "they"',
      misfit: true,
    });
  if (subject.kind === 'self' || subject.kind === 'you') return subject;
  return { kind: last?.actor ? 'they' : 'it', span: subject.span };
}

const testOf = ({ modifiers }: T.Step): (T.Modifier & { kind: 'if' }) | undefined =>
  modifiers.find((one) => one.kind === 'if');

/** "Ready it if it's yours, or exhaust it if it isn't" leaves nobody a choice. */
function asBranches({ clause, ...step }: T.Step): T.Step[] | undefined {
  const [first, second, ...more] = clause.kind === 'either' ? clause.options : [];
  const test = second && testOf(second);
  if (!first || !testOf(first) || !test || more.length > 0) return undefined;
  const other =
    test.condition.kind === 'contrary'
      ? { ...second, modifiers: second.modifiers.filter((one) => one !== test) }
      : second;
  return [
    { ...step, ...first },
    { ...bareStep({ kind: 'otherwise', steps: [other], span: second.span }), joint: 'then' },
  ];
}

export function withClausesFilled(b: Binder, line: T.Line): T.Line {
  let run: T.Step[] = [];
  let asked: Asked | undefined;
  let count = 0;
  return rewritten(line, {
    step(step) {
      const { clause } = step;
      if (clause.kind === 'statement' && clause.subject?.kind === 'subject')
        return { ...step, clause: { ...clause, subject: subjectOf(b, step, run.at(-1)) } };
      if (clause.kind !== 'action') return undefined;
      const { action } = clause;
      // "The same" is all that "and" has joined.
      if (
        action.kind === 'elided' &&
        action.same &&
        !action.again &&
        run.length > 1 &&
        step.modifiers.length === 0
      ) {
        const steps = run.map((one) => {
          const { actor: _actor, modal: _modal, ...again } = filledStep(b, step, action, one);
          return { ...again, joint: 'and' as const };
        });
        return { ...step, clause: { kind: 'have', steps, span: step.span } };
      }
      if (
        action.kind === 'elided' &&
        action.again &&
        (count > 1 || saysDeterminer(run.at(-1), ['one', 'exactly', 'upTo', 'anyNumber']))
      )
        unsupported(
          b,
          step,
          'could repeat more or less of what comes before it, with the same choices or new ones: write the instruction out',
        );
      count++;
      if (action.kind === 'elided' && action.again) {
        const once = filledStep(b, { ...step, modifiers: [] }, action, run.at(-1));
        return { ...step, clause: { kind: 'have', steps: [once], span: step.span } };
      }
      const filled = action.kind === 'elided' ? filledStep(b, step, action, run.at(-1)) : step;
      run = step.joint === 'and' && !step.actor ? [...run, filled] : [filled];
      return filled;
    },
    steps: (steps) =>
      steps.some(asBranches) ? steps.flatMap((step) => asBranches(step) ?? [step]) : undefined,
    node(node) {
      if (node.kind === 'if' && 'steps' in node)
        return (asked = asked ? { ...node, condition: conditionFilled(node.condition, asked) } : node);
      return undefined;
    },
  });
}

type Asked = T.Clause & { kind: 'if' };

const NOBODY: T.Phrase = {
  kind: 'described',
  determiner: { kind: 'bounded', bound: { compare: '=', amount: { kind: 'number', value: 0 } } },
  qualifiers: [{ kind: 'noun', noun: 'player', plural: false }],
};

/** After "if you control it", "if an opponent does" asks the same of them. */
function conditionFilled(condition: T.Condition, { condition: last, steps }: Asked): T.Condition {
  // After "if there's a unit among them", "if there's a spell" looks in the same place.
  if (
    condition.kind === 'exists' &&
    last.kind === 'exists' &&
    condition.what.kind === 'described' &&
    last.what.kind === 'described' &&
    !saysKind(condition.what.qualifiers, 'place', 'among', 'affected', 'controlledBy')
  ) {
    const where = last.what.qualifiers.filter(
      (one) =>
        one.kind === 'among' ||
        (one.kind === 'place' && one.place.kind === 'zone' && one.place.zone !== 'base'),
    );
    return {
      ...condition,
      what: { ...condition.what, qualifiers: [...condition.what.qualifiers, ...copyWith(where)] },
    };
  }
  if (condition.kind === 'likewise') {
    const { subject, compare } = condition;
    const [compared, more] = last.kind === 'is' ? copyWith(last.qualifiers) : [];
    return compare && compared?.kind === 'stat' && !more
      ? { kind: 'is', subject, qualifiers: [{ ...compared, bound: { ...compared.bound, compare } }] }
      : condition;
  }
  const who =
    condition.kind === 'did'
      ? condition.who
      : condition.kind === 'not' && condition.condition.kind === 'anyoneDid'
        ? NOBODY
        : undefined;
  if (who?.kind !== 'described' || who.determiner.kind === 'the' || steps.some(({ modal }) => modal))
    return condition;
  // After "you control no gear", "does" means "controls gear".
  if (last.kind === 'has') {
    const what = copyWith(last.what);
    return {
      kind: 'has',
      who,
      what: what.kind === 'described' && isNone(what) ? { ...what, determiner: { kind: 'one' } } : what,
    };
  }
  const [only] = last.kind === 'is' ? last.qualifiers : [];
  return last.kind === 'is' && only?.kind === 'controlledBy'
    ? { ...copyWith(last), qualifiers: [{ ...only, by: who }] }
    : condition;
}

/** In "it gets [Tank] this turn and deals 2 to a unit", it is the same unit that deals the damage. */
export function withDealersNamed(line: T.Line): T.Line {
  const named = (step: T.Step, before: T.Step | undefined): T.Step => {
    const { clause } = step;
    const subject = before?.clause.kind === 'statement' ? before.clause.subject : undefined;
    const agrees =
      subject?.kind === 'self' && subject.word === 'me' ? step.joint === 'and' : step.form === 'third';
    if (
      !subject ||
      !agrees ||
      step.actor ||
      clause.kind !== 'action' ||
      clause.action.kind !== 'deal' ||
      clause.action.source
    )
      return step;
    const source: T.Phrase =
      subject.kind === 'self'
        ? subject
        : isEach(subject)
          ? { kind: 'they', taken: 'each', span: subject.span }
          : { kind: 'it', span: subject.span };
    return { ...step, clause: { ...clause, action: { ...clause.action, source } } };
  };
  return rewritten(line, {
    steps: (steps) =>
      steps.length > 1 ? steps.map((step, index) => named(step, steps[index - 1])) : undefined,
  });
}
