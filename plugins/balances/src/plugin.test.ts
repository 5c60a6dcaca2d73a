import { definePlugin, ledgerKey } from '@starwake/core';
import {
  account,
  assetContract,
  contract,
  entry,
  event,
  ledgerMeta,
  sc,
  SimulatedChain,
} from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { Account, MuxedAccount, xdr } from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';
import balances from './index.js';

const [issuer, alice, bob, carol] = ['issuer', 'alice', 'bob', 'carol'].map(account);
const [token, other, odd, pool] = ['token', 'other', 'odd', 'pool'].map(contract);
const asset = `USDC:${issuer}`;
const [usdc, xlm] = [assetContract(asset), assetContract('native')];

const stored = (id, holder, value, durability?) =>
  entry.contractData(id, sc.variant('Balance', sc.address(holder)), value, durability);
const held = (id, holder, amount) => stored(id, holder, sc.i128(amount));
const metadata = (name, decimal = 2) => ({
  METADATA: sc.map({ decimal: sc.u32(decimal), name: sc.string(name), symbol: sc.string(name.slice(0, 4)) }),
});
const instance = (id, more = {}) => entry.instance(id, { storage: { ...metadata('COIN'), ...more } });
const assetInstance = entry.instance(usdc, { executable: 'asset', storage: metadata(asset, 7) });
const allowance = (key, value) =>
  entry.contractData(token, sc.variant('Allowance', sc.map(key)), sc.map(value), 'temporary');

const supplyOf = (harness, id = token) => harness.get(`/tokens/${id}/supply`);
const byToken = ({ data }) =>
  Object.fromEntries(data.map((row) => [row.token, `${row.balance} ${row.symbol} ${row.source}`]));

/** Closes a ledger whose meta has what a script cannot say. */
function closeWith(chain: SimulatedChain, { restored = [], evicted = [] }) {
  const { ledger } = chain.closeLedger([{}]);
  const meta = xdr.LedgerCloseMeta.fromXdr(ledgerMeta(chain, ledger));
  meta.value.evictedKeys = evicted.map(entry.key);
  meta.value.txProcessing[0].txApplyProcessing.value.operations[0].changes = restored.map((data) =>
    xdr.LedgerEntryChange.ledgerEntryRestored(
      new xdr.LedgerEntry({ lastModifiedLedgerSeq: ledger, data, ext: xdr.LedgerEntryExt.v0() }),
    ),
  );
  chain.loadLedgers([meta.toXdr()]);
}

