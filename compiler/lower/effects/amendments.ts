/** Sentences that alter an earlier instruction instead of adding one (158.2). */
import type * as T from '../../../grammar/text/tree.ts';
import type { Ability, Condition, Effect, PlayTerms } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { bindAmount, bindResources } from '../things/amounts.ts';
import { lateName, newId, refuse, unsupported } from '../../resolve/context.ts';
import { bindCondition } from '../things/conditions.ts';
import { bindPlaces } from '../things/places.ts';
import { asFilters } from '../things/selectors.ts';
import { BASES, YOU, anyOf, both, having, union } from '../../resolve/shorthand.ts';
import { holds, holdsKind, saysKind } from '../../resolve/search.ts';
import { bindStatementNow } from '../statics/lasting.ts';

/** The lists of effects in a script, innermost and latest first. */
function listsIn(effects: Effect[]): Effect[][] {
  const inner = effects.toReversed().flatMap((effect) => {
    if (effect.kind === 'if') return listsIn(effect.then);
    return effect.kind === 'may' || effect.kind === 'each' ? listsIn(effect.effects) : [];
  });
  return [...inner, effects];
}

function lastPlay(b: Binder): { list: Effect[]; play: Effect & { kind: 'play' } } | undefined {
  const latest = b.writing.effects.at(-1);
  for (const list of listsIn(b.writing.effects)) {
    const play = list.at(-1);
    if (play?.kind === 'play' && holds(latest, (part) => part === play)) return { list, play };
  }
  return undefined;
}

/** "It enters buffed" or "with a counter", of what the instruction before plays. That is done within the turn, so it needs no duration. */
function entersMarked(b: Binder, clause: T.Clause & { kind: 'statement' }): boolean {
  const isPlayed = b.lastSentence.some((one) => holdsKind(one, 'token', 'play'));
  if (!isPlayed || !saysKind(clause.subject, 'it', 'they', 'self') || saysKind(clause, 'duration'))
    return false;
  const turn: T.Modifier = { kind: 'duration', duration: { kind: 'turn' } };
  const predications = clause.predications.map((one) => ({ ...one, modifiers: [...one.modifiers, turn] }));
  bindStatementNow(b, { ...clause, predications });
  return true;
}

/** "They enter ready", of what the instruction before plays. */
function amendEntering(b: Binder, step: T.Step, test: Condition | null): boolean {
  const { clause } = step;
  if (clause.kind !== 'statement') return false;
  const [only, ...more] = clause.predications;
  if (only?.predicate.kind !== 'enter') return false;
  const { state, counters } = only.predicate;
  if (counters ?? (state && state !== 'ready' && state !== 'exhausted'))
    return !test && step.modifiers.length === 0 && entersMarked(b, clause);
  if (clause.subject?.kind !== 'it' && clause.subject?.kind !== 'they') return false;
  const { effects } = b.writing;
  const played = b.lastSentence.filter((one) => one.kind === 'token' || one.kind === 'play');
  const own = only.modifiers.find((modifier) => modifier.kind === 'if');
  const isPlain = more.length === 0 && only.modifiers.length === (own ? 1 : 0);
  if (played.length === 0 && effects.every(({ kind }) => kind !== 'token' && kind !== 'play')) return false;
  if (
    !isPlain ||
    (state !== 'ready' && state !== 'exhausted') ||
    !played.every((one) => effects.includes(one)) ||
    played.length === 0
  )
    return unsupported(
      b,
      clause,
      'must say only "ready" or "exhausted", straight after the sentence that plays it',
    );
  if (own) b.understood.add(own);
  const condition = both(test ?? undefined, own && bindCondition(b, own.condition));
  for (const effect of played) {
    // Later words mean whichever of the two is carried out.
    if (condition) effect.name ??= lateName(b, 'done');
    const amended: Effect =
      effect.kind === 'token'
        ? { ...effect, enters: state }
        : { ...effect, terms: { ...effect.terms, enters: state } };
    if (!condition) Object.assign(effect, amended);
    else
      effects.splice(effects.indexOf(effect), 1, {
        id: newId(b, step),
        kind: 'if',
        condition,
        then: [amended],
        otherwise: [effect],
      });
  }
  return true;
}

