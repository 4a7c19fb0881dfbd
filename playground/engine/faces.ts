/** What the page shows of a compiled card. */
import { toNotation } from '../../compiler/importers/index.ts';
import { explainCard, type Compilation, type CompiledCard } from '../../compiler/index.ts';
import type { Card } from '../../runtime/index.ts';
import { letterOf } from '../card/glyphs.ts';
import type { Passage } from './project.ts';

export interface FaceLine {
  text: string;
  /** Generated from the keywords that open the line. */
  reminder: string;
  /** It is part of an Equipment's effect text. */
  lent: boolean;
}

export interface Face extends Omit<Card, 'abilities' | 'effectAbilities'> {
  lines: FaceLine[];
  flavor: string;
  set: string;
  status: 'ok' | 'draft' | 'error';
}

export interface CardDetail {
  face: Face;
  card: Card | undefined;
  explanation: string[];
  errors: string[];
  /** Its name in a file. Absent for a card of the pool. */
  passage: Passage | undefined;
}

const OPENING_KEYWORD = /\[(\p{L}[\p{L} -]+?)(?: (\d+))?\] *((?:\[(?:\d+|[A-Z])\])*)[, ]*/guy;

function reminderFor(line: string, { keywords }: Compilation): string {
  if (line.includes('(')) return '';
  return [...line.matchAll(OPENING_KEYWORD)]
    .flatMap(([, name = '', amount = '1', cost]) => {
      const reminder = keywords.find(
        (keyword) => keyword.name.toLowerCase() === name.toLowerCase(),
      )?.reminder;
      return reminder?.replace(/\bN\b/g, amount).replace(/\bCOST\b/g, cost || 'that cost') ?? [];
    })
    .join(' ');
}

export function faceOf(
  { header, texts, notes, set, status, draft }: CompiledCard,
  compilation: Compilation,
): Face {
  const [only, second] = header.domains;
  const own = (text: string): string =>
    only && !second ? text.replaceAll('[C]', `[${letterOf(only)}]`) : text;
  const lines = texts.flatMap(({ text, part }) =>
    toNotation(text)
      .split('\n')
      .filter(Boolean)
      .map((line) => ({
        text: own(line),
        reminder: own(reminderFor(line, compilation)),
        lent: part === 'effect',
      })),
  );
  return {
    ...header,
    lines,
    flavor: notes['flavor'] ?? notes['flavour'] ?? '',
    set: set?.name ?? '',
    status: draft ? 'draft' : status === 'error' ? 'error' : 'ok',
  };
}

export function detailOf(compiled: CompiledCard, compilation: Compilation): CardDetail {
  const { card, name, file, nameSpan } = compiled;
  return {
    face: faceOf(compiled, compilation),
    card,
    explanation: card ? explainCard(card, compilation.library) : [],
    errors: compilation.diagnostics.flatMap((each) => (each.card === name ? each.message : [])),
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
