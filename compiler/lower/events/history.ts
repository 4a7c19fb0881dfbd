/** Conditions about what has happened this turn. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Condition, EventPattern, Filter, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import {
  newName,
  OBJECT_SORTS,
  overlap,
  PLACE_SORTS,
  refuse,
  spanOf,
  unsupported,
  wordsOf,
} from '../../resolve/context.ts';
import { aboutPlayer, bindCondition, boundOf, withPlayer } from '../things/conditions.ts';
import { describe, RESTING } from '../things/descriptions.ts';
import { isEach } from '../../resolve/spreads.ts';
import { bindPatterns } from './patterns.ts';
import { bindArea, bindPlaces, placeSorts } from '../things/places.ts';
import { mention, referToDone } from '../../resolve/referents.ts';
import { asFilters, asSet } from '../things/selectors.ts';
import {
  aboutSelf,
  both,
  bound,
  compare,
  count,
  filtered,
  fixed,
  having,
  HERE,
  is,
  ITEM,
  matches,
  negate,
  not,
  related,
  SELF,
  union,
} from '../../resolve/shorthand.ts';
import { LOCATED, PLAYABLE } from '../../resolve/verbs.ts';
import { holdsPart, isSame, says, saysKind } from '../../resolve/search.ts';
import { headOf, isDefinite, isPlayerPhrase, sortsNamed } from '../../resolve/nouns.ts';
import { outcomeFor } from '../things/outcomes.ts';
import { isOfThisTurn, LEAVING_EVENTS, noteBefore } from '../../resolve/past.ts';
import { narrowToOne, offerOne } from '../things/choices.ts';
import { STATES } from '../things/participles.ts';
import { eventsOfVerb } from '../../resolve/defined-words.ts';

export function spent(b: Binder, condition: T.Condition & { kind: 'spent' }): Condition {
  const { who } = condition;
  // What several players spent is counted for each of them apart.
  if (who.kind === 'described')
    return aboutPlayer(b, who, (player) =>
      withPlayer(b, who, player, () => spent(b, { ...condition, who: { kind: 'they' } })),
    );
  const { energy, power } = condition.symbols;
  if (energy > 0 && power.length > 0)
    unsupported(b, condition.symbols, 'mixes Energy and Power: ask about one of them');
  const amount = fixed(energy + power.length);
  if (!condition.thisTurn) {
    const played = b.events.findLast(({ patterns }) => patterns.every(({ event }) => event === 'play'));
    if (!played || power.length)
      return unsupported(b, condition, 'needs "this turn", or a trigger on playing something');
    return compare(
      { kind: 'stat', stat: 'spent', of: { kind: 'event', name: played.name, role: 'subject' }, over: 'one' },
      '>=',
      amount,
    );
  }
  const pattern: EventPattern = {
    event: 'pay',
    by: asFilters(b, condition.who, { sorts: ['player'] }).filters,
  };
  if (condition.on) pattern.subject = asFilters(b, condition.on, {}).filters;
  const onOne = condition.on?.kind === 'described' && condition.on.determiner.kind === 'one';
  return compare(
    { kind: 'history', of: [pattern], measure: power.length ? 'power' : onOne ? 'largest' : 'amount' },
    '>=',
    amount,
  );
}

/** After "when one or more units die", "if two or more died" counts those. */
function amongAwaited(
  b: Binder,
  what: T.Phrase & { kind: 'described' },
  verb: T.Verb,
): Condition | undefined {
  const { events } = eventsOfVerb(b, verb);
  const awaited = b.events.findLast(
    ({ patterns }) =>
      patterns.length > 0 &&
      patterns.every(({ event, grouped, subject }) => grouped && subject && events.includes(event)),
  );
  if (!awaited || !['exactly', 'bounded', 'one'].includes(what.determiner.kind)) return undefined;
  const { filters } = asFilters(b, { ...what, determiner: { kind: 'one' } }, {});
  return compare(
    count(filtered({ kind: 'event', name: awaited.name, role: 'subject' }, filters)),
    ...boundOf(b, what, what.determiner),
  );
}

