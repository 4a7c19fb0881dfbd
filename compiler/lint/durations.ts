/** Lints for effects that last longer, or save less, than they seem to. */
import type { Change, Effect, Selector } from '../../runtime/abilities/index.ts';
import type { Finding, Lint } from './finding.ts';
import { holds, mentions, type Procedure } from './walk.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

/** [Temporary] ends itself, and copies, tags and control are commonly meant to stay. */
function isUsuallyBrief(change: Change): boolean {
  if (change.kind === 'grant' || change.kind === 'grantIfLacking')
    return change.ability.kind !== 'keyword' || change.ability.name !== 'Temporary';
  return ['might', 'raiseMight', 'baseMight', 'loseKeyword'].includes(change.kind);
}

/** What happens to a unit in the course of a turn, unlike a phase or a hold, which are waited for. */
const MISHAPS = new Set(['kill', 'deal', 'attack', 'defend', 'move', 'choose', 'winCombat']);

function isOpenEnded(step: Effect): boolean {
  if (step.kind === 'conjure' || !('duration' in step) || step.duration.kind !== 'indefinite') return false;
  if (step.kind === 'apply') return step.changes.some(isUsuallyBrief);
  if (step.kind === 'swapMight' || step.next) return true;
  return !('on' in step.ability) || step.ability.on.some(({ event }) => MISHAPS.has(event));
}

export const missingDuration: Lint = ({ steps }) =>
  steps.filter(isOpenEnded).map((step): Finding => ({
    code: 'missing-duration',
    at: step.id,
    message: 'nothing says when this ends, so it carries on into later turns',
    label: 'add "this turn"',
    unless: /\bfor the rest of the game\b/i,
  }));

function keepsOnBoard(step: Effect): boolean {
  return step.kind === 'move' || (step.kind === 'act' && step.action === 'recall');
}

function heals({ steps }: Procedure): boolean {
  return steps.some((step) => step.kind === 'act' && step.action === 'heal');
}

export const deathWithoutHealing: Lint = (procedure) => {
  const { ability, steps, trigger } = procedure;
  if (ability.kind !== 'replacement' || trigger || ability.treatment.kind !== 'instead' || heals(procedure))
    return [];
  const deaths = ability.on.filter(({ event }) => event === 'kill');
  if (deaths.length === 0 || holds(deaths, (part) => part['type'] === 'gear')) return [];
  const isSubject = (part: Record<string, unknown>): boolean =>
    part['kind'] === 'event' ||
    part['kind'] === 'bound' ||
    (part['kind'] === 'self' && holds(deaths, (each) => each['kind'] === 'self'));
  const leaves = steps.some(
    (step) =>
      step.kind === 'act' &&
      ['banish', 'recycle', 'returnToHand', 'putOnTop', 'putOnBottom', 'putInChampionZone'].includes(
        step.action,
      ) &&
      holds(step.on, isSubject),
  );
  if (leaves) return [];
  return [
    {
      code: 'death-without-healing',
      at: steps.find(keepsOnBoard)?.id ?? ability.id,
      message: 'the unit keeps its lethal damage, so it dies again in the next cleanup',
      label: 'heal it as well',
      rule: RULE.lethalDamage,
    },
  ];
};

function neededOnBoard(step: Effect): Selector | undefined {
  if (step.kind === 'move') return step.what;
  if (step.kind === 'deal') return step.to;
  if (step.kind === 'apply' && step.duration.kind !== 'perpetual')
    return step.changes.some(({ kind }) => kind === 'might') ? step.to : undefined;
  const actions = ['recall', 'heal', 'ready', 'exhaust', 'buff', 'stun', 'kill', 'empower', 'disempower'];
  return step.kind === 'act' && actions.includes(step.action) ? step.on : undefined;
}

export const deathAsTrigger: Lint = ({ ability, steps, trigger }) => {
  const isOwn = ability.kind === 'keyword' && ability.name === 'Deathknell' && ability.effect === trigger;
  const deaths =
    ability.kind === 'triggered' &&
    ability.then === trigger &&
    ability.on.every(({ event }) => event === 'kill')
      ? ability.on
      : [];
  if (!isOwn && deaths.length === 0) return [];
  const dying = deaths.flatMap(({ subject = [] }) =>
    subject.flatMap((each) => (each.kind === 'is' ? [each.among] : [])),
  );
  const tooLate = steps.find((step) => {
    const what = neededOnBoard(step);
    if (!what) return false;
    if (what.kind === 'self') return isOwn || dying.some(({ kind }) => kind === 'self');
    return what.kind === 'bound'
      ? mentions(dying, what.name)
      : what.kind === 'event' && what.role === 'subject';
  });
  if (!tooLate) return [];
  return [
    {
      code: 'death-as-trigger',
      at: tooLate.id,
      message: 'a trigger resolves after the death, when the unit is already in the trash',
      label: 'to save it, write "If ... would die, ... instead"',
      rule: RULE.replacementWording,
    },
  ];
};
