// Parquet is encoded and decoded on threads, since a row group would hold up requests and the log for too long.

import type { Piscina } from 'piscina';

/** How a value is held in memory. `base64` is stored as bytes, and `digits` as a 64-bit integer. */
export type ColumnType =
  'text' | 'base64' | 'boolean' | 'int32' | 'int64' | 'digits' | 'milliseconds' | 'decimal38';

export interface ParquetColumn {
  readonly name: string;
  readonly type: ColumnType;
  readonly isList?: boolean;
  readonly isNullable?: boolean;
  /** For a column whose values never repeat. */
  readonly encoding?: 'DELTA_BINARY_PACKED' | 'DELTA_BYTE_ARRAY';
}

/** Each distinct value once, which is cheaper to send between threads. */
export interface PackedColumn {
  readonly values: readonly unknown[];
  readonly indexes: Uint32Array;
}

interface Part {
  readonly columns: readonly ParquetColumn[];
  /** Where it begins in its file. */
  readonly offset: number;
}

export interface Tasks {
  /** With `checks`, it fails unless the bytes decode to `data` again. */
  encodeGroup(
    task: Part & { data: readonly unknown[][]; checks: boolean },
  ): Promise<{ bytes: Uint8Array; group: unknown }>;
  encodeFooter(task: Part & { groups: readonly unknown[]; note: string }): Promise<Uint8Array>;
  decodeNote(footer: Uint8Array): Promise<string>;
  decodeGroup(task: Part & { footer: Uint8Array; group: number; bytes: Uint8Array }): Promise<PackedColumn[]>;
}

const MAGIC = Buffer.from('PAR1');

/** About how much text a row group stands for, which is 12,000 events of mainnet. */
export const GROUP_BYTES = 2 ** 23;

/** One for each direction, so that no read waits for a write. Each ends after a while without work. */
const threads: { encode?: Promise<Piscina>; decode?: Promise<Piscina> } = {};

async function startThread(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('./parquet-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 30_000,
    execArgv: [],
    recordTiming: false,
    // With less, most of a row group is copied by the garbage collector while it is decoded.
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
}

export async function runTask<Name extends keyof Tasks>(
  name: Name,
  task: Parameters<Tasks[Name]>[0],
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const thread = await (threads[name.startsWith('encode') ? 'encode' : 'decode'] ??= startThread());
  return (await thread.run(task, { name })) as Awaited<ReturnType<Tasks[Name]>>;
}

/** Roughly the memory that a row takes. */
export function sizeOf(row: object): number {
  let size = 0;
  for (const value of Object.values(row))
    size += typeof value === 'string' ? value.length : Array.isArray(value) ? sizeOf(value) : 8;
  return size;
}

/** Makes the parts of one file, which the caller joins in their order: the head, row groups, and the footer. */
export class ParquetEncoder {
  readonly head: Uint8Array = MAGIC;
  /** The length of the parts so far. */
  offset = MAGIC.length;
  private readonly groups: unknown[] = [];

  constructor(
    private readonly columns: readonly ParquetColumn[],
    private readonly checks: boolean,
  ) {}

  async group(rows: readonly object[]): Promise<Uint8Array> {
    const { columns, offset, checks } = this;
    const data = columns.map(({ name }) => rows.map((row) => (row as Record<string, unknown>)[name]));
    const { bytes, group } = await runTask('encodeGroup', { columns, data, offset, checks });
    this.groups.push(group);
    this.offset += bytes.length;
    return bytes;
  }

  /** `note` goes into the file's metadata, under the key `starwake`. */
  footer(note: object): Promise<Uint8Array> {
    const { columns, groups, offset } = this;
    return runTask('encodeFooter', { columns, groups, offset, note: JSON.stringify(note) });
  }
}
