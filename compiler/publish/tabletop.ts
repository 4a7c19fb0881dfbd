/** A set for Tabletop Simulator: sheets of card faces, our card back, and a saved object for the set and each deck. */
import { drawBack, SIDEWAYS, UPRIGHT } from '../faces/drawing.ts';
import { isSideways, type Face } from '../faces/face.ts';
import { GLYPHS } from '../faces/glyphs.ts';
import { fingerprintOf } from '../faces/picture-file.ts';
import type { Pile, Piles } from '../faces/piles.ts';
import type { Size } from '../faces/shapes.ts';
import { fileNamer } from './file-names.ts';
import { pixelsOf, plateOf, printEach, type Job, type PublishedFile } from './job.ts';
import { Unpublishable, type Encoding } from './press.ts';

const DPI = 300;
/** The largest side that the game advises for a sheet. */
const MOST_PIXELS = 4096;
const JPEG: Encoding = { type: 'jpeg', quality: 90 };
const PILES_APART = 4;

interface Sheet {
  faces: Face[];
  /** A card's size in tenths of a millimetre. The game takes its shape from the cell. */
  card: Size;
  columns: number;
  rows: number;
}

/** A cell of a sheet, with that sheet's entry of `CustomDeck`. */
interface Printed {
  face: Face;
  id: number;
  sheet: Record<string, object>;
}

/** The game's own form for a deck takes no grid smaller than 2 by 2. */
function sheetsFor(faces: Face[], card: Size): Sheet[] {
  const { width, height } = pixelsOf(card, DPI);
  const across = Math.floor(MOST_PIXELS / width);
  const cells = across * Math.floor(MOST_PIXELS / height);
  return Array.from({ length: Math.ceil(faces.length / cells) }, (_, at) => {
    const some = faces.slice(at * cells, (at + 1) * cells);
    const columns = Math.max(2, Math.min(across, some.length));
    return { faces: some, card, columns, rows: Math.max(2, Math.ceil(some.length / columns)) };
  });
}

async function printSheet(job: Job, { faces, card, columns, rows }: Sheet): Promise<Uint8Array> {
  const { width, height } = pixelsOf(card, DPI);
  const plates = faces.map((face, at) =>
    plateOf(job, face, { x: (at % columns) * width, y: Math.floor(at / columns) * height, width, height }),
  );
  return job.press.print({ width: columns * width, height: rows * height }, await Promise.all(plates), JPEG);
}

/** Why the game could not find pictures at this address, if it could not. */
export function addressFault(address: string): string | undefined {
  return /^(?:https?:\/\/[^\s/?#]+[^?#]*$|file:\/\/\/|\/|[a-z]:[\\/]|\\\\)/i.test(address)
    ? undefined
    : 'give the whole path of a folder, such as C:\\Cards or /home/me/cards, or its web address';
}

/** The game reads square brackets as its own markup, in which `[B]` is bold. */
const unmarked = (text: string): string =>
  text
    .replace(/\[([RGBOPYME])\]/g, (whole, letter: string) => `(${GLYPHS[letter]?.name ?? whole})`)
    .replaceAll('[', '(')
    .replaceAll(']', ')');

const transform = (posX: number, faceDown: boolean): object => ({
  posX,
  posY: 1,
  posZ: 0,
  rotX: 0,
  rotY: 180,
  rotZ: faceDown ? 180 : 0,
  scaleX: 1,
  scaleY: 1,
  scaleZ: 1,
});

const cardObject = ({ face, id, sheet }: Printed, place = transform(0, false)): object => ({
  Name: 'Card',
  Transform: place,
  Nickname: unmarked(face.name),
  Description: unmarked(face.lines.map(({ text }) => text).join('\n')),
  CardID: id,
  CustomDeck: sheet,
  Hands: true,
  HideWhenFaceDown: true,
  SidewaysCard: false,
});

function pileObject({ name, faceDown }: Pile, cards: Printed[], posX: number): object {
  const [only, second] = cards;
  if (only && !second) return cardObject(only, transform(posX, faceDown));
  return {
    Name: 'Deck',
    Transform: transform(posX, faceDown),
    Nickname: name,
    DeckIDs: cards.map(({ id }) => id),
    CustomDeck: Object.fromEntries(cards.flatMap(({ sheet }) => Object.entries(sheet))),
    ContainedObjects: cards.map((card) => cardObject(card)),
    Hands: false,
    HideWhenFaceDown: true,
    SidewaysCard: false,
  };
}

/** `address` is the folder, on this computer or the web, in which the game will find the files. */
export async function tabletopFiles(
  job: Job,
  { faces, set, decks }: Piles,
  address: string,
): Promise<PublishedFile[]> {
  const fault = addressFault(address);
  if (fault) throw new Unpublishable(fault);
  const folder = address.replace(/[\\/]*$/, address.includes('/') ? '/' : '\\');
  const files = new Map<string, Uint8Array>();
  // The game keeps a picture for good under its address, so the name changes when the picture does.
  const keep = (stem: string, bytes: Uint8Array): string => {
    const name = `${stem}-${fingerprintOf(bytes)}.jpg`;
    files.set(name, bytes);
    return folder + name;
  };

  const sheets = [
    ...sheetsFor(
      faces.filter((face) => !isSideways(face)),
      UPRIGHT,
    ),
    ...sheetsFor(faces.filter(isSideways), SIDEWAYS),
  ];
  const backs = new Map<Size, string>();
  for (const card of new Set(sheets.map((sheet) => sheet.card))) {
    const size = pixelsOf(card, DPI);
    const plate = { drawing: drawBack(card), box: { x: 0, y: 0, ...size } };
    backs.set(card, keep('back', await job.press.print(size, [plate], JPEG)));
  }
  const printed = new Map<string, Printed>();
  (await printEach(job, sheets, (sheet) => printSheet(job, sheet))).forEach(({ item, bytes }, index) => {
    const number = index + 1;
    const entry = {
      FaceURL: keep(`sheet-${number}`, bytes),
      BackURL: backs.get(item.card),
      NumWidth: item.columns,
      NumHeight: item.rows,
      BackIsHidden: true,
      UniqueBack: false,
    };
    item.faces.forEach((face, cell) =>
      printed.set(face.name, { face, id: 100 * number + cell, sheet: { [number]: entry } }),
    );
  });

  const nameFor = fileNamer();
  for (const { name, piles } of [{ name: `${job.title} (all cards)`, piles: set }, ...decks]) {
    const objects = piles.map((pile, at) =>
      pileObject(
        pile,
        pile.cards.flatMap((card) => printed.get(card) ?? []),
        at * PILES_APART,
      ),
    );
    const saved = JSON.stringify({ SaveName: name, ObjectStates: objects }, null, 2);
    if (objects.length > 0) files.set(nameFor(name, 'json'), new TextEncoder().encode(saved));
  }
  return [...files].map(([name, bytes]) => ({ name, bytes }));
}
