/** Opening and saving files on the designer's computer. */
import { IMPORT_LIMITS } from '../../compiler/importers/index.ts';
import type { SourceFile } from '../../compiler/index.ts';
import { receive } from '../sets/switching.ts';
import { isUnsaved, save } from '../sets/autosave.ts';
import {
  bytesOfPicture,
  hasUnstoredPictures,
  holdPicture,
  picturesNamedIn,
  type PictureFile,
} from '../sets/pictures.ts';
import { freeName, isBuiltIn, setNamesIn, workFrom, type Work } from '../sets/work.ts';
import { few } from '../shell/controls.tsx';
import { language } from '../shell/engines.ts';
import { complain, now, tell, update, type Arrival } from '../shell/store.ts';
import { addFile, changeSpace, openSets } from '../shell/workspace.ts';
import { LARGEST_ZIP, pack, unpack, type Unpacked } from './archive.ts';
import { knownLayouts, setPool } from './preferences.ts';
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

async function saveZip(work: Work): Promise<void> {
  const [pictures, lost]: [PictureFile[], string[]] = [[], []];
  for (const picture of picturesNamedIn(work.files, work.pictures)) {
    const bytes = await bytesOfPicture(picture).catch(() => undefined);
    if (bytes) pictures.push({ name: picture.name, bytes });
    else lost.push(picture.name);
  }
  download(`${work.name}.zip`, new Blob([pack(work, pictures)]));
  if (lost.length > 0) tell(`This browser cannot read ${few(lost)}, so the zip goes without.`, 'problem');
}

/** The zip holds the cards of the pool that the set uses, so that it opens whole in any browser. */
export async function saveSet(): Promise<void> {
  const { space, cursor } = now();
  const setups = [space.sitting, ...space.shelf].flatMap((game) => game?.setup ?? []);
  const wanted = { files: space.files.map(({ name }) => name), setups };
  const { pool: borrowed } = await language('excerpt', wanted).catch(() => ({ pool: space.borrowed }));
  await saveZip({ ...space, cursor, borrowed });
}

export async function saveUnsaved(): Promise<void> {
  await saveSet();
  for (const space of openSets(now()).slice(1))
    if (isUnsaved(space) || (hasUnstoredPictures() && space.pictures?.length)) await saveZip(space);
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > (isZip(file) ? LARGEST_ZIP : IMPORT_LIMITS.fileBytes))
    throw new Error(`${file.name} is too large to open.`);
  return new Uint8Array(await file.arrayBuffer());
}

const isZip = ({ name }: File): boolean => /\.zip$/i.test(name);
const isRift = ({ name }: File): boolean => /\.rift$/i.test(name);

/** Those of a kind that cards cannot have are pictures too, so that the refusal can say so. */
const isPicture = ({ name, type }: File): boolean =>
  type.startsWith('image/') || /\.(png|jpe?g|webp|gif|svg|avif|heic|bmp|tiff?|psd)$/i.test(name);

async function readerFor(name: string): Promise<(bytes: Uint8Array) => string> {
  const { textOf } = await import('./text-files.ts');
  return (bytes) => textOf(name, bytes);
}

async function readZip(file: File): Promise<Unpacked> {
  const unpacked = unpack(file.name, await bytesOf(file), await readerFor(file.name));
  const { skipped } = unpacked;
  if (skipped.length > 0) tell(`Left unread in ${file.name}: ${few(skipped)}.`, 'problem');
  return unpacked;
}

async function openZip(file: File): Promise<void> {
  const { work, pictures } = await readZip(file);
  await receive({ ...work, pictures: pictures.map(holdPicture) }, file.name);
  if (pictures.length > 0) await save();
}

/** A `.rift` file, those of a zip, or the one that a faultless sheet becomes. */
export async function readAsSources(file: File): Promise<readonly SourceFile[]> {
  if (isZip(file)) return (await readZip(file)).work.files;
  const [{ name }, bytes] = [file, await bytesOf(file)];
  if (isRift(file)) return [{ name, text: (await readerFor(name))(bytes) }];
  const { imported } = await language('readSheet', name, bytes, { layouts: knownLayouts() });
  const fault = imported.problems.find(({ severity }) => severity === 'error');
  if (fault)
    throw new Error(`${name} cannot be read${fault.line ? ` at row ${fault.line}` : ''}. ${wordsOf(fault)}.`);
  return (await language('planImport', { name, imported }, 'new', {})).files;
}

