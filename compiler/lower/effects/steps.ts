/** Sentences of instructions: who acts, what is optional, and what depends on what. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Condition, Effect, Selector, Slot } from '../../../runtime/abilities/index.ts';
import type { Attempt, Binder } from '../../resolve/context.ts';
import { amendPermission, amendPlay, bindSpendingLimit } from './amendments.ts';
import { applyInstead, asksAbout } from './instead.ts';
import {
  emit,
  isLate,
  lateName,
  newId,
  newName,
  refuse,
  spanOf,
  startSince,
  under,
  unsupported,
  warn,
  within,
} from '../../resolve/context.ts';
import { bindOptions, bindOtherwise, forkOf, perhaps } from './branches.ts';
import { pick } from '../things/choices.ts';
import { bindCondition } from '../things/conditions.ts';
import { bindDelayed, bindDelayedReplacement, bindReflexive } from './delayed.ts';
import { bindAction } from './instructions.ts';
import { bindBasedOn, bindModes } from './modes.ts';
import { Modifiers } from '../things/modifiers.ts';
import { mention } from '../../resolve/referents.ts';
import { saysInstead } from './replacements.ts';
import {
  bindForEach,
  checkNoTarget,
  deathByDamage,
  forPlayers,
  loop,
  mentionOwnPart,
  oneByOne,
} from './rounds.ts';
import { both, bound, filtered, fixed, having, is, YOU } from '../../resolve/shorthand.ts';
import { answering, awaitsDeath, bindIf } from './ifs.ts';
import { says, saysDeterminer, saysKind } from '../../resolve/search.ts';
import { actedBy, branch, governed, noted, noteTheirs, whileOpen } from '../things/writing.ts';
import { isAlready, isDefinite } from '../../resolve/nouns.ts';
import { spareable } from './unless.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { asWhich, bindPermission, bindStatementNow } from '../statics/lasting.ts';
import { isDescribed, nodesIn, rewritten } from '../../resolve/rewriting.ts';

/** The steps after `first` that share its subject and its "may". */
export function groupFrom(steps: T.Step[]): T.Step[] {
  const [first, ...rest] = steps;
  if (!first) return [];
  const inflected = first.actor !== undefined && !first.modal && first.form === 'third';
  const afterMay = (step: T.Step): boolean =>
    rest.slice(0, rest.indexOf(step) + 1).some(({ modal }) => modal);
  const end = rest.findIndex(
    (step) =>
      step.actor !== undefined ||
      step.clause.kind === 'statement' ||
      (inflected && !afterMay(step) && step.form === 'base'),
  );
  return [first, ...(end < 0 ? rest : rest.slice(0, end))];
}

export function withoutSubject([first, ...rest]: T.Step[]): T.Step[] {
  if (!first) return [];
  const { actor: _actor, modal: _modal, ...plain } = first;
  return [plain, ...rest];
}

function optionally(b: Binder, node: T.Node, bindIt: () => void): void {
  const before = b.lastAttempt;
  const were = b.mentions.map((one) => ({ one, zones: one.zones }));
  const effects = perhaps(b, () => within(b, { accepted: true }, bindIt));
  // What may have been sent somewhere may also be where it was.
  for (const { one, zones } of were)
    if (one.zones !== zones) one.zones = [...new Set([...one.zones, ...zones])];
  const effect: Effect & { kind: 'may' } = emit(b, {
    id: newId(b, node),
    kind: 'may',
    effects,
    ...actedBy(b),
  });
  const accepted = (): Condition => ({ kind: 'did', name: (effect.name ??= lateName(b, 'accepted')) });
  if (b.lastAttempt === before) b.lastAttempt = { did: accepted };
  b.lastOption = b.lastAttempt && { attempt: b.lastAttempt, script: b.writing.late };
}

