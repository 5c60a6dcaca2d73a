import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  type Chain,
  type ContractEvent,
  type Database,
  events,
  formatEventId,
  type Network,
  type RawEvent,
  type StoredEvent,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { LRUCache } from 'lru-cache';
import { ASSET, provesAsset, readExecutables, upgradeIn } from './executables.js';
import {
  endOf,
  hashesAt,
  hashesIn,
  inChainOrder,
  loadTimelines,
  type Mark,
  type Timeline,
} from './sightings.js';
import type { Module, SpecStore } from './spec-store.js';
import { type EnrichedEvent, matchEvent } from './spec/match-event.js';
import { backlog } from './tables.js';

/** What is known of one contract's code. */
interface ContractCode {
  readonly timeline: Timeline;
  readonly modules: ReadonlyMap<string, Module>;
}

/** Decodes an event with the version that was live when it was emitted. */
function enrich(
  { timeline, modules }: ContractCode,
  eventId: string,
  decode: () => { scTopics: readonly xdr.ScVal[]; scValue: xdr.ScVal },
): EnrichedEvent | null {
  for (const hash of hashesAt(timeline, eventId)) {
    const spec = modules.get(hash)?.spec;
    if (!spec?.events.length) continue;
    const { scTopics, scValue } = decode();
    const match = matchEvent(spec, scTopics, scValue);
    if (match) return match.enriched;
  }
  return null;
}

/** The longest that a batch waits for interfaces. What misses it is enriched later. */
const MAX_WAIT_MS = 1000;
/** After a fetch that was slow or failed, batches do not ask for this long. */
const BACKOFF_MS = 30_000;

interface Services {
  readonly database: Database;
  readonly chain: Chain;
  network(): Network;
}

function topicsOf({ topics }: RawEvent): xdr.ScVal[] {
  try {
    return topics.map((topic) => xdr.ScVal.fromXdr(topic, 'base64'));
  } catch {
    return [];
  }
}

function markOf(hash: string, ledger: number): Mark {
  return { position: endOf(ledger), ledger, wasm_hash: hash, previous_wasm_hash: null };
}

/** Enriches events on their way into the log, so that streams and webhooks carry the result. */
export class LiveEnricher {
  /** By event, since a live batch and one of history can be under way at once. */
  private readonly prepared = new WeakMap<RawEvent, ContractCode>();
  /** Used until a contract's first sighting is stored. Empty for one that is not deployed. */
  private readonly provisional = new LRUCache<string, Mark[]>({ max: 50_000 });
  private backoffUntil = 0;

  constructor(
    private readonly services: Services,
    private readonly specStore: SpecStore,
  ) {}

  async prepare(events: readonly RawEvent[]): Promise<void> {
    const emitters = [...new Set(events.map(({ contractId }) => contractId))];
    const stored: Map<string, Mark[]> = await loadTimelines(this.services.database, emitters);
    for (const event of events) {
      const upgrade = event.type === 'system' && upgradeIn(topicsOf(event));
      if (!upgrade) continue;
      const { id: position, ledger, contractId } = event;
      stored
        .get(contractId)
        ?.push({ position, ledger, wasm_hash: upgrade.to, previous_wasm_hash: upgrade.from });
    }
    const timelineOf = (contract: string): Mark[] => {
      const marks = stored.get(contract) ?? [];
      return marks.length > 0 ? inChainOrder(marks) : (this.provisional.get(contract) ?? []);
    };
    const hashes = (): Map<string, number> => hashesIn(emitters.map(timelineOf));

    const isUnsighted = (contract: string): boolean => contract !== '' && !stored.get(contract)?.length;
    for (const event of events) {
      const { contractId } = event;
      if (!isUnsighted(contractId) || this.provisional.get(contractId)?.length) continue;
      if (provesAsset({ contractId, scTopics: topicsOf(event) }, this.services.network().passphrase))
        this.provisional.set(contractId, [markOf(ASSET, 0)]);
    }
    const unread = emitters.filter((contract) => isUnsighted(contract) && !this.provisional.has(contract));
    let modules = await this.specStore.stored(hashes().keys());
    if ((unread.length > 0 || modules.size < hashes().size) && Date.now() >= this.backoffUntil) {
      await this.waitWithTimeout(this.fetch(unread, hashes));
      modules = await this.specStore.stored(hashes().keys());
    }

    const known = new Map(
      emitters.map((contract) => [contract, { timeline: timelineOf(contract), modules }]),
    );
    for (const event of events) this.prepared.set(event, known.get(event.contractId) as ContractCode);
  }

