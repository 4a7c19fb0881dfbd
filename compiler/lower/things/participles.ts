/** Qualifiers that say what has been done to a thing, as "killed this way" and "that moved this turn" do. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Filter, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { newName, unsupported } from '../../resolve/context.ts';
import { isPlayerPhrase } from '../../resolve/nouns.ts';
import { mention } from '../../resolve/referents.ts';
import { bound, compare, fixed, is } from '../../resolve/shorthand.ts';
import { isSame } from '../../resolve/search.ts';
import type { Description, Reading } from '../../resolve/described.ts';
import { isPlaces } from '../../resolve/described.ts';
import { eventsOfVerb, isDefined, wordIn } from '../../resolve/defined-words.ts';
import { filtersOf } from './qualifiers.ts';

/** With no "this turn", "the unit that died" is about an earlier instruction, or else about the trigger. */
export function earlierFilters(
  b: Binder,
  qualifier: T.Qualifier & { kind: 'happened' },
  into: Description,
  reading: Reading,
): Filter[] | undefined {
  const { actor, deed, span } = qualifier;
  const [written, ...others] = deed.verbs;
  const [to] = deed.modifiers;
  if (
    written === 'move' &&
    deed.modifiers.length === 1 &&
    to?.kind === 'place' &&
    to.preposition === 'to' &&
    b.done.some(({ verb }) => verb === 'move')
  ) {
    b.understood.add(to);
    const moved: T.Qualifier[] = [
      { kind: 'affected', verb: 'move', thisWay: true, span },
      { ...to, preposition: 'at', afterVerb: true },
    ];
    return moved.flatMap((one) => filtersOf(b, one, into, {}));
  }
  if (!written || others.length > 0 || deed.object || deed.modifiers.some(({ kind }) => kind !== 'thisWay'))
    return undefined;
  const verb = written === 'die' ? 'kill' : written;
  for (const modifier of deed.modifiers) b.understood.add(modifier);
  const isThisWay = deed.modifiers.length > 0;
  if (isThisWay || b.done.some((done) => done.verb === verb)) {
    const by = actor && isPlayerPhrase(b, actor) ? actor : undefined;
    return filtersOf(
      b,
      { kind: 'affected', verb, span, ...(by && { actor: by }), ...(isThisWay && { thisWay: true }) },
      into,
      reading,
    );
  }
  if (takeFromEvent(b, written, into)) return [];
  const adjective = deed.passive && !actor && b.done.length > 0 && STATES[written];
  return adjective
    ? filtersOf(b, { kind: 'was', qualifiers: [{ kind: 'adjective', adjective }], span }, into, reading)
    : undefined;
}

/** Has a description be of the subject of a trigger on some verb, if there is one. */
export function takeFromEvent(b: Binder, verb: T.Verb, into: Description): boolean {
  const event = b.events.findLast(
    ({ patterns }) =>
      patterns.length > 0 &&
      patterns.every(
        (one) =>
          eventsOfVerb(b, verb).events.includes(one.event) && (!isDefined(verb) || one.word === wordIn(verb)),
      ),
  );
  if (!event) return false;
  const selector: Selector = {
    kind: 'event',
    name: event.name,
    role: isPlaces(into.sorts) ? 'at' : 'subject',
  };
  into.among = { selector, sorts: into.sorts, plural: false, zones: [] };
  return true;
}

export function happenedFilter(
  b: Binder,
  qualifier: T.Qualifier & { kind: 'happened' },
  into: Description,
): Filter[] {
  const name = newName(b, 'each');
  const it: T.Phrase = { kind: 'it' };
  const { actor, deed } = qualifier;
  const places = isPlaces(into.sorts);
  const { mentions } = b;
  b.mentions = [...mentions];
  b.clause++;
  mention(b, qualifier, { selector: bound(name), sorts: into.sorts, plural: false, zones: [] });
  const whole: T.Deed = !actor
    ? deed
    : places
      ? {
          ...deed,
          modifiers: [{ kind: 'place', preposition: 'at', place: { kind: 'there' } }, ...deed.modifiers],
        }
      : { ...deed, object: it };
  const found = b.nested.history(b, { kind: 'deed', subject: actor ?? it, deeds: [whole] });
  b.mentions = mentions;
  if (
    found.duration?.kind !== 'turn' &&
    (found.duration ?? !b.events.some(({ patterns }) => patterns.some(({ phase }) => phase === 'ending')))
  )
    unsupported(b, qualifier, 'needs "this turn": the game remembers only the present turn');
  // 124: a card that is now in a trash or a hand is the object that the event's subject became.
  const isIt = (filter: Filter): boolean => isSame(filter, is(bound(name)));
  const patterns = found.patterns.map((pattern) =>
    into.offBoard && pattern.subject?.some(isIt)
      ? { ...pattern, subject: pattern.subject.filter((one) => !isIt(one)), became: [is(bound(name))] }
      : pattern,
  );
  if (found.bound ?? found.condition)
    unsupported(b, qualifier, 'cannot be counted in a description: make it an "if"');
  const history = compare({ kind: 'history', of: patterns, measure: 'times' }, '>=', fixed(found.times ?? 1));
  return [{ kind: 'where', name, condition: history }];
}

export const STATES: Partial<Record<T.Verb, T.Adjective>> = {
  exhaust: 'exhausted',
  stun: 'stunned',
  buff: 'buffed',
  empower: 'empowered',
};
