import { statSync } from 'node:fs';
import { join } from 'node:path';
import { archive } from './archive.js';
import { FILLED_TABLES, indexesOf, query, type Scratch } from './databases.js';
import type { Ingestion, Site } from './indexer.js';
import { INPUT_CASES } from './input-cases.js';
import { recordedFolder } from './looped-events.js';
import type { Processes } from './processes.js';
import { latencies, requestsPerSecond, streamDelays } from './requests.js';
import { percentile } from './timing.js';
import { versusPonder } from './versus-ponder.js';

export const STREAMED_LEDGERS = 10;
const ROW_BY_ROW_EVENTS = 20_000;
const EVENTS_PER_LAKE_LEDGER = 250;
const PAGE_ROWS = 50;
const LOAD_SECONDS = 10;
/** The native asset's contract, which has the longest lists. */
const XLM = 'CAS3J7GYLGXMF6TDJBBYYSE3HQ6BBSMLNUQ34T6TZMYMW2EVH34XOWMA';

export interface Bench {
  readonly events: number;
  readonly scratch: Scratch;
  readonly processes: Processes;
  /** The address of an RPC whose chain has at least this many events, in whole ledgers. */
  rpcOf(events: number): Promise<string>;
  /** Keeps the figures that `work` gives. If it fails, the run goes on. */
  measure(name: string, work: () => Promise<Record<string, number>>): Promise<void>;
}

async function ingest(
  bench: Bench,
  database: string,
  events: number,
  options?: Partial<Site>,
): Promise<Site & Ingestion> {
  const site = { rpc: await bench.rpcOf(events), database, ...options };
  const ingestion = await bench.processes.run('ingest', site);
  if (ingestion.events < events) throw new Error(`Only ${ingestion.events} of ${events} events were stored.`);
  return { ...site, ...ingestion };
}

async function postgres(bench: Bench): Promise<void> {
  const { processes, scratch, measure } = bench;
  const { rpc, database, events, seconds, cpuSeconds } = await ingest(
    bench,
    await scratch.postgres(),
    bench.events,
  );
  const empty = async (): Promise<string> => {
    const database = await scratch.postgres();
    await processes.run('createTables', { rpc, database });
    return database;
  };
  await measure('Postgres', async () => {
    const sizes = FILLED_TABLES.map((table) => `pg_total_relation_size('${table}')`);
    const [size] = await query<{ bytes: string }>(database, `select ${sizes.join(' + ')} as bytes`);
    return {
      events,
      postgresEventsPerSecond: events / seconds,
      postgresCpuMicrosecondsPerEvent: (cpuSeconds * 1e6) / events,
      postgresBytesPerEvent: Number(size!.bytes) / events,
    };
  });
  await measure('row by row', async () => {
    const rate = await processes.run('ingestRowByRow', {
      rpc: await bench.rpcOf(Math.min(bench.events, ROW_BY_ROW_EVENTS)),
      database: await empty(),
      indexes: await indexesOf(database),
    });
    return { ingestVsRowByRow: events / seconds / rate, rowByRowEventsPerSecond: rate };
  });
  await measure('Postgres ceiling', async () => {
    const load = await processes.run('loadPostgres', {
      from: database,
      to: await empty(),
      file: scratch.file('rows'),
    });
    return { postgresVsCeiling: load / seconds, postgresCeilingEventsPerSecond: events / load };
  });
  await measure('rebuild', async () => {
    const rebuild = await processes.run('rebuild', { rpc, database });
    return {
      rebuildVsIngest: seconds / rebuild.seconds,
      rebuildEventsPerSecond: events / rebuild.seconds,
      rebuildCpuMicrosecondsPerEvent: (rebuild.cpuSeconds * 1e6) / events,
    };
  });
}

async function sqlite(bench: Bench): Promise<void> {
  const { processes, scratch, measure } = bench;
  const { rpc, database, events, seconds, cpuSeconds } = await ingest(
    bench,
    scratch.file('run.db'),
    bench.events,
  );
  await measure('SQLite', async () => ({
    events,
    sqliteEventsPerSecond: events / seconds,
    sqliteCpuMicrosecondsPerEvent: (cpuSeconds * 1e6) / events,
    sqliteBytesPerEvent: statSync(database).size / events,
  }));
  await measure('SQLite ceiling', async () => {
    const to = scratch.file('ceiling.db');
    await processes.run('createTables', { rpc, database: to });
    const load = await processes.run('loadSqlite', { from: database, to });
    return { sqliteVsCeiling: load / seconds, sqliteCeilingEventsPerSecond: events / load };
  });
}

