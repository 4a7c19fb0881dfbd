import { expect, test } from 'vitest';
import { POOL, SET, type Arrive } from './designer.ts';

const unit = (name: string): string => `unit "${name}"\n  domain Fury\n  cost [1]\n  might 1\n`;

export function testKeeping(arrive: Arrive): void {
  test('work survives a reload and two tabs, and a full store is reported', async () => {
    const me = await arrive(SET);
    await me.open(/pool file/, 'cards.json', POOL);
    await me.sees('Pool: 1 card');
    await me.retype('Deal 2', 'Draw 3.');
    await me.page.reload();
    await me.reads('Draw 3.');
    await me.sees('Pool: 1 card');

    const twin = await me.twin();
    await twin.retype('Draw 3', 'Draw 4.');
    await me.page.bringToFront();
    await me.reads('Draw 4.');
    await me.sees('Saved in this browser');

    await me.page.evaluate(() => {
      const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
      const refuse = (): never => {
        throw new DOMException('No room.', 'QuotaExceededError');
      };
      IDBObjectStore.prototype.put = refuse;
      addEventListener('room', () => Object.defineProperty(IDBObjectStore.prototype, 'put', put));
    });
    await me.retype('Draw 4', 'Draw 5. Then channel 1 rune exhausted.');
    await me.sees(/not being saved.*full/, '[role="alert"]');
    await me.sees('Not saved', '.status-bar');
    expect((await me.download(() => me.click('Download my work'))).toString('latin1')).toContain('set.rift');
    await me.page.evaluate(() => dispatchEvent(new Event('room')));
    await twin.page.bringToFront();
    await twin.retype('Draw 4', 'Draw 6.');
    await me.page.bringToFront();
    await me.reads('Draw 5.');
    await me.region('File').selectOption('set (other tab).rift');
    await me.reads('Draw 6.');
  });

  test('a game outlives "Try it", a second tab and a full store', async () => {
    const me = await arrive(SET);
    await me.sees('Saved in this browser');
    const twin = await me.twin();
    await twin.reads('Sentry');
    await me.page.bringToFront();
    await me.click('Try it in a game');
    await me.choose('Play Sentry', "P1's base");
    await me.sees('Saved in this browser');
    await twin.page.bringToFront();
    await twin.goTo('Deal 2');
    await twin.sees('Dart', '.stage .face');
    await twin.click('Try it in a game');
    await twin.choose('Play Dart');
    await twin.page.close({ runBeforeUnload: true });
    await me.page.reload();
    await me.tab('Play');
    await me.pick('Earlier games', 'Trying Sentry (2 steps)');
    await me.sees('Sentry enters', me.region('Log'));
    await me.sees('Saved in this browser');

    await me.page.evaluate(() => {
      IDBObjectStore.prototype.put = (): never => {
        throw new DOMException('No room.', 'QuotaExceededError');
      };
    });
    await me.choose('End turn');
    await me.sees(/not being saved.*full/, '[role="alert"]');
    await me.page.reload();
    await me.tab('Play');
    await me.sees('P1: End turn', '.timeline');
    await me.sees('Saved in this browser');
  });

  test('with storage blocked the page says so, and files can still be opened and saved', async () => {
    const block = (): void => {
      const get = (): never => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get });
    };
    const me = await arrive(undefined, { before: block });
    await me.sees(/not being saved.*blocked/, '[role="alert"]');
    await me.open(/^Files/, 'mine.rift', SET);
    await me.reads('unit "Sentry"');
    expect(await me.saved()).toBe(SET);

    const zip = await me.download(() => me.pick('Save', 'This set, as a zip'));
    await me.pick('Set', 'Delete this set');
    await me.sees('ashwind.rift', me.region('File'));
    await me.open(/^Files/, 'mine.zip', zip.subarray(0, 300));
    await me.sees('mine.zip cannot be opened: it is damaged', '[role="alert"]');
    await me.open(/^Files/, 'mine.zip', zip);
    await me.isAt('File', 'mine.rift');
    expect(await me.saved()).toBe(SET);
    await me.sees(/not being saved.*blocked/, '[role="alert"]');
  });

  test('a zip of the edited example opens in a fresh browser as it was, with its game', async () => {
    const me = await arrive();
    await me.retype('might 2', 'might 7');
    await me.click('Try it in a game');
    await me.choose('Play Ashwind Piper', "P1's base");
    const [files, text] = [await me.files(), await me.saved()];
    const zip = await me.download(() => me.pick('Save', 'This set, as a zip'));

    const other = await arrive();
    await other.open(/^Files/, 'saved.zip', zip);
    await other.sees('You are looking at saved.zip');
    await other.sees('No problems');
    expect([await other.files(), await other.saved()]).toEqual([files, text]);
    await other.tab('Play');
    await other.page.getByRole('button', { name: /^Ashwind Piper, 7 Might/ }).waitFor();
    await other.pick('Set', 'Emberfall (the example)');
    await other.reads('might 2');
  });

  test('sets stay apart, new cards go below the set line, and whatever replaces work can be gone back on', async () => {
    const me = await arrive();
    await me.pick('Set', 'New set…');
    await me.region('Name of the set').fill('Tides');
    await me.click('Create');
    await me.goTo('riftscript');
    await me.pick('New', 'Unit');
    expect(await me.saved()).toMatch(/^riftscript 1\nset "Tides"\n\nunit "New Unit"/);

    const list = '1 Queen\n1 Heir, Apparent\n3 Ox';
    const leaders = `legend "Queen"\n  domain Fury, Mind\n  tags Heir\n\nchampion ${unit('Heir, Apparent')}  tags Heir\n`;
    await me.drop('ox.rift', unit('Ox'), { 'leaders.rift': leaders, 'One.txt': list, 'Two.txt': list });
    await me.sees(/Queen/, 'dialog .callout');
    await me.click('Add deck');
    await expect.poll(() => me.region('Name of the deck').inputValue()).toBe('Two');
    await me.click('Add deck');
    await me.sees(/One.*Two/, me.region('Deck'));
    expect(await me.files()).toEqual(['cards.rift', 'ox.rift', 'leaders.rift', 'decks.rift']);

    await me.region('File').selectOption('ox.rift');
    await me.pick('File actions', 'Delete this file…');
    await me.click('Delete');
    await me.pick('Set', 'Delete this set');
    await me.isIn('Emberfall');
    await me.page.reload();
    await me.pick('Set', 'Deleted sets…');
    await me.click('Bring back');
    await me.isIn('Tides');
    await me.pick('Set', 'History…');
    expect(await me.unnamed()).toEqual([]);
    await me.click('Go back', me.page.locator('li', { hasText: 'Before deleting ox.rift' }));
    await me.region('File').selectOption('ox.rift');
    await me.reads('unit "Ox"');
  });
}
