/** Noun phrases that choose nothing: as a set of things, or as a test of one thing. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, EventPattern, Filter, Selector, Zone } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention, Sort } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import { bindAmount } from './amounts.ts';
import {
  newName,
  OBJECT_SORTS,
  overlap,
  PLACE_SORTS,
  refuse,
  unsupported,
  wordsOf,
} from '../../resolve/context.ts';
import { definite, nthChosen, ofTheTwo, rest } from './definite.ts';
import { checkPossible, describe } from './descriptions.ts';
import { isEach, refuseEach } from '../../resolve/spreads.ts';
import { hasLeft, noteBefore, originOf } from '../../resolve/past.ts';
import { baseOf, here, thisBattlefield, zoneOwner } from './places.ts';
import { mention, refer, referToIt, referToPlace, referToThey } from '../../resolve/referents.ts';
import {
  anyOf,
  bound,
  compare,
  count,
  filtered,
  fixed,
  having,
  is,
  ITEM,
  minus,
  ofType,
  related,
  SELF,
  union,
  YOU,
} from '../../resolve/shorthand.ts';
import type { Description, Reading } from '../../resolve/described.ts';
import { isPlaces } from '../../resolve/described.ts';
import { offerOne, pick } from './choices.ts';
import { asksTargets, isSame } from '../../resolve/search.ts';
import { headOf, isDefinite, isOneOfTwo, isPlayerPhrase } from '../../resolve/nouns.ts';
import { RULE } from '../../../runtime/abilities/index.ts';

export type Described = T.Phrase & { kind: 'described' };

export const one = (selector: Selector, sorts: Sort[]): Meaning => ({
  selector,
  sorts,
  plural: false,
  zones: [],
});
const PLAYER: Sort[] = ['player'];

export function join(meanings: Meaning[]): Meaning {
  const [only] = meanings;
  if (only && meanings.length === 1) return only;
  return {
    selector: union(meanings.map(({ selector }) => selector)),
    sorts: [...new Set(meanings.flatMap(({ sorts }) => sorts))],
    plural: true,
    zones: meanings.some(({ zones }) => zones.length === 0)
      ? []
      : [...new Set(meanings.flatMap(({ zones }) => zones))],
  };
}

/** Refuses a phrase that its action can never apply to. */
export function checkNeed(
  b: Binder,
  phrase: T.Phrase,
  meaning: Pick<Meaning, 'sorts' | 'zones'>,
  need: Need,
): void {
  if (!need.action) return;
  const noun =
    phrase.kind === 'described'
      ? (phrase.qualifiers.find(({ kind }) => kind === 'noun' || kind === 'name') ?? phrase)
      : phrase;
  const details = need.rule ? { rule: need.rule } : {};
  if (need.sorts && !overlap(meaning.sorts, need.sorts)) {
    const sorts = need.sorts.filter((sort) => sort !== 'ability' || need.sorts?.length === 2);
    const kinds = sorts.length > 3 ? 'a card' : `a ${sorts.join(' or ')}`;
    refuse(
      b,
      noun,
      'wrong-type',
      `a ${meaning.sorts.join(' or ')} cannot be ${need.action}: only ${kinds} can`,
      details,
    );
  }
  if (need.zones && meaning.zones.length > 0 && !overlap(meaning.zones, need.zones)) {
    refuse(b, phrase, 'wrong-zone', `"${wordsOf(b, phrase)}" cannot be ${need.action} where it is`, details);
  }
}

/** Reads a description together with its possessor: "your units", "its Equipment", "my abilities". */
export function describePhrase(b: Binder, phrase: Described, reading: Reading = {}): Description {
  const owner =
    phrase.possessor &&
    asSet(b, phrase.possessor, { sorts: ['player', ...OBJECT_SORTS] }, possessorHint(phrase));
  const yours = phrase.possessor?.kind === 'you';
  const qualifiers = phrase.qualifiers.map((qualifier) =>
    qualifier.span || !phrase.span ? qualifier : { ...qualifier, span: phrase.span },
  );
  const description = describe(
    b,
    yours ? [...qualifiers, { kind: 'controlledBy', by: { kind: 'you' } }] : qualifiers,
    reading,
  );
  if (owner && !yours && description.sorts.includes('player'))
    description.filters = [{ kind: 'side', side: 'enemy', to: owner.selector }];
  else if (owner && !yours) {
    const relation = owner.sorts.includes('player')
      ? 'controller'
      : description.sorts.includes('ability')
        ? 'holder'
        : 'host';
    if (relation === 'host' && !description.sorts.includes('gear'))
      unsupported(b, phrase, 'cannot belong to a card: only a player has such things');
    description.filters.push(having(relation, owner.selector));
  }
  const first = qualifiers[0]?.span;
  checkPossible(
    b,
    first && phrase.span ? { span: { start: first.start, end: phrase.span.end } } : phrase,
    description,
  );
  return description;
}

