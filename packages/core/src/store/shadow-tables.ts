import type { PluginDefinition } from '../plugin/definition.js';
import { plugins } from './core-tables.js';
import { createTable, derivedTablesOf, dropTables, recordOf, shadowName } from './plugin-schema.js';
import type { Store, Transaction } from './store.js';

const LOCK_TIMEOUT_MS = 2000;

const hindrances: Readonly<Record<string, string>> = {
  '2BP01': 'a view or a foreign key depends on its present tables. Drop that until the rebuild is done',
  '55P03': 'a long query or a backup is reading its present tables',
};

/** What keeps a swap from happening for now, if that is what this error of Postgres means. */
export function hindranceIn(error: unknown): string | undefined {
  return hindrances[(error as { code?: string }).code ?? ''];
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
