import { perObject } from '../base/collections.js';
import { isStarwakeError, StarwakeError, storableMessage } from '../base/errors.js';
import { pause, withSignal } from '../base/waiting.js';
import type { InputKind } from '../db/core-tables.js';
import { ENTRY_TYPES } from '../log/coverage.js';
import type { Wanted } from '../log/needs.js';
import { positionOfTransaction } from '../log/transactions.js';
import { describeRange } from '../stellar/ranges.js';
import { Selection } from '../stellar/selectors.js';
import type { Source, SourceBatch, SourceRequest } from '../stellar/source.js';
import { type Batch, prepare } from './batch.js';

export interface BatchRequest {
  readonly from: number;
  readonly to?: number;
  /** What to keep. */
  readonly wanted: Wanted;
  /** What to ask the source for, if that is more. */
  readonly fetched?: Wanted;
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

const toSourceRequest = perObject((wanted: Wanted): Omit<SourceRequest, 'from' | 'signal'> => {
  const of = (...kinds: InputKind[]): Selection =>
    Selection.union(kinds.flatMap((kind) => wanted.get(kind) ?? []));
  const selection = of('events', ...ENTRY_TYPES);
  const transactions = of('transactions', 'traces');
  return {
    contracts: selection.isByContract ? selection.contracts : 'all',
    selection,
    wanted,
    entryTypes: ENTRY_TYPES.filter((type) => wanted.has(type)),
    transactions: transactions.isEmpty ? undefined : transactions,
    wasm: [...new Set([...wanted.values()].flatMap(({ wasm }) => wasm))],
  };
});

/** Says that the database's part begins, so that the next batch may be read. It gives that batch, if all goes well. */
export type OnWrite = () => Promise<Batch | undefined>;

/** False ends the reading. */
export type Taker = (batch: Batch, onWrite: OnWrite) => Promise<boolean>;

/** Handlers that take longer than this are waiting for something, and leave the thread free. */
const HANDLERS_MS = 250;

/**
 * Hands batches to `take` until it returns false. The next is fetched and decoded while one is written, for as
 * long as `readsOn` says so.
 */
export function readBatches(
  source: Source,
  request: BatchRequest,
  take: Taker,
  readsOn: (batch: Batch) => boolean = () => true,
): Promise<void> {
  return withSignal([request.signal], async (signal, abort) => {
    const { from, to, wanted, fetched = wanted, liveFrom } = request;
    const batches = source.read({ ...toSourceRequest(fetched), from, to, signal })[Symbol.asyncIterator]();
    const fetchNext = async (next: number): Promise<Batch | StarwakeError | undefined> => {
      try {
        const { done, value } = (await batches.next()) as IteratorResult<SourceBatch, undefined>;
        if (done) return undefined;
        return await prepare({ found: checked(source, value, next, to), fetched }, wanted, liveFrom);
      } catch (error) {
        return sourceError(source, error);
      }
    };

    let pending: ReturnType<typeof fetchNext> | undefined = fetchNext(from);
    try {
      for (let batch = await pending; batch; batch = await pending) {
        signal.throwIfAborted();
        if (batch instanceof Error) throw batch;
        // Decoding beside the handlers would only delay them, and the database with them.
        const writing = new AbortController();
        const next = batch.to + 1;
        pending = readsOn(batch) ? pause(HANDLERS_MS, writing.signal).then(() => fetchNext(next)) : undefined;
        const onWrite: OnWrite = async () => {
          writing.abort();
          const upcoming = await pending;
          return upcoming instanceof Error ? undefined : upcoming;
        };
        if (!(await take(batch, onWrite).finally(() => writing.abort()))) return;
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
  const isInOrder = <Input extends { ledger: number }>(
    inputs: readonly Input[],
    placeOf: (input: Input) => string | number,
  ): boolean =>
    inputs.every(
      (input, at) =>
        input.ledger >= from &&
        input.ledger <= batch.to &&
        (at === 0 || placeOf(input) > placeOf(inputs[at - 1] as Input)),
    );
  const isInPlace =
    isInOrder(batch.events, ({ id }) => id) && isInOrder(batch.transactions ?? [], positionOfTransaction);
  if (isInPlace && batch.from === from && batch.to >= from && batch.to <= to) return batch;
  const fault = isInPlace
    ? `where ledger ${from} was due`
    : 'with events or transactions out of order or out of range';
  throw new StarwakeError(
    'bad_batch',
    `The source ${source.name} gave ${describeRange(batch)} ${fault}. Nothing of it was stored.`,
  );
}
