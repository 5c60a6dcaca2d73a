import type { Bench } from './cases.js';
import { query } from './databases.js';
import { runPonder } from './ponder.js';
import { blocksOf, expectedOf, type Workload } from './transfers.js';

/** Both indexers, each in a first run and a second from what it has stored. Their tables are checked each time. */
export async function versusPonder(
  { processes, scratch, measure }: Bench,
  workload: Workload,
  suffix = '',
): Promise<void> {
  const [blocks, expected] = [blocksOf(workload), expectedOf(workload)];
  async function rateOf(seconds: number, database: string, schema: string): Promise<number> {
    const sql = `select concat_ws(',', count(*), (select count(*) from ${schema}.transfers), sum(balance * balance)) as found from ${schema}.accounts`;
    const [row] = await query<{ found: string }>(database, sql);
    if (row?.found !== expected) throw new Error(`${schema} has ${row?.found}, and not ${expected}.`);
    return workload.transfers / seconds;
  }

  const pages = await processes.start('servePages', { ledgers: blocks, workload });
  const site = { rpc: `${pages}/${blocks}`, database: await scratch.postgres(), plugins: 'plain' } as const;
  const ingestion = await processes.run('ingest', site);
  const firstRun = await rateOf(ingestion.seconds, site.database, 'public');
  const reindex = await rateOf((await processes.run('rebuild', site)).seconds, site.database, 'public');
  await processes.stop();
  await scratch.remove();

  const run = {
    rpc: await processes.start('serveEvm', workload),
    blocks,
    database: await scratch.postgres(),
  };
  const ponder = async (schema: string): Promise<number> =>
    rateOf(await runPonder({ ...run, schema }), run.database, schema);
  await measure('Ponder', async () => {
    const [theirFirst, theirSecond] = [await ponder('first'), await ponder('second')];
    const figures = {
      firstRunVsPonder: firstRun / theirFirst,
      reindexVsPonder: reindex / theirSecond,
      plainFirstRunEventsPerSecond: firstRun,
      plainReindexEventsPerSecond: reindex,
      plainPeakMemoryMB: ingestion.peakMegabytes,
      ponderFirstRunEventsPerSecond: theirFirst,
      ponderReindexEventsPerSecond: theirSecond,
    };
    return Object.fromEntries(Object.entries(figures).map(([key, value]) => [key + suffix, value]));
  });
}
