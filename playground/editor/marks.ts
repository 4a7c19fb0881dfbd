/** What is drawn over the text: errors, symbols, defined words, what a pronoun means, and scenarios' run marks. */
import { GLYPHS, maskOf } from '../../compiler/faces/index.ts';
import type { Span } from '../../compiler/index.ts';
import { wordsOf } from '../keep/problem-list.tsx';
import { stepThrough } from '../scenarios/running.ts';
import { language, latestOnly } from '../shell/engines.ts';
import { complain, now, update, watch } from '../shell/store.ts';
import { LANGUAGE } from './highlighting.ts';
import { modelOf, rangeOf } from './models.ts';
import { monaco } from './monaco.ts';

type Editor = monaco.editor.IStandaloneCodeEditor;

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  hint: monaco.MarkerSeverity.Info,
};

export function markProblems(editor: Editor): void {
  const schedule = latestOnly();
  const analyse = async (): Promise<void> => {
    const { files, id } = now().space;
    const analysis = await language('analyse');
    if (now().space.id === id) update({ analysis: { ...analysis, of: files } });
  };
  const draw = (): void => {
    const { analysis, space } = now();
    const model = editor.getModel();
    if (!model || analysis.of !== space.files) return;
    const placeOf = (span: Span): monaco.IRange => {
      const { startLineNumber, startColumn, endLineNumber, endColumn } = rangeOf(model, span);
      return { startLineNumber, startColumn, endLineNumber, endColumn };
    };
    const markers = analysis.diagnostics.flatMap((diagnostic) => {
      if (diagnostic.file !== space.active || !diagnostic.span) return [];
      const { severity, code, note, related = [] } = diagnostic;
      return {
        ...placeOf(diagnostic.span),
        severity: SEVERITIES[severity],
        code,
        message: note ? `${wordsOf(diagnostic)}\n${note}` : wordsOf(diagnostic),
        relatedInformation: related.flatMap(({ span, excerpt }) =>
          span ? { ...placeOf(span), resource: model.uri, message: excerpt } : [],
        ),
      };
    });
    monaco.editor.setModelMarkers(model, LANGUAGE, markers);
  };
  const check = (): void => schedule(() => analyse().catch(complain));
  watch((state) => [state.space.files, state.pool], check);
  watch((state) => [state.analysis], draw);
  editor.onDidChangeModel(draw);
  check();
}

const MARGIN_LINES = 40;

