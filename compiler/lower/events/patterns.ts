/** Happenings become event patterns: for a trigger, the turn's history, a prohibition, a tax or a replacement. */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Amount,
  EventPattern,
  EventRole,
  Filter,
  Occupancy,
  Selector,
  Stat,
  Zone,
} from '../../../runtime/abilities/index.ts';
import type { Binder, Mention, Patterns, Purpose, Sort } from '../../resolve/context.ts';
import { newName, overlap, PLACE_SORTS, refuse, unsupported, wordsOf } from '../../resolve/context.ts';
import { bindTime, firstTurn } from '../things/conditions.ts';
import { isEach } from '../../resolve/spreads.ts';
import { headOf, isDefinite, isPlayerPhrase } from '../../resolve/nouns.ts';
import { bindPlaces } from '../things/places.ts';
import { mention } from '../../resolve/referents.ts';
import { asFilters, asSet } from '../things/selectors.ts';
import {
  both,
  compare,
  filtered,
  fixed,
  is,
  matches,
  minus,
  negate,
  not,
  ofType,
  times,
  union,
} from '../../resolve/shorthand.ts';
import { setModifier } from './circumstances.ts';
import { distinct, holds, holdsKind, isSame, says, saysKind, saysNoun } from '../../resolve/search.ts';
import { eventsOfVerb, isDefined, wordIn } from '../../resolve/defined-words.ts';
import { counterStat } from '../../../runtime/abilities/index.ts';
import { countsEachApart, setAgent, setSubject } from './subjects.ts';

export interface Work {
  b: Binder;
  purpose: Purpose;
  /** The event's name. A pattern for history has none, and so nothing can refer to its parts. */
  name: string | null;
  pattern: EventPattern;
  result: Patterns;
  /** In "can't play more than one spell each turn", how many are allowed. */
  beyond?: number;
  /** The subject, if it is a thing and the event's own subject. */
  doer?: T.Phrase;
  /** The player who does it. */ agent?: T.Phrase;
}

export const add = (filters: Filter[] | undefined, more: Filter[]): Filter[] => [...(filters ?? []), ...more];
export const placeFilters = (places: Selector): Filter[] =>
  places.kind === 'locations' ? places.filters : [is(places)];

export function introduce(
  work: Work,
  node: T.Node,
  role: EventRole,
  sorts: Sort[],
  more: { plural?: boolean; side?: 'friendly' | 'enemy'; weak?: true; each?: true } = {},
): void {
  const { b, name } = work;
  if (!name) return;
  const { plural = false, side, weak, each } = more;
  // What has died is no longer there to be buffed or stunned.
  const zones: Zone[] =
    role === 'subject' && work.purpose === 'trigger' && work.pattern.event === 'kill' ? ['trash'] : [];
  mention(
    b,
    node,
    { selector: { kind: 'event', name, role }, sorts, plural, zones, ...(side && { side }) },
    { offBoard: false, ...(weak && { weak }), ...(each && { each }) },
  );
}

/** "A [Deathknell] ability" can be activated, or trigger, only if the keyword has an ability of that kind. */
function asAbility(b: Binder, deed: T.Deed, pattern: EventPattern, kind: 'activated' | 'triggered'): void {
  const meanings = (pattern.subject ?? []).flatMap((one) =>
    one.kind === 'keyword' ? (b.vocabulary.keywords.get(one.name) ?? []) : [],
  );
  const other = meanings.find(
    ({ abilities }) => abilities.length > 0 && !holdsKind(abilities, kind, 'keyword'),
  );
  if (other)
    refuse(
      b,
      deed,
      'trigger-never-fires',
      `[${other.name}] is no ${kind} ability, so this would never happen`,
      {
        label:
          kind === 'activated'
            ? `write "When a friendly [${other.name}] ability triggers"`
            : `write "When you use a [${other.name}] ability"`,
      },
    );
  if (
    kind === 'triggered' &&
    !holds(
      pattern.subject,
      (part) => part.kind === 'keyword' || (part.kind === 'side' && part.side === 'enemy'),
    )
  )
    unsupported(
      b,
      deed,
      'would be set off by its own triggering: name a keyword, as in "a [Deathknell] ability"',
    );
  const afar = meanings.find(({ abilities }) =>
    holds(abilities, (part) => part.kind === 'activated' && part.zone !== undefined),
  );
  if (afar && holdsKind(pattern.subject, 'self'))
    refuse(
      b,
      deed,
      'trigger-never-fires',
      `[${afar.name}] is used from off the board, where this trigger does not work`,
      { label: 'wait for its cost, as in "When you discard me"' },
    );
  pattern.subject = add(pattern.subject, [ofType(kind)]);
}

