/** One row for each card of a set under review. */
import { explainCard } from '../explain/index.ts';
import { POWER_LETTERS } from '../model/cost.ts';
import type { Compilation, CompiledCard } from '../model/compilation.ts';
import type { CardHeader } from '../model/contract.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { CardComment } from '../model/printing.ts';
import { approvalOf, obstacleTo, type ApprovalStatus } from './approval.ts';
import { namedIn } from './behaviour.ts';
import { capitalised, costLabel, type Facets } from './shape.ts';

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

const NONE = 'None';

/** A token is no card of a set, so it counts nowhere. */
export function facetsOf({ header, printing, card }: CompiledCard): Facets {
  if (header.supertypes.includes('token'))
    return { domain: [], rarity: [], type: [], cost: [], mechanic: [] };
  return {
    domain: header.domains.length > 0 ? header.domains : [NONE],
    rarity: [printing.rarity ?? NONE],
    type: header.types.map(capitalised),
    cost: header.cost ? [costLabel(header.cost.energy)] : [],
    mechanic: [...namedIn([card?.abilities, card?.effectAbilities]).words],
  };
}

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
