/** Who and what a happening is about, and how many of them. */
import type * as T from '../../../grammar/text/tree.ts';
import { headOf, isDefinite, isMassNoun, isOneOfTwo, isPlayerPhrase } from '../../resolve/nouns.ts';
import type { Work } from './patterns.ts';
import { holdsKind, isSame, saysKind } from '../../resolve/search.ts';
import { bindAmount } from '../things/amounts.ts';
import { unsupported } from '../../resolve/context.ts';
import type { Sort } from '../../resolve/context.ts';
import { withOwner } from '../things/ordinals.ts';
import type { Reading } from '../../resolve/described.ts';
import {
  both,
  compare,
  count,
  difference,
  fixed,
  having,
  is,
  related,
  YOU,
} from '../../resolve/shorthand.ts';
import { setPlace } from './circumstances.ts';
import { asFilters, mentionRelatives } from '../things/selectors.ts';
import { add, introduce } from './patterns.ts';
import { LEAVING_EVENTS } from '../../resolve/past.ts';
import type { Amount, EventPattern, EventRole, Selector, Zone } from '../../../runtime/abilities/index.ts';
import { saysEach } from '../../resolve/spreads.ts';

/** "One or more of your units" is "one or more units you control". */
const wholeOf = (phrase: T.Phrase): T.Phrase =>
  phrase.kind === 'part' &&
  phrase.determiner.kind === 'bounded' &&
  phrase.of.kind === 'described' &&
  !isDefinite(phrase.of)
    ? { ...phrase.of, determiner: phrase.determiner, span: phrase.span }
    : phrase;

/** The number in "one or more cards", "your second card" or "two spells". */
function takeCount(work: Work, phrase: T.Phrase): T.Phrase {
  const { b, pattern, purpose, result } = work;
  if (phrase.kind !== 'described' && phrase.kind !== 'cards') return phrase;
  const { determiner } = phrase;
  const plain: T.Phrase =
    phrase.kind === 'cards'
      ? {
          kind: 'described',
          determiner: { kind: 'one' },
          qualifiers: [{ kind: 'noun', noun: 'thing', plural: false }],
        }
      : { ...phrase, determiner: { kind: 'one' } };
  if (isOneOfTwo(phrase)) return phrase;
  if (determiner.kind === 'ordinal') {
    if (purpose === 'history') result.times = determiner.nth;
    else pattern.nth = determiner.nth;
    return plain;
  }
  // "That many" counts all the runes of "if you would channel runes".
  if (
    determiner.kind === 'bare' &&
    purpose === 'replace' &&
    ['draw', 'channel', 'burn', 'queue', 'play'].includes(pattern.event) &&
    saysKind(b.tree, 'thatMuch')
  )
    pattern.grouped = true;
  if (determiner.kind !== 'bounded' && determiner.kind !== 'exactly') return phrase;
  const { compare: comparison, amount } =
    determiner.kind === 'bounded' ? determiner.bound : { compare: '>=' as const, amount: determiner.amount };
  const single = comparison === '>=' && amount.kind === 'number' && amount.value === 1;
  if (purpose === 'history') result.bound = [comparison, bindAmount(b, amount)];
  else if (purpose === 'forbid' && comparison === '>' && amount.kind === 'number') work.beyond = amount.value;
  else if (
    purpose === 'trigger' &&
    comparison === '>=' &&
    amount.kind === 'number' &&
    !single &&
    determiner.kind === 'bounded' &&
    pattern.event !== 'play'
  )
    Object.assign(pattern, { grouped: true, atLeast: amount.value });
  else if (
    purpose === 'trigger' &&
    comparison === '=' &&
    amount.kind === 'number' &&
    amount.value > 0 &&
    pattern.event !== 'play'
  )
    Object.assign(pattern, { grouped: true, atLeast: amount.value, atMost: amount.value });
  else if (!single) unsupported(b, phrase, 'cannot be waited for: write "a", "one or more" or "your second"');
  else if (determiner.kind === 'bounded') pattern.grouped = true;
  return plain;
}

