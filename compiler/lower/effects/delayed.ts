/** Abilities that an instruction makes: reflexive triggers (387) and delayed abilities (390). */
import type * as T from '../../../grammar/text/tree.ts';
import type { Ability, Amount, Duration, EventPattern, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Sort } from '../../resolve/context.ts';
import {
  emit,
  lateName,
  newId,
  newName,
  refuse,
  unsupported,
  warn,
  within,
  wordsOf,
} from '../../resolve/context.ts';
import { isEach, refuseNextOfEach } from '../../resolve/spreads.ts';
import { Modifiers, bindDuration } from '../things/modifiers.ts';
import { emitOngoing } from '../statics/ongoing.ts';
import { mention, noteDone, referToDone } from '../../resolve/referents.ts';
import { bindReplacement } from './replacements.ts';
import { loop, repeated } from './rounds.ts';
import { asFilters, asSet } from '../things/selectors.ts';
import { both, bound, compare, count, filtered, fixed, is, matches } from '../../resolve/shorthand.ts';
import { bindSteps } from './steps.ts';
import { bindConsequence, bindTrigger } from './triggers.ts';
import { holdsKind, holdsPart, isSame, says, saysKind } from '../../resolve/search.ts';
import { branch } from '../things/writing.ts';
import { outcomeFor } from '../things/outcomes.ts';
import { isDefinite, isPlayerPhrase } from '../../resolve/nouns.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { opensWithContrary } from '../../resolve/contraries.ts';
import { bareStep } from '../../resolve/rewriting.ts';
import { boundOf } from '../things/conditions.ts';
import { forkOf } from './branches.ts';

export function bindReflexive(b: Binder, node: T.Node, sentences: T.Step[][]): void {
  const { actor } = b.writing;
  if (actor) unsupported(b, node, "cannot be another player's instruction");
  emit(b, { id: newId(b, node), kind: 'reflexive', then: bindConsequence(b, sentences, false).then });
}

const unwrapped = (b: Binder, steps: T.Step[]): T.Step[][] =>
  steps.length === 1 && steps[0]?.clause.kind === 'doThis' && steps[0].clause.times === 1
    ? [steps[0].clause.steps, ...b.following.splice(0)]
    : [steps];

/** The deaths that "if this kills ..." and "for each ... this kills" are about. */
function deathsOf(
  b: Binder,
  written: T.Phrase,
  often: 'once' | 'each',
): { pattern: EventPattern; sorts: Sort[] } {
  const what: T.Phrase =
    written.kind === 'cards'
      ? {
          kind: 'described',
          determiner: written.determiner,
          qualifiers: [{ kind: 'noun', noun: 'unit', plural: true }],
        }
      : written;
  const isBoth = what.taken === 'both';
  const limit =
    what.kind === 'described' && what.determiner.kind === 'bounded' ? what.determiner.bound : undefined;
  const least =
    limit?.compare === '>=' && limit.amount.kind === 'number' ? limit.amount.value : isBoth ? 2 : 1;
  if (often === 'once' && !isBoth && isDefinite(what) && asSet(b, what, { sorts: ['unit'] }).plural)
    unsupported(b, what, 'could mean all of them or any: write "both", "one or more of them" or "for each"');
  if (often === 'once' && isEach(what)) unsupported(b, what, 'cannot be waited for: write "one or more"');
  const plain: T.Phrase =
    what.kind === 'described' && least > 1 && !isBoth ? { ...what, determiner: { kind: 'one' } } : what;
  const { filters, sorts } = asFilters(b, plain, { sorts: ['unit'], dies: true });
  const grouped = often === 'once' && (isBoth || !isDefinite(what));
  const pattern: EventPattern = { event: 'kill', subject: filters, thisWay: true };
  return {
    pattern: { ...pattern, ...(grouped && { grouped }), ...(least > 1 && { atLeast: least }) },
    sorts,
  };
}

const isOneOrMore = (word: T.Determiner): boolean =>
  word.kind === 'bounded' &&
  isSame(word.bound, { compare: '>=', amount: { kind: 'number', value: 1, spelt: true } }, 'span');

