/** Reads a `.rift` file into blocks. It always returns a tree, with the errors beside it. */
import { WORD_SORTS, type WordSort } from './tree.ts';
import type { IToken } from 'chevrotain';
import type { Span } from '../span.ts';
import * as forms from './fields.ts';
import type { Form } from './fields.ts';
import { Integer, lexLine, Quoted, spanOf } from './lexer.ts';
import { parseTokens } from './line-parser.ts';
import {
  BLOCK_WORDS,
  CARD_WORDS,
  firstWord,
  isCardWord,
  isComment,
  isIndented,
  isIndentedHead,
  separatorOf,
  splitLines,
  splitSections,
  type Line,
  type Section,
} from './outline.ts';
import { moveBlock, type KnownBlocks } from './reuse.ts';
import { readSheetLine } from './sheet-lines.ts';
import { closest, tidyName, unquote } from './spelling.ts';
import {
  FILE_FORMAT,
  type Block,
  type CardField,
  type DeckField,
  type FileError,
  type FileTree,
  type Head,
  type KeywordField,
  type TextPart,
  type Word,
} from './tree.ts';

/** In characters, far above real use. */
export const FILE_LIMITS = { file: 4_000_000, line: 10_000, errors: 500 } as const;

/** The state of reading one block. */
interface Reader {
  source: string;
  errors: FileError[];
  comments: Span[];
}

/** A structural line, lexed. `span` leaves out its comment. */
interface Lexed {
  word: string;
  first: IToken;
  tokens: IToken[];
  span: Span;
}

export function parseFile(source: string, known?: KnownBlocks): FileTree {
  const refusal = refuseWholeFile(source);
  if (refusal) return refused(refusal);

  const lines = splitLines(source);
  const tree: FileTree = { blocks: [], comments: lines.filter(isComment).map(lineSpan), errors: [] };
  for (const section of splitSections(lines)) {
    const { start } = section.head;
    const text = source.slice(start, (section.body.at(-1) ?? section.head).end);
    const same = isIndented(section.head) || text.includes('//') ? undefined : known?.(text);
    const block = same
      ? moveBlock(same, start)
      : readBlock({ source, errors: [], comments: tree.comments }, section);
    if (block.kind === 'version' && block.version.value > FILE_FORMAT) return refused(tooNew(block.version));
    if (block.kind === 'version' && (tree.blocks.length > 0 || block.version.value < 1)) {
      const message = `the format version is the first line of a file, and is "riftscript ${FILE_FORMAT}"`;
      block.errors.push({ code: 'format-version', message, span: block.head });
    }
    tree.blocks.push(block);
    tree.errors.push(...block.errors);
    if (tree.errors.length > FILE_LIMITS.errors) {
      const message = `reading stopped here, after ${FILE_LIMITS.errors} errors`;
      const [stop] = refused({ code: 'limit', message, span: block.head }).blocks;
      if (stop) tree.blocks.push(stop);
      tree.errors.push(...(stop?.errors ?? []));
      break;
    }
  }
  tree.comments.sort((a, b) => a.start - b.start);
  return tree;
}

function refused(error: FileError): FileTree {
  const block: Block = { kind: 'unreadable', span: error.span, head: error.span, errors: [error] };
  return { blocks: [block], comments: [], errors: [error] };
}

function refuseWholeFile(source: string): FileError | undefined {
  const span = { start: 0, end: 0 };
  if (source.length > FILE_LIMITS.file) {
    const message = `this file has ${source.length} characters, and the limit is ${FILE_LIMITS.file}`;
    return { code: 'limit', message, span, label: 'split it into several files' };
  }
  if (!source.includes('\0')) return undefined;
  return {
    code: 'not-text',
    message: 'this is not a text file, or not UTF-8',
    span,
    label: 'save it as UTF-8',
  };
}

function tooNew(version: { value: number; span: Span }): FileError {
  const message = `this file is in format ${version.value}, and this Riftscript reads up to ${FILE_FORMAT}`;
  return { code: 'format-version', message, span: version.span, label: 'update Riftscript' };
}

function lineSpan({ start, end }: Line): Span {
  return { start, end };
}

