import { promisify } from 'node:util';
import { HttpError, type Schema } from '@starwake/core';
import { messageOf } from '@starwake/core/internal';
import express, { type Request, type Response } from 'express';
import { compileCheck } from './check.js';
import { parseJson } from './plain-json.js';

export type BodyReader = (request: Request, response: Response) => Promise<unknown>;

export function bodyReader(schema: Schema, maxBytes: number): BodyReader {
  const check = compileCheck(schema);
  // Whatever the Content-Type, since `curl -d` calls everything a form.
  const receive = promisify(express.text({ type: () => true, limit: maxBytes }));
  return async (request, response) => {
    await Promise.race([receive(request, response), overflowOf(request, maxBytes)]).catch(
      (error: unknown) => {
        throw (error as { status?: number }).status === 413
          ? new HttpError(413, 'payload_too_large', `the body must have at most ${maxBytes} bytes`)
          : new HttpError(400, 'bad_request', `invalid body: ${messageOf(error)}`);
      },
    );
    const text = (request.body as string | undefined)?.trim();
    const value = text
      ? parseJson({ in: 'body', name: 'body', value: text })
      : structuredClone(schema.default ?? {});
    check({ in: 'body', name: 'body', value });
    return value;
  };
}

/** Express reads an oversized body to its end before it refuses it, and a body need not have an end. */
function overflowOf(request: Request, maxBytes: number): Promise<never> {
  let bytes = 0;
  return new Promise((_, reject) => {
    request.on('data', function count({ length }: Buffer) {
      if ((bytes += length) <= maxBytes) return;
      request.off('data', count);
      reject(Object.assign(new Error('too large'), { status: 413 }));
    });
  });
}
