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

declare const window: Window & { times: number[]; Worker: typeof Worker };

const CARDS = 300;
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

/** In the page: notes when each key goes down, and how long until a worker's diagnostics have been drawn. */
function listen(): void {
  const times: number[] = [];
  let pressed = 0;
  Object.assign(window, { times });
  addEventListener('keydown', () => (pressed = performance.now()), true);
  window.Worker = class extends Worker {
    constructor(...parameters: ConstructorParameters<typeof Worker>) {
      super(...parameters);
      const note = ({ data }: MessageEvent<{ value?: { diagnostics?: unknown } }>): void => {
        if (data.value?.diagnostics) times.push(performance.now() - pressed);
      };
      // Added after the page's own listener, so that it runs once that one has set the markers.
      queueMicrotask(() => this.addEventListener('message', note));
    }
  };
}

async function typeLine(page: Page, line: string): Promise<number[]> {
  const times: number[] = [];
  for (const key of ['Enter', ...line.split('')]) {
    await page.evaluate(() => void window.times.splice(0));
    await (key === 'Enter' ? page.keyboard.press(key) : page.keyboard.type(key));
    // Typing over a closing bracket changes nothing.
    if (key === ']') continue;
    const time = await page.waitForFunction(() => window.times[0], null, { polling: 50 });
    times.push(Number(await time.jsonValue()));
  }
  return times;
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
  console.log(
    `First screen: ${(bytes / 1e6).toFixed(2)} MB gzipped (at most 1.5: ${bytes <= 1.5e6 ? 'met' : 'NOT MET'})`,
  );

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
  await typeLine(page, 'When I conquer, channel 1 rune exhausted.');
  const times: number[] = [];
  for (const sentence of SENTENCES) times.push(...(await typeLine(page, sentence)));
  times.sort((one, other) => one - other);
  const [median = 0, high = 0] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)]);
  console.log(
    `Keystroke to diagnostics, ${CARDS} cards beside the example set, ${pool ? 'with' : 'without'} a pool: ` +
      `median ${median.toFixed(1)} ms, 95th percentile ${high.toFixed(1)} ms (under 16: ${high < 16 ? 'met' : 'NOT MET'}), ` +
      `at a load average of ${loadavg()[0]?.toFixed(1)}`,
  );
} finally {
  await site.close();
}
