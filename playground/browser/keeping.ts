import { expect, test } from 'vitest';
import { Designer, MARKUP, SET, type Arrive } from './designer.ts';

const POOL = JSON.stringify([
  {
    id: 'X-1',
    name: 'Pooled Scout',
    set: 'X',
    types: ['Unit'],
    supertypes: [],
    domains: ['Mind'],
    tags: [],
    energy: 2,
    power: 0,
    might: 2,
    mightBonus: null,
    text: '[Vision]',
    effectText: null,
  },
]);

/** Leaves no room in the browser's storage. */
function fillStorage(): void {
  for (let size = 1 << 22, key = 0; size >= 1;) {
    try {
      localStorage.setItem(`${key++}`, 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

export function testKeeping(arrive: Arrive): void {
  test('work survives a reload and two tabs, and a full store is reported', async () => {
    const me = await arrive(SET);
    await me.retype('Deal 2', 'Draw 3.');
    await me.drop('cards.json', POOL);
    await me.click('Import');
    await me.sees('Pool: 1 card');
    await me.page.reload();
    await me.reads('Draw 3.');
    await me.sees('Pool: 1 card');

    const twin = new Designer(await me.page.context().newPage());
    await twin.page.goto(me.page.url());
    await twin.retype('Draw 3', 'Draw 4.');
    await me.page.bringToFront();
    await me.reads('Draw 4.');

    await me.page.evaluate(fillStorage);
    await me.retype('Draw 4', 'Draw 5. Then channel 1 rune exhausted.');
    await me.sees(/not being saved.*full/, '[role="alert"]');
    expect((await me.download(() => me.click('Download my work'))).toString('latin1')).toContain('set.rift');
    await me.page.evaluate(() => localStorage.removeItem('0'));
    await twin.page.bringToFront();
    await twin.retype('Draw 4', 'Draw 6.');
    await me.page.bringToFront();
    await me.reads('Draw 5.');
    await me.region('File').selectOption('set (other tab).rift');
    await me.reads('Draw 6.');
  });

  test('with storage blocked the page says so, and files can still be opened and saved', async () => {
    const block = (): unknown =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    const me = await arrive(undefined, { before: block });
    await me.sees(/not being saved.*blocked/, '[role="alert"]');
    await me.open(/^Files/, 'mine.rift', SET);
    await me.reads('unit "Sentry"');
    expect(await me.saved()).toBe(SET);

    const zip = await me.download(() => me.pick('Save', 'All my files, as a zip'));
    await me.pick('File actions', 'Start an empty set…');
    await me.click('Delete and start');
    await me.open(/^Files/, 'riftscript.zip', zip.subarray(0, 900));
    await me.sees('riftscript.zip cannot be opened: it is damaged', '[role="alert"]');
    await me.open(/^Files/, 'riftscript.zip', zip);
    await me.isAt('File', 'mine.rift');
    expect(await me.saved()).toBe(SET);
    await me.sees('ashwind.rift', me.region('File'));
  });

  test('a link carries the cards and the game, keeps markup as text, and overwrites nothing', async () => {
    const author = await arrive(SET.replaceAll('Sentry', MARKUP));
    await author.click('Try it in a game');
    await author.choose(`Play ${MARKUP}`, "P1's base");
    const { hash } = new URL(await author.share());

    await author.click('Share');
    await author.region('What to send').selectOption('card');
    await author.page.locator('dialog button[type="submit"]:enabled').waitFor();
    const alone = new URL(await author.region('Link').inputValue()).hash;

    const reader = await arrive('spell "Mine"\n  cost [1]\n', { fragment: hash });
    await reader.sees('You are looking at a shared link');
    await reader.sees(`${MARKUP} enters`, reader.region('Log'));
    await reader.click(/^<img.*2 Might/);
    await reader.sees(MARKUP, reader.region('Chosen card'));
    await reader.point(MARKUP);
    await reader.sees(MARKUP, '.monaco-hover');
    for (const tab of ['Card', 'Gallery']) {
      await reader.tab(tab);
      await reader.sees(MARKUP, '.face');
    }
    expect(await reader.page.locator('img').count()).toBe(0);
    await reader.click('Copy into my work');
    expect(await reader.region('File').locator('option').allTextContents()).toEqual([
      'set.rift',
      'set 2.rift',
    ]);
    await reader.region('File').selectOption('set.rift');
    await reader.reads('spell "Mine"');

    const plain = reader.page.url();
    await reader.page.goto(plain + alone);
    await reader.sees(MARKUP, '.stage .face');
    expect(await reader.saved()).not.toContain('Dart');
    await reader.click('Back to my work');
    await reader.page.goto(plain + hash.slice(0, -20));
    await reader.sees('This link is damaged', '[role="alert"]');
    await reader.page.goto(plain + hash.replace('rift1', 'rift2'));
    await reader.sees('made by a newer Riftscript', '[role="alert"]');
    await reader.reads('spell "Mine"');
  });
}
