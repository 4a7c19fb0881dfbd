/** What follows "if", "while" and "unless" becomes a condition. */
import type * as T from '../../grammar/text/index.ts';
import type { Amount, Condition, EventPattern, Filter, Selector } from '../../runtime/abilities/index.ts';
import type { Binder } from './binder.ts';
import { bindAmount } from './amounts.ts';
import {
  OBJECT_SORTS,
  PLACE_SORTS,
  newName,
  overlap,
  refuse,
  spanOf,
  unsupported,
  wordsOf,
} from './binder.ts';
import { describe, isPlaces, sortsNamed } from './descriptions.ts';
import { keywordNamed } from './keywords.ts';
import { bindPatterns } from './patterns.ts';
import { bindPlaces } from './places.ts';
import { mention, referToDone } from './referents.ts';
import { asFilters, asSet, describePhrase, isDefinite, setOf } from './selectors.ts';
import {
  ITEM,
  SELF,
  YOU,
  both,
  bound,
  compare,
  count,
  filtered,
  fixed,
  having,
  is,
  matches,
  negate,
  not,
  related,
} from './shorthand.ts';

const ANYTHING = { sorts: [...OBJECT_SORTS, ...PLACE_SORTS] };

function boundOf(b: Binder, phrase: T.Phrase, determiner: T.Determiner): [T.Comparison, Amount] {
  if (determiner.kind === 'bounded')
    return [determiner.bound.compare, bindAmount(b, determiner.bound.amount)];
  if (determiner.kind === 'exactly') return ['>=', bindAmount(b, determiner.amount)];
  return determiner.kind === 'one' || determiner.kind === 'bare'
    ? ['>=', fixed(1)]
    : unsupported(b, phrase, 'cannot be counted here');
}

/** Whether there are as many such things as a phrase says. */
function thereAre(b: Binder, what: T.Phrase, extra: Filter[]): Condition {
  if (what.kind === 'and') return { kind: 'and', of: what.of.map((part) => thereAre(b, part, extra)) };
  if (what.kind === 'or') return { kind: 'or', of: what.of.map((part) => thereAre(b, part, extra)) };
  const implied = b.where ? [having('location', b.where)] : [];
  if (
    what.kind === 'described' &&
    what.determiner.kind === 'all' &&
    isPlaces(describePhrase(b, what).sorts)
  ) {
    const all = setOf(b, what, describePhrase(b, what), {}).selector;
    return compare(count(filtered(all, extra)), '=', count(all));
  }
  if (
    (what.kind !== 'described' && what.kind !== 'part') ||
    isDefinite(what) ||
    what.determiner.kind === 'all'
  ) {
    return matches(asSet(b, what, ANYTHING).selector, [...extra, ...implied]);
  }
  const [comparison, amount] = boundOf(b, what, what.determiner);
  const any = comparison === '>=' && amount.kind === 'fixed' && amount.value === 1;
  const gathered: { at?: Selector } = {};
  const place = newName(b, 'place');
  // "Two units at a battlefield" are two at the same one.
  const onPlace = ({ place: where }: { place: T.Phrase }): Filter[] | undefined => {
    if (
      any ||
      where.kind !== 'described' ||
      !['one', 'same'].includes(where.determiner.kind) ||
      (amount.kind === 'fixed' && amount.value === 0)
    )
      return undefined;
    gathered.at = { kind: 'locations', filters: describe(b, where.qualifiers).filters };
    return [having('location', bound(place))];
  };
  const set =
    what.kind === 'part'
      ? asSet(b, what.of, ANYTHING)
      : setOf(b, what, describePhrase(b, what, { onPlace }), {});
  const selector = filtered(set.selector, [...extra, ...(isPlaces(set.sorts) ? [] : implied)]);
  if (!any && !gathered.at && !b.where) mention(b, what, { ...set, selector });
  const condition = compare(count(selector), comparison, amount);
  return gathered.at ? matches(gathered.at, [{ kind: 'where', name: place, condition }]) : condition;
}

/** A condition about a player: "an opponent" is any one of them, and "each opponent" all. */
export function aboutPlayer(b: Binder, who: T.Phrase, test: (player: Selector) => Condition): Condition {
  const { selector, plural } = asSet(b, who, { sorts: ['player'], action: 'asked this' });
  if (!plural) return test(selector);
  const name = newName(b, 'player');
  const where: Filter = { kind: 'where', name, condition: test(bound(name)) };
  const every =
    who.kind === 'and' ||
    (who.kind === 'described' && (who.determiner.kind === 'each' || who.determiner.kind === 'all'));
  return every ? negate(matches(selector, [not(where)])) : matches(selector, [where]);
}

