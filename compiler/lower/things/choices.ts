/** Noun phrases in instructions. 355.10 decides from the wording which are targets and which are chosen on resolution. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Choice, Effect, GroupRule, Selector, Zone } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention, Sort, Writing } from '../../resolve/context.ts';
import type { Spread } from '../../resolve/spreads.ts';
import type { Need } from '../../resolve/referents.ts';
import { bindAmount } from './amounts.ts';
import {
  emit,
  hintAtStyle,
  isLate,
  lateName,
  newId,
  newName,
  PLACE_SORTS,
  refuse,
  unsupported,
  wordsOf,
} from '../../resolve/context.ts';
import { isEach, refuseEach, refuseSpread, spreadOf } from '../../resolve/spreads.ts';
import { isDefinite, isMassNoun, isPlayerPhrase, sortsNamed } from '../../resolve/nouns.ts';
import { bindPlaces } from './places.ts';
import { apartFrom, mention, refer } from '../../resolve/referents.ts';
import { asSet, checkNeed, describePhrase, join, mentionRelatives, setOf } from './selectors.ts';
import {
  bound,
  count,
  filtered,
  fixed,
  having,
  is,
  isPreparation,
  matches,
  minus,
  not,
  ofType,
  related,
  substituted,
} from '../../resolve/shorthand.ts';
import { isOnePlayers, withOwnerChosen } from './owners.ts';
import { holds, holdsKind, isSame, says, saysAdjective } from '../../resolve/search.ts';
import type { Description, Reading } from '../../resolve/described.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { isSubjectOf } from '../../resolve/past.ts';

const ONE_PLAYERS: GroupRule = { kind: 'same', relation: 'controller' };
const HIDDEN: Zone[] = ['hand', 'deck', 'runeDeck'];

/** A choice that has been read but not yet placed in the script. */
export interface Pending {
  choice: Choice;
  meaning: Meaning;
  /** 417.6: "recycle 3 from your trash" targets nothing. */
  untargeted?: boolean;
  elsewhere?: boolean;
  /** 128.6: nobody can be made to find a kind of card in a hidden zone. */
  declinable?: boolean;
  group?: Mention['group'];
  /** The things that it is picked from, for "the other". */
  among?: Selector;
}

function rangeOf(b: Binder, determiner: T.Determiner): { min: Amount; max?: Amount } | undefined {
  // These depend on how many there are, which `withinReach` works out.
  if (determiner.kind === 'allBut' || determiner.kind === 'asMany')
    return { min: bindAmount(b, determiner.amount) };
  if (determiner.kind === 'one') return { min: fixed(1), max: fixed(1) };
  if (determiner.kind === 'anyNumber') return { min: fixed(0) };
  if (determiner.kind === 'upTo') return { min: fixed(0), max: bindAmount(b, determiner.amount) };
  if (determiner.kind === 'exactly')
    return { min: bindAmount(b, determiner.amount), max: bindAmount(b, determiner.amount) };
  if (determiner.kind !== 'bounded') return undefined;
  const amount = bindAmount(b, determiner.bound.amount);
  if (determiner.bound.compare === '>=') return { min: amount };
  if (determiner.bound.compare === '<=') return { min: fixed(0), max: amount };
  return determiner.bound.compare === '='
    ? { min: amount, max: amount }
    : unsupported(b, determiner, 'is not a number to choose: write "up to"');
}

function withinReach(choice: Choice, { kind }: T.Determiner): Choice {
  if (kind !== 'allBut' && kind !== 'asMany') return choice;
  const all = count(choice.from);
  const size: Amount =
    kind === 'asMany'
      ? { kind: 'least', of: [choice.min, all] }
      : { kind: 'greatest', of: [fixed(0), minus(all, choice.min)] };
  return { ...choice, min: size, max: size };
}

const isSeveral = (range: { max?: Amount }): boolean => range.max?.kind !== 'fixed' || range.max.value > 1;
export const isOnePlace = (place: T.Phrase): place is T.Phrase & { kind: 'described' } =>
  place.kind === 'described' && place.determiner.kind === 'one';

