import { isDeepStrictEqual } from 'node:util';
import { firstEventId } from '../chain/event-id.js';
import { intersectRanges, subtractRanges } from '../chain/ranges.js';
import { membershipOf, unionOf } from '../chain/scope.js';
import { isStarwakeError, StarwakeError } from '../errors.js';
import type { Host } from '../host/host.js';
import type { LedgerRange } from '../plugin/hooks.js';
import { type Batch, readBatches } from '../runtime/batches.js';
import { checkSource } from '../runtime/binding.js';
import { Crew } from '../runtime/crew.js';
import { enrich } from '../runtime/enrich.js';
import type { RunOptions } from '../runtime/indexer.js';
import { lead } from '../runtime/leader.js';
import { undoneBy } from '../runtime/undone.js';
import type { Scope, Source } from '../sources/source.js';
import type { ContractRange } from '../status.js';
import { events, type StoredEvent } from '../store/events-table.js';
import { Holdings } from '../store/holdings.js';
import { type Differences, repairLog, SOURCED_COLUMNS } from '../store/repair.js';
import { codecOf } from '../tables/codec.js';

export interface Difference {
  readonly eventId: string;
  /** `missing` from the log, `extra` in it, or `altered`. */
  readonly kind: keyof Differences;
}

export interface VerifyOptions extends RunOptions, Partial<LedgerRange> {
  readonly repair: boolean;
  onDifference(difference: Difference): void;
}

export interface VerifyResult {
  /** How many of the source's events were compared. */
  readonly compared: number;
  /** Ledgers that were asked for, but that the log or the source does not hold. */
  readonly unchecked: readonly LedgerRange[];
  /** After a repair: a sentence for each plugin whose tables do not reflect it yet. */
  readonly undone: readonly string[];
}

/** Compares the log with a source, and with `repair` makes it agree. */
export async function verify(host: Host, source: Source, options: VerifyOptions): Promise<VerifyResult> {
  const { store } = host;
  const { signal } = options;
  const log = await store.logState();
  if (log.passphrase === null)
    throw new StarwakeError('no_database', 'The database holds no ledgers yet. Run "starwake sync" first.');
  const extent = await source.extent(signal);
  checkSource(log, extent);
  const holdings = await Holdings.load(store, log);
  const asked = { from: options.from ?? holdings.window.from, to: options.to ?? holdings.window.to };

  const checked: LedgerRange[] = [];
  let compared = 0;
  let isRepaired = false;
  for (const { contracts, ...held } of withoutOverlap(holdings.held('events'))) {
    for (const range of intersectRanges(held, intersectRanges(asked, extent.ranges))) {
      await readBatches(
        source,
        { ...range, contracts, entries: [], liveFrom: Infinity, signal },
        async (batch) => {
          const differences = await compare(host, batch, contracts);
          const found = Object.entries(differences).flatMap(
            ([kind, rows]: [string, Differences[keyof Differences]]) =>
              rows.map(
                (row) => ({ kind, eventId: 'event' in row ? row.event.raw.id : row.event_id }) as Difference,
              ),
          );
          found.forEach((difference) => options.onDifference(difference));
          if (options.repair && found.length > 0) {
            await enrich(host, batch, signal);
            await store.writeLog(async (transaction, stored, update) =>
              update(await repairLog(store, transaction, stored, differences)),
            );
            isRepaired = true;
          }
          compared += batch.events.length;
          checked.push({ from: batch.from, to: batch.to });
          options.onProgress?.({
            subject: 'log',
            ledger: batch.to,
            target: asked.to,
            events: batch.events.length,
          });
          return true;
        },
      );
    }
  }
  return {
    compared,
    unchecked: subtractRanges(asked, checked),
    undone: isRepaired ? await rebuildStale(host, options) : [],
  };
}

/** The same holdings as ranges that do not overlap, so that each ledger is read once. */
function withoutOverlap(held: readonly ContractRange[]): ContractRange[] {
  const starts = [...new Set(held.flatMap(({ from, to }) => [from, to + 1]))].sort((a, b) => a - b);
  return starts.flatMap((from, position) => {
    const scopes = held
      .filter((range) => range.from <= from && from <= range.to)
      .map(({ contracts }) => contracts);
    return scopes.length > 0
      ? { from, to: (starts[position + 1] as number) - 1, contracts: unionOf(scopes) }
      : [];
  });
}

async function compare({ store }: Host, { from, to, rows }: Batch, contracts: Scope): Promise<Differences> {
  const codec = codecOf(events);
  const inScope = membershipOf(contracts);
  const stored = new Map<string, StoredEvent>();
  for await (const row of store
    .table(events)
    .scan({ where: { event_id: { gte: firstEventId(from), lt: firstEventId(to + 1) } } })) {
    stored.set(row.event_id, row);
  }
  const differences: Differences = { missing: [], altered: [], extra: [] };
  for (const row of rows) {
    const [held, expected] = [stored.get(row.event.raw.id), codec.decode(codec.named(row.values), true)];
    stored.delete(row.event.raw.id);
    if (!held) differences.missing.push(row);
    else if (!SOURCED_COLUMNS.every((name) => isDeepStrictEqual(held[name], expected[name])))
      differences.altered.push(row);
  }
  return { ...differences, extra: [...stored.values()].filter((row) => inScope(row.contract_id)) };
}

/** A running ingester notices stale plugins by itself. */
async function rebuildStale(host: Host, options: RunOptions): Promise<string[]> {
  try {
    await lead(host, { ...options, source: null, isFinite: true, patienceMs: 0 }, async (session) =>
      (await Crew.open(session)).settleTables(),
    );
  } catch (error) {
    if (isStarwakeError(error) && error.code === 'ingester_running') return [];
    throw error;
  }
  const { plugins, log } = await host.database.status();
  return plugins.flatMap((plugin) =>
    plugin.state === 'unconfigured' && plugin.stale
      ? `The plugin ${plugin.name} is not in this config. It rebuilds when it next runs.`
      : (undoneBy(plugin, log?.cursor ?? 0) ?? []),
  );
}
