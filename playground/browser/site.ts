/** Builds the playground into a folder of its own, serves it under a path, and finds a browser to open it in. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, extname, join } from 'node:path';
import type { Browser, BrowserType } from 'playwright-core';

// Required, not imported, because the benchmark is bundled and Playwright cannot be.
const { chromium }: { chromium: BrowserType } = createRequire(import.meta.url)('playwright-core');

const PATH = '/some/path/';
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export const NO_BROWSER =
  'No Chromium was found. Install it (on Debian, "apt-get install chromium"), or set RIFT_BROWSER to its path.';

export const BROWSER = [
  process.env['RIFT_BROWSER'] ?? '',
  ...(process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name))),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
].find((path) => existsSync(path));

/** Chromium heeds the last list alone, so this repeats what Playwright turns off to keep it steady and offline. */
const DISABLED_FEATURES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  // Each new window would render its address bar's menus, which costs as much as the playground does.
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
];

export interface Site {
  url: string;
  browser: Browser;
  /** Every file that has been served, by its name. */
  served: Map<string, Buffer>;
  close: () => Promise<void>;
}

/** Run from the root of the package. `RIFT_SITE` names a folder that is built already. */
export async function openSite(): Promise<Site> {
  if (!BROWSER) throw new Error(NO_BROWSER);
  const built = process.env['RIFT_SITE'];
  const folder = built ?? mkdtempSync(join(tmpdir(), 'rift-playground-'));
  if (!built) {
    const build = [
      'node_modules/vite/bin/vite.js',
      'build',
      'playground',
      '--outDir',
      folder,
      '--logLevel',
      'error',
    ];
    execFileSync(process.execPath, build, { env: { ...process.env, NODE_ENV: 'production' } });
  }
  const served = new Map<string, Buffer>();
  const server = createServer(({ url = '' }, response) => {
    const name = url === PATH ? 'index.html' : (/^\/some\/path\/(assets\/[\w.-]+)$/.exec(url)?.[1] ?? 'none');
    readFile(join(folder, name)).then(
      (body) => {
        served.set(name, body);
        response
          .writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream' })
          .end(body);
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = server.address();
  const browser = await chromium.launch({
    executablePath: BROWSER,
    args: ['--disable-gpu', `--disable-features=${DISABLED_FEATURES.join(',')}`],
  });
  return {
    url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : 0}${PATH}`,
    browser,
    served,
    async close() {
      await browser.close();
      server.close();
      if (!built) rmSync(folder, { recursive: true });
    },
  };
}
