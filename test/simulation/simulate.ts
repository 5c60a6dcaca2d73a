import { setTimeout as sleep } from 'node:timers/promises';
import { events, type PluginStatus } from '@starwake/core';
import { isHttpError, messageOf } from '@starwake/core/internal';
import type { Harness } from '@starwake/testing';
import { Random } from '../../packages/testing/dist/demo/scene.js';
import { actions } from './actions.js';
import { HostileChain } from './hostile-chain.js';
import { type Outcome, tableDifferences, tablesOf, undisturbedRun, webhookDifferences } from './outcome.js';
import { LAST_LEDGER, type Plan } from './plan.js';
import { configured } from './plugins.js';
import { ADDED_COLUMN } from './upgraded.js';
import { type Tally, World } from './world/world.js';

export interface SimulationOptions {
  /** A module that the indexer imports first. */
  preload?: string;
  /** How long the differences may stay as they are before the run fails. The slowest poll takes 15 seconds. */
  settleSeconds?: number;
}

export interface Report {
  readonly fired: Tally;
  /** What went wrong, and how to run it again. Undefined if nothing did. */
  readonly failure?: string;
}

/** Asked for throughout, so that the cache and the rate limiter are using Redis when it is lost. */
const CACHED_PATH = '/checkmate/matches';

async function askApi(world: World): Promise<number> {
  const response = await fetch(world.service.url + CACHED_PATH, { signal: AbortSignal.timeout(60_000) });
  await response.arrayBuffer();
  return response.status;
}

async function disturb(world: World): Promise<void> {
  const { seed, steps } = world.plan;
  await world.start();
  await world.until('the history is indexed', () => world.isLevel());
  for (const [position, { action, tip }] of steps.entries()) {
    const random = new Random(`step ${seed} ${position}`);
    const grow = () => void (world.rpc.tip = tip);
    await actions[action]({ world, random, grow, fire: () => world.count(action) });
    // Otherwise the next fault overlaps with this one.
    if (random.chance(0.75)) await world.until(`the log is level after "${action}"`, () => world.isLevel());
    await askApi(world).catch(() => undefined);
  }
  await world.until('the log reaches the end', () => world.isLevel());
  await world.until('the API answers', async () => (await askApi(world).catch(() => 0)) === 200);
}

/** Whether the database shows the upgrade, if there was one. */
async function isUpgraded(
  { upgrade, entries, database, backup }: World,
  plugins: readonly PluginStatus[],
): Promise<boolean> {
  if (!upgrade) return true;
  const { definition } = configured(entries, upgrade).find(
    ({ definition }) => definition.name === upgrade.plugin,
  )!;
  if (upgrade.change === 'raised version') {
    const { version, generation, versionFrom } = plugins.find(({ name }) => name === upgrade.plugin)!;
    // A plugin that the backup lacks is new to the restored database, and may begin at the new version.
    const isNew = backup !== undefined && !backup.plugins.includes(upgrade.plugin);
    return version === definition.version && (isNew || generation > 1 || versionFrom !== null);
  }
  const { name } = Object.values(definition.tables!).find(({ durable }) => !durable)!;
  return database.first(`select count(${ADDED_COLUMN}) from ${name}`).then(Boolean, () => false);
}

/** The archive must have come to rest with all that is old enough, and the store must have no other file. */
async function archiveProblems({ plan, store }: World, harness: Harness): Promise<string[]> {
  if (!store) return [];
  const { archive } = await harness.status();
  // A running indexer lets as many ledgers gather as it keeps.
  const due = LAST_LEDGER - 2 * plan.archiveAfterLedgers!;
  const left = await harness.database
    .table(events)
    .count({ where: { ledger: { lte: archive?.through ?? 0 } } });
  const files = [...store.objects.keys()].filter((key) => key.endsWith('.parquet'));
  const isSettled =
    (archive?.through ?? 0) >= due && !archive!.error && left === 0 && files.length === archive!.files;
  return isSettled
    ? []
    : [`The archive has not settled: ${JSON.stringify({ ...archive, left, stored: files })}`];
}

async function problemsOf(world: World, harness: Harness, expected: Outcome): Promise<string[]> {
  const { plugins, gaps, entryGaps } = await harness.status();
  const unsettled = plugins.filter(
    ({ name, state, cursor, stale, partial, error, generation }) =>
      state !== 'unconfigured' &&
      (state !== 'live' ||
        cursor < LAST_LEDGER ||
        stale ||
        partial ||
        error ||
        (generation < 2 && world.rebuilds.includes(name))),
  );
  const problems = [
    ...[...gaps, ...entryGaps].map((gap) => `The log has a gap: ${JSON.stringify(gap)}`),
    ...unsettled.map((plugin) => `A plugin has not settled: ${JSON.stringify(plugin)}`),
    ...(await archiveProblems(world, harness)),
  ];
  if (problems.length > 0) return problems;
  if (!(await isUpgraded(world, plugins)))
    return [`The upgrade has not been applied: ${JSON.stringify(plugins)}`];
  return [
    ...tableDifferences(expected.tables, await tablesOf(harness)),
    ...webhookDifferences(expected, [...world.receiver.handled.values()]),
  ];
}

/** Leaves the running process to mend what it can, and gives what is still wrong once nothing changes. */
async function settle(world: World, harness: Harness, expected: Outcome, seconds: number): Promise<string[]> {
  let problems: string[] = [];
  for (let changedAt = Date.now(), looks = 1; Date.now() - changedAt < seconds * 1000; looks++) {
    await sleep(Math.min(3000, 1000 * looks));
    const latest = await problemsOf(world, harness, expected).catch((error: unknown) => {
      if (!isHttpError(error)) throw error;
      return [`The archive cannot be read: ${error.message}`];
    });
    if (world.service.hasExited) return ['The process ended by itself.'];
    if (latest.length === 0) return [];
    if (latest.join() !== problems.join()) changedAt = Date.now();
    problems = latest;
  }
  return problems;
}

/** Runs one plan, and compares what it leaves with an undisturbed run. */
export async function simulate(
  plan: Plan,
  { preload, settleSeconds = 40 }: SimulationOptions = {},
): Promise<Report> {
  const world = new World(plan, preload);
  let problems: string[];
  try {
    const chain = new HostileChain(plan.seed);
    const expected = await undisturbedRun(plan, chain);
    await world.open(chain);
    await disturb(world);
    const patience = settleSeconds + world.startSeconds;
    problems = await world.beside((harness) => settle(world, harness, expected, patience));
    if (problems.length === 0) world.count('rebuild', world.rebuilds.length);
  } catch (error) {
    problems = [messageOf(error)];
  } finally {
    await world.close();
  }
  if (problems.length === 0) return { fired: world.fired };
  const lastLines = world.lives.flatMap(({ output }) => output.trim().split('\n')).slice(-15);
  const failure = [
    `Seed ${plan.seed} failed on ${plan.dialect}. Run it again: npm run simulate -- --seeds ${plan.seed} --database ${plan.dialect}${world.store ? ' --archive' : ''}`,
    ...problems,
    `The plan: ${JSON.stringify({ ...plan, steps: plan.steps.map(({ action, tip }) => `${action} ${tip}`) })}`,
    "The indexer's last lines:",
    ...lastLines.map((line) => line.slice(0, 600)),
  ];
  return { fired: world.fired, failure: failure.join('\n  ') };
}
