/** The designer's place, after a reload and after a lesson. */
import { expect, test } from 'vitest';
import { SET, type Arrive } from './designer.ts';

const DECKS = `${SET}
deck "First"
  3 "Dart"

deck "Second"
  3 "Sentry"
`;

export function testReturning(arrive: Arrive): void {
  test('the tab, cursor, undo history, filters and deck outlast a lesson and a reload', async () => {
    const me = await arrive(DECKS);
    const { keyboard } = me.page;
    await me.tab('Decks');
    await me.region('Deck').selectOption({ index: 1 });
    await me.tab('Gallery');
    await me.region('Search the cards').fill('dart');
    await me.region('File').focus();
    await me.page.locator('.editor-host').hover();
    await me.page.mouse.wheel(0, -2000);
    await me.retype('Deal 2 to a unit.', 'Deal 3 to a unit.');
    await me.press('Enter');
    await keyboard.type('Draw 1.');

    await me.tab('Learn');
    await me.click(/^Replacement effects/);
    await me.sees('its Deathknell stays silent', '.lesson-task');
    await me.reads('// Replacement effects');
    await me.click('Back to my work');
    await me.sees('1 card', '.panel-gallery');
    await me.reads('Draw 1.');
    await me.tab('Learn');
    await me.click(/^Shield/);
    await me.click('Next step');
    await me.page.reload();
    await me.sees(/^\s*1 \//, '.timeline small');
    await me.click('Back to my work');
    await me.page.locator('.panel-gallery').waitFor();
    await me.page.reload();

    await me.sees('1 card', '.panel-gallery');
    expect(await me.region('Search the cards').inputValue()).toBe('dart');
    await me.reads('Draw 1.');
    await me.page.locator('.editor-host').getByRole('textbox').focus();
    await keyboard.insertText(' Draw 2.');
    await me.reads('Draw 1. Draw 2.');
    for (let step = 0; step < 16; step++) await me.press('ControlOrMeta+z');
    expect(await me.saved()).toBe(DECKS);
    await me.tab('Decks');
    await me.isAt('Deck', 'Second');

    await me.goTo('[Shield 2]');
    await me.press('Home', 'Shift+End');
    await keyboard.type('[Tank]');
    expect(await me.saved()).toBe(DECKS.replace('[Shield 2]', '[Tank]'));
  });

  test('a place stored with only its file and cursor still opens, beside a record that is damaged', async () => {
    const open = JSON.stringify({
      version: 2,
      id: 'tour',
      home: 'example',
      active: '3-repeat.rift',
      cursor: 0,
    });
    const me = await arrive(undefined, {
      storage: { 'riftscript.open': open, 'riftscript.places': '{"version":2,"places":7}' },
    });
    await me.isIn('The tour');
    await me.reads('// Repeat');
  });
}
