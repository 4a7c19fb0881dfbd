/** The time from a click to the table's next frame, late in a game of four: `node bench/run.mjs table`. */
import { loadavg } from 'node:os';
import type { Page } from 'playwright-core';
import { Designer } from '../playground/browser/designer.ts';
import { openSite } from '../playground/browser/site.ts';
import { randomBelow, seeded } from '../runtime/index.ts';

declare const window: Window & { times: number[] };

const SEEDS = [1, 2, 3];
/** The share of a game's clicks, at its end, that count as late. */
const LATE = 1 / 3;
const MARK = 100;

/** In the page: from each click's own time stamp until the frame that shows its answer has been drawn. */
function listen(): void {
  window.times = [];
  const timeline = (): string | null | undefined => document.querySelector('.timeline .hint')?.textContent;
  const time = ({ target, timeStamp }: MouseEvent): void => {
    if (!(target instanceof Element && target.closest('.prompt'))) return;
    const before = timeline();
    const changes = new MutationObserver(() => {
      if (timeline() === before || !document.querySelector('.game[aria-busy="false"]')) return;
      changes.disconnect();
      requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - timeStamp)));
    });
    changes.observe(document.body, { subtree: true, attributes: true, characterData: true });
  };
  addEventListener('click', time, true);
}

/** Plays P1 at random against three greedy bots, and ends a turn only when there is nothing else to do. */
async function timeGame(page: Page, seed: number): Promise<number[]> {
  const me = new Designer(page);
  await me.click('New game');
  await me.region('Mode').selectOption('War');
  await page.getByLabel('Seed').fill(`${seed}`);
  await me.click('Deal');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await me.settled();
  const dice = seeded(seed);
  const buttons = page.locator('.prompt .choices button');
  for (let clicks = 1; ; clicks++) {
    const labels = await buttons.allTextContents();
    if (labels.length === 0) return page.evaluate(() => window.times.splice(0));
    const deeds = labels.filter((label) => !/^(End turn|Cancel|Use )/.test(label));
    const label = deeds[randomBelow(dice, deeds.length || 1)];
    await (label === undefined ? buttons.last() : buttons.nth(labels.indexOf(label))).click();
    await page.waitForFunction((count) => window.times.length >= count, clicks, { polling: 50 });
  }
}

const site = await openSite();
try {
  const page = await site.browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(listen);
  await page.goto(site.url);
  await page.locator('.verdicts').waitFor();
  await new Designer(page).tab('Play');
  const late: number[] = [];
  for (const seed of SEEDS) {
    const times = await timeGame(page, seed);
    late.push(...times.slice(-Math.ceil(times.length * LATE)));
    const steps = await page.getByLabel('Timeline').inputValue();
    console.log(`Seed ${seed}: ${times.length} clicks and ${steps} steps`);
  }
  const sorted = late.toSorted((one, other) => one - other);
  const [median = 0, high = 0] = [0.5, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]);
  console.log(
    `Click to table: ${late.length} late clicks, median ${median.toFixed(0)} ms, 95th percentile ${high.toFixed(0)} ms ` +
      `(under ${MARK}: ${high < MARK ? 'met' : 'NOT MET'}), at a load average of ${loadavg()[0]?.toFixed(1)}`,
  );
} finally {
  await site.close();
}
