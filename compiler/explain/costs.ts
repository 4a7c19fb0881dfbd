/** Choices, costs and the terms of a play. */
import type {
  Amount,
  Choice,
  Cost,
  CostChange,
  CostPart,
  GroupRule,
  PlayTerms,
  Resources,
} from '../../runtime/abilities/index.ts';
import { ACTION_PHRASES, STAT_NAMES } from './glossary.ts';
import { amount } from './measures.ts';
import { list, number, phrase, type Narrator } from './prose.ts';
import { things } from './things.ts';

export const IGNORED = {
  base: 'its Energy and Power costs',
  energy: 'its Energy cost',
  power: 'its Power cost',
  all: 'all of its costs',
};

const POWER_NAMES = new Map([
  ['any', 'Power of any domain'],
  ['own', "Power of this card's domain"],
]);

function factor(n: Narrator, times: Amount): string | false {
  if (times.kind === 'count' && times.of.kind === 'all')
    return things(n, times.of).replace(/^every/, 'for each');
  return amount(n, times) !== '1' && `, multiplied by ${amount(n, times)}`;
}

export function resources(n: Narrator, { energy, power }: Resources, times?: Amount): string {
  const parts = [...new Set(power)].map(
    (symbol) =>
      `${power.filter((each) => each === symbol).length} ${POWER_NAMES.get(symbol) ?? `${symbol} Power`}`,
  );
  if (energy !== 0 || parts.length === 0) parts.unshift(`${energy} Energy`);
  return phrase(list(parts, 'and'), times && factor(n, times));
}

function groupRule(n: Narrator, rule: GroupRule): string {
  switch (rule.kind) {
    case 'same':
      return `all with the same ${rule.relation}`;
    case 'different':
      return `each with a different ${rule.relation}`;
    case 'total':
      return `with total ${STAT_NAMES[rule.stat]} at most ${amount(n, rule.atMost)}`;
  }
}

/** What is picked, and how many. */
export function picks(n: Narrator, { from, min, max, group = [] }: Choice): string {
  const least = amount(n, min);
  const most = max && amount(n, max);
  const rules = group.map((rule) => `, ${groupRule(n, rule)}`).join('');
  const isDescription = ['all', 'players', 'locations', 'filtered', 'union'].includes(from.kind);
  if (most === '1' && isDescription)
    return `${things(n, from, 'one')}${least === '0' ? ', or none' : ''}${rules}`;
  const open = least === '0' ? 'any number' : `${least} or more`;
  const count =
    most === undefined
      ? open
      : least === most
        ? most
        : least === '0'
          ? `up to ${most}`
          : `${least} to ${most}`;
  return `${count} ${isDescription && count !== 'any number' ? '' : 'of '}${things(n, from, 'many')}${rules}`;
}

function costPart(n: Narrator, part: CostPart): string {
  switch (part.kind) {
    case 'resources':
      return `pay ${resources(n, part.resources, part.times)}`;
    case 'printedCost':
      return `pay the printed cost of ${things(n, part.of)}`;
    case 'anyAmount':
      n.names.set(part.name, 'the amount paid');
      return `pay any amount of ${part.resource === 'energy' ? 'Energy' : 'Power'}`;
    case 'act': {
      const { choice, name, action, on } = part;
      const picked =
        choice &&
        `${picks(n, choice)} (${number(n, choice.name, 'payment')}, picked as it is paid and not a target)`;
      if (name) n.names.set(name, things(n, on)).set(`did ${name}`, 'the payment');
      return ACTION_PHRASES[action].replace('_', () => picked ?? things(n, on));
    }
    case 'perform': {
      const size = amount(n, part.amount);
      return { spendXp: `spend ${size} XP`, burn: `burn ${size}`, losePoints: `lose ${size} from the score` }[
        part.action
      ];
    }
    case 'either':
      return `either ${part.options.map((option) => cost(n, option)).join(', or ')}`;
    case 'costParameter':
      return cost({ ...n, keywords: n.keywords.slice(0, -1) }, n.keywords.at(-1)?.cost ?? []);
  }
}

export function cost(n: Narrator, parts: Cost): string {
  return (
    list(
      parts.map((part) => costPart(n, part)),
      'and',
    ) || 'pay nothing'
  );
}

export function costChange(n: Narrator, { direction, by, times, minimum }: CostChange): string {
  return phrase(
    list(
      by.map((each) => resources(n, each)),
      'or',
    ),
    direction,
    times && factor(n, times),
    minimum && `, but no less than ${resources(n, minimum)}`,
  );
}

export function playTerms(n: Narrator, { ignore, instead, discount, afterwards, enters }: PlayTerms): string {
  return phrase(
    ignore && `, ignoring ${IGNORED[ignore]}`,
    instead && `, and in place of its cost ${cost(n, instead)}`,
    discount && `, with a discount of ${resources(n, discount.resources, discount.times)}`,
    enters && `, entering ${enters}`,
    afterwards && `, and ${afterwards} it when it leaves the chain`,
  );
}
