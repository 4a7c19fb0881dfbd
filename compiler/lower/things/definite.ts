/** "That unit", "the first" and "the rest": phrases that point at something already named. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Filter, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention, Sort } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import type { Described } from './selectors.ts';
import { newName, overlap, unsupported } from '../../resolve/context.ts';
import { describe } from './descriptions.ts';
import { currentEvent } from './places.ts';
import { isDrawnFrom, marksOf, mention, refer, referToPlace, referToThey } from '../../resolve/referents.ts';
import { describePhrase, join, one, setOf } from './selectors.ts';
import { bound, filtered, having, is, ITEM, matches, not, related, SELF } from '../../resolve/shorthand.ts';
import {
  distinct,
  holds,
  holdsKind,
  holdsPart,
  isSame,
  says,
  saysAdjective,
  saysKind,
  saysNoun,
} from '../../resolve/search.ts';
import { isPlaces } from '../../resolve/described.ts';
import { LEAVING } from '../../resolve/verbs.ts';
import { isMassNoun } from '../../resolve/nouns.ts';

/** In effect text, "the equipped unit" is the one that wears it. The rest of the card is inactive by then (718.2). */
const isWearer = (b: Binder, phrase: Described): boolean =>
  b.isEffectText &&
  phrase.qualifiers.length === 2 &&
  saysAdjective(phrase.qualifiers, 'equipped') &&
  saysNoun(phrase.qualifiers, 'unit') &&
  !b.mentions.some(({ speaker, sorts }) => !speaker && sorts.includes('unit'));

/** "Those units that are in your base" are some of those named before, if any were. */
const isPointing = (
  b: Binder,
  { determiner, qualifiers }: Described,
  sorts: Sort[],
  plural: boolean,
): boolean =>
  determiner.kind === 'the' &&
  determiner.pointing === true &&
  !saysKind(qualifiers, 'affected', 'among') &&
  b.mentions.some((one) => !one.speaker && one.plural === plural && overlap(one.sorts, sorts));