function fail(reader: Reader, error: FileError): undefined {
  if (reader.errors.length <= FILE_LIMITS.errors) reader.errors.push(error);
  return undefined;
}

function lex(reader: Reader, line: Line): Lexed | undefined {
  if (reader.errors.length > FILE_LIMITS.errors) return undefined;
  if (line.text.length > FILE_LIMITS.line) {
    const message = `this line has ${line.text.length} characters, and the limit is ${FILE_LIMITS.line}`;
    return fail(reader, { code: 'limit', message, span: { start: line.start, end: line.start + 20 } });
  }
  const { tokens, comment } = lexLine(line.text, line.start);
  if (comment) reader.comments.push(comment);
  const first = tokens[0];
  return first && { word: first.image.toLowerCase(), first, tokens, span: spanOf(first, tokens.at(-1)) };
}

function apply<T>(reader: Reader, line: Lexed, form: Form<T>, skip = 1): T | undefined {
  const { span } = line;
  const parsed = parseTokens(
    line.tokens.slice(skip),
    (parser) => form.read(parser, span),
    span,
    form.example,
  );
  return parsed.ok ? parsed.value : fail(reader, parsed.error);
}

function unknownWord(line: Lexed, code: string, what: string, known: string[]): FileError {
  const fix = closest(line.word, known);
  const label = fix ? `write "${fix}"` : `write one of: ${known.join(', ')}`;
  return {
    code,
    message: `"${line.first.image}" ${what}`,
    span: spanOf(line.first),
    label,
    ...(fix && { fix }),
  };
}

function readHead(reader: Reader, line: Lexed): Head | undefined {
  const form = forms.HEADS.get(line.word);
  if (form || isCardWord(line.word)) {
    const head = form ? apply(reader, line, form) : apply(reader, line, forms.CARD_HEAD, 0);
    return head ?? salvageHead(reader, line, line.word);
  }
  const error = unknownWord(line, 'unknown-block', 'does not start a block', [...CARD_WORDS, ...BLOCK_WORDS]);
  fail(reader, error);
  return salvageHead(reader, line, error.fix ?? '');
}

