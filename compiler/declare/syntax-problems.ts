/** The mistakes in a block's layout, as problems. */
import { CARD_FIELDS, DECK_FIELDS, REWRITE_FIELDS } from '../../grammar/file/fields.ts';
import { BLOCK_WORDS, CARD_WORDS } from '../../grammar/file/outline.ts';
import type { Block } from '../../grammar/index.ts';
import type { Problem } from '../model/contract.ts';
import { respelling } from '../model/spelling.ts';
import type { Source } from './source.ts';

/** The words that open a block or a line of a header. */
export const LAYOUT_WORDS: readonly string[] = [
  ...CARD_WORDS,
  ...BLOCK_WORDS,
  ...[CARD_FIELDS, DECK_FIELDS, REWRITE_FIELDS].flatMap((fields) => [...fields.keys()]),
  'note',
];

export function syntaxProblems({ text }: Source, block: Block): Problem[] {
  return block.errors.map((each) => {
    const sure = each.fix && respelling(text.slice(each.span.start, each.span.end), LAYOUT_WORDS);
    return { severity: 'error', ...each, ...(sure && sure.fix === each.fix && sure) };
  });
}
