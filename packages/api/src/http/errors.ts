import { HttpError, type Logger, toJsonText } from '@starwake/core';
import { type ErrorFormat, isHttpError, isStarwakeError, messageOf } from '@starwake/core/internal';
import type { Response } from 'express';
import { InvalidInput } from '../validation/invalid-input.js';
import { sendJson } from './respond.js';

const outageCode =
  /^(E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|\w+UNREACH)|08\w{3}|53\w{3}|57P0\d|3D000|55000|SQLITE_(BUSY|IOERR|CANTOPEN)\w*)$/;
const outageMessage = /^Knex: Timeout acquiring|Connection terminated|Connection ended|connection error/;

/** Answers with an error. What is not an `HttpError` is logged, and its text kept from the client. */
export function sendError(response: Response, error: unknown, log: Logger, format?: ErrorFormat): void {
  const refusal = toHttpError(error);
  if (refusal !== error) {
    const requestId = response.getHeader('X-Request-ID');
    if (refusal.status === 503) log.warn({ requestId }, `A request failed: ${messageOf(error)}`);
    else log.error({ requestId, err: error }, `A request failed: ${messageOf(error)}`);
  }
  if (response.headersSent) {
    // Ending it cleanly would pass half an answer off as the whole.
    response.destroy();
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
