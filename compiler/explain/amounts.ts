/** Amounts as noun phrases, and as so many of something. */
import { counterNoun, statName } from './defined-words.ts';
import type { Amount, Comparison } from '../../runtime/abilities/index.ts';
import { STAT_UNITS } from './words/glossary.ts';
import { condition } from './conditions.ts';
import { eachInHistory, historyAmount } from './history.ts';
import { outside, pointingAt, type Narrator } from './narrator.ts';
import { isDescription, isSingle, nounOf } from './nouns.ts';
import { COMPARISONS, EACH, MANY, ONE, list, owned, phrase, type Noun } from './words/prose.ts';
import { phraseFor, things } from './things.ts';
import { counterIn, isCounterStat, VARIABLE } from '../../runtime/abilities/index.ts';

/** A number, times the amounts that are not known until the game is played. */
interface Scaled {
  factor: number;
  rest: Amount[];
  /** The narrator of those amounts, which differs for a keyword's argument. */
  n: Narrator;
}

function scaled(n: Narrator, value: Amount): Scaled {
  if (value.kind === 'fixed') return { factor: value.value, rest: [], n };
  if (value.kind === 'amountParameter')
    return scaled(outside(n), n.keywords.at(-1)?.value ?? { kind: 'fixed', value: 1 });
  if (value.kind !== 'product') return { factor: 1, rest: [value], n };
  const parts = value.of.map((each) => {
    const part = scaled(n, each);
    return part.n === n || part.rest.length === 0 ? part : { factor: 1, rest: [each] };
  });
  return {
    factor: parts.reduce((product, { factor }) => product * factor, 1),
    rest: parts.flatMap(({ rest }) => rest),
    n,
  };
}

/** The amount, if it is the same in every game. */
export function constant(n: Narrator, value: Amount): number | undefined {
  const { factor, rest } = scaled(n, value);
  return rest.length === 0 ? factor : undefined;
}

function operand(n: Narrator, value: Amount): string {
  return value.kind === 'sum' ? `(${amount(n, value)})` : amount(n, value);
}

/** Without its sign. */
function size({ factor, rest, n }: Scaled): string {
  const times = Math.abs(factor);
  const [only, other] = rest;
  if (!only) return String(times);
  if (factor === 1 && !other) return amount(n, only);
  return phrase(
    times !== 1 && (times === 2 ? 'twice' : `${times} times`),
    rest.map((each) => operand(n, each)).join(' times '),
  );
}

/** The terms of a sum that follow its first: "plus 3", "minus its Might". */
export function addedTerms(n: Narrator, terms: Amount[]): string {
  const parts = terms.map((term) => scaled(n, term));
  return phrase(...parts.map((part) => `${part.factor < 0 ? 'minus' : 'plus'} ${size(part)}`));
}

function stat(n: Narrator, { stat: which, of, over }: Amount & { kind: 'stat' }): string {
  if (over === 'one' && which === 'spent')
    return `the Energy spent on ${things(n, of, isDescription(n, of) ? ONE : MANY)}`;
  if (over === 'one') return owned(phraseFor(n, of, isDescription(n, of) ? ONE : MANY), statName(n, which));
  if (over === 'total') return owned(phraseFor(n, of, MANY), `total ${statName(n, which)}`);
  return `the ${over} ${statName(n, which)} among ${things(n, of, MANY)}`;
}

