import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pngClaiming, samplePicture } from '../../fixtures/sample-pictures.ts';
import { compile } from '../index.ts';
import {
  artNamesIn,
  checkPicture,
  dragged,
  drawCard,
  faceOf,
  flawsOf,
  pictureNameFault,
  picturePaths,
  pilesOf,
  placePicture,
} from './index.ts';

const measure = (text: string) => text.length / 2;
const compiled = (text: string) => compile({ files: [{ name: 'set.rift', text }] });
function facesOf(text: string) {
  const compilation = compiled(text);
  return compilation.cards.map((card) => faceOf(card, compilation));
}
const faultOf = (bytes: Uint8Array) => {
  const checked = checkPicture(bytes);
  return checked.ok ? 'none' : checked.fault;
};

describe('a picture file', () => {
  test.each(['png', 'jpeg', 'webp'] as const)(
    'of type %s is measured, and refused wherever it is cut',
    (type) => {
      const bytes = samplePicture(type);
      expect(checkPicture(bytes)).toEqual({ ok: true, type: `image/${type}`, width: 320, height: 200 });
      for (let length = 12; length < bytes.length; length++)
        expect(faultOf(bytes.subarray(0, length))).toMatch(/damaged or cut short/);
    },
  );

  test('is refused for its bytes, its pixels, its kind or a changed byte', () => {
    const changed = samplePicture();
    changed[changed.length - 30]! ^= 1;
    expect(faultOf(new Uint8Array(10 * 2 ** 20 + 1))).toMatch(/is 10.1 MB, .* 10 MB at most/);
    expect(faultOf(pngClaiming(5000, 5000))).toBe('none');
    expect(faultOf(pngClaiming(5001, 5000))).toMatch(/is 5001 by 5000 pixels, .* 25 million/);
    expect(faultOf(pngClaiming(10_001, 1))).toMatch(/10000 on a side/);
    for (const damaged of [changed, pngClaiming(0, 5)]) expect(faultOf(damaged)).toMatch(/damaged/);
    for (const other of ['', '<svg onload="alert(1)"/>', 'GIF89a'])
      expect(faultOf(Buffer.from(other))).toMatch(/not a PNG, JPEG or WebP/);
  });
});

test('a name is sought beside its file and then above it, and never outside the set', () => {
  expect(picturePaths('red/units/a.rift', 'Art\\Ox.PNG')).toEqual([
    'red/units/art/ox.png',
    'red/art/ox.png',
    'art/ox.png',
  ]);
  for (const name of [
    '../ox.png',
    'a/../../ox.png',
    '..\\ox.png',
    '/ox.png',
    'C:\\ox.png',
    '',
    'https://example.invalid/ox.png',
  ])
    expect(pictureNameFault(name), name).toBeDefined();
  expect(pictureNameFault('./art/ox..png')).toBeUndefined();
});

test('the names in art lines are found without the compiler as with it', () => {
  const text = [
    'art "a.png"',
    'Art “Zoë’s  ox.png”, zoom 2',
    'art"b\\\\c \\"d\\".png" // e',
    '// art "no.png"',
    'artist "No"',
  ]
    .map((line, at) => `battlefield "Ford ${at}"\r\n\t${line}\r\n`)
    .join('');
  expect(artNamesIn(text)).toEqual(['a.png', 'Zoë’s  ox.png', 'b\\c "d".png']);
  expect(facesOf(text).flatMap(({ printing }) => printing.art?.name ?? [])).toEqual(artNamesIn(text));
});

describe('a crop', () => {
  const frame = { x: 10, y: 20, width: 200, height: 100 };

  test('puts its focus in the middle, and follows a drag as far as the edge', () => {
    const [picture, crop] = [
      { width: 50, height: 50 },
      { focus: { x: 25, y: 50 }, zoom: 4 },
    ];
    expect(placePicture(picture, frame, crop)).toEqual({ x: -90, y: -330, width: 800, height: 800 });
    expect(dragged(picture, frame, crop, { x: 500, y: -80 }).focus).toEqual({ x: 12.5, y: 60 });
  });

  test('leaves no gap in the frame', () => {
    const [side, percent] = [fc.integer({ min: 1, max: 5000 }), fc.integer({ min: 0, max: 100 })];
    const crops = fc.record({
      focus: fc.record({ x: percent, y: percent }),
      zoom: fc.integer({ min: 1, max: 10 }),
    });
    const covers = fc.property(fc.record({ width: side, height: side }), crops, (picture, crop) => {
      const { x, y, width, height } = placePicture(picture, frame, crop);
      return x <= 10 && y <= 20 && x + width > 209.99 && y + height > 119.99;
    });
    fc.assert(covers, { seed: 19 });
  });
});

test('a face shows its number, rarity and artist, and a battlefield lies sideways', () => {
  const [ox, ford] = facesOf(
    'set "Farm"\nunit "Ox"\n  cost [1]\n  might 1\n  rarity Rare\n  number 12\n  artist "Zoë"\nbattlefield "Ford"\n',
  ).map((face) => drawCard(face, measure));
  const words = ox!.shapes.flatMap((shape) => (shape.kind === 'lettering' ? shape.text : []));
  expect(words.slice(-2)).toEqual(['Farm · 12 · Rare', 'Art: Zoë']);
  expect([ox, ford]).toMatchObject([
    { width: 630, height: 880 },
    { width: 880, height: 630 },
  ]);
});

test('flaws are named by their cards', () => {
  const faces = facesOf(
    `battlefield "Long"\n  ---\n${'  When you hold here, draw 1.\n'.repeat(9)}battlefield "火"\n  art "a.png"\nbattlefield "Łódź’s Жук"\n  ---\n  Blorp.\n`,
  );
  expect(flawsOf(faces, measure, () => true).map(({ kind, cards }) => [kind, ...cards])).toEqual([
    ['overflow', 'Long'],
    ['error', "Łódź's Жук"],
    ['picture', '火'],
    ['letters', '火'],
  ]);
});

test("a deck's tokens are those that its cards make, through a keyword and a token too", () => {
  const compilation = compiled(`token unit "Calf"\n  might 1\n  ---\n  When I move, play a Gold gear token.
token unit "Unused"\n  might 1
keyword Calve\n  ---\n  When I attack, play a Calf unit token.
champion unit "Cow"\n  domain Body\n  cost [1]\n  might 1\n  ---\n  [Calve]
legend "Farmer"\n  domain Body
battlefield "Ford"
deck "Herd"\n  legend "Farmer"\n  champion "Cow"\n  2 "Cow"\n  runes 2 Body\n  battlefields "Ford"
deck "Broken"\n  legend "Nobody"\n`);
  const { decks, faces, leftOut } = pilesOf(compilation, compilation.cards, compilation.deckEntries);
  expect(decks[0]?.piles.map(({ name, cards }) => [name, ...cards])).toEqual([
    ['Main Deck', 'Cow', 'Cow'],
    ['Runes', 'Body Rune', 'Body Rune'],
    ['Battlefields', 'Ford'],
    ['Legends', 'Farmer'],
    ['Chosen Champion', 'Cow'],
    ['Tokens', 'Calf', 'Gold'],
  ]);
  expect(faces.map(({ name }) => name).slice(5)).toEqual(['Body Rune', 'Gold']);
  expect(leftOut).toEqual(['Broken']);
});
