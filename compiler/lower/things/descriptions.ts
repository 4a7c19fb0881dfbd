/** A noun with its adjectives and qualifiers becomes filters, and the zones in which to look. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Filter, Status, Zone } from '../../../runtime/abilities/index.ts';
import type { Binder, Sort } from '../../resolve/context.ts';
import { newName, OBJECT_SORTS, refuse, spanOf, unsupported, wordsOf } from '../../resolve/context.ts';
import { headOf, isAlready } from '../../resolve/nouns.ts';
import { filtersOf } from './qualifiers.ts';
import { mention } from '../../resolve/referents.ts';
import { YOU, bound, having, matches, ofType } from '../../resolve/shorthand.ts';
import { isSame, readsName, says, saysAdjective, saysKind } from '../../resolve/search.ts';
import type { Description, Reading } from '../../resolve/described.ts';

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

export const RESTING: Partial<Record<T.Verb, Zone>> = {
  die: 'trash',
  kill: 'trash',
  discard: 'trash',
  burn: 'trash',
  banish: 'banishment',
};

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

/** In "cards an opponent has in hand", the hand is that player's. */
function inHoldersZone(one: T.Qualifier, all: T.Qualifier[]): T.Qualifier {
  const isAnothers = all.some(
    (word) => (word.kind === 'controlledBy' || word.kind === 'ownedBy') && word.by.kind !== 'you',
  );
  return isAnothers &&
    one.kind === 'place' &&
    one.place.kind === 'zone' &&
    (one.place.owner?.kind ?? 'they') === 'they' &&
    one.place.zone !== 'base'
    ? { ...one, place: { ...one.place, owner: undefined, article: 'all' } }
    : one;
}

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
    stances: qualifiers.flatMap((one) =>
      one.kind === 'adjective' && (one.adjective === 'attacking' || one.adjective === 'defending')
        ? [one.adjective]
        : [],
    ),
    isAffected: qualifiers.some(({ kind }) => kind === 'affected'),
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
  // What died this turn is looked for where it went.
  const [fate] = qualifiers.flatMap((one) =>
    one.kind === 'happened' && !one.deed.object && saysKind(one.deed.modifiers, 'duration')
      ? one.deed.verbs
      : [],
  );
  const resting = fate && RESTING[fate];
  if (
    resting &&
    head &&
    !reading.ofEvent &&
    !reading.played &&
    !qualifiers.some(({ kind }) => kind === 'place' || kind === 'among')
  )
    Object.assign(into, { usual: [resting], offBoard: true });
  const stale = head && !of && b.done.length > 0 && qualifiers.find((one) => isAlready([one]));
  if (stale)
    unsupported(
      b,
      { span: { start: spanOf(b, qualifiers[0]).start, end: spanOf(b, stale).end } },
      'would be asked after the instructions before it: put this sentence first',
    );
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
      reading.played
        ? qualifier
        : asOrigin(reading.ofEvent ? qualifier : inHoldersZone(qualifier, qualifiers), qualifiers[index - 1]),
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
