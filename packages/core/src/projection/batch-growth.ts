// Postgres pays dearly for a busy row that every commit writes again, but a long step would keep all of its events
// in memory. So a rebuild reads short steps, and one batch takes in several. It keeps their writes.

import { XDR_PER_BATCH, xdrSizeOfAll } from '../stellar/xdr-size.js';
import type { Changeset, Input } from './changeset.js';
import type { Build } from './projection.js';

/** The events of each step of a batch that can grow. */
export const EVENTS_PER_SHORT_STEP = 10_000;

/** Inserts gain nothing by waiting, and leave Postgres idle meanwhile. So upserts must earn any more rows. */
const PLAIN_ROWS = 5000;
const ROWS_PER_UPSERT = 5;
/** Ingestion waits while a rebuild commits, so a commit must stay short. */
const MAX_ROWS = 100_000;
/** A row can hold as much as the input that it came from. */
const MAX_XDR = 3 * XDR_PER_BATCH;
/** The first step stays in memory beside a later one, so it must not be one of large inputs. */
const MAX_STEP_XDR = XDR_PER_BATCH / 2;
/** Slow handlers gain nothing by it, and would show no progress. */
const MAX_MS = 5000;

/**
 * Only where nobody waits for the rows, and nothing needs all of a batch's input at its start, as a preload and
 * the history of another plugin's rows do. A required plugin keeps each of its writes, so it would save none.
 */
export function canGrowBatches({ state, projection, plugin }: Build): boolean {
  return (
    projection.store.dialect === 'postgres' &&
    state.build === 'shadow' &&
    !projection.hasDurableTables &&
    !projection.isRequired &&
    projection.required.length === 0 &&
    !plugin.subscriptions.some(({ preload }) => preload)
  );
}

/** Tells when one batch has grown enough. */
export class BatchGrowth {
  private readonly began = performance.now();
  private xdr = 0;

  constructor(private readonly changeset: Changeset) {}

  /** Asked once for each step, before it is handled, so that the next can be read meanwhile. */
  hasRoomAfter({ events, changes, transactions }: Input): boolean {
    const { buffers, notifications, build, cacheBytes } = this.changeset;
    const xdr = xdrSizeOfAll([...events.map(({ raw }) => raw), ...changes, ...transactions]);
    this.xdr += xdr;
    const rows = buffers.reduce((sum, { size }) => sum + size, notifications.length);
    const upserts = buffers.reduce((sum, buffer) => sum + buffer.countUpserts(), 0);
    return (
      xdr < MAX_STEP_XDR &&
      this.xdr < MAX_XDR &&
      rows < Math.min(MAX_ROWS, PLAIN_ROWS + ROWS_PER_UPSERT * upserts) &&
      !build.rows.needsTrimming(cacheBytes) &&
      performance.now() - this.began < MAX_MS
    );
  }
}
