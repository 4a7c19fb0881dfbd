/** Sentences that stand on a card as passive abilities: statements, permissions and additional costs. */
import type * as T from '../../grammar/text/tree.ts';
import type { Ability, Condition, Filter, Static } from '../../runtime/abilities/index.ts';
import type { Attempt, Binder } from '../resolve/context.ts';
import { newId, newName, refuse, spanOf, unsupported } from '../resolve/context.ts';
import { bindCondition } from './things/conditions.ts';
import { bindCost, namesIn } from './statics/costs.ts';
import { Modifiers } from './things/modifiers.ts';
import { asFilters, asSet } from './things/selectors.ts';
import { aboutSelf, both, having, HERE, is, matches, negate, SELF, YOU } from '../resolve/shorthand.ts';
import { abilityFor, bindPassive, foldSubject, permissionRules } from './statics/statements.ts';
import { bindScript } from './effects/triggers.ts';
import { PLAYABLE } from '../resolve/verbs.ts';
import { readsName, says, saysKind } from '../resolve/search.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';
import { bareStep, nodesIn, rewritten } from '../resolve/rewriting.ts';
import { SHOWN } from '../../runtime/abilities/index.ts';
import { withSpeaker } from './statics/keywords.ts';

/** The passive abilities of the last statement, which "instead" may override. */
export interface Earlier {
  abilities: Ability[];
  /** Those of each statement so far. */
  all: Ability[][];
  subject: T.Phrase | null;
}

export const hasDuration = (value: unknown): boolean =>
  says(
    value,
    (node) =>
      node.kind === 'duration' || node.kind === 'next' || ('time' in node && node.time.which === 'next'),
    ['condition', 'amount', 'qualifiers', 'line'],
  );

/** The additional cost that a sentence states, under any "as you play me". */
export function additionalCostIn([step, ...rest]: T.Step[]): T.Step | undefined {
  if (!step || rest.length) return undefined;
  if (step.clause.kind === 'additionalCost') return step;
  // 832.1: showing is done where additional costs are chosen, though it is no cost.
  if (step.clause.kind === 'action' && step.clause.action.kind === 'show')
    return {
      ...step,
      clause: {
        kind: 'additionalCost',
        cost: [{ kind: 'action', action: step.clause.action }],
        span: step.span,
      },
    };
  return step.clause.kind === 'as' || step.clause.kind === 'if'
    ? additionalCostIn(step.clause.steps)
    : undefined;
}

/** On a spell, whether a sentence is about the card itself rather than an instruction. */
export function isPassiveOnSpell(steps: T.Step[], opensLine: boolean): boolean {
  const [step] = steps;
  if (!step) return false;
  const { clause } = step;
  if (clause.kind === 'if' || clause.kind === 'forEach') return isPassiveOnSpell(clause.steps, opensLine);
  if (clause.kind === 'action')
    return (
      opensLine &&
      step.modal === 'may' &&
      clause.action.kind === 'play' &&
      ['self', 'item'].includes(clause.action.what.kind)
    );
  if (clause.kind !== 'statement' || hasDuration(clause.predications)) return false;
  const kinds = clause.predications.map(({ predicate }) => predicate.kind);
  return clause.subject
    ? clause.subject.kind === 'self' || clause.subject.kind === 'item'
    : kinds.includes('ignoreKeyword') || kinds.includes('limit');
}

export function restrict(ability: Ability, condition: Condition): void {
  if (ability.kind === 'passive' || ability.kind === 'replacement')
    ability.condition = both(ability.condition, condition) ?? condition;
  if (ability.kind === 'keyword') for (const inner of ability.abilities ?? []) restrict(inner, condition);
}

export const overrides = (steps: T.Step[]): boolean =>
  steps.some(({ clause }) =>
    clause.kind === 'statement'
      ? clause.predications.some(({ modifiers }) => modifiers.some(({ kind }) => kind === 'instead'))
      : clause.kind === 'if' && overrides(clause.steps),
  );