/** Past tenses that are not about the turn's history: they look at the trigger, or at an earlier instruction. */
function recentPast(b: Binder, happening: T.Happening & { kind: 'deed' }): Condition | undefined {
  const [deed, ...others] = happening.deeds;
  const [verb] = deed?.verbs ?? [];
  if (
    !deed ||
    !verb ||
    others.length ||
    deed.verbs.length > 1 ||
    deed.modifiers.some(({ kind }) => kind === 'duration' || kind === 'within')
  )
    return undefined;
  if (verb === 'die' && happening.subject.kind === 'self') {
    const filters = deed.modifiers.map((modifier): Filter => {
      b.understood.add(modifier);
      if (modifier.kind === 'place') {
        const places = bindPlaces(b, modifier.place);
        mention(
          b,
          modifier,
          { selector: HERE, sorts: placeSorts(places), plural: false, zones: [] },
          { weak: true },
        );
        return having('location', places);
      }
      if (modifier.kind === 'if')
        return { kind: 'where', name: newName(b, 'each'), condition: bindCondition(b, modifier.condition) };
      const [filter] =
        modifier.kind === 'state'
          ? describe(b, [{ kind: 'adjective', adjective: modifier.adjective }], {}, ['unit']).filters
          : [];
      return filter ?? unsupported(b, modifier, 'cannot be asked about a death');
    });
    return matches(SELF, filters);
  }
  const isOfSpell = b.mentions.some(({ sorts, weak }) => !weak && overlap(sorts, ['spell', 'ability']));
  if (
    verb === 'choose' &&
    deed.object &&
    b.writing.slots &&
    isOfSpell &&
    deed.modifiers.length === 0 &&
    isDefinite(happening.subject) &&
    !isPlayerPhrase(b, happening.subject)
  ) {
    const spell = asSet(b, happening.subject, { sorts: ['spell', 'ability'] }).selector;
    const { filters, sorts, side } = asFilters(b, deed.object, {});
    const now = filtered(related('targets', spell), filters);
    const before = noteBefore(b, deed, spell, now);
    const selector = before ? bound(before) : now;
    if (!isDefinite(deed.object))
      offerOne(
        b,
        mention(
          b,
          deed.object,
          { selector, sorts, plural: false, zones: [], ...(side && { side }) },
          { weak: true, isRemote: true },
        ),
      );
    return matches(selector, []);
  }
  if (verb === 'choose' && deed.object && b.writing.slots === null && deed.modifiers.length === 0) {
    const { subject } = happening;
    const isAlone = b.mentions.every(({ sorts, weak }) => weak || !overlap(sorts, ['spell', 'ability']));
    const isOwn = ['self', 'item', 'you'].includes(subject.kind) || (subject.kind === 'it' && isAlone);
    const own = b.speaker.includes('spell') ? SELF : ITEM;
    const chooser = isOwn
      ? own
      : asSet(b, subject, { sorts: ['spell', 'ability'], action: 'asked what it chooses' }).selector;
    return matches(related('targets', chooser), asFilters(b, deed.object, {}).filters);
  }
  // What a spell's controller chose is its targets.
  if (
    verb === 'choose' &&
    happening.subject.kind === 'you' &&
    (deed.object?.kind === 'described' || deed.object?.kind === 'cards') &&
    !isDefinite(deed.object) &&
    b.writing.slots?.length &&
    deed.modifiers.length === 0 &&
    !b.done.some((done) => done.verb === 'choose')
  ) {
    const targets = union(
      b.writing.slots.flatMap(({ kind, name }) => (kind === 'target' ? bound(name) : [])),
    );
    const filters =
      deed.object.kind === 'cards'
        ? []
        : asFilters(b, { ...deed.object, determiner: { kind: 'one' } }, {}).filters;
    const limit = boundOf(b, deed.object, deed.object.determiner);
    const selector = filtered(targets, filters);
    const last = b.mentions.findLast((one) => one.plural && isSame(one.selector, targets));
    if (last && isSame(limit, ['=', fixed(1)]))
      mention(b, deed.object, { ...last, selector, plural: false }, { clause: ++b.clause });
    return compare(count(selector), ...limit);
  }
  const what = deed.object ?? (isPlayerPhrase(b, happening.subject) ? undefined : happening.subject);
  const asked = verb === 'die' ? 'kill' : verb;
  const state =
    deed.passive && deed.modifiers.length === 0 && isDefinite(happening.subject) ? STATES[verb] : undefined;
  // With no such instruction, "it wasn't exhausted" is about how it was.
  if (
    state &&
    !b.done.some((done) => done.verb === verb) &&
    !b.events.some(({ patterns }) => patterns.some(({ event }) => event === verb))
  )
    return bindCondition(b, {
      kind: 'is',
      subject: happening.subject,
      qualifiers: [{ kind: 'adjective', adjective: state }],
      past: true,
    });
  const isDone = b.done.some((done) => done.verb === asked);
  if (!isDone && what?.kind === 'described' && deed.modifiers.length === 0)
    return amongAwaited(b, what, verb);
  if (what?.kind === 'self' || !isDone) return undefined;
  const to = deed.modifiers.find(
    (one) => (verb === 'move' || verb === 'return') && one.kind === 'place' && one.preposition === 'to',
  );
  if (deed.modifiers.some((one) => one.kind !== 'thisWay' && one !== to)) return undefined;
  for (const modifier of deed.modifiers) b.understood.add(modifier);
  const doer = !deed.passive && isPlayerPhrase(b, happening.subject) ? happening.subject : undefined;
  const last = referToDone(b, deed, asked);
  // Where they went says which instruction is meant.
  const deeds = to ? b.done.filter((done) => done.verb === asked && done.script === last.script) : [last];
  const outcome = union(deeds.map((done) => outcomeFor(b, done, doer)));
  const area = to?.kind === 'place' ? bindArea(b, to.place) : undefined;
  const name = area && !area.places ? newName(b, 'each') : '';
  const arrived: Filter[] = !area
    ? []
    : area.places
      ? [having('location', area.places)]
      : [
          {
            kind: 'where',
            name,
            condition: matches({ kind: 'all', zones: area.zones, filters: [] }, [is(bound(name))]),
          },
        ];
  if (!what) return matches(outcome, arrived);
  const isCounted =
    (what.kind === 'cards' || what.kind === 'described' || what.kind === 'part') &&
    ['exactly', 'bounded'].includes(what.determiner.kind);
  // "Killed the unit with the most Might" compares those that were killed.
  const whole: T.Phrase =
    what.kind === 'described' &&
    saysKind(what.qualifiers, 'extreme') &&
    !saysKind(what.qualifiers, 'among', 'affected') &&
    headOf(b, what.qualifiers)?.usual.length
      ? {
          ...what,
          qualifiers: [...what.qualifiers, { kind: 'affected', verb: asked, thisWay: true, span: what.span }],
        }
      : what;
  if (!isCounted) {
    const fitting = asFilters(b, whole, {});
    // After "if a gear was burned this way", "it" is one of those that were.
    if (
      last.meaning.plural &&
      last.actor !== 'each' &&
      whole.kind === 'described' &&
      whole.determiner.kind === 'one'
    )
      offerOne(
        b,
        mention(
          b,
          whole,
          {
            selector: filtered(outcome, fitting.filters),
            sorts: fitting.sorts,
            plural: false,
            zones: last.meaning.zones,
          },
          { weak: true, isRemote: true },
        ),
      );
    return matches(outcome, [...fitting.filters, ...arrived]);
  }
  const such =
    what.kind === 'cards' ? [] : asFilters(b, { ...what, determiner: { kind: 'one' } }, {}).filters;
  if (what.kind === 'cards' && what.from) unsupported(b, what.from, 'cannot be asked about here');
  const [comparison, amount] = boundOf(b, what, what.determiner);
  if (comparison === '=' && isSame(amount, fixed(1)) && what.kind !== 'part') {
    b.clause++;
    mention(b, what, {
      selector: filtered(outcome, such),
      sorts: (what.kind === 'described' && sortsNamed(b, what.qualifiers)) || OBJECT_SORTS,
      plural: false,
      zones: [],
    });
  }
  return compare(count(filtered(outcome, [...such, ...arrived])), comparison, amount);
}

