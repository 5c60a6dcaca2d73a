import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import sep41 from '@starwake/plugin-sep41';
import { account, contract, createHarness, event, sc, SimulatedChain } from '@starwake/testing';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type Dialect, dialects, testDatabase } from '@starwake/testing/vitest';
import { startReceiver } from '@starwake/testing/vitest';
import { commandOutput } from '../support/in-process.js';
import { Sqlite } from '../support/sqlite.js';
import { type Kept, keptFolder, webhooksEntry } from './kept.js';

type Rows = Record<string, unknown>[];

const FIRST_LEDGER = 1199;
/** What opening a database may change: its format, its leader, its plugins' versions and the subscription's URL. */
const BOOKKEEPING =
  /^(starwake_migrations.*|sqlite_.*|indexer_cursor|terms|plugins|plugin_cursors|webhook_subscriptions)$/;

async function withPostgres<Result>(location: string, work: (client: pg.Client) => Promise<Result>) {
  const client = new pg.Client(location);
  await client.connect();
  return work(client).finally(() => client.end());
}

async function restore(version: string, dialect: Dialect): Promise<string> {
  const location = await testDatabase(dialect);
  const read = (file: string) => readFileSync(new URL(`${version}/${file}`, keptFolder));
  if (dialect === 'sqlite') writeFileSync(location, gunzipSync(read('sqlite.db.gz')));
  else await withPostgres(location, (client) => client.query(read('postgres.sql').toString()));
  return location;
}

/** Every table as it is stored, read with none of Starwake's code. */
async function storedTables(dialect: Dialect, location: string): Promise<Record<string, Rows>> {
  async function readAll(listing: string, query: (sql: string) => Promise<Rows>) {
    const tables: Record<string, Rows> = {};
    for (const { name } of await query(listing))
      tables[name as string] = await query(`select * from "${name}"`);
    return tables;
  }
  if (dialect === 'postgres') {
    const listing = `select tablename as name from pg_tables where schemaname = 'public'`;
    return withPostgres(location, (client) =>
      readAll(listing, async (sql) => (await client.query(sql)).rows),
    );
  }
  const file = new Sqlite(location);
  const listing = `select name from sqlite_master where type = 'table'`;
  return readAll(listing, async (sql) => file.prepare(sql).all() as Rows).finally(() => file.close());
}

/** A later format may add columns. */
function inColumnsOf([model = {}]: Rows, rows: Rows = []): string[] {
  return rows.map((row) => JSON.stringify(Object.keys(model).map((name) => row[name]))).sort();
}

describe.each(readdirSync(keptFolder))('a database of version %s', (version) => {
  const kept: Kept = JSON.parse(readFileSync(new URL(`${version}/kept.json`, keptFolder), 'utf8'));
  const { retentionLedgers = 0 } = kept;

  test.each(dialects)('opens whole on %s, rebuilds only new versions, and goes on', async (dialect) => {
    const database = await restore(version, dialect);
    const before = await storedTables(dialect, database);
    const cursor = Number(before.indexer_cursor![0]!.last_processed_ledger);
    for (const name of [
      'events',
      'token_transfers',
      'amm_swaps',
      'matches',
      'invoices',
      'webhook_deliveries',
    ])
      expect(before[name], name).not.toEqual([]);

    const flags = ['--database', database, '--contract', 'all', '--plugin', 'sep41'];
    const planned = await commandOutput(['plan', ...flags]);
    expect(await storedTables(dialect, database)).toEqual(before);

    // The chain has forgotten those ledgers' events and entries, so all must come from the database.
    const chain = new SimulatedChain({ firstLedger: FIRST_LEDGER });
    chain.advanceTo(cursor);
    const receiver = await startReceiver();
    const plugins = [...kept.plugins, webhooksEntry(receiver.url)];
    const harness = await createHarness({ chain, database, plugins, chainReads: false, retentionLedgers });
    onTestFinished(() => harness.close());
    await harness.sync();

    const status = await harness.status();
    expect(status.gaps).toEqual([]);
    expect(status.plugins.map(({ name }) => name).sort()).toEqual(plugins.map(([name]) => name).sort());
    const rebuilt = new Set<string>();
    for (const plugin of status.plugins) {
      const isNewer =
        plugin.version > Number(before.plugin_cursors!.find((row) => row.plugin === plugin.name)!.version);
      const generation = isNewer && !retentionLedgers ? 2 : 1;
      const versionFrom = isNewer && retentionLedgers ? cursor + 1 : null;
      expect(plugin).toMatchObject({
        name: plugin.name,
        state: 'live',
        generation,
        versionFrom,
        cursor,
        stale: false,
      });
      if (generation > 1) rebuilt.add(plugin.name);
    }
    const action = /^sep41 +(rebuild|carry-over)/m.exec(planned)?.[1];
    const { generation, versionFrom } = status.plugins.find(({ name }) => name === 'sep41')!;
    expect(action).toBe(generation > 1 ? 'rebuild' : versionFrom ? 'carry-over' : undefined);
    const after = await storedTables(dialect, database);
    for (const [name, rows] of Object.entries(before).filter(([name]) => !BOOKKEEPING.test(name))) {
      // A new version may give a row other values, but must give every row again.
      const owned = harness.database.publicTables.find(
        ({ table, plugin }) => table.name === name && rebuilt.has(plugin!),
      );
      const model = owned ? [Object.fromEntries(owned.table.primaryKey.map((key) => [key, null]))] : rows;
      if (owned)
        expect(inColumnsOf(model, after[name]), name).toEqual(
          expect.arrayContaining(inColumnsOf(model, rows)),
        );
      else if (!(name === 'watched_contracts' && rebuilt.size > 0))
        expect(inColumnsOf(rows, after[name]), name).toEqual(inColumnsOf(rows, rows));
    }
    expect(
      (await harness.rows(sep41.tables.tokens)).filter(
        ({ asset, verified }) => verified !== (asset !== null),
      ),
    ).toEqual([]);
    for (const path of ['/swaps', '/pools', '/tokens'])
      expect((await harness.get(path)).data, path).not.toEqual([]);

    // The log and the recorded reads still give the same rows.
    const snapshot = await harness.snapshot();
    for (const [name] of retentionLedgers ? [] : kept.plugins) await harness.rebuild(name);
    expect(await harness.snapshot()).toEqual(snapshot);

    const token = contract('minted after the upgrade');
    const [minted] = chain.emit(event(token, ['mint', account('holder')], sc.i128(7))).events;
    await harness.sync();
    const headers = { 'x-api-key': kept.keys[dialect] };
    const transfers = await harness.fetch(`/tables/token_transfers?contract_id=${token}`, { headers });
    expect(await transfers.json()).toMatchObject({ data: [{ event_id: minted!.id, amount: '7' }] });
    expect((await harness.fetch('/webhooks', { headers })).status).toBe(200);

    harness.start();
    const due = [...before.webhook_deliveries!.map(({ event_id }) => event_id), minted!.id];
    await expect
      .poll(() => new Set(receiver.accepted.map(({ body }) => body.event_id)))
      .toEqual(new Set(due));
  });
});
