/** Sentences of instructions: who acts, what is optional, and what depends on what. */
import type * as T from '../../grammar/text/index.ts';
import type { Condition, Effect, Selector, Slot } from '../../runtime/abilities/index.ts';
import type { Binder } from './binder.ts';
import { bindAmount, bindResources } from './amounts.ts';
import {
  OBJECT_SORTS,
  emit,
  lateName,
  newId,
  newName,
  refuse,
  spanOf,
  unsupported,
  within,
  wordsOf,
} from './binder.ts';
import { pick } from './choices.ts';
import { bindCondition } from './conditions.ts';
import { bindDelayed, bindDelayedReplacement, bindReflexive, onKilling } from './delayed.ts';
import { describe } from './descriptions.ts';
import { amendPlay, applyInstead, bindSpendingLimit, widenChoice } from './amendments.ts';
import { actedBy, bindAction } from './instructions.ts';
import { Modifiers } from './modifiers.ts';
import { saysInstead } from './replacements.ts';
import { mention } from './referents.ts';
import { asSet } from './selectors.ts';
import { YOU, both, bound, fixed, is, matches, negate } from './shorthand.ts';
import { bindPermission, bindStatementNow } from './statements.ts';

/** "Draws" continues a sentence about a player, where "draw" starts a new instruction to you. */
const isInflected = (b: Binder, step: T.Step): boolean =>
  /^(then,? )?\[?[a-z]+s\b/i.test(wordsOf(b, step.clause));

/** The steps after `first` that share its subject and its "may". */
export function groupFrom(b: Binder, steps: T.Step[]): T.Step[] {
  const [first, ...rest] = steps;
  if (!first) return [];
  const inflected = !first.modal && isInflected(b, first);
  const end = rest.findIndex(
    (step) =>
      step.actor !== undefined ||
      step.clause.kind === 'statement' ||
      (first.actor !== undefined && step.clause.kind === 'action' && isInflected(b, step) !== inflected),
  );
  return [first, ...(end < 0 ? rest : rest.slice(0, end))];
}

export function withoutSubject([first, ...rest]: T.Step[]): T.Step[] {
  if (!first) return [];
  const { actor: _actor, modal: _modal, ...plain } = first;
  return [plain, ...rest];
}

export function branch(b: Binder, node: T.Node, condition: Condition, then: Effect[]): void {
  emit(b, { id: newId(b, node), kind: 'if', condition, then });
}

function optionally(b: Binder, node: T.Node, bindIt: () => void): void {
  const before = b.lastAttempt;
  const effects = within(b, { accepted: true }, bindIt);
  const effect: Effect & { kind: 'may' } = emit(b, {
    id: newId(b, node),
    kind: 'may',
    effects,
    ...actedBy(b),
  });
  const accepted = (): Condition => ({ kind: 'did', name: (effect.name ??= lateName(b, 'accepted')) });
  if (b.lastAttempt === before) b.lastAttempt = { did: accepted };
}

function namesBoundIn(value: unknown, into: Set<string>): Set<string> {
  if (typeof value !== 'object' || value === null) return into;
  if ('kind' in value && 'id' in value) {
    if (value.kind === 'ongoing' || value.kind === 'reflexive') return into;
    if (
      'name' in value &&
      typeof value.name === 'string' &&
      value.kind !== 'each' &&
      value.kind !== 'modes' &&
      value.kind !== 'keyword'
    )
      into.add(value.name);
    if ('found' in value && typeof value.found === 'string') into.add(value.found);
  }
  if ('from' in value && 'min' in value && 'name' in value && typeof value.name === 'string')
    into.add(value.name);
  for (const child of Object.values(value)) namesBoundIn(child, into);
  return into;
}

/** Once a script is whole, each loop gathers the names that are bound within it. */
export function gatherLoops(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const child of Object.values(value)) gatherLoops(child);
  if (!('kind' in value) || value.kind !== 'each' || !('effects' in value)) return;
  const collect = [...namesBoundIn(value.effects, new Set())];
  if (collect.length) Object.assign(value, { collect });
}

