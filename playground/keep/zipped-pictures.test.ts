import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pngClaiming, samplePicture } from '../../fixtures/sample-pictures.ts';
import { mergeWork } from '../sets/merge.ts';
import { workFrom } from '../sets/work.ts';
import { pack, unpack } from './archive.ts';
import { fromFragment, toFragment } from './link-codec.ts';

const png = new Uint8Array(samplePicture());
const naming = (...names: string[]) =>
  names.map((name, at) => `battlefield "Ford ${at}"\n  art "${name}"\n`).join('');
const work = workFrom('Mine', [{ name: 'lands/a.rift', text: naming('art/Zoë’s.png') }]);
const withKey = (key: string) => ({ ...work, pictures: [{ name: 'ox.png', key, size: 1 }] });

test('pictures come back from a zip, also when its folder was packed again on a Mac', () => {
  const pictures = [{ name: 'art/Zoë’s.png', bytes: png }];
  const zip = pack(work, pictures);
  expect(unpack('mine.zip', zip, strFromU8)).toEqual({ work, pictures, skipped: [] });
  const again = Object.entries(unzipSync(zip)).map(([path, bytes]) => [
    `Mine/${path.normalize('NFD')}`,
    bytes,
  ]);
  expect(unpack('mine.zip', zipSync(Object.fromEntries(again)), strFromU8)).toEqual({
    work,
    pictures,
    skipped: [],
  });
});

test("a zip's bad pictures are named with their causes, and the rest opens", () => {
  const zip = zipSync({
    'a/a.rift': strToU8(naming('ox.png', 'huge.png', 'heavy.png', 'cut.png')),
    'b/b.rift': strToU8(naming('ox.png')),
    'a/ox.png': png,
    'b/ox.png': png,
    'huge.png': pngClaiming(9000, 9000),
    'heavy.png': [new Uint8Array(11 * 2 ** 20), { level: 0 }],
    'cut.png': png.subarray(0, 100),
  });
  const { pictures, skipped } = unpack('mine.zip', zip, strFromU8);
  expect(pictures.map(({ name }) => name)).toEqual(['ox.png']);
  expect(skipped).toEqual(
    [
      /b\/ox.png, which has the name of a\/ox.png/,
      /heavy.*10 MB at most/,
      /huge.*9000 by 9000/,
      /cut.*damaged/,
    ].map((words) => expect.stringMatching(words)),
  );
});

test('a link says nothing of pictures', async () => {
  expect(await toFragment(withKey('a'))).toBe(await toFragment(work));
  expect(await fromFragment(await toFragment(withKey('a')))).toEqual({ ok: true, value: work });
});

test('two tabs that give one name to two pictures lose neither', () => {
  expect(mergeWork(work, withKey('a'), withKey('b'))).toMatchObject({
    work: {
      pictures: [
        { name: 'ox.png', key: 'a' },
        { name: 'ox 2.png', key: 'b' },
      ],
    },
    copies: ['ox 2.png'],
  });
});
