import { isDeepStrictEqual } from 'node:util';
import type {
  ContractEvent,
  Database,
  Extension,
  HandlerContext,
  ListQuery,
  RawEvent,
  Table,
} from '@starwake/core';
import type { Action, Adapter, Trade } from './adapter.js';
import { builtInAdapters } from './built-in-adapters.js';
import { factories, pools } from './tables.js';

/** An action, with the event that reports it. */
export interface Report<A extends Action = Action> {
  readonly event: ContractEvent;
  readonly protocol: string;
  /** Its position among the actions of that event. */
  readonly hop: number;
  readonly action: A;
}

/** An added adapter replaces the built-in one of its protocol. Two that differ would each hide the other's trades. */
function byProtocol(added: readonly Extension<Adapter>[]): Map<string, Adapter> {
  const chosen = new Map<string, Extension<Adapter>>();
  for (const next of added) {
    const { protocol } = next.value;
    const first = chosen.get(protocol);
    if (first && !builtInAdapters.includes(first.value) && !isDeepStrictEqual(first.value, next.value))
      throw new Error(
        `${first.plugin} and ${next.plugin} add different adapters for the protocol "${protocol}". Keep one of them.`,
      );
    chosen.set(protocol, next);
  }
  return new Map([...chosen].map(([protocol, { value }]) => [protocol, value]));
}

interface Decoding {
  readonly adapter: Adapter;
  /** The ids of the operation's events that the adapter could see. */
  readonly view: string;
  readonly actions: readonly Action[];
}

/** Plugins that handle a batch together get the same raw events, so they share what `pools` has decoded. */
const decodings = new WeakMap<RawEvent, Decoding[]>();
const views = new WeakMap<readonly ContractEvent[], string>();

function decodeOnce(adapter: Adapter, event: ContractEvent): readonly Action[] {
  const view = views.get(event.operation) ?? event.operation.map(({ id }) => id).join();
  views.set(event.operation, view);
  const known = decodings.get(event.raw) ?? [];
  const found = known.find((other) => other.adapter === adapter && other.view === view);
  if (found) return found.actions;
  const actions = adapter.decode(event);
  decodings.set(event.raw, [...known, { adapter, view, actions }]);
  return actions;
}

/** Reads events by the adapters in `pools`' extension point. */
export class Protocols {
  readonly adapters: ReadonlyMap<string, Adapter>;
  /** Every first topic that some adapter reads. */
  readonly topics: readonly string[];
  readonly #byOperation = new WeakMap<readonly ContractEvent[], Promise<Map<string, Report[]>>>();

  constructor(added: readonly Extension<Adapter>[]) {
    this.adapters = byProtocol(added);
    this.topics = [...new Set([...this.adapters.values()].flatMap(({ topics }) => topics))];
  }

  /** All that one event says, by the first adapter that understands it. */
  reports(event: ContractEvent): Report[] {
    if (event.type !== 'contract' || !event.contractId || event.name === null) return [];
    for (const adapter of this.adapters.values()) {
      const actions = adapter.topics.includes(event.name) ? decodeOnce(adapter, event) : [];
      if (actions.length > 0)
        return actions
          .map((action, hop) => ({ event, protocol: adapter.protocol, hop, action }))
          .filter(({ action }) => action.kind !== 'trade' || isExchange(action));
    }
    return [];
  }

  /**
   * Like `reports`, without what a router repeats of a pool in the same operation. A report about another
   * contract's pool counts only if `isTrusted` accepts it.
   */
  async distinctReports(
    event: ContractEvent,
    isTrusted: (report: Report) => Promise<boolean>,
  ): Promise<readonly Report[]> {
    const byEvent = this.#byOperation.get(event.operation) ?? this.#deduplicate(event.operation, isTrusted);
    this.#byOperation.set(event.operation, byEvent);
    return (await byEvent).get(event.id) ?? [];
  }

