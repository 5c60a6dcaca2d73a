import { isDeepStrictEqual } from 'node:util';
import { isStarwakeError, StarwakeError } from '../base/errors.js';
import type { Host, RunOptions } from '../host/host.js';
import { type Batch, enrich, readBatches } from '../ingest/batches.js';
import { checkSource } from '../ingest/network-guard.js';
import { lead } from '../leader/lease.js';
import { Scheduler } from '../leader/scheduler.js';
import { type Differences, repairLog, SOURCED_COLUMNS } from '../log/history.js';
import { events, type StoredEvent } from '../plugin/log-tables.js';
import { intersectRanges, type LedgerRange, subtractRanges } from '../stellar/ranges.js';
import { type ContractRange, membershipOf, type Scope, unionOf } from '../stellar/selectors.js';
import type { Source } from '../stellar/source.js';
import { codecOf } from '../tables/codec.js';
import { undoneBy } from './sync.js';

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
  const coverage = await host.reader.coverage(log);
  const asked = { from: options.from ?? coverage.window.from, to: options.to ?? coverage.window.to };

  const checked: LedgerRange[] = [];
  let compared = 0;
  let isRepaired = false;
  for (const { contracts, ...held } of withoutOverlap(coverage.held('events'))) {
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

/** The same coverage as ranges that do not overlap, so that each ledger is read once. */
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

async function compare({ reader }: Host, { from, to, rows }: Batch, contracts: Scope): Promise<Differences> {
  const codec = codecOf(events);
  const inScope = membershipOf(contracts);
  const stored = new Map<string, StoredEvent>();
  for await (const row of reader.storedEvents({ from, to })) {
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
    await lead(host, { ...options, source: null, isFinite: true, patienceMs: 0 }, async (term) =>
      (await Scheduler.open(term)).settleTables(),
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
