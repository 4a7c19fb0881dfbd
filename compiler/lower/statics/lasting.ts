/** A statement within an instruction is an effect that lasts for a time. */
import type { Binder, Mention } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import type { Rule, Subject } from './rules.ts';
import type { Change, Condition, Duration } from '../../../runtime/abilities/index.ts';
import { bindDuration, Modifiers } from '../things/modifiers.ts';
import { holdsKind, isSame, says, saysKind } from '../../resolve/search.ts';
import { newId, OBJECT_SORTS, PLACE_SORTS, refuse, unsupported, within } from '../../resolve/context.ts';
import { RULE } from '../../../runtime/abilities/index.ts';
import { emitOngoing } from './ongoing.ts';
import {
  abilityFor,
  bindPassive,
  CHANGING,
  closingCondition,
  isOneOfThem,
  nextCard,
  permissionRules,
} from './statements.ts';
import { pick } from '../things/choices.ts';
import { withOwnerChosen } from '../things/owners.ts';
import { isDefinite, isPlayerPhrase } from '../../resolve/nouns.ts';
import type { Statement } from './statements.ts';
import { after, attempt, governed, noted, openEnded, whileOpen } from '../things/writing.ts';
import { changesOf } from './changes.ts';
import { filtered } from '../../resolve/shorthand.ts';
import { asSet } from '../things/selectors.ts';
import { rulesOf } from './rules.ts';
import { bindCondition, bindTime } from '../things/conditions.ts';
import { saysEach } from '../../resolve/spreads.ts';

function lastingRules(
  b: Binder,
  node: T.Node,
  rules: Rule[],
  written: T.Duration | undefined,
  next: Subject['next'],
  once = false,
  condition?: Condition,
): void {
  const duration: Duration = bindDuration(b, written);
  const tied = holdsKind(rules, 'bound');
  if (!written && !next && !once && !tied)
    refuse(b, node, 'missing-duration', 'this does not say how long it lasts', {
      label: 'add "this turn"',
      rule: RULE.delayedPassive,
    });
  for (const rule of rules) {
    emitOngoing(b, {
      id: newId(b, node),
      kind: 'ongoing',
      ability: abilityFor(b, node, rule, condition),
      duration,
      ...(next && { next }),
      ...(once && { once }),
    });
  }
}

const TURN: T.Duration = { kind: 'turn' };
const GAME: T.Duration = { kind: 'game' };

const saysThem = (sentence: T.Step[]): boolean =>
  says(sentence, (node) => node.kind === 'they' || (node.kind === 'the' && node.pointing === true));

/** In an instruction, "units at a battlefield" are those at one that is chosen (355.10.b). */
export function withPlaceChosen(b: Binder, phrase: T.Phrase): T.Phrase {
  if (phrase.kind !== 'described' || !['all', 'each', 'bare'].includes(phrase.determiner.kind)) return phrase;
  const qualifiers = phrase.qualifiers.map((one): T.Qualifier => {
    if (
      one.kind !== 'place' ||
      one.afterVerb ||
      one.place.kind !== 'described' ||
      one.place.determiner.kind !== 'one'
    )
      return one;
    pick(b, one.place, { sorts: PLACE_SORTS });
    return { ...one, place: { kind: 'there', span: one.place.span } };
  });
  return withOwnerChosen(b, { ...phrase, qualifiers });
}

/** "During your next Channel Phase" holds in that phase, for as long as it takes to come. */
function nextPhase(modifiers: Modifiers): { time: T.Time; duration: T.Duration } | undefined {
  const test = modifiers.take(
    'if',
    ({ condition }) =>
      condition.kind === 'time' &&
      condition.time.which === 'next' &&
      condition.time.phase !== undefined &&
      !['main', 'ending'].includes(condition.time.phase),
  );
  if (test?.condition.kind !== 'time') return undefined;
  const { which: _, ...time } = test.condition.time;
  return { time, duration: { kind: 'nextTurn', of: time.whose, until: 'end' } };
}

const isGeneral = (phrase: T.Phrase | null): boolean =>
  phrase?.kind === 'described' &&
  !isDefinite(phrase) &&
  ['all', 'each', 'bare'].includes(phrase.determiner.kind);

/** A general subject is no choice, but a later "them" is those that it is true of now. */
function leaveForThem(b: Binder, phrase: T.Phrase | null): void {
  if (phrase?.kind !== 'described' || isDefinite(phrase) || !b.following.some(saysThem)) return;
  b.clause++;
  pick(b, phrase, {});
}

/**
 * "Your Recruits have +1 [M] this turn" is a passive ability for a time (390.4), and so true of those to come as well.
 * So is whatever is said "for the rest of the game".
 */
