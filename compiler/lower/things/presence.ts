/** Conditions on what there is, and how many. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Condition, Filter, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention } from '../../resolve/context.ts';
import { isLate, newName, overlap, unsupported } from '../../resolve/context.ts';
import { describe } from './descriptions.ts';
import { refuseSpread, spreadOf } from '../../resolve/spreads.ts';
import { mention, referToPlace } from '../../resolve/referents.ts';
import { asSet, describePhrase, setOf } from './selectors.ts';
import {
  YOU,
  bound,
  compare,
  count,
  filtered,
  fixed,
  having,
  matches,
  negate,
  not,
} from '../../resolve/shorthand.ts';
import { ANYTHING, boundOf } from './conditions.ts';
import { holdsKind, isSame, reads, saysKind } from '../../resolve/search.ts';
import { isPlaces } from '../../resolve/described.ts';
import { offerOne } from './choices.ts';
import { isDefinite } from '../../resolve/nouns.ts';

const ALONE: Filter = { kind: 'status', status: 'alone' };

const isSomeOnes = ({ article, owner }: T.Phrase & { kind: 'zone' }): boolean =>
  article === 'a' || article === 'any' || (owner?.kind === 'described' && owner.determiner.kind === 'one');

/** The players of whom "a trash" or "an opponent's hand" is one's. */
function ownersOfOneZone(b: Binder, { qualifiers }: T.Phrase & { kind: 'described' }): Selector | undefined {
  const zone = qualifiers.find((one) => one.kind === 'place')?.place;
  if (zone?.kind !== 'zone' || zone.zone === 'base' || !isSomeOnes(zone)) return undefined;
  return zone.owner ? asSet(b, zone.owner, { sorts: ['player'] }).selector : { kind: 'players', filters: [] };
}

const isOnBoard = ({ speaker, weak, plural, offBoard, sorts }: Mention): boolean =>
  !speaker && !weak && !plural && !offBoard && overlap(sorts, ['unit', 'gear', 'battlefield']);

/** In "your Golems have [Tank] while you control three of them", they are counted together, and not each by itself. */
function wholeOf(b: Binder, phrase: T.Phrase): Meaning {
  const meaning: Meaning & Partial<Mention> = asSet(b, phrase, ANYTHING);
  return meaning.each && meaning.unchosen
    ? { ...meaning, selector: meaning.unchosen, plural: true }
    : meaning;
}

