import { isStarwakeError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { mergeRanges } from '../stellar/ranges.js';
import {
  needsWholeLedgers,
  type Source,
  type SourceBatch,
  type SourceExtent,
  type SourceRequest,
} from '../stellar/source.js';
import { networkMismatch } from './environment.js';

/** An RPC's floor rises while it is read, so the lake goes on this many ledgers past it. */
const HANDOVER_LEDGERS = 120;
/** How far the RPC is read in place of a failing lake, before the lake is tried again. */
const DETOUR_LEDGERS = 64;
const IDLE_LAKE_MS = 60_000;

interface Extents {
  readonly lake: SourceExtent;
  readonly rpc: SourceExtent;
}

interface Choice {
  readonly source: Source;
  readonly to?: number;
}

function holds({ ranges }: SourceExtent, ledger: number): boolean {
  return ranges.some(({ from, to }) => from <= ledger && ledger <= to);
}

/** History from a lake and the present from an RPC, as one source. */
export class CombinedSource implements Source {
  readonly name: string;
  private known?: Extents;
  private lakeSeenAt = 0;
  /** The newest ledger that has been delivered. */
  private reached = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly lake: Source,
    private readonly rpc: Source,
    private readonly startsAt: 'first' | 'tip',
    private readonly log: Logger,
  ) {
    this.name = `${lake.name}, then ${rpc.name}`;
  }

  async extent(signal: AbortSignal): Promise<SourceExtent> {
    const { lake, rpc } = await this.look(signal);
    const first = this.startsAt === 'first' ? lake.ranges[0]?.from : undefined;
    return {
      passphrase: rpc.passphrase,
      ranges: mergeRanges([...lake.ranges, ...rpc.ranges]),
      defaultStart: first ?? rpc.defaultStart,
      marks: [...lake.marks, ...rpc.marks],
    };
  }

  async *read(request: SourceRequest): AsyncGenerator<SourceBatch> {
    const last = request.to ?? Infinity;
    let from = request.from;
    for (
      let known = this.known ?? (await this.look(request.signal));
      ;
      known = await this.look(request.signal)
    ) {
      const start = from;
      const tip = Math.max(...[known.lake, known.rpc].map(({ ranges }) => ranges.at(-1)?.to ?? 0));
      for (const { source, to } of this.choices(known, { ...request, from })) {
        for await (const batch of this.readFrom(source, { ...request, from, to })) {
          from = batch.to + 1;
          this.reached = Math.max(this.reached, batch.to);
          yield { ...batch, tip: Math.max(batch.tip, tip) };
        }
        if (from > start) break;
      }
      if (from === start || from > Math.min(last, tip)) return;
    }
  }

  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([this.lake.close?.(), this.rpc.close?.()]);
  }

  /** Takes from the RPC the ledgers of a lake's file that cannot be read, if it has them. */
  private async *readFrom(source: Source, request: SourceRequest): AsyncGenerator<SourceBatch> {
    let { from } = request;
    try {
      for await (const batch of source.read(request)) {
        from = batch.to + 1;
        yield batch;
      }
    } catch (error) {
      if (source !== this.lake || request.signal.aborted || !isStarwakeError(error)) throw error;
      const to = Math.min(request.to ?? Infinity, from + DETOUR_LEDGERS - 1);
      let isDelivered = false;
      for await (const batch of holds(await this.rpc.extent(request.signal), from)
        ? this.rpc.read({ ...request, from, to })
        : []) {
        if (!isDelivered)
          this.log.warn(`Ledger ${from} is taken from the RPC instead of the lake. ${error.message}`);
        isDelivered = true;
        yield batch;
      }
      if (!isDelivered) throw error;
    }
  }

  /** `getEvents` sends only what is in scope, so it beats the lake unless whole ledgers are needed anyway. */
  private choices(known: Extents, request: SourceRequest): Choice[] {
    const { from, to } = request;
    const lake = { source: this.lake, to };
    const rpc = { source: this.rpc, to };
    const handover = (known.rpc.ranges[0]?.from ?? Infinity) + HANDOVER_LEDGERS;
    if (!holds(known.lake, from)) return [rpc];
    if (needsWholeLedgers(request)) return [lake, rpc];
    return from > handover ? [rpc, lake] : [{ ...lake, to: Math.min(to ?? Infinity, handover) }, rpc];
  }

  private async look(signal: AbortSignal): Promise<Extents> {
    const rpc = await this.rpc.extent(signal);
    // Once the RPC holds the next ledger, a slow or dead lake must not hold it up.
    const isLakeIdle = this.reached >= (rpc.ranges[0]?.from ?? Infinity);
    const lake = this.known && isLakeIdle ? this.known.lake : await this.lookAtLake(signal);
    if (lake.passphrase && rpc.passphrase && lake.passphrase !== rpc.passphrase) {
      throw networkMismatch(
        { name: `the ${this.lake.name}`, passphrase: lake.passphrase },
        { name: `the ${this.rpc.name}`, passphrase: rpc.passphrase },
      );
    }
    if (Date.now() - this.lakeSeenAt > IDLE_LAKE_MS)
      this.lookAtLake(this.closing.signal).catch(() => undefined);
    return (this.known = { lake, rpc });
  }

  private async lookAtLake(signal: AbortSignal): Promise<SourceExtent> {
    this.lakeSeenAt = Date.now();
    const lake = await this.lake.extent(signal);
    this.known &&= { ...this.known, lake };
    return lake;
  }
}