/** In "a battlefield where a unit died this turn", it died there. */
function locate(b: Binder, node: T.Node, pattern: EventPattern, place: Selector): void {
  if (!LOCATED.has(pattern.event)) unsupported(b, node, 'does not happen at a location');
  pattern.at ??= [is(place)];
}

const isNone = (determiner: T.Determiner): boolean =>
  determiner.kind === 'bounded' &&
  determiner.bound.compare === '=' &&
  isSame(determiner.bound.amount, { kind: 'number', value: 0 });

/** After "if a unit died this turn", "it" is one of those that did, where it now lies. */
function offerGone(b: Binder, subject: T.Phrase, deed: T.Deed): void {
  const zone = deed.verbs.length === 1 && deed.verbs[0] && RESTING[deed.verbs[0]];
  if (!zone || deed.object || subject.kind !== 'described' || subject.determiner.kind !== 'one') return;
  const sorts = sortsNamed(b, subject.qualifiers);
  if (!sorts || sorts.includes('player') || !saysKind(deed.modifiers, 'duration') || b.where) return;
  const made = mention(
    b,
    subject,
    { selector: SELF, sorts, plural: false, zones: [zone] },
    { weak: true, isRemote: true },
  );
  made.prepare = (): void => {
    delete made.prepare;
    if (!b.writing.slots) unsupported(b, subject, 'may be several, so it must be chosen, in an instruction');
    const qualifiers = [...subject.qualifiers, { kind: 'happened', deed } as const];
    made.selector = asSet(b, { ...subject, qualifiers }, {}).selector;
    narrowToOne(b, made);
  };
}