function bindAsPassive(b: Binder, clause: Statement): boolean {
  const words = clause.predications.flatMap(({ modifiers }) =>
    modifiers.filter((one) => one.kind === 'duration'),
  );
  const closing = closingCondition(clause);

  const lasts = words.at(-1)?.duration ?? b.writing.during ?? (closing?.lasting ? GAME : undefined);
  if (
    !lasts ||
    !clause.subject ||
    !isGeneral(clause.subject) ||
    words.some(({ duration }) => duration.kind !== lasts.kind)
  )
    return false;
  const isForGood = lasts.kind === 'game' || lasts.kind === 'perpetual';
  if (
    (!isForGood || lasts === GAME) &&
    !clause.predications.every(({ predicate }) => predicate.kind === 'have' && predicate.isState)
  )
    return false;
  const named = withPlaceChosen(b, clause.subject);
  const subject: T.Phrase =
    lasts.kind === 'perpetual' && named.kind === 'described'
      ? { ...named, qualifiers: [...named.qualifiers, { kind: 'everywhere' }] }
      : named;
  const test = closing?.lasting ? undefined : closing;
  const taken = new Set<T.Modifier>(test ? [...words, test] : words);
  for (const word of taken) b.understood.add(word);
  const predications = clause.predications.map((one) => ({
    ...one,
    modifiers: one.modifiers.filter((other) => !taken.has(other)),
  }));
  const duration: Duration = isForGood
    ? openEnded(b, closing?.lasting === true && saysKind(closing, 'self'))
    : bindDuration(b, lasts);
  const effects = within(b, whileOpen(b, test), () => {
    for (const ability of bindPassive(b, { ...clause, subject, predications }, undefined))
      emitOngoing(b, { id: newId(b, clause), kind: 'ongoing', ability, duration });
  });
  if (test) governed(b, test, bindCondition(b, test.condition), effects);
  else b.writing.effects.push(...effects);
  leaveForThem(b, named);
  return true;
}

/** In "your units get +1 [M] this turn if they're attacking", the condition says which of them do. */
function withOwnTest(b: Binder, clause: Statement): Statement {
  const [only, other] = clause.predications;
  const test = closingCondition(clause);
  const which =
    only &&
    !other &&
    test &&
    (!test.lasting || CHANGING.has(only.predicate.kind)) &&
    asWhich(b, test, clause.subject ?? undefined);
  return which
    ? {
        ...clause,
        subject: which,
        predications: [{ ...only, modifiers: only.modifiers.filter((one) => one !== test) }],
      }
    : clause;
}

/** The group that a closing "if they're ..." narrows, if it is about nothing else. */
export function asWhich(
  b: Binder,
  test: T.Modifier & { kind: 'if' },
  group: T.Phrase | undefined,
): T.Phrase | undefined {
  const { condition, span } = test;
  const isOfThem =
    says(condition, (node) => node.kind === 'they' && !node.taken) &&
    !saysKind(condition, 'did', 'couldNot', 'anyoneDid');
  const isNamed = ({ plural, sorts, speaker }: Mention): boolean =>
    !speaker && (plural || sorts.includes('player'));
  if (
    !isOfThem ||
    group?.kind !== 'described' ||
    !isGeneral(group) ||
    isPlayerPhrase(b, group) ||
    b.mentions.some(isNamed)
  )
    return undefined;
  if (test.lasting)
    unsupported(
      b,
      test,
      'can be asked of each all the time only in a statement with "have", as in "Your units have [Tank] this turn while ..."',
    );
  b.understood.add(test);
  const word: T.Qualifier =
    condition.kind === 'is' && condition.subject.kind === 'they' && !condition.past
      ? { kind: 'any', options: [condition.qualifiers], span }
      : { kind: 'where', condition, span };
  return { ...group, qualifiers: [...group.qualifiers, word] };
}