/** Steps with a subject, a "may" or a "must". */
function bindGroup(b: Binder, group: T.Step[]): void {
  const [first] = group;
  if (!first?.actor) return;
  const { modal } = first;
  const actor: T.Phrase =
    first.actor.kind === 'you' && first.actor.taken === 'each'
      ? {
          kind: 'and',
          of: [{ kind: 'you' }, { kind: 'they', span: first.actor.span }],
          taken: 'each',
          span: first.actor.span,
        }
      : first.actor;
  const steps = withoutSubject(group);
  const body = (player: Selector): void => {
    const other = player.kind !== 'you';
    const run = (): void => {
      if (modal !== 'may') return bindSteps(b, steps);
      // In "each player may draw 1, then discards 1", the discard is not optional.
      const found = steps.findIndex((step) => step.form === 'third');
      const end = found > 0 ? found : steps.length;
      optionally(b, first, () => bindSteps(b, steps.slice(0, end)));
      return bindSteps(b, steps.slice(end));
    };
    const round =
      b.writing.round ??
      (other && player.kind === 'bound' && player.name.startsWith('player') ? player : null);
    under(
      b,
      {
        actor: other ? player : null,
        untargeted: other || modal === 'must' || b.writing.untargeted,
        round,
        isYours: actor.kind === 'and' && saysKind(actor, 'you'),
      },
      run,
    );
  };
  if (modal === 'may' && bindPermission(b, group)) {
    // Whether it is used is not known yet, so "if you do" has nothing to ask about.
    b.lastAttempt = null;
    return;
  }

  if (
    actor.kind !== 'you' &&
    b.mentions.some(({ clause, sorts }) => clause === b.clause && sorts.includes('player'))
  )
    b.clause++;
  const who = pick(b, actor, { sorts: ['player'], action: 'told to act' });
  if (!who.plural) {
    body(who.selector);
    if (who.selector.kind !== 'you' && modal === 'may') noteTheirs(b);
    return;
  }
  // Later words are about those who fitted the description then.
  const over = who.selector.kind === 'players' ? noted(b, actor, who).selector : who.selector;
  const things =
    actor.kind === 'possessed' && saysKind(steps, 'they')
      ? b.mentions.findLast((one) => one !== who && !one.sorts.includes('player'))
      : undefined;
  const rounds = (each: Selector): void => {
    b.clause++;
    // In "their owners play them", each plays their own.
    const whole = who.selector.kind === 'related' && actor.kind === 'possessed' ? who.selector : undefined;

    mention(b, actor, { selector: each, sorts: ['player'], plural: false, zones: [] });
    const own =
      whole &&
      things &&
      mention(b, actor, {
        ...things,
        plural: true,
        selector: filtered(whole.of, [having(whole.relation, each)]),
      });
    mentionOwnPart(b, actor, each);
    body(each);
    b.mentions = b.mentions.filter((one) => one !== own);
    const last = b.writing.effects.at(-1);
    if (last?.kind === 'may') b.accepters = (): Selector => bound((last.name ??= lateName(b, 'accepted')));
  };
  loop(b, first, over, rounds, 'actors');
  if (modal === 'may') noteTheirs(b);
  if (actor.kind === 'and') mention(b, actor, who, { isRemote: true });
}

export const isInstead = (steps: T.Step[]): boolean =>
  steps.some(({ clause, modifiers }) =>
    [modifiers, clause.kind === 'statement' ? (clause.predications.at(-1)?.modifiers ?? []) : []]
      .flat()
      .some(({ kind }) => kind === 'instead'),
  );

