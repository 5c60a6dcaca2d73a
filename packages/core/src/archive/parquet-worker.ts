// The tasks of the Parquet threads. Only this file imports the Parquet and Zstandard libraries.

import { isDeepStrictEqual } from 'node:util';
import { compress, decompress, init } from '@bokuweb/zstd-wasm';
import { type FileMetaData, parquetMetadata, parquetRead, type SchemaElement } from 'hyparquet';
import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import type { ColumnType, ParquetColumn, PackedColumn, Tasks } from './parquet.js';

const ZSTD_LEVEL = 9;
/** One page for each column of a row group compresses best. */
const PAGE_BYTES = 2 ** 25;
/** Enough for an address, a hash or an event's id. */
const STATISTIC_BYTES = 64;

interface Encoding {
  readonly element: Omit<SchemaElement, 'name'>;
  write?(value: never): unknown;
  read?(stored: never): unknown;
}

function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}

const encodings: Readonly<Record<ColumnType, Encoding>> = {
  text: { element: { type: 'BYTE_ARRAY', converted_type: 'UTF8' } },
  base64: {
    element: { type: 'BYTE_ARRAY' },
    write: (text: string) => Buffer.from(text, 'base64'),
    read: (bytes: Uint8Array) => asBuffer(bytes).toString('base64'),
  },
  boolean: { element: { type: 'BOOLEAN' } },
  int32: { element: { type: 'INT32' } },
  int64: { element: { type: 'INT64' }, write: BigInt, read: Number },
  digits: { element: { type: 'INT64' }, write: BigInt, read: String },
  milliseconds: {
    element: {
      type: 'INT64',
      converted_type: 'TIMESTAMP_MILLIS',
      logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MILLIS' },
    },
    write: BigInt,
  },
  decimal38: {
    element: {
      type: 'FIXED_LEN_BYTE_ARRAY',
      type_length: 16,
      converted_type: 'DECIMAL',
      precision: 38,
      scale: 0,
    },
  },
};