/** What kinds of thing an ability changes. */
function topicsOf(ability: Ability): string[] {
  if (ability.kind !== 'passive') return [ability.kind];
  if (ability.effect.kind !== 'modify') return [ability.effect.kind];
  return ability.effect.changes.map((change) =>
    change.kind === 'grant' && change.ability.kind === 'keyword' ? change.ability.name : change.kind,
  );
}

/** A statement with "instead" switches off the latest that is about the same, or else the one before it. */
export function override(
  b: Binder,
  steps: T.Step[],
  earlier: Earlier,
  condition: Condition | undefined,
  bindIt: () => Ability[],
): Ability[] {
  const words = steps.flatMap(({ clause }) =>
    clause.kind === 'statement' ? clause.predications.flatMap(({ modifiers }) => modifiers) : [],
  );
  const node = new Modifiers(b, words).take('instead');
  if (earlier.abilities.length === 0 || !condition)
    refuse(
      b,
      node,
      'nothing-to-refer-to',
      '"instead" needs a statement before it to replace, and a condition of its own',
    );
  const statements = [...earlier.all];
  const last = earlier.abilities;
  const made = bindIt();
  const topics = made.flatMap(topicsOf);
  const replaced =
    statements.findLast((one) => one.flatMap(topicsOf).some((topic) => topics.includes(topic))) ?? last;
  for (const ability of replaced) restrict(ability, negate(condition));
  // A further "instead" replaces this one, and all that this one does.
  earlier.abilities = [...replaced, ...made];
  earlier.all = [...statements, earlier.abilities];
  return made;
}

const isStatic = (steps: T.Step[]): boolean =>
  steps.some(
    ({ modal, clause }) =>
      modal === 'may' || clause.kind === 'statement' || ('steps' in clause && isStatic(clause.steps)),
  );

/** 386.3: the passive abilities that apply to events, which a limit can count. */
const COUNTED = new Set<Static['kind']>(['playFrom', 'costChange', 'ignoreCost', 'enters', 'bonusDamage']);

/** After "I have +1 [M] for each Golem", "they" are the Golems. */
function countedIn(statement: T.Clause): T.Phrase | null {
  const [only, other] = nodesIn(
    statement,
    (node): node is T.Quantity & { kind: 'count' } => node.kind === 'count' && 'of' in node,
  );
  return only?.of.kind === 'described' && !other ? { ...only.of, determiner: { kind: 'all' } } : null;
}