const isOfTheTurn = (node: T.AnyNode): boolean =>
  node.kind === 'eachTurn' ||
  node.kind === 'perTurn' ||
  node.kind === 'turn' ||
  (node.kind === 'time' && !node.time.phase);

/** By the time of the event a thing has changed sides, so "an enemy unit" is about who had it. */
function asChangeOfControl({ b, pattern, name }: Work, verb: T.Verb): void {
  const sides = pattern.subject?.filter(({ kind }) => kind === 'side') ?? [];
  const previous = verb === 'loseControl' ? [...(pattern.by ?? []), ...sides] : sides;
  pattern.subject = pattern.subject?.filter((one) => !sides.includes(one)) ?? [ofType('battlefield')];
  if (previous.length > 0 || (verb === 'loseControl' && pattern.by)) pattern.previousController = previous;
  if (verb === 'loseControl') {
    delete pattern.by;
    const loser =
      name && b.mentions.find(({ selector }) => isSame(selector, { kind: 'event', name, role: 'player' }));
    if (loser) loser.selector = { kind: 'event', name, role: 'previousController' };
  }
  delete pattern.grouped;
}

/** Damage that is about to be dealt is not marked yet. */
function setLethal({ b, pattern, name, purpose }: Work, deed: T.Deed): void {
  if (!name || (purpose !== 'trigger' && purpose !== 'replace'))
    return unsupported(b, deed, 'can be called lethal only after "when" or "would"');
  const stat = (word: Stat): Amount => ({
    kind: 'stat',
    stat: word,
    of: { kind: 'event', name, role: 'subject' },
    over: 'one',
  });
  const marked: Amount =
    purpose === 'trigger'
      ? stat('damage')
      : { kind: 'sum', of: [stat('damage'), { kind: 'eventAmount', name }] };
  pattern.while = both(pattern.while, compare(marked, '>=', stat('might')));
  return undefined;
}

/** One event may bring several points, of which one is the second. */
function setTotal({ b, pattern, name, purpose }: Work, deed: T.Deed, total: number): void {
  if (!name || purpose !== 'trigger') return unsupported(b, deed, 'can be counted only in a trigger');
  const word = deed.modifiers.find((one) => one.kind === 'eachTurn');
  if (!word) unsupported(b, deed, 'does not say when the count starts afresh: add "in a turn"');
  const all: Amount = {
    kind: 'history',
    of: [{ event: pattern.event, by: [is({ kind: 'event', name, role: 'player' })] }],
    measure: 'amount',
  };
  pattern.grouped = true;
  pattern.while = both(
    pattern.while,
    compare(all, '>=', fixed(total)),
    compare(minus(all, { kind: 'eventAmount', name }), '<', fixed(total)),
  );
  return undefined;
}