export function amount(n: Narrator, value: Amount): string {
  switch (value.kind) {
    case 'fixed':
      return String(value.value);
    case 'count':
      return `the number of ${things(n, value.of, MANY)}`;
    case 'stat':
      return stat(n, value);
    case 'keywordValue':
      return owned(
        phraseFor(n, value.of, MANY),
        `${isSingle(n, value.of) ? '' : 'total '}[${value.name}] value`,
      );
    case 'tagsAmong':
      return `the number of the tags ${list(value.tags, 'and')} found among ${things(n, value.of, MANY)}`;
    case 'domainsAmong':
      return `the number of domains among ${things(n, value.of, MANY)}`;
    case 'valuesAmong':
      return `the number of different ${{ might: 'Mights', energy: 'Energy costs', name: 'names', tag: 'tags' }[value.what]} among ${things(n, value.of, MANY)}`;
    case 'greatestAmong': {
      const among = things(n, value.of, { words: 'whichever', plural: false });
      return `${amount(pointingAt(n, value.name, nounOf(n, value.of)), value.amount)}, for ${among} makes it greatest`;
    }
    case 'depending':
      return `${amount(n, value.otherwise)} (or ${amount(n, value.then)} ${phrase('if', condition(n, value.condition))})`;
    case 'countParameter':
      return 'the number that the keyword gives';
    case 'victoryScore':
      return 'the Victory Score';
    case 'number':
      return n.names.get(value.name)?.words ?? (value.name === VARIABLE ? 'X' : 'that amount');
    case 'eventAmount':
      return n.names.get(`${value.name} amount`)?.words ?? 'the amount in the event';
    case 'history':
      return historyAmount(n, value);
    case 'excessDamage':
      return 'the excess damage assigned in this combat';
    case 'sum':
      return phrase(value.of[0] && amount(n, value.of[0]), addedTerms(n, value.of.slice(1)));
    case 'product':
    case 'amountParameter': {
      const whole = scaled(n, value);
      return whole.rest.length === 0
        ? String(whole.factor)
        : phrase(whole.factor < 0 && 'minus', size(whole));
    }
    case 'least':
    case 'greatest': {
      const parts = value.of.map((each) => amount(n, each));
      return `the ${value.kind === 'least' ? 'lesser' : 'greater'} of ${list(parts, 'and')}`;
    }
    case 'quotient':
      return `${value.by === 2 ? 'half' : `1/${value.by} of`} ${operand(n, value.of)} (rounded down)`;
  }
}

/** What follows the name of a number: "3 or less", "equal to its Might". */
export function compared(n: Narrator, compare: Comparison, to: Amount): string {
  const bound = amount(n, to);
  if (constant(n, to) === undefined)
    return `${compare === '=' ? 'equal to' : compare === '>' ? 'greater than' : COMPARISONS[compare]} ${bound}`;
  if (compare === '<=' || compare === '>=') return `${bound} or ${compare === '<=' ? 'less' : 'more'}`;
  return `${COMPARISONS[compare]} ${bound}`;
}

function eachUnit(n: Narrator, value: Amount & { kind: 'stat' }): string | undefined {
  const [one, many] = isCounterStat(value.stat) ? counterNoun(n, counterIn(value.stat)) : [];
  const unit = one ? `${one} ${one === many ? 'of' : 'on'}` : STAT_UNITS[value.stat];
  return unit && value.over === 'total' ? `each ${unit} ${things(n, value.of, MANY)}` : undefined;
}

/** What an amount counts, if it counts things: "each gear you control". */
function each(n: Narrator, value: Amount): string | undefined {
  if (value.kind === 'history') return eachInHistory(n, value);
  if (value.kind === 'stat') return eachUnit(n, value);
  if (value.kind === 'domainsAmong') return `each domain among ${things(n, value.of, MANY)}`;
  if (value.kind === 'tagsAmong')
    return `each of the tags ${list(value.tags, 'and')} found among ${things(n, value.of, MANY)}`;
  if (value.kind === 'count')
    return phrase(
      !isDescription(n, value.of) && !isSingle(n, value.of) && 'each of',
      things(n, value.of, EACH),
    );
  if (value.kind === 'quotient' && value.of.kind === 'count')
    return things(n, value.of.of, { words: `every ${value.by}`, plural: true });
  if (value.kind !== 'least') return undefined;
  const [counted, most, more] = value.of;
  const words = counted && most?.kind === 'fixed' && !more && each(n, counted);
  return words ? `${words} (counting at most ${most.value})` : undefined;
}

/** A signed number and what it is had for, or a sign and the amount that it is equal to. */
export type Rate = { factor: number; per: string } | { isNegative: boolean; equalTo: string };

export function rate(n: Narrator, value: Amount): Rate {
  const whole = scaled(n, value);
  const [only, other] = whole.rest;
  if (!only) return { factor: whole.factor, per: '' };
  const per = !other && each(whole.n, only);
  return per
    ? { factor: whole.factor, per: `for ${per}` }
    : { isNegative: whole.factor < 0, equalTo: size(whole) };
}

/** So many of a thing, in two parts that other words may come between: "2 cards", "for each gear". */
export function soMany(n: Narrator, value: Amount, [one, many]: Noun): [head: string, tail: string] {
  const found = rate(n, value);
  if ('per' in found) return [`${found.factor} ${found.factor === 1 ? one : many}`, found.per];
  return [many, phrase('equal to', found.isNegative && 'minus', found.equalTo)];
}
