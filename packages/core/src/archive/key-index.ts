// Finds the row groups that have a term, with no request to the store. A term's hash picks one of a file's 256
// rows, which lists four more bytes of each hash with the number of a row group. It can name a group in vain.

import { hash } from 'node:crypto';
import { chunksOf, groupBy } from '../base/collections.js';
import { type ArchiveFile, archiveKeys, type ArchiveKind } from '../db/archive-tables.js';
import type { Store, Transaction } from '../db/store.js';
import type { LedgerRange } from '../stellar/ranges.js';

const PRINT_BYTES = 4;
const ENTRY_BYTES = PRINT_BYTES + 1;
/** One look-up gives at least this many files, if there are that many. */
const FILES_PER_LOOKUP = 8;

function hashOf(term: string): { shard: number; print: Buffer } {
  const digest = hash('sha1', term, 'buffer');
  return { shard: digest.readUInt8(), print: digest.subarray(1, 1 + PRINT_BYTES) };
}

/** The terms of one file, as it is written. */
export class FileKeys {
  private readonly shards = new Map<number, number[]>();

  add(group: number, terms: ReadonlySet<string>): void {
    for (const term of terms) {
      const { shard, print } = hashOf(term);
      if (!this.shards.get(shard)?.push(print.readInt32BE(), group))
        this.shards.set(shard, [print.readInt32BE(), group]);
    }
  }

  async save(transaction: Transaction, { kind, from }: ArchiveFile): Promise<void> {
    const rows = [...this.shards].map(([shard, numbers]) => {
      const data = Buffer.alloc((numbers.length / 2) * ENTRY_BYTES);
      for (let at = 0, next = 0; at < data.length; next += 2) {
        at = data.writeInt32BE(numbers[next] as number, at);
        at = data.writeUInt8(numbers[next + 1] as number, at);
      }
      return { kind, shard, ledger: from, data };
    });
    for (const some of chunksOf(rows, 64)) await transaction(archiveKeys.name).insert(some);
  }
}

export async function deleteKeys(transaction: Transaction, files: readonly ArchiveFile[]): Promise<void> {
  // Naming every shard lets the primary key serve.
  const shards = Array.from({ length: 256 }, (_, shard) => shard);
  for (const { kind, from } of files)
    await transaction(archiveKeys.name).where({ kind, ledger: from }).whereIn('shard', shards).delete();
}

export interface KeyMatches {
  /** The numbers of row groups, by the first ledger of their file. */
  readonly groups: ReadonlyMap<number, ReadonlySet<number>>;
  /** Files that begin before this ledger have not been looked at. */
  readonly knownFrom: number;
}

/** The newest groups that have any of the terms, among the files that begin within `starts`. */
export async function findKeys(
  store: Store,
  kind: ArchiveKind,
  terms: readonly string[],
  starts: LedgerRange,
): Promise<KeyMatches> {
  const byShard = groupBy(terms.map(hashOf), ({ shard }) => shard);
  const contains = store.dialect === 'postgres' ? 'position(? in data) > 0' : 'instr(data, ?) > 0';
  const limit = byShard.size * FILES_PER_LOOKUP + 1;
  const rows = await store
    .reader(archiveKeys.name)
    .where({ kind })
    .whereIn('shard', [...byShard.keys()])
    .whereBetween('ledger', [starts.from, starts.to])
    .where((any) => {
      for (const { shard, print } of [...byShard.values()].flat())
        any.orWhereRaw(`shard = ${shard} and ${contains}`, [print]);
    })
    .orderBy('ledger', 'desc')
    .limit(limit)
    .select<{ shard: number; ledger: number; data: Uint8Array }[]>('shard', 'ledger', 'data');

  const groups = new Map<number, Set<number>>();
  for (const { shard, ledger, data } of rows) {
    const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
    const prints = new Set(byShard.get(Number(shard))?.map(({ print }) => print.readInt32BE()));
    for (let at = 0; at < bytes.length; at += ENTRY_BYTES) {
      if (prints.has(bytes.readInt32BE(at)))
        groups.set(ledger, (groups.get(ledger) ?? new Set<number>()).add(bytes.readUInt8(at + PRINT_BYTES)));
    }
  }
  return { groups, knownFrom: rows.length === limit ? Number(rows.at(-1)?.ledger) + 1 : 0 };
}