describe.each(dialects)('balances on %s', (dialect) => {
  it('sorts the holders of a new token exactly, by its index, and sums them beyond an i128', async () => {
    const most = 2n ** 127n - 1n;
    const amounts = [9n, most - 1n, 10n, most, 2n ** 53n + 1n, 0n, 2n ** 53n, 10n, 100n];
    const harness = await testHarness(dialect, { plugins: [balances] });
    harness.chain.closeLedger([
      { set: [instance(token), ...amounts.map((amount, at) => held(token, account(`${at}`), amount))] },
    ]);
    await harness.sync();

    const queries = [];
    harness.database.knex.on('query', (query) => queries.push(query));
    const seen = [];
    for (let after = ''; after !== null;) {
      const page = await harness.get(`/tokens/${token}/holders?limit=3&after=${after}`);
      expect(page).toMatchObject({ symbol: 'COIN', decimals: 2, complete: true, since_ledger: 1001 });
      seen.push(...page.data.map(({ balance }) => BigInt(balance)));
      after = page.next_cursor;
    }
    expect(seen).toEqual([most, most - 1n, 2n ** 53n + 1n, 2n ** 53n, 100n, 10n, 10n, 9n]);
    expect((await supplyOf(harness)).supply).toBe(String(amounts.reduce((a, b) => a + b)));

    const { sql, bindings } = queries.findLast(
      (query) => query.sql.includes('from "balances"') || query.sql.includes('from `balances`'),
    );
    const plan = await harness.database.transaction(async (transaction) => {
      if (dialect === 'sqlite') return transaction.raw(`explain query plan ${sql}`, bindings);
      // Postgres would rather sort so few rows.
      await transaction.raw('set local enable_sort = off');
      return (await transaction.raw(`explain ${sql.replace(/\$\d+/g, '?')}`, bindings)).rows;
    });
    expect(JSON.stringify(plan)).toContain('idx_balances__token_desc_balance');
    expect(JSON.stringify(plan)).not.toMatch(/Sort|TEMP B-TREE/);
  });

  it("completes an account's balances from the RPC, and without one says what is unknown", async () => {
    const chain = new SimulatedChain();
    chain.setEntries(
      ...[entry.account(alice, 50n), entry.trustline(alice, asset, 7n), assetInstance],
      ...[instance(other), instance(odd), entry.instance(pool), held(other, alice, 3)],
    );
    chain.stubCall(odd, 'balance', sc.i128(11));
    chain.closeLedger([{ set: [instance(token), held(token, alice, 5)] }]);
    const contracts = [xlm, usdc, token, other, odd, pool];
    const harness = await testHarness(dialect, { chain, contracts, plugins: [balances] });
    await harness.sync();

    const path = `/accounts/${alice}/balances`;
    const whole = await harness.get(path);
    expect(whole).toMatchObject({ complete: true, unknown: [], since_ledger: 1000, as_of_ledger: 1001 });
    expect(byToken(whole)).toEqual({
      [xlm]: '50 native rpc',
      [usdc]: '7 USDC rpc',
      [token]: '5 COIN log',
      [other]: '3 COIN rpc',
      [odd]: '11 COIN rpc',
    });
    const paged = [];
    for (let after = ''; after !== null;) {
      const page = await harness.get(`${path}?limit=2&after=${after}`);
      paged.push(...page.data);
      after = page.next_cursor;
    }
    expect(paged).toEqual(whole.data);
    const ofBob = `/accounts/${bob}/balances?token=${token}`;
    expect(await harness.get(ofBob)).toMatchObject({
      complete: true,
      data: [{ balance: '0', ledger: null }],
    });

    await harness.restart({ chainReads: false });
    const partial = await harness.get(path);
    expect(byToken(partial)).toEqual({ [token]: '5 COIN log' });
    expect(partial).toMatchObject({ complete: false, unknown: [xlm, usdc, other, odd, pool].sort() });
    expect(await harness.get(ofBob)).toMatchObject({ complete: false, data: [], unknown: [token] });
    const muxed = new MuxedAccount(new Account(alice, '0'), '1').accountId();
    expect((await harness.fetch(`/accounts/${muxed}/balances`)).status).toBe(400);
    expect((await harness.fetch(`/tokens/${pool}/supply`)).status).toBe(404);
  });

  it('shows what is left of an allowance, in each layout, until it expires', async () => {
    const harness = await testHarness(dialect, { plugins: [balances] });
    const [from, spender] = [alice, bob].map((address) => sc.address(address));
    const toBob = (amount) =>
      allowance({ from, spender }, { amount: sc.i128(amount), expiration_ledger: sc.u32(1005) });
    const toCarol = allowance(
      { owner: from, spender: sc.address(carol) },
      { amount: sc.i128(9), live_until_ledger: sc.u32(1002) },
    );
    harness.chain.closeLedger([{ set: [instance(token), toBob(100), toCarol, allowance({ from }, {})] }]);
    harness.chain.closeLedger([{ set: [toBob(60)] }]);
    const left = async () => {
      await harness.sync();
      const { data } = await harness.get(`/accounts/${alice}/allowances`);
      return Object.fromEntries(data.map((row) => [row.spender, `${row.remaining} ${row.symbol}`]));
    };
    expect(await left()).toEqual({ [bob]: '60 COIN', [carol]: '9 COIN' });
    harness.chain.advanceTo(1003);
    expect(await left()).toEqual({ [bob]: '60 COIN' });
  });
});

