import { once } from 'node:events';
import { addAbortSignal, Readable } from 'node:stream';
import { HttpError, type Logger, toJsonText } from '@starwake/core';
import { type ErrorFormat, isHttpError, isStarwakeError, messageOf } from '@starwake/core/internal';
import type { Response as ExpressResponse } from 'express';
import { InvalidInput } from '../validation/check.js';
import { countUnsent } from './unsent.js';

export function sendJson(response: ExpressResponse, text: string): void {
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  const length = Buffer.byteLength(text);
  response.setHeader('Content-Length', length);
  // ASCII is then copied, and not encoded.
  response.end(text, length === text.length ? 'latin1' : 'utf8');
  countUnsent(response, () => cutOff(response));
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
    countUnsent(response, () => cutOff(response));
    const stall = setTimeout(() => cutOff(response), stallMs);
    await once(response, 'drain', { signal }).finally(() => clearTimeout(stall));
  }
  response.end();
}

/** A clean end would make the client take a partial answer for a complete one. */
function cutOff(response: ExpressResponse): void {
  // In HTTP/1.0, which proxies often speak, closing the connection is the clean end.
  if (response.req.httpVersion === '1.0') response.socket?.resetAndDestroy();
  else response.destroy();
}

const outageCode =
  /^(E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH)|08\w{3}|53\w{3}|57P0\d|3D000|55000|SQLITE_(BUSY|IOERR|CANTOPEN)\w*)$/;
const outageMessage = /^Knex: Timeout acquiring|Connection terminated|Connection ended|connection error/;

/** What to tell the client. What is not an `HttpError` is logged, and its text kept from the client. */
export function refusalFor(response: ExpressResponse, error: unknown, log: Logger): HttpError {
  const refusal = toHttpError(error);
  // A refusal that stands in for an unexpected error has that as its cause.
  if (refusal !== error || refusal.cause !== undefined) {
    const err = refusal === error ? refusal.cause : error;
    const requestId = response.getHeader('X-Request-ID');
    if (refusal !== error && refusal.status === 503)
      log.warn({ requestId }, `A request failed: ${messageOf(err)}`);
    else log.error({ requestId, err }, `A request failed: ${messageOf(err)}`);
  }
  return refusal;
}

export function sendError(
  response: ExpressResponse,
  error: unknown,
  log: Logger,
  format?: ErrorFormat,
): void {
  const refusal = refusalFor(response, error, log);
  if (response.headersSent) {
    cutOff(response);
    return;
  }
  response.status(refusal.status).set(refusal.headers);
  const invalid = refusal instanceof InvalidInput ? refusal.field : undefined;
  const body = format?.(refusal, invalid) ?? { code: refusal.code, error: refusal.message };
  sendJson(response, toJsonText(body));
}

function toHttpError(error: unknown): HttpError {
  if (isHttpError(error)) return error;
  if (isStarwakeError(error) && error.retryable) return unavailable('a service that this route needs');
  if (isOutage(error)) return unavailable('the database');
  return new HttpError(500, 'internal_error', 'internal error');
}

function unavailable(subject: string): HttpError {
  const message = `${subject} is not answering; try again shortly`;
  return new HttpError(503, 'unavailable', message, { 'Retry-After': '5' });
}

function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return outageCode.test((error as NodeJS.ErrnoException).code ?? '') || outageMessage.test(error.message);
}
