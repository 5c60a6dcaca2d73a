// Answers wait in memory for clients that read slowly, and one page of large events can have tens of megabytes.

import type { ServerResponse } from 'node:http';

/** For the whole process. */
const MOST_BYTES = 256 * 2 ** 20;

/** The bytes of each answer, oldest first. */
const waiting = new Map<ServerResponse, number>();
let total = 0;

/** A clean end would make the client take a partial answer for a complete one. */
export function cutOff(response: ServerResponse): void {
  // In HTTP/1.0, which proxies often speak, closing the connection is the clean end.
  if (response.req.httpVersion === '1.0') response.socket?.resetAndDestroy();
  else response.destroy();
}

function forget(response: ServerResponse): void {
  total -= waiting.get(response) ?? 0;
  waiting.delete(response);
}

/** Counts what was just written and has yet to leave. Past the limit, the clients that have waited longest are dropped. */
export function countUnsent(response: ServerResponse): void {
  if (response.writableLength === 0 || response.destroyed || waiting.has(response)) return;
  const onSent = (): void => forget(response.off('drain', onSent).off('close', onSent));
  response.on('drain', onSent).on('close', onSent);
  waiting.set(response, response.writableLength);
  total += response.writableLength;
  for (const oldest of waiting.keys()) {
    if (total <= MOST_BYTES || oldest === response) break;
    forget(oldest);
    cutOff(oldest);
  }
}
