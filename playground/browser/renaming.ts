import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { SET, type Arrive, type Designer } from './designer.ts';

async function filesOf(me: Designer): Promise<Record<string, string>> {
  const entries = Object.entries(unzipSync(await me.download(() => me.pick('Save', /zip/))));
  return Object.fromEntries(
    entries.filter(([name]) => name.endsWith('.rift')).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
}

async function rename(me: Designer, name: string): Promise<void> {
  await me.press('F2');
  await me.page.locator('.rename-box input:focus').fill(name);
  await me.press('Enter');
}

async function arrange(me: Designer, position: string): Promise<void> {
  await me.click('Arrange');
  await me.region('Position').fill(position);
  await me.click('Set up the board');
  await me.page.locator('dialog').waitFor({ state: 'detached' });
}

export function testRenaming(arrive: Arrive): void {
  test('a rename reaches every file and game, leaves a version, and is one undo', async () => {
    const me = await arrive();
    const { page } = me;
    const standing = async (name: string): Promise<string> => {
      await me.sees(name, me.region('Log'));
      await me.settled();
      expect(await page.locator('.panel .callout').count()).toBe(0);
      return (await page.locator('.game, .timeline').allTextContents()).join().replaceAll(name, 'the token');
    };
    await me.tab('Play');
    for (const battlefield of [2, 1]) {
      await arrange(me, 'P1 base: "Cinder", "Ashwind Piper"');
      await me.choose(`Move to Battlefield ${battlefield}`, 'Cinder', 'Done');
    }
    const [original, moved] = [await filesOf(me), await standing('Cinder')];

    await me.goTo('Cinder unit token');
    await me.press('Control+ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    await rename(me, 'Enemy');
    await me.sees('"Enemy" already means something in card text.', '[role="alert"]');
    await rename(me, 'Wolf');
    expect(await standing('Wolf')).toBe(moved);
    await me.sees('No problems');
    const renamed = await filesOf(me);
    expect(Object.values(renamed).join()).toMatch(/tags Wolf/);
    expect(Object.values(renamed).join()).toMatch(/Your Wolves have/);

    await me.goTo('Wolf unit token');
    await me.press('Control+z');
    expect(await standing('Cinder')).toBe(moved);
    expect(await filesOf(me)).toEqual(original);

    // The game goes on between an undo and its redo.
    await me.choose('Pass', 'Pass');
    const later = await standing('Cinder');
    await me.goTo('Cinder unit token');
    await me.press('Control+y');
    await me.sees('Wolf', me.region('Log'));
    await page.locator('.panel .callout').waitFor({ state: 'detached' });
    expect(await standing('Wolf')).toBe(later);
    expect(await filesOf(me)).toEqual(renamed);

    await me.pick('Earlier games', /^An arranged position/);
    await me.sees(/Wolf.*Battlefield 2/, me.region('Log'));
    await standing('Wolf');
    await me.pick('Set', 'History…');
    await me.sees('Before renaming Cinder to Wolf', 'dialog');
  });

  test('a rename is undone from any of its files, but never over a later edit', async () => {
    const me = await arrive(SET);
    await me.drop('more.rift', 'scenario "another"\n  P1 hand: "Dart"\n  expect P1 has 0 points\n');
    await me.isAt('File', 'more.rift');
    const seesIn = async (file: string, words: string): Promise<void> => {
      await me.region('File').selectOption(file);
      await me.goTo(words);
    };
    await me.goTo('"Dart"');
    await rename(me, 'Bolt');
    await me.reads('"Bolt"');
    await seesIn('set.rift', 'spell "Bolt"');
    await me.press('Control+z');
    await seesIn('more.rift', '"Dart"');
    await me.press('x', 'Control+z');
    await seesIn('set.rift', 'spell "Dart"');
    await me.press('Control+y');
    await seesIn('more.rift', '"Bolt"');

    await me.retype('expect', 'expect P2 has 0 points');
    await seesIn('set.rift', 'spell "Bolt"');
    await me.press('Control+z');
    await me.sees('in this file only, because more.rift changed since', '[role="alert"]');
    await me.press('Control+y');
    await me.sees('No problems');
    await seesIn('more.rift', 'expect P2');
  });
}
