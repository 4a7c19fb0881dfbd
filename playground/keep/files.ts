/** Opening and saving files on the designer's computer. */
import { IMPORT_LIMITS, decodeText } from '../../compiler/importers/index.ts';
import type { SourceFile } from '../../compiler/index.ts';
import { counted } from '../shell/controls.tsx';
import { language } from '../shell/engines.ts';
import { complain, now, tell, update } from '../shell/store.ts';
import { addFile, changeSpace, ownSpace, visit } from '../shell/workspace.ts';
import { pack, unpack } from './archive.ts';
import { setPool } from './preferences.ts';
import { wordsOf } from './problem-list.tsx';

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

export function saveAll(): void {
  download('riftscript.zip', new Blob([pack(ownSpace(now()).files)]));
}

/** The cards of the files on show, as `rift export` writes them. */
export async function exportCards(format: 'csv' | 'json'): Promise<void> {
  const { text, cards, errors } = await language('exportCards', format);
  if (cards === 0) throw new Error('Your files have no card to export.');
  download(`cards.${format}`, new Blob([text]));
  const [first] = errors;
  const saved = `Saved ${counted(cards, 'card')}`;
  if (!first) return tell(`${saved}. Keywords, decks and scenarios have no rows, and are not in it.`);
  const where = `${first.file}:${first.line}: ${first.message}`;
  tell(
    `${saved}, without what ${counted(errors.length, 'error')} made unreadable. First, ${where}.`,
    'problem',
  );
}

export function addOnce(name: string, text: string): void {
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

export const riftName = (name: string): string => name.replace(/(\.\w+)?$/, '.rift');

const holdsSources = ({ name }: File): boolean => /\.(rift|zip)$/i.test(name);

/** A `.rift` file, those of a zip, or the one that a faultless sheet becomes. */
export async function readAsSources(file: File): Promise<SourceFile[]> {
  const [{ name }, bytes] = [file, await bytesOf(file)];
  if (!holdsSources(file)) {
    const { rows, problems } = await language('importCards', bytes, {});
    const fault = problems.find(({ severity }) => severity === 'error');
    if (fault)
      throw new Error(
        `${name} cannot be read${fault.line ? ` at row ${fault.line}` : ''}. ${wordsOf(fault)}.`,
      );
    return [{ name: riftName(name), text: await language('rowsToRift', rows) }];
  }
  const sources = /\.zip$/i.test(name) ? unpack(name, bytes) : [{ name, text: decodeText(bytes) }];
  if (sources.some(({ text }) => text.includes('\0')))
    throw new Error(`${name} cannot be opened: it is not text.`);
  return sources;
}

const LONGEST_DECKLIST = 20_000;

async function openFile(file: File, asPool = false): Promise<void> {
  if (holdsSources(file)) {
    const sources = await readAsSources(file);
    visit('own', []);
    for (const { name, text } of sources) addOnce(name, text);
    return;
  }
  const [{ name }, bytes] = [file, await bytesOf(file)];
  const { format, rows, problems } = await language('importCards', bytes, {});
  if (
    format === 'unreadable' &&
    /\.(txt|deckcode|dec|deck)$/i.test(name) &&
    bytes.length < LONGEST_DECKLIST
  ) {
    const text = decodeText(bytes);
    // Text with tabs is a table whose headings are not ours.
    if (!text.split('\n', 1)[0]?.match(/\t.*\t/))
      return update({ tab: 'decks', decklist: { name: name.replace(/\.\w+$/, ''), text } });
  }
  if (asPool && rows.length > 0 && problems.length === 0) return setPool(rows);
  update({ arrivals: [...now().arrivals, { name, bytes, asPool }] });
}

/** Sources are added at once. A sheet, a catalogue or a decklist is first shown with its problems. */
export async function openFiles(files: File[]): Promise<void> {
  for (const file of files) await openFile(file).catch(complain);
}

export function choose(multiple: boolean, use: (files: File[]) => Promise<void>): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.onchange = () => void use([...(input.files ?? [])]).catch(complain);
  input.click();
}

export const chooseFiles = (): void => choose(true, openFiles);

export const choosePool = (): void => choose(false, async ([file]) => file && openFile(file, true));
