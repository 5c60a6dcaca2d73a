import { isDeepStrictEqual } from 'node:util';
import { type Database, events, type StoredEvent } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { enrich } from './enrichment.js';
import type { Library } from './library.js';
import { backlog } from './tables.js';
import { hashesAt, hashesIn, loadTimelines } from './timeline.js';

const EVENTS_PER_STEP = 1000;
const CONTRACTS_PER_STEP = 100;

/** Enriches events that were stored before their interface was known, or with the wrong version. */
export class LateEnricher {
  /** Contracts take turns, so that one with an endless backlog holds up no other. */
  private lastServed: string | undefined;

  constructor(
    private readonly database: Database,
    private readonly library: Library,
  ) {}

  async revise(stored: readonly StoredEvent[]): Promise<void> {
    const candidates = stored.filter(
      ({ event_type, undecodable }) => event_type === 'contract' && !undecodable,
    );
    const timelines = await loadTimelines(
      this.database,
      candidates.map(({ contract_id }) => contract_id),
    );
    const modules = await this.library.stored(hashesIn(timelines.values()).keys());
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
      const page = await database.table(events).list({
        where: { contract_id, ledger: { gte: from_ledger } },
        order: ['-ledger'],
        after: after ?? undefined,
        limit: EVENTS_PER_STEP,
      });
      await this.revise(page.data);
      if (page.next_cursor === null) done.push(contract_id);
      else {
        await database.transaction((transaction) =>
          transaction(backlog.name).where({ contract_id }).update({ after: page.next_cursor }),
        );
      }
      if ((budget -= page.data.length) <= 0) break;
    }
    if (done.length > 0)
      await database.transaction((transaction) =>
        transaction(backlog.name).whereIn('contract_id', done).delete(),
      );
    return waiting.length > 0 || previous !== undefined;
  }
}
