/** Loading the page and starting its workers costs more than most tests do, so those that can share one page. */
import type { BrowserContext } from 'playwright-core';
import { pack } from '../keep/archive.ts';
import { EXAMPLE } from '../learn/example.ts';
import { workFrom } from '../sets/work.ts';
import { DESKTOP, type Arrive, type Designer } from './designer.ts';

export interface SharedPage {
  /**
   * Opens a test's first text as a new set of the shared page, and is otherwise `arrive`. It is not for a test that reads
   * or changes what outlasts a set: the list of sets, the pool, the theme or the storage.
   */
  stay: Arrive;
  /** Ends a test, and gives the context that must stay open. A test that failed may have left the page in any state. */
  release: (hasFailed: boolean) => BrowserContext | undefined;
}

async function tidy(me: Designer): Promise<void> {
  const { page } = me;
  await page.setViewportSize(DESKTOP);
  await page.evaluate(() => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    for (const button of document.querySelectorAll<HTMLElement>('.notice button')) button.click();
  });
  await me.tab('Card');
}

export function sharePage(arrive: Arrive): SharedPage {
  let shared: Designer | undefined;
  let isTaken = false;
  let sets = 0;
  return {
    async stay(text, options) {
      if (options || isTaken) return arrive(text, options);
      isTaken = true;
      const me = (shared ??= await arrive(text));
      await tidy(me);
      const name = `Set ${++sets}`;
      const work = { ...workFrom(name, [{ name: 'set.rift', text: text ?? '' }]), ...(!text && EXAMPLE) };
      await me.open(/^Files/, 'set.zip', Buffer.from(pack(work)));
      await me.isIn(name);
      await me.click('Hide this');
      return me;
    },
    release(hasFailed) {
      if (hasFailed) shared = undefined;
      isTaken = false;
      return shared?.page.context();
    },
  };
}
