import type { CardHeader } from '../bind/contract.ts';
import type { Procedure } from './walk.ts';

/** A warning about one node of an ability. */
export interface Finding {
  code: string;
  /** The node's id. */
  at: number;
  /** The last node that is underlined, when that is another. */
  to?: number;
  message: string;
  label: string;
  rule?: string;
}

export type Lint = (procedure: Procedure, card: CardHeader) => Finding[];
