import { copyFileSync, cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { column, definePlugin, events, ledgerKey, table } from '@starwake/core';
import { call, contract, entry, event, generateChain, sc, SimulatedChain } from '@starwake/testing';
import { dialects, openStream, testDatabase, testFolder, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { ArchiveSource } from '../../../packages/core/dist/ingest/archive-source.js';
import { Selection } from '../../../packages/core/dist/stellar/selectors.js';
import { allEvents, parquetFiles } from '../../support/archive.js';
import { A, add, B, counter, totals } from '../../support/counter.js';
import { commandOutput, runCommand } from '../../support/in-process.js';
import { query, testRpc } from '../../support/tips.js';

const ledgersOf = async (harness, table) => (await harness.rows(table)).map(({ ledger }) => ledger);
const idsOf = (found) => found.map(({ event_id }) => event_id);

/** Ledgers 1001 to 1010, each with an event of both contracts in one operation. */
function countingChain() {
  const chain = new SimulatedChain();
  for (let n = 1; n <= 10; n++) chain.emit(add(n), add(100 * n, B));
  return chain;
}

async function pagesOf(harness, path) {
  const pages: unknown[] = [];
  for (let after = ''; after !== null;) {
    const page = await harness.get(path + (after && `&after=${after}`));
    pages.push(page);
    after = page.next_cursor;
  }
  return pages;
}

describe.each(dialects)('the archive on %s', (dialect) => {
  it('gives the same answers, streams and rebuilds after events have moved', async () => {
    const location = testFolder();
    const harness = await testHarness(dialect, {
      chain: generateChain({ ledgers: 12 }),
      plugins: ['sep41', 'graphql'],
    });
    await harness.sync();
    const stored = await harness.rows(events);
    const [first, last] = [stored[0], stored.at(-1)];
    const transfer = stored.find(({ event_name }) => event_name === 'transfer');
    const time = stored.find(({ ledger }) => ledger === first.ledger + 3).ledger_closed_at.toISOString();
    const lists = [
      '/events?limit=17',
      '/events?limit=9&name=transfer',
      `/events?limit=5&topic1=${transfer.decoded_topics[1]}`,
      `/events?limit=7&address=${transfer.decoded_topics[2]}`,
      `/events?limit=20&contract=${first.contract_id},${transfer.contract_id}&since=${time}`,
      `/events?limit=20&until=${time}`,
      `/contracts/${transfer.contract_id}/events?limit=4&from_ledger=${first.ledger + 1}`,
      `/transactions/${transfer.tx_hash}/events?limit=1`,
    ];
    const singles = [
      `/events/${first.event_id}`,
      `/events?limit=5&offset=${stored.length - 7}`,
      '/contracts',
    ];
    const answers = async () => ({
      lists: await Promise.all(lists.map((path) => pagesOf(harness, path))),
      singles: await Promise.all(singles.map((path) => harness.get(path))),
      tables: await harness.snapshot(),
    });
    const before = await answers();

    await harness.restart({ archive: { location, afterLedgers: 4 } });
    await harness.sync();
    const through = last.ledger - 4;
    expect(await harness.rows(events)).toEqual(stored.filter(({ ledger }) => ledger > through));
    expect(parquetFiles(location)).toEqual([
      expect.stringMatching(`^events/ledger_bucket=0/\\d+-${through}.parquet`),
    ]);
    expect(await allEvents(harness.database)).toEqual(stored);
    // A process whose config names no archive finds it by the database.
    await harness.restart({ archive: undefined });
    await harness.rebuild('sep41');
    expect(await answers()).toEqual(before);
    expect((await harness.fetch(`/events/${first.event_id.slice(0, -3)}999`)).status).toBe(404);

    const stream = await openStream(`${await harness.url()}/stream/events?after=2&name=transfer`);
    const expected = stored.filter(({ seq, event_name }) => seq > 2 && event_name === 'transfer');
    await expect.poll(() => idsOf(stream.named('event').map(({ data }) => data))).toEqual(idsOf(expected));
    expect(stream.named('reset')).toEqual([]);

    for (const path of ['events', 'events/aggregate', 'token_transfers?include=event'])
      expect(await harness.get(`/tables/${path}`)).toMatchObject({ archived_through: through });
    expect(await harness.get('/tables/token_transfers')).not.toHaveProperty('archived_through');
    expect((await harness.fetch('/tables/events?format=csv')).headers.get('archived-through')).toBe(
      String(through),
    );
    expect(await harness.get(`/contracts/${first.contract_id}/stats`)).toMatchObject({
      truncated: true,
      archived_through: through,
    });
    expect((await harness.get('/graphql?query={_meta{archivedThrough}}')).extensions).toEqual({
      archivedThrough: through,
    });
  });

  it('merges small files, and adds history behind the cursor once', async () => {
    const location = testFolder();
    const delivered: string[] = [];
    const listener = definePlugin({
      name: 'listener',
      version: 1,
      setup: ({ sink }) =>
        sink({ name: 'all', write: async ({ events }) => void delivered.push(...idsOf(events)) }),
    });
    const archive = { location, afterLedgers: 0 };
    const chain = countingChain();
    const harness = await testHarness(dialect, {
      chain,
      archive,
      contracts: [A],
      startLedger: 1004,
      plugins: [counter()],
    });
    for (const to of [1005, 1007, 1010]) await harness.sync({ to });
    expect(parquetFiles(location)).toEqual([expect.stringContaining('/1004-1010')]);

    await harness.restart({ contracts: 'all', startLedger: 1001, plugins: [counter(), listener] });
    await harness.sync();
    const ids = chain.events().map(({ id }) => id);
    expect(idsOf(await allEvents(harness.database))).toEqual(ids);
    expect(delivered.sort()).toEqual(ids);
    expect((await totals(harness)).sort()).toEqual([55n, 5500n]);
    expect(await harness.rows(events)).toEqual([]);
    expect(parquetFiles(location)).toEqual([expect.stringContaining('/1001-1010')]);
    expect(await harness.status()).toMatchObject({
      gaps: [],
      log: { eventsIngested: 20 },
      archive: { events: 20, error: null },
    });
    expect((await harness.get('/contracts')).map(({ event_count }) => event_count)).toEqual([10, 10]);

    await harness.database.enrich([{ eventId: ids[3], enriched: { late: true } }]);
    for (const moves of [false, true]) {
      if (moves) await harness.sync();
      expect(await harness.rows(events)).toHaveLength(moves ? 0 : 1);
      expect(idsOf((await harness.get(`/events?param={"late":true}`)).data)).toEqual([ids[3]]);
    }
  });

  it('keeps transactions and entry changes, and tells an entry as of an archived ledger', async () => {
    const farm = contract('farm');
    const key = sc.symbol('Height');
    const chain = new SimulatedChain();
    for (let n = 1; n <= 6; n++) {
      const set = n % 2 ? [entry.contractData(farm, key, sc.u32(n))] : [];
      const plant = { ...call(farm, 'plant'), calls: [call(farm, 'water')] };
      chain.closeLedger([{ memo: `memo ${n}`, set, call: plant, events: [event(farm, ['planted'])] }]);
    }
    const notes = table('notes', {
      columns: { ledger: column.integer(), note: column.text() },
      primaryKey: ['ledger', 'note'],
    });
    const noting = definePlugin({
      name: 'notes',
      version: 1,
      tables: { notes },
      setup({ subscribe, subscribeToCalls, subscribeToEntries }) {
        subscribeToEntries({ types: ['contractData'] }, ({ ledger }, { db }) =>
          db.notes.upsert({ ledger, note: 'changed' }),
        );
        subscribeToCalls({ nested: true }, ({ ledger, function: note }, { db }) =>
          db.notes.upsert({ ledger, note }),
        );
        subscribe({ transaction: true }, async ({ ledger, transaction }, { db, chain }) => {
          const [read] = await chain.entries([ledgerKey.data(farm, key)]);
          db.notes.upsert({
            ledger,
            note: `${transaction.memo}, written at ${read?.entry?.lastModifiedLedger}`,
          });
        });
      },
    });
    const location = testFolder();
    const options = { contracts: [farm], plugins: [noting], chainReads: false };
    const harness = await testHarness(dialect, {
      chain,
      rpc: true,
      ...options,
      archive: { location, afterLedgers: 0 },
    });
    await harness.sync();
    const before = await harness.snapshot();
    expect(before.notes).toContainEqual({ ledger: 1004, note: 'memo 4, written at 1003' });
    expect(before.notes).toContainEqual({ ledger: 1004, note: 'water' });
    expect(await harness.database.knex('entry_changes').pluck('ledger')).toEqual([1005]);
    expect(await harness.database.knex('ledger_transactions')).toEqual([]);
    await harness.rebuild('notes');
    expect(await harness.snapshot()).toEqual(before);

    // A new deployment takes the past from the archive, and the present from an RPC.
    chain.closeLedger([{ memo: 'later', call: call(farm, 'plant'), events: [event(farm, ['planted'])] }]);
    await harness.restart({ archive: undefined });
    await harness.sync();
    const source = { archive: location, rpc: harness.rpc.url };
    const fresh = await testHarness(dialect, { ...options, source });
    await fresh.sync();
    expect(await fresh.snapshot()).toEqual(await harness.snapshot());
    const wider = await testHarness(dialect, { source: { archive: location }, contracts: [farm, A] });
    await expect(wider.sync()).rejects.toThrow(`lacks ledgers 1000 to 1006 of ${A}`);
  });

  it("prunes plugins' rows beside it, and still rebuilds them and their dependents whole", async () => {
    const adds = table('adds', {
      columns: { id: column.text(), ledger: column.integer() },
      primaryKey: ['id'],
      retention: { ledger: 'ledger' },
    });
    const seen = table('seen', { columns: { ledger: column.integer() }, primaryKey: ['ledger'] });
    const history = definePlugin({
      name: 'history',
      version: 1,
      tables: { adds },
      setup: ({ subscribe }) =>
        subscribe({ contracts: [A] }, ({ id, ledger }, { db }) => db.adds.upsert({ id, ledger })),
    });
    const follower = definePlugin({
      name: 'follower',
      version: 1,
      requires: [history],
      tables: { seen },
      setup: ({ subscribeToRows }) =>
        subscribeToRows(adds, ({ ledger }, { db }) => db.seen.upsert({ ledger })),
    });
    const archive = { location: testFolder(), afterLedgers: 5 };
    const harness = await testHarness(dialect, {
      chain: countingChain(),
      archive,
      retentionLedgers: 2,
      plugins: [history, follower],
    });
    await harness.sync();
    expect(await ledgersOf(harness, adds)).toEqual([1008, 1009, 1010]);
    expect((await harness.status()).log).toMatchObject({ floor: 1000, pruned: false, retainedFrom: 1008 });

    await harness.restart({ plugins: [history, follower, counter()], archive: undefined });
    await harness.rebuild('follower');
    await harness.sync();
    expect(await ledgersOf(harness, seen)).toHaveLength(10);
    expect(await ledgersOf(harness, adds)).toEqual([1008, 1009, 1010]);
    expect((await totals(harness)).sort()).toEqual([55n, 5500n]);
  });

  it('leaves pinned events in the table, and lists them once', async () => {
    let pinned = 1002;
    const pinning = definePlugin({
      name: 'pinning',
      version: 1,
      setup: ({ hooks, database }) =>
        hooks.prune.tap('pin', (round) =>
          round.keepEvents(database.knex('events').where({ ledger: pinned }).select('event_id')),
        ),
    });
    const archive = { location: testFolder(), afterLedgers: 0 };
    const harness = await testHarness(dialect, { chain: countingChain(), archive, plugins: [pinning] });
    await harness.sync();
    expect(await ledgersOf(harness, events)).toEqual([1002, 1002]);
    expect((await harness.get('/events')).data).toHaveLength(20);
    pinned = 0;
    await harness.sync();
    expect(await harness.rows(events)).toEqual([]);
  });

  it('verifies and repairs archived events, and names and mends a damaged file', async () => {
    const [location, database] = [testFolder(), await testDatabase(dialect)];
    const harness = await testHarness(dialect, {
      chain: generateChain({ ledgers: 6 }),
      plugins: ['sep41'],
      database,
      rpc: true,
    });
    await harness.sync();
    const verify = (...flags) =>
      runCommand(['verify', '--rpc', harness.rpc.url, '--plugin', 'sep41', '--database', database, ...flags]);
    const state = async () => ({
      events: (await allEvents(harness.database)).map(({ event_id, value }) => [event_id, value]),
      tables: await harness.snapshot(),
    });
    const sound = await state();
    const [, altered, moved] = (await harness.rows(events)).filter(
      ({ event_name }) => event_name === 'transfer',
    );
    await query(database, `update events set value = 'not base64!' where event_id = '${altered.event_id}'`);
    await query(
      database,
      `update events set event_id = '${moved.event_id.slice(0, -4)}9999' where event_id = '${moved.event_id}'`,
    );
    const spoiled = await state();
    const counts = await harness.get('/contracts');
    await harness.restart({ archive: { location, afterLedgers: 0 } });
    await harness.sync();
    expect(await harness.rows(events)).toEqual([]);
    expect(await state()).toEqual(spoiled);

    expect((await verify()).stdout).toContain('found 3 differences');
    expect((await verify('--repair')).code).toBe(0);
    expect(await state()).toEqual(sound);
    await harness.sync();
    expect(await state()).toEqual(sound);
    expect(await harness.rows(events)).toEqual([]);

    for (const fault of ['has been altered', 'is missing']) {
      const [name] = parquetFiles(location);
      const bytes = readFileSync(join(location, name));
      bytes[100] ^= 1;
      if (fault === 'is missing') rmSync(join(location, name));
      else writeFileSync(join(location, name), bytes);
      await harness.restart();
      const response = await harness.fetch('/events');
      expect([response.status, await response.text()]).toEqual([
        503,
        expect.stringContaining(`${name} ${fault}`),
      ]);
      await expect(harness.rebuild('sep41')).rejects.toThrow(`${name} ${fault}`);
      expect(await harness.snapshot()).toEqual(sound.tables);
      if (fault === 'is missing') await expect(harness.sync()).rejects.toThrow(`${name} is missing`);
      expect(await verify()).toMatchObject({ code: 1, stdout: expect.stringContaining(`file ${name}`) });
      expect((await verify('--repair')).code).toBe(0);
      await harness.sync();
      expect(await state()).toEqual(sound);
      expect(await harness.get('/contracts')).toEqual(counts);
      expect(parquetFiles(location)).toEqual([expect.not.stringContaining(name)]);
    }

    rmSync(join(location, parquetFiles(location)[0]));
    await harness.restart();
    await harness.rebuild('sep41', { partial: true });
    expect((await harness.status()).plugins).toMatchObject([
      { partial: true, cursor: harness.chain.latestLedger },
    ]);
  });
});

describe('an archive and its database', () => {
  const archived = async (options = {}) => {
    const [location, database] = [testFolder(), await testDatabase('sqlite')];
    const chain = countingChain();
    const settings = { chain, plugins: [counter()], archive: { location, afterLedgers: 0 }, ...options };
    return {
      location,
      database,
      chain,
      settings,
      harness: await testHarness('sqlite', { database, ...settings }),
    };
  };

  it('lose and double nothing when an older backup is restored', async () => {
    const { location, database, chain, settings, harness } = await archived({ contracts: [A] });
    await harness.sync({ to: 1003 });
    const backup = join(testFolder(), 'backup.db');
    await query(database, `vacuum into '${backup}'`);
    // The backup's file is merged away, and the lost copy numbers its events in another order.
    await harness.sync({ to: 1008 });
    await harness.restart({ contracts: 'all' });
    await harness.sync({ to: 1008 });
    await harness.close();

    const restored = await testHarness('sqlite', { ...settings, database: backup });
    await restored.rebuild('counter');
    expect(await totals(restored)).toEqual([6n]);
    await restored.sync({ to: 1005 });
    await restored.restart({ contracts: 'all' });
    await restored.sync();
    const all = await allEvents(restored.database);
    expect(idsOf(all)).toEqual(chain.events().map(({ id }) => id));
    expect(all.map(({ seq }) => seq).sort((a, b) => a - b)).toEqual(all.map((_, at) => at + 1));
    expect((await totals(restored)).sort()).toEqual([55n, 5500n]);
    expect(parquetFiles(location)).toEqual([expect.stringContaining('/1000-1010')]);
  });

  it('go on ingesting after a restore, when an event that only the archive has is enriched', async () => {
    const { database, chain, settings, harness } = await archived();
    await harness.sync({ to: 1003 });
    const backup = join(testFolder(), 'backup.db');
    await query(database, `vacuum into '${backup}'`);
    await harness.sync();
    const restored = await testHarness('sqlite', { ...settings, database: backup });
    await restored.sync({ to: 1004 });
    await restored.database.enrich([{ eventId: chain.events().at(-1).id, enriched: { late: true } }]);
    await restored.sync();
    expect(idsOf(await allEvents(restored.database))).toEqual(chain.events().map(({ id }) => id));
  });

  it('read a file that was written again with the same bytes, under its new name', async () => {
    const { database, location, harness } = await archived();
    const names = new Set();
    for (let round = 0; round < 3; round++) {
      await query(database, 'update archive_segments set changes = 1, is_swept = 0');
      await harness.sync();
      names.add(parquetFiles(location).join());
    }
    expect(names.size).toBe(3);
    expect(await allEvents(harness.database)).toHaveLength(20);
  });

  it('serve as a source while a file gives its name to one with other bytes', async () => {
    const [first, second] = [await archived({ contracts: [A] }), await archived()];
    await Promise.all([first.harness.sync(), second.harness.sync()]);
    expect(parquetFiles(second.location)).toEqual(parquetFiles(first.location));
    const source = new ArchiveSource({ location: first.location }, null);
    const { signal } = new AbortController();
    await source.extent(signal);
    cpSync(second.location, first.location, { recursive: true });
    const ids: string[] = [];
    const wanted = new Map([['events', Selection.of({ contracts: [A] })]]);
    for await (const batch of source.read({ from: 1000, to: 1010, wanted, signal }))
      ids.push(...batch.events.filter(({ contractId }) => contractId === A).map(({ id }) => id));
    await source.close();
    expect(ids).toEqual(first.chain.events().flatMap(({ id, contractId }) => (contractId === A ? id : [])));
  });

  it('lose nothing when a copy of the database runs beside its original', async () => {
    const { location, database, chain, settings, harness } = await archived();
    harness.start();
    await expect.poll(async () => (await harness.status()).archive?.through).toBe(1010);
    const copied = join(testFolder(), 'copy.db');
    await query(database, `vacuum into '${copied}'`);
    chain.emit(add(1));
    await expect.poll(() => parquetFiles(location)).toEqual([expect.stringContaining('1000-1011')]);
    const copy = await testHarness('sqlite', { ...settings, database: copied });
    await copy.sync();

    chain.emit(add(1));
    await expect.poll(async () => (await harness.status()).archive.error).toContain('Another copy');
    await expect
      .poll(async () => idsOf(await allEvents(harness.database)))
      .toEqual(chain.events().map(({ id }) => id));
    await harness.restart();
    await harness.sync();
    expect(idsOf(await allEvents(harness.database))).toEqual(chain.events().map(({ id }) => id));
    expect(await harness.rows(events)).toEqual([]);
  });

  it("keep the original's newer files, however far a copy's own revision has risen", async () => {
    const { location, database, chain, settings, harness } = await archived();
    harness.start();
    await expect.poll(async () => (await harness.status()).archive?.through).toBe(1010);
    await expect.poll(() => harness.rows(events)).toEqual([]);
    const copied = join(testFolder(), 'copy.db');
    await query(database, `vacuum into '${copied}'`);
    chain.emit(add(1));
    await expect.poll(() => parquetFiles(location)).toEqual([expect.stringContaining('1000-1011')]);
    await harness.close();

    // As after a takeover of the files whose manifest lost a race with the original's next one.
    await query(
      copied,
      'create trigger rises after insert on terms begin update archive_state set revision = revision + 100; end',
    );
    const copy = await testHarness('sqlite', { ...settings, database: copied });
    await copy.sync();
    expect(idsOf(await allEvents(copy.database))).toEqual(chain.events().map(({ id }) => id));
  });

  it('are set up by a flag or variables', async () => {
    const cwd = testFolder();
    const rpc = await testRpc(countingChain());
    writeFileSync(
      join(cwd, 'indexer.config.yaml'),
      'archive: ./history\ncontracts: all\nstartLedger: oldest\n',
    );
    await commandOutput(['sync', '--rpc', rpc.url], { cwd, env: { ARCHIVE_AFTER_LEDGERS: '4' } });
    expect(parquetFiles(join(cwd, 'history'))).toEqual([expect.stringContaining('-1006')]);
    expect(await commandOutput(['status'], { cwd })).toContain('through 1006: 12 events, 1 file');
    const { stderr } = await runCommand(['status', '--archive', 's3://key:hunter2@bucket/log'], { cwd });
    expect(stderr).toContain('must name only a bucket and a prefix');
    expect(stderr).not.toContain('hunter2');
  });

  it('refuse another database, and a location that has lost the files', async () => {
    const { location, settings, harness } = await archived();
    await harness.sync();
    const files = parquetFiles(location);
    const other = await testHarness('sqlite', settings);
    await expect(other.sync()).rejects.toThrow('belongs to another database');
    expect(await other.rows(events)).toHaveLength(20);

    const moved = join(testFolder(), 'moved');
    await harness.restart({ archive: { location: moved, afterLedgers: 0 } });
    await expect(harness.sync()).rejects.toThrow('has none of its files');
    renameSync(location, moved);
    rmSync(join(moved, 'manifest.json'));
    await harness.sync();
    expect(parquetFiles(moved)).toEqual(files);
    // What a write that was cut short leaves behind would be counted twice by other engines.
    copyFileSync(join(moved, files[0]), join(moved, 'events/ledger_bucket=0/1000-1004.parquet'));
    await harness.sync();
    expect(parquetFiles(moved)).toEqual(files);
  });

  it('move ledgers by their age', async () => {
    const chain = new SimulatedChain();
    for (const at of [1001, 1002, 100_000, 100_001]) chain.closeLedger([{ events: [add(1)] }], { at });
    const afterDays = (Date.now() / 1000 - chain.closeTime(50_000)) / 86_400;
    const harness = await testHarness('sqlite', { chain, archive: { location: testFolder(), afterDays } });
    await harness.sync();
    expect(await ledgersOf(harness, events)).toEqual([100_000, 100_001]);
  });
});

it('refuses a webhook whose replay would miss the events that have moved', async () => {
  const archive = { location: testFolder(), afterLedgers: 3 };
  const [chain, database] = [countingChain(), await testDatabase('sqlite')];
  const harness = await testHarness('sqlite', { chain, database, archive });
  await harness.sync();
  const startAt = async (starting_seq: number) => {
    const subscriptions = [
      { url: 'https://receiver.invalid', secret: 'a secret of some length', starting_seq },
    ];
    await (
      await testHarness('sqlite', { chain, database, archive, plugins: [['webhooks', { subscriptions }]] })
    ).sync();
  };
  const [oldest] = await harness.rows(events);
  await expect(startAt(oldest.seq - 2)).rejects.toThrow(/moved to the archive/);
  await startAt(oldest.seq - 1);
  expect(await harness.database.knex('webhook_subscriptions')).toHaveLength(1);
});