function withPlayer(b: Binder, who: T.Phrase, player: Selector, bindIt: () => Condition): Condition {
  if (player.kind === 'you') return bindIt();
  const made = mention(b, who, { selector: player, sorts: ['player'], plural: false, zones: [] });
  const condition = bindIt();
  b.mentions = b.mentions.filter((other) => other !== made);
  return condition;
}

function comparing(b: Binder, { left, bound: limit }: T.Condition & { kind: 'compare' }): Condition {
  const [first] = left.kind === 'sum' ? left.of : [left];
  const right = bindAmount(b, limit.amount);
  if (first?.kind !== 'stat' || (first.stat !== 'points' && first.stat !== 'xp'))
    return compare(bindAmount(b, left), limit.compare, right);
  return aboutPlayer(b, first.of, (of) => {
    const own: Amount = { kind: 'stat', stat: first.stat, of, over: 'one' };
    const rest = left.kind === 'sum' ? left.of.slice(1).map((part) => bindAmount(b, part)) : [];
    // "More points than an opponent" is more than the one with fewest.
    const than: Amount =
      right.kind === 'stat' &&
      right.over === 'highest' &&
      limit.compare === '>' &&
      !/\beach\b|\ball\b/.test(wordsOf(b, limit.amount.kind === 'stat' ? limit.amount.of : limit))
        ? { ...right, over: 'lowest' }
        : right;
    return compare(rest.length ? { kind: 'sum', of: [own, ...rest] } : own, limit.compare, than);
  });
}

function being(b: Binder, { subject, qualifiers }: T.Condition & { kind: 'is' }): Condition {
  const indefinite =
    (subject.kind === 'described' &&
      !isDefinite(subject) &&
      !['all', 'each'].includes(subject.determiner.kind)) ||
    subject.kind === 'part';
  if (indefinite) {
    const { filters } = describe(b, qualifiers, {}, ['unit', 'gear', ...PLACE_SORTS]);
    return thereAre(b, subject, filters);
  }
  // "If it was a unit" is not asked of something that could never be one.
  const asked = sortsNamed(b, qualifiers);
  const fits =
    asked &&
    subject.kind === 'it' &&
    b.mentions.some((one) => !one.speaker && !one.plural && overlap(one.sorts, asked));
  const meaning = asSet(b, subject, fits ? { sorts: asked } : ANYTHING);
  const { filters, zones, extreme, among } = describe(b, qualifiers, {}, meaning.sorts);
  if (extreme ?? among) unsupported(b, qualifiers[0], 'cannot be tested here');
  const all: Filter[] = zones.length ? [...filters, { kind: 'zone', zones }] : filters;
  const [only] = qualifiers;
  if (only?.kind === 'place' && zones.length === 0) {
    mention(b, only, {
      selector: related('location', meaning.selector),
      sorts: PLACE_SORTS,
      plural: false,
      zones: [],
    });
  }
  // "Until I leave the board" must fail for an object that can still be looked back at.
  if (zones[0] === 'board') return matches({ kind: 'all', zones, filters: [is(meaning.selector)] }, filters);
  if (!meaning.plural || subject.kind === 'or') return matches(meaning.selector, all);
  return compare(count(filtered(meaning.selector, all)), '=', count(meaning.selector));
}

function spent(b: Binder, condition: T.Condition & { kind: 'spent' }): Condition {
  const { energy, power } = condition.symbols;
  if (energy > 0 && power.length > 0)
    unsupported(b, condition.symbols, 'mixes Energy and Power: ask about one of them');
  const amount = fixed(energy + power.length);
  if (!condition.thisTurn) {
    const played = b.events.findLast(({ patterns }) => patterns.every(({ event }) => event === 'play'));
    if (!played || power.length)
      return unsupported(b, condition, 'needs "this turn", or a trigger on playing something');
    return compare(
      { kind: 'stat', stat: 'spent', of: { kind: 'event', name: played.name, role: 'subject' }, over: 'one' },
      '>=',
      amount,
    );
  }
  const pattern: EventPattern = {
    event: 'pay',
    by: asFilters(b, condition.who, { sorts: ['player'] }).filters,
  };
  if (condition.on) pattern.subject = asFilters(b, condition.on, {}).filters;
  const onOne = condition.on?.kind === 'described' && condition.on.determiner.kind === 'one';
  return compare(
    { kind: 'history', of: [pattern], measure: power.length ? 'power' : onOne ? 'largest' : 'amount' },
    '>=',
    amount,
  );
}