function loop(
  b: Binder,
  node: T.Node,
  over: Selector,
  bindIt: (each: Selector) => void,
  isPlayers: boolean,
): void {
  const name = lateName(b, isPlayers ? 'player' : 'each');
  const first = b.mentions.length;
  const { startWithNext } = b.writing;
  const effects = within(b, { startWithNext: false }, () => bindIt(bound(name)));
  const made = b.mentions
    .splice(first)
    .filter((one) => JSON.stringify(one.selector) !== JSON.stringify(bound(name)));
  b.mentions.push(
    ...made.map((one) => Object.assign(one, { plural: true }, isPlayers && { perPlayer: true })),
  );
  emit(b, { id: newId(b, node), kind: 'each', over, name, effects, ...(startWithNext && { startWithNext }) });
}

/** Steps with a subject, a "may" or a "must". */
function bindGroup(b: Binder, group: T.Step[]): void {
  const [first] = group;
  if (!first?.actor) return;
  const { actor, modal } = first;
  const steps = withoutSubject(group);
  const body = (player: Selector): void => {
    const other = player.kind !== 'you';
    const run = (): void =>
      modal === 'may' ? optionally(b, first, () => bindSteps(b, steps)) : bindSteps(b, steps);
    const round =
      b.writing.round ??
      (other && player.kind === 'bound' && player.name.startsWith('player') ? player : null);
    b.writing.effects.push(
      ...within(
        b,
        {
          actor: other ? player : null,
          untargeted: other || modal === 'must' || b.writing.untargeted,
          round,
        },
        run,
      ),
    );
  };
  if (modal === 'may' && bindPermission(b, group)) return;
  const who = pick(b, actor, { sorts: ['player'], action: 'told to act' });
  if (!who.plural) return body(who.selector);
  const rounds = (each: Selector): void => {
    b.clause++;
    mention(b, actor, { selector: each, sorts: ['player'], plural: false, zones: [] });
    body(each);
    const last = b.writing.effects.at(-1);
    if (last?.kind === 'may') b.accepters = (): Selector => bound((last.name ??= lateName(b, 'accepted')));
  };
  return loop(b, first, who.selector, rounds, true);
}

function bindModes(b: Binder, clause: T.Clause & { kind: 'modes' }): void {
  if (clause.modes.length <= clause.count || clause.count < 1) {
    const { start } = spanOf(b, clause);
    refuse(
      b,
      { span: { start, end: start + 'choose one'.length } },
      'too-few-modes',
      'a choice needs more modes than are to be chosen',
      { rule: '355.3' },
    );
  }
  const { mentions, writing } = b;
  const targeted = writing.slots !== null && !writing.untargeted;
  const slots: Slot[][] = [];
  const options = clause.modes.map((mode) => {
    b.mentions = [...mentions];
    const own: Slot[] = [];
    slots.push(own);
    return within(b, targeted ? { slots: own } : {}, () => bindSentences(b, mode.sentences));
  });
  b.mentions = mentions;
  if (!targeted) {
    if (clause.fresh ?? clause.count > 1) unsupported(b, clause, 'can be a choice only of the controller');
    emit(b, { id: newId(b, clause), kind: 'either', options, ...actedBy(b) });
    return;
  }
  const name = newName(b, 'mode');
  writing.slots?.push({
    kind: 'mode',
    id: newId(b, clause),
    name,
    options: slots,
    ...(clause.fresh && { fresh: clause.fresh }),
    ...(clause.count > 1 && { count: clause.count }),
  });
  emit(b, { id: newId(b, clause), kind: 'modes', name, options });
}

/** 387.1.b: each line whose label fits is a reflexive trigger. */
function bindBasedOn(b: Binder, clause: T.Clause & { kind: 'basedOn' }): void {
  const subject = asSet(b, clause.of, { sorts: OBJECT_SORTS }).selector;
  const { mentions } = b;
  for (const mode of clause.modes) {
    const { label } = mode;
    if (!label) continue;
    const [domain] = 'kind' in label ? [] : bindResources(label).power;
    if (!('kind' in label) && (!domain || domain === 'any' || domain === 'own'))
      return unsupported(b, label, 'is not a domain');
    const filters =
      'kind' in label
        ? describe(b, [label]).filters
        : domain && domain !== 'any' && domain !== 'own'
          ? [{ kind: 'domain', domain } as const]
          : [];
    b.mentions = [...mentions];
    branch(
      b,
      label,
      matches(subject, filters),
      within(b, {}, () => bindReflexive(b, mode, mode.sentences)),
    );
  }
  b.mentions = mentions;
  return undefined;
}

