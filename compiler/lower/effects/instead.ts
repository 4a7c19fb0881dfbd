/** "If ..., deal 4 instead": an instruction that takes the place of an earlier one (158.2). */
import type * as T from '../../../grammar/text/tree.ts';
import type { Condition, Effect, Filter, Slot } from '../../../runtime/abilities/index.ts';
import type { Attempt, Binder, Mention } from '../../resolve/context.ts';
import {
  emit,
  isLate,
  lateName,
  newId,
  newName,
  refuse,
  unsupported,
  within,
} from '../../resolve/context.ts';
import { choiceOf } from '../things/choices.ts';
import { bindCondition } from '../things/conditions.ts';
import { Modifiers } from '../things/modifiers.ts';
import { coreOf, likeness, shareOutcomes, sitesReplaced } from './replaced.ts';
import { namesBoundIn } from './rounds.ts';
import { both, bound, filtered, fixed, isPreparation, negate, union } from '../../resolve/shorthand.ts';
import { bindSteps } from './steps.ts';
import { holds, holdsKind, holdsPart, isSame, reads, says } from '../../resolve/search.ts';
import type { Site } from './replaced.ts';

/** "Channel 2 instead" and "give it +4 [M] instead" change the number, and keep "exhausted" and "this turn". */
function inherit(b: Binder, effect: Effect, replaced: Effect[], steps: T.Step[]): void {
  const old = replaced.map(coreOf).find((one) => likeness(one) === likeness(effect));
  // With the same number, or with "ready", it is "exhausted" that is changed.
  if (
    effect.kind === 'perform' &&
    old?.kind === 'perform' &&
    old.exhausted &&
    !isSame(effect.amount, old.amount)
  ) {
    if (!says(steps, (node) => node.kind === 'enters' && node.state === 'ready')) effect.exhausted = true;
  }
  const typesOf = (token: string): unknown => b.vocabulary.tokens.get(token)?.types;
  if (effect.kind === 'token' && old?.kind === 'token' && isSame(typesOf(effect.token), typesOf(old.token))) {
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
  since: number,
  condition: Condition,
  [then, otherwise]: [Effect[], Effect[]],
  made: Mention[],
): void {
  const slots = (b.writing.slots ?? []).map((slot, index) => ({ slot, isNew: index >= since }));
  const others = b.writing.effects.filter((effect) => !otherwise.includes(effect));
  const uses = (value: unknown, { name }: Slot): boolean => holdsPart(value, bound(name));
  const fresh = slots.filter(({ isNew }) => isNew).map(({ slot }) => slot);
  const old = slots
    .map(({ slot }) => slot)
    .filter((slot) => uses(otherwise, slot) && !uses([then, others, condition, fresh], slot));
  // 355.5: where it is not yet known which side will apply, the targets of both are chosen.
  if (fresh.length === 0 || isLate(b, condition)) return;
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
export function asksAbout(reader: unknown, effect: Effect): boolean {
  const names = namesBoundIn(effect, new Set());
  return reads(reader, (name) => names.has(name));
}

/** The instruction after which a replacement can stand: all that it reads is known, and nothing has missed the original. */
function placeFor(effects: Effect[], replaced: Effect[], reader: unknown): Effect | undefined {
  if (replaced.some((one) => one.kind === 'may' && !one.by && asksAbout(reader, one))) return undefined;
  const start = effects.findIndex((one) => replaced.includes(one) && !isPreparation(one));
  const end = effects.findLastIndex((one) => !replaced.includes(one) && asksAbout(reader, one));
  const passed = effects.slice(start, end + 1).filter((one) => !replaced.includes(one));
  return replaced.some((one) => asksAbout(passed, one)) ? undefined : effects[Math.max(start, end)];
}

/** A shortened instruction cannot raise the number of targets that were chosen for the first. */
function checkWhole(b: Binder, word: T.Node | undefined, then: Effect[], otherwise: Effect[]): void {
  const targets = (b.writing.slots ?? []).filter((slot) => slot.kind === 'target');
  const exceeds = (one: Effect): boolean =>
    one.kind === 'choose' &&
    targets.some(
      ({ name, max }) =>
        isSame(one.choice.from, bound(name)) &&
        max?.kind === 'fixed' &&
        one.choice.max?.kind === 'fixed' &&
        one.choice.max.value > max.value,
    );
  const isShared = (one: Effect): boolean => one.kind === 'deal' && one.split === true;
  if (
    then.some(exceeds) ||
    (otherwise.some(isShared) && then.some((one) => one.kind === 'deal' && !one.split))
  )
    unsupported(b, word, 'changes how many targets there are, so it must name them again');
}

/** "If you can't" and "that much" are about whichever version was carried out. */
function joinAttempts(b: Binder, condition: Condition, old: Attempt | null, versions: Effect[]): void {
  const made = b.lastAttempt;
  const verbs = new Set(versions.map(likeness));
  if (verbs.has('deal')) b.lastAmount = null;
  // Damage kills later than killing does, so "if this kills it" cannot wait for both.
  if (verbs.has('deal') && verbs.has('act kill'))
    b.done = b.done.filter(({ verb }) => verb !== 'deal' && verb !== 'kill');
  if (!made || !old || made === old) return;
  const either = (one: Condition, other: Condition): Condition =>
    isSame(one, other)
      ? one
      : {
          kind: 'or',
          of: [
            { kind: 'and', of: [condition, one] },
            { kind: 'and', of: [negate(condition), other] },
          ],
        };
  const short = ({ shortOf, did }: Attempt, count: number | undefined): Condition =>
    shortOf?.(count) ?? negate(did());
  b.lastAttempt = {
    ...made,
    did: (): Condition => either(made.did(), old.did()),
    shortOf: (count): Condition => either(short(made, count), short(old, count)),
  };
}

/** After "you may discard 1. If you do, ...", what is done instead with an empty hand does not wait for the discard. */
function cannotBePaid(b: Binder, condition: Condition, { top }: Site): boolean {
  const none =
    condition.kind === 'not' && condition.condition.kind === 'compare'
      ? condition.condition.left
      : condition.kind === 'compare' && isSame(condition.right, fixed(0))
        ? condition.left
        : undefined;
  const empty =
    none?.kind === 'count' && none.of.kind === 'all' && none.of.zones[0] !== 'board'
      ? none.of.zones
      : undefined;
  const price = b.writing.effects.find(
    (one) => one.kind === 'may' && top.kind === 'if' && asksAbout(top.condition, one),
  );
  return empty !== undefined && holds(price, (part) => part.kind === 'all' && isSame(part.zones, empty));
}

/** "If ..., deal 4 instead" takes the place of an earlier instruction. */
export function applyInstead(
  b: Binder,
  node: T.Node,
  test: Condition | null,
  steps: T.Step[],
  written?: T.Condition,
): void {
  const word = steps.flatMap((step) => step.modifiers).find(({ kind }) => kind === 'instead');
  const isWritten = (effect: Effect): boolean => b.writing.effects.includes(effect) && !isPreparation(effect);
  if (!b.lastSentence.some(isWritten))
    refuse(b, word, 'nothing-to-refer-to', '"instead" has no instruction before it to replace');
  const { lastAttempt } = b;
  // What is replaced does not happen, so its objects are where they were.
  for (const one of b.mentions)
    one.zones = one.namedIn?.length ? [...new Set([...one.namedIn, ...one.zones])] : [];
  const slots = b.writing.slots?.length ?? 0;
  const mentions = b.mentions.length;
  const then = within(b, { replacing: true }, () => bindSteps(b, steps));
  const made = b.mentions.slice(mentions);
  const condition = test ?? (written && bindCondition(b, written));
  const [offer] = then.length === 1 ? then.filter((one) => one.kind === 'may') : [];
  const isPrice = (one: Effect): boolean => one.kind === 'may' && asksAbout(condition, one);
  const sites = sitesReplaced(
    b,
    offer?.effects ?? then,
    b.lastSentence.filter((one) => !isPrice(one)),
  ).map((found) =>
    condition && cannotBePaid(b, condition, found)
      ? { ...found, effect: found.top, list: b.writing.effects }
      : found,
  );
  const otherwise = sites.map(({ effect }) => effect);
  const [site] = sites;
  if (!site || !condition || sites.some(({ top }) => isPrice(top))) {
    refuse(
      b,
      word,
      'ambiguous-reference',
      '"instead" could replace more than one instruction of the sentence before it',
      {
        label: 'give the replaced instruction a sentence of its own',
      },
    );
  }
  const { effect: first, list: effects } = site;
  // "If you do, draw 2. If you don't, draw 1 instead" has nothing to take back.
  if (
    site.top.kind === 'if' &&
    holdsKind(condition, 'did') &&
    isSame(negate(site.top.condition), condition)
  ) {
    emit(b, { id: newId(b, node), kind: 'if', condition, then });
    return;
  }
  checkWhole(b, word, then, otherwise);
  if (site.top !== first && (b.writing.slots?.length ?? 0) > slots)
    unsupported(b, word, 'has a target of its own, which cannot be chosen for only part of an instruction');
  for (const one of offer?.effects ?? then) inherit(b, one, otherwise, steps);
  divideTargets(b, slots, condition, [then, otherwise], made);
  shareOutcomes(then, otherwise);
  joinAttempts(b, condition, lastAttempt, [...then, ...otherwise]);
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
  b.upgrades.add(effect);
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
  if (!other || !isSame([other.min, other.max], [slot.min, slot.max]))
    return unsupported(b, action, 'must choose as many as it replaces');
  new Modifiers(b, step?.modifiers ?? []).take('instead');
  const when = (condition: Condition): Filter[] => [{ kind: 'where', name: newName(b, 'each'), condition }];
  slot.from = union([filtered(slot.from, when(negate(test))), filtered(other.from, when(test))]);
  return true;
}
