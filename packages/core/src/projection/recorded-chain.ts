import { createHash } from 'node:crypto';
import type { ContractCall } from '../chain/chain.js';
import { toBase64 } from '../chain/reader.js';
import type { ChainTransport, RawCallResult, RawEntryRead } from '../chain/transport.js';
import type { LedgerRange } from '../plugin/hooks.js';
import { chainReads } from '../store/core-tables.js';
import type { Store, Transaction } from '../store/store.js';
import type { Row } from '../tables/table.js';
import { storableText } from '../tables/values.js';

/** Results by request, then by the ledger that was being handled. */
type Records = Map<string, Map<number, unknown>>;

function requestOf(...parts: string[]): string {
  return createHash('sha256').update(parts.join(' ')).digest('base64url').slice(0, 22);
}

/** The chain as one batch of one plugin sees it: what was read before is replayed, and the rest recorded. */
export class RecordedChain implements ChainTransport {
  private records?: Promise<Records>;
  /** Failures stay too, so that a dead RPC costs a batch one wait for each request. */
  private readonly fetched = new Map<string, Promise<unknown>>();
  private readonly added: Row<typeof chainReads>[] = [];

  constructor(
    private readonly store: Store,
    private readonly transport: ChainTransport,
    private readonly plugin: string,
    private readonly range: LedgerRange,
    private readonly currentLedger: () => number,
  ) {}

  async entries(keys: readonly string[]): Promise<(RawEntryRead | null)[]> {
    const ledger = this.currentLedger();
    const records = await this.load();
    this.fetchEntries(keys.filter((key) => !records.get(requestOf(key))?.has(ledger)));
    return Promise.all(keys.map((key) => this.settle<RawEntryRead>(records, requestOf(key), ledger)));
  }

  async call(call: ContractCall): Promise<RawCallResult | null> {
    const ledger = this.currentLedger();
    const records = await this.load();
    const request = requestOf(
      call.contract,
      call.function,
      call.source ?? '',
      ...(call.args ?? []).map(toBase64),
    );
    if (!records.get(request)?.has(ledger) && !this.fetched.has(request)) {
      this.fetched.set(request, this.transport.call(call).then(storable));
    }
    return this.settle<RawCallResult>(records, request, ledger);
  }

  async prefetch(keys: readonly string[]): Promise<void> {
    const records = await this.load();
    const unknown = keys.filter((key) => !records.has(requestOf(key)));
    this.fetchEntries(unknown);
    await Promise.all(unknown.map((key) => this.fetched.get(requestOf(key))));
  }

  flush(transaction: Transaction): Promise<void> {
    return this.store.upsert(transaction, chainReads, this.added);
  }

  private fetchEntries(keys: readonly string[]): void {
    const wanted = [...new Set(keys)].filter((key) => !this.fetched.has(requestOf(key)));
    if (wanted.length === 0) return;
    const reads = this.transport.entries(wanted);
    wanted.forEach((key, position) =>
      this.fetched.set(
        requestOf(key),
        reads.then((all) => all[position]),
      ),
    );
  }

  private async settle<Result>(records: Records, request: string, ledger: number): Promise<Result | null> {
    const result = records.get(request)?.get(ledger) ?? (await this.fetched.get(request)) ?? null;
    if (result !== null && !records.get(request)?.has(ledger)) {
      remember(records, { request, ledger, result });
      this.added.push({ plugin: this.plugin, ledger, request, result });
    }
    return result as Result | null;
  }

  private load(): Promise<Records> {
    const where = { plugin: this.plugin, ledger: { gte: this.range.from, lte: this.range.to } };
    return (this.records ??= this.store.rows(chainReads, where).then((rows) => {
      const records: Records = new Map();
      for (const row of rows) remember(records, row);
      return records;
    }));
  }
}

/** A contract's error can quote any bytes. */
function storable(result: RawCallResult | null): RawCallResult | null {
  return result?.ok === false ? { ...result, error: storableText(result.error) } : result;
}

function remember(
  records: Records,
  { request, ledger, result }: Omit<Row<typeof chainReads>, 'plugin'>,
): void {
  records.set(request, (records.get(request) ?? new Map<number, unknown>()).set(ledger, result));
}
