/** Lints for targets that are compulsory by accident, or that take in more than was meant. */
import type { Effect, Selector } from '../../runtime/abilities/index.ts';
import type { Finding, Lint } from './finding.ts';
import {
  filtersOf,
  holds,
  isFriendly,
  isYours,
  mentions,
  targetsOf,
  type Procedure,
  type Target,
} from './walk.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

/** Whether "if you can't" follows an instruction that any legal target lets be carried out. */
function hasFallback(effects: Effect[], user: Effect): boolean {
  const isSure =
    user.kind === 'act'
      ? ['kill', 'banish', 'returnToHand', 'recycle'].includes(user.action)
      : user.kind === 'move' ||
        (user.kind === 'apply' && user.changes.some(({ kind }) => kind === 'control'));
  const name = 'name' in user && user.name;
  const isDenial = (one: Effect): boolean =>
    one.kind === 'if' &&
    one.condition.kind === 'not' &&
    one.condition.condition.kind === 'did' &&
    one.condition.condition.name === name;
  return isSure && effects.some(isDenial);
}

const isScarceEnemy = ({ from }: Target): boolean =>
  'filters' in from &&
  from.filters.some((each) => each.kind === 'side' && each.side === 'enemy') &&
  from.filters.some((each) => each.kind === 'related' && each.relation === 'location');

/** Why a target may not have been meant to be compulsory. */
function accident(procedure: Procedure, target: Target): Pick<Finding, 'message' | 'label'> | undefined {
  const { effects, trigger, ability } = procedure;
  // A definition's N can be any number, so it is judged as several.
  const least =
    target.min.kind === 'fixed' ? target.min.value : target.min.kind === 'amountParameter' ? 2 : 0;
  const users = effects.filter((effect) => mentions(effect, target.name));
  const [user] = users;
  if (least === 0 || !user || target.from.kind === 'players') return undefined;
  const outcome = trigger
    ? 'none of this ability happens'
    : `this cannot be ${ability.kind === 'spell' ? 'played' : 'used'} at all`;
  // A swap or a fight needs both; what is done to each alike could as well be done to fewer.
  const isEachAlike = users.every(({ kind }) => ['act', 'apply', 'deal', 'move'].includes(kind));
  if (least > 1 && trigger && isEachAlike && !target.group)
    return { message: `with fewer than ${least} to choose, ${outcome}`, label: `write "up to ${least}"` };
  if (users.length < effects.length && users.every(({ kind }) => kind === 'may'))
    return {
      message: `"may" does not make a target optional: with none to choose, ${outcome}`,
      label: 'write "up to one"',
    };
  if (!trigger?.optional && hasFallback(effects, user))
    return {
      message: `with ${least > 1 ? `fewer than ${least}` : 'none'} to choose, ${outcome}, not even what is done if it cannot be`,
      label: `write "up to ${least > 1 ? least : 'one'}"`,
    };
  const isOneSided = ({ condition, then, otherwise }: Effect & { kind: 'if' }): boolean =>
    otherwise !== undefined &&
    !mentions(condition, target.name) &&
    mentions(then, target.name) !== mentions(otherwise, target.name);
  if (users.length === 1 && user.kind === 'if' && !target.when && isOneSided(user) && isScarceEnemy(target))
    return {
      message: `a target is needed whichever way the "if" goes: with none to choose, ${outcome}`,
      label: 'write "up to one"',
    };
  const filters = 'filters' in target.from ? target.from.filters : [];
  if (trigger?.optional) return undefined;
  const isLoss =
    user.kind === 'act' && ['recycle', 'exhaust', 'kill'].includes(user.action) && filters.some(isYours);
  const [first] = effects;
  const standsAlone =
    first !== undefined &&
    ['act', 'perform', 'token'].includes(first.kind) &&
    !holds(first, (part) => part['kind'] === 'bound') &&
    !('name' in first);
  if (trigger && isLoss && (effects.length === 1 || standsAlone))
    return {
      message: 'this drawback is a target, so its player can dodge it by using the target up in response',
      label: 'write "you must", which chooses on resolution',
    };
  if (!standsAlone || !isEachAlike || target.when) return undefined;
  const isCombat =
    ability.kind === 'triggered' && ability.on.every(({ event }) => event === 'attack' || event === 'defend');

  const isInTrash = target.from.kind === 'all' && target.from.zones.includes('trash');
  const isScarce = least > 1 || isInTrash || (trigger && isScarceEnemy(target) && !isCombat);
  if (!isScarce) return undefined;
  return {
    message: `with ${least > 1 ? `fewer than ${least}` : 'none'} to choose, ${outcome}, not even the instruction before this one`,
    label: `write "up to ${least > 1 ? least : 'one'}"`,
  };
}

export const compulsoryTarget: Lint = (procedure) =>
  targetsOf(procedure).flatMap((target): Finding[] => {
    const reason = accident(procedure, target);
    return reason
      ? [{ code: 'compulsory-target', at: target.id, rule: RULE.targetsRequired, ...reason }]
      : [];
  });

