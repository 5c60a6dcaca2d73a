import {
  type ColumnSpec,
  columnsOf,
  type Database,
  isFollowable,
  type Link,
  type Routes,
  type Table,
} from '@starwake/core';
import { moduleName } from './site.js';
import type { PlacedView } from './views.js';

export interface ColumnInfo extends ColumnSpec {
  readonly name: string;
}

export interface TableInfo extends Pick<Table, 'name' | 'description' | 'primaryKey'> {
  readonly plugin: string | null;
  readonly streams: boolean;
  /** The most important first. */
  readonly columns: readonly ColumnInfo[];
  /** The columns that are enough for a tab or a list of related rows. */
  readonly brief: readonly string[];
  readonly order?: string;
  readonly links: readonly (Omit<Link, 'table'> & { readonly table: string })[];
}

export interface ViewInfo extends Omit<PlacedView, 'table' | 'module'> {
  readonly table?: string;
  /** The name that its file is served under. */
  readonly module?: string;
}

export interface Catalog {
  readonly tables: readonly TableInfo[];
  readonly views: readonly ViewInfo[];
}

/** A narrow screen shows two or three columns, so what a row is about and how much it moved come first. */
function rankOf({ name, kind, values, stamp }: ColumnInfo, { primaryKey }: Table): number {
  if (stamp || name === 'seq') return 5;
  if (name === 'event_id' || name.endsWith('_hash')) return 4;
  if (primaryKey.length === 1 && primaryKey[0] === name) return 0;
  if (kind === 'amount' || kind === 'decimal') return 1;
  return values || primaryKey.includes(name) ? 2 : 3;
}

/** The newest or largest first, where the declaration says what that is. */
function orderOf(table: Table): string | undefined {
  const indexed = table.indexes.find(({ columns }) => columns[0]?.startsWith('-'))?.columns[0];
  if (indexed) return indexed;
  if (table.primaryKey[0] === 'event_id') return '-event_id';
  // `seq` is indexed, and rises with each row written.
  return table.durable ? undefined : '-seq';
}

function describe(
  table: Table,
  usual: PlacedView | undefined,
): Pick<TableInfo, 'columns' | 'brief' | 'order'> {
  const all = [...columnsOf(table)].map(([name, spec]): ColumnInfo => ({ name, ...spec }));
  const leading = usual?.columns ?? [];
  const rank = (column: ColumnInfo): number =>
    leading.includes(column.name) ? leading.indexOf(column.name) - leading.length : rankOf(column, table);
  const columns = all.toSorted((a, b) => rank(a) - rank(b));
  const brief = usual?.columns ?? columns.filter((column) => rank(column) < 5).map(({ name }) => name);
  return { columns, brief, order: usual?.order ?? orderOf(table) };
}

export function addCatalogRoute(routes: Routes, database: Database, views: readonly PlacedView[]): void {
  routes.get('/explorer/catalog', { summary: 'The tables and views to draw', hidden: true }, (): Catalog => ({
    tables: database.publicTables.map(({ table, plugin }) => ({
      name: table.name,
      description: table.description,
      primaryKey: table.primaryKey,
      plugin,
      streams: isFollowable(table),
      links: database.relationsOf(table).map((link) => ({ ...link, table: link.table.name })),
      ...describe(
        table,
        views.find((view) => view.on === 'table' && view.table?.name === table.name),
      ),
    })),
    views: views.map((view) => ({
      ...view,
      table: view.table?.name,
      module: view.module && moduleName(view.module),
    })),
  }));
}
