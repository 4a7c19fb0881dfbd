/** Filters as what is said of a thing: after a noun ("with [Tank]") or of a subject ("has [Tank]"). */
import { counterNoun, isStatus, statName, termName } from './defined-words.ts';
import type { Filter, Relation } from '../../runtime/abilities/index.ts';
import { compared } from './amounts.ts';
import { described } from './descriptions.ts';
import { NOUNS, STATUS_NAMES } from './words/glossary.ts';
import { PLAYER, type Narrator } from './narrator.ts';
import { isDescription, isSingle } from './nouns.ts';
import { COMPARISONS, list, MANY, type Noun, ONE, phrase, withArticle } from './words/prose.ts';
import { relativeClause } from './relative-clauses.ts';
import { inZones, place, things, zoneNames } from './things.ts';
import { conjugated } from './words/verbs.ts';
import { counterIn, isCounterStat } from '../../runtime/abilities/index.ts';

/** What the filters are about. */
export interface Topic {
  noun: Noun;
  plural: boolean;
}

type Quality = [verb: 'be' | 'have' | 'share' | 'target', rest: string];
type Simple = Exclude<Filter, { kind: 'not' | 'any' | 'where' }>;

const LINKS: Record<Exclude<Relation, 'location'>, Quality> = {
  controller: ['be', 'controlled by'],
  owner: ['be', 'owned by'],
  base: ['be', 'based at'],
  host: ['be', 'attached to'],
  attachments: ['be', 'wearing'],
  holder: ['be', 'of'],
  targets: ['target', ''],
};

function quality(n: Narrator, filter: Simple, { noun, plural }: Topic): Quality {
  switch (filter.kind) {
    case 'type':
      return ['be', plural ? NOUNS[filter.type][1] : withArticle(NOUNS[filter.type][0])];
    case 'tag':
      return ['be', `tagged ${filter.tag}`];
    case 'domain':
      return ['be', `of the ${filter.domain} domain`];
    case 'status':
      return ['be', STATUS_NAMES[filter.status].after ?? STATUS_NAMES[filter.status].before ?? ''];
    case 'keyword':
      return ['have', `[${filter.name}]`];
    case 'name':
      return ['be', `named ${filter.name}`];
    case 'sameName':
      return ['have', `the same name as ${things(n, filter.as, ONE)}`];
    case 'sameAbility':
      return ['be', 'this very ability'];
    case 'shares':
      return ['share', `a ${filter.what} with ${things(n, filter.with, ONE)}`];
    case 'named':
      return ['have', `the ${filter.what} that was named`];
    case 'side': {
      const other = things(n, filter.to, ONE);
      if (filter.side === 'friendly') return ['be', `friendly to ${other}`];
      if (noun === PLAYER && !plural)
        return ['be', phrase('an opponent', filter.to.kind !== 'you' && `of ${other}`)];
      return ['be', `hostile to ${other}`];
    }
    case 'term':
      return ['be', termName(n, filter, noun)];
    case 'stat':
      if (isCounterStat(filter.stat) && filter.amount.kind === 'fixed') {
        const word = counterIn(filter.stat);
        const [, many] = counterNoun(n, word);
        const isAny = filter.compare === '>=' && filter.amount.value === 1;
        return [
          'have',
          isAny && isStatus(n, word)
            ? word
            : `${COMPARISONS[filter.compare]} ${filter.amount.value} ${filter.amount.value === 1 ? counterNoun(n, word)[0] : many}`,
        ];
      }
      return ['have', `${statName(n, filter.stat)} ${compared(n, filter.compare, filter.amount)}`];
    case 'is':
      return ['be', things(n, filter.among, ONE)];
    case 'related': {
      if (filter.relation === 'location') return ['be', place(n, 'at', filter.among)];
      const [verb, link] = LINKS[filter.relation];
      return [verb, phrase(link, things(n, filter.among, ONE))];
    }
    case 'zone':
      return ['be', inZones(filter.zones)];
    case 'playedFrom':
      return ['be', `played from ${zoneNames(filter.zones)}`];
  }
}

/** An alternative that is itself a list of alternatives adds them to the list. */
export function alternativesOf(filter: Filter): Filter[][] {
  if (filter.kind !== 'any') return [[filter]];
  return filter.of.flatMap((each) => (each[0] && each.length === 1 ? alternativesOf(each[0]) : [each]));
}

function said(n: Narrator, filter: Filter, topic: Topic, holds: boolean): string {
  if (filter.kind === 'not') return said(n, filter.filter, topic, !holds);
  if (filter.kind === 'where')
    return `${topic.plural ? 'are ones' : 'is one'} ${relativeClause(n, filter, topic, holds)}`;
  if (filter.kind !== 'any')
    return conjugated(quality(n, filter, topic).join(' '), topic.plural, 'present', holds);
  const options = alternativesOf(filter);
  const parts = options.map((each) => predicate(n, each, topic, holds));
  const joint = holds ? 'or' : 'and';
  return options.some((each) => each.length > 1) ? parts.join(`, ${joint} `) : list(parts, joint);
}

/** The filters as what is said of a subject: "is stunned", "has [Tank]", "is a friendly unit". */
export function predicate(n: Narrator, filters: Filter[], topic: Topic, holds = true): string {
  const isNoun = (filter: Filter): boolean =>
    alternativesOf(filter).every(
      ([only, other]) => !other && (only?.kind === 'type' || only?.kind === 'tag'),
    );
  if (filters.length === 0 || filters.some(isNoun)) {
    const { words } = described(n, filters, topic.plural ? MANY : ONE);
    return conjugated(`be ${words}`, topic.plural, 'present', holds);
  }
  const parts = filters.map((each) =>
    phrase(each.kind === 'any' && holds && filters.length > 1 && 'either', said(n, each, topic, holds)),
  );
  return list(parts, holds ? 'and' : 'or');
}

/** Words that follow a noun. The sorts come in this order, as a later one would swallow an earlier. */
export interface Modifier {
  sort: 'phrase' | 'with' | 'other than' | 'clause';
  words: string;
}

export function modifier(n: Narrator, filter: Filter, topic: Topic, holds = true): Modifier {
  if (filter.kind === 'not') return modifier(n, filter.filter, topic, !holds);
  if (filter.kind === 'where') return { sort: 'clause', words: relativeClause(n, filter, topic, holds) };
  const clause = (): Modifier => ({
    sort: 'clause',
    words: `${topic.noun === PLAYER ? 'who' : 'that'} ${said(n, filter, topic, holds)}`,
  });
  if (
    filter.kind === 'term' ||
    filter.kind === 'any' ||
    filter.kind === 'playedFrom' ||
    filter.kind === 'zone'
  )
    return clause();
  if (filter.kind === 'is') {
    if (!holds)
      return {
        sort: 'other than',
        words: things(n, filter.among, isDescription(n, filter.among) ? ONE : MANY),
      };
    return isSingle(n, filter.among)
      ? clause()
      : { sort: 'phrase', words: `among ${things(n, filter.among, MANY)}` };
  }
  const [verb, words] = quality(n, filter, topic);
  if (verb === 'have') return { sort: 'with', words: `${holds ? 'with' : 'without'} ${words}` };
  return verb === 'be' && holds ? { sort: 'phrase', words } : clause();
}