/** The text keeps its width and is painted over, so that the cursor and the selection stay true. */
export function markSymbols(editor: Editor): void {
  const sheet = new CSSStyleSheet();
  for (const [letter, glyph] of Object.entries(GLYPHS))
    sheet.insertRule(`.ink-${letter} { --disc: ${glyph.colour}; --glyph: ${maskOf(glyph)}; }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

  const marks = editor.createDecorationsCollection();
  let drawn = '';
  const draw = (): void => {
    const model = editor.getModel();
    const [visible] = editor.getVisibleRanges();
    if (!model || !visible) return;
    const found: monaco.editor.IModelDeltaDecoration[] = [];
    const mark = (line: number, from: number, length: number, inlineClassName: string): unknown =>
      found.push({
        range: new monaco.Range(line, from + 1, line, from + 1 + length),
        options: {
          inlineClassName,
          stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
        },
      });
    const last = Math.min(model.getLineCount(), visible.endLineNumber + MARGIN_LINES);
    for (let line = Math.max(1, visible.startLineNumber - MARGIN_LINES); line <= last; line++) {
      const text = model.getLineContent(line).slice(0, 2000);
      for (const { 1: inner = '', index } of text.matchAll(/\[(\d\d?|[RGBOPYACMEX])\]/g)) {
        mark(line, index, 1, 'ink-bracket');
        mark(line, index + 1, inner.length, inner in GLYPHS ? `ink-glyph ink-${inner}` : 'ink-energy');
        mark(line, index + 1 + inner.length, 1, 'ink-bracket');
      }
    }
    // The marks move with the text, so most keys leave them as they should be.
    const ranges = marks.getRanges();
    const inks = found.map(({ options }) => options.inlineClassName).join();
    if (inks === drawn && found.every(({ range }, index) => ranges[index]?.equalsRange(range))) return;
    drawn = inks;
    marks.set(found);
  };
  const drawSoon = (): void => queueMicrotask(draw);
  editor.onDidChangeModel(drawSoon);
  editor.onDidChangeModelContent(drawSoon);
  editor.onDidScrollChange(drawSoon);
  editor.onDidLayoutChange(drawSoon);
  drawSoon();
}

export function markDefinedWords(editor: Editor): void {
  const marks = editor.createDecorationsCollection();
  const schedule = latestOnly();
  const look = async (): Promise<void> => {
    const { files, active } = now().space;
    const spans = await language('definedWords', active);
    const model = editor.getModel();
    if (!model || model !== modelOf(active) || now().space.files !== files) return;
    const [found, drawn] = [spans.map((span) => rangeOf(model, span)), marks.getRanges()];
    if (found.length === drawn.length && found.every((range, index) => drawn[index]?.equalsRange(range)))
      return;
    const stickiness = monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;
    marks.set(found.map((range) => ({ range, options: { inlineClassName: 'ink-defined', stickiness } })));
  };
  const lookSoon = (): void => schedule(() => look().catch(complain));
  watch((state) => [state.analysis], lookSoon);
  editor.onDidChangeModel(lookSoon);
}

export function markReferents(editor: Editor): void {
  const marks = editor.createDecorationsCollection();
  const schedule = latestOnly();
  let pointed: monaco.IPosition | undefined;
  const look = async (): Promise<void> => {
    const model = editor.getModel();
    const { space, cursor } = now();
    if (!model) return;
    const under = pointed ? await language('referents', space.active, model.getOffsetAt(pointed)) : [];
    const spans = under.length > 0 ? under : await language('referents', space.active, cursor);
    if (model !== editor.getModel()) return;
    marks.set(
      spans.map((span, index) => ({
        range: rangeOf(model, span),
        // Drawn behind the text. To redraw the word under the pointer would make Monaco think that it had left.
        options: { className: index === 0 ? 'ink-pronoun' : 'ink-referent' },
      })),
    );
  };
  const lookSoon = (): void => schedule(() => look().catch(complain));
  watch((state) => [state.cursor], lookSoon);
  editor.onMouseMove(({ target }) => {
    pointed = target.type === monaco.editor.MouseTargetType.CONTENT_TEXT ? target.position : undefined;
    lookSoon();
  });
  editor.onMouseLeave(() => {
    pointed = undefined;
    lookSoon();
  });
}

export function markScenarios(editor: Editor): void {
  const marks = editor.createDecorationsCollection();
  const draw = (): void => {
    const { analysis, verdicts, space } = now();
    const model = modelOf(space.active);
    if (!model || analysis.of !== space.files) return;
    marks.set(
      analysis.scenarios
        .filter(({ file }) => file === space.active)
        .map(({ file, index, line }) => {
          const status =
            verdicts.find((each) => each.file === file && each.index === index)?.status ?? 'waiting';
          const value = `${status === 'failed' ? 'Fails' : status === 'passed' ? 'Passes' : 'Not run'}. Click to step through it on the board.`;
          return {
            range: new monaco.Range(line, 1, line, 1),
            options: { glyphMarginClassName: `run-mark run-${status}`, glyphMarginHoverMessage: { value } },
          };
        }),
    );
  };
  const run = (line: number): void => {
    const { analysis, space } = now();
    const scenario = analysis.scenarios.findLast((each) => each.file === space.active && each.line <= line);
    if (scenario) stepThrough(scenario);
  };
  watch((state) => [state.analysis, state.verdicts], draw);
  editor.onDidChangeModel(draw);
  editor.onMouseDown(({ target }) => {
    if (target.element?.classList.contains('run-mark') && target.position) run(target.position.lineNumber);
  });
  editor.addAction({
    id: 'riftscript.step',
    label: 'Step through this scenario',
    keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyMod.Shift | monaco.KeyCode.Enter],
    run: () => run(editor.getPosition()?.lineNumber ?? 1),
  });
}
