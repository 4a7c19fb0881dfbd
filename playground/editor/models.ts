/** One Monaco model for each file, kept in step with the store in both directions. */
import type { Span } from '../../compiler/index.ts';
import { now } from '../shell/store.ts';
import { setText } from '../shell/workspace.ts';
import { LANGUAGE } from './highlighting.ts';
import { monaco } from './monaco.ts';

export type Model = monaco.editor.ITextModel;

/** `text` is what the store last held, so that an untouched model is never read. */
const open = new Map<string, { model: Model; text: string }>();
let set = '';
let made = 0;

export const modelOf = (file: string): Model | undefined => open.get(file)?.model;

export const fileOf = (uri: monaco.Uri): string =>
  [...open].find(([, { model }]) => model.uri.path === uri.path)?.[0] ?? '';

export const rangeOf = (model: Model, { start, end }: Span): monaco.Range =>
  monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));

function create(name: string, text: string): void {
  const uri = monaco.Uri.from({ scheme: 'rift', path: `/${++made}/${name.replace(/.*\//, '')}` });
  const model = monaco.editor.createModel(text, LANGUAGE, uri);
  const entry = { model, text };
  model.updateOptions({ tabSize: 2, insertSpaces: true });
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  model.onDidChangeContent(() => {
    entry.text = model.getValue();
    setText(name, entry.text);
  });
  open.set(name, entry);
}

/** Replaces only what differs, so that the cursor stays and the change can be undone. */
export function rewrite(model: Model, text: string): void {
  const old = model.getValue();
  const shortest = Math.min(old.length, text.length);
  let [start, tail] = [0, 0];
  while (start < shortest && old[start] === text[start]) start++;
  while (tail < shortest - start && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const range = rangeOf(model, { start, end: old.length - tail });
  model.pushStackElement();
  model.pushEditOperations(null, [{ range, text: text.slice(start, text.length - tail) }], () => null);
  model.pushStackElement();
}

export function syncModels(): void {
  const { space, base } = now();
  const files = [
    ...space.files,
    ...base.filter(({ name }) => !space.files.some((file) => file.name === name)),
  ];
  for (const [name, { model }] of open) {
    if (set === space.id && files.some((file) => file.name === name)) continue;
    open.delete(name);
    model.dispose();
  }
  set = space.id;
  for (const { name, text } of files) {
    const entry = open.get(name);
    if (!entry) create(name, text);
    else if (entry.text !== text) rewrite(entry.model, text);
  }
}
