/** Gives pictures to cards. */
import {
  checkPicture,
  DAMAGED,
  lengthFault,
  pictureKey,
  pictureNameFault,
  type Face,
} from '../../compiler/faces/index.ts';
import { UNCROPPED, type CardChange } from '../../compiler/index.ts';
import { save } from '../sets/autosave.ts';
import { keepVersion } from '../sets/history.ts';
import { checkRoom, holdPicture, pictureNamed, placeAmong, type Picture } from '../sets/pictures.ts';
import { counted, few } from '../shell/controls.tsx';
import { language } from '../shell/engines.ts';
import { messageOf, now, tell } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';

const MOST_FAULTS = 5;

export async function changeSetCards(changes: Map<string, CardChange>): Promise<void> {
  const before = now().space.files;
  const files = await language('withCardsChanged', before, changes);
  if (now().space.files !== before) throw new Error('The set changed meanwhile, so the card is as it was.');
  changeSpace({ files: files.map((file, at) => (before[at]?.text === file.text ? before[at] : file)) });
}

/** Its length is checked before it is read, and its pixels are counted before they are decoded. */
async function readPicture(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const refuse = (fault: string): never => {
    throw new Error(`${file.name} ${fault}.`);
  };
  const tooLong = lengthFault(file.size);
  if (tooLong) refuse(tooLong);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const checked = checkPicture(bytes);
  if (!checked.ok) refuse(checked.fault);
  (await createImageBitmap(new Blob([bytes])).catch(() => refuse(DAMAGED))).close();
  return bytes;
}

const lettersOf = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** "Ashwind Piper.png", "ashwind_piper.jpg" and "012 Ashwind Piper.png" are all for that card. */
function cardCalled(file: string, faces: Face[]): Face | undefined {
  const stem = file.replace(/\.\w+$/, '');
  return [stem, stem.replace(/^(?:[a-z]{1,6}-)?\d+[a-z]?[\s_.-]+/i, '')]
    .map(lettersOf)
    .map((wanted) => faces.find(({ name }) => wanted !== '' && lettersOf(name) === wanted))
    .find(Boolean);
}

/** The names in `art` lines that have no picture, and end in this file's name. */
const namesAwaiting = (file: string, faces: Face[], pictures: readonly Picture[]): string[] =>
  [...new Set(faces.flatMap(({ printing }) => printing.art?.name ?? []))].filter(
    (name) =>
      pictureKey(name).split('/').at(-1) === pictureKey(file) &&
      !pictureNameFault(name) &&
      !pictureNamed(pictures, name),
  );

/** `onto` is the card that they were dropped on. `shown` takes a single picture that no other card claims. */
export async function addPictures(
  files: File[],
  cards: { onto?: string | undefined; shown?: string | undefined },
  report = (faults: string): void => (faults === '' ? undefined : tell(faults, 'problem')),
): Promise<void> {
  const { id, pictures: before = [] } = now().space;
  const faces = await language('faces', false);
  const { onto, shown } = files.length === 1 ? cards : {};
  const own = (card: string): Face => {
    const face = faces.find(({ name }) => name === card);
    if (!face) throw new Error(`${card} is not a card of this set, so it cannot be given a picture.`);
    return face;
  };
  const [pictures, changes, faults] = [[...before], new Map<string, CardChange>(), new Array<string>()];
  const taken: string[] = [];

  async function take(file: File): Promise<void> {
    const bytes = await readPicture(file);
    const [awaiting, other] = namesAwaiting(file.name, onto === undefined ? faces : [own(onto)], pictures);
    if (other !== undefined)
      throw new Error(`${file.name} could be ${awaiting} or ${other}. Drop it on its card.`);
    const card = onto ?? cardCalled(file.name, faces)?.name ?? shown;
    if (awaiting === undefined && card === undefined)
      throw new Error(
        `No card is called like ${file.name}. Drop it on its card, or name the file for the card.`,
      );
    const face = awaiting === undefined && card !== undefined ? own(card) : undefined;
    if (face && changes.has(face.name)) throw new Error(`${file.name} is a second picture for ${face.name}.`);
    checkRoom([...pictures, file]);
    const name =
      awaiting ??
      file.name
        .replace(/["“”\\/:\p{C}]/gu, '-')
        .replace(/\s+/g, ' ')
        .trim();
    const held = holdPicture({ name, bytes });
    const picture = placeAmong(pictures, held);
    if (!pictures.includes(picture)) pictures.push(picture);
    if (face && pictureNamed(pictures, face.printing.art?.name ?? '') !== picture)
      changes.set(face.name, { art: { name: picture.name, ...UNCROPPED } });
    taken.push(face?.name ?? name);
  }

  for (const file of files) await take(file).catch((error: unknown) => faults.push(messageOf(error)));
  const more =
    faults.length > MOST_FAULTS
      ? [`${counted(faults.length - MOST_FAULTS, 'more file')} could not be added either.`]
      : [];
  report([...faults.slice(0, MOST_FAULTS), ...more].join(' '));
  if (taken.length === 0) return;
  if (now().space.id !== id) throw new Error('Another set was opened meanwhile, so no picture was added.');
  if (changes.size > 1) keepVersion(`Before adding ${counted(changes.size, 'picture')}`);
  changeSpace({ pictures: [...(now().space.pictures ?? []), ...pictures.slice(before.length)] });
  if (changes.size > 0) await changeSetCards(changes);
  tell(`Added ${counted(taken.length, 'picture')}: ${few(taken, 5)}.`);
  await save();
}