describe('balances', () => {
  it('follows removals, evictions and restorations in whole ledgers', async () => {
    const chain = new SimulatedChain();
    const parties = { from: sc.address(alice), spender: sc.address(bob) };
    const approved = allowance(parties, { amount: sc.i128(1), live_until_ledger: sc.u32(1001) });
    const [line, wallet] = [entry.trustline(alice, asset, 4n), entry.account(bob, 8n)];
    chain.closeLedger([
      { set: [instance(token), held(token, alice, 5), held(token, bob, 6), approved, line, wallet] },
    ]);
    chain.closeLedger([{ remove: [held(token, bob, 6), line, wallet].map(entry.key) }]);
    closeWith(chain, { evicted: [held(token, alice, 5), instance(token), approved] });
    const harness = await testHarness('sqlite', { chain, rpc: true, plugins: [balances] });
    const rows = async () => {
      await harness.sync();
      return new Set(
        (await harness.rows(balances.tables.balances)).map((row) => [
          row.token,
          row.holder,
          row.balance,
          row.ledger,
        ]),
      );
    };
    const removed = [
      [token, bob, 0n, 1002],
      [usdc, alice, 0n, 1002],
      [xlm, bob, 0n, 1002],
    ];
    expect(await rows()).toEqual(new Set([...removed, [token, alice, 5n, 1001]]));
    expect(await harness.rows(balances.tables.allowances)).toEqual([]);

    closeWith(chain, {
      restored: [held(token, alice, 5), instance(token), instance(other), held(other, carol, 2)],
    });
    expect(await rows()).toEqual(new Set([...removed, [token, alice, 5n, 1004], [other, carol, 2n, 1004]]));
    expect(await supplyOf(harness)).toMatchObject({ supply: '5', complete: true, since_ledger: 1001 });
    expect(await supplyOf(harness, other)).toMatchObject({ supply: null, reason: 'creation_not_seen' });

    const before = await harness.snapshot();
    await harness.rebuild('balances');
    expect(await harness.snapshot()).toEqual(before);
  });

  it('claims no supply for an older token, a classic asset, or balances that are kept elsewhere', async () => {
    const chain = new SimulatedChain();
    const total = (amount) => ({ TotalSupply: sc.i128(amount) });
    chain.setEntries(instance(token));
    chain.closeLedger([
      { set: [instance(token, total(70)), held(token, alice, 5)] },
      { set: [assetInstance, entry.trustline(alice, asset, 4n)] },
      { set: [instance(other, total(9)), held(other, alice, 5)] },
      { set: [instance(odd), stored(odd, alice, sc.i128(5), 'temporary')] },
    ]);
    const harness = await testHarness('sqlite', { chain, plugins: [balances] });
    await harness.sync();
    expect(await Promise.all([token, usdc, other, odd].map((id) => supplyOf(harness, id)))).toMatchObject([
      { supply: null, complete: false, reason: 'creation_not_seen', stated_supply: '70', since_ledger: 1000 },
      { supply: null, complete: false, reason: 'classic_asset', asset },
      { supply: null, complete: false, reason: 'unknown_storage', stated_supply: '9' },
      { supply: null, complete: false, reason: 'unknown_storage', stated_supply: null },
    ]);
  });

  it('stays complete when the log is pruned, and not across a gap', async () => {
    const chain = new SimulatedChain({ retention: 5 });
    chain.closeLedger([{ set: [instance(token), held(token, alice, 5)] }]);
    const pruning = await testHarness('sqlite', { chain, plugins: [balances], retentionLedgers: 2 });
    const lapsing = await testHarness('sqlite', { chain, plugins: [balances], source: { skipGaps: true } });
    await lapsing.sync();
    chain.closeLedger([{ set: [held(token, alice, 6)] }]);
    for (const ledger of [1004, 1008, 1012]) {
      chain.advanceTo(ledger);
      await pruning.sync();
    }
    expect((await pruning.status()).log).toMatchObject({ floor: 1010, pruned: true });
    expect(await supplyOf(pruning)).toMatchObject({ supply: '6', complete: true, since_ledger: 1001 });

    await lapsing.sync().catch(() => undefined);
    expect(await lapsing.get(`/tokens/${token}/holders`)).toMatchObject({
      complete: false,
      reason: 'gap',
      since_ledger: 1008,
      as_of_ledger: 1012,
      data: [{ balance: '5', as_of_ledger: 1001 }],
    });
    expect(byToken(await lapsing.get(`/accounts/${alice}/balances`))).toEqual({ [token]: '6 COIN rpc' });
  });

  it('names a token from its trustline, event or instance, and takes no claim to be an asset', async () => {
    const [eurc, gold] = [`EURC:${issuer}`, `GOLDCOIN:${issuer}`];
    const chain = new SimulatedChain();
    chain.setEntries(entry.instance(odd), assetInstance);
    chain.stubCall(odd, 'symbol', sc.string('ODD'));
    const inAsset = sc.map({ amount: sc.i128(3), authorized: sc.bool(true), clawback: sc.bool(false) });
    chain.closeLedger([
      { set: [entry.trustline(alice, gold, 0n), stored(usdc, pool, inAsset), held(odd, alice, 1)] },
      { set: [entry.instance(token, { storage: metadata(asset) }), stored(other, alice, sc.u32(2))] },
      {
        events: [assetContract(eurc), pool].map((id) =>
          event(id, ['mint', pool, sc.string(eurc)], sc.i128(1)),
        ),
      },
    ]);
    chain.closeLedger([{ remove: [ledgerKey.data(other, sc.variant('Balance', sc.address(alice)))] }]);
    const harness = await testHarness('sqlite', { chain, plugins: [balances] });
    await harness.sync();
    const rows = await harness.rows(balances.tables.tokens);
    expect(Object.fromEntries(rows.map((row) => [row.token, [row.symbol, row.asset]]))).toEqual({
      [assetContract(gold)]: ['GOLDCOIN', gold],
      [assetContract(eurc)]: ['EURC', eurc],
      [usdc]: ['USDC', asset],
      [token]: ['USDC', null],
      [odd]: ['ODD', null],
    });
    expect(await harness.get(`/accounts/${pool}/balances`)).toMatchObject({
      complete: false,
      data: [{ token: usdc, balance: '3', symbol: 'USDC', decimals: 7 }],
    });
  });

  it('follows its own list, or else the contracts that other plugins name', async () => {
    const chain = new SimulatedChain();
    chain.closeLedger([{ set: [held(token, alice, 1), held(other, alice, 2), entry.account(alice, 3n)] }]);
    const naming = definePlugin({
      name: 'naming',
      version: 1,
      setup: ({ subscribe }) => subscribe({ contracts: [other] }, () => {}),
    });
    for (const [options, followed] of [
      [{ plugins: [balances({ contracts: [token] })] }, token],
      [{ plugins: [balances, naming], contracts: undefined }, other],
    ] as const) {
      const harness = await testHarness('sqlite', { chain, ...options });
      await harness.sync();
      expect(await harness.get(`/accounts/${alice}/balances`)).toMatchObject({
        complete: true,
        data: [{ token: followed }],
      });
    }
  });
});

it("keeps a followed address's balances current, and does not take them for all that it holds", async () => {
  const [holder, stranger] = [account('holder'), account('stranger')];
  const chain = new SimulatedChain();
  chain.closeLedger([{ set: [entry.account(holder, 5n), entry.account(stranger, 6n)] }]);
  chain.advanceTo(1005);
  const config = { chain, contracts: undefined, addresses: [holder], chainReads: false, plugins: [balances] };
  const harness = await testHarness('sqlite', config);
  await harness.sync();
  expect(await harness.get(`/accounts/${holder}/balances`)).toMatchObject({
    data: [{ balance: '5', ledger: 1001, as_of_ledger: 1005, source: 'log' }],
    complete: false,
    since_ledger: 1000,
  });
  expect(await harness.get(`/accounts/${stranger}/balances`)).toMatchObject({
    data: [],
    complete: false,
    since_ledger: null,
  });
  expect(await harness.get(`/tokens/${chain.nativeContract}/holders`)).toMatchObject({
    complete: false,
    since_ledger: null,
  });
});
