// Answers wait in memory for clients that read slowly, and one page of large events can have tens of megabytes.

import type { Writable } from 'node:stream';

/** For the whole process. */
const MOST_BYTES = 256 * 2 ** 20;

/** Oldest first. */
const waiting = new Map<Writable, { readonly bytes: number; drop(): void }>();
let total = 0;

function forget(output: Writable): void {
  total -= waiting.get(output)?.bytes ?? 0;
  waiting.delete(output);
}

/** Call it after a write. Past the limit, the clients that have waited longest are dropped. */
export function countUnsent(output: Writable, drop: () => void): void {
  const bytes = output.writableLength;
  if (bytes <= output.writableHighWaterMark || output.destroyed) return;
  const onSent = (): void => forget(output.off('drain', onSent).off('close', onSent));
  const before = waiting.get(output);
  if (!before) output.on('drain', onSent).on('close', onSent);
  waiting.set(output, { bytes, drop });
  total += bytes - (before?.bytes ?? 0);
  for (const [oldest, held] of waiting) {
    // One answer alone may be of any size.
    if (total <= MOST_BYTES || (oldest === output && !before)) break;
    forget(oldest);
    held.drop();
  }
}
