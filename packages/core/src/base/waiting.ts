import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { StarwakeError } from './errors.js';

/** Waits this long, or until the signal aborts. It never throws. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => undefined);
}

/** How long to wait after this many failures in a row. */
export function backOff(failures: number, longestMs = 30_000): number {
  return Math.min(longestMs, 100 * 3 ** failures);
}

/** Runs `work` with a signal that aborts with any of these, or when `work` ends. */
export async function withSignal<Result>(
  parents: readonly AbortSignal[],
  work: (signal: AbortSignal, abort: (reason?: unknown) => void) => Promise<Result>,
): Promise<Result> {
  // `AbortSignal.any` would leave a trace on a long-lived parent at every call.
  const own = new AbortController();
  setMaxListeners(0, own.signal);
  const follow = (): void => own.abort(parents.find(({ aborted }) => aborted)?.reason);
  if (parents.some(({ aborted }) => aborted)) follow();
  for (const parent of parents) parent.addEventListener('abort', follow);
  try {
    return await work(own.signal, (reason) => own.abort(reason));
  } finally {
    for (const parent of parents) parent.removeEventListener('abort', follow);
    own.abort();
  }
}

const CHECKS = 5;

export interface Watch {
  /** Says that the work has moved on, which starts the time afresh. */
  pulse(): void;
  /** Aborts when the work is given up. */
  readonly signal: AbortSignal;
}

/**
 * Gives up on work that makes no progress for this long, or when `stop` aborts. It counts timer ticks, not
 * time, so a pause of the whole process is never blamed on the work.
 */
export async function withWatchdog<Result>(
  seconds: number,
  stop: AbortSignal | undefined,
  work: (watch: Watch) => Result | Promise<Result>,
): Promise<Result> {
  stop?.throwIfAborted();
  const abandon = new AbortController();
  const abandoned = new Promise<never>((_, reject) => {
    abandon.signal.addEventListener('abort', () => reject(abandon.signal.reason));
  });
  let idleChecks = 0;
  const timer = setInterval(
    () => {
      if (++idleChecks < CHECKS) return;
      const message = `no answer after ${seconds} s. Look for a promise that never settles, or raise pluginTimeoutSeconds.`;
      abandon.abort(new StarwakeError('plugin_timeout', message));
    },
    (seconds * 1000) / CHECKS,
  );
  const onStop = (): void => abandon.abort(stop?.reason);
  stop?.addEventListener('abort', onStop);
  try {
    return await Promise.race([
      abandoned,
      work({ pulse: () => void (idleChecks = 0), signal: abandon.signal }),
    ]);
  } finally {
    clearInterval(timer);
    stop?.removeEventListener('abort', onStop);
  }
}

/** Lets loops sleep while they have nothing to do, until someone has work for them. */
export class WakeUp {
  private readonly sleepers = new Set<() => void>();
  private count = 0;

  readonly wake = (): void => {
    this.count++;
    for (const resume of this.sleepers) resume();
  };

  /** Runs `step` until the signal aborts. When it returns false, sleeps for `idleMs` or until the next wake. */
  async repeat(step: () => Promise<boolean>, signal: AbortSignal, idleMs = 1000): Promise<void> {
    while (!signal.aborted) {
      const seen = this.count;
      if (!(await step()) && seen === this.count) {
        await withSignal([signal], async (sleeping, resume) => {
          this.sleepers.add(resume);
          await pause(idleMs, sleeping);
          this.sleepers.delete(resume);
        });
      }
      // SQLite answers without a turn of the event loop, which a busy loop would otherwise starve.
      await nextTurn();
    }
  }
}

/** Short, since a commit beside the work needs a turn to send each of its statements. */
const TURN_MS = 1;

/** For long work that never waits. The result gives a promise to await whenever the event loop is due a turn. */
export function takingTurns(turnMs = TURN_MS): () => Promise<void> | undefined {
  let turnEnds = performance.now() + turnMs;
  return () =>
    performance.now() < turnEnds
      ? undefined
      : nextTurn().then(() => void (turnEnds = performance.now() + turnMs));
}
