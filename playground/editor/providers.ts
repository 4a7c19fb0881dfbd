/** Connects Monaco's language features to the language service. */
import {
  DETOUR_WORDS,
  quickFixesFor,
  type Completion,
  type Detour,
  type OutlineEntry,
} from '../../compiler/index.ts';
import type { Message } from '../engine/faces.ts';
import { language } from '../shell/engines.ts';
import { complain, now } from '../shell/store.ts';
import { loadBaseFiles, show } from '../shell/workspace.ts';
import { takeDetour } from './detours.tsx';
import { LANGUAGE } from './highlighting.ts';
import { fileOf, modelOf, rangeOf, type Model } from './models.ts';
import { monaco } from './monaco.ts';
import { renameAt } from './renaming.ts';

const { languages } = monaco;

const ITEM_KINDS: Record<Completion['kind'], monaco.languages.CompletionItemKind> = {
  word: languages.CompletionItemKind.Text,
  phrase: languages.CompletionItemKind.Snippet,
  keyword: languages.CompletionItemKind.Keyword,
  symbol: languages.CompletionItemKind.Constant,
  name: languages.CompletionItemKind.EnumMember,
  card: languages.CompletionItemKind.Class,
  defined: languages.CompletionItemKind.Keyword,
};

const SYMBOL_KINDS: Record<OutlineEntry['kind'], monaco.languages.SymbolKind> = {
  card: languages.SymbolKind.Class,
  rewrite: languages.SymbolKind.Class,
  keyword: languages.SymbolKind.Key,
  deck: languages.SymbolKind.Array,
  scenario: languages.SymbolKind.Event,
};

const at = (model: Model, position: monaco.IPosition): [string, number] => [
  fileOf(model.uri),
  model.getOffsetAt(position),
];

/** A hover is Markdown, in which a card's words must stay plain text. */
const literal = (text: string): string =>
  text.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const editOf = (model: Model, range: monaco.IRange, text: string): monaco.languages.IWorkspaceTextEdit => ({
  resource: model.uri,
  versionId: undefined,
  textEdit: { range, text },
});

const DETOUR_COMMAND = 'riftscript.detour';

function detoursAt(model: Model, range: monaco.Range): monaco.languages.CodeAction[] {
  const { analysis, space } = now();
  const message = (analysis.of === space.files ? analysis.diagnostics : []).find(
    ({ file, span, detours }) =>
      file === fileOf(model.uri) &&
      span &&
      detours.length > 0 &&
      monaco.Range.areIntersectingOrTouching(rangeOf(model, span), range),
  );
  return (message?.detours ?? []).map((detour) => ({
    title: DETOUR_WORDS[detour],
    kind: 'quickfix',
    command: { id: DETOUR_COMMAND, title: DETOUR_WORDS[detour], arguments: [detour, message] },
  }));
}

function provideWriting(): void {
  monaco.editor.registerCommand(
    DETOUR_COMMAND,
    (_, detour: Detour, message: Message) => void takeDetour(detour, message).catch(complain),
  );
  languages.registerCompletionItemProvider(LANGUAGE, {
    triggerCharacters: ['[', '"', ' '],
    async provideCompletionItems(model, position, { triggerCharacter }) {
      // A space closes the list, or a phrase that is still matching would hide the next word's list.
      if (triggerCharacter === ' ') return undefined;
      const { span, items } = await language('complete', ...at(model, position));
      if (model.isDisposed()) return undefined;
      const { column } = position;
      const offset = model.getOffsetAt(position);
      const line = position.lineNumber;
      const range = new monaco.Range(line, column + span.start - offset, line, column + span.end - offset);
      return {
        // The phrases depend on what is typed, so each letter asks again.
        incomplete: true,
        suggestions: items.map(({ text, kind, detail }, rank) => ({
          label: text,
          insertText: text,
          kind: ITEM_KINDS[kind],
          sortText: String(rank).padStart(5, '0'),
          detail,
          range,
        })),
      };
    },
  });
  languages.registerDocumentFormattingEditProvider(LANGUAGE, {
    async provideDocumentFormattingEdits(model) {
      const range = model.getFullModelRange();
      return [{ range, text: await language('format', fileOf(model.uri)) }];
    },
  });
  languages.registerCodeActionProvider(LANGUAGE, {
    provideCodeActions(model, range) {
      const { analysis, space } = now();
      const actions = (analysis.of === space.files ? analysis.diagnostics : []).flatMap((diagnostic) => {
        const { file, span } = diagnostic;
        if (file !== fileOf(model.uri) || !span) return [];
        if (!monaco.Range.areIntersectingOrTouching(rangeOf(model, span), range)) return [];
        return quickFixesFor(diagnostic).map(({ title, isPreferred, edits }) => ({
          title,
          kind: 'quickfix',
          isPreferred,
          edit: { edits: edits.map((edit) => editOf(model, rangeOf(model, edit.span), edit.text)) },
        }));
      });
      return { actions: [...actions, ...detoursAt(model, range)], dispose: () => undefined };
    },
  });
  languages.registerRenameProvider(LANGUAGE, {
    async resolveRenameLocation(model, position) {
      const found = await language('nameAt', ...at(model, position));
      if (found) return { range: rangeOf(model, found.span), text: found.name };
      const rejectReason = 'Only a card, a token, a deck or a word that you define can be renamed.';
      return { range: monaco.Range.fromPositions(position), text: '', rejectReason };
    },
    async provideRenameEdits(model, position, name) {
      // Monaco would show no reason for a refusal, and undo each file by itself.
      await renameAt(...at(model, position), name).catch(complain);
      return { edits: [] };
    },
  });
}

function provideReading(): void {
  languages.registerHoverProvider(LANGUAGE, {
    async provideHover(model, position) {
      const hover = await language('hover', ...at(model, position));
      if (!hover || model.isDisposed()) return undefined;
      const paragraphs = [`**${literal(hover.title)}**`, ...hover.paragraphs.map(literal)];
      return { range: rangeOf(model, hover.span), contents: [{ value: paragraphs.join('\n\n') }] };
    },
  });
  languages.registerDefinitionProvider(LANGUAGE, {
    async provideDefinition(model, position) {
      const definition = await language('definition', ...at(model, position));
      if (!definition?.nameSpan) return undefined;
      if (!modelOf(definition.file)) await loadBaseFiles();
      const other = modelOf(definition.file);
      return other && { uri: other.uri, range: rangeOf(other, definition.nameSpan) };
    },
  });
  languages.registerDocumentSymbolProvider(LANGUAGE, {
    async provideDocumentSymbols(model) {
      const entries = await language('outline', fileOf(model.uri));
      if (model.isDisposed()) return undefined;
      return entries.map(({ kind, sort, name, span, nameSpan }) => ({
        name,
        detail: sort ?? kind,
        kind: SYMBOL_KINDS[kind],
        tags: [],
        range: rangeOf(model, span),
        selectionRange: rangeOf(model, nameSpan),
      }));
    },
  });
  monaco.editor.registerEditorOpener({
    openCodeEditor(_, uri, where) {
      const file = fileOf(uri);
      const position = where && 'startLineNumber' in where ? monaco.Range.getStartPosition(where) : where;
      const start = (position && modelOf(file)?.getOffsetAt(position)) ?? 0;
      if (file) void show({ file, start, end: start }, 'cursor');
      return file !== '';
    },
  });
}

export function provideLanguage(): void {
  provideWriting();
  provideReading();
}