function bindForEach(b: Binder, clause: T.Clause & { kind: 'forEach' }): void {
  const { amount, steps } = clause;
  const of = amount.kind === 'count' ? amount.of : undefined;
  const affected =
    of?.kind === 'described' ? of.qualifiers.find((one) => one.kind === 'affected') : undefined;
  if (of?.kind === 'described' && affected?.verb === 'die') {
    onKilling(b, clause, { ...of, qualifiers: of.qualifiers.filter((one) => one !== affected) }, steps);
    return;
  }
  const measured = bindAmount(b, amount);
  if (!of || measured.kind !== 'count' || affected?.verb === 'spend') {
    emit(b, {
      id: newId(b, clause),
      kind: 'times',
      times: measured,
      effects: within(b, {}, () => bindSteps(b, steps)),
    });
    return;
  }
  const { sorts, zones } = asSet(b, of, { sorts: ['player', 'base', ...OBJECT_SORTS] });
  const round = (each: Selector): void => {
    b.clause++;
    mention(b, of, { selector: each, sorts, plural: false, zones });
    bindSteps(b, steps);
  };
  loop(b, clause, measured.of, round, false);
}

function forPlayers(b: Binder, clause: T.Clause & { steps: T.Step[] }, over: Selector): void {
  const round = (each: Selector): void => {
    b.clause++;
    mention(b, clause, { selector: each, sorts: ['player'], plural: false, zones: [] });
    bindSteps(b, clause.steps);
  };
  loop(b, clause, over, round, false);
}

function bindIf(b: Binder, clause: T.Clause & { kind: 'if' }): void {
  const { condition, steps } = clause;
  const deed =
    condition.kind === 'happened' && condition.happening.kind === 'deed' ? condition.happening : undefined;
  const killing =
    deed?.subject.kind === 'self' && deed.deeds[0]?.verbs[0] === 'kill' ? deed.deeds[0].object : undefined;
  if (killing && b.done.at(-1)?.verb === 'deal') return onKilling(b, clause, killing, steps);
  const test = bindCondition(b, condition);
  if (isInstead(steps)) return widenChoice(b, test, steps) ? undefined : applyInstead(b, clause, test, steps);
  return amendPlay(b, steps, test)
    ? undefined
    : branch(
        b,
        clause,
        test,
        within(b, { conditional: true }, () => bindSteps(b, steps)),
      );
}

export const isInstead = (steps: T.Step[]): boolean =>
  steps.some((step) => step.modifiers.some(({ kind }) => kind === 'instead'));

function bindOtherwise(b: Binder, clause: T.Clause & { kind: 'otherwise' | 'startingWithNext' }): void {
  const last = b.writing.effects.at(-1);
  if (last?.kind !== 'if' || last.otherwise) {
    const { start } = spanOf(b, clause);
    refuse(
      b,
      { span: { start, end: start + 'otherwise'.length } },
      'nothing-to-refer-to',
      '"otherwise" has no "if" just before it',
    );
  }
  // What the first branch did has not happened in this one.
  for (const one of b.mentions) one.zones = [];
  last.otherwise = within(b, {}, () => bindSteps(b, clause.steps));
}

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
      return void b.writing.effects.push(
        ...within(b, { startWithNext: true }, () => bindSteps(b, clause.steps)),
      );
    case 'during':
      return void b.writing.effects.push(
        ...within(b, { during: clause.duration }, () => bindSteps(b, clause.steps)),
      );
    case 'forEach':
      return bindForEach(b, clause);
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
      return forPlayers(b, clause, {
        kind: 'players',
        filters: [is(did), ...(clause.opponents ? [{ kind: 'side', side: 'enemy', to: YOU } as const] : [])],
      });
    }
    case 'payTo': {
      bindAction(b, { kind: 'pay', cost: clause.cost, span: spanOf(b, clause) }, modifiers);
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
      const options = clause.options.map((option) => within(b, {}, () => bindSteps(b, [option])));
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
        return bindDelayedReplacement(b, { ...clause, kind: 'would', happening });
      }
      return bindDelayed(b, clause, clause.happenings, clause.next, clause.steps);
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
      return unsupported(b, clause, 'belongs at the start of a triggered ability or a replacement');
    case 'additionalCost':
      return unsupported(b, clause, 'belongs at the start of a line');
    case 'useOnly':
      return unsupported(b, clause, 'belongs at the end of an activated ability');
  }
}

