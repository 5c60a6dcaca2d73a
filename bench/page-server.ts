import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { closeTimeOf, eventId, FIRST_LEDGER, LoopedEvents, type RpcEvent } from './looped-events.js';
import { eventsIn, type Workload } from './transfers.js';

const MAINNET = 'Public Global Stellar Network ; September 2015';

interface EventsParams {
  startLedger?: number;
  endLedger?: number;
  pagination: { cursor?: string; limit: number };
}

/** Each event's JSON is followed by a comma, and begins at its place in `starts`. */
interface ReadyLedger {
  bytes: Buffer;
  starts: Uint32Array;
  ids: string[];
}

function makeReady(items: readonly RpcEvent[]): ReadyLedger {
  const texts = items.map((item) => `${JSON.stringify(item)},`);
  const starts = new Uint32Array(items.length + 1);
  texts.forEach((text, position) => (starts[position + 1] = starts[position]! + text.length));
  return { bytes: Buffer.from(texts.join(''), 'latin1'), starts, ids: items.map(({ id }) => id) };
}

function extentOf(latest: number): object {
  return {
    oldestLedger: FIRST_LEDGER,
    latestLedger: latest,
    oldestLedgerCloseTime: String(closeTimeOf(FIRST_LEDGER)),
    latestLedgerCloseTime: String(closeTimeOf(latest)),
  };
}

function pageOf(ledgers: ReadyLedger[], latest: number, params: EventsParams): Buffer[] {
  const { cursor: after = '', limit } = params.pagination;
  const last = Math.min(latest, (params.endLedger ?? Infinity) - 1);
  const parts: Buffer[] = [];
  let [room, cursor] = [limit, eventId(last, 0xffffffffn, String(0xffffffff))];
  let ledger = params.startLedger ?? Number(BigInt(after.slice(0, 19)) >> 32n);
  for (; ledger <= last && room > 0; ledger++) {
    const { bytes, starts, ids } = ledgers[ledger - FIRST_LEDGER]!;
    const from = ids.findIndex((id) => id > after);
    if (from < 0) continue;
    const to = Math.min(ids.length, from + room);
    parts.push(bytes.subarray(starts[from], starts[to]));
    room -= to - from;
    if (room === 0) cursor = ids[to - 1]!;
  }
  parts.push(parts.pop()?.subarray(0, -1) ?? Buffer.alloc(0));
  const rest = JSON.stringify({ cursor, ...extentOf(latest) }).slice(1);
  return [Buffer.from('{"jsonrpc":"2.0","id":1,"result":{"events":['), ...parts, Buffer.from(`],${rest}}`)];
}

/**
 * An RPC that only copies ready-made bytes. At `/<n>` the chain has n ledgers, and each `closeLedger` call to
 * that address adds one. Its events are looped, or those of a simulated workload.
 */
export async function servePages({
  ledgers: count,
  workload,
}: {
  ledgers: number;
  workload?: Workload;
}): Promise<string> {
  const events = workload ? { eventsOf: (ledger: number) => eventsIn(workload, ledger) } : new LoopedEvents();
  const ledgers = Array.from({ length: count }, (_, offset) =>
    makeReady(events.eventsOf(FIRST_LEDGER + offset)),
  );
  const tips = new Map<string, number>();

  function answer(path: string, { method, params }: { method: string; params: EventsParams }): Buffer[] {
    const latest = tips.get(path) ?? FIRST_LEDGER + Number(path.slice(1)) - 1;
    if (method === 'getEvents') return pageOf(ledgers, latest, params);
    if (method === 'closeLedger') tips.set(path, latest + 1);
    const result = {
      closeLedger: { ledger: latest + 1 },
      getHealth: { status: 'healthy', ...extentOf(latest) },
      getNetwork: { passphrase: MAINNET },
      getLedgerEntries: { entries: [], latestLedger: latest },
    }[method];
    const body = result ? { result } : { error: { code: -32601, message: 'method not found' } };
    return [Buffer.from(JSON.stringify({ jsonrpc: '2.0', id: 1, ...body }))];
  }

  const server = createServer(async (request, response) => {
    const call = await json(request).catch(() => null);
    if (!call) return void response.destroy();
    const parts = answer(request.url!, call as Parameters<typeof answer>[1]);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': length }).cork();
    for (const part of parts) response.write(part);
    response.end();
  });
  server.keepAliveTimeout = 600_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function callRpc<Result>(rpc: string, method: string, params?: object): Promise<Result> {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
  return ((await (await fetch(rpc, { method: 'POST', body })).json()) as { result: Result }).result;
}
