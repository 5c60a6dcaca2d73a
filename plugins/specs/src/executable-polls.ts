import type { Database, Poll } from '@starwake/core';
import { ASSET, type Executable, readExecutables } from './executables.js';
import { type Context, noteSighting } from './sightings.js';
import { contracts, type tables } from './tables.js';
import { endOf, loadTimelines, type Timeline } from './timeline.js';

const CONTRACTS_PER_ROUND = 200;

interface Reading {
  readonly contract: string;
  /** Null when there is nothing new to note. */
  readonly hash: string | null;
  readonly since: number;
  readonly at: Date;
  readonly isFirst: boolean;
}

function isNews({ hash, since }: Executable, timeline: Timeline = []): boolean {
  const last = timeline.at(-1);
  // A read from before the last sighting is from an RPC that lags.
  return hash !== null && (!last || (last.wasm_hash !== hash && last.position < endOf(since)));
}

async function apply(
  { contract: contract_id, hash, since, at, isFirst }: Reading,
  context: Context,
): Promise<void> {
  const known = await context.db.contracts.get({ contract_id });
  const is_asset = known?.is_asset || hash === ASSET;
  context.db.contracts.upsert({
    contract_id,
    first_seen_at: known?.first_seen_at ?? at,
    is_asset,
    needs_read: false,
  });
  if (hash === null) return;
  await noteSighting(context, {
    contract_id,
    position: endOf(since),
    ledger: since,
    source: isFirst ? 'first-read' : 'check',
    wasm_hash: hash,
    previous_wasm_hash: null,
    observed_at: at,
  });
}

/** Reads the code of contracts that are new, which includes configured ones that have emitted nothing. */
export function newContractsPoll(
  database: Database,
  configured: () => Promise<readonly string[]>,
): Poll<Reading, typeof tables> {
  let unmet: string[] | undefined;
  return {
    name: 'new-contracts',
    everySeconds: 1,
    whileBehind: true,
    async read({ chain, again }) {
      unmet ??= [...(await configured())];
      const met = await database.table(contracts).list({
        where: { contract_id: { in: unmet.slice(0, CONTRACTS_PER_ROUND) } },
        limit: CONTRACTS_PER_ROUND,
      });
      unmet = unmet.filter((id) => !met.data.some(({ contract_id }) => contract_id === id));
      const due = await database
        .table(contracts)
        .list({ where: { needs_read: true }, limit: CONTRACTS_PER_ROUND });
      const ids = [
        ...new Set([
          ...due.data.map(({ contract_id }) => contract_id),
          ...unmet.slice(0, CONTRACTS_PER_ROUND),
        ]),
      ];

      const executables = await readExecutables(chain, ids);
      const timelines = await loadTimelines(database, ids);
      const readings = ids.flatMap((contract, position) => {
        const [found, timeline] = [executables[position], timelines.get(contract)];
        if (!found) return [];
        // After an upgrade to a reference, only this read says what the code is.
        const isFirst = timeline?.at(-1)?.wasm_hash !== null;
        return {
          contract,
          hash: isNews(found, timeline) ? found.hash : null,
          since: found.since,
          at: new Date(),
          isFirst,
        };
      });
      if (readings.length > 0 || met.data.length > 0) again();
      return readings;
    },
    apply,
  };
}

/** Finds the upgrades that no event announced: through a shared reference, or in a gap of the log. */
export function upgradePoll(database: Database, everySeconds: number): Poll<Reading, typeof tables> {
  // A change ahead of the cursor waits for a later round, since its event may be yet to come.
  const suspected = new Map<string, Executable>();
  let after: string | undefined;
  return {
    name: 'upgrades',
    everySeconds,
    async read({ chain, ledger, again }) {
      const page = await database
        .table(contracts)
        .list({ where: { is_asset: false, needs_read: false }, limit: CONTRACTS_PER_ROUND, after });
      const ids = page.data.map(({ contract_id }) => contract_id);
      const executables = await readExecutables(chain, ids);
      const timelines = await loadTimelines(database, ids);
      after = page.next_cursor ?? undefined;
      if (after && executables.some(Boolean)) again();

      return ids.flatMap((contract, position) => {
        const [present, earlier] = [executables[position], suspected.get(contract)];
        if (!present) return [];
        suspected.delete(contract);
        const found = earlier?.hash === present.hash ? earlier : present;
        if (!isNews(found, timelines.get(contract))) return [];
        if (found.since <= ledger)
          return { contract, hash: found.hash, since: found.since, at: new Date(), isFirst: false };
        suspected.set(contract, found);
        return [];
      });
    },
    apply,
  };
}
