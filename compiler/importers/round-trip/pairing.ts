/** Which card of one version of a set is which of another, though it may have been renamed, renumbered or moved. */
import { differences, noteKeys, valueOf } from '../rows/card-values.ts';
import { isStandInName } from '../rows/drafts.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { substance } from '../rows/printings.ts';
import { FIELDS } from '../rows/columns.ts';

const nameOf = ({ name }: PoolRow): string => (isStandInName(name) ? '' : name.toLowerCase());

/** Whether most of what the two hold is the same. */
function areAlike(one: PoolRow, other: PoolRow, share: number): boolean {
  const filled = [...FIELDS, ...noteKeys([one, other])].filter(
    (key) => valueOf(one, key) || valueOf(other, key),
  );
  return differences(one, other).length <= filled.length * (1 - share);
}

interface Sign {
  /** Empty if the card does not have this sign. */
  of: (card: PoolRow) => string;
  /** How much else must agree. */
  share?: number;
}

/** The surest first. */
const NAME_SIGNS: Sign[] = [
  { of: (card) => nameOf(card) + card.id + substance(card) },
  { of: (card) => nameOf(card) && nameOf(card) + substance(card) },
  { of: (card) => nameOf(card) && card.id && `${nameOf(card)}\n${card.id}` },
  { of: nameOf },
];

/** Rows are often renumbered, so an id alone is not enough. */
const RENAME_SIGNS: Sign[] = [
  { of: (card) => card.id + substance(card) },
  { of: (card) => (card.id || card.text) && substance(card), share: 0.5 },
  { of: ({ id }) => id, share: 0.4 },
];

/** For each of `these` that has one, its counterpart in `those`. */
export function pairCards(
  these: readonly PoolRow[],
  those: readonly PoolRow[],
  how: 'by name' | 'with renames' = 'with renames',
): Map<PoolRow, PoolRow> {
  const pairs = new Map<PoolRow, PoolRow>();
  const free = new Set(those);
  const pair = (card: PoolRow, other: PoolRow | undefined, share = 0): void => {
    if (!other || !free.has(other) || (share > 0 && !areAlike(card, other, share))) return;
    pairs.set(card, other);
    free.delete(other);
  };
  for (const { of, share } of how === 'by name' ? NAME_SIGNS : [...NAME_SIGNS, ...RENAME_SIGNS]) {
    const waiting = new Map<string, PoolRow[]>();
    for (const card of [...free].reverse()) {
      const sign = of(card);
      if (sign !== '' && !waiting.get(sign)?.push(card)) waiting.set(sign, [card]);
    }
    for (const card of these) if (!pairs.has(card)) pair(card, waiting.get(of(card))?.pop(), share);
  }
  if (how === 'by name') return pairs;
  // A card that was both renamed and changed still stands after the same neighbour.
  const next = new Map(those.map((card, at) => [those[at - 1], card]));
  let neighbour: PoolRow | undefined;
  for (const card of these) {
    const other = next.get(neighbour);
    if (!pairs.has(card) && other?.id === card.id) pair(card, other, 0.6);
    neighbour = pairs.get(card) ?? neighbour;
  }
  return pairs;
}
