/** Words that look back to before an instruction: "if it was exhausted", or "there" after a recall. */
import type * as T from '../../grammar/text/tree.ts';
import type {
  Condition,
  Effect,
  EventPattern,
  EventRole,
  Filter,
  Selector,
} from '../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention, Patterns } from './context.ts';
import { isLate, lateName, newId, unsupported } from './context.ts';
import { aboutSelf, bound, compare, count, fixed, is, isPreparation, matches, related } from './shorthand.ts';
import { holds, holdsKind, holdsPart, isSame, readsName, says, saysMight } from './search.ts';
import { mention } from './referents.ts';

/** Notes `of` before the first instruction that reaches a thing, and gives the note's name. Nothing, if none has. */
export function noteBefore(b: Binder, node: T.Node, thing: Selector, of: Selector): string | undefined {
  const reaches = (effect: Effect): boolean => !isPreparation(effect) && holdsPart(effect, thing);
  const lists = [...b.writing.around, b.writing.effects];
  const isItsNote = (effect: Effect): boolean => effect.kind === 'note' && isSame(bound(effect.name), thing);
  const effects = lists.find((list) => list.some(isItsNote)) ?? lists.find((list) => list.some(reaches));
  if (!effects) return undefined;
  const index = effects.findIndex(isItsNote) + 1 || effects.findIndex(reaches);
  if (
    thing.kind === 'bound' &&
    holds(effects[index], (part) => 'choice' in part && part.choice?.name === thing.name)
  )
    unsupported(b, node, 'looks back to before the thing was chosen: choose it in a sentence of its own');
  const name = lateName(b, 'before');
  effects.splice(index, 0, { id: newId(b, node), kind: 'note', name, of });
  return name;
}

/** Where a thing was before the instructions reached it. */
export function originOf(b: Binder, node: T.Node, thing: Selector): Selector {
  const location = related('location', thing);
  const name = noteBefore(b, node, thing, location);
  if (!name) return location;
  b.origins.push({ noted: bound(name), early: location });
  return bound(name);
}

export const wasRecalled = (b: Binder, thing: Selector): boolean =>
  b.done.some(({ verb, meaning }) => verb === 'recall' && isSame(meaning.selector, thing));

const LEAVING_VERBS = new Set<T.Verb>(['kill', 'banish', 'return', 'recycle', 'discard', 'burn', 'counter']);
export const LEAVING_EVENTS: EventPattern['event'][] = [
  'kill',
  'banish',
  'returnToHand',
  'recycle',
  'leave',
  'discard',
  'burn',
  'counter',
];

/** Whether it is the subject of a trigger that waits only for such events. */
export function isSubjectOf(b: Binder, { selector }: Meaning, events: EventPattern['event'][]): boolean {
  if (selector.kind !== 'event' || selector.role !== 'subject') return false;
  const patterns = b.events.find(({ name }) => name === selector.name)?.patterns ?? [];
  return patterns.length > 0 && patterns.every(({ event }) => events.includes(event));
}

/** Whether the trigger, a cost or an instruction has sent it away. */
export const hasLeft = (b: Binder, thing: Meaning): boolean =>
  isSubjectOf(b, thing, LEAVING_EVENTS) ||
  (thing.selector.kind === 'bound' &&
    b.events.some(
      ({ patterns }) =>
        patterns.length > 0 &&
        patterns.every(
          ({ event, subject }) => LEAVING_EVENTS.includes(event) && isSame(subject, [is(thing.selector)]),
        ) &&
        !b.writing.replacing,
    )) ||
  b.done.some(({ verb, meaning }) => LEAVING_VERBS.has(verb) && isSame(meaning.selector, thing.selector));

/** The actions that can change whether a word is true of a thing. */
const CHANGED_BY: Record<string, T.Verb[]> = {
  ready: ['ready', 'exhaust'],
  exhausted: ['ready', 'exhaust'],
  stunned: ['stun'],
  buffed: ['buff', 'spend'],
  damaged: ['deal', 'heal'],
  empowered: ['empower', 'disempower'],
  equipped: ['attach', 'detach'],
  attached: ['attach', 'detach'],
  attacking: ['move', 'recall'],
  defending: ['move', 'recall'],
  alone: ['move', 'recall'],
  place: ['move', 'recall'],
};

const CHANGED_IN: Record<string, EventPattern['event'][]> = {
  mighty: ['buff', 'attach', 'giveMight', 'mightChange'],
  uncontrolled: ['conquer'],
  open: ['conquer'],
  controlledBy: ['conquer'],
};

/** Whether they have this adjective, or this kind of qualifier. */
const asks = (qualifiers: T.Qualifier[], word: string): boolean =>
  says(qualifiers, (node) => word === (node.kind === 'adjective' ? node.adjective : node.kind));

const changersOf = (qualifiers: T.Qualifier[]): T.Verb[] =>
  Object.entries(CHANGED_BY).flatMap(([word, all]) => (asks(qualifiers, word) ? all : []));

