import { rejects } from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../harness/harness.js';
import { type ScratchDatabase, scratchPostgres, scratchSqlite } from '../harness/scratch-database.js';
import { chainWith } from './look-alikes.js';
import { Probe, type Runner, show } from './runner.js';

/** Throws the first difference between two runs' tables, with the likely cause. */
function assertSameTables(expected: Snapshot, actual: Snapshot, advice: string): void {
  for (const [table, rows] of Object.entries(expected)) {
    const others = actual[table] ?? [];
    if (rows.length !== others.length)
      throw new Error(
        `${table} has ${others.length} rows, where the first run gave ${rows.length}. ${advice}`,
      );
    for (const [at, row] of rows.entries()) {
      const other = others[at] ?? {};
      const column = Object.keys(row).find((name) => !isDeepStrictEqual(row[name], other[name]));
      if (column === undefined) continue;
      const values = `${show(other[column])}, where the first run gave ${show(row[column])}`;
      throw new Error(`${table}.${column} is ${values}. ${advice}\nThe row: ${show(row)}`);
    }
  }
}

/** Enough to change every field of a date, the weekday included. */
const SHIFT_MS = ((400 * 24 + 7) * 3600 + 1234) * 1000;

/** Runs work while `Date`, in the whole process, tells a later time. */
async function withShiftedClock<Result>(work: () => Promise<Result>): Promise<Result> {
  const real = Date;
  const now = (): number => real.now() + SHIFT_MS;
  globalThis.Date = new Proxy(real, {
    construct: (target, args: unknown[], subclass) =>
      Reflect.construct(target, args.length > 0 ? args : [now()], subclass) as Date,
    get: (target, name): unknown => (name === 'now' ? now : Reflect.get(target, name)),
  });
  try {
    return await work();
  } finally {
    globalThis.Date = real;
  }
}

/** The first run, which took all ledgers in one batch. */
export interface Baseline {
  readonly runner: Runner;
  readonly probe: Probe;
  readonly tables: Snapshot;
  readonly postgres: string | undefined;
}

/** Throws what is wrong, or says what was shown, or why nothing could be. */
export type Trial = (baseline: Baseline) => Promise<string | { skipped: string }>;

const KEEP_STATE_IN_DB = 'Keep state in `db`, not in a variable that outlives a handler.';
const MAX_CRASHES = 3;
/** Empty ledgers cost a commit each, so a long chain is cut into about this many batches. */
const MAX_BATCHES = 200;

async function withDatabase<Result>(
  creating: Promise<ScratchDatabase>,
  work: (location: string) => Promise<Result>,
): Promise<Result> {
  const database = await creating;
  return work(database.location).finally(() => database.drop());
}

const replay: Trial = ({ runner, tables }) =>
  runner.run({ polls: true }, async (harness) => {
    const advice = `${KEEP_STATE_IN_DB} Read no clock or random number.`;
    assertSameTables(tables, await runner.tables(), advice);
    await harness.sync();
    const before = await harness.snapshot();
    await harness.rebuild(runner.plugin.definition.name);
    assertSameTables(before, await harness.snapshot(), advice);
    return 'A second run and a rebuild from the log give the same tables.';
  });

const clock: Trial = async ({ runner, tables }) => {
  const later = await withShiftedClock(() => runner.tables());
  assertSameTables(tables, later, 'Take the time from `event.closedAt`, not from the clock.');
  return 'A run 400 days later gives the same tables.';
};

const batches: Trial = async ({ runner, tables }) => {
  const { oldestLedger, latestLedger } = runner.chain;
  const smallest = Math.ceil((latestLedger - oldestLedger + 1) / MAX_BATCHES);
  const advice = 'The rows depend on where batches end. Read with `get` or `find`, not with `query`.';
  for (const ledgersPerBatch of [smallest, smallest * 7])
    assertSameTables(tables, await runner.tables({ ledgersPerBatch }), advice);
  return `Batches of ${smallest} and of ${smallest * 7} ledgers give the same tables as one batch.`;
};

const crash: Trial = ({ runner, tables, probe: { ledgers } }) => {
  const busy = [...ledgers].sort((a, b) => a - b);
  const spread = Array.from({ length: MAX_CRASHES }, (_, at) =>
    Math.ceil(((at + 1) * busy.length) / MAX_CRASHES),
  );
  const cuts = [...new Set(spread)].map((count) => busy[count - 1] as number);
  const probe = new Probe();
  return withDatabase(scratchSqlite(), (database) =>
    runner.run({ database, probe }, async (harness) => {
      for (const ledger of cuts) {
        if (ledger > runner.chain.oldestLedger) await harness.sync({ to: ledger - 1 });
        probe.isCrashing = true;
        await rejects(harness.sync({ to: ledger }), /the crash that the check stages/);
        probe.isCrashing = false;
        await harness.restart();
      }
      await harness.sync();
      assertSameTables(tables, await harness.snapshot(), KEEP_STATE_IN_DB);
      return `A lost commit and a restart, at ledger ${cuts.join(', ')}, give the same tables.`;
    }),
  );
};

const onPostgres: Trial = async ({ runner, tables, postgres }) => {
  if (!postgres) return { skipped: 'No Postgres server was given.' };
  const there = await withDatabase(scratchPostgres(postgres), (database) => runner.tables({ database }));
  assertSameTables(tables, there, 'Look for SQL that the two databases read differently.');
  return 'Postgres gives the same tables as SQLite.';
};

const lookAlikes: Trial = async ({ runner, probe, postgres }) => {
  const forged = probe.lookAlikes;
  if (forged.length === 0) return { skipped: 'It handled no input that anyone could forge.' };
  const chain = chainWith(runner.chain, forged);
  await runner.run({ chain }, (harness) => harness.sync());
  if (postgres)
    await withDatabase(scratchPostgres(postgres), (database) =>
      runner.run({ chain, database }, (harness) => harness.sync()),
    );
  return `It survives ${forged.length} malformed copies of its inputs.`;
};

export const trials = { replay, clock, batches, crash, postgres: onPostgres, 'look-alikes': lookAlikes };
