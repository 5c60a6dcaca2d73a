import { StarwakeError } from '../../base/errors.js';
import type { Lease } from '../driver.js';
import type { Connector, Session } from './connect.js';

/** Advisory locks are per database, and this pair of keys adds the schema. */
export const lockKey = (purpose: string): string =>
  `hashtext('starwake ${purpose}'), hashtext(current_schema())`;

/** SQL for whether any session holds this lock. */
export const isLocked = (purpose: string): string =>
  `exists (select from pg_locks join pg_database on oid = database and datname = current_database()
    where locktype = 'advisory' and granted and (classid::int, objid::int) = (${lockKey(purpose)}))`;

const HEARTBEAT_MS = 1000;
/** The server ends a silent holder's session after this long, which is how a frozen leader is deposed. */
const SILENCE_MS = 6000;

export async function tryAdvisoryLease(
  connector: Connector,
  purpose: 'ingest' | 'succession',
): Promise<Lease | null> {
  const client = await connector.session({
    timeoutMs: SILENCE_MS,
    settings: { idle_session_timeout: String(SILENCE_MS) },
  });
  const loss = new AbortController();
  const lose = (cause: unknown): void => {
    const message = 'The connection that held the right to ingest was lost.';
    loss.abort(new StarwakeError('lease_lost', message, { cause, retryable: true }));
  };
  client.on('error', lose);

  let granted = false;
  try {
    const { rows } = await client.query<{ granted: boolean }>(
      `select pg_try_advisory_lock(${lockKey(purpose)}) as granted`,
    );
    granted = rows[0]?.granted === true;
  } finally {
    if (!granted) await client.end();
  }
  if (!granted) return null;

  // A client takes one query at a time, so each beat is due only once the last has been answered.
  let beat: Promise<unknown> = Promise.resolve();
  const heartbeat = setTimeout(() => {
    beat = client.query('select 1').then(() => heartbeat.refresh(), lose);
  }, HEARTBEAT_MS);
  return {
    lost: loss.signal,
    async release() {
      clearTimeout(heartbeat);
      await beat;
      // Closing alone would free the lock a moment after a successor has asked for it.
      await client.query('select pg_advisory_unlock_all()').catch(lose);
      await client.end();
    },
  };
}

/** SQL for the name of this schema's channel, since channels too are per database. */
export const COMMIT_CHANNEL = `'starwake_commit_' || md5(current_schema())`;

/** Covers the time that it takes to reconnect. */
const CHECK_INTERVAL_MS = 1000;

/** Calls back on each commit's notification, and once a second regardless. */
export function listenForCommits(connector: Connector, listener: () => void): () => void {
  let session: Promise<Session> | undefined;

  function discard(opened: Promise<Session> | undefined): void {
    if (session === opened) session = undefined;
    opened?.then((client) => client.end()).catch(() => undefined);
  }

  function open(): void {
    const opened = (session = connector.session());
    opened
      .then((client) =>
        client
          .on('error', () => discard(opened))
          .on('notification', listener)
          .query(`do $$ begin execute 'listen ' || ${COMMIT_CHANNEL}; end $$`),
      )
      .then(listener, () => discard(opened));
  }

  open();
  const timer = setInterval(() => {
    if (!session) open();
    listener();
  }, CHECK_INTERVAL_MS).unref();
  return () => {
    clearInterval(timer);
    discard(session);
  };
}
