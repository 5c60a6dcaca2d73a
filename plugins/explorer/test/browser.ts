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
export async function openExplorer(harness: Harness, path = '/'): Promise<Page> {
  const url = await harness.url();
  const page = await browser.newPage();
  const faults: string[] = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url + path);
  return page;
}

export async function go(page: Page, route: string): Promise<void> {
  await page.goto(`${page.url().split('#')[0]}#${route}`);
}

export async function expectText(page: Page, text: string, selector = 'main'): Promise<void> {
  await expect.poll(async () => (await page.locator(selector).allTextContents()).join('\n')).toContain(text);
}