function fromGroup(b: Binder, phrase: T.Phrase): Mention {
  return refer(b, phrase, {}, (candidate) => candidate.group !== undefined || candidate.plural);
}

/** "Any number of units at a battlefield" are all at one. */
function groupingReading(name: string, range: { max?: Amount }): Reading {
  const several = isSeveral(range);
  return {
    name,
    several,
    onPlace: ({ place, afterVerb }, into) => {
      if (several && !afterVerb && isOnePlace(place)) into.group.push({ kind: 'same', relation: 'location' });
      return undefined;
    },
  };
}

/** One at each location, or of each player's: from every one that has any, unless it is "up to one". */
function spreadOver(choice: Choice, relation: Spread['relation']): Choice {
  const { name, from, min, group = [] } = choice;
  const all = count(related(relation, from));
  const range = min.kind === 'fixed' && min.value === 0 ? { min } : { min: all, max: all };
  return { name, from, ...range, group: [...group, { kind: 'different', relation }] };
}

/** What is picked from among this item's own targets, or what it cost, is not targeted again. */
function isChosenAlready(b: Binder, { selector, weak }: Meaning & Partial<Mention>): boolean {
  const isTarget = (part: Selector): boolean =>
    part.kind === 'filtered' || part.kind === 'extreme'
      ? isTarget(part.of)
      : part.kind === 'union'
        ? part.of.some(isTarget)
        : part.kind === 'bound' && (b.writing.slots ?? []).some(({ name }) => name === part.name);
  return weak === true || isTarget(selector);
}

function described(
  b: Binder,
  phrase: T.Phrase & { kind: 'described' },
  need: Need,
  name: string,
): Pending | undefined {
  const champion = phrase.qualifiers.some(
    (one) => one.kind === 'adjective' && one.adjective === 'chosenChampion',
  );
  const superlative =
    (phrase.determiner.kind === 'the' ||
      (phrase.determiner.kind === 'all' && phrase.possessor !== undefined)) &&
    phrase.qualifiers.some(
      (one) =>
        (one.kind === 'extreme' && !one.strict) ||
        (one.kind === 'where' && isPlayerPhrase(b, phrase) && one.condition.kind === 'not'),
    ) &&
    !phrase.qualifiers.some((one) => one.kind === 'noun' && one.plural);
  // 355.10.g: "your legend" is no target, and of several it is one.
  const isLegend =
    phrase.possessor !== undefined &&
    phrase.determiner.kind === 'all' &&
    phrase.qualifiers.some((one) => one.kind === 'noun' && one.noun === 'legend' && !one.plural);
  const range =
    champion || superlative || isLegend ? rangeOf(b, { kind: 'one' }) : rangeOf(b, phrase.determiner);
  if (!range) return undefined;
  const spread = spreadOf(phrase);
  if (isSeveral(range)) refuseSpread(b, spread);
  const description: Description = describePhrase(b, phrase, {
    ...groupingReading(name, range),
    isCounted: need.isCounted,
  });
  const set = setOf(b, phrase, description, need);
  const { group, among, elsewhere } = description;
  if (isSeveral(range) && isOnePlayers(b, phrase)) group.push(ONE_PLAYERS);
  if (group.length > 1 && group.some(({ kind }) => kind === 'reaching'))
    unsupported(b, phrase, 'has a total to reach, so it can have no other condition on the group');
  const choice: Choice = {
    name,
    from: set.selector,
    ...range,
    ...(group.length > 0 && { group }),
  };
  const narrowed = description.filters.some(
    (filter) => filter.kind !== 'related' && !(filter.kind === 'type' && filter.type === 'card'),
  );
  return {
    choice: spread ? spreadOver(choice, spread.relation) : withinReach(choice, phrase.determiner),
    // What has the most after earlier instructions cannot be known as the card is played.
    untargeted:
      isLegend ||
      (superlative &&
        (isPlayerPhrase(b, phrase) || b.sentence.some(({ joint }) => joint === 'then')) &&
        [...b.writing.around.flat(), ...b.writing.effects].some((one) => !isPreparation(one))) ||
      (among && isChosenAlready(b, among)),
    meaning: { ...set, selector: bound(name), plural: spread !== undefined || isSeveral(range) },
    elsewhere: elsewhere === true,
    declinable: narrowed && set.zones.some((zone) => HIDDEN.includes(zone)) && !among?.group?.revealed,
    group: among?.group,
  };
}

