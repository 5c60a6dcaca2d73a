import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { column, definePlugin, table } from '@starwake/core';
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
import { testFolder, testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { addFilter, cellsOf, describeInBrowser, expectText, go, openExplorer, search } from './browser.js';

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
    await expectText(page, 'The tables of notes are frozen at ledger', '[role=alert]');
    await expectText(page, 'Partly frozen', '.tiles');
    await expectText(page, `1.000000000000000001 ${markup}`);
    await expectText(page, '12,345 units');
    await expectText(page, 'XLM (not native)');
    await go(page, `/contracts/${token}`);
    await expectMarkupAsText(`name ${markup}`, '.heading');
    await go(page, '/tables/notes');
    await expectMarkupAsText(`1,180.591620717411303425 ${markup}`, 'tbody');
    await expectText(page, 'Frozen', '[role=status]');
    await go(page, '/tables/notes?paid.gt=lots');
    await expectText(page, 'invalid paid.gt');

    // Each row is compared as it is shown: one in whole tokens, and the other in units.
    await go(page, '/tables/token_transfers');
    await addFilter(page, 'amount', 'gt', '2');
    await expect.poll(() => cellsOf(page, 'amount')).toEqual(['12,345 units']);
    await go(page, '/tables/token_transfers?amount.lte=1.000000000000000001');
    await expect.poll(() => cellsOf(page, 'amount')).toEqual([`1.000000000000000001 ${markup}`]);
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

  it('draws the views of a plugin outside the repository, as the guide has it, also when it runs twice', async () => {
    const guide = readFileSync(
      new URL('../../../docs/write-a-plugin/explorer-views.md', import.meta.url),
      'utf8',
    );
    const folder = testFolder();
    const board = join(folder, 'board.ts');
    writeFileSync(board, /```ts\n(.*?)```/s.exec(guide)![1]);
    writeFileSync(join(folder, 'leader.js'), /```js\n(.*?)```/s.exec(guide)![1]);
    const harness = await testHarness('sqlite', {
      plugins: [board, [board, { as: 'second' }], explorer({ mount: '/my/ui' })],
    });
    const tip = (from: string, note: string, amount: bigint) =>
      event(token, ['tip', from, sc.string(note)], sc.i128(amount));
    harness.chain.emit(
      tip(alice, 'Coffee', 15_000_000n),
      tip(bob, 'Lunch', 90_000_000n),
      tip(alice, 'Tea', 80_000_000n),
    );
    await harness.sync();

    const page = await openExplorer(harness, '/my/ui');
    for (const suffix of ['', ' (second)']) {
      const open = (title: string) => page.getByRole('link', { name: title + suffix, exact: true }).click();
      await open('Largest tips');
      await expect.poll(() => cellsOf(page, 'amount')).toEqual(['9 XLM', '8 XLM', '1.5 XLM']);
      await expectText(page, '18.5 XLM', '.mark title');
      const asked = page.waitForRequest(`**/tables/${suffix && 'second_'}tips/aggregate?group_by=tipper*`);
      await open('Leader');
      await asked;
      await expectText(page, 'In all9.5 XLM');
      await page.getByTitle(alice).click();
      await open('Tips');
      await expect.poll(() => cellsOf(page, 'note')).toEqual(['Tea', 'Coffee']);
    }
    await search(page, 'lunch');
    await expectText(page, 'Tips (second)', 'h2');
    await expectText(page, '9 XLM', 'tbody');
    await go(page, '/markets');
    await expectText(page, 'It may belong to a plugin that is not enabled');
  });
});
