import type { Knex } from 'knex';
import type { Metric, Registry } from 'prom-client';
import type { PluginInstance } from '../config/config.js';
import type { Database } from '../plugin/database.js';

/** The members that no table's name plays a part in. A new member must be listed here, or translated below. */
type NameFree =
  | 'dialect'
  | 'amounts'
  | 'publicTables'
  | 'encode'
  | 'enrich'
  | 'findEvents'
  | 'firstLedgerFrom'
  | 'archivedThrough'
  | 'status'
  | 'onCommit';

/** The database as one instance of a plugin sees it: its declared tables stand for those with its prefix. */
export function databaseFor(
  { definition, declared, tableNames }: PluginInstance,
  database: Database,
): Database {
  if (definition === declared) return database;
  // `table` renames by itself, so it needs the transaction that does not.
  const plain = new WeakMap<Knex.Transaction, Knex.Transaction>();
  let knex: Knex | undefined;
  const overrides: Omit<Database, NameFree> = {
    get knex() {
      return (knex ??= tableNames.applyTo(database.knex));
    },
    table: (table, transaction) =>
      database.table(tableNames.of(table), transaction && (plain.get(transaction) ?? transaction)),
    relationsOf: (table) => database.relationsOf(tableNames.of(table)),
    snapshot: (work) =>
      database.snapshot((snapshot) =>
        work({
          ...snapshot,
          knex: tableNames.applyTo(snapshot.knex),
          table: (table) => snapshot.table(tableNames.of(table)),
        }),
      ),
    transaction: (work) =>
      database.transaction((transaction) => {
        const renaming = tableNames.applyTo(transaction);
        plain.set(renaming, transaction);
        return work(renaming);
      }),
    followedSince: ({ plugin, ...query }) =>
      database.followedSince({ ...query, plugin: plugin === declared.name ? definition.name : plugin }),
    follow: (table, query) => database.follow(tableNames.of(table), query),
  };
  return Object.setPrototypeOf(overrides, database) as Database;
}

/** Under `as`, a plugin's metrics start with that name, since a registry takes each name once. */
export function metricsFor({ name, declared }: PluginInstance, registry: Registry): Registry {
  if (name === declared.name) return registry;
  const prefix = `${name.replaceAll('-', '_')}_`;
  return Object.assign(Object.create(registry) as Registry, {
    registerMetric(metric: Metric & { name: string }): void {
      metric.name = prefix + metric.name;
      registry.registerMetric(metric);
    },
    getSingleMetric: (metric: string) => registry.getSingleMetric(prefix + metric),
  });
}