/** Past tenses that are not about the turn's history: they look at the trigger, or at an earlier instruction. */
function recentPast(b: Binder, happening: T.Happening & { kind: 'deed' }): Condition | undefined {
  const [deed, ...others] = happening.deeds;
  const [verb] = deed?.verbs ?? [];
  if (
    !deed ||
    !verb ||
    others.length ||
    deed.verbs.length > 1 ||
    deed.modifiers.some(({ kind }) => kind === 'duration')
  )
    return undefined;
  if (verb === 'die' && happening.subject.kind === 'self') {
    const filters = deed.modifiers.map((modifier): Filter => {
      b.understood.add(modifier);
      if (modifier.kind === 'place') return having('location', bindPlaces(b, modifier.place));
      const [filter] =
        modifier.kind === 'state'
          ? describe(b, [{ kind: 'adjective', adjective: modifier.adjective }], {}, ['unit']).filters
          : [];
      return filter ?? unsupported(b, modifier, 'cannot be asked about a death');
    });
    return matches(SELF, filters);
  }
  if (verb === 'choose' && deed.object && b.writing.slots === null && deed.modifiers.length === 0) {
    return matches(
      related('targets', b.speaker.includes('spell') ? SELF : ITEM),
      asFilters(b, deed.object, {}).filters,
    );
  }
  const what = deed.passive || verb === 'die' ? happening.subject : deed.object;
  const asked = verb === 'die' ? 'kill' : verb;
  if (!what || what.kind === 'self' || !b.done.some((done) => done.verb === asked)) return undefined;
  if (deed.modifiers.some(({ kind }) => kind !== 'thisWay')) return undefined;
  for (const modifier of deed.modifiers) b.understood.add(modifier);
  const outcome = referToDone(b, deed, asked).outcome();
  return matches(outcome, asFilters(b, what, {}).filters);
}

function happened(b: Binder, node: T.Node, happening: T.Happening): Condition {
  if (happening.kind !== 'deed') return unsupported(b, node, 'is a moment, not a condition: write "when"');
  const recent = recentPast(b, happening);
  if (recent) return recent;
  const [deed] = happening.deeds;
  if (deed?.object?.kind === 'and' && happening.deeds.length === 1) {
    return {
      kind: 'and',
      of: deed.object.of.map((object) => happened(b, node, { ...happening, deeds: [{ ...deed, object }] })),
    };
  }
  const found = bindPatterns(b, happening, 'history');
  const ownPlay =
    deed?.verbs[0] === 'play' && (deed.passive ? happening.subject : deed.object)?.kind === 'self';
  if (found.duration?.kind !== 'turn' && !ownPlay) {
    refuse(b, node, 'missing-duration', `"${wordsOf(b, node)}" does not say when`, {
      label: 'add "this turn", or write "when" for a trigger',
    });
  }
  const measure = found.patterns.every(({ amount }) => amount) ? 'amount' : 'times';
  const limit = found.patterns[0]?.amount;
  const patterns =
    measure === 'amount' ? found.patterns.map(({ amount: _, ...pattern }) => pattern) : found.patterns;
  const total: Amount = { kind: 'history', of: patterns, measure };
  const [comparison, amount]: [T.Comparison, Amount] = limit
    ? [limit.compare, fixed(limit.value)]
    : (found.bound ?? ['>=', fixed(found.times ?? 1)]);
  const condition = compare(total, comparison, amount);
  return both(condition, found.condition) ?? condition;
}

export function bindTime(b: Binder, time: T.Time): Condition & { kind: 'time' } {
  const of = time.whose && asSet(b, time.whose, { sorts: ['player'], action: 'given a turn' }).selector;
  return { kind: 'time', ...(of && { of }), ...(time.phase && { phase: time.phase }) };
}

function attempt(b: Binder, node: T.Node): NonNullable<Binder['lastAttempt']> {
  return (
    b.lastAttempt ??
    refuse(
      b,
      node,
      'nothing-to-refer-to',
      `"${wordsOf(b, node)}" has no instruction before it that might not be done`,
    )
  );
}

function paid(b: Binder, condition: T.Condition & { kind: 'paid' }): Condition {
  if (condition.keyword) return { kind: 'paid', label: keywordNamed(b, condition.keyword).name };
  if (!b.hasOptionalCost) {
    const { start, end } = spanOf(b, condition);
    const skipped = /^you (paid|did(n.t| not) pay) /i.exec(b.text.slice(start, end))?.[0].length ?? 0;
    refuse(
      b,
      { span: { start: start + skipped, end } },
      'nothing-to-refer-to',
      'this card has no optional additional cost to have paid',
      {
        label: 'add a line such as "You may pay [1] as an additional cost to play me."',
        rule: '356.2.b',
      },
    );
  }
  return { kind: 'paid', label: b.keyword?.name ?? 'additional' };
}

