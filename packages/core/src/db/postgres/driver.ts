import type { Knex } from 'knex';
import type pg from 'pg';
import { StarwakeError } from '../../base/errors.js';
import { hideUrlSecrets } from '../../base/redact.js';
import type { BulkRows, Driver, Lease, Replacement, SuccessionLeases } from '../driver.js';
import { outsideRequest, type RequestPool } from '../request-reads.js';
import { quote } from '../sql/expressions.js';
import { copyRows, deleteRows, upsertRows } from './bulk.js';
import { checkServer } from './check-server.js';
import { Connector, type Session } from './connect.js';
import { copyIndexes, replacePostgresTable } from './replace-table.js';
import { COMMIT_CHANNEL, isLocked, listenForCommits, lockKey, tryAdvisoryLease } from './sessions.js';

/** One request gets one core of the server. */
const REQUEST_SETTINGS = { max_parallel_workers_per_gather: '0' };

/** An operator who set that meant it, so it is not overridden as other settings are. */
const READ_ONLY = '25006';

export class PostgresDriver implements Driver {
  readonly dialect = 'postgres';
  readonly label: string;
  readonly reader: Knex;
  readonly writer: Knex;
  readonly succession: SuccessionLeases = {
    tryLease: () => tryAdvisoryLease(this.connector, 'succession'),
    held: () =>
      this.writer.first(
        this.writer.raw(`${isLocked('ingest')} as ingest, ${isLocked('succession')} as succession`),
      ),
  };
  private readonly requests: RequestPool;
  private readonly connector: Connector;
  private leads = false;

  constructor(url: string, log: Knex.Logger, schema?: string) {
    this.label = hideUrlSecrets(url) + (schema === undefined ? '' : ` (schema ${schema})`);
    this.connector = new Connector(url, schema);
    const shared = this.connector.pool({ max: 4, log, settings: REQUEST_SETTINGS, prepares: true });
    this.requests = {
      client: shared.client as Knex.Client,
      kill: ({ backendPid }: Session) =>
        outsideRequest(
          async () => void (await this.reader.raw('select pg_terminate_backend(?)', [backendPid])),
        ),
      close: () => shared.destroy(),
    };
    this.reader = this.connector.pool({ max: 4, log, requests: this.requests });
    this.writer = this.connector.pool({ max: 6, log });
  }

  checkServer(): Promise<void> {
    return checkServer(this.connector, this.label);
  }

  async createSchema(): Promise<void> {
    const { schema } = this.connector;
    const isUsable = async (): Promise<boolean> =>
      (await this.writer.first(this.writer.raw('current_schema() as name'))).name !== null;
    // Asked first, since even "if not exists" needs the right to create schemas.
    if (schema === undefined || (await isUsable())) return;
    try {
      await this.writer.raw(`create schema ${quote(schema)}`);
    } catch (cause) {
      // Another process may have created it meanwhile.
      if (await isUsable()) return;
      const message = `The database ${this.label} has no such schema that this user may use, and it cannot be created. Have an administrator run "create schema ${schema} authorization <user>", or grant usage and create on it.`;
      throw new StarwakeError('unsuitable_database', message, { cause });
    }
  }

  transaction<Result>(work: (transaction: Knex.Transaction) => Promise<Result>): Promise<Result> {
    return this.writer
      .transaction(async (transaction) => {
        // The mark by which a successor tells this transaction from a backfill worker's.
        if (this.leads) await transaction.raw(`select pg_advisory_xact_lock_shared(${lockKey('leader')})`);
        const result = await work(transaction);
        // This also fails if `work` swallowed an error, after which a commit would silently roll back.
        await transaction.raw(`select pg_notify(${COMMIT_CHANNEL}, '')`);
        return result;
      })
      .catch((cause: unknown) => {
        if ((cause as pg.DatabaseError | undefined)?.code !== READ_ONLY) throw cause;
        const message = `The database ${this.label} is read-only: it is a standby, or default_transaction_read_only is on. A process that writes needs the primary, with that setting off.`;
        // A failover passes.
        throw new StarwakeError('unsuitable_database', message, { cause, retryable: true });
      });
  }

  async wereReplaced(snapshot: Knex.Transaction, tables: readonly string[]): Promise<boolean> {
    // A name is looked up as it is now, whereas pg_class is read as of the snapshot.
    const { rowCount } = await snapshot.raw<pg.QueryResult>(
      `select from unnest(cast(? as text[])) as name, to_regclass(quote_ident(name)) as id
       where id is not null and not exists (select from pg_class where oid = id and relname = name)`,
      [[...tables]],
    );
    return rowCount !== 0;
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
    const lease = await tryAdvisoryLease(this.connector, 'ingest');
    if (!lease) return null;
    try {
      await this.evictWriter();
    } catch (error) {
      await lease.release();
      throw error;
    }
    this.leads = true;
    return {
      lost: lease.lost,
      release: () => {
        this.leads = false;
        return lease.release();
      },
    };
  }

  watchCommits(listener: () => void): () => void {
    return listenForCommits(this.connector, listener);
  }

  async close(): Promise<void> {
    // First, since ending a request's query takes one of the reader's connections.
    await this.requests.close();
    await Promise.all([this.reader.destroy(), this.writer.destroy()]);
  }

  /** A leader that froze inside a commit still holds the cursor's row, and would block its successor. */
  private async evictWriter(): Promise<void> {
    await this.writer.raw(`
      select pg_terminate_backend(pid) from pg_locks join pg_stat_activity using (pid)
      where relation = 'indexer_cursor'::regclass and mode in ('RowShareLock', 'RowExclusiveLock') and granted
        and datname = current_database() and usename = current_user and xact_start < now() - interval '3 seconds'
        and pid in (
          select pid from pg_locks
          where locktype = 'advisory' and (classid::int, objid::int) = (${lockKey('leader')}))`);
  }
}

async function clientOf(transaction: Knex.Transaction): Promise<pg.Client> {
  if (transaction.isCompleted())
    throw new StarwakeError('transaction_ended', 'The transaction has ended.', { retryable: true });
  return (await (transaction.client as Knex.Client).acquireConnection()) as pg.Client;
}
