/** Lints for costs that are worded as effects, effects worded as costs, and abilities that cost too little. */
import type { Condition, CostPart, Effect, Resources, Selector } from '../../runtime/abilities/index.ts';
import type { Vocabulary } from '../model/contract.ts';
import type { Finding, Lint } from './finding.ts';
import {
  filtersOf,
  holds,
  isFriendly,
  isYours,
  mentions,
  proceduresOf,
  stepsOf,
  targetsOf,
  type Procedure,
} from './walk.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

/** An instruction that can only be a price. Killing or banishing another card is often the point of one. */
function isPrice(step: Effect): step is Effect & { kind: 'pay' | 'act' | 'perform' } {
  if (step.kind === 'perform') return step.action === 'spendXp';
  if (step.kind !== 'act') return step.kind === 'pay';
  const isSelfSpent = step.on.kind === 'self' && ['kill', 'recycle', 'disempower'].includes(step.action);
  return isSelfSpent || ['discard', 'exhaust', 'spendBuff'].includes(step.action);
}

/** The step that waits for a trigger's opening "may" to be declined. */
function onDeclining({ trigger, effects }: Procedure): Effect | undefined {
  if (!trigger?.optional) return undefined;
  const first = effects.find(({ kind }) => kind !== 'choose' && kind !== 'note');
  const name = first && 'name' in first ? first.name : undefined;
  const isAccepted = (test: Condition): boolean =>
    (test.kind === 'did' && test.name === name) || (test.kind === 'and' && test.of.length === 0);
  return effects.find(
    (step) =>
      step.kind === 'if' &&
      (step.condition.kind === 'not'
        ? isAccepted(step.condition.condition)
        : step.otherwise && isAccepted(step.condition)),
  );
}

export const declinedTrigger: Lint = (procedure) => {
  const step = onDeclining(procedure);
  if (!step) return [];
  return [
    {
      code: 'declined-trigger',
      at: step.id,
      message: 'declining an opening "may" removes the whole ability, so this does not happen then',
      label: 'write "... unless you ...", or put an instruction before the "may"',
      rule: RULE.optionalTrigger,
    },
  ];
};

export const costAsEffect: Lint = (procedure) => {
  const { trigger, effects } = procedure;
  if (onDeclining(procedure)) return [];
  const first = effects.find(({ kind }) => kind !== 'choose');
  const last = effects.findIndex((each) => each.kind === 'if');
  if (!trigger?.optional || trigger.cost || !first || !isPrice(first) || last < 0) return [];
  if (first.by && first.by.kind !== 'you') return [];
  const isOwn = (on: Selector): boolean =>
    on.kind === 'self' || filtersOf(procedure, on).some((each) => isYours(each) || isFriendly(each));
  if (first.kind === 'act' && !isOwn(first.on)) return [];
  if (!holds(effects[last], (part) => part['kind'] === 'did' && part['name'] === first.name)) return [];
  return [
    {
      code: 'cost-as-effect',
      at: first.id,
      through: /\bif you do\b/i,
      message: 'this is paid only on resolution, after the other players have had to react',
      label: 'to make it the cost of the ability, write "you may ... to ..." and drop "If you do"',
      rule: RULE.triggerCost,
    },
  ];
};

const isAboutEntering = (step: Effect): boolean =>
  (step.kind === 'apply' && step.to.kind === 'event') || (step.kind === 'act' && step.on.kind === 'event');

export const effectAsCost: Lint = ({ ability, trigger, effects }) => {
  const finding = { code: 'effect-as-cost' };
  if (ability.kind === 'passive' && ability.effect.kind === 'additionalCost') {
    const steps = ability.effect.gains.flatMap((each) =>
      each.kind === 'replacement' && 'effects' in each.treatment ? each.treatment.effects : [],
    );
    // How it enters is nothing to react to.
    const deeds = steps.filter((one) => !isAboutEntering(one));
    const step = deeds.find(({ kind }) => kind !== 'choose') ?? deeds[0];
    const message =
      'this happens in the middle of playing the card, with no chain item that players could react to';
    const label = 'write "When you play me, if you paid the additional cost, ..."';
    return step ? [{ ...finding, at: step.id, message, label, rule: RULE.replacementWording }] : [];
  }
  const index = effects.findIndex(({ kind }) => kind === 'pay');
  const [first, second] = [effects[index], effects[index + 1]];
  if (ability.kind !== 'spell' || trigger || first?.kind !== 'pay' || second?.kind !== 'if') return [];
  const isOnBoard = (from: unknown): boolean =>
    holds(from, (part) => Array.isArray(part['zones']) && part['zones'].includes('board'));
  if (
    !first.cost.some((part) => part.kind === 'act' && part.action !== 'spendBuff' && isOnBoard(part.choice))
  )
    return [];
  const message = '"to" makes this a cost, so what it chooses is no target and is picked only on resolution';
  return [
    {
      ...finding,
      at: first.id,
      message,
      label: 'write "... If you do, ...", or "As an additional cost"',
      rule: RULE.costTargets,
    },
  ];
};

