/** A noun with its adjectives and qualifiers becomes filters, and the zones in which to look. */
import type * as T from '../../grammar/text/index.ts';
import type { Filter, GroupRule, Selector, Status, Zone } from '../../runtime/abilities/index.ts';
import type { Binder, Meaning, Sort } from './binder.ts';
import type { Need } from './referents.ts';
import { OBJECT_SORTS, PLACE_SORTS, newName, refuse, unsupported, wordsOf } from './binder.ts';
import { headOf, isAlready } from './nouns.ts';
import { filtersOf } from './qualifiers.ts';
import { mention } from './referents.ts';
import { YOU, bound, having, matches, ofType } from './shorthand.ts';
import { isSame, readsName, says, saysAdjective, saysKind } from './search.ts';

export interface Description {
  filters: Filter[];
  sorts: Sort[];
  /** The zones that its words name. */
  zones: Zone[];
  /** Where such things are when no zone is named (355.9.a). Empty for "a card". */
  usual: Zone[];
  plural: boolean;
  /** Whether its words put it in a zone off the board. */
  offBoard: boolean;
  side?: 'friendly' | 'enemy';
  /** Its nouns are a list, and one of them is a type that has no Might. */
  isMixed: boolean;
  /** The tags and tokens that it names. */
  names: string[];
  group: GroupRule[];
  /** It is drawn from these and not from a zone. */
  among?: Meaning & { group?: { picks: string[]; revealed: boolean } };
  extreme?: { stat: T.StatWord; end: 'highest' | 'lowest' };
  /** In "the highest Might among all units", they are all compared, and not only those that it describes. */
  amongAll?: true;
  /** Of the cards that were shown, it is only those that have not been taken from here. */
  stillIn?: Zone[];
  /** It names a place that the thing is not at: 811.1.d.2 does not hold it to a battlefield. */
  elsewhere?: true;
}

export interface Reading {
  /** Binds "at a battlefield" in some other way than as a plain restriction. Gives nothing to leave it plain. */
  onPlace?: (qualifier: T.Qualifier & { kind: 'place' }, into: Description) => Filter[] | undefined;
  /** Chooses the unit in "all Equipment attached to a unit". Without it, that is any unit. */
  onOne?: (thing: T.Phrase, need: Need) => Selector;
  /** A zone means the one that the card is played from. */
  played?: boolean;
  /** It describes the subject of an event, which may go from one place to another. */
  ofEvent?: true;
  /** It describes what has been played this turn. */
  isPlayed?: boolean;
  /** The event has happened by the time that this is asked. */
  settled?: true;
  /** It is what the controller is said to have, as in "if you control another Mech". */
  yours?: true;
  /** Several are picked, so "the same" ties them to each other. */
  several?: boolean;
  /** Whose friends and enemies are meant. */
  viewpoint?: Selector;
  /** The name that the choice will be bound to. */
  name?: string;
}

export const isPlaces = (sorts: Sort[]): boolean => sorts.every((sort) => PLACE_SORTS.includes(sort));

const ENEMY: Filter = { kind: 'side', side: 'enemy', to: YOU };
const status = (word: Status): Filter => ({ kind: 'status', status: word });

const OPPOSED: [Filter, Filter][] = [
  [ENEMY, { kind: 'side', side: 'friendly', to: YOU }],
  [ENEMY, having('controller', YOU)],
  [having('controller', YOU), having('controller', { kind: 'players', filters: [ENEMY] })],
  [status('ready'), status('exhausted')],
  [status('attacking'), status('defending')],
  [status('open'), status('occupied')],
];

/** Refuses a description that nothing could ever fit. */
export function checkPossible(b: Binder, node: T.Node, { filters, sorts }: Description): void {
  if (filters.length < 2) return;
  const has = (wanted: Filter): boolean => filters.some((filter) => isSame(filter, wanted));
  const denied = filters.some(
    (filter) => filter.kind === 'not' && filters.some((other) => isSame(other, filter.filter)),
  );
  if (denied || (!sorts.includes('player') && OPPOSED.some(([one, other]) => has(one) && has(other)))) {
    refuse(
      b,
      node,
      'impossible-filter',
      `nothing can be "${wordsOf(b, node)}": its parts rule each other out`,
    );
  }
}

function sideOf(qualifiers: T.Qualifier[]): Description['side'] {
  for (const one of qualifiers) {
    if (one.kind === 'adjective' && (one.adjective === 'friendly' || one.adjective === 'enemy'))
      return one.adjective;
    if (one.kind === 'controlledBy' && one.by.kind === 'you') return 'friendly';
  }
  return undefined;
}