/** Keeps the name of a block whose first line is faulty, so that its uses are not reported as unknown. */
function salvageHead(reader: Reader, line: Lexed, word: string): Head | undefined {
  const rest = line.tokens.slice(1);
  const quoted = rest.find((token) => token.tokenType === Quoted);
  const from = quoted ?? rest.find((token) => !isCardWord(token.image));
  if (!from) return undefined;
  const span = spanOf(from, quoted ?? rest.at(-1));
  const written = reader.source.slice(span.start, span.end);
  const name: Word = { value: tidyName(quoted ? unquote(written) : written.replace(/^["“”„]/, '')), span };

  if (word === 'deck' || word === 'scenario') return { kind: word, name };
  const sort = WORD_SORTS.find((each) => each === word);
  if (word === 'keyword' || sort) {
    const value = name.value.replace(/(?:,| (?:N|COST|THINGS|SOME|EFFECT|ABILITY|\d+)\b).*/, '');
    return { kind: 'keyword', name: { value, span }, parameters: [], types: [], ...(sort && { sort }) };
  }
  if (!isCardWord(word)) return undefined;
  const others = rest.filter((token) => token.startOffset < span.start);
  const categories = [
    { value: word, span: spanOf(line.first) },
    ...others.map((token) => ({ value: token.image, span: spanOf(token) })),
  ];
  return { kind: 'card', categories, name };
}

function readBlock(reader: Reader, section: Section): Block {
  const line = lex(reader, section.head);
  const extent = {
    span: { start: section.head.start, end: (section.body.at(-1) ?? section.head).end },
    head: line?.span ?? lineSpan(section.head),
    errors: reader.errors,
  };
  if (isIndented(section.head)) {
    const message = 'this line is indented, but no block is open';
    fail(reader, { code: 'indentation', message, span: extent.head, label: 'start a block in column 1' });
    return { kind: 'unreadable', ...extent };
  }
  const head = line && readHead(reader, line);
  if (!head) return { kind: 'unreadable', ...extent };

  const lines = section.body.filter((each) => !isComment(each));
  const takesBody = !['version', 'needsPool', 'set'].includes(head.kind);
  // A draft's text may be anything.
  const isChecked = head.kind === 'card' && !lines.some((each) => firstWord(each) === 'draft');
  const stray = lines.find((each) => !takesBody || !isIndented(each) || (isChecked && isIndentedHead(each)));
  if (stray) fail(reader, strayLine(stray, takesBody));
  // Lines past a stray one may belong to anything, so they would only add noise.
  const body = stray ? lines.slice(0, lines.indexOf(stray)) : lines;

  switch (head.kind) {
    case 'version':
    case 'needsPool':
    case 'set':
      return { ...head, ...extent };
    case 'tags':
      return {
        ...head,
        ...extent,
        tags: [...head.tags, ...body.flatMap((each) => readMoreTags(reader, each))],
      };
    case 'card':
      // Several times faster than spreading, and most blocks are cards.
      return Object.assign(head, extent, readParts(reader, body, readCardField));
    case 'keyword':
      return { ...head, ...extent, ...readKeywordBody(reader, body, extent.head, head.sort) };
    case 'rewrite': {
      const parts = readParts(reader, body, (_, each) =>
        readField(reader, each, forms.REWRITE_FIELDS, 'rewrite'),
      );
      return { ...head, ...extent, ...parts, kind: 'rewrite' };
    }
    case 'deck':
      return {
        ...head,
        ...extent,
        kind: 'deck',
        fields: body.flatMap((each) => readDeckField(reader, each) ?? []),
      };
    case 'sheet':
      return {
        ...head,
        ...extent,
        lines: body.flatMap((each) => readSheetLine(each) ?? fail(reader, damagedSheet(each)) ?? []),
      };
    case 'scenario': {
      const offset = section.body[0]?.margin ?? extent.span.end;
      const text = reader.source.slice(offset, extent.span.end);
      return { ...head, ...extent, kind: 'scenario', body: { text, offset } };
    }
  }
}

function damagedSheet(line: Line): FileError {
  const message = 'this line of an imported sheet is not as the import wrote it';
  return {
    code: 'bad-line',
    message,
    span: lineSpan(line),
    label: 'undo the change, or remove the whole "sheet" block',
  };
}

function strayLine(line: Line, takesBody: boolean): FileError {
  const span = lineSpan(line);
  if (takesBody && isIndented(line)) {
    const message = 'this line starts a block, but is indented under the card above';
    return { code: 'indentation', message, span, label: 'start it in column 1' };
  }
  if (takesBody) {
    const message = 'this line neither starts a block nor is indented under one';
    return { code: 'indentation', message, span, label: 'indent it, or start it with // for a comment' };
  }
  return isIndented(line)
    ? {
        code: 'indentation',
        message: 'the line above takes nothing under it',
        span,
        label: 'start it in column 1',
      }
    : {
        code: 'unknown-block',
        message: 'this line does not start a block',
        span,
        label: 'comments start with //',
      };
}

function readMoreTags(reader: Reader, line: Line): Word[] {
  if (separatorOf(line.text)) {
    const message = 'this text is under a list of tags, and belongs to no card';
    fail(reader, {
      code: 'indentation',
      message,
      span: lineSpan(line),
      label: 'indent "tags" under its card',
    });
  }
  const lexed = lex(reader, line);
  return (lexed && apply(reader, lexed, { example: 'Golem, Salt Marsh', read: (p) => p.items() }, 0)) ?? [];
}

function readField<T>(
  reader: Reader,
  line: Lexed,
  table: Map<string, Form<T>>,
  owner: string,
  others: string[] = [],
): T | undefined {
  const form = table.get(line.word);
  if (form) return apply(reader, line, form);
  return fail(
    reader,
    unknownWord(line, 'unknown-field', `is not a line of a ${owner}`, [...table.keys(), ...others]),
  );
}

function readCardField(reader: Reader, line: Lexed): CardField | undefined {
  if (line.word !== 'note') return readField(reader, line, forms.CARD_FIELDS, "card's header", ['note']);
  const note = forms.readNote(line.tokens.slice(1), reader.source, line.span);
  const message = 'a note is a label, a colon and its text';
  return (
    note ??
    fail(reader, {
      code: 'bad-line',
      message,
      span: line.span,
      label: 'for example: note flavor: Mind the sparks.',
    })
  );
}

function readDeckField(reader: Reader, line: Line): DeckField | undefined {
  const lexed = lex(reader, line);
  if (!lexed) return undefined;
  const counted = [Integer, Quoted].includes(lexed.first.tokenType) || /^\d/.test(lexed.word);
  return counted
    ? apply(reader, lexed, forms.DECK_COPIES, 0)
    : readField(reader, lexed, forms.DECK_FIELDS, 'deck');
}

/** Joins lines as they stand in the file, with whatever lies between them blanked. */
function textPart(source: string, lines: Line[], emptyAt: number): TextPart {
  const offset = lines[0]?.start ?? emptyAt;
  let text = '';
  for (const line of lines) {
    const gap = source.slice(offset + text.length, line.start);
    text += gap.replace(/[^\r\n]/g, ' ').replace(/\r(?!\n)/g, '\n') + line.text;
  }
  return { text, offset };
}

function looksLikeText(line: Line): boolean {
  const word = firstWord(line);
  const isField = word === 'note' || word === 'hash' || forms.CARD_FIELDS.has(word);
  return !isField && /^[[(]|[.)]$/.test(line.text) && !line.text.includes('//');
}

/** Header lines, then `---` and rules text, then `--- effect` and effect text. */
function readParts<T>(
  reader: Reader,
  body: Line[],
  readHeaderLine: (reader: Reader, line: Lexed) => T | undefined,
): { fields: T[]; rules?: TextPart; effect?: TextPart } {
  const fields: T[] = [];
  const parts = new Map<'rules' | 'effect', { separator: Span; lines: Line[] }>();
  let open: Line[] | undefined;
  for (const line of body) {
    const part = separatorOf(line.text);
    if (part) {
      const separator = lex(reader, line)?.span ?? lineSpan(line);
      open = [];
      if (!parts.has(part) && !parts.has('effect')) parts.set(part, { separator, lines: open });
      else fail(reader, extraSeparator(separator));
    } else if (open) {
      open.push(line);
    } else if (looksLikeText(line)) {
      const message = 'rules text comes after a line of three hyphens';
      fail(reader, {
        code: 'missing-separator',
        message,
        span: lineSpan(line),
        label: 'write --- above this',
      });
      open = [];
    } else {
      const lexed = lex(reader, line);
      const field = lexed && readHeaderLine(reader, lexed);
      if (field) fields.push(field);
    }
  }
  const texts: { rules?: TextPart; effect?: TextPart } = {};
  for (const [part, { separator, lines }] of parts) {
    const { text, offset } = textPart(reader.source, lines, separator.end);
    texts[part] = { text, offset, separator };
  }
  return { fields, ...texts };
}

function extraSeparator(span: Span): FileError {
  const message = 'a card has one "---" for its rules text, and then at most one "--- effect"';
  return { code: 'extra-separator', message, span };
}

function readKeywordBody(
  reader: Reader,
  body: Line[],
  head: Span,
  sort: WordSort | undefined,
): { fields: KeywordField[]; body: TextPart } {
  const fields: KeywordField[] = [];
  const text: Line[] = [];
  let separator: Span | undefined;
  for (const line of body) {
    const word = firstWord(line);
    const form =
      forms.KEYWORD_FIELDS.get(word) ??
      (sort === 'list'
        ? forms.LISTED_NAMES
        : sort === 'verb' && word === 'forms'
          ? forms.VERB_FORMS
          : undefined);
    if (form) {
      const lexed = lex(reader, line);
      const field = lexed && apply(reader, lexed, form, form === forms.LISTED_NAMES ? 0 : 1);
      if (field) fields.push(field);
    } else if (!separator && text.length === 0 && separatorOf(line.text) === 'rules') {
      separator = lex(reader, line)?.span;
    } else {
      text.push(line);
    }
  }
  return { fields, body: { ...textPart(reader.source, text, head.end), ...(separator && { separator }) } };
}
