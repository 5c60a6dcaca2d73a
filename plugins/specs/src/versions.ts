import { type Database, type Poll, type Row } from '@starwake/core';
import type { LateEnricher } from './enrichment.js';
import { ASSET } from './executables.js';
import { type Context, hashesIn, type Sighting } from './sightings.js';
import { assetModule, type Module, type SpecStore } from './spec-store.js';
import { diffInterfaces } from './spec/diff.js';
import { emptyInterface, interfaceOf } from './spec/interface.js';
import { counters, sightings, type tables, type versions } from './tables.js';

type Version = Omit<Row<typeof versions>, 'created_at'>;

/** An upgrade costs a few bytes, and its version holds a whole interface and a diff. */
const MAX_HISTORY_CHARACTERS = 8_000_000;
const overBudget: Module = {
  spec: null,
  problem: `It is left out, since this contract's earlier versions fill ${MAX_HISTORY_CHARACTERS} characters.`,
};

/** A stretch of time in which a contract ran one module. */
interface Deployment {
  readonly hash: string;
  readonly since: Date;
  /** What showed that it had begun. Absent for a module that is known only for having been replaced. */
  readonly cause?: Sighting;
}

interface Settlement {
  readonly contract: string;
  /** The positions of the sightings whose modules are now all stored. */
  readonly positions: readonly string[];
  /** Those among them that are not history. */
  readonly news: readonly string[];
}

function deploymentsOf(timeline: readonly Sighting[], firstSeen: Date): Deployment[] {
  const deployments: Deployment[] = [];
  for (const sighting of timeline) {
    for (const [hash, cause] of [[sighting.previous_wasm_hash], [sighting.wasm_hash, sighting]] as const) {
      if (hash === null || hash === deployments.at(-1)?.hash) continue;
      const isEarlier = deployments.length === 0 && firstSeen < sighting.observed_at;
      deployments.push({ hash, cause, since: isEarlier ? firstSeen : sighting.observed_at });
    }
  }
  return deployments;
}

/**
 * Makes a contract's versions agree with its sightings. They are worked out from the start, since a
 * backfill reads the present code first and meets the upgrades that led to it afterwards.
 */
async function settle(
  { contract: contract_id, positions, news }: Settlement,
  context: Context,
): Promise<void> {
  const { db } = context;
  const all = await db.sightings.find({ contract_id });
  const fresh = all.filter(({ settled, position }) => !settled && positions.includes(position));
  const [earliest] = fresh;
  const known = await db.contracts.get({ contract_id });
  if (!earliest || !known) return;
  const timeline = all.filter((sighting) => sighting.settled || fresh.includes(sighting));
  for (const sighting of fresh) db.sightings.upsert({ ...sighting, settled: true });

  const stored = await db.versions.find({ contract_id });
  const deployments = deploymentsOf(timeline, known.first_seen_at);
  // A version whose module could not be read before is written again, and so are the diffs around it.
  let isRepaired = false;
  for (const { wasm_hash, problem } of stored)
    if (problem !== null && problem !== overBudget.problem)
      isRepaired ||= (await db.wasmSpecs.get({ wasm_hash }))?.problem === null;
  let previous: Version | undefined;
  let characters = 0;
  for (const [index, deployment] of deployments.entries()) {
    const version = await storeVersion(context, contract_id, deployment, {
      previous,
      stored: stored[index],
      isOutdated: isRepaired,
      hasRoom: characters < MAX_HISTORY_CHARACTERS,
    });
    characters += JSON.stringify([version.interface, version.diff]).length;
    const isNotified =
      deployment.cause && fresh.includes(deployment.cause) && news.includes(deployment.cause.position);
    if (previous && isNotified && !(isRepaired && stored[index])) announce(context, version);
    previous = version;
  }
  for (const { version } of stored.slice(deployments.length)) db.versions.delete({ contract_id, version });
  const declared = previous && (await interfaceIn(context, previous));
  if (previous && declared) {
    const { wasm_hash, version } = previous;
    db.specs.upsert({
      contract_id,
      interface: declared,
      wasm_hash,
      version,
      has_events: declared.events.length > 0,
    });
  } else db.specs.delete({ contract_id });

  // An upgrade from the code that was expected leaves the events before it as they are.
  const before = timeline[timeline.indexOf(earliest) - 1];
  const isExpected =
    before?.wasm_hash && before.wasm_hash === (earliest.previous_wasm_hash ?? before.wasm_hash);
  const from = isExpected ? earliest.ledger : (before?.ledger ?? 0);
  const waiting = await db.backlog.get({ contract_id });
  db.backlog.upsert({ contract_id, from_ledger: Math.min(from, waiting?.from_ledger ?? from) });
}

