/** Amounts as noun phrases, and conditions as clauses. */
import type { Amount, Condition } from '../../runtime/abilities/index.ts';
import { events } from './events.ts';
import { STAT_NAMES } from './glossary.ts';
import { COMPARISONS, capital, list, phrase, type Narrator } from './prose.ts';
import { predicate, things } from './things.ts';

const MEASURES = {
  times: 'the number of times',
  subjects: 'the number of things',
  amount: 'the total amount',
  power: 'the total Power',
  largest: 'the largest amount',
};

export function amount(n: Narrator, value: Amount): string {
  switch (value.kind) {
    case 'fixed':
      return String(value.value);
    case 'quotient':
      return `${amount(n, value.of)} divided by ${value.by}, rounded down`;
    case 'count':
      return `the number of ${value.of.kind === 'bound' ? 'things in ' : ''}${things(n, value.of, 'many')}`;
    case 'stat':
      if (value.of.kind === 'you') return `your ${STAT_NAMES[value.stat]}`;
      return phrase(
        'the',
        value.over !== 'one' && value.over,
        STAT_NAMES[value.stat],
        'of',
        things(n, value.of, value.over === 'one' ? 'one' : 'many'),
      );
    case 'keywordValue':
      return `the [${value.name}] value of ${things(n, value.of, 'many')}`;
    case 'tagsAmong':
      return `how many of the tags ${list(value.tags, 'and')} are among ${things(n, value.of, 'many')}`;
    case 'domainsAmong':
      return `the number of domains among ${things(n, value.of, 'many')}`;
    case 'greatestAmong':
      n.names.set(value.name, 'that one');
      return `the most, for any of ${things(n, value.of, 'many')}, of ${amount(n, value.amount)}`;
    case 'depending':
      return `${amount(n, value.otherwise)} (or ${amount(n, value.then)} if ${condition(n, value.condition)})`;
    case 'victoryScore':
      return 'the Victory Score';
    case 'number':
      return n.names.get(value.name) ?? 'that amount';
    case 'eventAmount':
      return 'the amount in the event';
    case 'history':
      return `${MEASURES[value.measure]} this turn ${value.measure === 'times' ? 'that' : value.measure === 'subjects' ? 'for which' : 'when'} ${events(n, value.of)}${value.before ? `, before ${things(n, value.before)} was played` : ''}`;
    case 'excessDamage':
      return 'the excess damage assigned in this combat';
    case 'sum':
      return `(${value.of.map((each) => amount(n, each)).join(' plus ')})`;
    case 'product':
      return `(${value.of.map((each) => amount(n, each)).join(' times ')})`;
    case 'least':
    case 'greatest':
      return `the ${value.kind === 'least' ? 'lesser' : 'greater'} of ${value.of.map((each) => amount(n, each)).join(' and ')}`;
    case 'amountParameter': {
      const given = n.keywords.at(-1)?.value;
      return given ? amount({ ...n, keywords: n.keywords.slice(0, -1) }, given) : '1';
    }
  }
}

function comparison(
  n: Narrator,
  { left, compare, right }: Condition & { kind: 'compare' },
  holds: boolean,
): string {
  const bound = `${COMPARISONS[compare]} ${amount(n, right)}`;
  const isAny = bound === 'at least 1';
  if (left.kind === 'history' && left.measure === 'times' && isAny)
    return `it has ${holds ? '' : 'not '}happened this turn that ${events(n, left.of)}`;
  if (left.kind === 'count' && ['all', 'locations'].includes(left.of.kind) && right.kind === 'fixed') {
    if (isAny) return `there is ${things(n, left.of, 'one').replace(/^an? /, holds ? '$&' : 'no ')}`;
    if (holds && right.value > 1) return `there are ${bound} ${things(n, left.of, 'many')}`;
  }
  return `${amount(n, left)} ${holds ? 'is' : 'is not'} ${bound}`;
}

export function condition(n: Narrator, test: Condition, holds = true): string {
  const is = holds ? 'is' : 'is not';
  switch (test.kind) {
    case 'compare':
      return comparison(n, test, holds);
    case 'matches': {
      const subject = things(n, test.subject, 'one');
      const [only, other] = test.filters;
      if (only?.kind === 'where' && !other && holds) {
        n.names.set(only.name, subject);
        return condition(n, only.condition);
      }
      if (only?.kind === 'not' && only.filter.kind === 'where' && !other && !holds) {
        n.names.set(only.filter.name, 'that one');
        return `for each of ${things(n, test.subject, 'many')}, ${condition(n, only.filter.condition)}`;
      }
      if (test.filters.length === 0)
        return test.subject.kind === 'self' ? `${subject} ${is} still there` : `there ${is} ${subject}`;
      return `${subject} ${predicate(n, test.filters, holds)}`.replace(/^you is/, 'you are');
    }
    case 'did':
      if (n.names.has(`noted ${test.name}`))
        return `${n.names.get(test.name)} ${holds ? 'is not' : 'is'} empty`;
      return `${n.names.get(`did ${test.name}`) ?? 'the earlier instruction'} ${holds ? 'was' : 'was not'} really carried out${test.by ? ` by ${things(n, test.by, 'one')}` : ''}`;
    case 'paid':
      return `the ${test.label === 'additional' ? 'additional' : `[${test.label}]`} cost${test.of ? ` of ${things(n, test.of)}` : ''} ${holds ? 'was' : 'was not'} paid`;
    case 'time': {
      const period = test.phase ? `${capital(test.phase)} Phase` : 'turn';
      if (test.of?.kind === 'you') return `it ${is} your ${period}`;
      return phrase(`it ${is} the ${period}`, test.of && `of ${things(n, test.of, 'one')}`);
    }
    case 'during':
      return phrase(`a ${test.what} ${is} under way`, test.at && `at ${things(n, test.at, 'one')}`);
    case 'not':
      return condition(n, test.condition, !holds);
    case 'and':
    case 'or': {
      const joint = (test.kind === 'and') === holds ? 'and' : 'or';
      const parts = test.of.map((each) => {
        const clause = condition(n, each, holds);
        return each.kind === 'and' || each.kind === 'or' ? `(${clause})` : clause;
      });
      return parts.join(` ${joint} `);
    }
  }
}
