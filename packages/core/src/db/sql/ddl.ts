import { createHash } from 'node:crypto';
import { codecOf, parseDirection } from '../../tables/codec.js';
import type { Column, ColumnKind, ColumnSpec } from '../../tables/column.js';
import type { Dialect } from '../../tables/queries.js';
import type { Index, Table } from '../../tables/table.js';
import { amountSortKey, decimalSortKey, quote, quoteAll } from './expressions.js';

const postgresTypes: Readonly<Record<ColumnKind, string>> = {
  text: 'text',
  address: 'text',
  amount: 'numeric',
  decimal: 'numeric',
  integer: 'bigint',
  boolean: 'boolean',
  timestamp: 'timestamptz',
  json: 'jsonb',
  uuid: 'uuid',
  serial: 'bigint',
};

const MAX_NAME_LENGTH = 56;

export function postgresType(spec: ColumnSpec): string {
  return spec.postgresType ?? postgresTypes[spec.kind];
}

export function columnType(dialect: Dialect, spec: ColumnSpec): string {
  if (dialect === 'sqlite') return ['integer', 'boolean', 'serial'].includes(spec.kind) ? 'integer' : 'text';
  // Byte order, as on SQLite, whatever the server's locale.
  return postgresType(spec).replace('text', 'text collate "C"');
}

/** The SQL by which a column is sorted and compared. Indexes use the same, so that queries find them. */
export function sortExpression(dialect: Dialect, spec: ColumnSpec | undefined, sql: string): string {
  if (spec?.kind === 'decimal' && dialect === 'sqlite') return decimalSortKey(sql);
  const isTextAmount = spec?.kind === 'amount' && (dialect === 'sqlite' || spec.postgresType === 'text');
  return isTextAmount ? amountSortKey(dialect, sql) : sql;
}

function defaultOf(dialect: Dialect, table: Table, name: string, spec: ColumnSpec): string | undefined {
  if (spec.stamp) return dialect === 'postgres' ? 'now()' : `(strftime('%Y-%m-%dT%H:%M:%fZ'))`;
  if (spec.default === undefined) return undefined;
  const stored = codecOf(table).encodeValue(name, spec.default);
  return stored === null ? undefined : `'${String(stored).replaceAll("'", "''")}'`;
}

function columnSql(dialect: Dialect, table: Table, name: string, spec: ColumnSpec): string {
  if (spec.kind === 'serial') {
    return `${quote(name)} ${dialect === 'postgres' ? 'bigserial primary key' : 'integer primary key autoincrement'}`;
  }
  // Only durable tables are written by anything but the buffer, which fills in defaults itself.
  const fallback = table.durable ? defaultOf(dialect, table, name, spec) : undefined;
  const { references } = spec;
  return [
    quote(name),
    columnType(dialect, spec),
    !spec.nullable && 'not null',
    fallback && `default ${fallback}`,
    references && `references ${quote(references.table)} (${quote(references.column)}) on delete cascade`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function createTableSql(dialect: Dialect, table: Table, name = table.name): string {
  const columns = Object.entries(table.columns);
  const parts = columns.map(([column, { spec }]) => columnSql(dialect, table, column, spec));
  if (!table.durable) parts.push(`seq ${dialect === 'postgres' ? 'bigint' : 'integer'} not null`);
  if (!columns.some(([, { spec }]) => spec.kind === 'serial')) {
    parts.push(`primary key (${quoteAll(table.primaryKey)})`);
  }
  return `create table ${quote(name)} (${parts.join(', ')})`;
}

export interface IndexSite {
  /** The name that the table has now. */
  readonly name: string;
  /** Part of the name of each index, since old and new tables stand side by side during a rebuild. */
  readonly generation: number;
}

export function createIndexSql(dialect: Dialect, table: Table, index: Index, site: IndexSite): string {
  const terms = index.columns.map(parseDirection).map(({ name, descending }) => {
    const spec = table.columns[name]?.spec;
    const nulls = dialect === 'postgres' && spec?.nullable ? ' nulls last' : '';
    return sortExpression(dialect, spec, quote(name)) + (descending ? ` desc${nulls}` : '');
  });
  const name = indexName(table, index) + (site.generation > 1 ? `_${site.generation}` : '');
  const where = index.whereNotNull ? ` where ${quote(index.whereNotNull)} is not null` : '';
  const kind = index.unique ? 'unique index' : 'index';
  return `create ${kind} if not exists ${quote(name)} on ${quote(site.name)} (${terms.join(', ')})${where}`;
}

/** Whether an index of any generation was made from one of these declarations of a table. */
export function isDeclaredIndex(name: string, tables: readonly Table[]): boolean {
  return tables.some(
    (table) =>
      name.startsWith(`idx_${table.name}__`.slice(0, MAX_NAME_LENGTH - 9)) ||
      table.indexes.some((index) => [name, name.replace(/_\d+$/, '')].includes(indexName(table, index))),
  );
}

/** A column that existing rows can do without: it is nullable, or they take its default. */
export function addColumnSql(dialect: Dialect, table: Table, name: string): string {
  const { spec } = table.columns[name] as Column;
  const [target, column] = [quote(table.name), quote(name)];
  // SQLite takes only a constant here.
  const value = spec.stamp ? `'${new Date().toISOString()}'` : defaultOf(dialect, table, name, spec);
  const constraints = `${spec.nullable ? '' : ' not null'}${value ? ` default ${value}` : ''}`;
  return `alter table ${target} add column ${column} ${columnType(dialect, spec)}${constraints}`;
}

function indexName(table: Table, index: Index): string {
  const name = index.name ?? `idx_${table.name}__${index.columns.join('_').replaceAll('-', 'desc_')}`;
  if (name.length <= MAX_NAME_LENGTH) return name;
  return `${name.slice(0, MAX_NAME_LENGTH - 9)}_${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}