/** In "a Golem or equipped unit", "a" is said of both. */
function sharingArticle([first, ...rest]: T.Phrase[]): T.Phrase[] {
  if (first?.kind !== 'described') return first ? [first, ...rest] : [];
  const isBare = (part: T.Phrase): boolean => part.kind === 'described' && part.determiner.kind === 'bare';
  return [first, ...rest.map((part) => (isBare(part) ? { ...part, determiner: first.determiner } : part))];
}

/** Has one of a mention's things chosen on resolution, and makes the mention that one. `first` has it chosen before those instructions. */
export function narrowToOne(b: Binder, made: Mention, first?: Effect[]): void {
  const choice = { name: lateName(b, 'chosen'), from: made.selector, min: fixed(1), max: fixed(1) };
  const effect: Effect = { id: newId(b, made), kind: 'choose', choice };
  if (first) first.unshift(effect);
  else emit(b, effect);
  made.selector = bound(choice.name);
}

/** The choice that a phrase calls for, if it calls for one. */
export function choiceOf(b: Binder, phrase: T.Phrase, need: Need): Pending | undefined {
  const pending = choiceMade(b, phrase, need);
  if (!pending || !isRandom(phrase)) return pending;
  const { min, max, group } = pending.choice;
  if (group || !isSame(min, max))
    unsupported(b, phrase, 'is left to chance, so it needs an exact number and no condition on the group');
  hintAtStyle(b, phrase, 'chance');
  return { ...pending, choice: { ...pending.choice, random: true }, untargeted: true, declinable: false };
}

function isRandom(phrase: T.Phrase): boolean {
  if (phrase.kind === 'or') return phrase.of.some(isRandom);
  return phrase.kind === 'described'
    ? phrase.qualifiers.some(({ kind }) => kind === 'random')
    : 'random' in phrase;
}

/** What a trigger has seen go to a trash or to banishment is a new object there (124). */
function whereTheyLie(b: Binder, set: Meaning): Selector {
  const zone = isSubjectOf(b, set, ['kill', 'discard', 'burn', 'toTrash'])
    ? 'trash'
    : isSubjectOf(b, set, ['banish']) && 'banishment';
  return zone ? { kind: 'all', zones: [zone], filters: [is(set.selector)] } : set.selector;
}

function choiceMade(b: Binder, phrase: T.Phrase, need: Need): Pending | undefined {
  if (
    phrase.kind !== 'described' &&
    phrase.kind !== 'part' &&
    phrase.kind !== 'cards' &&
    phrase.kind !== 'or'
  )
    return undefined;
  const name = newName(b, 'chosen');
  if (phrase.kind === 'described') return described(b, phrase, need, name);
  if (phrase.kind === 'or') {
    const parts = sharingArticle(phrase.of).map((part) => choiceOf(b, part, need) ?? asSet(b, part, need));
    const sets = parts.map((part) => {
      if (!('choice' in part))
        return part.plural ? unsupported(b, phrase, 'can offer a choice only between single things') : part;
      return isSeveral(part.choice)
        ? unsupported(b, phrase, 'can offer a choice only between single things')
        : { ...part.meaning, selector: part.choice.from };
    });
    const all = join(sets);
    const [first] = sets;
    // So is "another".
    if (
      first?.selector.kind === 'all' &&
      phrase.of.slice(1).every((part) => part.kind === 'described' && part.determiner.kind === 'bare')
    ) {
      all.selector = filtered(
        all.selector,
        first.selector.filters.filter((filter) => filter.kind === 'not' && filter.filter.kind === 'is'),
      );
    }
    return {
      choice: { name, from: all.selector, min: fixed(1), max: fixed(1) },
      meaning: { ...all, selector: bound(name), plural: false },
    };
  }
  // "You may recycle any of them" is any number, though "play any of them" is one.
  const isAny =
    phrase.determiner.kind === 'one' &&
    phrase.determiner.any &&
    need.action !== undefined &&
    !['played', 'dealt damage'].includes(need.action);
  const range = rangeOf(b, isAny ? { kind: 'anyNumber' } : phrase.determiner);
  if (!range) return undefined;
  refuseEach(b, phrase);
  const own: T.Phrase = { kind: 'zone', zone: 'hand' };
  if (phrase.kind === 'cards' && phrase.from?.kind === 'zone' && phrase.from.end)
    unsupported(b, phrase, 'must be written as "the top 2 cards of"');
  const source =
    phrase.kind === 'part'
      ? phrase.of
      : (phrase.from ?? (need.home === 'hand' && need.zones?.length === 1 ? own : undefined));
  const set: Meaning & Partial<Mention> =
    !source || source.kind === 'they' ? fromGroup(b, source ?? phrase) : asSet(b, source, need);
  return {
    choice: withinReach(
      {
        name,
        from: whereTheyLie(b, set),
        ...range,
        ...(isSeveral(range) && isOnePlayers(b, phrase) && { group: [ONE_PLAYERS] }),
      },
      phrase.determiner,
    ),
    meaning: {
      sorts: set.sorts,
      zones: set.zones,
      ...(set.side && { side: set.side }),
      selector: bound(name),
      plural: isSeveral(range),
    },
    untargeted: phrase.kind === 'cards' || isChosenAlready(b, set),
    group: set.group,
    ...(set.span && !set.group && { among: set.selector }),
  };
}

