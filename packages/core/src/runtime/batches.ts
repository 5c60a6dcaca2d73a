import { describeRange } from '../chain/ranges.js';
import { membershipOf } from '../chain/scope.js';
import { decodeAll } from '../decode/decode-all.js';
import type { DecodedEvent } from '../decode/decoder.js';
import { isStarwakeError, StarwakeError } from '../errors.js';
import { storableMessage } from '../host/storable-message.js';
import type { RawEntryChange, Scope, Source, SourceBatch } from '../sources/source.js';
import type { Coverage, EntryCoverage } from '../store/holdings.js';
import { type LogRow, toLogRows } from '../store/log-writer.js';
import { withSignal } from './pause.js';

/** A source's batch, checked, decoded and ready to write. */
export interface Batch extends Omit<SourceBatch, 'changes'> {
  readonly decoded: readonly DecodedEvent[];
  readonly rows: readonly LogRow[];
  /** Only those that a plugin asks for. */
  readonly changes: readonly RawEntryChange[];
  /** Entry changes were asked for, and the source could not give them. */
  readonly lacksEntries: boolean;
  readonly coverage: readonly Coverage[];
}

export interface BatchRequest {
  readonly from: number;
  readonly to?: number;
  readonly contracts: Scope;
  readonly entries: readonly EntryCoverage[];
  /** Earlier events are marked as backfilled. */
  readonly liveFrom: number;
  readonly signal: AbortSignal;
}

/** Marks an error as the source's, so that it is not taken for the database's and tried for ever. */
export function sourceError(source: Source, cause: unknown): StarwakeError {
  if (isStarwakeError(cause)) return cause;
  return new StarwakeError('source_failed', `The source ${source.name} failed: ${storableMessage(cause)}`, {
    cause,
  });
}

/** Hands batches to `take` until it returns false. The next is fetched and decoded while one is written. */
export function readBatches(
  source: Source,
  request: BatchRequest,
  take: (batch: Batch) => Promise<boolean>,
): Promise<void> {
  return withSignal([request.signal], async (signal, abort) => {
    const { from, to, contracts } = request;
    const entryTypes = request.entries.map(({ kind }) => kind);
    const batches = source.read({ from, to, contracts, entryTypes, signal })[Symbol.asyncIterator]();
    const fetchNext = async (next: number): Promise<Batch | StarwakeError | undefined> => {
      try {
        const { done, value } = (await batches.next()) as IteratorResult<SourceBatch, undefined>;
        return done ? undefined : await prepare(checked(source, value, next, to), request);
      } catch (error) {
        return sourceError(source, error);
      }
    };

    let pending = fetchNext(from);
    try {
      for (let batch = await pending; batch; batch = await pending) {
        signal.throwIfAborted();
        if (batch instanceof Error) throw batch;
        pending = fetchNext(batch.to + 1);
        if (!(await take(batch))) return;
      }
    } finally {
      abort();
      await pending;
      await batches.return?.().catch(() => undefined);
    }
  });
}

/** A plugin's source is held to the same terms as ours, since a skipped ledger would never be noticed. */
function checked(source: Source, batch: SourceBatch, from: number, to = Infinity): SourceBatch {
  const isInPlace = batch.events.every(
    ({ id, ledger }, position) =>
      ledger >= from && ledger <= batch.to && id > (batch.events[position - 1]?.id ?? ''),
  );
  if (isInPlace && batch.from === from && batch.to >= from && batch.to <= to) return batch;
  const fault = isInPlace ? `where ledger ${from} was due` : 'with events out of order or out of range';
  throw new StarwakeError(
    'bad_batch',
    `The source ${source.name} gave ${describeRange(batch)} ${fault}. Nothing of it was stored.`,
  );
}

async function prepare(batch: SourceBatch, { contracts, entries, liveFrom }: BatchRequest): Promise<Batch> {
  const rows: LogRow[] = [];
  const decoded = await decodeAll(batch.events, (part) => rows.push(...toLogRows(part, liveFrom)));
  // Only now, since a frozen array is slow to map and to spell as JSON.
  for (const event of batch.events) Object.freeze(Object.freeze(event).topics);
  const wanted = new Map(entries.map(({ kind, contracts }) => [kind, membershipOf(contracts)]));
  return {
    ...batch,
    events: Object.freeze(batch.events),
    decoded,
    rows,
    changes: (batch.changes ?? []).filter(({ type, contractId }) => wanted.get(type)?.(contractId)),
    lacksEntries: entries.length > 0 && !batch.changes,
    coverage: [{ kind: 'events', contracts }, ...(batch.changes ? entries : [])],
  };
}