/** "Their units" is a player's; "its Equipment" is a unit's. */
const possessorHint = (phrase: Described): Sort[] | undefined =>
  phrase.possessor?.kind === 'they' ? PLAYER : undefined;

/** Everything that a description fits. */
export function setOf(b: Binder, phrase: T.Phrase, description: Description, need: Need): Meaning {
  const { filters, sorts, side, extreme } = description;
  // "The card with the highest cost" is one of those that were named.
  const isAdrift =
    extreme !== undefined &&
    description.zones.length + description.usual.length === 0 &&
    !need.home &&
    !sorts.includes('player');
  // "Draw each spell" is said of the cards that were shown, since one on the chain cannot be drawn.
  const isMisplaced =
    description.zones.length === 0 &&
    !need.home &&
    need.zones !== undefined &&
    !overlap(need.zones, description.usual);
  // After "look at the top 4 cards", what is revealed is one of those.
  const isLookedAt = (one: Mention): boolean =>
    need.action === 'revealed' &&
    description.zones.length === 0 &&
    one.group?.revealed === false &&
    one.zones[0] === 'deck';
  const isSource = (one: Mention): boolean =>
    one.plural &&
    (isAdrift || ((isMisplaced || isLookedAt(one)) && one.group !== undefined && !one.isPutAway));
  const among =
    description.among ?? (b.mentions.some(isSource) ? refer(b, phrase, { sorts }, isSource) : undefined);
  const zones: Zone[] =
    among?.zones ??
    (description.zones.length ? description.zones : need.home ? [need.home] : description.usual);
  if (zones.length > 0 && !overlap(zones, ['chain', 'board']) && asksTargets(filters))
    refuse(
      b,
      phrase,
      'impossible-filter',
      'a card chooses nothing until it is being played, so this describes nothing',
      { rule: RULE.targetChoices },
    );
  let selector: Selector;
  if (among && description.stillIn)
    selector = { kind: 'all', zones: description.stillIn, filters: [is(among.selector), ...filters] };
  else if (among) selector = filtered(among.selector, filters);
  else if (sorts.includes('player')) selector = { kind: 'players', filters };
  else if (isPlaces(sorts)) selector = { kind: 'locations', filters };
  else if (zones.length === 0) {
    refuse(b, phrase, 'missing-zone', `"${wordsOf(b, phrase)}" does not say where to find it`, {
      label: 'add "from your hand" or "in your trash"',
    });
  } else {
    const own = need.home && description.zones.length === 0 && need.home !== 'board' && need.home !== 'chain';
    selector = {
      kind: 'all',
      zones,
      filters: own ? [...filters, having('owner', b.writing.actor ?? YOU)] : filters,
    };
  }
  if (extreme) refuseEach(b, phrase);
  if (extreme && among) {
    const end = (over: 'highest' | 'lowest'): Amount => ({
      kind: 'stat',
      stat: extreme.stat,
      of: among.selector,
      over,
    });
    b.lastDifference ??= (): Amount => minus(end('highest'), end('lowest'));
  }
  if (extreme && among && description.amongAll)
    selector = filtered({ kind: 'extreme', of: among.selector, ...extreme }, filters);
  else if (extreme) selector = { kind: 'extreme', of: selector, ...extreme };
  if (description.isStrict)
    selector = filtered(selector, [
      { kind: 'where', name: newName(b, 'each'), condition: compare(count(selector), '=', fixed(1)) },
    ]);
  return { selector, sorts, plural: true, zones: isPlaces(sorts) ? [] : zones, ...(side && { side }) };
}

/** From before an instruction took the thing, or else before the conquest or change of control that was waited for. */
function formerController(b: Binder, phrase: T.Phrase & { kind: 'possessed' }): Selector {
  if (b.done.some(({ verb }) => verb === 'gainControl')) {
    const { selector } = asSet(b, phrase.by, {});
    const name = noteBefore(b, phrase, selector, related('controller', selector));
    if (name) return bound(name);
  }
  const event = b.events.findLast(
    ({ patterns }) =>
      patterns.length > 0 && patterns.every(({ event: type }) => type === 'conquer' || type === 'control'),
  );
  return event
    ? { kind: 'event', name: event.name, role: 'previousController' }
    : refuse(
        b,
        phrase,
        'nothing-to-refer-to',
        `"${wordsOf(b, phrase)}" needs a conquest or a change of control before it`,
      );
}