export function refuseSharedTarget(b: Binder, node: T.Node): never {
  return refuse(
    b,
    node,
    'unsupported-wording',
    `"${wordsOf(b, node)}" could be one target or a new one each time`,
    {
      label: 'choose it in a sentence of its own, or write "up to that many"',
      rule: RULE.targetChoices,
    },
  );
}

/** "For each opponent, kill a unit they control" has one target of each opponent's, all chosen at the start. */
function liftFromLoop(
  b: Binder,
  phrase: T.Phrase,
  pending: Pending,
  loop: NonNullable<Writing['loop']>,
): Choice {
  const { choice, meaning } = pending;
  const { from } = choice;
  if (!isLate(b, choice)) return refuseSharedTarget(b, phrase);
  const member = bound(loop.name);
  const said = (['controller', 'owner', 'location'] as const).find(
    (one) => from.kind === 'all' && from.filters.some((filter) => isSame(filter, having(one, member))),
  );
  // Off the board, a card's controller is its owner.
  const relation =
    said === 'owner'
      ? from.kind === 'all' && !from.zones.includes('board')
        ? 'controller'
        : undefined
      : said;
  if (!said || !relation || from.kind !== 'all' || isSeveral(choice)) return choice;
  const filters = from.filters.map((one) =>
    isSame(one, having(said, member)) ? having(said, loop.over) : one,
  );
  const lifted = spreadOver({ ...choice, from: { ...from, filters } }, relation);
  if (!isLate(b, lifted)) meaning.selector = filtered(meaning.selector, [having(relation, member)]);
  return lifted;
}

