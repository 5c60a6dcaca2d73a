import { type Database, events, type Poll } from '@starwake/core';
import type { LateEnricher } from './late-enricher.js';
import type { Library } from './library.js';
import { counters, sightings, type tables } from './tables.js';
import { hashesIn, type Sighting } from './timeline.js';
import { settle, type Settlement } from './versions.js';

const SIGHTINGS_PER_ROUND = 200;
/** Settling an upgrade loads all of a contract's versions, which may be megabytes. */
const UPGRADED_PER_ROUND = 20;

/** To a plugin that joins late, the upgrades that the log already holds are history. */
export async function noteJoining(database: Database): Promise<void> {
  const row = database.encode(counters, {
    name: 'joined_at',
    value: (await database.status()).log?.cursor ?? 0,
  });
  await database.transaction((transaction) =>
    transaction(counters.name).insert(row).onConflict('name').ignore(),
  );
}

/** A poll's notifications are always sent, so history is told apart here. */
async function isNews(database: Database, { source, position, ledger }: Sighting): Promise<boolean> {
  if (source === 'first-read') return false;
  const joined = await database.table(counters).get({ name: 'joined_at' });
  if (ledger <= (joined?.value ?? 0)) return false;
  if (source === 'event') return !(await database.table(events).get({ event_id: position }))?.backfilled;
  return true;
}

/** What can be settled with these modules. A contract that needs another is added to `held`. */
async function settlementsOf(
  database: Database,
  waiting: readonly Sighting[],
  modules: ReadonlyMap<string, unknown>,
  held: Set<string>,
): Promise<Settlement[]> {
  const settlements = new Map<string, { contract: string; positions: string[]; news: string[] }>();
  for (const sighting of waiting) {
    const { contract_id: contract, position } = sighting;
    if (![...hashesIn([[sighting]]).keys()].every((hash) => modules.has(hash))) held.add(contract);
    if (held.has(contract)) continue;
    const isFull = settlements.size >= UPGRADED_PER_ROUND && !settlements.has(contract);
    if (isFull && sighting.source !== 'first-read') break;
    const settlement = settlements.get(contract) ?? { contract, positions: [], news: [] };
    settlements.set(contract, settlement);
    settlement.positions.push(position);
    if (await isNews(database, sighting)) settlement.news.push(position);
  }
  return [...settlements.values()];
}

/** Fetches the Wasm that sightings name, turns them into versions, and then revises the stored events. */
export function versionsPoll(
  database: Database,
  library: Library,
  late: LateEnricher,
): Poll<Settlement, typeof tables> {
  return {
    name: 'versions',
    everySeconds: 1,
    whileBehind: true,
    async read({ chain, again }) {
      // Here, and not in a task of its own, so that `settle` never changes the backlog under it.
      if (await late.step()) again();

      // Versions are numbered in order, so one that waits for its Wasm holds back its contract's later ones.
      const held = new Set<string>();
      let after: string | undefined;
      do {
        const page = await database
          .table(sightings)
          .list({ where: { settled: false }, order: ['ledger'], limit: SIGHTINGS_PER_ROUND, after });
        const hashes = hashesIn([page.data]);
        await library.fetch(chain, hashes);
        const settlements = await settlementsOf(
          database,
          page.data,
          await library.stored(hashes.keys()),
          held,
        );
        if (settlements.length > 0) {
          again();
          return settlements;
        }
        after = page.next_cursor ?? undefined;
      } while (after);
      return [];
    },
    apply: settle,
  };
}