function schemaOf(columns: readonly ParquetColumn[]): SchemaElement[] {
  const elements = columns.flatMap(({ name, type, isList, isNullable }): SchemaElement[] => {
    const repetition_type = isNullable ? 'OPTIONAL' : 'REQUIRED';
    const { element } = encodings[type];
    if (!isList) return [{ name, repetition_type, ...element }];
    return [
      { name, repetition_type, converted_type: 'LIST', num_children: 1 },
      { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
      { name: 'element', repetition_type: 'REQUIRED', ...element },
    ];
  });
  return [{ name: 'root', num_children: columns.length }, ...elements];
}

/** A writer that goes on at this offset of a file. */
function writerAt(
  offset: number,
  columns: readonly ParquetColumn[],
  kvMetadata?: FileMetaData['key_value_metadata'],
): [ParquetWriter, ByteWriter] {
  const bytes = new ByteWriter();
  const parquet = new ParquetWriter({
    writer: bytes,
    schema: schemaOf(columns),
    codec: 'ZSTD',
    compressors: { ZSTD: (page) => compress(page, ZSTD_LEVEL) },
    statisticsTruncateLength: STATISTIC_BYTES,
    kvMetadata,
  });
  Object.assign(bytes, { index: 0, offset });
  return [parquet, bytes];
}

/** Converts each distinct value once. */
function remembering(convert?: (value: never) => unknown): (value: unknown) => unknown {
  if (!convert) return (value) => value;
  const known = new Map<unknown, unknown>();
  return (value) => known.get(value) ?? known.set(value, convert(value as never)).get(value);
}

/** Applies a conversion to a column's value, or to each element of its list. */
function converter(
  { isList }: ParquetColumn,
  convert?: (value: never) => unknown,
): (value: unknown) => unknown {
  const one = remembering(convert);
  return (value) =>
    value === null || value === undefined ? null : isList ? (value as unknown[]).map(one) : one(value);
}

interface Branch {
  position?: number;
  next?: Map<unknown, Branch>;
}

/** Equal values come from one dictionary entry, so identity finds them, and a tree of identities finds equal lists. */
function pack(column: ParquetColumn, stored: readonly unknown[]): PackedColumn {
  const convert = converter(column, encodings[column.type].read);
  const indexes = new Uint32Array(stored.length);
  if (column.encoding) return { values: stored.map(convert), indexes: indexes.map((_, row) => row) };
  const values: unknown[] = [];
  const root: Branch = {};
  const follow = (branch: Branch, key: unknown): Branch => {
    const next = (branch.next ??= new Map<unknown, Branch>());
    return next.get(key) ?? (next.set(key, {}).get(key) as Branch);
  };
  stored.forEach((value, row) => {
    const branch = Array.isArray(value) ? value.reduce<Branch>(follow, root) : follow(root, value);
    indexes[row] = branch.position ??= values.push(convert(value)) - 1;
  });
  return { values, indexes };
}

async function readColumns(
  metadata: FileMetaData,
  bytes: Uint8Array,
  offset: number,
  columns: readonly ParquetColumn[],
): Promise<PackedColumn[]> {
  const found = new Map(columns.map(({ name }) => [name, [] as unknown[]]));
  await parquetRead({
    file: {
      byteLength: offset + bytes.length,
      slice: (start, end = Infinity) => new Uint8Array(bytes.subarray(start - offset, end - offset)).buffer,
    },
    metadata,
    columns: [...found.keys()],
    utf8: false,
    compressors: { ZSTD: (page) => decompress(page) },
    parsers: {
      stringFromBytes: (text: Uint8Array) => text && asBuffer(text).toString(),
      timestampFromMilliseconds: Number,
    },
    onChunk({ columnName, columnData, rowStart }) {
      const values = found.get(columnName) as unknown[];
      for (let row = 0; row < columnData.length; row++) values[rowStart + row] = columnData[row];
    },
  });
  return columns.map((column) => pack(column, found.get(column.name) ?? []));
}

export const encodeGroup: Tasks['encodeGroup'] = async ({ columns, data, offset, checks }) => {
  const [parquet, output] = writerAt(offset, columns);
  await parquet.write({
    columnData: columns.map((column, position) => ({
      name: column.name,
      data: (data[position] ?? []).map(converter(column, encodings[column.type].write)),
      encoding: column.encoding,
      offsetIndex: false,
    })),
    rowGroupSize: Number.MAX_SAFE_INTEGER,
    pageSize: PAGE_BYTES,
  });
  const bytes = output.getBytes().slice();
  const { schema, row_groups, num_rows } = parquet;
  if (checks) {
    const metadata = { version: 2, schema, row_groups, num_rows, metadata_length: 0 };
    const packed = await readColumns(metadata, bytes, offset, columns);
    const read = packed.map(({ values, indexes }) => Array.from(indexes, (index) => values[index]));
    const wrong = columns.find((_, position) => !isDeepStrictEqual(read[position], data[position]));
    if (wrong) throw new Error(`the column ${wrong.name} does not read back as it was written`);
  }
  return { bytes, group: row_groups[0] };
};

export const encodeFooter: Tasks['encodeFooter'] = async ({ columns, groups, offset, note }) => {
  const [parquet, output] = writerAt(offset, columns, [{ key: 'starwake', value: note }]);
  parquet.row_groups = groups as FileMetaData['row_groups'];
  parquet.num_rows = parquet.row_groups.reduce((sum, { num_rows }) => sum + num_rows, 0n);
  await parquet.finish();
  return output.getBytes().slice();
};

export const decodeNote: Tasks['decodeNote'] = async (footer) =>
  parquetMetadata(footer).key_value_metadata?.[0]?.value ?? '';

export const decodeGroup: Tasks['decodeGroup'] = async ({ footer, group, bytes, offset, columns }) => {
  const whole = parquetMetadata(footer);
  const row_groups = whole.row_groups.slice(group, group + 1);
  const metadata = { ...whole, row_groups, num_rows: row_groups[0]?.num_rows ?? 0n };
  return readColumns(metadata, bytes, offset, columns);
};

await init();
