/** One row for each card of a set under review, and the orders in which rows can stand. */
import { explainCard } from '../explain/index.ts';
import { POWER_LETTERS } from '../model/cost.ts';
import type { Compilation, CompiledCard } from '../model/compilation.ts';
import type { CardHeader } from '../model/contract.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { RARITIES, type CardComment } from '../model/printing.ts';
import { approvalOf, obstacleTo, type ApprovalStatus } from './approval.ts';
import type { Coverage } from './coverage.ts';
import { facetsOf, type Facets } from './shape.ts';

export interface ReviewRow {
  name: string;
  file: string;
  line: number;
  header: CardHeader;
  /** As a file has it: "[3][R]". */
  cost: string;
  rarity: string;
  number: string;
  draft: boolean;
  facets: Facets;
  approval: ApprovalStatus;
  /** Who approved it, if they said. */
  approvedBy: string;
  /** Why it cannot be approved: "has an error". */
  obstacle: string | undefined;
  comments: CardComment[];
  messages: Diagnostic[];
}

export function costText({ cost, domains }: CardHeader): string {
  if (!cost) return '';
  const own = domains.length === 1 ? domains[0] : undefined;
  const power = cost.power.map((symbol) => `[${POWER_LETTERS[symbol === 'own' ? (own ?? symbol) : symbol]}]`);
  return [
    cost.variable ? '[X]' : '',
    cost.variable && cost.energy === 0 ? '' : `[${cost.energy}]`,
    ...power,
  ].join('');
}

/** The words on a card, one ability a line. */
export function printedText({ texts, printed = texts }: CompiledCard, part?: 'rules' | 'effect'): string {
  return printed
    .flatMap((each) => (part === undefined || each.part === part ? each.text.split(/[\r\n]+/) : []))
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}

export const readingOf = ({ card }: CompiledCard, { library }: Compilation): string[] =>
  card ? explainCard(card, library) : [];

export function reviewRows(
  cards: readonly CompiledCard[],
  compilation: Compilation,
  diagnostics = compilation.diagnostics,
): ReviewRow[] {
  const messages = new Map<string | null, Diagnostic[]>();
  for (const each of diagnostics) messages.set(each.card, [...(messages.get(each.card) ?? []), each]);
  return cards.map((card) => ({
    name: card.name,
    file: card.file,
    line: card.line,
    header: card.header,
    cost: costText(card.header),
    rarity: card.printing.rarity ?? '',
    number: card.printing.number ?? '',
    draft: card.draft,
    facets: facetsOf(card),
    approval: approvalOf(card, compilation),
    approvedBy: card.remarks.approval?.by ?? '',
    obstacle: obstacleTo(card),
    comments: card.remarks.comments,
    messages: messages.get(card.name) ?? [],
  }));
}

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
