/** Lints for instructions that come too soon, or in the wrong zone, to do what they seem to. */
import type {
  Amount,
  Effect,
  EventPattern,
  Filter,
  Selector,
  Status,
} from '../../runtime/abilities/index.ts';
import type { Finding, Lint } from './finding.ts';
import {
  holds,
  isFriendly,
  isYours,
  mentions,
  sourceOf,
  stepsOf,
  targetsOf,
  type Procedure,
} from './walk.ts';
import { holdsKind, isSame } from '../resolve/search.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

function isInDeck(within: Procedure, before: Effect[], what: Selector): boolean {
  if (what.kind === 'top') return true;
  if (what.kind === 'filtered') return isInDeck(within, before, what.of);
  if (what.kind === 'all') return what.zones.includes('deck');
  if (what.kind !== 'bound') return false;
  const { name } = what;
  const isTaken = (step: Effect): boolean =>
    step.kind === 'act' &&
    ['banish', 'draw'].includes(step.action) &&
    (step.on.kind === 'bound' ? step.on.name === name : isSame(step.on, sourceOf(within, name)));
  if (before.some(isTaken)) return false;
  if (before.some((step) => step.kind === 'revealUntil' && [step.found, step.name].includes(name)))
    return true;
  const from = sourceOf(within, name);
  return from !== undefined && !mentions(from, name) && isInDeck(within, before, from);
}

function seesItselfInDeck({ ability }: Procedure, before: Effect[]): boolean {
  const isBanished = before.some((step) => step.kind === 'act' && step.action === 'banish');
  return !isBanished && 'on' in ability && ability.on.some(({ fromZones }) => fromZones?.includes('deck'));
}

export const playedFromDeck: Lint = (procedure) =>
  procedure.steps.flatMap((step, index): Finding[] => {
    const before = procedure.steps.slice(0, index);
    if (step.kind !== 'play') return [];
    const isSelfSeen = step.what.kind === 'self' && seesItselfInDeck(procedure, before);
    if (!isSelfSeen && !isInDeck(procedure, before, step.what)) return [];
    const choice = before.at(-1);
    const isOwnChoice = choice?.kind === 'choose' && mentions(step.what, choice.choice.name);
    return [
      {
        code: 'played-from-deck',
        at: step.id,
        ...(isOwnChoice && { to: choice.id }),
        message:
          'this plays a card straight from a deck, so a play that cannot be completed would put it back there',
        label: 'banish it first, then play it',
        rule: RULE.undo,
      },
    ];
  });

/** What an instruction does to its objects, if it needs them to be on the board. */
function actedOn(step: Effect): unknown {
  if (step.kind === 'act') return step.on;
  if (step.kind === 'apply') return step.to;
  if (step.kind === 'deal') return [step.to, step.source];
  if (step.kind === 'attach') return [step.what, step.to];
  if (step.kind === 'move') return step.what;
  if (step.kind === 'choose') return step.choice.from.kind === 'bound' && step.choice.from;
  return 'between' in step && step.between;
}

function isAmong(node: unknown, name: string): boolean {
  const direct = (part: Record<string, unknown>): boolean =>
    part['kind'] === 'all' || part['kind'] === 'related';
  return mentions(node, name) && !holds(node, direct);
}

const OWN_STEP = { code: 'needs-chain-step', label: 'start this with "Then do this:"' };

/** The instructions that are carried out only if this one is not. */
function rivalsOf(steps: Effect[], step: Effect): Effect[] {
  const branches = steps.flatMap((each) =>
    each.kind === 'if' ? [[each.then, each.otherwise ?? []]] : 'options' in each ? [each.options] : [],
  );
  // What follows from declining a "may" is the other branch of it.
  for (const [index, offer] of steps.entries()) {
    if (offer.kind !== 'may') continue;
    const declined = { kind: 'not', condition: { kind: 'did', name: offer.name } };
    const after = steps.slice(index).find((each) => each.kind === 'if' && isSame(each.condition, declined));
    if (after) branches.push([offer.effects, [after]]);
  }
  return branches.flatMap((options) => {
    const own = options.find((option) => stepsOf(option).includes(step));
    return own ? stepsOf(options.filter((option) => option !== own).flat()) : [];
  });
}