function takesFromSelf(step: Effect, name: string): boolean {
  const isSelf = (part: Record<string, unknown>): boolean => part['kind'] === 'self';
  if (step.kind === 'swapPlaces' || step.kind === 'swapMight' || step.kind === 'fight')
    return mentions(step.between, name) && holds(step.between, isSelf);
  if (step.kind === 'move') return isSelf(step.what) && mentions(step.to, name);
  if (step.kind !== 'apply') return false;
  const sources = step.changes.flatMap((each) => {
    if (each.kind === 'might' && each.amount.kind === 'stat' && each.amount.stat === 'might')
      return [each.amount.of];
    return each.kind === 'borrow' ? [each.from] : each.kind === 'copy' ? [each.of] : [];
  });
  return sources.some((from) => mentions([from, step.to], name) && [from, step.to].some(isSelf));
}

export const targetsItself: Lint = (procedure, card) =>
  targetsOf(procedure).flatMap((target): Finding[] => {
    const { from } = target;
    const isLoose =
      from.kind === 'all' &&
      from.zones.includes('board') &&
      from.filters.every(
        (each) =>
          isFriendly(each) ||
          isYours(each) ||
          (each.kind === 'related' && each.among.kind === 'related' && each.among.of.kind === 'self') ||
          (each.kind === 'type' && card.types.some((type) => type === each.type)),
      );
    if (!isLoose || !procedure.steps.some((step) => takesFromSelf(step, target.name))) return [];
    const message = 'this can choose the card itself, which makes sense only between two';
    return [
      { code: 'targets-itself', at: target.id, message, label: 'write "another"', rule: RULE.targetItself },
    ];
  });

/** "Choose a friendly unit and a unit" can choose one unit twice. */
export const targetsOneTwice: Lint = (procedure) => {
  const sideOf = ({ from }: Target): string | undefined => {
    const filters = 'filters' in from ? from.filters : [];
    if (filters.some((each) => isFriendly(each) || isYours(each))) return 'friendly';
    return filters.find((each) => each.kind === 'side')?.side;
  };
  const isApart = ({ from }: Target): boolean =>
    holds(
      from,
      (part) => part['kind'] === 'not' || part['kind'] === 'bound' || part['relation'] === 'location',
    );
  return procedure.steps.flatMap((step): Finding[] => {
    const [one, other] = targetsOf(procedure).filter(
      ({ name }) => 'between' in step && mentions(step.between, name),
    );
    if (!one || !other || isApart(one) || isApart(other)) return [];
    const sides = [sideOf(one), sideOf(other)];
    if (sides.includes('friendly') && sides.includes('enemy')) return [];
    const message = 'this can choose the same unit again, and what follows makes sense only between two';
    return [
      { code: 'targets-itself', at: other.id, message, label: 'write "another"', rule: RULE.targetChoices },
    ];
  });
};

function mayBeTeammates(procedure: Procedure, what: Selector): boolean {
  const filters = filtersOf(procedure, what);
  return filters.some(isFriendly) && !filters.some(isYours);
}

/** Whether it is picked from the units of any player, or of opponents. */
function mayBeEnemies(procedure: Procedure, what: Selector): boolean {
  const filters = filtersOf(procedure, what);
  const isHome = holds(filters, (part) => part['relation'] === 'base');
  const isUnit = filters.some((each) => each.kind === 'type' && each.type === 'unit');
  return isUnit && !isHome && !filters.some((each) => isFriendly(each) || isYours(each));
}

export const whoseBase: Lint = (procedure) =>
  procedure.steps.flatMap((step): Finding[] => {
    if ((step.kind !== 'move' && step.kind !== 'play') || !step.to) return [];
    const isEnemy = step.kind === 'move' && mayBeEnemies(procedure, step.what);
    if (!isEnemy && !mayBeTeammates(procedure, step.what)) return [];
    const { to } = step;
    const places = to.kind === 'bound' ? procedure.slots.filter(({ name }) => name === to.name) : to;
    const isYourBase = holds(
      places,
      (part) => part['relation'] === 'base' && holds(part['of'], (each) => each['kind'] === 'you'),
    );
    const finding = { code: 'whose-base', at: step.id, through: /\bbase\b/ };
    if (step.kind === 'move') {
      const whose = isEnemy ? "this can be an opponent's unit" : "a friendly unit may be a teammate's";
      const message = `${whose}, which cannot be in your base`;
      return isYourBase
        ? [
            {
              ...finding,
              message,
              label: `write "its base"${isEnemy ? '' : ', or "a unit you control"'}`,
              rule: RULE.runesInBase,
            },
          ]
        : [];
    }
    if (step.by && step.by.kind !== 'you') return [];
    const message = "what is friendly may be a teammate's, and playing it to a base would make it yours";
    const isBase = isYourBase || holds(to, (part) => part['type'] === 'base');
    return isBase
      ? [{ ...finding, message, label: 'write "its owner plays it to their base"', rule: RULE.controller }]
      : [];
  });

export const playsSpellToPlace: Lint = (procedure) =>
  procedure.steps.flatMap((step): Finding[] => {
    if (step.kind !== 'play' || !step.to || !procedure.effects.includes(step)) return [];
    const filters = filtersOf(procedure, step.what);
    const isAnyCard =
      filters.some((each) => each.kind === 'type' && each.type === 'card') &&
      !holds(
        filters,
        (part) => part['kind'] === 'tag' || (part['kind'] === 'type' && part['type'] !== 'card'),
      );
    if (!isAnyCard) return [];
    const message = 'this card may be a spell, which is not played to any location';
    const label = 'write "a unit", or add "If it\'s a unit, play it here."';
    return [{ code: 'too-broad', at: step.id, message, label }];
  });
