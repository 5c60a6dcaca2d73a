import { once } from 'node:events';
import { addAbortSignal, Readable } from 'node:stream';
import type { Response as ExpressResponse } from 'express';

export function sendJson(response: ExpressResponse, text: string): void {
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  response.setHeader('Content-Length', Buffer.byteLength(text));
  response.end(text);
}

export function sendHead(response: ExpressResponse, { status, headers }: Response): void {
  response.status(status);
  for (const [name, value] of headers) {
    if (name === 'set-cookie' || name === 'vary') response.appendHeader(name, value);
    else response.setHeader(name, value);
  }
}

/** Reads the body only as fast as the client takes it, and cancels it when the client leaves or stalls. */
export async function sendBody(
  response: ExpressResponse,
  { body }: Response,
  signal: AbortSignal,
  stallMs: number,
): Promise<void> {
  if (!body || response.req.method === 'HEAD') {
    response.end();
    await body?.cancel();
    return;
  }
  response.flushHeaders();
  for await (const chunk of addAbortSignal(signal, Readable.fromWeb(body))) {
    if (response.write(chunk)) continue;
    const stall = setTimeout(() => response.destroy(), stallMs);
    await once(response, 'drain', { signal }).finally(() => clearTimeout(stall));
  }
  response.end();
}
