import { isStarwakeError, StarwakeError } from '../base/errors.js';
import { plugins } from '../db/core-tables.js';
import type { Host, RunOptions } from '../host/host.js';
import { lead } from '../leader/lease.js';
import { Scheduler } from '../leader/scheduler.js';
import { needsOf } from '../log/needs.js';
import { derivedTablesOf } from '../plugin/definition.js';
import { fingerprintOf } from '../projection/fingerprint.js';
import { Following } from '../projection/following.js';
import { rebuildRefusal, whyRebuildLosesRows } from '../projection/projections.js';
import { undoneBy } from './sync.js';

export async function requestRebuild(host: Host, plugin: string, partial = false): Promise<void> {
  const { store } = host;
  const { name } = host.plugin(plugin);
  await store.transaction((transaction) =>
    store.update(transaction, plugins, { name }, { rebuild_request: partial ? 'partial' : 'whole' }),
  );
}

export async function rebuild(
  host: Host,
  name: string,
  options: RunOptions & { partial: boolean },
): Promise<'rebuilt' | 'handed-over'> {
  const { store } = host;
  if (!options.partial) await refuseLoss(host, name);
  const request = (): Promise<void> => requestRebuild(host, name, options.partial);
  const generationOf = async (): Promise<number> =>
    (await host.database.status()).plugins.find((plugin) => plugin.name === name)?.generation ?? 1;

  const before = await generationOf();
  try {
    await lead(host, { ...options, source: null, isFinite: true, patienceMs: 0 }, async (term) => {
      await request();
      await (await Scheduler.open(term)).settleTables();
    });
  } catch (error) {
    const isRunning = isStarwakeError(error) && error.code === 'ingester_running';
    if (!isRunning) throw error;
    const { followed } = await store.logState();
    if (!followed?.plugins.includes(name)) {
      throw new StarwakeError(
        'unknown_plugin',
        `The process that is ingesting does not run the plugin ${name}. Add it to that config, or stop that process.`,
      );
    }
    const status = (await host.database.status()).plugins.find((plugin) => plugin.name === name);
    const failsInCode =
      status?.state === 'parked' && status.rebuildCursor === null && status.error?.ledger !== null;
    if (failsInCode || followed.fingerprints?.[name] !== fingerprintOf(host.plugin(name))) {
      const fault = failsInCode ? 'the code that has failed' : 'another version, or other options';
      const message = `The process that is ingesting would rebuild ${name} with ${fault}. Restart it with the new code instead. If the rows must change too, raise the plugin's version.`;
      throw new StarwakeError('other_code_running', message, { plugin: name });
    }
    await request();
    return 'handed-over';
  }

  if ((await generationOf()) > before) return 'rebuilt';
  const status = await host.database.status();
  const reasons = options.signal.aborted
    ? ['It was stopped, and goes on with the next start or sync.']
    : status.plugins.flatMap((plugin) => undoneBy(plugin, status.log?.cursor ?? 0) ?? []);
  throw new StarwakeError(
    'rebuild_unfinished',
    `The rebuild of ${name} did not finish, and its tables are as they were. ${reasons.join(' ')}`,
    { plugin: name },
  );
}

async function refuseLoss(host: Host, name: string): Promise<void> {
  const plugin = host.plugin(name);
  if (derivedTablesOf(plugin.definition).length === 0) return;
  const log = await host.store.logState();
  const { allInterests } = (await Following.resume(host, log.followed)).routingOf(plugin);
  const needs = needsOf(allInterests, () => []);
  const loss = whyRebuildLosesRows(log, needs, (await host.reader.coverage(log)).gaps(needs));
  if (loss) throw new StarwakeError('log_has_holes', rebuildRefusal(name, loss), { plugin: name });
}
