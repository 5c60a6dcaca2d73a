import pg from 'pg';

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
