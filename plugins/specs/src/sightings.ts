import {
  type ContractEvent,
  type Database,
  formatEventId,
  type HandlerContext,
  inRounds,
  type Poll,
  type Row,
} from '@starwake/core';
import { ASSET, type Executable, provesAsset, readExecutables, upgradeIn } from './executables.js';
import { contracts, sightings, type tables } from './tables.js';

export type Sighting = Row<typeof sightings>;

export type Mark = Pick<Sighting, 'position' | 'ledger' | 'wasm_hash' | 'previous_wasm_hash'>;

/** A contract's sightings, in chain order. */
export type Timeline = readonly Mark[];

const CONTRACTS_PER_QUERY = 500;
const OPERATION_DIGITS = 19;

/** A read shows how a ledger ended, so it comes after all of that ledger's events. */
export function endOf(ledger: number): string {
  return formatEventId({ ledger, transaction: 2 ** 20 - 1, operation: 2 ** 12 - 1, index: 9_999_999_999 });
}

export function inChainOrder<M extends Mark>(marks: readonly M[]): M[] {
  return [...marks].sort((a, b) => Number(a.position > b.position) - Number(a.position < b.position));
}

export async function loadTimelines(
  database: Database,
  contracts: Iterable<string>,
): Promise<Map<string, Sighting[]>> {
  const wanted = [...new Set(contracts)];
  const timelines = new Map(wanted.map((contract) => [contract, [] as Sighting[]]));
  while (wanted.length > 0) {
    const where = { contract_id: { in: wanted.splice(0, CONTRACTS_PER_QUERY) } };
    for await (const row of database.table(sightings).scan({ where }))
      timelines.get(row.contract_id)?.push(row);
  }
  return timelines;
}

/** Every hash in these timelines, with a ledger by which it existed. */
export function hashesIn(timelines: Iterable<Timeline>): Map<string, number> {
  const hashes = new Map<string, number>();
  for (const { ledger, wasm_hash, previous_wasm_hash } of [...timelines].flat()) {
    for (const hash of [previous_wasm_hash, wasm_hash]) if (hash !== null) hashes.set(hash, ledger);
  }
  return hashes;
}

/** The modules that may have emitted an event, the likeliest first. */
export function hashesAt(timeline: Timeline, eventId: string): string[] {
  const passed = timeline.filter(({ position }) => position < eventId);
  const [last, next] = [passed.at(-1), timeline[passed.length]];
  const live = last?.wasm_hash ?? next?.previous_wasm_hash ?? next?.wasm_hash;
  // The call that upgrades a contract finishes on the old code, and a later call of that operation runs the new.
  const upgrade = passed.find(({ position }) => position.startsWith(eventId.slice(0, OPERATION_DIGITS)));
  // The next upgrade's event names what it replaced, which is right even across a gap in the log.
  return [upgrade?.previous_wasm_hash, next?.previous_wasm_hash ?? live].filter(
    (hash) => typeof hash === 'string',
  );
}

export type Context = HandlerContext<typeof tables>;

/** The tables are durable, so this and its callers do nothing when they run again for the same input. */
async function noteSighting({ db }: Context, sighting: Omit<Sighting, 'settled'>): Promise<void> {
  const { contract_id, position } = sighting;
  if (!(await db.sightings.get({ contract_id, position })))
    db.sightings.upsert({ ...sighting, settled: false });
}

export async function noteContract(
  event: ContractEvent,
  context: Context,
  passphrase: string,
): Promise<void> {
  const { contractId: contract_id, closedAt } = event;
  if (contract_id === '') return;
  const known = await context.db.contracts.get({ contract_id });
  // An asset need not be deployed, so an event may be the only proof of it, and not every event is one.
  const is_asset = known?.is_asset || provesAsset(event, passphrase);
  const first_seen_at = known && known.first_seen_at <= closedAt ? known.first_seen_at : closedAt;
  if (known?.first_seen_at === first_seen_at && known.is_asset === is_asset) return;
  const needs_read = !is_asset && (known?.needs_read ?? true);
  context.db.contracts.upsert({ contract_id, first_seen_at, is_asset, needs_read });
  if (!is_asset) return;
  await noteSighting(context, {
    contract_id,
    position: endOf(0),
    ledger: 0,
    source: 'first-read',
    wasm_hash: ASSET,
    previous_wasm_hash: null,
    observed_at: closedAt,
  });
}

export async function noteUpgrade(event: ContractEvent, context: Context): Promise<void> {
  const upgrade = upgradeIn(event.scTopics);
  const key = { contract_id: event.contractId, position: event.id };
  if (!upgrade || !event.contractId || (await context.db.sightings.get(key))) return;
  await noteSighting(context, {
    ...key,
    ledger: event.ledger,
    source: 'event',
    wasm_hash: upgrade.to,
    previous_wasm_hash: upgrade.from,
    observed_at: event.closedAt,
  });
  if (upgrade.to === null)
    await context.db.contracts.update({ contract_id: event.contractId }, { needs_read: true });
}

const CONTRACTS_PER_ROUND = 200;

interface Reading {
  readonly contract: string;
  /** Null when there is nothing new to note. */
  readonly hash: string | null;
  readonly since: number;
  readonly at: Date;
  readonly isFirst: boolean;
}

function hasChanged({ hash, since }: Executable, timeline: Timeline = []): boolean {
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
  let unseen: string[] | undefined;
  return {
    name: 'new-contracts',
    everySeconds: 1,
    whileBehind: true,
    async read({ chain, again }) {
      unseen ??= [...(await configured())];
      const seen = await database.table(contracts).list({
        where: { contract_id: { in: unseen.slice(0, CONTRACTS_PER_ROUND) } },
        limit: CONTRACTS_PER_ROUND,
      });
      unseen = unseen.filter((id) => !seen.data.some(({ contract_id }) => contract_id === id));
      const due = await database
        .table(contracts)
        .list({ where: { needs_read: true }, limit: CONTRACTS_PER_ROUND });
      const ids = [
        ...new Set([
          ...due.data.map(({ contract_id }) => contract_id),
          ...unseen.slice(0, CONTRACTS_PER_ROUND),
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
          hash: hasChanged(found, timeline) ? found.hash : null,
          since: found.since,
          at: new Date(),
          isFirst,
        };
      });
      if (readings.length > 0 || seen.data.length > 0) again();
      return readings;
    },
    apply,
  };
}

/** Finds the upgrades that no event announced: through a shared reference, or in a gap of the log. */
export function upgradePoll(database: Database, everySeconds: number): Poll<Reading, typeof tables> {
  // A change ahead of the cursor waits for a later round, since its event may be yet to come.
  const pending = new Map<string, Executable>();
  const query = { where: { is_asset: false, needs_read: false }, limit: CONTRACTS_PER_ROUND };
  return {
    name: 'upgrades',
    everySeconds,
    read: inRounds(database, contracts, query, async (rows, { chain, ledger }) => {
      const ids = rows.map(({ contract_id }) => contract_id);
      const executables = await readExecutables(chain, ids);
      const timelines = await loadTimelines(database, ids);
      return ids.flatMap((contract, position) => {
        const [present, earlier] = [executables[position], pending.get(contract)];
        if (!present) return [];
        pending.delete(contract);
        const found = earlier?.hash === present.hash ? earlier : present;
        if (!hasChanged(found, timelines.get(contract))) return [];
        if (found.since <= ledger)
          return { contract, hash: found.hash, since: found.since, at: new Date(), isFirst: false };
        pending.set(contract, found);
        return [];
      });
    }),
    apply,
  };
}
