import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { decode, FIRST } from './formats.ts';
import { fromFragment, toFragment } from './link-codec.ts';
import { workFrom } from '../sets/work.ts';
import { pack, unpack } from './archive.ts';

const files = (texts: Record<string, string>) =>
  Object.entries(texts).map(([stem, text]) => ({ name: `${stem}.rift`, text }));

test('stored work of version 1 is read, and newer or damaged work is told apart', () => {
  const stored = '{"version":1,"files":[{"name":"a.rift","text":""}],"saves":[]}';
  expect(decode(FIRST.work, stored)).toMatchObject({ ok: true });
  expect(decode(FIRST.work, '{"version":3}')).toEqual({ ok: false, fault: 'newer' });
  expect(decode(FIRST.work, stored.slice(0, -3))).toEqual({ ok: false, fault: 'damaged' });
});

test('a link comes back whole, and one that is cut short or altered is refused', async () => {
  const shared = { ...workFrom('Mine', files({ a: 'unit "Zoë 火"' })), cursor: 3 };
  const fragment = await toFragment(shared);
  expect(await fromFragment(fragment)).toEqual({ ok: true, value: shared });
  const altered = `${fragment.slice(0, 40)}${fragment[40] === 'A' ? 'B' : 'A'}${fragment.slice(41)}`;
  for (const bad of [fragment.slice(0, -12), altered, 'rift1.%%%', 'rift'])
    expect(await fromFragment(bad)).toEqual({ ok: false, fault: 'damaged' });
});

test('a zip comes back whole, also when its folder was packed again with another file', () => {
  const work = {
    ...workFrom('Mine', files({ z: 'last', '10': 'ten', '../up': 'odd', up: 'plain' })),
    active: 'up.rift',
  };
  const zip = pack(work);
  expect(Object.keys(unzipSync(zip)).filter((path) => path.includes('..'))).toEqual([]);
  expect(unpack('mine.zip', zip, strFromU8)).toEqual({ work, pictures: [], skipped: [] });
  const entries = Object.entries({ ...unzipSync(zip), 'new.rift': strToU8('more'), 'art.png': strToU8('') });
  const again = zipSync(
    Object.fromEntries(entries.toReversed().map(([path, bytes]) => [`Mine/${path}`, bytes])),
  );
  expect(unpack('mine.zip', again, strFromU8)).toEqual({
    work: { ...work, files: [...work.files, ...files({ new: 'more' })] },
    pictures: [],
    skipped: ['Mine/art.png'],
  });
});