/** "When I move, if I was at a battlefield" asks about the time before the event, of which only the places are known. */
export function beforeEvent(
  b: Binder,
  condition: T.Condition & { kind: 'is' },
  { selector, sorts }: Meaning,
  filters: Filter[],
): Condition | undefined {
  const changers: string[] = [...Object.entries(CHANGED_BY), ...Object.entries(CHANGED_IN)].flatMap(
    ([word, all]) => (asks(condition.qualifiers, word) ? all : []),
  );
  const isAbout = ({ name, patterns }: Binder['events'][number]): boolean =>
    readsName(selector, name) ||
    patterns.some(
      ({ subject, event }) =>
        (selector.kind === 'self' && aboutSelf(subject)) ||
        (sorts.join() === 'battlefield' && event === 'conquer' && selector.kind !== 'bound'),
    );
  const event = b.events.findLast(
    (one) => isAbout(one) && one.patterns.some((pattern) => changers.includes(pattern.event)),
  );
  if (!event) return undefined;
  const [only, ...more] = filters;
  const part = (role: EventRole): Selector => ({ kind: 'event', name: event.name, role });
  const isAll = (type: string): boolean =>
    more.length === 0 && event.patterns.every((pattern) => pattern.event === type);
  if (isAll('move') && only?.kind === 'related' && only.relation === 'location')
    return matches(part('from'), [is(only.among)]);
  if (isAll('conquer') && only?.kind === 'related' && only.relation === 'controller') {
    mention(
      b,
      condition,
      { selector: part('previousController'), sorts: ['player'], plural: false, zones: [] },
      { weak: true },
    );
    return matches(part('previousController'), [is(only.among)]);
  }
  if (isAll('conquer') && only?.kind === 'status' && only.status === 'uncontrolled')
    return compare(count(part('previousController')), '=', fixed(0));
  return unsupported(
    b,
    condition,
    'asks about the time before the trigger, which has changed that very thing',
  );
}

/** Whether an instruction has changed what is asked about a thing, which is a reason to ask it in the past tense. */
export function wasChanged(
  b: Binder,
  { selector }: Mention,
  qualifiers: T.Qualifier[],
): 'yes' | 'perhaps' | 'no' {
  const verbs = changersOf(qualifiers);
  if (b.done.some(({ verb, meaning }) => verbs.includes(verb) && isSame(meaning.selector, selector)))
    return 'yes';
  const isGiven = b.writing.effects.some((effect) => effect.kind === 'apply' && isSame(effect.to, selector));
  return isGiven && (saysMight(qualifiers) || asks(qualifiers, 'mighty') || asks(qualifiers, 'keyword'))
    ? 'perhaps'
    : 'no';
}

/** Words in the past tense need no "this turn" where they are about the trigger's own event, or look back from the turn's end. */
export function isOfThisTurn(b: Binder, { patterns, duration }: Patterns): boolean {
  const isAbout = (one: EventPattern): boolean =>
    (one.phase === 'ending' && one.event === 'phase') ||
    patterns.every(
      ({ event, subject, source }) =>
        (event === one.event && holdsKind(subject, 'is')) || holdsKind(source, 'event'),
    );
  // An object leaves only once, so of one that is known there is no need to say when.
  const isOwnDeath = patterns.every(
    ({ event, subject }) =>
      event === 'kill' &&
      (aboutSelf(subject) ||
        subject?.some(
          (one) =>
            one.kind === 'is' &&
            one.among.kind === 'event' &&
            b.events.some((waiting) =>
              waiting.patterns.every(
                (own) => LEAVING_EVENTS.includes(own.event) || own.event === 'move' || own.event === 'recall',
              ),
            ),
        )),
  );
  return !duration && (isOwnDeath || b.events.some((waiting) => waiting.patterns.some(isAbout)));
}

/** Notes a selector before all the instructions, if there are any and it does not wait for them. */
export function noteAtStart(b: Binder, node: T.Node, of: Selector): Selector {
  const effects = [...b.writing.around, b.writing.effects].find((list) => list.length > 0);
  if (!b.writing.slots || !effects || isLate(b, of)) return of;
  const name = lateName(b, 'before');
  effects.unshift({ id: newId(b, node), kind: 'note', name, of });
  return bound(name);
}

/** "If there were none" is asked before the instructions that lead up to it. */
export function asItStood(b: Binder, node: T.Node, condition: Condition): Condition {
  const noted = noteAtStart(b, node, {
    kind: 'players',
    filters: [{ kind: 'where', name: 'anyone', condition }],
  });
  return noted.kind === 'bound' ? { kind: 'did', name: noted.name } : condition;
}

/** Whether an instruction has done something that could change what is asked. */
export const wasAnyChanged = (b: Binder, qualifiers: T.Qualifier[]): boolean =>
  b.done.some(({ verb }) => changersOf(qualifiers).includes(verb));
