import { messageOf, StarwakeError } from '../base/errors.js';
import { perPluginTables, pluginCursors, plugins } from '../db/core-tables.js';
import { columnType, createIndexSql, createTableSql, type IndexSite } from '../db/sql/ddl.js';
import { quote } from '../db/sql/expressions.js';
import type { Store, Transaction } from '../db/store.js';
import { derivedTablesOf, type PluginDefinition, tablesOf } from '../plugin/definition.js';
import type { Row, Table } from '../tables/table.js';

type PluginRecord = Row<typeof plugins>;

export function shadowName(table: string): string {
  return `${table}__rebuild`;
}

/** A derived table starts with only the indexes that it cannot work without. */
export async function createTable(
  store: Store,
  transaction: Transaction,
  table: Table,
  site: IndexSite,
): Promise<void> {
  // A default may hold a question mark, which knex would take for a parameter.
  await transaction.raw(
    createTableSql(store.dialect, table, site.name).replaceAll(
      '?',
      store.dialect === 'postgres' ? '\\?' : '?',
    ),
  );
  for (const index of table.durable ? table.indexes : [{ columns: ['seq'] }]) {
    await transaction.raw(createIndexSql(store.dialect, table, index, site));
  }
}

/** Lets the old rows be served under a new declaration, until a rebuild replaces them. */
async function addMissingColumns(store: Store, transaction: Transaction, table: Table): Promise<void> {
  const present = await transaction(table.name).columnInfo();
  for (const [name, { spec }] of Object.entries(table.columns)) {
    if (name in present) continue;
    if (table.durable) {
      const message = `The durable table ${table.name} lacks the column ${name}. Its plugin needs a migration that adds it.`;
      throw new StarwakeError('migration_missing', message);
    }
    await transaction.raw(
      `alter table ${quote(table.name)} add column ${quote(name)} ${columnType(store.dialect, spec)}`,
    );
  }
}

async function runMigrations(
  transaction: Transaction,
  definition: PluginDefinition,
  applied: readonly string[],
): Promise<void> {
  const { name: plugin, migrations = [] } = definition;
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown !== undefined) {
    const message = `The tables of the plugin ${plugin} come from a newer release of it (migration "${unknown}"), and were left untouched. Upgrade the plugin.`;
    throw new StarwakeError('newer_database', message, { plugin });
  }
  for (const migration of migrations.filter(({ name }) => !applied.includes(name))) {
    try {
      await migration.up(transaction);
    } catch (cause) {
      const message = `The migration "${migration.name}" of the plugin ${plugin} failed, and nothing was changed: ${messageOf(cause)}`;
      throw new StarwakeError('migration_failed', message, { plugin, cause });
    }
  }
}

async function refuseTakenName(
  transaction: Transaction,
  table: Table,
  plugin: string,
  records: readonly PluginRecord[],
): Promise<void> {
  if (!(await transaction.schema.hasTable(table.name))) return;
  const owner = records.find(({ tables }) => tables.some(({ name }) => name === table.name))?.name;
  const advice = owner
    ? `it belongs to the plugin ${owner}. Run "starwake drop ${owner}"`
    : 'the database already has one. Rename that';
  const message = `The plugin ${plugin} needs a table named ${table.name}, but ${advice}, or use another database.`;
  throw new StarwakeError('table_clash', message, { plugin });
}

async function preparePlugin(
  store: Store,
  transaction: Transaction,
  definition: PluginDefinition,
  records: readonly PluginRecord[],
): Promise<void> {
  const { name: plugin } = definition;
  const record = records.find(({ name }) => name === plugin);
  const owned = [...(record?.tables ?? [])];
  const added = tablesOf(definition).filter((table) => !owned.some(({ name }) => name === table.name));
  for (const table of added) await refuseTakenName(transaction, table, plugin, records);
  if (record) await runMigrations(transaction, definition, record.migrations);

  const live = await store.table(pluginCursors, transaction).get({ plugin, build: 'live' });
  for (const table of tablesOf(definition)) {
    if (owned.some(({ name, durable }) => name === table.name && durable !== table.durable)) {
      const message = `The plugin ${plugin} has changed whether ${table.name} is durable. Give the new table another name.`;
      throw new StarwakeError('table_clash', message, { plugin });
    }
    if (await transaction.schema.hasTable(table.name)) await addMissingColumns(store, transaction, table);
    else
      await createTable(store, transaction, table, {
        name: table.name,
        generation: table.durable ? 1 : (live?.generation ?? 1),
      });
  }

  const tables = [...owned, ...added.map(({ name, durable }) => ({ name, durable }))];
  const migrations = (definition.migrations ?? []).map(({ name }) => name);
  if (!record) await store.insert(transaction, plugins, [{ name: plugin, tables, migrations }]);
  else if (added.length > 0 || migrations.length > record.migrations.length) {
    await store.update(transaction, plugins, { name: plugin }, { tables, migrations });
  }
}

