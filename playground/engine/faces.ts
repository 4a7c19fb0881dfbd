/** What the page shows of a compiled card. */
import { faceOf, type Face } from '../../compiler/faces/index.ts';
import {
  detoursFor,
  explainCard,
  type Compilation,
  type CompiledCard,
  type Detour,
  type Diagnostic,
} from '../../compiler/index.ts';
import type { Card } from '../../runtime/index.ts';
import type { Passage, Project } from './project.ts';

export { faceOf, type Face };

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
