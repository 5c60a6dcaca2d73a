import type { Dialect } from '@starwake/testing/vitest';

/** Holds a folder for each version. Its data is simulated. */
export const keptFolder = new URL('databases/', import.meta.url);

/** A version's `kept.json`. */
export interface Kept {
  /** What it was configured with, beside webhooks. */
  plugins: [name: string, options: object][];
  /** Set for a database whose log has been pruned. */
  retentionLedgers?: number;
  /** An admin key that opens nothing but this database. */
  keys: Record<Dialect, string>;
}

/** The name ties a subscription to its queue, whatever the URL. */
export function webhooksEntry(url: string): Kept['plugins'][number] {
  const subscription = { name: 'mints', url, event_name: 'mint', secret: 'a secret for the upgrade test' };
  return ['webhooks', { allowPrivateTargets: true, subscriptions: [subscription] }];
}
