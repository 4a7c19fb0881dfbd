/** What can be undone, across a reload. Monaco does not give out its own list, so a second one is kept beside it. */
import type { InferOutput } from 'valibot';
import { changeBetween } from '../../compiler/index.ts';
import { UNDO } from '../keep/formats.ts';
import { recall, remember } from '../keep/preferences.ts';
import type { monaco } from './monaco.ts';

type Model = monaco.editor.ITextModel;
type Stored = InferOutput<typeof UNDO>['files'][number];

const MOST_STEPS = 100;
/** Characters, for all files together. */
const MOST_STORED = 1_000_000;
const STORED_WITH_A_CHANGE = 50;

/** The texts that undoing leads back to, oldest first, each with the model's version at that time. */
const pasts = new WeakMap<Model, { version: number; text: string }[]>();

const recalled = recall('undo', UNDO)?.files ?? [];

function fingerprintOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return `${text.length} ${hash}`;
}

/** Keeps the list from now on, with a typed word or a run of deletions as one step. Gives the way to end a step. */
export function followUndo(model: Model): () => void {
  let last = { version: model.getAlternativeVersionId(), text: model.getValue() };
  let run: { at: number; isTyping: boolean } | undefined;
  model.onDidChangeContent(({ changes: [change, other], isUndoing, isRedoing }) => {
    const version = model.getAlternativeVersionId();
    const past = pasts.get(model) ?? [];
    const key = change && !other && !isUndoing && !isRedoing && change.text.length <= 2 ? change : undefined;
    const isTyping = Boolean(key?.text);
    const goesOn =
      key &&
      run?.isTyping === isTyping &&
      !/\s/.test(key.text) &&
      key.rangeOffset + (isTyping ? 0 : key.rangeLength) === run.at;
    if (isUndoing)
      pasts.set(
        model,
        past.filter((each) => each.version < version),
      );
    else if (!goesOn) pasts.set(model, [...past, last].slice(-MOST_STEPS));
    run = key && { at: key.rangeOffset + key.text.length, isTyping };
    last = { version, text: model.getValue() };
  });
  return () => (run = undefined);
}

/** After a reload, undoing stops here. A rename needs this, since a file must not take it back alone. */
export const sealUndo = (model: Model): void => void pasts.delete(model);

/** The earlier texts of a file, oldest first. There are none if it has been changed elsewhere meanwhile. */
export function recallUndo(set: string, file: string, text: string): string[] {
  const stored = recalled.find((each) => each.set === set && each.file === file);
  if (!stored || stored.fingerprint !== fingerprintOf(text)) return [];
  const texts: string[] = [];
  for (const { start, end, text: old } of stored.changes) {
    const [later = text] = texts;
    texts.unshift(later.slice(0, start) + old + later.slice(end));
  }
  return texts;
}

/** Where there is too much, the files that come first keep theirs. */
export function rememberUndo(open: { set: string; file: string; model: Model }[]): void {
  const current = open.map(({ set, file, model }): Stored => {
    const text = model.getValue();
    const texts = (pasts.get(model) ?? []).map((each) => each.text).toReversed();
    const changes = texts.map((earlier, index) => changeBetween(texts[index - 1] ?? text, earlier));
    return { set, file, fingerprint: changes.length > 0 ? fingerprintOf(text) : '', changes };
  });
  const unopened = recalled.filter(({ set }) => !open.some((each) => each.set === set));
  let room = MOST_STORED;
  const files = [...current, ...unopened].map((each) => ({
    ...each,
    changes: each.changes.filter(({ text }) => (room -= text.length + STORED_WITH_A_CHANGE) >= 0),
  }));
  remember('undo', { files: files.filter(({ changes }) => changes.length > 0) });
}
