import { StarwakeError } from '../errors.js';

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