function bindClause(b: Binder, step: T.Step, modifiers: Modifiers): void {
  const { clause } = step;
  switch (clause.kind) {
    case 'action':
      if (clause.action.kind === 'name' && clause.action.among && b.writing.round) {
        return bindClause(
          b,
          { ...step, clause: { kind: 'vote', words: clause.action.among.map(({ name }) => name) } },
          modifiers,
        );
      }
      return bindAction(b, clause.action, modifiers);
    case 'statement':
      return bindStatementNow(b, clause);
    case 'if':
      return bindIf(b, clause);
    case 'otherwise':
      return bindOtherwise(b, clause);
    case 'startingWithNext':
    case 'startingWithYou':
      return under(b, { first: clause.kind === 'startingWithNext' ? 'next' : 'you' }, () =>
        bindSteps(b, clause.steps),
      );
    case 'eitherWay':
    case 'have':
      return bindSteps(b, clause.steps);
    case 'fronted':
    case 'frontedModifier':
    case 'sameFor':
    case 'ifTied':
      return unsupported(b, clause, 'belongs at the start of a sentence of its own');
    case 'during':
      return under(b, { during: clause.duration }, () => bindSteps(b, clause.steps));
    case 'forEach':
      return answering(b, clause.amount, clause.steps, () => bindForEach(b, clause));
    case 'vote': {
      const { round } = b.writing;
      if (!round) return unsupported(b, clause, 'is a vote, which each player or each other player makes');
      const options = clause.words.map((word): Effect[] => [
        { id: newId(b, clause), kind: 'note', name: `vote for ${word}`, of: round },
      ]);
      b.votes = clause.words;
      return void emit(b, { id: newId(b, clause), kind: 'either', options, labels: clause.words, by: round });
    }
    case 'forEachWhoChose':
      if (!b.votes.includes(clause.word))
        refuse(b, clause, 'nothing-to-refer-to', `nobody was asked to choose "${clause.word}"`);
      return forPlayers(b, clause, bound(`vote for ${clause.word}`));
    case 'forEachWhoDid': {
      const did =
        b.accepters?.() ??
        refuse(b, clause, 'nothing-to-refer-to', '"who did" has no choice of each player before it');
      const over: Selector = {
        kind: 'players',
        filters: [is(did), ...(clause.opponents ? [{ kind: 'side', side: 'enemy', to: YOU } as const] : [])],
      };
      return answering(b, { kind: 'anyoneDid' }, clause.steps, () => forPlayers(b, clause, over));
    }
    case 'payTo': {
      bindAction(b, { kind: 'pay', cost: clause.cost, span: spanOf(b, clause) }, new Modifiers(b, []));
      const paid = b.lastAttempt;
      if (paid)
        branch(
          b,
          clause,
          paid.did(),
          within(b, { accepted: true }, () => bindSteps(b, clause.steps)),
        );
      b.lastAttempt = paid;
      return undefined;
    }
    case 'either': {
      const slots: Slot[][] = [];
      const targeted = b.writing.slots !== null;
      const options = bindOptions(b, clause.options, (option) => {
        const own: Slot[] = [];
        slots.push(own);
        return within(b, targeted ? { slots: own } : {}, () => bindSteps(b, [option]));
      });
      // Options with targets of their own are modes, so that only the chosen one needs its targets (355.3).
      if (slots.slice(1).some((own) => own.length > 0)) {
        const name = newName(b, 'mode');
        b.writing.slots?.push({ kind: 'mode', id: newId(b, clause), name, options: slots });
        return void emit(b, { id: newId(b, clause), kind: 'modes', name, options });
      }
      b.writing.slots?.push(...slots.flat());
      return void emit(b, { id: newId(b, clause), kind: 'either', options, ...actedBy(b) });
    }
    case 'doThis': {
      const effects = within(b, {}, () => bindReflexive(b, clause, [clause.steps, ...b.following.splice(0)]));
      return void b.writing.effects.push(
        ...(clause.times > 1
          ? [{ id: newId(b, clause), kind: 'times', times: fixed(clause.times), effects } as const]
          : effects),
      );
    }
    case 'when': {
      const [happening, ...others] = clause.happenings;
      // "The next time it dies, recall it instead" is an older way to write "would die".
      if (happening && others.length === 0 && clause.next && saysInstead(clause.steps)) {
        warn(
          b,
          happening,
          'outdated-wording',
          'this is worded as a trigger, though it replaces what would happen',
          {
            label: 'write "would", as in "the next time it would die"',
            rule: RULE.replacementWording,
          },
        );
        return bindDelayedReplacement(b, { ...clause, kind: 'would', happening });
      }
      bindDelayed(b, clause, clause.happenings, clause.next, clause.steps);
      return clause.times === undefined ? undefined : limitTo(b, clause, clause.times);
    }
    case 'would':
    case 'as':
      return bindDelayedReplacement(b, clause);
    case 'modes':
      return bindModes(b, clause);
    case 'basedOn':
      return bindBasedOn(b, clause);
    case 'spendOnly':
      return bindSpendingLimit(b, clause);
    case 'perTurn':
      if (!clause.next)
        return unsupported(b, clause, 'belongs at the start of a triggered ability or a replacement');
      bindSteps(b, clause.steps);
      return limitTo(b, clause, clause.times);
    case 'additionalCost':
      return unsupported(b, clause, 'belongs at the start of a line');
    case 'useOnly':
      return unsupported(b, clause, 'belongs at the end of an activated ability');
  }
}