function bindOne(b: Binder, step: T.Step, condition: Condition | undefined, earlier: Earlier): Ability[] {
  const { clause } = step;
  if (clause.kind === 'if') {
    const folded = foldSubject(clause.condition, clause.steps);
    b.lastAttempt ??= usingPermission(earlier.abilities.at(-1));
    const inner = folded ? condition : both(condition, bindCondition(b, clause.condition));
    const bindIt = (): Ability[] => bindPassiveSentence(b, folded ?? clause.steps, inner, earlier);
    return overrides(clause.steps) ? override(b, clause.steps, earlier, inner, bindIt) : bindIt();
  }
  if (clause.kind === 'perTurn' && !clause.next) {
    const abilities =
      isStatic(clause.steps) && !clause.ever ? bindPassiveSentence(b, clause.steps, condition, earlier) : [];
    const [only, ...others] = abilities;
    if (only?.kind !== 'passive' || others.length > 0 || !COUNTED.has(only.effect.kind))
      unsupported(
        b,
        clause,
        'must open a triggered ability, a replacement, "you may play ... from", or a statement about costs, entering or Bonus Damage',
      );
    if (only.effect.kind === 'playFrom') only.effect.permission.perTurn = clause.times;
    else only.perTurn = clause.times;
    return abilities;
  }
  if (clause.kind === 'otherwise') {
    const [last] = earlier.abilities.slice(-1);
    const test = last?.kind === 'passive' ? last.condition : undefined;
    if (!test) refuse(b, step, 'nothing-to-refer-to', '"otherwise" has no "if" or "while" just before it');
    return bindPassiveSentence(b, clause.steps, both(condition, negate(test)), earlier);
  }
  const [inner, ...others] = clause.kind === 'forEach' ? clause.steps : [];
  if (clause.kind === 'forEach' && inner?.clause.kind === 'statement' && others.length === 0) {
    const per: T.Modifier = { kind: 'per', amount: clause.amount, span: spanOf(b, clause.amount) };
    const predications = inner.clause.predications.map((one) => ({
      ...one,
      modifiers: [...one.modifiers, per],
    }));
    return bindOne(b, { ...inner, clause: { ...inner.clause, predications } }, condition, earlier);
  }
  if (clause.kind === 'statement') {
    const subject = (clause.subject?.kind === 'they' && earlier.subject) || clause.subject;
    earlier.subject = subject?.kind === 'self' ? countedIn(clause) : subject;
    return bindPassive(b, { ...clause, subject }, condition);
  }
  if (
    step.modal === 'may' &&
    step.actor?.kind === 'you' &&
    clause.kind === 'action' &&
    clause.action.kind === 'act' &&
    clause.action.verbs[0] === 'look'
  ) {
    const predications = [{ predicate: { kind: 'visible' } as const, modifiers: step.modifiers }];
    return bindPassive(
      b,
      { ...clause, kind: 'statement', subject: clause.action.what, predications },
      condition,
    );
  }
  const modifiers = new Modifiers(b, step.modifiers);
  const rules = permissionRules(b, step, modifiers);
  if (!rules) {
    return refuse(
      b,
      step,
      'instruction-without-trigger',
      `a ${b.speaker.join(' or ')} cannot simply give an instruction: nothing says when it happens`,
      {
        label: 'start with a trigger such as "When you play me," or a cost such as "[E]:"',
        rule: RULE.abilityKinds,
      },
    );
  }
  const test = modifiers.take('if');
  modifiers.finish();
  return rules.map((rule) =>
    abilityFor(b, step, rule, both(condition, test && bindCondition(b, test.condition))),
  );
}

export function bindPassiveSentence(
  b: Binder,
  steps: T.Step[],
  condition: Condition | undefined,
  earlier: Earlier,
): Ability[] {
  const keeps = overrides(steps);
  const abilities = steps.flatMap((step) => bindOne(b, step, condition, earlier));
  earlier.abilities = keeps ? [...new Set([...earlier.abilities, ...abilities])] : abilities;
  earlier.all = [...earlier.all, earlier.abilities];
  return abilities;
}

/** What "If you do, ..." gives a card whose additional cost is paid. */
/** What a paid cost gives is the played card's own, so "that spell" is the card itself. */
const aboutThis = (steps: T.Step[]): T.Step[] =>
  rewritten(
    steps.flatMap((step) => (step.clause.kind === 'have' ? step.clause.steps : [step])),
    {
      node: (node) =>
        node.kind === 'it' || (node.kind === 'described' && node.determiner.kind === 'the')
          ? { kind: 'self', word: 'this', span: node.span }
          : undefined,
    },
  );

function gainsOf(b: Binder, steps: T.Step[]): Ability[] {
  const [step] = steps;
  const [where] = step?.modifiers ?? [];
  if (
    steps.length === 1 &&
    step?.clause.kind === 'action' &&
    step.clause.action.kind === 'play' &&
    step.clause.action.what.kind === 'it' &&
    where?.kind === 'place'
  ) {
    if (where.place.kind !== 'thisBattlefield' && where.place.kind !== 'here')
      unsupported(b, where, 'must be "this battlefield"');
    b.understood.add(where);
    const to = { kind: 'related', relation: 'location', of: { kind: 'grantor' } } as const;
    return [abilityFor(b, step, { kind: 'playTo', of: [is(SELF)], to, required: true }, undefined)];
  }
  const isStanding = ({ clause }: T.Step): boolean =>
    clause.kind === 'statement' &&
    (!hasDuration(clause.predications) || clause.predications[0]?.predicate.kind === 'enter');
  if (steps.every(isStanding)) {
    return bindPassiveSentence(b, steps, undefined, { abilities: [], all: [], subject: null });
  }
  // 359.2.b: a permanent's other instructions are carried out as it enters.
  const { effects } = bindScript(b, [steps], { slots: null });
  const on = [{ event: 'enter' as const, subject: [is(SELF)] }];
  return [
    {
      id: newId(b, step),
      kind: 'replacement',
      event: newName(b, 'event'),
      on,
      treatment: { kind: 'after', effects },
    },
  ];
}

