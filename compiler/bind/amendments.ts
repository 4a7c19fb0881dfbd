/** Sentences that alter an earlier instruction instead of adding one (158.2). */
import type * as T from '../../grammar/text/index.ts';
import type { Condition, Effect, Filter, Slot } from '../../runtime/abilities/index.ts';
import type { Binder, Mention } from './binder.ts';
import { bindAmount, bindResources } from './amounts.ts';
import { isLate, isSame, lateName, newId, newName, refuse, unsupported, within } from './binder.ts';
import { choiceOf } from './choices.ts';
import { bindCondition } from './conditions.ts';
import { Modifiers } from './modifiers.ts';
import { bindPlaces } from './places.ts';
import { namesBoundIn } from './rounds.ts';
import { asFilters } from './selectors.ts';
import { BASES, YOU, anyOf, both, bound, filtered, having, negate, union } from './shorthand.ts';
import { bindSteps } from './steps.ts';

/** The lists of effects in a script, innermost and latest first. */
function listsIn(effects: Effect[]): Effect[][] {
  const inner = effects.toReversed().flatMap((effect) => {
    if (effect.kind === 'if') return listsIn(effect.then);
    return effect.kind === 'may' || effect.kind === 'each' ? listsIn(effect.effects) : [];
  });
  return [...inner, effects];
}

const isPreparation = (effect: Effect): boolean => effect.kind === 'choose' || effect.kind === 'note';
const likeness = (effect: Effect): string => {
  if (effect.kind === 'if') return effect.then[0] ? likeness(effect.then[0]) : 'if';
  return 'action' in effect ? `${effect.kind} ${effect.action}` : effect.kind;
};

const objectOf = (effect: Effect): unknown =>
  effect.kind === 'move' || effect.kind === 'play'
    ? effect.what
    : 'on' in effect
      ? effect.on
      : 'to' in effect
        ? effect.to
        : undefined;

/** The instructions of the same kind: in the last sentence, or else before it. Failing that, a lone last one. */
function replacedBy(then: Effect[], lastSentence: Effect[], all: Effect[]): Effect[] {
  const replacements = then.filter((effect) => !isPreparation(effect));
  const alike = (list: Effect[]): Effect[] => {
    const found = list.filter((effect) => replacements.some((one) => likeness(one) === likeness(effect)));
    const same = found.filter((effect) =>
      replacements.some((one) => isSame(objectOf(one), objectOf(effect))),
    );
    return found.length > replacements.length && same.length ? same : found;
  };
  const onTheSame = lastSentence.filter(
    (effect) => objectOf(effect) && replacements.some((one) => isSame(objectOf(one), objectOf(effect))),
  );
  const actsOnTheSame = (effect: Effect): boolean =>
    objectOf(effect) !== undefined && replacements.some((one) => isSame(objectOf(one), objectOf(effect)));
  // "Deal 2 to a unit. Draw 1. If ..., kill it instead" is about what is done to the unit.
  const lone = [onTheSame, onTheSame.length === 0 ? all.filter(actsOnTheSame) : [], lastSentence].filter(
    (list) => list.length === 1,
  );
  // Several instructions may each replace one of a different sentence.
  const near = alike(lastSentence);
  const far = alike(all).filter((effect) => !near.some((one) => likeness(one) === likeness(effect)));
  return (
    [all.filter((effect) => near.includes(effect) || far.includes(effect)), ...lone].find(
      (list) => list.length,
    ) ?? []
  );
}

/** "Channel 2 instead" and "give it +4 [M] instead" change the number, and keep "exhausted" and "this turn". */
function inherit(effect: Effect, replaced: Effect[]): void {
  const old = replaced.find((one) => likeness(one) === likeness(effect));
  if (effect.kind === 'perform' && old?.kind === 'perform' && old.exhausted) effect.exhausted = true;
  if (effect.kind === 'token' && old?.kind === 'token' && effect.token === old.token) {
    if (old.enters) effect.enters ??= old.enters;
    if (old.to) effect.to ??= old.to;
  }
  if (
    effect.kind === 'apply' &&
    old?.kind === 'apply' &&
    effect.duration.kind === 'indefinite' &&
    old.duration.kind === 'turn'
  )
    effect.duration = old.duration;
}

