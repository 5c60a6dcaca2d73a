import { type Chain, type Database, type Routes, schemas, toJsonText } from '@starwake/core';

/** What every group of routes is given. */
export interface Api {
  readonly get: Routes['get'];
  readonly database: Database;
  readonly chain: Chain;
  /** The query parameter that picks a deployment, since each counts its invoices from 1. */
  readonly contract: {
    readonly type: 'string';
    readonly enum: readonly string[];
    readonly default: string;
    readonly description: string;
  };
  readonly ttlSeconds: number;
  /** For answers that any invoice can change. */
  readonly listCache: { readonly ttlSeconds: number; tags(): readonly string[] };
}

export const addressParams = { address: schemas.address };

export const invoiceId = { type: 'integer', minimum: 1 } as const;

export const tokenFilter = {
  token: { ...schemas.contract, description: 'Only the invoices in this token.' },
} as const;

type Rows = AsyncIterable<Readonly<Record<string, unknown>>>;

const CHUNK_LENGTH = 32_768;
const contentTypes = { json: 'application/json; charset=utf-8', csv: 'text/csv; charset=utf-8' };

function cellOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  const text = typeof value === 'string' ? value : toJsonText(value).replace(/^"(.*)"$/, '$1');
  // A spreadsheet would run text that begins like a formula.
  const inert = /^(\s*[=+\-@]|[\t\r\n])/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

async function* csvParts(rows: Rows, columns: readonly string[]): AsyncIterable<string> {
  yield `${columns.join(',')}\r\n`;
  for await (const row of rows) yield `${columns.map((name) => cellOf(row[name])).join(',')}\r\n`;
}

async function* jsonParts(rows: Rows): AsyncIterable<string> {
  let separator = '';
  yield '[';
  for await (const row of rows) {
    yield separator + toJsonText(row);
    separator = ',';
  }
  yield ']';
}

async function* chunks(parts: AsyncIterable<string>): AsyncIterable<Uint8Array> {
  let chunk = '';
  for await (const part of parts) {
    chunk += part;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield Buffer.from(chunk);
    chunk = '';
  }
  yield Buffer.from(chunk);
}

/** Any number of rows, read only as fast as the client takes them. `columns` are those of a CSV. */
export function streamRows(rows: Rows, format: 'json' | 'csv', columns: readonly string[]): Response {
  const parts = format === 'csv' ? csvParts(rows, columns) : jsonParts(rows);
  return new Response(chunks(parts), { headers: { 'Content-Type': contentTypes[format] } });
}
