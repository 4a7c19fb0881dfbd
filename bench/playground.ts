/** The playground's weight, and its time from a keystroke to diagnostics: `node bench/run.mjs playground`. */
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { gzipSync } from 'node:zlib';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { openSite } from '../playground/browser/site.ts';

const { pool } = parseArgs({
  options: { pool: { type: 'string', default: process.env['RIFT_POOL'] ?? '' } },
}).values;

/** Milliseconds from a key until the worker had its diagnostics, and until the editor had its markers. */
interface Delay {
  found: number;
  marked: number;
}

declare const window: Window & { times: Delay[]; Worker: typeof Worker };

const CARDS = 300;
const WARM_UP = 'When I conquer, channel 1 rune exhausted.';
const SENTENCES = [
  'When you play me, give another friendly unit here +2 [M] this turn.',
  'When I attack, deal 1 to an enemy unit here. Then draw 1.',
];

function largeFile(): string {
  const blocks = ['ashwind', 'glassmere', 'kiln', 'sootwood']
    .flatMap((name) => readFileSync(`cards/emberfall/${name}.rift`, 'utf8').split('\n\n'))
    .filter((block) => /^(unit|spell|gear) "/.test(block));
  const copies = Array.from({ length: CARDS - 1 }, (_, index) =>
    blocks[index % blocks.length]?.replace('"\n', ` ${index}"\n`),
  );
  return ['unit "Typed"\n  domain Fury\n  cost [1]\n  might 1\n  ---\n  [Tank]', ...copies].join('\n\n');
}

/** In a worker: each answer says when it was sent. */
function stampAnswers(): void {
  const post = self.postMessage.bind(self);
  self.postMessage = (answer: object): void =>
    post({ ...answer, sent: performance.timeOrigin + performance.now() });
}

/** In the page: the delays from each key's own time stamp, for the first diagnostics that were asked for after it. */
function listen(): void {
  const times: Delay[] = [];
  const unasked: number[] = [];
  Object.assign(window, { times });
  // Typing over a closing bracket changes nothing.
  const isEdit = (key: string): boolean => key === 'Enter' || (key.length === 1 && key !== ']');
  addEventListener('keydown', ({ key, timeStamp }) => isEdit(key) && unasked.push(timeStamp), true);
  window.Worker = class extends Worker {
    override postMessage(request: { id?: number; method?: string }): void {
      super.postMessage(request);
      if (request.method !== 'analyse') return;
      const keys = unasked.splice(0);
      // Added after the page's own listener, so that it runs once that one has set the markers.
      const note = ({ data }: MessageEvent<{ id: number; sent: number }>): void => {
        if (data.id !== request.id) return;
        const [found, marked] = [data.sent - performance.timeOrigin, performance.now()];
        times.push(...keys.map((pressed) => ({ found: found - pressed, marked: marked - pressed })));
        this.removeEventListener('message', note);
      };
      this.addEventListener('message', note);
    }
  };
}

/** Milliseconds between keys: about 100 words a minute. */
const PACE = 120;

async function typeLine(page: Page, line: string): Promise<Delay[]> {
  await page.keyboard.type(`\n${line}`, { delay: PACE });
  await page.waitForFunction((count) => window.times.length >= count, line.replaceAll(']', '').length + 1);
  return page.evaluate(() => window.times.splice(0));
}

function report(title: string, times: number[]): void {
  const sorted = times.toSorted((one, other) => one - other);
  const [median = 0, high = 0] = [0.5, 0.95].map((share) => sorted[Math.floor(share * times.length)]);
  console.log(
    `${title}: ${times.length} keys, median ${median.toFixed(1)} ms, 95th percentile ${high.toFixed(1)} ms, ` +
      `at a load average of ${loadavg()[0]?.toFixed(1)}`,
  );
}

const site = await openSite();
try {
  const page = await site.browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(listen);
  await page.goto(site.url);
  await page.locator('.stage .face').waitFor();
  await page.locator('.verdicts').waitFor();
  const bytes = [...site.served.values()].reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`First screen: ${(bytes / 1e6).toFixed(2)} MB gzipped`);

  const open = async (item: string, name: string, buffer: Buffer): Promise<void> => {
    const chooser = page.waitForEvent('filechooser');
    await page.getByLabel('Open', { exact: true }).click();
    await page.getByRole('button', { name: item }).click();
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
  };
  if (pool) {
    await open('pool file', 'cards.json', readFileSync(pool));
    await page.getByText('Pool: ').waitFor();
  }
  await open('spreadsheet', 'large.rift', Buffer.from(largeFile()));
  await page.locator('.stage .face', { hasText: 'Typed' }).waitFor();
  await page.locator('.view-line', { hasText: 'Tank' }).first().click();
  await page.keyboard.press('End');
  for (const worker of page.workers()) await worker.evaluate(stampAnswers);
  await typeLine(page, WARM_UP);
  const times: Delay[] = [];
  for (const sentence of SENTENCES) times.push(...(await typeLine(page, sentence)));
  console.log(`${CARDS} cards beside the example set, ${pool ? 'with' : 'without'} a pool:`);
  report(
    'Keystroke to diagnostics in the worker',
    times.map(({ found }) => found),
  );
  report(
    'Keystroke to markers in the editor',
    times.map(({ marked }) => marked),
  );
} finally {
  await site.close();
}
