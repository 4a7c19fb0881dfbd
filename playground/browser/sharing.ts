import { expect, test } from 'vitest';
import { MARKUP, POOL, SET, type Arrive } from './designer.ts';

export function testSharing(arrive: Arrive, stay: Arrive): void {
  test('a link carries the cards and the game, keeps markup as text, and opens as a set that is kept', async () => {
    const author = await stay(SET.replaceAll('Sentry', MARKUP));
    await author.click('Try it in a game');
    await author.choose(`Play ${MARKUP}`, "P1's base");
    const { hash } = new URL(await author.share());
    const { hash: alone } = new URL(await author.share('card'));

    const reader = await arrive('spell "Mine"\n  cost [1]\n\nspell "Dart"\n  cost [9]\n', { fragment: hash });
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
    await reader.retype('Deal 2', 'Deal 3 to a unit.');
    await reader.page.reload();
    await reader.reads('Deal 3');

    await reader.pick('Set', 'Merge into another set…');
    await reader.sees(/Adds.*<img.*Replaces your Dart/s, 'dialog');
    expect(await reader.page.locator('img').count()).toBe(0);
    await reader.click('Merge');
    await reader.isIn('My work');
    await reader.reads('Deal 3');
    await reader.reads('spell "Mine"');
    expect(await reader.files()).toEqual(['set.rift', 'set 2.rift']);
    await reader.sees('No problems');

    const plain = reader.page.url();
    await reader.page.goto(plain + alone);
    await reader.isIn(MARKUP);
    await reader.sees(`${MARKUP} enters`, reader.region('Log'));
    expect(await reader.saved()).not.toContain('Dart');
    await reader.click('Back to my work');
    await reader.page.goto(plain + hash.slice(0, -20));
    await reader.sees('This link is damaged', '[role="alert"]');
    await reader.page.goto(plain + hash.replace('rift2', 'rift3'));
    await reader.sees('made by a newer Riftscript', '[role="alert"]');
    await reader.reads('spell "Mine"');
  });

  test('a link carries what it needs from other files and the pool, and says who can open it', async () => {
    const author = await arrive();
    await author.open(/pool file/, 'cards.json', POOL);
    await author.sees('Pool: 1 card');
    await author.tab('Play');
    await author.click('Arrange');
    await author.region('Position').fill('P1 base: "Pooled Scout", "Cinder"');
    await author.click('Set up the board');
    await author.settled();
    await author.click('Share');
    await author.sees(/has [\d,]+ characters.*Only this computer can open/s, 'dialog');
    for (const name of await author.files())
      if (name !== 'ashwind.rift') await author.page.getByRole('checkbox', { name, exact: true }).uncheck();
    await author.page.locator('dialog button[type="submit"]:enabled').waitFor();
    await author.sees(/also carries.*Cinder.*1 card of the pool/, 'dialog');
    const { hash } = new URL(await author.region('Link').inputValue());

    const reader = await arrive(undefined, { fragment: hash });
    await reader.sees(/Pooled Scout.*Cinder/, reader.region('P1 base'));
    await reader.sees('No problems');
    expect(await reader.files()).toEqual(['ashwind.rift', 'needed.rift']);
  });
}
