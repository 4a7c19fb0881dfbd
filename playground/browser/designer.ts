/** The playground as a designer uses it: by what the controls are called. */
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from 'playwright-core';

type Words = string | RegExp;

/** Opens the page in a browser of its own, with one saved file or else with the example. */
export type Arrive = (
  text?: string,
  options?: { fragment?: string; before?: () => void; storage?: Record<string, string>; phone?: boolean },
) => Promise<Designer>;

export const DESKTOP = { width: 1440, height: 900 };

export class Designer {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  region(name: string): Locator {
    return this.page.getByLabel(name, { exact: true });
  }

  async sees(words: Words, within: Locator | string = 'body'): Promise<void> {
    const scope = typeof within === 'string' ? this.page.locator(within) : within;
    await scope.filter({ hasText: words }).first().waitFor();
  }

  /** Waits for a list to be at an option. */
  async isAt(list: string, option: string): Promise<void> {
    await this.region(list).locator(':checked', { hasText: option }).waitFor({ state: 'attached' });
  }

  async click(name: Words, within: Locator | Page = this.page): Promise<void> {
    await within.getByRole('button', { name, exact: true }).first().click();
  }

  async pick(menu: string, item: Words): Promise<void> {
    await this.page.locator(`summary[aria-label="${menu}"]`).click();
    await this.click(item);
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole('tab', { name: new RegExp(`^${name}(?![a-z])`) }).click();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Answers the game's questions, once it is ready for each. */
  async choose(...answers: Words[]): Promise<void> {
    for (const answer of answers) {
      await this.settled();
      await this.click(answer, this.region('Choices'));
    }
    await this.settled();
  }

  async settled(): Promise<void> {
    await this.page.locator('.game[aria-busy="false"]').waitFor();
  }

  /** A card on the board, by how its description begins. */
  piece(words: string): Locator {
    return this.page.locator(`.board [aria-label^="${words}"]`).first();
  }

  /** Gives a seat of the game on the table to a bot, or to "Me". */
  async seat(seat: string, player: string): Promise<void> {
    await this.click('Players');
    await this.region(`${seat} is played by`).selectOption(player);
    await this.click('Close');
    await this.settled();
  }

  /** Holds a finger on something until a wait is over. */
  async longPress(thing: Locator, wait: () => Promise<void>): Promise<void> {
    const { x = 0, y = 0 } = (await thing.boundingBox()) ?? {};
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await wait();
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** The words of whatever matches and cannot be seen whole without scrolling. */
  async outOfView(selector: string): Promise<string[]> {
    return this.page.evaluate(
      (wanted) =>
        new Promise<string[]>((resolve) => {
          const all = document.querySelectorAll(wanted);
          const observer = new IntersectionObserver((entries) =>
            resolve(
              entries.flatMap((each) => (each.intersectionRatio < 0.99 ? each.target.textContent : [])),
            ),
          );
          if (all.length === 0) resolve([`There is no ${wanted}`]);
          all.forEach((each) => observer.observe(each));
        }),
      selector,
    );
  }

  /** Where the middle of the first such words is in the editor. */
  private async find(words: string): Promise<[number, number]> {
    const found = await this.page.waitForFunction((wanted): [number, number] | undefined => {
      const lines = [...document.querySelectorAll<HTMLElement>('.view-line')];
      for (const line of lines.toSorted((one, other) => one.offsetTop - other.offsetTop)) {
        let at = line.textContent.replaceAll('\u00a0', ' ').indexOf(wanted);
        if (at < 0) continue;
        at += Math.floor(wanted.length / 2);
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        for (
          let node = walker.nextNode();
          node instanceof Text;
          at -= node.length, node = walker.nextNode()
        ) {
          if (at >= node.length) continue;
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          const { x, y, height } = range.getBoundingClientRect();
          return [x + 2, y + height / 2];
        }
      }
      return undefined;
    }, words);
    return (await found.jsonValue()) ?? [0, 0];
  }

  /** The same, once the editor has stopped redrawing: Monaco loses a pointer whose line is replaced under it. */
  private async aimAt(words: string): Promise<[number, number]> {
    await this.find(words);
    await this.page.locator('.editor-host .view-lines').evaluate(async (lines) => {
      for (let before; before !== lines.innerHTML;) {
        before = lines.innerHTML;
        // Lines are coloured when the page is idle, and drawn in the frame after.
        await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 300 }));
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      }
    });
    return this.find(words);
  }

  async reads(words: string): Promise<void> {
    await this.find(words);
  }

  async point(words: string): Promise<void> {
    await this.page.mouse.move(...(await this.aimAt(words)), { steps: 2 });
  }

  /** Waits for a mark to be drawn behind the words. */
  async seesMarked(words: string, mark: string): Promise<void> {
    const point = await this.find(words);
    await this.page.waitForFunction(
      ({ selector, point: [x, y] }) =>
        [...document.querySelectorAll(selector)].some((each) => {
          const { left, right, top, bottom } = each.getBoundingClientRect();
          return left <= x && x <= right && top <= y && y <= bottom;
        }),
      { selector: mark, point },
    );
  }

  async goTo(words: string): Promise<void> {
    await this.page.mouse.click(...(await this.aimAt(words)));
  }

  /** Types over the line that has the words. */
  async retype(words: string, line: string): Promise<void> {
    await this.goTo(words);
    await this.press('Home', 'Shift+End');
    await this.page.keyboard.insertText(line);
    await this.press('Escape');
  }

  async open(item: Words, name: string, content: string | Buffer, menu = 'Open'): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.pick(menu, item)]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  async drop(name: string, content: string, others: Record<string, string> = {}): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (files) => {
        const transfer = new DataTransfer();
        for (const [each, text] of Object.entries(files)) transfer.items.add(new File([text], each));
        return transfer;
      },
      { [name]: content, ...others },
    );
    await this.page.dispatchEvent('.side', 'drop', { dataTransfer });
  }

  async download(act: () => Promise<void>): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), act()]);
    return readFile(await download.path());
  }

  /** The text of the open file. */
  async saved(): Promise<string> {
    return String(await this.download(() => this.pick('Save', 'This file')));
  }

  /** The controls on show that a screen reader would have no name for. */
  async unnamed(): Promise<string[]> {
    return this.page
      .locator('.masthead, .side, .file-bar, .writing-bar, .problems, dialog')
      .locator('button, select, input, textarea, summary, progress')
      .evaluateAll((all) =>
        all
          .filter((each) => !each.ariaLabel && !each.closest('label')?.textContent)
          .filter(
            (each) =>
              !each.matches('button, summary') || !(each.textContent || each.querySelector('[aria-label]')),
          )
          .map((each) => each.outerHTML),
      );
  }

  async isIn(set: Words): Promise<void> {
    await this.sees(set, 'summary[aria-label="Set"]');
  }

  async files(): Promise<string[]> {
    return this.region('File').locator('option').allTextContents();
  }

  /** Another tab of the same browser. */
  async twin(): Promise<Designer> {
    const twin = new Designer(await this.page.context().newPage());
    await twin.page.goto(this.page.url());
    return twin;
  }

  async share(what: 'files' | 'card' = 'files'): Promise<string> {
    await this.click('Share');
    if (what === 'card') await this.region('What to send').selectOption(what);
    await this.page.locator('dialog button[type="submit"]:enabled').waitFor();
    const link = await this.region('Link').inputValue();
    await this.click('Close');
    return link;
  }
}

export const MARKUP = '<img src=x onerror=alert(1)>';

export const SET = `unit "Sentry"
  domain Calm
  cost [2]
  might 2
  tags Watch
  ---
  [Shield 2]
  When I attack, buff a unit here. Ready it.

spell "Dart"
  domain Fury
  cost [1]
  ---
  Deal 2 to a unit.

scenario "a dart kills"
  P1 hand: "Dart"
  P1 runes: 1 Fury
  P2 base: "Sentry"
  P1 plays "Dart"
  resolve
  expect P2 trash: "Sentry"
`;

export const POOL = JSON.stringify([
  {
    id: 'X-1',
    name: 'Pooled Scout',
    set: 'X',
    types: ['Unit'],
    supertypes: [],
    domains: ['Mind'],
    tags: [],
    energy: 2,
    power: 0,
    might: 2,
    mightBonus: null,
    text: '[Vision]',
    effectText: null,
  },
]);
