/** `rift export` for the formats that draw the cards. */
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { faceOf, flawsOf, pilesOf, type Face } from '../../compiler/faces/index.ts';
import {
  addressFault,
  cardImages,
  proxiesPdf,
  spoilerPage,
  tabletopFiles,
  Unpublishable,
  zipOf,
  type Job,
  type PublishedFile,
} from '../../compiler/publish/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import { attempt, checkWritable, writeFiles, type OutputFile } from '../files.ts';
import { loadProject } from '../project.ts';
import { counted, printJson, remark, someOf } from '../terminal.ts';
import { openPress } from './canvas.ts';
import type { ImageFormat, ImageOptions } from './options.ts';
import { pictureFinder } from './pictures.ts';

export async function publish(
  paths: string[],
  format: ImageFormat,
  out: string,
  options: ImageOptions,
): Promise<ExitCode> {
  const isZip = /\.zip$/i.test(out);
  const isFolder = !isZip && (format === 'png' || format === 'tts');
  if (isFolder && /\.(png|tts)$/i.test(out))
    throw new Failure(`${format} is many files, so give --out a folder, or a name that ends in .zip`);
  const address = options.address ?? (isZip ? '' : resolve(out));
  if (format === 'tts' && addressFault(address))
    throw new Failure(
      `the game must be told where the images will be. With --address, ${addressFault(address)}`,
    );
  const mayReplace = (): boolean => options.force === true;
  if (!isFolder) checkWritable([out], mayReplace);

  const { compilation, cards, unread, isReported } = await loadProject(paths, options);
  const decks = compilation.deckEntries.filter(isReported);
  const piles = format === 'tts' ? pilesOf(compilation, cards, decks) : undefined;
  const faces = piles?.faces ?? cards.map((card) => faceOf(card, compilation));
  if (faces.length === 0) throw new Failure('there is no card to draw');

  const find = pictureFinder([...paths, ...(options.cards ?? [])]);
  const pictures = new Map(
    faces.flatMap((face, at) => {
      const card = piles ? compilation.findCard(face.name)?.card : cards[at];
      return card && face.printing.art ? [[face, find(card.file, face.printing.art.name)] as const] : [];
    }),
  );
  const refused = [...pictures].flatMap(([{ name, printing }, found]) =>
    found.kind === 'refused' ? { card: name, message: `"${printing.art?.name}" ${found.fault}` } : [],
  );
  const press = await openPress();
  const flaws = [
    ...flawsOf(faces, press.measure, (face) => pictures.get(face)?.kind === 'lacking'),
    { kind: 'unread', words: 'Rows that cannot be read, and are left out', cards: unread },
    {
      kind: 'deck',
      words: 'Decks that cannot be put together, and are left out',
      cards: piles?.leftOut ?? [],
    },
  ].filter((flaw) => flaw.cards.length > 0);
  if (!options.json) {
    for (const { words, cards: names } of flaws) remark(`${words}: ${someOf(names, 20)}.`);
    for (const { card, message } of refused) remark(`${card} is drawn without its picture: ${message}.`);
  }

  async function pictureOf(face: Face): Promise<Uint8Array | undefined> {
    const found = pictures.get(face);
    return found?.kind === 'found' ? attempt('read', found.path, () => readFileSync(found.path)) : undefined;
  }
  const title =
    cards.find(({ set }) => set)?.set?.name ?? basename(resolve(paths[0] ?? '.')).replace(/\.\w+$/, '');
  const job: Job = { press, title, pictureOf };
  const placed = (all: PublishedFile[]): OutputFile[] =>
    isZip
      ? [{ path: out, text: zipOf(all) }]
      : all.map(({ name, bytes }) => ({ path: join(out, name), text: bytes }));
  async function draw(): Promise<OutputFile[]> {
    if (piles) return placed(await tabletopFiles(job, piles, address));
    if (format === 'png') return placed(await cardImages(job, faces, options.dpi));
    return [
      {
        path: out,
        text: await (format === 'pdf' ? proxiesPdf(job, faces, options) : spoilerPage(job, faces)),
      },
    ];
  }
  const files = await draw().catch((error: unknown) => {
    throw error instanceof Unpublishable ? new Failure(`nothing was written: ${error.message}`) : error;
  });
  writeFiles(files, mayReplace);

  const written = files.map(({ path }) => path);
  if (options.json) printJson({ files: written, cards: faces.map(({ name }) => name), flaws, refused });
  else
    remark(
      `Wrote ${counted(faces.length, 'card')}${piles ? ` and ${counted(piles.decks.length, 'deck')}` : ''} to ${out}.`,
    );
  const isFaulty = refused.length > 0 || flaws.some(({ kind }) => ['error', 'unread', 'deck'].includes(kind));
  return isFaulty ? EXIT.faulty : EXIT.fine;
}