/** "The next three times" is a delayed ability that stops after three, and a turn's uses are counted. */
function limitTo(b: Binder, node: T.Node, times: number): void {
  const made = b.writing.effects.at(-1);
  if (made?.kind !== 'ongoing' || made.duration.kind !== 'turn')
    return unsupported(b, node, 'can count only within one turn: add "this turn"');
  const { ability } = made;
  if (ability.kind === 'triggered' || ability.kind === 'replacement') ability.perTurn = times;
  else if (ability.kind === 'passive' && ['costChange', 'ignoreCost', 'enters'].includes(ability.effect.kind))
    ability.perTurn = times;
  else
    return unsupported(
      b,
      node,
      'can count only cards that cost less or more, or that enter ready or exhausted',
    );
  return undefined;
}

/** A closing "for each unit killed this way" is turned to the front, where it can wait for the deaths. */
function perDeath(b: Binder, step: T.Step): (T.Clause & { kind: 'forEach' }) | undefined {
  const { clause } = step;
  const givings = clause.kind === 'action' && clause.action.kind === 'give' ? clause.action.givings : [];
  const predications = clause.kind === 'statement' ? clause.predications : [];
  for (const holder of [step, ...givings, ...predications]) {
    const per = holder.modifiers.find((modifier) => modifier.kind === 'per');
    if (!per || !deathByDamage(b, per.amount)) continue;
    b.understood.add(per);
    holder.modifiers = holder.modifiers.filter((modifier) => modifier !== per);
    return { kind: 'forEach', amount: per.amount, steps: [step], span: spanOf(b, step) };
  }
  return undefined;
}

function bindStep(b: Binder, step: T.Step): void {
  // 429.5.c: which units survive is known only after the cleanup.
  if (
    step.clause.kind !== 'doThis' &&
    saysKind(step, 'survivor') &&
    b.done.some(({ verb, script }) => verb === 'deal' && script === b.writing.late)
  )
    return bindReflexive(b, step, [[step]]);
  const deaths = perDeath(b, step);
  if (deaths) return bindForEach(b, deaths);
  b.clause++;
  const modifiers = new Modifiers(b, step.modifiers);
  modifiers.take('afterwards', ({ isBare }) => isBare === true && b.writing.slots !== null);
  const repeated = modifiers.take('times');
  const unless = modifiers.take('unlessDoes');
  const instead = modifiers.take('instead');
  if (instead && !b.writing.replacing) {
    refuse(b, instead, 'nothing-to-refer-to', '"instead" has nothing to replace', {
      label: 'remove it, or say what it replaces, as in "If ... would ..., ... instead"',
    });
  }
  const before = [...b.writing.effects];
  const slots = b.writing.slots?.length;
  bindClause(b, step, modifiers);
  const per = modifiers.has('per') ? modifiers.scaled(fixed(1)) : undefined;
  modifiers.finish();
  if (per) checkNoTarget(b, step, slots);
  if (!per && !repeated && !unless) return undefined;
  let effects = b.writing.effects.splice(startSince(b.writing.effects, before));
  if (per ?? repeated)
    effects = [{ id: newId(b, step), kind: 'times', times: per ?? fixed(repeated?.times ?? 1), effects }];
  if (!unless) return void b.writing.effects.push(...effects);
  return spareable(b, step, unless, effects);
}

