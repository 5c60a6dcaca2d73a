import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import express from 'express';
import { callRpc } from './page-server.js';
import { percentile } from './timing.js';

const CONNECTIONS = 16;
const SAMPLES = 200;
const WARM_UP_SECONDS = 5;
const agent = new Agent({ keepAlive: true });

async function open(url: string): Promise<IncomingMessage> {
  const [response] = (await once(get(url, { agent }), 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}.`);
  return response;
}

export async function milliseconds(url: string): Promise<number> {
  const began = performance.now();
  await once((await open(url)).resume(), 'end');
  return performance.now() - began;
}

/** Express alone, sending from memory the bytes that each of `like` answers with. Gives their addresses. */
export async function serveBare({ like }: { like: readonly string[] }): Promise<string[]> {
  const app = express().disable('etag');
  for (const [position, url] of like.entries()) {
    const body = await buffer(await open(url));
    app.get(`/${position}`, (_request, response) => void response.type('json').send(body));
  }
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return like.map((_, position) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${position}`);
}

type UrlOf = (count: number) => string;

async function rateForASecond(urlOf: UrlOf): Promise<number> {
  const began = performance.now();
  let count = 0;
  const client = async (): Promise<void> => {
    while (performance.now() - began < 1000) await milliseconds(urlOf(count++));
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  return (count * 1000) / (performance.now() - began);
}

/** The two take turns of a second, since a shared machine's speed drifts. Each is warmed up first. */
export async function requestsPerSecond(
  own: UrlOf,
  bare: UrlOf,
  seconds: number,
): Promise<{ own: number; bare: number }> {
  const rates = { own: 0, bare: 0 };
  for (let turn = -WARM_UP_SECONDS; turn < seconds; turn++) {
    const [ownRate, bareRate] = [await rateForASecond(own), await rateForASecond(bare)];
    if (turn < 0) continue;
    rates.own += ownRate / seconds;
    rates.bare += bareRate / seconds;
  }
  return rates;
}

/** The median milliseconds of each address, asked in turn, one request at a time. */
export async function latencies(urls: readonly string[]): Promise<number[]> {
  const times = urls.map((): number[] => []);
  for (let sample = 0; sample < SAMPLES; sample++)
    for (const [position, url] of urls.entries()) times[position]!.push(await milliseconds(url));
  return times.map((values) => percentile(values, 0.5));
}

/** For each new ledger, the milliseconds from its appearance at the RPC to its first event at a client. */
export async function streamDelays(api: string, rpc: string, ledgers: number): Promise<number[]> {
  const response = await open(`${api}/stream/events`);
  const lines = createInterface(response).on('error', () => undefined);
  const arrivals = new Map<number, number>();
  lines.on('line', (line) => {
    const ledger = Number(/^data:.*?"ledger":(\d+)/.exec(line)?.[1]);
    if (!arrivals.has(ledger)) arrivals.set(ledger, performance.now());
  });
  try {
    const delays: number[] = [];
    for (let turn = 0; turn < ledgers; turn++) {
      // Spreads the appearances evenly over the second between two polls.
      await sleep(((turn + 0.5) / ledgers) * 1000);
      const began = performance.now();
      const { ledger } = await callRpc<{ ledger: number }>(rpc, 'closeLedger');
      while (!arrivals.has(ledger)) {
        if (performance.now() - began > 30_000) throw new Error(`Ledger ${ledger} never reached the stream.`);
        await sleep(5);
      }
      delays.push(arrivals.get(ledger)! - began);
    }
    return delays;
  } finally {
    response.destroy();
  }
}