/** With the indexes in place, as while the chain is followed. */
async function following(bench: Bench): Promise<void> {
  const { scratch, measure } = bench;
  const runs = {
    postgresIndexedEventsPerSecond: async () => [await scratch.postgres(), 'sep41'] as const,
    sqliteIndexedEventsPerSecond: async () => [scratch.file('indexed.db'), 'sep41'] as const,
    ninePluginsIndexedEventsPerSecond: async () => [await scratch.postgres(), 'ofEvents'] as const,
  };
  for (const [key, setUp] of Object.entries(runs)) {
    await measure(key, async () => {
      const [database, plugins] = await setUp();
      const { events, seconds } = await ingest(bench, database, bench.events * 0.4, {
        plugins,
        isIndexed: true,
      });
      return { [key]: events / seconds };
    });
  }
  await measure('all plugins', async () =>
    bench.processes.run('ingestWithAll', { database: await scratch.postgres() }),
  );
}

/** What each kind of input and of selector costs, from the lake. */
async function inputs({ events, processes, scratch, measure }: Bench): Promise<void> {
  const lake = scratch.file('lake');
  const ledgers = Math.ceil(events / EVENTS_PER_LAKE_LEDGER / 4);
  await processes.run('writeLoopedLake', {
    recordedLake: join(recordedFolder, 'mainnet-lake'),
    folder: lake,
    ledgers,
  });
  for (const name of Object.keys(INPUT_CASES)) {
    await measure(name, async () => {
      const database = scratch.file(`${name}.db`);
      const { cpuSeconds } = await processes.run('syncInputs', { name, lake, database });
      return {
        [`${name}CpuMsPerLedger`]: (cpuSeconds * 1000) / ledgers,
        [`${name}KBPerLedger`]: statSync(database).size / 1000 / ledgers,
      };
    });
  }
}

function lake({ events, processes, measure }: Bench): Promise<void> {
  return measure('lake', async () => {
    const { lakeVsSdk, lakeVsSdkByCpu, lakeLedgersPerSecond, sdkLedgersPerSecond } = await processes.run(
      'measureLake',
      {
        recordedLake: join(recordedFolder, 'mainnet-lake'),
        ledgers: Math.ceil(events / EVENTS_PER_LAKE_LEDGER),
      },
    );
    return { lakeVsSdk, lakeVsSdkByCpu, lakeLedgersPerSecond, sdkLedgersPerSecond };
  });
}

/** Memory, the API and streams share one database of twice the events. */
async function large(bench: Bench): Promise<void> {
  const { processes, scratch, measure } = bench;
  const { rpc, database, events, peakMegabytes } = await ingest(
    bench,
    await scratch.postgres(),
    bench.events * 2,
  );
  await measure('memory', async () => {
    const tenth = await ingest(bench, await scratch.postgres(), bench.events / 5);
    return {
      memoryAtTenTimes: peakMegabytes / tenth.peakMegabytes,
      peakMemoryMB: peakMegabytes,
      peakMemoryAtATenthMB: tenth.peakMegabytes,
      largeEvents: events,
    };
  });

  const api = await processes.start('serve', { rpc, database });
  const page = `${api}/contracts/${XLM}/transfers?limit=${PAGE_ROWS}`;
  await measure('API', async () => {
    const [copy] = await processes.start('serveBare', { like: [page] });
    const { own, bare } = await requestsPerSecond(
      () => page,
      () => copy!,
      LOAD_SECONDS,
    );
    return { apiVsBareExpress: own / bare, apiRequestsPerSecond: own, bareRequestsPerSecond: bare };
  });
  await measure('last page', async () => {
    const [first, last] = (await latencies([page, await lastPageOf(page)])) as [number, number];
    return { lastPageVsFirst: last / first, firstPageMs: first, lastPageMs: last };
  });
  await measure('stream', async () => {
    const delays = await streamDelays(api, rpc, STREAMED_LEDGERS);
    return {
      streamDelayMs: percentile(delays, 0.5),
      streamDelayLeastMs: Math.min(...delays),
      streamDelayMostMs: Math.max(...delays),
    };
  });
}

/** Follows the cursors to the last page that has a next one, and so is full. */
async function lastPageOf(page: string): Promise<string> {
  const cursorAfter = async (url: string): Promise<string | null> =>
    ((await (await fetch(url)).json()) as { next_cursor: string | null }).next_cursor;
  let after = '';
  for (const list of [page.replace(/\d+$/, '1000'), page]) {
    let full = after;
    for (
      let cursor;
      (cursor = await cursorAfter(list + after));
      after = `&after=${encodeURIComponent(cursor)}`
    )
      full = after;
    after = full;
  }
  return page + after;
}

function ponder(bench: Bench): Promise<void> {
  const transfers = Math.ceil(bench.events * 0.4);
  return versusPonder(bench, { transfers, holders: Math.ceil(transfers / 10) });
}

/** The table of balances is many times the row cache. */
function million(bench: Bench): Promise<void> {
  return versusPonder(bench, { transfers: bench.events * 2, holders: bench.events * 2 }, 'AtAMillion');
}

export const cases = { postgres, sqlite, following, lake, inputs, large, ponder, million, archive };
