import knex, { type Knex } from 'knex';
import pg from 'pg';
import { memoised } from '../../base/collections.js';
import { StarwakeError } from '../../base/errors.js';
import { hideUrlSecrets } from '../../base/redact.js';
import type { BulkRows, Driver, Lease, Replacement } from '../driver.js';
import { quote } from '../sql/expressions.js';
import { copyRows, deleteRows, upsertRows } from './bulk.js';
import { copyIndexes, replacePostgresTable } from './replace-table.js';
import { COMMIT_CHANNEL, listenForCommits, lockKey, tryAdvisoryLease } from './sessions.js';

const CONNECT_TIMEOUT_MS = 10_000;

/** Our `bigint` columns hold safe integers only. Set per connection, since `pg` may be shared. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

// Neighbouring rows share their times, and parsing one costs more than the rest of a row.
const { TIMESTAMPTZ } = pg.types.builtins;
const parseTime = memoised(8, pg.types.getTypeParser(TIMESTAMPTZ) as (text: string) => unknown);
types.setTypeParser(TIMESTAMPTZ, (text) => {
  const time = parseTime(text);
  return time instanceof Date ? new Date(time.getTime()) : time;
});

export class PostgresDriver implements Driver {
  readonly dialect = 'postgres';
  readonly label: string;
  readonly reader: Knex;
  readonly writer: Knex;
  private readonly connection: pg.ClientConfig;

  constructor(url: string, log: Knex.Logger) {
    this.label = hideUrlSecrets(url);
    this.connection = {
      connectionString: url,
      fallback_application_name: 'starwake',
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      types,
    };
    const pool = (max: number): Knex =>
      knex({
        client: 'pg',
        // A function, since knex would copy an object and lose the prototype of `types`.
        connection: () => ({ ...this.connection }) as Knex.PgConnectionConfig,
        pool: { min: 0, max },
        compileSqlOnError: false,
        log,
      } as Knex.Config);
    this.reader = pool(10);
    this.writer = pool(6);
  }

  transaction<Result>(work: (transaction: Knex.Transaction) => Promise<Result>): Promise<Result> {
    return this.writer.transaction(async (transaction) => {
      const result = await work(transaction);
      // This also fails if `work` swallowed an error, after which a commit would silently roll back.
      await transaction.raw(`notify ${COMMIT_CHANNEL}`);
      return result;
    });
  }

  async lockSchema(transaction: Knex.Transaction): Promise<void> {
    await transaction.raw(`select pg_advisory_xact_lock(${lockKey('schema')})`);
  }

  async insert(transaction: Knex.Transaction, rows: BulkRows): Promise<void> {
    await copyRows(await clientOf(transaction), rows);
  }

  async upsert(
    transaction: Knex.Transaction,
    rows: BulkRows,
    key: readonly string[],
    replaced: readonly string[],
  ): Promise<void> {
    await upsertRows(await clientOf(transaction), rows, key, replaced);
  }

  async delete(transaction: Knex.Transaction, keys: BulkRows): Promise<void> {
    await deleteRows(await clientOf(transaction), keys);
  }

  primaryKeyOf(knex: Knex, table: string): Promise<string[]> {
    return knex
      .from(knex.raw('pg_index, unnest(indkey) with ordinality as part (attnum, position)'))
      .joinRaw('join pg_attribute using (attnum)')
      .whereRaw('indisprimary and attrelid = indrelid and indrelid = cast(? as regclass)', [quote(table)])
      .orderBy('position')
      .pluck('attname');
  }

  async replaceTable(transaction: Knex.Transaction, replacement: Replacement): Promise<void> {
    await replacePostgresTable(await clientOf(transaction), replacement);
  }

  prepareReplacement(replacement: Replacement): Promise<void> {
    return copyIndexes(this.writer, replacement);
  }

  async runLong(sql: string): Promise<void> {
    await this.writer.raw(sql);
  }

  async tryLease(): Promise<Lease | null> {
    const lease = await tryAdvisoryLease(this.connection);
    try {
      if (lease) await this.evictWriter();
    } catch (error) {
      await lease?.release();
      throw error;
    }
    return lease;
  }

  watchCommits(listener: () => void): () => void {
    return listenForCommits(this.connection, listener);
  }

  async close(): Promise<void> {
    await Promise.all([this.reader.destroy(), this.writer.destroy()]);
  }

  /** A leader that froze inside a commit still holds the cursor's row, and would block its successor. */
  private async evictWriter(): Promise<void> {
    await this.writer.raw(`
      select pg_terminate_backend(pid) from pg_locks join pg_stat_activity using (pid)
      where relation = 'indexer_cursor'::regclass and mode in ('RowShareLock', 'RowExclusiveLock') and granted
        and datname = current_database() and usename = current_user and xact_start < now() - interval '3 seconds'`);
  }
}

async function clientOf(transaction: Knex.Transaction): Promise<pg.Client> {
  if (transaction.isCompleted())
    throw new StarwakeError('transaction_ended', 'The transaction has ended.', { retryable: true });
  return (await (transaction.client as Knex.Client).acquireConnection()) as pg.Client;
}
