/** Filters gathered into a noun phrase: "another friendly unit here with [Tank]". */
import type { Filter, Relation, Selector } from '../../runtime/abilities/index.ts';
import { distinct, isSame } from '../resolve/search.ts';
import { NOUNS, STATUS_NAMES } from './words/glossary.ts';
import { placeInTurn } from './history.ts';
import { CARD, PLAYER, THING, type Narrator } from './narrator.ts';
import { isDescription, isSingle, nounIn, nounOf, pointedAt, tagNoun, without, isBound } from './nouns.ts';
import {
  MANY,
  NO,
  ONE,
  list,
  phrase,
  short,
  withArticle,
  type Determiner,
  type Noun,
  type Phrase,
} from './words/prose.ts';
import { alternativesOf, modifier, predicate, type Modifier, type Topic } from './qualities.ts';
import { phraseFor, things } from './things.ts';
import { SHOWN, DOMAINS } from '../../runtime/abilities/index.ts';

const isYours = (filter: Filter, relation: Relation): boolean =>
  filter.kind === 'related' && filter.relation === relation && filter.among.kind === 'you';

const isOtherThan = (filter: Filter, kind: Selector['kind']): boolean =>
  filter.kind === 'not' && filter.filter.kind === 'is' && filter.filter.among.kind === kind;

const isOnSide = (filter: Filter, side: 'friendly' | 'enemy'): boolean =>
  filter.kind === 'side' && filter.side === side && filter.to.kind === 'you';

/** The filter as a word before the noun, if it can be one. */
function adjective(filter: Filter): string | undefined {
  if (filter.kind === 'tag') return filter.tag;
  if (filter.kind === 'domain') return filter.domain;
  if (filter.kind === 'side' && filter.to.kind === 'you') return filter.side;
  if (filter.kind === 'status') return STATUS_NAMES[filter.status].before;
  if (filter.kind !== 'not') return undefined;
  const denied = alternativesOf(filter.filter);
  if (DOMAINS.every((domain) => denied.some((each) => isSame(each, [{ kind: 'domain', domain }]))))
    return 'domainless';
  const word = filter.filter.kind === 'type' ? NOUNS[filter.filter.type][0] : adjective(filter.filter);
  return word && `non-${word}`;
}

/** The word for each alternative, if each is one word: "unit or gear", "Cat or Dog". */
function inWords(filter: Filter, word: (each: Filter) => string | undefined): string | undefined {
  const options = alternativesOf(filter);
  const words = options.flatMap(([only, other]) => (only && !other && word(only)) || []);
  return words.length === options.length ? list(words, 'or') : undefined;
}

/** Short modifiers go first, so that none seems to belong to a noun inside another. */
function lateness(n: Narrator, filter: Filter): number {
  if (filter.kind === 'related')
    return !isSingle(n, filter.among) ? 3 : filter.relation === 'location' ? 2 : 1;
  if (filter.kind === 'stat') return filter.amount.kind === 'fixed' ? 1 : 4;
  return ['status', 'name', 'keyword', 'zone'].includes(filter.kind) ? 0 : 3;
}

/** One known thing that must also pass some filters: "this unit (if it is attacking)". */
export function narrowed(n: Narrator, known: Selector, filters: Filter[]): Phrase {
  const said = phraseFor(n, known);
  const isSaid = (each: Filter): boolean =>
    known.kind === 'next'
      ? n.next.some((other) => isSame(each, other))
      : isBound(known, SHOWN)
        ? nounIn([each])?.[0] === nounOf(n, known)[0]
        : known.kind === 'self' && each.kind === 'type' && n.card.types.some((type) => type === each.type);
  const tests = filters.filter((each) => !isSaid(each));
  if (tests.length === 0) return said;
  const topic = { noun: nounOf(n, known), plural: false };
  const it = topic.noun === PLAYER ? 'that player' : 'it';
  return { words: `${said.words} (if ${it} ${predicate(n, tests, topic)})`, plural: said.plural };
}

/** The one known thing that some filters are about, if there is one. */
export const knownIn = (n: Narrator, filters: Filter[]): (Filter & { kind: 'is' }) | undefined =>
  filters.filter((each) => each.kind === 'is').find(({ among }) => isSingle(n, among));

/** The noun, and the filters that it says. */
function headOf(filters: Filter[], standIn: Noun, form: 0 | 1): { head: string; used: Filter[] } {
  const saying = (word: (each: Filter) => string | undefined): [Filter, string][] =>
    filters.flatMap((each): [Filter, string][] => {
      const words = inWords(each, word);
      return words ? [[each, words]] : [];
    });
  const types = saying((each) => (each.kind === 'type' ? NOUNS[each.type][form] : undefined));
  const nouns = [...new Set(types.map(([, words]) => words))];
  // "Activated ability" says all that "ability" does.
  const head = nouns.filter((each) => !nouns.some((other) => other.endsWith(` ${each}`))).join(' ');
  if (head && standIn !== PLAYER) return { head, used: types.map(([filter]) => filter) };
  if (standIn === PLAYER) {
    const enemy = filters.find((each) => isOnSide(each, 'enemy'));
    if (enemy) return { head: form ? 'opponents' : 'opponent', used: [enemy] };
    const mate = [
      filters.find((each) => isOnSide(each, 'friendly')),
      filters.find((each) => isOtherThan(each, 'you')),
    ];
    if (mate.every((each) => each !== undefined))
      return { head: form ? 'teammates' : 'teammate', used: mate };
  }
  const [tag] = saying((each) =>
    each.kind === 'tag' && (standIn === THING || standIn[0] === tagNoun(each.tag)[0])
      ? tagNoun(each.tag)[form]
      : undefined,
  );
  if (tag) return { head: tag[1], used: [tag[0]] };
  const token =
    standIn === THING && filters.find((each) => each.kind === 'status' && each.status === 'token');
  if (token) return { head: form ? 'tokens' : 'token', used: [token] };
  const isOffBoard =
    standIn === THING && filters.some((each) => each.kind === 'zone' && !each.zones.includes('board'));
  return {
    head: (isOffBoard ? CARD : standIn === THING ? (nounIn(filters) ?? THING) : standIn)[form],
    used: [],
  };
}

