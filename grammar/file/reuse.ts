/** A card block that an edit has only moved need not be read again. */
import type { Span } from '../span.ts';
import type { CardBlock, CardField, FileError, Located, TextPart, Word } from './tree.ts';

/** The faultless card blocks of an earlier version of a file, by their text. */
export type KnownBlocks = (text: string) => CardBlock | undefined;

const moved = ({ start, end }: Span, by: number): Span => ({ start: start + by, end: end + by });

const movedValue = <T>({ value, span }: Located<T>, by: number): Located<T> => ({
  value,
  span: moved(span, by),
});

function movedPart(part: TextPart | undefined, by: number): TextPart | undefined {
  if (!part) return undefined;
  const { text, offset, separator } = part;
  return separator
    ? { text, offset: offset + by, separator: moved(separator, by) }
    : { text, offset: offset + by };
}

function movedField(field: CardField, by: number): CardField {
  const span = moved(field.span, by);
  switch (field.kind) {
    case 'domain':
    case 'tags':
    case 'allow':
      return { kind: field.kind, span, items: field.items.map((item) => movedValue(item, by)) };
    case 'cost':
      return { kind: field.kind, span, symbols: field.symbols.map((symbol) => movedValue(symbol, by)) };
    case 'might':
    case 'bonus':
      return { kind: field.kind, span, amount: movedValue(field.amount, by) };
    case 'rarity':
    case 'number':
    case 'artist':
      return { kind: field.kind, span, value: movedValue(field.value, by) };
    case 'approved':
    case 'comment': {
      const value = movedValue(field.value, by);
      return { kind: field.kind, span, value, ...(field.by && { by: movedValue(field.by, by) }) };
    }
    case 'art': {
      const { name, focus, zoom } = field;
      return {
        kind: 'art',
        span,
        name: movedValue(name, by),
        ...(focus && { focus: [movedValue(focus[0], by), movedValue(focus[1], by)] }),
        ...(zoom && { zoom: movedValue(zoom, by) }),
      };
    }
    case 'draft':
    case 'note':
      return { ...field, span };
  }
}

/** One keystroke moves every card below it, and few are looked into, so each part is moved when it is read. */
class MovedBlock implements CardBlock {
  readonly kind = 'card';
  readonly errors: FileError[] = [];
  readonly span: Span;
  readonly original: CardBlock;
  private readonly by: number;

  constructor(original: CardBlock, to: number) {
    this.original = original;
    this.by = to - original.span.start;
    this.span = moved(original.span, this.by);
  }

  get head(): Span {
    return moved(this.original.head, this.by);
  }
  get name(): Word {
    return movedValue(this.original.name, this.by);
  }
  get categories(): Word[] {
    return this.original.categories.map((word) => movedValue(word, this.by));
  }
  get fields(): CardField[] {
    return this.original.fields.map((field) => movedField(field, this.by));
  }
  get rules(): TextPart | undefined {
    return movedPart(this.original.rules, this.by);
  }
  get effect(): TextPart | undefined {
    return movedPart(this.original.effect, this.by);
  }
}

export function moveBlock(block: CardBlock, to: number): CardBlock {
  if (block.span.start === to) return block;
  return new MovedBlock(block instanceof MovedBlock ? block.original : block, to);
}