export function bindStatementNow(b: Binder, written: Statement): void {
  const isLasting = closingCondition(written)?.lasting;
  const settled = isLasting ? written : withOwnTest(b, written);
  if (settled.predications.some(({ predicate }) => CHANGING.has(predicate.kind)) && bindAsPassive(b, settled))
    return;
  const clause = isLasting ? withOwnTest(b, settled) : settled;
  const next = clause.subject ? nextCard(b, clause.subject) : undefined;
  const closing = clause.predications
    .at(-1)
    ?.modifiers.find((modifier) => modifier.kind === 'duration')?.duration;
  let phrase = clause.subject;
  const changing = clause.predications.some(({ predicate }) => CHANGING.has(predicate.kind));
  if (phrase && !next && !changing) phrase = withPlaceChosen(b, phrase);
  // 355.7: "a unit can't move this turn" is about one unit, which is chosen.
  const single =
    phrase?.kind === 'described' &&
    (['one', 'upTo', 'exactly', 'anyNumber'].includes(phrase.determiner.kind) ||
      (!changing && phrase.qualifiers.some(({ kind }) => kind === 'extreme')));
  const picked =
    phrase && !next && (single || changing)
      ? pick(b, phrase, changing ? { sorts: OBJECT_SORTS, action: 'given this' } : {}, { subject: true })
      : undefined;
  const affected = picked && phrase ? noted(b, phrase, picked) : undefined;
  if (picked && single) phrase = { kind: picked.plural || picked.sorts.includes('player') ? 'they' : 'it' };
  for (const predication of clause.predications) {
    const { predicate } = predication;
    const modifiers = new Modifiers(b, predication.modifiers);
    if (
      predicate.kind === 'enter' &&
      phrase?.kind === 'self' &&
      (b.writing.slots ?? b.events.length === 0) &&
      !b.selfZone
    ) {
      refuse(
        b,
        clause,
        'unsupported-wording',
        'by the time that this is carried out, the card has already entered',
        {
          label: 'write "ready me", or give "I enter ready" a line of its own',
          rule: RULE.enter,
        },
      );
    }
    const found: { duration?: T.Duration } = {};
    const phase = nextPhase(modifiers);
    const test = phase ? undefined : (modifiers.take('if') ?? closingCondition(clause));
    if (b.writing.replacing) modifiers.take('instead');
    const own = modifiers.take('duration')?.duration;
    const lasts = (): T.Duration | undefined =>
      phase?.duration ??
      own ??
      found.duration ??
      closing ??
      (next?.thisTurn ? TURN : undefined) ??
      b.writing.during ??
      undefined;
    const effects = within(b, whileOpen(b, test), () => {
      const read = (): Change[] | undefined =>
        changesOf(b, predicate, affected?.sorts ?? next?.sorts ?? OBJECT_SORTS, modifiers);
      const changes =
        affected?.plural && phrase && saysEach(phrase) ? after(b, phrase, affected, read) : read();
      if (changes && phase)
        unsupported(
          b,
          predication,
          'cannot wait for a later phase: write "at the start of your next ... Phase"',
        );
      if (changes && next)
        lastingRules(
          b,
          clause,
          [{ kind: 'modify', of: filtered({ kind: 'next' }, next.fitting), changes }],
          lasts(),
          next.filters,
        );
      else if (changes && affected)
        attempt(b, {
          id: newId(b, clause),
          kind: 'apply',
          to: affected.selector,
          changes,
          duration: bindDuration(b, lasts()),
        });
      else if (predicate.kind === 'control' && phrase) {
        const by = asSet(b, phrase, { sorts: ['player'], action: 'given control' }).selector;
        const to = pick(b, predicate.what, {
          sorts: ['unit', 'gear', 'rune'],
          action: 'taken control of',
        }).selector;
        const changes: Change[] = [{ kind: 'control', by }];
        const duration = bindDuration(b, lasts());
        // After "take control of it", this says only for how long.
        const taking = b.writing.around
          .flat()
          .findLast((one) => one.kind === 'apply' && isSame([one.to, one.changes], [to, changes]));
        if (taking?.kind === 'apply' && !test) taking.duration = duration;
        else attempt(b, { id: newId(b, clause), kind: 'apply', to, changes, duration });
      } else {
        const { length } = b.mentions;
        const rules = rulesOf(b, { phrase, next: next?.fitting ?? null }, predicate, modifiers, found);
        // The parts of an event that is forbidden or replaced are nothing to later words.
        b.mentions = b.mentions.filter(({ selector }, index) => index < length || selector.kind !== 'event');
        lastingRules(
          b,
          clause,
          rules,
          lasts(),
          next?.filters ?? null,
          predicate.kind === 'skip' && predicate.time.which === 'next',
          phase && bindTime(b, phase.time),
        );
      }
    });
    modifiers.finish();
    if (test) governed(b, test, bindCondition(b, test.condition), effects);
    else b.writing.effects.push(...effects);
  }
  if (!picked && !next) leaveForThem(b, phrase);
}

/** "You may play a gear from your hand this turn" lasts, and is used up if it is for one card. */
export function bindPermission(b: Binder, [step, ...rest]: T.Step[]): boolean {
  const duration =
    step?.modifiers.find((modifier) => modifier.kind === 'duration')?.duration ?? b.writing.during;
  if (!step || rest.length || !duration) return false;
  const modifiers = new Modifiers(b, step.modifiers);
  modifiers.take('duration');
  const rules = permissionRules(b, step, modifiers);
  if (!rules) return false;
  modifiers.finish();
  const what =
    step.clause.kind === 'action' && step.clause.action.kind === 'play' ? step.clause.action.what : undefined;
  const isOne = isOneOfThem(what) || (what?.kind === 'described' && what.determiner.kind === 'one');
  lastingRules(b, step, rules, duration, null, isOne);
  return true;
}