  async #deduplicate(
    operation: readonly ContractEvent[],
    isTrusted: (report: Report) => Promise<boolean>,
  ): Promise<Map<string, Report[]>> {
    const accepted: Report[] = [];
    for (const report of operation.flatMap((event) => this.reports(event))) {
      if (report.action.pool === report.event.contractId || (await isTrusted(report))) accepted.push(report);
    }
    const byEvent = new Map<string, Report[]>();
    for (const report of withoutRepeats(accepted))
      byEvent.set(report.event.id, [...(byEvent.get(report.event.id) ?? []), report]);
    return byEvent;
  }
}

/** A trade gives some of one token for some of another. A gift or a flash loan has no price. */
function isExchange({ sellToken, buyToken, sellAmount, buyAmount }: Trade): boolean {
  return sellToken !== buyToken && sellAmount > 0n && buyAmount > 0n;
}

function isRepeatOf(own: Report, { protocol, action }: Report): boolean {
  if (own.protocol !== protocol || own.action.kind !== action.kind) return false;
  if (action.pool !== null) return own.action.pool === action.pool;
  // Not by the amount sold: a pool also counts whatever was sent to it beforehand.
  return own.action.kind === 'trade' && action.kind === 'trade' && own.action.buyAmount === action.buyAmount;
}

/** A router reports after its pools. If the pool has reported too, the router adds only the user. */
function withoutRepeats(reports: readonly Report[]): Report[] {
  const kept: Report[] = [];
  const unmatched = new Set<Report>();
  for (const report of reports) {
    const { event, action } = report;
    const isOwn = action.pool === event.contractId;
    const own = isOwn ? undefined : [...unmatched].findLast((other) => isRepeatOf(other, report));
    if (isOwn) unmatched.add(report);
    if (!own || own.action.kind === 'creation' || action.kind === 'creation') {
      kept.push(report);
      continue;
    }
    unmatched.delete(own);
    // A user that the pool names is kept. Pools behind a router that names none give only the next hop.
    if (own.action.user === null || own.action.user === event.contractId || action.pool === null)
      kept[kept.indexOf(own)] = { ...own, action: { ...own.action, user: action.user } };
  }
  return kept;
}

/** The schema of a route's `verified` parameter. */
export const verifiedFilter = {
  type: 'boolean',
  description: 'True counts only pools that a known factory or the config vouches for. False counts all.',
} as const;

/** A query's `modify` that keeps the rows whose `contract_id` is a trusted pool or router, or one of `others`. */
export function whereTrusted(
  database: Database,
  others: readonly string[] = [],
): NonNullable<ListQuery<Table>['modify']> {
  const trusted = database
    .table(pools)
    .query()
    .where((pool) => void pool.where({ verified: true }).orWhere({ named: true }))
    .clearSelect()
    .select('contract_id')
    .unionAll(database.table(factories).query().clearSelect().select('contract_id'));
  return (query) =>
    void query.where((row) => {
      void row.whereIn('contract_id', trusted);
      if (others.length > 0) void row.orWhereIn('contract_id', others);
    });
}

/** Decides which contracts a plugin trusts: the known factories, their pools, and those that it names. */
export class Trust {
  constructor(
    private readonly database: Database,
    private readonly protocols: Protocols,
    private readonly options: { readonly contracts?: readonly string[]; readonly verifiedOnly?: boolean },
  ) {}

  /** An event's reports, without those that an untrusted contract makes about another's pool. */
  reports(event: ContractEvent, read: HandlerContext['read']): Promise<readonly Report[]> {
    return this.protocols.distinctReports(event, async ({ event: { contractId: contract_id }, protocol }) => {
      if (this.options.contracts?.includes(contract_id)) return true;
      if (this.protocols.adapters.get(protocol)?.factories?.includes(contract_id)) return true;
      // The config decides who gets a row there, and a router's first event makes it, so time plays no part.
      return (await read(factories, { at: 'latest' }).get({ contract_id }))?.protocol === protocol;
    });
  }

  /** The condition for a route's `verified`. It is off by default when the request names a contract. */
  where(verified: boolean | undefined, contract?: string): ListQuery<Table>['modify'] {
    const { contracts, verifiedOnly } = this.options;
    return (verified ?? verifiedOnly ?? contract === undefined)
      ? whereTrusted(this.database, contracts)
      : undefined;
  }
}
