import type { SourceBatch, SourceRequest } from '../../stellar/source.js';
import type { ChainTransport } from '../../stellar/transport.js';
import { unreadableLedger } from './batch-ledgers.js';
import { CodeFinder } from './code-finder.js';
import { walkerCode } from './decoder-pool.js';
import { extract } from './extract.js';
import type { Ledger } from './job.js';
import { spellAddresses, wantedBy } from './job-translation.js';
import { loadWalker, type Walker } from './walker.js';

let walker: Walker | undefined;

/** Reads `LedgerCloseMeta`s as a source would, but on this thread. For the simulated chain. */
export async function transactionsIn(
  metas: Iterable<Uint8Array>,
  request: SourceRequest,
  passphrase: string,
  transport: ChainTransport,
): Promise<Pick<SourceBatch, 'transactions' | 'runs'>> {
  async function* read(): AsyncGenerator<Ledger> {
    for (const meta of metas) {
      const { ledgers, failure } = extract(
        (walker ??= loadWalker(walkerCode())),
        Buffer.from(meta),
        'ledger',
        wantedBy(request, passphrase),
      );
      if (failure) throw unreadableLedger(failure, request.from, 'the simulated chain');
      ledgers.forEach(spellAddresses);
      yield* ledgers;
    }
  }
  const ledgers: Ledger[] = [];
  for await (const ledger of new CodeFinder(transport).find(read(), request, () => passphrase))
    ledgers.push(ledger);
  return {
    transactions: ledgers.flatMap(({ transactions }) => transactions),
    runs: ledgers.flatMap(({ runs = [] }) => runs),
  };
}
