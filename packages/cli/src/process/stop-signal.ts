import { constants } from 'node:os';
import type { Logger } from '@starwake/core';

/** Under npm, one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const DUPLICATE_SIGNAL_MS = 1000;

/** Aborts at SIGINT or SIGTERM. A second one ends the process at once, which the database survives. */
export function stopSignal(log: Logger): AbortSignal {
  const controller = new AbortController();
  let askedAt = 0;
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => {
      if (controller.signal.aborted) {
        if (performance.now() - askedAt > DUPLICATE_SIGNAL_MS) process.exit(128 + constants.signals[name]);
        return;
      }
      askedAt = performance.now();
      log.info(`Stopping on ${name}. Another one ends the process at once.`);
      controller.abort();
    });
  }
  return controller.signal;
}
