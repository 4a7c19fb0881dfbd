/** Opening and saving files on the designer's computer. */
import { IMPORT_LIMITS, decodeText, type Imported } from '../../compiler/importers/index.ts';
import { counted } from '../shell/controls.tsx';
import { language } from '../shell/engines.ts';
import { complain, now, tell } from '../shell/store.ts';
import { addFile, changeSpace, ownSpace, visit } from '../shell/workspace.ts';
import { setPool } from './preferences.ts';

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name.replace(/[\\/:*?"<>|]/g, '-') }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveActive(): void {
  const { space, base } = now();
  const file = [...space.files, ...base].find(({ name }) => name === space.active);
  if (file) download(file.name.replace(/.*\//, ''), new Blob([file.text]));
}

export async function saveAll(): Promise<void> {
  const { strToU8, zipSync } = await import('fflate');
  const entries = ownSpace(now()).files.map(({ name, text }) => [
    name.replace(/^[./\\]+|\.\.+[/\\]/g, ''),
    strToU8(text),
  ]);
  download('riftscript.zip', new Blob([new Uint8Array(zipSync(Object.fromEntries(entries)))]));
}

function addOnce(name: string, text: string): void {
  const twin = now().space.files.find((file) => file.text === text);
  if (twin) changeSpace({ active: twin.name });
  else if (addFile(name, text) !== name)
    tell(`You have a ${name} already, so this one is ${now().space.active}.`);
}

/** Copies a link's files, or the example on show, into the designer's own work. */
export function keepVisited(): void {
  const { kind, files, active, sitting } = now().space;
  visit('own', []);
  const others = kind === 'link' ? files.filter(({ name }) => name !== active) : [];
  for (const { name, text } of [...others, ...files.filter((file) => file.name === active)])
    addOnce(name, text);
  if (kind === 'link' && !now().space.sitting) changeSpace({ sitting });
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > IMPORT_LIMITS.fileBytes) throw new Error(`${file.name} is too large to open.`);
  return new Uint8Array(await file.arrayBuffer());
}

async function readCards(file: File): Promise<Imported> {
  const imported = await language('importCards', await bytesOf(file));
  const errors = imported.problems.filter(({ severity }) => severity === 'error');
  const first = errors[0] && `${errors[0].line ? `line ${errors[0].line}: ` : ''}${errors[0].message}`;
  if (imported.rows.length === 0)
    throw new Error(`${file.name} cannot be opened: ${first ?? 'it holds no cards'}.`);
  if (first)
    tell(
      `${file.name} has ${counted(errors.length, 'error')}, and those cards are left out. First, ${first}.`,
      'problem',
    );
  return imported;
}

async function openFile(file: File): Promise<void> {
  if (/\.rift$/i.test(file.name)) {
    const text = decodeText(await bytesOf(file));
    if (text.includes('\0')) throw new Error(`${file.name} cannot be opened: it is not text.`);
    visit('own', []);
    return addOnce(file.name, text);
  }
  const { format, rows } = await readCards(file);
  if (format !== 'csv' && format !== 'xlsx') return setPool(rows);
  const text = await language('rowsToRift', rows);
  visit('own', []);
  addOnce(file.name.replace(/(\.\w+)?$/, '.rift'), text);
}

/** A spreadsheet becomes a `.rift` file, and a JSON catalogue becomes the pool. */
export async function openFiles(files: File[]): Promise<void> {
  for (const file of files) await openFile(file).catch(complain);
}

function choose(multiple: boolean, use: (files: File[]) => Promise<void>): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.onchange = () => void use([...(input.files ?? [])]).catch(complain);
  input.click();
}

export const chooseFiles = (): void => choose(true, openFiles);

export const choosePool = (): void =>
  choose(false, async ([file]) => file && setPool((await readCards(file)).rows));