/** Whether there are as many such things as a phrase says. */
export function thereAre(b: Binder, what: T.Phrase, extra: Filter[]): Condition {
  if (what.kind === 'and' && saysKind(what, 'same') && !b.mentions.some(isOnBoard))
    unsupported(b, what, 'cannot be compared with each other: write "a battlefield where you control" both');
  if (what.kind === 'and') return { kind: 'and', of: what.of.map((part) => thereAre(b, part, extra)) };
  if (what.kind === 'or') return { kind: 'or', of: what.of.map((part) => thereAre(b, part, extra)) };
  const implied = b.where ? [having('location', b.where)] : [];
  if (
    what.kind === 'described' &&
    (what.determiner.kind === 'all' || what.determiner.kind === 'each') &&
    isPlaces(describePhrase(b, what).sorts)
  ) {
    const all = setOf(b, what, describePhrase(b, what), {}).selector;
    return compare(count(filtered(all, extra)), '=', count(all));
  }
  if (
    (what.kind !== 'described' && what.kind !== 'part') ||
    isDefinite(what) ||
    what.determiner.kind === 'all'
  ) {
    // Whose a friendly unit is goes without asking.
    const [thing, last] = b.mentions.slice(-2);
    const isPlace =
      what.kind === 'it' &&
      extra.length > 0 &&
      thing?.side !== undefined &&
      last?.sorts.join() === 'battlefield' &&
      !last.weak;
    const { selector } = isPlace ? referToPlace(b, what, ['battlefield']) : asSet(b, what, ANYTHING);
    return matches(selector, [...extra, ...implied]);
  }
  const [comparison, amount] = boundOf(b, what, what.determiner);
  const variety = what.kind === 'described' ? what.qualifiers.find((one) => one.kind === 'alike') : undefined;
  // "Four gear with different names" are four names.
  if (
    what.kind === 'described' &&
    variety?.different &&
    comparison === '>=' &&
    !isSame(amount, fixed(1)) &&
    (variety.what === 'name' || variety.what === 'might' || variety.what === 'energy')
  ) {
    const all: T.Phrase = {
      ...what,
      determiner: { kind: 'all' },
      qualifiers: what.qualifiers.filter((one) => one !== variety),
    };
    return compare(
      {
        kind: 'valuesAmong',
        what: variety.what,
        of: filtered(asSet(b, all, {}).selector, [...extra, ...implied]),
      },
      comparison,
      amount,
    );
  }
  const spread = spreadOf(what);
  const everywhere =
    spread?.relation === 'location' &&
    what.kind === 'described' &&
    what.qualifiers.some((one) => one.kind === 'place' && one.place === spread.each);
  if (!everywhere) refuseSpread(b, spread);
  const any = comparison === '>=' && amount.kind === 'fixed' && amount.value === 1;
  const yours = extra.some((one) => isSame(one, having('controller', YOU)));
  const none = amount.kind === 'fixed' && amount.value === 0;
  const gathered: { at?: Selector } = {};
  const place = newName(b, 'place');
  // "Two units at a battlefield" are two at the same one.
  const onPlace = ({ place: where }: { place: T.Phrase }): Filter[] | undefined => {
    if (where.kind !== 'described') return undefined;
    if (where.determiner.kind === 'same' && b.mentions.some(isOnBoard)) return undefined;
    if (!everywhere && (any || none || !['one', 'same'].includes(where.determiner.kind))) return undefined;
    gathered.at = { kind: 'locations', filters: describe(b, where.qualifiers).filters };
    return [having('location', bound(place))];
  };
  const set =
    what.kind === 'part'
      ? wholeOf(b, what.of)
      : setOf(b, what, describePhrase(b, what, { onPlace, ...(yours && { yours }) }), {});
  const selector = filtered(set.selector, [...extra, ...(isPlaces(set.sorts) ? [] : implied)]);
  // So are three spells "in a trash".
  const owners = what.kind === 'described' && !any && !yours ? ownersOfOneZone(b, what) : undefined;
  if (owners) {
    const theirs = compare(count(filtered(selector, [having('owner', bound(place))])), comparison, amount);
    return matches(owners, [{ kind: 'where', name: place, condition: theirs }]);
  }
  // There is only one unit that is alone somewhere, so "it" can be that, or one that was named before.
  if (any && !b.where && selector.kind === 'all' && selector.filters.some((one) => isSame(one, ALONE))) {
    const rival = b.mentions.findLast((one) => isOnBoard(one) && one.sorts.includes('unit'));
    mention(b, what, { ...set, selector, plural: false }, rival && { clause: rival.clause, struck: 'any' });
  } else if (any && !b.where && what.determiner.kind === 'bounded' && what.kind !== 'part')
    mention(
      b,
      what,
      { ...set, selector, plural: true },
      { weak: true, isRemote: true, counted: yours ? 'you' : 'other' },
    );
  else if (any && !b.where && !isLate(b, extra) && !holdsKind(extra, 'bound'))
    offerOne(b, mention(b, what, { ...set, selector, plural: false }, { weak: true, isRemote: true }));
  if (!any && !gathered.at && !b.where && what.kind !== 'part')
    mention(
      b,
      what,
      {
        ...set,
        selector,
        plural:
          !(comparison === '=' && isSame(amount, fixed(1))) ||
          reads(extra, (name) => name.startsWith('player')),
      },
      { counted: yours ? 'you' : 'other' },
    );

  const condition = compare(count(selector), comparison, amount);
  if (!gathered.at) return condition;
  const holds: Filter = { kind: 'where', name: place, condition };
  return everywhere ? negate(matches(gathered.at, [not(holds)])) : matches(gathered.at, [holds]);
}
