/** A PDF of proxies. Each card is one image, however many copies it has, over its words for searching. */
import { isSideways, type Face } from '../faces/face.ts';
import { CARD_MM, cutLines, PAPERS, placeOnSheet, sheetsOf, type Paper } from '../faces/proxy-sheet.ts';
import { printCard, printEach, type Job } from './job.ts';

export interface ProxyOptions {
  paper: Paper;
  copies: number;
  dpi: number;
}

const POINTS_PER_MM = 72 / 25.4;
const LONGEST_HIDDEN_TEXT = 1500;

export async function proxiesPdf(
  job: Job,
  faces: readonly Face[],
  options: ProxyOptions,
): Promise<Uint8Array> {
  const { paper, copies, dpi } = options;
  const { degrees, grayscale, PDFDocument, PrintScaling, StandardFonts } = await import('pdf-lib');
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle(`${job.title}: proxies`);
  pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const known = new Set(font.getCharacterSet());
  const searchable = ({ name, lines }: Face): string =>
    [name, ...lines.map(({ text }) => text)]
      .join('\n')
      .slice(0, LONGEST_HIDDEN_TEXT)
      .replace(
        /./gu,
        (letter) =>
          [letter, letter.normalize('NFD').charAt(0)].find((each) => known.has(each.codePointAt(0) ?? 0)) ??
          ' ',
      );

  const printed = await printEach(job, faces, (face) =>
    printCard(job, face, dpi, { type: 'jpeg', quality: 94 }),
  );
  const cards = await Promise.all(
    // The library reads an array's whole buffer, so it gets one of its own.
    printed.map(async ({ item, bytes }) => ({
      face: item,
      image: await pdf.embedJpg(new Uint8Array(bytes)),
    })),
  );
  const [width, height] = [CARD_MM.width * POINTS_PER_MM, CARD_MM.height * POINTS_PER_MM];
  const top = PAPERS[paper].height * POINTS_PER_MM;
  for (const sheet of sheetsOf(cards, copies)) {
    const page = pdf.addPage([PAPERS[paper].width * POINTS_PER_MM, top]);
    page.setFont(font);
    sheet.forEach(({ face, image }, index) => {
      const place = placeOnSheet(paper, index);
      const [x, y] = [place.x * POINTS_PER_MM, top - place.y * POINTS_PER_MM - height];
      page.drawText(searchable(face), {
        x: x + 14,
        y: y + 128,
        size: 5,
        lineHeight: 6,
        maxWidth: width - 28,
        opacity: 0,
      });
      page.drawImage(
        image,
        isSideways(face)
          ? { x: x + width, y, width: height, height: width, rotate: degrees(90) }
          : { x, y, width, height },
      );
    });
    page.drawSvgPath(cutLines(paper), {
      x: 0,
      y: top,
      scale: POINTS_PER_MM,
      borderColor: grayscale(0.53),
      borderWidth: 0.15,
    });
  }
  return pdf.save({ objectsPerTick: Infinity });
}
