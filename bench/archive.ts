import { join } from 'node:path';
import sep41 from '@starwake/plugin-sep41';
import { createHarness, type Harness, type HarnessOptions } from '@starwake/testing';
import type { Bench } from './cases.js';
import { query } from './databases.js';
import type { Site } from './indexer.js';
import { recordedFolder } from './looped-events.js';
import { type Timing, timed } from './timing.js';

type ArchivedSite = Site & { location: string };

async function using<Result>(
  options: HarnessOptions,
  work: (harness: Harness) => Promise<Result>,
): Promise<Result> {
  const harness = await createHarness({ network: 'mainnet', ...options });
  return work(harness).finally(() => harness.close());
}

/** The recorded ledgers as they are, since looped ones repeat themselves and would compress too well. */
export function archiveRecorded(location: string): Promise<Record<string, number>> {
  const source = { lake: join(recordedFolder, 'mainnet-lake') };
  return using({ source, archive: { location, afterLedgers: 0 } }, async (harness) => {
    await harness.sync();
    const { bytes, events } = (await harness.status()).archive!;
    const [index] = await harness.database.knex.raw<{ bytes: number }[]>(
      'select sum(length(data)) as bytes from archive_keys',
    );
    return { archiveBytesPerEvent: bytes / events, archiveIndexBytesPerEvent: index!.bytes / events };
  });
}

/** Moves all of a database's events, and gives how many. */
export function moveToArchive({
  rpc,
  database,
  location,
}: ArchivedSite): Promise<Timing & { events: number }> {
  const options = { source: { rpc }, database, plugins: [sep41], archive: { location, afterLedgers: 0 } };
  return using(options, async (harness) => ({
    ...(await timed(() => harness.sync())),
    events: (await harness.status()).archive!.events,
  }));
}

export function rebuildWithPeak({ database }: Site): Promise<Timing & { peakMegabytes: number }> {
  return using({ database, plugins: [sep41] }, async (harness) => ({
    ...(await timed(() => harness.rebuild('sep41'))),
    peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  }));
}

/** The size of an event, and one log rebuilt first from Postgres and then from a folder. */
export async function archive({ events, scratch, processes, rpcOf, measure }: Bench): Promise<void> {
  await measure('archive size', () => processes.run('archiveRecorded', scratch.file('recorded')));
  const site = {
    rpc: await rpcOf(events),
    database: await scratch.postgres(),
    location: scratch.file('looped'),
  };
  const stored = (await processes.run('ingest', site)).events;
  async function rebuild(): Promise<Timing & { peakMegabytes: number }> {
    // Or autovacuum would clear up after the ingestion, or the move, in the rebuild's time.
    await query(site.database, 'vacuum');
    return processes.run('rebuildWithPeak', site);
  }
  const fromDatabase = await rebuild();
  const moved = await processes.run('moveToArchive', site);
  if (moved.events !== stored) throw new Error(`Only ${moved.events} of ${stored} events were archived.`);
  const fromArchive = await rebuild();
  await measure('archive rebuild', async () => ({
    archivedEventsPerSecond: stored / moved.seconds,
    archiveRebuildEventsPerSecond: stored / fromArchive.seconds,
    archiveRebuildVsDatabase: fromDatabase.seconds / fromArchive.seconds,
    archiveRebuildCpuMicrosecondsPerEvent: (fromArchive.cpuSeconds * 1e6) / stored,
    databaseRebuildCpuMicrosecondsPerEvent: (fromDatabase.cpuSeconds * 1e6) / stored,
    archiveRebuildPeakMB: fromArchive.peakMegabytes,
    databaseRebuildPeakMB: fromDatabase.peakMegabytes,
  }));
}