const looksBack = (condition: T.Condition): boolean =>
  says(
    condition,
    (node) =>
      node.kind === 'is' &&
      isDefinite(node.subject.kind === 'part' ? node.subject.of : node.subject) &&
      (node.past === true || isAlready(node.qualifiers)),
  );

/** A closing "if" or "at end of turn" governs all the steps that "and" joins to it. */
function bindRun(b: Binder, run: T.Step[]): void {
  const last = run.at(-1);
  if (!last) return;
  const without = (modifier: T.Modifier): T.Step[] => [
    ...run.slice(0, -1),
    { ...last, modifiers: last.modifiers.filter((other) => other !== modifier) },
  ];
  const apart = run.length === 1 ? oneByOne(b, last) : undefined;
  if (apart) return bindRun(b, [apart]);
  const delay = last.modifiers.find((modifier) => modifier.kind === 'when');
  const test = last.modifiers.findLast((modifier) => modifier.kind === 'if');
  // What "was" or "already" is was so before the instructions that lead up to it, which are therefore carried out.
  // In "draw 1, and gain 1 XP if ...", the comma keeps the condition to its own clause.
  if (
    test &&
    !delay &&
    run.length > 1 &&
    (looksBack(test.condition) || (run.length === 2 && last.comma && !isInstead(run)))
  ) {
    bindRun(b, run.slice(0, -1));
    return bindRun(b, [last]);
  }
  // What is created "while I'm on the board" lasts that long.
  if (test?.lasting && saysKind(last.clause, 'conjure') && run.length === 1) return bindStep(b, last);
  const governing = delay ?? test;
  if (governing) b.understood.add(governing);
  // In "take a unit and kill it at the end of the turn", what finds the unit is done now.
  const now = run.slice(0, -1);
  if (
    delay &&
    (saysDeterminer(now, ['one', 'exactly', 'upTo', 'anyNumber', 'all', 'each', 'bare']) ||
      saysKind(now, 'token')) &&
    saysKind(last.clause, 'it', 'they', 'the')
  ) {
    bindRun(b, now);
    return bindRun(b, [last]);
  }
  const [group, other] = test && !delay ? nodesIn(run, isDescribed, ['qualifiers', 'modifiers']) : [];
  const which = test && !other && asWhich(b, test, group);
  if (which)
    return bindRun(b, rewritten(without(test), { node: (node) => (node === group ? which : undefined) }));
  if (test && awaitsDeath(b, test.condition))
    return bindIf(b, { kind: 'if', condition: test.condition, steps: without(test), span: test.span });
  if (delay) return bindDelayed(b, delay, delay.happenings, delay.next, without(delay));
  if (test && isInstead(run) && !b.writing.replacing)
    return applyInstead(b, test, null, without(test), test.condition);
  if (test) {
    const fork = forkOf(b);
    const attempt = b.lastAttempt;
    const then = within(b, whileOpen(b, test), () => bindRun(b, without(test)));
    const start = spanOf(b, last.clause.kind === 'action' ? last.clause.action : last.clause).start;
    // The condition is asked first, so it is not about what its own instruction picks on resolution.
    const { mentions } = b;
    const picks = mentions.filter(
      (one) =>
        one.span.start >= start &&
        !fork.zones.has(one) &&
        !one.described &&
        (isLate(b, one.selector) ||
          (one.weak === true && one.prepare !== undefined && one.selector.kind === 'you')),
    );
    b.mentions = mentions.filter((one) => !picks.includes(one));
    // "Discard 1 if you did" asks about what came before it.
    const own = b.lastAttempt;
    if (attempt && run.length === 1) b.lastAttempt = attempt;
    const condition = bindCondition(b, test.condition);
    b.lastAttempt = own;
    b.mentions = [...new Set([...mentions, ...b.mentions])];
    // In "reveal a card and draw it if it's a unit", what is asked about is done in any case.
    while (then[0]?.kind === 'note' && asksAbout(condition, then[0]))
      b.writing.effects.push(...then.splice(0, 1));
    const first = then.findIndex(({ id }) => (b.spans.get(id)?.start ?? 0) >= start);
    if (first > 0 && then.slice(0, first).some((one) => asksAbout(condition, one)))
      b.writing.effects.push(...then.splice(0, first));
    return governed(b, test, condition, then, fork);
  }
  const choice = run.find(({ clause }) => clause.kind === 'either' && clause.comma);
  if (choice && run.length > 1)
    unsupported(
      b,
      choice,
      'could be a choice within the sentence or against all of it: write "Choose one —"',
    );
  const dids: Attempt[] = [];
  for (const step of run) {
    const before = b.lastAttempt;
    bindStep(b, step);
    if (b.lastAttempt && b.lastAttempt !== before) dids.push(b.lastAttempt);
  }
  if (dids.length > 1)
    b.lastAttempt = {
      did: (): Condition => both(...dids.map(({ did }) => did())) ?? { kind: 'and', of: [] },
    };
  return undefined;
}

