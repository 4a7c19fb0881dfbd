/** The facts of what an ability only reads: things, amounts, conditions and events. */
import type {
  Amount,
  Card,
  Choice,
  Condition,
  EventPattern,
  Filter,
  KeywordAbility,
  Selector,
  Zone,
} from '../../runtime/abilities/index.ts';
import { CARD_TYPES, counterIn, isCounterStat, ZONES } from '../../runtime/abilities/index.ts';
import type { Vocabulary } from '../model/contract.ts';
import { fact, implied, marks, numeral, through, type Fact } from './facts.ts';

/** The qualities of some things. "A unit or gear" has two lists. */
export type Description = Fact[][];

export interface Context {
  vocabulary: Vocabulary;
  /** Whose own text this is. A query, a definition and a granted ability are nobody's. */
  card?: Card | undefined;
  /** Where the ability works, if that is off the board. */
  zone?: Zone | undefined;
  /** What the names that have been bound so far stand for. */
  names: Map<string, Description>;
  /** Within a definition: what its user gave it, and the context of that. */
  given?: { use: Partial<KeywordAbility>; context: Context };
  /** The definitions that are being spelt out. */
  open: readonly string[];
}

/** Far more than a real description has. */
const MOST_ALTERNATIVES = 24;

const YOURS = implied('friendly', 'you', 'your', 'yours', 'friendly', 'ally', 'allies', 'allied');
const THEIRS = implied('enemy', 'enemy', 'enemies', 'opponent', 'opponents');
const SELF = implied('self', 'i', 'me', 'my', 'mine', 'myself', 'we', 'this', 'here');
const PLAYER = implied('player', 'player', 'players');
const EVERY = implied('every', 'all', 'each', 'every');
export const YOU: Description = [[PLAYER, YOURS]];
const ANYONE: Description = [...YOU, [PLAYER, THEIRS]];

/** Words that speak of a zone without naming it. */
const ZONE_WORDS: Partial<Record<Zone, string[]>> = {
  facedown: ['face', '[hidden]'],
  banishment: ['banished'],
};

const zone = (name: Zone): Fact =>
  implied(`in ${name}`, name, `${name}s`, `${name}es`, ...(ZONE_WORDS[name] ?? []));
const ofType = (type: string): Fact => implied(type, type, `${type}s`, type.replace(/y$/, 'ies'));
export const named = (name: string): Fact => implied(`named ${name}`, name);

export const inZones = (zones: readonly Zone[]): Description => zones.map((name) => [zone(name)]);

export function both(these: Description, those: Description): Description {
  return these.flatMap((one) => those.map((other) => [...one, ...other])).slice(0, MOST_ALTERNATIVES);
}

const has = (qualities: Fact[], kind: string): boolean => qualities.some((each) => each.kind === kind);
const without = (things: Description, unwanted: (quality: Fact) => boolean): Description =>
  things.map((qualities) => qualities.filter((each) => !unwanted(each)));

export const asFacts = (things: Description): Fact[] => things.map((is) => fact('things', { is }));

export const wordFact = (name: string): Fact => fact(`word ${name}`);

/** Of a card or a token, by its traits. */
export function traitsOf({ types, supertypes, tags }: Card): Fact[] {
  return [...types.map(ofType), ...marks(...supertypes), ...tags.map((tag) => implied(`named ${tag}`))];
}

const ON_BOARD = implied('in board', 'board', 'friendly', 'enemy', 'owner', 'owners');
const NOUNS = new Set<string>(CARD_TYPES);

/** The things that an instruction acts on. A gear that recalls itself recalls a gear, and "something" may be one. */
export function actedOn(things: Description, { card, zone: home }: Context): Fact[] {
  return things.flatMap((given) => {
    const isOnBoard = has(given, 'in board');
    const isPlaced = !isOnBoard && ZONES.some((name) => has(given, `in ${name}`));
    if (has(given, 'self')) {
      const own =
        card && !has(given, 'gear')
          ? [[...given, YOURS, ...traitsOf(card), home ? zone(home) : ON_BOARD]]
          : [];
      return [...asFacts([given]), ...through('acting on itself', asFacts(own))];
    }
    const qualities = isPlaced ? given : [...given, ON_BOARD];
    const isSomething = isOnBoard && !given.some(({ kind }) => NOUNS.has(kind));
    const either = isSomething ? both([qualities], [marks('unit'), marks('gear')]) : [];
    return [...asFacts([qualities]), ...through('"something"', asFacts(either))];
  });
}

