/** What follows "if", "while" and "unless" becomes a condition. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Condition, Filter, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import { bindAmount, isAny } from './amounts.ts';
import {
  newName,
  OBJECT_SORTS,
  overlap,
  PLACE_SORTS,
  refuse,
  unsupported,
  wordsOf,
} from '../../resolve/context.ts';
import { isNthDone, isOrdinal, nthPlayed } from './ordinals.ts';
import { bindPlaces } from './places.ts';
import { mention, refer, referToDone } from '../../resolve/referents.ts';
import { asFilters, asSet } from './selectors.ts';
import {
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
  SELF,
  substituted,
  YOU,
} from '../../resolve/shorthand.ts';
import { PLAYABLE } from '../../resolve/verbs.ts';
import { being, beingOnly, unkilled } from './properties.ts';
import { thereAre } from './presence.ts';
import { copyWith, says, saysAdjective, saysKind } from '../../resolve/search.ts';
import { isDefinite, isPlayerPhrase, keywordNamed } from '../../resolve/nouns.ts';
import { guessedRight, inRoundOf, recallTheirs, shownThings } from './outcomes.ts';
import { comparing, outnumbering } from './comparisons.ts';
import { offerOne } from './choices.ts';
import { asItStood } from '../../resolve/past.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';

export const ANYTHING = { sorts: [...OBJECT_SORTS, ...PLACE_SORTS] };

export function boundOf(b: Binder, phrase: T.Node, determiner: T.Determiner): [T.Comparison, Amount] {
  if (determiner.kind === 'bounded')
    return [determiner.bound.compare, bindAmount(b, determiner.bound.amount)];
  if (determiner.kind === 'exactly') return ['>=', bindAmount(b, determiner.amount)];
  return determiner.kind === 'one' || determiner.kind === 'bare'
    ? ['>=', fixed(1)]
    : unsupported(b, phrase, 'cannot be counted here');
}

/** A condition about a player: "an opponent" is any one of them, and "each opponent" all. */
export function aboutPlayer(
  b: Binder,
  who: T.Phrase,
  test: (player: Selector) => Condition,
  isSecond = false,
): Condition {
  const numbered =
    who.kind === 'described' && (who.determiner.kind === 'bounded' || who.determiner.kind === 'exactly')
      ? who
      : undefined;
  const { selector, plural } = asSet(b, numbered ? { ...numbered, determiner: { kind: 'one' } } : who, {
    sorts: ['player'],
    action: 'asked this',
  });
  if (who.kind === 'possessed' && !plural)
    mention(b, who, { selector, sorts: ['player'], plural, zones: [] }, { weak: true });
  if (!plural) return test(selector);
  const name = newName(b, 'player');
  const before = [...b.mentions];
  const where: Filter = { kind: 'where', name, condition: test(bound(name)) };
  const such = filtered(selector, [where]);
  // Later words are about all the players of whom it is true.
  for (const one of b.mentions)
    if (!before.includes(one)) one.selector = substituted(one.selector, bound(name), such);
  const isFirst = !before.some(
    (one) => one.plural || (one.sorts.includes('player') && !(one.weak && one.selector.kind === 'event')),
  );
  if (isFirst && who.kind === 'described' && who.determiner.kind === 'one' && !isSecond)
    offerOne(b, mention(b, who, { selector: such, sorts: ['player'], plural: false, zones: [] }));
  if (numbered)
    return compare(count(filtered(selector, [where])), ...boundOf(b, numbered, numbered.determiner));
  const every =
    who.kind === 'and' ||
    (who.kind === 'described' && (who.determiner.kind === 'each' || who.determiner.kind === 'all'));
  return every ? negate(matches(selector, [not(where)])) : matches(selector, [where]);
}

export function withPlayer(b: Binder, who: T.Phrase, player: Selector, bindIt: () => Condition): Condition {
  if (player.kind === 'you') return bindIt();
  const made = mention(b, who, { selector: player, sorts: ['player'], plural: false, zones: [] });
  const condition = bindIt();
  b.mentions = b.mentions.filter((other) => other !== made);
  return condition;
}

