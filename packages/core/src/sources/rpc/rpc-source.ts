import { StarwakeError } from '../../base/errors.js';
import type { ResolvedConfig } from '../../config/config.js';
import {
  type LedgerMark,
  needsWholeLedgers,
  type Source,
  type SourceBatch,
  type SourceExtent,
  type SourceRequest,
} from '../../stellar/source.js';
import type { SourceEnvironment } from '../environment.js';
import { Fault } from '../http.js';
import { FIRST_EXPORTED_LEDGER, FIRST_LEDGER } from '../lake/layout.js';
import type { CodeFinder } from '../ledgers/code-finder.js';
import type { DecoderPool } from '../ledgers/decoder-pool.js';
import { RequestSize, RpcClient } from './client.js';
import { METHOD_NOT_FOUND, type NodeExtent, readNodeExtent } from './endpoint.js';
import { readEvents, type ScanSizes } from './get-events.js';
import { LedgerReader, ledgersCall } from './get-ledgers.js';

type Method = 'getEvents' | 'getLedgers';

const SCAN_WINDOW = 10_000;
const PAST_THE_FLOOR = 120;

/** An RPC, read through `getEvents` where that is enough and through `getLedgers` where it is not. */
export class RpcSource implements Source {
  readonly name: string;
  private readonly client: RpcClient;
  private readonly sizes: ScanSizes;
  private readonly ledgers: LedgerReader;
  private readonly lacking = new Set<Method>();
  private known?: NodeExtent;
  /** Where `getLedgers` begins on a node with a lake behind it. False for a node that has none. */
  private archiveStart?: number | false;

  constructor(
    private readonly config: ResolvedConfig['source'],
    private readonly environment: SourceEnvironment,
    private readonly pool: DecoderPool,
    code: CodeFinder,
  ) {
    this.client = new RpcClient(config, environment);
    this.name = `RPC ${this.client.name}`;
    this.sizes = { limit: new RequestSize(config.pageSize), window: new RequestSize(SCAN_WINDOW) };
    this.ledgers = new LedgerReader(this.client, pool, code, config.pageSize);
  }

  get passphrase(): string | undefined {
    return this.client.passphrase ?? undefined;
  }

  /** The oldest ledger that the node held when last asked. */
  get floor(): number | undefined {
    return this.known?.oldest;
  }

  async extent(signal: AbortSignal): Promise<SourceExtent> {
    const health = await this.client
      .call(() => ({ method: 'getHealth', read: readNodeExtent }), signal)
      .catch((error: unknown) => Promise.reject(this.explain(error)));
    const { oldest, latest } = health;
    const marks = health.marks.length > 0 ? health.marks : await this.marksOf(latest, signal);
    this.known = { oldest, latest, marks };
    if (!this.config.lake && oldest > FIRST_EXPORTED_LEDGER)
      this.archiveStart ??= await this.findArchive(signal);
    const ranges = [{ from: this.archiveStart || oldest, to: latest }];
    return { passphrase: this.client.passphrase, ranges, defaultStart: latest, marks };
  }

  async *read(request: SourceRequest): AsyncGenerator<SourceBatch> {
    if (!this.known) await this.extent(request.signal);
    const last = request.to ?? Infinity;
    for (let from = request.from, isBelowFloor = from < (this.floor ?? 0); from <= last;) {
      const isArchived = isBelowFloor && Boolean(this.archiveStart);
      const method = this.methodFor(request, isArchived);
      // The floor will have risen by the time that it is reached, so the archive is read in stretches.
      const to = isArchived ? Math.min(last, Math.max(from, this.floor ?? 0) + PAST_THE_FLOOR) : request.to;
      const start = from;
      try {
        for await (const batch of this.readWith(method, { ...request, from, to })) {
          from = batch.to + 1;
          yield batch;
        }
      } catch (error) {
        if (!this.giveUp(method, error)) throw this.explain(error);
        continue;
      }
      const hasFallenOff = !isArchived && this.archiveStart && from <= (this.known?.latest ?? 0);
      if (isArchived ? from === start : !hasFallenOff) return;
      isBelowFloor = !isArchived;
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private methodFor(request: SourceRequest, isArchived: boolean): Method {
    const needsLedgers = isArchived || needsWholeLedgers(request) || this.lacking.has('getEvents');
    return needsLedgers && !this.lacking.has('getLedgers') ? 'getLedgers' : 'getEvents';
  }

  private readWith(method: Method, request: SourceRequest): AsyncIterable<SourceBatch> {
    if (method === 'getLedgers') return this.ledgers.read(request);
    const options = { pageSize: this.config.pageSize, knownTip: this.known?.latest ?? Infinity };
    return readEvents(this.client, this.sizes, request, options);
  }

  /** Stops using a method that the node lacks. True if the other is left to try. */
  private giveUp(method: Method, error: unknown): boolean {
    const other = method === 'getEvents' ? 'getLedgers' : 'getEvents';
    if (!(error instanceof Fault) || error.code !== METHOD_NOT_FOUND || this.lacking.has(other)) return false;
    this.lacking.add(method);
    const loss = method === 'getLedgers' ? ', which shows no entry changes, transactions or code' : '';
    this.environment.log.warn(`The ${this.name} ${error.message}. Using ${other}${loss}.`);
    return true;
  }

  private explain(error: unknown): unknown {
    if (!(error instanceof Fault)) return error;
    const message = `The ${this.name} ${error.message}. Use a Stellar RPC of v23 or later.`;
    return new StarwakeError('rpc_unsupported', message);
  }

  /** Before v27.1, `getHealth` has no close times, without which a reset network looks like a lagging node. */
  private async marksOf(latest: number, signal: AbortSignal): Promise<readonly LedgerMark[]> {
    if (this.known?.latest === latest && this.known.marks.length > 0) return this.known.marks;
    const params = { startLedger: latest, pagination: { limit: 1 } };
    const read = (result: Record<string, unknown>): readonly LedgerMark[] =>
      readNodeExtent(result)?.marks ?? [];
    return this.client.callOnce({ method: 'getEvents', params, read }, signal).catch((error: unknown) => {
      if (!(error instanceof Fault)) throw error;
      return [];
    });
  }

  /** Only trying tells. Undefined when the answer settles nothing, so that it is tried again. */
  private async findArchive(signal: AbortSignal): Promise<number | false | undefined> {
    const hasArchive = await this.serves(FIRST_EXPORTED_LEDGER, signal);
    if (!hasArchive) return hasArchive;
    return (await this.serves(FIRST_LEDGER, signal)) ? FIRST_LEDGER : FIRST_EXPORTED_LEDGER;
  }

  private async serves(ledger: number, signal: AbortSignal): Promise<boolean | undefined> {
    try {
      return (await this.client.callOnce(ledgersCall(ledger, 1), signal)).metas.length > 0;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return error.kind === 'unreachable' || error.code === 429 || error.code === 503 ? undefined : false;
    }
  }
}