export function setSubject(
  work: Work,
  written: T.Phrase,
  sorts: Sort[],
  action: string,
  isActor: boolean,
): void {
  if (written.kind === 'described' && written.determiner.kind === 'last')
    return setLast(work, written, sorts, action, isActor);
  const { b, pattern, name } = work;
  const phrase = takeCount(work, isActor ? withOwner(wholeOf(written)) : wholeOf(written));
  if (work.purpose === 'trigger' && written.taken === 'both')
    unsupported(b, written, 'cannot be waited for together: write "either"');
  if (
    pattern.event === 'kill' &&
    work.purpose !== 'replace' &&
    phrase.kind === 'described' &&
    phrase.qualifiers.some(({ kind }) => kind === 'extreme')
  )
    unsupported(b, written, 'cannot be compared with the others once it has died');
  if (phrase.kind === 'item' && work.purpose === 'history' && !b.speaker.includes('spell')) {
    pattern.subject = add(pattern.subject, [{ kind: 'sameAbility' }]);
    return undefined;
  }
  const theirs = b.speaker.includes('battlefield') && pattern.by && name && !holdsKind(pattern.by, 'you');
  const later: (() => void)[] = [];
  const reading: Reading = {
    ofEvent: true,
    isPlayed:
      (work.purpose === 'history' || work.purpose === 'forbid') &&
      pattern.event === 'play' &&
      isSame(pattern.by, [is(YOU)]),
    ...(work.purpose === 'trigger' && pattern.event === 'play' && { settled: true }),
    ...(theirs && { viewpoint: { kind: 'event', name, role: 'player' } }),
    // Where the subject is belongs to the event, since the subject may be elsewhere when the event is looked back on.
    onPlace: ({ preposition, place }) => {
      later.push(() => setPlace(work, preposition, place, isActor));
      return [];
    },
  };
  const meaning = asFilters(b, phrase, { sorts, action, dies: pattern.event === 'kill' }, reading);
  pattern.subject = add(pattern.subject, meaning.filters);
  const fresh =
    (phrase.kind === 'described' && !isDefinite(phrase) && !isOneOfTwo(phrase)) ||
    phrase.kind === 'part' ||
    phrase.kind === 'or';
  const narrowed = meaning.sorts.filter((sort) => sorts.includes(sort));
  if (fresh)
    introduce(work, written, 'subject', narrowed, {
      ...(work.purpose === 'forbid' &&
        isActor &&
        phrase.kind === 'described' &&
        (headOf(b, phrase.qualifiers)?.plural || isMassNoun(b, phrase.qualifiers)) && { each: true }),
      plural: pattern.grouped === true && pattern.atMost !== 1,
      ...(meaning.side && { side: meaning.side }),
    });
  for (const bindIt of later) bindIt();
  const measured = meaning.filters.find((one) => one.kind === 'stat');
  if (name && measured && !pattern.grouped) {
    const own: Amount = {
      kind: 'stat',
      stat: measured.stat,
      of: { kind: 'event', name, role: 'subject' },
      over: 'one',
    };
    b.lastDifference = (): Amount => difference(own, measured.amount);
  }
  if (name && phrase.kind === 'described')
    mentionRelatives(b, phrase, { kind: 'event', name, role: 'subject' });
  return undefined;
}

/** "Your last unit here dies" is some dying, with none left. */
function setLast(
  work: Work,
  last: T.Phrase & { kind: 'described' },
  sorts: Sort[],
  action: string,
  isActor: boolean,
): void {
  const { b, pattern, name, purpose } = work;
  if (!name || purpose !== 'trigger' || !LEAVING_EVENTS.includes(pattern.event))
    return unsupported(b, last, 'can be said only in a trigger on dying, discarding or leaving');
  setSubject(work, { ...last, determiner: { kind: 'one' } }, sorts, action, isActor);
  const part = (role: EventRole): Selector => ({ kind: 'event', name, role });
  const zones: Zone[] = pattern.event === 'discard' ? ['hand'] : (pattern.fromZones ?? ['board']);
  const isOnePlayers = last.possessor !== undefined || zones[0] !== 'board';
  const filters = [
    ...(pattern.subject ?? []),
    ...(pattern.at ? [having('location', part('at'))] : []),
    ...(isOnePlayers ? [having('controller', related('controller', part('subject')))] : []),
  ];
  pattern.grouped = true;
  pattern.while = both(pattern.while, compare(count({ kind: 'all', zones, filters }), '=', fixed(0)));
  return undefined;
}

export function setAgent(work: Work, agent: T.Phrase): void {
  const { b, pattern } = work;
  if (isPlayerPhrase(b, agent)) {
    pattern.by = asFilters(b, agent, { sorts: ['player'] }).filters;
    work.agent = agent;
    if (agent.kind !== 'you') introduce(work, agent, 'player', ['player']);
  } else {
    const { filters, sorts } = asFilters(b, agent, {});
    pattern.source = add(pattern.source, filters);
    if (agent.kind === 'described') introduce(work, agent, 'source', sorts, { weak: true });
  }
}

/** "The first time each unit moves", and "when a unit moves for the second time", count each unit's own. */
export function countsEachApart(
  happening: T.Happening & { kind: 'deed' },
  deed: T.Deed,
  { subject, nth = 1 }: EventPattern,
): boolean {
  const what = deed.object ?? happening.subject;
  if (!subject) return false;
  if (saysEach(what)) return true;
  return (
    nth > 1 &&
    !deed.object &&
    what.kind === 'described' &&
    deed.modifiers.some(({ kind }) => kind === 'nth') &&
    !deed.verbs.includes('die')
  );
}
