import { type ContractEvent, typed } from '@starwake/core';
import type { Action, Adapter, Trade } from './adapter.js';
import { aquarius } from './adapters/aquarius.js';
import { comet } from './adapters/comet.js';
import { phoenix } from './adapters/phoenix.js';
import { soroswap } from './adapters/soroswap.js';
import { sushi } from './adapters/sushi.js';

/** The schema of an `adapters` option. */
export const adaptersOption = typed<readonly Adapter[]>({
  type: 'array',
  description: 'Adapters for other protocols, beside the built-in five.',
  items: {
    type: 'object',
    properties: {
      protocol: { type: 'string', pattern: '^[a-z][a-z0-9_-]{0,31}$' },
      topics: { type: 'array', items: { type: 'string' }, minItems: 1 },
      factories: { type: 'array', items: { type: 'string', format: 'contract' } },
    },
    required: ['protocol', 'topics', 'decode'],
  },
});

/** An action, with the event that reports it. */
export interface Report<A extends Action = Action> {
  readonly event: ContractEvent;
  readonly protocol: string;
  /** Its position among the actions of that event. */
  readonly hop: number;
  readonly action: A;
}

/** The built-in adapters together with a user's. */
export class Protocols {
  readonly adapters: ReadonlyMap<string, Adapter>;
  /** Every first topic that some adapter reads. */
  readonly topics: readonly string[];
  readonly #byOperation = new WeakMap<readonly ContractEvent[], Promise<Map<string, Report[]>>>();

  constructor(custom: readonly Adapter[] = []) {
    const all = [soroswap, aquarius, phoenix, comet, sushi, ...custom];
    this.adapters = new Map(all.map((adapter) => [adapter.protocol, adapter]));
    this.topics = [...new Set([...this.adapters.values()].flatMap(({ topics }) => topics))];
  }

  /** All that one event says, by the first adapter that understands it. */
  reports(event: ContractEvent): Report[] {
    if (event.type !== 'contract' || event.name === null) return [];
    for (const adapter of this.adapters.values()) {
      const actions = adapter.topics.includes(event.name) ? adapter.decode(event) : [];
      if (actions.length > 0)
        return actions
          .map((action, hop) => ({ event, protocol: adapter.protocol, hop, action }))
          .filter(({ action }) => action.kind !== 'trade' || isExchange(action));
    }
    return [];
  }

  /**
   * The same, less what a router only repeats of a pool in the same operation. A contract that speaks of
   * another's pool is heard only if `isTrusted` says so.
   */
  async distinctReports(
    event: ContractEvent,
    isTrusted: (report: Report) => Promise<boolean>,
  ): Promise<readonly Report[]> {
    const byEvent = this.#byOperation.get(event.operation) ?? this.#sift(event.operation, isTrusted);
    this.#byOperation.set(event.operation, byEvent);
    return (await byEvent).get(event.id) ?? [];
  }

  async #sift(
    operation: readonly ContractEvent[],
    isTrusted: (report: Report) => Promise<boolean>,
  ): Promise<Map<string, Report[]>> {
    const heard: Report[] = [];
    for (const report of operation.flatMap((event) => this.reports(event))) {
      if (report.action.pool === report.event.contractId || (await isTrusted(report))) heard.push(report);
    }
    const byEvent = new Map<string, Report[]>();
    for (const report of withoutRepeats(heard))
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

/** A router reports after its pools. Where the pool has spoken, all that the router adds is the user. */
function withoutRepeats(reports: readonly Report[]): Report[] {
  const kept: Report[] = [];
  const unclaimed = new Set<Report>();
  for (const report of reports) {
    const { event, action } = report;
    const isOwn = action.pool === event.contractId;
    const own = isOwn ? undefined : [...unclaimed].findLast((other) => isRepeatOf(other, report));
    if (isOwn) unclaimed.add(report);
    if (!own || own.action.kind === 'creation' || action.kind === 'creation') {
      kept.push(report);
      continue;
    }
    unclaimed.delete(own);
    // A pool that names its user is believed. Pools behind a router that names none give only the next hop.
    if (own.action.user === null || own.action.user === event.contractId || action.pool === null)
      kept[kept.indexOf(own)] = { ...own, action: { ...own.action, user: action.user } };
  }
  return kept;
}