/** "That unit", "the friendly unit", "your unit": something named before. */
export function definite(b: Binder, phrase: Described, need: Need): Meaning {
  const naming = phrase.qualifiers.filter((qualifier) =>
    ['noun', 'name', 'any', 'adjective'].includes(qualifier.kind),
  );
  const { sorts, side, plural } = describe(
    b,
    naming.filter((qualifier) => qualifier.kind !== 'adjective' || qualifier.adjective !== 'other'),
  );
  if (
    phrase.qualifiers.some(
      (qualifier) => qualifier.kind === 'adjective' && qualifier.adjective === 'equipped',
    ) &&
    b.events.some(({ patterns }) => patterns[0]?.event === 'attach')
  ) {
    return {
      ...one({ kind: 'event', name: currentEvent(b, phrase, 'attach'), role: 'other' }, ['unit']),
      zones: ['board'],
    };
  }
  if (phrase.qualifiers.some((qualifier) => qualifier.kind === 'chosenBy' && qualifier.by.kind === 'item')) {
    return one(
      filtered(related('targets', b.speaker.includes('spell') ? SELF : ITEM), describe(b, naming).filters),
      sorts,
    );
  }
  if (
    isPlaces(sorts) &&
    phrase.qualifiers.some((word) => word.kind === 'endOfMove' && word.ends.length === 1)
  ) {
    const { filters } = describePhrase(b, phrase);
    return one({ kind: 'locations', filters }, sorts);
  }
  // "That spell" is the one that another ability of this card has banished.
  if (
    b.hasBanishing &&
    phrase.determiner.kind === 'the' &&
    naming.length === phrase.qualifiers.length &&
    !b.mentions.some((named) => !named.speaker && !named.weak) &&
    !sorts.includes('player') &&
    !isPlaces(sorts) &&
    (need.action === 'played' || need.isOwned || need.sorts === LEAVING.sorts)
  )
    return {
      ...setOf(
        b,
        phrase,
        describe(b, [...naming, { kind: 'banishedWith', by: { kind: 'self', word: 'this' } }]),
        need,
      ),
      plural,
    };
  if (isWearer(b, phrase)) return { ...one(SELF, ['unit']), zones: ['board'] };
  if (phrase.determiner.kind === 'same' && isPlaces(sorts)) {
    // "When a unit moves from here, move me to the same location" follows it.
    const move = b.events.at(-1);
    if (move?.patterns.length && move.patterns.every(({ event }) => event === 'move') && !b.done.length)
      return one(
        filtered({ kind: 'event', name: move.name, role: 'at' }, describe(b, naming).filters),
        sorts,
      );
  }
  const clauses = phrase.qualifiers.filter((one) => !naming.includes(one));
  if (clauses.length > 0 && isPointing(b, phrase, sorts, plural)) {
    const whole = definite(b, { ...phrase, qualifiers: naming }, need);
    const { filters, zones, extreme } = describe(b, clauses, {}, whole.sorts);
    const such = filtered(whole.selector, zones.length > 0 ? [...filters, { kind: 'zone', zones }] : filters);
    return { ...whole, selector: extreme ? { kind: 'extreme', of: such, ...extreme } : such };
  }
  if (naming.length < phrase.qualifiers.length) {
    const description = describePhrase(b, phrase);
    // The noun only points at what was affected; it does not narrow it.
    const isMixed =
      description.among?.plural &&
      description.among.sorts.some((sort) => !sorts.includes(sort)) &&
      saysKind(phrase.qualifiers, 'affected') &&
      !description.among.zones.some((zone) => zone !== 'board');
    if (
      description.among &&
      !isMixed &&
      !saysKind(phrase.qualifiers, 'place') &&
      phrase.qualifiers.every(({ kind }) => kind === 'affected' || kind === 'noun' || kind === 'happened')
    )
      return { ...description.among, plural };
    if (!plural && !description.extreme && !description.among && !sorts.includes('player'))
      unsupported(b, phrase, 'does not pick out one thing: write "a" to choose one');
    return { ...setOf(b, phrase, description, need), plural };
  }
  if (isPlaces(sorts)) return referToPlace(b, phrase, sorts);
  const wanted = phrase.possessor ? 'friendly' : side;
  const sided = wanted && b.mentions.some((candidate) => candidate.side === wanted && !candidate.speaker);
  const fitting = b.mentions.filter(
    (candidate) =>
      !candidate.speaker &&
      overlap(candidate.sorts, sorts) &&
      (candidate.plural === plural ||
        (sorts.includes('player') && !plural) ||
        (!plural &&
          (saysNoun(phrase.qualifiers.at(-1), 'gear') ||
            (candidate.isRemote && isMassNoun(b, phrase.qualifiers))))) &&
      (!wanted || (sided ? candidate.side === wanted : !candidate.side)),
  );
  // "Both units" and "those units" may be two that were named apart.
  const newer = b.mentions.slice(b.mentions.findLastIndex((one) => fitting.includes(one)) + 1);
  const isPair =
    marksOf(phrase).length === 0 &&
    newer.filter(
      (one) =>
        !one.plural &&
        !one.weak &&
        !one.speaker &&
        overlap(one.sorts, sorts) &&
        one.clause === newer.at(-1)?.clause,
    ).length > 1;
  // With no such group named, "the other attacking units" are all the others.
  if (
    plural &&
    fitting.length === 0 &&
    saysAdjective(phrase.qualifiers, 'other', 'attacking', 'defending') &&
    !b.mentions.some(({ group }) => group)
  )
    return setOf(b, phrase, describePhrase(b, phrase), need);
  if (plural && !wanted && !sorts.includes('player') && (fitting.length === 0 || isPair))
    return referToThey(b, phrase, { sorts });
  // "That player" is the one whose things were spoken of.
  const theirs =
    sorts.join() === 'player' &&
    fitting.length === 0 &&
    speaksOfPlayers(b, phrase) &&
    b.mentions.findLast(
      (one) => !one.speaker && !one.weak && one.side !== 'friendly' && one.selector.kind === 'bound',
    );
  if (theirs) return one(related('controller', theirs.selector), sorts);
  const kept =
    fitting.length === 0 &&
    b.remembered.findLast(({ meaning }) => overlap(meaning.sorts, sorts) && meaning.plural === plural);
  if (kept) return mention(b, phrase, kept.meaning);
  const isOther = phrase.qualifiers.some((word) => word.kind === 'adjective' && word.adjective === 'other');
  if (isOther && plural && fitting.some(({ group }) => group)) return rest(b, phrase);
  const meant = narrowed(b, phrase, fitting);
  // Of a Pirate and a gear that were named together, "that gear" is the one that was called so.
  const isExact = (one: Mention): boolean => one.sorts.every((sort) => sorts.includes(sort));
  const exact = meant.findLast((one) => one.clause === meant.at(-1)?.clause && isExact(one));
  const placed = meant
    .filter((one) => !exact || one.clause !== exact.clause || isExact(one))
    .filter(({ zones }) => zones.length === 0 || overlap(zones, need.zones ?? zones));
  const found = refer(b, phrase, { sorts }, (candidate) =>
    (placed.length > 0 ? placed : meant).includes(candidate),
  );
  // After "a unit and a gear", "those gear" are only some of what was named together.
  if (!found.plural || found.sorts.every((sort) => sorts.includes(sort))) return found;
  const nouns = naming.filter(({ kind }) => kind === 'noun');
  if (nouns.length === 0) return found;
  const selector = filtered(found.selector, describe(b, nouns).filters);
  return { ...found, selector, sorts: found.sorts.filter((sort) => sorts.includes(sort)) };
}

