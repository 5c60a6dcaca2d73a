import { isDeepStrictEqual } from 'node:util';
import type { Knex } from 'knex';
import { messageOf, StarwakeError } from '../base/errors.js';
import { declaredNameOf } from '../config/instances.js';
import { perPluginTables, pluginCursors, plugins } from '../db/core-tables.js';
import type { Replacement } from '../db/driver.js';
import {
  addColumnSql,
  columnType,
  createIndexSql,
  createTableSql,
  type IndexSite,
  isDeclaredIndex,
} from '../db/sql/ddl.js';
import { quote, quoteAll } from '../db/sql/expressions.js';
import type { Store, Transaction } from '../db/store.js';
import { derivedTablesOf, type PluginDefinition, tablesOf } from '../plugin/definition.js';
import type { Column } from '../tables/column.js';
import type { Row, Table } from '../tables/table.js';
import { inspectTable, isOptional, liveTablesOf, shapeOf, toStored } from './generations.js';

const SEQ_INDEX = { columns: ['seq'] };

type PluginRecord = Row<typeof plugins>;

/** A table with a prefix also records its declared name. */
type OwnedTable = PluginRecord['tables'][number] & { readonly declaredAs?: string };

function ownedOf(table: Table): OwnedTable {
  const { name, durable } = table;
  return name === declaredNameOf(table)
    ? { name, durable }
    : { name, durable, declaredAs: declaredNameOf(table) };
}

export function shadowName(table: string): string {
  return `${table}__rebuild`;
}

/** A default may hold a question mark, which knex would take for a parameter. */
async function runDdl(store: Store, transaction: Transaction, sql: string): Promise<void> {
  await transaction.raw(store.dialect === 'postgres' ? sql.replaceAll('?', '\\?') : sql);
}

/** A derived table starts with only the indexes that it cannot work without. */
async function createTable(
  store: Store,
  transaction: Transaction,
  table: Table,
  site: IndexSite,
): Promise<void> {
  await runDdl(store, transaction, createTableSql(store.dialect, table, site.name));
  for (const index of table.durable ? table.indexes : [SEQ_INDEX])
    await transaction.raw(createIndexSql(store.dialect, table, index, site));
}

/** The columns that can be added to a table as it stands. A derived table gets any others by a rebuild. */
export async function missingColumns(knex: Knex, table: Table): Promise<string[]> {
  const present = await knex(table.name).columnInfo();
  return Object.entries(table.columns)
    .filter(([name, column]) => !(name in present) && (table.durable || isOptional(column)))
    .map(([name]) => name);
}

async function addMissingColumns(store: Store, transaction: Transaction, table: Table): Promise<void> {
  for (const name of await missingColumns(transaction, table)) {
    const column = table.columns[name] as Column;
    if (!isOptional(column) || column.spec.references) {
      const message = `The durable table ${table.name} lacks the column ${name}. Its plugin needs a migration that adds it.`;
      throw new StarwakeError('migration_missing', message);
    }
    await runDdl(store, transaction, addColumnSql(store.dialect, table, name));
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

/** Under another prefix its tables would start empty, and durable or pruned rows would never come back. */
function refuseNewPrefix(table: Table, plugin: string, owned: readonly OwnedTable[]): void {
  const declared = declaredNameOf(table);
  const stored = owned.find(({ name, declaredAs = name }) => declaredAs === declared);
  if (!stored) return;
  const prefix = stored.name.slice(0, -declared.length);
  const message = `The plugin ${plugin} keeps its table ${declared} as ${stored.name}, and the config would now name it ${table.name}. Set its tablePrefix to "${prefix}", or give it a new name with "as" to start afresh.`;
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
  for (const table of added) refuseNewPrefix(table, plugin, owned);
  for (const table of added) await refuseTakenName(transaction, table, plugin, records);
  if (record) await runMigrations(transaction, definition, record.migrations);

  const live = await store.table(pluginCursors, transaction).get({ plugin, build: 'live' });
  if (live) {
    // A migration may have changed derived tables too. Columns that are added below belong to the next generation.
    const afresh = (definition.migrations ?? []).length > (record?.migrations.length ?? 0);
    const tables = (await liveTablesOf(store, transaction, definition, { afresh })).map(toStored);
    await store.update(transaction, pluginCursors, { plugin, build: 'live' }, { tables });
  }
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

  const tables = [...owned, ...added.map(ownedOf)];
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
      if ((await missingColumns(store.driver.reader, table)).length > 0) return false;
    }
  }
  return true;
}

