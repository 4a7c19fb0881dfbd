/** Words that stand away from what they belong to, put with it. */
import type * as T from '../../../grammar/text/tree.ts';
import { stray, type Binder } from '../context.ts';
import { bareStep, isDescribed, nodesIn, rewritten, withHoldersChanged } from '../rewriting.ts';
import { says, saysKind } from '../search.ts';
import { isEach } from '../spreads.ts';

function narrowed(phrase: T.Phrase, word: T.Qualifier): T.Phrase {
  if (phrase.kind === 'and' || phrase.kind === 'or')
    return { ...phrase, of: phrase.of.map((part) => narrowed(part, word)) };
  if (phrase.kind === 'cards' && word.kind === 'place') return { ...phrase, from: word.place };
  if (phrase.kind === 'cards' && word.kind === 'among')
    return { kind: 'part', determiner: phrase.determiner, of: word.by, span: phrase.span };
  const isOpen =
    phrase.kind === 'described' &&
    (phrase.determiner.kind !== 'the' || saysKind(phrase.qualifiers, 'extreme'));
  return isOpen ? { ...phrase, qualifiers: [...phrase.qualifiers, word] } : phrase;
}

/** "From your trash, return a spell and a gear": each object is narrowed, and a token goes there. */
function withQualifier(steps: T.Step[], word: T.Qualifier): T.Step[] {
  return rewritten(steps, {
    step(step) {
      const { clause } = step;
      if (clause.kind === 'statement' && clause.subject)
        return { ...step, clause: { ...clause, subject: narrowed(clause.subject, word) } };
      if (clause.kind !== 'action') return undefined;
      const { action } = clause;
      const done = (made: T.Action): T.Step => ({ ...step, clause: { ...clause, action: made } });
      if (action.kind === 'token')
        return word.kind === 'place' ? { ...step, modifiers: [...step.modifiers, word] } : undefined;
      if (action.kind === 'deal')
        return done({
          ...action,
          blows: action.blows.map((one) => ({ ...one, to: one.to && narrowed(one.to, word) })),
        });
      if (action.kind === 'give')
        return done({
          ...action,
          givings: action.givings.map((one) => ({ ...one, to: one.to && narrowed(one.to, word) })),
        });
      return 'what' in action && typeof action.what === 'object' && action.kind !== 'elided'
        ? done({ ...action, what: narrowed(action.what, word) })
        : undefined;
    },
  });
}

function unfronted(b: Binder, { qualifier, steps, span }: T.Clause & { kind: 'fronted' }): T.Step[] {
  const each = qualifier.kind === 'place' && isEach(qualifier.place) ? qualifier.place : undefined;
  const word: T.Qualifier = each
    ? { kind: 'place', preposition: 'at', place: { kind: 'there' }, span: qualifier.span }
    : qualifier;
  const inner = withQualifier(steps, word);
  if (
    !says(
      inner,
      (node) =>
        node === word || ('by' in word && node === word.by) || ('place' in word && node === word.place),
    )
  )
    stray(b, qualifier);
  return each
    ? [bareStep({ kind: 'forEach', amount: { kind: 'count', of: each }, steps: inner, span })]
    : inner;
}

function withModifier(b: Binder, { modifier, steps }: T.Clause & { kind: 'frontedModifier' }): T.Step[] {
  const [first, ...rest] = steps;
  if (!first || (modifier.kind === 'unlessDoes' && rest.length > 0)) return stray(b, modifier);
  const action = first.clause.kind === 'action' ? first.clause.action : undefined;
  if (modifier.kind !== 'place' || action?.kind !== 'deal')
    return [{ ...first, modifiers: [...first.modifiers, modifier] }, ...rest];
  if (action.blows.some(({ to }) => to)) stray(b, modifier);
  const blows = action.blows.map((blow): T.Blow => ({ ...blow, to: modifier.place, amountLast: true }));
  return [{ ...first, clause: { kind: 'action', action: { ...action, blows } } }, ...rest];
}