/** "If none of them die" and "if exactly one of them dies" are known only once the cleanup is over. */
function onCountedDeaths(b: Binder, node: T.Node, what: T.Phrase & { kind: 'part' }, steps: T.Step[]): void {
  if (b.done.findLast(({ verb }) => verb === 'deal')?.script === b.writing.late) {
    const deed: T.Deed = { verbs: ['die'], passive: false, modifiers: [] };
    const condition: T.Condition = {
      kind: 'happened',
      happening: { kind: 'deed', subject: what, deeds: [deed] },
    };
    const otherwise = b.following[0]?.[0]?.clause.kind === 'otherwise' ? b.following.splice(0, 1) : [];
    return bindReflexive(b, node, [
      [bareStep({ kind: 'if', condition, steps, span: node.span })],
      ...otherwise,
    ]);
  }
  const all = asSet(b, what.of, { sorts: ['unit'] });
  const name = newName(b, 'each');
  const deaths: Amount = {
    kind: 'history',
    of: [{ event: 'kill', subject: [is(bound(name))], thisWay: true }],
    measure: 'times',
  };
  const dead = filtered(all.selector, [{ kind: 'where', name, condition: compare(deaths, '>=', fixed(1)) }]);
  const [comparison, amount] = boundOf(b, what, what.determiner);
  const fork = forkOf(b);
  const then = within(b, {}, () => {
    b.clause++;
    if (isSame([comparison, amount], ['=', fixed(1)]))
      mention(b, what, { ...all, selector: dead, plural: false, zones: ['trash'] }, { described: dead });
    bindSteps(b, steps);
  });
  return branch(b, node, compare(count(dead), comparison, amount), then, fork);
}

/** "If this kills it": damage kills only in the cleanup that follows, so this waits for that (429.5.c). */
export function onKilling(
  b: Binder,
  node: T.Node,
  what: T.Phrase,
  steps: T.Step[],
  often: 'once' | 'each',
): void {
  if (
    what.kind === 'part' &&
    often === 'once' &&
    what.determiner.kind !== 'one' &&
    !isOneOrMore(what.determiner)
  )
    return onCountedDeaths(b, node, what, steps);
  const event = newName(b, 'event');
  const { pattern, sorts } = deathsOf(b, what, often);
  // In a later chain item the deaths have happened, and are only counted.
  if (b.done.findLast(({ verb }) => verb === 'deal')?.script !== b.writing.late) {
    const { grouped: _, atLeast = 1, ...each } = pattern;
    const deaths: Amount = { kind: 'history', of: [each], measure: 'times' };
    const bindIt = (): void => bindSteps(b, steps);
    if (often === 'once') branch(b, node, compare(deaths, '>=', fixed(atLeast)), within(b, {}, bindIt));
    else emit(b, { id: newId(b, node), kind: 'times', times: deaths, effects: repeated(b, node, bindIt) });
    return;
  }
  if (steps[0]?.clause.kind !== 'doThis') {
    const message = 'damage kills only once this has resolved, so what follows is a chain item of its own';
    warn(b, steps[0], 'needs-chain-step', message, {
      label: 'start this with "do this:"',
      rule: RULE.killCredit,
    });
  }
  const { mentions, done, lastAttempt } = b;
  b.mentions = [...mentions];
  b.done = [...done];
  b.clause++;
  if (what.kind === 'described')
    mention(b, what, {
      selector: { kind: 'event', name: event, role: 'subject' },
      sorts,
      plural: what.determiner.kind === 'bounded',
      zones: [],
    });
  const ability: Ability = {
    id: newId(b, node),
    kind: 'triggered',
    event,
    on: [pattern],
    then: bindConsequence(b, unwrapped(b, steps), false).then,
  };
  Object.assign(b, { mentions, done, lastAttempt });
  emit(b, { id: newId(b, node), kind: 'ongoing', ability, duration: { kind: 'resolution' } });
}

/** "If it survives" is asked once the cleanup after the damage is over, so it is a reflexive trigger. */
export function onSurviving(b: Binder, node: T.Node, subject: T.Phrase, steps: T.Step[]): void {
  if (!b.done.some(({ verb }) => verb === 'deal') || !isDefinite(subject))
    unsupported(b, node, 'must follow damage to one unit, and call it "it"');
  const board: T.Qualifier = { kind: 'place', preposition: 'at', place: { kind: 'zone', zone: 'board' } };
  const condition: T.Condition = { kind: 'is', subject, qualifiers: [board] };
  const otherwise = b.following[0]?.[0]?.clause.kind === 'otherwise' ? b.following.splice(0, 1) : [];
  bindReflexive(b, node, [
    [{ clause: { kind: 'if', condition, steps, span: node.span }, modifiers: [] }],
    ...otherwise,
  ]);
}

