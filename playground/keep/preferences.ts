/** What is remembered besides the files: the theme, the pool, and where the designer was. */
import { unknown, type GenericSchema, type InferOutput } from 'valibot';
import type { PoolRow } from '../../compiler/index.ts';
import { counted } from '../shell/controls.tsx';
import { tell, update, type State } from '../shell/store.ts';
import { decode, encode, POOL, THEME } from './formats.ts';

type Key = 'theme' | 'pool' | 'place' | 'versions';

export function recall<Schema extends GenericSchema>(
  key: Key,
  schema: Schema,
): InferOutput<Schema> | undefined {
  try {
    const decoded = decode(schema, localStorage.getItem(`riftscript.${key}`) ?? '');
    return decoded.ok ? decoded.value : undefined;
  } catch {
    return undefined;
  }
}

/** Whether what is stored is from a later release, and so must be left as it is. */
export function isNewer(key: Key): boolean {
  try {
    const decoded = decode(unknown(), localStorage.getItem(`riftscript.${key}`) ?? '');
    return !decoded.ok && decoded.fault === 'newer';
  } catch {
    return false;
  }
}

/** Whether it could be stored. */
export function remember(key: Key, value: object | undefined): boolean {
  try {
    if (value) localStorage.setItem(`riftscript.${key}`, encode(value));
    else localStorage.removeItem(`riftscript.${key}`);
    return true;
  } catch {
    return false;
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

export function setPool(rows: PoolRow[]): void {
  update({ pool: rows });
  const loaded = `The pool has ${counted(rows.length, 'card')}`;
  if (remember('pool', { rows })) tell(`${loaded}, and this browser will remember it.`);
  else tell(`${loaded}, but this browser cannot store it: open it again next time.`, 'problem');
}

export function forgetPool(): void {
  update({ pool: [] });
  remember('pool', undefined);
}

export function restorePreferences(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  applyTheme(recall('theme', THEME)?.theme ?? system);
  update({ pool: recall('pool', POOL)?.rows ?? [] });
}
