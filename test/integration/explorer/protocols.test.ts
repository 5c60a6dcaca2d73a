import { join } from 'node:path';
import amm from '@starwake/plugin-amm';
import { scene as checkmateScene } from '@starwake/plugin-checkmate/scene';
import explorer from '@starwake/plugin-explorer';
import iln from '@starwake/plugin-iln';
import { scene as ilnScene } from '@starwake/plugin-iln/scene';
import {
  cast,
  demoCheckmateContract,
  demoIlnContract,
  generateChain,
  SimulatedChain,
  startSimulatedRpc,
} from '@starwake/testing';
import { testFolder, testHarness } from '@starwake/testing/vitest';
import { createJiti } from 'jiti';
import { expect, it, onTestFinished } from 'vitest';
import { Director } from '../../../packages/testing/dist/demo/demo-network.js';
import { commandOutput } from '../../support/in-process.js';
import {
  addFilter,
  cellsOf,
  describeInBrowser,
  expectLater,
  expectText,
  go,
  openExplorer,
  printed,
  search,
  textOf,
} from './browser.js';

const timeOf = (milliseconds: number) => new Date(milliseconds).toISOString().slice(0, 19).replace('T', ' ');

describeInBrowser("the explorer over simulated protocols' contracts", () => {
  it('shows the payouts of a Checkmate match in USDC, with the config that init writes', async () => {
    const chain = generateChain({ ledgers: 80, scenes: [checkmateScene] });
    const rpc = await startSimulatedRpc(chain);
    onTestFinished(() => rpc.close());
    const cwd = testFolder();
    await commandOutput(['init', '--rpc', rpc.url, '--contract', demoCheckmateContract], { cwd });
    const jiti = createJiti(import.meta.url, {
      fsCache: false,
      virtualModules: { '@starwake/core': await import('@starwake/core') },
    });
    const config = await jiti.import<object>(join(cwd, 'indexer.config.ts'), { default: true });
    const harness = await testHarness('sqlite', { ...config, database: ':memory:', api: {} });
    await harness.sync();

    const [payout] = (
      await harness.get(`/tables/match_transactions?purpose=winnings&type=payout&token=${cast.usdc.id}`)
    ).data;
    const match = await harness.get(`/tables/matches/${payout.match_id}/${demoCheckmateContract}`);
    const page = await openExplorer(harness);
    await page.getByRole('link', { name: 'Matches' }).click();
    const { data } = await harness.get('/tables/matches?order=-first_event_at,-match_id');
    await expect.poll(() => cellsOf(page, 'match_id')).toEqual(data.map(({ match_id }) => String(match_id)));

    for (const typed of [match.game_id.toUpperCase(), String(match.match_id)]) {
      await search(page, typed);
      await expectText(page, typed, '.heading code');
      await page.getByLabel('Open the row').click();
      await expectText(page, `${printed(payout.amount)} USDC`, '.card:has(h2:text-is("payouts"))');
    }
    await page.getByRole('link', { name: 'Open in match_transactions' }).first().click();
    await page.getByTitle('Open its match').first().click();
    await expectText(page, `game_id${match.game_id}`);
  });

  it("shows invoices by their columns' declarations, and keeps a market and the overview current", async () => {
    const chain = new SimulatedChain({ firstLedger: 1199 });
    const director = new Director(chain, 1, [ilnScene]);
    director.playTo(1380);
    const harness = await testHarness('sqlite', {
      chain,
      plugins: [iln({ contracts: [demoIlnContract] }), amm({ as: 'dex' }), explorer],
    });
    await harness.sync();

    const [invoice] = (await harness.get('/tables/invoices?status=Defaulted')).data;
    const page = await openExplorer(harness, '/#/invoices');
    await addFilter(page, 'due_date', 'eq', timeOf(invoice.due_date * 1000));
    await addFilter(page, 'discount_rate', 'eq', `${invoice.discount_rate / 100}%`);
    await expect.poll(() => cellsOf(page, 'id')).toEqual([String(invoice.id)]);
    expect(await cellsOf(page, 'due_date')).toEqual([timeOf(invoice.due_date * 1000)]);
    expect(await cellsOf(page, 'updated_at')).toEqual([timeOf(invoice.updated_at)]);
    expect((await cellsOf(page, 'funders'))[0]).toContain(
      `amount ${printed(invoice.funders[0].amount)} ${invoice.token === cast.usdc.id ? 'USDC' : 'XLM'}`,
    );
    expect(await textOf(page, 'td .badge.bad')).toBe('Defaulted');

    const play = async () => (director.playTo(chain.latestLedger + 15), harness.sync());
    await go(page, `/dex-markets/${cast.xlm.id}/${cast.usdc.id}`);
    await page.locator('.candle').first().waitFor();
    await expectText(page, 'USDC', 'tbody');
    const newestSwap = async () => {
      const [swap] = (await harness.get(`/dex/swaps?sell_token=${cast.xlm.id}&buy_token=${cast.usdc.id}`))
        .data;
      return `${printed(swap.sell_amount)} XLM${printed(swap.buy_amount)} USDC`;
    };
    await play();
    expect(await textOf(page, 'tbody')).not.toContain(await newestSwap());
    await expectLater(page, await newestSwap(), 'tbody');

    await go(page, '/');
    const busiest = async () => (await harness.get('/contracts'))[0].event_count.toLocaleString('en-US');
    await expectText(page, await busiest(), '.busiest');
    await play();
    await expectLater(page, await busiest(), '.busiest');
  });
});