/** 356.2. It takes from `following` the sentences that say what paying gives. */
export function bindAdditionalCost(b: Binder, sentence: T.Step[], following: T.Step[][]): Ability[] {
  const step = additionalCostIn(sentence);
  if (step?.clause.kind !== 'additionalCost') return [];
  const [opening] = sentence;
  const { clause } = step;
  const condition = opening?.clause.kind === 'if' ? bindCondition(b, opening.clause.condition) : undefined;
  const [deed] =
    opening?.clause.kind === 'as' && opening.clause.happening.kind === 'deed'
      ? opening.clause.happening.deeds
      : [];
  const what =
    clause.for ??
    (deed?.verbs[0] === 'play' ? deed.object : undefined) ??
    unsupported(b, step, 'does not say what it is a cost of: add "to play me"');
  const own = what.kind === 'self' || what.kind === 'item';
  const payer = own
    ? []
    : [having('controller', step.actor ? asSet(b, step.actor, { sorts: ['player'] }).selector : YOU)];
  const of: Filter[] = [
    ...asFilters(b, what, { sorts: PLAYABLE, action: 'played' }, { played: true }).filters,
    ...payer,
  ];
  const optional = step.modal === 'may' || clause.optional === true;
  const label = b.keyword?.name ?? (saysKind(clause.cost, 'show') ? SHOWN : 'additional');
  b.clause++;
  const effect: Static = {
    kind: 'additionalCost',
    of,
    cost: bindCost(b, clause.cost),
    optional,
    label,
    gains: [],
    ...(saysKind(clause.cost, 'show') && { isChoice: true }),
  };
  if (clause.reward)
    following.unshift([
      bareStep({
        kind: 'if',
        condition: { kind: 'did', who: { kind: 'you' } },
        steps: aboutThis(clause.reward),
        span: clause.span,
      }),
    ]);
  const abilities = [abilityFor(b, step, effect, condition)];
  b.lastAttempt = { did: (): Condition => ({ kind: 'paid', label }) };
  const spell = b.speaker.every((type) => type === 'spell');
  for (let [next] = following; next; [next] = following) {
    const [first] = next;
    const inner =
      first?.clause.kind === 'if' && first.clause.condition.kind === 'did' ? first.clause.steps : undefined;
    if (spell ? !isPassiveOnSpell(inner ?? next, false) : !inner && first?.clause.kind !== 'statement') break;
    following.shift();
    const isOfCard =
      !own &&
      inner !== undefined &&
      (clause.reward !== undefined ||
        inner.every((one) => one.clause.kind === 'statement' && saysKind(one.clause.subject, 'the')));
    const gains = isOfCard
      ? withSpeaker(b, PLAYABLE, () => gainsOf(b, aboutThis(inner)))
      : gainsOf(b, inner ?? next);
    const dependent = inner !== undefined || namesIn(effect.cost).some((name) => readsName(gains, name));
    (optional && dependent ? effect.gains : abilities).push(...gains);
  }
  return abilities;
}

/** After "you may play me to ...", "if you do" asks whether that is how it is played. */
function usingPermission(last: Ability | undefined): Attempt | null {
  const effect = last?.kind === 'passive' ? last.effect : undefined;
  if (effect?.kind === 'playTo' && aboutSelf(effect.of)) return { did: () => matches(HERE, [is(effect.to)]) };
  const isPlain =
    effect?.kind === 'playFrom' && aboutSelf(effect.of) && !effect.permission.zones.includes('hand');
  return isPlain
    ? { did: () => matches(SELF, [{ kind: 'playedFrom', zones: effect.permission.zones }]) }
    : null;
}
