/** "That unit", "the first" and "the rest": phrases that point at something already named. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import type { Described } from './selectors.ts';
import { overlap, unsupported } from '../../resolve/context.ts';
import { describe } from './descriptions.ts';
import { currentEvent } from './places.ts';
import { marksOf, refer, referToPlace, referToThey } from '../../resolve/referents.ts';
import { describePhrase, one, setOf } from './selectors.ts';
import { ITEM, SELF, bound, filtered, having, is, not, related } from '../../resolve/shorthand.ts';
import { distinct, holds, isSame, saysAdjective, saysNoun } from '../../resolve/search.ts';
import { isPlaces } from '../../resolve/described.ts';

/** In effect text, "the equipped unit" is the one that wears it. The rest of the card is inactive by then (718.2). */
const isWearer = (b: Binder, phrase: Described): boolean =>
  b.isEffectText &&
  phrase.qualifiers.length === 2 &&
  saysAdjective(phrase.qualifiers, 'equipped') &&
  saysNoun(phrase.qualifiers, 'unit') &&
  !b.mentions.some(({ speaker, sorts }) => !speaker && sorts.includes('unit'));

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
  if (naming.length < phrase.qualifiers.length) {
    const description = describePhrase(b, phrase);
    // The noun only points at what was affected; it does not narrow it.
    if (description.among && phrase.qualifiers.every(({ kind }) => kind === 'affected' || kind === 'noun'))
      return { ...description.among, plural };
    if (!plural && !description.extreme && !description.among)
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
        sorts.includes('player') ||
        (saysNoun(phrase.qualifiers.at(-1), 'gear') && !plural)) &&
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
  if (plural && !wanted && (fitting.length === 0 || isPair)) return referToThey(b, phrase, { sorts });
  const isOther = phrase.qualifiers.some((word) => word.kind === 'adjective' && word.adjective === 'other');
  if (isOther && plural && fitting.some(({ group }) => group)) return rest(b, phrase);
  const meant = narrowed(b, phrase, fitting);
  const found = refer(b, phrase, { sorts }, (candidate) => meant.includes(candidate));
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
  const cause = Object.hasOwn(CAUSES, mark) ? CAUSES[mark] : undefined;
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
    (candidate) => marks.every((mark) => bears(b, candidate, mark)) && (!isCard || candidate.offBoard),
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
  if (things.length < 2 || phrase.qualifiers.length > 1) return unsupported(b, phrase, 'cannot be used here');
  return refer(b, phrase, { sorts }, ({ selector }) => isSame(selector, things[nth - 1]));
}

export function isDefinite(phrase: T.Phrase): boolean {
  if (phrase.kind !== 'described')
    return phrase.kind !== 'cards' && phrase.kind !== 'part' && phrase.kind !== 'and' && phrase.kind !== 'or';
  const [noun] = phrase.qualifiers;
  const yourUnit =
    phrase.possessor?.kind === 'you' &&
    phrase.determiner.kind === 'all' &&
    phrase.qualifiers.length === 1 &&
    noun?.kind === 'noun' &&
    noun.noun === 'unit' &&
    !noun.plural;
  return yourUnit || phrase.determiner.kind === 'the' || phrase.determiner.kind === 'same';
}

export function rest(b: Binder, phrase: T.Phrase): Meaning {
  const found = refer(
    b,
    phrase,
    {},
    (candidate) => candidate.group !== undefined || candidate.unchosen !== undefined,
  );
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
  const selector: Selector = found.unchosen ?? {
    kind: 'all',
    zones: found.zones,
    filters: [is(found.selector)],
  };
  const { round } = b.writing;
  return {
    selector: filtered(
      selector,
      found.perPlayer && round ? [...picked, having('controller', round)] : picked,
    ),
    sorts: found.sorts,
    plural: phrase.kind !== 'rest' || !phrase.single,
    zones: found.group ? found.zones : [],
  };
}
