// Usage: npm run bench:checkmate -- [--matches 100000] [--seconds 5] [--database postgres://…]
// The servers run in a child process, so that making the load takes none of their time.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import checkmate from '@starwake/plugin-checkmate';
import { account, createHarness, type SimulatedChain } from '@starwake/testing';
import express from 'express';
import { escrow, listedRequests, randomMatches } from '../support/checkmate.js';
import { wholeScans } from '../support/whole-scans.js';

const { values: flags } = parseArgs({
  options: {
    matches: { type: 'string', default: '100000' },
    seconds: { type: 'string', default: '5' },
    database: { type: 'string' },
    serve: { type: 'boolean' },
  },
});
const matches = Number(flags.matches);
const players = Array.from({ length: Math.ceil(matches / 50) + 1 }, (_, index) => account(`player ${index}`));
const CONNECTIONS = 16;
const SAMPLES = 40 * Number(flags.seconds);

/** Snapshots and token transfers are left out, since they triple the time that indexing takes. */
function simulate(): SimulatedChain {
  return randomMatches({ matches, players }, (calls, random) =>
    calls.slice(0, random.chance(0.002) ? 3 : undefined).map(({ set, events = [] }) => ({
      set,
      events: events.filter(({ contract, topics }) => contract === escrow && topics[1] !== 'snapshot'),
    })),
  );
}

async function serve(): Promise<void> {
  const began = performance.now();
  const plugins = [checkmate({ contracts: [escrow], mount: '/' })];
  const harness = await createHarness({
    chain: simulate(),
    database: flags.database,
    plugins,
    ledgersPerBatch: 100,
  });
  await harness.sync();
  const { total_events } = (await harness.get('/stats')).data;
  const seconds = ((performance.now() - began) / 1000).toFixed(0);
  console.log(
    `${matches} simulated matches, ${total_events} events, on ${harness.database.dialect}: made and indexed in ${seconds} s`,
  );

  const tables = ['events', 'matches', 'match_events', 'match_transactions'];
  const scans = await wholeScans(harness.database, tables, async () => {
    for (const [, , path] of listedRequests) await harness.get(path(0, players[0]!));
  });
  console.log(`Listed queries that scan a whole table: ${scans.join('\n') || 'none'}`);

  // The baseline sends the same kinds of answer from memory, with no validation or database.
  const bare = express().disable('etag');
  for (const [position, [, , path]] of listedRequests.entries()) {
    const body = await harness.get(path(0, players[0]!));
    bare.get(`/${position}`, (_request, response) => void response.json(body));
  }
  const baseline = bare.listen(0, '127.0.0.1');
  await once(baseline, 'listening');
  const bareUrl = `http://127.0.0.1:${(baseline.address() as AddressInfo).port}`;
  process.send!({ url: await harness.url(), bareUrl, scans: scans.length });
  await once(process, 'disconnect');
  baseline.close();
  await harness.close();
}

const agent = new Agent({ keepAlive: true });

/** Milliseconds until the whole answer has come. */
async function timed(url: string): Promise<number> {
  const began = performance.now();
  const [response] = await once(get(url, { agent }), 'response');
  await once(response.resume(), 'end');
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}`);
  return performance.now() - began;
}

function percentile(times: readonly number[], share: number): number {
  return Number(times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]!.toFixed(2));
}

async function underLoad(urlOf: (turn: number) => string): Promise<{ perSecond: number; p50: number }> {
  const times: number[] = [];
  const began = performance.now();
  let turn = 0;
  const client = async (): Promise<void> => {
    while (performance.now() - began < Number(flags.seconds) * 1000) times.push(await timed(urlOf(turn++)));
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  return {
    perSecond: Math.round((1000 * times.length) / (performance.now() - began)),
    p50: percentile(times, 0.5),
  };
}

async function measure({ url, bareUrl }: { url: string; bareUrl: string }): Promise<void> {
  // A prime stride visits every match before it repeats one, so `/match/:id` is seldom a cache hit.
  let asked = 0;
  const urlOf = (kind: number): string =>
    url + listedRequests[kind]![2]((++asked * 7919) % matches, players[asked % players.length]!);

  const latencies: Record<string, object> = {};
  for (const [kind, [name, documented]] of listedRequests.entries()) {
    const [times, bareTimes]: [number[], number[]] = [[], []];
    for (let sample = 0; sample < SAMPLES; sample++) {
      times.push(await timed(urlOf(kind)));
      bareTimes.push(await timed(`${bareUrl}/${kind}`));
    }
    const [p50, p95] = [percentile(times, 0.5), percentile(times, 0.95)];
    latencies[name] = { documented, p50, p95, 'bare p50': percentile(bareTimes, 0.5), met: p95 < documented };
  }
  console.log('Milliseconds, one request at a time:');
  console.table(latencies);

  const kindOf = (name: string): number => listedRequests.findIndex(([listed]) => listed === name);
  const mixes = {
    'every kind in turn': [...listedRequests.keys()],
    'one match, uncached': ['/match/:id', '/events/:id'].map(kindOf),
    'cached lists and stats': ['/matches?limit', '/matches?status', '/stats'].map(kindOf),
  };
  const rates: Record<string, object> = {};
  for (const [name, kinds] of Object.entries(mixes)) {
    const { perSecond, p50 } = await underLoad((turn) => urlOf(kinds[turn % kinds.length]!));
    const bare = (await underLoad((turn) => `${bareUrl}/${kinds[turn % kinds.length]}`)).perSecond;
    rates[name] = {
      perSecond,
      'p50 ms': p50,
      bare,
      ratio: Number((perSecond / bare).toFixed(2)),
      met: perSecond >= 1000,
    };
  }
  console.log(`Requests a second over ${CONNECTIONS} connections, against the documented 1,000:`);
  console.table(rates);
  console.log(`Every match, unpaged: ${(await timed(`${url}/matches`)).toFixed(0)} ms`);
  console.log(
    `${availableParallelism()} cores, load average ${loadavg()[0]!.toFixed(1)}, Node ${process.version}`,
  );
}

if (flags.serve) await serve();
else {
  const folder = mkdtempSync(join(tmpdir(), 'starwake-bench-'));
  const database = flags.database ?? join(folder, 'bench.db');
  const args = ['--serve', '--matches', flags.matches, '--database', database];
  const jiti = fileURLToPath(new URL('../../node_modules/.bin/jiti', import.meta.url));
  const server = fork(jiti, [fileURLToPath(import.meta.url), ...args]);
  const exited = once(server, 'exit');
  try {
    const [ready] = await Promise.race([once(server, 'message'), exited]);
    if (!ready?.url) throw new Error('The server ended before it was ready.');
    await measure(ready);
    if (ready.scans > 0) process.exitCode = 1;
  } finally {
    agent.destroy();
    if (server.connected) server.disconnect();
    await exited;
    rmSync(folder, { recursive: true });
  }
}
