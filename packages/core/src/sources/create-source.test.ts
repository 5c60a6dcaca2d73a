import { once } from 'node:events';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import {
  contract,
  entry,
  event,
  type Fault,
  ledgerMeta,
  sc,
  SimulatedChain,
  type SimulatedRpcOptions,
  startSimulatedRpc,
  upgradeEvent,
  writeLake,
} from '@starwake/testing';
import { describeRecorded, recordedPath, testFolder } from '@starwake/testing/vitest';
import { xdr } from '@stellar/stellar-sdk';
import fc from 'fast-check';
import { Registry } from 'prom-client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveFolder } from '../../../../test/support/file-server.js';
import type { ResolvedConfig } from '../config/config.js';
import { ledgerKey } from '../stellar/chain.js';
import { passphrases } from '../stellar/networks.js';
import type { Source, SourceBatch, SourceRequest } from '../stellar/source.js';
import { toBase64 } from '../stellar/transport.js';
import { createSource } from './create-source.js';
import { withPreset } from './lake/layout.js';
import { createChainTransport } from './rpc/transport.js';

const token = contract('token');
const { signal } = new AbortController();

function open(given: Partial<ResolvedConfig['source']>) {
  const said: string[] = [];
  const say = (message: unknown) => void said.push(String(message));
  const log = { debug: say, info: say, warn: say, error: say, child: () => log };
  const environment = { log, metrics: new Registry(), onStall: say };
  const config = { rpc: [], pageSize: 100, pollSeconds: 1, timeoutSeconds: 30, skipGaps: false, ...given };
  const source = createSource(config, environment)!;
  onTestFinished(() => source.close?.());
  return { source, transport: createChainTransport(config, environment)!, said, ...environment };
}

async function node(chain: SimulatedChain, options?: SimulatedRpcOptions) {
  const rpc = await startSimulatedRpc(chain, options);
  onTestFinished(rpc.close);
  return rpc;
}

/** Also checks that the batches join. */
async function read(source: Source, request: Partial<SourceRequest> = {}) {
  const batches: SourceBatch[] = [];
  const { from = 1000 } = request;
  for await (const batch of source.read({ from, contracts: 'all', entryTypes: [], signal, ...request })) {
    expect(batch.from).toBe((batches.at(-1)?.to ?? from - 1) + 1);
    batches.push(batch);
  }
  return { batches, to: batches.at(-1)?.to, events: batches.flatMap(({ events }) => events) };
}

function busyChain(to: number, firstLedger = 1000): SimulatedChain {
  const chain = new SimulatedChain({ firstLedger });
  while (chain.latestLedger < to) chain.emit(event(token, ['tick']), upgradeEvent(token, '00', '01'));
  return chain;
}