function deedPattern(
  work: Work,
  happening: T.Happening & { kind: 'deed' },
  deed: T.Deed,
  verb: T.Verb,
): void {
  const { b, pattern, purpose } = work;
  const { role, sorts, action } = eventsOfVerb(b, verb);
  const { subject } = happening;
  const byPlayer = isPlayerPhrase(b, subject);
  if (happening.nth) pattern.nth = happening.nth;
  if (verb === 'becomeMighty') pattern.reaches = 5;
  if (verb === 'stopBeingMighty') pattern.falls = 5;
  if (verb === 'weaken' || verb === 'strengthen')
    pattern.amount = { compare: verb === 'weaken' ? '<' : '>', value: 0 };
  if (deed.combat) pattern.combat = true;
  if (deed.bound?.amount.kind === 'number')
    pattern.amount = { compare: deed.bound.compare, value: deed.bound.amount.value };
  else if (deed.bound) unsupported(b, deed.bound, 'must be a plain number here');

  if (verb === 'strengthen' && deed.bound?.compare.startsWith('<'))
    unsupported(b, deed.bound, 'can only be a least amount: write "or more"');
  if (isDefined(verb)) pattern.word = wordIn(verb);
  const undergoes =
    deed.passive || role === 'subject' || (!deed.object && !byPlayer && role !== 'transitive');
  if (undergoes && (byPlayer || role === 'player')) {
    refuse(
      b,
      subject,
      'wrong-type',
      byPlayer
        ? `a player cannot be ${action}`
        : `only a player can do this, and "${wordsOf(b, subject)}" is not one`,
    );
  }
  if (verb === 'equip') {
    // 818.2: the event is the Equipment's attaching, and the unit is what it is attached to.
    pattern.other = asFilters(b, subject, { sorts, action }).filters;
    if (subject.kind === 'described') introduce(work, subject, 'other', ['unit']);
  } else if (undergoes) setSubject(work, (work.doer = subject), sorts, action, true);
  else setAgent(work, subject);
  // "My buff" is the buff on me.
  const object =
    verb === 'spend' &&
    deed.object?.kind === 'described' &&
    deed.object.possessor &&
    !isPlayerPhrase(b, deed.object.possessor)
      ? deed.object.possessor
      : deed.object;
  if (object) setSubject(work, object, sorts, action, false);
  else if (!undergoes && verb !== 'deal' && (role === 'transitive' || verb === 'move')) {
    if (!byPlayer) unsupported(b, deed, 'needs an object');
    if (purpose === 'trigger' && verb !== 'draw') pattern.grouped = true;
  }
  if (
    verb === 'goToTrash' &&
    !deed.modifiers.some((one) => one.kind === 'place' && one.preposition === 'to')
  ) {
    unsupported(b, deed, 'does not say where: write "go to your trash"');
  }
  // 355.9.a.1: "a unit" is one on the board, and not a card that leaves a trash or a deck.
  const leaver = deed.object ?? subject;
  const isZoned = deed.modifiers.some((one) => one.kind === 'place' && one.preposition === 'from');
  if (
    (verb === 'return' || verb === 'banish') &&
    leaver.kind === 'described' &&
    !isDefinite(leaver) &&
    !pattern.fromZones &&
    !isZoned &&
    headOf(b, leaver.qualifiers)?.usual.join() === 'board'
  )
    pattern.fromZones = ['board'];
  if (deed.total) setTotal(work, deed, deed.total);
  if (deed.lethal) setLethal(work, deed);
  if (deed.isLast)
    pattern.subject = add(pattern.subject, [
      { kind: 'stat', stat: counterStat(pattern.word ?? ''), compare: '=', amount: fixed(0) },
    ]);
  if (deed.isLast && (role === 'player' || purpose !== 'trigger'))
    unsupported(b, deed, 'can say "last" only in a trigger, of a card\'s counters');
  if (verb === 'use' || verb === 'trigger')
    asAbility(b, deed, pattern, verb === 'use' ? 'activated' : 'triggered');
  if (verb === 'trigger' && purpose !== 'trigger' && purpose !== 'history')
    unsupported(b, deed, 'cannot be replaced or forbidden: write "... don\'t trigger"');
  if (verb === 'spend' && !saysNoun(deed.object ?? subject, 'buff'))
    unsupported(b, deed, 'can be said only of buffs and XP');
  if (verb === 'spend' && pattern.subject)
    pattern.subject = pattern.subject.filter(
      (filter) => filter.kind !== 'status' || filter.status !== 'buffed',
    );
  for (const modifier of deed.modifiers) {
    // In "banished or returned to hand", the zone goes with the last verb alone.
    const toZone =
      modifier.kind === 'place' &&
      modifier.preposition === 'to' &&
      modifier.place.kind === 'zone' &&
      modifier.place.zone !== 'base';
    if (!toZone || verb === deed.verbs.at(-1)) setModifier(work, modifier, deed);
  }
  if (pattern.event === 'control') asChangeOfControl(work, verb);
  if (
    purpose === 'trigger'
      ? overlap([pattern.event], ['move', 'play'])
      : purpose === 'history' && pattern.event === 'move'
  )
    asFound(pattern);
  if (pattern.event === 'combatEnd') asEnded(pattern);
  if (pattern.nth && countsEachApart(happening, deed, pattern)) pattern.apart = true;
  if (pattern.nth && !pattern.by && says(happening, (node) => node.kind === 'one' && node.apart === true))
    pattern.apart = 'controller';
  if (pattern.nth && purpose === 'replace' && (pattern.apart || isEach(subject)))
    unsupported(b, subject, 'cannot be counted one by one in a replacement: write "a"');
  if (pattern.nth && purpose !== 'history' && !happening.eachTurn && !says(b.tree, isOfTheTurn))
    refuse(b, happening, 'missing-duration', 'this does not say when the count starts afresh', {
      label: 'add "each turn", or write "When ..." and end with "This triggers only once."',
    });
  // What is discarded or burned was not played.
  const isLeaving = overlap([pattern.event], ['toTrash', 'banish', 'recycle', 'returnToHand']);
  if (isLeaving && saysKind(leaver, 'playedBy')) pattern.fromZones ??= ['chain', 'board'];
  if (work.beyond !== undefined) {
    const by = [is({ kind: 'event', name: 'forbidden', role: 'player' })];
    const earlier: EventPattern = {
      ...pattern,
      event: pattern.event === 'play' ? 'finalize' : pattern.event,
      by,
    };
    const enough = compare({ kind: 'history', of: [earlier], measure: 'times' }, '>=', fixed(work.beyond));
    // Units that move together are checked together, so only one-at-a-time actions can be counted off.
    if (!['play', 'hide', 'draw'].includes(pattern.event))
      unsupported(b, deed, 'cannot be limited to a number: only playing, hiding and drawing can');
    pattern.while = both(pattern.while, enough) ?? enough;
  }
  if (pattern.event === 'play' && purpose === 'history') pattern.event = 'finalize'; // 420.4.b

  if (
    !pattern.at &&
    overlap([pattern.event], ['conquer', 'hold', 'attack', 'defend', 'winCombat', 'loseCombat', 'hide'])
  )
    introduce(work, deed, 'at', ['battlefield']);
  if (pattern.event === 'move' && !pattern.at && pattern.from && purpose === 'trigger')
    introduce(work, deed, 'at', PLACE_SORTS, { weak: true });
  if (verb === 'deal' && !deed.passive && subject.kind === 'described' && purpose === 'trigger') {
    const [source, victim] = (['source', 'subject'] as const).map((part) =>
      b.mentions.find(
        ({ selector }) => selector.kind === 'event' && selector.name === work.name && selector.role === part,
      ),
    );
    if (source?.sorts.includes('unit') && victim) Object.assign(victim, { struck: 'any' });
  }
  // A spell is at no location, but it was hidden at one.
  const wasHidden = pattern.event === 'play' && pattern.fromZones?.join() === 'facedown';
  if (wasHidden && !pattern.at && !pattern.from && deed.object?.kind === 'described')
    introduce(work, deed, 'from', ['battlefield'], { weak: true });
  if (
    work.name &&
    overlap(
      [pattern.event],
      [
        'deal',
        'gainXp',
        'spendXp',
        'gainPoints',
        'giveMight',
        'addCounters',
        'removeCounters',
        'spendCounters',
        'verb',
        'predict',
        'roll',
      ],
    )
  )
    b.lastAmount = { kind: 'eventAmount', name: work.name };
  if (verb === 'weaken' && b.lastAmount && work.name) b.lastAmount = times(b.lastAmount, fixed(-1));
  if (work.name && pattern.grouped && pattern.subject)
    b.lastAmount = { kind: 'count', of: { kind: 'event', name: work.name, role: 'subject' } };
}

