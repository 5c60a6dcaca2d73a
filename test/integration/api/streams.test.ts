import { once } from 'node:events';
import { get } from 'node:http';
import { column, definePlugin, events, table } from '@starwake/core';
import { createHarness, event, sc } from '@starwake/testing';
import {
  dialects,
  openStream,
  type StreamMessage,
  testDatabase,
  testHarness,
} from '@starwake/testing/vitest';
import { Sqlite } from '../../support/sqlite.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { spawnReplica } from './support/replica.js';
import { impatientApi } from './support/impatient.js';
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

  it('say when a row is deleted or leaves the filter, live and on resuming', async () => {
    const debts = table('debts', {
      columns: { id: column.amount(), owner: column.text(), owed: column.amount() },
      primaryKey: ['id'],
    });
    const plugin = definePlugin({
      name: 'debts',
      version: 1,
      tables: { debts },
      setup: ({ subscribe }) =>
        subscribe({ topics: ['owes'] }, async ({ topics, value }, { db }) => {
          const [id, owed] = [BigInt(topics[1] as number), BigInt(value as number)];
          if (owed === 0n) db.debts.delete({ id });
          else if (!(await db.debts.update({ id }, { owed })))
            db.debts.insert({ id, owner: id < 9n ? 'me' : 'you', owed });
        }),
    });
    const api = await testHarness(dialect, { plugins: [plugin] });
    const commit = (...pairs: [number, number][]) => {
      api.chain.emit(...pairs.map(([id, owed]) => event(jar, ['owes', sc.u32(id)], sc.u32(owed))));
      return api.sync();
    };
    const said = ({ messages }: { messages: StreamMessage[] }) =>
      messages.flatMap(({ event, data }) => (event ? `${event} ${data.id}` : []));
    await commit([1, 50], [2, 50], [3, 50], [9, 50]);
    const url = `${await api.url()}/stream/tables/debts?owner=me&owed.gte=10`;
    const live = await openStream(url);
    await commit([1, 5], [9, 5], [2, 0], [3, 100]);
    const resumed = await openStream(url, resuming(live.messages[0].id));
    for (const stream of [live, resumed])
      await expect.poll(() => said(stream)).toEqual(['remove 1', 'remove 2', 'row 3']);
    const whole = await openStream(`${url}&after=0`);
    await expect.poll(() => said(whole)).toEqual(['row 3']);
  });

  it('give an event to a filter on its parameters when they arrive late', async () => {
    const api = await testHarness(dialect);
    await api.sync();
    const url = `${await api.url()}/stream/events?param=amount:2`;
    const [live, unfiltered] = [await openStream(url), await openStream(`${await api.url()}/stream/events`)];
    api.chain.emit(tip(alice, 1n), tip(alice, 2n));
    await api.sync();
    await expect.poll(() => live.messages).toHaveLength(2);
    await api.database.enrich(
      (await api.rows(events)).map(({ event_id, decoded_value }) => ({
        eventId: event_id,
        enriched: { params: { amount: { value: decoded_value } } },
      })),
    );
    const resumed = await Promise.all([0, 1].map((at) => openStream(url, resuming(live.messages[at].id))));
    for (const stream of [live, ...resumed])
      await expect.poll(() => values(stream.named('event'))).toEqual(['2']);
    api.chain.emit(tip(alice, 3n));
    await api.sync();
    await expect.poll(() => values(unfiltered.named('event'))).toEqual(['1', '2', '3']);
  });

  it('share the reads of a commit, and filter in memory as the database does', async () => {
    const api = await testHarness(dialect, { plugins: [tipsPlugin()] });
    await api.sync();
    const filters = [
      ...[
        `topic=${bob}`,
        `topic1=${alice}`,
        'topic2=7',
        'name=note',
        `contract=${otherJar}`,
        'topic2=[1,2]',
      ].map((text) => `events?${text}`),
      ...['total.gt=9', 'total.lte=9', `address.ne=${bob}`, `address.lt=${bob}`, `address=${carol}`].map(
        (text) => `tables/tippers?${text}`,
      ),
    ];
    const open = async (filter: string) => openStream(`${await api.url()}/stream/${filter}`);
    const live = await Promise.all(filters.map(open));
    const reads: string[] = [];
    api.database.knex.on('query', ({ sql }: { sql: string }) => /seq. between/.test(sql) && reads.push(sql));
    const notes = [sc.u32(7), sc.i128(7n), sc.vec([sc.u32(1), sc.u32(2)])].map((topic) =>
      event(jar, ['note', 'x', topic]),
    );
    api.chain.emit(tip(alice, 9n), tip(bob, 10n), tip(carol, 1n), tip(alice, 0n, otherJar), ...notes);
    await api.sync();
    const rows = (stream: (typeof live)[number]) =>
      [...stream.named('event'), ...stream.named('row')].map(({ data }) => data.seq);
    for (const stream of live) await expect.poll(() => stream.messages.length).toBeGreaterThan(1);
    // One for each table, and another if the sync's next commit comes between two streams.
    expect(reads.length).toBeGreaterThanOrEqual(2);
    expect(reads.length).toBeLessThanOrEqual(4);
    for (const [at, filter] of filters.entries()) {
      const stored = await open(`${filter}&after=0`);
      await expect
        .poll(() => stored.messages.at(-1)?.id?.split('-').at(-1), { message: filter })
        .toBe(live[at].messages.at(-1)?.id?.split('-').at(-1));
      expect(rows(live[at]), filter).toEqual(rows(stored));
    }
    expect(live.flatMap(rows).length).toBeGreaterThan(12);
  });

  it('drop a client that stops reading', async () => {
    const database = await testDatabase(dialect);
    const writer = await createHarness({ database });
    onTestFinished(() => writer.close());
    // 28 MB as JSON, which is more than the sockets between hold.
    const bulky = event(jar, ['note'], sc.string('x'.repeat(30_000)));
    writer.chain.emit(...Array.from({ length: 400 }, () => bulky));
    await writer.sync();

    const api = await impatientApi(database);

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

it('gives a reset to a stream that has seen what a restored database has not', async () => {
  const [database, backup] = [await testDatabase('sqlite'), await testDatabase('sqlite')];
  const api = await createHarness({ database, plugins: [tipsPlugin()] });
  onTestFinished(() => api.close());
  await api.sync();
  const paths = ['/stream/events', '/stream/tables/tippers'];
  const open = async (path: string, id?: string) =>
    openStream(`${await api.url()}${path}?after=0`, resuming(id ?? ''));
  const streams = await Promise.all(paths.map((path) => open(path)));
  const idsAfter = async (from: string, count: number) => {
    api.chain.emit(tip(from, 1n));
    for (const { messages } of streams)
      await expect.poll(() => messages.filter(({ data }) => data)).toHaveLength(count);
    return streams.map(({ messages }) => messages.at(-1)!.id);
  };
  api.start();
  const kept = await idsAfter(alice, 1);
  const file = new Sqlite(database);
  file.prepare('vacuum into ?').run(backup);
  file.close();
  const lost = await idsAfter(bob, 2);

  const firstMessages = (ids: (string | undefined)[]) =>
    Promise.all(
      paths.map(async (path, at) => {
        const { messages } = await open(path, ids[at]);
        await expect.poll(() => messages.length).toBeGreaterThan(1);
        return messages[1].event;
      }),
    );
  await api.restart({ database: backup });
  expect(await firstMessages(lost)).toEqual(['reset', 'reset']);
  api.chain.emit(tip(carol, 1n));
  await api.sync();
  expect(await firstMessages(lost)).toEqual(['reset', 'reset']);
  expect(await firstMessages(kept)).toEqual(['event', 'row']);
});

it('has streams that read from the start take turns at the database', async () => {
  const api = await testHarness('sqlite');
  api.chain.emit(tip(alice, 1n), tip(bob, 2n));
  await api.sync();
  const steps: string[] = [];
  api.database.knex.on('query', ({ sql }: { sql: string }) =>
    steps.push(...(/min\(|count\(/.exec(sql) ?? [])),
  );
  const { signal } = new AbortController();
  const streams = Array.from({ length: 50 }, () =>
    api.database.follow(events, { where: { contract_id: jar }, after: '0', signal }),
  );
  await Promise.all(streams.map((stream) => stream.next()));
  const firsts = await Promise.all(streams.map((stream) => stream.next()));
  await Promise.all(streams.map((stream) => stream.return()));
  expect(firsts).toMatchObject(Array(50).fill({ value: { row: { decoded_value: '1' } } }));
  // Each turn begins by finding its first row, and ends by counting for gaps.
  expect(steps.join('')).toBe('min(count('.repeat(50));
});
