import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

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