/** "When you play me or another Dragon" is two patterns, so that the card's own trigger can be told apart. */
function alternatives(phrase: T.Phrase | undefined): (T.Phrase | undefined)[] {
  return phrase?.kind === 'or' && phrase.of.some(({ kind }) => kind === 'self') ? phrase.of : [phrase];
}

const isTogether = (phrase: T.Phrase | undefined): boolean =>
  phrase?.kind === 'and' &&
  phrase.of.some((one) => one.kind !== 'described' || one.determiner.kind === 'one');

export function bindPatterns(
  b: Binder,
  happening: T.Happening,
  purpose: Purpose,
  name: string | null = null,
): Patterns {
  const result: Patterns = { patterns: [] };
  const start = (event: EventPattern['event']): Work => {
    const pattern: EventPattern = { event };
    result.patterns.push(pattern);
    return { b, purpose, name, pattern, result };
  };
  if (happening.kind === 'deed') {
    const joined = [happening.subject, ...happening.deeds.map(({ object }) => object)].find(isTogether);
    if (joined && (purpose === 'trigger' || purpose === 'replace'))
      unsupported(
        b,
        joined,
        'would have to happen to both at once: write "or", or "with" for units that attack together',
      );
    const before = b.mentions;
    const found = new Array<Mention>();
    for (const deed of happening.deeds) {
      for (const verb of deed.verbs) {
        for (const event of eventsOfVerb(b, verb).events) {
          for (const subject of alternatives(happening.subject)) {
            for (const object of alternatives(deed.object)) {
              b.mentions = [...before];
              deedPattern(
                start(event),
                { ...happening, subject: subject ?? happening.subject },
                object ? { ...deed, object } : deed,
                verb,
              );
              found.push(...b.mentions.slice(before.length));
            }
          }
        }
      }
    }
    const named = distinct(found, ({ selector }) => selector);
    b.mentions =
      purpose === 'history'
        ? before
        : [...before, ...(name ? withPlaceLeft(b, named, result.patterns, name) : named)];
  } else if (happening.kind === 'time') {
    const work = start('phase');
    const { time } = happening;
    const { of } = bindTime(b, time);
    const first = firstTurn(time);
    Object.assign(
      work.pattern,
      { phase: time.phase ?? 'beginning' },
      of && { by: of.kind === 'players' ? of.filters : [is(of)] },
      first && { while: first },
    );
    if (time.whose?.kind !== 'you' && time.which !== 'this')
      introduce(work, time.whose ?? time, 'player', ['player'], time.whose ? {} : { weak: true });
  } else if (happening.kind === 'reaches') {
    const work = start('mightChange');
    if (happening.isFall) work.pattern.falls = happening.value + 1;
    else work.pattern.reaches = happening.value;
    setSubject(work, happening.of, ['unit'], 'asked for its Might', true);
  } else if (happening.kind === 'tie') {
    const work = start('tie');
    if (happening.attacker)
      work.pattern.by = [is(asSet(b, happening.attacker, { sorts: ['player'] }).selector)];
    introduce(work, happening, 'at', ['battlefield']);
  } else {
    const work = start(
      happening.kind === 'combatEnds'
        ? 'combatEnd'
        : happening.what === 'combat'
          ? 'combatStart'
          : 'showdownStart',
    );
    if (happening.kind === 'combatEnds' && happening.of)
      setSubject(work, happening.of, ['unit'], 'in a combat', true);
    else if (happening.kind === 'combatEnds') work.pattern.grouped = true;
    if (happening.kind === 'combatEnds' && happening.side) work.pattern.side = happening.side;
    if (happening.at) work.pattern.at = placeFilters(bindPlaces(b, happening.at));
    introduce(work, happening, 'at', ['battlefield']);
  }
  return result;
}

