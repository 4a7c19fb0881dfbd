/** What the page of the first release stored and sent. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Arrive, Designer } from './designer.ts';

const sample = (name: string): Buffer => readFileSync(`fixtures/format-1/${name}`);

/** The samples hold one set, and a game of 71 steps against a bot. */
async function expectWhole(me: Designer): Promise<void> {
  await me.isIn('Saltmarsh');
  await me.isAt('File', 'saltmarsh.rift');
  expect(await me.files()).toEqual(['play.rift', 'saltmarsh.rift']);
  expect(await me.saved()).toBe(String(sample('set/saltmarsh.rift')));
  await me.tab('Play');
  await me.sees('71 / 71 · P1: Play Dyke Warden', '.timeline');
  await me.sees(/Turn 9 · P1.*P1: 0.*P2: 5/, '.clock');
  await me.sees('P2 bot', me.region('P2'));
}

export function testFirstFormat(arrive: Arrive): void {
  test('the storage of format 1 becomes a set, with its game, versions, pool and theme', async () => {
    const me = await arrive(undefined, { storage: JSON.parse(String(sample('storage.json'))) });
    await expect.poll(() => me.page.evaluate(() => localStorage.getItem('riftscript.work'))).toBeNull();
    await me.page.reload();
    await expectWhole(me);
    await me.sees('Pool: 1 card');
    await me.page.locator('[data-theme="dark"]').waitFor();
    await me.pick('Set', 'History…');
    await me.sees('First playtest', me.region('Versions'));
  });

  test('a link and a zip of format 1 open whole', async () => {
    const me = await arrive(undefined, { fragment: String(sample('link.txt')).trim() });
    await expectWhole(me);
    await me.open(/^Files/, 'riftscript.zip', sample('edited-example.zip'));
    await me.isIn(/^Emberfall$/);
    await me.sees('No problems');
    expect(await me.saved()).toContain('note edited: yes');
  });
}
