import { column, definePlugin, table } from '@starwake/core';
import apiKeys from '@starwake/plugin-api-keys';
import explorer from '@starwake/plugin-explorer';
import sep41 from '@starwake/plugin-sep41';
import specs from '@starwake/plugin-specs';
import state from '@starwake/plugin-state';
import {
  account,
  contract,
  entry,
  event,
  sc,
  spec,
  upgradeEvent,
  wasmHash,
  wasmWithSpec,
} from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { describeInBrowser, expectText, go, openExplorer } from '../test/browser.js';

const [token, other, alice, bob] = [contract('token'), contract('other'), account('alice'), account('bob')];
const markup = '<img src=x onerror=f()>';
const transfer = (id: string, amount: bigint) => event(id, ['transfer', alice, bob], sc.i128(amount));

const notes = table('notes', {
  columns: { text: column.text(), token: column.address(), paid: column.amount({ token: 'token' }) },
  primaryKey: ['text'],
});
const thirdParty = definePlugin({
  name: 'notes',
  version: 1,
  tables: { notes },
  setup({ subscribe }) {
    subscribe({ topics: ['note'] }, ({ value }, { db }) => {
      if (typeof value !== 'string') throw new Error(`cannot read ${markup}`);
      db.notes.upsert({ text: value, token, paid: 2n ** 70n + 1n });
    });
  },
});

describeInBrowser('the explorer over a simulated chain', () => {
  it("shows markup as text, amounts exactly, and a third party's table and failure", async () => {
    const harness = await testHarness('sqlite', { plugins: [sep41, thirdParty, explorer] });
    for (const [id, symbol, decimals] of [
      [token, markup, 18],
      [other, 'XLM', 2 ** 31 - 1],
    ] as const) {
      harness.chain.setEntries(entry.instance(id));
      harness.chain.stubCall(id, 'name', () => sc.string(`name ${markup}`));
      harness.chain.stubCall(id, 'symbol', () => sc.string(symbol));
      harness.chain.stubCall(id, 'decimals', () => sc.u32(decimals));
    }
    harness.chain.emit(
      transfer(token, 10n ** 18n + 1n),
      transfer(other, 12_345n),
      event(token, ['note'], sc.string(markup)),
      event(token, [sc.string(markup)], sc.map({ key: sc.string(markup) })),
    );
    await harness.sync();
    harness.chain.emit(event(token, ['note'], sc.u32(1)));
    await expect(harness.sync()).rejects.toThrow('notes');

    const page = await openExplorer(harness);
    const expectMarkupAsText = async (text: string, selector?: string) => {
      await expectText(page, text, selector);
      expect(await page.locator('main img').count()).toBe(0);
    };
    await expectMarkupAsText(markup, '.event .name');
    await expectMarkupAsText(markup, '.legend');
    await expectMarkupAsText(`cannot read ${markup}`, '.plugins');
    await expectText(page, 'the plugin notes is parked');
    await expectText(page, `1.000000000000000001 ${markup}`);
    await expectText(page, '12,345 units');
    await expectText(page, 'XLM (not native)');
    await go(page, `/contracts/${token}`);
    await expectMarkupAsText(`name ${markup}`, '.heading');
    await go(page, '/tables/notes');
    await expectMarkupAsText(`1,180.591620717411303425 ${markup}`, 'tbody');
    await go(page, '/tables/notes?paid.gt=lots');
    await expectText(page, 'invalid paid.gt');
  });

  it("shows a contract's upgrade and state", async () => {
    const harness = await testHarness('sqlite', { plugins: [specs, state, explorer] });
    const [before, after] = ['u32', 'u64'].map((type) => wasmWithSpec([spec.function('bump', { by: type })]));
    const instance = (executable, count) =>
      entry.instance(token, { executable, storage: [[sc.variant('Count'), sc.u32(count)]] });
    harness.chain.closeLedger([
      { events: [event(token, ['made'], sc.void())], set: [entry.code(before), instance(before, 1)] },
    ]);
    await harness.sync();
    const events = [upgradeEvent(token, wasmHash(before), wasmHash(after))];
    harness.chain.closeLedger([{ events, set: [entry.code(after), instance(after, 4242)] }]);
    await harness.sync();

    const page = await openExplorer(harness, `/#/contracts/${token}/upgrades`);
    await expectText(page, 'bump(by: u32)', 'del');
    await expectText(page, 'bump(by: u64)', 'ins');
    await expectText(page, 'breaking');
    await page.getByRole('link', { name: 'State' }).click();
    await expectText(page, '[Count]4242');
  });

  it('shows a gap, and pages back from the live feed without losing an event', async () => {
    const harness = await testHarness('sqlite', { plugins: [explorer], source: { skipGaps: true } });
    const { chain } = harness;
    chain.emit(...Array.from({ length: 60 }, (_, index) => event(token, [`n${index}`], sc.void())));
    await harness.sync();
    chain.emit(event(token, ['lost'], sc.void()));
    chain.emit(event(token, ['kept'], sc.void()));
    chain.retention = 1;
    await harness.sync();

    const page = await openExplorer(harness);
    await expectText(page, 'Ledgers 1,002 to 1,002 are missing for all contracts.');
    await go(page, '/events');
    await expectText(page, 'Live', '[role=status]');
    chain.emit(event(token, ['newest'], sc.void()));
    await harness.sync();
    await expectText(page, 'newest', '.event');
    const names = () => page.locator('.event .name').allTextContents();
    const first = await names();
    await page.getByText('Next page').click();
    await page.getByText('First page').waitFor();
    const older = Array.from({ length: 60 }, (_, index) => `n${59 - index}`);
    expect([...first, ...(await names())]).toEqual(['newest', 'kept', ...older]);
  });

  it('asks for a key, follows events with it, and names missing plugins, at another mount point', async () => {
    const plugins = [apiKeys({ requireKey: true }), explorer({ mount: '/my/ui' })];
    const harness = await testHarness('sqlite', { plugins });
    await harness.sync();
    const [key] = await harness.command('keys create', { name: 'reader' });
    const page = await openExplorer(harness, '/my/ui');
    for (const [title, typed] of [
      ['This server needs an API key', 'swk_wrong'],
      ['That API key was refused', ` ${key} `],
    ]) {
      await expectText(page, title);
      await page.getByLabel('API key').fill(typed);
      await page.keyboard.press('Enter');
    }
    await expectText(page, 'No events yet');
    await expectText(page, 'Live', '[role=status]');
    harness.chain.emit(event(token, ['arrived'], sc.u32(1)));
    await harness.sync();
    await expectText(page, 'arrived', '.event');
    await page.keyboard.press('j');
    await page.keyboard.press('Enter');
    await expectText(page, 'XDR');
    expect(page.url()).not.toContain(key);

    for (const [route, plugin] of [
      ['/markets', 'amm'],
      [`/contracts/${token}/state`, 'state'],
      [`/accounts/${alice}/transfers`, 'sep41'],
    ]) {
      await go(page, route);
      await expectText(page, `need the ${plugin} plugin`);
    }
  });
});