function possessed(b: Binder, phrase: T.Phrase & { kind: 'possessed' }): Meaning {
  const { what } = phrase;
  const harm = b.events.findLast(
    ({ patterns }) => patterns.length > 0 && patterns.every(({ event }) => event === 'deal'),
  );
  if (what === 'source' && harm && !b.mentions.some(({ sorts }) => sorts.includes('ability')))
    return one({ kind: 'event', name: harm.name, role: 'source' }, ['unit', 'gear', 'spell']);
  if (what === 'source')
    return one(
      related('holder', asSet(b, phrase.by, { sorts: ['ability'], action: 'asked for its source' }).selector),
      ['unit', 'gear', 'legend'],
    );
  if (what === 'controller' && phrase.past) return one(formerController(b, phrase), PLAYER);
  if (what === 'controller' || what === 'owner') {
    const need = { sorts: OBJECT_SORTS, isOwned: true };
    const isChosen =
      phrase.by.kind === 'described' && phrase.by.determiner.kind === 'one' && b.writing.slots !== null;
    const by = isChosen ? pick(b, phrase.by, need) : asSet(b, phrase.by, need);
    // In "the banished unit's owner puts it ...", that is "it".
    if (
      !isChosen &&
      phrase.by.kind === 'described' &&
      !by.plural &&
      !b.mentions.some(({ selector }) => isSame(selector, by.selector))
    )
      mention(b, phrase.by, by);
    const meaning = { ...one(related(what, by.selector), PLAYER), plural: by.plural };
    if (!by.plural && !b.mentions.some(({ sorts }) => sorts.includes('player')))
      mention(b, phrase, meaning, { weak: true, isRemote: true });
    return meaning;
  }
  const by = asSet(b, phrase.by, { sorts: ['unit', 'gear'] });
  if (phrase.by.kind === 'self') here(b, phrase);
  const move = b.events.at(-1);
  const isUnmoved = !b.done.some(({ verb }) => verb === 'move' || verb === 'recall');
  if (
    phrase.past &&
    isUnmoved &&
    move &&
    move.patterns.length > 0 &&
    move.patterns.every(({ event }) => event === 'move') &&
    by.selector.kind !== 'bound'
  )
    return one({ kind: 'event', name: move.name, role: 'from' }, PLACE_SORTS);
  const location =
    phrase.past && !hasLeft(b, by) ? originOf(b, phrase, by.selector) : related('location', by.selector);
  return what === 'battlefield'
    ? one(filtered(location, [ofType('battlefield')]), ['battlefield'])
    : one(location, PLACE_SORTS);
}

function self(b: Binder, phrase: T.Phrase & { kind: 'self' }): Meaning {
  const lender = b.isEffectText && phrase.word === 'this';
  const meaning = one(lender ? { kind: 'grantor' } : SELF, lender ? ['gear'] : b.speaker);
  mention(
    b,
    phrase,
    { ...meaning, side: 'friendly' },
    phrase.word === 'me' ? { speaker: true } : { weak: true },
  );
  return meaning;
}

/** 468.7.a: once a combat has ended nobody attacks or defends, so its history is asked. */
export function roleOf(b: Binder, role: (Selector & { kind: 'role' })['role']): Selector {
  const isOver = b.events.some(
    ({ patterns }) => patterns.length > 0 && patterns.every(({ event }) => event === 'combatEnd'),
  );
  if ((role !== 'attacker' && role !== 'defender') || !isOver) return { kind: 'role', role };
  const name = newName(b, 'player');
  const of: EventPattern[] = [
    { event: role === 'attacker' ? 'attack' : 'defend', by: [is(bound(name))], sinceCombat: true },
  ];
  return {
    kind: 'players',
    filters: [
      { kind: 'where', name, condition: compare({ kind: 'history', of, measure: 'times' }, '>=', fixed(1)) },
    ],
  };
}

