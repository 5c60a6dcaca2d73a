import { open, rename, rm } from 'node:fs/promises';
import { closest } from 'fastest-levenshtein';
import {
  type ColumnType,
  GROUP_BYTES,
  type ParquetColumn,
  ParquetEncoder,
  sizeOf,
} from '../archive/parquet.js';
import { messageOf, StarwakeError } from '../base/errors.js';
import { toJsonText } from '../base/json.js';
import type { Host } from '../host/host.js';
import { events } from '../plugin/log-tables.js';
import type { AnyRow } from '../tables/codec.js';
import type { ColumnKind } from '../tables/column.js';
import type { Table } from '../tables/table.js';

export interface Exported {
  readonly rows: number;
  /** The amount columns that were written as text, since a value has more digits than a decimal of other engines. */
  readonly asText: readonly string[];
}

const DECIMAL_LIMIT = 10n ** 38n;

const TYPES: Partial<Record<ColumnKind, ColumnType>> = {
  amount: 'decimal38',
  integer: 'int64',
  serial: 'int64',
  boolean: 'boolean',
  timestamp: 'milliseconds',
};

function tableNamed({ served }: Host, name: string): Table {
  const tables = served.all.map(({ table }) => table);
  const found = tables.find((table) => table.name === name);
  if (found) return found;
  const advice =
    name === events.name
      ? 'The archive holds the log as Parquet: run "starwake sync --archive <folder>".'
      : tables.length > 0
        ? `Did you mean ${closest(
            name,
            tables.map((table) => table.name),
          )}?`
        : 'Name its plugin in the config, or with --plugin.';
  throw new StarwakeError('unknown_table', `No configured plugin has a table named "${name}". ${advice}`);
}

/** The file appears whole or not at all. */
export async function exportTable(host: Host, name: string, path: string): Promise<Exported> {
  const table = tableNamed(host, name);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    const exported = await host.database.snapshot(async (reads) => {
      const amounts = Object.keys(table.columns).filter(
        (column) => table.columns[column]?.spec.kind === 'amount',
      );
      const asText: string[] = [];
      for (const column of amounts) {
        const where = { or: [{ [column]: { gte: DECIMAL_LIMIT } }, { [column]: { lte: -DECIMAL_LIMIT } }] };
        if (await reads.table(table).query(where).first(column)) asText.push(column);
      }
      return { rows: await writeRows(draft, table, asText, reads.table(table).scan()), asText };
    });
    await rename(draft, path);
    return exported;
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).syscall || !messageOf(cause).includes(path)) throw cause;
    const message = `${path} cannot be written (${(cause as NodeJS.ErrnoException).code}). Name a file in a folder that exists, with --out.`;
    throw new StarwakeError('cannot_write', message, { cause });
  } finally {
    await rm(draft, { force: true });
  }
}

async function writeRows(
  path: string,
  table: Table,
  asText: readonly string[],
  rows: AsyncIterable<AnyRow>,
): Promise<number> {
  const columns = Object.entries(table.columns).map(([name, { spec }]): ParquetColumn => ({
    name,
    type: (asText.includes(name) ? undefined : TYPES[spec.kind]) ?? 'text',
    isNullable: spec.nullable,
  }));
  const cellOf = ({ name, type, isNullable }: ParquetColumn, value: unknown): unknown => {
    if (value === null && isNullable) return null;
    if (table.columns[name]?.spec.kind === 'json') return toJsonText(value);
    return value instanceof Date ? value.getTime() : type === 'text' ? String(value) : value;
  };
  const encoder = new ParquetEncoder(columns, false);
  const file = await open(path, 'w');
  try {
    await file.appendFile(encoder.head);
    let [count, bytes, waiting] = [0, 0, [] as AnyRow[]];
    for await (const row of rows) {
      const cells = Object.fromEntries(
        columns.map((column) => [column.name, cellOf(column, row[column.name])]),
      );
      count++;
      waiting.push(cells);
      if ((bytes += sizeOf(cells)) < GROUP_BYTES) continue;
      await file.appendFile(await encoder.group(waiting));
      [bytes, waiting] = [0, []];
    }
    if (waiting.length > 0) await file.appendFile(await encoder.group(waiting));
    await file.appendFile(await encoder.footer({ table: table.name }));
    return count;
  } finally {
    await file.close();
  }
}
