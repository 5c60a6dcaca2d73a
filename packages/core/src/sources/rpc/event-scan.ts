import { Fault } from '../http/fault.js';
import { chunksOf } from '../slots.js';
import type { RawEvent, Scope, SourceRequest } from '../source.js';
import type { RpcClient } from './client.js';
import { LIMIT_EXCEEDED, METHOD_NOT_FOUND, OUT_OF_RANGE, type RpcCall } from './endpoint.js';
import { type EventPage, readEventPage } from './event-page.js';
import type { NodeExtent } from './node-extent.js';
import type { RequestSize } from './request-size.js';

const CONTRACTS_PER_FILTER = 5;
export const CONTRACTS_PER_REQUEST = 25;

/** Shared by all scans of a source, so that what one learns about the node helps the next. */
export interface ScanSizes {
  /** Events in a page. */
  readonly limit: RequestSize;
  /** Ledgers that a request searches. */
  readonly window: RequestSize;
}

/** Pages through `getEvents` for as many contracts as one request can name. */
export class EventScan {
  /** Fetched and not yet taken, in id order. The last may belong to an unfinished ledger. */
  events: RawEvent[] = [];
  /** The last ledger that has been fetched whole. */
  through: number;
  /** The node has no more, or no longer has what comes next. */
  hasEnded = false;
  extent?: NodeExtent;
  private resumeAfter: string | null = null;
  private mustUseCursor = false;
  private askedLimit = 0;
  private readonly filters: readonly object[];

  constructor(
    private readonly client: RpcClient,
    private readonly sizes: ScanSizes,
    private readonly request: SourceRequest,
    contracts: Scope,
    /** The part of a page that this scan may use, when many run side by side. */
    private readonly share: number,
    /** The most events in a batch. */
    private readonly batchSize: number,
  ) {
    this.through = request.from - 1;
    // A filter without a type takes system events too.
    this.filters =
      contracts === 'all'
        ? []
        : chunksOf(contracts, CONTRACTS_PER_FILTER).map((ids) => ({ contractIds: ids }));
  }

  async reach(ledger: number): Promise<void> {
    while (this.through < ledger && !this.hasEnded) {
      const page = await this.fetchPage();
      // A node may trim the first ledger between its range check and its read.
      if (!page || page.oldest > this.through + 1) this.hasEnded = true;
      else this.accept(page);
    }
  }

  private accept(page: EventPage): void {
    const seen = this.resumeAfter ?? '';
    this.mustUseCursor = page.resumeAfter !== null && page.resumeAfter <= seen;
    if (this.mustUseCursor) return;
    this.events = this.events.concat(page.events.filter(({ id }) => id > seen));
    this.resumeAfter = page.resumeAfter;
    this.through = Math.min(page.through, this.request.to ?? Infinity);
    this.hasEnded = page.through >= page.latest;
    this.extent = page;
  }

  /** Null when the node does not hold the next ledger. */
  private async fetchPage(): Promise<EventPage | null> {
    const { limit, window } = this.sizes;
    const shrink = (): void => {
      window.shrink(4);
      limit.shrink(2);
    };
    try {
      const page = await this.client.call(() => this.nextCall(), this.request.signal, shrink);
      window.succeed();
      limit.succeed();
      return page;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (OUT_OF_RANGE.test(error.message)) return null;
      const most = LIMIT_EXCEEDED.exec(error.message)?.[1];
      if (!most || Number(most) >= this.askedLimit) throw error;
      limit.capAt(Number(most));
      return this.fetchPage();
    }
  }

  private nextCall(): RpcCall<EventPage> {
    const { filters, resumeAfter, sizes } = this;
    const startLedger = this.through + 1;
    const endLedger = Math.min(startLedger + sizes.window.value, (this.request.to ?? Infinity) + 1);
    const most = Math.ceil(sizes.limit.value * this.share);
    // An overfull batch leaves a tiny one, whose commit is too short to hide the fetch of the next.
    const room = this.batchSize - this.events.length;
    const limit = (this.askedLimit = room * 2 > most ? Math.min(most, room) : most);
    // A cursor cannot be sent with an end, so a smaller window means asking for the unfinished ledger again.
    const useCursor = resumeAfter !== null && (this.mustUseCursor || !sizes.window.isReduced);
    const params = useCursor
      ? { filters, pagination: { cursor: resumeAfter, limit } }
      : { startLedger, endLedger, filters, pagination: { limit } };

    const read = (result: Record<string, unknown>): EventPage | null => {
      if (Array.isArray(result.events) && result.oldestLedger === undefined) {
        const message = 'is older than v23, and numbers events differently';
        throw new Fault('rejection', message, { code: METHOD_NOT_FOUND });
      }
      const page = readEventPage(result);
      if (!page) return null;
      // An answer that does not move forward would be asked for again for ever.
      const floor = useCursor ? resumeAfter : '';
      const movesOn = page.resumeAfter
        ? page.resumeAfter > floor && page.through >= this.through
        : page.through >= startLedger;
      return movesOn ? page : null;
    };
    return { method: 'getEvents', params, read };
  }
}
