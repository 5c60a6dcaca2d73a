// Whether the data on the page still moves, and if not, why.

import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Progress } from '../../status.js';
import { formatClock, formatCount } from '../format.js';
import { ApiError, fetchJson, keyRefusal, ownUrl } from './api.js';
import { pause, untilVisible } from './timers.js';
import type { Serialized } from './types.js';

export type Report = Serialized<Progress>;

const POLL_SECONDS = 2;
/** A frozen process accepts connections and never answers. */
const ANSWER_SECONDS = 8;
/** A ledger closes every five or six seconds. */
const QUIET_SOURCE_SECONDS = 30;
const QUIET_CHAIN_SECONDS = 60;

/** The last that the server gave. */
export const report: Signal<Report | undefined> = signal<Report>();
/** Rises when the tables may have changed: a restart can bring other plugins, and a rebuild other columns. */
export const edition: Signal<number> = signal(0);
/** The panels that show an earlier answer because their refresh fails, with the reason. */
export const failedRefreshes: Signal<ReadonlyMap<object, string>> = signal(new Map());

const outage = signal<string>();
const stall = signal<string>();

/** Why none of the data is current. */
export const frozen: ReadonlySignal<string | undefined> = computed(() => {
  const refusal = keyRefusal.value && `the server answered "${keyRefusal.value}"`;
  const [failure] = failedRefreshes.value.values();
  return outage.value ?? refusal ?? stall.value ?? (failure && `it could not be refreshed: ${failure}`);
});

export const parked: ReadonlySignal<Report['plugins']> = computed(
  () => report.value?.plugins.filter(({ state }) => state === 'parked') ?? [],
);

function timeOf(time: number | string): string {
  return `${formatClock(new Date(time).toISOString())} UTC`;
}

function buildsOf({ plugins }: Report): string {
  return plugins.map(({ name, generation }) => `${name} ${generation}`).join();
}

function stallOf({ log, lastError }: Report, movedAt: number): string | undefined {
  if (lastError) return `ingestion has stalled: ${lastError}`;
  if (!log) return undefined;
  if (log.ageSeconds > QUIET_SOURCE_SECONDS)
    return `the source was last read at ${timeOf(log.updatedAt)}, so it is down or no indexer is running`;
  const isQuiet = Date.now() - movedAt > QUIET_CHAIN_SECONDS * 1000;
  return isQuiet
    ? `the source has had no ledger after ${formatCount(log.cursor)} for over a minute`
    : undefined;
}

/** The route needs no key and counts against no limit, so it can be asked often. */
export async function pollStatus(): Promise<void> {
  let [answeredAt, movedAt] = [Date.now(), Date.now()];
  for (;;) {
    const patience = new AbortController();
    void pause(ANSWER_SECONDS).then(() => patience.abort());
    try {
      const answer = await fetchJson<Report>(ownUrl('status'), patience.signal);
      answeredAt = Date.now();
      if (answer.log?.cursor !== report.value?.log?.cursor) movedAt = answeredAt;
      if (outage.value || (report.value && buildsOf(report.value) !== buildsOf(answer))) edition.value++;
      [report.value, outage.value, stall.value] = [answer, undefined, stallOf(answer, movedAt)];
    } catch (error) {
      const hasAnswered = error instanceof ApiError && error.status > 0;
      outage.value = hasAnswered ? error.message : `Starwake has not answered since ${timeOf(answeredAt)}`;
    }
    await pause(POLL_SECONDS);
    await untilVisible();
  }
}
