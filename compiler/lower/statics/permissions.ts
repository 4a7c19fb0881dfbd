/** Statements of what may and may not be done, and of where a card may be played. */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Ability,
  EventPattern,
  Filter,
  PlayTerms,
  Selector,
  Static,
} from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { newId, newName, PLACE_SORTS, unsupported } from '../../resolve/context.ts';
import { bindCondition } from '../things/conditions.ts';
import { Modifiers } from '../things/modifiers.ts';
import { bindPatterns } from '../events/patterns.ts';
import { bindArea, bindPlaces } from '../things/places.ts';
import { mention } from '../../resolve/referents.ts';
import { aboutSelf, both, bound, filtered, is, negate, not, SELF } from '../../resolve/shorthand.ts';
import { saysKind } from '../../resolve/search.ts';
import { bindCost } from './costs.ts';
import { bindAmount, bindResources } from '../things/amounts.ts';
import { ZONES } from '../../../runtime/abilities/index.ts';

/** Patterns for what a subject can't do or must pay to do. A duration among the deeds' words is the statement's. */
export function deedPatterns(
  b: Binder,
  subject: T.Phrase,
  deeds: T.Deed[],
  found: { duration?: T.Duration },
): EventPattern[] {
  const { patterns, duration } = bindPatterns(b, { kind: 'deed', subject, deeds }, 'forbid', 'forbidden');
  if (duration) found.duration = duration;
  for (const pattern of patterns) {
    const unchecked = [
      'attack',
      'defend',
      'mightChange',
      'reduceMight',
      'show',
      'burnOut',
      'winCombat',
      'loseCombat',
      'win',
      'predict',
      'enter',
      'control',
      'combatEnd',
    ];
    const why =
      pattern.event === 'attack'
        ? ': a unit attacks by moving, so forbid the move'
        : pattern.event === 'win'
          ? ': forbid scoring'
          : '';
    if (unchecked.includes(pattern.event))
      unsupported(b, deeds[0], `is not something that can be forbidden${why}`);
    if ((pattern.event === 'conquer' || pattern.event === 'hold') && pattern.subject)
      unsupported(b, deeds[0], 'can be forbidden only to a player: it is the player who scores');
  }
  return patterns;
}

/** "Only" forbids everything else (054.2). */
export function onlyPatterns(
  b: Binder,
  subject: T.Phrase,
  deed: T.Deed,
  found: { duration?: T.Duration },
): EventPattern[] {
  // After a place, "while" says when the restriction holds; it is not a second thing that "only" allows.
  const placed = deed.modifiers.some(({ kind }) => kind === 'place');
  const limits = deed.modifiers.filter(
    (one) => one.kind === 'place' || (one.kind === 'if' && !(placed && one.lasting)),
  );
  if (limits.length === 0) unsupported(b, deed, 'does not say where or when');
  return limits.flatMap((limit) => {
    b.understood.add(limit);
    const [pattern] = deedPatterns(
      b,
      subject,
      [{ ...deed, modifiers: deed.modifiers.filter((other) => !limits.includes(other)) }],
      found,
    );
    if (!pattern) return [];
    if (limit.kind === 'if')
      return [{ ...pattern, while: both(pattern.while, negate(bindCondition(b, limit.condition))) }];
    if (limit.kind !== 'place') return [];
    const area = bindArea(b, limit.place);
    if (area.places)
      return [{ ...pattern, [limit.preposition === 'from' ? 'from' : 'at']: [not(is(area.places))] }];
    return [
      { ...pattern, subject: [...(pattern.subject ?? []), not({ kind: 'playedFrom', zones: area.zones })] },
    ];
  });
}

/** A condition after "can be played to a battlefield" is about that battlefield. */
function placesWhere(b: Binder, place: T.Phrase, modifiers: Modifiers): Selector {
  const places = bindPlaces(b, place);
  const test = modifiers.take('if', ({ condition }) => saysKind(condition, 'there', 'exists'));
  if (!test) return places;
  const name = newName(b, 'place');
  mention(b, place, { selector: bound(name), sorts: PLACE_SORTS, plural: false, zones: [] });
  return filtered(places, [{ kind: 'where', name, condition: bindCondition(b, test.condition) }]);
}

export function playPermissions(
  b: Binder,
  node: T.Node,
  of: Filter[],
  origin: T.Phrase | undefined,
  modifiers: Modifiers,
): Static[] {
  const place = modifiers.place('to', 'at');
  const from = origin ?? modifiers.place('from');
  const speed = modifiers.take('timing');
  const terms = termsOf(b, modifiers);
  const rules: Static[] = [];
  if (place)
    rules.push({
      kind: 'playTo',
      of,
      to: placesWhere(b, place, modifiers),
      ...(speed && { timing: speed.timing }),
    });
  else if (speed && (from ?? Object.keys(terms).length > 0))
    unsupported(b, speed, 'would hold however the card is played: give it a sentence of its own');
  else if (speed) {
    const ability: Ability = {
      id: newId(b, speed),
      kind: 'keyword',
      name: speed.timing === 'action' ? 'Action' : 'Reaction',
    };
    const cards: Selector = aboutSelf(of)
      ? SELF
      : { kind: 'all', zones: ZONES.filter((zone) => zone !== 'board'), filters: of };
    rules.push({ kind: 'modify', of: cards, changes: [{ kind: 'grant', ability }] });
  }
  if (from ?? Object.keys(terms).length > 0) {
    const area = from
      ? bindArea(b, from)
      : { places: null, zones: ['hand' as const, 'champion' as const], filters: [] };
    if (area.places ?? area.zones.some((zone) => zone === 'deck' || zone === 'board' || zone === 'runeDeck'))
      unsupported(b, from, 'is not a zone that a card can be allowed to be played from');
    rules.push({
      kind: 'playFrom',
      of: [...of, ...area.filters],
      permission: { zones: area.zones, ...terms },
    });
  }
  return rules.length
    ? rules
    : unsupported(b, node, 'allows nothing new: say from where, to where or for what');
}

/** In "play a unit from your hand here", "here" is where it is played to. */
export function splitDestination(what: T.Phrase): [T.Phrase, T.Phrase | undefined] {
  if (what.kind !== 'described') return [what, undefined];
  const isLocation = (one: T.Qualifier): boolean =>
    one.kind === 'place' &&
    one.preposition === 'at' &&
    (one.place.kind !== 'zone' || one.place.zone === 'base');
  const found = what.qualifiers.find(isLocation);
  return found?.kind === 'place'
    ? [{ ...what, qualifiers: what.qualifiers.filter((one) => one !== found) }, found.place]
    : [what, undefined];
}

export function termsOf(b: Binder, modifiers: Modifiers): PlayTerms {
  const ignore = modifiers.take('ignoring')?.cost;
  const instead = modifiers.take('for')?.cost;
  const besides = modifiers.take('paying')?.cost;
  const reducing = modifiers.take('reducing');
  const discount = reducing?.by;
  const per = reducing?.times ? bindAmount(b, reducing.times) : discount && modifiers.per();
  const enters = modifiers.take('enters')?.state;
  return {
    ...(ignore && { ignore }),
    ...(instead && { instead: bindCost(b, instead) }),
    ...(besides && { besides: bindCost(b, besides) }),
    ...(discount && { discount: { resources: bindResources(discount), ...(per && { times: per }) } }),
    ...(enters && { enters }),
  };
}
