/** A condition on the thing described, as a relative clause: "that died this turn", "who controls a gear". */
import { statName } from './defined-words.ts';
import type { Condition, Filter } from '../../runtime/abilities/index.ts';
import { copyWith, isSame, readsName } from '../resolve/search.ts';
import { addedTerms, compared } from './amounts.ts';
import { condition, countIn, existence, possession } from './conditions.ts';
import { RELATION_NAMES } from './words/glossary.ts';
import { historyOf } from './history.ts';
import { LOCATION, PLAYER, pointingAt, type Narrator } from './narrator.ts';
import { isBound, nounOf, relationIn, without } from './nouns.ts';
import { things } from './things.ts';
import { MANY, phrase } from './words/prose.ts';
import { predicate, type Topic } from './qualities.ts';
import { conjugated } from './words/verbs.ts';

const CONVERSES = { '<': '>', '<=': '>=', '=': '=', '>=': '<=', '>': '<' } as const;

function ofComparison(
  n: Narrator,
  name: string,
  test: Condition & { kind: 'compare' },
  topic: Topic,
  holds: boolean,
): string | undefined {
  const { left, compare, right } = test;
  if (left.kind === 'history') return historyOf(n, test, holds, { name, ...topic });
  const is = (): string => conjugated(`be ${compared(n, compare, right)}`, false, 'present', holds);
  if (left.kind === 'stat' && left.over === 'one' && isBound(left.of, name))
    return `whose ${statName(n, left.stat)} ${is()}`;
  if (left.kind === 'keywordValue' && isBound(left.of, name)) return `whose [${left.name}] value ${is()}`;
  const [first, ...terms] = left.kind === 'sum' ? left.of : [];
  if (first?.kind === 'stat' && first.over === 'one' && isBound(first.of, name))
    return `whose ${statName(n, first.stat)} ${addedTerms(n, terms)} ${is()}`;
  if (left.kind !== 'count') return undefined;
  const counted = countIn(n, test, holds);
  const has = possession(n, left.of, counted.how);
  if (has && isBound(has.player, name))
    return phrase('who', conjugated(has.words, topic.plural, 'present', counted.holds), counted.than);
  if (left.of.kind !== 'all') return undefined;
  const at = relationIn(left.of.filters, 'location');
  if (!at || !isBound(at.among, name)) return undefined;
  const there = { ...left.of, filters: without(left.of.filters, at) };
  return phrase('where', existence(n, there, counted.how, counted.holds), counted.than);
}

/** That none of some things has more of something than this one has: "who controls the most units". */
function superlative(
  n: Narrator,
  name: string,
  { subject, filters }: Condition & { kind: 'matches' },
  topic: Topic,
): string | undefined {
  const [rival, more] = filters;
  if (rival?.kind !== 'where' || more || rival.condition.kind !== 'compare') return undefined;
  const { left, compare, right } = rival.condition;
  const ours = copyWith(left, (part) =>
    isSame(part, { kind: 'bound', name: rival.name }) ? { kind: 'bound', name } : undefined,
  );
  if ((compare !== '>' && compare !== '<') || !isSame(ours, right)) return undefined;
  const among = `among ${things(n, subject, MANY)} (ties count)`;
  if (right.kind === 'stat' && right.over === 'one' && isBound(right.of, name))
    return `whose ${statName(n, right.stat)} is the ${compare === '>' ? 'highest' : 'lowest'} ${among}`;
  const has =
    right.kind === 'count' &&
    possession(n, right.of, { words: compare === '>' ? 'the most' : 'the fewest', plural: true });
  return has && isBound(has.player, name) ? `who ${conjugated(has.words, topic.plural)} ${among}` : undefined;
}

/** The clause with the thing itself left out, if the condition has it in a place that allows that. */
function gapped(
  n: Narrator,
  name: string,
  test: Condition,
  topic: Topic,
  holds: boolean,
): string | undefined {
  const that = topic.noun === PLAYER ? 'who' : 'that';
  if (test.kind === 'not') return gapped(n, name, test.condition, topic, !holds);
  if (test.kind === 'compare') {
    const { left, compare, right } = test;
    const isBackwards = readsName(right, name) && !readsName(left, name);
    const turned = isBackwards ? { ...test, left: right, compare: CONVERSES[compare], right: left } : test;
    return ofComparison(n, name, turned, topic, holds);
  }
  if (test.kind === 'time' && !test.phase && isBound(test.of, name))
    return `whose turn it ${holds ? 'is' : 'is not'}`;
  if (test.kind === 'did' && isBound(test.by, name)) {
    const done = n.names.get(test.name)?.done;
    return done && `${that} ${done(holds, { words: '', plural: topic.plural })}`;
  }
  if (test.kind === 'and' || test.kind === 'or') {
    const parts = test.of.map((each) =>
      each.kind === 'and' || each.kind === 'or' ? undefined : gapped(n, name, each, topic, holds),
    );
    return parts.every(Boolean) ? parts.join((test.kind === 'and') === holds ? ' and ' : ' or ') : undefined;
  }
  if (test.kind !== 'matches' || test.filters.length === 0) return undefined;
  const { subject, filters } = test;
  const most = !holds && superlative(n, name, test, topic);
  if (most) return most;
  if (isBound(subject, name)) return `${that} ${predicate(n, filters, topic, holds)}`;
  if (subject.kind !== 'related' || !isBound(subject.of, name)) return undefined;
  const whose = `whose ${RELATION_NAMES[subject.relation]}`;
  const part = { noun: nounOf(n, subject), plural: false };
  if (subject.relation !== 'targets' && subject.relation !== 'attachments')
    return `${whose} ${predicate(n, filters, part, holds)}`;
  return `${holds ? 'one' : 'none'} of ${whose} ${predicate(n, filters, part)}`;
}

export function relativeClause(
  outer: Narrator,
  { name, condition: test }: Filter & { kind: 'where' },
  topic: Topic,
  holds: boolean,
): string {
  if (!readsName(test, name)) return `(if ${condition(outer, test, holds)})`;
  let n = outer;
  if (topic.noun === PLAYER || outer.taken.includes('it')) n = pointingAt(outer, name, topic.noun);
  else {
    n = { ...outer, taken: [...outer.taken, 'it'] };
    const it = topic.plural ? { words: 'itself', whose: 'its own' } : { words: 'it', whose: 'its' };
    n.names.set(name, { ...it, plural: false, noun: topic.noun });
  }
  const link = topic.noun === PLAYER ? 'for whom' : topic.noun === LOCATION ? 'where' : 'for which';
  return gapped(n, name, test, topic, holds) ?? `${link} ${condition(n, test, holds)}`;
}