/** After "when a unit moves", "if it moved from a battlefield" asks about that move, and not an earlier one. */
function tieToTrigger(b: Binder, pattern: EventPattern): void {
  const isIts = ({ name, patterns }: Binder['events'][number]): boolean =>
    patterns.length > 0 &&
    patterns.every(
      ({ event, subject }) =>
        event === pattern.event &&
        (holdsPart(pattern.subject, is({ kind: 'event', name, role: 'subject' })) ||
          (aboutSelf(subject) && aboutSelf(pattern.subject))),
    );
  const awaited = LEAVING_EVENTS.includes(pattern.event) ? undefined : b.events.findLast(isIts);
  if (awaited) pattern.same = awaited.name;
}

/** After "each player", the other of "you both" is every opponent. */
const eachOther = (b: Binder, who: T.Phrase): T.Phrase =>
  who.kind === 'they' && asSet(b, who, { sorts: ['player'] }).plural
    ? {
        kind: 'described',
        determiner: { kind: 'each' },
        qualifiers: [{ kind: 'noun', noun: 'opponent', plural: false }],
      }
    : who;

export function happened(b: Binder, node: T.Node, happening: T.Happening): Condition {
  if (happening.kind !== 'deed') return unsupported(b, node, 'is a moment, not a condition: write "when"');
  const none = happening.subject;
  if (none.kind !== 'cards' && 'determiner' in none && isNone(none.determiner) && !isPlayerPhrase(b, none))
    return negate(happened(b, node, { ...happening, subject: { ...none, determiner: { kind: 'one' } } }));
  const [first, ...later] = happening.deeds;
  if (first?.object?.kind === 'and' && later.length === 0)
    return {
      kind: 'and',
      of: first.object.of.map((object) => happened(b, node, { ...happening, deeds: [{ ...first, object }] })),
    };
  if (none.kind === 'and')
    return {
      kind: 'and',
      of: none.of.map((one) =>
        happened(b, node, { ...happening, subject: none.taken ? eachOther(b, one) : one }),
      ),
    };
  const recent =
    none.kind === 'described' && isPlayerPhrase(b, none) && !isDefinite(none)
      ? undefined
      : recentPast(b, happening);
  if (recent) return recent;
  const [deed] = happening.deeds;
  const { subject } = happening;
  // What several players did is counted for each of them apart.
  const counts =
    happening.deeds.some(({ bound: limit }) => limit) ||
    says(happening.deeds, (node) => 'bound' in node) ||
    saysKind(happening.deeds, 'exactly', 'ordinal', 'times');
  if (
    subject.kind === 'described' &&
    isPlayerPhrase(b, subject) &&
    (counts || subject.determiner.kind !== 'one' || !saysKind(happening.deeds, 'duration', 'within'))
  ) {
    return aboutPlayer(b, subject, (player) =>
      withPlayer(b, subject, player, () => happened(b, node, { ...happening, subject: { kind: 'they' } })),
    );
  }
  if (isEach(subject) || isEach(deed?.object))
    unsupported(b, node, 'cannot ask about each one: write "a" or a number');
  const place = deed?.modifiers.find((modifier) => modifier.kind === 'place');
  if (deed && place && isEach(place.place) && happening.deeds.length === 1) {
    const name = newName(b, 'place');
    const places = bindPlaces(b, place.place);
    const made = mention(b, place, { selector: bound(name), sorts: PLACE_SORTS, plural: false, zones: [] });
    const modifiers = deed.modifiers.map((one) =>
      one === place ? { ...place, place: { kind: 'there' } as const } : one,
    );
    const condition = happened(b, node, { ...happening, deeds: [{ ...deed, modifiers }] });
    b.mentions = b.mentions.filter((one) => one !== made);
    b.understood.add(place);
    return negate(matches(places, [not({ kind: 'where', name, condition })]));
  }

  const found = bindPatterns(b, happening, 'history');
  if (b.where && !place) for (const pattern of found.patterns) locate(b, node, pattern, b.where);
  const ownPlay =
    deed?.verbs[0] === 'play' && (deed.passive ? happening.subject : deed.object)?.kind === 'self';
  const [only, ...others] = found.patterns;
  const isOriginAlone =
    others.length === 0 && !only?.at && !only?.from && !only?.phase && !only?.source && !found.condition;
  // Where a card was played from stays true of it on later turns.
  if (ownPlay && !found.duration && only?.fromZones && isOriginAlone)
    return matches(SELF, [{ kind: 'playedFrom', zones: only.fromZones }]);
  const card = deed?.verbs[0] === 'play' ? (deed.passive ? subject : deed.object) : undefined;
  if ((card?.kind === 'it' || card?.kind === 'they') && !found.duration && only?.fromZones && isOriginAlone)
    return matches(asSet(b, card, { sorts: PLAYABLE }).selector, [
      { kind: 'playedFrom', zones: only.fromZones },
    ]);
  // "If you play me to a battlefield" is asked while that is being done.
  const isNow =
    ownPlay &&
    !found.duration &&
    b.events.length === 0 &&
    deed?.forms?.includes('base') === true &&
    !deed.passive;
  if (isNow && only?.at && !only.fromZones && !only.phase && !found.condition)
    return matches(related('location', SELF), only.at);
  const isJustPlayed =
    b.speaker.includes('spell') ||
    b.events.length === 0 ||
    b.events.some(({ patterns }) => patterns.some(({ event }) => event === 'play' || event === 'enter'));
  // "If you've also played a gear" goes on about the turn that an earlier condition has named.
  const isAlso =
    happening.perfect === true &&
    !found.duration &&
    says(
      b.tree,
      (one) =>
        one.kind === 'deed' &&
        one.perfect === true &&
        saysKind(one.deeds, 'turn') &&
        spanOf(b, one).end < spanOf(b, node).start,
    );
  if (found.duration?.kind !== 'turn' && !isAlso && !(ownPlay && isJustPlayed) && !isOfThisTurn(b, found)) {
    refuse(b, node, 'missing-duration', `"${wordsOf(b, node)}" does not say when`, {
      label: 'add "this turn", or write "when" for a trigger',
    });
  }
  if (!found.duration && !happening.perfect && !found.times && !found.bound)
    for (const pattern of found.patterns) tieToTrigger(b, pattern);
  // After "when I die, if an enemy spell killed me", "it" is what did.
  const waited = b.events.findLast(
    ({ patterns }) => patterns.length > 0 && patterns.every(({ event }) => event === only?.event),
  );
  const agent = deed?.passive
    ? deed.modifiers.flatMap((one) => (one.kind === 'by' || one.kind === 'with' ? [one.what] : []))[0]
    : deed?.object && subject;
  if (waited && only?.source && !found.duration && agent?.kind === 'described' && !isDefinite(agent))
    mention(
      b,
      agent,
      {
        selector: { kind: 'event', name: waited.name, role: 'source' },
        sorts: sortsNamed(b, agent.qualifiers) ?? OBJECT_SORTS,
        plural: false,
        zones: [],
      },
      { weak: true },
    );
  if (deed && later.length === 0) offerGone(b, happening.subject, deed);
  const measure = found.patterns.every(({ amount }) => amount)
    ? 'amount'
    : found.bound
      ? 'subjects'
      : 'times';
  const limit = found.patterns[0]?.amount;
  const patterns =
    measure === 'amount' ? found.patterns.map(({ amount: _, ...pattern }) => pattern) : found.patterns;
  const total: Amount = { kind: 'history', of: patterns, measure };
  const [comparison, amount]: [T.Comparison, Amount] = limit
    ? [limit.compare, fixed(limit.value)]
    : (found.bound ?? ['>=', fixed(found.times ?? 1)]);
  const condition = compare(total, comparison, amount);
  return both(condition, found.condition) ?? condition;
}
