/** Sentences that open with "if": a plain condition, "if you do", or a wait for something to come. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Binder } from '../../resolve/context.ts';
import { amendPlay } from './amendments.ts';
import { applyInstead, widenChoice } from './instead.ts';
import { emit, lateName, newId, under, unsupported, within } from '../../resolve/context.ts';
import { forkOf, perhaps } from './branches.ts';
import { bindCondition } from '../things/conditions.ts';
import { bindDelayed, bindDelayedReplacement, onKilling, onSurviving } from './delayed.ts';
import { describe } from '../things/descriptions.ts';
import { asksOfEachOnes, forEachOnes, forPlayers } from './rounds.ts';
import { filtered } from '../../resolve/shorthand.ts';
import { isInstead, bindSteps } from './steps.ts';
import { says, saysKind } from '../../resolve/search.ts';
import { governed, whileOpen } from '../things/writing.ts';
import { isDefinite } from '../../resolve/nouns.ts';
import { recallTheirs } from '../things/outcomes.ts';
import { STATES } from '../things/participles.ts';

const isAfterDamage = (b: Binder): boolean =>
  b.done.findLast(({ verb }) => verb === 'deal' || verb === 'kill')?.verb === 'deal';

/** The units in "if this kills it", "if it dies" and "if two or more units die this way". */
function victimIn(b: Binder, { subject, deeds }: T.Happening & { kind: 'deed' }): T.Phrase | undefined {
  const [deed] = deeds;
  if (subject.kind === 'self') return deed?.verbs[0] === 'kill' ? deed.object : undefined;
  if (deeds.length > 1 || deed?.verbs.join() !== 'die' || !isAfterDamage(b)) return undefined;
  const [thisWay, ...others] = deed.modifiers;
  if (!thisWay) return isDefinite(subject) || subject.kind === 'part' ? subject : undefined;
  if (thisWay.kind !== 'thisWay' || others.length > 0) return undefined;
  b.understood.add(thisWay);
  return subject;
}

/** Damage kills only afterwards, so "if it's still on the board" is "if it survives". */
function isSurviving(
  b: Binder,
  { subject, qualifiers: [only, other], past }: T.Condition & { kind: 'is' },
): boolean {
  const isOnBoard =
    only?.kind === 'place' && only.place.kind === 'zone' && only.place.zone === 'board' && !other && !past;
  return (
    isOnBoard &&
    subject.kind === 'it' &&
    b.writing.slots !== null &&
    b.done.some(({ verb, script }) => verb === 'deal' && script === b.writing.late)
  );
}

export function bindIf(b: Binder, clause: T.Clause & { kind: 'if' }): void {
  const { condition, steps } = clause;
  const deed =
    condition.kind === 'happened' && condition.happening.kind === 'deed' ? condition.happening : undefined;
  const killing = deed && victimIn(b, deed);
  if (killing && isAfterDamage(b)) {
    onKilling(b, clause, killing, steps, 'once');
    if (killing.kind === 'part' && killing.determiner.kind !== 'one') return undefined;
    const [next] = b.following[0] ?? [];
    if (next?.clause.kind !== 'otherwise') return undefined;
    b.following.shift();
    return onSurviving(b, next, killing, next.clause.steps);
  }
  if (condition.kind === 'survives' && b.done.some(({ verb }) => verb === 'deal'))
    return onSurviving(b, clause, condition.subject, steps);
  if (condition.kind === 'is' && isSurviving(b, condition))
    return onSurviving(b, clause, condition.subject, steps);
  if (deed && isYetToCome(deed) && clause.lasting) return bindWhileItLasts(b, clause, deed);
  if (deed && isYetToCome(deed)) {
    return isInstead(steps)
      ? bindDelayedReplacement(b, { ...clause, kind: 'would', happening: deed, next: true })
      : bindDelayed(b, clause, [deed], true, steps);
  }
  // Nothing is done instead of itself, so this asks about the "may".
  if (questionIn(condition) && isInstead(steps) && b.lastOption?.script === b.writing.late)
    b.lastAttempt = b.lastOption.attempt;
  return answering(b, condition, steps, () => bindPlainIf(b, clause));
}