/** Where each side of an "instead" has targets of its own, only those of the side that applies are chosen. */
function divideTargets(
  b: Binder,
  node: T.Node,
  since: number,
  condition: Condition,
  [then, otherwise]: [Effect[], Effect[]],
  made: Mention[],
): void {
  const slots = (b.writing.slots ?? []).map((slot, index) => ({ slot, isNew: index >= since }));
  const others = b.writing.effects.filter((effect) => !otherwise.includes(effect));
  const uses = (value: unknown, { name }: Slot): boolean =>
    JSON.stringify(value).includes(JSON.stringify(bound(name)));
  const fresh = slots.filter(({ isNew }) => isNew).map(({ slot }) => slot);
  const old = slots
    .map(({ slot }) => slot)
    .filter((slot) => uses(otherwise, slot) && !uses([then, others, condition, fresh], slot));
  if (fresh.length === 0) return;
  if (isLate(b, condition))
    unsupported(b, node, 'has a target of its own, which must be chosen before its condition can be known');
  for (const slot of [...fresh, ...old])
    if (slot.kind === 'target')
      slot.when = both(slot.when, fresh.includes(slot) ? condition : negate(condition));
  // A later "it" is whichever of them was chosen.
  const [only] = old;
  for (const one of only && old.length === 1 ? made : [])
    if (fresh.some((slot) => uses(one.selector, slot)))
      one.selector = union([one.selector, bound(only?.name ?? '')]);
}

/** Whether something reads a name that an instruction binds. */
function asksAbout(reader: unknown, effect: Effect): boolean {
  const written = JSON.stringify(reader) ?? '';
  return [...namesBoundIn(effect, new Set())].some((name) => written.includes(`"name":"${name}"`));
}

/** The instruction after which a replacement can stand: all that it reads is known, and nothing has missed the original. */
function placeFor(effects: Effect[], replaced: Effect[], reader: unknown): Effect | undefined {
  if (replaced.some((one) => one.kind === 'may' && !one.by && asksAbout(reader, one))) return undefined;
  const start = effects.findIndex((one) => replaced.includes(one) && !isPreparation(one));
  const end = effects.findLastIndex((one) => !replaced.includes(one) && asksAbout(reader, one));
  const passed = effects.slice(start, end + 1).filter((one) => !replaced.includes(one));
  return replaced.some((one) => asksAbout(passed, one)) ? undefined : effects[Math.max(start, end)];
}

