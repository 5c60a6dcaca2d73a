import type { Harness } from '@starwake/testing';
import { prerequisites } from '@starwake/testing/vitest';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';

const executablePath = prerequisites.chromium;
let browser: Browser;

export function describeInBrowser(name: string, suite: () => void): void {
  describe.runIf(executablePath)(name, () => {
    beforeAll(async () => void (browser = await chromium.launch({ executablePath })));
    afterAll(() => browser.close());
    suite();
  });
}

/** The test fails if the page throws, breaks its content policy, or asks another host for anything. */
export async function openExplorer(server: Pick<Harness, 'url'>, path = '/'): Promise<Page> {
  const url = await server.url();
  const page = await browser.newPage();
  const faults: string[] = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on(
    'request',
    (request) =>
      [url, 'blob:'].some((start) => request.url().startsWith(start)) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.clock.install();
  await page.goto(url + path);
  return page;
}

export async function go(page: Page, route: string): Promise<void> {
  await page.goto(`${page.url().split('#')[0]}#${route}`);
}

export async function textOf(page: Page, selector = 'main'): Promise<string> {
  return (await page.locator(selector).allTextContents()).join('\n');
}

export async function expectText(page: Page, text: string, selector?: string): Promise<void> {
  await expect.poll(() => textOf(page, selector)).toContain(text);
}

/** As `expectText`, for what waits on one of the page's timers. Its clock runs fast meanwhile. */
export async function expectLater(page: Page, text: string, selector?: string): Promise<void> {
  const look = async () => (await page.clock.fastForward(2000), textOf(page, selector));
  await expect.poll(look, { interval: 100 }).toContain(text);
}

export async function search(page: Page, text: string): Promise<void> {
  await page.keyboard.press('Escape');
  await page.keyboard.press('/');
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}

export async function addFilter(page: Page, column: string, operator: string, value: string): Promise<void> {
  await page.getByLabel('Column').selectOption(column);
  await page.getByLabel('Comparison').selectOption(operator);
  await page.getByLabel('Value').fill(value);
  await page.keyboard.press('Enter');
}

/** The texts of one column of the page's only table. */
export function cellsOf(page: Page, column: string): Promise<string[]> {
  return page.evaluate((name) => {
    const index = [...document.querySelectorAll('th')].findIndex((head) => head.textContent === name);
    const rows = document.querySelectorAll<HTMLTableRowElement>('[aria-busy=false] > .paged tbody tr');
    return [...rows].map((row) => row.cells[index]?.textContent ?? '');
  }, column);
}

/** An amount as the page should print it, worked out apart from the page's own code. */
export function printed(units: string | bigint, decimals = 7): string {
  const [amount, scale] = [BigInt(units), 10n ** BigInt(decimals)];
  const fraction = String(amount % scale).padStart(decimals, '0');
  return `${(amount / scale).toLocaleString('en-US')}.${fraction}`.replace(/\.?0*$/, '');
}
