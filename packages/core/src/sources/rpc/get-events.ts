import pLimit from 'p-limit';
import { chunksOf } from '../../base/collections.js';
import { parseEventId } from '../../stellar/event-id.js';
import type { Scope } from '../../stellar/selectors.js';
import { sharingTexts } from '../../stellar/shared-texts.js';
import type { RawEvent, SourceBatch, SourceRequest } from '../../stellar/source.js';
import { XDR_PER_BATCH, xdrSizeOf } from '../../stellar/xdr-size.js';
import { Fault } from '../http.js';
import type { RequestSize, RpcClient } from './client.js';
import {
  isLedger,
  LIMIT_EXCEEDED,
  METHOD_NOT_FOUND,
  type NodeExtent,
  OUT_OF_RANGE,
  readNodeExtent,
  type RpcCall,
} from './endpoint.js';

export interface EventPage extends NodeExtent {
  readonly events: readonly RawEvent[];
  /** The id of the last event, when its ledger may have more. */
  readonly resumeAfter: string | null;
  /** The last ledger that has been delivered whole. */
  readonly through: number;
}

const WINDOW_END_INDEX = 0xffffffff;

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function readEvent(item: Record<string, unknown> | null, previous?: RawEvent): RawEvent | null {
  const { id, type, ledger, ledgerClosedAt: closedAt, txHash, value } = item ?? {};
  const [contractId, topics] = [item?.contractId ?? '', item?.topic ?? []];
  if (!isText(id) || !isLedger(ledger) || (type !== 'contract' && type !== 'system')) return null;
  if (!isText(contractId) || !isText(closedAt) || !isText(txHash) || !isText(value)) return null;
  if (!Array.isArray(topics) || !topics.every(isText)) return null;
  const inSuccessfulCall = item?.inSuccessfulContractCall !== false;
  const event = { id, contractId, type, ledger, closedAt, txHash, inSuccessfulCall, topics, value } as const;
  return sharingTexts(event, previous);
}

/** Only the cursor says how far a scan went: a short or empty page proves nothing. */
function readEventPage(result: Record<string, unknown>): EventPage | null {
  const extent = readNodeExtent(result);
  const cursor = isText(result.cursor) ? parseEventId(result.cursor) : null;
  if (!extent || !cursor || !Array.isArray(result.events)) return null;
  const items = result.events as (Record<string, unknown> | null)[];
  const events: RawEvent[] = [];
  for (const item of items) {
    // Diagnostic events are not indexed, but the cursor may rest on one.
    if (item?.type === 'diagnostic') continue;
    const event = readEvent(item, events.at(-1));
    if (!event) return null;
    events.push(event);
  }
  const lastId = items.at(-1)?.id;
  if (isText(lastId) && lastId === result.cursor)
    return { ...extent, events, resumeAfter: lastId, through: cursor.ledger - 1 };
  const isWindowEnd = cursor.index === WINDOW_END_INDEX && cursor.ledger <= extent.latest;
  return isWindowEnd ? { ...extent, events, resumeAfter: null, through: cursor.ledger } : null;
}

const CONTRACTS_PER_FILTER = 5;
const CONTRACTS_PER_REQUEST = 25;
/** Six times a usual page. A larger one is broken off, and asked for again with fewer events. */
const MAX_PAGE_BYTES = 32 * 2 ** 20;

/** Shared by all scans of a source, so that what one learns about the node helps the next. */
export interface ScanSizes {
  /** Events in a page. */
  readonly limit: RequestSize;
  /** Ledgers that a request searches. */
  readonly window: RequestSize;
}

/** Pages through `getEvents` for as many contracts as one request can name. */
class EventScan {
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
    return { method: 'getEvents', params, read, maxBytes: MAX_PAGE_BYTES };
  }
}

const PARALLEL_REQUESTS = 4;

/** Near the tip, one unfiltered request costs less than one for each 25 of very many contracts. */
function groupsOf(contracts: Scope, ledgers: number): Scope[] {
  if (contracts === 'all') return [contracts];
  const groups = chunksOf([...new Set(contracts)], CONTRACTS_PER_REQUEST);
  const isCheaperWhole = groups.length > PARALLEL_REQUESTS && ledgers < groups.length;
  return isCheaperWhole || groups.length === 0 ? ['all'] : groups;
}

function byId(a: RawEvent, b: RawEvent): number {
  return a.id < b.id ? -1 : 1;
}

/** Merges the scans of all contracts into batches of whole ledgers, of about `pageSize` events at most. */
export async function* readEvents(
  client: RpcClient,
  sizes: ScanSizes,
  request: SourceRequest,
  { pageSize, knownTip }: { pageSize: number; knownTip: number },
): AsyncGenerator<SourceBatch> {
  const last = request.to ?? Infinity;
  const groups = groupsOf(request.contracts, Math.min(last, knownTip) - request.from + 1);
  const share = Math.min(1, PARALLEL_REQUESTS / groups.length);
  const scans = groups.map((contracts) => new EventScan(client, sizes, request, contracts, share, pageSize));
  const wanted = new Set(request.contracts === 'all' ? [] : request.contracts);
  const isInScope = (contract: string): boolean => request.contracts === 'all' || wanted.has(contract);
  const slots = pLimit(PARALLEL_REQUESTS);

  for (let from = request.from; from <= last;) {
    await Promise.all(scans.map((scan) => slots(() => scan.reach(from))));
    const whole = Math.min(...scans.map(({ through }) => through));
    if (whole < from) return;

    const ready = scans.flatMap(({ events }) => events.filter(({ ledger }) => ledger <= whole));
    if (scans.length > 1) ready.sort(byId);
    let size = 0;
    const excess = ready.find(
      (event, count) => count >= pageSize || (size += xdrSizeOf(event)) > XDR_PER_BATCH,
    );
    const to = Math.max(from, (excess?.ledger ?? whole + 1) - 1);
    for (const scan of scans) scan.events = scan.events.filter(({ ledger }) => ledger > to);
    yield {
      from,
      to,
      events: ready.filter(({ ledger, contractId }) => ledger <= to && isInScope(contractId)),
      tip: Math.max(...scans.map(({ extent }) => extent?.latest ?? to)),
      marks: scans.flatMap(({ extent }) => extent?.marks ?? []),
    };
    from = to + 1;
  }
}
