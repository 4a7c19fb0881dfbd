import { expect, test } from 'vitest';
import { SET, type Arrive } from './designer.ts';

export function testWriting(arrive: Arrive, stay: Arrive): void {
  test('the editor marks, explains, completes, mends, renames and formats', async () => {
    const me = await stay(SET);
    const { page } = me;
    await page.locator('.ink-energy').first().waitFor();
    await me.point('it.');
    await me.seesMarked('a unit here', '.ink-referent');
    await me.sees('Refers to "a unit here"', '.monaco-hover');
    await me.point('here');
    await me.seesMarked(' I ', '.ink-referent');
    await me.sees('Wherever this card is', '.monaco-hover');
    await me.point('Shield');
    await me.sees(/Shield \(rule 814\).*when defending/s, '.monaco-hover');

    await me.retype('Deal 2', 'Deal 2 to a untit.');
    await me.sees('untit', me.region('Problems'));
    await me.sees(/^1 error$/, '[role="status"]');
    await me.click(/^Show what this stops/);
    await me.sees('"Dart" has an error', me.region('Problems'));
    await page.locator('.squiggly-error').first().waitFor();
    await me.goTo('untit');
    await me.press('Control+.');
    await me.sees('Write "unit"', '.action-widget');
    await me.press('Enter');
    await me.sees('No problems');

    const offered = async (line: string, wanted: string): Promise<string[]> => {
      await me.retype('Deal 2', line);
      await me.press('Control+Space');
      await me.sees(wanted, '.suggest-widget.visible');
      const words = await page.locator('.suggest-widget .label-name').allTextContents();
      await me.press('Escape');
      return words;
    };
    expect(await offered('Deal 2 to a unit. Draw 1 for e', 'each')).not.toContain('enemy');
    expect(await offered('Deal 2 to a unit with [Ta', 'Tank')).toContain('[Tank]');
    expect(await offered('Deal 2 to a Wat', 'Watch')).toContain('Watch');
    expect((await offered('Deal 2 to a unit at', 'battlefield')).slice(0, 2)).toEqual([
      'at',
      'at a battlefield',
    ]);
    await me.retype('Deal 2', 'Deal 2 to an en');
    await me.press('Control+Space');
    await me.sees('enemy', '.suggest-widget .focused');
    await me.press('Tab');
    await page.keyboard.insertText(' unit.');
    await me.sees(/enemy unit/, me.region('Explanation'));

    await me.retype('P2 base', 'P2 base: "Sen');
    await me.press('Control+Space');
    await me.sees('"Sentry"', '.suggest-widget .focused');
    await me.press('Tab');
    await me.reads('P2 base: "Sentry"');

    await me.region('Outline').selectOption('Sentry');
    await me.sees('Sentry', '.stage .face');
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
    await page.keyboard.type(
      'battlefield "Fen"\nnumber 1\n\nbattlefield "Moor"\n---\nUnits here have +1 [M].',
    );
    await me.sees(/\+1 Might/, me.region('Explanation'));
    await me.sees('Moor', '.stage .face');
    await me.pick('New', 'Gear');
    await me.goTo('cost');
    await me.press('End');
    await me.click('Insert Calm');
    await me.sees(/2 Energy and 1 Power/, me.region('Explanation'));
  });

  test('a card is seen as a face, in words, as JSON and as TypeScript, and can be saved and printed', async () => {
    const gear = '\ngear "Tongs"\n  domain Body\n  cost [1]\n\ngear "Anvil"\n  domain Body\n  cost [4]\n';
    const me = await stay(SET + gear);
    const { page } = me;
    await page.evaluate(() => void Object.assign(window, { print: () => undefined }));
    await me.sees(/SHIELD 2.*when.*defending/, '.stage .face');
    await me.sees(/defending/, me.region('Explanation'));
    await me.sees('Calm', '.stage .face');
    await me.tab('JSON');
    await me.sees('"kind": "triggered"', '.code');
    await me.tab('TypeScript');
    await me.sees(/export const sentry = .*satisfies Card/s, '.code');
    await me.tab('What it does');
    const png = await me.download(() => me.click('PNG'));
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1488]);

    await me.tab('Gallery');
    await me.sees('4 cards', '.panel');
    await me.click('Print proxies');
    await me.region('Paper').selectOption('A4');
    await me.region('Copies of each').selectOption('3');
    const printed = async (): Promise<string> => {
      await me.click('Print');
      await page.locator('.sheets').waitFor({ state: 'attached' });
      expect(await page.locator('.sheet').first().locator('.face').count()).toBe(9);
      expect(await page.locator('.sheet .cuts').count()).toBe(2);
      return (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    };
    expect((await printed()).match(/\/MediaBox \[0 0 59[45][.\d]* 84[12]/g)).toHaveLength(2);
    await me.region('Paper').selectOption('Letter');
    expect((await printed()).match(/\/MediaBox \[0 0 612 792/g)).toHaveLength(2);
    await me.click('Close');
    await me.region('Type').selectOption('Gear');
    await me.sees(/^2 cards$/, '[role="status"]');
    await me.region('Cost').selectOption('4 Energy');
    await me.sees(/^1 card$/, '[role="status"]');
    await me.click('Try Anvil');
    await me.choose('Play Anvil');
    await me.sees(/base.*Anvil.*hand/, me.region('P1'));
    await me.tab('Gallery');
    await me.isAt('Type', 'Gear');
    await me.region('Type').selectOption('Any type');
    await me.region('Cost').selectOption('Any cost');
    await me.click('Fury');
    await me.sees('1 card', '.panel');
    await me.region('Search the cards').fill('shield');
    await me.sees('No card matches');
    await me.click('Fury');
    await me.click('Open Sentry');

    await me.retype('Shield', 'When you play me, draw 1. '.repeat(20));
    await me.sees('The text overflows the card');
    await me.retype('domain Calm', 'domain Clam');
    await me.tab('Gallery');
    await me.region('Search the cards').fill('');
    await me.click('Print proxies');
    await me.sees(/overflows, and will be cut short: Sentry.*With an error: Sentry/s, 'dialog');
  });

  test('a new visitor finds a working example, a tour, the rulings, a full game and both themes', async () => {
    const me = await arrive();
    const { page } = me;
    await me.sees('Ashwind Piper', '.stage .face');
    await me.sees('No problems');
    await me.sees('your cards never leave this computer');
    await me.click('Use the dark theme');
    await page.locator('[data-theme="dark"] .monaco-editor.vs-dark').waitFor();

    await me.goTo('might 2');
    await me.press('Control+m', 'Tab');
    await page.locator('[role="tab"]:focus', { hasText: 'Card' }).waitFor();
    await me.press('ArrowRight');
    await me.click('New game');
    await me.region('Mode').selectOption('2v2');
    await me.click('Deal');
    await me.click('Show the editor');
    await me.region('Editor').waitFor();
    await me.click('Hide the editor');
    await me.region('Editor').waitFor({ state: 'hidden' });
    await me.choose('Keep');
    await me.sees(/P4 bot.*4 hidden/, me.region('P4'));
    await me.choose('End turn');
    await me.sees(/P2's main phase begins/, me.region('Log'));
    expect(await me.unnamed()).toEqual([]);

    await me.tab('Learn');
    expect(await page.locator('.lessons b').allTextContents()).toEqual([
      'Shield',
      'Vision',
      'Repeat',
      'Hidden',
      'Triggers',
      '"Here"',
      'Replacement effects',
      'Your own mechanic',
    ]);
    await me.click(/^Shield/);
    await me.sees('The position', me.region('Step'));
    await me.region('Timeline').press('End');
    await me.click('Next lesson');
    await me.sees('Lesson 2 of 8 · Vision');
    await me.tab('Tests');
    await me.sees(/^8 passed$/, '[role="status"]');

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
