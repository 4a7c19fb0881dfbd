/** The one editor of the page. It shows whichever file the store says is active. */
import { language } from '../shell/engines.ts';
import { complain, now, update, watch } from '../shell/store.ts';
import { tryCard } from '../table/sitting.ts';
import { markDefinedWords, markProblems, markReferents, markScenarios, markSymbols } from './marks.ts';
import { modelOf, rangeOf, storeHistories, syncModels, type Model } from './models.ts';
import { monaco } from './monaco.ts';
import { provideLanguage } from './providers.ts';
import { lineToAddAfter } from './templates.ts';

type Editor = monaco.editor.IStandaloneCodeEditor;

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  ariaLabel: 'Card text. Press Control+M to let Tab leave the editor.',
  automaticLayout: true,
  fontFamily: "ui-monospace, 'SF Mono', Menlo, Consolas, 'Liberation Mono', monospace",
  fontSize: 13.5,
  lineHeight: 22,
  padding: { top: 12, bottom: 120 },
  wordWrap: 'on',
  wrappingIndent: 'indent',
  glyphMargin: true,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 14,
  minimap: { enabled: false },
  guides: { indentation: false },
  bracketPairColorization: { enabled: false },
  scrollbar: { verticalScrollbarSize: 10, useShadows: false },
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  scrollBeyondLastLine: false,
  fixedOverflowWidgets: true,
  // A bracket typed over a selection replaces it. Around it, its partner would be left over.
  autoSurround: 'never',
  wordBasedSuggestions: 'off',
  // Card text is prose: Enter ends a line, and Tab takes a suggestion.
  acceptSuggestionOnEnter: 'off',
  quickSuggestions: { other: true, strings: true, comments: false },
};

let editor: Editor | undefined;

function followActiveFile(own: Editor): void {
  const views = new WeakMap<Model, monaco.editor.ICodeEditorViewState | null>();
  const spot = own.createDecorationsCollection();
  const noteCursor = (): void => {
    const cursor = own.getModel()?.getOffsetAt(own.getPosition() ?? { lineNumber: 1, column: 1 });
    if (cursor !== undefined) update({ cursor, pinned: undefined });
  };
  const swap = (): void => {
    syncModels();
    const { active, files } = now().space;
    const [old, model] = [own.getModel(), modelOf(active)];
    if (!model || model === old) return;
    if (old) views.set(old, own.saveViewState());
    own.setModel(model);
    own.restoreViewState(views.get(model) ?? null);
    own.updateOptions({ readOnly: !files.some(({ name }) => name === active) });
    noteCursor();
  };
  const shine = (): void => {
    const { spotlight } = now();
    const model = own.getModel();
    spot.clear();
    if (!spotlight || !model) return;
    const range = rangeOf(model, spotlight);
    if (spotlight.how === 'mark') {
      spot.set([{ range, options: { inlineClassName: 'ink-clause' } }]);
      own.revealRangeInCenterIfOutsideViewport(range, monaco.editor.ScrollType.Immediate);
    } else {
      own.setPosition(range.getStartPosition());
      own.revealRangeNearTop(range, monaco.editor.ScrollType.Immediate);
    }
  };
  const { cursor } = now();
  watch((state) => [state.space.id, state.space.files, state.space.active, state.base], swap);
  watch((state) => [state.spotlight], shine);
  own.onDidChangeCursorPosition(noteCursor);
  own.onDidChangeModelContent(() => spot.clear());
  // The list of problems takes its room from the editor, perhaps from the line that is being typed.
  own.onDidLayoutChange(() => {
    const position = own.getPosition();
    if (position && own.hasTextFocus()) own.revealPosition(position, monaco.editor.ScrollType.Immediate);
  });
  swap();
  update({ spotlight: { file: now().space.active, start: cursor, end: cursor, how: 'cursor' } });
}

const OPENS_A_BODY = /^(?!riftscript|set|tags|needs)[a-z]+ /i;

/** Enter at the end of a block's first line starts its body, and on a blank line goes back to the margin for the next. */
function indentBodies(own: Editor): void {
  own.onKeyDown((event) => {
    const [model, selection] = [own.getModel(), own.getSelection()];
    if (!event.equals(monaco.KeyCode.Enter) || !model || !selection?.isEmpty()) return;
    const line = model.getLineContent(selection.startLineNumber);
    if (selection.startColumn <= line.length) return;
    if (OPENS_A_BODY.test(line)) {
      event.preventDefault();
      typeText('\n  ');
    } else if (/^\s+$/.test(line)) {
      event.preventDefault();
      own.setSelection(selection.setStartPosition(selection.startLineNumber, 1));
      typeText('\n');
    }
  });
}

async function tryCardAtCursor(): Promise<void> {
  const detail = await language('cardAt', now().space.active, now().cursor);
  if (detail) await tryCard(detail.face.name);
}

export function mountEditor(host: HTMLElement): void {
  provideLanguage();
  const themed = (): string => `rift-${now().theme}`;
  editor = monaco.editor.create(host, { ...OPTIONS, theme: themed() });
  watch(
    (state) => [state.theme],
    () => monaco.editor.setTheme(themed()),
  );
  followActiveFile(editor);
  addEventListener('pagehide', storeHistories);
  indentBodies(editor);
  for (const mark of [markProblems, markSymbols, markDefinedWords, markReferents, markScenarios])
    mark(editor);
  editor.addAction({
    id: 'riftscript.try',
    label: 'Try this card',
    keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter],
    contextMenuGroupId: 'navigation',
    run: () => tryCardAtCursor().catch(complain),
  });
}

export function runCommand(id: string): void {
  editor?.focus();
  editor?.trigger('toolbar', id, null);
}

export const focusEditor = (): void => editor?.focus();

export function typeText(text: string): void {
  const range = editor?.getSelection();
  if (!range) return;
  editor?.executeEdits('toolbar', [{ range, text, forceMoveMarkers: true }]);
  editor?.focus();
}

/** Adds a block after the one that the cursor is in, with its name selected. */
export function insertBlock(block: string, name: string): void {
  const model = editor?.getModel();
  if (!editor || !model) return;
  const line = 1 + lineToAddAfter(model.getLinesContent(), (editor.getPosition()?.lineNumber ?? 1) - 1);
  const offset = model.getOffsetAt({ lineNumber: line, column: model.getLineMaxColumn(line) });
  const text = `\n\n${block}`;
  editor.pushUndoStop();
  if (!editor.executeEdits('toolbar', [{ range: rangeOf(model, { start: offset, end: offset }), text }]))
    return;
  const start = offset + text.indexOf(name);
  const selection = rangeOf(model, { start, end: start + name.length });
  editor.setSelection(selection);
  editor.revealRangeNearTopIfOutsideViewport(selection);
  editor.focus();
}
