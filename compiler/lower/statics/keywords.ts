/** Uses of keywords: on a card, in a gift, or in a description. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Ability, Amount, Change, Condition } from '../../../runtime/abilities/index.ts';
import type { Binder, Sort } from '../../resolve/context.ts';
import { bindAmount, bindChosenAmount } from '../things/amounts.ts';
import { newId, overlap, refuse, unsupported, wordsOf } from '../../resolve/context.ts';
import { bindCost } from './costs.ts';
import { Modifiers, orOther } from '../things/modifiers.ts';
import { checkNamed, keywordNamed } from '../../resolve/nouns.ts';
import { asSet } from '../things/selectors.ts';
import { fixed, times } from '../../resolve/shorthand.ts';
import { copyWith, holds, holdsKind, isSame, saysDeterminer } from '../../resolve/search.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { choiceOf } from '../things/choices.ts';
import { counterChange } from './counters.ts';
import { definitionOf } from '../../resolve/defined-words.ts';

export type KeywordNode = Ability & { kind: 'keyword' };

const ARGUMENTS = {
  cost: 'a cost',
  selector: 'the things that it is about',
  effect: 'an effect',
  ability: 'an ability',
} as const;

/** One keyword ability for each cost that is written. `given` is the kind of argument that follows on the line. */
export function bindKeyword(
  b: Binder,
  use: T.KeywordUse,
  on: Sort[],
  given?: 'effect' | 'ability',
): KeywordNode[] {
  const { keyword } = use;
  const { name, parameters, types, stacking } = keywordNamed(b, keyword);
  if (!overlap<Sort>(on, types) && !(name === 'Repeat' && on.includes('ability'))) {
    refuse(
      b,
      keyword,
      'keyword-on-wrong-type',
      `[${name}] means nothing on a ${on.join(' or ')}: it is for a ${types.join(' or ')}`,
    );
  }
  if (keyword.value && !parameters.includes('number'))
    refuse(b, keyword, 'keyword-argument', `[${name}] takes no number`, { fix: `[${name}]` });
  const isCounted = parameters.includes('choice');
  const written = {
    cost: use.costs,
    selector: use.things,
    effect: given === 'effect',
    ability: given === 'ability',
  };
  for (const kind of ['cost', 'selector', 'effect', 'ability'] as const) {
    if (Boolean(written[kind]) === (parameters.includes(kind) || (kind === 'selector' && isCounted)))
      continue;
    refuse(
      b,
      use,
      'keyword-argument',
      written[kind]
        ? `[${name}] does not take ${ARGUMENTS[kind]}`
        : `[${name}] needs ${ARGUMENTS[kind]} after it`,
    );
  }
  if ((use.costs?.length ?? 0) > 1 && stacking !== 'separate')
    refuse(b, use, 'keyword-argument', `[${name}] takes only one cost`);
  if (
    !isCounted &&
    saysDeterminer(use.things, ['one', 'exactly', 'upTo', 'anyNumber', 'bounded'], ['qualifiers'])
  ) {
    refuse(
      b,
      use.things,
      'keyword-argument',
      `[${name}] takes a kind of thing, and its definition says how many`,
      {
        label: 'write it in the plural, as in "friendly units", or define the keyword with SOME',
      },
    );
  }
  const { mentions, done } = b;
  const nodes = (use.costs ?? [undefined]).map((cost): KeywordNode => {
    b.mentions = [];
    b.done = [];
    return {
      id: newId(b, use),
      kind: 'keyword',
      name,
      ...(parameters.includes('number') && {
        value: keyword.value ? bindAmount(b, keyword.value) : fixed(1),
      }),
      ...(cost && { cost: bindCost(b, cost) }),
      ...(use.things &&
        (isCounted ? countedThings(b, use.things) : { selector: asSet(b, use.things, {}).selector })),
    };
  });
  Object.assign(b, { mentions, done });
  return nodes;
}

/** The description and the number that stand for SOME. With no number it is one or more. */
function countedThings(b: Binder, written: T.Phrase): Pick<KeywordNode, 'selector' | 'count'> {
  if (written.kind === 'and') return oneOfEach(b, written.of);
  const determiner: T.Determiner = {
    kind: 'bounded',
    bound: { compare: '>=', amount: { kind: 'number', value: 1 } },
  };
  const phrase =
    written.kind === 'described' && written.determiner.kind === 'bare' ? { ...written, determiner } : written;
  // A bare "card" says no zone, and the definition says where to look.
  const { from, min, max, group } =
    choiceOf(b, phrase, { home: 'board', isCounted: true })?.choice ??
    unsupported(b, written, 'does not say how many: write "a" or a number');
  return { selector: from, count: { min, ...(max && { max }), ...(group && { group }) } };
}

/** "A unit and a gear" is two things, which no one object can be both of. */
function oneOfEach(b: Binder, parts: T.Phrase[]): Pick<KeywordNode, 'selector' | 'count'> {
  const of = parts.map((part) => {
    const { selector, count } = countedThings(b, part);
    return selector?.kind === 'all' && isSame(count, { min: fixed(1), max: fixed(1) })
      ? selector.filters
      : unsupported(b, part, 'must be one thing, to be listed with others: write "a"');
  });
  const size = fixed(of.length);
  return {
    selector: { kind: 'all', zones: ['board'], filters: [{ kind: 'any', of }] },
    count: { min: size, max: size, group: [{ kind: 'oneOfEach', of }] },
  };
}

