import amm from '@starwake/plugin-amm';
import explorer from '@starwake/plugin-explorer';
import sep41 from '@starwake/plugin-sep41';
import specs from '@starwake/plugin-specs';
import { createHarness, type Harness, SimulatedChain } from '@starwake/testing';
import { describeRecorded, recordedLines } from '@starwake/testing/vitest';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, expectText, go, openExplorer } from '../test/browser.js';

const xlm = 'CAS3J7GYLGXMF6TDJBBYYSE3HQ6BBSMLNUQ34T6TZMYMW2EVH34XOWMA';

describeRecorded('the explorer over recorded mainnet ledgers', () => {
  describeInBrowser('in Chromium', () => {
    let harness: Harness;
    let recorded: unknown[];
    beforeAll(async () => {
      const chain = new SimulatedChain({ passphrase: 'Public Global Stellar Network ; September 2015' });
      chain.loadEvents((recorded = recordedLines('mainnet-events.jsonl.gz')));
      chain.loadEntries(recordedLines('mainnet-entries.jsonl.gz'));
      harness = await createHarness({ chain, plugins: [sep41, amm, specs, explorer] });
      await harness.sync();
    });
    afterAll(() => harness.close());

    it('shows progress, a chart of every event, the feed and the plugins, also at phone width', async () => {
      const page = await openExplorer(harness);
      const total = recorded.length.toLocaleString('en-US');
      await expectText(page, `Events indexed${total}on the mainnet network`);
      await expectText(page, `${total} events, one bar each`);
      await expectText(page, 'sep41live', '.plugins');
      await expect.poll(() => page.locator('.event').count()).toBe(16);
      expect(await page.locator('.event .name').allTextContents()).not.toContain('fee');
      await page.setViewportSize({ width: 360, height: 700 });
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    });

    it('finds each kind of id from the keyboard', async () => {
      const { data } = await harness.get(`/contracts/${xlm}/transfers?kind=transfer`);
      const row = data.find(({ from_addr }) => from_addr.startsWith('G'));
      const page = await openExplorer(harness);
      for (const [typed, title, text] of [
        [row.event_id, 'Event', row.tx_hash],
        [row.tx_hash.toUpperCase(), 'Transaction', 'transfer'],
        [` ${row.from_addr} `, 'Account', 'transfer'],
        [xlm, 'XLM', 'Stellar asset'],
        ['xlm', 'Search', 'CAS3…OWMA'],
      ]) {
        await page.keyboard.press('/');
        await page.keyboard.insertText(typed);
        await page.keyboard.press('Enter');
        await page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
        await expectText(page, text);
      }
    });

    it('filters, orders and pages a table, in a link that can be shared', async () => {
      const page = await openExplorer(harness, '/#/tables/token_transfers');
      await page.getByLabel('Column').selectOption('contract_id');
      await page.getByLabel('Value').fill(xlm);
      await page.keyboard.press('Enter');
      await page.getByTitle('Remove').waitFor();
      await page.getByRole('link', { name: 'amount', exact: true }).click();
      await page.locator('th[aria-sort]', { hasText: /^amount$/ }).waitFor();
      await page.getByText('Next page').click();
      await page.reload();
      const [row] = (await harness.get(`/tables/token_transfers?contract_id=${xlm}&order=-amount&offset=50`))
        .data;
      const [whole, fraction = ''] = (await page.locator('.amount').first().innerText())
        .replace(/,| XLM$/g, '')
        .split('.');
      expect(BigInt(whole + fraction.padEnd(7, '0'))).toBe(BigInt(row.amount));
      await page.getByText('First page').waitFor();
    });

    it("draws a pair's candles, shows an interface, and tries a route from the docs", async () => {
      const page = await openExplorer(harness, '/#/markets');
      await page.locator('a.strong[href]').first().click();
      await page.locator('.candle').first().waitFor();
      await expectText(page, 'sell_amount');

      await go(page, `/contracts/${xlm}/interface`);
      await expectText(page, 'balance(id: Address) → i128');

      await go(page, '/api?plugin=sep41&route=getTokensById');
      await page.getByLabel('id', { exact: true }).fill(xlm);
      await page.getByRole('button', { name: 'Send' }).click();
      await expectText(page, '"asset": "native"');
    });
  });
});
