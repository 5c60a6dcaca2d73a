import { type Database, HttpError, type Routes, type Status } from '@starwake/core';

export interface Progress extends Pick<Status, 'lastError' | 'gaps' | 'plugins'> {
  readonly network: string | null;
  readonly log:
    | (Pick<
        NonNullable<Status['log']>,
        'floor' | 'cursor' | 'tip' | 'lag' | 'updatedAt' | 'eventsIngested'
      > & {
        /** Since the source was last read, by the server's clock. */
        readonly ageSeconds: number;
      })
    | null;
}

/** It tells no more than `/health`, which a plugin that is mounted at `/` may have taken. */
export function addStatusRoute(routes: Routes, database: Database): void {
  const options = { summary: 'How current the data is', access: 'open', hidden: true } as const;
  routes.get('/explorer/status', options, async (): Promise<Progress> => {
    const { network, log, lastError, gaps, plugins } = await database.status().catch(() => {
      throw new HttpError(503, 'database_unavailable', 'the database cannot be read, and /health says why');
    });
    const common = { network: network?.name ?? null, lastError, gaps, plugins };
    if (!log) return { ...common, log };
    const { floor, cursor, tip, lag, updatedAt, eventsIngested } = log;
    const ageSeconds = (Date.now() - updatedAt.getTime()) / 1000;
    return { ...common, log: { floor, cursor, tip, lag, updatedAt, eventsIngested, ageSeconds } };
  });
}
