import { isStarwakeError, messageOf, StarwakeError, storableMessage } from '../base/errors.js';
import { withSignal } from '../base/waiting.js';
import type { Host } from '../host/host.js';
import { type LogRow, setEnriched, toLogRows } from '../log/append.js';
import type { EntrySelector, Selector } from '../log/coverage.js';
import { decodeAll, type DecodedEvent, linkOperations } from '../stellar/events.js';
import { describeRange } from '../stellar/ranges.js';
import { membershipOf, type Scope } from '../stellar/selectors.js';
import type { RawEntryChange, Source, SourceBatch } from '../stellar/source.js';

/** A source's batch, checked, decoded and ready to write. */
export interface Batch extends Omit<SourceBatch, 'changes'> {
  readonly decoded: readonly DecodedEvent[];
  readonly rows: readonly LogRow[];
  /** Only those that a plugin asks for. */
  readonly changes: readonly RawEntryChange[];
  /** Entry changes were asked for, and the source could not give them. */
  readonly lacksEntries: boolean;
  readonly selectors: readonly Selector[];
}

export interface BatchRequest {
  readonly from: number;
  readonly to?: number;
  readonly contracts: Scope;
  readonly entries: readonly EntrySelector[];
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
    selectors: [{ kind: 'events', contracts }, ...(batch.changes ? entries : [])],
  };
}

/** Fills in `enriched` from the first plugin that answers for each event. */
export async function enrich({ plugins }: Host, { rows }: Batch, stop: AbortSignal): Promise<void> {
  const enrichers = plugins.filter(({ hooks }) => hooks.enrich.isUsed());
  if (enrichers.length === 0) return;
  const readable = rows.filter(({ event }) => !event.undecodable);
  const waiting = new Map(
    linkOperations(readable.map(({ event }) => event)).map((view, position) => [
      view,
      readable[position] as LogRow,
    ]),
  );
  for (const plugin of enrichers) {
    let firstError: StarwakeError | undefined;
    await plugin.call('enrich', stop, () => {
      for (const [event, row] of waiting) {
        try {
          const enriched = plugin.hooks.enrich.call(event);
          if (enriched === undefined) continue;
          if (enriched !== null) setEnriched(row, enriched);
          waiting.delete(event);
        } catch (error) {
          firstError ??= plugin.blame(error, 'enrich', { ledger: event.ledger, eventId: event.id });
        }
      }
    });
    if (firstError) plugin.log.error({ err: firstError.cause }, messageOf(firstError));
  }
}

export function noticeBatch(host: Host, { from, to, events }: Batch, stop: AbortSignal): Promise<void> {
  return host.notice('batch', stop, Object.freeze({ from, to, events }));
}
