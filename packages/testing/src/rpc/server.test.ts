import { readFileSync } from 'node:fs';
import { formatEventId, ledgerKey } from '@starwake/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { encode, event, toBase64, upgradeEvent } from '../chain/script.js';
import { SimulatedChain } from '../chain/simulated-chain.js';
import { contract } from '../values/addresses.js';
import { entry } from '../values/entry.js';
import { sc } from '../values/sc.js';
import { describeRecorded, recordedPath } from '../vitest/index.js';
import { startSimulatedRpc } from './server.js';

const token = contract('token');
const marker = (ledger: number) =>
  formatEventId({ ledger, transaction: 1_048_575, operation: 4095, index: 2 ** 32 - 1 });
const times = <Item>(length: number, item: Item) => Array.from({ length }, () => item);

async function serve(chain = new SimulatedChain()) {
  const rpc = await startSimulatedRpc(chain);
  onTestFinished(rpc.close);
  const post = (body: string, type = 'application/json') =>
    fetch(rpc.url, { method: 'POST', headers: { 'content-type': type }, body });
  const ask = async (method: string, params?: unknown) =>
    (await post(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }))).json();
  const page = async (params: object) => (await ask('getEvents', params)).result;
  return { chain, rpc, post, ask, page };
}

describe('the simulated RPC', () => {
  it('refuses what the real transport refuses', async () => {
    const { rpc, post, ask } = await serve();
    expect((await fetch(rpc.url)).status).toBe(405);
    expect((await post('{}', 'text/plain')).status).toBe(415);
    expect((await post('{')).status).toBe(500);
    expect((await post('{"jsonrpc":"2.0","method":"getHealth"}')).status).toBe(204);
    expect(await (await post(' '.repeat(524_289))).text()).toBe('http: request body too large');
    expect((await ask('getNothing')).error).toMatchObject({ code: -32601, message: 'method not found' });
    expect((await ask('getEvents', [1000])).error.code).toBe(-32602);
  });

  const filter = (one: object) => ({ startLedger: 1000, filters: [one] });
  it.each([
    [{}, 'startLedger must be positive'],
    [{ endLedger: 5, pagination: { cursor: marker(1000) } }, 'ledger ranges and cursor cannot both be set'],
    [{ pagination: { cursor: '0000001234-0-0' } }, 'invalid parameters'],
    [{ pagination: { cursor: '' } }, 'invalid parameters'],
    [{ startLedger: 1000, pagination: { limit: 10_001 } }, 'limit must not exceed 10000'],
    [{ startLedger: 1000, filters: times(6, {}) }, 'maximum 5 filters per request'],
    [{ startLedger: 1000, xdrFormat: 'hex' }, "got 'hex': expected base64, json for optional 'xdrFormat'"],
    [filter({ contractIds: times(6, token) }), 'filter 1 invalid: maximum 5 contract IDs per filter'],
    [filter({ contractIds: [token, 'C'] }), 'filter 1 invalid: contract ID 2 invalid'],
    [filter({ topics: times(6, ['*']) }), 'filter 1 invalid: maximum 5 topics per filter'],
    [filter({ topics: ['*'] }), 'invalid parameters'],
    [filter({ topics: [[]] }), 'filter 1 invalid: topic 1 invalid: topic must have at least 1 segment'],
    [
      filter({ topics: [times(5, '*')] }),
      'filter 1 invalid: topic 1 invalid: topic cannot have more than 4 segments',
    ],
    [
      filter({ topics: [['**', '*']] }),
      "filter 1 invalid: topic 1 invalid: segment 1 invalid: wildcard '**' is only allowed as the last segment",
    ],
    [
      filter({ type: 'diagnostic' }),
      "filter 1 invalid: filter type invalid: if set, type must be either 'system' or 'contract'",
    ],
  ])('refuses getEvents with %j', async (params, message) => {
    expect((await (await serve()).ask('getEvents', params)).error).toMatchObject({ code: -32602, message });
  });

  it('scans 10,000 ledgers a request, and marks where it stopped', async () => {
    const { chain, page } = await serve();
    chain.advanceTo(26_000);
    expect(await page({ startLedger: 1000 })).toMatchObject({ events: [], cursor: marker(10_999) });
    expect((await page({ pagination: { cursor: marker(10_999) } })).cursor).toBe(marker(20_998));
    expect((await page({ pagination: { cursor: marker(26_000) } })).cursor).toBe(marker(26_000));
    expect((await page({ startLedger: 2000, endLedger: 2005 })).cursor).toBe(marker(2004));
    expect((await page({ startLedger: 2000, endLedger: 1500 })).cursor).toBe(marker(1499));
  });

  it('gives the last id as the cursor of a full page, even when nothing remains', async () => {
    const { chain, page } = await serve();
    const last = chain.emit(...times(100, event(token, []))).events[99]!.id;
    const full = await page({ startLedger: 1000, limit: 1 });
    expect([full.events.length, full.cursor]).toEqual([100, last]);
    expect(full.events[0]).not.toHaveProperty('topic');
    expect(await page({ pagination: { cursor: last } })).toMatchObject({ events: [], cursor: marker(1001) });
  });

  it('matches topics by count and type, and system events by type', async () => {
    const { chain, page } = await serve();
    chain.emit(
      event(token, ['transfer', 'a']),
      event(token, [sc.string('transfer')]),
      upgradeEvent(token, '00', '01'),
    );
    const count = async (one: object) => (await page(filter(one))).events.length;
    expect(await count({ topics: [[encode('transfer')]] })).toBe(0);
    expect(await count({ topics: [[encode('transfer'), '**']] })).toBe(1);
    expect(await count({ type: 'contract' })).toBe(2);
    expect(await count({ contractId: contract('other') })).toBe(3);
  });

  it('serves only what its retention holds', async () => {
    const { chain, ask } = await serve(new SimulatedChain({ retention: 100 }));
    chain.advanceTo(2000);
    expect((await ask('getHealth')).result).toMatchObject({ oldestLedger: 1901, latestLedger: 2000 });
    for (const params of [
      { startLedger: 1900 },
      { startLedger: 2001 },
      { pagination: { cursor: marker(1900) } },
    ]) {
      const message = 'startLedger must be within the ledger range: 1901 - 2000';
      expect((await ask('getEvents', params)).error).toEqual({ code: -32600, message });
    }
    const range = 'must be between the oldest ledger: 1901 and the latest ledger: 2000 for this rpc instance';
    const refusal = async (params: object) => (await ask('getLedgers', params)).error;
    expect(await refusal({ startLedger: 1900 })).toEqual({
      code: -32600,
      message: `start ledger (1900) ${range}`,
    });
    expect(await refusal({ pagination: { cursor: '2000' } })).toEqual({
      code: -32602,
      message: `cursor ('2000') ${range}`,
    });
    expect(await refusal({ startLedger: 1901, pagination: { limit: 201 } })).toEqual({
      code: -32600,
      message: 'limit must not exceed 200',
    });
    expect((await ask('getLedgers', { startLedger: 1901 })).result.cursor).toBe('1950');
  });

  it('leaves out missing entries, serves archived ones, and limits keys', async () => {
    const { chain, ask } = await serve();
    chain.setEntries(entry.instance(token));
    chain.archiveEntries(ledgerKey.instance(token));
    const keys = [contract('none'), token].map((id) => toBase64(ledgerKey.instance(id)));
    expect((await ask('getLedgerEntries', { keys })).result.entries).toMatchObject([
      { key: keys[1], liveUntilLedgerSeq: 0 },
    ]);
    expect((await ask('getLedgerEntries', { keys: times(2, keys[0]) })).error.code).toBe(-32603);
    expect((await ask('getLedgerEntries', { keys: times(201, keys[0]) })).error.message).toBe(
      'key count (201) exceeds maximum supported (200)',
    );
  });
});

