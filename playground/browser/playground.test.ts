/** The built site in a real browser. The suites share one build, and any console error or outside request fails a test. */
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { testAsking } from './asking.ts';
import { testBoard } from './board.ts';
import { testByHand } from './by-hand.ts';
import { Designer, DESKTOP, type Arrive } from './designer.ts';
import { testDressing } from './dressing.ts';
import { testFirstFormat } from './first-format.ts';
import { testImporting } from './importing.ts';
import { testKeeping } from './keeping.ts';
import { testMechanics } from './mechanics.ts';
import { testPlaying } from './playing.ts';
import { testPlaytesting } from './playtesting.ts';
import { testRenaming } from './renaming.ts';
import { testReturning } from './returning.ts';
import { testReviewing } from './reviewing.ts';
import { sharePage } from './shared-page.ts';
import { testSharing } from './sharing.ts';
import { BROWSER, NO_BROWSER, openSite, type Site } from './site.ts';
import { testWholeGames } from './whole-games.ts';
import { testWriting } from './writing.ts';

const skipped = !BROWSER && !process.env['CI'];
if (skipped) process.stderr.write(`The playground's tests are skipped. ${NO_BROWSER}\n`);

describe.skipIf(skipped)('the playground', { timeout: 240_000 }, () => {
  let site: Site;
  const faults: string[] = [];

  const arrive: Arrive = async (text, { fragment = '', before, storage, phone } = {}) => {
    const { origin } = new URL(site.url);
    const value = JSON.stringify({ version: 1, files: [{ name: 'set.rift', text }], saves: ['first'] });
    const stored = storage ?? (text ? { 'riftscript.work': value } : {});
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
    const context = await site.browser.newContext({
      viewport: phone ? { width: 390, height: 844 } : DESKTOP,
      hasTouch: phone,
      // Playwright opens a window for each origin that is listed.
      storageState: { cookies: [], origins: localStorage.length > 0 ? [{ origin, localStorage }] : [] },
    });
    context.setDefaultTimeout(Number(process.env['RIFT_PATIENCE'] ?? 60_000));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(`${error.error().stack}`));
    context.on(
      'request',
      (request) => new URL(request.url()).origin !== origin && faults.push(request.url()),
    );
    context.on('dialog', (dialog) => {
      faults.push(`${dialog.type()} ${dialog.message()}`);
      void dialog.accept();
    });
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(site.url + fragment);
    return new Designer(page);
  };

  const { stay, release } = sharePage(arrive);

  beforeAll(async () => void (site = await openSite()));
  afterAll(() => site?.close());
  afterEach(async ({ task }) => {
    const found = faults.splice(0);
    const kept = release(task.result?.state === 'fail' || found.length > 0);
    const ended = site.browser.contexts().filter((context) => context !== kept);
    await Promise.all(ended.map((context) => context.close()));
    faults.length = 0;
    expect(found).toEqual([]);
  });

  testWriting(arrive, stay);
  testRenaming(stay);
  testMechanics(stay);
  testPlaying(stay);
  testBoard(stay);
  testByHand(stay);
  testWholeGames(stay);
  testAsking(stay);
  testKeeping(arrive);
  testReturning(arrive);
  testSharing(arrive, stay);
  testDressing(arrive);
  testReviewing(arrive, stay);
  testFirstFormat(arrive);
  testImporting(arrive, stay);
  testPlaytesting(stay);
});
