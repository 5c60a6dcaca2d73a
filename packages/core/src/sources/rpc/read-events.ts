import { membershipOf } from '../../chain/scope.js';
import { chunksOf, Slots } from '../slots.js';
import type { RawEvent, Scope, SourceBatch, SourceRequest } from '../source.js';
import type { RpcClient } from './client.js';
import { CONTRACTS_PER_REQUEST, EventScan, type ScanSizes } from './event-scan.js';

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
  const isInScope = membershipOf(request.contracts);
  const slots = new Slots(PARALLEL_REQUESTS);

  for (let from = request.from; from <= last;) {
    await Promise.all(scans.map((scan) => slots.run(() => scan.reach(from))));
    const whole = Math.min(...scans.map(({ through }) => through));
    if (whole < from) return;

    const ready = scans.flatMap(({ events }) => events.filter(({ ledger }) => ledger <= whole));
    if (scans.length > 1) ready.sort(byId);
    const to = Math.max(from, (ready[pageSize]?.ledger ?? whole + 1) - 1);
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
