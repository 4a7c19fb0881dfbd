/** One Monaco model for each file, kept in step with the store in both directions. */
import { changeBetween, type Span } from '../../compiler/index.ts';
import { now } from '../shell/store.ts';
import { setText } from '../shell/workspace.ts';
import { LANGUAGE } from './highlighting.ts';
import { monaco } from './monaco.ts';
import { followUndo, recallUndo, rememberUndo } from './undo-history.ts';

export type Model = monaco.editor.ITextModel;

/** `text` is what the store last held, so that an untouched model is never read. */
type Models = Map<string, { model: Model; text: string }>;

/** A set that is left keeps its models, and so what can be undone in them. */
const sets = new Map<string, Models>();
let open: Models = new Map();
let made = 0;

export const modelOf = (file: string): Model | undefined => open.get(file)?.model;

export const fileOf = (uri: monaco.Uri): string =>
  [...open].find(([, { model }]) => model.uri.path === uri.path)?.[0] ?? '';

export const rangeOf = (model: Model, { start, end }: Span): monaco.Range =>
  monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));

function create(set: string, name: string, text: string): void {
  const uri = monaco.Uri.from({ scheme: 'rift', path: `/${++made}/${name.replace(/.*\//, '')}` });
  const [oldest, ...later] = [...recallUndo(set, name, text), text];
  const model = monaco.editor.createModel(oldest, LANGUAGE, uri);
  const entry = { model, text };
  model.updateOptions({ tabSize: 2, insertSpaces: true });
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  const close = followUndo(model);
  for (const each of later) {
    rewrite(model, each, true);
    close();
  }
  model.onDidChangeContent(() => {
    entry.text = model.getValue();
    setText(name, entry.text);
  });
  open.set(name, entry);
}

/** Replaces only what differs, so that the cursor stays and the change can be undone. Undoing what was `typed` goes to it. */
export function rewrite(model: Model, text: string, typed = false): void {
  const change = changeBetween(model.getValue(), text);
  const range = rangeOf(model, change);
  const before = typed ? [monaco.Selection.fromPositions(range.getEndPosition())] : null;
  model.pushStackElement();
  model.pushEditOperations(before, [{ range, text: change.text }], () => null);
  model.pushStackElement();
}

export function storeHistories(): void {
  const all = [...sets].flatMap(([set, models]) =>
    [...models].map(([file, { model }]) => ({ set, file, model })),
  );
  const isShown = ({ model }: { model: Model }): number => Number(model.isAttachedToEditor());
  rememberUndo(all.toSorted((one, other) => isShown(other) - isShown(one)));
}

export function syncModels(): void {
  const { space, parked, base } = now();
  const files = [
    ...space.files,
    ...base.filter(({ name }) => !space.files.some((file) => file.name === name)),
  ];
  open = sets.get(space.id) ?? new Map();
  sets.set(space.id, open);
  for (const [id, models] of sets) {
    if (id === space.id || parked.some((each) => each.id === id)) continue;
    sets.delete(id);
    for (const { model } of models.values()) model.dispose();
  }
  for (const [name, { model }] of open) {
    if (files.some((file) => file.name === name)) continue;
    open.delete(name);
    model.dispose();
  }
  for (const { name, text } of files) {
    const entry = open.get(name);
    if (!entry) create(space.id, name, text);
    else if (entry.text !== text) rewrite(entry.model, text);
  }
}
