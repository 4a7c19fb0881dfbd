/** Choices, costs and the terms of a play. */
import { counted, meaningOfVerb, statName, takesNumber } from './defined-words.ts';
import type {
  Amount,
  Choice,
  Cost,
  CostChange,
  CostPart,
  GroupRule,
  PlayTerms,
  Resources,
  Selector,
} from '../../runtime/abilities/index.ts';
import { amount, compared, constant, rate, soMany } from './amounts.ts';
import { ACTION_PHRASES, STAT_NAMES } from './words/glossary.ts';
import { THING, label, outside, type Narrator } from './narrator.ts';
import { isBound, isNumber, isSingle, nounOf } from './nouns.ts';
import { MANY, ONE, list, owned, phrase, type Noun } from './words/prose.ts';
import { resultOf } from './steps.ts';
import { phraseFor, things } from './things.ts';
import { conjugated, filled } from './words/verbs.ts';
import { described } from './descriptions.ts';
import { SHOWN } from '../../runtime/abilities/index.ts';
import { instructions } from './instructions.ts';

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

function powerName({ domains = [] }: Narrator, symbol: string): string {
  if (symbol === 'own' && domains.length > 0) return `${list([...domains], 'or')} Power`;
  return POWER_NAMES.get(symbol) ?? `${symbol} Power`;
}

function factor(n: Narrator, times: Amount): string | false {
  const found = rate(n, times);
  return 'per' in found && found.factor === 1 ? found.per : `, multiplied by ${amount(n, times)}`;
}

export function resources(n: Narrator, { energy, power }: Resources, times?: Amount): string {
  const parts = [...new Set(power)].map(
    (symbol) => `${power.filter((each) => each === symbol).length} ${powerName(n, symbol)}`,
  );
  if (energy !== 0 || parts.length === 0) parts.unshift(`${energy} Energy`);
  return phrase(list(parts, 'and'), times && factor(n, times));
}

const SHARED = { ...STAT_NAMES, location: 'location', controller: 'controller', name: 'name' };

function groupRule(n: Narrator, rule: GroupRule): string {
  switch (rule.kind) {
    case 'same':
      return `all with the same ${SHARED[rule.relation]}`;
    case 'different':
      return `each with a different ${SHARED[rule.relation]}`;
    case 'shared':
      return `all sharing a ${rule.trait}`;
    case 'unshared':
      return `no two sharing a ${rule.trait}`;
    case 'oneOfEach':
      return `namely ${list(
        rule.of.map((filters) => described(n, filters, ONE).words),
        'and',
      )}`;
    case 'reaching':
      return `with total ${statName(n, rule.stat)} ${compared(n, '>=', rule.atLeast)}`;
    case 'total':
      return `with total ${statName(n, rule.stat)} ${compared(n, '<=', rule.atMost)}`;
  }
}

export const isSeveral = ({ max }: Choice): boolean => !isNumber(max, 1);

const ANYTHING: Selector = { kind: 'all', zones: ['board'], filters: [] };

function picked(n: Narrator, { from, min, max }: Choice): string {
  const given = min.kind === 'countParameter' ? n.keywords.at(-1) : undefined;
  if (given?.count && given.selector)
    return `${picks(outside(n), { name: '', from: given.selector, ...given.count })}, taken from ${things({ ...n, keywords: n.keywords.with(-1, { ...given, selector: ANYTHING }) }, from, MANY)},`;
  const [least, most] = [constant(n, min), max && constant(n, max)];
  if (least === 1 && most === 1) return things(n, from, ONE);
  if (least === 0 && !max) return `any number of ${things(n, from, MANY)}`;
  if (least === undefined || (max && most === undefined)) {
    const [fewest, limit] = [amount(n, min), max && amount(n, max)];
    const asMany = things(n, from, { words: 'as many', plural: true });
    if (fewest === limit) return `${asMany} as ${limit}`;
    if (!limit) return `at least ${asMany} as ${fewest}`;
    return phrase(`up to ${asMany} as ${limit}`, least !== 0 && `, but no fewer than ${fewest}`);
  }
  const words =
    most === undefined
      ? `${least} or more`
      : least === most
        ? String(most)
        : least === 0
          ? `up to ${most}`
          : `${least} to ${most}`;
  return things(n, from, { words, plural: most !== 1 });
}

/** What is picked, and how many. */
export function picks(n: Narrator, choice: Choice): string {
  return phrase(
    picked(n, choice),
    choice.random && 'at random',
    ...(choice.group ?? []).map((rule) => `, ${groupRule(n, rule)}`),
  );
}

function payingWith(n: Narrator, { choice, name, action, on }: CostPart & { kind: 'act' }): string {
  const noun = nounOf(n, choice?.from ?? on);
  const called = (how: string): Noun => [`${noun[0]} ${how} as a cost`, `${noun[1]} ${how} as a cost`];
  const result = resultOf(action);
  let objects = choice ? picks(n, choice) : things(n, on);
  if (choice) {
    n.remarks.add('What a cost uses is picked as it is paid, and is not a target.');
    // The cost's own mention of its picks needs no name.
    const isOwn = isBound(on, choice.name);
    if (!isOwn || n.reads.get(choice.name) !== 1)
      objects = phrase(objects, label(n, choice.name, noun, called(result), isSeveral(choice)));
    if (!isOwn) objects = `${things(n, on)}, after picking ${objects}`;
  }
  const plural = choice ? isSeveral(choice) : !isSingle(n, on);
  return phrase(
    filled(ACTION_PHRASES[action], objects),
    name && label(n, name, noun, called(`really ${result}`), plural),
  );
}

