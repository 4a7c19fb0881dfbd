/** The time from a click to the table's next frame, late in a game of four: `node bench/run.mjs table`. */
import { loadavg } from 'node:os';
import type { CDPSession, Page } from 'playwright-core';
import { Designer } from '../playground/browser/designer.ts';
import { openSite } from '../playground/browser/site.ts';
import { randomBelow, seeded } from '../runtime/index.ts';

declare const window: Window & { delay: Promise<number> };

const SEEDS = [1, 2, 3];
/** The share of a game's clicks, at its end, that count as late. */
const LATE = 1 / 3;

/** In the page: from each click's own time stamp until the frame that shows its answer has been drawn. */
function listen(): void {
  const timeline = (): string | null | undefined => document.querySelector('.timeline .hint')?.textContent;
  const time = ({ timeStamp }: MouseEvent): void => {
    const before = timeline();
    window.delay = new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        if (timeline() === before) return;
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      changes.observe(document.body, { subtree: true, attributes: true, characterData: true });
    });
  };
  addEventListener('click', time, true);
}

/** Milliseconds until the table first changes. */
interface Cost {
  clock: number;
  /** In every thread of the page and its workers. It is read a little late, when a bot may have begun its turn. */
  processor: number;
}

async function processorTime(browser: CDPSession): Promise<number> {
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === 'renderer' ? cpuTime * 1000 : 0), 0);
}

/** Plays P1 at random against three greedy bots, and ends a turn only when there is nothing else to do. */
async function timeGame(page: Page, browser: CDPSession, seed: number): Promise<Cost[]> {
  const me = new Designer(page);
  await me.click('New game');
  await me.region('Mode').selectOption('War');
  await page.getByLabel('Seed').fill(`${seed}`);
  await me.click('Deal');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await me.settled();
  const dice = seeded(seed);
  const buttons = page.locator('.prompt .choices button:not(.square)');
  const costs: Cost[] = [];
  for (;;) {
    const labels = await buttons.allTextContents();
    if (labels.length === 0) return costs;
    const deeds = labels.filter((label) => !/^(End turn|Cancel|Use )/.test(label));
    const label = deeds[randomBelow(dice, deeds.length || 1)];
    await (label === undefined ? buttons.last() : buttons.nth(labels.indexOf(label))).hover();
    const before = await processorTime(browser);
    await page.mouse.down();
    await page.mouse.up();
    const clock = await page.evaluate(() => window.delay);
    costs.push({ clock, processor: (await processorTime(browser)) - before });
    await me.settled();
  }
}

function report(title: string, times: number[]): void {
  const sorted = times.toSorted((one, other) => one - other);
  const [median = 0, high = 0] = [0.5, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]);
  console.log(`${title}: median ${median.toFixed(0)} ms, 95th percentile ${high.toFixed(0)} ms`);
}

const site = await openSite();
try {
  const page = await site.browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(listen);
  await page.goto(site.url);
  await page.locator('.verdicts').waitFor();
  await new Designer(page).tab('Play');
  const browser = await site.browser.newBrowserCDPSession();
  const late: Cost[] = [];
  for (const seed of SEEDS) {
    const times = await timeGame(page, browser, seed);
    late.push(...times.slice(-Math.ceil(times.length * LATE)));
    const steps = await page.getByLabel('Timeline').inputValue();
    console.log(`Seed ${seed}: ${times.length} clicks and ${steps} steps`);
  }
  console.log(`${late.length} late clicks, at a load average of ${loadavg()[0]?.toFixed(1)}:`);
  report(
    'By the clock',
    late.map(({ clock }) => clock),
  );
  report(
    'Processor time',
    late.map(({ processor }) => processor),
  );
} finally {
  await site.close();
}
