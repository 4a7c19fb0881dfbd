import { expect, test } from 'vitest';
import { SET, type Arrive } from './designer.ts';

export function testWriting(arrive: Arrive): void {
  test('the editor marks, explains, completes, mends, renames and formats', async () => {
    const me = await arrive(SET);
    const { page } = me;
    await page.locator('.ink-energy').first().waitFor();
    await me.point('it.');
    await me.sees(/a\sunit/, '.view-line:has(.ink-referent)');
    await me.point('Shield');
    await me.sees(/Shield \(rule 814\).*when defending/s, '.monaco-hover');

    await me.retype('Deal 2', 'Deal 2 to a untit.');
    await me.sees('untit', me.region('Problems'));
    await page.locator('.squiggly-error').first().waitFor();
    await me.goTo('untit');
    await me.press('Control+.');
    await me.sees('Write "unit"', '.action-widget');
    await me.press('Enter');
    await me.sees('No problems');

    await me.retype('Deal 2', 'Deal 2 to an en');
    await me.press('Control+Space');
    await me.sees('enemy', '.suggest-widget .focused');
    await me.press('Tab');
    await page.keyboard.insertText(' unit.');
    await me.sees(/enemy unit/, me.region('Explanation'));

    await me.goTo('plays "Dart"');
    await me.press('End', 'ArrowLeft', 'ArrowLeft', 'F12');
    await me.isAt('Outline', 'Dart');
    await me.press('ArrowRight', 'F2');
    await page.locator('.rename-box input:focus').fill('Bolt');
    await me.press('Enter');
    await me.reads('P1 plays "Bolt"');

    await me.retype('might 2', 'MIGHT    3');
    await me.pick('File actions', 'Format this file');
    await me.reads('might 3');

    await me.pick('File actions', 'New file…');
    await me.region('File name').fill('second');
    await me.click('Create');
    await me.isAt('File', 'second.rift');
    await me.goTo('riftscript');
    await me.press('Control+End');
    await page.keyboard.type('battlefield "Moor"\n---\nUnits here have +1 [M].');
    await me.sees(/\+1 Might/, me.region('Explanation'));
    await me.pick('New', 'Gear');
    await me.goTo('cost');
    await me.press('End');
    await me.click('Insert Calm');
    await me.sees(/2 Energy and 1 Power/, me.region('Explanation'));
  });

  test('a card is seen as a face, in words, as JSON and as TypeScript, and can be saved and printed', async () => {
    const me = await arrive(SET, { before: () => Object.assign(window, { print: () => undefined }) });
    const { page } = me;
    await me.sees(/SHIELD 2.*when.*defending/, '.stage .face');
    await me.sees(/defending/, me.region('Explanation'));
    await me.tab('JSON');
    await me.sees('"kind": "triggered"', '.code');
    await me.tab('TypeScript');
    await me.sees(/export const sentry = .*satisfies Card/s, '.code');
    await me.tab('What it does');
    const png = await me.download(() => me.click('PNG'));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1488]);

    await me.tab('Gallery');
    await me.sees('2 cards', '.panel');
    await me.click('Print proxies');
    await me.region('Paper').selectOption('A4');
    await me.region('Copies of each').selectOption('3');
    await me.click('Print');
    expect(await page.locator('.sheet .face').count()).toBe(6);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf.match(/\/MediaBox \[0 0 59[45][.\d]* 84[12]/g)).toHaveLength(1);
    await me.click('Close');
    await me.click('Fury');
    await me.sees('1 card', '.panel');
    await me.region('Search the cards').fill('shield');
    await me.sees('No card matches');
    await me.click('Fury');
    await me.click('Open Sentry');

    await me.retype('Shield', 'When you play me, draw 1. '.repeat(20));
    await me.sees('The text overflows the card');
  });

  test('a new visitor finds a working example, a tour, the rulings, a full game and both themes', async () => {
    const me = await arrive();
    const { page } = me;
    await me.sees('Ashwind Piper', '.stage .face');
    await me.sees('No problems');
    await me.sees('your cards never leave this computer');
    await me.click('Use the dark theme');
    await page.locator('[data-theme="dark"] .monaco-editor.vs-dark').waitFor();

    await page.getByRole('tab', { name: 'Card' }).focus();
    await me.press('ArrowRight');
    await me.click('New game');
    await me.region('Mode').selectOption('2v2');
    await me.click('Deal');
    await me.choose('Keep');
    await me.sees(/P4 bot.*4 hidden/, me.region('P4'));
    await me.choose('End turn');
    await me.sees(/P2's main phase begins/, me.region('Log'));
    const unnamed = await page
      .locator('.masthead, .side, .file-bar, .writing-bar')
      .locator('button, select, input')
      .evaluateAll(
        (all) => all.filter((each) => !each.ariaLabel && !(each.closest('label') ?? each).textContent).length,
      );
    expect(unnamed).toBe(0);

    await me.tab('Learn');
    expect(await page.locator('.lessons b').allTextContents()).toEqual([
      'Shield',
      'Vision',
      'Repeat',
      'Hidden',
      'Triggers',
      '"Here"',
      'Replacement effects',
    ]);
    await me.click(/^Shield/);
    await me.sees('The position', me.region('Step'));
    await me.tab('Tests');
    await me.sees(/^7 passed$/, '[role="status"]');

    await me.tab('Learn');
    await me.click('Browse the rulings');
    await me.region('Search the scenarios').fill('R195');
    await me.click(/R195/);
    await me.sees('The position', me.region('Step'));
    await me.click('Next step');
    await me.sees(/^P1 /, '.step');
    await me.click('Back to my work');
    await me.sees('ashwind.rift', me.region('File'));
  });
}
