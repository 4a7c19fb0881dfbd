/** Finds where a block names a card, a keyword or another defined word, a deck or a tag. */
import { unquote } from '../../grammar/file/spelling.ts';
import { tidyName, type Block, type Span, type TextPart, type Word } from '../../grammar/index.ts';
import { lex } from '../../grammar/text/lexer.ts';
import type { Vocabulary } from '../model/contract.ts';
import { namesOf } from '../read/index.ts';
import { definedAmong, type WordUse } from './defined-words.ts';
import { namesInScenario } from './scenario-names.ts';

export interface Mention {
  kind: 'card' | 'keyword' | 'deck' | 'tag';
  name: string;
  /** It includes any quotes around the name. */
  span: Span;
  /** As a block or deck has it, as an item of a list, as a scenario has it, or as bare words. */
  form: 'quoted' | 'item' | 'scenario' | WordUse['form'];
  /** Where a tag has the card's name, these words mean the tag. */
  mayBeTag?: boolean;
}

const QUOTED = /\/\/.*|["“](?:[^"“”\\\r\n]|\\.)*["”]/g;

function quotedIn(source: string, { start, end }: Span, kind: Mention['kind']): Mention[] {
  return [...source.slice(start, end).matchAll(QUOTED)].flatMap(({ 0: whole, index }): Mention[] => {
    const span = { start: start + index, end: start + index + whole.length };
    return whole.startsWith('//') ? [] : [{ kind, name: tidyName(unquote(whole)), span, form: 'quoted' }];
  });
}

function inText(part: TextPart | undefined, vocabulary: Vocabulary, self: string): Mention[] {
  if (!part) return [];
  const words = lex(part.text, namesOf(vocabulary, self)).flat();
  const defined = definedAmong(words, part.text).map(({ name, span, form }): Mention => {
    return {
      kind: 'keyword',
      name,
      form,
      span: { start: part.offset + span.start, end: part.offset + span.end },
    };
  });
  const others = words.flatMap((word, index): Mention[] => {
    const written = part.text.slice(word.start, word.end);
    const { name = self, plural } = word;
    const mention = (kind: Mention['kind'], from: number, length: number): Mention => {
      const start = part.offset + word.start + from;
      return { kind, name, span: { start, end: start + length }, form: plural ? 'plural' : 'singular' };
    };
    if (word.class === 'KEYWORD' || word.class === 'PRICED') {
      const from = written.toLowerCase().indexOf(name.toLowerCase());
      return from < 0 ? [] : [mention('keyword', from, name.length)];
    }
    if (word.class === 'NAME' && vocabulary.tokens.has(name)) {
      const following = words.slice(index + 1, index + 3).map(({ text }) => text);
      const mayBeTag = !/^(?:(?:unit|gear|battlefield) )?tokens?\b/.test(following.join(' '));
      return [{ ...mention('card', 0, written.length), mayBeTag }];
    }
    const isSelf = word.text === 'this' && written.toLowerCase() !== 'this';
    return isSelf ? [mention('card', 0, written.length)] : [];
  });
  return [...defined, ...others];
}

/** The tags that a block declares, carries or asks about, outside card text. */
export function tagsIn(block: Block): Mention[] {
  const items = (tags: Word[]): Mention[] =>
    tags.map(({ value, span }) => ({ kind: 'tag', name: value, span, form: 'item' }));
  if (block.kind === 'tags') return items(block.tags);
  if (block.kind === 'card')
    return block.fields.flatMap((field) => (field.kind === 'tags' ? items(field.items) : []));
  return block.kind === 'scenario'
    ? namesInScenario(block.body).mentions.filter(({ kind }) => kind === 'tag')
    : [];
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
        { kind: 'keyword', name: block.name.value, span: block.name.span, form: 'singular' },
        ...block.fields
          .flatMap((field) => (field.kind === 'names' ? field.names : []))
          .map(({ value, span }): Mention => ({ kind: 'card', name: value, span, form: 'quoted' })),
        ...inText(block.body, vocabulary, ''),
      ];
    case 'deck':
      return [...quotedIn(source, block.head, 'deck'), ...quotedIn(source, body, 'card')];
    case 'scenario':
      return namesInScenario(block.body, [...vocabulary.keywords.values()]).mentions.filter(
        ({ kind }) => kind !== 'tag',
      );
    default:
      return [];
  }
}
