import { rmSync, writeFileSync } from 'node:fs';
import { compress } from '@bokuweb/zstd-wasm';
import { column, definePlugin, events, table } from '@starwake/core';
import {
  account,
  contract,
  entry,
  event,
  type Harness,
  ledgerMeta,
  type RpcRequest,
  sc,
  SimulatedChain,
  writeLake,
} from '@starwake/testing';
import { dialects, testFolder, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { serveFolder } from '../../support/file-server.js';

const token = contract('token');
const transfer = (amount = 1, emitter = token) =>
  event(emitter, ['transfer', account('a'), account('b')], sc.i128(amount));
const transfers = (count: number) => Array.from({ length: count }, (_, amount) => transfer(amount));
const idsOf = (items: readonly { id: string }[]) => items.map(({ id }) => id);
const stored = async (harness: Harness) => (await harness.rows(events)).map((row) => row.event_id);
const cursor = async (harness: Harness) => (await harness.status()).log?.cursor;
const calls = ({ rpc }: Harness, name: string) => rpc.requests.filter(({ method }) => method === name);
const paging = ({ params }: RpcRequest) => (params.pagination ?? {}) as { limit: number; cursor?: string };

/** One event in each ledger after the first. */
function busyChain(to: number): SimulatedChain {
  const chain = new SimulatedChain();
  while (chain.latestLedger < to) chain.emit(transfer());
  return chain;
}

/** Notes what its handlers are given, in order. */
function recorder(seen: string[], { entries = false } = {}) {
  return definePlugin({
    name: 'recorder',
    version: 1,
    tables: { seen: table('seen', { columns: { id: column.text() }, primaryKey: ['id'] }) },
    setup({ subscribe, subscribeToEntries }) {
      if (entries)
        subscribeToEntries({ types: ['contractData'] }, ({ ledger }) => seen.push(`entry ${ledger}`));
      subscribe({}, ({ id }) => seen.push(id));
    },
  });
}

describe.each(dialects)('sources on %s', (dialect) => {
  it('field case 1: empty pages are followed to the one event and on to the tip', async () => {
    const harness = await testHarness(dialect, { rpc: true, contracts: [token] });
    harness.chain.closeLedger([{ events: [transfer()] }], { at: 25_500 });
    harness.chain.advanceTo(26_000);
    await harness.sync();
    expect(await stored(harness)).toEqual(idsOf(harness.chain.events()));
    expect(await cursor(harness)).toBe(26_000);
    expect(calls(harness, 'getEvents').map(({ params }) => params.startLedger)).toEqual([
      1000, 11_000, 21_000,
    ]);
  });

  it.each([250, 100])('field case 2: a ledger of %i events, stopped before its last page', async (count) => {
    const harness = await testHarness(dialect, { rpc: true, source: { pageSize: 100 } });
    const all = idsOf(harness.chain.emit(...transfers(count)).events);
    const held = harness.rpc.hold((request) => paging(request).cursor === all[count === 100 ? 99 : 199]);
    harness.start();
    await held.arrived;
    await harness.stop();
    expect(await cursor(harness)).toBeLessThan(1001);
    expect(await stored(harness)).toEqual([]);

    await harness.restart();
    await harness.sync();
    expect(await stored(harness)).toEqual(all);
    expect((await harness.status()).log).toMatchObject({ cursor: 1001, eventsIngested: count });
  });

  it('field case 3: a bounded sync takes all of its last ledger and none of the next', async () => {
    const harness = await testHarness(dialect, { rpc: true, source: { pageSize: 2 } });
    const last = harness.chain.closeLedger([{ events: transfers(3) }], { at: 1010 });
    harness.chain.emit(...transfers(50));
    await harness.sync({ to: 1010 });
    expect(await stored(harness)).toEqual(idsOf(last.events));
    expect(await cursor(harness)).toBe(1010);
  });

  it('field case 4: ledgers that the RPC has dropped stop the run, are skipped on request, or come from a lake', async () => {
    const fallBehind = async () => {
      const harness = await testHarness(dialect, { rpc: true });
      await harness.sync();
      for (const at of [1001, 1039, 1040, 1160, 1161, 2000])
        harness.chain.closeLedger([{ events: [transfer()] }], { at });
      harness.chain.retention = 961;
      return harness;
    };
    const skipping = await fallBehind();
    await expect(skipping.sync()).rejects.toThrow('ledgers 1001 to 1039');
    expect(await cursor(skipping)).toBe(1000);
    await skipping.restart({ source: { skipGaps: true } });
    await skipping.sync().catch((error: Error) => expect(error.message).toContain('1001 to 1039'));
    expect((await skipping.status()).gaps).toMatchObject([{ from: 1001, to: 1039 }]);
    expect(await stored(skipping)).toEqual(idsOf(skipping.chain.events(1040)));

    const lake = testFolder();
    await writeLake(skipping.chain, lake, { to: 1200, ledgersPerBatch: 16 });
    for (const harness of [skipping, await fallBehind()]) {
      await harness.restart({ source: { lake } });
      await harness.sync();
      expect(await stored(harness)).toEqual(idsOf(harness.chain.events()));
      expect(await harness.status()).toMatchObject({ gaps: [], log: { cursor: 2000, eventsIngested: 6 } });
    }
  });

  it('field case 5: a lagging node behind the same address does no harm', async () => {
    const harness = await testHarness(dialect, { rpc: true });
    for (const at of [1990, 1997, 2000]) harness.chain.closeLedger([{ events: [transfer()] }], { at });
    let requests = 0;
    const cursors: number[] = [];
    harness.rpc.injectWhen(async () => {
      cursors.push((await cursor(harness)) ?? 0);
      return ++requests % 3 === 0 ? undefined : { type: 'lag', tip: 1994 };
    });
    harness.start();
    await expect.poll(() => cursor(harness)).toBe(2000);
    const before = requests;
    await expect.poll(() => requests).toBeGreaterThan(before + 6);
    await harness.stop();
    expect(cursors).toEqual(cursors.toSorted((a, b) => a - b));
    expect(await stored(harness)).toEqual(idsOf(harness.chain.events()));
    expect((await harness.status()).log).toMatchObject({ cursor: 2000, errors: 0 });
  });

  it.each([6, 26, 300])(
    'field case 6: %i contracts in one ledger are handled in chain order',
    async (count) => {
      const contracts = Array.from({ length: count }, (_, index) => contract(`c${index}`));
      const seen: string[] = [];
      const harness = await testHarness(dialect, {
        rpc: true,
        contracts,
        plugins: [recorder(seen)],
        source: { pageSize: 50 },
      });
      // Far from the tip each 25 contracts take a request, and near it very many share one.
      for (const at of [1500, 1501]) {
        harness.chain.closeLedger([{ events: [transfer(), ...contracts.map((id) => transfer(1, id))] }], {
          at,
        });
        await harness.sync();
      }
      const expected = idsOf(harness.chain.events().filter(({ contractId }) => contractId !== token));
      expect(seen).toEqual(expected);
      expect(await stored(harness)).toEqual(expected);
    },
  );

  it('field case 9: repeated and rolled-back events in the diagnostic list are not indexed', async () => {
    const [chain, lake] = [new SimulatedChain(), testFolder()];
    chain.closeLedger([{ events: [transfer(5)], diagnostics: [transfer(5), transfer(7)] }]);
    await writeLake(chain, lake);
    const harness = await testHarness(dialect, { chain, source: { lake } });
    await harness.sync();
    expect(await stored(harness)).toEqual(idsOf(chain.events()));
    expect(chain.events()).toHaveLength(1);
  });

  it('field case 12: a ledger with transaction meta tag 5 stops the run with its number', async () => {
    const [chain, lake] = [busyChain(1003), testFolder()];
    const files = await writeLake(chain, lake);
    const meta = Buffer.from(ledgerMeta(chain, 1002));
    // The hash is followed by the fee, the result code, one operation's result, an extension and no fee changes.
    const tag = meta.indexOf(chain.events(1002)[0]!.txHash, 0, 'hex') + 32 + 8 + 7 * 4;
    expect(meta.readInt32BE(tag)).toBe(4);
    meta.writeInt32BE(5, tag);
    writeFileSync(files[2]!, compress(Buffer.concat([Buffer.from('000003ea000003ea00000001', 'hex'), meta])));
    const harness = await testHarness(dialect, { chain, source: { lake } });
    for (let run = 0; run < 2; run++) {
      await expect(harness.sync()).rejects.toThrow(
        /ledger 1002 .*TransactionMeta with the unknown tag 5.*upgrade Starwake/,
      );
      expect(await cursor(harness)).toBe(1001);
    }
  });

  it('field case 14: hangs, resets and gateway errors show in health, and lose nothing', async () => {
    const harness = await testHarness(dialect, {
      chain: busyChain(1020),
      rpc: true,
      source: { timeoutSeconds: 1 },
    });
    const faults = [
      { type: 'hangMidBody' },
      { type: 'reset' },
      { type: 'http', status: 503 },
      { type: 'http', status: 504 },
      { type: 'http', status: 429, body: '<html>Slow down</html>', retryAfter: 1 },
    ] as const;
    harness.rpc.inject(...faults.map((fault) => ({ ...fault, method: 'getEvents' })));
    let recover = () => {};
    const recovered = new Promise<undefined>((resolve) => (recover = () => resolve(undefined)));
    harness.rpc.injectWhen(({ method }) => (method === 'getEvents' ? recovered : undefined));
    harness.start();
    await expect.poll(async () => (await harness.status()).log?.errors).toBeGreaterThanOrEqual(5);
    expect(await (await harness.fetch('/health')).text()).toMatch(/HTTP 429|did not answer/);
    recover();
    await expect
      .poll(async () => (await harness.status()).log)
      .toMatchObject({ cursor: 1020, lastError: null });
    expect(await stored(harness)).toEqual(idsOf(harness.chain.events()));
    const logged = JSON.stringify(harness.logs);
    for (const cause of ['within 1 s', 'ECONNRESET', 'HTTP 503', 'HTTP 504', 'HTTP 429'])
      expect(logged).toContain(cause);
    const { startLedger, endLedger } = calls(harness, 'getEvents').at(-1)!.params as Record<string, number>;
    expect(endLedger! - startLedger!).toBeLessThanOrEqual(625);
    expect(await (await harness.fetch('/metrics')).text()).toMatch(
      /starwake_rpc_errors_total\{.*getEvents.*busy.*\} 2/,
    );
  });

  it.each(['folder', 'URL'])('field case 21: an old lake in a %s is read up to its hole', async (kind) => {
    const [chain, folder] = [busyChain(1030), testFolder()];
    const sizes = { ledgersPerBatch: 2, batchesPerPartition: 4 };
    const files = await writeLake(chain, folder, { ...sizes, extension: 'zstd', config: false });
    rmSync(files[4]!);
    const lake = { location: kind === 'URL' ? await serveFolder(folder) : folder, ...sizes };
    const harness = await testHarness(dialect, {
      chain,
      network: chain.passphrase,
      startLedger: 1000,
      source: { lake },
    });
    await expect(harness.sync()).rejects.toThrow('does not hold ledgers 1008 to 1009');
    expect(await cursor(harness)).toBe(1007);
    expect(await stored(harness)).toEqual(idsOf(chain.events(0, 1007)));
  });

  it('field case 22: pages of 3 MB ledgers shrink until they arrive, and idle polls download none', async () => {
    const chain = new SimulatedChain();
    const ballast = entry.code(new Uint8Array(2_250_000));
    chain.closeLedger([{ set: [ballast] }]);
    chain.removeEntries(entry.key(ballast));
    while (chain.latestLedger < 1008) {
      chain.closeLedger([
        { events: [transfer()], set: [ballast, entry.contractData(token, sc.u32(1), sc.u32(2))] },
      ]);
      chain.removeEntries(entry.key(ballast));
    }
    const seen: string[] = [];
    const harness = await testHarness(dialect, {
      chain,
      rpc: true,
      plugins: [recorder(seen, { entries: true })],
    });
    const timeLimit = {
      type: 'rpcError',
      code: -32001,
      message: 'request exceeded processing limit threshold',
    } as const;
    harness.rpc.injectWhen((request) =>
      request.method === 'getLedgers' && paging(request).limit > 5 ? timeLimit : undefined,
    );
    harness.start();
    await expect
      .poll(() => seen)
      .toEqual(chain.events().flatMap(({ id, ledger }) => [id, `entry ${ledger}`]));
    const limits = calls(harness, 'getLedgers').map((request) => paging(request).limit);
    expect(limits.filter((limit) => limit > 1)).toEqual([8, 4, 4, 4]);

    const idleFrom = harness.rpc.requests.length;
    await expect.poll(() => harness.rpc.requests.length).toBeGreaterThan(idleFrom + 3);
    expect(new Set(harness.rpc.requests.slice(idleFrom).map(({ method }) => method))).toEqual(
      new Set(['getHealth']),
    );
  });
});
