import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { importCards } from '../../compiler/importers/index.ts';
import { look, pngClaiming, samplePicture } from '../../fixtures/sample-pictures.ts';
import { SET, type Arrive, type Designer } from './designer.ts';

export async function dropOn(me: Designer, target: string, files: Record<string, Buffer>): Promise<void> {
  const dataTransfer = await me.page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] })),
  );
  await me.page.dispatchEvent(target, 'drop', { dataTransfer });
}

/** Waits for these colours at the left and the right of a card's picture on the screen. */
export async function seesColours(me: Designer, card: string, colours: string[]): Promise<void> {
  const face = me.page.locator(`.panel [data-card="${card}"]:has(image)`).first();
  const onScreen = async (): Promise<string[]> => {
    const seen = await look(await face.screenshot());
    return [seen.at(0.3, 0.25), seen.at(0.6, 0.25)];
  };
  await expect.poll(onScreen, { timeout: 60_000, interval: 500 }).toEqual(colours);
}

/** Leaves a set in the database as it was before it had a store for pictures. */
function firstDatabase(): void {
  if (location.protocol !== 'http:') return;
  indexedDB.open('riftscript', 1).onupgradeneeded = function (): void {
    const text = 'spell "Dart"\n  cost [1]\n\nbattlefield "Ford"\n';
    const [files, place] = [[{ name: 'old.rift', text }], { active: 'old.rift', cursor: 0 }];
    const set = { version: 2, id: 'old', revision: 'a', name: 'Old', files, ...place };
    const version = { version: 2, id: 'v', name: 'First print', time: 1, named: true, files };
    this.result.createObjectStore('sets', { keyPath: 'id' }).put(set);
    this.result.createObjectStore('versions').put(version, ['old', 'v']);
    this.result.createObjectStore('settings');
    this.result.onversionchange = (): void => this.result.close();
  };
}

export function testDressing(arrive: Arrive): void {
  test('art is added, cropped and credited, and is intact in its zip, in another browser and in every export', async () => {
    const me = await arrive(`${SET}\nbattlefield "Zoë’s Ford"\n  rarity Rare\n  number 3\n`);
    await me.sees('Sentry', '.stage .face');
    const bad = { 'a.png': pngClaiming(30_000, 30_000), 'b.jpg': samplePicture('jpeg').subarray(0, 700) };
    await dropOn(me, '.side', { ...bad, 'c.png': Buffer.from('words') });
    await me.sees(/a.png is 30000 by 30000 pixels.*b.jpg is damaged.*c.png is not a PNG/, '[role="alert"]');
    await me.click('Dismiss');

    const picture = samplePicture();
    await dropOn(me, '.stage .face', { 'photo.png': picture });
    await seesColours(me, 'Sentry', ['red', 'blue']);
    await me.click('Art');
    await me.region('Zoom').fill('3');
    await me.page.locator('.cropper').hover({ position: { x: 300, y: 120 } });
    await me.page.mouse.down();
    await me.page.mouse.move(0, 0);
    await me.page.mouse.up();
    await me.region('Artist').fill('Renée <b>');
    await me.click('Save', me.page.locator('dialog'));
    await me.sees('Art: Renée <b>', '.stage > .face');
    await me.tab('Gallery');
    await dropOn(me, '.side', { "03 zoe's_ford.webp": samplePicture('webp', ['#0f0']) });
    await me.sees("Added 1 picture: Zoë's Ford");
    await me.click('Share');
    await me.sees('goes without 2 pictures', 'dialog');
    await me.click('Close');
    const text = await me.saved();
    expect(text).toContain('art "photo.png", focus 83% 83%, zoom 3\n');
    const zip = await me.download(() => me.pick('Save', 'This set, as a zip'));
    expect(Buffer.from(unzipSync(zip)['photo.png'] ?? [])).toEqual(picture);

    const other = await arrive();
    await other.open(/^Files/, 'set.zip', zip);
    await other.sees('Art: Renée <b>', '.stage .face');
    expect(await other.saved()).toBe(text);
    await seesColours(other, 'Sentry', ['blue', 'blue']);
    await other.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await other.click('Copy the image');
    await other.sees('The image of Sentry is copied');
    expect(await other.page.evaluate(async () => (await navigator.clipboard.read())[0]?.types)).toEqual([
      'image/png',
    ]);

    const publish = async (kind: string): Promise<Buffer> => {
      await other.pick('Save', /^Images/);
      await other.region('As').selectOption(kind);
      if (kind === 'tts') await other.region('Folder or web address for the images').fill('"C:\\My cards"');
      return other.download(() => other.click('Download'));
    };
    const images = unzipSync(await publish('png'));
    expect(Object.keys(images)).toEqual(['Sentry.png', 'Dart.png', "003 Zoë's Ford.png"]);
    const [sentry, , ford] = await Promise.all(Object.values(images).map(look));
    expect([sentry?.size, sentry?.at(0.3, 0.3)]).toEqual([[744, 1039], 'blue']);
    expect([ford?.size, ford?.at(0.5, 0.2)]).toEqual([[1039, 744], 'green']);
    expect((await publish('pdf')).toString('latin1').match(/\/DCTDecode/g)).toHaveLength(3);
    expect(String(await publish('html'))).toContain('Art: Renée &#60;b&#62;');
    const tabletop = Object.entries(unzipSync(await publish('tts')));
    const [sheet] = tabletop.find(([name]) => name.startsWith('sheet-1')) ?? [];
    expect(strFromU8(tabletop.at(-1)?.[1] ?? new Uint8Array())).toContain(
      JSON.stringify(`C:\\My cards\\${sheet}`),
    );

    await other.pick('Save', /^The cards, as a spreadsheet/);
    await other.region('Format').selectOption('xlsx');
    const { rows } = await importCards(await other.download(() => other.click('Export')));
    expect(rows.map(({ name }) => name)).toEqual(['Sentry', 'Dart', "Zoë's Ford"]);
  });

  test('a database from before pictures is upgraded whole, and art then outlives a reload, a merge and a version', async () => {
    const me = await arrive(undefined, { before: firstDatabase });
    await me.isIn('Old');
    await me.sees('Dart', '.stage .face');
    await dropOn(me, '.stage .face', { 'a.png': samplePicture('png', ['#f00']) });
    await seesColours(me, 'Dart', ['red', 'red']);

    await me.drop('old.rift', 'spell "Dart"\n  cost [2]\n  art "a.png"\n');
    await me.sees('The set has no picture called a.png');
    await dropOn(me, '.side', { 'A.png': samplePicture('png', ['#0f0']) });
    await seesColours(me, 'Dart', ['green', 'green']);
    await me.pick('Set', 'Merge into another set…');
    await me.region('Into').selectOption('Old');
    await me.click('Merge', me.page.locator('dialog'));
    await me.reads('art "a 2.png"');
    await me.sees('Saved in this browser');

    await me.page.reload();
    await seesColours(me, 'Dart', ['green', 'green']);
    await me.pick('Set', 'History…');
    await me.sees('First print', 'dialog');
    await me.click(/^Go back/, me.page.locator('dialog li', { hasText: 'Before merging' }));
    await seesColours(me, 'Dart', ['red', 'red']);
  });
}
