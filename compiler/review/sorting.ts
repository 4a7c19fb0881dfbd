/** The orders in which the rows of a review can stand. */
import { RARITIES } from '../model/printing.ts';
import type { ApprovalStatus } from './approval.ts';
import type { Coverage } from './coverage.ts';
import type { ReviewRow } from './rows.ts';

/** What is known of the cards from playing them, by name. */
export interface Played {
  coverage?: ReadonlyMap<string, Pick<Coverage, 'abilities' | 'covered'>> | undefined;
  /** The shift in games won. */
  shifts?: ReadonlyMap<string, number> | undefined;
}

const WEIGHTS = { error: 1e6, warning: 1e3, hint: 1 };
const APPROVALS: ApprovalStatus[] = ['lapsed', 'unapproved', 'approved'];

/** Undefined where a card has no such value. What needs attention comes first. */
const KEYS = {
  number: ({ number }) => number || undefined,
  name: ({ name }) => name,
  type: ({ header }) => [...header.types, ...header.supertypes].join(' '),
  domain: ({ header }) => header.domains.join(' ') || undefined,
  cost: ({ header: { cost } }) => cost && cost.energy * 100 + cost.power.length,
  might: ({ header }) => header.might ?? header.mightBonus,
  rarity: ({ rarity }) =>
    rarity ? `${RARITIES.findIndex((each) => each === rarity) + 1 || 9} ${rarity}` : undefined,
  messages: ({ messages }) => -messages.reduce((sum, { severity }) => sum + WEIGHTS[severity], 0),
  scenarios: ({ name }, { coverage }) => {
    const { abilities = 0, covered = 0 } = coverage?.get(name) ?? {};
    return abilities > 0 ? covered / abilities : undefined;
  },
  rating: ({ name }, { shifts }) => shifts?.get(name),
  approval: ({ approval }) => APPROVALS.indexOf(approval),
  comments: ({ comments }) => -comments.length,
} satisfies Record<string, (row: ReviewRow, played: Played) => string | number | undefined>;

export type SortKey = keyof typeof KEYS;

let collator: Intl.Collator | undefined;

/** Cards without the value come last either way, and equal ones keep their order. */
export function sortRows<Row extends ReviewRow>(
  rows: readonly Row[],
  by: SortKey,
  descending = false,
  played: Played = {},
): Row[] {
  const { compare } = (collator ??= new Intl.Collator('en', { numeric: true }));
  const sign = descending ? -1 : 1;
  return rows
    .map((row) => ({ row, key: KEYS[by](row, played) }))
    .sort(({ key: a }, { key: b }) => {
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
      return sign * (typeof a === 'number' && typeof b === 'number' ? a - b : compare(`${a}`, `${b}`));
    })
    .map(({ row }) => row);
}