/** 203.1 does not say whose things pay a cost, so "Kill a unit:" can be paid with an enemy's. */
export const paidByOthers: Lint = (procedure) => {
  const { ability, trigger } = procedure;
  const extra =
    ability.kind === 'passive' && ability.effect.kind === 'additionalCost' ? ability.effect.cost : [];
  const cost = trigger?.cost ?? (ability.kind === 'activated' ? ability.cost : extra);
  return cost.flatMap((part): Finding[] => {
    if (part.kind !== 'act' || part.choice?.from.kind !== 'all') return [];
    const { zones, filters } = part.choice.from;
    const isSided = holds(filters, (each) => ['side', 'related', 'is'].includes(String(each['kind'])));
    if (isSided || !zones.includes('board') || part.action === 'spendBuff') return [];
    const message = "this cost can be paid with an opponent's cards";
    return [
      {
        code: 'too-broad',
        at: part.id,
        message,
        label: 'add "friendly" or "you control"',
        rule: RULE.payingCosts,
      },
    ];
  });
};

function total(all: Resources[]): { energy: number; power: number } {
  return {
    energy: all.reduce((sum, { energy }) => sum + energy, 0),
    power: all.reduce((sum, { power }) => sum + power.length, 0),
  };
}

/** Whether the ability's own instructions undo this part of its cost. */
function isRefunded(part: CostPart, effects: Effect[]): boolean {
  if (part.kind === 'resources') return !part.times;
  if (part.kind === 'perform' && part.action === 'spendXp' && part.amount.kind === 'fixed') {
    const { value } = part.amount;
    return effects.some(
      (each) =>
        each.kind === 'perform' &&
        each.action === 'gainXp' &&
        each.amount.kind === 'fixed' &&
        each.amount.value >= value,
    );
  }
  if (part.kind !== 'act' || part.on.kind !== 'self') return false;
  const undoing = part.action === 'exhaust' ? 'ready' : part.action === 'spendBuff' ? 'buff' : undefined;
  return effects.some((each) => each.kind === 'act' && each.action === undoing && each.on.kind === 'self');
}

/** Each rune that is readied can be exhausted for 1 Energy (164.2). */
function runesReadied(procedure: Procedure): number {
  const counts = targetsOf(procedure).map(({ name, from, max }) => {
    const isRune = filtersOf(procedure, from).some((each) => each.kind === 'type' && each.type === 'rune');
    const isReadied = procedure.effects.some(
      (each) => each.kind === 'act' && each.action === 'ready' && mentions(each.on, name),
    );
    return isRune && isReadied && max?.kind === 'fixed' ? max.value : 0;
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

/** What ready tokens that add resources by themselves, as Gold does, are worth. */
function tokensCashed({ effects }: Procedure, { tokens }: Vocabulary): Resources[] {
  return effects.flatMap((each) => {
    if (each.kind !== 'token' || each.enters === 'exhausted' || each.count.kind !== 'fixed') return [];
    const token = tokens.get(each.token);
    const adds = proceduresOf(token?.types.includes('unit') ? [] : (token?.abilities ?? [])).flatMap(
      ({ ability, effects: own }) =>
        ability.kind === 'activated' &&
        ability.cost.every((part) => part.kind === 'act' && part.on.kind === 'self')
          ? own.flatMap((step) => (step.kind === 'add' && !step.only ? [step.resources] : []))
          : [],
    );
    return Array.from({ length: each.count.value }, () => adds.slice(0, 1)).flat();
  });
}

export const freeAbility: Lint = (procedure, _, vocabulary): Finding[] => {
  const { ability, trigger, effects } = procedure;
  if (ability.kind !== 'activated' || trigger || ability.perTurn !== undefined || ability.onlyIf) return [];
  const endsItself = stepsOf(effects).some(
    (each) =>
      each.kind === 'act' &&
      each.on.kind === 'self' &&
      ['kill', 'banish', 'recycle', 'returnToHand'].includes(each.action),
  );
  if (endsItself || !ability.cost.every((part) => isRefunded(part, effects))) return [];
  const paid = total(ability.cost.flatMap((part) => (part.kind === 'resources' ? [part.resources] : [])));
  const added = total([
    ...effects.flatMap((each) => (each.kind === 'add' && !each.only && !each.times ? [each.resources] : [])),
    ...tokensCashed(procedure, vocabulary),
  ]);
  added.energy += runesReadied(procedure);
  if (added.energy < paid.energy || added.power < paid.power) return [];
  const gains = added.energy > paid.energy || added.power > paid.power;
  if (!gains && effects.every(({ kind }) => kind === 'add')) return [];
  return [
    {
      code: 'free-ability',
      at: ability.id,
      message: gains
        ? 'this adds more than it costs, and nothing limits how often it is used'
        : 'this costs nothing in the end, and nothing limits how often it is used',
      label: `add ${ability.cost.some((part) => part.kind === 'act') ? '' : '[E] to the cost, or '}"Use only once each turn."`,
    },
  ];
};
