import { unescape } from 'node:querystring';
import { withSignal } from '../base/waiting.js';

/**
 * `overload` means that a smaller request may succeed, and `refusal` that the address or the key looks
 * wrong. `rejection` is the server's considered answer to this very request.
 */
export type FaultKind = 'overload' | 'unreachable' | 'busy' | 'refusal' | 'malformed' | 'rejection';

export interface FaultDetails {
  /** The HTTP status, or the JSON-RPC code. */
  readonly code?: number;
  readonly retryAfterMs?: number;
}

/** One failed request. The message completes "The server …", and holds no secret. */
export class Fault extends Error {
  readonly code?: number;
  readonly retryAfterMs: number;

  constructor(
    readonly kind: FaultKind,
    message: string,
    { code, retryAfterMs = 0 }: FaultDetails = {},
  ) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

/** Tries of one request before a source gives up with a retryable error. */
export const ATTEMPTS = 8;

/** Jitter keeps indexers that failed together from coming back together. */
export function retryDelay(failures: number): number {
  return Math.min(5000, 50 * 2 ** failures) * (0.5 + Math.random() / 2);
}

export interface HttpRequest {
  readonly method?: 'GET' | 'HEAD' | 'POST';
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string;
  /** For the whole exchange, the body included. */
  readonly timeoutMs: number;
  /** Of the answer. */
  readonly maxBytes?: number;
  readonly signal?: AbortSignal;
}

/** Well under the longest string that Node can hold. */
export const MAX_BODY_BYTES = 256 * 2 ** 20;
const LONGEST_RETRY_AFTER_MS = 300_000;

function kindOf(status: number): FaultKind {
  if ([408, 413, 502, 504, 524].includes(status)) return 'overload';
  return status === 429 || status >= 500 ? 'busy' : 'refusal';
}

/** The header holds either seconds or a date. */
function retryAfterOf({ headers }: Response): number {
  const text = headers.get('retry-after') ?? '';
  const wait = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Math.min(LONGEST_RETRY_AFTER_MS, Math.max(0, wait || 0));
}

async function readBody({ body }: Response, maxBytes = MAX_BODY_BYTES): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > maxBytes) throw new Fault('overload', `sent over ${maxBytes / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

async function exchange(address: string, request: HttpRequest, signal: AbortSignal): Promise<Buffer> {
  const { method = 'GET', body } = request;
  const url = new URL(address);
  const headers = new Headers(request.headers);
  if (url.username || url.password) {
    const credentials = Buffer.from(unescape(`${url.username}:${url.password}`));
    headers.set('authorization', `Basic ${credentials.toString('base64')}`);
    url.username = url.password = '';
  }
  // A redirected POST would carry a provider's key to another host.
  const redirect = method === 'POST' ? 'manual' : 'follow';
  const response = await fetch(url, { method, headers, body, redirect, signal });
  if (response.ok) return readBody(response, request.maxBytes);
  const code = response.status;
  throw new Fault(kindOf(code), `answered HTTP ${code}`, { code, retryAfterMs: retryAfterOf(response) });
}

/** The body of a successful answer. It throws a `Fault`, or the signal's reason. */
export function requestBytes(url: string, request: HttpRequest): Promise<Buffer> {
  return withSignal(request.signal ? [request.signal] : [], async (signal, abort) => {
    const timer = setTimeout(abort, request.timeoutMs);
    try {
      return await exchange(url, request, signal);
    } catch (error) {
      request.signal?.throwIfAborted();
      if (error instanceof Fault) throw error;
      if (signal.aborted) throw new Fault('overload', `did not answer within ${request.timeoutMs / 1000} s`);
      // Only the code is shown, since the messages of `fetch` quote URLs and header values.
      const { cause } = error as { cause?: { code?: string } };
      if (!cause) throw new Fault('refusal', 'cannot be asked, as a header or the URL is not valid HTTP');
      if (cause.code === 'UND_ERR_SOCKET') throw new Fault('overload', 'closed the connection mid-answer');
      throw new Fault('unreachable', `could not be reached${cause.code ? ` (${cause.code})` : ''}`);
    } finally {
      clearTimeout(timer);
    }
  });
}
