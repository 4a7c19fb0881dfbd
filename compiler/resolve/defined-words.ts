/** What the words that a designer has defined can be said of. */
import type * as T from '../../grammar/text/tree.ts';
import type { Binder, Sort } from './context.ts';
import type {
  Condition,
  EventType,
  Filter,
  KeywordDefinition,
  Selector,
} from '../../runtime/abilities/index.ts';
import { newName, overlap, refuse } from './context.ts';
import { formsOfVerb } from '../model/verb-forms.ts';
import type { EventVerb } from './verbs.ts';
import { EVENTS } from './verbs.ts';
import { copyWith, holds, holdsKind, isSame, says } from './search.ts';
import { CARD_TYPES, counterIn, isCounterStat } from '../../runtime/abilities/index.ts';
import { bound, ofType, SELF, YOU } from './shorthand.ts';
import { LIMITS } from '../model/limits.ts';
export const isDefined = (verb: string): verb is T.DefinedVerb => verb.includes(' ');

/** The word in a verb such as `put Bounty`. */
export const wordIn = (verb: T.DefinedVerb): string => verb.slice(verb.indexOf(' ') + 1);

export function definitionOf(b: Binder, word: string): KeywordDefinition {
  return (
    b.vocabulary.keywords.get(word) ?? refuse(b, undefined, 'unknown-keyword', `"${word}" is not defined`)
  );
}

/** What can have a counter, status or resource. */
export function bearersOf(b: Binder, word: string): { sorts: Sort[]; action: string } {
  const { ofPlayers, types, sort } = definitionOf(b, word);
  return {
    sorts: ofPlayers ? ['player'] : types,
    action: `given ${word}${sort === 'counter' ? ' counters' : ''}`,
  };
}

export function checkBearer(b: Binder, node: T.Node, word: string, sorts: Sort[]): void {
  const bearers = bearersOf(b, word).sorts;
  if (!overlap(bearers, sorts))
    refuse(b, node, 'wrong-type', `only a ${bearers.join(' or ')} can have ${word}`, {
      label: 'its definition says what it is on',
    });
}

export function objectsOf(b: Binder, verb: T.DefinedVerb): { sorts: Sort[]; action: string } {
  const definition = definitionOf(b, wordIn(verb));
  return { sorts: definition.types, action: formsOfVerb(definition)[3] ?? '' };
}

const COUNTER_EVENTS: Partial<Record<string, EventType[]>> = {
  put: ['addCounters'],
  remove: ['removeCounters', 'spendCounters'],
  spend: ['spendCounters'],
};

/** The events of any verb, built in or defined. */
export function eventsOfVerb(b: Binder, verb: T.Verb): EventVerb {
  if (!isDefined(verb)) return EVENTS[verb];
  const events = COUNTER_EVENTS[verb.slice(0, verb.indexOf(' '))];
  const { ofPlayers, parameters } = definitionOf(b, wordIn(verb));
  if (events) return { events, role: ofPlayers ? 'player' : 'either', ...bearersOf(b, wordIn(verb)) };
  return {
    events: ['verb'],
    role: parameters.includes('selector') ? 'either' : 'player',
    ...objectsOf(b, verb),
  };
}

/** The condition that a term stands for. It is about `self` if it is said of things, and otherwise about `you`. */
function conditionOfTerm(b: Binder, name: T.Name): Condition {
  const [meaning] = definitionOf(b, name.name).abilities;
  // A cost that was paid is this card's without saying so.
  if (meaning?.kind === 'dependent')
    return copyWith(meaning.condition, (part) =>
      'kind' in part && part.kind === 'paid' ? { of: SELF, ...part } : undefined,
    );
  return b.keyword?.sort === 'term'
    ? refuse(
        b,
        name,
        'circular-keyword',
        `"${name.name}" is defined in terms of itself, or of a term that has an error`,
      )
    : refuse(
        b,
        name,
        'broken-definition',
        `"${name.name}" cannot be used, because its definition has an error`,
      );
}

export function sortsOfTerm(b: Binder, name: T.Name): Sort[] {
  const condition = conditionOfTerm(b, name);
  if (!holdsKind(condition, 'self')) return ['player'];
  const own = condition.kind === 'matches' && condition.subject.kind === 'self' ? condition.filters : [];
  const types = CARD_TYPES.filter((type) => own.some((filter) => isSame(filter, ofType(type))));
  return types.length > 0 ? types : ['unit', 'gear', 'spell', 'legend', 'rune'];
}

export function termFilter(b: Binder, term: T.Name, sorts: Sort[]): Filter {
  const own = sortsOfTerm(b, term);
  if (!overlap(own, sorts))
    refuse(
      b,
      term,
      'impossible-filter',
      `only a ${own.includes('player') ? 'player' : own.length > 2 ? 'card' : own.join(' or ')} can be ${term.name}`,
    );
  const meaning = conditionOfTerm(b, term);
  let size = 0;
  if (holds(meaning, () => ++size > LIMITS.termSize))
    refuse(b, term, 'limit', `"${term.name}" comes to more than ${LIMITS.termSize} parts`);
  const name = newName(b, 'each');
  const subject: Selector = own.includes('player') ? YOU : SELF;
  const condition = copyWith(meaning, (part) => (isSame(part, subject) ? bound(name) : undefined));
  return { kind: 'term', word: term.name, filters: [{ kind: 'where', name, condition }] };
}

/** Whether some words are a designer's own that can be said only of players. */
export const isOfPlayers = (b: Binder, qualifiers: T.Qualifier[]): boolean =>
  says(
    qualifiers,
    (one) =>
      (one.kind === 'term' && sortsOfTerm(b, one.name).includes('player')) ||
      ('stat' in one &&
        one.stat !== undefined &&
        isCounterStat(one.stat) &&
        definitionOf(b, counterIn(one.stat)).ofPlayers === true),
  );
