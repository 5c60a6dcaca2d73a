import pg from 'pg';
import { StarwakeError } from '../../base/errors.js';
import type { Lease } from '../driver.js';

/** Advisory locks are per database, and this pair of keys adds the schema. */
export const lockKey = (purpose: string): string =>
  `hashtext('starwake ${purpose}'), hashtext(current_schema())`;

const HEARTBEAT_MS = 1000;
/** The server ends a silent holder's session after this long, which is how a frozen leader is deposed. */
const SILENCE_MS = 6000;

export async function tryAdvisoryLease(connection: pg.ClientConfig): Promise<Lease | null> {
  const client = new pg.Client({ ...connection, query_timeout: SILENCE_MS });
  const loss = new AbortController();
  const lose = (cause: unknown): void => {
    const message = 'The connection that held the right to ingest was lost.';
    loss.abort(new StarwakeError('lease_lost', message, { cause, retryable: true }));
  };
  client.on('error', lose);

  let granted = false;
  try {
    await client.connect();
    await client.query(`set idle_session_timeout = ${SILENCE_MS}`);
    const { rows } = await client.query<{ granted: boolean }>(
      `select pg_try_advisory_lock(${lockKey('ingest')}) as granted`,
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

export const COMMIT_CHANNEL = 'starwake_commit';

/** Also covers a pooler that drops notifications, and the time that it takes to reconnect. */
const CHECK_INTERVAL_MS = 1000;

/** Calls back on each commit's notification, and once a second regardless. */
export function listenForCommits(connection: pg.ClientConfig, listener: () => void): () => void {
  let client: pg.Client | undefined;

  function open(): void {
    const opened = (client = new pg.Client(connection));
    const discard = (): void => {
      if (client === opened) client = undefined;
      opened.end().catch(() => undefined);
    };
    opened.on('error', discard).on('notification', listener);
    opened
      .connect()
      .then(() => opened.query(`listen ${COMMIT_CHANNEL}`))
      .then(listener, discard);
  }

  open();
  const timer = setInterval(() => {
    if (!client) open();
    listener();
  }, CHECK_INTERVAL_MS).unref();
  return () => {
    clearInterval(timer);
    client?.end().catch(() => undefined);
  };
}