function place(b: Binder, phrase: T.Phrase, pending: Pending): void {
  const { writing } = b;
  const { choice, meaning } = pending;
  const id = newId(b, phrase);
  const isPublic = !meaning.zones.some((zone) => HIDDEN.includes(zone));
  // An earlier pick may have left the group, and is then a new object (124).
  if (pending.group?.picks.length)
    choice.from = {
      kind: 'filtered',
      of: { kind: 'all', zones: meaning.zones, filters: [] },
      filters: [is(choice.from)],
    };
  pending.group?.picks.push(choice.name);
  // In "if it's equipped, you may attach one of its Equipment", there may be nothing to choose until the "if" holds.
  const contingent =
    writing.conditional &&
    writing.accepted &&
    holds(choice.from, (part) => part.kind === 'related' && part.relation === 'host');
  // How often a repeat will be is not known in time, and nobody readies one rune again and again.
  const isAfresh = (writing.isRepeated || writing.loop !== null) && meaning.sorts.join() === 'rune';
  if (writing.slots && isPublic && !writing.untargeted && !pending.untargeted && !isAfresh) {
    const from = b.origins.reduce((all, origin) => substituted(all, origin.noted, origin.early), choice.from);
    const lifted = writing.loop ? liftFromLoop(b, phrase, pending, writing.loop) : { ...choice, from };
    const awaitsName = holdsKind(from, 'named') && holdsKind([...writing.around, writing.effects], 'name');
    if (
      !isLate(b, lifted) &&
      !(awaitsName && says(b.tree, (node) => node.kind === 'name' && 'what' in node))
    ) {
      writing.slots.push({
        kind: 'target',
        id,
        ...lifted,
        ...(pending.elsewhere && { anywhere: true }),
        ...(contingent && { when: matches(from, []) }),
      });
      return;
    }
  }
  writing.late.add(choice.name);
  const declinable = pending.declinable && !(writing.accepted && writing.effects.length === 0);
  emit(b, {
    id,
    kind: 'choose',
    choice: declinable ? { ...choice, min: fixed(0) } : choice,
    ...(writing.actor && { by: writing.actor }),
  });
}

/** "All units at a battlefield" targets the battlefield (355.10.b). */
function everything(b: Binder, phrase: T.Phrase & { kind: 'described' }, need: Need): Meaning {
  const description = describePhrase(b, phrase, {
    onOne: (thing, need) => pick(b, thing, need).selector,
    onPlace: ({ place: where, afterVerb }) => {
      if (afterVerb && isOnePlace(where)) return undefined;
      if (isOneThings(where)) return [having('location', placesFor(b, where))];
      return isOnePlace(where)
        ? [having('location', pick(b, where, { sorts: PLACE_SORTS }).selector)]
        : undefined;
    },
  });
  const mass = description.sorts.includes('gear') && isMassNoun(b, phrase.qualifiers);
  if (phrase.determiner.kind === 'bare' && !description.plural && !mass) {
    refuse(b, phrase, 'missing-word', `"${wordsOf(b, phrase)}" needs a word before it to say how many`, {
      label: 'write "a", "each" or "all"',
    });
  }
  return setOf(b, phrase, description, need);
}

/** The kinds of location that a description puts a thing at. "Here" and "there" name none of their own. */
function placesNamed(b: Binder, phrase: T.Phrase): Sort[] | undefined {
  const place =
    phrase.kind === 'described' ? phrase.qualifiers.find((one) => one.kind === 'place')?.place : undefined;
  if (place?.kind === 'described' && !isDefinite(place)) return sortsNamed(b, place.qualifiers);
  return place && (place.kind === 'zone' && place.zone === 'base' ? ['base'] : []);
}

/** "A unit and/or a gear" is up to one of each. */
function oneOfEach(b: Binder, phrase: T.Phrase): T.Phrase {
  if (phrase.kind !== 'or' || !phrase.inclusive) return phrase;
  const of = sharingArticle(phrase.of).map((part): T.Phrase =>
    part.kind === 'described' && part.determiner.kind === 'one'
      ? { ...part, determiner: { kind: 'upTo', amount: { kind: 'number', value: 1 } } }
      : unsupported(b, part, 'cannot be joined with "and/or": write "a", or "up to"'),
  );
  return { kind: 'and', of, span: phrase.span };
}

/** With none named before, "the same enemy unit" is one that is chosen for all. */
function asNew(b: Binder, phrase: T.Phrase): T.Phrase {
  if (
    phrase.kind !== 'described' ||
    phrase.determiner.kind !== 'same' ||
    !saysAdjective(phrase.qualifiers, 'enemy')
  )
    return phrase;
  return b.mentions.some(({ side }) => side === 'enemy')
    ? phrase
    : { ...phrase, determiner: { kind: 'one' } };
}

/** Of the cards that were shown, "them" leaves out any that has been taken away since. */
function stillLying(b: Binder, meaning: Meaning): Meaning {
  const picks = b.mentions.find(({ group, selector }) => group && isSame(selector, meaning.selector))?.group
    ?.picks;
  const taken = (picks ?? [])
    .map(bound)
    .filter((card) =>
      b.mentions.some((one) => one.isPutAway && one.action !== 'played' && isSame(one.selector, card)),
    );
  return taken.length === 0
    ? meaning
    : {
        ...meaning,
        selector: filtered(
          meaning.selector,
          taken.map((card) => not(is(card))),
        ),
      };
}

