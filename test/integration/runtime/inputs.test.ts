import { type Config, column, definePlugin, events, table } from '@starwake/core';
import {
  account,
  call,
  cast,
  contract,
  entry,
  event,
  sc,
  type ScriptedTransaction,
  SimulatedChain,
  upgradeEvent,
  wasmHash,
  wasmWithSpec,
} from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { Account, MuxedAccount, StrKey } from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';

const { xlm, usdc } = cast;
const [alice, bob, carol] = ['alice', 'bob', 'carol'].map((name) => account(name));
const [farm, other] = [contract('farm'), contract('other')];

const notes = table('notes', { columns: { n: column.integer(), note: column.text() }, primaryKey: ['n'] });

/** A plugin that lists what its handlers were given, in order. */
function noting(subscribeAll) {
  return definePlugin({
    name: 'notes',
    version: 1,
    tables: { notes },
    setup: (context) =>
      subscribeAll(context, (describe) => async (input, handling) => {
        const { db } = handling;
        const n = Number((await db.notes.get({ n: 0 }))?.note ?? 0) + 1;
        db.notes.upsert({ n: 0, note: String(n) });
        db.notes.insert({ n, note: String(describe(input, handling)) });
      }),
  });
}

const notesOf = async (harness) => (await harness.rows(notes)).slice(1).map(({ note }) => note);
const amountsOf = async (harness) => (await harness.rows(events)).map(({ decoded_value }) => decoded_value);
const only = (selectors: Config) => ({ contracts: undefined, ...selectors });

describe.each(dialects)('on %s', (dialect) => {
  it('gives a transaction, then its calls, then its events, and the same on a rebuild', async () => {
    const chain = new SimulatedChain();
    const plant = { ...call(farm, 'plant'), calls: [call(farm, 'water'), call(other, 'pay')] };
    chain.closeLedger([
      { source: alice, memo: 'first', call: plant, events: [event(farm, ['planted'])] },
      { source: bob, call: call(farm, 'plant'), failed: true },
      { source: bob, call: call(other, 'plant') },
    ]);
    const plugin = noting(({ subscribe, subscribeToCalls, subscribeToTransactions }, note) => {
      subscribe(
        { transaction: true },
        note(({ name, transaction }) => `${name} ${transaction.memo}`),
      );
      subscribeToCalls(
        { functions: ['plant'] },
        note(({ successful }) => `top ${successful}`),
      );
      subscribeToCalls(
        { nested: true, failed: true },
        note((made) => `${made.function} ${made.depth}`),
      );
      subscribeToTransactions(
        {},
        note(({ index }) => `transaction ${index}`),
      );
    });
    const harness = await testHarness(dialect, { chain, rpc: true, contracts: [farm], plugins: [plugin] });
    await harness.sync();
    const expected = [
      'transaction 1',
      'top true',
      'plant 0',
      'water 1',
      'planted first',
      'transaction 2',
      'plant 0',
    ];
    expect(await notesOf(harness)).toEqual(expected);

    await harness.rebuild('notes');
    expect(await notesOf(harness)).toEqual(expected);
  });

  it('fetches the past transactions of a plugin that joins late, and prunes them with the rest', async () => {
    const chain = new SimulatedChain();
    for (let count = 0; count < 5; count++) chain.invoke(call(farm, 'plant'), event(farm, ['planted']));
    const harness = await testHarness(dialect, { chain, rpc: true, contracts: [farm] });
    const stored = () => harness.database.knex('ledger_transactions').orderBy('ledger').pluck('ledger');
    await harness.sync();
    expect(await stored()).toEqual([]);

    const plugins = [
      noting(({ subscribeToCalls }, note) =>
        subscribeToCalls(
          {},
          note(({ ledger }) => ledger),
        ),
      ),
    ];
    await harness.restart({ plugins });
    await harness.sync();
    expect(await notesOf(harness)).toEqual(['1001', '1002', '1003', '1004', '1005']);
    expect(await harness.status()).toMatchObject({ transactionGaps: [], plugins: [{ partial: false }] });

    await harness.restart({ retentionLedgers: 1 });
    await harness.sync();
    expect(await stored()).toEqual([1004, 1005]);
  });

  it("serves an address's events in pages, whatever topic names it, and nobody else's", async () => {
    const chain = new SimulatedChain();
    const muxed = new MuxedAccount(new Account(alice, '0'), '7').accountId();
    // It differs in the last byte alone, so the index cannot tell it from Alice.
    const key = Buffer.from(StrKey.decodeEd25519PublicKey(alice));
    const twin = StrKey.encodeEd25519PublicKey(Buffer.concat([key.subarray(0, 31), Buffer.of(key[31] ^ 1)]));
    chain.emit(xlm.transfer(alice, bob, 1n), xlm.transfer(bob, twin, 2n), usdc.transfer(alice, alice, 3n));
    chain.emit(
      event(farm, ['a', 'b', 'c', 'd', 'e', muxed], sc.i128(4)),
      event(farm, [sc.string(alice)], sc.i128(5)),
    );
    chain.emit(usdc.mint(alice, 6n));
    const harness = await testHarness(dialect, { chain });
    await harness.sync();

    const paged = async (path: string) => {
      const values = [];
      for (
        let page = await harness.get(path);
        ;
        page = await harness.get(`${path}&after=${page.next_cursor}`)
      ) {
        values.push(...page.data.map(({ decoded_value }) => decoded_value));
        if (!page.next_cursor) return values;
      }
    };
    for (const limit of [1, 3, 50]) {
      expect(await paged(`/events?address=${alice}&limit=${limit}`)).toEqual(['6', '4', '3', '1']);
      expect(await paged(`/accounts/${muxed}/events?contract=${usdc.id}&limit=${limit}`)).toEqual(['6', '3']);
    }
    expect(await paged(`/accounts/${alice}/events?event_name=transfer&to_ledger=1002&offset=1`)).toEqual([
      '1',
    ]);
    expect(await harness.get(`/accounts/${carol}/events`)).toEqual({
      data: [],
      next_cursor: null,
      since_ledger: 1000,
    });
  });
});