export const followsPendingPlay: Lint = ({ steps }) =>
  steps.flatMap((step, index): Finding[] => {
    if (step.kind !== 'play' && (step.kind !== 'token' || step.how !== 'play')) return [];
    const names = [
      step.name,
      step.kind === 'play' && step.what.kind === 'bound' ? step.what.name : undefined,
    ];
    const rivals = rivalsOf(steps, step);
    const early = steps
      .slice(index + 1)
      .find(
        (later) =>
          !rivals.includes(later) &&
          (names.some((name) => name && isAmong(actedOn(later), name)) ||
            (step.kind === 'play' &&
              (step.what.kind === 'self'
                ? holdsKind(actedOn(later), 'self')
                : isSame(actedOn(later), step.what)))),
      );
    if (!early) return [];
    const message =
      'what was just played is still waiting on the chain, so this cannot affect it on the board';
    return [{ ...OWN_STEP, at: early.id, message, rule: RULE.pendingPlay }];
  });

/** "Play a Recruit token, then give your Recruits ..." reads as though the new one were among them. */
export const overlooksPendingToken: Lint = ({ steps }, _, vocabulary) =>
  steps.flatMap((step, index): Finding[] => {
    const token =
      step.kind === 'token' && step.how === 'play' ? vocabulary.tokens.get(step.token) : undefined;
    if (!token) return [];
    const fits = (filter: Filter): boolean =>
      isFriendly(filter) ||
      isYours(filter) ||
      (filter.kind === 'type' &&
        (filter.type === 'permanent' || token.types.some((type) => type === filter.type))) ||
      (filter.kind === 'tag' && token.tags.includes(filter.tag)) ||
      (filter.kind === 'name' && filter.name === token.name) ||
      (filter.kind === 'status' && filter.status === 'token');
    const isIncluded = (set: Selector | false): boolean =>
      set !== false && set.kind === 'all' && set.zones.includes('board') && set.filters.every(fits);
    const early = steps
      .slice(index + 1)
      .find(
        (later) =>
          !rivalsOf(steps, step).includes(later) &&
          [subjectOf(later), ...amountsOf(later).map(countedBy)].some(isIncluded),
      );
    if (!early) return [];
    const message = 'the token that was just played is still waiting on the chain, so it is not among these';
    return [{ ...OWN_STEP, at: early.id, message, rule: RULE.pendingPlay }];
  });

const amountsOf = (step: Effect): Amount[] =>
  step.kind === 'deal'
    ? [step.amount]
    : step.kind === 'apply'
      ? step.changes.flatMap((change) => (change.kind === 'might' ? [change.amount] : []))
      : [];

const countedBy = (amount: Amount): Selector | false =>
  amount.kind === 'product'
    ? (amount.of.map(countedBy).find(Boolean) ?? false)
    : amount.kind === 'count' && amount.of;

/** The things that an instruction acts on or counts. */
function subjectOf(step: Effect): Selector | false {
  if (step.kind === 'act') return step.on;
  if (step.kind === 'apply') return step.to;
  if (step.kind === 'note') return step.of;
  if (step.kind === 'perform') return step.amount.kind === 'count' && step.amount.of;
  const counted = step.kind === 'if' && step.condition.kind === 'compare' && step.condition.left;
  return counted && counted.kind === 'count' && counted.of;
}

export const replaysItself: Lint = ({ ability, trigger, steps }) =>
  steps.flatMap((step): Finding[] => {
    if (ability.kind !== 'spell' || trigger || step.kind !== 'play' || step.what.kind !== 'self') return [];
    const message = 'this spell is still on the chain while it resolves, so it cannot be played again yet';
    return [{ ...OWN_STEP, at: step.id, message, rule: RULE.spellToTrash }];
  });