function bindStep(b: Binder, step: T.Step): void {
  b.clause++;
  const modifiers = new Modifiers(b, step.modifiers);
  const repeated = modifiers.take('times');
  const unless = modifiers.take('unlessDoes');
  const instead = modifiers.take('instead');
  if (instead && !b.writing.replacing) {
    refuse(b, instead, 'nothing-to-refer-to', '"instead" has nothing to replace', {
      label: 'it follows "If ...," after an instruction, or "would"',
    });
  }
  const start = b.writing.effects.length;
  bindClause(b, step, modifiers);
  const per = modifiers.per();
  modifiers.finish();
  if (!per && !repeated && !unless) return undefined;
  let effects = b.writing.effects.splice(start);
  if (per ?? repeated)
    effects = [{ id: newId(b, step), kind: 'times', times: per ?? fixed(repeated?.times ?? 1), effects }];
  if (!unless) return void b.writing.effects.push(...effects);
  const player = asSet(b, unless.who, { sorts: ['player'], action: 'told to act' });
  if (player.plural) unsupported(b, unless.who, 'must be one player');
  const paying = unless.steps[0]?.clause.kind === 'action' && unless.steps[0].clause.action.kind === 'pay';
  const offer = within(b, { actor: paying ? player.selector : null, untargeted: true }, () =>
    bindSteps(b, unless.steps),
  );
  const name = lateName(b, 'accepted');
  const done = paying ? b.lastAttempt?.did() : undefined;
  const choice: Effect = { id: newId(b, unless), kind: 'may', by: player.selector, effects: offer, name };
  const spared: Effect = {
    id: newId(b, step),
    kind: 'if',
    condition: negate(done ?? { kind: 'did', name }),
    then: effects,
  };
  return void b.writing.effects.push(choice, spared);
}

/** A closing "if" or "at end of turn" governs all the steps that "and" joins to it. */
function bindRun(b: Binder, run: T.Step[]): void {
  const last = run.at(-1);
  if (!last) return;
  const without = (modifier: T.Modifier): T.Step[] => [
    ...run.slice(0, -1),
    { ...last, modifiers: last.modifiers.filter((other) => other !== modifier) },
  ];
  const delay = last.modifiers.find((modifier) => modifier.kind === 'when');
  const test = last.modifiers.findLast((modifier) => modifier.kind === 'if');
  const governing = delay ?? test;
  if (governing) b.understood.add(governing);
  if (delay) return bindDelayed(b, delay, delay.happenings, delay.next, without(delay));
  if (test && isInstead(run) && !b.writing.replacing)
    return applyInstead(b, test, null, without(test), test.condition);
  if (test) {
    const then = within(b, {}, () => bindRun(b, without(test)));
    return branch(b, test, bindCondition(b, test.condition), then);
  }
  const dids: NonNullable<Binder['lastAttempt']>[] = [];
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
      const group = groupFrom(b, rest);
      bindGroup(b, group);
      index += group.length;
    } else if (amendPlay(b, rest.slice(0, 1), null)) index++;
    else {
      const end = rest.findIndex(
        (step, at) =>
          at > 0 &&
          (step.joint === 'then' ||
            step.actor !== undefined ||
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
    const start = b.writing.effects.length;
    bindSteps(b, sentence);
    if (b.writing.effects.length > start) b.lastSentence = b.writing.effects.slice(start);
  }
  b.following = outer;
}
