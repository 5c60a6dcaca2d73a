import type pg from 'pg';
import { StarwakeError } from '../../base/errors.js';
import type { Connector } from './connect.js';

const OLDEST_VERSION = 14;

interface Facts {
  readonly pid: number;
  readonly version: number;
  readonly encoding: string;
  readonly schema: string | null;
}

/** Refuses what no setting of a session can mend. It leaves nothing behind on a pooler's connections. */
export async function checkServer(connector: Connector, label: string): Promise<void> {
  const client = await connector.connect();
  try {
    const fault = await faultOf(client, connector);
    if (fault) throw new StarwakeError('unsuitable_database', `The database ${label} ${fault}.`);
  } finally {
    await client.end();
  }
}

async function faultOf(client: pg.Client, connector: Connector): Promise<string | undefined> {
  const { pid, version, encoding, schema } = await factsOf(client);
  if (version < OLDEST_VERSION)
    return `is on Postgres ${version}. Upgrade the server to ${OLDEST_VERSION} or later`;
  if (encoding !== 'UTF8')
    return `has the encoding ${encoding}, which cannot hold all text. Use one made with "create database … encoding 'UTF8' template template0"`;
  if (schema === null && connector.schema === undefined)
    return 'has no schema in its search_path that this user may use. Create one, or correct search_path';
  // A pooler greets its client with a process id of its own making.
  const isDirect = pid === (client as pg.Client & { processID: number }).processID;
  if (!isDirect && (await sharesSessions(client, pid, connector)))
    return 'is behind a pooler in transaction mode, where advisory locks, LISTEN and settings are lost. Connect directly, or set pool_mode to session';
  return undefined;
}

/** Whether another client's transaction is given this client's session, or moves it to another. */
async function sharesSessions(client: pg.Client, pid: number, connector: Connector): Promise<boolean> {
  const other = await connector.connect();
  try {
    await other.query('begin');
    const isShared = (await factsOf(other)).pid === pid || (await factsOf(client)).pid !== pid;
    await other.query('rollback');
    return isShared;
  } finally {
    await other.end();
  }
}

async function factsOf(client: pg.Client): Promise<Facts> {
  const results = (await client.query(`
    set local statement_timeout = 0;
    select pg_backend_pid() as pid, current_setting('server_version_num')::int / 10000 as version,
      current_setting('server_encoding') as encoding, current_schema() as schema`)) as unknown as pg.QueryResult[];
  return results.at(-1)?.rows[0] as Facts;
}