export function selected(selector: Selector, context: Context): Description {
  switch (selector.kind) {
    case 'grantor':
      return [[SELF, implied('gear')]];
    case 'self':
    case 'item':
      return [[SELF, ...marks(context.card?.types.includes('battlefield') && 'here')]];
    case 'you':
      return YOU;
    case 'role':
      return [[PLAYER, fact(selector.role)]];
    case 'bound':
      return context.names.get(selector.name) ?? [[]];
    case 'event':
      return context.names.get(`${selector.name} ${selector.role}`) ?? [[]];
    case 'all':
      return both(both([[EVERY]], inZones(selector.zones)), filtered(selector.filters, context));
    case 'players':
      return filtered(selector.filters, context, [[PLAYER, EVERY]]);
    case 'locations':
      return both([[EVERY]], filtered(selector.filters, context));
    case 'related': {
      const { relation, of } = selector;
      if (relation === 'controller' || relation === 'owner')
        return [[PLAYER, implied(relation, relation, `${relation}s`)]];
      if (relation === 'location') return [marks(of.kind === 'self' ? 'here' : 'there')];
      if (relation === 'attachments') return [marks('gear', 'named Equipment', 'attached')];
      return [marks(relation === 'host' ? 'unit' : relation)];
    }
    case 'top':
      return [
        [
          zone('deck'),
          ...(selector.bottom ? marks('bottom') : [implied('top', 'top')]),
          YOURS,
          ...marks(selector.deck === 'runeDeck' && 'rune'),
          ...terms(selector.count, context),
        ],
      ];
    case 'filtered':
      return filtered(selector.filters, context, selected(selector.of, context));
    case 'extreme':
      return both(selected(selector.of, context), [marks(`${selector.end} ${selector.stat}`)]);
    case 'union':
      return selector.of.flatMap((each) => selected(each, context));
    case 'next':
      return context.names.get('next') ?? [[]];
    case 'selectorParameter':
      return context.given?.use.selector ? selected(context.given.use.selector, context.given.context) : [[]];
    default:
      return [marks(selector.kind)];
  }
}

/** Notes what a choice binds. "Discard 1" has a number, but "a unit" has none. */
export function chosen({ name, from, min, max, random }: Choice, context: Context): Description {
  const among = some(selected(from, context));
  const isOne = max?.kind === 'fixed' && max.value === 1 && !among.some((each) => has(each, 'in hand'));
  const isOptional = min.kind === 'fixed' && min.value === 0;
  const count = max
    ? [...(isOne ? [] : terms(max, context)), ...(isOptional ? [implied('up to', 'up')] : [])]
    : marks('any number');
  const things = both(among, [[...count, ...marks(random && 'random')]]);
  context.names.set(name, things);
  return things;
}

const some = (things: Description): Description =>
  without(things, (each) => each === EVERY || each.kind.startsWith('number '));

/** Those `among` some things that pass. */
export function filtered(
  filters: readonly Filter[],
  context: Context,
  among: Description = [[]],
): Description {
  return filters.reduce((things, filter) => {
    if (filter.kind === 'where') context.names.set(filter.name, things);
    return both(things, passing(filter, context));
  }, among);
}

/** Those who carry out an instruction. "A player" and "each player" may be an opponent. */
export function actors(players: Description): Fact[] {
  const unsided = players.filter(
    (each) => has(each, 'player') && !has(each, 'friendly') && !has(each, 'enemy'),
  );
  return [...asFacts(players), ...through('"a player"', asFacts(both(unsided, [[THEIRS]])))];
}

function passing(filter: Filter, context: Context): Description {
  switch (filter.kind) {
    case 'type':
      if (filter.type === 'card' || filter.type === 'permanent') return [[]];
      return [
        filter.type === 'activated' || filter.type === 'triggered'
          ? [ofType(filter.type), ofType('ability')]
          : [ofType(filter.type)],
      ];
    case 'tag':
      return [[named(filter.tag), implied(filter.tag === 'Equipment' ? 'gear' : 'unit')]];
    case 'name':
      return [[named(filter.name)]];
    case 'domain':
      return [marks(filter.domain)];
    case 'status':
      // Only what has a buff can spend one, so there it goes without saying.
      if (filter.status === 'buffed')
        return [[implied('is buffed', 'buffed', 'with', 'without', 'has', 'have')]];
      return [
        marks(
          filter.status === 'token' || filter.status === 'champion' ? filter.status : `is ${filter.status}`,
        ),
      ];
    case 'keyword':
      return [[wordFact(filter.name)]];
    case 'term':
      return both([[wordFact(filter.word)]], filtered(filter.filters, context));
    case 'side':
      return [[filter.side === 'friendly' ? YOURS : THEIRS]];
    case 'stat':
      return [
        [
          fact(`with ${filter.stat}`, { is: [...bounds(filter.compare), ...terms(filter.amount, context)] }),
          ...counterOf(filter.stat),
        ],
      ];
    case 'is':
      return some(selected(filter.among, context));
    case 'related': {
      const among = some(selected(filter.among, context));
      if (filter.relation === 'controller' || filter.relation === 'owner')
        return without(among, ({ kind }) => kind !== 'friendly' && kind !== 'enemy');
      return [[fact(filter.relation, { is: asFacts(among) })]];
    }
    case 'zone':
    case 'playedFrom':
      return inZones(filter.zones);
    case 'not': {
      if (filter.filter.kind === 'is')
        return [[implied('other', 'other', 'another', 'else', 'different', 'besides')]];
      return [[fact('not', { is: passing(filter.filter, context).flat() })]];
    }
    case 'any':
      return filter.of.flatMap((filters) => filtered(filters, context));
    case 'where':
      return [conditions(filter.condition, context)];
    default:
      return [marks(filter.kind)];
  }
}

