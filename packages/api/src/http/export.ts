// Rows as a CSV or NDJSON file, written only as fast as the client takes them.

import { type ColumnSpec, toJsonText } from '@starwake/core';
import { formatTime } from '@starwake/core/internal';

type AnyRow = Readonly<Record<string, unknown>>;

export const contentTypes = { csv: 'text/csv; charset=utf-8', ndjson: 'application/x-ndjson; charset=utf-8' };

export interface CsvColumn {
  /** The members that lead from a row to the cell. Joined by dots, they are the heading. */
  readonly path: readonly string[];
  readonly spec: ColumnSpec;
}

export interface Export {
  readonly name: string;
  readonly format: keyof typeof contentTypes;
  /** Those of a CSV file. */
  readonly columns: readonly CsvColumn[];
}

const CHUNK_LENGTH = 32_768;

/** It resolves once the first rows are read, so that a wrong query still gets a status of its own. */
export async function exportRows(
  file: Export,
  rows: Iterable<AnyRow> | AsyncIterable<AnyRow>,
): Promise<Response> {
  const chunks = chunksOf(file, rows);
  const first = await chunks.next();
  async function* body(): AsyncIterable<Uint8Array> {
    if (first.value) yield first.value;
    yield* chunks;
  }
  return new Response(body(), {
    headers: {
      'Content-Type': contentTypes[file.format],
      'Content-Disposition': `attachment; filename="${file.name}.${file.format}"`,
    },
  });
}

async function* chunksOf(
  { format, columns }: Export,
  rows: Iterable<AnyRow> | AsyncIterable<AnyRow>,
): AsyncGenerator<Uint8Array, void> {
  let chunk = format === 'csv' ? `${columns.map(({ path }) => path.join('.')).join()}\r\n` : '';
  for await (const row of rows) {
    chunk += format === 'csv' ? csvLine(row, columns) : `${toJsonText(row)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield Buffer.from(chunk);
    chunk = '';
  }
  if (chunk) yield Buffer.from(chunk);
}

function csvLine(row: AnyRow, columns: readonly CsvColumn[]): string {
  const cells = columns.map(({ path, spec }) =>
    cellOf(
      path.reduce<unknown>((holder, name) => (holder as AnyRow | null)?.[name], row),
      spec,
    ),
  );
  // Readers skip an empty line.
  return `${cells.join() || '""'}\r\n`;
}

/** Null is an empty cell, and empty text is `""`. */
function cellOf(value: unknown, { kind }: ColumnSpec): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return formatTime(value);
  const text = kind === 'json' ? toJsonText(value) : (value as string | number | bigint | boolean).toString();
  if (kind !== 'text' && kind !== 'address' && kind !== 'json') return text;
  // A spreadsheet would run text that begins like a formula. An apostrophe is doubled, so that this can be undone.
  const inert = /^(\s*[=+\-@＝＋－＠]|['\t\r\n])/.test(text) ? `'${text}` : text;
  return /^$|[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