export function bindTime(b: Binder, time: T.Time): Condition & { kind: 'time' } {
  const of = time.whose && asSet(b, time.whose, { sorts: ['player'], action: 'given a turn' }).selector;
  return { kind: 'time', ...(of && { of }), ...(time.phase && { phase: time.phase }) };
}

function attempt(
  b: Binder,
  node: T.Node & { who: T.Phrase; past?: boolean; verb?: T.Verb },
): NonNullable<Binder['lastAttempt']> {
  const named = node.verb && referToDone(b, node, node.verb);
  const isPassed =
    named && named.actor !== 'each' && named.attempt && named.attempt.did !== b.lastAttempt?.did;
  if (named && (named !== b.done.at(-1) || isPassed))
    return (
      (named.actor !== 'each' && named.attempt) ||
      unsupported(b, node, 'must come straight after that instruction')
    );
  if (node.who.kind !== 'you') recallTheirs(b);
  // "If you did" passes over what nobody had a choice about.
  const option = b.lastOption?.script === b.writing.late && node.past ? b.lastOption.attempt : undefined;
  return (
    (node.who.kind === 'you' ? b.lastAttempt?.yours : undefined) ??
    (b.lastAttempt?.among ? undefined : option) ??
    b.lastAttempt ??
    refuse(
      b,
      node,
      'nothing-to-refer-to',
      `"if ${wordsOf(b, node)}" asks whether something was done, but no instruction comes before it`,
    )
  );
}

const AN_OPPONENT: T.Phrase = {
  kind: 'described',
  determiner: { kind: 'one' },
  qualifiers: [{ kind: 'noun', noun: 'opponent', plural: false }],
};

/** "If each opponent does" and "if two or more players do" ask it of each in their own round. */
function didIt(b: Binder, who: T.Phrase, done: Condition): Condition {
  const among = b.lastAttempt?.among;
  const isCounted = who.kind === 'described' && !['one', 'the'].includes(who.determiner.kind);
  if (!among || !(isCounted || who.taken)) return inRoundOf(b, who, done);
  const ask = (player: Selector): Condition =>
    withPlayer(b, who, player, () => inRoundOf(b, { kind: 'they' }, done));
  if (isCounted) return aboutPlayer(b, who, ask);
  const name = newName(b, 'player');
  return negate(matches(among, [not({ kind: 'where', name, condition: ask(bound(name)) })]));
}

function paid(b: Binder, condition: T.Condition & { kind: 'paid' }): Condition {
  const { keyword, whose } = condition.cost;

  // "Its" is this card's only where no other has been named.
  const others = b.mentions.filter(
    ({ speaker, weak, selector, sorts }) =>
      !speaker && !weak && (selector.kind === 'event' || sorts.includes('spell')),
  );
  if (whose === 'it' && others.some(({ sorts }) => overlap(sorts, PLAYABLE))) {
    const of = refer(b, condition, { sorts: PLAYABLE }, (one) => others.includes(one)).selector;
    return {
      kind: 'paid',
      label: keyword ? keywordNamed(b, keyword).name : 'additional',
      of,
    };
  }
  if (keyword) return { kind: 'paid', label: keywordNamed(b, keyword).name };
  if (!b.hasOptionalCost) {
    refuse(
      b,
      condition.cost,
      'nothing-to-refer-to',
      'this card has no optional additional cost to have paid',
      {
        label: `add a line such as "You may pay [1] as an additional cost to play ${b.speaker.includes('unit') ? 'me' : 'this'}."`,
        rule: RULE.optionalCosts,
      },
    );
  }
  return { kind: 'paid', label: b.keyword?.name ?? 'additional' };
}

function comparesWithAny(node: T.AnyNode): boolean {
  if (node.kind === 'fewer') return isAny(node.than);
  const amount = 'bound' in node && node.bound?.amount;
  return Boolean(amount && amount.kind === 'stat' && isAny(amount.of));
}