describe('an RPC source', () => {
  it('gives each event once, in whole ledgers of bounded size, whatever the limits and faults', async () => {
    const contracts = Array.from({ length: 60 }, (_, index) => contract(`c${index}`));
    const script = fc.array(
      fc.tuple(fc.integer({ min: 1, max: 40 }), fc.array(fc.nat(59), { maxLength: 9 })),
      { maxLength: 6 },
    );
    const fault = fc.constantFrom<Fault>(
      { type: 'lowerLimit', limit: 1 },
      { type: 'lowerLimit', limit: 2 },
      { type: 'http', status: 504 },
      { type: 'cutBody' },
    );
    const size = fc.integer({ min: 1, max: 12 });
    const property = fc.asyncProperty(
      script,
      size,
      size,
      fc.integer({ min: 1, max: 60 }),
      fc.array(fault, { maxLength: 2 }),
      async (ledgers, pageSize, maxEventsLimit, named, faults) => {
        const chain = new SimulatedChain();
        for (const [gap, emitters] of ledgers)
          chain.closeLedger([{ events: emitters.map((index) => event(contracts[index]!, ['tick'])) }], {
            at: chain.latestLedger + gap,
          });
        const rpc = await node(chain, { maxEventsLimit, scanWindow: 30 });
        rpc.inject(...faults.map((item) => ({ ...item, method: 'getEvents' })));
        const scope = contracts.slice(0, named);
        const { events, to, batches } = await read(open({ rpc: [rpc], pageSize }).source, {
          contracts: scope,
        });
        expect(events).toEqual(chain.events().filter(({ contractId }) => scope.includes(contractId)));
        expect(to).toBe(chain.latestLedger);
        expect(batches.filter((batch) => batch.events.length > pageSize && batch.to > batch.from)).toEqual(
          [],
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it('sends provider headers and basic credentials, and keeps them out of all that it says', async () => {
    const chain = busyChain(1002);
    const authorization = `Basic ${btoa('user:p@ssword1')}`;
    const rpc = await node(chain, { requireHeaders: { 'x-key': 'header-secret', authorization } });
    const url = `${rpc.url.replace('//', '//user:p%40ssword1@')}/path-secret?key=query-secret`;
    const { source, said, metrics } = open({ rpc: [{ url, headers: { 'x-key': 'header-secret' } }] });
    rpc.inject({
      type: 'rpcError',
      code: -32005,
      message: 'header-secret path-secret query-secret p@ssword1 over quota',
    });
    expect((await read(source, { contracts: [token] })).events).toEqual(chain.events());
    const refusal = await open({ rpc: [{ url }] })
      .source.extent(signal)
      .catch((error) => error);
    expect(refusal).toMatchObject({ code: 'rpc_refused', retryable: false });
    expect(said.join()).toContain('over quota');
    expect([source.name, said, refusal.message, await metrics.metrics()].join()).not.toMatch(/secret|ssword/);
  });

  it('waits as long as Retry-After asks, and stops at once when aborted', async () => {
    const rpc = await node(busyChain(1001));
    const { source, said } = open({ rpc: [rpc] });
    const arrivals: number[] = [];
    rpc.injectWhen(() => ({
      type: 'http',
      status: 429,
      retryAfter: arrivals.push(Date.now()) === 1 ? 1 : 3000,
    }));
    const stop = new AbortController();
    const reading = read(source, { signal: stop.signal });
    await expect.poll(() => said.length).toBe(4);
    stop.abort(new Error('stopped'));
    await expect(reading).rejects.toThrow('stopped');
    expect(arrivals[1]! - arrivals[0]!).toBeGreaterThan(950);
  });

  it('fails over, but never to another network', async () => {
    const chain = busyChain(1003);
    const [first, second, foreign] = await Promise.all(
      [chain, chain, new SimulatedChain({ passphrase: 'Other ; 1' })].map((served) => node(served)),
    );
    first!.injectWhen(({ method }) => (method === 'getEvents' ? { type: 'http', status: 503 } : undefined));
    expect((await read(open({ rpc: [first!, second!] }).source)).events).toEqual(chain.events());
    await expect(read(open({ rpc: [first!, foreign!] }).source)).rejects.toMatchObject({
      code: 'network_mismatch',
    });
    expect(foreign!.requests.map(({ method }) => method)).toEqual(['getNetwork']);
  });

  it.each(['getEvents', 'getLedgers'])('uses the other method when the node lacks %s', async (lacking) => {
    const chain = busyChain(1030);
    const rpc = await node(chain);
    rpc.injectWhen(({ method }) =>
      method === lacking ? { type: 'rpcError', code: -32601, message: 'method not found' } : undefined,
    );
    const entryTypes = lacking === 'getLedgers' ? (['account'] as const) : [];
    const { events, batches } = await read(open({ rpc: [rpc] }).source, { entryTypes });
    expect(events).toEqual(chain.events());
    expect(batches[0]!.changes).toEqual(lacking === 'getLedgers' ? undefined : []);
  });

  it.each([1, 2, 100])(
    'keeps an event with no topics and drops diagnostic ones, in pages of %i',
    async (pageSize) => {
      const chain = new SimulatedChain();
      const [bare, noise] = [event(token, []), event(contract('noise'), ['fn_call'])];
      chain.emit(noise, noise, bare, noise);
      chain.emit(bare);
      const { url } = await node(chain);
      const headers = { 'content-type': 'application/json' };
      const gateway = createServer(async (request, response) => {
        const answer = await (
          await fetch(url, { method: 'POST', headers, body: await text(request) })
        ).text();
        const body = JSON.parse(answer, (_, item) =>
          item?.contractId === noise.contract ? { ...item, type: 'diagnostic', contractId: '' } : item,
        );
        response.writeHead(200, headers).end(JSON.stringify(body));
      });
      await once(gateway.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void gateway.close().closeAllConnections());
      const rpc = [{ url: `http://127.0.0.1:${(gateway.address() as AddressInfo).port}`, headers: {} }];
      const { events, to } = await read(open({ rpc, pageSize }).source);
      expect(events).toEqual(chain.events().filter(({ topics }) => topics.length === 0));
      expect([events.length, to]).toEqual([2, 1002]);
    },
  );

  it.each([2, 3])(
    'reads below the floor of a node that has a lake from ledger %i behind it',
    async (first) => {
      const chain = busyChain(200, first);
      const rpc = await node(chain);
      rpc.injectWhen(({ method }) => void (chain.retention = method === 'getLedgers' ? 1000 : 150));
      const { source } = open({ rpc: [rpc] });
      expect((await source.extent(signal)).ranges).toEqual([{ from: first, to: 200 }]);
      expect((await read(source, { from: first })).events).toEqual(chain.events());
      expect(rpc.requests.at(-1)!.method).toBe('getEvents');
    },
  );
});

describe('the chain transport', () => {
  it('matches any number of entries by key, and tells a failed call from a failed read', async () => {
    const chain = new SimulatedChain();
    chain.setEntries(entry.contractData(token, sc.u32(250), sc.u32(1)));
    chain.stubCall(token, 'name', sc.string('x'));
    const rpc = await node(chain);
    const { transport } = open({ rpc: [rpc] });
    const reads = await transport.entries(
      Array.from({ length: 600 }, (_, index) => toBase64(ledgerKey.data(token, sc.u32(index % 300)))),
    );
    expect(reads.flatMap((item, index) => (item!.entry ? [index] : []))).toEqual([250, 550]);
    expect(await transport.call({ contract: token, function: 'name' })).toMatchObject({
      ok: true,
      value: toBase64(sc.string('x')),
    });
    expect(await transport.call({ contract: token, function: 'none' })).toMatchObject({ ok: false });
    expect(await transport.call({ contract: 'nonsense', function: 'name' })).toBeNull();
  });

  it('leaves a dead RPC alone', async () => {
    const rpc = await node(new SimulatedChain());
    rpc.injectWhen(() => ({ type: 'hang' }));
    const { transport, metrics } = open({ rpc: [rpc], timeoutSeconds: 0.5 });
    for (let count = 0; count < 20; count++) expect(await transport.entries(['key'])).toEqual([null]);
    expect(await metrics.metrics()).toMatch(/starwake_rpc_calls_total\{.*\} [23]\n/);
  });
});

describe.each(['folder', 'URL'])('a lake in a %s', (kind) => {
  const lakeAt = async (folder: string) =>
    open({ lake: { location: kind === 'URL' ? await serveFolder(folder, { index: true }) : folder } }).source;

  it('trusts the ledgers inside partly filled files, and follows a lake that grows', async () => {
    const [chain, folder] = [busyChain(1100), testFolder()];
    const layout = { from: 1003, ledgersPerBatch: 8, batchesPerPartition: 4 };
    await writeLake(chain, folder, { ...layout, to: 1050 });
    const source = await lakeAt(folder);
    expect(await source.extent(signal)).toMatchObject({
      passphrase: chain.passphrase,
      ranges: [{ from: 1003, to: 1050 }],
    });
    expect((await read(source, { from: 1002 })).batches).toEqual([]);
    const [part, rest] = await Promise.all([
      read(source, { from: 1005, to: 1020 }),
      read(source, { from: 1021 }),
    ]);
    expect([...part.events, ...rest.events]).toEqual(chain.events(1005, 1050));
    await writeLake(chain, folder, layout);
    expect((await source.extent(signal)).ranges).toEqual([{ from: 1003, to: 1100 }]);
    expect((await read(source, { from: 1051 })).events).toEqual(chain.events(1051));
  });

  it('names a ledger from another history, a misplaced file and a damaged one', async () => {
    const [folder, other] = [testFolder(), busyChain(1001)];
    const files = await writeLake(busyChain(1005), folder);
    other.reset();
    other.advanceTo(1005);
    const foreign = await writeLake(other, testFolder());
    const source = await lakeAt(folder);
    copyFileSync(foreign[4]!, files[4]!);
    await expect(read(source)).rejects.toMatchObject({ code: 'broken_chain', ledger: 1004 });
    copyFileSync(files[0]!, files[3]!);
    await expect(read(source)).rejects.toThrow(/ledger 1003 .* holds ledger 1000/);
    writeFileSync(files[2]!, 'junk');
    await expect(read(source)).rejects.toThrow(/ledger 1002 from .*--1002.xdr.zst/);
  });

  it('explains a config that cannot be used, and a lake that is not there', async () => {
    const folder = testFolder();
    await expect((await lakeAt(join(folder, 'none'))).extent(signal)).rejects.toMatchObject({
      code: 'bad_lake',
    });
    writeFileSync(join(folder, '.config.json'), '\uFEFF{"ledgersPerBatch": 0}');
    await expect((await lakeAt(folder)).extent(signal)).rejects.toThrow('ledgersPerBatch');
  });
});

it.each([
  [28, ['stellarValueBasic', 'stellarValueBasic']],
  [30, ['stellarValueEmptyTxSetMs', 'stellarValueSignedMs']],
])('reads simulated ledgers of protocol %i from a lake and from getLedgers', async (protocol, arms) => {
  const muxed = sc.address('WA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJUAAAAAAAAAAAAAWWC');
  const chain = new SimulatedChain({ protocol });
  const stored = entry.contractData(token, sc.u32(1), muxed);
  chain.closeLedger([{ events: [event(token, ['paid', muxed], muxed)], set: [stored] }]);
  const headers = [1000, 1001].map((ledger) => xdr.LedgerCloseMeta.fromXdr(ledgerMeta(chain, ledger)));
  expect(headers.map(({ value }) => value.ledgerHeader.header.scpValue.ext.type)).toEqual(arms);
  const location = testFolder();
  await writeLake(chain, location);
  for (const { source } of [open({ lake: { location } }), open({ rpc: [await node(chain)] })]) {
    const { events, batches } = await read(source, { entryTypes: ['contractData'] });
    expect(events).toEqual(chain.events());
    expect(batches.flatMap(({ changes }) => changes)).toMatchObject([{ entry: toBase64(stored) }]);
  }
});

describe('a lake behind a URL', () => {
  it.each([2, 3])('is found with no index page when it begins at ledger %i', async (from) => {
    const folder = testFolder();
    await writeLake(busyChain(6, from), folder);
    const { source } = open({ lake: { location: await serveFolder(folder) } });
    expect((await source.extent(signal)).ranges).toEqual([{ from, to: 6 }]);
  });

  it('fetches files side by side, retries, and does not take an expired key for a gap', async () => {
    const [chain, folder] = [busyChain(40, 2), testFolder()];
    await writeLake(chain, folder);
    let [asked, isExpired, release] = [0, false, () => {}];
    const several = new Promise<number>((resolve) => (release = () => resolve(503)));
    const url = await serveFolder(folder, {
      intercept(request) {
        if (isExpired || !request.url!.endsWith('?signature=secret')) return 403;
        if (request.method !== 'GET' || !request.url!.includes('.xdr') || ++asked > 5) return undefined;
        if (asked === 5) release();
        return several;
      },
    });
    const { source, said } = open({ lake: { location: `${url}/?signature=secret` } });
    expect((await read(source, { from: 2 })).events).toEqual(chain.events());
    expect(said.join()).toContain('HTTP 503');
    expect(said.join()).not.toContain('secret');
    isExpired = true;
    await expect(read(source, { from: 2 })).rejects.toMatchObject({
      code: 'lake_unavailable',
      retryable: true,
    });
    expect((await source.extent(signal)).ranges).toEqual([{ from: 2, to: 40 }]);
  });

  it('has a preset for mainnet alone', () => {
    expect(withPreset({ location: 'public' }, passphrases.mainnet).location).toMatch(/^https:.*pubnet$/);
    expect(() => withPreset({ location: 'public' }, passphrases.testnet)).toThrow('holds mainnet');
  });
});

describe('a lake with an RPC', () => {
  it('hands over with no gap or repeat, and the RPC fills a gap in the lake', async () => {
    const [chain, location] = [busyChain(1300), testFolder()];
    rmSync((await writeLake(chain, location, { to: 1249, ledgersPerBatch: 10 }))[12]!);
    chain.retention = 200;
    const { source } = open({ lake: { location }, rpc: [await node(chain)] });
    expect(await source.extent(signal)).toMatchObject({
      ranges: [{ from: 1000, to: 1300 }],
      defaultStart: 1000,
    });
    expect((await read(source)).events).toEqual(chain.events());
  });

  it('refuses two networks', async () => {
    const location = testFolder();
    await writeLake(new SimulatedChain({ passphrase: passphrases.testnet }), location);
    const { source } = open({ lake: { location }, rpc: [await node(new SimulatedChain())] });
    await expect(source.extent(signal)).rejects.toMatchObject({ code: 'network_mismatch' });
  });
});

describeRecorded('a recorded lake', () => {
  it('is read although it has no partition folder', async () => {
    const { source } = open({ lake: { location: recordedPath('older-ledgers', 'testnet-flat-lake') } });
    expect((await read(source, { from: 997 })).to).toBe(999);
  });
});