function meaningOf(b: Binder, phrase: T.Phrase, need: Need, they?: Sort[]): Meaning {
  switch (phrase.kind) {
    case 'self':
      return self(b, phrase);
    case 'item':
      return b.speaker.includes('spell') ? one(SELF, ['spell']) : one(ITEM, ['ability']);
    case 'you':
      return one(b.writing.isYours ? (b.writing.actor ?? YOU) : YOU, PLAYER);
    case 'nextPlayer':
    case 'turnPlayer':
    case 'attacker':
    case 'defender': {
      const meaning = one(roleOf(b, phrase.kind), PLAYER);
      mention(b, phrase, meaning, { weak: true });
      return meaning;
    }
    case 'it': {
      const meaning = referToIt(b, phrase, {
        ...need,
        sorts: (need.sorts ?? OBJECT_SORTS).filter((sort) => sort !== 'player'),
      });
      const { from } = phrase;
      // What was to be sent there may have been saved.
      return from?.kind === 'zone' && from.zone !== 'base' && meaning.isPutAway
        ? { ...meaning, selector: { kind: 'all', zones: [from.zone], filters: [is(meaning.selector)] } }
        : meaning;
    }
    case 'they':
      return referToThey(b, phrase, they ? { sorts: they } : need);
    case 'group':
      return refer(
        b,
        phrase,
        {},
        ({ span, plural }) =>
          plural &&
          (!b.mentions.some((other) => isSame(other.span, phrase.words)) || isSame(span, phrase.words)),
      );
    case 'we':
      return join([one(SELF, b.speaker), referToIt(b, phrase, { sorts: ['unit'] })]);
    case 'here':
      return here(b, phrase);
    case 'there':
      return referToPlace(b, phrase, null);
    case 'thisBattlefield':
      return thisBattlefield(b, phrase);
    case 'anywhere':
      return one({ kind: 'locations', filters: [] }, PLACE_SORTS);
    case 'rest':
      return rest(b, phrase);
    case 'former':
    case 'latter':
      return ofTheTwo(b, phrase);
    case 'eachOther':
    case 'subject':
      return unsupported(b, phrase, 'cannot be used here');
    case 'parameter':
      return b.keyword?.sort === 'verb'
        ? one({ kind: 'selectorParameter' }, b.keyword.types)
        : { ...one({ kind: 'selectorParameter' }, OBJECT_SORTS), plural: true };
    case 'possessed':
      return possessed(b, phrase);
    case 'hosts': {
      const gear = asSet(b, phrase.of, { sorts: ['gear'], action: 'attached' }).selector;
      const host = related('host', gear);
      const before = phrase.past && noteBefore(b, phrase, gear, host);
      return { selector: before ? bound(before) : host, sorts: ['unit'], plural: true, zones: ['board'] };
    }
    case 'zone': {
      if (phrase.zone === 'base') return baseOf(b, phrase.owner);
      const owner = zoneOwner(b, phrase);
      const selector: Selector = {
        kind: 'all',
        zones: [phrase.zone],
        filters: owner ? [having('owner', owner)] : [],
      };
      return { selector, sorts: ['unit', 'gear', 'spell'], plural: true, zones: [phrase.zone] };
    }
    case 'top': {
      const { deck } = phrase;
      if (deck.kind !== 'zone' || (deck.zone !== 'deck' && deck.zone !== 'runeDeck'))
        return unsupported(b, deck, 'has no top: only a deck is in order');
      const count = bindAmount(b, phrase.count);
      const selector: Selector = {
        kind: 'top',
        deck: deck.zone,
        count,
        ...(phrase.bottom && { bottom: true }),
        of: zoneOwner(b, deck) ?? unsupported(b, deck, 'does not say whose deck'),
      };
      const plural = count.kind !== 'fixed' || count.value > 1 || isEach(deck.owner);
      return {
        selector,
        sorts: deck.zone === 'deck' ? ['unit', 'gear', 'spell'] : ['rune'],
        plural,
        zones: [deck.zone],
      };
    }
    case 'and':
    case 'or':
      return join(phrase.of.map((part) => asSet(b, part, need)));
    case 'described':
      if (isDefinite(phrase)) return definite(b, phrase, need);
      if (phrase.determiner.kind === 'ordinal') return nthChosen(b, phrase, phrase.determiner.nth);
      if (['next', 'last', 'only'].includes(phrase.determiner.kind))
        return unsupported(b, phrase, 'cannot be used here');
      checkCountless(b, phrase);
      return setOf(b, phrase, describePhrase(b, phrase), need);
    case 'part':
      checkCountless(b, phrase);
      return asSet(b, phrase.of, need);
    case 'cards':
    case 'except':
      return unsupported(b, phrase, 'cannot be used here');
  }
}

/** Where a phrase only describes, a number in it would be dropped. One, or one or more, says nothing. */
export function checkCountless(b: Binder, phrase: T.Phrase & { determiner: T.Determiner }): void {
  const { determiner } = phrase;
  const amount =
    determiner.kind === 'bounded'
      ? determiner.bound.amount
      : 'amount' in determiner
        ? determiner.amount
        : undefined;
  const harmless =
    amount?.kind === 'number' &&
    amount.value === 1 &&
    (determiner.kind === 'exactly' || (determiner.kind === 'bounded' && determiner.bound.compare === '>='));
  if (amount && !harmless) unsupported(b, phrase, 'has a number that cannot be used here');
}

