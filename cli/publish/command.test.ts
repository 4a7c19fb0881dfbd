/** Images, proxies, spoilers and Tabletop Simulator's files through the command. */
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from 'pdf-lib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { look, pngClaiming, samplePicture } from '../../fixtures/sample-pictures.ts';
import { riftIn } from '../../scripts/in-process.ts';

let folder: string;

const read = (name: string) => fs.readFileSync(join(folder, name));
function write(name: string, content: string | Buffer) {
  fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
  fs.writeFileSync(join(folder, name), content);
}
const rift = (...args: string[]) => riftIn(folder, ['export', 'set', ...args]);
const unit = (name: string, line = '') => `unit "${name}"\n  domain Body\n  cost [1]\n  might 1\n  ${line}\n`;

const MARKUP = '../<img src=x onerror=alert(1)>) Tj';

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'rift-'));
  write('set/art/Zoë.png'.normalize('NFD'), samplePicture());
  write('set/ford.webp', samplePicture('webp', ['#0f0']));
  write(
    'set/cards/all.rift',
    `set "Farm </title>"
${unit('Ox', 'number 7\n  art "art/zoë.png"')}champion ${unit('Yak', 'art "art/zoë.png", focus 100% 50%, zoom 3')}${unit(MARKUP, '---\n  [Tank]')}
battlefield "Ford"\n  art "ford.webp"\nlegend "Farmer"\n  domain Body
deck "Herd"\n  legend "Farmer"\n  champion "Yak"\n  3 "Ox"\n  2 "Yak"\n  runes 2 Body\n  battlefields "Ford"\n`,
  );
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test('each card is a PNG at print resolution, with its picture as it is cropped', async () => {
  expect(await rift('--out', 'all.zip')).toMatchObject({ status: 0, stderr: 'Wrote 5 cards to all.zip.\n' });
  const files = unzipSync(read('all.zip'));
  expect(Object.keys(files)).toEqual([
    '007 Ox.png',
    'Yak.png',
    'img src=x onerror=alert(1)-) Tj.png',
    'Ford.png',
    'Farmer.png',
  ]);
  const [ox, yak, ford] = await Promise.all(
    ['007 Ox', 'Yak', 'Ford'].map((name) => look(files[`${name}.png`]!)),
  );
  expect([ox!.size, ox!.at(0.3, 0.3), ox!.at(0.7, 0.3)]).toEqual([[744, 1039], 'red', 'blue']);
  expect([yak!.at(0.3, 0.3), yak!.at(0.7, 0.3)]).toEqual(['blue', 'blue']);
  expect([ford!.size, ford!.at(0.5, 0.2)]).toEqual([[1039, 744], 'green']);
  const png = Buffer.from(files['Yak.png']!);
  expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(11_811);
  expect(await rift('--out', 'all.zip')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
});

test('a bad picture is refused with its cause, and none is read from outside the set', async () => {
  write('outside.png', samplePicture());
  write('set/huge.png', pngClaiming(30_000, 30_000));
  write('set/heavy.png', '');
  fs.truncateSync(join(folder, 'set/heavy.png'), 11 * 2 ** 20);
  write('set/cut.jpg', samplePicture('jpeg').subarray(0, 700));
  write('set/words.png', 'not a picture');
  fs.symlinkSync(join(folder, 'outside.png'), join(folder, 'set/link.png'));
  const faults = {
    'huge.png': '30000 by 30000 pixels',
    'heavy.png': '10 MB at most',
    'cut.jpg': 'damaged',
    'words.png': 'not a PNG, JPEG or WebP',
    'link.png': "leads out of the set's folder",
    '../outside.png': "not a name within the set's folder",
  };
  const names = [...Object.keys(faults), 'outside.png'];
  write('set/cards/all.rift', names.map((name, at) => unit(`Ox ${at}`, `art "${name}"`)).join(''));
  const { status, stdout } = await rift('--format', 'png', '--out', 'images', '--dpi', '72', '--json');
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({
    status: 1,
    refused: Object.values(faults).map((words, at) => ({
      card: `Ox ${at}`,
      message: expect.stringContaining(words),
    })),
    flaws: [{ kind: 'picture', cards: ['Ox 6'] }],
  });
  for (const at of [4, 5, 6]) expect((await look(read(`images/Ox ${at}.png`))).at(0.7, 0.3)).toBe('other');
});

test('proxies are nine to a page, hold each image once, and name the faulty cards first', async () => {
  write('set/more.rift', unit('Odd', '---\n  Blorp.'));
  const { status, stderr } = await rift(
    '--out',
    'all.pdf',
    '--copies',
    '2',
    '--paper',
    'Letter',
    '--dpi',
    '72',
  );
  expect([status, stderr]).toEqual([1, 'With an error: Odd.\nWrote 6 cards to all.pdf.\n']);
  const pdf = await PDFDocument.load(read('all.pdf'));
  expect(pdf.getTitle()).toBe('Farm </title>: proxies');
  expect(pdf.getPages().map((page) => [page.getWidth(), page.getHeight()].map(Math.round))).toEqual([
    [612, 792],
    [612, 792],
  ]);
  const streams = pdf.context
    .enumerateIndirectObjects()
    .flatMap(([, each]) => (each instanceof PDFRawStream ? each : []));
  const isImage = ({ dict }: PDFRawStream) => dict.get(PDFName.of('Subtype')) === PDFName.of('Image');
  expect(streams.filter(isImage)).toHaveLength(6);
  const drawn = streams
    .flatMap((each) => (isImage(each) ? [] : strFromU8(decodePDFRawStream(each).decode())))
    .join();
  expect(drawn.match(/ Do$/gm)).toHaveLength(12);
  expect(drawn).toContain(`<${Buffer.from(MARKUP).toString('hex').toUpperCase()}> Tj`);
});

test("a spoiler holds its images, and users' markup is text in it", async () => {
  expect(await rift('--out', 'all.html')).toMatchObject({ status: 0 });
  const page = String(read('all.html'));
  expect(page).toContain('<title>Farm &#60;/title&#62;</title>');
  expect(page).toContain('<h2>../&#60;img src=x onerror=alert(1)&#62;) Tj</h2>');
  const images = [...page.matchAll(/<img [^>]* src="data:image\/jpeg;base64,([^"]*)">/g)];
  expect([images.length, page.match(/<img/g)?.length]).toEqual([5, 5]);
  expect((await look(Buffer.from(images[0]![1]!, 'base64'))).at(0.3, 0.3)).toBe('red');
});

test("each of Tabletop Simulator's ids leads to the cell with that card's face", async () => {
  expect(await rift('--format', 'tts', '--out', 'tts')).toMatchObject({ status: 0 });
  const [main, runes, ford, legend, champion] = JSON.parse(String(read('tts/Herd.json'))).ObjectStates;
  expect(main).toMatchObject({ Name: 'Deck', DeckIDs: [100, 100, 100, 101, 101], Transform: { rotZ: 180 } });
  expect(main.ContainedObjects.map(({ CardID }: { CardID: number }) => CardID)).toEqual(main.DeckIDs);
  expect([runes.ContainedObjects[1], legend, champion]).toMatchObject(
    ['Body Rune', 'Farmer', 'Yak'].map((Nickname) => ({ Name: 'Card', Nickname })),
  );
  const seen = [];
  for (const { CardID, CustomDeck } of [main.ContainedObjects[0], champion, ford]) {
    const { FaceURL, BackURL, NumWidth, NumHeight } = CustomDeck[Math.floor(CardID / 100)];
    const [sheet, cell] = [await look(fs.readFileSync(FaceURL)), CardID % 100];
    expect(Math.max(...sheet.size)).toBeLessThanOrEqual(4096);
    expect((await look(fs.readFileSync(BackURL))).size).toEqual([
      sheet.size[0] / NumWidth,
      sheet.size[1] / NumHeight,
    ]);
    seen.push(
      sheet.at(((cell % NumWidth) + 0.3) / NumWidth, (Math.floor(cell / NumWidth) + 0.3) / NumHeight),
    );
  }
  expect(seen).toEqual(['red', 'blue', 'green']);
  const [all] = JSON.parse(String(read('tts/Farm --title- (all cards).json'))).ObjectStates;
  expect(all.ContainedObjects[2]).toMatchObject({ Nickname: MARKUP, Description: '(Tank)' });
});

test.each([
  [['--format', 'pdf'], 'give --out'],
  [['--format', 'png', '--out', 'one.png'], 'many files'],
  [['--format', 'tts', '--out', 'tts.zip'], '--address'],
  [['--format', 'tts', '--out', 'tts', '--address', 'cards'], 'the whole path'],
])('%j is refused', async (args, words) => {
  expect(await rift(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