/** The sentences that go on from a delayed instruction: with "then", or from its own "if" or "may". */
function continuation(b: Binder, steps: T.Step[], isOpen: boolean, isOfEvent = false): T.Step[][] {
  const [next] = b.following[0] ?? [];
  const clause = next?.clause;
  const [first] = steps;
  const answers =
    (clause?.kind === 'otherwise' && first?.clause.kind === 'if') ||
    opensWithContrary(b.following[0], steps) ||
    (clause?.kind === 'if' && saysKind(clause.condition, 'did', 'couldNot'));
  const goesOn = isOpen && next?.joint === 'then' && !next.actor;
  // "If it dies that way" is about the delayed damage, and after "when it dies", "if it was" is about that moment.
  const isAboutIt =
    clause?.kind === 'if' &&
    (saysKind(clause.condition, 'thisWay') ||
      (clause.condition.kind === 'happened' && saysKind(steps, 'deal') && isAboutDeath(clause.condition)) ||
      (isOfEvent && asksHowItWas(clause.condition)));
  const isOfDeed = says(
    b.following[0],
    (word) =>
      word.kind === 'affected' &&
      !b.done.some(({ verb }) => verb === word.verb) &&
      says(steps, (own) => own.kind === 'act' && own.verbs.includes(word.verb)),
  );
  return answers || goesOn || isAboutIt || isOfDeed || saysKind(b.following[0], 'prevented')
    ? b.following.splice(0, 1)
    : [];
}

/** "The end of your next turn" is not the end of this one, though this one is yours. */
function waitForNext(
  b: Binder,
  node: T.Node,
  time: T.Time,
  whose: T.Phrase,
  ability: Ability & { kind: 'triggered' },
): void {
  if (isEach(whose))
    refuse(
      b,
      whose,
      'unsupported-wording',
      `"${wordsOf(b, whose)}" has a next turn of their own, and this would wait only for the first`,
      {
        label: `start the sentence with "For ${wordsOf(b, whose, 'lower')},"`,
      },
    );
  if (!time.endOfTurn) return;
  const { selector: of, plural } = asSet(b, whose, { sorts: ['player'] });
  if (plural) unsupported(b, whose, 'must be one player, for their next turn to be known');
  const name = lateName(b, 'turns');
  emit(b, { id: newId(b, node), kind: 'note', name, of, stat: 'turns' });
  const turns: Amount = {
    kind: 'stat',
    stat: 'turns',
    of: { kind: 'role', role: 'turnPlayer' },
    over: 'one',
  };
  const isLater = compare(turns, '>', { kind: 'number', name });
  for (const pattern of ability.on) pattern.while = both(pattern.while, isLater);
}

/** It happens for each thing that the player did it to, or once for "one or more". */
function afterDoing(
  b: Binder,
  node: T.Node,
  who: T.Phrase,
  deed: T.Deed & { verbs: [T.Verb]; object: T.Phrase },
  steps: T.Step[],
): void {
  const done = referToDone(b, deed, deed.verbs[0]);
  const { filters, sorts } = asFilters(b, deed.object, {});
  const such = filtered(outcomeFor(b, done, isPlayerPhrase(b, who) ? who : undefined), filters);
  const isOne = deed.object.kind === 'described' && deed.object.determiner.kind === 'one';
  if (!isOne || !(done.meaning.plural || done.actor === 'each')) {
    branch(
      b,
      node,
      matches(such, []),
      within(b, {}, () => bindSteps(b, steps)),
    );
    return;
  }
  const round = (selector: Selector): void => {
    b.clause++;
    const meaning = { ...done.meaning, selector, sorts, plural: false };
    mention(b, deed.object, meaning);
    noteDone(b, deed, done.verb, meaning, () => selector);
    bindSteps(b, steps);
  };
  loop(b, node, such, round, 'things');
}

