import type { Knex } from 'knex';
import { Histogram, type Registry } from 'prom-client';
import { asHttpError } from '../archive/errors.js';
import { memoised } from '../base/collections.js';
import { outsideRequest } from '../db/request-reads.js';
import { amountSql } from '../db/sql/expressions.js';
import type { Store } from '../db/store.js';
import { StoredTable } from '../db/table-queries.js';
import { enrichAnywhere } from '../log/archive-edits.js';
import { findEvents, firstLedgerFrom } from '../log/event-search.js';
import type { TieredReader } from '../log/tiered-reader.js';
import type { Database, PublicTable } from '../plugin/database.js';
import { type PluginDefinition, tablesOf } from '../plugin/definition.js';
import { contractActivity, events } from '../plugin/log-tables.js';
import { codecOf } from '../tables/codec.js';
import type { TableQueries } from '../tables/queries.js';
import type { Link, Table } from '../tables/table.js';
import { Follower } from './follow.js';
import { followedSince } from './followed-since.js';
import type { ServedTables } from './generations.js';
import { declaredLinks, servedLinks } from './relations.js';
import { readStoredStatus, type Unrecorded } from './status.js';
import { StreamReads } from './stream-reads.js';

/** The store as plugins and the API see it. */
export function createDatabase(
  store: Store,
  reader: TieredReader,
  id: string,
  definitions: readonly PluginDefinition[],
  served: ServedTables,
  unrecorded: Unrecorded,
): Database {
  const { archive } = reader;
  const logTables = [events, contractActivity].map((table) => ({ table, plugin: null }));
  const pluginOf = ({ name }: Table): string | null | undefined =>
    served.all.find(({ table }) => table.name === name)?.plugin;
  const publicOf = memoised(1, (tables: readonly PublicTable[]) => [
    ...logTables,
    ...tables.filter(({ table }) => table.public),
  ]);
  const configured = definitions.map(({ name }) => name);
  const declared = declaredLinks([
    ...logTables,
    ...definitions.flatMap((definition) =>
      tablesOf(definition).map((table) => ({ table, plugin: definition.name })),
    ),
  ]);
  const linksAmong = memoised(1, (tables: readonly PublicTable[]) =>
    servedLinks(declared, [...logTables, ...tables]),
  );
  const relationsOf = ({ name }: Table): readonly Link[] => linksAmong(served.all).get(name) ?? [];
  function queriesOf<T extends Table>(table: T, knex: Knex): TableQueries<T> {
    const built = served.resolve(table);
    const queries = new StoredTable(store.dialect, knex, built, undefined, relationsOf);
    // A key that lacks a column finds nothing, which would pass for a row that does not exist.
    if (built !== table && built.primaryKey.some((name) => !table.primaryKey.includes(name)))
      queries.get = () =>
        Promise.reject(new Error(`The ${table.name} that is built has another primary key.`));
    return queries;
  }

  const database: Database = {
    dialect: store.dialect,
    knex: store.driver.reader,
    amounts: amountSql(store.dialect, store.driver.reader),
    get publicTables() {
      return publicOf(served.all);
    },
    table: (table, transaction) => queriesOf(table, transaction ?? store.reader),
    relationsOf,
    snapshot: (work) =>
      store.snapshot(
        served.all.map(({ table }) => table.name),
        (frozen) =>
          work({
            knex: frozen.reader,
            table: (table) => queriesOf(table, frozen.reader),
            status: () => readStoredStatus(frozen, configured, unrecorded),
          }),
      ),
    transaction: (work) => store.transaction(work),
    encode(table, row) {
      const codec = codecOf(table);
      const stored = Object.entries(codec.named(codec.encode(row, new Date())));
      return Object.fromEntries(
        stored.filter(([name, value]) => value !== null || codec.field(name).spec.kind !== 'serial'),
      );
    },
    enrich: (values) => enrichAnywhere(store, archive, values),
    // Probes must answer however busy the requests' connections are.
    status: () => outsideRequest(() => readStoredStatus(store, configured, unrecorded)),
    followedSince: (query) => followedSince(store, query),
    findEvents: (query) => findEvents(store, archive, query).catch(asHttpError),
    firstLedgerFrom: (time) => firstLedgerFrom(store, archive, time.getTime()).catch(asHttpError),
    archivedThrough: async () => (await archive.listing())?.through || null,
    onCommit: (listener) => store.onCommit(listener),
    follow: (table, query) => follower.follow(table, query),
  };
  const follower: Follower = new Follower(database, new StreamReads(database, reader, id, pluginOf));
  return database;
}

/** Times each query that `reader` answers, from when it has a connection. */
export function timeReads(reader: Knex, metrics: Registry): void {
  const seconds = new Histogram({
    name: 'starwake_database_read_duration_seconds',
    help: 'Time that the database takes to answer a read outside a transaction.',
    buckets: [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 10],
    registers: [metrics],
  });
  // Weak, since a query that fails has no response.
  const timers = new WeakMap<object, () => void>();
  reader.on('start', (query: object) => timers.set(query, seconds.startTimer()));
  reader.on('query-response', (_rows: unknown, _sql: unknown, query: object) => timers.get(query)?.());
}
