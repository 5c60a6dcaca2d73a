import type { SourceBatch, SourceRequest } from '../../stellar/source.js';
import { Fault } from '../http.js';
import { batchLedgers, unreadableLedger } from '../ledgers/batch-ledgers.js';
import type { CodeFinder } from '../ledgers/code-finder.js';
import type { DecoderPool } from '../ledgers/decoder-pool.js';
import { wantedBy } from '../ledgers/job-translation.js';
import type { Ledger } from '../ledgers/job.js';
import { RequestSize, type RpcClient } from './client.js';
import { isLedger, LIMIT_EXCEEDED, OUT_OF_RANGE, type RpcCall } from './endpoint.js';

interface LedgerPage {
  /** Base64 `LedgerCloseMeta`s. */
  readonly metas: readonly string[];
  readonly latest: number;
}

const MOST_LEDGERS = 200;
/** A mainnet ledger is about 3 MB, so pages start small and are held to a size in bytes. */
const FIRST_LEDGERS = 8;
const PAGE_BYTES = 32 * 2 ** 20;

export function ledgersCall(startLedger: number, limit: number): RpcCall<LedgerPage> {
  return {
    method: 'getLedgers',
    params: { startLedger, pagination: { limit } },
    read({ ledgers, latestLedger: latest }) {
      if (!Array.isArray(ledgers) || !isLedger(latest)) return null;
      const items = ledgers as ({ sequence?: unknown; metadataXdr?: unknown } | null)[];
      const metas = items.map((item, offset) => item?.sequence === startLedger + offset && item.metadataXdr);
      return metas.every((meta) => typeof meta === 'string') ? { metas, latest } : null;
    },
  };
}

/** Reads whole ledgers through `getLedgers`, which shows entry changes and transactions as well as events. */
export class LedgerReader {
  private readonly size = new RequestSize(MOST_LEDGERS, FIRST_LEDGERS);
  private ledgerBytes = 1;
  private tip = 0;

  constructor(
    private readonly client: RpcClient,
    private readonly pool: DecoderPool,
    private readonly code: CodeFinder,
    private readonly pageSize: number,
  ) {}

  read(request: SourceRequest): AsyncIterable<SourceBatch> {
    const options = { origin: `the RPC ${this.client.name}`, pageSize: this.pageSize, tip: () => this.tip };
    const ledgers = this.code.find(
      this.ledgers(request, options.origin),
      request,
      () => this.client.passphrase ?? '',
    );
    return batchLedgers(ledgers, request, options);
  }

  private async *ledgers(request: SourceRequest, origin: string): AsyncGenerator<Ledger> {
    for (let due = request.from; due <= (request.to ?? Infinity);) {
      const page = await this.fetchPage(due, request);
      if (!page?.metas.length) return;
      this.tip = page.latest;
      this.ledgerBytes = Math.max(1, ...page.metas.map(({ length }) => length));
      const wanted = wantedBy(request, this.client.passphrase);
      const outcomes = await Promise.all(page.metas.map((input) => this.pool.decode({ input, wanted })));
      for (const { ledgers, failure } of outcomes) {
        if (failure) throw unreadableLedger(failure, due, origin);
        yield* ledgers;
        due++;
      }
      if (due > page.latest) return;
    }
  }

  /** Null when the node does not hold this ledger. */
  private async fetchPage(from: number, request: SourceRequest): Promise<LedgerPage | null> {
    const { size } = this;
    let limit = 0;
    const describe = (): RpcCall<LedgerPage> => {
      size.value = Math.min(size.value, Math.ceil(PAGE_BYTES / this.ledgerBytes));
      limit = Math.min(size.value, (request.to ?? Infinity) - from + 1);
      return ledgersCall(from, limit);
    };
    try {
      const page = await this.client.call(describe, request.signal, () =>
        size.shrink((2 * size.value) / limit),
      );
      if (page.metas.length === size.value) size.succeed();
      return page;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (OUT_OF_RANGE.test(error.message)) return null;
      const most = LIMIT_EXCEEDED.exec(error.message)?.[1];
      if (!most || Number(most) >= limit) throw error;
      size.capAt(Number(most));
      return this.fetchPage(from, request);
    }
  }
}
