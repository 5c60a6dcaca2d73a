import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { Stored } from '../../tables/values.js';
import type { BulkRows } from '../driver.js';
import { onConflict, quote, quoteAll } from '../sql/expressions.js';

/** Small enough that the server loads one chunk while the next is spelled out. */
const CHUNK_CHARACTERS = 64 * 1024;
const SPECIAL = /[\\\t\n\r]/;
const ESCAPES: Readonly<Record<string, string>> = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' };

function copyField(value: Stored): string | number {
  if (value === null) return '\\N';
  if (typeof value === 'number' || !SPECIAL.test(value)) return value;
  return value.replace(/[\\\t\n\r]/g, (character) => ESCAPES[character] as string);
}

function* copyChunks(rows: BulkRows['rows']): Generator<Buffer> {
  let chunk = '';
  // Most columns repeat the row before, and need no second look.
  const values: Stored[] = [];
  const fields: string[] = [];
  for (const row of rows) {
    for (let position = 0; position < row.length; position++) {
      const value = row[position] as Stored;
      if (value !== values[position]) fields[position] = String(copyField((values[position] = value)));
    }
    chunk += `${fields.join('\t')}\n`;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield Buffer.from(chunk);
    chunk = '';
  }
  if (chunk) yield Buffer.from(chunk);
}

function namesOf({ columns }: BulkRows): string {
  return quoteAll(columns.map(({ name }) => name));
}

export async function copyRows(client: pg.Client, rows: BulkRows): Promise<void> {
  const copy = client.query(copyFrom(`copy ${quote(rows.table)} (${namesOf(rows)}) from stdin`));
  await pipeline(copyChunks(rows.rows), copy);
}

/** Each column travels as one array, so no number of rows reaches the limit on parameters. */
function unnest({ columns, rows }: BulkRows): { select: string; values: Stored[][] } {
  const all = [...rows];
  const arrays = columns.map(
    ({ type }, position) => `$${position + 1}::${type}[]${type === 'text' ? ' collate "C"' : ''}`,
  );
  return {
    select: `select * from unnest(${arrays.join(', ')})`,
    values: columns.map((_, position) => all.map((row) => row[position] as Stored)),
  };
}

export async function upsertRows(
  client: pg.Client,
  rows: BulkRows,
  key: readonly string[],
  replaced: readonly string[],
): Promise<void> {
  const { select, values } = unnest(rows);
  // In the order of the key, each page of its index is visited once.
  const order = key.map((name) => rows.columns.findIndex((column) => column.name === name) + 1);
  await client.query(
    `insert into ${quote(rows.table)} (${namesOf(rows)}) ${select} order by ${order.join()} ${onConflict(key, replaced)}`,
    values,
  );
}

export async function deleteRows(client: pg.Client, keys: BulkRows): Promise<void> {
  const { select, values } = unnest(keys);
  await client.query(`delete from ${quote(keys.table)} where (${namesOf(keys)}) in (${select})`, values);
}
