/** The two ways round a line that is refused: to play it by hand, or to say it another way. Both are only offers. */
import { BY_HAND, quote, type Span } from '../../grammar/index.ts';
import type { Compilation, CompiledCard, SourceFile, TextMap } from '../model/compilation.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { textHash } from '../model/text-hash.ts';

export type Detour = 'byHand' | 'rewrite';

/** One file with its new text, and the place in it to go on from. */
export interface Detoured extends SourceFile {
  cursor: number;
}

interface RefusedLine {
  card: CompiledCard;
  part: TextMap;
  /** Where its first word is in the text. */
  start: number;
}

const MARK = 'by hand: ';
const MODE = /^(?:[*•]|[-–—]\s)/;

const holds = (span: Span | undefined, offset: number): boolean =>
  span !== undefined && span.start <= offset && offset <= span.end;

const linesIn = (text: string): RegExpExecArray[] => [...text.matchAll(/\S[^\r\n]*/g)];

function refusedLine(diagnostic: Diagnostic, compilation: Compilation): RefusedLine | undefined {
  const { card: name, file, span, sourceLine, severity, draft } = diagnostic;
  if (name === null || (severity !== 'error' && !draft)) return undefined;
  const card =
    (span && compilation.cards.find((each) => each.file === file && holds(each.span, span.start))) ??
    compilation.findCard(name)?.card;
  for (const part of card?.status === 'error' ? card.texts : []) {
    const { text, offset } = part;
    if (!card || part.file !== file) continue;
    const lines = linesIn(text);
    const at =
      span && offset !== undefined
        ? lines.findLastIndex(({ index }) => holds({ start: index, end: text.length }, span.start - offset))
        : lines.findIndex(([words]) => words.trim() === sourceLine.trim());
    // A mode belongs to the line that offers it.
    const line = lines.findLast(([words], index) => index <= at && (index === 0 || !MODE.test(words)));
    if (line) return { card, part, start: line.index };
  }
  return undefined;
}

const isIn = (files: readonly SourceFile[], { file, offset }: TextMap): boolean =>
  offset !== undefined && files.some(({ name }) => name === file);

const isRewritten = ({ card, part }: RefusedLine): boolean =>
  part.file === card.rewrite?.file && holds(card.rewrite.span, part.offset ?? -1);

/** Those that are open for a message. `files` are the ones that can be written to. */
export function detoursFor(
  diagnostic: Diagnostic,
  compilation: Compilation,
  files: readonly SourceFile[],
): Detour[] {
  const line = refusedLine(diagnostic, compilation);
  if (!line) return [];
  const isMarked = line.part.text.slice(line.start).search(BY_HAND) === 0;
  const isOwnRewrite = isRewritten(line) && isIn(files, line.part);
  return [...(isMarked ? [] : ['byHand' as const]), ...(isOwnRewrite ? [] : ['rewrite' as const])];
}

/** A part as a rewrite holds it. The refused line starts at `cursor`. */
function copied({ part, text }: TextMap, start: number, mark: string): { text: string; cursor: number } {
  let [copy, cursor] = [part === 'effect' ? '\n  --- effect' : '\n  ---', 0];
  for (const { 0: words, index } of linesIn(text)) {
    copy += '\n  ';
    if (index === start) cursor = copy.length;
    copy += (index === start ? mark : '') + words.trimEnd();
  }
  return { text: copy, cursor };
}

function inserted({ name, text }: SourceFile, at: number, addition: string, cursor: number): Detoured {
  const ended = (words: string): string => (text.includes('\r\n') ? words.replaceAll('\n', '\r\n') : words);
  const upTo = text.slice(0, at) + ended(addition.slice(0, cursor));
  return { name, text: upTo + ended(addition.slice(cursor)) + text.slice(at), cursor: upTo.length };
}

function withRewrite(
  { card, part, start }: RefusedLine,
  mark: string,
  files: readonly SourceFile[],
  home: string,
): Detoured | undefined {
  const named = (wanted: string | undefined): SourceFile | undefined =>
    files.find(({ name }) => name === wanted);
  const own = copied(part, start, mark);
  const [holder, block] = [named(card.rewrite?.file), card.rewrite?.span];
  if (holder && block) {
    // The card's rewrite gives only its other part.
    const separator = holder.text.slice(block.start, block.end).search(/\r?\n[ \t]*-{3}/);
    const at = part.part === 'rules' && separator >= 0 ? block.start + separator : block.end;
    return inserted(holder, at, own.text, own.cursor);
  }
  const beside = card.span && named(card.file);
  const file = beside ?? named(home) ?? files[0];
  if (!file) return undefined;
  const printed = (wanted: TextMap['part']): string =>
    (card.printed ?? card.texts).find((each) => each.part === wanted)?.text ?? '';
  let text = `\n\nrewrite ${quote(card.name)}\n  hash ${textHash(printed('rules'), printed('effect'))}`;
  let cursor = 0;
  // It takes the place of a built-in rewrite, so it must give all that that one gave.
  for (const each of card.rewrite ? card.texts : [part]) {
    if (each === part) cursor = text.length + own.cursor;
    text += copied(each, each === part ? start : -1, mark).text;
  }
  return inserted(file, (beside && card.span?.end) ?? file.text.trimEnd().length, text, cursor);
}

/** A card that is in none of the files gets a rewrite in `home`, whichever way is taken. */
export function takeDetour(
  detour: Detour,
  diagnostic: Diagnostic,
  compilation: Compilation,
  files: readonly SourceFile[],
  home: string,
): Detoured | undefined {
  const line = refusedLine(diagnostic, compilation);
  if (!line || !detoursFor(diagnostic, compilation, files).includes(detour)) return undefined;
  const { file: name, offset } = line.part;
  const file = files.find((each) => each.name === name);
  if (detour === 'byHand' && file && offset !== undefined)
    return inserted(file, offset + line.start, MARK, 0);
  return withRewrite(line, detour === 'byHand' ? MARK : '', files, home);
}