/** Only reads, so that a process that serves takes no lock, and can start on a read-only replica. */
async function arePrepared(store: Store, definitions: readonly PluginDefinition[]): Promise<boolean> {
  const records = await store.rows(plugins);
  for (const definition of definitions) {
    const record = records.find(({ name }) => name === definition.name);
    if (record?.migrations.join() !== (definition.migrations ?? []).map(({ name }) => name).join())
      return false;
    for (const table of tablesOf(definition)) {
      if (!record.tables.some(({ name, durable }) => name === table.name && durable === table.durable))
        return false;
      const present = await store.driver.reader(table.name).columnInfo();
      if (!Object.keys(table.columns).every((name) => name in present)) return false;
    }
  }
  return true;
}

/** Creates and migrates the plugins' tables, all or nothing, so that their routes can read them. */
export async function preparePlugins(store: Store, definitions: readonly PluginDefinition[]): Promise<void> {
  if (await arePrepared(store, definitions)) return;
  await store.transaction(async (transaction) => {
    await store.driver.lockSchema(transaction);
    const records = await store.rows(plugins, {}, transaction);
    for (const definition of definitions) await preparePlugin(store, transaction, definition, records);
  });
}

export async function dropTables(transaction: Transaction, names: readonly string[]): Promise<void> {
  for (const name of names) await transaction.schema.dropTableIfExists(name);
}

export async function recordOf(store: Store, transaction: Transaction, name: string): Promise<PluginRecord> {
  return (await store.table(plugins, transaction).get({ name })) as PluginRecord;
}

/** Removes all that the database knows of a plugin. */
export async function dropPlugin(store: Store, transaction: Transaction, plugin: string): Promise<void> {
  const { tables } = await recordOf(store, transaction, plugin);
  // Later tables may refer to earlier ones.
  await dropTables(transaction, tables.flatMap(({ name }) => [name, shadowName(name)]).reverse());
  for (const { name } of perPluginTables) await transaction(name).where({ plugin }).delete();
  await store.delete(transaction, plugins, { name: plugin });
}

const LOCK_TIMEOUT_MS = 2000;

const SWAP_BLOCKERS: Readonly<Record<string, string>> = {
  '2BP01': 'a view or a foreign key depends on its present tables. Drop that until the rebuild is done',
  '55P03': 'a long query or a backup is reading its present tables',
};

/** What keeps a swap from happening for now, if that is what this error of Postgres means. */
export function swapBlockerIn(error: unknown): string | undefined {
  return SWAP_BLOCKERS[(error as { code?: string }).code ?? ''];
}

export async function dropShadowTables(
  store: Store,
  transaction: Transaction,
  plugin: string,
): Promise<void> {
  const { tables } = await recordOf(store, transaction, plugin);
  await dropTables(
    transaction,
    tables.map(({ name }) => shadowName(name)),
  );
}

export async function createShadowTables(
  store: Store,
  transaction: Transaction,
  definition: PluginDefinition,
  generation: number,
): Promise<void> {
  await dropShadowTables(store, transaction, definition.name);
  for (const table of derivedTablesOf(definition)) {
    await createTable(store, transaction, table, { name: shadowName(table.name), generation });
  }
}

/** Derived tables that are no longer declared go too. */
export async function swapInShadowTables(
  store: Store,
  transaction: Transaction,
  definition: PluginDefinition,
): Promise<void> {
  const { tables } = await recordOf(store, transaction, definition.name);
  const declared = derivedTablesOf(definition).map(({ name }) => name);
  const isPostgres = store.dialect === 'postgres';
  // Postgres would queue every reader behind a swap that waits, and SQLite would trip over users' views.
  await transaction.raw(
    isPostgres ? `set local lock_timeout = ${LOCK_TIMEOUT_MS}` : 'pragma legacy_alter_table = on',
  );
  await dropTables(
    transaction,
    tables.filter(({ durable }) => !durable).map(({ name }) => name),
  );
  for (const name of declared) await transaction.schema.renameTable(shadowName(name), name);
  if (!isPostgres) await transaction.raw('pragma legacy_alter_table = off');
  const kept = tables.filter(({ name, durable }) => durable || declared.includes(name));
  await store.update(transaction, plugins, { name: definition.name }, { tables: kept });
}
