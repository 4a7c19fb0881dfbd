/** What is remembered besides the sets: the theme, the pool, and where the designer was. */
import type { GenericSchema, InferOutput } from 'valibot';
import type { PoolRow } from '../../compiler/index.ts';
import { causeOf, storePool } from '../sets/database.ts';
import { counted } from '../shell/controls.tsx';
import { tell, update, type State } from '../shell/store.ts';
import { decode, encode, THEME } from './formats.ts';

type Key = 'theme' | 'open';

/** A tab's own choice comes first, so that each of two tabs reloads as it was. */
export function recall<Schema extends GenericSchema>(
  key: Key,
  schema: Schema,
): InferOutput<Schema> | undefined {
  try {
    const name = `riftscript.${key}`;
    const decoded = decode(schema, sessionStorage.getItem(name) ?? localStorage.getItem(name));
    return decoded.ok ? decoded.value : undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: object): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(`riftscript.${key}`, encode(value));
  } catch {
    // None of it is the designer's work.
  }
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