export function bindSteps(b: Binder, steps: T.Step[]): void {
  for (let index = 0; index < steps.length;) {
    const rest = steps.slice(index);
    const [first] = rest;
    if (first?.actor) {
      const group = groupFrom(rest);
      answering(b, first.actor, group, () => bindGroup(b, group));
      index += group.length;
    } else if (first?.modal) {
      // The subject of "and may" is that of the step before, so there must have been one.
      if (
        !b.writing.actor &&
        steps
          .slice(0, index)
          .some(({ actor, clause }) => (actor && actor.kind !== 'you') || clause.kind === 'statement')
      )
        unsupported(b, first, 'does not say who may: add "you" or "they"');
      const group = groupFrom(rest);
      optionally(b, first, () => bindSteps(b, withoutSubject(group)));
      index += group.length;
    } else if (amendPlay(b, rest.slice(0, 1), null)) index++;
    else {
      const end = rest.findIndex(
        (step, at) =>
          at > 0 &&
          (step.joint === 'then' ||
            step.actor !== undefined ||
            step.modal !== undefined ||
            rest[at - 1]?.modifiers.some(({ kind }) => kind === 'if' || kind === 'when')),
      );
      const run = end < 0 ? rest : rest.slice(0, end);
      bindRun(b, run);
      index += run.length;
    }
  }
}

/** "Do this:" takes the sentences after it as its own. */
export function bindSentences(b: Binder, sentences: T.Step[][]): void {
  const outer = b.following;
  b.following = [...sentences];
  for (let sentence = b.following.shift(); sentence; sentence = b.following.shift()) {
    const { effects } = b.writing;
    const before = [...effects];
    let last = effects.at(-1);
    while (last?.kind === 'if' && !last.otherwise) last = last.then.at(-1);
    if (last?.kind === 'ongoing' && amendPermission(b, sentence, last.ability)) continue;
    b.sentence = sentence;
    const [first] = sentence;
    // "Its controller may discard 1 instead" offers a way out of the sentence before.
    if (first?.modal === 'may' && saysInstead(sentence) && !b.writing.replacing && effects.length > 0)
      applyInstead(b, first, { kind: 'and', of: [] }, sentence);
    else bindSteps(b, sentence);
    if (effects.length > before.length) b.lastSentence = effects.slice(startSince(effects, before));
  }
  b.following = outer;
}
