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