  enrich(event: ContractEvent): EnrichedEvent | undefined {
    const code = event.type === 'contract' ? this.prepared.get(event.raw) : undefined;
    return (code && enrich(code, event.id, () => event)) ?? undefined;
  }

  /** Says whether every read succeeded. */
  private async fetch(unread: readonly string[], hashes: () => Map<string, number>): Promise<boolean> {
    const { chain } = this.services;
    const executables = await readExecutables(chain, unread);
    executables.forEach((found, position) => {
      if (found)
        this.provisional.set(unread[position] as string, found.hash ? [markOf(found.hash, found.since)] : []);
    });
    const wanted = hashes();
    await this.specStore.fetch(chain, wanted);
    return !executables.includes(null) && (await this.specStore.stored(wanted.keys())).size === wanted.size;
  }

  private async waitWithTimeout(fetching: Promise<boolean>): Promise<void> {
    const timer = new AbortController();
    const isDone = await Promise.race([
      fetching,
      sleep(MAX_WAIT_MS, false, { signal: timer.signal }),
    ]).finally(() => timer.abort());
    if (!isDone) this.backoffUntil = Date.now() + BACKOFF_MS;
  }
}

const EVENTS_PER_STEP = 1000;
const CONTRACTS_PER_STEP = 100;

function startOf(ledger: number): Pick<StoredEvent, 'ledger' | 'event_id'> {
  return { ledger, event_id: formatEventId({ ledger, transaction: 0, operation: 0, index: 0 }) };
}

/** Enriches events that were stored before their interface was known, or with the wrong version. */
export class LateEnricher {
  /** Contracts take turns, so that one with an endless backlog holds up no other. */
  private lastServed: string | undefined;

  constructor(
    private readonly database: Database,
    private readonly specStore: SpecStore,
  ) {}

  async revise(stored: readonly StoredEvent[]): Promise<void> {
    const candidates = stored.filter(
      ({ event_type, undecodable }) => event_type === 'contract' && !undecodable,
    );
    const timelines = await loadTimelines(
      this.database,
      candidates.map(({ contract_id }) => contract_id),
    );
    const modules = await this.specStore.stored(hashesIn(timelines.values()).keys());
    const revisions = candidates.flatMap((event) => {
      const timeline = timelines.get(event.contract_id) ?? [];
      if (!hashesAt(timeline, event.event_id).every((hash) => modules.has(hash))) return [];
      const enriched = enrich({ timeline, modules }, event.event_id, () => ({
        scTopics: event.topics.map((topic) => xdr.ScVal.fromXdr(topic, 'base64')),
        scValue: xdr.ScVal.fromXdr(event.value, 'base64'),
      }));
      const isOurs = event.enriched === null || Object.keys(event.enriched).sort().join() === 'event,params';
      return isOurs && !isDeepStrictEqual(enriched, event.enriched)
        ? { eventId: event.event_id, enriched }
        : [];
    });
    if (revisions.length > 0) await this.database.enrich(revisions);
  }

  /** Works off a part of the backlog, and says whether there may be more. */
  async step(): Promise<boolean> {
    const { database } = this;
    const previous = this.lastServed;
    const { data: waiting } = await database.table(backlog).list({
      where: previous === undefined ? {} : { contract_id: { gt: previous } },
      order: ['contract_id'],
      limit: CONTRACTS_PER_STEP,
    });
    this.lastServed = undefined;
    const done: string[] = [];
    let budget = EVENTS_PER_STEP;
    for (const { contract_id, from_ledger, after } of waiting) {
      this.lastServed = contract_id;
      const { found, stoppedAt } = await database.findEvents({
        contracts: [contract_id],
        ledger: { gte: from_ledger },
        before: after ? Buffer.from(after, 'base64').toString().split('|').at(-1) : undefined,
        limit: EVENTS_PER_STEP,
      });
      await this.revise(found);
      const last = stoppedAt ? startOf(stoppedAt) : found[EVENTS_PER_STEP - 1];
      if (!last) done.push(contract_id);
      else {
        const cursor = database.table(events).cursorOf(last as StoredEvent, ['-ledger']);
        await database.transaction((transaction) =>
          transaction(backlog.name).where({ contract_id }).update({ after: cursor }),
        );
      }
      if ((budget -= found.length) <= 0) break;
    }
    if (done.length > 0)
      await database.transaction((transaction) =>
        transaction(backlog.name).whereIn('contract_id', done).delete(),
      );
    return waiting.length > 0 || previous !== undefined;
  }
}