export function bindCondition(b: Binder, condition: T.Condition): Condition {
  switch (condition.kind) {
    case 'exists':
      return thereAre(b, condition.what, []);
    case 'has':
      return aboutPlayer(b, condition.who, (player) =>
        withPlayer(b, condition.who, player, () => {
          const { actor } = b.writing;
          b.writing.actor = player.kind === 'you' ? actor : player;
          const result = thereAre(b, condition.what, [having('controller', player)]);
          b.writing.actor = actor;
          return result;
        }),
      );
    case 'is':
      return being(b, condition);
    case 'isOnly': {
      const subject = asSet(b, condition.subject, {}).selector;
      const all = asSet(b, condition.among, {}).selector;
      return { kind: 'and', of: [matches(all, [is(subject)]), compare(count(all), '=', fixed(1))] };
    }
    case 'attackingWith': {
      const status: Filter = {
        kind: 'status',
        status: /defending/i.test(wordsOf(b, condition)) ? 'defending' : 'attacking',
      };
      return {
        kind: 'and',
        of: [
          matches(asSet(b, condition.subject, {}).selector, [status]),
          thereAre(b, condition.others, [status]),
        ],
      };
    }
    case 'canBeEmpowered':
      return matches(asSet(b, condition.subject, {}).selector, [{ kind: 'status', status: 'empowerable' }]);
    case 'compare':
      return comparing(b, condition);
    case 'fewer': {
      const all = setOf(
        b,
        { kind: 'it', span: spanOf(b, condition) },
        describe(b, condition.what),
        {},
      ).selector;
      const held = (player: Selector): Amount => count(filtered(all, [having('controller', player)]));
      return aboutPlayer(b, condition.who, (one) =>
        aboutPlayer(b, condition.than, (other) => compare(held(one), condition.compare, held(other))),
      );
    }
    case 'happened':
      return happened(b, condition, condition.happening);
    case 'spent':
      return spent(b, condition);
    case 'excess':
      b.lastAmount = { kind: 'excessDamage' };
      return compare(b.lastAmount, condition.bound.compare, bindAmount(b, condition.bound.amount));
    case 'did':
      return attempt(b, condition).did();
    case 'couldNot': {
      const last = attempt(b, condition);
      return last.shortOf?.(condition.count) ?? negate(last.did());
    }
    case 'paid':
      return paid(b, condition);
    case 'time':
      if (condition.time.which === 'next')
        unsupported(b, condition.time, 'is not a time that can be tested now');
      return both(bindTime(b, condition.time), firstTurn(condition.time)) ?? bindTime(b, condition.time);
    case 'turnNumber': {
      const { who } = condition;
      // "Your first turn" is also a turn of yours; "until your third turn" is any time before it.
      return aboutPlayer(b, who, (of) => {
        const counted = compare(
          { kind: 'stat', stat: 'turns', of, over: 'one' },
          condition.bound.compare,
          bindAmount(b, condition.bound.amount),
        );
        return condition.bound.compare === '='
          ? { kind: 'and', of: [{ kind: 'time', of }, counted] }
          : counted;
      });
    }
    case 'during':
      return {
        kind: 'during',
        what: condition.what,
        ...(condition.at && { at: bindPlaces(b, condition.at) }),
      };
    case 'empty':
      if (!/champion zone/i.test(b.text.slice(b.line.start, spanOf(b, condition).start)))
        unsupported(b, condition, 'can be said only of the Champion Zone');
      return compare(
        count({ kind: 'all', zones: ['champion'], filters: [having('owner', YOU)] }),
        '=',
        fixed(0),
      );
    case 'not':
      return negate(
        bindCondition(
          b,
          condition.condition.span
            ? condition.condition
            : { ...condition.condition, span: spanOf(b, condition) },
        ),
      );
    case 'and':
    case 'or':
      return { kind: condition.kind, of: condition.of.map((part) => bindCondition(b, part)) };
  }
}

export function firstTurn(time: T.Time): Condition | undefined {
  const turns: Amount = {
    kind: 'stat',
    stat: 'turns',
    of: { kind: 'role', role: 'turnPlayer' },
    over: 'one',
  };
  return time.which === 'first' ? compare(turns, '=', fixed(1)) : undefined;
}
