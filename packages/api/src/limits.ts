/** The bounds on long-lived answers. */
export interface Limits {
  /** Proxies close connections that stay silent. */
  readonly heartbeatMs: number;
  /** How long a client may read nothing of a streamed answer before it is dropped. */
  readonly stallMs: number;
}

export const defaultLimits: Limits = { heartbeatMs: 15_000, stallMs: 30_000 };
