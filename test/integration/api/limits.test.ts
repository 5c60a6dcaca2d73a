import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { createHarness } from '@starwake/testing';
import { openStream, testDatabase } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { spawnReplica } from './support/replica.js';
import { alice, tip } from './support/tips.js';

const heapMb = 96;
const mebibyte = Buffer.alloc(2 ** 20, ' ');

it(`refuses what is past each limit, in a process with a heap of ${heapMb} MB`, async () => {
  const config = { database: await testDatabase('sqlite'), plugins: ['graphql'] };
  const writer = await createHarness(config);
  writer.chain.emit(...Array.from({ length: 1200 }, () => tip(alice, 1n)));
  await writer.sync().finally(() => writer.close());
  const url = await spawnReplica({ ...config, api: { maxStreams: 50 } }, [`--max-old-space-size=${heapMb}`]);
  const answer = async (path: string, init?: RequestInit) => {
    const response = await fetch(url + path, init);
    return `${response.status} ${await response.text()}`;
  };
  const post = (body: string | Buffer, headers = {}) => answer('/graphql', { method: 'POST', body, headers });
  const ask = (query: string) => post(JSON.stringify({ query }));

  expect(await post(mebibyte)).toMatch(/^413 .*at most 262144 bytes/);
  const inflatesTo1Gb = Buffer.concat(Array(1000).fill(gzipSync(mebibyte)));
  expect(await post(inflatesTo1Gb, { 'Content-Encoding': 'gzip' })).toMatch(/^413 /);

  // A body with no end: only an answer that does not wait for it can come.
  const upload = request(`${url}/graphql`, { method: 'POST' }).on('error', () => undefined);
  const endless = new Readable({ read: () => endless.push(mebibyte) });
  endless.pipe(upload);
  const [refusal] = await once(upload, 'response', { signal: AbortSignal.timeout(60_000) }).finally(() =>
    upload.destroy(),
  );
  expect(refusal.statusCode).toBe(413);

  expect(await post('['.repeat(100_000) + ']'.repeat(100_000))).toMatch(/^400 .*at most 32 levels/);
  expect(await answer(`/events?topic=${'['.repeat(400)}${']'.repeat(400)}`)).toMatch(
    /^400 .*at most 32 levels/,
  );
  expect(await ask('{a'.repeat(10_000))).toContain('1000 tokens');
  expect(await answer(`/events?name=${'x'.repeat(20_000)}`)).toMatch(/^431 /);

  expect((await (await fetch(`${url}/events?limit=1000`)).json()).data).toHaveLength(1000);
  const clamped = await (await fetch(`${url}/events?limit=1001`)).json();
  expect([clamped.data.length, clamped.next_cursor]).toEqual([1000, expect.any(String)]);
  expect(await answer('/events?offset=100001')).toMatch(/^400 .*invalid offset/);
  expect(await answer(`/tables/events?ledger.in=${Array(201).fill(1)}`)).toMatch(/^400 .*200 items/);

  const streams = await Promise.all(Array.from({ length: 50 }, () => openStream(`${url}/stream/events`)));
  expect(await answer('/stream/events')).toMatch(/^503 .*too_many_streams/);
  const subscription = JSON.stringify({ query: 'subscription { events { cursor } }' });
  expect(await post(subscription, { Accept: 'text/event-stream' })).toMatch(/^503 .*too_many_streams/);
  for (const stream of streams) stream.close();
  await expect.poll(() => answer('/metrics')).toContain('starwake_open_streams 0');
  await openStream(`${url}/stream/events`);
});