/** "If ..., deal 4 instead" takes the place of an earlier instruction. */
export function applyInstead(
  b: Binder,
  node: T.Node,
  test: Condition | null,
  steps: T.Step[],
  written?: T.Condition,
): void {
  const { effects } = b.writing;
  const earlier = b.lastSentence.filter((effect) => effects.includes(effect) && !isPreparation(effect));
  const word = steps.flatMap((step) => step.modifiers).find(({ kind }) => kind === 'instead');
  if (earlier.length === 0)
    refuse(b, word, 'nothing-to-refer-to', '"instead" has no instruction before it to replace');
  // What is replaced does not happen, so its objects are where they were.
  for (const one of b.mentions)
    one.zones = one.namedIn?.length ? [...new Set([...one.namedIn, ...one.zones])] : [];
  const slots = b.writing.slots?.length ?? 0;
  const mentions = b.mentions.length;
  const then = within(b, { replacing: true }, () => bindSteps(b, steps));
  const made = b.mentions.slice(mentions);
  const condition = test ?? (written && bindCondition(b, written));
  const [offer] = then.length === 1 ? then.filter((one) => one.kind === 'may') : [];
  const otherwise = replacedBy(
    offer?.effects ?? then,
    earlier.filter((one) => one.kind !== 'may' || !asksAbout(condition, one)),
    effects,
  );
  const [first] = otherwise;
  if (!first || !condition || new Set(otherwise.map(likeness)).size < otherwise.length) {
    refuse(
      b,
      word,
      'ambiguous-reference',
      '"instead" could replace more than one instruction of the sentence before it',
      { label: 'give the replaced instruction a sentence of its own' },
    );
  }
  for (const one of offer?.effects ?? then) inherit(one, otherwise);
  divideTargets(b, node, slots, condition, [then, otherwise], made);
  const kept = effects.filter((one) => !otherwise.includes(one));
  // What was picked or offered only for the replaced instruction goes with it.
  const serves = (one: Effect): boolean =>
    (one.kind === 'choose' || (one.kind === 'may' && one.by !== undefined)) &&
    asksAbout(otherwise, one) &&
    !asksAbout(
      [
        condition,
        then.map((own) => (own.kind === 'choose' ? null : own)),
        kept.filter((other) => other !== one),
      ],
      one,
    );
  const replaced = effects.filter((one) => otherwise.includes(one) || serves(one));
  const at = placeFor(effects, replaced, [condition, then]);
  if (at === undefined)
    unsupported(
      b,
      word,
      'comes too late: the instruction that it would replace has been carried out by then',
    );
  if (offer) {
    const declined = negate({ kind: 'did', name: (offer.name ??= lateName(b, 'accepted')) });
    then.push({ id: newId(b, node), kind: 'if', condition: declined, then: replaced });
  }
  const effect: Effect = { id: newId(b, node), kind: 'if', condition, then, otherwise: replaced };
  const all = effects.flatMap((one) => [
    ...(replaced.includes(one) ? [] : [one]),
    ...(one === at ? [effect] : []),
  ]);
  effects.splice(0, effects.length, ...all);
  b.lastSentence = b.lastSentence.flatMap((old) =>
    old === first ? [effect] : replaced.includes(old) ? [] : [old],
  );
}

/** "If you paid the additional cost, choose any unit instead" changes what the last target may be. */
export function widenChoice(b: Binder, test: Condition, [step, ...rest]: T.Step[]): boolean {
  const slot = b.writing.slots?.at(-1);
  const action = step?.clause.kind === 'action' ? step.clause.action : undefined;
  if (action?.kind !== 'choose' || rest.length > 0 || slot?.kind !== 'target') return false;
  const other = choiceOf(b, action.what, {})?.choice;
  if (!other || JSON.stringify([other.min, other.max]) !== JSON.stringify([slot.min, slot.max]))
    return unsupported(b, action, 'must choose as many as it replaces');
  new Modifiers(b, step?.modifiers ?? []).take('instead');
  const when = (condition: Condition): Filter[] => [{ kind: 'where', name: newName(b, 'each'), condition }];
  slot.from = union([filtered(slot.from, when(negate(test))), filtered(other.from, when(test))]);
  return true;
}

function lastPlay(b: Binder): { list: Effect[]; play: Effect & { kind: 'play' } } | undefined {
  const latest = b.writing.effects.at(-1);
  for (const list of listsIn(b.writing.effects)) {
    const play = list.at(-1);
    if (play?.kind === 'play' && JSON.stringify(latest).includes(`"id":${play.id},`)) return { list, play };
  }
  return undefined;
}

/** "They enter ready", of what the instruction before plays. */
function amendEntering(b: Binder, step: T.Step, test: Condition | null): boolean {
  const { clause } = step;
  if (clause.kind !== 'statement' || (clause.subject?.kind !== 'it' && clause.subject?.kind !== 'they'))
    return false;
  const [only, ...more] = clause.predications;
  if (only?.predicate.kind !== 'enter') return false;
  const { state } = only.predicate;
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

/** After "play": "then recycle it" (390.3.a), "reduce its cost by", and "if it's a unit, play it here". */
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
    typeof clause.action.what === 'string' ||
    clause.action.what.kind !== 'it'
  )
    return false;
  const { action } = clause;
  const onChain =
    b.mentions.findLast((one) => !one.speaker && !one.plural && !one.weak)?.zones[0] === 'chain';
  if (
    action.kind === 'act' &&
    !test &&
    onChain &&
    step.modifiers.length === 0 &&
    (action.verbs[0] === 'recycle' || action.verbs[0] === 'banish')
  ) {
    play.terms = { ...play.terms, afterwards: action.verbs[0] };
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
