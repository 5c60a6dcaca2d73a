import type { Json } from '../base/json.js';
import type { StoredEvent } from './log-tables.js';

/** A message that a handler passed to `notify`. */
export interface Notification {
  /** Rises in commit order. */
  readonly id: number;
  readonly plugin: string;
  readonly name: string;
  readonly contractId: string | null;
  readonly ledger: number;
  readonly payload: Json;
}

export interface SinkBatch {
  /** In commit order. Those marked `backfilled` are history, and should alert no one. */
  readonly events: readonly StoredEvent[];
  readonly notifications: readonly Notification[];
  readonly signal: AbortSignal;
}

/**
 * Receives everything that is committed, at least once, behind a cursor of its own. A sink that fails is
 * retried, and never slows ingestion. Pruning waits for it.
 */
export interface Sink {
  readonly name: string;
  /** Where a new sink begins: with what the log holds (the default), or with what comes next. */
  readonly from?: 'start' | 'now';
  write(batch: SinkBatch): unknown;
}
