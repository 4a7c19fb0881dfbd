/** Locations and zones. */
import type * as T from '../../../grammar/text/tree.ts';
import type { EventPattern, Filter, Selector, Zone } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import { ZONES } from '../../../runtime/abilities/index.ts';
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
import { asSet } from './selectors.ts';
import {
  anyOf,
  BASES,
  bound,
  filtered,
  having,
  HERE,
  is,
  matches,
  not,
  ofType,
  related,
  SELF,
  union,
  YOU,
} from '../../resolve/shorthand.ts';
import { holds, holdsKind, holdsPart } from '../../resolve/search.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { isPlaces } from '../../resolve/described.ts';
import { isDefinite } from '../../resolve/nouns.ts';

/** Some locations, or else some zones with filters for whose they are. */
export interface Area {
  places: Selector | null;
  zones: Zone[];
  filters: Filter[];
}

const places = (selector: Selector): Area => ({ places: selector, zones: [], filters: [] });
const place = (selector: Selector, sorts: Meaning['sorts']): Meaning => ({
  selector,
  sorts,
  plural: false,
  zones: [],
});

export function placeSorts(selector: Selector | Filter[]): Meaning['sorts'] {
  if (holdsPart(selector, ofType('battlefield'))) return ['battlefield'];
  const isBase = holds(
    selector,
    (part) =>
      (part.kind === 'type' && part.type === 'base') || (part.kind === 'related' && part.relation === 'base'),
  );
  return isBase && !holdsKind(selector, 'not') ? ['base'] : PLACE_SORTS;
}

/** Whether a place is found from something named before: "there", "its location", "that unit's battlefield". */
export const pointsAtThing = (phrase: T.Phrase): boolean =>
  phrase.kind === 'there' ||
  (phrase.kind === 'possessed' && phrase.by.kind !== 'self' && isDefinite(phrase.by));

/** The name of the innermost event of a kind that the ability waits for. */
export function currentEvent(b: Binder, node: T.Node, type: EventPattern['event']): string {
  const found = b.events.findLast(
    ({ patterns }) => patterns.length === 0 || patterns.some((pattern) => pattern.event === type),
  );
  return (
    found?.name ??
    refuse(
      b,
      node,
      'nothing-to-refer-to',
      `"${wordsOf(b, node)}" belongs in an ability that triggers on a ${type}`,
    )
  );
}

/** 359.3.f.2: "here" is wherever the speaker is when the instruction is carried out. */
export function here(b: Binder, node: T.Node): Meaning {
  if (!overlap(b.speaker, ['unit', 'gear', 'battlefield'])) {
    refuse(
      b,
      node,
      'nothing-to-refer-to',
      `a ${b.speaker.join(' ')} is at no location, so "here" is nowhere`,
      {
        label: 'choose a battlefield and write "there"',
        rule: RULE.locations,
      },
    );
  }
  const { start } = spanOf(b, node);
  b.references.push({
    span: spanOf(b, node),
    referents: b.mentions
      .filter((one) => one.speaker && one.span.start < start)
      .slice(0, 1)
      .map((one) => one.span),
  });
  // 323.6: a gear played from facedown is recalled before its play effect chooses, so "here" is where it was played.
  const [played] = b.events;
  const hidden =
    played?.patterns.length === 1 &&
    played.patterns[0]?.event === 'play' &&
    played.patterns[0].fromZones?.includes('facedown');
  if (played && hidden && !b.speaker.includes('unit') && b.speaker.includes('gear'))
    return place({ kind: 'event', name: played.name, role: 'at' }, ['battlefield']);
  return place(HERE, b.speaker.includes('battlefield') ? ['battlefield'] : PLACE_SORTS);
}

/** 359.3.f.3.b: in a delayed ability it is the battlefield of the trigger that made it; otherwise where the speaker is. */
export function thisBattlefield(b: Binder, node: T.Node): Meaning {
  if (b.speaker.includes('battlefield')) return place(SELF, ['battlefield']);
  const [outer] = b.events;
  if (
    outer &&
    b.events.length > 1 &&
    outer.patterns.every(({ event }) => event === 'hold' || event === 'conquer')
  ) {
    return place({ kind: 'event', name: outer.name, role: 'at' }, ['battlefield']);
  }
  return place(filtered(here(b, node).selector, [ofType('battlefield')]), ['battlefield']);
}