/** 468.7.a: once a combat has ended no unit attacks or defends, so that is about the part that it had. */
function asEnded(pattern: EventPattern): void {
  for (const side of ['attacking', 'defending'] as const) {
    const others = pattern.subject?.filter((one) => one.kind !== 'status' || one.status !== side);
    if (others?.length !== pattern.subject?.length) Object.assign(pattern, { side, subject: others });
  }
}

const OCCUPANCIES: Occupancy[] = ['open', 'empty', 'occupied'];

/** What arrives occupies a battlefield, so "to an open battlefield" is about how it stood before. */
function asFound(pattern: EventPattern): void {
  for (const status of ['open', 'occupied'] as const) {
    const said: Filter = { kind: 'status', status };
    const word = pattern.at?.find((one) => isSame(one, said) || isSame(one, not(said)));
    if (!word) continue;
    pattern.at = pattern.at?.filter((one) => one !== word);
    pattern.found = (pattern.found ?? OCCUPANCIES).filter(
      (way) => (way === status) === (word.kind !== 'not'),
    );
  }
}

/** What leaves a battlefield moves from it or dies at it, and "there" is that battlefield either way. */
function withPlaceLeft(b: Binder, mentions: Mention[], patterns: EventPattern[], name: string): Mention[] {
  const part = (role: EventRole): Selector => ({ kind: 'event', name, role });
  const origin = mentions.find(({ selector }) => isSame(selector, part('from')));
  if (!origin || !patterns.some(({ event, at }) => event === 'leave' && at)) return mentions;
  const stayed: Filter = {
    kind: 'where',
    name: newName(b, 'place'),
    condition: negate(matches(part('from'), [])),
  };
  return mentions.flatMap((one) =>
    one === origin
      ? { ...one, selector: union([part('from'), filtered(part('at'), [stayed])]) }
      : isSame(one.selector, part('at'))
        ? []
        : one,
  );
}