/** Creates and migrates the plugins' tables, all or nothing, so that their routes can read them. */
export async function preparePlugins(store: Store, definitions: readonly PluginDefinition[]): Promise<void> {
  if (await arePrepared(store, definitions)) return;
  // Between two commits of a leader, which would take the same tables in another order.
  await store.writeLog(async (transaction) => {
    await store.driver.lockSchema(transaction);
    const records = await store.rows(plugins, {}, transaction);
    for (const definition of definitions) await preparePlugin(store, transaction, definition, records);
  });
}

async function dropTables(transaction: Transaction, names: readonly string[]): Promise<void> {
  for (const name of names) await transaction.schema.dropTableIfExists(name);
}

async function recordOf(store: Store, transaction: Transaction, name: string): Promise<PluginRecord> {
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

/** What keeps a swap from happening for now, if that is what this error means. */
export function swapBlockerIn(error: unknown): string | undefined {
  const { code, detail = '' } = error as { code?: string; detail?: string };
  if (code === 'swap_hindered') return messageOf(error);
  if (code === '55P03') return 'a long query or a backup is reading its present tables';
  if (code === '2BP01')
    return `${detail.replaceAll('__retired', '')}. Drop that, and create it again afterwards`;
  return undefined;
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

async function replaceTable(
  store: Store,
  transaction: Transaction,
  table: Table,
  live: readonly Table[],
): Promise<void> {
  // Postgres would queue every reader behind a swap that waits.
  if (store.dialect === 'postgres') await transaction.raw(`set local lock_timeout = ${LOCK_TIMEOUT_MS}`);
  await store.driver.replaceTable(transaction, replacementOf(table, live));
}

function replacementOf(table: Table, live: readonly Table[]): Replacement {
  const declarations = [table, ...live.filter(({ name }) => name === table.name)];
  return {
    name: table.name,
    source: shadowName(table.name),
    isOwnIndex: (index) => isDeclaredIndex(index, declarations),
  };
}

export async function prepareSwap(store: Store, definition: PluginDefinition): Promise<void> {
  const live = await liveTablesOf(store, store.driver.reader, definition);
  for (const table of derivedTablesOf(definition))
    await store.driver.prepareReplacement?.(replacementOf(table, live));
}

/** Derived tables that are no longer declared go too. */
export async function swapInShadowTables(
  store: Store,
  transaction: Transaction,
  definition: PluginDefinition,
): Promise<void> {
  const { tables } = await recordOf(store, transaction, definition.name);
  const live = await liveTablesOf(store, transaction, definition);
  const declared = derivedTablesOf(definition);
  for (const table of declared) await replaceTable(store, transaction, table, live);
  const kept = tables.filter(({ name, durable }) => durable || declared.some((table) => table.name === name));
  await dropTables(
    transaction,
    tables.filter((table) => !kept.includes(table)).map(({ name }) => name),
  );
  await store.update(transaction, plugins, { name: definition.name }, { tables: kept });
}

/**
 * Gives the live tables their declared shape, with the rows that they have. `whyRowsCannotStay` must have found
 * nothing. A column or table that is no longer declared stays, since its values could not be had again.
 */
export async function reshapeLiveTables(
  store: Store,
  transaction: Transaction,
  definition: PluginDefinition,
  generation: number,
): Promise<void> {
  const live = await liveTablesOf(store, transaction, definition);
  for (const table of derivedTablesOf(definition)) {
    const present = await inspectTable(store, transaction, table.name, table);
    const undeclared = Object.entries(present.columns).filter(([name]) => !(name in table.columns));
    const columns = {
      ...table.columns,
      ...Object.fromEntries(undeclared.map(([name, column]) => [name, column.nullable()])),
    };
    if (isDeepStrictEqual(shapeOf(present), shapeOf({ ...table, columns }))) continue;

    // SQLite cannot change a column in place, so both databases copy the rows to a new table.
    const copy = shadowName(table.name);
    await runDdl(store, transaction, createTableSql(store.dialect, { ...table, columns }, copy));
    const names = quoteAll([...Object.keys(present.columns), 'seq']);
    const values = Object.keys(present.columns).map(
      (name) =>
        `cast(${quote(name)} as ${columnType(store.dialect, (columns[name] as Column).spec).replace(/ collate.*/, '')})`,
    );
    if (await transaction(table.name).first('seq'))
      await transaction.raw(
        `insert into ${quote(copy)} (${names}) select ${values.join(', ')}, seq from ${quote(table.name)}`,
      );
    await replaceTable(store, transaction, table, live);
    await transaction.raw(createIndexSql(store.dialect, table, SEQ_INDEX, { name: table.name, generation }));
  }
}