describeRecorded("the simulated RPC, beside Stellar's documented examples", () => {
  const examples = (name: string) => JSON.parse(readFileSync(recordedPath('rpc-examples', name), 'utf8'));

  it('gives the documented getEvents answer to the documented request', async () => {
    const { NativeTransfersFilter, PaginationLimitTwo, TwoNativeTransferEvents } = examples('Events.json');
    const { events, cursor, ...extent } = TwoNativeTransferEvents.value;
    const { chain, page } = await serve();
    chain.loadEvents(events);
    expect(
      await page({
        startLedger: events[0].ledger,
        filters: NativeTransfersFilter.value,
        pagination: PaginationLimitTwo.value,
      }),
    ).toEqual({
      events,
      cursor,
      ...Object.fromEntries(
        Object.entries(extent).map(([name, value]) => [name, expect.any(value!.constructor)]),
      ),
    });
  });

  it('gives the documented getLedgers answer', async () => {
    const documented = examples('Ledgers.json').GetLedgersResult.value;
    const { chain, ask } = await serve();
    chain.loadLedgers(
      documented.ledgers.map(({ metadataXdr }: { metadataXdr: string }) =>
        Buffer.from(metadataXdr, 'base64'),
      ),
    );
    const { result } = await ask('getLedgers', { startLedger: 36_233, pagination: { limit: 2 } });
    expect(result).toMatchObject({
      ledgers: documented.ledgers,
      cursor: documented.cursor,
      latestLedgerCloseTime: expect.any(Number),
    });
    expect(Object.keys(result).sort()).toEqual(Object.keys(documented).sort());
  });
});
