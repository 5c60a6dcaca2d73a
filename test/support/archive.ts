import { readdirSync } from 'node:fs';
import type { Database, StoredEvent } from '@starwake/core';

/** The events of both tiers, in chain order. */
export async function allEvents(database: Database): Promise<StoredEvent[]> {
  const all: StoredEvent[] = [];
  for (let lte = 2 ** 31; lte > 0;) {
    const { found, stoppedAt = 0 } = await database.findEvents({ ledger: { lte }, limit: 1e6 });
    for (const event of found) all.push(event);
    lte = stoppedAt - 1;
  }
  return all.reverse();
}

export function parquetFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.parquet'))
    .sort();
}
