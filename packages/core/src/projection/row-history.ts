// A plugin reads another's table as of its own event, by undoing the writes that came after that event.

import type { Knex } from 'knex';
import { shortHash } from '../base/hash.js';
import { groupBy } from '../base/collections.js';
import { StarwakeError } from '../base/errors.js';
import { rowHistory } from '../db/core-tables.js';
import { bulkColumns, type Transaction } from '../db/store.js';
import type { TableReader } from '../plugin/handlers.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { type AnyRow, codecOf, type RowCodec } from '../tables/codec.js';
import type { Table } from '../tables/table.js';
import { ledgerOf, positionOf } from './position.js';
import type { Build } from './projection.js';
import { deepFreeze, idOf } from './committed-rows.js';
import { compareKeys, type Replaced, type TableBuffer } from './table-buffer.js';

interface Undo extends Pick<Replaced, 'position' | 'previous'> {
  /** Its hash. */
  readonly key: string;
}

/** The history of one of a build's tables. */
export function historyOf({ projection, state }: Build, table: Table): Knex.QueryBuilder {
  const where = { plugin: state.plugin, generation: state.generation, table_name: table.name };
  return projection.store.table(rowHistory).query(where);
}

/** Records what a buffer's writes are about to replace. */
export async function saveHistory(
  transaction: Transaction,
  owner: Build,
  buffer: TableBuffer,
  closedAt: (position: string) => Date | undefined,
): Promise<void> {
  const { plugin, generation } = owner.state;
  const codec = codecOf(buffer.table);
  const stored = (row: AnyRow): AnyRow =>
    Object.fromEntries(codec.fields.map(({ name }) => [name, codec.encodeValue(name, row[name])]));
  const now = new Date();
  const rows = (await buffer.replaced(transaction)).map(({ id, key, position, previous }) => {
    return codecOf(rowHistory).encode(
      {
        plugin,
        generation,
        table_name: buffer.table.name,
        key: shortHash(id),
        position,
        ledger: ledgerOf(position),
        closed_at: closedAt(position),
        key_values: key,
        previous: previous && stored(previous),
      },
      now,
    );
  });
  if (rows.length === 0) return;
  // A rebuild can come back to `beforeWrite` after a finding, and the first write knows the earlier row.
  const bulk = { table: rowHistory.name, columns: bulkColumns(rowHistory), rows };
  await owner.projection.store.driver.upsert(transaction, bulk, rowHistory.primaryKey, []);
}

export interface PastTableOptions {
  readonly owner: Build;
  /** The table as it is now, with the peer's writes. */
  readonly latest: TableBuffer;
  /** The owner's buffer, if it commits together with the reader. Then no later ledger has been handled. */
  readonly peer: TableBuffer | undefined;
  readonly range: LedgerRange;
  /** The last position whose writes the reader may see. */
  position(): string;
}

/** A required plugin's table, for one batch of the plugin that reads it. */
export class PastTable implements TableReader<Table> {
  private readonly codec: RowCodec;
  private readonly atBatchEnd = new Map<string, Promise<AnyRow | undefined>>();
  private inBatch?: Promise<Map<string, Undo[]>>;

  constructor(private readonly options: PastTableOptions) {
    this.codec = codecOf(options.latest.table);
  }

  async get(key: AnyRow): Promise<AnyRow | undefined> {
    return (await this.getMany([key]))[0];
  }

  async getMany(keys: readonly AnyRow[]): Promise<(AnyRow | undefined)[]> {
    const position = this.options.position();
    // The rows are read before their history, so a commit in between is undone too.
    const latest = await this.options.latest.getMany(keys);
    const inBatch = await (this.inBatch ??= this.loadBatch());
    return Promise.all(
      keys.map((key, at) => {
        const hash = shortHash(idOf(this.codec.encodeKey(key)));
        const writes = inBatch.get(hash);
        const next = writes?.find((write) => write.position > position);
        if (next) return next.previous;
        if (!this.atBatchEnd.has(hash))
          this.atBatchEnd.set(hash, this.undoLater(hash, latest[at], writes?.at(-1)?.position));
        return this.atBatchEnd.get(hash);
      }),
    );
  }

  async find(where: AnyRow): Promise<AnyRow[]> {
    const { latest, peer, range } = this.options;
    const tests = Object.entries(where)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => ({ name, value: this.codec.encodeValue(name, value) }));
    const matches = (row: AnyRow | undefined): row is AnyRow =>
      row !== undefined &&
      tests.every(({ name, value }) => this.codec.encodeValue(name, row[name]) === value);

    const candidates = await latest.find(where);
    for (const writes of (await (this.inBatch ??= this.loadBatch())).values())
      for (const { previous } of writes) if (matches(previous)) candidates.push(previous);
    if (!peer) {
      const later = this.history().where('ledger', '>=', range.to).whereNotNull('previous');
      for (const { name, value } of tests) {
        const field = `cast(previous ->> '${name}' as text)`;
        void (value === null
          ? later.whereRaw(`${field} is null`)
          : later.whereRaw(`${field} = ?`, [String(value)]));
      }
      for (const stored of (await later) as AnyRow[]) candidates.push(this.decode(stored).previous as AnyRow);
    }
    const keys = new Map(candidates.map((row) => [idOf(this.codec.encodeKey(row)), row]));
    return (await this.getMany([...keys.values()]))
      .filter(matches)
      .sort((a, b) => compareKeys(latest.table, a, b));
  }

  query(): never {
    const { name } = this.codec.table;
    const message = `SQL cannot read ${name} as of an event. Use get or find, or say read(table, { at: 'latest' }).`;
    throw new StarwakeError('bad_query', message);
  }

  private async loadBatch(): Promise<Map<string, Undo[]>> {
    const { peer, range } = this.options;
    const writes: Undo[] = peer
      ? (await peer.replaced()).map(({ id, ...write }) => ({ ...write, key: shortHash(id) }))
      : (
          (await this.history()
            .whereBetween('ledger', [range.from, range.to])
            .orderBy('position')) as AnyRow[]
        ).map((stored) => this.decode(stored));
    return groupBy(writes, ({ key }) => key);
  }

  private async undoLater(
    key: string,
    latest: AnyRow | undefined,
    lastSeen = '',
  ): Promise<AnyRow | undefined> {
    if (this.options.peer) return latest;
    const after = positionOf(this.options.range.to, 'finding');
    const query = this.history()
      .where({ key })
      .where('position', '>', lastSeen > after ? lastSeen : after)
      .orderBy('position');
    const stored = (await query.first()) as AnyRow | undefined;
    return stored ? this.decode(stored).previous : latest;
  }

  private history(): Knex.QueryBuilder {
    return historyOf(this.options.owner, this.codec.table);
  }

  private decode(stored: AnyRow): Undo {
    const { key, position, previous } = this.options.owner.projection.store.table(rowHistory).decode(stored);
    return { key, position, previous: previous ? deepFreeze(this.codec.decode(previous, true)) : undefined };
  }
}
