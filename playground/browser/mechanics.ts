import { expect, test } from 'vitest';
import type { Arrive } from './designer.ts';

export function testMechanics(arrive: Arrive): void {
  test('a mechanic is learnt, read, renamed and shared', async () => {
    const me = await arrive();
    const { page } = me;
    await me.tab('Learn');
    await me.click(/^Your own mechanic/);
    await me.sees('The position', me.region('Step'));
    await me.region('Timeline').press('End');
    await me.sees('every expectation held');
    await me.region('Outline').selectOption('Cold Snap');
    await me.goTo('Chill an');
    await me.sees('Chill', '.ink-defined');
    await me.tab('Card');
    await me.sees('Chill:', '.face');
    await me.point('Chill');
    await me.sees('Forms: chill, chills, chilled.', '.monaco-hover');

    await me.goTo('Chill');
    await me.press('F2');
    await page.locator('.rename-box input:focus').fill('freeze, freezes, froze, frozen');
    await me.press('Enter');
    await me.reads('When you freeze a unit');
    await me.retype('Freeze an', 'Freeze an enemy unit. Deal X to it.');
    await me.retype('cost [1]', 'cost [X][1][B]');
    await me.sees('X+1', '.face');

    const link = await me.share('card');
    const friend = await arrive(undefined, { fragment: new URL(link).hash });
    await friend.reads('verb freeze THINGS');
    expect(await friend.saved()).toContain('counter Frost');
  });
}
