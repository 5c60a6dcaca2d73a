import { withSignal } from '../base/waiting.js';
import type { Host, RunOptions } from '../host/host.js';
import { workOnBackfills } from '../ingest/worker.js';
import { lead } from '../leader/lease.js';
import { Scheduler } from '../leader/scheduler.js';
import { Succession } from '../leader/succession.js';
import { runTasks } from '../leader/tasks.js';
import type { Role } from '../plugin/hooks.js';
import type { Source } from '../stellar/source.js';

/** Does the work of these roles until the signal aborts. `source` is null in a process that does not ingest. */
export function run(
  host: Host,
  roles: readonly Role[],
  source: Source | null,
  anySource: () => Promise<Source>,
  options: RunOptions,
): Promise<void> {
  return withSignal([options.signal], async (signal, abort) => {
    const backfills = roles.includes('worker') && host.store.dialect === 'postgres';
    const tasks = Promise.all([
      runTasks(host, roles, signal),
      backfills && workOnBackfills(host, anySource, { signal }),
    ]);
    if (source) await follow(host, source, { ...options, signal }).finally(() => (abort(), tasks));
    await tasks;
  });
}

async function follow(host: Host, source: Source, options: RunOptions): Promise<void> {
  const leases = host.store.driver.succession;
  const succession = leases && new Succession(host, leases, source);
  await lead(
    host,
    { ...options, source, succession, isFinite: false, patienceMs: Infinity },
    async (term) => {
      const scheduler = await Scheduler.open(term);
      await scheduler.runWhile((signal) => term.ingester(source).follow(signal));
    },
  );
}