/** The verb or event that leaves a thing in a state. */
const CAUSES: Record<string, string> = {
  stunned: 'stun',
  exhausted: 'exhaust',
  ready: 'ready',
  buffed: 'buff',
  damaged: 'deal',
  empowered: 'empower',
  attacking: 'attack',
  defending: 'defend',
  attached: 'attach',
};

function bears(b: Binder, { marks, selector }: Mention, mark: string): boolean {
  const cause = causeOf(mark);
  const event = selector.kind === 'event' && selector.role === 'subject' ? selector.name : undefined;
  return (
    marks.includes(mark) ||
    b.done.some(({ verb, meaning }) => verb === cause && isSame(meaning.selector, selector)) ||
    b.events.some(({ name, patterns }) => name === event && patterns.every((one) => one.event === cause))
  );
}

/** The things named before that the words of "the stunned unit", "the Mech" or "that card" point at. */
function narrowed(b: Binder, phrase: Described, fitting: Mention[]): Mention[] {
  const marks = marksOf(phrase);
  const isCard = phrase.qualifiers.some((word) => word.kind === 'noun' && word.noun === 'card');
  const meant = fitting.filter(
    (candidate) =>
      marks.every((mark) => bears(b, candidate, mark)) && (!isCard || candidate.offBoard || candidate.isCard),
  );
  if (meant.length) return meant;
  const several = fitting.some(({ selector, weak }) => !weak && !isSame(selector, fitting.at(-1)?.selector));
  return several && marks.length ? [] : fitting;
}

/** "The first unit" and "the second", among the things that were chosen. */
export function nthChosen(b: Binder, phrase: Described, nth: number): Meaning {
  const { sorts } = describe(b, phrase.qualifiers);
  const chosen = b.mentions.filter(
    ({ selector, plural, sorts: own }) => selector.kind === 'bound' && !plural && overlap(own, sorts),
  );
  const things = distinct(chosen.map(({ selector }) => selector));
  if (things.length < nth || phrase.qualifiers.length > 1)
    return unsupported(b, phrase, 'cannot be used here');
  return refer(b, phrase, { sorts }, ({ selector }) => isSame(selector, things[nth - 1]));
}

const isBroad = ({ kind }: Filter): boolean => kind === 'type' || kind === 'side' || kind === 'related';

const isOfKind = (filter: Filter): boolean =>
  isBroad(filter) ||
  filter.kind === 'tag' ||
  filter.kind === 'name' ||
  (filter.kind === 'status' && ['attacking', 'defending', 'token'].includes(filter.status));

/** What a description is a part of: it less the words that say which, or else less those that say what kind. */
function widened(filters: Filter[]): Filter[] {
  const isOther = (one: Filter): boolean => one.kind === 'not' && one.filter.kind === 'is';
  const isKept = filters.every((one) => isOfKind(one) || isOther(one)) ? isBroad : isOfKind;
  return filters.filter((one) => isKept(one) || isOther(one));
}

/** Whether it stands for whichever one of a group is being dealt with, or has set off a trigger. */
function isMemberOf(b: Binder, one: Mention, group: Mention): boolean {
  const { selector } = one;
  const event =
    selector.kind === 'event' && selector.role === 'subject'
      ? b.events.find(({ name }) => name === selector.name)
      : undefined;
  return (
    !one.plural &&
    event !== undefined &&
    event.patterns.every(({ subject }) => holdsPart(subject, group.selector))
  );
}