async function moduleOf({ db }: Context, wasm_hash: string): Promise<Module> {
  return wasm_hash === ASSET ? assetModule : ((await db.wasmSpecs.get({ wasm_hash })) as Module);
}

/** A version's interface, even if its row had no room for it. */
async function interfaceIn(context: Context, version: Version): Promise<Version['interface'] | null> {
  if (version.problem !== overBudget.problem) return version.problem === null ? version.interface : null;
  const { spec } = await moduleOf(context, version.wasm_hash);
  return spec && interfaceOf(spec);
}

/** Where a version stands among the others of its contract. */
interface Slot {
  readonly previous: Version | undefined;
  readonly stored: Version | undefined;
  readonly isOutdated: boolean;
  readonly hasRoom: boolean;
}

async function storeVersion(
  context: Context,
  contract_id: string,
  { hash: wasm_hash, since, cause }: Deployment,
  { previous, stored, isOutdated, hasRoom }: Slot,
): Promise<Version> {
  const { db } = context;
  const origin = {
    previous_wasm_hash: previous?.wasm_hash ?? null,
    event_id: cause?.source === 'event' ? cause.position : null,
    observed_at: since,
  };
  if (
    !isOutdated &&
    stored?.wasm_hash === wasm_hash &&
    stored.previous_wasm_hash === origin.previous_wasm_hash
  ) {
    const isSame = stored.event_id === origin.event_id && +stored.observed_at === +since;
    if (!isSame) db.versions.upsert({ ...stored, ...origin });
    return { ...stored, ...origin };
  }

  const { spec, problem } = hasRoom ? await moduleOf(context, wasm_hash) : overBudget;
  const declared = spec && interfaceOf(spec);
  const diff = previous
    ? diffInterfaces(previous.problem === null ? previous.interface : null, declared)
    : null;
  const id = stored?.id ?? ((await db.counters.get({ name: 'version_id' }))?.value ?? 0) + 1;
  if (!stored) db.counters.upsert({ name: 'version_id', value: id });
  const version: Version = {
    ...origin,
    id,
    contract_id,
    version: (previous?.version ?? 0) + 1,
    interface: declared ?? emptyInterface,
    wasm_hash,
    breaking: diff?.breaking ?? false,
    diff,
    problem,
  };
  db.versions.upsert(version);
  return version;
}

function announce({ notify }: Context, row: Version): void {
  const { contract_id, version, wasm_hash, previous_wasm_hash, breaking, diff, observed_at } = row;
  const upgrade = { contract_id, version, wasm_hash, previous_wasm_hash, breaking, diff, observed_at };
  notify('upgrade', { type: 'contract.upgraded', ...upgrade, version_id: row.id }, contract_id);
}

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
async function shouldNotify(database: Database, { source, position, ledger }: Sighting): Promise<boolean> {
  if (source === 'first-read') return false;
  const joined = await database.table(counters).get({ name: 'joined_at' });
  if (ledger <= (joined?.value ?? 0)) return false;
  return (
    source !== 'event' || !(await database.findEvents({ eventId: position, limit: 1 })).found[0]?.backfilled
  );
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
    if (await shouldNotify(database, sighting)) settlement.news.push(position);
  }
  return [...settlements.values()];
}

/** Fetches the Wasm that sightings name, turns them into versions, and then revises the stored events. */
export function versionsPoll(
  database: Database,
  specStore: SpecStore,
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
        await specStore.fetch(chain, hashes);
        const settlements = await settlementsOf(
          database,
          page.data,
          await specStore.stored(hashes.keys()),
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