/** The things that an instruction is about, adding to the script whatever choice finds them. */
export function pick(b: Binder, written: T.Phrase, need: Need, traits: Partial<Mention> = {}): Mention {
  const phrase = oneOfEach(b, asNew(b, written));
  if (phrase.kind === 'and') {
    // Having said yes to "a spell and a gear" does not promise the spell.
    const { writing } = b;
    const { accepted } = writing;
    writing.accepted = false;
    const parts: Mention[] = [];
    // In "it and that unit", the second is not the first.
    for (const part of phrase.of)
      parts.push(
        apartFrom(b, isDefinite(part) ? parts.at(-1)?.selector : undefined, () =>
          pick(b, part, need, traits),
        ),
      );
    const all = join(parts);
    writing.accepted = accepted;
    if (parts.some(({ plural, selector }) => plural || selector.kind === 'self'))
      return mention(b, phrase, all, { ...traits, action: need.action });
    return { ...all, span: phrase.span ?? b.line, clause: b.clause, offBoard: false, marks: [] };
  }
  const pending = choiceOf(b, phrase, need);
  if (pending) {
    checkNeed(b, phrase, pending.meaning, need);
    place(b, phrase, pending);
    if (phrase.kind === 'described') mentionRelatives(b, phrase, pending.meaning.selector);
    const placed = placesNamed(b, phrase);
    const unchosen = pending.among && { unchosen: pending.among };
    return mention(b, phrase, pending.meaning, {
      ...traits,
      action: need.action,
      pickedFrom: pending.choice.from,
      ...unchosen,
      ...(placed && { placed }),
    });
  }
  const general =
    phrase.kind === 'described' &&
    !isDefinite(phrase) &&
    ['all', 'each', 'bare'].includes(phrase.determiner.kind);
  const whole = withOwnerChosen(b, phrase);
  const meaning =
    general && whole.kind === 'described' ? everything(b, whole, need) : stillLying(b, asSet(b, whole, need));
  checkNeed(b, phrase, meaning, need);
  if (phrase.kind === 'self' || phrase.kind === 'you' || phrase.kind === 'item')
    return { ...meaning, span: phrase.span ?? b.line, clause: b.clause, offBoard: false, marks: [] };
  return mention(
    b,
    phrase,
    meaning,
    phrase.kind === 'rest'
      ? { ...traits, weak: true }
      : {
          ...traits,
          action: need.action,
          described: meaning.selector,
          ...(isEach(phrase) && { isDistributed: true }),
        },
  );
}

const isOneThings = (phrase: T.Phrase): phrase is T.Phrase & { kind: 'possessed' } =>
  phrase.kind === 'possessed' && phrase.by.kind === 'described' && phrase.by.determiner.kind === 'one';

/** Places in an instruction. In "a friendly unit's location", the unit is chosen. */
export function placesFor(b: Binder, phrase: T.Phrase): Selector {
  if (!isOneThings(phrase)) return bindPlaces(b, phrase);
  b.clause++;
  const location = related('location', pick(b, phrase.by, { sorts: ['unit', 'gear'] }).selector);
  return phrase.what === 'battlefield' ? filtered(location, [ofType('battlefield')]) : location;
}

/** Several may fit "conquer with a token" or "if an opponent has ...", and "it" or "they" is one of them, chosen while they still fit. */
export function offerOne(b: Binder, made: Mention): void {
  const from = made.selector;
  const depth = b.writing.slots ? b.writing.around.length + 1 : 0;
  made.prepare = (): void => {
    if (made.selector !== from) return;
    const { slots, around, effects } = b.writing;
    if (slots) narrowToOne(b, made, [...around, effects][depth]);
    else if (!made.sorts.includes('player'))
      unsupported(b, made, 'may be several, so it must be chosen: write "one of them", after "one or more"');
  };
}
