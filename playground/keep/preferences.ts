/** What is remembered besides the sets: the theme, the pool, the columns of sheets, ratings, and where the designer was. */
import type { GenericSchema, InferOutput } from 'valibot';
import type { PoolRow } from '../../compiler/index.ts';
import type { Layout } from '../engine/importing.ts';
import { causeOf, storePool } from '../sets/database.ts';
import { counted } from '../shell/controls.tsx';
import { tell, update, type State } from '../shell/store.ts';
import { decode, encode, LAYOUTS, THEME } from './formats.ts';

type Key = 'theme' | 'open' | 'places' | 'undo' | 'columns' | 'ratings' | 'reviewer';

/** A tab's own theme and place come first, so that each of two tabs reloads as it was. What it can undo is its alone. */
const storagesOf = (key: Key): Storage[] =>
  key === 'columns' || key === 'ratings'
    ? [localStorage]
    : key === 'undo'
      ? [sessionStorage]
      : [sessionStorage, localStorage];

export function recall<Schema extends GenericSchema>(
  key: Key,
  schema: Schema,
): InferOutput<Schema> | undefined {
  try {
    const stored = storagesOf(key).map((storage) => storage.getItem(`riftscript.${key}`));
    const decoded = decode(schema, stored.find(Boolean));
    return decoded.ok ? decoded.value : undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: object): void {
  try {
    for (const storage of storagesOf(key)) storage.setItem(`riftscript.${key}`, encode(value));
  } catch {
    // None of it is the designer's work.
  }
}

const MOST_LAYOUTS = 50;

/** The latest first. */
export const knownLayouts = (): Layout[] => recall('columns', LAYOUTS)?.layouts ?? [];

export function rememberLayouts(chosen: Layout[]): void {
  const keyOf = ({ headings }: Layout): string => JSON.stringify(headings);
  const others = knownLayouts().filter((old) => !chosen.some((each) => keyOf(each) === keyOf(old)));
  remember('columns', { layouts: [...chosen, ...others].slice(0, MOST_LAYOUTS) });
}

function applyTheme(theme: State['theme']): void {
  document.documentElement.dataset['theme'] = theme;
  update({ theme });
}

export function setTheme(theme: State['theme']): void {
  applyTheme(theme);
  remember('theme', { theme });
}

export function restoreTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  applyTheme(recall('theme', THEME)?.theme ?? system);
}

export async function setPool(rows: PoolRow[]): Promise<void> {
  const loaded = `The pool has ${counted(rows.length, 'card')}`;
  await storePool(rows).then(
    () => tell(`${loaded}, and this browser will remember that.`),
    (error: unknown) => tell(`${loaded} until the page closes. ${causeOf(error)}`, 'problem'),
  );
  update({ pool: rows });
}