export const targetsAfterMove: Lint = (procedure) =>
  targetsOf(procedure).flatMap((target): Finding[] => {
    const firstUse = procedure.steps.findIndex((step) => !('effects' in step) && mentions(step, target.name));
    const isWhereItWent = procedure.steps.slice(0, Math.max(0, firstUse)).some((step) => {
      if (step.kind !== 'move' || step.what.kind !== 'bound') return false;
      const { name } = step.what;
      return holds(target.from, (part) => part['relation'] === 'location' && mentions(part['of'], name));
    });
    if (!isWhereItWent) return [];
    const message =
      'this target is chosen before anything has moved, so it cannot depend on where the move ends';
    return [{ ...OWN_STEP, at: target.id, message, rule: RULE.targetChoices }];
  });

export const repeatedChainItems: Lint = ({ steps }) =>
  steps.flatMap((step): Finding[] => {
    if (step.kind !== 'times' || step.times.kind !== 'fixed') return [];
    const [only] = step.effects;
    if (only?.kind !== 'reflexive' || only.then.script.slots.length === 0) return [];
    return [
      {
        code: 'late-targets',
        at: step.id,
        message:
          'each repetition is a chain item of its own, whose targets are chosen only after this has resolved',
        label: 'to choose them all at the start, write the instruction out each time',
        rule: RULE.reflexiveWording,
      },
    ];
  });

/** The statuses that an event settles, by the time that its trigger is checked. */
const SETTLED: Partial<Record<EventPattern['event'], [role: 'subject' | 'other', statuses: Status[]]>> = {
  buff: ['subject', ['buffed']],
  ready: ['subject', ['ready', 'exhausted']],
  exhaust: ['subject', ['ready', 'exhausted']],
  stun: ['subject', ['stunned']],
  deal: ['subject', ['damaged']],
  attach: ['other', ['equipped']],
};

function describesItsResult(pattern: EventPattern): boolean {
  if (pattern.event === 'conquer')
    return (
      pattern.at?.some(
        (one) => one.kind === 'side' || (one.kind === 'related' && one.relation === 'controller'),
      ) === true
    );

  const [role, statuses] = SETTLED[pattern.event] ?? [];
  return (role ? (pattern[role] ?? []) : []).some((filter) => {
    const plain = filter.kind === 'not' ? filter.filter : filter;
    return plain.kind === 'status' && statuses?.includes(plain.status);
  });
}

export const changedByItsEvent: Lint = ({ ability, trigger }) => {
  if (ability.kind !== 'triggered' || ability.then !== trigger || !ability.on.some(describesItsResult))
    return [];
  const message =
    'this is asked once the event has happened, and the event changes it, so it is always or never true';
  const label =
    ability.on[0]?.event === 'conquer'
      ? 'write "controlled", as in "a battlefield an opponent controlled"'
      : 'remove that part of the description';
  return [{ code: 'no-longer-true', at: ability.id, message, label, rule: RULE.triggerTiming }];
};

export const conquersOpenBattlefield: Lint = ({ ability, trigger }) => {
  if (ability.kind !== 'triggered' || ability.then !== trigger) return [];
  const isStale = ability.on.some(
    ({ event, at = [] }) =>
      (event === 'conquer' || event === 'hold') &&
      at.some((filter) => filter.kind === 'status' && ['open', 'uncontrolled'].includes(filter.status)),
  );
  if (!isStale) return [];
  const message =
    'by the time that a battlefield is conquered or held it has a controller, so it is no longer open';
  return [
    {
      code: 'no-longer-true',
      at: ability.id,
      message,
      label: 'write "a battlefield that was uncontrolled"',
      rule: RULE.battlefieldStates,
    },
  ];
};