/** The things that a phrase stands for. "A unit" is any unit, and so all of them. */
export function asSet(b: Binder, phrase: T.Phrase, need: Need, they?: Sort[]): Meaning {
  const meaning = meaningOf(b, phrase, need, they);
  checkNeed(b, phrase, meaning, need);
  return meaning;
}

/** A phrase as a test of one thing, wherever that thing is. */
export function asFilters(
  b: Binder,
  phrase: T.Phrase,
  need: Need,
  reading: Reading = {},
): Pick<Description, 'filters' | 'sorts' | 'side'> {
  if (phrase.kind === 'and' || phrase.kind === 'or') {
    const parts = phrase.of.map((part) => asFilters(b, part, need, reading));
    return {
      filters: anyOf(parts.map(({ filters }) => filters)),
      sorts: [...new Set(parts.flatMap(({ sorts }) => sorts))],
    };
  }
  if (phrase.kind === 'part') {
    checkCountless(b, phrase);
    return asFilters(b, phrase.of, need, reading);
  }
  if (phrase.kind !== 'described' || isDefinite(phrase) || isOneOfTwo(phrase)) {
    const { selector, sorts } = asSet(b, phrase, need);
    return { filters: [is(selector)], sorts };
  }
  if (['next', 'last', 'ordinal', 'only'].includes(phrase.determiner.kind))
    unsupported(b, phrase, 'cannot be used here');
  checkCountless(b, phrase);
  const description = describePhrase(b, phrase, reading);
  const { zones, among, extreme, sorts, side } = description;
  checkNeed(b, phrase, { sorts, zones: [] }, need);
  if (among ?? extreme) return { filters: [is(setOf(b, phrase, description, need).selector)], sorts };
  const zoned: Filter[] = zones.length > 0 && zones.length < 9 ? [{ kind: 'zone', zones }] : [];
  return { filters: [...description.filters, ...zoned], sorts, ...(side && { side }) };
}

const RELATIONS = { chooses: 'targets', holder: 'holder', attachedTo: 'host' } as const;

/** After "a spell that chooses an enemy unit" or "an ability of a gear", "that unit" is what it chose and "that gear" its source. */
export function mentionRelatives(
  b: Binder,
  { qualifiers, possessor }: Pick<Described, 'qualifiers' | 'possessor'>,
  thing: Selector,
): void {
  const owners: T.Qualifier[] =
    possessor && isPlayerPhrase(b, possessor) ? [{ kind: 'controlledBy', by: possessor }] : [];
  for (const word of [...owners, ...qualifiers]) {
    if (word.kind === 'controlledBy' && word.by.kind === 'described' && word.by.determiner.kind === 'one')
      mention(
        b,
        word.by,
        { selector: related('controller', thing), sorts: ['player'], plural: false, zones: [] },
        word.by.determiner.apart ? {} : { weak: true, isRemote: true },
      );
    if (word.kind === 'chosenBy' && word.by.kind === 'described' && word.by.determiner.kind === 'one') {
      const choosers = asSet(b, word.by, {});
      const selector = filtered(choosers.selector, [having('targets', thing)]);
      offerOne(
        b,
        mention(b, word.by, { ...choosers, selector, plural: false }, { weak: true, isRemote: true }),
      );
    }
    if (word.kind !== 'chooses' && word.kind !== 'holder' && word.kind !== 'attachedTo') continue;
    const written = word.kind === 'chooses' ? word.what : word.by;
    const phrase: T.Phrase =
      written.kind === 'part' &&
      written.determiner.kind === 'exactly' &&
      isSame(bindAmount(b, written.determiner.amount), fixed(1)) &&
      written.of.kind === 'described' &&
      !isDefinite(written.of)
        ? { ...written.of, determiner: { kind: 'one' } }
        : written;
    if (
      phrase.kind !== 'described' ||
      isDefinite(phrase) ||
      (['exactly', 'bounded'].includes(phrase.determiner.kind) && headOf(b, phrase.qualifiers)?.plural)
    )
      continue;
    const { filters, sorts, side } = asFilters(b, { ...phrase, determiner: { kind: 'one' } }, {});
    const all = related(RELATIONS[word.kind], thing);
    const meaning = {
      selector: word.kind === 'chooses' ? filtered(all, filters) : all,
      sorts,
      plural: false,
      zones: [],
      ...(side && { side }),
    };
    mention(b, phrase, meaning, { weak: true, ...(word.kind !== 'chooses' && { isRemote: true }) });
  }
}
