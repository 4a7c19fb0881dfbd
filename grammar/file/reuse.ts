/** A card block that an edit has only moved need not be read again. */
import type { Span } from '../span.ts';
import type { CardBlock, CardField, Located, TextPart } from './tree.ts';

/** The faultless card blocks of an earlier version of a file, by their text. */
export type KnownBlocks = (text: string) => CardBlock | undefined;

export function moveBlock(block: CardBlock, to: number): CardBlock {
  const by = to - block.span.start;
  if (by === 0) return block;
  const span = ({ start, end }: Span): Span => ({ start: start + by, end: end + by });
  const located = <T>(each: Located<T>): Located<T> => ({ value: each.value, span: span(each.span) });
  const part = ({ text, offset, separator }: TextPart): TextPart =>
    separator ? { text, offset: offset + by, separator: span(separator) } : { text, offset: offset + by };
  const field = (each: CardField): CardField => {
    switch (each.kind) {
      case 'domain':
      case 'tags':
      case 'allow':
        return { kind: each.kind, span: span(each.span), items: each.items.map(located) };
      case 'cost':
        return { kind: each.kind, span: span(each.span), symbols: each.symbols.map(located) };
      case 'might':
      case 'bonus':
        return { kind: each.kind, span: span(each.span), amount: located(each.amount) };
      case 'draft':
      case 'note':
        return { ...each, span: span(each.span) };
    }
  };
  const moved: CardBlock = {
    kind: 'card',
    span: span(block.span),
    head: span(block.head),
    errors: [],
    categories: block.categories.map(located),
    name: located(block.name),
    fields: block.fields.map(field),
  };
  if (block.rules) moved.rules = part(block.rules);
  if (block.effect) moved.effect = part(block.effect);
  return moved;
}
