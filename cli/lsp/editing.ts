/** The questions whose answers are edits: fixes, renaming and formatting. */
import { fileURLToPath } from 'node:url';
import {
  CodeActionKind,
  CodeActionTriggerKind,
  LSPErrorCodes,
  ResponseError,
  type CodeAction,
  type CodeActionParams,
  type Range,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver/node';
import {
  DETOUR_WORDS,
  detoursFor,
  quickFixesFor,
  takeDetour,
  type Diagnostic,
} from '../../compiler/index.ts';
import { readBytes } from '../files.ts';
import { encodingRefusal } from '../sources.ts';
import { markerOf } from './messages.ts';
import type { Page } from './page.ts';
import type { Focus } from './workspace.ts';

const refusal = (reason: string): ResponseError => new ResponseError(LSPErrorCodes.RequestFailed, reason);

/** An editor may count the lines and letters of an oddly saved file in another way, until it has sent its text. */
function canEdit({ uri, version }: Page): boolean {
  if (version !== undefined) return true;
  const path = fileURLToPath(uri);
  return !encodingRefusal(path) && !Buffer.from(readBytes(path)).includes('\r\r\n');
}

function detours(diagnostic: Diagnostic, { compilation, page, pages }: Focus): CodeAction[] {
  return detoursFor(diagnostic, compilation, pages).flatMap((detour) => {
    const taken = takeDetour(detour, diagnostic, compilation, pages, page.name);
    const changed = pages.find(({ name }) => name === taken?.name);
    if (!taken || !changed || !canEdit(changed)) return [];
    return { title: DETOUR_WORDS[detour], edit: { changes: { [changed.uri]: changed.editsTo(taken.text) } } };
  });
}

function quickFixes(focus: Focus, diagnostics: Diagnostic[]): CodeAction[] {
  const { page } = focus;
  const fixes = diagnostics.flatMap((diagnostic) =>
    quickFixesFor(diagnostic).map(({ title, isPreferred, edits }) => ({
      title,
      isPreferred,
      diagnostics: [markerOf(diagnostic, page)],
      edit: { changes: { [page.uri]: edits.map(({ span, text }) => page.edit(span, text)) } },
    })),
  );
  const refused = diagnostics.find(({ severity, draft }) => severity === 'error' || draft);
  return [...fixes, ...(refused ? detours(refused, focus) : [])].map((action) => ({
    ...action,
    kind: CodeActionKind.QuickFix,
  }));
}

function fixAll({ service, page }: Focus): CodeAction {
  const { text } = service.fixAll().files.find(({ name }) => name === page.name) ?? page;
  return {
    title: 'Fix all that is certain in this file',
    kind: CodeActionKind.SourceFixAll,
    edit: { changes: { [page.uri]: page.editsTo(text) } },
  };
}

export function codeActions(focus: Focus, { range, context }: CodeActionParams): CodeAction[] {
  const { compilation, page } = focus;
  const own = compilation.diagnostics.filter(({ file }) => file === page.name);
  const [start, end] = [page.offsetAt(range.start), page.offsetAt(range.end)];
  const touched = own.filter(({ span }) => span && span.start <= end && start <= span.end);
  const wants = (kind: string): boolean => context.only?.some((each) => kind.startsWith(each)) ?? true;
  // Fixing all compiles the set several times, and an editor asks by itself at each move of the cursor.
  const isAsked = context.only !== undefined || context.triggerKind !== CodeActionTriggerKind.Automatic;
  const canFixAll = isAsked && own.some(({ certain, draft }) => certain && !draft);
  return [
    ...(wants(CodeActionKind.QuickFix) ? quickFixes(focus, touched) : []),
    ...(wants(CodeActionKind.SourceFixAll) && canFixAll ? [fixAll(focus)] : []),
  ];
}

export function nameAt(
  { service, page }: Focus,
  offset: number,
): { range: Range; placeholder: string } | undefined {
  const found = service.nameAt(page.name, offset);
  return found && { range: page.rangeOf(found.span), placeholder: found.name };
}

/** Throws the reason if the name cannot be changed. */
export function rename({ service, page, pages }: Focus, offset: number, name: string): WorkspaceEdit {
  const renaming = service.rename(page.name, offset, name);
  if (!renaming.ok) throw refusal(renaming.reason);
  const changes: Record<string, TextEdit[]> = {};
  for (const each of pages) {
    const edits = renaming.edits.filter(({ file }) => file === each.name);
    if (edits.length === 0) continue;
    if (!canEdit(each)) throw refusal(`Open ${each.name} first: it is not saved as plain UTF-8 text.`);
    changes[each.uri] = edits.map(({ span, text }) => each.edit(span, text));
  }
  return { changes };
}

export const format = ({ service, page }: Focus): TextEdit[] => page.editsTo(service.format(page.name));