const counterOf = (stat: string): Fact[] => (isCounterStat(stat) ? [wordFact(counterIn(stat))] : []);

const bounds = (compare: string): Fact[] =>
  marks(compare === '=' ? 'exactly' : compare.startsWith('<') ? 'at most' : 'at least');

/** What an amount is made of. "1 for each" has its 1. */
export function terms(amount: Amount, context: Context): Fact[] {
  const of = (selector: Selector): Fact[] => asFacts(some(selected(selector, context)));
  switch (amount.kind) {
    case 'fixed':
      return [numeral(amount.value)];
    case 'count':
      return [fact('count', { of: of(amount.of) })];
    case 'stat':
      return [fact(`${amount.stat} of`, { of: of(amount.of) }), ...counterOf(amount.stat)];
    case 'keywordValue':
      return [wordFact(amount.name)];
    case 'history':
      return amount.of.map((pattern) => happening('did', pattern, context));
    case 'greatestAmong':
      return terms(amount.amount, context);
    case 'depending':
      return [
        ...terms(amount.then, context),
        ...terms(amount.otherwise, context),
        ...conditions(amount.condition, context),
      ];
    case 'sum':
    case 'product':
    case 'least':
    case 'greatest':
      return amount.of.flatMap((each) => terms(each, context));
    case 'quotient':
      return terms(amount.of, context);
    case 'amountParameter':
      return context.given
        ? terms(context.given.use.value ?? { kind: 'fixed', value: 1 }, context.given.context)
        : [];
    default:
      return marks(amount.kind);
  }
}

export function isNegative(amount: Amount): boolean {
  if (amount.kind === 'fixed') return amount.value < 0;
  if (amount.kind === 'depending') return isNegative(amount.then);
  return amount.kind === 'product' && amount.of.filter(isNegative).length % 2 === 1;
}

export function conditions(condition: Condition | undefined, context: Context): Fact[] {
  if (!condition) return [];
  switch (condition.kind) {
    case 'compare': {
      const is = [condition.left, condition.right].flatMap((each) => terms(each, context));
      return [fact('if', { is: [...is, ...bounds(condition.compare)] })];
    }
    case 'matches': {
      const things = filtered(condition.filters, context, some(selected(condition.subject, context)));
      return [fact('if', { is: asFacts(things) })];
    }
    case 'time':
      return [
        fact('if time', {
          is: marks(condition.phase),
          of: condition.of && asFacts(selected(condition.of, context)),
        }),
      ];
    case 'during':
      return marks(`if ${condition.what}`);
    case 'not':
      return [fact('unless', { is: conditions(condition.condition, context) })];
    case 'and':
    case 'or':
      return condition.of.flatMap((each) => conditions(each, context));
    default:
      return marks(`if ${condition.kind}`);
  }
}

/** The rules do these too, so "when a unit dies" does not say "when you kill". */
const IMPERSONAL = new Set<string>(['kill', 'move', 'deal', 'ready', 'attack', 'defend', 'phase']);
const PLAYING = new Set<string>(['queue', 'finalize']);

/** An event that is waited for, replaced, forbidden or asked about. Its roles are noted under `name`. */
export function happening(
  mood: 'when' | 'would' | 'cannot' | 'did' | 'pay to',
  pattern: EventPattern,
  context: Context,
  name?: string,
): Fact {
  const { event, phase, word, amount, fromZones } = pattern;
  const role = (filters: Filter[] | undefined): Description | undefined =>
    filters && filtered(filters, context);
  const origins = fromZones ? inZones(fromZones) : [[]];
  const subject = both(filtered([...(pattern.subject ?? []), ...(pattern.became ?? [])], context), origins);
  const by = pattern.by?.length
    ? both([[PLAYER]], filtered(pattern.by, context))
    : IMPERSONAL.has(event) && !pattern.by
      ? []
      : ANYONE;
  const [source, other, at, from] = [pattern.source, pattern.other, pattern.at, pattern.from].map(role);
  for (const [key, things] of Object.entries({ subject, player: by, source, other, at, from }))
    if (name !== undefined && things?.length) context.names.set(`${name} ${key}`, things);
  return fact(`${mood} ${PLAYING.has(event) ? 'play' : event}`, {
    on: asFacts(subject),
    by: by === ANYONE ? asFacts(by).map((each) => ({ ...each, said: [] })) : asFacts(by),
    source: source && asFacts(source),
    other: other && asFacts(other),
    at: at && asFacts(at),
    from: from && asFacts(from),
    is: [
      ...marks(phase, pattern.combat && 'in combat', pattern.nth !== undefined && `time ${pattern.nth}`),
      ...[amount?.value, pattern.reaches, pattern.falls].flatMap((value) =>
        value === undefined ? [] : numeral(value),
      ),
      ...(word === undefined ? [] : [wordFact(word)]),
      ...conditions(pattern.while, context),
    ],
  });
}