/** "An opponent has not ..." is about one who has not, and does not say that none has. */
function denied(b: Binder, { condition, of, span }: T.Condition & { kind: 'not' }): Condition {
  const inner = { span, ...condition };
  if (says(condition, comparesWithAny))
    unsupported(b, { span }, 'could be about one of them or all: write "an" or "each" for "any"');
  if (of?.kind !== 'described' || isDefinite(of)) {
    const known = b.mentions.length;
    const test = negate(bindCondition(b, inner));
    // What is said not to be there is nothing to refer to.
    b.mentions = b.mentions.filter((one, index) => index < known || !one.isRemote || one.plural);
    return test;
  }
  if (!isPlayerPhrase(b, of))
    unsupported(b, { span }, 'could mean that none did or that one did not: write "no", or "that has not"');
  // The modifiers must stay the very objects that they are.
  const holdsSubject = (node: object): boolean => says(node, (part) => part === of);
  const theirs = copyWith<T.Condition>(inner, (node) =>
    node === of ? { kind: 'they' } : holdsSubject(node) ? undefined : node,
  );
  return aboutPlayer(b, of, (player) => withPlayer(b, of, player, () => negate(bindCondition(b, theirs))));
}

/** What "your opponents" or "you and your allies" control is counted as a whole. */
function isTogether(who: T.Phrase): boolean {
  if (who.kind === 'and') return who.of.some(isTogether);
  return (
    who.kind === 'described' &&
    who.determiner.kind === 'all' &&
    who.qualifiers.some((one) => one.kind === 'noun' && one.plural)
  );
}

