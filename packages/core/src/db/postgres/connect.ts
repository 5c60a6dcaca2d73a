import { createRequire } from 'node:module';
import knex, { type Knex } from 'knex';
import pg from 'pg';
import { memoised } from '../../base/collections.js';
import type { Query } from '../read-rows.js';
import { type RequestPool, withRequestPool } from '../request-reads.js';
import { PREPARING_SETTINGS, PreparedStatements } from './statements.js';
import { tlsAdvice, type TlsPlan, tlsPlanOf } from './tls.js';

const CONNECT_TIMEOUT_MS = 10_000;
/** As when pg_hba.conf has no line for this kind of connection. */
const NOT_AUTHORISED = '28000';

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

type Settings = Readonly<Record<string, string>>;

/** Whatever a server, database or role could set that changes a result, or ends healthy work. */
const SETTINGS: Settings = {
  client_encoding: 'UTF8',
  DateStyle: 'ISO, MDY',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  timezone_abbreviations: 'Default',
  bytea_output: 'hex',
  extra_float_digits: '1',
  standard_conforming_strings: 'on',
  backslash_quote: 'safe_encoding',
  array_nulls: 'on',
  transform_null_equals: 'off',
  quote_all_identifiers: 'off',
  gin_fuzzy_search_limit: '0',
  row_security: 'on',
  session_replication_role: 'origin',
  exit_on_error: 'off',
  default_transaction_isolation: 'read committed',
  default_transaction_deferrable: 'off',
  lock_timeout: '0',
  transaction_timeout: '0',
  idle_session_timeout: '0',
  // Only a frozen process is silent for so long, and it may hold the lock that every writer needs.
  idle_in_transaction_session_timeout: '10min',
};

/** Knex's types leave out the method that runs a query. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- It only describes the class below.
declare class PostgresClient extends knex.Client {
  _query(connection: object, query: Query): Promise<object>;
}

const KnexClient = createRequire(import.meta.url)(
  'knex/lib/dialects/postgres/index.js',
) as typeof PostgresClient;

const statementsOf = new WeakMap<object, PreparedStatements>();

/** A connection, with the id of its process in the server. */
export type Session = pg.Client & { readonly backendPid: number };

export interface SessionOptions {
  readonly settings?: Settings;
  /** How long to wait for any answer. */
  readonly timeoutMs?: number;
}

interface PoolOptions extends SessionOptions {
  readonly max: number;
  readonly log?: Knex.Logger;
  /** Whether its connections keep repeated statements. */
  readonly prepares?: boolean;
  /** Where the reads of requests go instead. */
  readonly requests?: RequestPool;
}

/** Makes every connection to one database, so that all of them are encrypted and set up alike. */
export class Connector {
  private readonly tls: TlsPlan;

  /** Without a schema, the first one in the connection's own `search_path` is the deployment's. */
  constructor(
    url: string,
    readonly schema?: string,
  ) {
    this.tls = tlsPlanOf(url);
  }

  async session({ settings, timeoutMs }: SessionOptions = {}): Promise<Session> {
    const client = await this.connect(timeoutMs);
    const values = Object.entries({ ...SETTINGS, ...settings }).map(
      ([name, value]) => `('${name}', '${value}')`,
    );
    // The path holds one schema, or a table that this deployment lacks would be looked for in another's.
    const schema = this.schema === undefined ? 'current_schema()' : pg.escapeLiteral(this.schema);
    try {
      // Not in the startup packet, which poolers refuse. A setting that this version lacks compares as null.
      const results = (await client.query(`
        set statement_timeout = 0;
        select set_config(name, value, false) from (values ${values.join()}) as wanted (name, value)
        where current_setting(name, true) <> value;
        select set_config('search_path', quote_ident(${schema}), false);
        select pg_backend_pid() as "backendPid"`)) as unknown as pg.QueryResult[];
      return Object.assign(client, results.at(-1)?.rows[0] as { backendPid: number });
    } catch (error) {
      await client.end();
      throw error;
    }
  }

  pool({ max, log, requests, prepares, ...options }: PoolOptions): Knex {
    const settings = { ...options.settings, ...(prepares && PREPARING_SETTINGS) };
    const open = (): Promise<Session> => this.session({ ...options, settings });
    class Client extends KnexClient {
      async _acquireOnlyConnection(): Promise<Session> {
        const session = await open();
        const discard = (reason?: Error): void =>
          void Object.assign(session, { __knex__disposed: reason ?? 'The connection has ended.' });
        if (prepares) statementsOf.set(session, new PreparedStatements(session));
        return session.on('error', discard).on('end', discard);
      }

      override _query(connection: object, query: Query): Promise<object> {
        const statements = query.isRepeated && !('transacting' in this) && statementsOf.get(connection);
        if (!statements) return super._query(connection, query);
        return statements.run(query).then((response) => Object.assign(query, { response }));
      }
    }
    return knex({
      client: requests ? withRequestPool(Client, requests) : Client,
      connection: {},
      pool: { min: 0, max },
      compileSqlOnError: false,
      log,
    } as Knex.Config);
  }

  /** A connection with the server's own settings. */
  async connect(timeoutMs?: number, attempts = this.tls.attempts): Promise<pg.Client> {
    const [ssl = false, ...later] = attempts;
    const client = new pg.Client({
      connectionString: this.tls.url,
      ssl,
      fallback_application_name: 'starwake',
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      query_timeout: timeoutMs,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      types,
    });
    // Postgres has no TLS on a Unix socket, whatever the mode.
    if (ssl && client.host.startsWith('/')) return this.connect(timeoutMs, [false]);
    // Until its owner listens, a lost connection shows as a failed query.
    client.on('error', () => undefined);
    try {
      await client.connect();
      return client;
    } catch (error) {
      client.end().catch(() => undefined);
      const isAboutTls =
        tlsAdvice(error) !== undefined || (error as pg.DatabaseError).code === NOT_AUTHORISED;
      if (later.length === 0 || !isAboutTls) throw error;
      return this.connect(timeoutMs, later);
    }
  }
}
