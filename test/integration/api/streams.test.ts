import { once } from 'node:events';
import { get } from 'node:http';
import { openIndexer, resolveConfig } from '@starwake/core/internal';
import { createHarness, event, sc } from '@starwake/testing';
import {
  dialects,
  openStream,
  type StreamMessage,
  testDatabase,
  testHarness,
} from '@starwake/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serve } from '../../../packages/api/src/server.js';
import { spawnReplica } from './support/replica.js';
import { alice, bob, carol, jar, otherJar, tip, tipsPlugin } from './support/tips.js';

const values = (messages: StreamMessage[]) => messages.map(({ data }) => data.decoded_value);
const resuming = (id?: string) => ({ headers: { 'Last-Event-ID': id! } });

describe.each(dialects)('live streams on %s', (dialect) => {
  it('push the events that commit after they open, and that match', async () => {
    const api = await testHarness(dialect);
    api.chain.emit(tip(alice, 1n));
    await api.sync();
    const stream = await openStream(`${await api.url()}/stream/events?contract=${jar}&topic1=${alice}`);
    api.chain.emit(tip(alice, 2n), tip(bob, 3n), tip(alice, 4n, otherJar), tip(alice, 5n));
    await api.sync();
    await expect.poll(() => values(stream.named('event'))).toEqual(['2', '5']);
    const { data } = stream.named('event')[0];
    expect(data).toEqual(await api.get(`/events/${data.event_id}`));
  });

  it('resume mid-ledger with no loss or repeat, also on a replica in another process', async () => {
    const database = await testDatabase(dialect);
    const api = await createHarness({ database });
    onTestFinished(() => api.close());
    api.start();
    const urls = [await api.url(), await spawnReplica({ database })];
    const received: StreamMessage[] = [];
    let emitted = 0;
    for (let round = 0; round < 6; round++) {
      const stream = await openStream(
        `${urls[round % 2]}/stream/events?after=0`,
        resuming(received.at(-1)?.id ?? ''),
      );
      api.chain.emit(...Array.from({ length: 300 }, () => tip(alice, BigInt(emitted++))));
      await expect.poll(() => stream.named('event').length + received.length).toBe(emitted);
      stream.close();
      // As if the connection had broken before the last few arrived.
      received.push(...stream.named('event').slice(0, round < 5 ? -17 : undefined));
      expect(stream.named('reset')).toEqual([]);
    }
    expect(values(received)).toEqual(Array.from({ length: emitted }, (_, amount) => String(amount)));
  });

  it('give changed rows once in their latest state, and a reset after a rebuild', async () => {
    const api = await testHarness(dialect, { plugins: [tipsPlugin()] });
    const commit = (from: string, amount: bigint) => (api.chain.emit(tip(from, amount)), api.sync());
    const url = `${await api.url()}/stream/tables/tippers?total.gte=2`;
    const rows = (stream: { named(name: string): StreamMessage[] }) =>
      stream.named('row').map(({ data }) => [data.address, data.total]);
    await commit(bob, 1n);
    const first = await openStream(url);
    await commit(alice, 2n);
    await expect.poll(() => rows(first)).toEqual([[alice, '2']]);
    first.close();
    const { id } = first.named('row')[0];

    await commit(alice, 3n);
    await commit(carol, 1n);
    await commit(alice, 4n);
    const second = await openStream(url, resuming(id));
    await expect.poll(() => rows(second)).toEqual([[alice, '9']]);

    await api.rebuild('tips');
    const third = await openStream(url, resuming(id));
    for (const stream of [second, third])
      await expect.poll(() => stream.named('reset')).toMatchObject([{ data: { reason: 'replaced' } }]);
    await commit(bob, 5n);
    await expect.poll(() => rows(third)).toEqual([[bob, '6']]);
  });

  it('give a reset when events that were not received have been pruned', async () => {
    const api = await testHarness(dialect, { retentionLedgers: 5 });
    api.chain.emit(tip(alice, 1n), tip(alice, 2n));
    await api.sync();
    api.chain.closeLedger([{ events: [tip(alice, 3n)] }], { at: 1100 });
    await api.sync();
    await expect.poll(async () => (await api.get('/events')).data).toHaveLength(1);
    for (const [after, expected] of [
      ['1', 'reset,event'],
      ['2', 'event'],
      ['0', 'event'],
    ]) {
      const stream = await openStream(`${await api.url()}/stream/events?after=${after}`);
      await expect.poll(() => stream.messages.flatMap(({ event }) => event ?? []).join()).toBe(expected);
    }
  });

  it('drop a client that stops reading', async () => {
    const database = await testDatabase(dialect);
    const writer = await createHarness({ database });
    onTestFinished(() => writer.close());
    // 28 MB as JSON, which is more than the sockets between hold.
    const bulky = event(jar, ['note'], sc.string('x'.repeat(30_000)));
    writer.chain.emit(...Array.from({ length: 400 }, () => bulky));
    await writer.sync();

    const config = await resolveConfig({ database, api: { port: 0 } }, { folder: process.cwd() });
    const log = { debug() {}, info() {}, warn() {}, error() {}, child: () => log };
    const indexer = await openIndexer(config, { log, roles: ['api'] });
    const api = await serve(indexer, { heartbeatMs: 15_000, stallMs: 200 });
    onTestFinished(() => api.close().then(indexer.close));

    const [response] = await once(get(`${api.url}/stream/events?after=0`), 'response');
    await expect
      .poll(async () => (await fetch(`${api.url}/metrics`)).text())
      .toContain('starwake_open_streams 0');
    await expect(response.toArray()).rejects.toThrow('aborted');
  });

  it('refuse a malformed id, and end when the server stops', async () => {
    const api = await testHarness(dialect);
    expect((await api.fetch('/stream/events', resuming('nonsense'))).status).toBe(400);
    const stream = await openStream(`${await api.url()}/stream/events`);
    await api.restart();
    await stream.ended;
    expect(api.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });
});
