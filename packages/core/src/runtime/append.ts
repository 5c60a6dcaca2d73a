import { includesScope } from '../chain/scope.js';
import type { Projection } from '../projection/build.js';
import type { Draft } from '../projection/draft.js';
import { followFrom } from '../store/holdings.js';
import { appendChanges, appendEvents } from '../store/log-writer.js';
import type { Batch, BatchRequest } from './batches.js';
import { checkHash, checkMarks } from './binding.js';
import { attempt, flushAll, settle } from './drafts.js';
import { enrich } from './enrich.js';
import { replayStep, skipsPruned } from './replay.js';
import type { Session } from './session.js';

/** Adds batches at the log's cursor, each in one transaction with the rows of every plugin that is level. */
export class Appender {
  /** What the open ranges were last set to. */
  private coverage = '';
  private previousFrom = Infinity;

  constructor(private readonly session: Session) {}

  /** False if the batch was abandoned, since a plugin now watches a contract that it lacks. */
  async append(batch: Batch, request: BatchRequest): Promise<boolean> {
    const { session } = this;
    const { host, signal } = session;
    checkMarks(session.log, batch.marks);
    checkHash(session.log, batch);
    if (this.hasOutgrown(request)) return false;
    await host.notice(
      'batch',
      signal,
      Object.freeze({ from: batch.from, to: batch.to, events: batch.events }),
    );

    const releases: (() => void)[] = [];
    let plugins, revision;
    try {
      const level = await this.gather(batch, releases);
      const drafts = await this.handle(batch, request, level);
      if (!drafts) return false;
      await enrich(host, batch, signal);
      let results;
      [results, revision] = await this.commit(batch, drafts);
      plugins = await settle(session, results);
    } finally {
      for (const release of releases) release();
    }

    const commit = { events: batch.events, cursor: batch.to, plugins };
    await host.announce(revision, commit);
    await host.notice('afterCommit', undefined, commit);
    return true;
  }

  /** Moves the cursor over ledgers that no source has, which leaves them as a gap. */
  async skipTo(ledger: number): Promise<void> {
    await this.session.commit(async (transaction, log, update) => {
      await followFrom(this.session.store, transaction, log.last_processed_ledger + 1, []);
      update({ last_processed_ledger: ledger, last_hash: null });
    });
    this.coverage = '';
    this.session.wake();
  }

  private hasOutgrown({ contracts, entries }: BatchRequest): boolean {
    const { scope, entryCoverage } = this.session;
    const asked = new Map(entries.map((entry) => [entry.kind, entry.contracts]));
    return (
      !includesScope(contracts, scope) ||
      entryCoverage.some((wanted) => !includesScope(asked.get(wanted.kind) ?? [], wanted.contracts))
    );
  }

  /** Locks the plugins that can take this batch. One that is a single batch behind is brought level first. */
  private async gather({ from }: Batch, releases: (() => void)[]): Promise<Projection[]> {
    const { session } = this;
    const level: Projection[] = [];
    const isFit = ({ live }: Projection, since: number): boolean =>
      !live.isFrozen &&
      !live.state.failure &&
      live.span === Infinity &&
      live.position(session.floor) >= since - 1;
    for (const projection of session.projections) {
      const isReady =
        isFit(projection, Math.min(from, this.previousFrom)) &&
        projection.required.every((required) => level.includes(required));
      if (!isReady) continue;
      const release = await projection.lock.acquire();
      releases.push(release);
      await replayStep(session, projection.live);
      if (isFit(projection, from) && !skipsPruned(session, projection.live)) level.push(projection);
      else release();
    }
    this.previousFrom = from;
    return level;
  }

  private async handle(
    batch: Batch,
    request: BatchRequest,
    level: readonly Projection[],
  ): Promise<Draft[] | undefined> {
    const range = { from: batch.from, to: batch.to };
    const input = { events: batch.decoded, changes: batch.changes, findings: [], uncommitted: batch };
    const drafts: Draft[] = [];
    for (const { live, required } of level) {
      if (!required.every((other) => drafts.some(({ build }) => build === other.live))) continue;
      let result;
      do {
        if (this.hasOutgrown(request)) return undefined;
        const isPartial = batch.lacksEntries && live.plugin.entrySubscriptions.length > 0;
        result = await attempt(this.session, live, range, { ...input, isPartial }, drafts);
      } while (result === 'again');
      if (result !== 'failed') drafts.push(result);
    }
    return this.hasOutgrown(request) ? undefined : drafts;
  }

  private async commit(
    batch: Batch,
    drafts: readonly Draft[],
  ): Promise<[Awaited<ReturnType<typeof flushAll>>, number]> {
    const { session } = this;
    const { store } = session;
    const coverage = JSON.stringify(batch.coverage);
    const results = await session.revise(async (transaction, log, update) => {
      if (coverage !== this.coverage) await followFrom(store, transaction, batch.from, batch.coverage);
      await appendEvents(store, transaction, batch.rows, log.last_seq);
      await appendChanges(store, transaction, batch.changes);
      update({
        last_processed_ledger: batch.to,
        chain_tip_ledger: Math.max(log.chain_tip_ledger, batch.tip, batch.to),
        events_ingested_total: log.events_ingested_total + batch.rows.length,
        last_seq: log.last_seq + batch.rows.length,
        last_hash: batch.hashes?.last ?? null,
        mark: checkMarks(log, batch.marks),
        last_error: null,
        updated_at: new Date(),
      });
      return flushAll(session, transaction, log, drafts);
    });
    this.coverage = coverage;
    return results;
  }
}