/** A dependent keyword's condition, for the instructions of a spell that it governs. */
export function gateOf(b: Binder, node: KeywordNode, use: T.KeywordUse): Condition {
  const [body, ...more] = keywordNamed(b, use.keyword).abilities;
  if (body?.kind !== 'dependent' || more.length > 0)
    return unsupported(b, use, "cannot govern a spell's instructions");
  return copyWith(body.condition, (part) =>
    isSame(part, { kind: 'amountParameter' }) ? (node.value ?? fixed(1)) : undefined,
  );
}

function giftChanges(
  b: Binder,
  gift: T.Gift,
  to: Sort[],
  per: Amount | undefined,
  modifiers: Modifiers,
): Change[] {
  switch (gift.kind) {
    case 'might': {
      if (!to.includes('unit'))
        refuse(b, gift, 'wrong-type', `a ${to.join(' or ')} has no Might to change`, { rule: RULE.might });
      const limit = modifiers.take(gift.sign < 0 ? 'minimum' : 'maximum', ({ might }) => might !== undefined);
      const cap = modifiers.take('cap', ({ sign }) => sign === gift.sign);
      const usual = orOther(b, modifiers, times(bindChosenAmount(b, gift.amount), per), undefined, gift.sign);
      const extra = gift.sign > 0 ? modifiers.take('plus') : undefined;
      const size: Amount = extra ? { kind: 'sum', of: [usual, bindAmount(b, extra.amount)] } : usual;
      const capped: Amount = cap ? { kind: 'least', of: [size, fixed(cap.most)] } : size;
      const amount = times(capped, gift.sign < 0 ? fixed(-1) : undefined);
      return [{ kind: 'might', amount, ...(limit?.might !== undefined && { [limit.kind]: limit.might }) }];
    }
    case 'keyword':
      return withSpeaker(b, to, () => bindKeyword(b, gift.use, to)).map((ability) => {
        const scaled = gift.equalTo ?? per;
        if (scaled && !ability.value)
          refuse(b, gift, 'keyword-argument', `[${ability.name}] has no number to work out`);
        if (gift.equalTo && per) unsupported(b, gift, 'already has its number, so it cannot take "for each"');
        const most = scaled && modifiers.take('maximum', ({ count }) => count !== undefined)?.count;
        const value =
          ability.value && (gift.equalTo ? bindAmount(b, gift.equalTo) : times(ability.value, per));
        if (value) ability.value = most === undefined ? value : { kind: 'least', of: [value, fixed(most)] };
        return { kind: gift.ifLacking ? 'grantIfLacking' : 'grant', ability };
      });
    case 'quoted':
      return withSpeaker(b, to, () => b.nested.quoted(b, gift.line)).map((ability) => ({
        kind: 'grant',
        ability,
      }));
    case 'counters':
      return [counterChange(b, gift.counters, gift.sign, to, per)];
    case 'borrowed':
      return [{ kind: 'borrow', what: gift.what, from: asSet(b, gift.from, {}).selector }];
    case 'either':
      return unsupported(b, gift, 'is a choice, which only "give a unit" can offer');
    case 'namedTag':
      checkNamed(b, gift);
      return [{ kind: 'namedTag' }];
    case 'parameter':
      return unsupported(b, gift, `stands only in "While ..., I have ${wordsOf(b, gift)}."`);
  }
}

/** A granted ability is spoken by whatever receives it. */
export function withSpeaker<Result>(b: Binder, sorts: Sort[], bindIt: () => Result): Result {
  const { speaker, isEffectText } = b;
  b.speaker = sorts.flatMap((sort) =>
    sort === 'ability' || sort === 'player' || sort === 'base' ? [] : [sort],
  );
  b.isEffectText = false;
  try {
    return bindIt();
  } finally {
    Object.assign(b, { speaker, isEffectText });
  }
}

/** "For each" multiplies the gift that it follows, which is the last. */
export function bindGifts(b: Binder, gifts: T.Gift[], to: Sort[], modifiers: Modifiers): Change[] {
  const scalable = gifts.filter(
    (gift) =>
      gift.kind === 'might' ||
      (gift.kind === 'counters' && definitionOf(b, gift.counters.word).sort === 'counter') ||
      (gift.kind === 'keyword' && keywordNamed(b, gift.use.keyword).parameters.includes('number')),
  );
  if (modifiers.has('per') && (scalable.length !== 1 || scalable[0] !== gifts.at(-1)) && gifts.length > 1) {
    unsupported(
      b,
      modifiers.take('per'),
      'could multiply one gift or all of them: give them in separate sentences',
    );
  }
  const per = scalable.length > 0 ? modifiers.per() : undefined;
  // A closing "if they didn't already" is said of every keyword before it.
  const last = gifts.at(-1);
  const ifLacking = last?.kind === 'keyword' && last.ifLacking;
  return gifts.flatMap((written) => {
    const gift = ifLacking && written.kind === 'keyword' ? { ...written, ifLacking } : written;
    const changes = giftChanges(b, gift, to, scalable.includes(written) ? per : undefined, modifiers);
    const meanings = changes.map((change) =>
      change.kind === 'grant' && change.ability.kind === 'keyword'
        ? b.vocabulary.keywords.get(change.ability.name)
        : change,
    );

    // A spell loses what it was given as it leaves the chain, so its own play is the last thing that it can wait for.
    const isTooLate = holds(
      meanings,
      (part) =>
        part.kind === 'triggered' &&
        part.zone === undefined &&
        part.on.some(({ event, subject }) => event !== 'play' || !holdsKind(subject ?? [], 'self')),
    );
    if (to.every((sort) => sort === 'spell') && isTooLate)
      unsupported(
        b,
        gift,
        'is a trigger, which a spell cannot be given: write out what it does, after "When you play a spell,"',
      );
    return changes;
  });
}
