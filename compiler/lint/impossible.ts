/** Descriptions that nothing can fit. The binder refuses plain opposites; these take the rules to see. */
import type { Ability, Filter, Status, Zone } from '../../runtime/abilities/index.ts';
import type { Vocabulary } from '../model/contract.ts';
import type { Finding } from './finding.ts';
import { descriptionsOf, holds, isFriendly } from './walk.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

type Reason = Pick<Finding, 'message' | 'label' | 'rule'>;

const IN_COMBAT: Status[] = ['attacking', 'defending', 'inCombat', 'inShowdown'];
const ON_BOARD: Status[] = [...IN_COMBAT, 'ready', 'exhausted', 'stunned', 'buffed', 'damaged', 'equipped'];
const MIGHTY = 5;

const label = 'remove one part of the description';

function leavesNoNumber(filters: Filter[]): boolean {
  const ranges = new Map<string, [least: number, most: number]>();
  const narrow = (stat: string, least: number, most: number): void => {
    const [low, high] = ranges.get(stat) ?? [0, Infinity];
    ranges.set(stat, [Math.max(low, least), Math.min(high, most)]);
  };
  for (const filter of filters) {
    if (filter.kind === 'status' && filter.status === 'mighty') narrow('might', MIGHTY, Infinity);
    if (filter.kind !== 'stat' || filter.amount.kind !== 'fixed') continue;
    const { value } = filter.amount;
    const least = { '<': 0, '<=': 0, '=': value, '>=': value, '>': value + 1 }[filter.compare];
    const most = { '<': value - 1, '<=': value, '=': value, '>=': Infinity, '>': Infinity }[filter.compare];
    narrow(filter.stat, least, most);
  }
  return [...ranges.values()].some(([least, most]) => least > most);
}

function offBoard(filters: Filter[], zones: Zone[]): Reason | undefined {
  if (zones.length === 0 || zones.includes('board') || zones.includes('facedown')) return undefined;
  const statuses = filters.flatMap((each) => (each.kind === 'status' ? [each.status] : []));
  if (statuses.includes('token') && !zones.includes('chain')) {
    const message = 'a token ceases to exist when it leaves the board, so there is none to find there';
    const naming = 'to make one, name it, as in "Play a 1 [M] Recruit unit token."';
    return { message, label: zones.includes('hand') ? naming : label, rule: RULE.tokensOffBoard };
  }
  const status = statuses.find((each) => ON_BOARD.includes(each));
  if (status) return { message: `only what is on the board can be ${status}, and this is not`, label };
  const isPlaced = filters.some((each) => each.kind === 'related' && each.relation === 'location');
  return isPlaced && !zones.includes('chain')
    ? { message: 'this is not on the board, so it is at no battlefield or base', label }
    : undefined;
}

function contradiction(filters: Filter[], zones: Zone[], { keywords }: Vocabulary): Reason | undefined {
  const isAt = (type: string): boolean =>
    filters.some(
      (each) =>
        each.kind === 'related' &&
        each.relation === 'location' &&
        ((each.among.kind === 'related' && each.among.relation === type) ||
          (each.among.kind === 'locations' &&
            each.among.filters.some((part) => part.kind === 'type' && part.type === type))),
    );
  const isOpponents = (each: Filter): boolean =>
    each.kind === 'related' &&
    each.relation === 'controller' &&
    each.among.kind === 'players' &&
    holds(each.among, (part) => part['side'] === 'enemy');
  const types = filters.flatMap((each) => (each.kind === 'type' ? [each.type] : []));
  if (filters.some(isFriendly) && filters.some(isOpponents))
    return { message: 'what an opponent controls is never friendly', label, rule: RULE.enemy };
  if (isAt('base') && filters.some((each) => each.kind === 'status' && IN_COMBAT.includes(each.status)))
    return { message: 'combats and showdowns are at battlefields, never in a base', label };
  if (isAt('battlefield') && types.includes('rune'))
    return {
      message: 'runes stay in their base, so none is at a battlefield',
      label,
      rule: RULE.runesInBase,
    };
  if (leavesNoNumber(filters)) {
    const isMighty = filters.some((each) => each.kind === 'status' && each.status === 'mighty');
    return {
      message: isMighty ? `[Mighty] means ${MIGHTY} Might or more` : 'its two limits rule each other out',
      label,
    };
  }
  const type = types.find((each) => each === 'spell' || each === 'rune' || each === 'legend');
  for (const each of filters) {
    const suited = each.kind === 'keyword' && keywords.get(each.name);
    if (type && suited && !suited.types.includes(type))
      return { message: `no ${type} has [${suited.name}]`, label };
  }
  return offBoard(filters, zones);
}

export function impossibleFilters(abilities: Ability[], vocabulary: Vocabulary): Finding[] {
  return descriptionsOf(abilities).flatMap(({ at, filters, zones }): Finding[] => {
    const reason = contradiction(filters, zones, vocabulary);
    if (!reason) return [];
    return [{ ...reason, code: 'impossible-filter', at, message: `nothing fits this: ${reason.message}` }];
  });
}