const PAYMENTS = {
  spendXp: ['spend', ['XP', 'XP']],
  burn: ['burn', ['card', 'cards']],
  losePoints: ['lose', ['point', 'points']],
} as const;

const COUNTER_COSTS = {
  addCounters: ['add', 'to'],
  removeCounters: ['remove', 'from'],
  spendCounters: ['spend', 'from'],
} as const;

export function verbPhrase(n: Narrator, use: { word: string; amount: Amount; on?: Selector }): string {
  return phrase(
    `do "${phrase(use.word, takesNumber(n, use.word) && amount(n, use.amount))}"`,
    use.on && `to ${things(n, use.on)}`,
  );
}

function costPart(n: Narrator, part: CostPart, agree: (words: string) => string): string {
  switch (part.kind) {
    case 'resources':
      return agree(`pay ${resources(n, part.resources, part.times)}`);
    case 'printedCost':
      return agree(`pay ${owned(phraseFor(n, part.of), 'printed cost')}`);
    case 'anyAmount': {
      if (part.resource === 'xp')
        return agree(
          phrase('choose a number', label(n, part.name, THING, ['number chosen', 'number chosen'], false)),
        );
      const resource = part.resource === 'energy' ? 'Energy' : 'Power';
      const paid = `amount of ${resource} paid`;
      return agree(phrase(`pay any amount of ${resource}`, label(n, part.name, THING, [paid, paid], false)));
    }
    case 'act':
      return agree(payingWith(n, part));
    case 'pick': {
      const noun = nounOf(n, part.choice.from);
      return agree(
        phrase(
          'pick',
          picks(n, part.choice),
          label(
            n,
            part.choice.name,
            noun,
            [`picked ${noun[0]}`, `picked ${noun[1]}`],
            isSeveral(part.choice),
          ),
        ),
      );
    }
    case 'anyNumber':
      return agree(
        phrase(
          `choose a number up to ${amount(n, part.most)}`,
          label(n, part.name, THING, ['number chosen', 'number chosen'], false),
        ),
      );
    case 'counters': {
      const [verb, link] = COUNTER_COSTS[part.action];
      return agree(
        phrase(
          verb,
          counted(n, part.word, part.amount, part.on),
          part.on.kind !== 'you' && `${link} ${things(n, part.on)}`,
        ),
      );
    }
    case 'verb':
      return `${agree(verbPhrase(n, part))} in full (${meaningOfVerb(n, part)
        .map((line) => line.trim())
        .join(' ')})`;
    case 'do':
      return `${agree('carry out')} this in full (${instructions(n, part.effects)
        .map((line) => line.trim())
        .join(' ')})`;
    case 'show':
      return agree(`show ${things(n, part.what)}`);
    case 'perform': {
      const [verb, unit] = PAYMENTS[part.action];
      return agree(phrase(verb, ...soMany(n, part.amount, unit)));
    }
    case 'either':
      return `either ${part.options.map((option) => costWith(n, option, agree)).join(', or ')}`;
    case 'costParameter':
      return costWith(outside(n), n.keywords.at(-1)?.cost ?? [], agree);
  }
}

/** 832.1: what can be shown is always in the same places, so only its description is told. */
function showing(n: Narrator, choice: Choice): string {
  const given = choice.min.kind === 'countParameter' ? n.keywords.at(-1) : undefined;
  const whole = choice.from.kind === 'filtered' ? choice.from.of : choice.from;
  const own: Selector =
    whole.kind === 'all'
      ? {
          ...whole,
          zones: ['board'],
          filters: choice.from === whole ? whole.filters.slice(0, -1) : whole.filters,
        }
      : whole;
  const asked: Choice =
    given?.count && given.selector
      ? { name: '', from: given.selector, ...given.count }
      : { ...choice, from: own };
  const from: Selector = asked.from.kind === 'all' ? { ...asked.from, zones: ['board'] } : asked.from;
  const [noun, plural] = [nounOf(n, from), isSeveral(asked) || n.names.has(SHOWN)];
  n.names.set(SHOWN, {
    words: `the shown ${noun[plural ? 1 : 0]}`,
    plural,
    noun: n.names.has(SHOWN) ? THING : noun,
  });
  n.remarks.add(
    'What is shown is not a target, and is remembered as it was then. A card in a hand is revealed.',
  );
  return `show ${picks(given ? outside(n) : n, { ...asked, from })}, from their hand or among friendly objects on the board`;
}

function costWith(n: Narrator, parts: Cost, agree: (words: string) => string): string {
  const [first, second, more] = parts;
  if (first?.kind === 'pick' && second?.kind === 'show' && !more) return agree(showing(n, first.choice));
  return (
    list(
      parts.map((part) => costPart(n, part, agree)),
      'and',
    ) || agree('pay nothing')
  );
}

/** A cost as things to do, which agree with a payer who is one player other than you. */
export function cost(n: Narrator, parts: Cost, isThirdPerson = false): string {
  return costWith(n, parts, (words) => (isThirdPerson ? conjugated(words, false) : words));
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

export function playTerms(
  n: Narrator,
  { ignore, instead, besides, discount, afterwards, onlyResolved, enters }: PlayTerms,
  isEach = false,
): string {
  return phrase(
    ignore && `, ${isEach ? 'each ' : ''}ignoring ${IGNORED[ignore]}`,
    instead && `, for another cost (${cost(n, instead)})`,
    besides && `, with an additional cost (${cost(n, besides)})`,
    discount && `, with a discount of ${resources(n, discount.resources, discount.times)}`,
    enters && `, entering ${enters}`,
    afterwards &&
      `, and ${afterwards} it ${onlyResolved ? 'once it has resolved' : 'when it leaves the chain'}`,
  );
}
