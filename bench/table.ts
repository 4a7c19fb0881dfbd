/** The time from a click to the table's next frame, late in a game of four: `node bench/run.mjs table`. */
import { loadavg } from 'node:os';
import type { Browser, Page } from 'playwright-core';
import { Designer } from '../playground/browser/designer.ts';
import { openSite } from '../playground/browser/site.ts';
import { randomBelow, seeded } from '../runtime/index.ts';

declare const window: Window & { delay: Promise<number>; Worker: typeof Worker };

const SEEDS = [1, 2, 3];
/** The share of a game's clicks, at its end, that count as late. */
const LATE = 1 / 3;

/** In the page: from each click's own time stamp until the frame that shows its answer has been drawn. */
function listen(): void {
  const timeline = (): string | null | undefined => document.querySelector('.timeline .hint')?.textContent;
  const time = ({ timeStamp, target }: MouseEvent): void => {
    if (!(target instanceof Element && target.closest('.prompt'))) return;
    performance.mark('clicked');
    const before = timeline();
    window.delay = new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        if (timeline() === before) return;
        changes.disconnect();
        requestAnimationFrame(() =>
          setTimeout(() => resolve(performance.mark('drawn').startTime - timeStamp)),
        );
      });
      changes.observe(document.body, { subtree: true, attributes: true, characterData: true });
    });
  };
  addEventListener('click', time, true);
  window.Worker = class extends Worker {
    constructor(...parameters: ConstructorParameters<typeof Worker>) {
      super(...parameters);
      this.addEventListener('message', () => performance.mark('answered'));
    }
  };
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds: by the clock, by the thread's own clock, and on the processor. */
  ts: number;
  tts?: number;
  tdur?: number;
  args?: { name?: string };
}

/** Each click's milliseconds on the processor: the page's thread until the frame, and the workers' until the answer. */
function workOf(trace: TraceEvent[]): number[] {
  const events = trace.toSorted((one, other) => one.ts - other.ts);
  const named = (name: string): TraceEvent[] => events.filter((each) => each.name === name);
  const workers = named('thread_name').filter(({ args }) => args?.name === 'DedicatedWorker thread');
  const tasks = named('ThreadControllerImpl::RunTask').filter((task) =>
    workers.some(({ pid, tid }) => pid === task.pid && tid === task.tid),
  );
  const [answers, frames] = [named('answered'), named('drawn')];
  return named('clicked').map((click) => {
    const [answer, frame] = [answers, frames].map((all) => all.find(({ ts }) => ts > click.ts));
    if (!answer || !frame?.tts || !click.tts) throw new Error('The trace has no thread times for a click.');
    const awaited = tasks.filter(({ ts }) => ts > click.ts && ts < answer.ts);
    return awaited.reduce((sum, { tdur = 0 }) => sum + tdur, frame.tts - click.tts) / 1000;
  });
}

/** Plays P1 at random against three greedy bots, and ends a turn only when there is nothing else to do. */
async function timeGame(
  page: Page,
  browser: Browser,
  seed: number,
): Promise<{ clock: number[]; work: number[] }> {
  const me = new Designer(page);
  await me.click('New game');
  await me.region('Mode').selectOption('War');
  await page.getByLabel('Seed').fill(`${seed}`);
  await me.click('Deal');
  await page.locator('dialog').waitFor({ state: 'detached' });
  await me.settled();
  const dice = seeded(seed);
  const buttons = page.locator('.prompt .choices button:not(.square)');
  const clock: number[] = [];
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  for (;;) {
    const labels = await buttons.allTextContents();
    if (labels.length === 0) break;
    const deeds = labels.filter((label) => !/^(End turn|Cancel|Use )/.test(label));
    const label = deeds[randomBelow(dice, deeds.length || 1)];
    await (label === undefined ? buttons.last() : buttons.nth(labels.indexOf(label))).hover();
    await page.mouse.down();
    await page.mouse.up();
    clock.push(await page.evaluate(() => window.delay));
    await me.settled();
  }
  const work = workOf(JSON.parse(String(await browser.stopTracing())).traceEvents);
  if (work.length !== clock.length)
    throw new Error(`The trace holds ${work.length} of ${clock.length} clicks.`);
  return { clock, work };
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
  const [clock, work]: [number[], number[]] = [[], []];
  const late = (times: number[]): number[] => times.slice(-Math.ceil(times.length * LATE));
  for (const seed of SEEDS) {
    const times = await timeGame(page, site.browser, seed);
    clock.push(...late(times.clock));
    work.push(...late(times.work));
    const steps = await page.getByLabel('Timeline').inputValue();
    console.log(`Seed ${seed}: ${times.clock.length} clicks and ${steps} steps`);
  }
  console.log(`${clock.length} late clicks, at a load average of ${loadavg()[0]?.toFixed(1)}:`);
  report('By the clock', clock);
  report('Processor time', work);
} finally {
  await site.close();
}