describe('addresses', () => {
  it.each([true, false])('store only what names them (whole ledgers: %s)', async (wholeLedgers) => {
    const chain = new SimulatedChain();
    chain.closeLedger([
      { events: [xlm.transfer(alice, bob, 1n)] },
      { events: [xlm.transfer(bob, carol, 2n)] },
      { events: [usdc.transfer(carol, alice, 3n)] },
      { source: alice, failed: true },
    ]);
    const plugin = noting(({ subscribeToTransactions }, note) =>
      subscribeToTransactions(
        {},
        note(({ index }) => index),
      ),
    );
    const plugins = wholeLedgers ? [plugin] : [];
    const harness = await testHarness('sqlite', {
      chain,
      rpc: true,
      ...only({ addresses: [alice] }),
      plugins,
    });
    await harness.sync();

    expect(await amountsOf(harness)).toEqual(['1', '3']);
    if (wholeLedgers) expect(await notesOf(harness)).toEqual(['1', '3', '4']);
    expect(await harness.get(`/accounts/${alice}/events`)).toMatchObject({ since_ledger: 1000 });
    expect(await harness.get(`/accounts/${bob}/events`)).toMatchObject({ since_ledger: null, data: [{}] });
  });

  it('take one row of coverage however many they are, and one more fetches only its own past', async () => {
    const chain = new SimulatedChain();
    const many = Array.from({ length: 2000 }, (_, n) => account(`depositor ${n}`));
    chain.emit(xlm.transfer(bob, many[1999], 1n), xlm.transfer(bob, carol, 2n), xlm.transfer(bob, alice, 3n));
    const harness = await testHarness('sqlite', { chain, ...only({ addresses: many }) });
    await harness.sync();
    expect(await amountsOf(harness)).toEqual(['1']);
    expect(await harness.database.knex('held_ranges')).toHaveLength(1);

    await harness.restart({ addresses: [...many, carol] });
    await harness.sync();
    expect(await amountsOf(harness)).toEqual(['1', '2']);
    expect(harness.logs.map(({ message }) => message)).toContainEqual(
      expect.stringMatching(/^Fetching .* of 1 address\./),
    );
    expect((await harness.status()).gaps).toEqual([]);
  });

  it('can be watched by a handler', async () => {
    const chain = new SimulatedChain();
    chain.emit(xlm.transfer(bob, alice, 1n));
    chain.emit(event(farm, ['joined', alice]), xlm.transfer(bob, alice, 2n), xlm.transfer(bob, carol, 3n));
    chain.emit(xlm.transfer(alice, bob, 4n));
    const plugin = noting(({ subscribe }, note) => {
      subscribe({ contracts: [farm] }, ({ topics }, { watch }) => watch(topics[1]));
      subscribe(
        { addresses: [], watched: true, topics: ['transfer'] },
        note(({ value }) => value),
      );
    });
    const harness = await testHarness('sqlite', { chain, rpc: true, ...only({}), plugins: [plugin] });
    await harness.sync();
    expect(await notesOf(harness)).toEqual(['2', '4']);
  });
});