/** In "while it's stunned this turn", the last words say how long the whole lasts. */
function bindWhileItLasts(
  b: Binder,
  clause: T.Clause & { kind: 'if' },
  { subject, deeds: [deed] }: T.Happening & { kind: 'deed' },
): void {
  const [word, other] = deed?.modifiers ?? [];
  const adjective = deed?.passive && deed.verbs[0] && STATES[deed.verbs[0]];
  if (!adjective || word?.kind !== 'duration' || other)
    return unsupported(b, clause.condition, 'is a moment, and does not last: write "when"');
  b.understood.add(word);
  return under(b, { during: word.duration }, () =>
    bindPlainIf(b, {
      ...clause,
      condition: { kind: 'is', subject, qualifiers: [{ kind: 'adjective', adjective }] },
    }),
  );
}

/** Whether some words ask "did they?" or "didn't they?", and of whom. */
function questionIn(words: T.AnyNode): { who: string; isDenied: boolean } | undefined {
  let question: ReturnType<typeof questionIn>;
  says(words, (node) => {
    const asked = node.kind === 'not' && 'condition' in node ? node.condition : node;
    if (asked.kind === 'did' || asked.kind === 'anyoneDid')
      question = { who: 'who' in asked ? asked.who.kind : 'they', isDenied: asked !== node };
    return question !== undefined;
  });
  return question;
}

/** After "if you do, draw 1", "if you don't" is about the same attempt, and not about the draw. */
export function answering(b: Binder, words: T.AnyNode, steps: T.Step[], bindIt: () => void): void {
  const question = questionIn(words);
  if (!question) return bindIt();
  if (question.who !== 'you' && b.lastAttempt?.answer?.who !== question.who) recallTheirs(b);
  const { answer } = b.lastAttempt ?? {};
  if (answer?.who === question.who && (answer.isDenied !== question.isDenied || answer.to.among))
    b.lastAttempt = answer.to;
  const to = b.lastAttempt;
  bindIt();
  if (to && b.lastAttempt && b.lastAttempt !== to && !steps.some(({ modal }) => modal === 'may'))
    b.lastAttempt = { ...b.lastAttempt, answer: { to, ...question } };
  return undefined;
}

function bindPlainIf(b: Binder, clause: T.Clause & { kind: 'if' }): void {
  const { condition, steps } = clause;
  const among = b.lastAttempt?.among;
  const asked = condition.kind === 'not' ? condition.condition : condition;
  // "Each player may discard 1. If they do, they draw 1" goes round again.
  if (
    among &&
    (asked.kind === 'did' || asked.kind === 'couldNot') &&
    asked.who.kind === 'they' &&
    asked.who.taken !== 'both'
  ) {
    const such = describe(b, [{ kind: 'where', condition }], {}, ['player']).filters;
    return forPlayers(b, clause, filtered(among, such.slice(-1)));
  }
  if (among && asksOfEachOnes(b, condition)) return forEachOnes(b, clause, among);
  const references = b.references.length;
  const test = bindCondition(b, condition);
  if (isInstead(steps)) return widenChoice(b, test, steps) ? undefined : applyInstead(b, clause, test, steps);
  if (amendPlay(b, steps, test)) return undefined;
  const last = b.writing.effects.at(-1);
  // Where a countered spell goes is settled as it is countered.
  if (last?.kind === 'act' && last.action === 'counter' && saysKind(steps[0], 'counterTo')) {
    b.writing.effects.pop();
    last.name ??= lateName(b, 'done');
    const then = within(b, { effects: [{ ...last }] }, () => bindSteps(b, steps));
    return void emit(b, { id: newId(b, clause), kind: 'if', condition: test, then, otherwise: [last] });
  }
  const fork = forkOf(b, references);
  const then = perhaps(b, () =>
    within(b, { conditional: true, ...whileOpen(b, clause) }, () => bindSteps(b, steps)),
  );
  return governed(b, clause, test, then, fork);
}

/** "If it dies this turn" waits for it, where "if it died this turn" looks back. */
function isYetToCome({ deeds: [deed], perfect }: T.Happening & { kind: 'deed' }): boolean {
  const isPresent = !perfect && deed?.forms?.some((form) => form === 'base' || form === 'third') === true;
  return isPresent && deed.modifiers.some(({ kind }) => kind === 'duration');
}

/** Whether a condition is about what damage has done, which waits for the cleanup. */
export function awaitsDeath(b: Binder, condition: T.Condition): boolean {
  if (!b.done.some(({ verb, script }) => verb === 'deal' && script === b.writing.late)) return false;
  const deed =
    condition.kind === 'happened' && condition.happening.kind === 'deed' ? condition.happening : undefined;
  return condition.kind === 'survives' || (deed !== undefined && victimIn(b, deed) !== undefined);
}
