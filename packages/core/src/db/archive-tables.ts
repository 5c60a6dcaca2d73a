// The database's record of its archive. Migrations own the DDL.

import type { ArchiveLocation } from '../config/config.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { column } from '../tables/column.js';
import { type Row, table } from '../tables/table.js';

export const ARCHIVE_KINDS = ['events', 'entries', 'transactions', 'runs'] as const;

export type ArchiveKind = (typeof ARCHIVE_KINDS)[number];

/** The lowest and the highest of some values. */
export type Bounds = readonly [min: number, max: number];

/** One Parquet file. Its footer lists the row groups with their hashes, so any part can be checked alone. */
export interface ArchiveFile extends LedgerRange {
  readonly kind: ArchiveKind;
  /** Its path below the archive's location. */
  readonly name: string;
  readonly rows: number;
  readonly bytes: number;
  /** About how large its rows are in memory. */
  readonly rawBytes: number;
  readonly sha256: string;
  readonly footerBytes: number;
  readonly footerSha256: string;
  /** Of events. */
  readonly seqs?: Bounds;
  /** Close times in milliseconds, of events. */
  readonly times?: Bounds;
}

/** It has one row once archiving has begun. */
export const archiveState = table('archive_state', {
  columns: {
    id: column.integer(),
    /** For processes whose own config names no archive. */
    location: column.json<ArchiveLocation>(),
    /** Rises with each change to what readers take from `archive_segments`. */
    revision: column.integer(),
    /** No `seq` in a file that this database has written is higher. */
    last_seq: column.integer(),
    error: column.text().nullable(),
  },
  primaryKey: ['id'],
  durable: true,
});

export type ArchiveState = Row<typeof archiveState>;

/** A run of ledgers that has at most one file of each kind. No two overlap. */
export const archiveSegments = table('archive_segments', {
  columns: {
    from_ledger: column.integer(),
    to_ledger: column.integer(),
    files: column.json<readonly ArchiveFile[]>(),
    /** Commits that its files do not reflect. Rows leave the database only while this is 0. */
    changes: column.integer().default(0),
    /** The ids of rows in its files that a repair has taken out of the log. */
    removed: column.json<readonly string[]>().default([]),
    /** The names of its files that are damaged, and whose rows a repair has put back into the database. */
    lost: column.json<readonly string[]>().default([]),
    /** Set if another copy of the database wrote its files. A higher `seq` in them is that copy's own. */
    shared_seq: column.integer().nullable(),
    /** A write has been begun, so the plain names of its next files may have been used. */
    is_tried: column.boolean().default(false),
    is_swept: column.boolean().default(false),
  },
  primaryKey: ['from_ledger'],
  durable: true,
});

export type Segment = Row<typeof archiveSegments>;

export function rangeOf({ from_ledger, to_ledger }: Pick<Segment, 'from_ledger' | 'to_ledger'>): LedgerRange {
  return { from: from_ledger, to: to_ledger };
}

/** Says which row groups have a contract, an address, a transaction or an entry. Its column `data` holds bytes. */
export const archiveKeys = table('archive_keys', {
  columns: {
    kind: column.oneOf(...ARCHIVE_KINDS),
    shard: column.integer(),
    /** The first of its file. */
    ledger: column.integer(),
  },
  primaryKey: ['kind', 'shard', 'ledger'],
  durable: true,
});