export function bindCondition(b: Binder, condition: T.Condition): Condition {
  switch (condition.kind) {
    case 'exists': {
      const now = thereAre(b, condition.what, []);
      return condition.past ? asItStood(b, condition, now) : now;
    }
    case 'has':
      // After "while you or an ally control this battlefield", "that player" is whichever does.
      if (condition.who.kind === 'or' && condition.what.kind === 'thisBattlefield')
        mention(b, condition.who, {
          selector: related('controller', bindPlaces(b, condition.what)),
          sorts: ['player'],
          plural: false,
          zones: [],
        });
      if (isTogether(condition.who))
        return thereAre(b, condition.what, [
          having('controller', asSet(b, condition.who, { sorts: ['player'] }).selector),
        ]);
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
    case 'isOnly':
      return beingOnly(b, condition);
    case 'sameController': {
      const { selector } = asSet(b, condition.of, {});
      return {
        kind: 'and',
        of: [
          compare(count(related('controller', selector)), '=', fixed(1)),
          compare(count(selector), '>', fixed(1)),
        ],
      };
    }
    case 'likewise':
    case 'parity':
    case 'also':
    case 'contrary':
    case 'asBefore':
      // After "I can be played to a battlefield", "if I am" asks whether that is how it was played.
      if (
        condition.kind === 'likewise' &&
        condition.subject.kind === 'self' &&
        b.lastAttempt &&
        !b.writing.slots
      )
        return b.lastAttempt.did();
      return refuse(
        b,
        condition,
        'nothing-to-refer-to',
        `"${wordsOf(b, condition)}" has no condition just before it to turn round`,
        { label: 'say what it is not' },
      );
    case 'isNth': {
      const { subject, nth } = condition;
      const isOwn =
        b.events.length === 0 &&
        (b.speaker.includes('spell') || (subject.kind === 'self' && saysKind(b.tree, 'cost', 'enter')));
      if (!isOwn && !b.events.some(({ patterns }) => patterns.every(({ event }) => event === 'play')))
        unsupported(b, condition, 'can be asked only in a trigger on playing something');
      const isNamed = b.mentions.some(({ speaker, sorts }) => !speaker && sorts.includes('spell'));
      const played =
        isOwn && subject.kind === 'it' && !isNamed
          ? SELF
          : asSet(b, subject, { sorts: PLAYABLE, action: 'played' }).selector;
      return matches(played, isOrdinal(nth) ? nthPlayed(b, nth, {}, true) : []);
    }
    case 'isNthDone':
      return isNthDone(b, condition);
    case 'accompanied': {
      if (condition.stance) {
        const status: Filter = { kind: 'status', status: condition.stance };
        return {
          kind: 'and',
          of: [
            matches(asSet(b, condition.subject, {}).selector, [status]),
            thereAre(b, condition.others, [status]),
          ],
        };
      }
      const { selector } = asSet(b, condition.subject, { sorts: ['unit', 'gear'], action: 'at a location' });
      const beside = [having('location', related('location', selector)), not(is(selector))];
      return thereAre(b, condition.others, beside);
    }
    case 'canBeEmpowered':
      return matches(asSet(b, condition.subject, {}).selector, [{ kind: 'status', status: 'empowerable' }]);
    case 'compare':
      return comparing(b, condition);
    case 'fewer':
      return outnumbering(b, condition);
    case 'happened':
      return b.nested.happened(b, condition, condition.happening);
    case 'spent':
      return b.nested.spent(b, condition);
    case 'excess':
      b.lastAmount = { kind: 'excessDamage' };
      return compare(b.lastAmount, condition.bound.compare, bindAmount(b, condition.bound.amount));
    case 'did':
      if (saysAdjective(condition.who, 'other') && !b.lastAttempt?.among)
        refuse(
          b,
          condition,
          'nothing-to-refer-to',
          `"${wordsOf(b, condition.who)}" has not been told to do anything`,
          { label: 'write the verb again' },
        );
      return didIt(b, condition.who, attempt(b, condition).did());
    case 'showed': {
      const { what } = condition;
      const isCounted = what?.kind === 'described' && ['exactly', 'bounded'].includes(what.determiner.kind);
      const fitting = what && asFilters(b, isCounted ? { ...what, determiner: { kind: 'one' } } : what, {});
      // Only its record is left to ask about, so it is not what an instruction kills or moves.
      const shown: Meaning = { ...shownThings(b, condition, fitting?.sorts), zones: ['hand'] };
      mention(b, what ?? condition, shown, what ? { each: true } : { each: true, weak: true });
      return isCounted
        ? compare(
            count(filtered(shown.selector, fitting?.filters ?? [])),
            ...boundOf(b, what, what.determiner),
          )
        : matches(shown.selector, fitting?.filters ?? []);
    }
    case 'guessedRight':
      return guessedRight(b, condition);
    case 'anyoneDid':
      recallTheirs(b);
      if (condition.isOpponent && b.lastAttempt?.among) return inRoundOf(b, AN_OPPONENT, b.lastAttempt.did());
      return b.lastAttempt?.among
        ? b.lastAttempt.did()
        : refuse(
            b,
            condition,
            'nothing-to-refer-to',
            'this needs an instruction to several players just before it',
          );
    case 'couldNot': {
      const last = attempt(b, condition);

      return didIt(b, condition.who, last.shortOf?.(condition.count) ?? negate(last.did()));
    }
    case 'survives':
      if (!b.events.at(-1)?.patterns.every(({ event }) => event === 'deal'))
        unsupported(b, condition, 'can follow only damage, or a trigger on it');
      return matches(asSet(b, condition.subject, { sorts: ['unit'] }).selector, [unkilled(b)]);
    case 'paid':
      return paid(b, condition);
    case 'time':
      if (condition.time.which === 'next')
        unsupported(b, condition.time, 'is not a time that can be tested now');
      if (
        condition.time.whose?.kind === 'described' &&
        b.events.length + Number(b.writing.slots !== null) > 0 &&
        !b.mentions.some(({ sorts }) => sorts.includes('player'))
      )
        mention(
          b,
          condition.time.whose,
          { selector: { kind: 'role', role: 'turnPlayer' }, sorts: ['player'], plural: false, zones: [] },
          { weak: true, isRemote: true },
        );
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
      if (!says(b.tree, (node) => node.kind === 'zone' && node.zone === 'champion'))
        unsupported(b, condition, 'can be said only of the Champion Zone');
      return compare(
        count({ kind: 'all', zones: ['champion'], filters: [having('owner', YOU)] }),
        '=',
        fixed(0),
      );
    case 'not':
      return denied(b, condition);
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
