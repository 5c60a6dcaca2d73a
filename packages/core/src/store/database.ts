import type { Database, PublicTable } from '../plugin/database.js';
import type { PluginDefinition } from '../plugin/definition.js';
import { codecOf } from '../tables/codec.js';
import type { Table } from '../tables/table.js';
import { contractActivity, events } from './events-table.js';
import { Follower } from './follow.js';
import { tablesOf } from './plugin-schema.js';
import { readStoredStatus } from './read-status.js';
import { amountSql } from './sql/amounts.js';
import type { Store } from './store.js';

/** The store as plugins and the API see it. */
export function createDatabase(store: Store, id: string, definitions: readonly PluginDefinition[]): Database {
  const owned: PublicTable[] = [
    { table: events, plugin: null },
    { table: contractActivity, plugin: null },
    ...definitions.flatMap((definition) =>
      tablesOf(definition).map((table) => ({ table, plugin: definition.name })),
    ),
  ];
  const pluginOf = ({ name }: Table): string | null | undefined =>
    owned.find(({ table }) => table.name === name)?.plugin;
  const configured = definitions.map(({ name }) => name);

  const database: Database = {
    dialect: store.dialect,
    knex: store.driver.reader,
    amounts: amountSql(store.dialect, store.driver.reader),
    publicTables: owned.filter(({ table }) => table.public),
    table: (table, transaction) => store.table(table, transaction),
    transaction: (work) => store.transaction(work),
    encode(table, row) {
      const codec = codecOf(table);
      const stored = Object.entries(codec.named(codec.encode(row, new Date())));
      return Object.fromEntries(
        stored.filter(([name, value]) => value !== null || codec.field(name).spec.kind !== 'serial'),
      );
    },
    enrich: (values) =>
      store.transaction(async (transaction) => {
        for (const { eventId, enriched } of values)
          await store.update(transaction, events, { event_id: eventId }, { enriched });
      }),
    status: () => readStoredStatus(store, configured),
    onCommit: (listener) => store.onCommit(listener),
    follow: (table, query) => follower.follow(table, query),
  };
  const follower: Follower = new Follower(database, id, pluginOf);
  return database;
}
