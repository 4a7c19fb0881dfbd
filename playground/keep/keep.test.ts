import { expect, test } from 'vitest';
import { decode, WORK } from './formats.ts';
import { fromFragment, toFragment } from './link-codec.ts';
import { merge } from './merge.ts';

const files = (texts: Record<string, string>) =>
  Object.entries(texts).map(([stem, text]) => ({ name: `${stem}.rift`, text }));

test('two tabs keep each other’s edits, additions and deletions', () => {
  const base = files({ a: '1', b: '1', c: '1' });
  expect(merge(base, files({ a: '2', b: '1', c: '1' }), files({ a: '1', b: '3', d: '4' }))).toEqual({
    files: files({ a: '2', b: '3', d: '4' }),
    copies: [],
  });
});

test('a file that both changed is kept twice, and an edit outlives a deletion', () => {
  const merged = merge(
    files({ a: '1', b: '1', c: '1' }),
    files({ a: '2', c: '5' }),
    files({ a: '3', b: '4' }),
  );
  expect(merged.files).toEqual(files({ a: '2', 'a (other tab)': '3', c: '5', b: '4' }));
});

test('stored work of version 1 is read, and newer or damaged work is told apart', () => {
  const stored = '{"version":1,"files":[{"name":"a.rift","text":""}],"saves":[]}';
  expect(decode(WORK, stored)).toMatchObject({ ok: true });
  expect(decode(WORK, '{"version":2}')).toEqual({ ok: false, fault: 'newer' });
  expect(decode(WORK, stored.slice(0, -3))).toEqual({ ok: false, fault: 'damaged' });
});

test('a link comes back whole, and one that is cut short or altered is refused', async () => {
  const shared = { files: files({ a: 'unit "Zoë 火"' }), active: 'a.rift', cursor: 3 };
  const fragment = await toFragment(shared);
  expect(await fromFragment(fragment)).toEqual({ ok: true, value: shared });
  const altered = `${fragment.slice(0, 40)}${fragment[40] === 'A' ? 'B' : 'A'}${fragment.slice(41)}`;
  for (const bad of [fragment.slice(0, -12), altered, 'rift1.%%%', 'rift'])
    expect(await fromFragment(bad)).toEqual({ ok: false, fault: 'damaged' });
});