it('follows each contract while it runs the code, also one that was deployed before the first ledger', async () => {
  const [wanted, unwanted] = [wasmWithSpec([]), Buffer.concat([wasmWithSpec([]), Buffer.of(0, 1, 0)])];
  const [old, young] = [contract('old'), contract('young')];
  const ping = (id: string, n: number) => ({
    call: call(id, 'ping'),
    events: [event(id, ['ping'], sc.i128(n))],
  });
  const running = (id: string, executable: Uint8Array) => entry.instance(id, { executable });
  const chain = new SimulatedChain();
  chain.setEntries(running(old, wanted), running(other, unwanted));
  chain.closeLedger([ping(old, 1), ping(other, 2)]);
  chain.closeLedger([{ ...ping(young, 3), set: [running(young, wanted)] }]);
  const upgrade = upgradeEvent(young, wasmHash(wanted), wasmHash(unwanted));
  chain.closeLedger([{ call: call(young, 'upgrade'), events: [upgrade], set: [running(young, unwanted)] }]);
  chain.closeLedger([ping(young, 4), ping(old, 5)]);

  const plugin = noting(({ subscribe, subscribeToCalls }, note) => {
    subscribe(
      { topics: ['ping'] },
      note(({ value }) => value),
    );
    subscribeToCalls(
      { functions: ['upgrade'] },
      note(() => 'upgrade'),
    );
  });
  const harness = await testHarness('sqlite', {
    chain,
    rpc: true,
    ...only({ wasm: [wasmHash(wanted)] }),
    plugins: [plugin],
  });
  await harness.sync();
  expect(await notesOf(harness)).toEqual(['1', '3', 'upgrade', '5']);
  await harness.rebuild('notes');
  expect(await notesOf(harness)).toEqual(['1', '3', 'upgrade', '5']);
  expect((await harness.status()).plugins).toMatchObject([{ partial: false }]);
});

describe('history of a Wasm hash, where the RPC knows only the present code', () => {
  const [wanted, later] = [wasmWithSpec([]), Buffer.concat([wasmWithSpec([]), Buffer.of(0, 1, 0)])];
  const twin = contract('twin');
  const ping = { call: call(farm, 'ping'), events: [event(farm, ['ping'])] };
  const route = (...callees: string[]) => ({
    ...ping,
    call: { ...call(other, 'route'), calls: callees.map((id) => call(id, 'ping')) },
  });

  /** `farm` runs `before` in these transactions, and `after` from a later ledger on. */
  async function synced(before: Uint8Array, transactions: ScriptedTransaction[], after: Uint8Array) {
    const chain = new SimulatedChain();
    chain.setEntries(
      entry.instance(farm, { executable: before }),
      entry.instance(twin, { executable: wanted }),
      entry.instance(other, { executable: later }),
    );
    for (const transaction of transactions) chain.closeLedger([transaction]);
    const to = 1000 + transactions.length;
    chain.closeLedger([{ call: call(farm, 'upgrade'), set: [entry.instance(farm, { executable: after })] }]);
    const plugin = noting(({ subscribeToTransactions }, note) =>
      subscribeToTransactions(
        {},
        note(({ successful }) => successful),
      ),
    );
    const harness = await testHarness('sqlite', {
      chain,
      rpc: true,
      ...only({ wasm: [wasmHash(wanted)] }),
      plugins: [plugin],
    });
    await harness.sync({ to }).catch(() => undefined);
    return harness;
  }

  it.each([
    ['nobody else ran the code that it left', wanted, [farm], later],
    ['others ran both the code that it left and the one that it took', wanted, [farm, twin], later],
    ['it took the wanted code only later', later, [farm, twin], wanted],
  ])('is a gap if a contract was upgraded, and %s', async (_, before, callees, after) => {
    const harness = await synced(before, [route(...callees)], after);
    expect(await harness.rows(events)).toMatchObject([{ event_name: 'ping' }]);
    expect((await harness.status()).plugins).toMatchObject([{ partial: true }]);
  });

  it('is whole once a transaction has shown the code', async () => {
    const harness = await synced(wanted, [ping, route(farm, twin)], wanted);
    expect(await harness.rows(events)).toHaveLength(2);
    expect((await harness.status()).plugins).toMatchObject([{ partial: false }]);
  });

  it.each([
    ['before it reached the other code in its footprint', [call(other, 'ping')], wanted],
    ['in a contract that was upgraded later', [], later],
  ])('has a transaction that failed %s', async (_, calls, after) => {
    const failed = { call: { ...ping.call, calls }, failed: true, trace: false };
    const harness = await synced(wanted, [failed], after);
    expect(await notesOf(harness)).toEqual(['false']);
    expect((await harness.status()).plugins).toMatchObject([{ partial: false }]);
  });
});

it('does not read its ledgers again for each contract that it comes to watch', async () => {
  const chain = new SimulatedChain();
  const children = Array.from({ length: 50 }, (_, n) => contract(`child ${n}`));
  for (const child of children) chain.emit(event(farm, ['created', child]), event(child, ['hello']));
  let batches = 0;
  const plugin = noting(({ subscribe, hooks }, note) => {
    subscribe({ contracts: [farm] }, ({ topics }, { watch }) => watch(topics[1]));
    subscribe(
      { contracts: [], watched: true },
      note(({ contractId }) => contractId),
    );
    hooks.source.tap('count', (source) => ({
      ...source,
      async *read(request) {
        for await (const batch of source.read(request)) yield (batches++, batch);
      },
    }));
  });
  const harness = await testHarness('sqlite', { chain, ledgersPerBatch: 1, ...only({}), plugins: [plugin] });
  await harness.sync();
  expect(await notesOf(harness)).toEqual(children);
  // One for each of the 51 ledgers, and a few until the burst is noticed.
  expect(batches).toBeLessThanOrEqual(56);
});
