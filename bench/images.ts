/** 170 cards with a picture each, through every export of the command and the page: `node bench/run.mjs images`. */
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { zipSync } from 'fflate';
import { Designer } from '../playground/browser/designer.ts';
import { openSite } from '../playground/browser/site.ts';
import { ownFiles } from './card-sets.ts';
import { CURRENT } from './figures/builds.ts';
import { rift } from './figures/processes.ts';

const CARDS = 170;
const FORMATS = { png: 'png.zip', pdf: 'proxies.pdf', html: 'spoiler.html', tts: 'tts.zip' };
const HEAD = /^(?!token)(?:[a-z]+ )*(?:unit|spell|gear|legend|battlefield) ".*$/gm;

/** 1600 by 1200 pixels of soft spots. */
function picture(seed: number): Buffer {
  const canvas = createCanvas(1600, 1200);
  const pen = canvas.getContext('2d');
  const roll = (): number => (seed = (seed * 16_807) % 2_147_483_647) / 2_147_483_647;
  for (let spot = 0; spot < 1500; spot++) {
    pen.fillStyle = `hsla(${roll() * 360}, 70%, 60%, 0.3)`;
    pen.beginPath();
    pen.arc(roll() * 1600, roll() * 1200, roll() * 80, 0, 7);
    pen.fill();
  }
  return canvas.encodeSync('jpeg', 90);
}

/** Our own set, with plain units to make up the number. */
function dressedSet(): Record<string, Uint8Array> {
  const own = ownFiles().map(({ text }) => text);
  const lacking =
    CARDS - (own.join('\n').match(/^(?:[a-z]+ )*(?:unit|spell|gear|legend|battlefield) "/gm)?.length ?? 0);
  const plain = (at: number): string =>
    `unit "Walker ${at}"\n  domain Fury\n  cost [2]\n  might 2\n  ---\n  [Tank]\n`;
  const paintings = [1, 2, 3, 4, 5].map(picture);
  const files: Record<string, Uint8Array> = {};
  let count = 0;
  [...own, Array.from({ length: lacking }, (_, at) => plain(at)).join('\n')].forEach((text, at) => {
    const dressed = text.replace(HEAD, (head) => {
      // Bytes after its end make each a file of its own.
      files[`${++count}.jpg`] = Buffer.concat([paintings[count % 5] ?? Buffer.of(), Buffer.from(`${count}`)]);
      return `${head}\n  art "${count}.jpg"`;
    });
    files[`${at}.rift`] = Buffer.from(dressed);
  });
  return files;
}

const report = (where: string, format: string, milliseconds: number, bytes: number): void =>
  console.log(
    `${where} ${format}: ${(milliseconds / 1000).toFixed(1)} s, ${(bytes / 2 ** 20).toFixed(0)} MB`,
  );

const [files, folder] = [dressedSet(), join(CURRENT, 'set')];
mkdirSync(folder);
for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
for (const [format, name] of Object.entries(FORMATS)) {
  const out = join(CURRENT, name);
  const { milliseconds } = rift(CURRENT, [
    'export',
    folder,
    '--format',
    format,
    '--out',
    out,
    '--address',
    '/cards',
  ]);
  report('command', format, milliseconds, statSync(out).size);
}

const site = await openSite();
try {
  const [page, browser] = [await site.browser.newPage(), await site.browser.newBrowserCDPSession()];
  const processorTime = async (): Promise<number> =>
    (await browser.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime * 1000,
      0,
    );
  const me = new Designer(page);
  page.setDefaultTimeout(600_000);
  await page.goto(site.url);
  writeFileSync(`${folder}.zip`, zipSync(files, { level: 0 }));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), me.pick('Open', /^Files/)]);
  await chooser.setFiles(`${folder}.zip`);
  await page.locator('.stage .face image').waitFor({ state: 'attached' });
  await me.sees('Saved in this browser');
  for (const format of Object.keys(FORMATS)) {
    await me.pick('Save', /^Images/);
    await me.region('As').selectOption(format);
    if (format === 'tts') await me.region('Folder or web address for the images').fill('/cards');
    await page.locator('dialog button[type="submit"]:enabled').waitFor();
    const before = await processorTime();
    const { length } = await me.download(() => me.click('Download'));
    report('page', format, (await processorTime()) - before, length);
  }
} finally {
  await site.close();
}
console.log(`Load average: ${loadavg()[0]?.toFixed(0)}`);