/** Loose files join the designer's own set, unless they would repeat a part of it. Then they are a set of their own. */
async function openSources(sources: SourceFile[]): Promise<void> {
  const { id, files } = now().space;
  const fresh = sources.filter(({ text }) => !files.some((file) => file.text === text));
  const [first] = sources;
  if (!first) return;
  const { replaced, same } = await language('combine', files, fresh);
  const hasNamesake = fresh.some(({ name }) => files.some((file) => file.name === name));
  if (fresh.length === 0) changeSpace({ active: files.find(({ text }) => text === first.text)?.name });
  else if (isBuiltIn(id) || hasNamesake || replaced.length + same > 0) {
    const distinct: SourceFile[] = [];
    for (const { name, text } of sources) distinct.push({ name: freeName(name, distinct), text });
    const name = setNamesIn(sources)[0] ?? first.name.replace(/\.rift$/i, '');
    await receive(
      workFrom(name, distinct),
      few(
        sources.map((each) => each.name),
        3,
      ),
    );
  } else for (const { name, text } of fresh) addFile(name, text);
}

const LONGEST_DECKLIST = 20_000;

async function openCardFile(file: File, asPool: boolean, company: Arrival['company']): Promise<void> {
  const [{ name }, bytes] = [file, await bytesOf(file)];
  const { imported } = await language('readSheet', name, bytes, { layouts: [] });
  const { format, rows, problems } = imported;
  if (
    format === 'unreadable' &&
    /\.(txt|deckcode|dec|deck)$/i.test(name) &&
    bytes.length < LONGEST_DECKLIST
  ) {
    const text = (await readerFor(name))(bytes);
    // Text with tabs is a table whose headings are not ours.
    if (!text.split('\n', 1)[0]?.match(/\t.*\t/))
      return update({
        tab: 'decks',
        decklists: [...now().decklists, { name: name.replace(/\.\w+$/, ''), text }],
      });
  }
  if (asPool && now().pool.length === 0 && rows.length > 0 && problems.length === 0) return setPool(rows);
  update({ arrivals: [...now().arrivals, { name, bytes, asPool, company }] });
}

async function openPictures(pictures: File[], isAlone: boolean, target?: EventTarget | null): Promise<void> {
  const nameOn = (face?: Element | null): string | undefined => face?.getAttribute('data-card') ?? undefined;
  const onto = nameOn(target instanceof Element ? target.closest('[data-card]') : undefined);
  const shown = nameOn(document.querySelector('.stage [data-card]'));
  await (await import('../art/adding.ts')).addPictures(pictures, isAlone ? { onto, shown } : {});
}

/** Sources open at once. Each sheet, catalogue or decklist waits its turn to be shown with its problems. A picture goes to the card at `target`. */
export async function openFiles(files: File[], asPool = false, target?: EventTarget | null): Promise<void> {
  for (const file of files.filter(isZip)) await openZip(file).catch(complain);
  const sources = await Promise.all(files.filter(isRift).map((file) => readAsSources(file).catch(complain)));
  await openSources(sources.flatMap((each) => each ?? [])).catch(complain);
  const pictures = files.filter(isPicture);
  if (pictures.length > 0) await openPictures(pictures, files.length === 1, target).catch(complain);
  const others = files.filter((file) => !isZip(file) && !isRift(file) && !isPicture(file));
  const company = others.length + pictures.length < files.length ? { set: now().space.id } : {};
  for (const file of others) await openCardFile(file, asPool, company).catch(complain);
}

export function choose(multiple: boolean, use: (files: File[]) => Promise<void>, accept = ''): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple, accept });
  input.onchange = () => void use([...(input.files ?? [])]).catch(complain);
  input.click();
}

export const chooseFiles = (): void => choose(true, openFiles);

export const choosePool = (): void => choose(true, (files) => openFiles(files, true));