function determined(how: Determiner, isOther: boolean, words: string): string {
  if (how === ONE) return isOther ? `another ${words}` : withArticle(words);
  return phrase(how.words, isOther && 'other', words);
}

/** What follows a noun: the short modifiers, then the clauses. */
function modifiers(n: Narrator, filters: Filter[], topic: Topic): string {
  const said = filters
    .toSorted((one, other) => lateness(n, one) - lateness(n, other))
    .map((each) => modifier(n, each, topic));
  const of = (sort: Modifier['sort']): string[] =>
    said.flatMap((each) => (each.sort === sort ? each.words : []));
  const clauses = of('clause').join(' and ');
  const others = of('other than').length > 0 && `other than ${list(of('other than'), 'or')}`;
  return phrase(
    ...of('phrase'),
    of('with').join(' and '),
    others && clauses ? `(${others})` : others,
    clauses,
  );
}

/** Those of some things that pass the filters: "each of the revealed cards with [Hidden]". */
export function someOf(n: Narrator, among: Selector, tests: Filter[], how: Determiner): Phrase {
  const [noun, all] = [nounOf(n, among), things(n, among, MANY)];
  const filters = tests.filter(
    (each) => !(each.kind === 'type' && each.type === 'card' && noun[0] === 'card'),
  );
  if (
    isDescription(n, among) ||
    filters.some((each) => inWords(each, adjective) ?? nounIn(alternativesOf(each).flat()))
  )
    return described(n, filters, how, noun, `among ${all}`);
  const part = how === ONE ? 'one' : how === NO ? 'none' : how.words || 'those';
  return {
    words: phrase(part, 'of', all, modifiers(n, filters, { noun, plural: how.plural })),
    plural: how.plural,
  };
}

/** Alternatives that differ only in their zone, as one list of zones and the filters that they share. */
export function factored(filter: Filter): Filter[] {
  if (filter.kind !== 'any') return [filter];
  const parts = filter.of.map((option) => {
    const zone = option.find((each) => each.kind === 'zone');
    return { zones: zone?.zones ?? [], rest: without(option, zone) };
  });
  const shared = parts[0]?.rest ?? [];
  if (!parts.every(({ zones, rest }) => zones.length > 0 && isSame(rest, shared))) return [filter];
  return [...shared, { kind: 'zone', zones: parts.flatMap(({ zones }) => zones) }];
}

/** Alternatives that each have a noun are each a description: "a unit or an ability of a unit". */
function spread(n: Narrator, filters: Filter[], how: Determiner, standIn: Noun): string | undefined {
  const [only, other] = filters;
  const options = only && !other ? alternativesOf(only) : [];
  if (
    !options.some((each) => each.length > 1) ||
    !(standIn === PLAYER || options.every(nounIn)) ||
    (how !== ONE && how !== MANY)
  )
    return undefined;
  return options
    .map((each) => described(n, each, how, standIn).words)
    .join(standIn === PLAYER ? ' or ' : ', or ');
}

/** Whatever passes the filters. `standIn` is the noun if they name no type, and `where` follows it. */
export function described(n: Narrator, all: Filter[], how: Determiner, standIn = THING, where = ''): Phrase {
  const filters = distinct(all);
  if (!where) {
    const pointed = pointedAt(filters);
    if (pointed) return phraseFor(n, pointed, how);
    const known = (how === ONE || standIn !== THING) && knownIn(n, filters);
    if (known) return narrowed(n, known.among, without(filters, known));
    const words = (how === ONE && placeInTurn(n, filters, standIn)) || spread(n, filters, how, standIn);
    if (words) return { words, plural: how.plural };
  }
  const rival = standIn === PLAYER && filters.find((each) => each.kind === 'side' && each.side === 'enemy');
  if (rival && rival.kind === 'side' && rival.to.kind !== 'you')
    return described(
      n,
      without(filters, rival),
      how,
      ['opponent', 'opponents'],
      phrase('of', things(n, rival.to, ONE), where),
    );

  const { head, used } = headOf(filters, standIn, how.plural ? 1 : 0);
  const left = without(filters, ...used);
  const other = left.find((each) => isOtherThan(each, standIn === PLAYER ? 'you' : 'self'));
  const [own, control] = (['owner', 'controller'] as const).map((relation) =>
    left.find((each) => isYours(each, relation)),
  );
  const rest = without(left, other, own, control);
  const before = rest.flatMap((each) => inWords(each, adjective) ?? []);
  const after = rest.filter((each) => !inWords(each, adjective));
  const tail = phrase(
    (own ?? control) && phrase('you', own && 'own', own && control && 'and', control && 'control'),
    where,
    modifiers(n, after, { noun: nounIn(filters) ?? standIn, plural: how.plural }),
  );
  const words = determined(how, other !== undefined, phrase(...before, head, tail));
  return standIn === PLAYER && !tail ? short(words, how.plural) : { words, plural: how.plural };
}