/** With nothing picked from a group, "the other" is the one of two that was not named last, and "the rest" those of the same kind, side and place that a description left out. */
function remainder(b: Binder, phrase: T.Phrase): Meaning {
  const named = b.mentions.filter(
    ({ speaker, isRemote, sorts }) => !speaker && !isRemote && !isPlaces(sorts) && !sorts.includes('player'),
  );
  const last = named.at(-1);
  const singles = distinct(
    named.filter(
      (one) =>
        !one.plural && one.selector.kind === 'bound' && !isDrawnFrom(one.described ?? one.pickedFrom, named),
    ),
    ({ selector }) => selector,
  ).slice(-2);
  const isPartOf = (one: Mention, group: Mention): boolean =>
    isDrawnFrom(one.described ?? one.pickedFrom, [group]) || isMemberOf(b, one, group);
  const several = named.findLast(
    (group) => group.plural && group.selector.kind === 'bound' && named.some((one) => isPartOf(one, group)),
  );
  const whole =
    phrase.kind === 'rest' && phrase.single && singles.length === 2 ? singles : several ? [several] : [];
  const parts = named.filter((one) => whole.some((group) => isPartOf(one, group)));
  const taken = parts.length > 0 ? parts : last && whole.length > 1 ? [last] : [];
  if (taken.length > 0) {
    for (const one of taken) one.prepare?.();
    const all = join(whole);
    return {
      ...all,
      selector: filtered(all.selector, [
        ...taken.map(({ selector }) => not(is(selector))),
        // With a tie there is no "one with less", and so no other.
        ...taken.flatMap(({ described, selector }): Filter[] =>
          holdsKind(described, 'extreme') &&
          described?.kind === 'filtered' &&
          phrase.kind === 'rest' &&
          phrase.single
            ? [{ kind: 'where', name: newName(b, 'each'), condition: matches(selector, []) }]
            : [],
        ),
      ]),
      plural: phrase.kind !== 'rest' || !phrase.single,
    };
  }
  const sourceOf = ({ plural, described, pickedFrom }: Mention): Selector | undefined => {
    if (plural && described?.kind === 'all')
      return widened(described.filters).length < described.filters.length
        ? { ...described, filters: widened(described.filters) }
        : undefined;
    const from = phrase.kind === 'rest' && !phrase.single ? (pickedFrom ?? described) : undefined;
    if (from?.kind === 'extreme') return from.of;
    return from?.kind === 'all' && from.zones.join() === 'board' && holdsKind(from.filters, 'related')
      ? from
      : undefined;
  };
  const found = refer(b, phrase, {}, (one) => sourceOf(one) !== undefined);
  const all = sourceOf(found) ?? found.selector;
  return {
    selector: filtered(all, [not(is(found.selector))]),
    sorts: found.sorts,
    plural: true,
    zones: found.namedIn ?? [],
  };
}

export function rest(b: Binder, phrase: T.Phrase): Meaning {
  if (b.mentions.findLast(({ plural }) => plural)?.isRest)
    return refer(b, phrase, {}, ({ isRest }) => isRest === true);
  if (!b.mentions.some(({ group, unchosen }) => group ?? unchosen)) return remainder(b, phrase);
  const found = refer(
    b,
    phrase,
    {},
    (candidate) => candidate.group !== undefined || candidate.unchosen !== undefined,
  );
  // Once one of the chosen has been singled out, "the others" are the other chosen ones.
  const singled = found.group
    ? undefined
    : b.mentions
        .slice(b.mentions.indexOf(found) + 1)
        .findLast(
          ({ pickedFrom, described }) =>
            (described !== undefined || holdsKind(pickedFrom, 'extreme')) &&
            isDrawnFrom(pickedFrom ?? described, [found]),
        );
  singled?.prepare?.();
  if (singled)
    return { ...found, selector: filtered(found.selector, [not(is(singled.selector))]), plural: true };
  const rounds = b.mentions.filter(({ unchosen, perPlayer }) => unchosen && perPlayer);
  if (
    found.perPlayer &&
    (rounds.length > 1 ||
      holds(
        found.unchosen,
        (part) => part.kind === 'not' && 'filter' in part && part.filter.kind === 'related',
      ))
  )
    unsupported(b, phrase, 'could be the rest of several things here: say which');
  const picked = found.group
    ? found.group.picks.map((name) => not(is(bound(name))))
    : [not(is(found.selector))];
  const zones = found.zones.length > 0 ? found.zones : (found.namedIn ?? []);
  const selector: Selector = found.unchosen ?? { kind: 'all', zones, filters: [is(found.selector)] };
  const { round } = b.writing;
  return {
    selector: filtered(
      selector,
      found.perPlayer && round ? [...picked, having('controller', round)] : picked,
    ),
    sorts: found.sorts,
    plural: phrase.kind !== 'rest' || !phrase.single,
    zones: found.group ? zones : [],
  };
}

export function ofTheTwo(b: Binder, phrase: T.Phrase): Meaning {
  const singles = b.mentions.filter(
    ({ speaker, weak, plural, sorts }) => !speaker && !weak && !plural && !isPlaces(sorts),
  );
  const pair = distinct(singles.map(({ selector }) => selector)).slice(-2);
  const wanted = pair.length === 2 ? pair[phrase.kind === 'former' ? 0 : 1] : undefined;
  return refer(b, phrase, {}, ({ selector }) => isSame(selector, wanted));
}

export const causeOf = (state: string): string | undefined =>
  Object.hasOwn(CAUSES, state) ? CAUSES[state] : undefined;

const speaksOfPlayers = (b: Binder, phrase: Described): boolean =>
  says(
    b.tree,
    (node) =>
      (node.span?.end ?? Infinity) <= (phrase.span?.start ?? 0) &&
      (node.kind === 'controlledBy' ||
        (node.kind === 'noun' && node.noun === 'opponent') ||
        (node.kind === 'adjective' && node.adjective === 'enemy')),
  );
