import { createHash } from 'node:crypto';
import {
  account,
  assetContract,
  contract,
  entry,
  event,
  generateChain,
  type Harness,
  sc,
  SimulatedChain,
} from '@starwake/testing';
import { describeRecorded, dialects, recordedLines, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import state from './index.js';

const [token, alice, bob] = [contract('token'), account('alice'), account('bob')];
const balanceKey = (holder: string) => sc.variant('Balance', sc.address(holder));
const balance = (holder: string, amount: bigint) =>
  entry.contractData(token, balanceKey(holder), sc.i128(amount));
const instance = (supply: bigint) =>
  entry.instance(token, {
    storage: [
      [sc.variant('Admin'), sc.address(bob)],
      [sc.variant('Supply'), sc.i128(supply)],
    ],
  });
const huge = 2n ** 100n;

/** Leaves Alice with this much, in the next ledger. */
function mint(chain: SimulatedChain, total: bigint) {
  chain.closeLedger([
    { events: [event(token, ['mint', alice], sc.i128(1))], set: [balance(alice, total), instance(total)] },
  ]);
}

const balanceAt = (harness: Harness, ledger: number | '' = '', id = token, holder = alice) =>
  harness.get(`/contracts/${id}/balances/${holder}?ledger=${ledger}`);

describe.each(dialects)('state on %s', (dialect) => {
  it('keeps exact history from entry changes, and writes only what changed', async () => {
    const harness = await testHarness(dialect, { plugins: [state], chainReads: false });
    for (const total of [5n, 5n, huge]) mint(harness.chain, total);
    harness.chain.closeLedger([{ remove: [entry.key(balance(alice, 0n))], set: [entry.instance(token)] }]);
    await harness.sync();

    expect(await balanceAt(harness, 1002)).toMatchObject({
      balance: '5',
      ledger: 1001,
      as_of_ledger: 1002,
      exact: true,
    });
    expect(await balanceAt(harness, 1003)).toMatchObject({ balance: String(huge), exact: true });
    expect(await balanceAt(harness)).toMatchObject({ balance: '0', value: null, exact: true });
    expect(await balanceAt(harness, 2000)).toMatchObject({ exact: false });
    expect((await harness.fetch(`/contracts/${token}/balances/${alice}?ledger=1000`)).status).toBe(404);
    expect((await harness.get(`/contracts/${token}/state?limit=9`)).versions).toMatchObject([
      { ledger: 1004, storage: {} },
      {
        ledger: 1003,
        storage: [
          { key: ['Admin'], val: bob },
          { key: ['Supply'], val: String(huge) },
        ],
      },
      { ledger: 1001 },
    ]);
    const key_hash = createHash('sha256')
      .update(Buffer.from(balanceKey(alice).toXdr()).toString('base64'))
      .digest('hex');
    expect((await harness.get(`/contracts/${token}/data?label=balance`)).keys).toMatchObject([
      { key_hash, key: ['Balance', alice], durability: 'persistent', ledger: 1004 },
    ]);
    expect((await harness.get(`/contracts/${token}/data/${key_hash}?limit=9`)).versions).toMatchObject(
      [null, String(huge), '5'].map((value) => ({ value })),
    );
  });

  it('stamps an RPC read with the ledger that wrote it, and says what it cannot vouch for', async () => {
    const harness = await testHarness(dialect, { plugins: [state({ entryChanges: false })], rpc: true });
    const { chain } = harness;
    for (const total of [1n, 2n]) mint(chain, total);
    chain.advanceTo(1005);
    await harness.sync();
    chain.advanceTo(1010);
    for (const total of [3n, 4n]) mint(chain, total);
    await harness.sync();
    mint(chain, 4n);
    chain.closeLedger([{ set: [instance(99n)] }]);
    await harness.sync();

    expect(await harness.rows(state.tables.data)).toMatchObject([
      { ledger: 1002, amount: 2n },
      { ledger: 1012, amount: 4n },
    ]);
    expect(await balanceAt(harness, 1005)).toMatchObject({ balance: '2', exact: true });
    expect(await balanceAt(harness, 1011)).toMatchObject({ balance: '2', exact: false });
    chain.closeLedger([{ set: [instance(100n)] }]);
    await harness.sync();
    expect((await harness.get(`/contracts/${token}/state`)).versions).toMatchObject([{ ledger: 1015 }]);

    const before = await harness.snapshot();
    await harness.restart({ chainReads: false });
    await harness.rebuild('state');
    expect(await harness.snapshot()).toEqual(before);
  });

  it('does not vouch for a temporary entry that may have expired, and orders keys as asked', async () => {
    const harness = await testHarness(dialect, {
      plugins: [state({ balanceDurability: 'temporary' })],
      chainReads: false,
    });
    const { chain } = harness;
    const [ofAlice, ofBob] = [alice, bob].map((holder) =>
      entry.contractData(token, balanceKey(holder), sc.i128(5), 'temporary'),
    );
    chain.closeLedger([{ set: [ofAlice!, ofBob!] }]);
    chain.closeLedger([{ remove: [entry.key(ofBob!)], events: [event('', ['mint', alice], sc.i128(1))] }]);
    chain.archiveEntries(entry.key(ofAlice!));
    chain.advanceTo(1010);
    await harness.sync();
    expect(await balanceAt(harness, 1001)).toMatchObject({ balance: '5', exact: true });
    expect(await balanceAt(harness)).toMatchObject({ as_of_ledger: 1010, exact: false });
    expect(await balanceAt(harness, '', token, bob)).toMatchObject({ balance: '0', exact: true });

    const page = (query: string) => harness.get(`/contracts/${token}/data?limit=1&${query}`);
    const oldest = await page('order=asc');
    expect(oldest.keys).toMatchObject([{ ledger: 1001 }]);
    for (const query of ['', 'order=desc', `order=asc&after=${oldest.next_cursor}`])
      expect((await page(query)).keys).toMatchObject([{ ledger: 1002 }]);
    expect((await harness.fetch(`/contracts/${token}/data?order=up`)).status).toBe(400);
  });

  it('fills in the history behind a read that ran ahead', async () => {
    const harness = await testHarness(dialect, { plugins: [state] });
    harness.chain.emit(event(token, ['mint', alice], sc.i128(0)));
    for (const total of [7n, 1n, 1n, 7n]) mint(harness.chain, total);
    await harness.sync({ to: 1001 });
    expect(await harness.rows(state.tables.data)).toMatchObject([{ ledger: 1005 }]);
    await harness.sync();
    expect(await harness.rows(state.tables.data)).toMatchObject([
      { ledger: 1002, amount: 7n },
      { ledger: 1003, amount: 1n },
      { ledger: 1005, amount: 7n },
    ]);
  });

  it.each([false, true])('serves accounts and trustlines as balances (by RPC reads: %s)', async (rpc) => {
    const harness = await testHarness(dialect, { plugins: [state({ entryChanges: !rpc })], rpc });
    const asset = `USDC:${bob}`;
    const [usdc, xlm] = [assetContract(asset), harness.chain.nativeContract];
    harness.chain.closeLedger([
      {
        fee: { payer: alice, amount: 100n },
        events: [usdc, token].map((id) => event(id, ['mint', alice, sc.string(asset)], sc.i128(8))),
        set: [entry.account(alice, 900n), entry.trustline(alice, asset, 8n)],
      },
    ]);
    await harness.sync();
    expect(await balanceAt(harness, '', xlm)).toMatchObject({ balance: '900', exact: true });
    expect(await balanceAt(harness, '', usdc)).toMatchObject({
      balance: '8',
      value: { amount: '8', authorized: true, clawback: false },
    });
    expect((await harness.fetch(`/contracts/${token}/balances/${alice}`)).status).toBe(404);
  });

  it('keeps the whole latest snapshot and each latest value when pruned', async () => {
    const harness = await testHarness(dialect, { plugins: [state], retentionLedgers: 100 });
    for (const total of [1n, 2n, 3n]) mint(harness.chain, total);
    await harness.sync();
    harness.chain.advanceTo(5000);
    await harness.sync();
    expect(await harness.rows(state.tables.state)).toMatchObject([
      { ledger: 1003, key: 'Admin' },
      { ledger: 1003, key: 'Supply' },
    ]);
    expect(await harness.rows(state.tables.data)).toMatchObject([{ ledger: 1003, amount: 3n }]);
  });

  it('is parked by no malformed event or storage', async () => {
    const templates = [{ symbol: 'Pair', events: ['pair'], params: [1, 2] }];
    const harness = await testHarness(dialect, { plugins: [state({ templates })] });
    const crowd = sc.vec(Array.from({ length: 40 }, (_, index) => sc.address(account(`${index}`))));
    const keys = [
      sc.symbol('a'),
      sc.string('a'),
      sc.variant('a'),
      sc.string(''),
      sc.string('\0'),
      sc.string('😀'.repeat(900)),
      sc.void(),
      sc.vec([]),
    ];
    harness.chain.closeLedger([
      {
        events: [
          event(token, ['pair', crowd, crowd]),
          event(token, ['pair', sc.u32(1)]),
          event(token, ['transfer', sc.string(alice), sc.string('::')]),
          event(token, [sc.raw('AAAA')]),
          event(token, []),
        ],
        set: [
          entry.instance(token, { storage: keys.map((key) => [key, sc.string('\0')] as const) }),
          entry.contractData(token, balanceKey(alice), sc.map({ amount: sc.string('many') })),
        ],
      },
    ]);
    await harness.sync();
    expect((await harness.status()).plugins).toMatchObject([{ state: 'live', error: null }]);
    expect(await harness.rows(state.tables.state)).toHaveLength(keys.length);
    expect(await balanceAt(harness)).toMatchObject({ balance: null, value: { amount: 'many' } });
    // The capped combinations, the instance and the balance.
    expect(await harness.database.table(state.tables.keys).count()).toBe(256 + 2);
  });

  describeRecorded('over the recorded mainnet ledgers', () => {
    it('stamps each snapshot with the ledger that wrote its entry', async () => {
      const chain = new SimulatedChain({ passphrase: 'Public Global Stellar Network ; September 2015' });
      const entries = recordedLines<{ key: string; xdr: string; lastModifiedLedgerSeq: number }>(
        'mainnet-entries.jsonl.gz',
      );
      const all =
        recordedLines<Parameters<typeof chain.loadEvents>[0] extends Iterable<infer Item> ? Item : never>(
          'mainnet-events.jsonl.gz',
        );
      chain.loadEvents(all.filter(({ contractId }) => contractId !== chain.nativeContract));
      chain.loadEntries(entries);
      const harness = await testHarness(dialect, { chain, plugins: [state] });
      await harness.sync();
      const written = new Map(entries.map(({ key, lastModifiedLedgerSeq }) => [key, lastModifiedLedgerSeq]));
      const followed = await harness.rows(state.tables.keys);
      expect(followed.filter(({ ledger }) => ledger !== null).length).toBeGreaterThan(20);
      expect(
        followed.filter(({ ledger, ledger_key }) => ledger !== (written.get(ledger_key) ?? null)),
      ).toEqual([]);
    }, 120_000);
  });
});

it('refuses a template that names no events', async () => {
  await expect(
    testHarness('sqlite', { plugins: [state({ templates: [{ symbol: 'Stake', params: [1] }] })] }),
  ).rejects.toThrow('needs "events" and "params"');
});

describe('state', () => {
  it.each([false, true])('follows key templates, with arrays expanded (by RPC reads: %s)', async (rpc) => {
    const templates = [
      {
        symbol: 'Stake',
        event_names: ['stake'],
        param_indices: [1, 2],
        durability: 'temporary' as const,
        label: 'stakes',
      },
    ];
    const harness = await testHarness('sqlite', {
      plugins: [state({ templates, balances: false, instances: false, entryChanges: !rpc })],
      rpc,
    });
    const pools = [contract('one'), contract('two')];
    const stakes = pools.map((pool) =>
      entry.contractData(
        token,
        sc.variant('Stake', sc.address(alice), sc.address(pool)),
        sc.u32(3),
        'temporary',
      ),
    );
    harness.chain.closeLedger([
      { events: [event(token, ['stake', alice, sc.vec(pools.map(sc.address))])], set: stakes },
    ]);
    mint(harness.chain, 1n);
    await harness.sync();
    expect(await harness.rows(state.tables.data)).toMatchObject(
      Array(2).fill({ holder: alice, key: 'Stake', label: 'stakes', value: 3 }),
    );
    expect(await harness.rows(state.tables.state)).toEqual([]);
  });

  it('gives the same tables at any batch size, and after a rebuild with no RPC', async () => {
    const options = {
      chain: generateChain({ ledgers: 30 }),
      plugins: [state],
      contracts: [contract('vault'), contract('STAR')],
    };
    const [whole, single] = [
      await testHarness('sqlite', options),
      await testHarness('sqlite', { ...options, ledgersPerBatch: 1 }),
    ];
    await Promise.all([whole.sync(), single.sync()]);
    const expected = await whole.snapshot();
    expect(new Set(expected.contract_state!.map(({ ledger }) => ledger)).size).toBeGreaterThan(2);
    expect(await single.snapshot()).toEqual(expected);
    await single.restart({ chainReads: false });
    await single.rebuild('state');
    expect(await single.snapshot()).toEqual(expected);
  });
});
