import type { CardHeader, Vocabulary } from '../model/contract.ts';
import type { Procedure } from './walk.ts';

/** A warning about one node of an ability. */
export interface Finding {
  code: string;
  /** The node's id. */
  at: number;
  /** The last node that is underlined, when that is another. */
  to?: number;
  /** Words soon after that have no node, and that the underline should reach. */
  through?: RegExp;
  /** It is dropped where its line says this, which its abilities do not show. */
  unless?: RegExp;
  message: string;
  label: string;
  rule?: string;
}

export type Lint = (procedure: Procedure, card: CardHeader, vocabulary: Vocabulary) => Finding[];