/** In "units you play from your trash", the zone is where they were and not where they are. */
const asOrigin = (one: T.Qualifier, before: T.Qualifier | undefined): T.Qualifier =>
  before?.kind === 'playedBy' && one.kind === 'place' && one.preposition === 'from'
    ? { ...one, kind: 'playedFrom' }
    : one;

function namesAnother(qualifier: T.Qualifier): boolean {
  if (qualifier.kind === 'place')
    return says(qualifier, (node) => node.kind === 'where' && saysAdjective(node, 'other'));
  return ['shares', 'sameName', 'stat'].includes(qualifier.kind) && saysAdjective(qualifier, 'other');
}

/** In "a unit that shares a tag with another unit", it is other than the one being described. */
function besideItself(b: Binder, qualifier: T.Qualifier, into: Description, reading: Reading): Filter[] {
  const name = newName(b, 'each');
  const { mentions } = b;
  b.mentions = [...mentions];
  mention(
    b,
    qualifier,
    { selector: bound(name), sorts: into.sorts, plural: false, zones: [], side: into.side },
    { marks: into.names },
  );
  const filters = filtersOf(b, qualifier, into, { ...reading, onPlace: undefined });
  b.mentions = mentions;
  return [{ kind: 'where', name, condition: matches(bound(name), filters) }];
}

/** `of` gives the sorts for qualifiers that have no noun of their own, as in "if it is stunned". */
export function describe(
  b: Binder,
  qualifiers: T.Qualifier[],
  reading: Reading = {},
  of?: Sort[],
): Description {
  const head = headOf(b, qualifiers);
  const side = sideOf(qualifiers);
  const into: Description = {
    filters: [],
    zones: [],
    names: qualifiers.flatMap((one) => (one.kind === 'name' ? [one.name.name] : [])),
    group: [],
    isMixed: qualifiers.some(
      (one) =>
        one.kind === 'any' &&
        one.options
          .flat()
          .some((word) => word.kind === 'noun' && (word.noun === 'gear' || word.noun === 'spell')),
    ),
    sorts: of ?? OBJECT_SORTS,
    usual: [],
    plural: false,
    offBoard: qualifiers.some(
      (one) =>
        one.kind === 'among' ||
        (one.kind === 'place' &&
          one.place.kind === 'or' &&
          one.place.of.every(({ kind }) => kind === 'zone')) ||
        (one.kind === 'place' &&
          one.place.kind === 'zone' &&
          one.place.zone !== 'base' &&
          one.place.zone !== 'board'),
    ),
    ...head,
    ...(side && { side }),
  };
  const stale = head && !of && b.done.length > 0 && qualifiers.find((one) => isAlready([one]));
  if (stale)
    unsupported(b, stale, 'would be asked after the instructions before it: put this sentence first');
  const [, second] = qualifiers.filter(({ kind }) => kind === 'place');
  const at = qualifiers.find(
    (one) => one.kind === 'place' && one.preposition === 'at' && one.place.kind !== 'zone',
  );
  const isPlayed = reading.played === true || qualifiers.some(({ kind }) => kind === 'playedFrom');
  if (
    at &&
    isPlayed &&
    into.sorts.includes('spell') &&
    into.sorts.includes('unit') &&
    (saysAdjective(b.tree, 'facedown') ||
      says(b.tree, (node) => node.kind === 'zone' && node.zone === 'facedown'))
  )
    unsupported(b, at, 'would leave out spells, which are at no location: name units or gear');
  if (second && !reading.played && !reading.ofEvent)
    refuse(b, second, 'impossible-filter', 'nothing is in two places at once');
  into.filters = qualifiers.flatMap((qualifier, index) =>
    (head && !of && namesAnother(qualifier) ? besideItself : filtersOf)(
      b,
      reading.played || reading.ofEvent ? qualifier : asOrigin(qualifier, qualifiers[index - 1]),
      into,
      reading,
    ),
  );
  const isTagOnly = (): boolean => !saysKind(qualifiers, 'noun', 'parameter');
  // Legends and signature spells carry tags too, but on the board "a Poro" is a permanent.
  if (head && into.sorts.length > 1 && !of && !into.offBoard && isTagOnly())
    into.filters.push(ofType('permanent'));
  if (!into.sorts.includes('unit') && readsName(into.filters, 'candidate')) {
    into.filters = [
      { kind: 'where', name: 'candidate', condition: matches(bound('candidate'), into.filters) },
    ];
  }
  return into;
}
