/** What the page shows of a compiled card. */
import { toNotation } from '../../compiler/importers/index.ts';
import {
  definedWordsIn,
  detoursFor,
  explainCard,
  linesByHandIn,
  withoutMarks,
  type Compilation,
  type CompiledCard,
  type Detour,
  type Diagnostic,
} from '../../compiler/index.ts';
import type { Card } from '../../runtime/index.ts';
import { letterOf } from '../card/glyphs.ts';
import type { Passage, Project } from './project.ts';

export interface FaceLine {
  text: string;
  /** Generated from the keywords that open the line, and the other defined words that are new in it. */
  reminder: string;
  /** It is part of an Equipment's effect text. */
  lent: boolean;
}

export interface Face extends Omit<Card, 'abilities' | 'effectAbilities'> {
  lines: FaceLine[];
  flavor: string;
  set: string;
  status: 'ok' | 'draft' | 'error';
  /** The lines that are played by hand, if it has any. */
  byHand?: string[];
}

/** A diagnostic, with the ways round the line that it refuses. */
export interface Message extends Diagnostic {
  detours: Detour[];
}

export interface CardDetail {
  face: Face;
  card: Card | undefined;
  explanation: string[];
  errors: Message[];
  /** Its name in a file. Absent for a card of the pool. */
  passage: Passage | undefined;
}

const OPENING_KEYWORD = /\[(\p{L}[\p{L} -]+?)(?: (\d+))?\] *((?:\[(?:\d+|[A-Z])\])*)[, ]*/guy;

/** A word is explained once on a card: `told` has those of the lines above. */
function wordReminders(
  line: string,
  name: string,
  told: Set<string>,
  { keywords, vocabulary }: Compilation,
): string[] {
  return definedWordsIn(line, vocabulary, name).flatMap((use) => {
    const reminder = !told.has(use.name) && keywords.find((each) => each.name === use.name)?.reminder;
    told.add(use.name);
    if (!reminder) return [];
    const filled = reminder.replace(/\bN\b/g, use.amount ?? 'that many');
    const isAlone = !/\p{L}/u.test(line.slice(0, use.span.start) + line.slice(use.span.end));
    return isAlone ? filled : `${use.name.charAt(0).toUpperCase()}${use.name.slice(1)}: ${filled}`;
  });
}

function reminderFor(line: string, card: string, told: Set<string>, compilation: Compilation): string {
  const { keywords } = compilation;
  const words = wordReminders(line, card, told, compilation);
  if (line.includes('(')) return '';
  return [...line.matchAll(OPENING_KEYWORD)]
    .flatMap(([, name = '', amount = '1', cost]) => {
      const reminder = keywords.find(
        (keyword) => !keyword.sort && keyword.name.toLowerCase() === name.toLowerCase(),
      )?.reminder;
      return reminder?.replace(/\bN\b/g, amount).replace(/\bCOST\b/g, cost || 'that cost') ?? [];
    })
    .concat(words)
    .join(' ');
}

export function faceOf(
  { header, texts, printed = texts, notes, set, status, draft, card }: CompiledCard,
  compilation: Compilation,
): Face {
  const [only, second] = header.domains;
  const own = (text: string): string =>
    only && !second ? text.replaceAll('[C]', `[${letterOf(only)}]`) : text;
  const told = new Set<string>();
  const byHand = linesByHandIn(compilation, card).map((line) => own(toNotation(line)));
  const lines = printed.flatMap(({ text, part }) =>
    toNotation(withoutMarks(text))
      .split('\n')
      .filter(Boolean)
      .map((line) => ({
        text: own(line),
        reminder: own(reminderFor(line, header.name, told, compilation)),
        lent: part === 'effect',
      })),
  );
  return {
    ...header,
    lines,
    flavor: notes['flavor'] ?? notes['flavour'] ?? '',
    set: set?.name ?? '',
    status: draft ? 'draft' : status === 'error' ? 'error' : 'ok',
    ...(byHand.length > 0 && { byHand }),
  };
}

export const messagesOf = (
  diagnostics: Diagnostic[],
  compilation: Compilation,
  files: Project['files'],
): Message[] => diagnostics.map((each) => ({ ...each, detours: detoursFor(each, compilation, files) }));

export function detailOf(
  compiled: CompiledCard,
  compilation: Compilation,
  files: Project['files'],
): CardDetail {
  const { card, name, file, nameSpan } = compiled;
  const reported = compilation.diagnostics.filter((each) => each.card === name);
  // A card of the pool is reported only once something uses it.
  const errors = card || reported.length > 0 ? reported : (compilation.findCard(name)?.diagnostics ?? []);
  return {
    face: faceOf(compiled, compilation),
    card,
    explanation: card ? explainCard(card, compilation.library) : [],
    errors: messagesOf(
      errors.filter(({ severity }) => severity !== 'hint'),
      compilation,
      files,
    ),
    passage: nameSpan && { file, ...nameSpan },
  };
}

/** The words behind a node of a card's abilities. They have no passage when the card is in no file. */
export function clauseOf(
  compilation: Compilation,
  name: string,
  node: number | undefined,
): { words: string; passage: Passage | undefined } | undefined {
  const card = compilation.findCard(name)?.card;
  for (const { spans, text, file, offset } of card?.texts ?? []) {
    const span = node === undefined ? undefined : spans.get(node);
    if (!span) continue;
    const passage =
      offset === undefined ? undefined : { file, start: offset + span.start, end: offset + span.end };
    return { words: text.slice(span.start, span.end), passage };
  }
  return card && { words: '', passage: card.nameSpan && { file: card.file, ...card.nameSpan } };
}
