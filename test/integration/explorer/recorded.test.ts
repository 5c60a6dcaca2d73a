import { readFileSync } from 'node:fs';
import amm from '@starwake/plugin-amm';
import balances from '@starwake/plugin-balances';
import explorer from '@starwake/plugin-explorer';
import sep41 from '@starwake/plugin-sep41';
import specs from '@starwake/plugin-specs';
import transactions from '@starwake/plugin-transactions';
import { createHarness, type Harness } from '@starwake/testing';
import { describeRecorded, recordedSources } from '@starwake/testing/vitest';
import { Account, MuxedAccount } from '@stellar/stellar-sdk';
import { afterAll, beforeAll, expect, it } from 'vitest';
import {
  addFilter,
  cellsOf,
  describeInBrowser,
  expectText,
  go,
  openExplorer,
  printed,
  search,
  textOf,
} from './browser.js';

const xlm = 'CAS3J7GYLGXMF6TDJBBYYSE3HQ6BBSMLNUQ34T6TZMYMW2EVH34XOWMA';
const usdc = 'CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75';
const usdcIssuer = 'GA5ZSEJYB37JRC5AVCIA5MOP4RHTM335X2KGX3IHOJAPP5RE34K4KZVN';

describeRecorded('the explorer over recorded mainnet ledgers', () => {
  describeInBrowser('in Chromium', () => {
    let harness: Harness;
    const rows = async (path: string) => (await harness.get(`/tables/${path}`)).data;
    beforeAll(async () => {
      const plugins = [sep41, amm, specs, balances, transactions, explorer];
      harness = await createHarness({ ...(await recordedSources.lake()), plugins });
      await harness.sync();
    });
    afterAll(() => harness.close());

    it('shows progress, a chart of every event, the feed and the plugins, also at phone width', async () => {
      const page = await openExplorer(harness);
      await expectText(page, 'Events indexed12,960on the mainnet network');
      await expectText(page, '12,960 events, one bar each');
      await expectText(page, 'sep41', '.plugins');
      await expect.poll(() => page.locator('.event').count()).toBe(16);
      expect(await page.locator('.event .name').allTextContents()).not.toContain('fee');
      await page.setViewportSize({ width: 360, height: 700 });
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    });

    it("lists a token's own transfers and holders, and exports and charts them", async () => {
      const page = await openExplorer(harness, `/#/contracts/${usdc}`);
      await page.getByRole('link', { name: 'Transfers', exact: true }).click();
      await expectText(page, 'Transfers709 rows');
      expect(await textOf(page, '.tabs')).not.toContain('Swaps');

      const download = page.waitForEvent('download');
      await page.getByRole('link', { name: 'CSV' }).click();
      expect(
        readFileSync(await (await download).path(), 'utf8')
          .trim()
          .split('\n'),
      ).toHaveLength(710);

      await page.getByRole('link', { name: 'Chart' }).click();
      await page.getByLabel('Measure').selectOption('sum:amount');
      const all = await rows(`token_transfers?contract_id=${usdc}&limit=1000`);
      const sum = (some) => printed(some.reduce((total, { amount }) => total + BigInt(amount), 0n));
      await expectText(page, `2026-06-19 00:00:00 UTC\n${sum(all)} USDC`, '.mark title');
      await page.getByLabel('Groups').selectOption('kind');
      await expectText(page, `transfer${sum(all.filter(({ kind }) => kind === 'transfer'))} USDC`, '.bars');

      await page.getByRole('link', { name: 'Holders' }).click();
      const [largest] = await rows(`balances?token=${usdc}&order=-balance&limit=1`);
      await expect
        .poll(async () => (await cellsOf(page, 'balance'))[0])
        .toBe(`${printed(largest.balance)} USDC`);
      await expectText(page, 'only the holders that have been seen');
    });

    it("leads from an account to its balances, its transactions and a transaction's call tree", async () => {
      const [call] = await rows('contract_calls?order=-depth&successful=true&limit=1');
      const [balance] = await rows(`balances?holder=${call.source_account}&token=${xlm}`);
      const page = await openExplorer(harness, `/#/accounts/${call.source_account}/balances`);
      await expectText(page, `${printed(balance.balance)} XLM`, 'tbody');
      await page.getByRole('link', { name: 'Transactions' }).click();
      await page.getByTitle(call.tx_hash).click();
      await expectText(page, call.function, `.outline ${'ol '.repeat(call.depth)}summary`);
      const calls = await rows(`contract_calls?tx_hash=${call.tx_hash}&limit=1000`);
      expect(await page.locator('.outline li').count()).toBe(calls.length);
    });

    it('finds what is typed, or says why it is invalid', async () => {
      const [row] = await rows(`token_transfers?contract_id=${xlm}&from_addr.starts_with=G`);
      const address = row.from_addr;
      const muxed = new MuxedAccount(new Account(address, '0'), '7').accountId();
      const page = await openExplorer(harness);
      await page.getByRole('heading', { name: 'Overview' }).waitFor();
      for (const [typed, title, text] of [
        [row.event_id, 'Event', row.tx_hash],
        [row.tx_hash.toUpperCase(), 'Transaction', 'transfer'],
        [` ${address} `, 'Account', 'transfer'],
        [
          address.slice(0, 30) + (address[30] === 'A' ? 'B' : 'A') + address.slice(31),
          'Search',
          'has a typo',
        ],
        [muxed, 'Account', `${address}CopyYou asked for M`],
        ['yxlm', 'Search', 'yXLMCBZV…OHFC'],
        [`USDC:${usdcIssuer}`, 'USDC', usdc],
        ['xlm', 'Search', 'XLM, the native asset'],
        ['12', 'Search', 'Ledger 12 is not in the log, which holds 63,092,982 to 63,093,001.'],
        ['63,092,990', 'Events', 'fee'],
      ]) {
        await search(page, typed);
        await page.getByRole('heading', { level: 1, name: title, exact: true }).waitFor();
        await expectText(page, text);
      }
      await page.goBack();
      await expectText(page, 'Ledger 12 is not');
      await search(page, `S${'A'.repeat(55)}`);
      expect(page.url()).not.toContain('SAAA');
      expect(await page.getByRole('searchbox').evaluate((input) => input.validationMessage)).toContain(
        'secret key',
      );
    });

    it('filters events by contract, ledger and date, and comes back to the same place', async () => {
      const page = await openExplorer(harness, '/#/events');
      await page.getByLabel('Contract').fill(usdc);
      await page.getByLabel('To ledger or date').fill('63,092,990');
      await page.keyboard.press('Enter');
      await expect.poll(() => page.url()).toContain(`contract=${usdc}&to_ledger=63092990`);
      await page.reload();
      const [newest] = (await harness.get(`/contracts/${usdc}/events?to_ledger=63092990`)).data;
      const links = page.locator('.event .name a');
      await expect.poll(() => links.first().getAttribute('href')).toBe(`#/events/${newest.event_id}`);
      expect(new Set(await page.locator('.event .source').allTextContents())).toEqual(
        new Set(['USDCCCW6…MI75']),
      );

      await page.getByLabel('To ledger or date').fill(await page.locator('.event time').first().innerText());
      await page.keyboard.press('Enter');
      await expect.poll(() => page.url()).toContain('until=2026-06-19');
      await page.locator('[aria-busy=false] .event').first().waitFor();
      expect(await links.first().getAttribute('href')).toBe(`#/events/${newest.event_id}`);

      await go(page, '/events');
      await expectText(page, 'fee', '.event');
      await links.nth(40).scrollIntoViewIfNeeded();
      const [top, href] = [await page.evaluate('scrollY'), await links.nth(40).getAttribute('href')];
      expect(top).toBeGreaterThan(500);
      await links.nth(40).click();
      await expectText(page, 'XDR');
      await page.goBack();
      await expect.poll(() => page.evaluate('[scrollY, document.activeElement.hash]')).toEqual([top, href]);
    });

    it('reads a filter in the units that the page prints', async () => {
      const page = await openExplorer(harness, '/#/tables/token_transfers');
      const amounts = async (query: string) =>
        (await rows(`token_transfers?order=-ledger&${query}`)).map(({ amount }) => printed(amount));
      const expectRows = async (query: string) => {
        const expected = await amounts(query);
        expect(expected.length).toBeGreaterThan(0);
        await expect
          .poll(async () => (await cellsOf(page, 'amount')).map((cell) => cell.split(' ')[0]))
          .toEqual(expected);
      };
      await addFilter(page, 'ledger', 'eq', '63,092,990');
      await expectRows('ledger=63092990');
      await addFilter(page, 'amount', 'gte', '10000');
      await expectRows('ledger=63092990&amount.gte=100000000000');

      await go(page, '/tables/token_transfers');
      await expectRows('');
      const shown = (await cellsOf(page, 'amount')).find((cell) => /\.\d+ USDC$/.test(cell))!;
      await addFilter(page, 'amount', 'eq', shown);
      const units = shown
        .replace(/,| USDC/g, '')
        .replace(/\.(\d+)/, (_, fraction) => fraction.padEnd(7, '0'));
      await expectRows(`contract_id=${usdc}&amount=${BigInt(units)}`);

      await go(page, '/tables/token_transfers');
      await addFilter(page, 'ledger_closed_at', 'lte', '2026-06-19 00:21');
      await expectRows('ledger_closed_at.lt=2026-06-19T00:22:00Z');
      await addFilter(page, 'amount', 'eq', '552,43');
      await expectText(page, '"552,43" is not a number');
    });

    it('keeps the focus and the sideways scroll, and puts amounts first, at phone width', async () => {
      const page = await openExplorer(harness, `/#/tables/token_transfers?contract_id=${xlm}`);
      await page.setViewportSize({ width: 360, height: 700 });
      const { x, width } = (await page.locator('.amount').first().boundingBox())!;
      expect(x + width).toBeLessThan(360);
      const focused = () =>
        page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent');
      const left = () => page.locator('.scroll').evaluate(({ scrollLeft }) => scrollLeft);
      const expectFirst = async (query: string) => {
        const [row] = await rows(`token_transfers?contract_id=${xlm}&kind=transfer&${query}`);
        await expect.poll(async () => (await cellsOf(page, 'amount'))[0]).toBe(`${printed(row.amount)} XLM`);
      };

      await page.getByRole('link', { name: 'amount_numeric' }).focus();
      const scrolled = await left();
      expect(scrolled).toBeGreaterThan(300);
      await page.keyboard.press('Enter');
      await page.locator('[aria-busy=false] th[aria-sort]', { hasText: 'amount_numeric' }).waitFor();
      expect([await focused(), await left()]).toEqual(['amount_numeric', scrolled]);

      await addFilter(page, 'kind', 'eq', 'Transfer');
      await expectFirst('order=-amount');
      expect(await focused()).toBe('Value');

      for (let tabs = 0; tabs < 6 && (await focused()) !== 'Next page'; tabs++)
        await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expectFirst('order=-amount&offset=50');
      expect([await focused(), await left()]).toEqual(['Next page', scrolled]);
      await page.reload();
      await expectFirst('order=-amount&offset=50');
    });

    it('shows an interface, and tries routes with any filter', async () => {
      const page = await openExplorer(harness, `/#/contracts/${xlm}/interface`);
      await expectText(page, 'balance(id: Address) → i128');

      await go(page, '/api?plugin=sep41&route=getTokensById');
      await page.getByLabel('id', { exact: true }).fill(xlm);
      await page.getByRole('button', { name: 'Send' }).click();
      await expectText(page, '"asset": "native"');

      const { total } = await harness.get('/tables/token_transfers?ledger.gte=63093000&count=true');
      for (const route of ['plugin=sep41&route=getTablesTokenTransfers', 'route=getTablesByName']) {
        await go(page, `/api?${route}`);
        if (route.endsWith('ByName'))
          await page.getByLabel('name', { exact: true }).selectOption('token_transfers');
        await page.getByLabel('count', { exact: true }).fill('true');
        await page.getByLabel('Column').selectOption('ledger');
        await page.getByLabel('Operator').selectOption('gte');
        await page.getByLabel('ledger.gte').fill('63093000');
        await page.keyboard.press('Enter');
        await expectText(page, `"total": ${total}`, 'pre');
      }
    });
  });
});
