import { StarwakeError } from '../../base/errors.js';
import type { SourceBatch, SourceRequest } from '../../stellar/source.js';
import { XDR_PER_BATCH, xdrSizeOfAll } from '../../stellar/xdr-size.js';
import type { Failure, Ledger } from './job.js';

/** A thin stream of events still commits this often, so that progress shows and survives a stop. */
const LONGEST_BATCH_MS = 1000;

/** `origin` says where the bytes came from. `due` is the ledger that was to come next. */
export function unreadableLedger(failure: Failure, due: number, origin: string): StarwakeError {
  const ledger = failure.ledger ?? due;
  const advice = failure.needsUpgrade
    ? 'The network has probably moved to a newer protocol: upgrade Starwake'
    : 'The data is damaged: replace it, or use another source';
  const message = `Cannot read ledger ${ledger} from ${origin}: ${failure.reason}. ${advice}. Nothing of it was stored.`;
  return new StarwakeError(failure.needsUpgrade ? 'unknown_xdr' : 'damaged_ledger', message, { ledger });
}

function checkLink(ledger: Ledger, due: number, previous: Ledger | undefined, origin: string): void {
  if (ledger.sequence !== due) {
    const reason = `ledger ${ledger.sequence} stands in its place`;
    throw unreadableLedger({ reason, needsUpgrade: false }, due, origin);
  }
  if (previous && ledger.previousHash !== previous.hash) {
    const message = `The hash chain breaks in ${origin}: ledger ${due} does not follow its ledger ${due - 1}. One of them is damaged, or is from another history of the network. Replace it, or use another source.`;
    throw new StarwakeError('broken_chain', message, { ledger: due });
  }
}

/** Coverage is recorded for whole batches, so ledgers with unknown code are kept apart from the others. */
function hasUnknownCode(ledger: Ledger | undefined): boolean {
  return ledger?.runs?.some(({ wasm }) => wasm === null) ?? false;
}

export interface BatchOptions {
  readonly origin: string;
  readonly pageSize: number;
  tip(): number;
}

/** Checks that ledgers follow each other, and groups them. What came before an error is still delivered. */
export async function* batchLedgers(
  ledgers: AsyncIterable<Ledger>,
  request: SourceRequest,
  { origin, pageSize, tip }: BatchOptions,
): AsyncGenerator<SourceBatch> {
  let group: Ledger[] = [];
  let [count, size, startedAt] = [0, 0, Date.now()];
  function* flush(): Generator<SourceBatch> {
    const [taken, first, last] = [group, group[0], group.at(-1)];
    if (!first || !last) return;
    [group, count, size] = [[], 0, 0];
    yield {
      from: first.sequence,
      to: last.sequence,
      events: taken.flatMap(({ events }) => events),
      changes: taken.flatMap(({ changes }) => changes),
      transactions: taken.flatMap(({ transactions }) => transactions),
      runs: taken.flatMap(({ runs }) => runs ?? []),
      tip: Math.max(tip(), last.sequence),
      marks: [{ ledger: last.sequence, closeTime: last.closeTime }],
      hashes: { previous: first.previousHash, last: last.hash },
    };
    startedAt = Date.now();
  }

  let previous: Ledger | undefined;
  try {
    for await (const ledger of ledgers) {
      request.signal.throwIfAborted();
      checkLink(ledger, previous ? previous.sequence + 1 : request.from, previous, origin);
      const inputs = [...ledger.events, ...ledger.changes, ...ledger.transactions];
      const ownSize = xdrSizeOfAll(inputs);
      const isFull = count + inputs.length > pageSize || size + ownSize > XDR_PER_BATCH;
      if (isFull || hasUnknownCode(ledger) !== hasUnknownCode(previous)) yield* flush();
      group.push((previous = ledger));
      count += inputs.length;
      size += ownSize;
      if (ledger.sequence === request.to) break;
      if (Date.now() - startedAt > LONGEST_BATCH_MS) yield* flush();
    }
  } catch (error) {
    if (!request.signal.aborted) yield* flush();
    throw error;
  }
  yield* flush();
}
