import { setTimeout as sleep } from 'node:timers/promises';
import type { Chain, ContractEvent, Database, Network, RawEvent } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { LRUCache } from 'lru-cache';
import { enrich, type Knowledge } from './enrichment.js';
import { ASSET, isAssetEvent, readExecutables, upgradeIn } from './executables.js';
import type { Library } from './library.js';
import type { EnrichedEvent } from './spec/match-event.js';
import { endOf, hashesIn, inChainOrder, loadTimelines, type Mark } from './timeline.js';

/** The longest that a batch waits for interfaces. What misses it is enriched later. */
const PATIENCE_MS = 1000;
/** After a fetch that was slow or failed, batches do not ask for this long. */
const REST_MS = 30_000;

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
  private readonly prepared = new WeakMap<RawEvent, Knowledge>();
  /** Stands in until a contract's first sighting is stored. Empty for one that is not deployed. */
  private readonly glimpsed = new LRUCache<string, Mark[]>({ max: 50_000 });
  private restUntil = 0;

  constructor(
    private readonly services: Services,
    private readonly library: Library,
  ) {}

  async prepare(events: readonly RawEvent[]): Promise<void> {
    const samples = new Map(events.map((event) => [event.contractId, event]));
    const stored: Map<string, Mark[]> = await loadTimelines(this.services.database, samples.keys());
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
      return marks.length > 0 ? inChainOrder(marks) : (this.glimpsed.get(contract) ?? []);
    };
    const hashes = (): Map<string, number> => hashesIn([...samples.keys()].map(timelineOf));

    const strangers: string[] = [];
    for (const [contract, event] of samples) {
      if (contract === '' || stored.get(contract)?.length || this.glimpsed.has(contract)) continue;
      const isAsset = isAssetEvent(contract, topicsOf(event), this.services.network().passphrase);
      if (isAsset) this.glimpsed.set(contract, [markOf(ASSET, 0)]);
      else strangers.push(contract);
    }
    let modules = await this.library.stored(hashes().keys());
    if ((strangers.length > 0 || modules.size < hashes().size) && Date.now() >= this.restUntil) {
      await this.briefly(this.fetch(strangers, hashes));
      modules = await this.library.stored(hashes().keys());
    }

    const known = new Map(
      [...samples.keys()].map((contract) => [contract, { timeline: timelineOf(contract), modules }]),
    );
    for (const event of events) this.prepared.set(event, known.get(event.contractId) as Knowledge);
  }

  enrich(event: ContractEvent): EnrichedEvent | undefined {
    const knowledge = event.type === 'contract' ? this.prepared.get(event.raw) : undefined;
    return (knowledge && enrich(knowledge, event.id, () => event)) ?? undefined;
  }

  /** Says whether every read succeeded. */
  private async fetch(strangers: readonly string[], hashes: () => Map<string, number>): Promise<boolean> {
    const { chain } = this.services;
    const executables = await readExecutables(chain, strangers);
    executables.forEach((found, position) => {
      if (found)
        this.glimpsed.set(strangers[position] as string, found.hash ? [markOf(found.hash, found.since)] : []);
    });
    const wanted = hashes();
    await this.library.fetch(chain, wanted);
    return !executables.includes(null) && (await this.library.stored(wanted.keys())).size === wanted.size;
  }

  private async briefly(fetching: Promise<boolean>): Promise<void> {
    const timer = new AbortController();
    const isDone = await Promise.race([
      fetching,
      sleep(PATIENCE_MS, false, { signal: timer.signal }),
    ]).finally(() => timer.abort());
    if (!isDone) this.restUntil = Date.now() + REST_MS;
  }
}
