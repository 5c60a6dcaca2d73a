import { StarwakeError, storableMessage } from '../base/errors.js';
import { pause } from '../base/waiting.js';
import { INPUT_KINDS, queuedRanges } from '../db/core-tables.js';
import type { Host, RunOptions } from '../host/host.js';
import { readNeeds } from '../log/needs.js';
import { describeRange } from '../stellar/ranges.js';
import type { Source } from '../stellar/source.js';
import { fetchHistory } from './gap-filler.js';
import { checkSource } from './network-guard.js';
import { type ClaimedJob, RangeQueue } from './queue.js';

const IDLE_MS = 1000;
const TROUBLE_MS = 10_000;

/** Fetches queued ranges until the signal aborts. It never throws, and touches no queue until a backfill has made one. */
export async function workOnBackfills(
  host: Host,
  source: () => Promise<Source>,
  options: RunOptions,
): Promise<void> {
  const { signal } = options;
  let queue: RangeQueue | undefined;
  while (!signal.aborted) {
    try {
      const hasWork = (await host.store.table(queuedRanges).list({ limit: 1 })).data.length > 0;
      // A worker without a source must not take a range from those that have one.
      const opened = hasWork && (await source());
      const job = opened && (await (queue ??= await RangeQueue.open(host)).claim());
      if (job && queue) await work(host, opened, queue, job, options);
      else if (hasWork && (await queue?.isEmpty())) await releaseOrphans(host, queue as RangeQueue);
      else await pause(IDLE_MS, signal);
    } catch (error) {
      host.log.warn(`This worker cannot backfill: ${storableMessage(error)}`);
      await pause(TROUBLE_MS, signal);
    }
  }
  await queue?.close().catch(() => undefined);
}

/** Leaves to the ingester the ranges whose jobs have run out of tries. */
function releaseOrphans({ store }: Host, queue: RangeQueue): Promise<void> {
  // Asked again under the lock that `backfill` holds while it queues.
  return store.writeLog(async (transaction) => {
    if (await queue.isEmpty()) await store.delete(transaction, queuedRanges, {});
  });
}

async function work(
  host: Host,
  source: Source,
  queue: RangeQueue,
  job: ClaimedJob,
  options: RunOptions,
): Promise<void> {
  const { store, log } = host;
  const unqueue = (): Promise<void> =>
    store.transaction((transaction) =>
      store.delete(transaction, queuedRanges, { from_ledger: job.from, to_ledger: job.to }),
    );
  let isDone = false;
  try {
    isDone = await fetchSome(host, source, job, options);
  } catch (error) {
    if (!options.signal.aborted) {
      const message = storableMessage(error);
      log.warn(
        `Could not fetch ${describeRange(job)}: ${message} ${job.isLastTry ? 'It is left to the ingester.' : 'It will be tried again.'}`,
      );
      if (job.isLastTry) await unqueue();
      return job.fail(message);
    }
  }
  // pg-boss has no heartbeat, so a long range goes back into the queue well before it would time out.
  await (isDone ? unqueue() : queue.send([job]));
  await job.complete();
  if (isDone) log.info(`Fetched ${describeRange(job)}.`);
}

/** Works for up to half of the job's time, and says whether the log now holds the whole range. */
async function fetchSome(host: Host, source: Source, job: ClaimedJob, options: RunOptions): Promise<boolean> {
  const { store } = host;
  const deadline = Date.now() + job.timeoutSeconds * 500;
  // Taking the lock waits for the commit of the command that sent the job.
  const log = await store.writeLog(async (_, stored) => stored);
  checkSource(log, await source.extent(options.signal));
  const needs = await readNeeds(store);

  // A fetch brings every kind of input, so the gaps of one kind are looked up after those of the last are filled.
  for (const kind of INPUT_KINDS) {
    const others = (await host.reader.coverage(log)).gaps(needs, job);
    for (const gap of others.filter((other) => other.kind === kind)) {
      let reached = gap.from - 1;
      await fetchHistory(host, source, gap, {
        ...options,
        others,
        commit: (write) => store.writeLog(write),
        goesOn({ to, found }, isInVain) {
          reached = isInVain && !(kind === 'code' && found.runs) ? gap.to : to;
          return reached < gap.to && Date.now() < deadline;
        },
      });
      if (reached === gap.to) continue;
      if (reached >= gap.from) return false;
      throw new StarwakeError(
        'ledgers_unavailable',
        `the source ${source.name} does not hold ledger ${gap.from}.`,
      );
    }
  }
  return true;
}
