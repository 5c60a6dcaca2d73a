import type { Knex } from 'knex';
import type pg from 'pg';
import type PgBoss from 'pg-boss';
import { messageOf } from '../base/errors.js';
import { hideSecrets } from '../base/redact.js';
import { Connector } from '../db/postgres/connect.js';
import type { Host } from '../host/host.js';
import type { LedgerRange } from '../stellar/ranges.js';

const QUEUE = 'backfill';
/** What pg-boss takes for its schema, and the prefix of its tables in the deployment's own. */
const NAMESPACE = 'starwake_queue';
const RETRIES = 8;
const JOBS_PER_STATEMENT = 1000;

export interface RangeJob extends LedgerRange {
  /** A worker that has neither finished nor handed the range back by then is taken for dead. */
  readonly timeoutSeconds: number;
}

export interface ClaimedJob extends RangeJob {
  readonly isLastTry: boolean;
  complete(): Promise<void>;
  fail(message: string): Promise<void>;
}

/** Ranges of history for workers to fetch, on pg-boss. */
export class RangeQueue {
  private constructor(
    private readonly boss: PgBoss,
    private readonly pool: Knex,
  ) {}

  static async open({ config, log }: Host): Promise<RangeQueue> {
    const { default: Boss } = await import('pg-boss');
    const debug = (message: unknown): void => log.debug(hideSecrets(String(message)));
    const pool = new Connector(config.database, config.schema).pool({ max: 2, log: { warn: debug } });
    const boss = new Boss({
      db: { executeSql: (text, values) => execute(pool.client as Knex.Client, text, values) },
      schema: NAMESPACE,
      schedule: false,
      maintenanceIntervalSeconds: 2,
    });
    boss.on('error', (error) => log.warn(`The backfill queue failed: ${hideSecrets(messageOf(error))}`));
    const queue = new RangeQueue(boss, pool);
    try {
      await boss.start();
      // Under this policy a range waits in the queue once, however often it is sent.
      await boss.createQueue(QUEUE, { name: QUEUE, policy: 'short' });
    } catch (error) {
      await queue.close();
      throw error;
    }
    return queue;
  }

  async send(jobs: readonly RangeJob[]): Promise<void> {
    const inserts = jobs.map(({ from, to, timeoutSeconds }) => ({
      name: QUEUE,
      data: { from, to, timeoutSeconds },
      singletonKey: `${from}-${to}`,
      // Oldest first, since plugins follow the log in chain order.
      priority: -from,
      expireInSeconds: timeoutSeconds,
      retryLimit: RETRIES,
      retryDelay: 1,
      retryBackoff: true,
    }));
    while (inserts.length > 0) await this.boss.insert(inserts.splice(0, JOBS_PER_STATEMENT));
  }

  async claim(): Promise<ClaimedJob | undefined> {
    const [job] = await this.boss.fetch<RangeJob>(QUEUE, { includeMetadata: true });
    return (
      job && {
        ...job.data,
        isLastTry: job.retryCount >= RETRIES,
        complete: () => this.boss.complete(QUEUE, job.id),
        fail: (message) => this.boss.fail(QUEUE, job.id, { message }),
      }
    );
  }

  /** True when no range is waiting or being worked on. */
  async isEmpty(): Promise<boolean> {
    return (await this.boss.getQueueSize(QUEUE, { before: 'completed' })) === 0;
  }

  async close(): Promise<void> {
    await this.boss.stop({ graceful: false }).finally(() => this.pool.destroy());
  }
}

/**
 * pg-boss wants a schema to itself, which a role that owns only the deployment's may not create. So its tables
 * go there under a prefix, and its locks take the schema into their keys. Jobs travel as parameters, not in this SQL.
 */
function inOwnSchema(sql: string): string {
  return sql
    .replace(`CREATE SCHEMA IF NOT EXISTS ${NAMESPACE}`, '')
    .replaceAll(`${NAMESPACE}.`, `${NAMESPACE}_`)
    .replaceAll('current_database()', 'current_schema()');
}

async function execute(pool: Knex.Client, text: string, values: unknown[]): Promise<pg.QueryResult> {
  const client = (await pool.acquireConnection()) as pg.Client;
  try {
    return await client.query(inOwnSchema(text), values);
  } catch (error) {
    // pg-boss sends whole transactions as one text, and one that fails stays open.
    await client.end();
    throw error;
  } finally {
    await pool.releaseConnection(client);
  }
}