/** "The unit with the most Might at each battlefield" is found at each by itself, as if those words came first. */
function placeByPlace(step: T.Step): T.Step | undefined {
  const phrase =
    step.clause.kind === 'action'
      ? nodesIn(step.clause, isDescribed, ['qualifiers']).find(({ qualifiers }) =>
          qualifiers.some(({ kind }) => kind === 'extreme'),
        )
      : undefined;
  const qualifier = phrase?.qualifiers.find(
    (one) => one.kind === 'place' && isEach(one.place) && step.actor === undefined,
  );
  if (!phrase || !qualifier) return undefined;
  const inner = rewritten(step, {
    node: (node) =>
      node === phrase
        ? { ...phrase, qualifiers: phrase.qualifiers.filter((one) => one !== qualifier) }
        : undefined,
  });
  return { ...bareStep({ kind: 'fronted', qualifier, steps: [inner], span: step.span }), joint: step.joint };
}

export function withRolesInPlace(b: Binder, line: T.Line): T.Line {
  const inPlace = ({ clause, ...step }: T.Step): T.Step[] => {
    const made =
      clause.kind === 'fronted'
        ? unfronted(b, clause)
        : clause.kind === 'frontedModifier'
          ? withModifier(b, clause)
          : [{ ...step, clause }];
    return made.map((one, index) => (index === 0 && step.joint ? { ...one, joint: step.joint } : one));
  };
  const isFronted = ({ clause }: T.Step): boolean =>
    clause.kind === 'fronted' || clause.kind === 'frontedModifier';
  return rewritten(line, {
    step: placeByPlace,
    steps: (steps) => (steps.some(isFronted) ? steps.flatMap(inPlace) : undefined),
  });
}

/** 356.2: what is done "as you play me", and then changes what I cost, is an additional cost. */
export function withPricesNamed(line: T.Line): T.Line {
  if (line.kind !== 'paragraph') return line;
  const [[opening] = [], next, ...later] = line.sentences;
  const [step, ...others] = opening?.clause.kind === 'as' ? opening.clause.steps : [];
  if (
    opening?.clause.kind !== 'as' ||
    step?.clause.kind !== 'action' ||
    others.length > 0 ||
    !next ||
    !saysKind(next, 'cost')
  )
    return line;
  const clause: T.Clause = {
    kind: 'additionalCost',
    cost: [{ kind: 'action', action: step.clause.action }],
    span: step.span,
  };
  return {
    ...line,
    sentences: [
      [{ ...opening, clause: { ...opening.clause, steps: [{ ...step, clause }] } }],
      next,
      ...later,
    ],
  };
}

/** A closing "rounded up" is said of the one "half" before it. */
export function withHalvesRounded(line: T.Line): T.Line {
  const settled = <Holder extends { modifiers: T.Modifier[] }>(holder: Holder): Holder => {
    const word = holder.modifiers.find((one) => one.kind === 'rounded');
    const [half, other] = nodesIn(holder, (node) => node.kind === 'quotient');
    if (!word || !half || other) return holder;
    const rest = { ...holder, modifiers: holder.modifiers.filter((one) => one !== word) };
    const raised: T.Quantity = {
      ...half,
      of: { kind: 'sum', of: [half.of, { kind: 'number', value: half.by - 1 }] },
    };
    return word.up ? rewritten(rest, { node: (node) => (node === half ? raised : undefined) }) : rest;
  };
  return withHoldersChanged(line, settled);
}

/** 369.3: "when you play me, I enter ready" says how it enters, which is settled before any trigger. */
export function withEnteringForetold(line: T.Line): T.Line {
  return rewritten(line, {
    node(node) {
      if (node.kind !== 'when' || !('steps' in node)) return undefined;
      const [[happening, other], [step, more]] = [node.happenings, node.steps];
      const [deed] = happening?.kind === 'deed' && !other && !more ? happening.deeds : [];
      const isOwn =
        happening?.kind === 'deed' &&
        deed?.verbs.join() === 'play' &&
        (deed.passive ? happening.subject : deed.object)?.kind === 'self' &&
        saysKind(deed.modifiers, 'place');
      const enters =
        step?.clause.kind === 'statement' &&
        step.clause.subject?.kind === 'self' &&
        step.clause.predications.every(({ predicate }) => predicate.kind === 'enter');
      return isOwn && enters
        ? {
            kind: 'if',
            condition: { kind: 'happened', happening, span: happening.span },
            steps: node.steps,
            span: node.span,
          }
        : undefined;
    },
  });
}