export function bindDelayed(
  b: Binder,
  node: T.Node,
  happenings: T.Happening[],
  next: boolean,
  steps: T.Step[],
): void {
  const [first] = happenings;
  const [deed] = first?.kind === 'deed' ? first.deeds : [];
  const [verb] = deed?.verbs ?? [];
  // "When you burn a unit this way" is about the instruction before, and so is already settled.
  if (
    first?.kind === 'deed' &&
    verb &&
    deed?.object &&
    deed.modifiers.some(({ kind }) => kind === 'thisWay')
  ) {
    new Modifiers(b, deed.modifiers).take('thisWay');
    afterDoing(b, node, first.subject, { ...deed, verbs: [verb], object: deed.object }, steps);
    return;
  }
  // After "when it dies", or after a closing "the next time", a "then" is what brings that about.
  const isOpen = verb !== 'die' && 'steps' in node;
  if (next && first?.kind === 'deed') refuseNextOfEach(b, first.subject);
  const { mentions, done, lastAttempt } = b;
  b.mentions = [...mentions];
  b.done = [...done];
  const { ability, duration } = bindTrigger(
    b,
    node,
    happenings,
    [steps, ...continuation(b, steps, isOpen, first?.kind === 'deed')],
    true,
  );
  Object.assign(b, { mentions, done, lastAttempt });
  const time = first?.kind === 'time' ? first.time : undefined;
  if (time?.which === 'this' && time.phase === 'beginning')
    unsupported(b, first, 'has passed by now, and the game does not remember how things stood then');
  const written = duration ?? b.writing.during ?? undefined; // 391.5: one that is about something named before lasts until it has happened.
  const linked = holdsKind(ability, 'bound') && mentions.some((one) => holdsPart(ability, one.selector));
  if (!written && !time && first?.kind === 'deed' && !next && !linked) {
    refuse(b, first, 'missing-duration', 'a trigger that an effect makes must say how long it waits', {
      label: 'add "this turn"',
      rule: RULE.delayedTrigger,
    });
  }
  const thisTurn = time && time.which !== 'next' && !time.whose && time.phase === 'ending';
  const lasts: Duration =
    thisTurn || (first?.kind === 'combatEnds' && !written) ? { kind: 'turn' } : bindDuration(b, written);
  const once = next || !written;
  if (time?.which === 'next' && time.whose) waitForNext(b, first ?? node, time, time.whose, ability);
  emitOngoing(b, { id: newId(b, node), kind: 'ongoing', ability, duration: lasts, ...(once && { once }) });
}

export function bindDelayedReplacement(b: Binder, clause: T.Clause & { kind: 'would' | 'as' }): void {
  if (clause.next && clause.happening.kind === 'deed') refuseNextOfEach(b, clause.happening.subject);
  const { mentions, done, lastAttempt } = b;
  b.mentions = mentions.map((one) => Object.assign(one, { zones: [] }));
  b.done = [...done];
  const { ability, duration } = bindReplacement(b, clause, [
    clause.steps,
    ...continuation(b, clause.steps, false),
  ]);
  Object.assign(b, { mentions, done, lastAttempt });
  const written = duration ?? b.writing.during ?? undefined;
  // One that is about something named before lasts until it has been used.
  const isLinked = ability.on.every(({ subject }) =>
    subject?.some((one) => one.kind === 'is' && one.among.kind === 'bound'),
  );
  if (!written && !clause.next && !isLinked) {
    refuse(
      b,
      clause.happening,
      'missing-duration',
      'a replacement that an effect makes must say how long it lasts',
      { label: 'add "this turn"', rule: RULE.delayedReplacement },
    );
  }
  emitOngoing(b, {
    id: newId(b, clause),
    kind: 'ongoing',
    ability,
    duration: bindDuration(b, written),
    ...((clause.next || !written) && { once: true as const }),
  });
}

const isAboutDeath = ({ happening }: T.Condition & { kind: 'happened' }): boolean =>
  happening.kind === 'deed' &&
  happening.deeds.every(
    ({ verbs, modifiers }) => modifiers.length === 0 && (verbs[0] === 'kill' || verbs[0] === 'die'),
  );

const asksHowItWas = (condition: T.Condition): boolean =>
  condition.kind === 'is'
    ? condition.past === true
    : condition.kind === 'happened' &&
      condition.happening.kind === 'deed' &&
      condition.happening.subject.kind === 'it' &&
      condition.happening.deeds.every(({ passive, modifiers }) => passive && modifiers.length === 0);
