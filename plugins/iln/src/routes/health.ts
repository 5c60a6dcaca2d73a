import type { Api } from './api.js';

export function addHealthRoute({ get, database }: Api): void {
  get(
    '/health',
    { summary: 'Health, in the form of the ILN indexer', access: 'open', allowUnknownQuery: true },
    async () => {
      const status = await database.status().catch(() => null);
      const isParked = status?.plugins.some(({ name, state }) => name === 'iln' && state === 'parked');
      return {
        status: !status || isParked || status.log?.lastError ? 'degraded' : 'ok',
        db: status ? 'ok' : 'error',
        lastSync: status?.log?.updatedAt ?? null,
        uptime: Math.round(process.uptime() * 1000),
      };
    },
  );
}
