import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import apiKeys from '@starwake/plugin-api-keys';
import explorer from '@starwake/plugin-explorer';
import graphql from '@starwake/plugin-graphql';
import state from '@starwake/plugin-state';
import { contract, createHarness, event, sc, SimulatedChain } from '@starwake/testing';
import { testFolder, testHarness } from '@starwake/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { cellsOf, describeInBrowser, expectLater, expectText, go, openExplorer, textOf } from './browser.js';

const token = contract('token');
const named = (name: string) => event(token, [name], sc.void());
const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, index) => prefix + index);

describeInBrowser('the explorer as time passes', () => {
  it('shows a gap, holds a list still for its reader, and pages on from the rows that are shown', async () => {
    const harness = await testHarness('sqlite', { plugins: [explorer], source: { skipGaps: true } });
    const { chain } = harness;
    const emit = (...names: string[]) => (chain.emit(...names.map(named)), harness.sync());
    await emit(...numbered('n', 60));
    chain.emit(named('lost'));
    chain.retention = 1;
    await emit('kept');

    const page = await openExplorer(harness);
    await expectText(page, 'Ledgers 1,002 to 1,002 are missing for all contracts.');
    await go(page, '/events');
    await expectText(page, 'Live', '[role=status]');
    await emit('newest');
    await expectLater(page, 'newest', '.event');

    const names = () => page.locator('[aria-busy=false] .event .name').allTextContents();
    const first = await names();
    await page.keyboard.press('j');
    await emit(...numbered('late', 70));
    await expectLater(page, 'Show new events');
    await page.keyboard.press('Enter');
    await expectText(page, 'XDR');
    await page.goBack();
    await expectText(page, 'Show new events');
    expect(await names()).toEqual(first);

    await page.keyboard.press('n');
    await expect.poll(names).toContain('n0');
    expect([...first, ...(await names())]).toEqual(['newest', 'kept', ...numbered('n', 60).reverse()]);

    await go(page, '/tables/events');
    await expect.poll(async () => (await cellsOf(page, 'event_name'))[0]).toBe('late69');
    await emit('last');
    await expectLater(page, 'Refresh');
    expect((await cellsOf(page, 'event_name'))[0]).toBe('late69');
    await page.getByRole('button', { name: 'Refresh' }).click();
    await expect.poll(async () => (await cellsOf(page, 'event_name'))[0]).toBe('last');
  });

  it('says that the data is frozen when the RPC stops, the chain stands still or the process hangs', async () => {
    const harness = await testHarness('sqlite', { plugins: [explorer], rpc: true });
    harness.chain.emit(named('first'));
    harness.start();
    const page = await openExplorer(harness);
    const expectLive = async () => {
      await expect
        .poll(
          async () => {
            harness.chain.closeLedger([]);
            await page.clock.fastForward(2000);
            return textOf(page);
          },
          { interval: 200 },
        )
        .toMatch(/Synced, no gaps.*Live/s);
      expect(await page.getByRole('alert').count()).toBe(0);
    };
    const expectFrozen = async (reason: string) => {
      await expectLater(page, `This data is frozen: ${reason}`, '[role=alert]');
      expect(await textOf(page)).not.toMatch(/Synced|100%|Live|live/);
    };
    await expectLive();

    await page.clock.fastForward(61_000);
    await expectLater(page, 'frozen');
    await page.clock.fastForward(61_000);
    await expectFrozen('the source has had no ledger after');
    await expectLive();

    // A stopped process accepts a connection, and never answers.
    await page.route('**/*', () => undefined);
    await expectFrozen('Starwake has not answered since');
    await page.unrouteAll();
    await expectLive();

    await harness.rpc.close();
    await expect.poll(async () => (await harness.status()).lastError).toBeTruthy();
    await expectFrozen('ingestion has stalled');
  });

  it('recovers the panels that were opened while the indexer was down', async () => {
    const options = {
      chain: new SimulatedChain(),
      database: join(testFolder(), 'test.db'),
      plugins: [state, explorer],
    };
    const first = await createHarness(options);
    first.chain.emit(named('before'));
    await first.sync();
    const { port } = new URL(await first.url());
    const page = await openExplorer(first, `/#/contracts/${token}/tables`);
    await expectText(page, 'Look for this address');
    await first.close();
    await page.getByRole('link', { name: 'State', exact: true }).click();
    await expectText(page, 'No connection');
    await go(page, '/');
    await expect.poll(() => page.getByText('No connection').count()).toBe(3);

    const second = await testHarness('sqlite', { ...options, api: { port: Number(port) } });
    second.chain.emit(named('after'));
    await second.sync();
    await second.url();
    await expectLater(page, 'after', '.event');
    await expectLater(page, '2 events, one bar each');
    await expectLater(page, '2', '.busiest .number');
    await go(page, `/contracts/${token}/state`);
    await expectText(page, 'Instance storage');
  });

  it('takes a refusal that breaks off for no answer, since its reason is unknown', async () => {
    const breaker = createServer((_, response) => {
      response.writeHead(401, { 'Content-Length': 100 }).write('{"error":', () => response.socket.end());
    });
    onTestFinished(() => void breaker.close());
    await once(breaker.listen(0, '127.0.0.1'), 'listening');
    const harness = await testHarness('sqlite', { plugins: [explorer] });
    harness.chain.emit(named('first'));
    await harness.sync();
    const page = await openExplorer(harness);
    await expectText(page, 'first', '.event');

    const url = `http://127.0.0.1:${breaker.address().port}`;
    await page.route('**/catalog', (route) => route.continue({ url }));
    await page.reload();
    await expect.poll(() => textOf(page)).toMatch(/No connection|API key/);
    expect(await textOf(page)).not.toContain('API key');
    await page.unrouteAll();
    await expectLater(page, 'first', '.event');
  });

  it('uses the key for the feed, JSON, exports and GraphiQL, and says when it is revoked', async () => {
    const harness = await testHarness('sqlite', {
      plugins: [apiKeys({ requireKey: true }), graphql, explorer],
    });
    await harness.sync();
    const [key] = await harness.command('keys create', { name: 'reader' });
    const page = await openExplorer(harness);
    for (const [title, typed] of [
      ['This server needs an API key', 'swk_wrong'],
      ['That API key was refused', ` ${key} `],
    ]) {
      await expectText(page, title);
      await page.getByLabel('API key').fill(typed);
      await page.keyboard.press('Enter');
    }
    await expectText(page, 'Live', '[role=status]');
    harness.chain.emit(event(token, ['arrived'], sc.u32(7654321)));
    await harness.sync();
    await expectLater(page, 'arrived', '.event');

    await go(page, '/tables/events');
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'CSV' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain('arrived');
    await page.getByRole('link', { name: 'JSON', exact: true }).click();
    await expectText(page, '"event_name": "arrived"', 'pre');
    expect(page.url()).not.toContain(key);

    await go(page, '/api');
    await page.getByRole('link', { name: 'GraphiQL' }).click();
    await page.getByText('decodedValue').first().waitFor();
    await page.click('.graphiql-execute-button');
    await page.getByText('7654321').first().waitFor();

    await page.goto(await harness.url());
    await expectText(page, 'arrived', '.event');
    await harness.command('keys revoke', { key });
    await expectLater(
      page,
      'Nothing can be shown or kept current, since the server answers "API key revoked"',
    );
  });
});