/** After "play": "then recycle it" (391.3.a), "reduce its cost by", and "if it's a unit, play it here". */
export function amendPlay(b: Binder, [step, ...rest]: T.Step[], test: Condition | null): boolean {
  if (step && rest.length === 0 && amendEntering(b, step, test)) return true;
  const found = step && rest.length === 0 ? lastPlay(b) : undefined;
  if (!step || !found) return false;
  const { list, play } = found;
  const { clause } = step;
  if (clause.kind === 'statement' && clause.subject?.kind === 'it' && !test) {
    const [only, ...more] = clause.predications;
    const [by] =
      only?.predicate.kind === 'cost' && only.predicate.direction === 'less' ? only.predicate.by : [];
    if (
      !by ||
      only?.predicate.kind !== 'cost' ||
      more.length ||
      only.modifiers.length ||
      only.predicate.by.length > 1
    )
      return false;
    const { times } = only.predicate;
    play.terms = {
      ...play.terms,
      discount: { resources: bindResources(by), ...(times && { times: bindAmount(b, times) }) },
    };
    return true;
  }
  if (
    clause.kind !== 'action' ||
    !('what' in clause.action) ||
    typeof clause.action.what !== 'object' ||
    (clause.action.what.kind !== 'it' && (clause.action.what.kind !== 'self' || play.what.kind !== 'self'))
  )
    return false;
  const { action } = clause;
  const onChain =
    saysKind(step.modifiers, 'afterwards') ||
    (play.what.kind === 'self'
      ? b.speaker.includes('spell')
      : b.mentions.findLast((one) => !one.speaker && !one.plural && !one.weak)?.zones[0] === 'chain');
  if (
    action.kind === 'act' &&
    !test &&
    onChain &&
    saysOnlyWhen(b, step) &&
    (action.verbs[0] === 'recycle' || action.verbs[0] === 'banish')
  ) {
    play.terms = { ...play.terms, ...leaving(action.verbs[0], step) };
    return true;
  }
  const [place, ...others] = step.modifiers;
  if (action.kind !== 'play' || !test || place?.kind !== 'place' || others.length > 0) return false;
  const usual = union([BASES, { kind: 'locations', filters: [having('controller', YOU)] }]);
  b.understood.add(place);
  const to = bindPlaces(b, place.place);
  const then: Effect = {
    ...play,
    id: newId(b, step),
    to: step.modal === 'may' ? union([play.to ?? usual, to]) : to,
  };
  list.splice(list.indexOf(play), 1, {
    id: newId(b, step),
    kind: 'if',
    condition: test,
    then: [then],
    otherwise: [play],
  });
  return true;
}

/** "Spend this Energy only to play spells" limits what was just added. */
export function bindSpendingLimit(b: Binder, clause: T.Clause & { kind: 'spendOnly' }): void {
  const all = (effects: Effect[]): Effect[] =>
    effects.flatMap((effect) =>
      effect.kind === 'if' ? all([...effect.then, ...(effect.otherwise ?? [])]) : [effect],
    );
  const additions = all(b.writing.effects).filter((effect) => effect.kind === 'add');
  if (additions.length === 0)
    refuse(b, clause, 'nothing-to-refer-to', 'nothing has been added for this to limit');
  const on = clause.on && anyOf(clause.on.map((what) => asFilters(b, what, {}, { played: true }).filters));
  for (const addition of additions)
    addition.only = { ...(on && { on }), ...(clause.when && { when: bindCondition(b, clause.when) }) };
}

/** 391.3.a: "Then banish it", after a permission to play a card. */
export function amendPermission(b: Binder, [first, ...rest]: T.Step[], last: Ability | undefined): boolean {
  if (first?.clause.kind === 'if' && first.clause.condition.kind === 'did' && rest.length === 0)
    return amendPermission(b, first.clause.steps, last);
  const action =
    first?.clause.kind === 'action' && rest.length === 0 && !first.modal && saysOnlyWhen(b, first)
      ? first.clause.action
      : undefined;
  const [verb] = action?.kind === 'act' && action.what.kind === 'it' ? action.verbs : [];
  if (
    (verb !== 'banish' && verb !== 'recycle') ||
    last?.kind !== 'passive' ||
    last.effect.kind !== 'playFrom'
  )
    return false;
  Object.assign(last.effect.permission, leaving(verb, first));
  return true;
}

const leaving = (afterwards: 'banish' | 'recycle', step: T.Step | undefined): PlayTerms => ({
  afterwards,
  ...(step?.modifiers.some((one) => one.kind === 'afterwards' && one.isResolved) && { onlyResolved: true }),
});

function saysOnlyWhen(b: Binder, { modifiers }: T.Step): boolean {
  if (modifiers.some(({ kind }) => kind !== 'afterwards')) return false;
  for (const word of modifiers) b.understood.add(word);
  return true;
}
