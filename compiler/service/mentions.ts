/** Finds where a block names a card, a keyword or a deck. */
import { tidyName, type Block, type Span, type TextPart } from '../../grammar/index.ts';
import { lex } from '../../grammar/text/lexer.ts';
import type { Vocabulary } from '../bind/contract.ts';
import { namesOf } from '../bind/index.ts';

export interface Mention {
  kind: 'card' | 'keyword' | 'deck';
  name: string;
  span: Span;
  /** The span includes the quotes around the name. */
  quoted: boolean;
  plural: boolean;
}

const QUOTED = /\/\/.*|["“]((?:[^"“”\\\r\n]|\\.)*)["”]/g;

function quotedIn(source: string, { start, end }: Span, ownKind: Mention['kind']): Mention[] {
  const text = source.slice(start, end);
  return [...text.matchAll(QUOTED)].flatMap(({ 0: whole, 1: inner, index }): Mention[] => {
    const before = text.slice(Math.max(0, index - 12), index);
    if (inner === undefined || /\b(tag|because|mode)\s+$/i.test(before)) return [];
    const kind = /(\bbrings|expect\s+deck)\s+$/i.test(before) ? 'deck' : ownKind;
    const span = { start: start + index, end: start + index + whole.length };
    return [{ kind, name: tidyName(inner.replace(/\\(.)/g, '$1')), span, quoted: true, plural: false }];
  });
}

function inText(part: TextPart | undefined, vocabulary: Vocabulary, self: string): Mention[] {
  if (!part) return [];
  return lex(part.text, namesOf(vocabulary, self))
    .flat()
    .flatMap((word): Mention[] => {
      const written = part.text.slice(word.start, word.end);
      const { name = self, plural = false } = word;
      const mention = (kind: Mention['kind'], from: number, length: number): Mention[] => {
        const start = part.offset + word.start + from;
        return [{ kind, name, span: { start, end: start + length }, quoted: false, plural }];
      };
      if (word.class === 'KEYWORD' || word.class === 'PRICED') {
        const from = written.toLowerCase().indexOf(name.toLowerCase());
        return from < 0 ? [] : mention('keyword', from, name.length);
      }
      const isToken = word.class === 'NAME' && vocabulary.tokens.has(name);
      const isSelf = word.text === 'this' && written.toLowerCase() !== 'this';
      return isToken || isSelf ? mention('card', 0, written.length) : [];
    });
}

function keywordsIn({ text, offset }: TextPart): Mention[] {
  return [...text.matchAll(/\[([\p{L} -]+?)(?: \d+)?\]/gu)].map(({ 1: name = '', index }) => {
    const start = offset + index + 1;
    return { kind: 'keyword', name, span: { start, end: start + name.length }, quoted: false, plural: false };
  });
}

export function mentionsIn(source: string, block: Block, vocabulary: Vocabulary): Mention[] {
  const body = { start: block.head.end, end: block.span.end };
  switch (block.kind) {
    case 'card':
    case 'rewrite':
      return [
        ...quotedIn(source, block.head, 'card'),
        ...[block.rules, block.effect].flatMap((part) => inText(part, vocabulary, block.name.value)),
      ];
    case 'keyword':
      return [
        { kind: 'keyword', name: block.name.value, span: block.name.span, quoted: false, plural: false },
        ...inText(block.body, vocabulary, ''),
      ];
    case 'deck':
      return [...quotedIn(source, block.head, 'deck'), ...quotedIn(source, body, 'card')];
    case 'scenario':
      return [...quotedIn(source, body, 'card'), ...keywordsIn(block.body)];
    default:
      return [];
  }
}