/** "Its base", "their base" and plain "base" are each unit's own. A player's is that one base. */
export function baseOf(b: Binder, owner: T.Phrase | undefined): Meaning {
  const ownedByThing = owner?.kind === 'it' || owner?.kind === 'self' || owner?.kind === 'possessed';
  if (!owner || ownedByThing || (owner.kind === 'you' && b.writing.isYours)) return place(BASES, ['base']);
  if (owner.kind === 'they' && !b.mentions.some((one) => one.sorts.includes('player')))
    return place(BASES, ['base']);
  const meaning = asSet(b, owner, { sorts: ['player', ...OBJECT_SORTS] });
  return place(meaning.sorts.includes('player') ? related('base', meaning.selector) : BASES, ['base']);
}

/** The players whose zone is meant. Nothing, when it is any or each card's own. */
export function zoneOwner(b: Binder, zone: T.Phrase & { kind: 'zone' }): Selector | undefined {
  if (zone.owner?.kind === 'you' && b.writing.isYours) return b.writing.actor ?? YOU;
  if (zone.owner) return asSet(b, zone.owner, { sorts: ['player'] }).selector;
  const personal = zone.zone === 'hand' || zone.zone === 'deck' || zone.zone === 'runeDeck';
  return personal && (zone.article ?? 'the') === 'the' ? (b.writing.actor ?? YOU) : undefined;
}

export function bindArea(b: Binder, phrase: T.Phrase): Area {
  if (phrase.kind === 'zone' && phrase.zone !== 'base') {
    const owner = zoneOwner(b, phrase);
    return { places: null, zones: [phrase.zone], filters: owner ? [having('owner', owner)] : [] };
  }
  const last = b.mentions.findLast(({ speaker, sorts }) => !speaker && !sorts.includes('player'));
  // After "a unit in your trash", "there" is the trash.
  const zones = b.mentions.some(({ placed, sorts }) => isPlaces(sorts) || placed?.length)
    ? undefined
    : last
      ? last.offBoard && last.namedIn
      : b.selfZone && [b.selfZone];
  if (phrase.kind === 'there' && zones && zones.length === 1) return { places: null, zones, filters: [] };
  if (phrase.kind === 'anywhere') return places({ kind: 'locations', filters: [] });
  if (phrase.kind === 'except') {
    // Only the zone counts, whoever's it is.
    const { place: other } = phrase;
    const area = bindArea(
      b,
      other.kind === 'zone' &&
        other.zone !== 'base' &&
        (other.owner?.kind === 'they' || other.owner?.kind === 'possessed')
        ? { kind: 'zone', zone: other.zone }
        : other,
    );
    if (area.places) return places({ kind: 'locations', filters: [not(is(area.places))] });
    // A token is played from nowhere, and is put down as coming from the chain.
    return { places: null, zones: ZONES.filter((zone) => !area.zones.includes(zone)), filters: [] };
  }
  if (phrase.kind !== 'or') {
    const { selector, sorts } = asSet(b, phrase, { sorts: PLACE_SORTS });
    return overlap(sorts, PLACE_SORTS) ? places(selector) : unsupported(b, phrase, 'is not a place');
  }
  const areas = phrase.of.map((part) => bindArea(b, part));
  if (areas.every((area) => area.places)) return places(union(areas.flatMap((area) => area.places ?? [])));
  const options = areas.map((area): Filter[] =>
    area.places ? [having('location', area.places)] : [{ kind: 'zone', zones: area.zones }, ...area.filters],
  );
  return {
    places: null,
    zones: [...new Set(areas.flatMap((area): Zone[] => (area.places ? ['board'] : area.zones)))],
    filters: anyOf(options),
  };
}

export function bindPlaces(b: Binder, phrase: T.Phrase): Selector {
  return (
    bindArea(b, phrase).places ??
    unsupported(b, phrase, 'is not a location: a location is a base or a battlefield')
  );
}

/** "Their hand" and a bare "hand" are those of whoever plays the card, and so say no more than the zone. */
export function playedFrom(b: Binder, zone: T.Phrase): Filter[] {
  const isOwn = zone.kind === 'zone' && zone.owner?.kind === 'they';
  const { zones, filters } = bindArea(b, isOwn ? { ...zone, owner: undefined } : zone);
  const isOnePlayers =
    zone.kind === 'zone' && (zone.owner?.kind === 'you' || zone.owner?.kind === 'described');
  const name = isOwn && zones.includes('trash') && newName(b, 'each');
  // A card can be played from another's trash.
  const own: Filter[] = name
    ? [
        {
          kind: 'where',
          name,
          condition: matches(bound(name), [having('owner', related('controller', bound(name)))]),
        },
      ]
    : [];
  return [{ kind: 'playedFrom', zones }, ...(isOnePlayers ? filters : own)];
}
