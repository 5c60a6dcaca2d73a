import { column, definePlugin, events, table } from '@starwake/core';
import { dialects, testDatabase, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { add, counter } from '../../support/counter.js';

const endless = '(with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n)';
const notes = table('notes', {
  columns: { id: column.integer(), author: column.text(), size: column.integer() },
  primaryKey: ['id'],
  indexes: [['author']],
  durable: true,
  public: true,
});

describe.each(dialects)('slow requests on %s', (dialect) => {
  async function setUp(queryTimeoutSeconds: number) {
    const seen = { started: 0, settled: 0 };
    const slow = definePlugin({
      name: 'slow',
      version: 1,
      tables: { notes },
      setup({ routes, database }) {
        const read = () =>
          database
            .table(notes)
            .list({ order: ['size'] })
            .finally(() => seen.settled++);
        database.knex.on('query', ({ sql }) => /from .notes./.test(sql) && seen.started++);
        routes.get('/many', {}, () => Promise.all(Array.from({ length: 50 }, read)));
        routes.get('/snapshot', {}, () =>
          database.knex.transaction(async (transaction) => [
            await database.table(events, transaction).count(),
            await database.table(events).count(),
          ]),
        );
        routes.get('/export', {}, () => {
          const parts = [() => database.table(events).count(), read];
          const pull = async (body: ReadableStreamDefaultController) =>
            body.enqueue(Buffer.from(String(await parts.shift()!())));
          return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }));
        });
      },
    });
    const harness = await testHarness(dialect, {
      database: await testDatabase(dialect),
      plugins: [counter(), slow, 'graphql'],
      api: { queryTimeoutSeconds },
    });
    harness.chain.emit(add(1));
    await harness.sync();
    // No read of this table ever ends.
    await harness.database.transaction(async (transaction) => {
      await transaction.raw('drop table notes');
      await transaction.raw(`create view notes as select 1 as id, 'a' as author, ${endless} as size`);
    });
    return { harness, seen };
  }

  it('are ended at the limit, with the index that would help', async () => {
    // Long enough that no reader's start on a busy machine passes for the slowest query.
    const { harness } = await setUp(5);
    const query = `{${Array.from({ length: 50 }, (_, n) => `a${n}:notes(orderBy:size_ASC){nodes{id}}`).join(' ')}}`;
    const [rest, graphql, exported] = await Promise.all([
      harness.fetch('/tables/notes?order=size'),
      harness.get(`/graphql?query=${encodeURIComponent(query)}`),
      harness.fetch('/slow/export'),
    ]);
    const advice = /more than 5 s .*indexes: \(id\), \(author\), or .* an index on notes \(size, id\)$/;
    expect(rest.status).toBe(503);
    expect(await rest.json()).toEqual({ code: 'query_timeout', error: expect.stringMatching(advice) });
    expect(graphql.errors[0]).toMatchObject({
      message: expect.stringMatching(advice),
      extensions: { code: 'query_timeout' },
    });
    expect(exported.status).toBe(200);
    await expect(exported.text()).rejects.toThrow('terminated');
  });

  it('hold up neither indexing nor probes, and end when their clients leave', async () => {
    const { harness, seen } = await setUp(3600);
    const clients = new AbortController();
    const ask = () => void harness.fetch('/slow/many', { signal: clients.signal }).catch(() => undefined);
    ask();
    await expect.poll(() => seen.started).toBe(1);
    expect(await harness.get('/slow/snapshot')).toEqual([1, 1]);
    expect(seen.started).toBe(1);

    for (let client = 1; client < 7; client++) ask();
    await expect.poll(() => seen.started).toBe(4);
    harness.chain.emit(add(2));
    await harness.sync();
    expect((await harness.get('/health')).events_ingested_total).toBe(2);
    expect((await harness.fetch('/metrics')).status).toBe(200);
    // SQLite reads a few rows by their key without a reader process.
    if (dialect === 'sqlite') expect((await harness.get('/tables/events?limit=5')).data).toHaveLength(2);

    clients.abort();
    expect((await harness.get('/events')).data).toHaveLength(2);
    await expect.poll(() => seen.settled % 50).toBe(0);
    // Each of these waits for, or reports, a read that is still running in the database.
    const { knex } = harness.database;
    if (dialect === 'postgres') await harness.database.transaction((open) => open.raw('drop view notes'));
    else expect(await knex.raw('pragma wal_checkpoint(truncate)')).toMatchObject([{ busy: 0 }]);
  });
});

it('does not let an offset lift the bound on a search of the log', async () => {
  const harness = await testHarness('sqlite');
  harness.chain.emit(add(1), add(2));
  await harness.sync();
  const [{ event_name: name }] = (await harness.get('/events')).data;
  await harness.database.transaction(async (transaction) => {
    const columns = Object.keys(events.columns);
    const changed = {
      event_id: `'1' || (100000000000000000 + i) || '-0000000000'`,
      event_name: 'null',
      seq: 'i + 2',
    };
    await transaction.raw(`
        with recursive n(i) as (select 1 union all select i + 1 from n where i < 99999)
        insert into events (${columns}) select ${columns.map((each) => changed[each] ?? each)} from n, events where seq = 1`);
  });
  const response = await harness.fetch(`/events?name=${name}&offset=1`);
  expect(`${response.status} ${await response.text()}`).toMatch(
    /^400 .*invalid offset.*100000 events.*after/,
  );
  const first = await harness.get(`/events?name=${name}`);
  const second = await harness.get(`/events?name=${name}&after=${first.next_cursor}`);
  expect([first.data.length, second.data.length]).toEqual([1, 1]);
});
